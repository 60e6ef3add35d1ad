object "PiggyBankDeploy" {
  code {
    function usr$Mul_mul_d819266ef$word(src$a_0, src$b_1) -> gen$result_2 {
      let _v0
      _v0 := usr$evm_mul_db6e681ae(src$a_0, src$b_1)
      gen$result_2 := _v0
      leave
    }
    function usr$Sub_sub_dd5a7d45b$word(src$a_3, src$b_4) -> gen$result_5 {
      let _v1
      _v1 := usr$evm_sub_dceadd22f(src$a_3, src$b_4)
      gen$result_5 := _v1
      leave
    }
    function usr$abi_constructorArgument_da7e859c8(src$index_6, src$count_7) -> gen$result_8 {
      let _v2
      _v2 := usr$evm_codesize_d04e51643()
      let _v3
      _v3 := usr$Sub_sub_dd5a7d45b$word(src$count_7, src$index_6)
      let _v4
      _v4 := usr$Mul_mul_d819266ef$word(32, _v3)
      let _v5
      _v5 := usr$Sub_sub_dd5a7d45b$word(_v2, _v4)
      usr$evm_codecopy_d5c7b02bd(0, _v5, 32)
      let _v6
      _v6 := usr$evm_mload_d2bb9c9c0(0)
      gen$result_8 := _v6
      leave
    }
    function usr$evm_caller_df694dba8() -> gen$result_9 {
      let src$r_10
      src$r_10 := caller()
      gen$result_9 := src$r_10
      leave
    }
    function usr$evm_codecopy_d5c7b02bd(src$to_11, src$at_12, src$size_13) {
      codecopy(src$to_11, src$at_12, src$size_13)
    }
    function usr$evm_codesize_d04e51643() -> gen$result_14 {
      let src$r_15
      src$r_15 := codesize()
      gen$result_14 := src$r_15
      leave
    }
    function usr$evm_mload_d2bb9c9c0(src$at_16) -> gen$result_17 {
      let src$r_18
      src$r_18 := mload(src$at_16)
      gen$result_17 := src$r_18
      leave
    }
    function usr$evm_mul_db6e681ae(src$a_19, src$b_20) -> gen$result_21 {
      let src$r_22
      src$r_22 := mul(src$a_19, src$b_20)
      gen$result_21 := src$r_22
      leave
    }
    function usr$evm_selfdestruct_d24e2f459(src$heir_23) {
      selfdestruct(src$heir_23)
    }
    function usr$evm_sstore_d120e963e(src$slot_24, src$a_25) {
      sstore(src$slot_24, src$a_25)
    }
    function usr$evm_sub_dceadd22f(src$a_26, src$b_27) -> gen$result_28 {
      let src$r_29
      src$r_29 := sub(src$a_26, src$b_27)
      gen$result_28 := src$r_29
      leave
    }
    function usr$main_PiggyBank__start_d603e8bf2() {
      mstore(64, memoryguard(128))
      if lt(codesize(), datasize("PiggyBankDeploy")) {
        revert(0, 0)
      }
      usr$main_PiggyBank_init__de8dedaa7()
      let asm$size_30 := datasize("PiggyBank")
      codecopy(0, dataoffset("PiggyBank"), datasize("PiggyBank"))
      return(0, asm$size_30)
    }
    function usr$main_PiggyBank_init__de8dedaa7() {
      let _v7
      _v7 := usr$evm_caller_df694dba8()
      usr$evm_sstore_d120e963e(0, _v7)
      let _v8
      _v8 := usr$abi_constructorArgument_da7e859c8(1, 2)
      let _v9
      _v9 := usr$ops_isSet_d2d5045e5(_v8)
      switch _v9
        case true {
          let _v10
          _v10 := usr$abi_constructorArgument_da7e859c8(0, 2)
          usr$evm_selfdestruct_d24e2f459(_v10)
        }
        case false {
        }
    }
    function usr$ops_isSet_d2d5045e5(src$a_31) -> _v11 {
      switch src$a_31
        case 0 {
          _v11 := false
          leave
        }
        default {
          _v11 := true
          leave
        }
    }
    usr$main_PiggyBank__start_d603e8bf2()
  }
  object "PiggyBank" {
    code {
      function usr$Add_add_d80caa8b7$word(src$a_32, src$b_33) -> gen$result_34 {
        let _v12
        _v12 := usr$evm_add_de316f987(src$a_32, src$b_33)
        gen$result_34 := _v12
        leave
      }
      function usr$Eq_eq_d12424ec7$word(src$a_35, src$b_36) -> _v13 {
        let _v14
        _v14 := usr$evm_eq_d3aeb56f2(src$a_35, src$b_36)
        let _v15
        _v15 := usr$ops_isSet_d2d5045e5(_v14)
        _v13 := _v15
        leave
      }
      function usr$Mul_mul_d819266ef$word(src$a_37, src$b_38) -> gen$result_39 {
        let _v16
        _v16 := usr$evm_mul_db6e681ae(src$a_37, src$b_38)
        gen$result_39 := _v16
        leave
      }
      function usr$abi_argument_d2d8ed0af(src$index_40) -> gen$result_41 {
        let _v17
        _v17 := usr$Mul_mul_d819266ef$word(32, src$index_40)
        let _v18
        _v18 := usr$Add_add_d80caa8b7$word(4, _v17)
        let _v19
        _v19 := usr$evm_calldataload_dee836add(_v18)
        gen$result_41 := _v19
        leave
      }
      function usr$abi_increase_d841fd553(src$slot_42, src$amount_43) {
        let _v20
        _v20 := usr$evm_sload_d74c43b4d(src$slot_42)
        let _v21
        _v21 := usr$Add_add_d80caa8b7$word(_v20, src$amount_43)
        usr$evm_sstore_d120e963e(src$slot_42, _v21)
        leave
      }
      function usr$abi_reply_da48a43e7(src$a_44) {
        usr$evm_mstore_dc2ffdd71(0, src$a_44)
        usr$evm_return__da01da239(0, 32)
      }
      function usr$abi_require_d4d32c091(_v22, src$error_45) {
        let _v23
        let _v24
        _v24 := usr$ops_not_d6b60c047(_v22)
        _v23 := _v24
        switch _v23
          case false {
            /* false */
          }
          case true {
            {
              /* true */
              usr$evm_mstore_dc2ffdd71(0, src$error_45)
              usr$evm_revert_debcd1c1c(28, 4)
            }
          }
      }
      function usr$abi_selector_d63b55502() -> gen$result_46 {
        let _v25
        _v25 := usr$evm_calldataload_dee836add(0)
        let _v26
        _v26 := usr$evm_shr_d50ebeee7(224, _v25)
        gen$result_46 := _v26
        leave
      }
      function usr$abi_unknownMethod_de6b9b035() {
        usr$evm_revert_debcd1c1c(0, 0)
        leave
      }
      function usr$evm_add_de316f987(src$a_47, src$b_48) -> gen$result_49 {
        let src$r_50
        src$r_50 := add(src$a_47, src$b_48)
        gen$result_49 := src$r_50
        leave
      }
      function usr$evm_address_d4ae99c14() -> gen$result_51 {
        let src$r_52
        src$r_52 := address()
        gen$result_51 := src$r_52
        leave
      }
      function usr$evm_call_da10f1a6f(src$fuel_53, src$account_54, src$wei_55, src$at_56, src$size_57, src$to_58, src$room_59) -> gen$result_60 {
        let src$r_61
        src$r_61 := call(src$fuel_53, src$account_54, src$wei_55, src$at_56, src$size_57, src$to_58, src$room_59)
        gen$result_60 := src$r_61
        leave
      }
      function usr$evm_calldataload_dee836add(src$at_62) -> gen$result_63 {
        let src$r_64
        src$r_64 := calldataload(src$at_62)
        gen$result_63 := src$r_64
        leave
      }
      function usr$evm_caller_df694dba8() -> gen$result_65 {
        let src$r_66
        src$r_66 := caller()
        gen$result_65 := src$r_66
        leave
      }
      function usr$evm_eq_d3aeb56f2(src$a_67, src$b_68) -> gen$result_69 {
        let src$r_70
        src$r_70 := eq(src$a_67, src$b_68)
        gen$result_69 := src$r_70
        leave
      }
      function usr$evm_gas_d488b3bd8() -> gen$result_71 {
        let src$r_72
        src$r_72 := gas()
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
      function usr$evm_pop_da469b53d(src$a_79) {
        pop(src$a_79)
      }
      function usr$evm_return__da01da239(src$at_80, src$size_81) {
        return(src$at_80, src$size_81)
      }
      function usr$evm_revert_debcd1c1c(src$at_82, src$size_83) {
        revert(src$at_82, src$size_83)
      }
      function usr$evm_selfbalance_d22acf1b3() -> gen$result_84 {
        let src$r_85
        src$r_85 := selfbalance()
        gen$result_84 := src$r_85
        leave
      }
      function usr$evm_selfdestruct_d24e2f459(src$heir_86) {
        selfdestruct(src$heir_86)
      }
      function usr$evm_shr_d50ebeee7(src$count_87, src$a_88) -> gen$result_89 {
        let src$r_90
        src$r_90 := shr(src$count_87, src$a_88)
        gen$result_89 := src$r_90
        leave
      }
      function usr$evm_sload_d74c43b4d(src$slot_91) -> gen$result_92 {
        let src$r_93
        src$r_93 := sload(src$slot_91)
        gen$result_92 := src$r_93
        leave
      }
      function usr$evm_sstore_d120e963e(src$slot_94, src$a_95) {
        sstore(src$slot_94, src$a_95)
      }
      function usr$main_PiggyBank_main_da2bd7fd7() {
        let src$$match_scrutinee0_96
        let _v27
        _v27 := usr$abi_selector_d63b55502()
        src$$match_scrutinee0_96 := _v27
        switch src$$match_scrutinee0_96
          case 1121637534 {
            usr$abi_increase_d841fd553(1, 1)
          }
          case 820207965 {
            let _v28
            _v28 := usr$evm_caller_df694dba8()
            let _v29
            _v29 := usr$evm_sload_d74c43b4d(0)
            let _v30
            _v30 := usr$Eq_eq_d12424ec7$word(_v28, _v29)
            usr$abi_require_d4d32c091(_v30, 0x30cd7471)
            let _v31
            _v31 := usr$abi_argument_d2d8ed0af(0)
            usr$evm_selfdestruct_d24e2f459(_v31)
          }
          case 2233122449 {
            usr$evm_mstore_dc2ffdd71(0, 0x7345f5ac)
            let _v32
            _v32 := usr$abi_argument_d2d8ed0af(0)
            usr$evm_mstore_dc2ffdd71(32, _v32)
            let _v33
            _v33 := usr$evm_gas_d488b3bd8()
            let _v34
            _v34 := usr$evm_address_d4ae99c14()
            let _v35
            _v35 := usr$evm_call_da10f1a6f(_v33, _v34, 0, 28, 36, 0, 0)
            usr$evm_pop_da469b53d(_v35)
            let _v36
            _v36 := usr$evm_selfbalance_d22acf1b3()
            usr$evm_mstore_dc2ffdd71(0, _v36)
            usr$evm_revert_debcd1c1c(0, 32)
          }
          case 1933964716 {
            let _v37
            _v37 := usr$evm_caller_df694dba8()
            let _v38
            _v38 := usr$evm_address_d4ae99c14()
            let _v39
            _v39 := usr$Eq_eq_d12424ec7$word(_v37, _v38)
            usr$abi_require_d4d32c091(_v39, 0x30cd7471)
            let _v40
            _v40 := usr$abi_argument_d2d8ed0af(0)
            usr$evm_selfdestruct_d24e2f459(_v40)
          }
          default {
            usr$abi_unknownMethod_de6b9b035()
          }
        let _v41
        _v41 := usr$evm_selfbalance_d22acf1b3()
        usr$abi_reply_da48a43e7(_v41)
      }
      function usr$ops_isSet_d2d5045e5(src$a_97) -> _v42 {
        switch src$a_97
          case 0 {
            _v42 := false
            leave
          }
          default {
            _v42 := true
            leave
          }
      }
      function usr$ops_not_d6b60c047(_v43) -> _v44 {
        switch _v43
          case false {
            /* false */
            _v44 := true
            leave
          }
          case true {
            {
              /* true */
              _v44 := false
              leave
            }
          }
      }
      usr$main_PiggyBank_main_da2bd7fd7()
    }
  }
}
object "MayflyDeploy" {
  code {
    function usr$main_Mayfly__start_db46327d7() {
      mstore(64, memoryguard(128))
      if lt(codesize(), datasize("MayflyDeploy")) {
        revert(0, 0)
      }
      if callvalue() {
        mstore(0, 0xb5988ea3)
        revert(28, 4)
      }
      let asm$size_98 := datasize("Mayfly")
      codecopy(0, dataoffset("Mayfly"), datasize("Mayfly"))
      return(0, asm$size_98)
    }
    usr$main_Mayfly__start_db46327d7()
  }
  object "Mayfly" {
    code {
      function usr$Add_add_d80caa8b7$word(src$a_99, src$b_100) -> gen$result_101 {
        let _v45
        _v45 := usr$evm_add_de316f987(src$a_99, src$b_100)
        gen$result_101 := _v45
        leave
      }
      function usr$Mul_mul_d819266ef$word(src$a_102, src$b_103) -> gen$result_104 {
        let _v46
        _v46 := usr$evm_mul_db6e681ae(src$a_102, src$b_103)
        gen$result_104 := _v46
        leave
      }
      function usr$abi_argument_d2d8ed0af(src$index_105) -> gen$result_106 {
        let _v47
        _v47 := usr$Mul_mul_d819266ef$word(32, src$index_105)
        let _v48
        _v48 := usr$Add_add_d80caa8b7$word(4, _v47)
        let _v49
        _v49 := usr$evm_calldataload_dee836add(_v48)
        gen$result_106 := _v49
        leave
      }
      function usr$abi_copyBytesArgument_dff604cb3(src$index_107, src$to_108) -> gen$result_109 {
        let src$length_110
        let _v50
        _v50 := usr$abi_argument_d2d8ed0af(src$index_107)
        let _v51
        _v51 := usr$Add_add_d80caa8b7$word(4, _v50)
        let _v52
        _v52 := usr$evm_calldataload_dee836add(_v51)
        src$length_110 := _v52
        let _v53
        _v53 := usr$abi_argument_d2d8ed0af(src$index_107)
        let _v54
        _v54 := usr$Add_add_d80caa8b7$word(36, _v53)
        usr$evm_calldatacopy_d144fc963(src$to_108, _v54, src$length_110)
        gen$result_109 := src$length_110
        leave
      }
      function usr$abi_replyPair_d89c3106f(src$a_111, src$b_112) {
        usr$evm_mstore_dc2ffdd71(0, src$a_111)
        usr$evm_mstore_dc2ffdd71(32, src$b_112)
        usr$evm_return__da01da239(0, 64)
      }
      function usr$abi_selector_d63b55502() -> gen$result_113 {
        let _v55
        _v55 := usr$evm_calldataload_dee836add(0)
        let _v56
        _v56 := usr$evm_shr_d50ebeee7(224, _v55)
        gen$result_113 := _v56
        leave
      }
      function usr$abi_unknownMethod_de6b9b035() {
        usr$evm_revert_debcd1c1c(0, 0)
        leave
      }
      function usr$evm_add_de316f987(src$a_114, src$b_115) -> gen$result_116 {
        let src$r_117
        src$r_117 := add(src$a_114, src$b_115)
        gen$result_116 := src$r_117
        leave
      }
      function usr$evm_call_da10f1a6f(src$fuel_118, src$account_119, src$wei_120, src$at_121, src$size_122, src$to_123, src$room_124) -> gen$result_125 {
        let src$r_126
        src$r_126 := call(src$fuel_118, src$account_119, src$wei_120, src$at_121, src$size_122, src$to_123, src$room_124)
        gen$result_125 := src$r_126
        leave
      }
      function usr$evm_calldatacopy_d144fc963(src$to_127, src$at_128, src$size_129) {
        calldatacopy(src$to_127, src$at_128, src$size_129)
      }
      function usr$evm_calldataload_dee836add(src$at_130) -> gen$result_131 {
        let src$r_132
        src$r_132 := calldataload(src$at_130)
        gen$result_131 := src$r_132
        leave
      }
      function usr$evm_callvalue_d10f9bf48() -> gen$result_133 {
        let src$r_134
        src$r_134 := callvalue()
        gen$result_133 := src$r_134
        leave
      }
      function usr$evm_create2_d306ff731(src$wei_135, src$at_136, src$size_137, src$salt_138) -> gen$result_139 {
        let src$r_140
        src$r_140 := create2(src$wei_135, src$at_136, src$size_137, src$salt_138)
        gen$result_139 := src$r_140
        leave
      }
      function usr$evm_extcodehash_d2a8c0ba7(src$account_141) -> gen$result_142 {
        let src$r_143
        src$r_143 := extcodehash(src$account_141)
        gen$result_142 := src$r_143
        leave
      }
      function usr$evm_extcodesize_dff4a733b(src$account_144) -> gen$result_145 {
        let src$r_146
        src$r_146 := extcodesize(src$account_144)
        gen$result_145 := src$r_146
        leave
      }
      function usr$evm_gas_d488b3bd8() -> gen$result_147 {
        let src$r_148
        src$r_148 := gas()
        gen$result_147 := src$r_148
        leave
      }
      function usr$evm_mstore_dc2ffdd71(src$at_149, src$a_150) {
        mstore(src$at_149, src$a_150)
      }
      function usr$evm_mul_db6e681ae(src$a_151, src$b_152) -> gen$result_153 {
        let src$r_154
        src$r_154 := mul(src$a_151, src$b_152)
        gen$result_153 := src$r_154
        leave
      }
      function usr$evm_pop_da469b53d(src$a_155) {
        pop(src$a_155)
      }
      function usr$evm_return__da01da239(src$at_156, src$size_157) {
        return(src$at_156, src$size_157)
      }
      function usr$evm_revert_debcd1c1c(src$at_158, src$size_159) {
        revert(src$at_158, src$size_159)
      }
      function usr$evm_shr_d50ebeee7(src$count_160, src$a_161) -> gen$result_162 {
        let src$r_163
        src$r_163 := shr(src$count_160, src$a_161)
        gen$result_162 := src$r_163
        leave
      }
      function usr$main_Mayfly_main_d17cb0011() {
        let src$$match_scrutinee6_164
        let _v57
        _v57 := usr$abi_selector_d63b55502()
        src$$match_scrutinee6_164 := _v57
        switch src$$match_scrutinee6_164
          case 942046170 {
            let src$size_165
            let _v58
            _v58 := usr$abi_copyBytesArgument_dff604cb3(0, 0x2000)
            src$size_165 := _v58
            let src$child_166
            let _v59
            _v59 := usr$evm_callvalue_d10f9bf48()
            let _v60
            _v60 := usr$evm_create2_d306ff731(_v59, 0x2000, src$size_165, 0)
            src$child_166 := _v60
            let _v61
            _v61 := usr$evm_gas_d488b3bd8()
            let _v62
            _v62 := usr$evm_call_da10f1a6f(_v61, src$child_166, 0, 0, 0, 0, 0)
            usr$evm_pop_da469b53d(_v62)
            let _v63
            _v63 := usr$evm_extcodesize_dff4a733b(src$child_166)
            usr$abi_replyPair_d89c3106f(src$child_166, _v63)
          }
          case 106634300 {
            let _v64
            _v64 := usr$abi_argument_d2d8ed0af(0)
            let _v65
            _v65 := usr$evm_extcodesize_dff4a733b(_v64)
            let _v66
            _v66 := usr$abi_argument_d2d8ed0af(0)
            let _v67
            _v67 := usr$evm_extcodehash_d2a8c0ba7(_v66)
            usr$abi_replyPair_d89c3106f(_v65, _v67)
          }
          default {
            usr$abi_unknownMethod_de6b9b035()
          }
      }
      usr$main_Mayfly_main_d17cb0011()
    }
  }
}
