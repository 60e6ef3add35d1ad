object "ChequebookDeploy" {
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
    function usr$evm_codecopy_d5c7b02bd(src$to_9, src$at_10, src$size_11) {
      codecopy(src$to_9, src$at_10, src$size_11)
    }
    function usr$evm_codesize_d04e51643() -> gen$result_12 {
      let src$r_13
      src$r_13 := codesize()
      gen$result_12 := src$r_13
      leave
    }
    function usr$evm_mload_d2bb9c9c0(src$at_14) -> gen$result_15 {
      let src$r_16
      src$r_16 := mload(src$at_14)
      gen$result_15 := src$r_16
      leave
    }
    function usr$evm_mul_db6e681ae(src$a_17, src$b_18) -> gen$result_19 {
      let src$r_20
      src$r_20 := mul(src$a_17, src$b_18)
      gen$result_19 := src$r_20
      leave
    }
    function usr$evm_sstore_d120e963e(src$slot_21, src$a_22) {
      sstore(src$slot_21, src$a_22)
    }
    function usr$evm_sub_dceadd22f(src$a_23, src$b_24) -> gen$result_25 {
      let src$r_26
      src$r_26 := sub(src$a_23, src$b_24)
      gen$result_25 := src$r_26
      leave
    }
    function usr$main_Chequebook__start_d1f4a7f90() {
      mstore(64, memoryguard(128))
      if lt(codesize(), datasize("ChequebookDeploy")) {
        revert(0, 0)
      }
      usr$main_Chequebook_init__d27b18c98()
      let asm$size_27 := datasize("Chequebook")
      codecopy(0, dataoffset("Chequebook"), datasize("Chequebook"))
      return(0, asm$size_27)
    }
    function usr$main_Chequebook_init__d27b18c98() {
      let _v7
      _v7 := usr$abi_constructorArgument_da7e859c8(0, 1)
      usr$evm_sstore_d120e963e(0, _v7)
    }
    usr$main_Chequebook__start_d1f4a7f90()
  }
  object "Chequebook" {
    code {
      function usr$Add_add_d80caa8b7$word(src$a_28, src$b_29) -> gen$result_30 {
        let _v8
        _v8 := usr$evm_add_de316f987(src$a_28, src$b_29)
        gen$result_30 := _v8
        leave
      }
      function usr$Eq_eq_d12424ec7$word(src$a_31, src$b_32) -> _v9 {
        let _v10
        _v10 := usr$evm_eq_d3aeb56f2(src$a_31, src$b_32)
        let _v11
        _v11 := usr$ops_isSet_d2d5045e5(_v10)
        _v9 := _v11
        leave
      }
      function usr$Mul_mul_d819266ef$word(src$a_33, src$b_34) -> gen$result_35 {
        let _v12
        _v12 := usr$evm_mul_db6e681ae(src$a_33, src$b_34)
        gen$result_35 := _v12
        leave
      }
      function usr$abi_argument_d2d8ed0af(src$index_36) -> gen$result_37 {
        let _v13
        _v13 := usr$Mul_mul_d819266ef$word(32, src$index_36)
        let _v14
        _v14 := usr$Add_add_d80caa8b7$word(4, _v13)
        let _v15
        _v15 := usr$evm_calldataload_dee836add(_v14)
        gen$result_37 := _v15
        leave
      }
      function usr$abi_increase_d841fd553(src$slot_38, src$amount_39) {
        let _v16
        _v16 := usr$evm_sload_d74c43b4d(src$slot_38)
        let _v17
        _v17 := usr$Add_add_d80caa8b7$word(_v16, src$amount_39)
        usr$evm_sstore_d120e963e(src$slot_38, _v17)
        leave
      }
      function usr$abi_pay_d0588eebc(src$account_40, src$amount_41) {
        let _v18
        _v18 := usr$evm_gas_d488b3bd8()
        let _v19
        _v19 := usr$evm_call_da10f1a6f(_v18, src$account_40, src$amount_41, 0, 0, 0, 0)
        let _v20
        _v20 := usr$ops_isSet_d2d5045e5(_v19)
        usr$abi_require_d4d32c091(_v20, 0xf499da20)
        leave
      }
      function usr$abi_require_d4d32c091(_v21, src$error_42) {
        let _v22
        let _v23
        _v23 := usr$ops_not_d6b60c047(_v21)
        _v22 := _v23
        switch _v22
          case false {
            /* false */
          }
          case true {
            {
              /* true */
              usr$evm_mstore_dc2ffdd71(0, src$error_42)
              usr$evm_revert_debcd1c1c(28, 4)
            }
          }
      }
      function usr$abi_selector_d63b55502() -> gen$result_43 {
        let _v24
        _v24 := usr$evm_calldataload_dee836add(0)
        let _v25
        _v25 := usr$evm_shr_d50ebeee7(224, _v24)
        gen$result_43 := _v25
        leave
      }
      function usr$abi_unknownMethod_de6b9b035() {
        usr$evm_revert_debcd1c1c(0, 0)
        leave
      }
      function usr$evm_add_de316f987(src$a_44, src$b_45) -> gen$result_46 {
        let src$r_47
        src$r_47 := add(src$a_44, src$b_45)
        gen$result_46 := src$r_47
        leave
      }
      function usr$evm_address_d4ae99c14() -> gen$result_48 {
        let src$r_49
        src$r_49 := address()
        gen$result_48 := src$r_49
        leave
      }
      function usr$evm_call_da10f1a6f(src$fuel_50, src$account_51, src$wei_52, src$at_53, src$size_54, src$to_55, src$room_56) -> gen$result_57 {
        let src$r_58
        src$r_58 := call(src$fuel_50, src$account_51, src$wei_52, src$at_53, src$size_54, src$to_55, src$room_56)
        gen$result_57 := src$r_58
        leave
      }
      function usr$evm_calldatacopy_d144fc963(src$to_59, src$at_60, src$size_61) {
        calldatacopy(src$to_59, src$at_60, src$size_61)
      }
      function usr$evm_calldataload_dee836add(src$at_62) -> gen$result_63 {
        let src$r_64
        src$r_64 := calldataload(src$at_62)
        gen$result_63 := src$r_64
        leave
      }
      function usr$evm_chainid_de5979ed5() -> gen$result_65 {
        let src$r_66
        src$r_66 := chainid()
        gen$result_65 := src$r_66
        leave
      }
      function usr$evm_eq_d3aeb56f2(src$a_67, src$b_68) -> gen$result_69 {
        let src$r_70
        src$r_70 := eq(src$a_67, src$b_68)
        gen$result_69 := src$r_70
        leave
      }
      function usr$evm_gas_d488b3bd8() -> gen$result_71 {
        let src$r_72
        src$r_72 := gas()
        gen$result_71 := src$r_72
        leave
      }
      function usr$evm_keccak256_da25bfcf5(src$at_73, src$size_74) -> gen$result_75 {
        let src$r_76
        src$r_76 := keccak256(src$at_73, src$size_74)
        gen$result_75 := src$r_76
        leave
      }
      function usr$evm_mload_d2bb9c9c0(src$at_77) -> gen$result_78 {
        let src$r_79
        src$r_79 := mload(src$at_77)
        gen$result_78 := src$r_79
        leave
      }
      function usr$evm_mstore_dc2ffdd71(src$at_80, src$a_81) {
        mstore(src$at_80, src$a_81)
      }
      function usr$evm_mul_db6e681ae(src$a_82, src$b_83) -> gen$result_84 {
        let src$r_85
        src$r_85 := mul(src$a_82, src$b_83)
        gen$result_84 := src$r_85
        leave
      }
      function usr$evm_pop_da469b53d(src$a_86) {
        pop(src$a_86)
      }
      function usr$evm_revert_debcd1c1c(src$at_87, src$size_88) {
        revert(src$at_87, src$size_88)
      }
      function usr$evm_shr_d50ebeee7(src$count_89, src$a_90) -> gen$result_91 {
        let src$r_92
        src$r_92 := shr(src$count_89, src$a_90)
        gen$result_91 := src$r_92
        leave
      }
      function usr$evm_sload_d74c43b4d(src$slot_93) -> gen$result_94 {
        let src$r_95
        src$r_95 := sload(src$slot_93)
        gen$result_94 := src$r_95
        leave
      }
      function usr$evm_sstore_d120e963e(src$slot_96, src$a_97) {
        sstore(src$slot_96, src$a_97)
      }
      function usr$evm_staticcall_dc0055cf4(src$fuel_98, src$account_99, src$at_100, src$size_101, src$to_102, src$room_103) -> gen$result_104 {
        let src$r_105
        src$r_105 := staticcall(src$fuel_98, src$account_99, src$at_100, src$size_101, src$to_102, src$room_103)
        gen$result_104 := src$r_105
        leave
      }
      function usr$evm_stop_d76688518() {
        stop()
      }
      function usr$main_Chequebook_main_db938251c() {
        let src$$match_scrutinee0_106
        let _v26
        _v26 := usr$abi_selector_d63b55502()
        src$$match_scrutinee0_106 := _v26
        switch src$$match_scrutinee0_106
          case 4227303638 {
            let _v27
            _v27 := usr$abi_argument_d2d8ed0af(0)
            let _v28
            _v28 := usr$abi_argument_d2d8ed0af(1)
            usr$main_cash_db056bee9(_v27, _v28)
          }
          default {
            usr$abi_unknownMethod_de6b9b035()
          }
      }
      function usr$main_cash_db056bee9(src$payee_107, src$amount_108) {
        let _v29
        _v29 := usr$main_digest_d0ea79ac6(src$payee_107, src$amount_108)
        let _v30
        _v30 := usr$main_signer_d98fa51dc(_v29)
        let _v31
        _v31 := usr$main_holder_d074dc5f5()
        let _v32
        _v32 := usr$Eq_eq_d12424ec7$word(_v30, _v31)
        usr$abi_require_d4d32c091(_v32, 0x5cd5d233)
        usr$abi_increase_d841fd553(1, 1)
        usr$abi_pay_d0588eebc(src$payee_107, src$amount_108)
        usr$evm_stop_d76688518()
      }
      function usr$main_digest_d0ea79ac6(src$payee_109, src$amount_110) -> gen$result_111 {
        let src$kind_112
        src$kind_112 := 0x62de9f0a39b326191db4884018bc59d33e83930f238f5e890358b8438816c6e7
        let src$cheque_113
        let _v33
        _v33 := usr$evm_sload_d74c43b4d(1)
        let _v34
        _v34 := usr$main_hashWords_dcd180fd8(src$kind_112, src$payee_109, src$amount_110, _v33, 4)
        src$cheque_113 := _v34
        let src$separator_114
        let _v35
        _v35 := usr$main_domain_db13f183f()
        src$separator_114 := _v35
        usr$evm_mstore_dc2ffdd71(0x2000, 0x1901)
        usr$evm_mstore_dc2ffdd71(8224, src$separator_114)
        usr$evm_mstore_dc2ffdd71(8256, src$cheque_113)
        let _v36
        _v36 := usr$evm_keccak256_da25bfcf5(8222, 66)
        gen$result_111 := _v36
        leave
      }
      function usr$main_domain_db13f183f() -> gen$result_115 {
        let src$kind_116
        src$kind_116 := 0x47e79534a245952e8b16893a336b85a3d9ea9fa8c573f3d803afb92a79469218
        let _v37
        _v37 := usr$evm_chainid_de5979ed5()
        let _v38
        _v38 := usr$evm_address_d4ae99c14()
        let _v39
        _v39 := usr$main_hashWords_dcd180fd8(src$kind_116, _v37, _v38, 0, 3)
        gen$result_115 := _v39
        leave
      }
      function usr$main_hashWords_dcd180fd8(src$a_117, src$b_118, src$c_119, src$d_120, src$count_121) -> gen$result_122 {
        usr$evm_mstore_dc2ffdd71(0x2000, src$a_117)
        usr$evm_mstore_dc2ffdd71(8224, src$b_118)
        usr$evm_mstore_dc2ffdd71(8256, src$c_119)
        usr$evm_mstore_dc2ffdd71(8288, src$d_120)
        let _v40
        _v40 := usr$Mul_mul_d819266ef$word(32, src$count_121)
        let _v41
        _v41 := usr$evm_keccak256_da25bfcf5(0x2000, _v40)
        gen$result_122 := _v41
        leave
      }
      function usr$main_holder_d074dc5f5() -> gen$result_123 {
        let _v42
        _v42 := usr$evm_sload_d74c43b4d(0)
        gen$result_123 := _v42
        leave
      }
      function usr$main_signer_d98fa51dc(src$message_124) -> gen$result_125 {
        usr$evm_mstore_dc2ffdd71(0x2000, src$message_124)
        usr$evm_calldatacopy_d144fc963(8224, 68, 96)
        usr$evm_mstore_dc2ffdd71(0, 0)
        let _v43
        _v43 := usr$evm_gas_d488b3bd8()
        let _v44
        _v44 := usr$evm_staticcall_dc0055cf4(_v43, 1, 0x2000, 128, 0, 32)
        usr$evm_pop_da469b53d(_v44)
        let _v45
        _v45 := usr$evm_mload_d2bb9c9c0(0)
        gen$result_125 := _v45
        leave
      }
      function usr$ops_isSet_d2d5045e5(src$a_126) -> _v46 {
        switch src$a_126
          case 0 {
            _v46 := false
            leave
          }
          default {
            _v46 := true
            leave
          }
      }
      function usr$ops_not_d6b60c047(_v47) -> _v48 {
        switch _v47
          case false {
            /* false */
            _v48 := true
            leave
          }
          case true {
            {
              /* true */
              _v48 := false
              leave
            }
          }
      }
      usr$main_Chequebook_main_db938251c()
    }
  }
}
