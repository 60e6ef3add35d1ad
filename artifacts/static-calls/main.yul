object "StaticCallsDeploy" {
  code {
    function usr$evm_sstore_d120e963e(src$slot_0, src$a_1) {
      sstore(src$slot_0, src$a_1)
    }
    function usr$main_StaticCalls__start_d2a3d9492() {
      mstore(64, memoryguard(128))
      if lt(codesize(), datasize("StaticCallsDeploy")) {
        revert(0, 0)
      }
      usr$main_StaticCalls_init__dc1340cd9()
      let asm$size_2 := datasize("StaticCalls")
      codecopy(0, dataoffset("StaticCalls"), datasize("StaticCalls"))
      return(0, asm$size_2)
    }
    function usr$main_StaticCalls_init__dc1340cd9() {
      usr$evm_sstore_d120e963e(0, 7)
    }
    usr$main_StaticCalls__start_d2a3d9492()
  }
  object "StaticCalls" {
    code {
      function usr$Add_add_d80caa8b7$word(src$a_3, src$b_4) -> gen$result_5 {
        let _v0
        _v0 := usr$evm_add_de316f987(src$a_3, src$b_4)
        gen$result_5 := _v0
        leave
      }
      function usr$Mul_mul_d819266ef$word(src$a_6, src$b_7) -> gen$result_8 {
        let _v1
        _v1 := usr$evm_mul_db6e681ae(src$a_6, src$b_7)
        gen$result_8 := _v1
        leave
      }
      function usr$abi_argument_d2d8ed0af(src$index_9) -> gen$result_10 {
        let _v2
        _v2 := usr$Mul_mul_d819266ef$word(32, src$index_9)
        let _v3
        _v3 := usr$Add_add_d80caa8b7$word(4, _v2)
        let _v4
        _v4 := usr$evm_calldataload_dee836add(_v3)
        gen$result_10 := _v4
        leave
      }
      function usr$abi_copyBytesArgument_dff604cb3(src$index_11, src$to_12) -> gen$result_13 {
        let src$length_14
        let _v5
        _v5 := usr$abi_argument_d2d8ed0af(src$index_11)
        let _v6
        _v6 := usr$Add_add_d80caa8b7$word(4, _v5)
        let _v7
        _v7 := usr$evm_calldataload_dee836add(_v6)
        src$length_14 := _v7
        let _v8
        _v8 := usr$abi_argument_d2d8ed0af(src$index_11)
        let _v9
        _v9 := usr$Add_add_d80caa8b7$word(36, _v8)
        usr$evm_calldatacopy_d144fc963(src$to_12, _v9, src$length_14)
        gen$result_13 := src$length_14
        leave
      }
      function usr$abi_replyOutcome_d337aaa7b(src$flag_15) {
        usr$evm_mstore_dc2ffdd71(0x2000, src$flag_15)
        let _v10
        _v10 := usr$evm_returndatasize_da1f556bf()
        usr$evm_returndatacopy_d5c705fd9(8224, 0, _v10)
        let _v11
        _v11 := usr$evm_returndatasize_da1f556bf()
        let _v12
        _v12 := usr$Add_add_d80caa8b7$word(32, _v11)
        usr$evm_return__da01da239(0x2000, _v12)
      }
      function usr$abi_reply_da48a43e7(src$a_16) {
        usr$evm_mstore_dc2ffdd71(0, src$a_16)
        usr$evm_return__da01da239(0, 32)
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
      function usr$evm_address_d4ae99c14() -> gen$result_22 {
        let src$r_23
        src$r_23 := address()
        gen$result_22 := src$r_23
        leave
      }
      function usr$evm_call_da10f1a6f(src$fuel_24, src$account_25, src$wei_26, src$at_27, src$size_28, src$to_29, src$room_30) -> gen$result_31 {
        let src$r_32
        src$r_32 := call(src$fuel_24, src$account_25, src$wei_26, src$at_27, src$size_28, src$to_29, src$room_30)
        gen$result_31 := src$r_32
        leave
      }
      function usr$evm_callcode_d8bbf7728(src$fuel_33, src$account_34, src$wei_35, src$at_36, src$size_37, src$to_38, src$room_39) -> gen$result_40 {
        let src$r_41
        src$r_41 := callcode(src$fuel_33, src$account_34, src$wei_35, src$at_36, src$size_37, src$to_38, src$room_39)
        gen$result_40 := src$r_41
        leave
      }
      function usr$evm_calldatacopy_d144fc963(src$to_42, src$at_43, src$size_44) {
        calldatacopy(src$to_42, src$at_43, src$size_44)
      }
      function usr$evm_calldataload_dee836add(src$at_45) -> gen$result_46 {
        let src$r_47
        src$r_47 := calldataload(src$at_45)
        gen$result_46 := src$r_47
        leave
      }
      function usr$evm_caller_df694dba8() -> gen$result_48 {
        let src$r_49
        src$r_49 := caller()
        gen$result_48 := src$r_49
        leave
      }
      function usr$evm_create2_d306ff731(src$wei_50, src$at_51, src$size_52, src$salt_53) -> gen$result_54 {
        let src$r_55
        src$r_55 := create2(src$wei_50, src$at_51, src$size_52, src$salt_53)
        gen$result_54 := src$r_55
        leave
      }
      function usr$evm_create_d16db857d(src$wei_56, src$at_57, src$size_58) -> gen$result_59 {
        let src$r_60
        src$r_60 := create(src$wei_56, src$at_57, src$size_58)
        gen$result_59 := src$r_60
        leave
      }
      function usr$evm_log0_d5a4c4392(src$at_61, src$size_62) {
        log0(src$at_61, src$size_62)
      }
      function usr$evm_mstore_dc2ffdd71(src$at_63, src$a_64) {
        mstore(src$at_63, src$a_64)
      }
      function usr$evm_mul_db6e681ae(src$a_65, src$b_66) -> gen$result_67 {
        let src$r_68
        src$r_68 := mul(src$a_65, src$b_66)
        gen$result_67 := src$r_68
        leave
      }
      function usr$evm_return__da01da239(src$at_69, src$size_70) {
        return(src$at_69, src$size_70)
      }
      function usr$evm_returndatacopy_d5c705fd9(src$to_71, src$at_72, src$size_73) {
        returndatacopy(src$to_71, src$at_72, src$size_73)
      }
      function usr$evm_returndatasize_da1f556bf() -> gen$result_74 {
        let src$r_75
        src$r_75 := returndatasize()
        gen$result_74 := src$r_75
        leave
      }
      function usr$evm_revert_debcd1c1c(src$at_76, src$size_77) {
        revert(src$at_76, src$size_77)
      }
      function usr$evm_selfdestruct_d24e2f459(src$heir_78) {
        selfdestruct(src$heir_78)
      }
      function usr$evm_shr_d50ebeee7(src$count_79, src$a_80) -> gen$result_81 {
        let src$r_82
        src$r_82 := shr(src$count_79, src$a_80)
        gen$result_81 := src$r_82
        leave
      }
      function usr$evm_sload_d74c43b4d(src$slot_83) -> gen$result_84 {
        let src$r_85
        src$r_85 := sload(src$slot_83)
        gen$result_84 := src$r_85
        leave
      }
      function usr$evm_sstore_d120e963e(src$slot_86, src$a_87) {
        sstore(src$slot_86, src$a_87)
      }
      function usr$evm_staticcall_dc0055cf4(src$fuel_88, src$account_89, src$at_90, src$size_91, src$to_92, src$room_93) -> gen$result_94 {
        let src$r_95
        src$r_95 := staticcall(src$fuel_88, src$account_89, src$at_90, src$size_91, src$to_92, src$room_93)
        gen$result_94 := src$r_95
        leave
      }
      function usr$evm_stop_d76688518() {
        stop()
      }
      function usr$evm_tload_d5d6c98f0(src$slot_96) -> gen$result_97 {
        let src$r_98
        src$r_98 := tload(src$slot_96)
        gen$result_97 := src$r_98
        leave
      }
      function usr$evm_tstore_d01f57f4c(src$slot_99, src$a_100) {
        tstore(src$slot_99, src$a_100)
      }
      function usr$main_StaticCalls_main_d75734497() {
        let src$$match_scrutinee0_101
        let _v15
        _v15 := usr$abi_selector_d63b55502()
        src$$match_scrutinee0_101 := _v15
        switch src$$match_scrutinee0_101
          case 928900750 {
            let src$size_102
            let _v16
            _v16 := usr$abi_copyBytesArgument_dff604cb3(0, 0x2000)
            src$size_102 := _v16
            let _v17
            _v17 := usr$evm_address_d4ae99c14()
            let _v18
            _v18 := usr$evm_staticcall_dc0055cf4(1000000, _v17, 0x2000, src$size_102, 0, 0)
            usr$abi_replyOutcome_d337aaa7b(_v18)
          }
          case 1474176676 {
            let _v19
            _v19 := usr$evm_sload_d74c43b4d(0)
            let _v20
            _v20 := usr$evm_tload_d5d6c98f0(0)
            let _v21
            _v21 := usr$Add_add_d80caa8b7$word(_v19, _v20)
            usr$abi_reply_da48a43e7(_v21)
          }
          case 1616328221 {
            let _v22
            _v22 := usr$abi_argument_d2d8ed0af(0)
            usr$evm_sstore_d120e963e(0, _v22)
          }
          case 2893187769 {
            usr$evm_tstore_d01f57f4c(0, 1)
          }
          case 1368866505 {
            usr$evm_log0_d5a4c4392(0, 0)
          }
          case 4022868620 {
            let _v23
            _v23 := usr$evm_create_d16db857d(0, 0, 0)
            usr$abi_reply_da48a43e7(_v23)
          }
          case 4125806286 {
            let _v24
            _v24 := usr$evm_create2_d306ff731(0, 0, 0, 0)
            usr$abi_reply_da48a43e7(_v24)
          }
          case 2199486192 {
            let _v25
            _v25 := usr$evm_caller_df694dba8()
            usr$evm_selfdestruct_d24e2f459(_v25)
          }
          case 3623034553 {
            let _v26
            _v26 := usr$abi_argument_d2d8ed0af(0)
            let _v27
            _v27 := usr$abi_argument_d2d8ed0af(1)
            usr$main_forward_d6f6cc492(_v26, _v27)
          }
          case 1267348777 {
            let _v28
            _v28 := usr$abi_argument_d2d8ed0af(0)
            let _v29
            _v29 := usr$abi_argument_d2d8ed0af(1)
            let _v30
            _v30 := usr$evm_callcode_d8bbf7728(100000, _v28, _v29, 0, 0, 0, 0)
            usr$abi_reply_da48a43e7(_v30)
          }
          default {
            usr$abi_unknownMethod_de6b9b035()
          }
        usr$evm_stop_d76688518()
      }
      function usr$main_forward_d6f6cc492(src$account_103, src$amount_104) {
        let src$size_105
        let _v31
        _v31 := usr$abi_copyBytesArgument_dff604cb3(2, 0x2000)
        src$size_105 := _v31
        let _v32
        _v32 := usr$evm_call_da10f1a6f(100000, src$account_103, src$amount_104, 0x2000, src$size_105, 0, 0)
        usr$abi_replyOutcome_d337aaa7b(_v32)
      }
      usr$main_StaticCalls_main_d75734497()
    }
  }
}
