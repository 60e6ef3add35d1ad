object "CallerDeploy" {
  code {
    function usr$evm_sstore_d120e963e(src$slot_0, src$a_1) {
      sstore(src$slot_0, src$a_1)
    }
    function usr$main_Caller__start_dc84e114f() {
      mstore(64, memoryguard(128))
      if lt(codesize(), datasize("CallerDeploy")) {
        revert(0, 0)
      }
      usr$main_Caller_init__d1059fc66()
      let asm$size_2 := datasize("Caller")
      codecopy(0, dataoffset("Caller"), datasize("Caller"))
      return(0, asm$size_2)
    }
    function usr$main_Caller_init__d1059fc66() {
      usr$evm_sstore_d120e963e(0, 0xca11)
    }
    usr$main_Caller__start_dc84e114f()
  }
  object "Caller" {
    code {
      function usr$Add_add_d80caa8b7$word(src$a_3, src$b_4) -> gen$result_5 {
        let _v0
        _v0 := usr$evm_add_de316f987(src$a_3, src$b_4)
        gen$result_5 := _v0
        leave
      }
      function usr$Eq_eq_d12424ec7$word(src$a_6, src$b_7) -> _v1 {
        let _v2
        _v2 := usr$evm_eq_d3aeb56f2(src$a_6, src$b_7)
        let _v3
        _v3 := usr$ops_isSet_d2d5045e5(_v2)
        _v1 := _v3
        leave
      }
      function usr$Mul_mul_d819266ef$word(src$a_8, src$b_9) -> gen$result_10 {
        let _v4
        _v4 := usr$evm_mul_db6e681ae(src$a_8, src$b_9)
        gen$result_10 := _v4
        leave
      }
      function usr$Ord_gt_dbac2aa5f$word(src$a_11, src$b_12) -> _v5 {
        let _v6
        _v6 := usr$evm_gt_ddda6eb7c(src$a_11, src$b_12)
        let _v7
        _v7 := usr$ops_isSet_d2d5045e5(_v6)
        _v5 := _v7
        leave
      }
      function usr$Sub_sub_dd5a7d45b$word(src$a_13, src$b_14) -> gen$result_15 {
        let _v8
        _v8 := usr$evm_sub_dceadd22f(src$a_13, src$b_14)
        gen$result_15 := _v8
        leave
      }
      function usr$abi_argument_d2d8ed0af(src$index_16) -> gen$result_17 {
        let _v9
        _v9 := usr$Mul_mul_d819266ef$word(32, src$index_16)
        let _v10
        _v10 := usr$Add_add_d80caa8b7$word(4, _v9)
        let _v11
        _v11 := usr$evm_calldataload_dee836add(_v10)
        gen$result_17 := _v11
        leave
      }
      function usr$abi_copyBytesArgument_dff604cb3(src$index_18, src$to_19) -> gen$result_20 {
        let src$length_21
        let _v12
        _v12 := usr$abi_argument_d2d8ed0af(src$index_18)
        let _v13
        _v13 := usr$Add_add_d80caa8b7$word(4, _v12)
        let _v14
        _v14 := usr$evm_calldataload_dee836add(_v13)
        src$length_21 := _v14
        let _v15
        _v15 := usr$abi_argument_d2d8ed0af(src$index_18)
        let _v16
        _v16 := usr$Add_add_d80caa8b7$word(36, _v15)
        usr$evm_calldatacopy_d144fc963(src$to_19, _v16, src$length_21)
        gen$result_20 := src$length_21
        leave
      }
      function usr$abi_replyPair_d89c3106f(src$a_22, src$b_23) {
        usr$evm_mstore_dc2ffdd71(0, src$a_22)
        usr$evm_mstore_dc2ffdd71(32, src$b_23)
        usr$evm_return__da01da239(0, 64)
      }
      function usr$abi_reply_da48a43e7(src$a_24) {
        usr$evm_mstore_dc2ffdd71(0, src$a_24)
        usr$evm_return__da01da239(0, 32)
      }
      function usr$abi_selector_d63b55502() -> gen$result_25 {
        let _v17
        _v17 := usr$evm_calldataload_dee836add(0)
        let _v18
        _v18 := usr$evm_shr_d50ebeee7(224, _v17)
        gen$result_25 := _v18
        leave
      }
      function usr$abi_unknownMethod_de6b9b035() {
        usr$evm_revert_debcd1c1c(0, 0)
        leave
      }
      function usr$evm_add_de316f987(src$a_26, src$b_27) -> gen$result_28 {
        let src$r_29
        src$r_29 := add(src$a_26, src$b_27)
        gen$result_28 := src$r_29
        leave
      }
      function usr$evm_address_d4ae99c14() -> gen$result_30 {
        let src$r_31
        src$r_31 := address()
        gen$result_30 := src$r_31
        leave
      }
      function usr$evm_call_da10f1a6f(src$fuel_32, src$account_33, src$wei_34, src$at_35, src$size_36, src$to_37, src$room_38) -> gen$result_39 {
        let src$r_40
        src$r_40 := call(src$fuel_32, src$account_33, src$wei_34, src$at_35, src$size_36, src$to_37, src$room_38)
        gen$result_39 := src$r_40
        leave
      }
      function usr$evm_callcode_d8bbf7728(src$fuel_41, src$account_42, src$wei_43, src$at_44, src$size_45, src$to_46, src$room_47) -> gen$result_48 {
        let src$r_49
        src$r_49 := callcode(src$fuel_41, src$account_42, src$wei_43, src$at_44, src$size_45, src$to_46, src$room_47)
        gen$result_48 := src$r_49
        leave
      }
      function usr$evm_calldatacopy_d144fc963(src$to_50, src$at_51, src$size_52) {
        calldatacopy(src$to_50, src$at_51, src$size_52)
      }
      function usr$evm_calldataload_dee836add(src$at_53) -> gen$result_54 {
        let src$r_55
        src$r_55 := calldataload(src$at_53)
        gen$result_54 := src$r_55
        leave
      }
      function usr$evm_caller_df694dba8() -> gen$result_56 {
        let src$r_57
        src$r_57 := caller()
        gen$result_56 := src$r_57
        leave
      }
      function usr$evm_delegatecall_db8cc264d(src$fuel_58, src$account_59, src$at_60, src$size_61, src$to_62, src$room_63) -> gen$result_64 {
        let src$r_65
        src$r_65 := delegatecall(src$fuel_58, src$account_59, src$at_60, src$size_61, src$to_62, src$room_63)
        gen$result_64 := src$r_65
        leave
      }
      function usr$evm_eq_d3aeb56f2(src$a_66, src$b_67) -> gen$result_68 {
        let src$r_69
        src$r_69 := eq(src$a_66, src$b_67)
        gen$result_68 := src$r_69
        leave
      }
      function usr$evm_gas_d488b3bd8() -> gen$result_70 {
        let src$r_71
        src$r_71 := gas()
        gen$result_70 := src$r_71
        leave
      }
      function usr$evm_gt_ddda6eb7c(src$a_72, src$b_73) -> gen$result_74 {
        let src$r_75
        src$r_75 := gt(src$a_72, src$b_73)
        gen$result_74 := src$r_75
        leave
      }
      function usr$evm_mload_d2bb9c9c0(src$at_76) -> gen$result_77 {
        let src$r_78
        src$r_78 := mload(src$at_76)
        gen$result_77 := src$r_78
        leave
      }
      function usr$evm_mstore_dc2ffdd71(src$at_79, src$a_80) {
        mstore(src$at_79, src$a_80)
      }
      function usr$evm_mul_db6e681ae(src$a_81, src$b_82) -> gen$result_83 {
        let src$r_84
        src$r_84 := mul(src$a_81, src$b_82)
        gen$result_83 := src$r_84
        leave
      }
      function usr$evm_origin_d57c0b4fe() -> gen$result_85 {
        let src$r_86
        src$r_86 := origin()
        gen$result_85 := src$r_86
        leave
      }
      function usr$evm_pop_da469b53d(src$a_87) {
        pop(src$a_87)
      }
      function usr$evm_return__da01da239(src$at_88, src$size_89) {
        return(src$at_88, src$size_89)
      }
      function usr$evm_returndatasize_da1f556bf() -> gen$result_90 {
        let src$r_91
        src$r_91 := returndatasize()
        gen$result_90 := src$r_91
        leave
      }
      function usr$evm_revert_debcd1c1c(src$at_92, src$size_93) {
        revert(src$at_92, src$size_93)
      }
      function usr$evm_shr_d50ebeee7(src$count_94, src$a_95) -> gen$result_96 {
        let src$r_97
        src$r_97 := shr(src$count_94, src$a_95)
        gen$result_96 := src$r_97
        leave
      }
      function usr$evm_staticcall_dc0055cf4(src$fuel_98, src$account_99, src$at_100, src$size_101, src$to_102, src$room_103) -> gen$result_104 {
        let src$r_105
        src$r_105 := staticcall(src$fuel_98, src$account_99, src$at_100, src$size_101, src$to_102, src$room_103)
        gen$result_104 := src$r_105
        leave
      }
      function usr$evm_sub_dceadd22f(src$a_106, src$b_107) -> gen$result_108 {
        let src$r_109
        src$r_109 := sub(src$a_106, src$b_107)
        gen$result_108 := src$r_109
        leave
      }
      function usr$main_Caller_main_d3415aace() {
        let src$$match_scrutinee0_110
        let _v19
        _v19 := usr$abi_selector_d63b55502()
        src$$match_scrutinee0_110 := _v19
        switch src$$match_scrutinee0_110
          case 1149632790 {
            let _v20
            _v20 := usr$evm_caller_df694dba8()
            let _v21
            _v21 := usr$evm_origin_d57c0b4fe()
            usr$abi_replyPair_d89c3106f(_v20, _v21)
          }
          case 1717877117 {
            let _v22
            _v22 := usr$abi_argument_d2d8ed0af(0)
            let _v23
            _v23 := usr$ops_min_d3ff271d2(_v22, 100)
            let _v24
            _v24 := usr$main_descend_db8117aaa(_v23)
            usr$abi_reply_da48a43e7(_v24)
          }
          default {
            let src$kind_111
            src$kind_111 := src$$match_scrutinee0_110
            usr$main_perform_da9d5137c(src$kind_111)
          }
      }
      function usr$main_descend_db8117aaa(src$depth_112) -> gen$result_113 {
        let _v25
        _v25 := usr$Eq_eq_d12424ec7$word(src$depth_112, 0)
        switch _v25
          case true {
            gen$result_113 := 0
            leave
          }
          case false {
          }
        usr$evm_mstore_dc2ffdd71(0, 0x6664b97d)
        let _v26
        _v26 := usr$Sub_sub_dd5a7d45b$word(src$depth_112, 1)
        usr$evm_mstore_dc2ffdd71(32, _v26)
        let _v27
        _v27 := usr$evm_gas_d488b3bd8()
        let _v28
        _v28 := usr$evm_address_d4ae99c14()
        let _v29
        _v29 := usr$evm_call_da10f1a6f(_v27, _v28, 0, 28, 36, 0, 32)
        usr$evm_pop_da469b53d(_v29)
        let _v30
        _v30 := usr$evm_mload_d2bb9c9c0(0)
        let _v31
        _v31 := usr$Add_add_d80caa8b7$word(_v30, 1)
        gen$result_113 := _v31
        leave
      }
      function usr$main_perform_da9d5137c(src$kind_114) {
        let src$callee_115
        let _v32
        _v32 := usr$abi_argument_d2d8ed0af(0)
        src$callee_115 := _v32
        let src$size_116
        let _v33
        _v33 := usr$abi_copyBytesArgument_dff604cb3(2, 8384)
        src$size_116 := _v33
        let src$room_117
        let _v34
        _v34 := usr$abi_argument_d2d8ed0af(3)
        src$room_117 := _v34
        let src$at_118
        src$at_118 := 64
        for {
          let _v35
          let _v36
          _v35 := usr$ops_lt_d29598f2c(src$at_118, 192)
        } _v35 {
          _v36 := usr$Add_add_d80caa8b7$word(src$at_118, 32)
          src$at_118 := _v36
          _v35 := usr$ops_lt_d29598f2c(src$at_118, 192)
        } {
          let _v37
          _v37 := usr$Add_add_d80caa8b7$word(0x2000, src$at_118)
          usr$evm_mstore_dc2ffdd71(_v37, 115792089237316195423570985008687907853269984665640564039457584007913129639935)
        }
        let src$flag_119
        switch src$kind_114
          case 1313475714 {
            let _v38
            _v38 := usr$evm_gas_d488b3bd8()
            let _v39
            _v39 := usr$abi_argument_d2d8ed0af(1)
            let _v40
            _v40 := usr$evm_call_da10f1a6f(_v38, src$callee_115, _v39, 8384, src$size_116, 8256, src$room_117)
            src$flag_119 := _v40
          }
          case 3936439241 {
            let _v41
            _v41 := usr$evm_gas_d488b3bd8()
            let _v42
            _v42 := usr$abi_argument_d2d8ed0af(1)
            let _v43
            _v43 := usr$evm_callcode_d8bbf7728(_v41, src$callee_115, _v42, 8384, src$size_116, 8256, src$room_117)
            src$flag_119 := _v43
          }
          case 1208444238 {
            let _v44
            _v44 := usr$evm_gas_d488b3bd8()
            let _v45
            _v45 := usr$evm_delegatecall_db8cc264d(_v44, src$callee_115, 8384, src$size_116, 8256, src$room_117)
            src$flag_119 := _v45
          }
          case 1326676251 {
            let _v46
            _v46 := usr$evm_gas_d488b3bd8()
            let _v47
            _v47 := usr$evm_staticcall_dc0055cf4(_v46, src$callee_115, 8384, src$size_116, 8256, src$room_117)
            src$flag_119 := _v47
          }
          default {
            usr$abi_unknownMethod_de6b9b035()
          }
        usr$evm_mstore_dc2ffdd71(0x2000, src$flag_119)
        let _v48
        _v48 := usr$evm_returndatasize_da1f556bf()
        usr$evm_mstore_dc2ffdd71(8224, _v48)
        usr$evm_return__da01da239(0x2000, 192)
      }
      function usr$ops_isSet_d2d5045e5(src$a_120) -> _v49 {
        switch src$a_120
          case 0 {
            _v49 := false
            leave
          }
          default {
            _v49 := true
            leave
          }
      }
      function usr$ops_lt_d29598f2c(src$a_121, src$b_122) -> _v50 {
        let _v51
        _v51 := usr$Ord_gt_dbac2aa5f$word(src$b_122, src$a_121)
        _v50 := _v51
        leave
      }
      function usr$ops_min_d3ff271d2(src$a_123, src$b_124) -> gen$result_125 {
        let _v52
        let _v53
        _v53 := usr$Ord_gt_dbac2aa5f$word(src$a_123, src$b_124)
        _v52 := _v53
        switch _v52
          case false {
            /* false */
          }
          case true {
            {
              /* true */
              gen$result_125 := src$b_124
              leave
            }
          }
        gen$result_125 := src$a_123
        leave
      }
      usr$main_Caller_main_d3415aace()
    }
  }
}
object "WitnessDeploy" {
  code {
    function usr$evm_sstore_d120e963e(src$slot_126, src$a_127) {
      sstore(src$slot_126, src$a_127)
    }
    function usr$main_Witness__start_d789fe070() {
      mstore(64, memoryguard(128))
      if lt(codesize(), datasize("WitnessDeploy")) {
        revert(0, 0)
      }
      if callvalue() {
        mstore(0, 0xb5988ea3)
        revert(28, 4)
      }
      usr$main_Witness_init__de0b57056()
      let asm$size_128 := datasize("Witness")
      codecopy(0, dataoffset("Witness"), datasize("Witness"))
      return(0, asm$size_128)
    }
    function usr$main_Witness_init__de0b57056() {
      usr$evm_sstore_d120e963e(0, 0x5ee)
    }
    usr$main_Witness__start_d789fe070()
  }
  object "Witness" {
    code {
      function usr$evm_address_d4ae99c14() -> gen$result_129 {
        let src$r_130
        src$r_130 := address()
        gen$result_129 := src$r_130
        leave
      }
      function usr$evm_caller_df694dba8() -> gen$result_131 {
        let src$r_132
        src$r_132 := caller()
        gen$result_131 := src$r_132
        leave
      }
      function usr$evm_callvalue_d10f9bf48() -> gen$result_133 {
        let src$r_134
        src$r_134 := callvalue()
        gen$result_133 := src$r_134
        leave
      }
      function usr$evm_mstore_dc2ffdd71(src$at_135, src$a_136) {
        mstore(src$at_135, src$a_136)
      }
      function usr$evm_return__da01da239(src$at_137, src$size_138) {
        return(src$at_137, src$size_138)
      }
      function usr$evm_sload_d74c43b4d(src$slot_139) -> gen$result_140 {
        let src$r_141
        src$r_141 := sload(src$slot_139)
        gen$result_140 := src$r_141
        leave
      }
      function usr$main_Witness_main_d7713f970() {
        let _v54
        _v54 := usr$evm_address_d4ae99c14()
        usr$evm_mstore_dc2ffdd71(0x2000, _v54)
        let _v55
        _v55 := usr$evm_caller_df694dba8()
        usr$evm_mstore_dc2ffdd71(8224, _v55)
        let _v56
        _v56 := usr$evm_callvalue_d10f9bf48()
        usr$evm_mstore_dc2ffdd71(8256, _v56)
        let _v57
        _v57 := usr$evm_sload_d74c43b4d(0)
        usr$evm_mstore_dc2ffdd71(8288, _v57)
        usr$evm_return__da01da239(0x2000, 128)
      }
      usr$main_Witness_main_d7713f970()
    }
  }
}
