object "TokenDeploy" {
  code {
    function usr$Add_add_d80caa8b7$word(src$a_0, src$b_1) -> gen$result_2 {
      let _v0
      _v0 := usr$evm_add_de316f987(src$a_0, src$b_1)
      gen$result_2 := _v0
      leave
    }
    function usr$Mul_mul_d819266ef$word(src$a_3, src$b_4) -> gen$result_5 {
      let _v1
      _v1 := usr$evm_mul_db6e681ae(src$a_3, src$b_4)
      gen$result_5 := _v1
      leave
    }
    function usr$Sub_sub_dd5a7d45b$word(src$a_6, src$b_7) -> gen$result_8 {
      let _v2
      _v2 := usr$evm_sub_dceadd22f(src$a_6, src$b_7)
      gen$result_8 := _v2
      leave
    }
    function usr$abi_constructorArgument_da7e859c8(src$index_9, src$count_10) -> gen$result_11 {
      let _v3
      _v3 := usr$evm_codesize_d04e51643()
      let _v4
      _v4 := usr$Sub_sub_dd5a7d45b$word(src$count_10, src$index_9)
      let _v5
      _v5 := usr$Mul_mul_d819266ef$word(32, _v4)
      let _v6
      _v6 := usr$Sub_sub_dd5a7d45b$word(_v3, _v5)
      usr$evm_codecopy_d5c7b02bd(0, _v6, 32)
      let _v7
      _v7 := usr$evm_mload_d2bb9c9c0(0)
      gen$result_11 := _v7
      leave
    }
    function usr$abi_entry_da9ca0518(src$base_12, src$key_13) -> gen$result_14 {
      usr$evm_mstore_dc2ffdd71(0, src$key_13)
      usr$evm_mstore_dc2ffdd71(32, src$base_12)
      let _v8
      _v8 := usr$evm_keccak256_da25bfcf5(0, 64)
      gen$result_14 := _v8
      leave
    }
    function usr$abi_increase_d841fd553(src$slot_15, src$amount_16) {
      let _v9
      _v9 := usr$evm_sload_d74c43b4d(src$slot_15)
      let _v10
      _v10 := usr$Add_add_d80caa8b7$word(_v9, src$amount_16)
      usr$evm_sstore_d120e963e(src$slot_15, _v10)
      leave
    }
    function usr$evm_add_de316f987(src$a_17, src$b_18) -> gen$result_19 {
      let src$r_20
      src$r_20 := add(src$a_17, src$b_18)
      gen$result_19 := src$r_20
      leave
    }
    function usr$evm_caller_df694dba8() -> gen$result_21 {
      let src$r_22
      src$r_22 := caller()
      gen$result_21 := src$r_22
      leave
    }
    function usr$evm_codecopy_d5c7b02bd(src$to_23, src$at_24, src$size_25) {
      codecopy(src$to_23, src$at_24, src$size_25)
    }
    function usr$evm_codesize_d04e51643() -> gen$result_26 {
      let src$r_27
      src$r_27 := codesize()
      gen$result_26 := src$r_27
      leave
    }
    function usr$evm_keccak256_da25bfcf5(src$at_28, src$size_29) -> gen$result_30 {
      let src$r_31
      src$r_31 := keccak256(src$at_28, src$size_29)
      gen$result_30 := src$r_31
      leave
    }
    function usr$evm_log3_d943c9c81(src$at_32, src$size_33, src$a_34, src$b_35, src$c_36) {
      log3(src$at_32, src$size_33, src$a_34, src$b_35, src$c_36)
    }
    function usr$evm_mload_d2bb9c9c0(src$at_37) -> gen$result_38 {
      let src$r_39
      src$r_39 := mload(src$at_37)
      gen$result_38 := src$r_39
      leave
    }
    function usr$evm_mstore_dc2ffdd71(src$at_40, src$a_41) {
      mstore(src$at_40, src$a_41)
    }
    function usr$evm_mul_db6e681ae(src$a_42, src$b_43) -> gen$result_44 {
      let src$r_45
      src$r_45 := mul(src$a_42, src$b_43)
      gen$result_44 := src$r_45
      leave
    }
    function usr$evm_sload_d74c43b4d(src$slot_46) -> gen$result_47 {
      let src$r_48
      src$r_48 := sload(src$slot_46)
      gen$result_47 := src$r_48
      leave
    }
    function usr$evm_sstore_d120e963e(src$slot_49, src$a_50) {
      sstore(src$slot_49, src$a_50)
    }
    function usr$evm_sub_dceadd22f(src$a_51, src$b_52) -> gen$result_53 {
      let src$r_54
      src$r_54 := sub(src$a_51, src$b_52)
      gen$result_53 := src$r_54
      leave
    }
    function usr$main_Token__start_d2f8fccd2() {
      mstore(64, memoryguard(128))
      if lt(codesize(), datasize("TokenDeploy")) {
        revert(0, 0)
      }
      if callvalue() {
        mstore(0, 0xb5988ea3)
        revert(28, 4)
      }
      usr$main_Token_init__d85be4c13()
      let asm$size_55 := datasize("Token")
      codecopy(0, dataoffset("Token"), datasize("Token"))
      return(0, asm$size_55)
    }
    function usr$main_Token_init__d85be4c13() {
      let _v11
      _v11 := usr$abi_constructorArgument_da7e859c8(0, 1)
      usr$evm_sstore_d120e963e(0, _v11)
      let _v12
      _v12 := usr$evm_caller_df694dba8()
      let _v13
      _v13 := usr$evm_sload_d74c43b4d(0)
      usr$main_credit_d8a4fce1d(0, _v12, _v13)
    }
    function usr$main_balanceSlot_d3545fbe1(src$owner_56) -> gen$result_57 {
      let _v14
      _v14 := usr$abi_entry_da9ca0518(1, src$owner_56)
      gen$result_57 := _v14
      leave
    }
    function usr$main_credit_d8a4fce1d(src$from_58, src$to_59, src$amount_60) {
      let _v15
      _v15 := usr$main_balanceSlot_d3545fbe1(src$to_59)
      usr$abi_increase_d841fd553(_v15, src$amount_60)
      usr$evm_mstore_dc2ffdd71(0, src$amount_60)
      usr$evm_log3_d943c9c81(0, 32, 0xddf252ad1be2c89b69c2b068fc378daa952ba7f163c4a11628f55a4df523b3ef, src$from_58, src$to_59)
    }
    usr$main_Token__start_d2f8fccd2()
  }
  object "Token" {
    code {
      function usr$Add_add_d80caa8b7$word(src$a_61, src$b_62) -> gen$result_63 {
        let _v16
        _v16 := usr$evm_add_de316f987(src$a_61, src$b_62)
        gen$result_63 := _v16
        leave
      }
      function usr$Eq_eq_d12424ec7$word(src$a_64, src$b_65) -> _v17 {
        let _v18
        _v18 := usr$evm_eq_d3aeb56f2(src$a_64, src$b_65)
        let _v19
        _v19 := usr$ops_isSet_d2d5045e5(_v18)
        _v17 := _v19
        leave
      }
      function usr$Mul_mul_d819266ef$word(src$a_66, src$b_67) -> gen$result_68 {
        let _v20
        _v20 := usr$evm_mul_db6e681ae(src$a_66, src$b_67)
        gen$result_68 := _v20
        leave
      }
      function usr$Ord_gt_dbac2aa5f$word(src$a_69, src$b_70) -> _v21 {
        let _v22
        _v22 := usr$evm_gt_ddda6eb7c(src$a_69, src$b_70)
        let _v23
        _v23 := usr$ops_isSet_d2d5045e5(_v22)
        _v21 := _v23
        leave
      }
      function usr$Sub_sub_dd5a7d45b$word(src$a_71, src$b_72) -> gen$result_73 {
        let _v24
        _v24 := usr$evm_sub_dceadd22f(src$a_71, src$b_72)
        gen$result_73 := _v24
        leave
      }
      function usr$abi_argument_d2d8ed0af(src$index_74) -> gen$result_75 {
        let _v25
        _v25 := usr$Mul_mul_d819266ef$word(32, src$index_74)
        let _v26
        _v26 := usr$Add_add_d80caa8b7$word(4, _v25)
        let _v27
        _v27 := usr$evm_calldataload_dee836add(_v26)
        gen$result_75 := _v27
        leave
      }
      function usr$abi_entry_da9ca0518(src$base_76, src$key_77) -> gen$result_78 {
        usr$evm_mstore_dc2ffdd71(0, src$key_77)
        usr$evm_mstore_dc2ffdd71(32, src$base_76)
        let _v28
        _v28 := usr$evm_keccak256_da25bfcf5(0, 64)
        gen$result_78 := _v28
        leave
      }
      function usr$abi_increase_d841fd553(src$slot_79, src$amount_80) {
        let _v29
        _v29 := usr$evm_sload_d74c43b4d(src$slot_79)
        let _v30
        _v30 := usr$Add_add_d80caa8b7$word(_v29, src$amount_80)
        usr$evm_sstore_d120e963e(src$slot_79, _v30)
        leave
      }
      function usr$abi_reply_da48a43e7(src$a_81) {
        usr$evm_mstore_dc2ffdd71(0, src$a_81)
        usr$evm_return__da01da239(0, 32)
      }
      function usr$abi_require_d4d32c091(_v31, src$error_82) {
        let _v32
        let _v33
        _v33 := usr$ops_not_d6b60c047(_v31)
        _v32 := _v33
        switch _v32
          case false {
            /* false */
          }
          case true {
            {
              /* true */
              usr$evm_mstore_dc2ffdd71(0, src$error_82)
              usr$evm_revert_debcd1c1c(28, 4)
            }
          }
      }
      function usr$abi_selector_d63b55502() -> gen$result_83 {
        let _v34
        _v34 := usr$evm_calldataload_dee836add(0)
        let _v35
        _v35 := usr$evm_shr_d50ebeee7(224, _v34)
        gen$result_83 := _v35
        leave
      }
      function usr$abi_unknownMethod_de6b9b035() {
        usr$evm_revert_debcd1c1c(0, 0)
        leave
      }
      function usr$evm_add_de316f987(src$a_84, src$b_85) -> gen$result_86 {
        let src$r_87
        src$r_87 := add(src$a_84, src$b_85)
        gen$result_86 := src$r_87
        leave
      }
      function usr$evm_calldataload_dee836add(src$at_88) -> gen$result_89 {
        let src$r_90
        src$r_90 := calldataload(src$at_88)
        gen$result_89 := src$r_90
        leave
      }
      function usr$evm_caller_df694dba8() -> gen$result_91 {
        let src$r_92
        src$r_92 := caller()
        gen$result_91 := src$r_92
        leave
      }
      function usr$evm_callvalue_d10f9bf48() -> gen$result_93 {
        let src$r_94
        src$r_94 := callvalue()
        gen$result_93 := src$r_94
        leave
      }
      function usr$evm_eq_d3aeb56f2(src$a_95, src$b_96) -> gen$result_97 {
        let src$r_98
        src$r_98 := eq(src$a_95, src$b_96)
        gen$result_97 := src$r_98
        leave
      }
      function usr$evm_gt_ddda6eb7c(src$a_99, src$b_100) -> gen$result_101 {
        let src$r_102
        src$r_102 := gt(src$a_99, src$b_100)
        gen$result_101 := src$r_102
        leave
      }
      function usr$evm_keccak256_da25bfcf5(src$at_103, src$size_104) -> gen$result_105 {
        let src$r_106
        src$r_106 := keccak256(src$at_103, src$size_104)
        gen$result_105 := src$r_106
        leave
      }
      function usr$evm_log3_d943c9c81(src$at_107, src$size_108, src$a_109, src$b_110, src$c_111) {
        log3(src$at_107, src$size_108, src$a_109, src$b_110, src$c_111)
      }
      function usr$evm_mstore_dc2ffdd71(src$at_112, src$a_113) {
        mstore(src$at_112, src$a_113)
      }
      function usr$evm_mul_db6e681ae(src$a_114, src$b_115) -> gen$result_116 {
        let src$r_117
        src$r_117 := mul(src$a_114, src$b_115)
        gen$result_116 := src$r_117
        leave
      }
      function usr$evm_return__da01da239(src$at_118, src$size_119) {
        return(src$at_118, src$size_119)
      }
      function usr$evm_revert_debcd1c1c(src$at_120, src$size_121) {
        revert(src$at_120, src$size_121)
      }
      function usr$evm_shr_d50ebeee7(src$count_122, src$a_123) -> gen$result_124 {
        let src$r_125
        src$r_125 := shr(src$count_122, src$a_123)
        gen$result_124 := src$r_125
        leave
      }
      function usr$evm_sload_d74c43b4d(src$slot_126) -> gen$result_127 {
        let src$r_128
        src$r_128 := sload(src$slot_126)
        gen$result_127 := src$r_128
        leave
      }
      function usr$evm_sstore_d120e963e(src$slot_129, src$a_130) {
        sstore(src$slot_129, src$a_130)
      }
      function usr$evm_sub_dceadd22f(src$a_131, src$b_132) -> gen$result_133 {
        let src$r_134
        src$r_134 := sub(src$a_131, src$b_132)
        gen$result_133 := src$r_134
        leave
      }
      function usr$main_Token_main_d3d42073c() {
        let _v36
        _v36 := usr$evm_callvalue_d10f9bf48()
        let _v37
        _v37 := usr$Eq_eq_d12424ec7$word(_v36, 0)
        usr$abi_require_d4d32c091(_v37, 0x1574f9f3)
        let src$$match_scrutinee0_135
        let _v38
        _v38 := usr$abi_selector_d63b55502()
        src$$match_scrutinee0_135 := _v38
        switch src$$match_scrutinee0_135
          case 404098525 {
            let _v39
            _v39 := usr$evm_sload_d74c43b4d(0)
            usr$abi_reply_da48a43e7(_v39)
          }
          case 1889567281 {
            let _v40
            _v40 := usr$abi_argument_d2d8ed0af(0)
            let _v41
            _v41 := usr$main_balanceSlot_d3545fbe1(_v40)
            let _v42
            _v42 := usr$evm_sload_d74c43b4d(_v41)
            usr$abi_reply_da48a43e7(_v42)
          }
          case 3714247998 {
            let _v43
            _v43 := usr$abi_argument_d2d8ed0af(0)
            let _v44
            _v44 := usr$abi_argument_d2d8ed0af(1)
            let _v45
            _v45 := usr$main_allowanceSlot_d0c468fec(_v43, _v44)
            let _v46
            _v46 := usr$evm_sload_d74c43b4d(_v45)
            usr$abi_reply_da48a43e7(_v46)
          }
          case 2835717307 {
            let _v47
            _v47 := usr$evm_caller_df694dba8()
            let _v48
            _v48 := usr$abi_argument_d2d8ed0af(0)
            let _v49
            _v49 := usr$abi_argument_d2d8ed0af(1)
            usr$main_transfer_d7a64da49(_v47, _v48, _v49)
          }
          case 157198259 {
            let _v50
            _v50 := usr$abi_argument_d2d8ed0af(0)
            let _v51
            _v51 := usr$abi_argument_d2d8ed0af(1)
            usr$main_approve_dbad06345(_v50, _v51)
          }
          case 599290589 {
            let _v52
            _v52 := usr$abi_argument_d2d8ed0af(0)
            let _v53
            _v53 := usr$abi_argument_d2d8ed0af(1)
            let _v54
            _v54 := usr$abi_argument_d2d8ed0af(2)
            usr$main_transferFrom_de4f942c1(_v52, _v53, _v54)
          }
          default {
            usr$abi_unknownMethod_de6b9b035()
          }
        usr$abi_reply_da48a43e7(1)
      }
      function usr$main_allowanceSlot_d0c468fec(src$owner_136, src$spender_137) -> gen$result_138 {
        let _v55
        _v55 := usr$abi_entry_da9ca0518(2, src$owner_136)
        let _v56
        _v56 := usr$abi_entry_da9ca0518(_v55, src$spender_137)
        gen$result_138 := _v56
        leave
      }
      function usr$main_approve_dbad06345(src$spender_139, src$amount_140) {
        let _v57
        _v57 := usr$evm_caller_df694dba8()
        let _v58
        _v58 := usr$main_allowanceSlot_d0c468fec(_v57, src$spender_139)
        usr$evm_sstore_d120e963e(_v58, src$amount_140)
        usr$evm_mstore_dc2ffdd71(0, src$amount_140)
        let _v59
        _v59 := usr$evm_caller_df694dba8()
        usr$evm_log3_d943c9c81(0, 32, 0x8c5be1e5ebec7d5bd14f71427d1e84f3dd0314c0f7b2291e5b200ac8c7c3b925, _v59, src$spender_139)
      }
      function usr$main_balanceSlot_d3545fbe1(src$owner_141) -> gen$result_142 {
        let _v60
        _v60 := usr$abi_entry_da9ca0518(1, src$owner_141)
        gen$result_142 := _v60
        leave
      }
      function usr$main_credit_d8a4fce1d(src$from_143, src$to_144, src$amount_145) {
        let _v61
        _v61 := usr$main_balanceSlot_d3545fbe1(src$to_144)
        usr$abi_increase_d841fd553(_v61, src$amount_145)
        usr$evm_mstore_dc2ffdd71(0, src$amount_145)
        usr$evm_log3_d943c9c81(0, 32, 0xddf252ad1be2c89b69c2b068fc378daa952ba7f163c4a11628f55a4df523b3ef, src$from_143, src$to_144)
      }
      function usr$main_transferFrom_de4f942c1(src$from_146, src$to_147, src$amount_148) {
        let src$allowed_149
        let _v62
        _v62 := usr$evm_caller_df694dba8()
        let _v63
        _v63 := usr$main_allowanceSlot_d0c468fec(src$from_146, _v62)
        let _v64
        _v64 := usr$evm_sload_d74c43b4d(_v63)
        src$allowed_149 := _v64
        let _v65
        _v65 := usr$ops_le_dd26b4224(src$amount_148, src$allowed_149)
        usr$abi_require_d4d32c091(_v65, 0x13be252b)
        let _v66
        _v66 := usr$ops_ne_d89f068e6(src$allowed_149, 115792089237316195423570985008687907853269984665640564039457584007913129639935)
        switch _v66
          case true {
            let _v67
            _v67 := usr$evm_caller_df694dba8()
            let _v68
            _v68 := usr$main_allowanceSlot_d0c468fec(src$from_146, _v67)
            let _v69
            _v69 := usr$Sub_sub_dd5a7d45b$word(src$allowed_149, src$amount_148)
            usr$evm_sstore_d120e963e(_v68, _v69)
          }
          case false {
          }
        usr$main_transfer_d7a64da49(src$from_146, src$to_147, src$amount_148)
      }
      function usr$main_transfer_d7a64da49(src$from_150, src$to_151, src$amount_152) {
        let src$held_153
        let _v70
        _v70 := usr$main_balanceSlot_d3545fbe1(src$from_150)
        let _v71
        _v71 := usr$evm_sload_d74c43b4d(_v70)
        src$held_153 := _v71
        let _v72
        _v72 := usr$ops_le_dd26b4224(src$amount_152, src$held_153)
        usr$abi_require_d4d32c091(_v72, 0xf4d678b8)
        let _v73
        _v73 := usr$main_balanceSlot_d3545fbe1(src$from_150)
        let _v74
        _v74 := usr$Sub_sub_dd5a7d45b$word(src$held_153, src$amount_152)
        usr$evm_sstore_d120e963e(_v73, _v74)
        usr$main_credit_d8a4fce1d(src$from_150, src$to_151, src$amount_152)
      }
      function usr$ops_isSet_d2d5045e5(src$a_154) -> _v75 {
        switch src$a_154
          case 0 {
            _v75 := false
            leave
          }
          default {
            _v75 := true
            leave
          }
      }
      function usr$ops_le_dd26b4224(src$a_155, src$b_156) -> _v76 {
        let _v77
        _v77 := usr$Ord_gt_dbac2aa5f$word(src$a_155, src$b_156)
        let _v78
        _v78 := usr$ops_not_d6b60c047(_v77)
        _v76 := _v78
        leave
      }
      function usr$ops_ne_d89f068e6(src$a_157, src$b_158) -> _v79 {
        let _v80
        _v80 := usr$Eq_eq_d12424ec7$word(src$a_157, src$b_158)
        let _v81
        _v81 := usr$ops_not_d6b60c047(_v80)
        _v79 := _v81
        leave
      }
      function usr$ops_not_d6b60c047(_v82) -> _v83 {
        switch _v82
          case false {
            /* false */
            _v83 := true
            leave
          }
          case true {
            {
              /* true */
              _v83 := false
              leave
            }
          }
      }
      usr$main_Token_main_d3d42073c()
    }
  }
}
