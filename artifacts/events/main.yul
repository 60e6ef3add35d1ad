object "EventsDeploy" {
  code {
    function usr$main_Events__start_d3bf3d629() {
      mstore(64, memoryguard(128))
      if lt(codesize(), datasize("EventsDeploy")) {
        revert(0, 0)
      }
      if callvalue() {
        mstore(0, 0xb5988ea3)
        revert(28, 4)
      }
      let asm$size_0 := datasize("Events")
      codecopy(0, dataoffset("Events"), datasize("Events"))
      return(0, asm$size_0)
    }
    usr$main_Events__start_d3bf3d629()
  }
  object "Events" {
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
      function usr$Mul_mul_d819266ef$word(src$a_6, src$b_7) -> gen$result_8 {
        let _v4
        _v4 := usr$evm_mul_db6e681ae(src$a_6, src$b_7)
        gen$result_8 := _v4
        leave
      }
      function usr$Ord_gt_dbac2aa5f$word(src$a_9, src$b_10) -> _v5 {
        let _v6
        _v6 := usr$evm_gt_ddda6eb7c(src$a_9, src$b_10)
        let _v7
        _v7 := usr$ops_isSet_d2d5045e5(_v6)
        _v5 := _v7
        leave
      }
      function usr$abi_argument_d2d8ed0af(src$index_11) -> gen$result_12 {
        let _v8
        _v8 := usr$Mul_mul_d819266ef$word(32, src$index_11)
        let _v9
        _v9 := usr$Add_add_d80caa8b7$word(4, _v8)
        let _v10
        _v10 := usr$evm_calldataload_dee836add(_v9)
        gen$result_12 := _v10
        leave
      }
      function usr$abi_copyBytesArgument_dff604cb3(src$index_13, src$to_14) -> gen$result_15 {
        let src$length_16
        let _v11
        _v11 := usr$abi_argument_d2d8ed0af(src$index_13)
        let _v12
        _v12 := usr$Add_add_d80caa8b7$word(4, _v11)
        let _v13
        _v13 := usr$evm_calldataload_dee836add(_v12)
        src$length_16 := _v13
        let _v14
        _v14 := usr$abi_argument_d2d8ed0af(src$index_13)
        let _v15
        _v15 := usr$Add_add_d80caa8b7$word(36, _v14)
        usr$evm_calldatacopy_d144fc963(src$to_14, _v15, src$length_16)
        gen$result_15 := src$length_16
        leave
      }
      function usr$abi_selector_d63b55502() -> gen$result_17 {
        let _v16
        _v16 := usr$evm_calldataload_dee836add(0)
        let _v17
        _v17 := usr$evm_shr_d50ebeee7(224, _v16)
        gen$result_17 := _v17
        leave
      }
      function usr$abi_unknownMethod_de6b9b035() {
        usr$evm_revert_debcd1c1c(0, 0)
        leave
      }
      function usr$evm_add_de316f987(src$a_18, src$b_19) -> gen$result_20 {
        let src$r_21
        src$r_21 := add(src$a_18, src$b_19)
        gen$result_20 := src$r_21
        leave
      }
      function usr$evm_address_d4ae99c14() -> gen$result_22 {
        let src$r_23
        src$r_23 := address()
        gen$result_22 := src$r_23
        leave
      }
      function usr$evm_call_da10f1a6f(src$fuel_24, src$account_25, src$wei_26, src$at_27, src$size_28, src$to_29, src$room_30) -> gen$result_31 {
        let src$r_32
        src$r_32 := call(src$fuel_24, src$account_25, src$wei_26, src$at_27, src$size_28, src$to_29, src$room_30)
        gen$result_31 := src$r_32
        leave
      }
      function usr$evm_calldatacopy_d144fc963(src$to_33, src$at_34, src$size_35) {
        calldatacopy(src$to_33, src$at_34, src$size_35)
      }
      function usr$evm_calldataload_dee836add(src$at_36) -> gen$result_37 {
        let src$r_38
        src$r_38 := calldataload(src$at_36)
        gen$result_37 := src$r_38
        leave
      }
      function usr$evm_eq_d3aeb56f2(src$a_39, src$b_40) -> gen$result_41 {
        let src$r_42
        src$r_42 := eq(src$a_39, src$b_40)
        gen$result_41 := src$r_42
        leave
      }
      function usr$evm_gas_d488b3bd8() -> gen$result_43 {
        let src$r_44
        src$r_44 := gas()
        gen$result_43 := src$r_44
        leave
      }
      function usr$evm_gt_ddda6eb7c(src$a_45, src$b_46) -> gen$result_47 {
        let src$r_48
        src$r_48 := gt(src$a_45, src$b_46)
        gen$result_47 := src$r_48
        leave
      }
      function usr$evm_log0_d5a4c4392(src$at_49, src$size_50) {
        log0(src$at_49, src$size_50)
      }
      function usr$evm_log1_db00c807f(src$at_51, src$size_52, src$a_53) {
        log1(src$at_51, src$size_52, src$a_53)
      }
      function usr$evm_log2_d809158ed(src$at_54, src$size_55, src$a_56, src$b_57) {
        log2(src$at_54, src$size_55, src$a_56, src$b_57)
      }
      function usr$evm_log3_d943c9c81(src$at_58, src$size_59, src$a_60, src$b_61, src$c_62) {
        log3(src$at_58, src$size_59, src$a_60, src$b_61, src$c_62)
      }
      function usr$evm_log4_df5d56adf(src$at_63, src$size_64, src$a_65, src$b_66, src$c_67, src$d_68) {
        log4(src$at_63, src$size_64, src$a_65, src$b_66, src$c_67, src$d_68)
      }
      function usr$evm_mstore_dc2ffdd71(src$at_69, src$a_70) {
        mstore(src$at_69, src$a_70)
      }
      function usr$evm_mul_db6e681ae(src$a_71, src$b_72) -> gen$result_73 {
        let src$r_74
        src$r_74 := mul(src$a_71, src$b_72)
        gen$result_73 := src$r_74
        leave
      }
      function usr$evm_pop_da469b53d(src$a_75) {
        pop(src$a_75)
      }
      function usr$evm_revert_debcd1c1c(src$at_76, src$size_77) {
        revert(src$at_76, src$size_77)
      }
      function usr$evm_shr_d50ebeee7(src$count_78, src$a_79) -> gen$result_80 {
        let src$r_81
        src$r_81 := shr(src$count_78, src$a_79)
        gen$result_80 := src$r_81
        leave
      }
      function usr$evm_stop_d76688518() {
        stop()
      }
      function usr$main_Events_main_d9aa21451() {
        let src$$match_scrutinee0_82
        let _v18
        _v18 := usr$abi_selector_d63b55502()
        src$$match_scrutinee0_82 := _v18
        switch src$$match_scrutinee0_82
          case 1794963405 {
            let _v19
            _v19 := usr$abi_argument_d2d8ed0af(0)
            usr$main_emit_d5ea1e5ea(_v19)
          }
          case 2862112224 {
            let _v20
            _v20 := usr$abi_argument_d2d8ed0af(0)
            let _v21
            _v21 := usr$abi_argument_d2d8ed0af(1)
            usr$main_nest_d1045ab2c(_v20, _v21)
          }
          default {
            usr$abi_unknownMethod_de6b9b035()
          }
        usr$evm_stop_d76688518()
      }
      function usr$main_emit_d5ea1e5ea(src$topics_83) {
        let src$size_84
        let _v22
        _v22 := usr$abi_copyBytesArgument_dff604cb3(1, 0x2000)
        src$size_84 := _v22
        let src$last_85
        src$last_85 := 115792089237316195423570985008687907853269984665640564039457584007913129639935
        switch src$topics_83
          case 0 {
            usr$evm_log0_d5a4c4392(0x2000, src$size_84)
          }
          case 1 {
            usr$evm_log1_db00c807f(0x2000, src$size_84, 1)
          }
          case 2 {
            usr$evm_log2_d809158ed(0x2000, src$size_84, 1, 2)
          }
          case 3 {
            usr$evm_log3_d943c9c81(0x2000, src$size_84, 1, 2, 3)
          }
          default {
            usr$evm_log4_df5d56adf(0x2000, src$size_84, 1, 2, 3, src$last_85)
          }
      }
      function usr$main_nest_d1045ab2c(src$depth_86, src$failAt_87) {
        usr$evm_log2_d809158ed(0, 0, src$depth_86, 0)
        let _v23
        _v23 := usr$ops_lt_d29598f2c(src$depth_86, 3)
        switch _v23
          case true {
            usr$evm_mstore_dc2ffdd71(0x2000, 0xaa985de0)
            let _v24
            _v24 := usr$Add_add_d80caa8b7$word(src$depth_86, 1)
            usr$evm_mstore_dc2ffdd71(8224, _v24)
            usr$evm_mstore_dc2ffdd71(8256, src$failAt_87)
            let _v25
            _v25 := usr$evm_gas_d488b3bd8()
            let _v26
            _v26 := usr$evm_address_d4ae99c14()
            let _v27
            _v27 := usr$evm_call_da10f1a6f(_v25, _v26, 0, 8220, 68, 0, 0)
            usr$evm_pop_da469b53d(_v27)
          }
          case false {
          }
        usr$evm_log2_d809158ed(0, 0, src$depth_86, 1)
        let _v28
        _v28 := usr$Eq_eq_d12424ec7$word(src$depth_86, src$failAt_87)
        switch _v28
          case true {
            usr$evm_revert_debcd1c1c(0, 0)
          }
          case false {
          }
      }
      function usr$ops_isSet_d2d5045e5(src$a_88) -> _v29 {
        switch src$a_88
          case 0 {
            _v29 := false
            leave
          }
          default {
            _v29 := true
            leave
          }
      }
      function usr$ops_lt_d29598f2c(src$a_89, src$b_90) -> _v30 {
        let _v31
        _v31 := usr$Ord_gt_dbac2aa5f$word(src$b_90, src$a_89)
        _v30 := _v31
        leave
      }
      usr$main_Events_main_d9aa21451()
    }
  }
}
