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
      function usr$abi_selector_d63b55502() -> gen$result_23 {
        let _v12
        _v12 := usr$evm_calldataload_dee836add(0)
        let _v13
        _v13 := usr$evm_shr_d50ebeee7(224, _v12)
        gen$result_23 := _v13
        leave
      }
      function usr$abi_unknownMethod_de6b9b035() {
        usr$evm_revert_debcd1c1c(0, 0)
        leave
      }
      function usr$evm_add_de316f987(src$a_24, src$b_25) -> gen$result_26 {
        let src$r_27
        src$r_27 := add(src$a_24, src$b_25)
        gen$result_26 := src$r_27
        leave
      }
      function usr$evm_and_d70035fc2(src$a_28, src$b_29) -> gen$result_30 {
        let src$r_31
        src$r_31 := and(src$a_28, src$b_29)
        gen$result_30 := src$r_31
        leave
      }
      function usr$evm_calldataload_dee836add(src$at_32) -> gen$result_33 {
        let src$r_34
        src$r_34 := calldataload(src$at_32)
        gen$result_33 := src$r_34
        leave
      }
      function usr$evm_gt_ddda6eb7c(src$a_35, src$b_36) -> gen$result_37 {
        let src$r_38
        src$r_38 := gt(src$a_35, src$b_36)
        gen$result_37 := src$r_38
        leave
      }
      function usr$evm_mload_d2bb9c9c0(src$at_39) -> gen$result_40 {
        let src$r_41
        src$r_41 := mload(src$at_39)
        gen$result_40 := src$r_41
        leave
      }
      function usr$evm_mstore_dc2ffdd71(src$at_42, src$a_43) {
        mstore(src$at_42, src$a_43)
      }
      function usr$evm_mul_db6e681ae(src$a_44, src$b_45) -> gen$result_46 {
        let src$r_47
        src$r_47 := mul(src$a_44, src$b_45)
        gen$result_46 := src$r_47
        leave
      }
      function usr$evm_not_d00246e23(src$a_48) -> gen$result_49 {
        let src$r_50
        src$r_50 := not(src$a_48)
        gen$result_49 := src$r_50
        leave
      }
      function usr$evm_or_da82d954f(src$a_51, src$b_52) -> gen$result_53 {
        let src$r_54
        src$r_54 := or(src$a_51, src$b_52)
        gen$result_53 := src$r_54
        leave
      }
      function usr$evm_return__da01da239(src$at_55, src$size_56) {
        return(src$at_55, src$size_56)
      }
      function usr$evm_revert_debcd1c1c(src$at_57, src$size_58) {
        revert(src$at_57, src$size_58)
      }
      function usr$evm_shl_ddaeca7fe(src$count_59, src$a_60) -> gen$result_61 {
        let src$r_62
        src$r_62 := shl(src$count_59, src$a_60)
        gen$result_61 := src$r_62
        leave
      }
      function usr$evm_shr_d50ebeee7(src$count_63, src$a_64) -> gen$result_65 {
        let src$r_66
        src$r_66 := shr(src$count_63, src$a_64)
        gen$result_65 := src$r_66
        leave
      }
      function usr$evm_sub_dceadd22f(src$a_67, src$b_68) -> gen$result_69 {
        let src$r_70
        src$r_70 := sub(src$a_67, src$b_68)
        gen$result_69 := src$r_70
        leave
      }
      function usr$evm_xor_d2c6df827(src$a_71, src$b_72) -> gen$result_73 {
        let src$r_74
        src$r_74 := xor(src$a_71, src$b_72)
        gen$result_73 := src$r_74
        leave
      }
      function usr$main_Life_main_da9e9e3a1() {
        let src$$match_scrutinee0_75
        let _v14
        _v14 := usr$abi_selector_d63b55502()
        src$$match_scrutinee0_75 := _v14
        switch src$$match_scrutinee0_75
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
      function usr$main_east_dc8ee8424(src$board_76) -> gen$result_77 {
        let _v17
        _v17 := usr$evm_shl_ddaeca7fe(1, src$board_76)
        let _v18
        _v18 := usr$BitAnd_band_df94c463a$word(_v17, 115790322363291058989674234097190102285133061342459582265382060126261982724094)
        let _v19
        _v19 := usr$evm_shr_d50ebeee7(15, src$board_76)
        let _v20
        _v20 := usr$BitAnd_band_df94c463a$word(_v19, 1766874025136433896750911497805568136923323180981774075523881651146915841)
        let _v21
        _v21 := usr$BitOr_bor_deea66a89$word(_v18, _v20)
        gen$result_77 := _v21
        leave
      }
      function usr$main_evolve_d5258c1f0(src$start_78, src$generations_79) {
        usr$evm_mstore_dc2ffdd71(0x2000, src$start_78)
        let src$i_80
        src$i_80 := 0
        for {
          let _v22
          let _v23
          _v22 := usr$ops_lt_d29598f2c(src$i_80, src$generations_79)
        } _v22 {
          _v23 := usr$Add_add_d80caa8b7$word(src$i_80, 1)
          src$i_80 := _v23
          _v22 := usr$ops_lt_d29598f2c(src$i_80, src$generations_79)
        } {
          let _v24
          _v24 := usr$evm_mload_d2bb9c9c0(0x2000)
          let _v25
          _v25 := usr$main_next_d05b676a4(_v24)
          usr$evm_mstore_dc2ffdd71(0x2000, _v25)
          let _v26
          _v26 := usr$evm_mload_d2bb9c9c0(8224)
          let _v27
          _v27 := usr$evm_mload_d2bb9c9c0(0x2000)
          let _v28
          _v28 := usr$main_population_d54cf6759(_v27)
          let _v29
          _v29 := usr$Add_add_d80caa8b7$word(_v26, _v28)
          usr$evm_mstore_dc2ffdd71(8224, _v29)
        }
        usr$evm_return__da01da239(0x2000, 64)
      }
      function usr$main_next_d05b676a4(src$board_81) -> gen$result_82 {
        let _v30
        let _v31
        let _v32
        let _v33
        let _v34
        let _v35
        _v33, _v34, _v35 := usr$main_plusSides_dae343f54(0, 0, 0, src$board_81)
        let _v36
        _v36 := usr$main_rotate_d24250c99(src$board_81, 16)
        let _v37
        let _v38
        let _v39
        _v37, _v38, _v39 := usr$main_plusRow_dc5d889d2(_v33, _v34, _v35, _v36)
        let _v40
        _v40 := usr$main_rotate_d24250c99(src$board_81, 240)
        let _v41
        let _v42
        let _v43
        _v41, _v42, _v43 := usr$main_plusRow_dc5d889d2(_v37, _v38, _v39, _v40)
        _v30 := _v41
        _v31 := _v42
        _v32 := _v43
        let src$ones_83
        src$ones_83 := _v30
        let src$twos_84
        src$twos_84 := _v31
        let src$many_85
        src$many_85 := _v32
        let _v44
        _v44 := usr$evm_not_d00246e23(src$many_85)
        let _v45
        _v45 := usr$BitAnd_band_df94c463a$word(src$twos_84, _v44)
        let _v46
        _v46 := usr$BitOr_bor_deea66a89$word(src$ones_83, src$board_81)
        let _v47
        _v47 := usr$BitAnd_band_df94c463a$word(_v45, _v46)
        gen$result_82 := _v47
        leave
      }
      function usr$main_plusRow_dc5d889d2(_v48, _v49, _v50, src$row_86) -> _v51, _v52, _v53 {
        let _v54
        let _v55
        let _v56
        _v54, _v55, _v56 := usr$main_plusSides_dae343f54(_v48, _v49, _v50, src$row_86)
        let _v57
        let _v58
        let _v59
        _v57, _v58, _v59 := usr$main_plus_df72009b7(_v54, _v55, _v56, src$row_86)
        _v51 := _v57
        _v52 := _v58
        _v53 := _v59
        leave
      }
      function usr$main_plusSides_dae343f54(_v60, _v61, _v62, src$row_87) -> _v63, _v64, _v65 {
        let _v66
        _v66 := usr$main_east_dc8ee8424(src$row_87)
        let _v67
        let _v68
        let _v69
        _v67, _v68, _v69 := usr$main_plus_df72009b7(_v60, _v61, _v62, _v66)
        let _v70
        _v70 := usr$main_west_d9cfbbfbd(src$row_87)
        let _v71
        let _v72
        let _v73
        _v71, _v72, _v73 := usr$main_plus_df72009b7(_v67, _v68, _v69, _v70)
        _v63 := _v71
        _v64 := _v72
        _v65 := _v73
        leave
      }
      function usr$main_plus_df72009b7(_v74, _v75, _v76, src$cells_88) -> _v77, _v78, _v79 {
        let src$ones_89
        src$ones_89 := _v74
        let src$twos_90
        src$twos_90 := _v75
        let src$many_91
        src$many_91 := _v76
        let _v80
        _v80 := usr$BitXor_bxor_d0a08ac3b$word(src$ones_89, src$cells_88)
        let _v81
        _v81 := usr$BitAnd_band_df94c463a$word(src$ones_89, src$cells_88)
        let _v82
        _v82 := usr$BitXor_bxor_d0a08ac3b$word(src$twos_90, _v81)
        let _v83
        _v83 := usr$BitAnd_band_df94c463a$word(src$twos_90, src$ones_89)
        let _v84
        _v84 := usr$BitAnd_band_df94c463a$word(_v83, src$cells_88)
        let _v85
        _v85 := usr$BitOr_bor_deea66a89$word(src$many_91, _v84)
        _v77 := _v80
        _v78 := _v82
        _v79 := _v85
        leave
      }
      function usr$main_population_d54cf6759(src$board_92) -> gen$result_93 {
        let src$cells_94
        src$cells_94 := 0
        let src$rest_95
        src$rest_95 := src$board_92
        for {
          let _v86
          let _v87
          let _v88
          _v86 := usr$ops_isSet_d2d5045e5(src$rest_95)
        } _v86 {
          _v87 := usr$Sub_sub_dd5a7d45b$word(src$rest_95, 1)
          _v88 := usr$BitAnd_band_df94c463a$word(src$rest_95, _v87)
          src$rest_95 := _v88
          _v86 := usr$ops_isSet_d2d5045e5(src$rest_95)
        } {
          let _v89
          _v89 := usr$Add_add_d80caa8b7$word(src$cells_94, 1)
          src$cells_94 := _v89
        }
        gen$result_93 := src$cells_94
        leave
      }
      function usr$main_rotate_d24250c99(src$board_96, src$bits_97) -> gen$result_98 {
        let _v90
        _v90 := usr$evm_shl_ddaeca7fe(src$bits_97, src$board_96)
        let _v91
        _v91 := usr$Sub_sub_dd5a7d45b$word(256, src$bits_97)
        let _v92
        _v92 := usr$evm_shr_d50ebeee7(_v91, src$board_96)
        let _v93
        _v93 := usr$BitOr_bor_deea66a89$word(_v90, _v92)
        gen$result_98 := _v93
        leave
      }
      function usr$main_west_d9cfbbfbd(src$board_99) -> gen$result_100 {
        let _v94
        _v94 := usr$BitAnd_band_df94c463a$word(src$board_99, 115790322363291058989674234097190102285133061342459582265382060126261982724094)
        let _v95
        _v95 := usr$evm_shr_d50ebeee7(1, _v94)
        let _v96
        _v96 := usr$BitAnd_band_df94c463a$word(src$board_99, 1766874025136433896750911497805568136923323180981774075523881651146915841)
        let _v97
        _v97 := usr$evm_shl_ddaeca7fe(15, _v96)
        let _v98
        _v98 := usr$BitOr_bor_deea66a89$word(_v95, _v97)
        gen$result_100 := _v98
        leave
      }
      function usr$ops_isSet_d2d5045e5(src$a_101) -> _v99 {
        switch src$a_101
          case 0 {
            _v99 := false
            leave
          }
          default {
            _v99 := true
            leave
          }
      }
      function usr$ops_lt_d29598f2c(src$a_102, src$b_103) -> _v100 {
        let _v101
        _v101 := usr$Ord_gt_dbac2aa5f$word(src$b_103, src$a_102)
        _v100 := _v101
        leave
      }
      usr$main_Life_main_da9e9e3a1()
    }
  }
}
