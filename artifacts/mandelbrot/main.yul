object "MandelbrotDeploy" {
  code {
    function usr$main_Mandelbrot__start_d99a3eee8() {
      mstore(64, memoryguard(128))
      if lt(codesize(), datasize("MandelbrotDeploy")) {
        revert(0, 0)
      }
      if callvalue() {
        mstore(0, 0xb5988ea3)
        revert(28, 4)
      }
      let asm$size_0 := datasize("Mandelbrot")
      codecopy(0, dataoffset("Mandelbrot"), datasize("Mandelbrot"))
      return(0, asm$size_0)
    }
    usr$main_Mandelbrot__start_d99a3eee8()
  }
  object "Mandelbrot" {
    code {
      function usr$Add_add_d80caa8b7$word(src$a_1, src$b_2) -> gen$result_3 {
        let _v0
        _v0 := usr$evm_add_de316f987(src$a_1, src$b_2)
        gen$result_3 := _v0
        leave
      }
      function usr$Div_div_df14dc646$word(src$a_4, src$b_5) -> gen$result_6 {
        let _v1
        _v1 := usr$evm_div_dabfa4aa4(src$a_4, src$b_5)
        gen$result_6 := _v1
        leave
      }
      function usr$Eq_eq_d12424ec7$word(src$a_7, src$b_8) -> _v2 {
        let _v3
        _v3 := usr$evm_eq_d3aeb56f2(src$a_7, src$b_8)
        let _v4
        _v4 := usr$ops_isSet_d2d5045e5(_v3)
        _v2 := _v4
        leave
      }
      function usr$Mod_mod_db07f0ebf$word(src$a_9, src$b_10) -> gen$result_11 {
        let _v5
        _v5 := usr$evm_mod_dc6e03bc5(src$a_9, src$b_10)
        gen$result_11 := _v5
        leave
      }
      function usr$Mul_mul_d819266ef$word(src$a_12, src$b_13) -> gen$result_14 {
        let _v6
        _v6 := usr$evm_mul_db6e681ae(src$a_12, src$b_13)
        gen$result_14 := _v6
        leave
      }
      function usr$Ord_gt_dbac2aa5f$word(src$a_15, src$b_16) -> _v7 {
        let _v8
        _v8 := usr$evm_gt_ddda6eb7c(src$a_15, src$b_16)
        let _v9
        _v9 := usr$ops_isSet_d2d5045e5(_v8)
        _v7 := _v9
        leave
      }
      function usr$Sub_sub_dd5a7d45b$word(src$a_17, src$b_18) -> gen$result_19 {
        let _v10
        _v10 := usr$evm_sub_dceadd22f(src$a_17, src$b_18)
        gen$result_19 := _v10
        leave
      }
      function usr$abi_argument_d2d8ed0af(src$index_20) -> gen$result_21 {
        let _v11
        _v11 := usr$Mul_mul_d819266ef$word(32, src$index_20)
        let _v12
        _v12 := usr$Add_add_d80caa8b7$word(4, _v11)
        let _v13
        _v13 := usr$evm_calldataload_dee836add(_v12)
        gen$result_21 := _v13
        leave
      }
      function usr$abi_reply_da48a43e7(src$a_22) {
        usr$evm_mstore_dc2ffdd71(0, src$a_22)
        usr$evm_return__da01da239(0, 32)
      }
      function usr$abi_selector_d63b55502() -> gen$result_23 {
        let _v14
        _v14 := usr$evm_calldataload_dee836add(0)
        let _v15
        _v15 := usr$evm_shr_d50ebeee7(224, _v14)
        gen$result_23 := _v15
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
      function usr$evm_calldataload_dee836add(src$at_28) -> gen$result_29 {
        let src$r_30
        src$r_30 := calldataload(src$at_28)
        gen$result_29 := src$r_30
        leave
      }
      function usr$evm_div_dabfa4aa4(src$a_31, src$b_32) -> gen$result_33 {
        let src$r_34
        src$r_34 := div(src$a_31, src$b_32)
        gen$result_33 := src$r_34
        leave
      }
      function usr$evm_eq_d3aeb56f2(src$a_35, src$b_36) -> gen$result_37 {
        let src$r_38
        src$r_38 := eq(src$a_35, src$b_36)
        gen$result_37 := src$r_38
        leave
      }
      function usr$evm_gt_ddda6eb7c(src$a_39, src$b_40) -> gen$result_41 {
        let src$r_42
        src$r_42 := gt(src$a_39, src$b_40)
        gen$result_41 := src$r_42
        leave
      }
      function usr$evm_mload_d2bb9c9c0(src$at_43) -> gen$result_44 {
        let src$r_45
        src$r_45 := mload(src$at_43)
        gen$result_44 := src$r_45
        leave
      }
      function usr$evm_mod_dc6e03bc5(src$a_46, src$b_47) -> gen$result_48 {
        let src$r_49
        src$r_49 := mod(src$a_46, src$b_47)
        gen$result_48 := src$r_49
        leave
      }
      function usr$evm_mstore_dc2ffdd71(src$at_50, src$a_51) {
        mstore(src$at_50, src$a_51)
      }
      function usr$evm_mul_db6e681ae(src$a_52, src$b_53) -> gen$result_54 {
        let src$r_55
        src$r_55 := mul(src$a_52, src$b_53)
        gen$result_54 := src$r_55
        leave
      }
      function usr$evm_return__da01da239(src$at_56, src$size_57) {
        return(src$at_56, src$size_57)
      }
      function usr$evm_revert_debcd1c1c(src$at_58, src$size_59) {
        revert(src$at_58, src$size_59)
      }
      function usr$evm_sdiv_dec6bb31b(src$a_60, src$b_61) -> gen$result_62 {
        let src$r_63
        src$r_63 := sdiv(src$a_60, src$b_61)
        gen$result_62 := src$r_63
        leave
      }
      function usr$evm_sgt_d71336fbe(src$a_64, src$b_65) -> gen$result_66 {
        let src$r_67
        src$r_67 := sgt(src$a_64, src$b_65)
        gen$result_66 := src$r_67
        leave
      }
      function usr$evm_shr_d50ebeee7(src$count_68, src$a_69) -> gen$result_70 {
        let src$r_71
        src$r_71 := shr(src$count_68, src$a_69)
        gen$result_70 := src$r_71
        leave
      }
      function usr$evm_sub_dceadd22f(src$a_72, src$b_73) -> gen$result_74 {
        let src$r_75
        src$r_75 := sub(src$a_72, src$b_73)
        gen$result_74 := src$r_75
        leave
      }
      function usr$main_Mandelbrot_main_dbfcc0271() {
        let src$$match_scrutinee0_76
        let _v16
        _v16 := usr$abi_selector_d63b55502()
        src$$match_scrutinee0_76 := _v16
        switch src$$match_scrutinee0_76
          case 993018183 {
            let _v17
            _v17 := usr$abi_argument_d2d8ed0af(0)
            usr$main_draw_d6b9989d4(_v17)
          }
          default {
            usr$abi_unknownMethod_de6b9b035()
          }
      }
      function usr$main_draw_d6b9989d4(src$side_77) {
        let src$point_78
        src$point_78 := 0
        for {
          let _v18
          let _v19
          let _v20
          _v18 := usr$Mul_mul_d819266ef$word(src$side_77, src$side_77)
          _v19 := usr$ops_lt_d29598f2c(src$point_78, _v18)
        } _v19 {
          _v20 := usr$Add_add_d80caa8b7$word(src$point_78, 1)
          src$point_78 := _v20
          _v18 := usr$Mul_mul_d819266ef$word(src$side_77, src$side_77)
          _v19 := usr$ops_lt_d29598f2c(src$point_78, _v18)
        } {
          let src$real_79
          let _v21
          _v21 := usr$Mod_mod_db07f0ebf$word(src$point_78, src$side_77)
          let _v22
          _v22 := usr$Mul_mul_d819266ef$word(3000000000000000000, _v21)
          let _v23
          _v23 := usr$Div_div_df14dc646$word(_v22, src$side_77)
          let _v24
          _v24 := usr$Sub_sub_dd5a7d45b$word(_v23, 2000000000000000000)
          src$real_79 := _v24
          let src$imaginary_80
          let _v25
          _v25 := usr$Div_div_df14dc646$word(src$point_78, src$side_77)
          let _v26
          _v26 := usr$Mul_mul_d819266ef$word(3000000000000000000, _v25)
          let _v27
          _v27 := usr$Div_div_df14dc646$word(_v26, src$side_77)
          let _v28
          _v28 := usr$Sub_sub_dd5a7d45b$word(_v27, 1500000000000000000)
          src$imaginary_80 := _v28
          let src$steps_81
          let _v29
          _v29 := usr$main_escape_dc492812c(0, 0, src$real_79, src$imaginary_80, 0)
          src$steps_81 := _v29
          let _v30
          _v30 := usr$evm_mload_d2bb9c9c0(0x2000)
          let _v31
          _v31 := usr$Add_add_d80caa8b7$word(_v30, src$steps_81)
          usr$evm_mstore_dc2ffdd71(0x2000, _v31)
        }
        let _v32
        _v32 := usr$evm_mload_d2bb9c9c0(0x2000)
        usr$abi_reply_da48a43e7(_v32)
      }
      function usr$main_escape_dc492812c(src$x_82, src$y_83, src$real_84, src$imaginary_85, src$steps_86) -> gen$result_87 {
        let _v33
        _v33 := usr$Eq_eq_d12424ec7$word(src$steps_86, 32)
        let _v34
        _v34 := usr$main_times_dcd13369b(src$x_82, src$x_82)
        let _v35
        _v35 := usr$main_times_dcd13369b(src$y_83, src$y_83)
        let _v36
        _v36 := usr$Add_add_d80caa8b7$word(_v34, _v35)
        let _v37
        _v37 := usr$evm_sgt_d71336fbe(_v36, 4000000000000000000)
        let _v38
        _v38 := usr$ops_isSet_d2d5045e5(_v37)
        let _v39
        _v39 := usr$ops_or_dec289934(_v33, _v38)
        switch _v39
          case true {
            gen$result_87 := src$steps_86
            leave
          }
          case false {
          }
        let _v40
        _v40 := usr$main_times_dcd13369b(src$x_82, src$x_82)
        let _v41
        _v41 := usr$main_times_dcd13369b(src$y_83, src$y_83)
        let _v42
        _v42 := usr$Sub_sub_dd5a7d45b$word(_v40, _v41)
        let _v43
        _v43 := usr$Add_add_d80caa8b7$word(_v42, src$real_84)
        let _v44
        _v44 := usr$Mul_mul_d819266ef$word(2, src$x_82)
        let _v45
        _v45 := usr$main_times_dcd13369b(_v44, src$y_83)
        let _v46
        _v46 := usr$Add_add_d80caa8b7$word(_v45, src$imaginary_85)
        let _v47
        _v47 := usr$Add_add_d80caa8b7$word(src$steps_86, 1)
        let _v48
        _v48 := usr$main_escape_dc492812c(_v43, _v46, src$real_84, src$imaginary_85, _v47)
        gen$result_87 := _v48
        leave
      }
      function usr$main_times_dcd13369b(src$a_88, src$b_89) -> gen$result_90 {
        let _v49
        _v49 := usr$Mul_mul_d819266ef$word(src$a_88, src$b_89)
        let _v50
        _v50 := usr$evm_sdiv_dec6bb31b(_v49, 1000000000000000000)
        gen$result_90 := _v50
        leave
      }
      function usr$ops_isSet_d2d5045e5(src$a_91) -> _v51 {
        switch src$a_91
          case 0 {
            _v51 := false
            leave
          }
          default {
            _v51 := true
            leave
          }
      }
      function usr$ops_lt_d29598f2c(src$a_92, src$b_93) -> _v52 {
        let _v53
        _v53 := usr$Ord_gt_dbac2aa5f$word(src$b_93, src$a_92)
        _v52 := _v53
        leave
      }
      function usr$ops_or_dec289934(_v54, _v55) -> _v56 {
        switch _v54
          case false {
            /* false */
            _v56 := _v55
            leave
          }
          case true {
            {
              /* true */
              _v56 := true
              leave
            }
          }
      }
      usr$main_Mandelbrot_main_dbfcc0271()
    }
  }
}
