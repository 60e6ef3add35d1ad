object "EditDistanceDeploy" {
  code {
    function usr$main_EditDistance__start_d06f0f6ab() {
      mstore(64, memoryguard(128))
      if lt(codesize(), datasize("EditDistanceDeploy")) {
        revert(0, 0)
      }
      if callvalue() {
        mstore(0, 0xb5988ea3)
        revert(28, 4)
      }
      let asm$size_0 := datasize("EditDistance")
      codecopy(0, dataoffset("EditDistance"), datasize("EditDistance"))
      return(0, asm$size_0)
    }
    usr$main_EditDistance__start_d06f0f6ab()
  }
  object "EditDistance" {
    code {
      function usr$Add_add_d80caa8b7$word(src$a_1, src$b_2) -> gen$result_3 {
        let _v0
        _v0 := usr$evm_add_de316f987(src$a_1, src$b_2)
        gen$result_3 := _v0
        leave
      }
      function usr$Eq_eq_d12424ec7$word(src$a_4, src$b_5) -> _v1 {
        let _v2
        _v2 := usr$evm_eq_d3aeb56f2(src$a_4, src$b_5)
        let _v3
        _v3 := usr$ops_isSet_d2d5045e5(_v2)
        _v1 := _v3
        leave
      }
      function usr$Mod_mod_db07f0ebf$word(src$a_6, src$b_7) -> gen$result_8 {
        let _v4
        _v4 := usr$evm_mod_dc6e03bc5(src$a_6, src$b_7)
        gen$result_8 := _v4
        leave
      }
      function usr$Mul_mul_d819266ef$word(src$a_9, src$b_10) -> gen$result_11 {
        let _v5
        _v5 := usr$evm_mul_db6e681ae(src$a_9, src$b_10)
        gen$result_11 := _v5
        leave
      }
      function usr$Ord_gt_dbac2aa5f$word(src$a_12, src$b_13) -> _v6 {
        let _v7
        _v7 := usr$evm_gt_ddda6eb7c(src$a_12, src$b_13)
        let _v8
        _v8 := usr$ops_isSet_d2d5045e5(_v7)
        _v6 := _v8
        leave
      }
      function usr$abi_argument_d2d8ed0af(src$index_14) -> gen$result_15 {
        let _v9
        _v9 := usr$Mul_mul_d819266ef$word(32, src$index_14)
        let _v10
        _v10 := usr$Add_add_d80caa8b7$word(4, _v9)
        let _v11
        _v11 := usr$evm_calldataload_dee836add(_v10)
        gen$result_15 := _v11
        leave
      }
      function usr$abi_copyBytesArgument_dff604cb3(src$index_16, src$to_17) -> gen$result_18 {
        let src$length_19
        let _v12
        _v12 := usr$abi_argument_d2d8ed0af(src$index_16)
        let _v13
        _v13 := usr$Add_add_d80caa8b7$word(4, _v12)
        let _v14
        _v14 := usr$evm_calldataload_dee836add(_v13)
        src$length_19 := _v14
        let _v15
        _v15 := usr$abi_argument_d2d8ed0af(src$index_16)
        let _v16
        _v16 := usr$Add_add_d80caa8b7$word(36, _v15)
        usr$evm_calldatacopy_d144fc963(src$to_17, _v16, src$length_19)
        gen$result_18 := src$length_19
        leave
      }
      function usr$abi_reply_da48a43e7(src$a_20) {
        usr$evm_mstore_dc2ffdd71(0, src$a_20)
        usr$evm_return__da01da239(0, 32)
      }
      function usr$abi_selector_d63b55502() -> gen$result_21 {
        let _v17
        _v17 := usr$evm_calldataload_dee836add(0)
        let _v18
        _v18 := usr$evm_shr_d50ebeee7(224, _v17)
        gen$result_21 := _v18
        leave
      }
      function usr$abi_unknownMethod_de6b9b035() {
        usr$evm_revert_debcd1c1c(0, 0)
        leave
      }
      function usr$evm_add_de316f987(src$a_22, src$b_23) -> gen$result_24 {
        let src$r_25
        src$r_25 := add(src$a_22, src$b_23)
        gen$result_24 := src$r_25
        leave
      }
      function usr$evm_byte_de073e90d(src$index_26, src$a_27) -> gen$result_28 {
        let src$r_29
        src$r_29 := byte(src$index_26, src$a_27)
        gen$result_28 := src$r_29
        leave
      }
      function usr$evm_calldatacopy_d144fc963(src$to_30, src$at_31, src$size_32) {
        calldatacopy(src$to_30, src$at_31, src$size_32)
      }
      function usr$evm_calldataload_dee836add(src$at_33) -> gen$result_34 {
        let src$r_35
        src$r_35 := calldataload(src$at_33)
        gen$result_34 := src$r_35
        leave
      }
      function usr$evm_eq_d3aeb56f2(src$a_36, src$b_37) -> gen$result_38 {
        let src$r_39
        src$r_39 := eq(src$a_36, src$b_37)
        gen$result_38 := src$r_39
        leave
      }
      function usr$evm_gt_ddda6eb7c(src$a_40, src$b_41) -> gen$result_42 {
        let src$r_43
        src$r_43 := gt(src$a_40, src$b_41)
        gen$result_42 := src$r_43
        leave
      }
      function usr$evm_mload_d2bb9c9c0(src$at_44) -> gen$result_45 {
        let src$r_46
        src$r_46 := mload(src$at_44)
        gen$result_45 := src$r_46
        leave
      }
      function usr$evm_mod_dc6e03bc5(src$a_47, src$b_48) -> gen$result_49 {
        let src$r_50
        src$r_50 := mod(src$a_47, src$b_48)
        gen$result_49 := src$r_50
        leave
      }
      function usr$evm_mstore_dc2ffdd71(src$at_51, src$a_52) {
        mstore(src$at_51, src$a_52)
      }
      function usr$evm_mul_db6e681ae(src$a_53, src$b_54) -> gen$result_55 {
        let src$r_56
        src$r_56 := mul(src$a_53, src$b_54)
        gen$result_55 := src$r_56
        leave
      }
      function usr$evm_return__da01da239(src$at_57, src$size_58) {
        return(src$at_57, src$size_58)
      }
      function usr$evm_revert_debcd1c1c(src$at_59, src$size_60) {
        revert(src$at_59, src$size_60)
      }
      function usr$evm_shr_d50ebeee7(src$count_61, src$a_62) -> gen$result_63 {
        let src$r_64
        src$r_64 := shr(src$count_61, src$a_62)
        gen$result_63 := src$r_64
        leave
      }
      function usr$main_EditDistance_main_da1a9e26e() {
        let src$$match_scrutinee0_65
        let _v19
        _v19 := usr$abi_selector_d63b55502()
        src$$match_scrutinee0_65 := _v19
        switch src$$match_scrutinee0_65
          case 3625502509 {
            let _v20
            _v20 := usr$main_distance_d94e97837()
            usr$abi_reply_da48a43e7(_v20)
          }
          default {
            usr$abi_unknownMethod_de6b9b035()
          }
      }
      function usr$main_byteAt_dfff672c0(src$at_66) -> gen$result_67 {
        let _v21
        _v21 := usr$evm_mload_d2bb9c9c0(src$at_66)
        let _v22
        _v22 := usr$evm_byte_de073e90d(0, _v21)
        gen$result_67 := _v22
        leave
      }
      function usr$main_distance_d94e97837() -> gen$result_68 {
        let src$first_69
        src$first_69 := 0x2000
        let src$height_70
        let _v23
        _v23 := usr$abi_copyBytesArgument_dff604cb3(0, src$first_69)
        src$height_70 := _v23
        let src$second_71
        let _v24
        _v24 := usr$Add_add_d80caa8b7$word(src$first_69, src$height_70)
        src$second_71 := _v24
        let src$width_72
        let _v25
        _v25 := usr$abi_copyBytesArgument_dff604cb3(1, src$second_71)
        src$width_72 := _v25
        let src$rows_73
        let _v26
        _v26 := usr$Add_add_d80caa8b7$word(src$second_71, src$width_72)
        src$rows_73 := _v26
        let src$rowSize_74
        let _v27
        _v27 := usr$Add_add_d80caa8b7$word(src$width_72, 1)
        let _v28
        _v28 := usr$Mul_mul_d819266ef$word(32, _v27)
        src$rowSize_74 := _v28
        let src$k_75
        src$k_75 := 0
        for {
          let _v29
          let _v30
          _v29 := usr$ops_le_dd26b4224(src$k_75, src$width_72)
        } _v29 {
          _v30 := usr$Add_add_d80caa8b7$word(src$k_75, 1)
          src$k_75 := _v30
          _v29 := usr$ops_le_dd26b4224(src$k_75, src$width_72)
        } {
          let _v31
          _v31 := usr$Mul_mul_d819266ef$word(32, src$k_75)
          let _v32
          _v32 := usr$Add_add_d80caa8b7$word(src$rows_73, _v31)
          usr$evm_mstore_dc2ffdd71(_v32, src$k_75)
        }
        let src$i_76
        src$i_76 := 0
        for {
          let _v33
          let _v34
          _v33 := usr$ops_lt_d29598f2c(src$i_76, src$height_70)
        } _v33 {
          _v34 := usr$Add_add_d80caa8b7$word(src$i_76, 1)
          src$i_76 := _v34
          _v33 := usr$ops_lt_d29598f2c(src$i_76, src$height_70)
        } {
          let src$above_77
          let _v35
          _v35 := usr$Mod_mod_db07f0ebf$word(src$i_76, 2)
          let _v36
          _v36 := usr$Mul_mul_d819266ef$word(src$rowSize_74, _v35)
          let _v37
          _v37 := usr$Add_add_d80caa8b7$word(src$rows_73, _v36)
          src$above_77 := _v37
          let src$current_78
          let _v38
          _v38 := usr$Add_add_d80caa8b7$word(src$i_76, 1)
          let _v39
          _v39 := usr$Mod_mod_db07f0ebf$word(_v38, 2)
          let _v40
          _v40 := usr$Mul_mul_d819266ef$word(src$rowSize_74, _v39)
          let _v41
          _v41 := usr$Add_add_d80caa8b7$word(src$rows_73, _v40)
          src$current_78 := _v41
          let src$letter_79
          let _v42
          _v42 := usr$Add_add_d80caa8b7$word(src$first_69, src$i_76)
          let _v43
          _v43 := usr$main_byteAt_dfff672c0(_v42)
          src$letter_79 := _v43
          let _v44
          _v44 := usr$Add_add_d80caa8b7$word(src$i_76, 1)
          usr$evm_mstore_dc2ffdd71(src$current_78, _v44)
          let src$j_80
          src$j_80 := 0
          for {
            let _v45
            let _v46
            _v45 := usr$ops_lt_d29598f2c(src$j_80, src$width_72)
          } _v45 {
            _v46 := usr$Add_add_d80caa8b7$word(src$j_80, 1)
            src$j_80 := _v46
            _v45 := usr$ops_lt_d29598f2c(src$j_80, src$width_72)
          } {
            let src$replaced_81
            let _v47
            _v47 := usr$Mul_mul_d819266ef$word(32, src$j_80)
            let _v48
            _v48 := usr$Add_add_d80caa8b7$word(src$above_77, _v47)
            let _v49
            _v49 := usr$evm_mload_d2bb9c9c0(_v48)
            let _v50
            _v50 := usr$Add_add_d80caa8b7$word(src$second_71, src$j_80)
            let _v51
            _v51 := usr$main_byteAt_dfff672c0(_v50)
            let _v52
            _v52 := usr$ops_ne_d89f068e6(src$letter_79, _v51)
            let _v53
            _v53 := usr$ops_toWord_dd8d51369(_v52)
            let _v54
            _v54 := usr$Add_add_d80caa8b7$word(_v49, _v53)
            src$replaced_81 := _v54
            let src$gapped_82
            let _v55
            _v55 := usr$Mul_mul_d819266ef$word(32, src$j_80)
            let _v56
            _v56 := usr$Add_add_d80caa8b7$word(src$above_77, _v55)
            let _v57
            _v57 := usr$Add_add_d80caa8b7$word(_v56, 32)
            let _v58
            _v58 := usr$evm_mload_d2bb9c9c0(_v57)
            let _v59
            _v59 := usr$Mul_mul_d819266ef$word(32, src$j_80)
            let _v60
            _v60 := usr$Add_add_d80caa8b7$word(src$current_78, _v59)
            let _v61
            _v61 := usr$evm_mload_d2bb9c9c0(_v60)
            let _v62
            _v62 := usr$ops_min_d3ff271d2(_v58, _v61)
            let _v63
            _v63 := usr$Add_add_d80caa8b7$word(_v62, 1)
            src$gapped_82 := _v63
            let _v64
            _v64 := usr$Mul_mul_d819266ef$word(32, src$j_80)
            let _v65
            _v65 := usr$Add_add_d80caa8b7$word(src$current_78, _v64)
            let _v66
            _v66 := usr$Add_add_d80caa8b7$word(_v65, 32)
            let _v67
            _v67 := usr$ops_min_d3ff271d2(src$replaced_81, src$gapped_82)
            usr$evm_mstore_dc2ffdd71(_v66, _v67)
          }
        }
        let _v68
        _v68 := usr$Mod_mod_db07f0ebf$word(src$height_70, 2)
        let _v69
        _v69 := usr$Mul_mul_d819266ef$word(src$rowSize_74, _v68)
        let _v70
        _v70 := usr$Add_add_d80caa8b7$word(src$rows_73, _v69)
        let _v71
        _v71 := usr$Mul_mul_d819266ef$word(32, src$width_72)
        let _v72
        _v72 := usr$Add_add_d80caa8b7$word(_v70, _v71)
        let _v73
        _v73 := usr$evm_mload_d2bb9c9c0(_v72)
        gen$result_68 := _v73
        leave
      }
      function usr$ops_isSet_d2d5045e5(src$a_83) -> _v74 {
        switch src$a_83
          case 0 {
            _v74 := false
            leave
          }
          default {
            _v74 := true
            leave
          }
      }
      function usr$ops_le_dd26b4224(src$a_84, src$b_85) -> _v75 {
        let _v76
        _v76 := usr$Ord_gt_dbac2aa5f$word(src$a_84, src$b_85)
        let _v77
        _v77 := usr$ops_not_d6b60c047(_v76)
        _v75 := _v77
        leave
      }
      function usr$ops_lt_d29598f2c(src$a_86, src$b_87) -> _v78 {
        let _v79
        _v79 := usr$Ord_gt_dbac2aa5f$word(src$b_87, src$a_86)
        _v78 := _v79
        leave
      }
      function usr$ops_min_d3ff271d2(src$a_88, src$b_89) -> gen$result_90 {
        let _v80
        let _v81
        _v81 := usr$Ord_gt_dbac2aa5f$word(src$a_88, src$b_89)
        _v80 := _v81
        switch _v80
          case false {
            /* false */
          }
          case true {
            {
              /* true */
              gen$result_90 := src$b_89
              leave
            }
          }
        gen$result_90 := src$a_88
        leave
      }
      function usr$ops_ne_d89f068e6(src$a_91, src$b_92) -> _v82 {
        let _v83
        _v83 := usr$Eq_eq_d12424ec7$word(src$a_91, src$b_92)
        let _v84
        _v84 := usr$ops_not_d6b60c047(_v83)
        _v82 := _v84
        leave
      }
      function usr$ops_not_d6b60c047(_v85) -> _v86 {
        switch _v85
          case false {
            /* false */
            _v86 := true
            leave
          }
          case true {
            {
              /* true */
              _v86 := false
              leave
            }
          }
      }
      function usr$ops_toWord_dd8d51369(_v87) -> gen$result_93 {
        switch _v87
          case false {
            /* false */
            gen$result_93 := 0
            leave
          }
          case true {
            {
              /* true */
              gen$result_93 := 1
              leave
            }
          }
      }
      usr$main_EditDistance_main_da1a9e26e()
    }
  }
}
