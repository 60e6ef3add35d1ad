object "EscrowDeploy" {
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
    function usr$main_Escrow__start_d11186384() {
      mstore(64, memoryguard(128))
      if lt(codesize(), datasize("EscrowDeploy")) {
        revert(0, 0)
      }
      if callvalue() {
        mstore(0, 0xb5988ea3)
        revert(28, 4)
      }
      usr$main_Escrow_init__d31d4bba7()
      let asm$size_29 := datasize("Escrow")
      codecopy(0, dataoffset("Escrow"), datasize("Escrow"))
      return(0, asm$size_29)
    }
    function usr$main_Escrow_init__d31d4bba7() {
      let _v7
      _v7 := usr$evm_caller_df694dba8()
      usr$evm_sstore_d120e963e(0, _v7)
      let _v8
      _v8 := usr$abi_constructorArgument_da7e859c8(0, 1)
      usr$evm_sstore_d120e963e(1, _v8)
    }
    usr$main_Escrow__start_d11186384()
  }
  object "Escrow" {
    code {
      function usr$Eq_eq_d12424ec7$word(src$a_30, src$b_31) -> _v9 {
        let _v10
        _v10 := usr$evm_eq_d3aeb56f2(src$a_30, src$b_31)
        let _v11
        _v11 := usr$ops_isSet_d2d5045e5(_v10)
        _v9 := _v11
        leave
      }
      function usr$abi_announce_d1327f199(src$event_32, src$subject_33, src$amount_34) {
        usr$evm_mstore_dc2ffdd71(0, src$amount_34)
        usr$evm_log2_d809158ed(0, 32, src$event_32, src$subject_33)
      }
      function usr$abi_pay_d0588eebc(src$account_35, src$amount_36) {
        let _v12
        _v12 := usr$evm_gas_d488b3bd8()
        let _v13
        _v13 := usr$evm_call_da10f1a6f(_v12, src$account_35, src$amount_36, 0, 0, 0, 0)
        let _v14
        _v14 := usr$ops_isSet_d2d5045e5(_v13)
        usr$abi_require_d4d32c091(_v14, 0xf499da20)
        leave
      }
      function usr$abi_require_d4d32c091(_v15, src$error_37) {
        let _v16
        let _v17
        _v17 := usr$ops_not_d6b60c047(_v15)
        _v16 := _v17
        switch _v16
          case false {
            /* false */
          }
          case true {
            {
              /* true */
              usr$evm_mstore_dc2ffdd71(0, src$error_37)
              usr$evm_revert_debcd1c1c(28, 4)
            }
          }
      }
      function usr$abi_selector_d63b55502() -> gen$result_38 {
        let _v18
        _v18 := usr$evm_calldataload_dee836add(0)
        let _v19
        _v19 := usr$evm_shr_d50ebeee7(224, _v18)
        gen$result_38 := _v19
        leave
      }
      function usr$abi_unknownMethod_de6b9b035() {
        usr$evm_revert_debcd1c1c(0, 0)
        leave
      }
      function usr$evm_call_da10f1a6f(src$fuel_39, src$account_40, src$wei_41, src$at_42, src$size_43, src$to_44, src$room_45) -> gen$result_46 {
        let src$r_47
        src$r_47 := call(src$fuel_39, src$account_40, src$wei_41, src$at_42, src$size_43, src$to_44, src$room_45)
        gen$result_46 := src$r_47
        leave
      }
      function usr$evm_calldataload_dee836add(src$at_48) -> gen$result_49 {
        let src$r_50
        src$r_50 := calldataload(src$at_48)
        gen$result_49 := src$r_50
        leave
      }
      function usr$evm_caller_df694dba8() -> gen$result_51 {
        let src$r_52
        src$r_52 := caller()
        gen$result_51 := src$r_52
        leave
      }
      function usr$evm_callvalue_d10f9bf48() -> gen$result_53 {
        let src$r_54
        src$r_54 := callvalue()
        gen$result_53 := src$r_54
        leave
      }
      function usr$evm_eq_d3aeb56f2(src$a_55, src$b_56) -> gen$result_57 {
        let src$r_58
        src$r_58 := eq(src$a_55, src$b_56)
        gen$result_57 := src$r_58
        leave
      }
      function usr$evm_gas_d488b3bd8() -> gen$result_59 {
        let src$r_60
        src$r_60 := gas()
        gen$result_59 := src$r_60
        leave
      }
      function usr$evm_log2_d809158ed(src$at_61, src$size_62, src$a_63, src$b_64) {
        log2(src$at_61, src$size_62, src$a_63, src$b_64)
      }
      function usr$evm_mstore_dc2ffdd71(src$at_65, src$a_66) {
        mstore(src$at_65, src$a_66)
      }
      function usr$evm_revert_debcd1c1c(src$at_67, src$size_68) {
        revert(src$at_67, src$size_68)
      }
      function usr$evm_shr_d50ebeee7(src$count_69, src$a_70) -> gen$result_71 {
        let src$r_72
        src$r_72 := shr(src$count_69, src$a_70)
        gen$result_71 := src$r_72
        leave
      }
      function usr$evm_sload_d74c43b4d(src$slot_73) -> gen$result_74 {
        let src$r_75
        src$r_75 := sload(src$slot_73)
        gen$result_74 := src$r_75
        leave
      }
      function usr$evm_sstore_d120e963e(src$slot_76, src$a_77) {
        sstore(src$slot_76, src$a_77)
      }
      function usr$evm_stop_d76688518() {
        stop()
      }
      function usr$main_Escrow_main_d159636bf() {
        let src$$match_scrutinee0_78
        let _v20
        _v20 := usr$abi_selector_d63b55502()
        src$$match_scrutinee0_78 := _v20
        switch src$$match_scrutinee0_78
          case 3054322312 {
            let _v21
            _v21 := usr$main_buyer_d7c167e78()
            usr$main_only_df3dd5de7(_v21)
            usr$main_fund_d6fe144dd()
          }
          case 2261886623 {
            let _v22
            _v22 := usr$main_buyer_d7c167e78()
            usr$main_only_df3dd5de7(_v22)
            let _v23
            _v23 := usr$main_seller_d5a15cb04()
            usr$main_settle_d30d6e9b8(_v23)
          }
          case 1494096611 {
            let _v24
            _v24 := usr$main_seller_d5a15cb04()
            usr$main_only_df3dd5de7(_v24)
            let _v25
            _v25 := usr$main_buyer_d7c167e78()
            usr$main_settle_d30d6e9b8(_v25)
          }
          default {
            usr$abi_unknownMethod_de6b9b035()
          }
        usr$evm_stop_d76688518()
      }
      function usr$main_buyer_d7c167e78() -> gen$result_79 {
        let _v26
        _v26 := usr$evm_sload_d74c43b4d(0)
        gen$result_79 := _v26
        leave
      }
      function usr$main_enter_dc9345648(_v27, _v28, _v29) {
        switch _v27
          case false {
            /* Open */
            usr$evm_sstore_d120e963e(2, 0)
          }
          case true {
            switch _v28
              case false {
                /* Funded */
                let src$price_80
                src$price_80 := _v29
                usr$evm_sstore_d120e963e(2, 1)
                usr$evm_sstore_d120e963e(3, src$price_80)
              }
              case true {
                {
                  /* Closed */
                  usr$evm_sstore_d120e963e(2, 2)
                  usr$evm_sstore_d120e963e(3, 0)
                }
              }
          }
      }
      function usr$main_fund_d6fe144dd() {
        let _v30
        let _v31
        let _v32
        let _v33
        let _v34
        let _v35
        _v33, _v34, _v35 := usr$main_phase_d253ea640()
        _v30 := _v33
        _v31 := _v34
        _v32 := _v35
        switch _v30
          case false {
            /* Open */
            let _v36
            _v36 := usr$evm_callvalue_d10f9bf48()
            usr$main_enter_dc9345648(true, false, _v36)
          }
          case true {
            switch _v31
              case false {
                usr$main_wrongPhase_d8088bc96()
              }
              case true {
                {
                  usr$main_wrongPhase_d8088bc96()
                }
              }
          }
      }
      function usr$main_only_df3dd5de7(src$account_81) {
        let _v37
        _v37 := usr$evm_caller_df694dba8()
        let _v38
        _v38 := usr$Eq_eq_d12424ec7$word(_v37, src$account_81)
        usr$abi_require_d4d32c091(_v38, 0x3d693ada)
        leave
      }
      function usr$main_phase_d253ea640() -> _v39, _v40, _v41 {
        let src$$match_scrutinee16_82
        let _v42
        _v42 := usr$evm_sload_d74c43b4d(2)
        src$$match_scrutinee16_82 := _v42
        switch src$$match_scrutinee16_82
          case 0 {
            _v39 := false
            leave
          }
          case 1 {
            let _v43
            _v43 := usr$evm_sload_d74c43b4d(3)
            _v39 := true
            _v40 := false
            _v41 := _v43
            leave
          }
          default {
            _v39 := true
            _v40 := true
            leave
          }
      }
      function usr$main_seller_d5a15cb04() -> gen$result_83 {
        let _v44
        _v44 := usr$evm_sload_d74c43b4d(1)
        gen$result_83 := _v44
        leave
      }
      function usr$main_settle_d30d6e9b8(src$payee_84) {
        let _v45
        let _v46
        let _v47
        let _v48
        let _v49
        let _v50
        _v48, _v49, _v50 := usr$main_phase_d253ea640()
        _v45 := _v48
        _v46 := _v49
        _v47 := _v50
        switch _v45
          case false {
            usr$main_wrongPhase_d8088bc96()
          }
          case true {
            switch _v46
              case false {
                /* Funded */
                let src$price_85
                src$price_85 := _v47
                usr$main_enter_dc9345648(true, true, 911)
                usr$abi_announce_d1327f199(0x7823e479a1a4ebe2418874847436f8a1680c5ee5b17f38bb59dbff28e1b45552, src$payee_84, src$price_85)
                usr$abi_pay_d0588eebc(src$payee_84, src$price_85)
              }
              case true {
                {
                  usr$main_wrongPhase_d8088bc96()
                }
              }
          }
      }
      function usr$main_wrongPhase_d8088bc96() {
        usr$abi_require_d4d32c091(false, 0xe2586bcc)
        leave
      }
      function usr$ops_isSet_d2d5045e5(src$a_86) -> _v51 {
        switch src$a_86
          case 0 {
            _v51 := false
            leave
          }
          default {
            _v51 := true
            leave
          }
      }
      function usr$ops_not_d6b60c047(_v52) -> _v53 {
        switch _v52
          case false {
            /* false */
            _v53 := true
            leave
          }
          case true {
            {
              /* true */
              _v53 := false
              leave
            }
          }
      }
      usr$main_Escrow_main_d159636bf()
    }
  }
}
