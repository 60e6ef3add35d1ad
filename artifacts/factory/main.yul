object "FactoryDeploy" {
  code {
    function usr$main_Factory__start_dca3e5892() {
      mstore(64, memoryguard(128))
      if lt(codesize(), datasize("FactoryDeploy")) {
        revert(0, 0)
      }
      if callvalue() {
        mstore(0, 0xb5988ea3)
        revert(28, 4)
      }
      let asm$size_0 := datasize("Factory")
      codecopy(0, dataoffset("Factory"), datasize("Factory"))
      return(0, asm$size_0)
    }
    usr$main_Factory__start_dca3e5892()
  }
  object "Factory" {
    code {
      function usr$Add_add_d80caa8b7$word(src$a_1, src$b_2) -> gen$result_3 {
        let _v0
        _v0 := usr$evm_add_de316f987(src$a_1, src$b_2)
        gen$result_3 := _v0
        leave
      }
      function usr$Mul_mul_d819266ef$word(src$a_4, src$b_5) -> gen$result_6 {
        let _v1
        _v1 := usr$evm_mul_db6e681ae(src$a_4, src$b_5)
        gen$result_6 := _v1
        leave
      }
      function usr$abi_announce_d1327f199(src$event_7, src$subject_8, src$amount_9) {
        usr$evm_mstore_dc2ffdd71(0, src$amount_9)
        usr$evm_log2_d809158ed(0, 32, src$event_7, src$subject_8)
      }
      function usr$abi_argument_d2d8ed0af(src$index_10) -> gen$result_11 {
        let _v2
        _v2 := usr$Mul_mul_d819266ef$word(32, src$index_10)
        let _v3
        _v3 := usr$Add_add_d80caa8b7$word(4, _v2)
        let _v4
        _v4 := usr$evm_calldataload_dee836add(_v3)
        gen$result_11 := _v4
        leave
      }
      function usr$abi_copyBytesArgument_dff604cb3(src$index_12, src$to_13) -> gen$result_14 {
        let src$length_15
        let _v5
        _v5 := usr$abi_argument_d2d8ed0af(src$index_12)
        let _v6
        _v6 := usr$Add_add_d80caa8b7$word(4, _v5)
        let _v7
        _v7 := usr$evm_calldataload_dee836add(_v6)
        src$length_15 := _v7
        let _v8
        _v8 := usr$abi_argument_d2d8ed0af(src$index_12)
        let _v9
        _v9 := usr$Add_add_d80caa8b7$word(36, _v8)
        usr$evm_calldatacopy_d144fc963(src$to_13, _v9, src$length_15)
        gen$result_14 := src$length_15
        leave
      }
      function usr$abi_increase_d841fd553(src$slot_16, src$amount_17) {
        let _v10
        _v10 := usr$evm_sload_d74c43b4d(src$slot_16)
        let _v11
        _v11 := usr$Add_add_d80caa8b7$word(_v10, src$amount_17)
        usr$evm_sstore_d120e963e(src$slot_16, _v11)
        leave
      }
      function usr$abi_replyOutcome_d337aaa7b(src$flag_18) {
        usr$evm_mstore_dc2ffdd71(0x2000, src$flag_18)
        let _v12
        _v12 := usr$evm_returndatasize_da1f556bf()
        usr$evm_returndatacopy_d5c705fd9(8224, 0, _v12)
        let _v13
        _v13 := usr$evm_returndatasize_da1f556bf()
        let _v14
        _v14 := usr$Add_add_d80caa8b7$word(32, _v13)
        usr$evm_return__da01da239(0x2000, _v14)
      }
      function usr$abi_selector_d63b55502() -> gen$result_19 {
        let _v15
        _v15 := usr$evm_calldataload_dee836add(0)
        let _v16
        _v16 := usr$evm_shr_d50ebeee7(224, _v15)
        gen$result_19 := _v16
        leave
      }
      function usr$abi_unknownMethod_de6b9b035() {
        usr$evm_revert_debcd1c1c(0, 0)
        leave
      }
      function usr$evm_add_de316f987(src$a_20, src$b_21) -> gen$result_22 {
        let src$r_23
        src$r_23 := add(src$a_20, src$b_21)
        gen$result_22 := src$r_23
        leave
      }
      function usr$evm_calldatacopy_d144fc963(src$to_24, src$at_25, src$size_26) {
        calldatacopy(src$to_24, src$at_25, src$size_26)
      }
      function usr$evm_calldataload_dee836add(src$at_27) -> gen$result_28 {
        let src$r_29
        src$r_29 := calldataload(src$at_27)
        gen$result_28 := src$r_29
        leave
      }
      function usr$evm_callvalue_d10f9bf48() -> gen$result_30 {
        let src$r_31
        src$r_31 := callvalue()
        gen$result_30 := src$r_31
        leave
      }
      function usr$evm_create2_d306ff731(src$wei_32, src$at_33, src$size_34, src$salt_35) -> gen$result_36 {
        let src$r_37
        src$r_37 := create2(src$wei_32, src$at_33, src$size_34, src$salt_35)
        gen$result_36 := src$r_37
        leave
      }
      function usr$evm_create_d16db857d(src$wei_38, src$at_39, src$size_40) -> gen$result_41 {
        let src$r_42
        src$r_42 := create(src$wei_38, src$at_39, src$size_40)
        gen$result_41 := src$r_42
        leave
      }
      function usr$evm_extcodesize_dff4a733b(src$account_43) -> gen$result_44 {
        let src$r_45
        src$r_45 := extcodesize(src$account_43)
        gen$result_44 := src$r_45
        leave
      }
      function usr$evm_log2_d809158ed(src$at_46, src$size_47, src$a_48, src$b_49) {
        log2(src$at_46, src$size_47, src$a_48, src$b_49)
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
      function usr$evm_returndatacopy_d5c705fd9(src$to_58, src$at_59, src$size_60) {
        returndatacopy(src$to_58, src$at_59, src$size_60)
      }
      function usr$evm_returndatasize_da1f556bf() -> gen$result_61 {
        let src$r_62
        src$r_62 := returndatasize()
        gen$result_61 := src$r_62
        leave
      }
      function usr$evm_revert_debcd1c1c(src$at_63, src$size_64) {
        revert(src$at_63, src$size_64)
      }
      function usr$evm_shl_ddaeca7fe(src$count_65, src$a_66) -> gen$result_67 {
        let src$r_68
        src$r_68 := shl(src$count_65, src$a_66)
        gen$result_67 := src$r_68
        leave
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
      function usr$main_Factory_main_d248f84db() {
        let src$$match_scrutinee0_78
        let _v17
        _v17 := usr$abi_selector_d63b55502()
        src$$match_scrutinee0_78 := _v17
        switch src$$match_scrutinee0_78
          case 3478889791 {
            usr$main_create_d74b5adce()
          }
          case 4146936732 {
            let _v18
            _v18 := usr$abi_argument_d2d8ed0af(1)
            usr$main_create2_d77d08350(_v18)
          }
          case 3390224942 {
            let _v19
            _v19 := usr$abi_argument_d2d8ed0af(0)
            let _v20
            _v20 := usr$abi_argument_d2d8ed0af(1)
            usr$main_clone_de84e4835(_v19, _v20)
          }
          case 623606609 {
            let _v21
            _v21 := usr$abi_argument_d2d8ed0af(0)
            let _v22
            _v22 := usr$evm_create_d16db857d(0, 0x2000, _v21)
            usr$main_created_d724ff7e4(_v22)
          }
          case 3755669000 {
            let _v23
            _v23 := usr$abi_argument_d2d8ed0af(0)
            let _v24
            _v24 := usr$evm_create_d16db857d(_v23, 0, 0)
            usr$main_created_d724ff7e4(_v24)
          }
          default {
            usr$abi_unknownMethod_de6b9b035()
          }
      }
      function usr$main_clone_de84e4835(src$model_79, src$salt_80) {
        usr$evm_mstore_dc2ffdd71(0x2000, 27761015121370945702841756132291408947225067396391833351439392058184680079360)
        let _v25
        _v25 := usr$evm_shl_ddaeca7fe(96, src$model_79)
        usr$evm_mstore_dc2ffdd71(8212, _v25)
        usr$evm_mstore_dc2ffdd71(8232, 41139691581125832123751684423152938008022000117167846770730729286376345305088)
        let _v26
        _v26 := usr$evm_create2_d306ff731(0, 0x2000, 55, src$salt_80)
        usr$main_created_d724ff7e4(_v26)
      }
      function usr$main_create2_d77d08350(src$salt_81) {
        let src$size_82
        let _v27
        _v27 := usr$abi_copyBytesArgument_dff604cb3(0, 0x2000)
        src$size_82 := _v27
        let _v28
        _v28 := usr$evm_callvalue_d10f9bf48()
        let _v29
        _v29 := usr$evm_create2_d306ff731(_v28, 0x2000, src$size_82, src$salt_81)
        usr$main_created_d724ff7e4(_v29)
      }
      function usr$main_create_d74b5adce() {
        let src$size_83
        let _v30
        _v30 := usr$abi_copyBytesArgument_dff604cb3(0, 0x2000)
        src$size_83 := _v30
        let _v31
        _v31 := usr$evm_callvalue_d10f9bf48()
        let _v32
        _v32 := usr$evm_create_d16db857d(_v31, 0x2000, src$size_83)
        usr$main_created_d724ff7e4(_v32)
      }
      function usr$main_created_d724ff7e4(src$account_84) {
        let _v33
        _v33 := usr$ops_isSet_d2d5045e5(src$account_84)
        switch _v33
          case true {
            usr$abi_increase_d841fd553(0, 1)
            let _v34
            _v34 := usr$evm_extcodesize_dff4a733b(src$account_84)
            usr$abi_announce_d1327f199(0x0ce3610e89a4bb9ec9359763f99110ed52a4abaea0b62028a1637e242ca2768b, src$account_84, _v34)
          }
          case false {
          }
        usr$abi_replyOutcome_d337aaa7b(src$account_84)
      }
      function usr$ops_isSet_d2d5045e5(src$a_85) -> _v35 {
        switch src$a_85
          case 0 {
            _v35 := false
            leave
          }
          default {
            _v35 := true
            leave
          }
      }
      usr$main_Factory_main_d248f84db()
    }
  }
}
object "TallyDeploy" {
  code {
    function usr$main_Tally__start_dd27e0872() {
      mstore(64, memoryguard(128))
      if lt(codesize(), datasize("TallyDeploy")) {
        revert(0, 0)
      }
      if callvalue() {
        mstore(0, 0xb5988ea3)
        revert(28, 4)
      }
      let asm$size_86 := datasize("Tally")
      codecopy(0, dataoffset("Tally"), datasize("Tally"))
      return(0, asm$size_86)
    }
    usr$main_Tally__start_dd27e0872()
  }
  object "Tally" {
    code {
      function usr$Add_add_d80caa8b7$word(src$a_87, src$b_88) -> gen$result_89 {
        let _v36
        _v36 := usr$evm_add_de316f987(src$a_87, src$b_88)
        gen$result_89 := _v36
        leave
      }
      function usr$abi_increase_d841fd553(src$slot_90, src$amount_91) {
        let _v37
        _v37 := usr$evm_sload_d74c43b4d(src$slot_90)
        let _v38
        _v38 := usr$Add_add_d80caa8b7$word(_v37, src$amount_91)
        usr$evm_sstore_d120e963e(src$slot_90, _v38)
        leave
      }
      function usr$abi_replyPair_d89c3106f(src$a_92, src$b_93) {
        usr$evm_mstore_dc2ffdd71(0, src$a_92)
        usr$evm_mstore_dc2ffdd71(32, src$b_93)
        usr$evm_return__da01da239(0, 64)
      }
      function usr$evm_add_de316f987(src$a_94, src$b_95) -> gen$result_96 {
        let src$r_97
        src$r_97 := add(src$a_94, src$b_95)
        gen$result_96 := src$r_97
        leave
      }
      function usr$evm_address_d4ae99c14() -> gen$result_98 {
        let src$r_99
        src$r_99 := address()
        gen$result_98 := src$r_99
        leave
      }
      function usr$evm_calldataload_dee836add(src$at_100) -> gen$result_101 {
        let src$r_102
        src$r_102 := calldataload(src$at_100)
        gen$result_101 := src$r_102
        leave
      }
      function usr$evm_mstore_dc2ffdd71(src$at_103, src$a_104) {
        mstore(src$at_103, src$a_104)
      }
      function usr$evm_return__da01da239(src$at_105, src$size_106) {
        return(src$at_105, src$size_106)
      }
      function usr$evm_sload_d74c43b4d(src$slot_107) -> gen$result_108 {
        let src$r_109
        src$r_109 := sload(src$slot_107)
        gen$result_108 := src$r_109
        leave
      }
      function usr$evm_sstore_d120e963e(src$slot_110, src$a_111) {
        sstore(src$slot_110, src$a_111)
      }
      function usr$main_Tally_main_d5295d421() {
        let _v39
        _v39 := usr$evm_calldataload_dee836add(0)
        usr$abi_increase_d841fd553(0, _v39)
        let _v40
        _v40 := usr$evm_address_d4ae99c14()
        let _v41
        _v41 := usr$evm_sload_d74c43b4d(0)
        usr$abi_replyPair_d89c3106f(_v40, _v41)
      }
      usr$main_Tally_main_d5295d421()
    }
  }
}
