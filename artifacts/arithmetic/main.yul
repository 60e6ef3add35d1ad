object "ArithmeticDeploy" {
  code {
    function usr$main_Arithmetic__start_dbbbbea3b() {
      mstore(64, memoryguard(128))
      if lt(codesize(), datasize("ArithmeticDeploy")) {
        revert(0, 0)
      }
      if callvalue() {
        mstore(0, 0xb5988ea3)
        revert(28, 4)
      }
      let asm$size_0 := datasize("Arithmetic")
      codecopy(0, dataoffset("Arithmetic"), datasize("Arithmetic"))
      return(0, asm$size_0)
    }
    usr$main_Arithmetic__start_dbbbbea3b()
  }
  object "Arithmetic" {
    code {
      function usr$Add_add_d80caa8b7$word(src$a_1, src$b_2) -> gen$result_3 {
        let _v0
        _v0 := usr$evm_add_de316f987(src$a_1, src$b_2)
        gen$result_3 := _v0
        leave
      }
      function usr$Mul_mul_d819266ef$word(src$a_4, src$b_5) -> gen$result_6 {
        let _v1
        _v1 := usr$evm_mul_db6e681ae(src$a_4, src$b_5)
        gen$result_6 := _v1
        leave
      }
      function usr$abi_argument_d2d8ed0af(src$index_7) -> gen$result_8 {
        let _v2
        _v2 := usr$Mul_mul_d819266ef$word(32, src$index_7)
        let _v3
        _v3 := usr$Add_add_d80caa8b7$word(4, _v2)
        let _v4
        _v4 := usr$evm_calldataload_dee836add(_v3)
        gen$result_8 := _v4
        leave
      }
      function usr$abi_reply_da48a43e7(src$a_9) {
        usr$evm_mstore_dc2ffdd71(0, src$a_9)
        usr$evm_return__da01da239(0, 32)
      }
      function usr$abi_selector_d63b55502() -> gen$result_10 {
        let _v5
        _v5 := usr$evm_calldataload_dee836add(0)
        let _v6
        _v6 := usr$evm_shr_d50ebeee7(224, _v5)
        gen$result_10 := _v6
        leave
      }
      function usr$abi_unknownMethod_de6b9b035() {
        usr$evm_revert_debcd1c1c(0, 0)
        leave
      }
      function usr$evm_add_de316f987(src$a_11, src$b_12) -> gen$result_13 {
        let src$r_14
        src$r_14 := add(src$a_11, src$b_12)
        gen$result_13 := src$r_14
        leave
      }
      function usr$evm_addmod_de72963be(src$a_15, src$b_16, src$m_17) -> gen$result_18 {
        let src$r_19
        src$r_19 := addmod(src$a_15, src$b_16, src$m_17)
        gen$result_18 := src$r_19
        leave
      }
      function usr$evm_and_d70035fc2(src$a_20, src$b_21) -> gen$result_22 {
        let src$r_23
        src$r_23 := and(src$a_20, src$b_21)
        gen$result_22 := src$r_23
        leave
      }
      function usr$evm_byte_de073e90d(src$index_24, src$a_25) -> gen$result_26 {
        let src$r_27
        src$r_27 := byte(src$index_24, src$a_25)
        gen$result_26 := src$r_27
        leave
      }
      function usr$evm_calldataload_dee836add(src$at_28) -> gen$result_29 {
        let src$r_30
        src$r_30 := calldataload(src$at_28)
        gen$result_29 := src$r_30
        leave
      }
      function usr$evm_clz_d90fa6b6d(src$a_31) -> gen$result_32 {
        let src$r_33
        src$r_33 := clz(src$a_31)
        gen$result_32 := src$r_33
        leave
      }
      function usr$evm_div_dabfa4aa4(src$a_34, src$b_35) -> gen$result_36 {
        let src$r_37
        src$r_37 := div(src$a_34, src$b_35)
        gen$result_36 := src$r_37
        leave
      }
      function usr$evm_eq_d3aeb56f2(src$a_38, src$b_39) -> gen$result_40 {
        let src$r_41
        src$r_41 := eq(src$a_38, src$b_39)
        gen$result_40 := src$r_41
        leave
      }
      function usr$evm_exp_ddce2f28e(src$a_42, src$b_43) -> gen$result_44 {
        let src$r_45
        src$r_45 := exp(src$a_42, src$b_43)
        gen$result_44 := src$r_45
        leave
      }
      function usr$evm_gt_ddda6eb7c(src$a_46, src$b_47) -> gen$result_48 {
        let src$r_49
        src$r_49 := gt(src$a_46, src$b_47)
        gen$result_48 := src$r_49
        leave
      }
      function usr$evm_iszero_d0a2f7f7d(src$a_50) -> gen$result_51 {
        let src$r_52
        src$r_52 := iszero(src$a_50)
        gen$result_51 := src$r_52
        leave
      }
      function usr$evm_lt_dc186024d(src$a_53, src$b_54) -> gen$result_55 {
        let src$r_56
        src$r_56 := lt(src$a_53, src$b_54)
        gen$result_55 := src$r_56
        leave
      }
      function usr$evm_mod_dc6e03bc5(src$a_57, src$b_58) -> gen$result_59 {
        let src$r_60
        src$r_60 := mod(src$a_57, src$b_58)
        gen$result_59 := src$r_60
        leave
      }
      function usr$evm_mstore_dc2ffdd71(src$at_61, src$a_62) {
        mstore(src$at_61, src$a_62)
      }
      function usr$evm_mul_db6e681ae(src$a_63, src$b_64) -> gen$result_65 {
        let src$r_66
        src$r_66 := mul(src$a_63, src$b_64)
        gen$result_65 := src$r_66
        leave
      }
      function usr$evm_mulmod_de91c9876(src$a_67, src$b_68, src$m_69) -> gen$result_70 {
        let src$r_71
        src$r_71 := mulmod(src$a_67, src$b_68, src$m_69)
        gen$result_70 := src$r_71
        leave
      }
      function usr$evm_not_d00246e23(src$a_72) -> gen$result_73 {
        let src$r_74
        src$r_74 := not(src$a_72)
        gen$result_73 := src$r_74
        leave
      }
      function usr$evm_or_da82d954f(src$a_75, src$b_76) -> gen$result_77 {
        let src$r_78
        src$r_78 := or(src$a_75, src$b_76)
        gen$result_77 := src$r_78
        leave
      }
      function usr$evm_return__da01da239(src$at_79, src$size_80) {
        return(src$at_79, src$size_80)
      }
      function usr$evm_revert_debcd1c1c(src$at_81, src$size_82) {
        revert(src$at_81, src$size_82)
      }
      function usr$evm_sar_d7db7ed2e(src$count_83, src$a_84) -> gen$result_85 {
        let src$r_86
        src$r_86 := sar(src$count_83, src$a_84)
        gen$result_85 := src$r_86
        leave
      }
      function usr$evm_sdiv_dec6bb31b(src$a_87, src$b_88) -> gen$result_89 {
        let src$r_90
        src$r_90 := sdiv(src$a_87, src$b_88)
        gen$result_89 := src$r_90
        leave
      }
      function usr$evm_sgt_d71336fbe(src$a_91, src$b_92) -> gen$result_93 {
        let src$r_94
        src$r_94 := sgt(src$a_91, src$b_92)
        gen$result_93 := src$r_94
        leave
      }
      function usr$evm_shl_ddaeca7fe(src$count_95, src$a_96) -> gen$result_97 {
        let src$r_98
        src$r_98 := shl(src$count_95, src$a_96)
        gen$result_97 := src$r_98
        leave
      }
      function usr$evm_shr_d50ebeee7(src$count_99, src$a_100) -> gen$result_101 {
        let src$r_102
        src$r_102 := shr(src$count_99, src$a_100)
        gen$result_101 := src$r_102
        leave
      }
      function usr$evm_signextend_d4534b0ab(src$index_103, src$a_104) -> gen$result_105 {
        let src$r_106
        src$r_106 := signextend(src$index_103, src$a_104)
        gen$result_105 := src$r_106
        leave
      }
      function usr$evm_slt_d166d6a84(src$a_107, src$b_108) -> gen$result_109 {
        let src$r_110
        src$r_110 := slt(src$a_107, src$b_108)
        gen$result_109 := src$r_110
        leave
      }
      function usr$evm_smod_d2fafb328(src$a_111, src$b_112) -> gen$result_113 {
        let src$r_114
        src$r_114 := smod(src$a_111, src$b_112)
        gen$result_113 := src$r_114
        leave
      }
      function usr$evm_sub_dceadd22f(src$a_115, src$b_116) -> gen$result_117 {
        let src$r_118
        src$r_118 := sub(src$a_115, src$b_116)
        gen$result_117 := src$r_118
        leave
      }
      function usr$evm_xor_d2c6df827(src$a_119, src$b_120) -> gen$result_121 {
        let src$r_122
        src$r_122 := xor(src$a_119, src$b_120)
        gen$result_121 := src$r_122
        leave
      }
      function usr$main_Arithmetic_main_dc2ff0bb5() {
        let src$$match_scrutinee0_123
        let _v7
        _v7 := usr$abi_selector_d63b55502()
        src$$match_scrutinee0_123 := _v7
        switch src$$match_scrutinee0_123
          case 1997931255 {
            let _v8
            _v8 := usr$abi_argument_d2d8ed0af(0)
            let _v9
            _v9 := usr$abi_argument_d2d8ed0af(1)
            let _v10
            _v10 := usr$evm_add_de316f987(_v8, _v9)
            usr$abi_reply_da48a43e7(_v10)
          }
          case 3366235292 {
            let _v11
            _v11 := usr$abi_argument_d2d8ed0af(0)
            let _v12
            _v12 := usr$abi_argument_d2d8ed0af(1)
            let _v13
            _v13 := usr$evm_mul_db6e681ae(_v11, _v12)
            usr$abi_reply_da48a43e7(_v13)
          }
          case 3061675973 {
            let _v14
            _v14 := usr$abi_argument_d2d8ed0af(0)
            let _v15
            _v15 := usr$abi_argument_d2d8ed0af(1)
            let _v16
            _v16 := usr$evm_sub_dceadd22f(_v14, _v15)
            usr$abi_reply_da48a43e7(_v16)
          }
          case 2744238427 {
            let _v17
            _v17 := usr$abi_argument_d2d8ed0af(0)
            let _v18
            _v18 := usr$abi_argument_d2d8ed0af(1)
            let _v19
            _v19 := usr$evm_div_dabfa4aa4(_v17, _v18)
            usr$abi_reply_da48a43e7(_v19)
          }
          case 368992460 {
            let _v20
            _v20 := usr$abi_argument_d2d8ed0af(0)
            let _v21
            _v21 := usr$abi_argument_d2d8ed0af(1)
            let _v22
            _v22 := usr$evm_sdiv_dec6bb31b(_v20, _v21)
            usr$abi_reply_da48a43e7(_v22)
          }
          case 4097790522 {
            let _v23
            _v23 := usr$abi_argument_d2d8ed0af(0)
            let _v24
            _v24 := usr$abi_argument_d2d8ed0af(1)
            let _v25
            _v25 := usr$evm_mod_dc6e03bc5(_v23, _v24)
            usr$abi_reply_da48a43e7(_v25)
          }
          case 3995471719 {
            let _v26
            _v26 := usr$abi_argument_d2d8ed0af(0)
            let _v27
            _v27 := usr$abi_argument_d2d8ed0af(1)
            let _v28
            _v28 := usr$evm_smod_d2fafb328(_v26, _v27)
            usr$abi_reply_da48a43e7(_v28)
          }
          case 2543247159 {
            let _v29
            _v29 := usr$abi_argument_d2d8ed0af(0)
            let _v30
            _v30 := usr$abi_argument_d2d8ed0af(1)
            let _v31
            _v31 := usr$abi_argument_d2d8ed0af(2)
            let _v32
            _v32 := usr$evm_addmod_de72963be(_v29, _v30, _v31)
            usr$abi_reply_da48a43e7(_v32)
          }
          case 1224924590 {
            let _v33
            _v33 := usr$abi_argument_d2d8ed0af(0)
            let _v34
            _v34 := usr$abi_argument_d2d8ed0af(1)
            let _v35
            _v35 := usr$abi_argument_d2d8ed0af(2)
            let _v36
            _v36 := usr$evm_mulmod_de91c9876(_v33, _v34, _v35)
            usr$abi_reply_da48a43e7(_v36)
          }
          case 4126500344 {
            let _v37
            _v37 := usr$abi_argument_d2d8ed0af(0)
            let _v38
            _v38 := usr$abi_argument_d2d8ed0af(1)
            let _v39
            _v39 := usr$evm_exp_ddce2f28e(_v37, _v38)
            usr$abi_reply_da48a43e7(_v39)
          }
          case 4044704449 {
            let _v40
            _v40 := usr$abi_argument_d2d8ed0af(0)
            let _v41
            _v41 := usr$abi_argument_d2d8ed0af(1)
            let _v42
            _v42 := usr$evm_signextend_d4534b0ab(_v40, _v41)
            usr$abi_reply_da48a43e7(_v42)
          }
          case 294635660 {
            let _v43
            _v43 := usr$abi_argument_d2d8ed0af(0)
            let _v44
            _v44 := usr$abi_argument_d2d8ed0af(1)
            let _v45
            _v45 := usr$evm_lt_dc186024d(_v43, _v44)
            usr$abi_reply_da48a43e7(_v45)
          }
          case 568685723 {
            let _v46
            _v46 := usr$abi_argument_d2d8ed0af(0)
            let _v47
            _v47 := usr$abi_argument_d2d8ed0af(1)
            let _v48
            _v48 := usr$evm_gt_ddda6eb7c(_v46, _v47)
            usr$abi_reply_da48a43e7(_v48)
          }
          case 2753626055 {
            let _v49
            _v49 := usr$abi_argument_d2d8ed0af(0)
            let _v50
            _v50 := usr$abi_argument_d2d8ed0af(1)
            let _v51
            _v51 := usr$evm_slt_d166d6a84(_v49, _v50)
            usr$abi_reply_da48a43e7(_v51)
          }
          case 1227270650 {
            let _v52
            _v52 := usr$abi_argument_d2d8ed0af(0)
            let _v53
            _v53 := usr$abi_argument_d2d8ed0af(1)
            let _v54
            _v54 := usr$evm_sgt_d71336fbe(_v52, _v53)
            usr$abi_reply_da48a43e7(_v54)
          }
          case 840207731 {
            let _v55
            _v55 := usr$abi_argument_d2d8ed0af(0)
            let _v56
            _v56 := usr$abi_argument_d2d8ed0af(1)
            let _v57
            _v57 := usr$evm_eq_d3aeb56f2(_v55, _v56)
            usr$abi_reply_da48a43e7(_v57)
          }
          case 4226008736 {
            let _v58
            _v58 := usr$abi_argument_d2d8ed0af(0)
            let _v59
            _v59 := usr$evm_iszero_d0a2f7f7d(_v58)
            usr$abi_reply_da48a43e7(_v59)
          }
          case 2419824706 {
            let _v60
            _v60 := usr$abi_argument_d2d8ed0af(0)
            let _v61
            _v61 := usr$abi_argument_d2d8ed0af(1)
            let _v62
            _v62 := usr$evm_and_d70035fc2(_v60, _v61)
            usr$abi_reply_da48a43e7(_v62)
          }
          case 159132850 {
            let _v63
            _v63 := usr$abi_argument_d2d8ed0af(0)
            let _v64
            _v64 := usr$abi_argument_d2d8ed0af(1)
            let _v65
            _v65 := usr$evm_or_da82d954f(_v63, _v64)
            usr$abi_reply_da48a43e7(_v65)
          }
          case 2664700833 {
            let _v66
            _v66 := usr$abi_argument_d2d8ed0af(0)
            let _v67
            _v67 := usr$abi_argument_d2d8ed0af(1)
            let _v68
            _v68 := usr$evm_xor_d2c6df827(_v66, _v67)
            usr$abi_reply_da48a43e7(_v68)
          }
          case 3167128091 {
            let _v69
            _v69 := usr$abi_argument_d2d8ed0af(0)
            let _v70
            _v70 := usr$evm_not_d00246e23(_v69)
            usr$abi_reply_da48a43e7(_v70)
          }
          case 773834818 {
            let _v71
            _v71 := usr$abi_argument_d2d8ed0af(0)
            let _v72
            _v72 := usr$abi_argument_d2d8ed0af(1)
            let _v73
            _v73 := usr$evm_byte_de073e90d(_v71, _v72)
            usr$abi_reply_da48a43e7(_v73)
          }
          case 2644992239 {
            let _v74
            _v74 := usr$abi_argument_d2d8ed0af(0)
            let _v75
            _v75 := usr$abi_argument_d2d8ed0af(1)
            let _v76
            _v76 := usr$evm_shl_ddaeca7fe(_v74, _v75)
            usr$abi_reply_da48a43e7(_v76)
          }
          case 1978943386 {
            let _v77
            _v77 := usr$abi_argument_d2d8ed0af(0)
            let _v78
            _v78 := usr$abi_argument_d2d8ed0af(1)
            let _v79
            _v79 := usr$evm_shr_d50ebeee7(_v77, _v78)
            usr$abi_reply_da48a43e7(_v79)
          }
          case 3179826408 {
            let _v80
            _v80 := usr$abi_argument_d2d8ed0af(0)
            let _v81
            _v81 := usr$abi_argument_d2d8ed0af(1)
            let _v82
            _v82 := usr$evm_sar_d7db7ed2e(_v80, _v81)
            usr$abi_reply_da48a43e7(_v82)
          }
          case 807686010 {
            let _v83
            _v83 := usr$abi_argument_d2d8ed0af(0)
            let _v84
            _v84 := usr$evm_clz_d90fa6b6d(_v83)
            usr$abi_reply_da48a43e7(_v84)
          }
          default {
            usr$abi_unknownMethod_de6b9b035()
          }
      }
      usr$main_Arithmetic_main_dc2ff0bb5()
    }
  }
}
