object "EnvironmentDeploy" {
  code {
    function usr$main_Environment__start_d0879c4ab() {
      mstore(64, memoryguard(128))
      if lt(codesize(), datasize("EnvironmentDeploy")) {
        revert(0, 0)
      }
      if callvalue() {
        mstore(0, 0xb5988ea3)
        revert(28, 4)
      }
      let asm$size_0 := datasize("Environment")
      codecopy(0, dataoffset("Environment"), datasize("Environment"))
      return(0, asm$size_0)
    }
    usr$main_Environment__start_d0879c4ab()
  }
  object "Environment" {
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
      function usr$abi_reply_da48a43e7(src$a_13) {
        usr$evm_mstore_dc2ffdd71(0, src$a_13)
        usr$evm_return__da01da239(0, 32)
      }
      function usr$abi_selector_d63b55502() -> gen$result_14 {
        let _v11
        _v11 := usr$evm_calldataload_dee836add(0)
        let _v12
        _v12 := usr$evm_shr_d50ebeee7(224, _v11)
        gen$result_14 := _v12
        leave
      }
      function usr$abi_unknownMethod_de6b9b035() {
        usr$evm_revert_debcd1c1c(0, 0)
        leave
      }
      function usr$evm_add_de316f987(src$a_15, src$b_16) -> gen$result_17 {
        let src$r_18
        src$r_18 := add(src$a_15, src$b_16)
        gen$result_17 := src$r_18
        leave
      }
      function usr$evm_address_d4ae99c14() -> gen$result_19 {
        let src$r_20
        src$r_20 := address()
        gen$result_19 := src$r_20
        leave
      }
      function usr$evm_balance_da7863d26(src$account_21) -> gen$result_22 {
        let src$r_23
        src$r_23 := balance(src$account_21)
        gen$result_22 := src$r_23
        leave
      }
      function usr$evm_basefee_d72213afa() -> gen$result_24 {
        let src$r_25
        src$r_25 := basefee()
        gen$result_24 := src$r_25
        leave
      }
      function usr$evm_blobbasefee_daa92ba9f() -> gen$result_26 {
        let src$r_27
        src$r_27 := blobbasefee()
        gen$result_26 := src$r_27
        leave
      }
      function usr$evm_blobhash_dbd24536c(src$index_28) -> gen$result_29 {
        let src$r_30
        src$r_30 := blobhash(src$index_28)
        gen$result_29 := src$r_30
        leave
      }
      function usr$evm_blockhash_d52c3e05b(src$height_31) -> gen$result_32 {
        let src$r_33
        src$r_33 := blockhash(src$height_31)
        gen$result_32 := src$r_33
        leave
      }
      function usr$evm_calldataload_dee836add(src$at_34) -> gen$result_35 {
        let src$r_36
        src$r_36 := calldataload(src$at_34)
        gen$result_35 := src$r_36
        leave
      }
      function usr$evm_calldatasize_d96d0cf5a() -> gen$result_37 {
        let src$r_38
        src$r_38 := calldatasize()
        gen$result_37 := src$r_38
        leave
      }
      function usr$evm_caller_df694dba8() -> gen$result_39 {
        let src$r_40
        src$r_40 := caller()
        gen$result_39 := src$r_40
        leave
      }
      function usr$evm_callvalue_d10f9bf48() -> gen$result_41 {
        let src$r_42
        src$r_42 := callvalue()
        gen$result_41 := src$r_42
        leave
      }
      function usr$evm_chainid_de5979ed5() -> gen$result_43 {
        let src$r_44
        src$r_44 := chainid()
        gen$result_43 := src$r_44
        leave
      }
      function usr$evm_codecopy_d5c7b02bd(src$to_45, src$at_46, src$size_47) {
        codecopy(src$to_45, src$at_46, src$size_47)
      }
      function usr$evm_codesize_d04e51643() -> gen$result_48 {
        let src$r_49
        src$r_49 := codesize()
        gen$result_48 := src$r_49
        leave
      }
      function usr$evm_coinbase_d8f9502b1() -> gen$result_50 {
        let src$r_51
        src$r_51 := coinbase()
        gen$result_50 := src$r_51
        leave
      }
      function usr$evm_eq_d3aeb56f2(src$a_52, src$b_53) -> gen$result_54 {
        let src$r_55
        src$r_55 := eq(src$a_52, src$b_53)
        gen$result_54 := src$r_55
        leave
      }
      function usr$evm_extcodecopy_de09102e1(src$account_56, src$to_57, src$at_58, src$size_59) {
        extcodecopy(src$account_56, src$to_57, src$at_58, src$size_59)
      }
      function usr$evm_extcodehash_d2a8c0ba7(src$account_60) -> gen$result_61 {
        let src$r_62
        src$r_62 := extcodehash(src$account_60)
        gen$result_61 := src$r_62
        leave
      }
      function usr$evm_extcodesize_dff4a733b(src$account_63) -> gen$result_64 {
        let src$r_65
        src$r_65 := extcodesize(src$account_63)
        gen$result_64 := src$r_65
        leave
      }
      function usr$evm_gas_d488b3bd8() -> gen$result_66 {
        let src$r_67
        src$r_67 := gas()
        gen$result_66 := src$r_67
        leave
      }
      function usr$evm_gaslimit_dcd229dce() -> gen$result_68 {
        let src$r_69
        src$r_69 := gaslimit()
        gen$result_68 := src$r_69
        leave
      }
      function usr$evm_gasprice_d688512ad() -> gen$result_70 {
        let src$r_71
        src$r_71 := gasprice()
        gen$result_70 := src$r_71
        leave
      }
      function usr$evm_gt_ddda6eb7c(src$a_72, src$b_73) -> gen$result_74 {
        let src$r_75
        src$r_75 := gt(src$a_72, src$b_73)
        gen$result_74 := src$r_75
        leave
      }
      function usr$evm_keccak256_da25bfcf5(src$at_76, src$size_77) -> gen$result_78 {
        let src$r_79
        src$r_79 := keccak256(src$at_76, src$size_77)
        gen$result_78 := src$r_79
        leave
      }
      function usr$evm_mload_d2bb9c9c0(src$at_80) -> gen$result_81 {
        let src$r_82
        src$r_82 := mload(src$at_80)
        gen$result_81 := src$r_82
        leave
      }
      function usr$evm_mstore_dc2ffdd71(src$at_83, src$a_84) {
        mstore(src$at_83, src$a_84)
      }
      function usr$evm_mul_db6e681ae(src$a_85, src$b_86) -> gen$result_87 {
        let src$r_88
        src$r_88 := mul(src$a_85, src$b_86)
        gen$result_87 := src$r_88
        leave
      }
      function usr$evm_number_d9a701218() -> gen$result_89 {
        let src$r_90
        src$r_90 := number()
        gen$result_89 := src$r_90
        leave
      }
      function usr$evm_origin_d57c0b4fe() -> gen$result_91 {
        let src$r_92
        src$r_92 := origin()
        gen$result_91 := src$r_92
        leave
      }
      function usr$evm_prevrandao_d39ed4f9c() -> gen$result_93 {
        let src$r_94
        src$r_94 := prevrandao()
        gen$result_93 := src$r_94
        leave
      }
      function usr$evm_return__da01da239(src$at_95, src$size_96) {
        return(src$at_95, src$size_96)
      }
      function usr$evm_revert_debcd1c1c(src$at_97, src$size_98) {
        revert(src$at_97, src$size_98)
      }
      function usr$evm_selfbalance_d22acf1b3() -> gen$result_99 {
        let src$r_100
        src$r_100 := selfbalance()
        gen$result_99 := src$r_100
        leave
      }
      function usr$evm_shr_d50ebeee7(src$count_101, src$a_102) -> gen$result_103 {
        let src$r_104
        src$r_104 := shr(src$count_101, src$a_102)
        gen$result_103 := src$r_104
        leave
      }
      function usr$evm_timestamp_ddaf7eaae() -> gen$result_105 {
        let src$r_106
        src$r_106 := timestamp()
        gen$result_105 := src$r_106
        leave
      }
      function usr$main_Environment_main_d269a9600() {
        let src$$match_scrutinee0_107
        let _v13
        _v13 := usr$abi_selector_d63b55502()
        src$$match_scrutinee0_107 := _v13
        switch src$$match_scrutinee0_107
          case 3916484255 {
            let _v14
            _v14 := usr$evm_address_d4ae99c14()
            usr$abi_reply_da48a43e7(_v14)
          }
          case 2475384626 {
            let _v15
            _v15 := usr$evm_origin_d57c0b4fe()
            usr$abi_reply_da48a43e7(_v15)
          }
          case 4238118201 {
            let _v16
            _v16 := usr$evm_caller_df694dba8()
            usr$abi_reply_da48a43e7(_v16)
          }
          case 2833842820 {
            let _v17
            _v17 := usr$evm_callvalue_d10f9bf48()
            usr$abi_reply_da48a43e7(_v17)
          }
          case 3425560911 {
            let _v18
            _v18 := usr$evm_calldatasize_d96d0cf5a()
            usr$abi_reply_da48a43e7(_v18)
          }
          case 1858220755 {
            let _v19
            _v19 := usr$evm_gasprice_d688512ad()
            usr$abi_reply_da48a43e7(_v19)
          }
          case 3213786140 {
            let _v20
            _v20 := usr$evm_selfbalance_d22acf1b3()
            usr$abi_reply_da48a43e7(_v20)
          }
          case 2796423852 {
            let _v21
            _v21 := usr$evm_coinbase_d8f9502b1()
            usr$abi_reply_da48a43e7(_v21)
          }
          case 3087497194 {
            let _v22
            _v22 := usr$evm_timestamp_ddaf7eaae()
            usr$abi_reply_da48a43e7(_v22)
          }
          case 2206332298 {
            let _v23
            _v23 := usr$evm_number_d9a701218()
            usr$abi_reply_da48a43e7(_v23)
          }
          case 1145652076 {
            let _v24
            _v24 := usr$evm_prevrandao_d39ed4f9c()
            usr$abi_reply_da48a43e7(_v24)
          }
          case 712124473 {
            let _v25
            _v25 := usr$evm_gaslimit_dcd229dce()
            usr$abi_reply_da48a43e7(_v25)
          }
          case 3448018958 {
            let _v26
            _v26 := usr$evm_chainid_de5979ed5()
            usr$abi_reply_da48a43e7(_v26)
          }
          case 1559382377 {
            let _v27
            _v27 := usr$evm_basefee_d72213afa()
            usr$abi_reply_da48a43e7(_v27)
          }
          case 2970075153 {
            let _v28
            _v28 := usr$evm_blobbasefee_daa92ba9f()
            usr$abi_reply_da48a43e7(_v28)
          }
          case 637147114 {
            let _v29
            _v29 := usr$abi_argument_d2d8ed0af(0)
            let _v30
            _v30 := usr$evm_calldataload_dee836add(_v29)
            usr$abi_reply_da48a43e7(_v30)
          }
          case 2226064558 {
            let _v31
            _v31 := usr$abi_argument_d2d8ed0af(0)
            let _v32
            _v32 := usr$evm_blockhash_d52c3e05b(_v31)
            usr$abi_reply_da48a43e7(_v32)
          }
          case 544109084 {
            let _v33
            _v33 := usr$abi_argument_d2d8ed0af(0)
            let _v34
            _v34 := usr$evm_blobhash_dbd24536c(_v33)
            usr$abi_reply_da48a43e7(_v34)
          }
          case 1203472880 {
            let _v35
            _v35 := usr$abi_argument_d2d8ed0af(0)
            let _v36
            _v36 := usr$evm_balance_da7863d26(_v35)
            usr$abi_reply_da48a43e7(_v36)
          }
          case 1976325350 {
            let _v37
            _v37 := usr$abi_argument_d2d8ed0af(0)
            let _v38
            _v38 := usr$evm_extcodesize_dff4a733b(_v37)
            usr$abi_reply_da48a43e7(_v38)
          }
          case 1630392789 {
            let _v39
            _v39 := usr$abi_argument_d2d8ed0af(0)
            let _v40
            _v40 := usr$evm_extcodehash_d2a8c0ba7(_v39)
            usr$abi_reply_da48a43e7(_v40)
          }
          case 1938171923 {
            let _v41
            _v41 := usr$abi_argument_d2d8ed0af(0)
            let _v42
            _v42 := usr$abi_argument_d2d8ed0af(1)
            let _v43
            _v43 := usr$main_codeOf_da37326ed(_v41, _v42)
            usr$abi_reply_da48a43e7(_v43)
          }
          case 3069554337 {
            let _v44
            _v44 := usr$main_codeHashesAlike_d0423a4b4()
            let _v45
            _v45 := usr$ops_toWord_dd8d51369(_v44)
            usr$abi_reply_da48a43e7(_v45)
          }
          case 2427010942 {
            let _v46
            _v46 := usr$evm_codesize_d04e51643()
            let _v47
            _v47 := usr$evm_address_d4ae99c14()
            let _v48
            _v48 := usr$evm_extcodesize_dff4a733b(_v47)
            let _v49
            _v49 := usr$evm_eq_d3aeb56f2(_v46, _v48)
            usr$abi_reply_da48a43e7(_v49)
          }
          case 3598680787 {
            let _v50
            _v50 := usr$evm_gas_d488b3bd8()
            let _v51
            _v51 := usr$abi_argument_d2d8ed0af(0)
            let _v52
            _v52 := usr$Ord_gt_dbac2aa5f$word(_v50, _v51)
            let _v53
            _v53 := usr$ops_toWord_dd8d51369(_v52)
            usr$abi_reply_da48a43e7(_v53)
          }
          default {
            usr$abi_unknownMethod_de6b9b035()
          }
      }
      function usr$main_codeHashesAlike_d0423a4b4() -> _v54 {
        let _v55
        _v55 := usr$evm_codesize_d04e51643()
        usr$evm_codecopy_d5c7b02bd(0x2000, 0, _v55)
        let _v56
        _v56 := usr$evm_codesize_d04e51643()
        let _v57
        _v57 := usr$evm_keccak256_da25bfcf5(0x2000, _v56)
        let _v58
        _v58 := usr$evm_address_d4ae99c14()
        let _v59
        _v59 := usr$evm_extcodehash_d2a8c0ba7(_v58)
        let _v60
        _v60 := usr$Eq_eq_d12424ec7$word(_v57, _v59)
        _v54 := _v60
        leave
      }
      function usr$main_codeOf_da37326ed(src$account_108, src$at_109) -> gen$result_110 {
        usr$evm_mstore_dc2ffdd71(0, 115792089237316195423570985008687907853269984665640564039457584007913129639935)
        usr$evm_extcodecopy_de09102e1(src$account_108, 0, src$at_109, 32)
        let _v61
        _v61 := usr$evm_mload_d2bb9c9c0(0)
        gen$result_110 := _v61
        leave
      }
      function usr$ops_isSet_d2d5045e5(src$a_111) -> _v62 {
        switch src$a_111
          case 0 {
            _v62 := false
            leave
          }
          default {
            _v62 := true
            leave
          }
      }
      function usr$ops_toWord_dd8d51369(_v63) -> gen$result_112 {
        switch _v63
          case false {
            /* false */
            gen$result_112 := 0
            leave
          }
          case true {
            {
              /* true */
              gen$result_112 := 1
              leave
            }
          }
      }
      usr$main_Environment_main_d269a9600()
    }
  }
}
