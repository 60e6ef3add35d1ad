object "LineageDeploy" {
  code {
    function usr$Add_add_d80caa8b7$word(src$a_0, src$b_1) -> gen$result_2 {
      let _v0
      _v0 := usr$evm_add_de316f987(src$a_0, src$b_1)
      gen$result_2 := _v0
      leave
    }
    function usr$Div_div_df14dc646$word(src$a_3, src$b_4) -> gen$result_5 {
      let _v1
      _v1 := usr$evm_div_dabfa4aa4(src$a_3, src$b_4)
      gen$result_5 := _v1
      leave
    }
    function usr$Mul_mul_d819266ef$word(src$a_6, src$b_7) -> gen$result_8 {
      let _v2
      _v2 := usr$evm_mul_db6e681ae(src$a_6, src$b_7)
      gen$result_8 := _v2
      leave
    }
    function usr$Ord_gt_dbac2aa5f$word(src$a_9, src$b_10) -> _v3 {
      let _v4
      _v4 := usr$evm_gt_ddda6eb7c(src$a_9, src$b_10)
      let _v5
      _v5 := usr$ops_isSet_d2d5045e5(_v4)
      _v3 := _v5
      leave
    }
    function usr$Sub_sub_dd5a7d45b$word(src$a_11, src$b_12) -> gen$result_13 {
      let _v6
      _v6 := usr$evm_sub_dceadd22f(src$a_11, src$b_12)
      gen$result_13 := _v6
      leave
    }
    function usr$abi_announce_d1327f199(src$event_14, src$subject_15, src$amount_16) {
      usr$evm_mstore_dc2ffdd71(0, src$amount_16)
      usr$evm_log2_d809158ed(0, 32, src$event_14, src$subject_15)
    }
    function usr$abi_constructorArgument_da7e859c8(src$index_17, src$count_18) -> gen$result_19 {
      let _v7
      _v7 := usr$evm_codesize_d04e51643()
      let _v8
      _v8 := usr$Sub_sub_dd5a7d45b$word(src$count_18, src$index_17)
      let _v9
      _v9 := usr$Mul_mul_d819266ef$word(32, _v8)
      let _v10
      _v10 := usr$Sub_sub_dd5a7d45b$word(_v7, _v9)
      usr$evm_codecopy_d5c7b02bd(0, _v10, 32)
      let _v11
      _v11 := usr$evm_mload_d2bb9c9c0(0)
      gen$result_19 := _v11
      leave
    }
    function usr$abi_require_d4d32c091(_v12, src$error_20) {
      let _v13
      let _v14
      _v14 := usr$ops_not_d6b60c047(_v12)
      _v13 := _v14
      switch _v13
        case false {
          /* false */
        }
        case true {
          {
            /* true */
            usr$evm_mstore_dc2ffdd71(0, src$error_20)
            usr$evm_revert_debcd1c1c(28, 4)
          }
        }
    }
    function usr$evm_add_de316f987(src$a_21, src$b_22) -> gen$result_23 {
      let src$r_24
      src$r_24 := add(src$a_21, src$b_22)
      gen$result_23 := src$r_24
      leave
    }
    function usr$evm_address_d4ae99c14() -> gen$result_25 {
      let src$r_26
      src$r_26 := address()
      gen$result_25 := src$r_26
      leave
    }
    function usr$evm_caller_df694dba8() -> gen$result_27 {
      let src$r_28
      src$r_28 := caller()
      gen$result_27 := src$r_28
      leave
    }
    function usr$evm_callvalue_d10f9bf48() -> gen$result_29 {
      let src$r_30
      src$r_30 := callvalue()
      gen$result_29 := src$r_30
      leave
    }
    function usr$evm_codecopy_d5c7b02bd(src$to_31, src$at_32, src$size_33) {
      codecopy(src$to_31, src$at_32, src$size_33)
    }
    function usr$evm_codesize_d04e51643() -> gen$result_34 {
      let src$r_35
      src$r_35 := codesize()
      gen$result_34 := src$r_35
      leave
    }
    function usr$evm_create_d16db857d(src$wei_36, src$at_37, src$size_38) -> gen$result_39 {
      let src$r_40
      src$r_40 := create(src$wei_36, src$at_37, src$size_38)
      gen$result_39 := src$r_40
      leave
    }
    function usr$evm_div_dabfa4aa4(src$a_41, src$b_42) -> gen$result_43 {
      let src$r_44
      src$r_44 := div(src$a_41, src$b_42)
      gen$result_43 := src$r_44
      leave
    }
    function usr$evm_extcodesize_dff4a733b(src$account_45) -> gen$result_46 {
      let src$r_47
      src$r_47 := extcodesize(src$account_45)
      gen$result_46 := src$r_47
      leave
    }
    function usr$evm_gt_ddda6eb7c(src$a_48, src$b_49) -> gen$result_50 {
      let src$r_51
      src$r_51 := gt(src$a_48, src$b_49)
      gen$result_50 := src$r_51
      leave
    }
    function usr$evm_log2_d809158ed(src$at_52, src$size_53, src$a_54, src$b_55) {
      log2(src$at_52, src$size_53, src$a_54, src$b_55)
    }
    function usr$evm_mload_d2bb9c9c0(src$at_56) -> gen$result_57 {
      let src$r_58
      src$r_58 := mload(src$at_56)
      gen$result_57 := src$r_58
      leave
    }
    function usr$evm_mstore_dc2ffdd71(src$at_59, src$a_60) {
      mstore(src$at_59, src$a_60)
    }
    function usr$evm_mul_db6e681ae(src$a_61, src$b_62) -> gen$result_63 {
      let src$r_64
      src$r_64 := mul(src$a_61, src$b_62)
      gen$result_63 := src$r_64
      leave
    }
    function usr$evm_revert_debcd1c1c(src$at_65, src$size_66) {
      revert(src$at_65, src$size_66)
    }
    function usr$evm_sstore_d120e963e(src$slot_67, src$a_68) {
      sstore(src$slot_67, src$a_68)
    }
    function usr$evm_sub_dceadd22f(src$a_69, src$b_70) -> gen$result_71 {
      let src$r_72
      src$r_72 := sub(src$a_69, src$b_70)
      gen$result_71 := src$r_72
      leave
    }
    function usr$main_Lineage__start_d481808e4() {
      mstore(64, memoryguard(128))
      if lt(codesize(), datasize("LineageDeploy")) {
        revert(0, 0)
      }
      usr$main_Lineage_init__ddaf7a37b()
      let asm$size_73 := datasize("Lineage")
      codecopy(0, dataoffset("Lineage"), datasize("Lineage"))
      return(0, asm$size_73)
    }
    function usr$main_Lineage_init__ddaf7a37b() {
      let src$generation_74
      let _v15
      _v15 := usr$abi_constructorArgument_da7e859c8(0, 1)
      src$generation_74 := _v15
      let _v16
      _v16 := usr$ops_lt_d29598f2c(src$generation_74, 8)
      usr$abi_require_d4d32c091(_v16, 0x88ac5cad)
      usr$evm_sstore_d120e963e(0, src$generation_74)
      let _v17
      _v17 := usr$evm_caller_df694dba8()
      let _v18
      _v18 := usr$evm_address_d4ae99c14()
      let _v19
      _v19 := usr$evm_extcodesize_dff4a733b(_v18)
      usr$abi_announce_d1327f199(0xd230a480afecb0a1cc9901381b40f5b7927469c012685752083538d810e65ec8, _v17, _v19)
      let _v20
      _v20 := usr$Ord_gt_dbac2aa5f$word(src$generation_74, 0)
      switch _v20
        case true {
          let _v21
          _v21 := usr$Sub_sub_dd5a7d45b$word(src$generation_74, 1)
          let _v22
          _v22 := usr$main_beget_d4873f422(_v21)
          usr$evm_sstore_d120e963e(1, _v22)
        }
        case false {
        }
    }
    function usr$main_beget_d4873f422(src$generation_75) -> gen$result_76 {
      let _v23
      _v23 := usr$evm_codesize_d04e51643()
      usr$evm_codecopy_d5c7b02bd(0x2000, 0, _v23)
      let _v24
      _v24 := usr$evm_codesize_d04e51643()
      let _v25
      _v25 := usr$Add_add_d80caa8b7$word(0x2000, _v24)
      let _v26
      _v26 := usr$Sub_sub_dd5a7d45b$word(_v25, 32)
      usr$evm_mstore_dc2ffdd71(_v26, src$generation_75)
      let _v27
      _v27 := usr$evm_callvalue_d10f9bf48()
      let _v28
      _v28 := usr$Div_div_df14dc646$word(_v27, 2)
      let _v29
      _v29 := usr$evm_codesize_d04e51643()
      let _v30
      _v30 := usr$evm_create_d16db857d(_v28, 0x2000, _v29)
      gen$result_76 := _v30
      leave
    }
    function usr$ops_isSet_d2d5045e5(src$a_77) -> _v31 {
      switch src$a_77
        case 0 {
          _v31 := false
          leave
        }
        default {
          _v31 := true
          leave
        }
    }
    function usr$ops_lt_d29598f2c(src$a_78, src$b_79) -> _v32 {
      let _v33
      _v33 := usr$Ord_gt_dbac2aa5f$word(src$b_79, src$a_78)
      _v32 := _v33
      leave
    }
    function usr$ops_not_d6b60c047(_v34) -> _v35 {
      switch _v34
        case false {
          /* false */
          _v35 := true
          leave
        }
        case true {
          {
            /* true */
            _v35 := false
            leave
          }
        }
    }
    usr$main_Lineage__start_d481808e4()
  }
  object "Lineage" {
    code {
      function usr$Add_add_d80caa8b7$word(src$a_80, src$b_81) -> gen$result_82 {
        let _v36
        _v36 := usr$evm_add_de316f987(src$a_80, src$b_81)
        gen$result_82 := _v36
        leave
      }
      function usr$Eq_eq_d12424ec7$word(src$a_83, src$b_84) -> _v37 {
        let _v38
        _v38 := usr$evm_eq_d3aeb56f2(src$a_83, src$b_84)
        let _v39
        _v39 := usr$ops_isSet_d2d5045e5(_v38)
        _v37 := _v39
        leave
      }
      function usr$Mul_mul_d819266ef$word(src$a_85, src$b_86) -> gen$result_87 {
        let _v40
        _v40 := usr$evm_mul_db6e681ae(src$a_85, src$b_86)
        gen$result_87 := _v40
        leave
      }
      function usr$abi_argument_d2d8ed0af(src$index_88) -> gen$result_89 {
        let _v41
        _v41 := usr$Mul_mul_d819266ef$word(32, src$index_88)
        let _v42
        _v42 := usr$Add_add_d80caa8b7$word(4, _v41)
        let _v43
        _v43 := usr$evm_calldataload_dee836add(_v42)
        gen$result_89 := _v43
        leave
      }
      function usr$abi_reply_da48a43e7(src$a_90) {
        usr$evm_mstore_dc2ffdd71(0, src$a_90)
        usr$evm_return__da01da239(0, 32)
      }
      function usr$abi_selector_d63b55502() -> gen$result_91 {
        let _v44
        _v44 := usr$evm_calldataload_dee836add(0)
        let _v45
        _v45 := usr$evm_shr_d50ebeee7(224, _v44)
        gen$result_91 := _v45
        leave
      }
      function usr$abi_unknownMethod_de6b9b035() {
        usr$evm_revert_debcd1c1c(0, 0)
        leave
      }
      function usr$evm_add_de316f987(src$a_92, src$b_93) -> gen$result_94 {
        let src$r_95
        src$r_95 := add(src$a_92, src$b_93)
        gen$result_94 := src$r_95
        leave
      }
      function usr$evm_address_d4ae99c14() -> gen$result_96 {
        let src$r_97
        src$r_97 := address()
        gen$result_96 := src$r_97
        leave
      }
      function usr$evm_calldataload_dee836add(src$at_98) -> gen$result_99 {
        let src$r_100
        src$r_100 := calldataload(src$at_98)
        gen$result_99 := src$r_100
        leave
      }
      function usr$evm_eq_d3aeb56f2(src$a_101, src$b_102) -> gen$result_103 {
        let src$r_104
        src$r_104 := eq(src$a_101, src$b_102)
        gen$result_103 := src$r_104
        leave
      }
      function usr$evm_extcodehash_d2a8c0ba7(src$account_105) -> gen$result_106 {
        let src$r_107
        src$r_107 := extcodehash(src$account_105)
        gen$result_106 := src$r_107
        leave
      }
      function usr$evm_gas_d488b3bd8() -> gen$result_108 {
        let src$r_109
        src$r_109 := gas()
        gen$result_108 := src$r_109
        leave
      }
      function usr$evm_mload_d2bb9c9c0(src$at_110) -> gen$result_111 {
        let src$r_112
        src$r_112 := mload(src$at_110)
        gen$result_111 := src$r_112
        leave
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
      function usr$evm_pop_da469b53d(src$a_119) {
        pop(src$a_119)
      }
      function usr$evm_return__da01da239(src$at_120, src$size_121) {
        return(src$at_120, src$size_121)
      }
      function usr$evm_revert_debcd1c1c(src$at_122, src$size_123) {
        revert(src$at_122, src$size_123)
      }
      function usr$evm_selfbalance_d22acf1b3() -> gen$result_124 {
        let src$r_125
        src$r_125 := selfbalance()
        gen$result_124 := src$r_125
        leave
      }
      function usr$evm_shr_d50ebeee7(src$count_126, src$a_127) -> gen$result_128 {
        let src$r_129
        src$r_129 := shr(src$count_126, src$a_127)
        gen$result_128 := src$r_129
        leave
      }
      function usr$evm_sload_d74c43b4d(src$slot_130) -> gen$result_131 {
        let src$r_132
        src$r_132 := sload(src$slot_130)
        gen$result_131 := src$r_132
        leave
      }
      function usr$evm_staticcall_dc0055cf4(src$fuel_133, src$account_134, src$at_135, src$size_136, src$to_137, src$room_138) -> gen$result_139 {
        let src$r_140
        src$r_140 := staticcall(src$fuel_133, src$account_134, src$at_135, src$size_136, src$to_137, src$room_138)
        gen$result_139 := src$r_140
        leave
      }
      function usr$main_Lineage_main_d498f6cfa() {
        let src$$match_scrutinee0_141
        let _v46
        _v46 := usr$abi_selector_d63b55502()
        src$$match_scrutinee0_141 := _v46
        switch src$$match_scrutinee0_141
          case 1922522786 {
            let _v47
            _v47 := usr$main_wealth_d7472555a()
            usr$abi_reply_da48a43e7(_v47)
          }
          case 1113749183 {
            let _v48
            _v48 := usr$abi_argument_d2d8ed0af(0)
            let _v49
            _v49 := usr$evm_extcodehash_d2a8c0ba7(_v48)
            let _v50
            _v50 := usr$evm_address_d4ae99c14()
            let _v51
            _v51 := usr$evm_extcodehash_d2a8c0ba7(_v50)
            let _v52
            _v52 := usr$evm_eq_d3aeb56f2(_v49, _v51)
            usr$abi_reply_da48a43e7(_v52)
          }
          default {
            usr$abi_unknownMethod_de6b9b035()
          }
      }
      function usr$main_wealth_d7472555a() -> gen$result_142 {
        let src$child_143
        let _v53
        _v53 := usr$evm_sload_d74c43b4d(1)
        src$child_143 := _v53
        let _v54
        _v54 := usr$Eq_eq_d12424ec7$word(src$child_143, 0)
        switch _v54
          case true {
            let _v55
            _v55 := usr$evm_selfbalance_d22acf1b3()
            gen$result_142 := _v55
            leave
          }
          case false {
          }
        usr$evm_mstore_dc2ffdd71(0, 0x72975ea2)
        let _v56
        _v56 := usr$evm_gas_d488b3bd8()
        let _v57
        _v57 := usr$evm_staticcall_dc0055cf4(_v56, src$child_143, 28, 4, 0, 32)
        usr$evm_pop_da469b53d(_v57)
        let _v58
        _v58 := usr$evm_selfbalance_d22acf1b3()
        let _v59
        _v59 := usr$evm_mload_d2bb9c9c0(0)
        let _v60
        _v60 := usr$Add_add_d80caa8b7$word(_v58, _v59)
        gen$result_142 := _v60
        leave
      }
      function usr$ops_isSet_d2d5045e5(src$a_144) -> _v61 {
        switch src$a_144
          case 0 {
            _v61 := false
            leave
          }
          default {
            _v61 := true
            leave
          }
      }
      usr$main_Lineage_main_d498f6cfa()
    }
  }
}
