object "HashTableDeploy" {
  code {
    function usr$main_HashTable__start_ddaa059b7() {
      mstore(64, memoryguard(128))
      if lt(codesize(), datasize("HashTableDeploy")) {
        revert(0, 0)
      }
      if callvalue() {
        mstore(0, 0xb5988ea3)
        revert(28, 4)
      }
      let asm$size_0 := datasize("HashTable")
      codecopy(0, dataoffset("HashTable"), datasize("HashTable"))
      return(0, asm$size_0)
    }
    usr$main_HashTable__start_ddaa059b7()
  }
  object "HashTable" {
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
      function usr$abi_argument_d2d8ed0af(src$index_17) -> gen$result_18 {
        let _v10
        _v10 := usr$Mul_mul_d819266ef$word(32, src$index_17)
        let _v11
        _v11 := usr$Add_add_d80caa8b7$word(4, _v10)
        let _v12
        _v12 := usr$evm_calldataload_dee836add(_v11)
        gen$result_18 := _v12
        leave
      }
      function usr$abi_replyPair_d89c3106f(src$a_19, src$b_20) {
        usr$evm_mstore_dc2ffdd71(0, src$a_19)
        usr$evm_mstore_dc2ffdd71(32, src$b_20)
        usr$evm_return__da01da239(0, 64)
      }
      function usr$abi_require_d4d32c091(_v13, src$error_21) {
        let _v14
        let _v15
        _v15 := usr$ops_not_d6b60c047(_v13)
        _v14 := _v15
        switch _v14
          case false {
            /* false */
          }
          case true {
            {
              /* true */
              usr$evm_mstore_dc2ffdd71(0, src$error_21)
              usr$evm_revert_debcd1c1c(28, 4)
            }
          }
      }
      function usr$abi_selector_d63b55502() -> gen$result_22 {
        let _v16
        _v16 := usr$evm_calldataload_dee836add(0)
        let _v17
        _v17 := usr$evm_shr_d50ebeee7(224, _v16)
        gen$result_22 := _v17
        leave
      }
      function usr$abi_unknownMethod_de6b9b035() {
        usr$evm_revert_debcd1c1c(0, 0)
        leave
      }
      function usr$evm_add_de316f987(src$a_23, src$b_24) -> gen$result_25 {
        let src$r_26
        src$r_26 := add(src$a_23, src$b_24)
        gen$result_25 := src$r_26
        leave
      }
      function usr$evm_and_d70035fc2(src$a_27, src$b_28) -> gen$result_29 {
        let src$r_30
        src$r_30 := and(src$a_27, src$b_28)
        gen$result_29 := src$r_30
        leave
      }
      function usr$evm_calldataload_dee836add(src$at_31) -> gen$result_32 {
        let src$r_33
        src$r_33 := calldataload(src$at_31)
        gen$result_32 := src$r_33
        leave
      }
      function usr$evm_eq_d3aeb56f2(src$a_34, src$b_35) -> gen$result_36 {
        let src$r_37
        src$r_37 := eq(src$a_34, src$b_35)
        gen$result_36 := src$r_37
        leave
      }
      function usr$evm_exp_ddce2f28e(src$a_38, src$b_39) -> gen$result_40 {
        let src$r_41
        src$r_41 := exp(src$a_38, src$b_39)
        gen$result_40 := src$r_41
        leave
      }
      function usr$evm_gt_ddda6eb7c(src$a_42, src$b_43) -> gen$result_44 {
        let src$r_45
        src$r_45 := gt(src$a_42, src$b_43)
        gen$result_44 := src$r_45
        leave
      }
      function usr$evm_mload_d2bb9c9c0(src$at_46) -> gen$result_47 {
        let src$r_48
        src$r_48 := mload(src$at_46)
        gen$result_47 := src$r_48
        leave
      }
      function usr$evm_mod_dc6e03bc5(src$a_49, src$b_50) -> gen$result_51 {
        let src$r_52
        src$r_52 := mod(src$a_49, src$b_50)
        gen$result_51 := src$r_52
        leave
      }
      function usr$evm_mstore_dc2ffdd71(src$at_53, src$a_54) {
        mstore(src$at_53, src$a_54)
      }
      function usr$evm_mul_db6e681ae(src$a_55, src$b_56) -> gen$result_57 {
        let src$r_58
        src$r_58 := mul(src$a_55, src$b_56)
        gen$result_57 := src$r_58
        leave
      }
      function usr$evm_return__da01da239(src$at_59, src$size_60) {
        return(src$at_59, src$size_60)
      }
      function usr$evm_revert_debcd1c1c(src$at_61, src$size_62) {
        revert(src$at_61, src$size_62)
      }
      function usr$evm_shr_d50ebeee7(src$count_63, src$a_64) -> gen$result_65 {
        let src$r_66
        src$r_66 := shr(src$count_63, src$a_64)
        gen$result_65 := src$r_66
        leave
      }
      function usr$main_HashTable_main_d73825a2e() {
        let src$$match_scrutinee0_67
        let _v18
        _v18 := usr$abi_selector_d63b55502()
        src$$match_scrutinee0_67 := _v18
        switch src$$match_scrutinee0_67
          case 3683433313 {
            let _v19
            _v19 := usr$abi_argument_d2d8ed0af(0)
            let _v20
            _v20 := usr$abi_argument_d2d8ed0af(1)
            usr$main_census_d10f89989(_v19, _v20)
          }
          default {
            usr$abi_unknownMethod_de6b9b035()
          }
      }
      function usr$main_bucketAt_d9b707f0b(src$index_68) -> gen$result_69 {
        let _v21
        _v21 := usr$Mod_mod_db07f0ebf$word(src$index_68, 1024)
        let _v22
        _v22 := usr$Mul_mul_d819266ef$word(64, _v21)
        let _v23
        _v23 := usr$Add_add_d80caa8b7$word(0x2000, _v22)
        gen$result_69 := _v23
        leave
      }
      function usr$main_census_d10f89989(src$draws_70, src$range_71) {
        let _v24
        _v24 := usr$Ord_gt_dbac2aa5f$word(src$range_71, 0)
        let _v25
        _v25 := usr$ops_lt_d29598f2c(src$range_71, 1024)
        let _v26
        _v26 := usr$ops_and_de2e0d918(_v24, _v25)
        usr$abi_require_d4d32c091(_v26, 0x9aab2bb0)
        usr$evm_mstore_dc2ffdd71(73728, 1)
        let src$draw_72
        src$draw_72 := 0
        for {
          let _v27
          let _v28
          _v27 := usr$ops_lt_d29598f2c(src$draw_72, src$draws_70)
        } _v27 {
          _v28 := usr$Add_add_d80caa8b7$word(src$draw_72, 1)
          src$draw_72 := _v28
          _v27 := usr$ops_lt_d29598f2c(src$draw_72, src$draws_70)
        } {
          let _v29
          _v29 := usr$main_nextRandom_ddf281e11()
          let _v30
          _v30 := usr$Mod_mod_db07f0ebf$word(_v29, src$range_71)
          let _v31
          _v31 := usr$Add_add_d80caa8b7$word(_v30, 1)
          let _v32
          _v32 := usr$evm_exp_ddce2f28e(_v31, 3)
          usr$main_count_d3a30318f(_v32)
        }
        let src$distinct_73
        src$distinct_73 := 0
        let src$squares_74
        src$squares_74 := 0
        let src$index_75
        src$index_75 := 0
        for {
          let _v33
          let _v34
          _v33 := usr$ops_lt_d29598f2c(src$index_75, 1024)
        } _v33 {
          _v34 := usr$Add_add_d80caa8b7$word(src$index_75, 1)
          src$index_75 := _v34
          _v33 := usr$ops_lt_d29598f2c(src$index_75, 1024)
        } {
          let src$times_76
          let _v35
          _v35 := usr$main_bucketAt_d9b707f0b(src$index_75)
          let _v36
          _v36 := usr$Add_add_d80caa8b7$word(_v35, 32)
          let _v37
          _v37 := usr$evm_mload_d2bb9c9c0(_v36)
          src$times_76 := _v37
          let _v38
          _v38 := usr$Eq_eq_d12424ec7$word(src$times_76, 0)
          switch _v38
            case true {
              continue
            }
            case false {
            }
          let _v39
          _v39 := usr$Add_add_d80caa8b7$word(src$distinct_73, 1)
          src$distinct_73 := _v39
          let _v40
          _v40 := usr$Mul_mul_d819266ef$word(src$times_76, src$times_76)
          let _v41
          _v41 := usr$Add_add_d80caa8b7$word(src$squares_74, _v40)
          src$squares_74 := _v41
        }
        usr$abi_replyPair_d89c3106f(src$distinct_73, src$squares_74)
      }
      function usr$main_count_d3a30318f(src$key_77) {
        let _v42
        let _v43
        let _v44
        let _v45
        _v44, _v45 := usr$main_find_d013737e3(src$key_77)
        _v42 := _v44
        _v43 := _v45
        switch _v42
          case false {
            /* Found */
            let src$bucket_78
            src$bucket_78 := _v43
            let _v46
            _v46 := usr$Add_add_d80caa8b7$word(src$bucket_78, 32)
            let _v47
            _v47 := usr$Add_add_d80caa8b7$word(src$bucket_78, 32)
            let _v48
            _v48 := usr$evm_mload_d2bb9c9c0(_v47)
            let _v49
            _v49 := usr$Add_add_d80caa8b7$word(_v48, 1)
            usr$evm_mstore_dc2ffdd71(_v46, _v49)
          }
          case true {
            {
              /* Free */
              let src$bucket_79
              src$bucket_79 := _v43
              usr$evm_mstore_dc2ffdd71(src$bucket_79, src$key_77)
              let _v50
              _v50 := usr$Add_add_d80caa8b7$word(src$bucket_79, 32)
              usr$evm_mstore_dc2ffdd71(_v50, 1)
            }
          }
      }
      function usr$main_find_d013737e3(src$key_80) -> _v51, _v52 {
        let src$index_81
        let _v53
        _v53 := usr$Mul_mul_d819266ef$word(src$key_80, 0x9e3779b97f4a7c15)
        let _v54
        _v54 := usr$BitAnd_band_df94c463a$word(_v53, 0xffffffffffffffff)
        let _v55
        _v55 := usr$evm_shr_d50ebeee7(54, _v54)
        src$index_81 := _v55
        for {
          let _v56
          let _v57
          let _v58
          let _v59
          _v56 := usr$main_bucketAt_d9b707f0b(src$index_81)
          _v57 := usr$evm_mload_d2bb9c9c0(_v56)
          _v58 := usr$ops_isSet_d2d5045e5(_v57)
        } _v58 {
          _v59 := usr$Add_add_d80caa8b7$word(src$index_81, 1)
          src$index_81 := _v59
          _v56 := usr$main_bucketAt_d9b707f0b(src$index_81)
          _v57 := usr$evm_mload_d2bb9c9c0(_v56)
          _v58 := usr$ops_isSet_d2d5045e5(_v57)
        } {
          let _v60
          _v60 := usr$main_bucketAt_d9b707f0b(src$index_81)
          let _v61
          _v61 := usr$evm_mload_d2bb9c9c0(_v60)
          let _v62
          _v62 := usr$Eq_eq_d12424ec7$word(_v61, src$key_80)
          switch _v62
            case true {
              let _v63
              _v63 := usr$main_bucketAt_d9b707f0b(src$index_81)
              _v51 := false
              _v52 := _v63
              leave
            }
            case false {
            }
        }
        let _v64
        _v64 := usr$main_bucketAt_d9b707f0b(src$index_81)
        _v51 := true
        _v52 := _v64
        leave
      }
      function usr$main_nextRandom_ddf281e11() -> gen$result_82 {
        let src$at_83
        src$at_83 := 73728
        let _v65
        _v65 := usr$evm_mload_d2bb9c9c0(src$at_83)
        let _v66
        _v66 := usr$Mul_mul_d819266ef$word(_v65, 48271)
        let _v67
        _v67 := usr$Mod_mod_db07f0ebf$word(_v66, 2147483647)
        usr$evm_mstore_dc2ffdd71(src$at_83, _v67)
        let _v68
        _v68 := usr$evm_mload_d2bb9c9c0(src$at_83)
        gen$result_82 := _v68
        leave
      }
      function usr$ops_and_de2e0d918(_v69, _v70) -> _v71 {
        switch _v69
          case false {
            /* false */
            _v71 := false
            leave
          }
          case true {
            {
              /* true */
              _v71 := _v70
              leave
            }
          }
      }
      function usr$ops_isSet_d2d5045e5(src$a_84) -> _v72 {
        switch src$a_84
          case 0 {
            _v72 := false
            leave
          }
          default {
            _v72 := true
            leave
          }
      }
      function usr$ops_lt_d29598f2c(src$a_85, src$b_86) -> _v73 {
        let _v74
        _v74 := usr$Ord_gt_dbac2aa5f$word(src$b_86, src$a_85)
        _v73 := _v74
        leave
      }
      function usr$ops_not_d6b60c047(_v75) -> _v76 {
        switch _v75
          case false {
            /* false */
            _v76 := true
            leave
          }
          case true {
            {
              /* true */
              _v76 := false
              leave
            }
          }
      }
      usr$main_HashTable_main_d73825a2e()
    }
  }
}
