object "RegistryDeploy" {
  code {
    function usr$main_Registry__start_d14ec5d8f() {
      mstore(64, memoryguard(128))
      if lt(codesize(), datasize("RegistryDeploy")) {
        revert(0, 0)
      }
      if callvalue() {
        mstore(0, 0xb5988ea3)
        revert(28, 4)
      }
      let asm$size_0 := datasize("Registry")
      codecopy(0, dataoffset("Registry"), datasize("Registry"))
      return(0, asm$size_0)
    }
    usr$main_Registry__start_d14ec5d8f()
  }
  object "Registry" {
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
      function usr$abi_require_d4d32c091(_v17, src$error_21) {
        let _v18
        let _v19
        _v19 := usr$ops_not_d6b60c047(_v17)
        _v18 := _v19
        switch _v18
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
        let _v20
        _v20 := usr$evm_calldataload_dee836add(0)
        let _v21
        _v21 := usr$evm_shr_d50ebeee7(224, _v20)
        gen$result_22 := _v21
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
      function usr$evm_calldatacopy_d144fc963(src$to_27, src$at_28, src$size_29) {
        calldatacopy(src$to_27, src$at_28, src$size_29)
      }
      function usr$evm_calldataload_dee836add(src$at_30) -> gen$result_31 {
        let src$r_32
        src$r_32 := calldataload(src$at_30)
        gen$result_31 := src$r_32
        leave
      }
      function usr$evm_caller_df694dba8() -> gen$result_33 {
        let src$r_34
        src$r_34 := caller()
        gen$result_33 := src$r_34
        leave
      }
      function usr$evm_div_dabfa4aa4(src$a_35, src$b_36) -> gen$result_37 {
        let src$r_38
        src$r_38 := div(src$a_35, src$b_36)
        gen$result_37 := src$r_38
        leave
      }
      function usr$evm_eq_d3aeb56f2(src$a_39, src$b_40) -> gen$result_41 {
        let src$r_42
        src$r_42 := eq(src$a_39, src$b_40)
        gen$result_41 := src$r_42
        leave
      }
      function usr$evm_gt_ddda6eb7c(src$a_43, src$b_44) -> gen$result_45 {
        let src$r_46
        src$r_46 := gt(src$a_43, src$b_44)
        gen$result_45 := src$r_46
        leave
      }
      function usr$evm_keccak256_da25bfcf5(src$at_47, src$size_48) -> gen$result_49 {
        let src$r_50
        src$r_50 := keccak256(src$at_47, src$size_48)
        gen$result_49 := src$r_50
        leave
      }
      function usr$evm_log3_d943c9c81(src$at_51, src$size_52, src$a_53, src$b_54, src$c_55) {
        log3(src$at_51, src$size_52, src$a_53, src$b_54, src$c_55)
      }
      function usr$evm_mload_d2bb9c9c0(src$at_56) -> gen$result_57 {
        let src$r_58
        src$r_58 := mload(src$at_56)
        gen$result_57 := src$r_58
        leave
      }
      function usr$evm_mstore_dc2ffdd71(src$at_59, src$a_60) {
        mstore(src$at_59, src$a_60)
      }
      function usr$evm_mul_db6e681ae(src$a_61, src$b_62) -> gen$result_63 {
        let src$r_64
        src$r_64 := mul(src$a_61, src$b_62)
        gen$result_63 := src$r_64
        leave
      }
      function usr$evm_return__da01da239(src$at_65, src$size_66) {
        return(src$at_65, src$size_66)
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
      function usr$main_Registry_main_da9cf3c6d() {
        let src$$match_scrutinee0_78
        let _v22
        _v22 := usr$abi_selector_d63b55502()
        src$$match_scrutinee0_78 := _v22
        switch src$$match_scrutinee0_78
          case 511443351 {
            let _v23
            _v23 := usr$main_recordOfName_d72c9829e()
            usr$main_write_d787f89a3(_v23)
          }
          case 1634729603 {
            let _v24
            _v24 := usr$main_recordOfName_d72c9829e()
            usr$main_read_d9542f6ba(_v24)
          }
          case 2450520614 {
            let _v25
            _v25 := usr$main_recordOfName_d72c9829e()
            let _v26
            _v26 := usr$evm_sload_d74c43b4d(_v25)
            usr$abi_reply_da48a43e7(_v26)
          }
          default {
            usr$abi_unknownMethod_de6b9b035()
          }
      }
      function usr$main_read_d9542f6ba(src$record_79) {
        let src$length_80
        let _v27
        _v27 := usr$Add_add_d80caa8b7$word(src$record_79, 1)
        let _v28
        _v28 := usr$evm_sload_d74c43b4d(_v27)
        src$length_80 := _v28
        usr$evm_mstore_dc2ffdd71(0x2000, 32)
        usr$evm_mstore_dc2ffdd71(8224, src$length_80)
        let src$i_81
        src$i_81 := 0
        for {
          let _v29
          let _v30
          let _v31
          _v29 := usr$main_wordsIn_d31de081f(src$length_80)
          _v30 := usr$ops_lt_d29598f2c(src$i_81, _v29)
        } _v30 {
          _v31 := usr$Add_add_d80caa8b7$word(src$i_81, 1)
          src$i_81 := _v31
          _v29 := usr$main_wordsIn_d31de081f(src$length_80)
          _v30 := usr$ops_lt_d29598f2c(src$i_81, _v29)
        } {
          let _v32
          _v32 := usr$Mul_mul_d819266ef$word(32, src$i_81)
          let _v33
          _v33 := usr$Add_add_d80caa8b7$word(8256, _v32)
          let _v34
          _v34 := usr$Add_add_d80caa8b7$word(src$record_79, 2)
          let _v35
          _v35 := usr$Add_add_d80caa8b7$word(_v34, src$i_81)
          let _v36
          _v36 := usr$evm_sload_d74c43b4d(_v35)
          usr$evm_mstore_dc2ffdd71(_v33, _v36)
        }
        let _v37
        _v37 := usr$main_wordsIn_d31de081f(src$length_80)
        let _v38
        _v38 := usr$Mul_mul_d819266ef$word(32, _v37)
        let _v39
        _v39 := usr$Add_add_d80caa8b7$word(64, _v38)
        usr$evm_return__da01da239(0x2000, _v39)
      }
      function usr$main_recordOfName_d72c9829e() -> gen$result_82 {
        let src$length_83
        let _v40
        _v40 := usr$abi_copyBytesArgument_dff604cb3(0, 0x2000)
        src$length_83 := _v40
        let _v41
        _v41 := usr$Ord_gt_dbac2aa5f$word(src$length_83, 0)
        usr$abi_require_d4d32c091(_v41, 0x2ef13105)
        let _v42
        _v42 := usr$evm_keccak256_da25bfcf5(0x2000, src$length_83)
        gen$result_82 := _v42
        leave
      }
      function usr$main_wordsIn_d31de081f(src$length_84) -> gen$result_85 {
        let _v43
        _v43 := usr$Add_add_d80caa8b7$word(src$length_84, 31)
        let _v44
        _v44 := usr$Div_div_df14dc646$word(_v43, 32)
        gen$result_85 := _v44
        leave
      }
      function usr$main_write_d787f89a3(src$record_86) {
        let src$owner_87
        let _v45
        _v45 := usr$evm_sload_d74c43b4d(src$record_86)
        src$owner_87 := _v45
        let _v46
        _v46 := usr$Eq_eq_d12424ec7$word(src$owner_87, 0)
        let _v47
        _v47 := usr$evm_caller_df694dba8()
        let _v48
        _v48 := usr$Eq_eq_d12424ec7$word(src$owner_87, _v47)
        let _v49
        _v49 := usr$ops_or_dec289934(_v46, _v48)
        usr$abi_require_d4d32c091(_v49, 0x7b2002ce)
        let src$oldWords_88
        let _v50
        _v50 := usr$Add_add_d80caa8b7$word(src$record_86, 1)
        let _v51
        _v51 := usr$evm_sload_d74c43b4d(_v50)
        let _v52
        _v52 := usr$main_wordsIn_d31de081f(_v51)
        src$oldWords_88 := _v52
        let src$length_89
        let _v53
        _v53 := usr$abi_copyBytesArgument_dff604cb3(1, 0x2000)
        src$length_89 := _v53
        let _v54
        _v54 := usr$Add_add_d80caa8b7$word(0x2000, src$length_89)
        usr$evm_mstore_dc2ffdd71(_v54, 0)
        let _v55
        _v55 := usr$evm_caller_df694dba8()
        usr$evm_sstore_d120e963e(src$record_86, _v55)
        let _v56
        _v56 := usr$Add_add_d80caa8b7$word(src$record_86, 1)
        usr$evm_sstore_d120e963e(_v56, src$length_89)
        let src$i_90
        src$i_90 := 0
        for {
          let _v57
          let _v58
          let _v59
          _v57 := usr$main_wordsIn_d31de081f(src$length_89)
          _v58 := usr$ops_lt_d29598f2c(src$i_90, _v57)
        } _v58 {
          _v59 := usr$Add_add_d80caa8b7$word(src$i_90, 1)
          src$i_90 := _v59
          _v57 := usr$main_wordsIn_d31de081f(src$length_89)
          _v58 := usr$ops_lt_d29598f2c(src$i_90, _v57)
        } {
          let _v60
          _v60 := usr$Add_add_d80caa8b7$word(src$record_86, 2)
          let _v61
          _v61 := usr$Add_add_d80caa8b7$word(_v60, src$i_90)
          let _v62
          _v62 := usr$Mul_mul_d819266ef$word(32, src$i_90)
          let _v63
          _v63 := usr$Add_add_d80caa8b7$word(0x2000, _v62)
          let _v64
          _v64 := usr$evm_mload_d2bb9c9c0(_v63)
          usr$evm_sstore_d120e963e(_v61, _v64)
        }
        let src$stale_91
        let _v65
        _v65 := usr$main_wordsIn_d31de081f(src$length_89)
        src$stale_91 := _v65
        for {
          let _v66
          let _v67
          _v66 := usr$ops_lt_d29598f2c(src$stale_91, src$oldWords_88)
        } _v66 {
          _v67 := usr$Add_add_d80caa8b7$word(src$stale_91, 1)
          src$stale_91 := _v67
          _v66 := usr$ops_lt_d29598f2c(src$stale_91, src$oldWords_88)
        } {
          let _v68
          _v68 := usr$Add_add_d80caa8b7$word(src$record_86, 2)
          let _v69
          _v69 := usr$Add_add_d80caa8b7$word(_v68, src$stale_91)
          usr$evm_sstore_d120e963e(_v69, 0)
        }
        let _v70
        _v70 := usr$evm_caller_df694dba8()
        usr$evm_log3_d943c9c81(0x2000, src$length_89, 0x2cb497073616b293c3f0b75b0e2f9606b6032a832f8cef2deca15beb1ea03fec, src$record_86, _v70)
        usr$evm_stop_d76688518()
      }
      function usr$ops_isSet_d2d5045e5(src$a_92) -> _v71 {
        switch src$a_92
          case 0 {
            _v71 := false
            leave
          }
          default {
            _v71 := true
            leave
          }
      }
      function usr$ops_lt_d29598f2c(src$a_93, src$b_94) -> _v72 {
        let _v73
        _v73 := usr$Ord_gt_dbac2aa5f$word(src$b_94, src$a_93)
        _v72 := _v73
        leave
      }
      function usr$ops_not_d6b60c047(_v74) -> _v75 {
        switch _v74
          case false {
            /* false */
            _v75 := true
            leave
          }
          case true {
            {
              /* true */
              _v75 := false
              leave
            }
          }
      }
      function usr$ops_or_dec289934(_v76, _v77) -> _v78 {
        switch _v76
          case false {
            /* false */
            _v78 := _v77
            leave
          }
          case true {
            {
              /* true */
              _v78 := true
              leave
            }
          }
      }
      usr$main_Registry_main_da9cf3c6d()
    }
  }
}
