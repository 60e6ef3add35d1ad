object "AuctionDeploy" {
  code {
    function usr$Mul_mul_d819266ef$word(src$a_0, src$b_1) -> gen$result_2 {
      let _v0
      _v0 := usr$evm_mul_db6e681ae(src$a_0, src$b_1)
      gen$result_2 := _v0
      leave
    }
    function usr$Sub_sub_dd5a7d45b$word(src$a_3, src$b_4) -> gen$result_5 {
      let _v1
      _v1 := usr$evm_sub_dceadd22f(src$a_3, src$b_4)
      gen$result_5 := _v1
      leave
    }
    function usr$abi_constructorArgument_da7e859c8(src$index_6, src$count_7) -> gen$result_8 {
      let _v2
      _v2 := usr$evm_codesize_d04e51643()
      let _v3
      _v3 := usr$Sub_sub_dd5a7d45b$word(src$count_7, src$index_6)
      let _v4
      _v4 := usr$Mul_mul_d819266ef$word(32, _v3)
      let _v5
      _v5 := usr$Sub_sub_dd5a7d45b$word(_v2, _v4)
      usr$evm_codecopy_d5c7b02bd(0, _v5, 32)
      let _v6
      _v6 := usr$evm_mload_d2bb9c9c0(0)
      gen$result_8 := _v6
      leave
    }
    function usr$evm_caller_df694dba8() -> gen$result_9 {
      let src$r_10
      src$r_10 := caller()
      gen$result_9 := src$r_10
      leave
    }
    function usr$evm_codecopy_d5c7b02bd(src$to_11, src$at_12, src$size_13) {
      codecopy(src$to_11, src$at_12, src$size_13)
    }
    function usr$evm_codesize_d04e51643() -> gen$result_14 {
      let src$r_15
      src$r_15 := codesize()
      gen$result_14 := src$r_15
      leave
    }
    function usr$evm_mload_d2bb9c9c0(src$at_16) -> gen$result_17 {
      let src$r_18
      src$r_18 := mload(src$at_16)
      gen$result_17 := src$r_18
      leave
    }
    function usr$evm_mul_db6e681ae(src$a_19, src$b_20) -> gen$result_21 {
      let src$r_22
      src$r_22 := mul(src$a_19, src$b_20)
      gen$result_21 := src$r_22
      leave
    }
    function usr$evm_sstore_d120e963e(src$slot_23, src$a_24) {
      sstore(src$slot_23, src$a_24)
    }
    function usr$evm_sub_dceadd22f(src$a_25, src$b_26) -> gen$result_27 {
      let src$r_28
      src$r_28 := sub(src$a_25, src$b_26)
      gen$result_27 := src$r_28
      leave
    }
    function usr$main_Auction__start_d60e8523e() {
      mstore(64, memoryguard(128))
      if lt(codesize(), datasize("AuctionDeploy")) {
        revert(0, 0)
      }
      if callvalue() {
        mstore(0, 0xb5988ea3)
        revert(28, 4)
      }
      usr$main_Auction_init__d6f134ccf()
      let asm$size_29 := datasize("Auction")
      codecopy(0, dataoffset("Auction"), datasize("Auction"))
      return(0, asm$size_29)
    }
    function usr$main_Auction_init__d6f134ccf() {
      let _v7
      _v7 := usr$evm_caller_df694dba8()
      usr$evm_sstore_d120e963e(0, _v7)
      let _v8
      _v8 := usr$abi_constructorArgument_da7e859c8(0, 1)
      usr$evm_sstore_d120e963e(1, _v8)
    }
    usr$main_Auction__start_d60e8523e()
  }
  object "Auction" {
    code {
      function usr$Add_add_d80caa8b7$word(src$a_30, src$b_31) -> gen$result_32 {
        let _v9
        _v9 := usr$evm_add_de316f987(src$a_30, src$b_31)
        gen$result_32 := _v9
        leave
      }
      function usr$Div_div_df14dc646$word(src$a_33, src$b_34) -> gen$result_35 {
        let _v10
        _v10 := usr$evm_div_dabfa4aa4(src$a_33, src$b_34)
        gen$result_35 := _v10
        leave
      }
      function usr$Eq_eq_d12424ec7$word(src$a_36, src$b_37) -> _v11 {
        let _v12
        _v12 := usr$evm_eq_d3aeb56f2(src$a_36, src$b_37)
        let _v13
        _v13 := usr$ops_isSet_d2d5045e5(_v12)
        _v11 := _v13
        leave
      }
      function usr$Ord_gt_dbac2aa5f$word(src$a_38, src$b_39) -> _v14 {
        let _v15
        _v15 := usr$evm_gt_ddda6eb7c(src$a_38, src$b_39)
        let _v16
        _v16 := usr$ops_isSet_d2d5045e5(_v15)
        _v14 := _v16
        leave
      }
      function usr$abi_announce_d1327f199(src$event_40, src$subject_41, src$amount_42) {
        usr$evm_mstore_dc2ffdd71(0, src$amount_42)
        usr$evm_log2_d809158ed(0, 32, src$event_40, src$subject_41)
      }
      function usr$abi_pay_d0588eebc(src$account_43, src$amount_44) {
        let _v17
        _v17 := usr$evm_gas_d488b3bd8()
        let _v18
        _v18 := usr$evm_call_da10f1a6f(_v17, src$account_43, src$amount_44, 0, 0, 0, 0)
        let _v19
        _v19 := usr$ops_isSet_d2d5045e5(_v18)
        usr$abi_require_d4d32c091(_v19, 0xf499da20)
        leave
      }
      function usr$abi_require_d4d32c091(_v20, src$error_45) {
        let _v21
        let _v22
        _v22 := usr$ops_not_d6b60c047(_v20)
        _v21 := _v22
        switch _v21
          case false {
            /* false */
          }
          case true {
            {
              /* true */
              usr$evm_mstore_dc2ffdd71(0, src$error_45)
              usr$evm_revert_debcd1c1c(28, 4)
            }
          }
      }
      function usr$abi_selector_d63b55502() -> gen$result_46 {
        let _v23
        _v23 := usr$evm_calldataload_dee836add(0)
        let _v24
        _v24 := usr$evm_shr_d50ebeee7(224, _v23)
        gen$result_46 := _v24
        leave
      }
      function usr$abi_unknownMethod_de6b9b035() {
        usr$evm_revert_debcd1c1c(0, 0)
        leave
      }
      function usr$evm_add_de316f987(src$a_47, src$b_48) -> gen$result_49 {
        let src$r_50
        src$r_50 := add(src$a_47, src$b_48)
        gen$result_49 := src$r_50
        leave
      }
      function usr$evm_call_da10f1a6f(src$fuel_51, src$account_52, src$wei_53, src$at_54, src$size_55, src$to_56, src$room_57) -> gen$result_58 {
        let src$r_59
        src$r_59 := call(src$fuel_51, src$account_52, src$wei_53, src$at_54, src$size_55, src$to_56, src$room_57)
        gen$result_58 := src$r_59
        leave
      }
      function usr$evm_calldataload_dee836add(src$at_60) -> gen$result_61 {
        let src$r_62
        src$r_62 := calldataload(src$at_60)
        gen$result_61 := src$r_62
        leave
      }
      function usr$evm_caller_df694dba8() -> gen$result_63 {
        let src$r_64
        src$r_64 := caller()
        gen$result_63 := src$r_64
        leave
      }
      function usr$evm_callvalue_d10f9bf48() -> gen$result_65 {
        let src$r_66
        src$r_66 := callvalue()
        gen$result_65 := src$r_66
        leave
      }
      function usr$evm_div_dabfa4aa4(src$a_67, src$b_68) -> gen$result_69 {
        let src$r_70
        src$r_70 := div(src$a_67, src$b_68)
        gen$result_69 := src$r_70
        leave
      }
      function usr$evm_eq_d3aeb56f2(src$a_71, src$b_72) -> gen$result_73 {
        let src$r_74
        src$r_74 := eq(src$a_71, src$b_72)
        gen$result_73 := src$r_74
        leave
      }
      function usr$evm_gas_d488b3bd8() -> gen$result_75 {
        let src$r_76
        src$r_76 := gas()
        gen$result_75 := src$r_76
        leave
      }
      function usr$evm_gt_ddda6eb7c(src$a_77, src$b_78) -> gen$result_79 {
        let src$r_80
        src$r_80 := gt(src$a_77, src$b_78)
        gen$result_79 := src$r_80
        leave
      }
      function usr$evm_log2_d809158ed(src$at_81, src$size_82, src$a_83, src$b_84) {
        log2(src$at_81, src$size_82, src$a_83, src$b_84)
      }
      function usr$evm_mstore_dc2ffdd71(src$at_85, src$a_86) {
        mstore(src$at_85, src$a_86)
      }
      function usr$evm_revert_debcd1c1c(src$at_87, src$size_88) {
        revert(src$at_87, src$size_88)
      }
      function usr$evm_selfbalance_d22acf1b3() -> gen$result_89 {
        let src$r_90
        src$r_90 := selfbalance()
        gen$result_89 := src$r_90
        leave
      }
      function usr$evm_shr_d50ebeee7(src$count_91, src$a_92) -> gen$result_93 {
        let src$r_94
        src$r_94 := shr(src$count_91, src$a_92)
        gen$result_93 := src$r_94
        leave
      }
      function usr$evm_sload_d74c43b4d(src$slot_95) -> gen$result_96 {
        let src$r_97
        src$r_97 := sload(src$slot_95)
        gen$result_96 := src$r_97
        leave
      }
      function usr$evm_sstore_d120e963e(src$slot_98, src$a_99) {
        sstore(src$slot_98, src$a_99)
      }
      function usr$evm_stop_d76688518() {
        stop()
      }
      function usr$evm_timestamp_ddaf7eaae() -> gen$result_100 {
        let src$r_101
        src$r_101 := timestamp()
        gen$result_100 := src$r_101
        leave
      }
      function usr$main_Auction_main_dcf5fb465() {
        let src$$match_scrutinee0_102
        let _v25
        _v25 := usr$abi_selector_d63b55502()
        src$$match_scrutinee0_102 := _v25
        switch src$$match_scrutinee0_102
          case 429436655 {
            usr$main_bid_d8cd0b277()
          }
          case 3844232065 {
            usr$main_collect_db59c7080()
          }
          default {
            usr$abi_unknownMethod_de6b9b035()
          }
        usr$evm_stop_d76688518()
      }
      function usr$main_bid_d8cd0b277() {
        let _v26
        _v26 := usr$main_isOpen_d3e8d356a()
        usr$abi_require_d4d32c091(_v26, 0x1cdde67b)
        let _v27
        let _v28
        let _v29
        let _v30
        let _v31
        let _v32
        _v30, _v31, _v32 := usr$main_highest_d49778672()
        _v27 := _v30
        _v28 := _v31
        _v29 := _v32
        let _v33
        _v33 := usr$evm_caller_df694dba8()
        let _v34
        _v34 := usr$evm_callvalue_d10f9bf48()
        usr$main_record_dfd6d4505(_v33, _v34)
        let _v35
        _v35 := usr$evm_caller_df694dba8()
        let _v36
        _v36 := usr$evm_callvalue_d10f9bf48()
        usr$abi_announce_d1327f199(0xe684a55f31b79eca403df938249029212a5925ec6be8012e099b45bc1019e5d2, _v35, _v36)
        switch _v27
          case false {
            /* NoBid */
            leave
          }
          case true {
            {
              /* Bid */
              let src$bidder_103
              src$bidder_103 := _v28
              let src$amount_104
              src$amount_104 := _v29
              let _v37
              _v37 := usr$evm_callvalue_d10f9bf48()
              let _v38
              _v38 := usr$Div_div_df14dc646$word(src$amount_104, 10)
              let _v39
              _v39 := usr$Add_add_d80caa8b7$word(src$amount_104, _v38)
              let _v40
              _v40 := usr$ops_ge_d01167ade(_v37, _v39)
              usr$abi_require_d4d32c091(_v40, 0x3ca55442)
              usr$abi_pay_d0588eebc(src$bidder_103, src$amount_104)
            }
          }
      }
      function usr$main_collect_db59c7080() {
        let _v41
        _v41 := usr$main_isOpen_d3e8d356a()
        let _v42
        _v42 := usr$ops_not_d6b60c047(_v41)
        let _v43
        _v43 := usr$evm_caller_df694dba8()
        let _v44
        _v44 := usr$main_seller_d5a15cb04()
        let _v45
        _v45 := usr$Eq_eq_d12424ec7$word(_v43, _v44)
        let _v46
        _v46 := usr$ops_or_dec289934(_v42, _v45)
        usr$abi_require_d4d32c091(_v46, 0xa0fa2997)
        usr$evm_sstore_d120e963e(1, 0)
        let _v47
        _v47 := usr$main_seller_d5a15cb04()
        let _v48
        _v48 := usr$evm_selfbalance_d22acf1b3()
        usr$abi_pay_d0588eebc(_v47, _v48)
      }
      function usr$main_highest_d49778672() -> _v49, _v50, _v51 {
        let _v52
        _v52 := usr$evm_sload_d74c43b4d(2)
        let _v53
        _v53 := usr$Eq_eq_d12424ec7$word(_v52, 0)
        switch _v53
          case true {
            _v49 := false
            leave
          }
          case false {
          }
        let _v54
        _v54 := usr$evm_sload_d74c43b4d(2)
        let _v55
        _v55 := usr$evm_sload_d74c43b4d(3)
        _v49 := true
        _v50 := _v54
        _v51 := _v55
        leave
      }
      function usr$main_isOpen_d3e8d356a() -> _v56 {
        let _v57
        _v57 := usr$evm_timestamp_ddaf7eaae()
        let _v58
        _v58 := usr$evm_sload_d74c43b4d(1)
        let _v59
        _v59 := usr$ops_lt_d29598f2c(_v57, _v58)
        _v56 := _v59
        leave
      }
      function usr$main_record_dfd6d4505(src$bidder_105, src$amount_106) {
        usr$evm_sstore_d120e963e(2, src$bidder_105)
        usr$evm_sstore_d120e963e(3, src$amount_106)
      }
      function usr$main_seller_d5a15cb04() -> gen$result_107 {
        let _v60
        _v60 := usr$evm_sload_d74c43b4d(0)
        gen$result_107 := _v60
        leave
      }
      function usr$ops_ge_d01167ade(src$a_108, src$b_109) -> _v61 {
        let _v62
        _v62 := usr$Ord_gt_dbac2aa5f$word(src$b_109, src$a_108)
        let _v63
        _v63 := usr$ops_not_d6b60c047(_v62)
        _v61 := _v63
        leave
      }
      function usr$ops_isSet_d2d5045e5(src$a_110) -> _v64 {
        switch src$a_110
          case 0 {
            _v64 := false
            leave
          }
          default {
            _v64 := true
            leave
          }
      }
      function usr$ops_lt_d29598f2c(src$a_111, src$b_112) -> _v65 {
        let _v66
        _v66 := usr$Ord_gt_dbac2aa5f$word(src$b_112, src$a_111)
        _v65 := _v66
        leave
      }
      function usr$ops_not_d6b60c047(_v67) -> _v68 {
        switch _v67
          case false {
            /* false */
            _v68 := true
            leave
          }
          case true {
            {
              /* true */
              _v68 := false
              leave
            }
          }
      }
      function usr$ops_or_dec289934(_v69, _v70) -> _v71 {
        switch _v69
          case false {
            /* false */
            _v71 := _v70
            leave
          }
          case true {
            {
              /* true */
              _v71 := true
              leave
            }
          }
      }
      usr$main_Auction_main_dcf5fb465()
    }
  }
}
