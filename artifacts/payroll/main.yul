object "PayrollDeploy" {
  code {
    function usr$main_Payroll__start_d228f30a9() {
      mstore(64, memoryguard(128))
      if lt(codesize(), datasize("PayrollDeploy")) {
        revert(0, 0)
      }
      if callvalue() {
        mstore(0, 0xb5988ea3)
        revert(28, 4)
      }
      let asm$size_0 := datasize("Payroll")
      codecopy(0, dataoffset("Payroll"), datasize("Payroll"))
      return(0, asm$size_0)
    }
    usr$main_Payroll__start_d228f30a9()
  }
  object "Payroll" {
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
      function usr$Mod_mod_db07f0ebf$word(src$a_6, src$b_7) -> gen$result_8 {
        let _v4
        _v4 := usr$evm_mod_dc6e03bc5(src$a_6, src$b_7)
        gen$result_8 := _v4
        leave
      }
      function usr$Mul_mul_d819266ef$word(src$a_9, src$b_10) -> gen$result_11 {
        let _v5
        _v5 := usr$evm_mul_db6e681ae(src$a_9, src$b_10)
        gen$result_11 := _v5
        leave
      }
      function usr$Ord_gt_dbac2aa5f$word(src$a_12, src$b_13) -> _v6 {
        let _v7
        _v7 := usr$evm_gt_ddda6eb7c(src$a_12, src$b_13)
        let _v8
        _v8 := usr$ops_isSet_d2d5045e5(_v7)
        _v6 := _v8
        leave
      }
      function usr$abi_announce_d1327f199(src$event_14, src$subject_15, src$amount_16) {
        usr$evm_mstore_dc2ffdd71(0, src$amount_16)
        usr$evm_log2_d809158ed(0, 32, src$event_14, src$subject_15)
      }
      function usr$abi_argument_d2d8ed0af(src$index_17) -> gen$result_18 {
        let _v9
        _v9 := usr$Mul_mul_d819266ef$word(32, src$index_17)
        let _v10
        _v10 := usr$Add_add_d80caa8b7$word(4, _v9)
        let _v11
        _v11 := usr$evm_calldataload_dee836add(_v10)
        gen$result_18 := _v11
        leave
      }
      function usr$abi_entry_da9ca0518(src$base_19, src$key_20) -> gen$result_21 {
        usr$evm_mstore_dc2ffdd71(0, src$key_20)
        usr$evm_mstore_dc2ffdd71(32, src$base_19)
        let _v12
        _v12 := usr$evm_keccak256_da25bfcf5(0, 64)
        gen$result_21 := _v12
        leave
      }
      function usr$abi_increase_d841fd553(src$slot_22, src$amount_23) {
        let _v13
        _v13 := usr$evm_sload_d74c43b4d(src$slot_22)
        let _v14
        _v14 := usr$Add_add_d80caa8b7$word(_v13, src$amount_23)
        usr$evm_sstore_d120e963e(src$slot_22, _v14)
        leave
      }
      function usr$abi_relay_db3ae01d9(src$succeeded_24) {
        let _v15
        _v15 := usr$evm_returndatasize_da1f556bf()
        usr$evm_returndatacopy_d5c705fd9(0x2000, 0, _v15)
        let _v16
        let _v17
        _v17 := usr$ops_isSet_d2d5045e5(src$succeeded_24)
        _v16 := _v17
        switch _v16
          case false {
            /* false */
          }
          case true {
            {
              /* true */
              let _v18
              _v18 := usr$evm_returndatasize_da1f556bf()
              usr$evm_return__da01da239(0x2000, _v18)
            }
          }
        let _v19
        _v19 := usr$evm_returndatasize_da1f556bf()
        usr$evm_revert_debcd1c1c(0x2000, _v19)
      }
      function usr$abi_reply_da48a43e7(src$a_25) {
        usr$evm_mstore_dc2ffdd71(0, src$a_25)
        usr$evm_return__da01da239(0, 32)
      }
      function usr$abi_require_d4d32c091(_v20, src$error_26) {
        let _v21
        let _v22
        _v22 := usr$ops_not_d6b60c047(_v20)
        _v21 := _v22
        switch _v21
          case false {
            /* false */
          }
          case true {
            {
              /* true */
              usr$evm_mstore_dc2ffdd71(0, src$error_26)
              usr$evm_revert_debcd1c1c(28, 4)
            }
          }
      }
      function usr$abi_selector_d63b55502() -> gen$result_27 {
        let _v23
        _v23 := usr$evm_calldataload_dee836add(0)
        let _v24
        _v24 := usr$evm_shr_d50ebeee7(224, _v23)
        gen$result_27 := _v24
        leave
      }
      function usr$abi_unknownMethod_de6b9b035() {
        usr$evm_revert_debcd1c1c(0, 0)
        leave
      }
      function usr$evm_add_de316f987(src$a_28, src$b_29) -> gen$result_30 {
        let src$r_31
        src$r_31 := add(src$a_28, src$b_29)
        gen$result_30 := src$r_31
        leave
      }
      function usr$evm_address_d4ae99c14() -> gen$result_32 {
        let src$r_33
        src$r_33 := address()
        gen$result_32 := src$r_33
        leave
      }
      function usr$evm_call_da10f1a6f(src$fuel_34, src$account_35, src$wei_36, src$at_37, src$size_38, src$to_39, src$room_40) -> gen$result_41 {
        let src$r_42
        src$r_42 := call(src$fuel_34, src$account_35, src$wei_36, src$at_37, src$size_38, src$to_39, src$room_40)
        gen$result_41 := src$r_42
        leave
      }
      function usr$evm_calldataload_dee836add(src$at_43) -> gen$result_44 {
        let src$r_45
        src$r_45 := calldataload(src$at_43)
        gen$result_44 := src$r_45
        leave
      }
      function usr$evm_caller_df694dba8() -> gen$result_46 {
        let src$r_47
        src$r_47 := caller()
        gen$result_46 := src$r_47
        leave
      }
      function usr$evm_eq_d3aeb56f2(src$a_48, src$b_49) -> gen$result_50 {
        let src$r_51
        src$r_51 := eq(src$a_48, src$b_49)
        gen$result_50 := src$r_51
        leave
      }
      function usr$evm_gas_d488b3bd8() -> gen$result_52 {
        let src$r_53
        src$r_53 := gas()
        gen$result_52 := src$r_53
        leave
      }
      function usr$evm_gt_ddda6eb7c(src$a_54, src$b_55) -> gen$result_56 {
        let src$r_57
        src$r_57 := gt(src$a_54, src$b_55)
        gen$result_56 := src$r_57
        leave
      }
      function usr$evm_keccak256_da25bfcf5(src$at_58, src$size_59) -> gen$result_60 {
        let src$r_61
        src$r_61 := keccak256(src$at_58, src$size_59)
        gen$result_60 := src$r_61
        leave
      }
      function usr$evm_log2_d809158ed(src$at_62, src$size_63, src$a_64, src$b_65) {
        log2(src$at_62, src$size_63, src$a_64, src$b_65)
      }
      function usr$evm_mload_d2bb9c9c0(src$at_66) -> gen$result_67 {
        let src$r_68
        src$r_68 := mload(src$at_66)
        gen$result_67 := src$r_68
        leave
      }
      function usr$evm_mod_dc6e03bc5(src$a_69, src$b_70) -> gen$result_71 {
        let src$r_72
        src$r_72 := mod(src$a_69, src$b_70)
        gen$result_71 := src$r_72
        leave
      }
      function usr$evm_mstore_dc2ffdd71(src$at_73, src$a_74) {
        mstore(src$at_73, src$a_74)
      }
      function usr$evm_mul_db6e681ae(src$a_75, src$b_76) -> gen$result_77 {
        let src$r_78
        src$r_78 := mul(src$a_75, src$b_76)
        gen$result_77 := src$r_78
        leave
      }
      function usr$evm_return__da01da239(src$at_79, src$size_80) {
        return(src$at_79, src$size_80)
      }
      function usr$evm_returndatacopy_d5c705fd9(src$to_81, src$at_82, src$size_83) {
        returndatacopy(src$to_81, src$at_82, src$size_83)
      }
      function usr$evm_returndatasize_da1f556bf() -> gen$result_84 {
        let src$r_85
        src$r_85 := returndatasize()
        gen$result_84 := src$r_85
        leave
      }
      function usr$evm_revert_debcd1c1c(src$at_86, src$size_87) {
        revert(src$at_86, src$size_87)
      }
      function usr$evm_shr_d50ebeee7(src$count_88, src$a_89) -> gen$result_90 {
        let src$r_91
        src$r_91 := shr(src$count_88, src$a_89)
        gen$result_90 := src$r_91
        leave
      }
      function usr$evm_sload_d74c43b4d(src$slot_92) -> gen$result_93 {
        let src$r_94
        src$r_94 := sload(src$slot_92)
        gen$result_93 := src$r_94
        leave
      }
      function usr$evm_sstore_d120e963e(src$slot_95, src$a_96) {
        sstore(src$slot_95, src$a_96)
      }
      function usr$main_Payroll_main_dd08dfa92() {
        let src$$match_scrutinee0_97
        let _v25
        _v25 := usr$abi_selector_d63b55502()
        src$$match_scrutinee0_97 := _v25
        switch src$$match_scrutinee0_97
          case 1935144402 {
            let _v26
            _v26 := usr$abi_argument_d2d8ed0af(0)
            let _v27
            _v27 := usr$abi_argument_d2d8ed0af(1)
            usr$main_run_db47d07be(_v26, _v27)
          }
          case 2877082652 {
            let _v28
            _v28 := usr$abi_argument_d2d8ed0af(0)
            let _v29
            _v29 := usr$abi_argument_d2d8ed0af(1)
            usr$main_credit_d8a4fce1d(_v28, _v29)
          }
          default {
            usr$abi_unknownMethod_de6b9b035()
          }
      }
      function usr$main_callCredit_dfe8bd1d8(src$worker_98, src$amount_99) -> gen$result_100 {
        usr$evm_mstore_dc2ffdd71(0x2000, 77565994854904324023937311223486449794568501960910038851531794862588750200832)
        usr$evm_mstore_dc2ffdd71(8196, src$worker_98)
        usr$evm_mstore_dc2ffdd71(8228, src$amount_99)
        let src$succeeded_101
        let _v30
        _v30 := usr$evm_gas_d488b3bd8()
        let _v31
        _v31 := usr$evm_address_d4ae99c14()
        let _v32
        _v32 := usr$evm_call_da10f1a6f(_v30, _v31, 0, 0x2000, 68, 0, 32)
        src$succeeded_101 := _v32
        let _v33
        _v33 := usr$ops_isSet_d2d5045e5(src$succeeded_101)
        let _v34
        _v34 := usr$ops_not_d6b60c047(_v33)
        switch _v34
          case true {
            usr$abi_relay_db3ae01d9(src$succeeded_101)
          }
          case false {
          }
        let _v35
        _v35 := usr$evm_mload_d2bb9c9c0(0)
        gen$result_100 := _v35
        leave
      }
      function usr$main_credit_d8a4fce1d(src$worker_102, src$amount_103) {
        let _v36
        _v36 := usr$evm_caller_df694dba8()
        let _v37
        _v37 := usr$evm_address_d4ae99c14()
        let _v38
        _v38 := usr$Eq_eq_d12424ec7$word(_v36, _v37)
        usr$abi_require_d4d32c091(_v38, 0x29c3b7ee)
        let src$slot_104
        let _v39
        _v39 := usr$abi_entry_da9ca0518(0, src$worker_102)
        src$slot_104 := _v39
        usr$abi_increase_d841fd553(src$slot_104, src$amount_103)
        usr$abi_announce_d1327f199(0xef53713ee4f072f79f4d516084e3f4d15f2cde709d2091235b37ae719c272dd6, src$worker_102, src$amount_103)
        let _v40
        _v40 := usr$evm_sload_d74c43b4d(src$slot_104)
        usr$abi_reply_da48a43e7(_v40)
      }
      function usr$main_run_db47d07be(src$payments_105, src$workers_106) {
        let src$total_107
        src$total_107 := 8320
        let src$index_108
        src$index_108 := 0
        for {
          let _v41
          let _v42
          _v41 := usr$ops_lt_d29598f2c(src$index_108, src$payments_105)
        } _v41 {
          _v42 := usr$Add_add_d80caa8b7$word(src$index_108, 1)
          src$index_108 := _v42
          _v41 := usr$ops_lt_d29598f2c(src$index_108, src$payments_105)
        } {
          let src$balance_109
          let _v43
          _v43 := usr$Mod_mod_db07f0ebf$word(src$index_108, src$workers_106)
          let _v44
          _v44 := usr$Add_add_d80caa8b7$word(src$index_108, 1)
          let _v45
          _v45 := usr$main_callCredit_dfe8bd1d8(_v43, _v44)
          src$balance_109 := _v45
          let _v46
          _v46 := usr$evm_mload_d2bb9c9c0(src$total_107)
          let _v47
          _v47 := usr$Add_add_d80caa8b7$word(_v46, src$balance_109)
          usr$evm_mstore_dc2ffdd71(src$total_107, _v47)
        }
        let _v48
        _v48 := usr$evm_mload_d2bb9c9c0(src$total_107)
        usr$abi_reply_da48a43e7(_v48)
      }
      function usr$ops_isSet_d2d5045e5(src$a_110) -> _v49 {
        switch src$a_110
          case 0 {
            _v49 := false
            leave
          }
          default {
            _v49 := true
            leave
          }
      }
      function usr$ops_lt_d29598f2c(src$a_111, src$b_112) -> _v50 {
        let _v51
        _v51 := usr$Ord_gt_dbac2aa5f$word(src$b_112, src$a_111)
        _v50 := _v51
        leave
      }
      function usr$ops_not_d6b60c047(_v52) -> _v53 {
        switch _v52
          case false {
            /* false */
            _v53 := true
            leave
          }
          case true {
            {
              /* true */
              _v53 := false
              leave
            }
          }
      }
      usr$main_Payroll_main_dd08dfa92()
    }
  }
}
