object "ProxyDeploy" {
  code {
    function usr$Eq_eq_d12424ec7$word(src$a_0, src$b_1) -> _v0 {
      let _v1
      _v1 := usr$evm_eq_d3aeb56f2(src$a_0, src$b_1)
      let _v2
      _v2 := usr$ops_isSet_d2d5045e5(_v1)
      _v0 := _v2
      leave
    }
    function usr$Mul_mul_d819266ef$word(src$a_2, src$b_3) -> gen$result_4 {
      let _v3
      _v3 := usr$evm_mul_db6e681ae(src$a_2, src$b_3)
      gen$result_4 := _v3
      leave
    }
    function usr$Ord_gt_dbac2aa5f$word(src$a_5, src$b_6) -> _v4 {
      let _v5
      _v5 := usr$evm_gt_ddda6eb7c(src$a_5, src$b_6)
      let _v6
      _v6 := usr$ops_isSet_d2d5045e5(_v5)
      _v4 := _v6
      leave
    }
    function usr$Sub_sub_dd5a7d45b$word(src$a_7, src$b_8) -> gen$result_9 {
      let _v7
      _v7 := usr$evm_sub_dceadd22f(src$a_7, src$b_8)
      gen$result_9 := _v7
      leave
    }
    function usr$abi_constructorArgument_da7e859c8(src$index_10, src$count_11) -> gen$result_12 {
      let _v8
      _v8 := usr$evm_codesize_d04e51643()
      let _v9
      _v9 := usr$Sub_sub_dd5a7d45b$word(src$count_11, src$index_10)
      let _v10
      _v10 := usr$Mul_mul_d819266ef$word(32, _v9)
      let _v11
      _v11 := usr$Sub_sub_dd5a7d45b$word(_v8, _v10)
      usr$evm_codecopy_d5c7b02bd(0, _v11, 32)
      let _v12
      _v12 := usr$evm_mload_d2bb9c9c0(0)
      gen$result_12 := _v12
      leave
    }
    function usr$abi_require_d4d32c091(_v13, src$error_13) {
      let _v14
      let _v15
      _v15 := usr$ops_not_d6b60c047(_v13)
      _v14 := _v15
      switch _v14
        case false {
          /* false */
        }
        case true {
          {
            /* true */
            usr$evm_mstore_dc2ffdd71(0, src$error_13)
            usr$evm_revert_debcd1c1c(28, 4)
          }
        }
    }
    function usr$evm_caller_df694dba8() -> gen$result_14 {
      let src$r_15
      src$r_15 := caller()
      gen$result_14 := src$r_15
      leave
    }
    function usr$evm_codecopy_d5c7b02bd(src$to_16, src$at_17, src$size_18) {
      codecopy(src$to_16, src$at_17, src$size_18)
    }
    function usr$evm_codesize_d04e51643() -> gen$result_19 {
      let src$r_20
      src$r_20 := codesize()
      gen$result_19 := src$r_20
      leave
    }
    function usr$evm_eq_d3aeb56f2(src$a_21, src$b_22) -> gen$result_23 {
      let src$r_24
      src$r_24 := eq(src$a_21, src$b_22)
      gen$result_23 := src$r_24
      leave
    }
    function usr$evm_extcodesize_dff4a733b(src$account_25) -> gen$result_26 {
      let src$r_27
      src$r_27 := extcodesize(src$account_25)
      gen$result_26 := src$r_27
      leave
    }
    function usr$evm_gt_ddda6eb7c(src$a_28, src$b_29) -> gen$result_30 {
      let src$r_31
      src$r_31 := gt(src$a_28, src$b_29)
      gen$result_30 := src$r_31
      leave
    }
    function usr$evm_log2_d809158ed(src$at_32, src$size_33, src$a_34, src$b_35) {
      log2(src$at_32, src$size_33, src$a_34, src$b_35)
    }
    function usr$evm_mload_d2bb9c9c0(src$at_36) -> gen$result_37 {
      let src$r_38
      src$r_38 := mload(src$at_36)
      gen$result_37 := src$r_38
      leave
    }
    function usr$evm_mstore_dc2ffdd71(src$at_39, src$a_40) {
      mstore(src$at_39, src$a_40)
    }
    function usr$evm_mul_db6e681ae(src$a_41, src$b_42) -> gen$result_43 {
      let src$r_44
      src$r_44 := mul(src$a_41, src$b_42)
      gen$result_43 := src$r_44
      leave
    }
    function usr$evm_revert_debcd1c1c(src$at_45, src$size_46) {
      revert(src$at_45, src$size_46)
    }
    function usr$evm_sload_d74c43b4d(src$slot_47) -> gen$result_48 {
      let src$r_49
      src$r_49 := sload(src$slot_47)
      gen$result_48 := src$r_49
      leave
    }
    function usr$evm_sstore_d120e963e(src$slot_50, src$a_51) {
      sstore(src$slot_50, src$a_51)
    }
    function usr$evm_sub_dceadd22f(src$a_52, src$b_53) -> gen$result_54 {
      let src$r_55
      src$r_55 := sub(src$a_52, src$b_53)
      gen$result_54 := src$r_55
      leave
    }
    function usr$main_Proxy__start_d04da3b78() {
      mstore(64, memoryguard(128))
      if lt(codesize(), datasize("ProxyDeploy")) {
        revert(0, 0)
      }
      if callvalue() {
        mstore(0, 0xb5988ea3)
        revert(28, 4)
      }
      usr$main_Proxy_init__d9000baea()
      let asm$size_56 := datasize("Proxy")
      codecopy(0, dataoffset("Proxy"), datasize("Proxy"))
      return(0, asm$size_56)
    }
    function usr$main_Proxy_init__d9000baea() {
      let _v16
      _v16 := usr$evm_caller_df694dba8()
      usr$evm_sstore_d120e963e(0xb53127684a568b3173ae13b9f8a6016e243e63b6e8ee1178d6a717850b5d6103, _v16)
      let _v17
      _v17 := usr$abi_constructorArgument_da7e859c8(0, 1)
      usr$main_upgradeTo_d8d1c35e6(_v17)
    }
    function usr$main_upgradeTo_d8d1c35e6(src$implementation_57) {
      let _v18
      _v18 := usr$evm_caller_df694dba8()
      let _v19
      _v19 := usr$evm_sload_d74c43b4d(0xb53127684a568b3173ae13b9f8a6016e243e63b6e8ee1178d6a717850b5d6103)
      let _v20
      _v20 := usr$Eq_eq_d12424ec7$word(_v18, _v19)
      usr$abi_require_d4d32c091(_v20, 0x7bfa4b9f)
      let _v21
      _v21 := usr$evm_extcodesize_dff4a733b(src$implementation_57)
      let _v22
      _v22 := usr$Ord_gt_dbac2aa5f$word(_v21, 0)
      usr$abi_require_d4d32c091(_v22, 0x09ee12d5)
      usr$evm_sstore_d120e963e(0x360894a13ba1a3210667c828492db98dca3e2076cc3735a920a3ca505d382bbc, src$implementation_57)
      usr$evm_log2_d809158ed(0, 0, 0xbc7cd75a20ee27fd9adebab32041f755214dbc6bffa90cc0225b39da2e5c2d3b, src$implementation_57)
    }
    function usr$ops_isSet_d2d5045e5(src$a_58) -> _v23 {
      switch src$a_58
        case 0 {
          _v23 := false
          leave
        }
        default {
          _v23 := true
          leave
        }
    }
    function usr$ops_not_d6b60c047(_v24) -> _v25 {
      switch _v24
        case false {
          /* false */
          _v25 := true
          leave
        }
        case true {
          {
            /* true */
            _v25 := false
            leave
          }
        }
    }
    usr$main_Proxy__start_d04da3b78()
  }
  object "Proxy" {
    code {
      function usr$Add_add_d80caa8b7$word(src$a_59, src$b_60) -> gen$result_61 {
        let _v26
        _v26 := usr$evm_add_de316f987(src$a_59, src$b_60)
        gen$result_61 := _v26
        leave
      }
      function usr$Eq_eq_d12424ec7$word(src$a_62, src$b_63) -> _v27 {
        let _v28
        _v28 := usr$evm_eq_d3aeb56f2(src$a_62, src$b_63)
        let _v29
        _v29 := usr$ops_isSet_d2d5045e5(_v28)
        _v27 := _v29
        leave
      }
      function usr$Mul_mul_d819266ef$word(src$a_64, src$b_65) -> gen$result_66 {
        let _v30
        _v30 := usr$evm_mul_db6e681ae(src$a_64, src$b_65)
        gen$result_66 := _v30
        leave
      }
      function usr$Ord_gt_dbac2aa5f$word(src$a_67, src$b_68) -> _v31 {
        let _v32
        _v32 := usr$evm_gt_ddda6eb7c(src$a_67, src$b_68)
        let _v33
        _v33 := usr$ops_isSet_d2d5045e5(_v32)
        _v31 := _v33
        leave
      }
      function usr$abi_argument_d2d8ed0af(src$index_69) -> gen$result_70 {
        let _v34
        _v34 := usr$Mul_mul_d819266ef$word(32, src$index_69)
        let _v35
        _v35 := usr$Add_add_d80caa8b7$word(4, _v34)
        let _v36
        _v36 := usr$evm_calldataload_dee836add(_v35)
        gen$result_70 := _v36
        leave
      }
      function usr$abi_relay_db3ae01d9(src$succeeded_71) {
        let _v37
        _v37 := usr$evm_returndatasize_da1f556bf()
        usr$evm_returndatacopy_d5c705fd9(0x2000, 0, _v37)
        let _v38
        let _v39
        _v39 := usr$ops_isSet_d2d5045e5(src$succeeded_71)
        _v38 := _v39
        switch _v38
          case false {
            /* false */
          }
          case true {
            {
              /* true */
              let _v40
              _v40 := usr$evm_returndatasize_da1f556bf()
              usr$evm_return__da01da239(0x2000, _v40)
            }
          }
        let _v41
        _v41 := usr$evm_returndatasize_da1f556bf()
        usr$evm_revert_debcd1c1c(0x2000, _v41)
      }
      function usr$abi_require_d4d32c091(_v42, src$error_72) {
        let _v43
        let _v44
        _v44 := usr$ops_not_d6b60c047(_v42)
        _v43 := _v44
        switch _v43
          case false {
            /* false */
          }
          case true {
            {
              /* true */
              usr$evm_mstore_dc2ffdd71(0, src$error_72)
              usr$evm_revert_debcd1c1c(28, 4)
            }
          }
      }
      function usr$abi_selector_d63b55502() -> gen$result_73 {
        let _v45
        _v45 := usr$evm_calldataload_dee836add(0)
        let _v46
        _v46 := usr$evm_shr_d50ebeee7(224, _v45)
        gen$result_73 := _v46
        leave
      }
      function usr$evm_add_de316f987(src$a_74, src$b_75) -> gen$result_76 {
        let src$r_77
        src$r_77 := add(src$a_74, src$b_75)
        gen$result_76 := src$r_77
        leave
      }
      function usr$evm_calldatacopy_d144fc963(src$to_78, src$at_79, src$size_80) {
        calldatacopy(src$to_78, src$at_79, src$size_80)
      }
      function usr$evm_calldataload_dee836add(src$at_81) -> gen$result_82 {
        let src$r_83
        src$r_83 := calldataload(src$at_81)
        gen$result_82 := src$r_83
        leave
      }
      function usr$evm_calldatasize_d96d0cf5a() -> gen$result_84 {
        let src$r_85
        src$r_85 := calldatasize()
        gen$result_84 := src$r_85
        leave
      }
      function usr$evm_caller_df694dba8() -> gen$result_86 {
        let src$r_87
        src$r_87 := caller()
        gen$result_86 := src$r_87
        leave
      }
      function usr$evm_delegatecall_db8cc264d(src$fuel_88, src$account_89, src$at_90, src$size_91, src$to_92, src$room_93) -> gen$result_94 {
        let src$r_95
        src$r_95 := delegatecall(src$fuel_88, src$account_89, src$at_90, src$size_91, src$to_92, src$room_93)
        gen$result_94 := src$r_95
        leave
      }
      function usr$evm_eq_d3aeb56f2(src$a_96, src$b_97) -> gen$result_98 {
        let src$r_99
        src$r_99 := eq(src$a_96, src$b_97)
        gen$result_98 := src$r_99
        leave
      }
      function usr$evm_extcodesize_dff4a733b(src$account_100) -> gen$result_101 {
        let src$r_102
        src$r_102 := extcodesize(src$account_100)
        gen$result_101 := src$r_102
        leave
      }
      function usr$evm_gas_d488b3bd8() -> gen$result_103 {
        let src$r_104
        src$r_104 := gas()
        gen$result_103 := src$r_104
        leave
      }
      function usr$evm_gt_ddda6eb7c(src$a_105, src$b_106) -> gen$result_107 {
        let src$r_108
        src$r_108 := gt(src$a_105, src$b_106)
        gen$result_107 := src$r_108
        leave
      }
      function usr$evm_log2_d809158ed(src$at_109, src$size_110, src$a_111, src$b_112) {
        log2(src$at_109, src$size_110, src$a_111, src$b_112)
      }
      function usr$evm_mstore_dc2ffdd71(src$at_113, src$a_114) {
        mstore(src$at_113, src$a_114)
      }
      function usr$evm_mul_db6e681ae(src$a_115, src$b_116) -> gen$result_117 {
        let src$r_118
        src$r_118 := mul(src$a_115, src$b_116)
        gen$result_117 := src$r_118
        leave
      }
      function usr$evm_return__da01da239(src$at_119, src$size_120) {
        return(src$at_119, src$size_120)
      }
      function usr$evm_returndatacopy_d5c705fd9(src$to_121, src$at_122, src$size_123) {
        returndatacopy(src$to_121, src$at_122, src$size_123)
      }
      function usr$evm_returndatasize_da1f556bf() -> gen$result_124 {
        let src$r_125
        src$r_125 := returndatasize()
        gen$result_124 := src$r_125
        leave
      }
      function usr$evm_revert_debcd1c1c(src$at_126, src$size_127) {
        revert(src$at_126, src$size_127)
      }
      function usr$evm_shr_d50ebeee7(src$count_128, src$a_129) -> gen$result_130 {
        let src$r_131
        src$r_131 := shr(src$count_128, src$a_129)
        gen$result_130 := src$r_131
        leave
      }
      function usr$evm_sload_d74c43b4d(src$slot_132) -> gen$result_133 {
        let src$r_134
        src$r_134 := sload(src$slot_132)
        gen$result_133 := src$r_134
        leave
      }
      function usr$evm_sstore_d120e963e(src$slot_135, src$a_136) {
        sstore(src$slot_135, src$a_136)
      }
      function usr$evm_stop_d76688518() {
        stop()
      }
      function usr$main_Proxy_main_d23971364() {
        let src$$match_scrutinee0_137
        let _v47
        _v47 := usr$abi_selector_d63b55502()
        src$$match_scrutinee0_137 := _v47
        switch src$$match_scrutinee0_137
          case 911855590 {
            let _v48
            _v48 := usr$abi_argument_d2d8ed0af(0)
            usr$main_upgradeTo_d8d1c35e6(_v48)
          }
          default {
            usr$main_delegate_db26cdfcc()
          }
        usr$evm_stop_d76688518()
      }
      function usr$main_delegate_db26cdfcc() {
        let _v49
        _v49 := usr$evm_calldatasize_d96d0cf5a()
        usr$evm_calldatacopy_d144fc963(0x2000, 0, _v49)
        let _v50
        _v50 := usr$evm_gas_d488b3bd8()
        let _v51
        _v51 := usr$evm_sload_d74c43b4d(0x360894a13ba1a3210667c828492db98dca3e2076cc3735a920a3ca505d382bbc)
        let _v52
        _v52 := usr$evm_calldatasize_d96d0cf5a()
        let _v53
        _v53 := usr$evm_delegatecall_db8cc264d(_v50, _v51, 0x2000, _v52, 0, 0)
        usr$abi_relay_db3ae01d9(_v53)
      }
      function usr$main_upgradeTo_d8d1c35e6(src$implementation_138) {
        let _v54
        _v54 := usr$evm_caller_df694dba8()
        let _v55
        _v55 := usr$evm_sload_d74c43b4d(0xb53127684a568b3173ae13b9f8a6016e243e63b6e8ee1178d6a717850b5d6103)
        let _v56
        _v56 := usr$Eq_eq_d12424ec7$word(_v54, _v55)
        usr$abi_require_d4d32c091(_v56, 0x7bfa4b9f)
        let _v57
        _v57 := usr$evm_extcodesize_dff4a733b(src$implementation_138)
        let _v58
        _v58 := usr$Ord_gt_dbac2aa5f$word(_v57, 0)
        usr$abi_require_d4d32c091(_v58, 0x09ee12d5)
        usr$evm_sstore_d120e963e(0x360894a13ba1a3210667c828492db98dca3e2076cc3735a920a3ca505d382bbc, src$implementation_138)
        usr$evm_log2_d809158ed(0, 0, 0xbc7cd75a20ee27fd9adebab32041f755214dbc6bffa90cc0225b39da2e5c2d3b, src$implementation_138)
      }
      function usr$ops_isSet_d2d5045e5(src$a_139) -> _v59 {
        switch src$a_139
          case 0 {
            _v59 := false
            leave
          }
          default {
            _v59 := true
            leave
          }
      }
      function usr$ops_not_d6b60c047(_v60) -> _v61 {
        switch _v60
          case false {
            /* false */
            _v61 := true
            leave
          }
          case true {
            {
              /* true */
              _v61 := false
              leave
            }
          }
      }
      usr$main_Proxy_main_d23971364()
    }
  }
}
object "CountByOneDeploy" {
  code {
    function usr$main_CountByOne__start_dfc591308() {
      mstore(64, memoryguard(128))
      if lt(codesize(), datasize("CountByOneDeploy")) {
        revert(0, 0)
      }
      if callvalue() {
        mstore(0, 0xb5988ea3)
        revert(28, 4)
      }
      let asm$size_140 := datasize("CountByOne")
      codecopy(0, dataoffset("CountByOne"), datasize("CountByOne"))
      return(0, asm$size_140)
    }
    usr$main_CountByOne__start_dfc591308()
  }
  object "CountByOne" {
    code {
      function usr$Add_add_d80caa8b7$word(src$a_141, src$b_142) -> gen$result_143 {
        let _v62
        _v62 := usr$evm_add_de316f987(src$a_141, src$b_142)
        gen$result_143 := _v62
        leave
      }
      function usr$abi_announce_d1327f199(src$event_144, src$subject_145, src$amount_146) {
        usr$evm_mstore_dc2ffdd71(0, src$amount_146)
        usr$evm_log2_d809158ed(0, 32, src$event_144, src$subject_145)
      }
      function usr$abi_increase_d841fd553(src$slot_147, src$amount_148) {
        let _v63
        _v63 := usr$evm_sload_d74c43b4d(src$slot_147)
        let _v64
        _v64 := usr$Add_add_d80caa8b7$word(_v63, src$amount_148)
        usr$evm_sstore_d120e963e(src$slot_147, _v64)
        leave
      }
      function usr$abi_reply_da48a43e7(src$a_149) {
        usr$evm_mstore_dc2ffdd71(0, src$a_149)
        usr$evm_return__da01da239(0, 32)
      }
      function usr$abi_selector_d63b55502() -> gen$result_150 {
        let _v65
        _v65 := usr$evm_calldataload_dee836add(0)
        let _v66
        _v66 := usr$evm_shr_d50ebeee7(224, _v65)
        gen$result_150 := _v66
        leave
      }
      function usr$abi_unknownMethod_de6b9b035() {
        usr$evm_revert_debcd1c1c(0, 0)
        leave
      }
      function usr$evm_add_de316f987(src$a_151, src$b_152) -> gen$result_153 {
        let src$r_154
        src$r_154 := add(src$a_151, src$b_152)
        gen$result_153 := src$r_154
        leave
      }
      function usr$evm_calldataload_dee836add(src$at_155) -> gen$result_156 {
        let src$r_157
        src$r_157 := calldataload(src$at_155)
        gen$result_156 := src$r_157
        leave
      }
      function usr$evm_caller_df694dba8() -> gen$result_158 {
        let src$r_159
        src$r_159 := caller()
        gen$result_158 := src$r_159
        leave
      }
      function usr$evm_callvalue_d10f9bf48() -> gen$result_160 {
        let src$r_161
        src$r_161 := callvalue()
        gen$result_160 := src$r_161
        leave
      }
      function usr$evm_log2_d809158ed(src$at_162, src$size_163, src$a_164, src$b_165) {
        log2(src$at_162, src$size_163, src$a_164, src$b_165)
      }
      function usr$evm_mstore_dc2ffdd71(src$at_166, src$a_167) {
        mstore(src$at_166, src$a_167)
      }
      function usr$evm_return__da01da239(src$at_168, src$size_169) {
        return(src$at_168, src$size_169)
      }
      function usr$evm_revert_debcd1c1c(src$at_170, src$size_171) {
        revert(src$at_170, src$size_171)
      }
      function usr$evm_shr_d50ebeee7(src$count_172, src$a_173) -> gen$result_174 {
        let src$r_175
        src$r_175 := shr(src$count_172, src$a_173)
        gen$result_174 := src$r_175
        leave
      }
      function usr$evm_sload_d74c43b4d(src$slot_176) -> gen$result_177 {
        let src$r_178
        src$r_178 := sload(src$slot_176)
        gen$result_177 := src$r_178
        leave
      }
      function usr$evm_sstore_d120e963e(src$slot_179, src$a_180) {
        sstore(src$slot_179, src$a_180)
      }
      function usr$main_CountByOne_main_d0c24ec20() {
        let src$$match_scrutinee3_181
        let _v67
        _v67 := usr$abi_selector_d63b55502()
        src$$match_scrutinee3_181 := _v67
        switch src$$match_scrutinee3_181
          case 107354813 {
            usr$main_count_d3a30318f(1)
          }
          default {
            usr$abi_unknownMethod_de6b9b035()
          }
      }
      function usr$main_count_d3a30318f(src$step_182) {
        usr$abi_increase_d841fd553(0, src$step_182)
        let _v68
        _v68 := usr$evm_caller_df694dba8()
        let _v69
        _v69 := usr$evm_callvalue_d10f9bf48()
        usr$abi_announce_d1327f199(0x661fab7f24b9fdb6d088a46b82c477922b83ae7f1de8173a4670c3802fc6f921, _v68, _v69)
        let _v70
        _v70 := usr$evm_sload_d74c43b4d(0)
        usr$abi_reply_da48a43e7(_v70)
      }
      usr$main_CountByOne_main_d0c24ec20()
    }
  }
}
object "CountByTenDeploy" {
  code {
    function usr$main_CountByTen__start_de3e05862() {
      mstore(64, memoryguard(128))
      if lt(codesize(), datasize("CountByTenDeploy")) {
        revert(0, 0)
      }
      if callvalue() {
        mstore(0, 0xb5988ea3)
        revert(28, 4)
      }
      let asm$size_183 := datasize("CountByTen")
      codecopy(0, dataoffset("CountByTen"), datasize("CountByTen"))
      return(0, asm$size_183)
    }
    usr$main_CountByTen__start_de3e05862()
  }
  object "CountByTen" {
    code {
      function usr$Add_add_d80caa8b7$word(src$a_184, src$b_185) -> gen$result_186 {
        let _v71
        _v71 := usr$evm_add_de316f987(src$a_184, src$b_185)
        gen$result_186 := _v71
        leave
      }
      function usr$Ord_gt_dbac2aa5f$word(src$a_187, src$b_188) -> _v72 {
        let _v73
        _v73 := usr$evm_gt_ddda6eb7c(src$a_187, src$b_188)
        let _v74
        _v74 := usr$ops_isSet_d2d5045e5(_v73)
        _v72 := _v74
        leave
      }
      function usr$abi_announce_d1327f199(src$event_189, src$subject_190, src$amount_191) {
        usr$evm_mstore_dc2ffdd71(0, src$amount_191)
        usr$evm_log2_d809158ed(0, 32, src$event_189, src$subject_190)
      }
      function usr$abi_increase_d841fd553(src$slot_192, src$amount_193) {
        let _v75
        _v75 := usr$evm_sload_d74c43b4d(src$slot_192)
        let _v76
        _v76 := usr$Add_add_d80caa8b7$word(_v75, src$amount_193)
        usr$evm_sstore_d120e963e(src$slot_192, _v76)
        leave
      }
      function usr$abi_reply_da48a43e7(src$a_194) {
        usr$evm_mstore_dc2ffdd71(0, src$a_194)
        usr$evm_return__da01da239(0, 32)
      }
      function usr$abi_require_d4d32c091(_v77, src$error_195) {
        let _v78
        let _v79
        _v79 := usr$ops_not_d6b60c047(_v77)
        _v78 := _v79
        switch _v78
          case false {
            /* false */
          }
          case true {
            {
              /* true */
              usr$evm_mstore_dc2ffdd71(0, src$error_195)
              usr$evm_revert_debcd1c1c(28, 4)
            }
          }
      }
      function usr$evm_add_de316f987(src$a_196, src$b_197) -> gen$result_198 {
        let src$r_199
        src$r_199 := add(src$a_196, src$b_197)
        gen$result_198 := src$r_199
        leave
      }
      function usr$evm_caller_df694dba8() -> gen$result_200 {
        let src$r_201
        src$r_201 := caller()
        gen$result_200 := src$r_201
        leave
      }
      function usr$evm_callvalue_d10f9bf48() -> gen$result_202 {
        let src$r_203
        src$r_203 := callvalue()
        gen$result_202 := src$r_203
        leave
      }
      function usr$evm_gt_ddda6eb7c(src$a_204, src$b_205) -> gen$result_206 {
        let src$r_207
        src$r_207 := gt(src$a_204, src$b_205)
        gen$result_206 := src$r_207
        leave
      }
      function usr$evm_log2_d809158ed(src$at_208, src$size_209, src$a_210, src$b_211) {
        log2(src$at_208, src$size_209, src$a_210, src$b_211)
      }
      function usr$evm_mstore_dc2ffdd71(src$at_212, src$a_213) {
        mstore(src$at_212, src$a_213)
      }
      function usr$evm_return__da01da239(src$at_214, src$size_215) {
        return(src$at_214, src$size_215)
      }
      function usr$evm_revert_debcd1c1c(src$at_216, src$size_217) {
        revert(src$at_216, src$size_217)
      }
      function usr$evm_sload_d74c43b4d(src$slot_218) -> gen$result_219 {
        let src$r_220
        src$r_220 := sload(src$slot_218)
        gen$result_219 := src$r_220
        leave
      }
      function usr$evm_sstore_d120e963e(src$slot_221, src$a_222) {
        sstore(src$slot_221, src$a_222)
      }
      function usr$main_CountByTen_main_d2b05858b() {
        let _v80
        _v80 := usr$evm_sload_d74c43b4d(0)
        let _v81
        _v81 := usr$ops_lt_d29598f2c(_v80, 10)
        usr$abi_require_d4d32c091(_v81, 0xf36efb6f)
        usr$main_count_d3a30318f(10)
      }
      function usr$main_count_d3a30318f(src$step_223) {
        usr$abi_increase_d841fd553(0, src$step_223)
        let _v82
        _v82 := usr$evm_caller_df694dba8()
        let _v83
        _v83 := usr$evm_callvalue_d10f9bf48()
        usr$abi_announce_d1327f199(0x661fab7f24b9fdb6d088a46b82c477922b83ae7f1de8173a4670c3802fc6f921, _v82, _v83)
        let _v84
        _v84 := usr$evm_sload_d74c43b4d(0)
        usr$abi_reply_da48a43e7(_v84)
      }
      function usr$ops_isSet_d2d5045e5(src$a_224) -> _v85 {
        switch src$a_224
          case 0 {
            _v85 := false
            leave
          }
          default {
            _v85 := true
            leave
          }
      }
      function usr$ops_lt_d29598f2c(src$a_225, src$b_226) -> _v86 {
        let _v87
        _v87 := usr$Ord_gt_dbac2aa5f$word(src$b_226, src$a_225)
        _v86 := _v87
        leave
      }
      function usr$ops_not_d6b60c047(_v88) -> _v89 {
        switch _v88
          case false {
            /* false */
            _v89 := true
            leave
          }
          case true {
            {
              /* true */
              _v89 := false
              leave
            }
          }
      }
      usr$main_CountByTen_main_d2b05858b()
    }
  }
}
