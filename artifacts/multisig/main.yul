object "MultisigDeploy" {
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
    function usr$Ord_gt_dbac2aa5f$word(src$a_6, src$b_7) -> _v2 {
      let _v3
      _v3 := usr$evm_gt_ddda6eb7c(src$a_6, src$b_7)
      let _v4
      _v4 := usr$ops_isSet_d2d5045e5(_v3)
      _v2 := _v4
      leave
    }
    function usr$Sub_sub_dd5a7d45b$word(src$a_8, src$b_9) -> gen$result_10 {
      let _v5
      _v5 := usr$evm_sub_dceadd22f(src$a_8, src$b_9)
      gen$result_10 := _v5
      leave
    }
    function usr$abi_constructorArgument_da7e859c8(src$index_11, src$count_12) -> gen$result_13 {
      let _v6
      _v6 := usr$evm_codesize_d04e51643()
      let _v7
      _v7 := usr$Sub_sub_dd5a7d45b$word(src$count_12, src$index_11)
      let _v8
      _v8 := usr$Mul_mul_d819266ef$word(32, _v7)
      let _v9
      _v9 := usr$Sub_sub_dd5a7d45b$word(_v6, _v8)
      usr$evm_codecopy_d5c7b02bd(0, _v9, 32)
      let _v10
      _v10 := usr$evm_mload_d2bb9c9c0(0)
      gen$result_13 := _v10
      leave
    }
    function usr$abi_entry_da9ca0518(src$base_14, src$key_15) -> gen$result_16 {
      usr$evm_mstore_dc2ffdd71(0, src$key_15)
      usr$evm_mstore_dc2ffdd71(32, src$base_14)
      let _v11
      _v11 := usr$evm_keccak256_da25bfcf5(0, 64)
      gen$result_16 := _v11
      leave
    }
    function usr$evm_add_de316f987(src$a_17, src$b_18) -> gen$result_19 {
      let src$r_20
      src$r_20 := add(src$a_17, src$b_18)
      gen$result_19 := src$r_20
      leave
    }
    function usr$evm_codecopy_d5c7b02bd(src$to_21, src$at_22, src$size_23) {
      codecopy(src$to_21, src$at_22, src$size_23)
    }
    function usr$evm_codesize_d04e51643() -> gen$result_24 {
      let src$r_25
      src$r_25 := codesize()
      gen$result_24 := src$r_25
      leave
    }
    function usr$evm_gt_ddda6eb7c(src$a_26, src$b_27) -> gen$result_28 {
      let src$r_29
      src$r_29 := gt(src$a_26, src$b_27)
      gen$result_28 := src$r_29
      leave
    }
    function usr$evm_keccak256_da25bfcf5(src$at_30, src$size_31) -> gen$result_32 {
      let src$r_33
      src$r_33 := keccak256(src$at_30, src$size_31)
      gen$result_32 := src$r_33
      leave
    }
    function usr$evm_mload_d2bb9c9c0(src$at_34) -> gen$result_35 {
      let src$r_36
      src$r_36 := mload(src$at_34)
      gen$result_35 := src$r_36
      leave
    }
    function usr$evm_mstore_dc2ffdd71(src$at_37, src$a_38) {
      mstore(src$at_37, src$a_38)
    }
    function usr$evm_mul_db6e681ae(src$a_39, src$b_40) -> gen$result_41 {
      let src$r_42
      src$r_42 := mul(src$a_39, src$b_40)
      gen$result_41 := src$r_42
      leave
    }
    function usr$evm_shl_ddaeca7fe(src$count_43, src$a_44) -> gen$result_45 {
      let src$r_46
      src$r_46 := shl(src$count_43, src$a_44)
      gen$result_45 := src$r_46
      leave
    }
    function usr$evm_sstore_d120e963e(src$slot_47, src$a_48) {
      sstore(src$slot_47, src$a_48)
    }
    function usr$evm_sub_dceadd22f(src$a_49, src$b_50) -> gen$result_51 {
      let src$r_52
      src$r_52 := sub(src$a_49, src$b_50)
      gen$result_51 := src$r_52
      leave
    }
    function usr$main_Multisig__start_df110be28() {
      mstore(64, memoryguard(128))
      if lt(codesize(), datasize("MultisigDeploy")) {
        revert(0, 0)
      }
      usr$main_Multisig_init__d610a13ce()
      let asm$size_53 := datasize("Multisig")
      codecopy(0, dataoffset("Multisig"), datasize("Multisig"))
      return(0, asm$size_53)
    }
    function usr$main_Multisig_init__d610a13ce() {
      let src$i_54
      src$i_54 := 0
      for {
        let _v12
        let _v13
        _v12 := usr$ops_lt_d29598f2c(src$i_54, 3)
      } _v12 {
        _v13 := usr$Add_add_d80caa8b7$word(src$i_54, 1)
        src$i_54 := _v13
        _v12 := usr$ops_lt_d29598f2c(src$i_54, 3)
      } {
        let _v14
        _v14 := usr$abi_constructorArgument_da7e859c8(src$i_54, 3)
        let _v15
        _v15 := usr$main_ownerBitSlot_d8c1b5112(_v14)
        let _v16
        _v16 := usr$evm_shl_ddaeca7fe(src$i_54, 1)
        usr$evm_sstore_d120e963e(_v15, _v16)
      }
    }
    function usr$main_ownerBitSlot_d8c1b5112(src$account_55) -> gen$result_56 {
      let _v17
      _v17 := usr$abi_entry_da9ca0518(1, src$account_55)
      gen$result_56 := _v17
      leave
    }
    function usr$ops_isSet_d2d5045e5(src$a_57) -> _v18 {
      switch src$a_57
        case 0 {
          _v18 := false
          leave
        }
        default {
          _v18 := true
          leave
        }
    }
    function usr$ops_lt_d29598f2c(src$a_58, src$b_59) -> _v19 {
      let _v20
      _v20 := usr$Ord_gt_dbac2aa5f$word(src$b_59, src$a_58)
      _v19 := _v20
      leave
    }
    usr$main_Multisig__start_df110be28()
  }
  object "Multisig" {
    code {
      function usr$Add_add_d80caa8b7$word(src$a_60, src$b_61) -> gen$result_62 {
        let _v21
        _v21 := usr$evm_add_de316f987(src$a_60, src$b_61)
        gen$result_62 := _v21
        leave
      }
      function usr$BitAnd_band_df94c463a$word(src$a_63, src$b_64) -> gen$result_65 {
        let _v22
        _v22 := usr$evm_and_d70035fc2(src$a_63, src$b_64)
        gen$result_65 := _v22
        leave
      }
      function usr$BitOr_bor_deea66a89$word(src$a_66, src$b_67) -> gen$result_68 {
        let _v23
        _v23 := usr$evm_or_da82d954f(src$a_66, src$b_67)
        gen$result_68 := _v23
        leave
      }
      function usr$Eq_eq_d12424ec7$word(src$a_69, src$b_70) -> _v24 {
        let _v25
        _v25 := usr$evm_eq_d3aeb56f2(src$a_69, src$b_70)
        let _v26
        _v26 := usr$ops_isSet_d2d5045e5(_v25)
        _v24 := _v26
        leave
      }
      function usr$Mul_mul_d819266ef$word(src$a_71, src$b_72) -> gen$result_73 {
        let _v27
        _v27 := usr$evm_mul_db6e681ae(src$a_71, src$b_72)
        gen$result_73 := _v27
        leave
      }
      function usr$Sub_sub_dd5a7d45b$word(src$a_74, src$b_75) -> gen$result_76 {
        let _v28
        _v28 := usr$evm_sub_dceadd22f(src$a_74, src$b_75)
        gen$result_76 := _v28
        leave
      }
      function usr$abi_announce_d1327f199(src$event_77, src$subject_78, src$amount_79) {
        usr$evm_mstore_dc2ffdd71(0, src$amount_79)
        usr$evm_log2_d809158ed(0, 32, src$event_77, src$subject_78)
      }
      function usr$abi_argument_d2d8ed0af(src$index_80) -> gen$result_81 {
        let _v29
        _v29 := usr$Mul_mul_d819266ef$word(32, src$index_80)
        let _v30
        _v30 := usr$Add_add_d80caa8b7$word(4, _v29)
        let _v31
        _v31 := usr$evm_calldataload_dee836add(_v30)
        gen$result_81 := _v31
        leave
      }
      function usr$abi_copyBytesArgument_dff604cb3(src$index_82, src$to_83) -> gen$result_84 {
        let src$length_85
        let _v32
        _v32 := usr$abi_argument_d2d8ed0af(src$index_82)
        let _v33
        _v33 := usr$Add_add_d80caa8b7$word(4, _v32)
        let _v34
        _v34 := usr$evm_calldataload_dee836add(_v33)
        src$length_85 := _v34
        let _v35
        _v35 := usr$abi_argument_d2d8ed0af(src$index_82)
        let _v36
        _v36 := usr$Add_add_d80caa8b7$word(36, _v35)
        usr$evm_calldatacopy_d144fc963(src$to_83, _v36, src$length_85)
        gen$result_84 := src$length_85
        leave
      }
      function usr$abi_entry_da9ca0518(src$base_86, src$key_87) -> gen$result_88 {
        usr$evm_mstore_dc2ffdd71(0, src$key_87)
        usr$evm_mstore_dc2ffdd71(32, src$base_86)
        let _v37
        _v37 := usr$evm_keccak256_da25bfcf5(0, 64)
        gen$result_88 := _v37
        leave
      }
      function usr$abi_increase_d841fd553(src$slot_89, src$amount_90) {
        let _v38
        _v38 := usr$evm_sload_d74c43b4d(src$slot_89)
        let _v39
        _v39 := usr$Add_add_d80caa8b7$word(_v38, src$amount_90)
        usr$evm_sstore_d120e963e(src$slot_89, _v39)
        leave
      }
      function usr$abi_relay_db3ae01d9(src$succeeded_91) {
        let _v40
        _v40 := usr$evm_returndatasize_da1f556bf()
        usr$evm_returndatacopy_d5c705fd9(0x2000, 0, _v40)
        let _v41
        let _v42
        _v42 := usr$ops_isSet_d2d5045e5(src$succeeded_91)
        _v41 := _v42
        switch _v41
          case false {
            /* false */
          }
          case true {
            {
              /* true */
              let _v43
              _v43 := usr$evm_returndatasize_da1f556bf()
              usr$evm_return__da01da239(0x2000, _v43)
            }
          }
        let _v44
        _v44 := usr$evm_returndatasize_da1f556bf()
        usr$evm_revert_debcd1c1c(0x2000, _v44)
      }
      function usr$abi_reply_da48a43e7(src$a_92) {
        usr$evm_mstore_dc2ffdd71(0, src$a_92)
        usr$evm_return__da01da239(0, 32)
      }
      function usr$abi_require_d4d32c091(_v45, src$error_93) {
        let _v46
        let _v47
        _v47 := usr$ops_not_d6b60c047(_v45)
        _v46 := _v47
        switch _v46
          case false {
            /* false */
          }
          case true {
            {
              /* true */
              usr$evm_mstore_dc2ffdd71(0, src$error_93)
              usr$evm_revert_debcd1c1c(28, 4)
            }
          }
      }
      function usr$abi_selector_d63b55502() -> gen$result_94 {
        let _v48
        _v48 := usr$evm_calldataload_dee836add(0)
        let _v49
        _v49 := usr$evm_shr_d50ebeee7(224, _v48)
        gen$result_94 := _v49
        leave
      }
      function usr$abi_unknownMethod_de6b9b035() {
        usr$evm_revert_debcd1c1c(0, 0)
        leave
      }
      function usr$evm_add_de316f987(src$a_95, src$b_96) -> gen$result_97 {
        let src$r_98
        src$r_98 := add(src$a_95, src$b_96)
        gen$result_97 := src$r_98
        leave
      }
      function usr$evm_and_d70035fc2(src$a_99, src$b_100) -> gen$result_101 {
        let src$r_102
        src$r_102 := and(src$a_99, src$b_100)
        gen$result_101 := src$r_102
        leave
      }
      function usr$evm_call_da10f1a6f(src$fuel_103, src$account_104, src$wei_105, src$at_106, src$size_107, src$to_108, src$room_109) -> gen$result_110 {
        let src$r_111
        src$r_111 := call(src$fuel_103, src$account_104, src$wei_105, src$at_106, src$size_107, src$to_108, src$room_109)
        gen$result_110 := src$r_111
        leave
      }
      function usr$evm_calldatacopy_d144fc963(src$to_112, src$at_113, src$size_114) {
        calldatacopy(src$to_112, src$at_113, src$size_114)
      }
      function usr$evm_calldataload_dee836add(src$at_115) -> gen$result_116 {
        let src$r_117
        src$r_117 := calldataload(src$at_115)
        gen$result_116 := src$r_117
        leave
      }
      function usr$evm_caller_df694dba8() -> gen$result_118 {
        let src$r_119
        src$r_119 := caller()
        gen$result_118 := src$r_119
        leave
      }
      function usr$evm_eq_d3aeb56f2(src$a_120, src$b_121) -> gen$result_122 {
        let src$r_123
        src$r_123 := eq(src$a_120, src$b_121)
        gen$result_122 := src$r_123
        leave
      }
      function usr$evm_gas_d488b3bd8() -> gen$result_124 {
        let src$r_125
        src$r_125 := gas()
        gen$result_124 := src$r_125
        leave
      }
      function usr$evm_keccak256_da25bfcf5(src$at_126, src$size_127) -> gen$result_128 {
        let src$r_129
        src$r_129 := keccak256(src$at_126, src$size_127)
        gen$result_128 := src$r_129
        leave
      }
      function usr$evm_log2_d809158ed(src$at_130, src$size_131, src$a_132, src$b_133) {
        log2(src$at_130, src$size_131, src$a_132, src$b_133)
      }
      function usr$evm_mstore_dc2ffdd71(src$at_134, src$a_135) {
        mstore(src$at_134, src$a_135)
      }
      function usr$evm_mul_db6e681ae(src$a_136, src$b_137) -> gen$result_138 {
        let src$r_139
        src$r_139 := mul(src$a_136, src$b_137)
        gen$result_138 := src$r_139
        leave
      }
      function usr$evm_or_da82d954f(src$a_140, src$b_141) -> gen$result_142 {
        let src$r_143
        src$r_143 := or(src$a_140, src$b_141)
        gen$result_142 := src$r_143
        leave
      }
      function usr$evm_return__da01da239(src$at_144, src$size_145) {
        return(src$at_144, src$size_145)
      }
      function usr$evm_returndatacopy_d5c705fd9(src$to_146, src$at_147, src$size_148) {
        returndatacopy(src$to_146, src$at_147, src$size_148)
      }
      function usr$evm_returndatasize_da1f556bf() -> gen$result_149 {
        let src$r_150
        src$r_150 := returndatasize()
        gen$result_149 := src$r_150
        leave
      }
      function usr$evm_revert_debcd1c1c(src$at_151, src$size_152) {
        revert(src$at_151, src$size_152)
      }
      function usr$evm_shr_d50ebeee7(src$count_153, src$a_154) -> gen$result_155 {
        let src$r_156
        src$r_156 := shr(src$count_153, src$a_154)
        gen$result_155 := src$r_156
        leave
      }
      function usr$evm_sload_d74c43b4d(src$slot_157) -> gen$result_158 {
        let src$r_159
        src$r_159 := sload(src$slot_157)
        gen$result_158 := src$r_159
        leave
      }
      function usr$evm_sstore_d120e963e(src$slot_160, src$a_161) {
        sstore(src$slot_160, src$a_161)
      }
      function usr$evm_sub_dceadd22f(src$a_162, src$b_163) -> gen$result_164 {
        let src$r_165
        src$r_165 := sub(src$a_162, src$b_163)
        gen$result_164 := src$r_165
        leave
      }
      function usr$main_Multisig_main_d029507db() {
        let src$$match_scrutinee0_166
        let _v50
        _v50 := usr$abi_selector_d63b55502()
        src$$match_scrutinee0_166 := _v50
        switch src$$match_scrutinee0_166
          case 1545075188 {
            let _v51
            _v51 := usr$abi_argument_d2d8ed0af(0)
            let _v52
            _v52 := usr$abi_argument_d2d8ed0af(1)
            usr$main_approve_dbad06345(_v51, _v52)
          }
          default {
            usr$abi_unknownMethod_de6b9b035()
          }
      }
      function usr$main_approvalsSlot_d601feb62(src$proposal_167) -> gen$result_168 {
        let _v53
        _v53 := usr$abi_entry_da9ca0518(2, src$proposal_167)
        gen$result_168 := _v53
        leave
      }
      function usr$main_approve_dbad06345(src$target_169, src$amount_170) {
        let src$bit_171
        let _v54
        _v54 := usr$evm_caller_df694dba8()
        let _v55
        _v55 := usr$main_ownerBitSlot_d8c1b5112(_v54)
        let _v56
        _v56 := usr$evm_sload_d74c43b4d(_v55)
        src$bit_171 := _v56
        let _v57
        _v57 := usr$ops_isSet_d2d5045e5(src$bit_171)
        usr$abi_require_d4d32c091(_v57, 0x30cd7471)
        let _v58
        _v58 := usr$evm_sload_d74c43b4d(0)
        usr$evm_mstore_dc2ffdd71(0x2000, _v58)
        usr$evm_mstore_dc2ffdd71(8224, src$target_169)
        usr$evm_mstore_dc2ffdd71(8256, src$amount_170)
        let src$size_172
        let _v59
        _v59 := usr$abi_copyBytesArgument_dff604cb3(2, 8288)
        src$size_172 := _v59
        let src$slot_173
        let _v60
        _v60 := usr$Add_add_d80caa8b7$word(96, src$size_172)
        let _v61
        _v61 := usr$evm_keccak256_da25bfcf5(0x2000, _v60)
        let _v62
        _v62 := usr$main_approvalsSlot_d601feb62(_v61)
        src$slot_173 := _v62
        let src$approvals_174
        let _v63
        _v63 := usr$evm_sload_d74c43b4d(src$slot_173)
        src$approvals_174 := _v63
        let _v64
        _v64 := usr$BitAnd_band_df94c463a$word(src$approvals_174, src$bit_171)
        let _v65
        _v65 := usr$Eq_eq_d12424ec7$word(_v64, 0)
        usr$abi_require_d4d32c091(_v65, 0x101f817a)
        let _v66
        _v66 := usr$BitOr_bor_deea66a89$word(src$approvals_174, src$bit_171)
        let _v67
        _v67 := usr$main_hasTwoBits_d5b7ac73c(_v66)
        let _v68
        _v68 := usr$ops_not_d6b60c047(_v67)
        switch _v68
          case true {
            let _v69
            _v69 := usr$BitOr_bor_deea66a89$word(src$approvals_174, src$bit_171)
            usr$evm_sstore_d120e963e(src$slot_173, _v69)
            usr$abi_reply_da48a43e7(0)
          }
          case false {
          }
        usr$evm_sstore_d120e963e(src$slot_173, 0)
        usr$abi_increase_d841fd553(0, 1)
        usr$abi_announce_d1327f199(0x6f6c6d78a4851d4c222c8404fc92372ee84b7b81054305ae8ea3c83c2dabd42e, src$target_169, src$amount_170)
        let _v70
        _v70 := usr$evm_gas_d488b3bd8()
        let _v71
        _v71 := usr$evm_call_da10f1a6f(_v70, src$target_169, src$amount_170, 8288, src$size_172, 0, 0)
        usr$abi_relay_db3ae01d9(_v71)
      }
      function usr$main_hasTwoBits_d5b7ac73c(src$mask_175) -> _v72 {
        let _v73
        _v73 := usr$Sub_sub_dd5a7d45b$word(src$mask_175, 1)
        let _v74
        _v74 := usr$BitAnd_band_df94c463a$word(src$mask_175, _v73)
        let _v75
        _v75 := usr$ops_isSet_d2d5045e5(_v74)
        _v72 := _v75
        leave
      }
      function usr$main_ownerBitSlot_d8c1b5112(src$account_176) -> gen$result_177 {
        let _v76
        _v76 := usr$abi_entry_da9ca0518(1, src$account_176)
        gen$result_177 := _v76
        leave
      }
      function usr$ops_isSet_d2d5045e5(src$a_178) -> _v77 {
        switch src$a_178
          case 0 {
            _v77 := false
            leave
          }
          default {
            _v77 := true
            leave
          }
      }
      function usr$ops_not_d6b60c047(_v78) -> _v79 {
        switch _v78
          case false {
            /* false */
            _v79 := true
            leave
          }
          case true {
            {
              /* true */
              _v79 := false
              leave
            }
          }
      }
      usr$main_Multisig_main_d029507db()
    }
  }
}
