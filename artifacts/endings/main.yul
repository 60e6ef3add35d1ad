object "EndingsDeploy" {
  code {
    function usr$main_Endings__start_d578bff77() {
      mstore(64, memoryguard(128))
      if lt(codesize(), datasize("EndingsDeploy")) {
        revert(0, 0)
      }
      if callvalue() {
        mstore(0, 0xb5988ea3)
        revert(28, 4)
      }
      let asm$size_0 := datasize("Endings")
      codecopy(0, dataoffset("Endings"), datasize("Endings"))
      return(0, asm$size_0)
    }
    usr$main_Endings__start_d578bff77()
  }
  object "Endings" {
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
      function usr$Mul_mul_d819266ef$word(src$a_6, src$b_7) -> gen$result_8 {
        let _v4
        _v4 := usr$evm_mul_db6e681ae(src$a_6, src$b_7)
        gen$result_8 := _v4
        leave
      }
      function usr$abi_argument_d2d8ed0af(src$index_9) -> gen$result_10 {
        let _v5
        _v5 := usr$Mul_mul_d819266ef$word(32, src$index_9)
        let _v6
        _v6 := usr$Add_add_d80caa8b7$word(4, _v5)
        let _v7
        _v7 := usr$evm_calldataload_dee836add(_v6)
        gen$result_10 := _v7
        leave
      }
      function usr$abi_copyBytesArgument_dff604cb3(src$index_11, src$to_12) -> gen$result_13 {
        let src$length_14
        let _v8
        _v8 := usr$abi_argument_d2d8ed0af(src$index_11)
        let _v9
        _v9 := usr$Add_add_d80caa8b7$word(4, _v8)
        let _v10
        _v10 := usr$evm_calldataload_dee836add(_v9)
        src$length_14 := _v10
        let _v11
        _v11 := usr$abi_argument_d2d8ed0af(src$index_11)
        let _v12
        _v12 := usr$Add_add_d80caa8b7$word(36, _v11)
        usr$evm_calldatacopy_d144fc963(src$to_12, _v12, src$length_14)
        gen$result_13 := src$length_14
        leave
      }
      function usr$abi_increase_d841fd553(src$slot_15, src$amount_16) {
        let _v13
        _v13 := usr$evm_sload_d74c43b4d(src$slot_15)
        let _v14
        _v14 := usr$Add_add_d80caa8b7$word(_v13, src$amount_16)
        usr$evm_sstore_d120e963e(src$slot_15, _v14)
        leave
      }
      function usr$abi_reply_da48a43e7(src$a_17) {
        usr$evm_mstore_dc2ffdd71(0, src$a_17)
        usr$evm_return__da01da239(0, 32)
      }
      function usr$abi_selector_d63b55502() -> gen$result_18 {
        let _v15
        _v15 := usr$evm_calldataload_dee836add(0)
        let _v16
        _v16 := usr$evm_shr_d50ebeee7(224, _v15)
        gen$result_18 := _v16
        leave
      }
      function usr$abi_unknownMethod_de6b9b035() {
        usr$evm_revert_debcd1c1c(0, 0)
        leave
      }
      function usr$evm_add_de316f987(src$a_19, src$b_20) -> gen$result_21 {
        let src$r_22
        src$r_22 := add(src$a_19, src$b_20)
        gen$result_21 := src$r_22
        leave
      }
      function usr$evm_address_d4ae99c14() -> gen$result_23 {
        let src$r_24
        src$r_24 := address()
        gen$result_23 := src$r_24
        leave
      }
      function usr$evm_call_da10f1a6f(src$fuel_25, src$account_26, src$wei_27, src$at_28, src$size_29, src$to_30, src$room_31) -> gen$result_32 {
        let src$r_33
        src$r_33 := call(src$fuel_25, src$account_26, src$wei_27, src$at_28, src$size_29, src$to_30, src$room_31)
        gen$result_32 := src$r_33
        leave
      }
      function usr$evm_calldatacopy_d144fc963(src$to_34, src$at_35, src$size_36) {
        calldatacopy(src$to_34, src$at_35, src$size_36)
      }
      function usr$evm_calldataload_dee836add(src$at_37) -> gen$result_38 {
        let src$r_39
        src$r_39 := calldataload(src$at_37)
        gen$result_38 := src$r_39
        leave
      }
      function usr$evm_eq_d3aeb56f2(src$a_40, src$b_41) -> gen$result_42 {
        let src$r_43
        src$r_43 := eq(src$a_40, src$b_41)
        gen$result_42 := src$r_43
        leave
      }
      function usr$evm_invalid_dd11dc54b() {
        invalid()
      }
      function usr$evm_log0_d5a4c4392(src$at_44, src$size_45) {
        log0(src$at_44, src$size_45)
      }
      function usr$evm_mload_d2bb9c9c0(src$at_46) -> gen$result_47 {
        let src$r_48
        src$r_48 := mload(src$at_46)
        gen$result_47 := src$r_48
        leave
      }
      function usr$evm_mstore_dc2ffdd71(src$at_49, src$a_50) {
        mstore(src$at_49, src$a_50)
      }
      function usr$evm_mul_db6e681ae(src$a_51, src$b_52) -> gen$result_53 {
        let src$r_54
        src$r_54 := mul(src$a_51, src$b_52)
        gen$result_53 := src$r_54
        leave
      }
      function usr$evm_return__da01da239(src$at_55, src$size_56) {
        return(src$at_55, src$size_56)
      }
      function usr$evm_returndatacopy_d5c705fd9(src$to_57, src$at_58, src$size_59) {
        returndatacopy(src$to_57, src$at_58, src$size_59)
      }
      function usr$evm_returndatasize_da1f556bf() -> gen$result_60 {
        let src$r_61
        src$r_61 := returndatasize()
        gen$result_60 := src$r_61
        leave
      }
      function usr$evm_revert_debcd1c1c(src$at_62, src$size_63) {
        revert(src$at_62, src$size_63)
      }
      function usr$evm_shr_d50ebeee7(src$count_64, src$a_65) -> gen$result_66 {
        let src$r_67
        src$r_67 := shr(src$count_64, src$a_65)
        gen$result_66 := src$r_67
        leave
      }
      function usr$evm_sload_d74c43b4d(src$slot_68) -> gen$result_69 {
        let src$r_70
        src$r_70 := sload(src$slot_68)
        gen$result_69 := src$r_70
        leave
      }
      function usr$evm_sstore_d120e963e(src$slot_71, src$a_72) {
        sstore(src$slot_71, src$a_72)
      }
      function usr$evm_stop_d76688518() {
        stop()
      }
      function usr$evm_tload_d5d6c98f0(src$slot_73) -> gen$result_74 {
        let src$r_75
        src$r_75 := tload(src$slot_73)
        gen$result_74 := src$r_75
        leave
      }
      function usr$evm_tstore_d01f57f4c(src$slot_76, src$a_77) {
        tstore(src$slot_76, src$a_77)
      }
      function usr$main_Endings_main_d3a5b87c9() {
        let _v17
        _v17 := usr$abi_selector_d63b55502()
        let _v18
        _v18 := usr$Eq_eq_d12424ec7$word(_v17, 0xa95d7aa6)
        switch _v18
          case true {
            usr$main_attempt_de697ad28()
          }
          case false {
          }
        usr$main_leaveMarks_d425843d9()
        let src$$match_scrutinee2_78
        let _v19
        _v19 := usr$abi_selector_d63b55502()
        src$$match_scrutinee2_78 := _v19
        switch src$$match_scrutinee2_78
          case 766687535 {
            usr$evm_stop_d76688518()
          }
          case 916945120 {
            let _v20
            _v20 := usr$abi_argument_d2d8ed0af(0)
            let _v21
            _v21 := usr$abi_argument_d2d8ed0af(1)
            usr$evm_return__da01da239(_v20, _v21)
          }
          case 658949059 {
            let _v22
            _v22 := usr$abi_argument_d2d8ed0af(0)
            let _v23
            _v23 := usr$abi_argument_d2d8ed0af(1)
            usr$evm_revert_debcd1c1c(_v22, _v23)
          }
          case 79572816 {
            usr$evm_invalid_dd11dc54b()
          }
          case 4019608677 {
            let _v24
            _v24 := usr$abi_argument_d2d8ed0af(0)
            let _v25
            _v25 := usr$abi_argument_d2d8ed0af(1)
            usr$evm_returndatacopy_d5c705fd9(0, _v24, _v25)
            let _v26
            _v26 := usr$evm_mload_d2bb9c9c0(0)
            usr$abi_reply_da48a43e7(_v26)
          }
          default {
            usr$abi_unknownMethod_de6b9b035()
          }
      }
      function usr$main_attempt_de697ad28() {
        let src$size_79
        let _v27
        _v27 := usr$abi_copyBytesArgument_dff604cb3(0, 0x2000)
        src$size_79 := _v27
        let _v28
        _v28 := usr$evm_address_d4ae99c14()
        let _v29
        _v29 := usr$evm_call_da10f1a6f(1000000, _v28, 0, 0x2000, src$size_79, 0, 0)
        usr$evm_mstore_dc2ffdd71(0x2000, _v29)
        let _v30
        _v30 := usr$evm_tload_d5d6c98f0(0)
        usr$evm_mstore_dc2ffdd71(8224, _v30)
        let _v31
        _v31 := usr$evm_returndatasize_da1f556bf()
        usr$evm_returndatacopy_d5c705fd9(8256, 0, _v31)
        let _v32
        _v32 := usr$evm_returndatasize_da1f556bf()
        let _v33
        _v33 := usr$Add_add_d80caa8b7$word(64, _v32)
        usr$evm_return__da01da239(0x2000, _v33)
      }
      function usr$main_leaveMarks_d425843d9() {
        usr$abi_increase_d841fd553(0, 1)
        usr$evm_tstore_d01f57f4c(0, 1)
        usr$evm_log0_d5a4c4392(0, 0)
        usr$evm_mstore_dc2ffdd71(0, 0xabcd)
      }
      function usr$ops_isSet_d2d5045e5(src$a_80) -> _v34 {
        switch src$a_80
          case 0 {
            _v34 := false
            leave
          }
          default {
            _v34 := true
            leave
          }
      }
      usr$main_Endings_main_d3a5b87c9()
    }
  }
}
