object "VaultDeploy" {
  code {
    function usr$main_Vault__start_d6f1f0ea3() {
      mstore(64, memoryguard(128))
      if lt(codesize(), datasize("VaultDeploy")) {
        revert(0, 0)
      }
      if callvalue() {
        mstore(0, 0xb5988ea3)
        revert(28, 4)
      }
      let asm$size_0 := datasize("Vault")
      codecopy(0, dataoffset("Vault"), datasize("Vault"))
      return(0, asm$size_0)
    }
    usr$main_Vault__start_d6f1f0ea3()
  }
  object "Vault" {
    code {
      function usr$Add_add_d80caa8b7$word(src$a_1, src$b_2) -> gen$result_3 {
        let _v0
        _v0 := usr$evm_add_de316f987(src$a_1, src$b_2)
        gen$result_3 := _v0
        leave
      }
      function usr$Eq_eq_d12424ec7$word(src$a_4, src$b_5) -> _v1 {
        let _v2
        _v2 := usr$evm_eq_d3aeb56f2(src$a_4, src$b_5)
        let _v3
        _v3 := usr$ops_isSet_d2d5045e5(_v2)
        _v1 := _v3
        leave
      }
      function usr$abi_announce_d1327f199(src$event_6, src$subject_7, src$amount_8) {
        usr$evm_mstore_dc2ffdd71(0, src$amount_8)
        usr$evm_log2_d809158ed(0, 32, src$event_6, src$subject_7)
      }
      function usr$abi_entry_da9ca0518(src$base_9, src$key_10) -> gen$result_11 {
        usr$evm_mstore_dc2ffdd71(0, src$key_10)
        usr$evm_mstore_dc2ffdd71(32, src$base_9)
        let _v4
        _v4 := usr$evm_keccak256_da25bfcf5(0, 64)
        gen$result_11 := _v4
        leave
      }
      function usr$abi_increase_d841fd553(src$slot_12, src$amount_13) {
        let _v5
        _v5 := usr$evm_sload_d74c43b4d(src$slot_12)
        let _v6
        _v6 := usr$Add_add_d80caa8b7$word(_v5, src$amount_13)
        usr$evm_sstore_d120e963e(src$slot_12, _v6)
        leave
      }
      function usr$abi_pay_d0588eebc(src$account_14, src$amount_15) {
        let _v7
        _v7 := usr$evm_gas_d488b3bd8()
        let _v8
        _v8 := usr$evm_call_da10f1a6f(_v7, src$account_14, src$amount_15, 0, 0, 0, 0)
        let _v9
        _v9 := usr$ops_isSet_d2d5045e5(_v8)
        usr$abi_require_d4d32c091(_v9, 0xf499da20)
        leave
      }
      function usr$abi_require_d4d32c091(_v10, src$error_16) {
        let _v11
        let _v12
        _v12 := usr$ops_not_d6b60c047(_v10)
        _v11 := _v12
        switch _v11
          case false {
            /* false */
          }
          case true {
            {
              /* true */
              usr$evm_mstore_dc2ffdd71(0, src$error_16)
              usr$evm_revert_debcd1c1c(28, 4)
            }
          }
      }
      function usr$abi_selector_d63b55502() -> gen$result_17 {
        let _v13
        _v13 := usr$evm_calldataload_dee836add(0)
        let _v14
        _v14 := usr$evm_shr_d50ebeee7(224, _v13)
        gen$result_17 := _v14
        leave
      }
      function usr$abi_unknownMethod_de6b9b035() {
        usr$evm_revert_debcd1c1c(0, 0)
        leave
      }
      function usr$evm_add_de316f987(src$a_18, src$b_19) -> gen$result_20 {
        let src$r_21
        src$r_21 := add(src$a_18, src$b_19)
        gen$result_20 := src$r_21
        leave
      }
      function usr$evm_call_da10f1a6f(src$fuel_22, src$account_23, src$wei_24, src$at_25, src$size_26, src$to_27, src$room_28) -> gen$result_29 {
        let src$r_30
        src$r_30 := call(src$fuel_22, src$account_23, src$wei_24, src$at_25, src$size_26, src$to_27, src$room_28)
        gen$result_29 := src$r_30
        leave
      }
      function usr$evm_calldataload_dee836add(src$at_31) -> gen$result_32 {
        let src$r_33
        src$r_33 := calldataload(src$at_31)
        gen$result_32 := src$r_33
        leave
      }
      function usr$evm_caller_df694dba8() -> gen$result_34 {
        let src$r_35
        src$r_35 := caller()
        gen$result_34 := src$r_35
        leave
      }
      function usr$evm_callvalue_d10f9bf48() -> gen$result_36 {
        let src$r_37
        src$r_37 := callvalue()
        gen$result_36 := src$r_37
        leave
      }
      function usr$evm_eq_d3aeb56f2(src$a_38, src$b_39) -> gen$result_40 {
        let src$r_41
        src$r_41 := eq(src$a_38, src$b_39)
        gen$result_40 := src$r_41
        leave
      }
      function usr$evm_gas_d488b3bd8() -> gen$result_42 {
        let src$r_43
        src$r_43 := gas()
        gen$result_42 := src$r_43
        leave
      }
      function usr$evm_keccak256_da25bfcf5(src$at_44, src$size_45) -> gen$result_46 {
        let src$r_47
        src$r_47 := keccak256(src$at_44, src$size_45)
        gen$result_46 := src$r_47
        leave
      }
      function usr$evm_log2_d809158ed(src$at_48, src$size_49, src$a_50, src$b_51) {
        log2(src$at_48, src$size_49, src$a_50, src$b_51)
      }
      function usr$evm_mstore_dc2ffdd71(src$at_52, src$a_53) {
        mstore(src$at_52, src$a_53)
      }
      function usr$evm_revert_debcd1c1c(src$at_54, src$size_55) {
        revert(src$at_54, src$size_55)
      }
      function usr$evm_shr_d50ebeee7(src$count_56, src$a_57) -> gen$result_58 {
        let src$r_59
        src$r_59 := shr(src$count_56, src$a_57)
        gen$result_58 := src$r_59
        leave
      }
      function usr$evm_sload_d74c43b4d(src$slot_60) -> gen$result_61 {
        let src$r_62
        src$r_62 := sload(src$slot_60)
        gen$result_61 := src$r_62
        leave
      }
      function usr$evm_sstore_d120e963e(src$slot_63, src$a_64) {
        sstore(src$slot_63, src$a_64)
      }
      function usr$evm_stop_d76688518() {
        stop()
      }
      function usr$evm_tload_d5d6c98f0(src$slot_65) -> gen$result_66 {
        let src$r_67
        src$r_67 := tload(src$slot_65)
        gen$result_66 := src$r_67
        leave
      }
      function usr$evm_tstore_d01f57f4c(src$slot_68, src$a_69) {
        tstore(src$slot_68, src$a_69)
      }
      function usr$main_Vault_main_d5a15e0e4() {
        let src$$match_scrutinee0_70
        let _v15
        _v15 := usr$abi_selector_d63b55502()
        src$$match_scrutinee0_70 := _v15
        switch src$$match_scrutinee0_70
          case 3504541104 {
            let _v16
            _v16 := usr$evm_caller_df694dba8()
            let _v17
            _v17 := usr$main_depositSlot_dc4f7bf96(_v16)
            let _v18
            _v18 := usr$evm_callvalue_d10f9bf48()
            usr$abi_increase_d841fd553(_v17, _v18)
          }
          case 1020253707 {
            usr$main_withdraw_dea7fa7c5()
          }
          case 3509963851 {
            usr$main_lock_d1a99a2b2()
            usr$main_withdraw_dea7fa7c5()
          }
          default {
            usr$abi_unknownMethod_de6b9b035()
          }
        usr$evm_stop_d76688518()
      }
      function usr$main_depositSlot_dc4f7bf96(src$account_71) -> gen$result_72 {
        let _v19
        _v19 := usr$abi_entry_da9ca0518(0, src$account_71)
        gen$result_72 := _v19
        leave
      }
      function usr$main_lock_d1a99a2b2() {
        let _v20
        _v20 := usr$evm_tload_d5d6c98f0(0)
        let _v21
        _v21 := usr$Eq_eq_d12424ec7$word(_v20, 0)
        usr$abi_require_d4d32c091(_v21, 0x0f2e5b6c)
        usr$evm_tstore_d01f57f4c(0, 1)
      }
      function usr$main_withdraw_dea7fa7c5() {
        let src$amount_73
        let _v22
        _v22 := usr$evm_caller_df694dba8()
        let _v23
        _v23 := usr$main_depositSlot_dc4f7bf96(_v22)
        let _v24
        _v24 := usr$evm_sload_d74c43b4d(_v23)
        src$amount_73 := _v24
        let _v25
        _v25 := usr$evm_caller_df694dba8()
        usr$abi_pay_d0588eebc(_v25, src$amount_73)
        let _v26
        _v26 := usr$evm_caller_df694dba8()
        let _v27
        _v27 := usr$main_depositSlot_dc4f7bf96(_v26)
        usr$evm_sstore_d120e963e(_v27, 0)
        let _v28
        _v28 := usr$evm_caller_df694dba8()
        usr$abi_announce_d1327f199(0x7084f5476618d8e60b11ef0d7d3f06914655adb8793e28ff7f018d4c76d505d5, _v28, src$amount_73)
      }
      function usr$ops_isSet_d2d5045e5(src$a_74) -> _v29 {
        switch src$a_74
          case 0 {
            _v29 := false
            leave
          }
          default {
            _v29 := true
            leave
          }
      }
      function usr$ops_not_d6b60c047(_v30) -> _v31 {
        switch _v30
          case false {
            /* false */
            _v31 := true
            leave
          }
          case true {
            {
              /* true */
              _v31 := false
              leave
            }
          }
      }
      usr$main_Vault_main_d5a15e0e4()
    }
  }
}
