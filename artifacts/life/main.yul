object "LifeDeploy" {
  code {
    function usr$main_Life__start_d22058f1f() {
      mstore(64, memoryguard(128))
      if lt(codesize(), datasize("LifeDeploy")) {
        revert(0, 0)
      }
      if callvalue() {
        mstore(0, 0xb5988ea3)
        revert(28, 4)
      }
      let asm$size_0 := datasize("Life")
      codecopy(0, dataoffset("Life"), datasize("Life"))
      return(0, asm$size_0)
    }
    usr$main_Life__start_d22058f1f()
  }
  object "Life" {
    code {
      function usr$Add_add_d80caa8b7$word(src$a_1, src$b_2) -> gen$result_3 {
        let _v0
        _v0 := usr$evm_add_de316f987(src$a_1, src$b_2)
        gen$result_3 := _v0
        leave
      }
      function usr$BitAnd_band_df94c463a$word(src$a_4, src$b_5) -> gen$result_6 {
        let _v1
        _v1 := usr$evm_and_d70035fc2(src$a_4, src$b_5)
        gen$result_6 := _v1
        leave
      }
      function usr$BitOr_bor_deea66a89$word(src$a_7, src$b_8) -> gen$result_9 {
        let _v2
        _v2 := usr$evm_or_da82d954f(src$a_7, src$b_8)
        gen$result_9 := _v2
        leave
      }
      function usr$BitXor_bxor_d0a08ac3b$word(src$a_10, src$b_11) -> gen$result_12 {
        let _v3
        _v3 := usr$evm_xor_d2c6df827(src$a_10, src$b_11)
        gen$result_12 := _v3
        leave
      }
      function usr$Mul_mul_d819266ef$word(src$a_13, src$b_14) -> gen$result_15 {
        let _v4
        _v4 := usr$evm_mul_db6e681ae(src$a_13, src$b_14)
        gen$result_15 := _v4
        leave
      }
      function usr$Ord_gt_dbac2aa5f$word(src$a_16, src$b_17) -> _v5 {
        let _v6
        _v6 := usr$evm_gt_ddda6eb7c(src$a_16, src$b_17)
        let _v7
        _v7 := usr$ops_isSet_d2d5045e5(_v6)
        _v5 := _v7
        leave
      }
      function usr$Sub_sub_dd5a7d45b$word(src$a_18, src$b_19) -> gen$result_20 {
        let _v8
        _v8 := usr$evm_sub_dceadd22f(src$a_18, src$b_19)
        gen$result_20 := _v8
        leave
      }
      function usr$abi_argument_d2d8ed0af(src$index_21) -> gen$result_22 {
        let _v9
        _v9 := usr$Mul_mul_d819266ef$word(32, src$index_21)
        let _v10
        _v10 := usr$Add_add_d80caa8b7$word(4, _v9)
        let _v11
        _v11 := usr$evm_calldataload_dee836add(_v10)
        gen$result_22 := _v11
        leave
      }
      function usr$abi_replyPair_d89c3106f(src$a_23, src$b_24) {
        usr$evm_mstore_dc2ffdd71(0, src$a_23)
        usr$evm_mstore_dc2ffdd71(32, src$b_24)
        usr$evm_return__da01da239(0, 64)
      }
      function usr$abi_selector_d63b55502() -> gen$result_25 {
        let _v12
        _v12 := usr$evm_calldataload_dee836add(0)
        let _v13
        _v13 := usr$evm_shr_d50ebeee7(224, _v12)
        gen$result_25 := _v13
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
      function usr$evm_and_d70035fc2(src$a_30, src$b_31) -> gen$result_32 {
        let src$r_33
        src$r_33 := and(src$a_30, src$b_31)
        gen$result_32 := src$r_33
        leave
      }
      function usr$evm_calldataload_dee836add(src$at_34) -> gen$result_35 {
        let src$r_36
        src$r_36 := calldataload(src$at_34)
        gen$result_35 := src$r_36
        leave
      }
      function usr$evm_gt_ddda6eb7c(src$a_37, src$b_38) -> gen$result_39 {
        let src$r_40
        src$r_40 := gt(src$a_37, src$b_38)
        gen$result_39 := src$r_40
        leave
      }
      function usr$evm_mstore_dc2ffdd71(src$at_41, src$a_42) {
        mstore(src$at_41, src$a_42)
      }
      function usr$evm_mul_db6e681ae(src$a_43, src$b_44) -> gen$result_45 {
        let src$r_46
        src$r_46 := mul(src$a_43, src$b_44)
        gen$result_45 := src$r_46
        leave
      }
      function usr$evm_not_d00246e23(src$a_47) -> gen$result_48 {
        let src$r_49
        src$r_49 := not(src$a_47)
        gen$result_48 := src$r_49
        leave
      }
      function usr$evm_or_da82d954f(src$a_50, src$b_51) -> gen$result_52 {
        let src$r_53
        src$r_53 := or(src$a_50, src$b_51)
        gen$result_52 := src$r_53
        leave
      }
      function usr$evm_return__da01da239(src$at_54, src$size_55) {
        return(src$at_54, src$size_55)
      }
      function usr$evm_revert_debcd1c1c(src$at_56, src$size_57) {
        revert(src$at_56, src$size_57)
      }
      function usr$evm_shl_ddaeca7fe(src$count_58, src$a_59) -> gen$result_60 {
        let src$r_61
        src$r_61 := shl(src$count_58, src$a_59)
        gen$result_60 := src$r_61
        leave
      }
      function usr$evm_shr_d50ebeee7(src$count_62, src$a_63) -> gen$result_64 {
        let src$r_65
        src$r_65 := shr(src$count_62, src$a_63)
        gen$result_64 := src$r_65
        leave
      }
      function usr$evm_sub_dceadd22f(src$a_66, src$b_67) -> gen$result_68 {
        let src$r_69
        src$r_69 := sub(src$a_66, src$b_67)
        gen$result_68 := src$r_69
        leave
      }
      function usr$evm_xor_d2c6df827(src$a_70, src$b_71) -> gen$result_72 {
        let src$r_73
        src$r_73 := xor(src$a_70, src$b_71)
        gen$result_72 := src$r_73
        leave
      }
      function usr$main_Life_main_da9e9e3a1() {
        let src$$match_scrutinee0_74
        let _v14
        _v14 := usr$abi_selector_d63b55502()
        src$$match_scrutinee0_74 := _v14
        switch src$$match_scrutinee0_74
          case 1355602444 {
            let _v15
            _v15 := usr$abi_argument_d2d8ed0af(0)
            let _v16
            _v16 := usr$abi_argument_d2d8ed0af(1)
            usr$main_evolve_d5258c1f0(_v15, _v16)
          }
          default {
            usr$abi_unknownMethod_de6b9b035()
          }
      }
      function usr$main_east_dc8ee8424(src$board_75) -> gen$result_76 {
        let _v17
        _v17 := usr$evm_shl_ddaeca7fe(1, src$board_75)
        let _v18
        _v18 := usr$BitAnd_band_df94c463a$word(_v17, 115790322363291058989674234097190102285133061342459582265382060126261982724094)
        let _v19
        _v19 := usr$evm_shr_d50ebeee7(15, src$board_75)
        let _v20
        _v20 := usr$BitAnd_band_df94c463a$word(_v19, 1766874025136433896750911497805568136923323180981774075523881651146915841)
        let _v21
        _v21 := usr$BitOr_bor_deea66a89$word(_v18, _v20)
        gen$result_76 := _v21
        leave
      }
      function usr$main_evolve_d5258c1f0(src$start_77, src$generations_78) {
        let src$board_79
        src$board_79 := src$start_77
        let src$total_80
        src$total_80 := 0
        let src$i_81
        src$i_81 := 0
        for {
          let _v22
          let _v23
          _v22 := usr$ops_lt_d29598f2c(src$i_81, src$generations_78)
        } _v22 {
          _v23 := usr$Add_add_d80caa8b7$word(src$i_81, 1)
          src$i_81 := _v23
          _v22 := usr$ops_lt_d29598f2c(src$i_81, src$generations_78)
        } {
          let _v24
          _v24 := usr$main_next_d05b676a4(src$board_79)
          src$board_79 := _v24
          let _v25
          _v25 := usr$main_population_d54cf6759(src$board_79)
          let _v26
          _v26 := usr$Add_add_d80caa8b7$word(src$total_80, _v25)
          src$total_80 := _v26
        }
        usr$abi_replyPair_d89c3106f(src$board_79, src$total_80)
      }
      function usr$main_next_d05b676a4(src$board_82) -> gen$result_83 {
        let _v27
        let _v28
        let _v29
        let _v30
        let _v31
        let _v32
        _v30, _v31, _v32 := usr$main_plusSides_dae343f54(0, 0, 0, src$board_82)
        let _v33
        _v33 := usr$main_rotate_d24250c99(src$board_82, 16)
        let _v34
        let _v35
        let _v36
        _v34, _v35, _v36 := usr$main_plusRow_dc5d889d2(_v30, _v31, _v32, _v33)
        let _v37
        _v37 := usr$main_rotate_d24250c99(src$board_82, 240)
        let _v38
        let _v39
        let _v40
        _v38, _v39, _v40 := usr$main_plusRow_dc5d889d2(_v34, _v35, _v36, _v37)
        _v27 := _v38
        _v28 := _v39
        _v29 := _v40
        let src$ones_84
        src$ones_84 := _v27
        let src$twos_85
        src$twos_85 := _v28
        let src$many_86
        src$many_86 := _v29
        let _v41
        _v41 := usr$evm_not_d00246e23(src$many_86)
        let _v42
        _v42 := usr$BitAnd_band_df94c463a$word(src$twos_85, _v41)
        let _v43
        _v43 := usr$BitOr_bor_deea66a89$word(src$ones_84, src$board_82)
        let _v44
        _v44 := usr$BitAnd_band_df94c463a$word(_v42, _v43)
        gen$result_83 := _v44
        leave
      }
      function usr$main_plusRow_dc5d889d2(_v45, _v46, _v47, src$row_87) -> _v48, _v49, _v50 {
        let _v51
        let _v52
        let _v53
        _v51, _v52, _v53 := usr$main_plusSides_dae343f54(_v45, _v46, _v47, src$row_87)
        let _v54
        let _v55
        let _v56
        _v54, _v55, _v56 := usr$main_plus_df72009b7(_v51, _v52, _v53, src$row_87)
        _v48 := _v54
        _v49 := _v55
        _v50 := _v56
        leave
      }
      function usr$main_plusSides_dae343f54(_v57, _v58, _v59, src$row_88) -> _v60, _v61, _v62 {
        let _v63
        _v63 := usr$main_east_dc8ee8424(src$row_88)
        let _v64
        let _v65
        let _v66
        _v64, _v65, _v66 := usr$main_plus_df72009b7(_v57, _v58, _v59, _v63)
        let _v67
        _v67 := usr$main_west_d9cfbbfbd(src$row_88)
        let _v68
        let _v69
        let _v70
        _v68, _v69, _v70 := usr$main_plus_df72009b7(_v64, _v65, _v66, _v67)
        _v60 := _v68
        _v61 := _v69
        _v62 := _v70
        leave
      }
      function usr$main_plus_df72009b7(_v71, _v72, _v73, src$cells_89) -> _v74, _v75, _v76 {
        let src$ones_90
        src$ones_90 := _v71
        let src$twos_91
        src$twos_91 := _v72
        let src$many_92
        src$many_92 := _v73
        let _v77
        _v77 := usr$BitXor_bxor_d0a08ac3b$word(src$ones_90, src$cells_89)
        let _v78
        _v78 := usr$BitAnd_band_df94c463a$word(src$ones_90, src$cells_89)
        let _v79
        _v79 := usr$BitXor_bxor_d0a08ac3b$word(src$twos_91, _v78)
        let _v80
        _v80 := usr$BitAnd_band_df94c463a$word(src$twos_91, src$ones_90)
        let _v81
        _v81 := usr$BitAnd_band_df94c463a$word(_v80, src$cells_89)
        let _v82
        _v82 := usr$BitOr_bor_deea66a89$word(src$many_92, _v81)
        _v74 := _v77
        _v75 := _v79
        _v76 := _v82
        leave
      }
      function usr$main_population_d54cf6759(src$board_93) -> gen$result_94 {
        let src$cells_95
        src$cells_95 := 0
        let src$rest_96
        src$rest_96 := src$board_93
        for {
          let _v83
          let _v84
          let _v85
          _v83 := usr$ops_isSet_d2d5045e5(src$rest_96)
        } _v83 {
          _v84 := usr$Sub_sub_dd5a7d45b$word(src$rest_96, 1)
          _v85 := usr$BitAnd_band_df94c463a$word(src$rest_96, _v84)
          src$rest_96 := _v85
          _v83 := usr$ops_isSet_d2d5045e5(src$rest_96)
        } {
          let _v86
          _v86 := usr$Add_add_d80caa8b7$word(src$cells_95, 1)
          src$cells_95 := _v86
        }
        gen$result_94 := src$cells_95
        leave
      }
      function usr$main_rotate_d24250c99(src$board_97, src$bits_98) -> gen$result_99 {
        let _v87
        _v87 := usr$evm_shl_ddaeca7fe(src$bits_98, src$board_97)
        let _v88
        _v88 := usr$Sub_sub_dd5a7d45b$word(256, src$bits_98)
        let _v89
        _v89 := usr$evm_shr_d50ebeee7(_v88, src$board_97)
        let _v90
        _v90 := usr$BitOr_bor_deea66a89$word(_v87, _v89)
        gen$result_99 := _v90
        leave
      }
      function usr$main_west_d9cfbbfbd(src$board_100) -> gen$result_101 {
        let _v91
        _v91 := usr$BitAnd_band_df94c463a$word(src$board_100, 115790322363291058989674234097190102285133061342459582265382060126261982724094)
        let _v92
        _v92 := usr$evm_shr_d50ebeee7(1, _v91)
        let _v93
        _v93 := usr$BitAnd_band_df94c463a$word(src$board_100, 1766874025136433896750911497805568136923323180981774075523881651146915841)
        let _v94
        _v94 := usr$evm_shl_ddaeca7fe(15, _v93)
        let _v95
        _v95 := usr$BitOr_bor_deea66a89$word(_v92, _v94)
        gen$result_101 := _v95
        leave
      }
      function usr$ops_isSet_d2d5045e5(src$a_102) -> _v96 {
        switch src$a_102
          case 0 {
            _v96 := false
            leave
          }
          default {
            _v96 := true
            leave
          }
      }
      function usr$ops_lt_d29598f2c(src$a_103, src$b_104) -> _v97 {
        let _v98
        _v98 := usr$Ord_gt_dbac2aa5f$word(src$b_104, src$a_103)
        _v97 := _v98
        leave
      }
      usr$main_Life_main_da9e9e3a1()
    }
  }
}
