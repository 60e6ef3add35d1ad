object "MatrixPowerDeploy" {
  code {
    function usr$main_MatrixPower__start_dc2beb3ff() {
      mstore(64, memoryguard(128))
      if lt(codesize(), datasize("MatrixPowerDeploy")) {
        revert(0, 0)
      }
      if callvalue() {
        mstore(0, 0xb5988ea3)
        revert(28, 4)
      }
      let asm$size_0 := datasize("MatrixPower")
      codecopy(0, dataoffset("MatrixPower"), datasize("MatrixPower"))
      return(0, asm$size_0)
    }
    usr$main_MatrixPower__start_dc2beb3ff()
  }
  object "MatrixPower" {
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
      function usr$Div_div_df14dc646$word(src$a_7, src$b_8) -> gen$result_9 {
        let _v2
        _v2 := usr$evm_div_dabfa4aa4(src$a_7, src$b_8)
        gen$result_9 := _v2
        leave
      }
      function usr$Mod_mod_db07f0ebf$word(src$a_10, src$b_11) -> gen$result_12 {
        let _v3
        _v3 := usr$evm_mod_dc6e03bc5(src$a_10, src$b_11)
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
      function usr$abi_argument_d2d8ed0af(src$index_18) -> gen$result_19 {
        let _v8
        _v8 := usr$Mul_mul_d819266ef$word(32, src$index_18)
        let _v9
        _v9 := usr$Add_add_d80caa8b7$word(4, _v8)
        let _v10
        _v10 := usr$evm_calldataload_dee836add(_v9)
        gen$result_19 := _v10
        leave
      }
      function usr$abi_reply_da48a43e7(src$a_20) {
        usr$evm_mstore_dc2ffdd71(0, src$a_20)
        usr$evm_return__da01da239(0, 32)
      }
      function usr$abi_selector_d63b55502() -> gen$result_21 {
        let _v11
        _v11 := usr$evm_calldataload_dee836add(0)
        let _v12
        _v12 := usr$evm_shr_d50ebeee7(224, _v11)
        gen$result_21 := _v12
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
      function usr$evm_and_d70035fc2(src$a_26, src$b_27) -> gen$result_28 {
        let src$r_29
        src$r_29 := and(src$a_26, src$b_27)
        gen$result_28 := src$r_29
        leave
      }
      function usr$evm_calldataload_dee836add(src$at_30) -> gen$result_31 {
        let src$r_32
        src$r_32 := calldataload(src$at_30)
        gen$result_31 := src$r_32
        leave
      }
      function usr$evm_div_dabfa4aa4(src$a_33, src$b_34) -> gen$result_35 {
        let src$r_36
        src$r_36 := div(src$a_33, src$b_34)
        gen$result_35 := src$r_36
        leave
      }
      function usr$evm_gt_ddda6eb7c(src$a_37, src$b_38) -> gen$result_39 {
        let src$r_40
        src$r_40 := gt(src$a_37, src$b_38)
        gen$result_39 := src$r_40
        leave
      }
      function usr$evm_keccak256_da25bfcf5(src$at_41, src$size_42) -> gen$result_43 {
        let src$r_44
        src$r_44 := keccak256(src$at_41, src$size_42)
        gen$result_43 := src$r_44
        leave
      }
      function usr$evm_mcopy_d88eea7eb(src$to_45, src$at_46, src$size_47) {
        mcopy(src$to_45, src$at_46, src$size_47)
      }
      function usr$evm_mload_d2bb9c9c0(src$at_48) -> gen$result_49 {
        let src$r_50
        src$r_50 := mload(src$at_48)
        gen$result_49 := src$r_50
        leave
      }
      function usr$evm_mod_dc6e03bc5(src$a_51, src$b_52) -> gen$result_53 {
        let src$r_54
        src$r_54 := mod(src$a_51, src$b_52)
        gen$result_53 := src$r_54
        leave
      }
      function usr$evm_mstore_dc2ffdd71(src$at_55, src$a_56) {
        mstore(src$at_55, src$a_56)
      }
      function usr$evm_mul_db6e681ae(src$a_57, src$b_58) -> gen$result_59 {
        let src$r_60
        src$r_60 := mul(src$a_57, src$b_58)
        gen$result_59 := src$r_60
        leave
      }
      function usr$evm_return__da01da239(src$at_61, src$size_62) {
        return(src$at_61, src$size_62)
      }
      function usr$evm_revert_debcd1c1c(src$at_63, src$size_64) {
        revert(src$at_63, src$size_64)
      }
      function usr$evm_shr_d50ebeee7(src$count_65, src$a_66) -> gen$result_67 {
        let src$r_68
        src$r_68 := shr(src$count_65, src$a_66)
        gen$result_67 := src$r_68
        leave
      }
      function usr$main_MatrixPower_main_d870517d4() {
        let src$$match_scrutinee0_69
        let _v13
        _v13 := usr$abi_selector_d63b55502()
        src$$match_scrutinee0_69 := _v13
        switch src$$match_scrutinee0_69
          case 3226403324 {
            let _v14
            _v14 := usr$abi_argument_d2d8ed0af(0)
            let _v15
            _v15 := usr$abi_argument_d2d8ed0af(1)
            let _v16
            _v16 := usr$main_power_d283c6761(_v14, _v15)
            usr$abi_reply_da48a43e7(_v16)
          }
          default {
            usr$abi_unknownMethod_de6b9b035()
          }
      }
      function usr$main_cell_d437b150d(_v17, _v18, src$row_70, src$column_71) -> gen$result_72 {
        let src$at_73
        src$at_73 := _v17
        let src$rows_74
        src$rows_74 := _v18
        let _v19
        _v19 := usr$Mul_mul_d819266ef$word(src$row_70, src$rows_74)
        let _v20
        _v20 := usr$Add_add_d80caa8b7$word(_v19, src$column_71)
        let _v21
        _v21 := usr$Mul_mul_d819266ef$word(32, _v20)
        let _v22
        _v22 := usr$Add_add_d80caa8b7$word(src$at_73, _v21)
        gen$result_72 := _v22
        leave
      }
      function usr$main_multiply_dcb53c0ff(_v23, _v24, _v25, _v26, _v27, _v28, src$rows_75) {
        let src$row_76
        src$row_76 := 0
        for {
          let _v29
          let _v30
          _v29 := usr$ops_lt_d29598f2c(src$row_76, src$rows_75)
        } _v29 {
          _v30 := usr$Add_add_d80caa8b7$word(src$row_76, 1)
          src$row_76 := _v30
          _v29 := usr$ops_lt_d29598f2c(src$row_76, src$rows_75)
        } {
          let src$column_77
          src$column_77 := 0
          for {
            let _v31
            let _v32
            _v31 := usr$ops_lt_d29598f2c(src$column_77, src$rows_75)
          } _v31 {
            _v32 := usr$Add_add_d80caa8b7$word(src$column_77, 1)
            src$column_77 := _v32
            _v31 := usr$ops_lt_d29598f2c(src$column_77, src$rows_75)
          } {
            let src$sum_78
            src$sum_78 := 0
            let src$k_79
            src$k_79 := 0
            for {
              let _v33
              let _v34
              _v33 := usr$ops_lt_d29598f2c(src$k_79, src$rows_75)
            } _v33 {
              _v34 := usr$Add_add_d80caa8b7$word(src$k_79, 1)
              src$k_79 := _v34
              _v33 := usr$ops_lt_d29598f2c(src$k_79, src$rows_75)
            } {
              let _v35
              _v35 := usr$main_cell_d437b150d(_v23, _v24, src$row_76, src$k_79)
              let _v36
              _v36 := usr$evm_mload_d2bb9c9c0(_v35)
              let _v37
              _v37 := usr$main_cell_d437b150d(_v25, _v26, src$k_79, src$column_77)
              let _v38
              _v38 := usr$evm_mload_d2bb9c9c0(_v37)
              let _v39
              _v39 := usr$Mul_mul_d819266ef$word(_v36, _v38)
              let _v40
              _v40 := usr$Add_add_d80caa8b7$word(src$sum_78, _v39)
              src$sum_78 := _v40
            }
            let _v41
            _v41 := usr$main_cell_d437b150d(_v27, _v28, src$row_76, src$column_77)
            let _v42
            _v42 := usr$Mod_mod_db07f0ebf$word(src$sum_78, 1000000007)
            usr$evm_mstore_dc2ffdd71(_v41, _v42)
          }
        }
        let _v43
        _v43 := usr$main_cell_d437b150d(_v23, _v24, 0, 0)
        let _v44
        _v44 := usr$main_cell_d437b150d(_v27, _v28, 0, 0)
        let _v45
        _v45 := usr$Mul_mul_d819266ef$word(32, src$rows_75)
        let _v46
        _v46 := usr$Mul_mul_d819266ef$word(_v45, src$rows_75)
        usr$evm_mcopy_d88eea7eb(_v43, _v44, _v46)
      }
      function usr$main_power_d283c6761(src$rows_80, src$exponent_81) -> gen$result_82 {
        let src$size_83
        let _v47
        _v47 := usr$Mul_mul_d819266ef$word(32, src$rows_80)
        let _v48
        _v48 := usr$Mul_mul_d819266ef$word(_v47, src$rows_80)
        src$size_83 := _v48
        let _v49
        let _v50
        _v49 := 0x2000
        _v50 := src$rows_80
        let _v51
        let _v52
        let _v53
        _v53 := usr$Add_add_d80caa8b7$word(0x2000, src$size_83)
        _v51 := _v53
        _v52 := src$rows_80
        let _v54
        let _v55
        let _v56
        _v56 := usr$Mul_mul_d819266ef$word(2, src$size_83)
        let _v57
        _v57 := usr$Add_add_d80caa8b7$word(0x2000, _v56)
        _v54 := _v57
        _v55 := src$rows_80
        let src$i_84
        src$i_84 := 0
        for {
          let _v58
          let _v59
          let _v60
          _v58 := usr$Mul_mul_d819266ef$word(src$rows_80, src$rows_80)
          _v59 := usr$ops_lt_d29598f2c(src$i_84, _v58)
        } _v59 {
          _v60 := usr$Add_add_d80caa8b7$word(src$i_84, 1)
          src$i_84 := _v60
          _v58 := usr$Mul_mul_d819266ef$word(src$rows_80, src$rows_80)
          _v59 := usr$ops_lt_d29598f2c(src$i_84, _v58)
        } {
          let _v61
          _v61 := usr$Mul_mul_d819266ef$word(32, src$i_84)
          let _v62
          _v62 := usr$Add_add_d80caa8b7$word(0x2000, _v61)
          let _v63
          _v63 := usr$Mul_mul_d819266ef$word(src$i_84, src$i_84)
          let _v64
          _v64 := usr$Add_add_d80caa8b7$word(_v63, 1)
          usr$evm_mstore_dc2ffdd71(_v62, _v64)
        }
        let src$j_85
        src$j_85 := 0
        for {
          let _v65
          let _v66
          _v65 := usr$ops_lt_d29598f2c(src$j_85, src$rows_80)
        } _v65 {
          _v66 := usr$Add_add_d80caa8b7$word(src$j_85, 1)
          src$j_85 := _v66
          _v65 := usr$ops_lt_d29598f2c(src$j_85, src$rows_80)
        } {
          let _v67
          _v67 := usr$main_cell_d437b150d(_v51, _v52, src$j_85, src$j_85)
          usr$evm_mstore_dc2ffdd71(_v67, 1)
        }
        let src$rest_86
        src$rest_86 := src$exponent_81
        for {
          let _v68
          let _v69
          _v68 := usr$Ord_gt_dbac2aa5f$word(src$rest_86, 0)
        } _v68 {
          _v69 := usr$Div_div_df14dc646$word(src$rest_86, 2)
          src$rest_86 := _v69
          _v68 := usr$Ord_gt_dbac2aa5f$word(src$rest_86, 0)
        } {
          let _v70
          _v70 := usr$BitAnd_band_df94c463a$word(src$rest_86, 1)
          let _v71
          _v71 := usr$ops_isSet_d2d5045e5(_v70)
          switch _v71
            case true {
              usr$main_multiply_dcb53c0ff(_v51, _v52, _v49, _v50, _v54, _v55, src$rows_80)
            }
            case false {
            }
          usr$main_multiply_dcb53c0ff(_v49, _v50, _v49, _v50, _v54, _v55, src$rows_80)
        }
        let _v72
        _v72 := usr$Add_add_d80caa8b7$word(0x2000, src$size_83)
        let _v73
        _v73 := usr$evm_keccak256_da25bfcf5(_v72, src$size_83)
        gen$result_82 := _v73
        leave
      }
      function usr$ops_isSet_d2d5045e5(src$a_87) -> _v74 {
        switch src$a_87
          case 0 {
            _v74 := false
            leave
          }
          default {
            _v74 := true
            leave
          }
      }
      function usr$ops_lt_d29598f2c(src$a_88, src$b_89) -> _v75 {
        let _v76
        _v76 := usr$Ord_gt_dbac2aa5f$word(src$b_89, src$a_88)
        _v75 := _v76
        leave
      }
      usr$main_MatrixPower_main_d870517d4()
    }
  }
}
