object "PrecompilesDeploy" {
  code {
    function usr$main_Precompiles__start_dacd86cdb() {
      mstore(64, memoryguard(128))
      if lt(codesize(), datasize("PrecompilesDeploy")) {
        revert(0, 0)
      }
      if callvalue() {
        mstore(0, 0xb5988ea3)
        revert(28, 4)
      }
      let asm$size_0 := datasize("Precompiles")
      codecopy(0, dataoffset("Precompiles"), datasize("Precompiles"))
      return(0, asm$size_0)
    }
    usr$main_Precompiles__start_dacd86cdb()
  }
  object "Precompiles" {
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
      function usr$abi_argument_d2d8ed0af(src$index_7) -> gen$result_8 {
        let _v2
        _v2 := usr$Mul_mul_d819266ef$word(32, src$index_7)
        let _v3
        _v3 := usr$Add_add_d80caa8b7$word(4, _v2)
        let _v4
        _v4 := usr$evm_calldataload_dee836add(_v3)
        gen$result_8 := _v4
        leave
      }
      function usr$abi_copyBytesArgument_dff604cb3(src$index_9, src$to_10) -> gen$result_11 {
        let src$length_12
        let _v5
        _v5 := usr$abi_argument_d2d8ed0af(src$index_9)
        let _v6
        _v6 := usr$Add_add_d80caa8b7$word(4, _v5)
        let _v7
        _v7 := usr$evm_calldataload_dee836add(_v6)
        src$length_12 := _v7
        let _v8
        _v8 := usr$abi_argument_d2d8ed0af(src$index_9)
        let _v9
        _v9 := usr$Add_add_d80caa8b7$word(36, _v8)
        usr$evm_calldatacopy_d144fc963(src$to_10, _v9, src$length_12)
        gen$result_11 := src$length_12
        leave
      }
      function usr$abi_replyOutcome_d337aaa7b(src$flag_13) {
        usr$evm_mstore_dc2ffdd71(0x2000, src$flag_13)
        let _v10
        _v10 := usr$evm_returndatasize_da1f556bf()
        usr$evm_returndatacopy_d5c705fd9(8224, 0, _v10)
        let _v11
        _v11 := usr$evm_returndatasize_da1f556bf()
        let _v12
        _v12 := usr$Add_add_d80caa8b7$word(32, _v11)
        usr$evm_return__da01da239(0x2000, _v12)
      }
      function usr$abi_selector_d63b55502() -> gen$result_14 {
        let _v13
        _v13 := usr$evm_calldataload_dee836add(0)
        let _v14
        _v14 := usr$evm_shr_d50ebeee7(224, _v13)
        gen$result_14 := _v14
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
      function usr$evm_calldatacopy_d144fc963(src$to_19, src$at_20, src$size_21) {
        calldatacopy(src$to_19, src$at_20, src$size_21)
      }
      function usr$evm_calldataload_dee836add(src$at_22) -> gen$result_23 {
        let src$r_24
        src$r_24 := calldataload(src$at_22)
        gen$result_23 := src$r_24
        leave
      }
      function usr$evm_mstore_dc2ffdd71(src$at_25, src$a_26) {
        mstore(src$at_25, src$a_26)
      }
      function usr$evm_mul_db6e681ae(src$a_27, src$b_28) -> gen$result_29 {
        let src$r_30
        src$r_30 := mul(src$a_27, src$b_28)
        gen$result_29 := src$r_30
        leave
      }
      function usr$evm_return__da01da239(src$at_31, src$size_32) {
        return(src$at_31, src$size_32)
      }
      function usr$evm_returndatacopy_d5c705fd9(src$to_33, src$at_34, src$size_35) {
        returndatacopy(src$to_33, src$at_34, src$size_35)
      }
      function usr$evm_returndatasize_da1f556bf() -> gen$result_36 {
        let src$r_37
        src$r_37 := returndatasize()
        gen$result_36 := src$r_37
        leave
      }
      function usr$evm_revert_debcd1c1c(src$at_38, src$size_39) {
        revert(src$at_38, src$size_39)
      }
      function usr$evm_shr_d50ebeee7(src$count_40, src$a_41) -> gen$result_42 {
        let src$r_43
        src$r_43 := shr(src$count_40, src$a_41)
        gen$result_42 := src$r_43
        leave
      }
      function usr$evm_staticcall_dc0055cf4(src$fuel_44, src$account_45, src$at_46, src$size_47, src$to_48, src$room_49) -> gen$result_50 {
        let src$r_51
        src$r_51 := staticcall(src$fuel_44, src$account_45, src$at_46, src$size_47, src$to_48, src$room_49)
        gen$result_50 := src$r_51
        leave
      }
      function usr$main_Precompiles_main_d0c3718b8() {
        let src$$match_scrutinee0_52
        let _v15
        _v15 := usr$abi_selector_d63b55502()
        src$$match_scrutinee0_52 := _v15
        switch src$$match_scrutinee0_52
          case 2095816728 {
            let src$size_53
            let _v16
            _v16 := usr$abi_copyBytesArgument_dff604cb3(2, 0x2000)
            src$size_53 := _v16
            let _v17
            _v17 := usr$abi_argument_d2d8ed0af(1)
            let _v18
            _v18 := usr$abi_argument_d2d8ed0af(0)
            let _v19
            _v19 := usr$evm_staticcall_dc0055cf4(_v17, _v18, 0x2000, src$size_53, 0, 0)
            usr$abi_replyOutcome_d337aaa7b(_v19)
          }
          default {
            usr$abi_unknownMethod_de6b9b035()
          }
      }
      usr$main_Precompiles_main_d0c3718b8()
    }
  }
}
