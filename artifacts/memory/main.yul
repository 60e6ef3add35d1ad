object "MemoryDeploy" {
  code {
    function usr$main_Memory__start_dbbc3ed7c() {
      mstore(64, memoryguard(128))
      if lt(codesize(), datasize("MemoryDeploy")) {
        revert(0, 0)
      }
      if callvalue() {
        mstore(0, 0xb5988ea3)
        revert(28, 4)
      }
      let asm$size_0 := datasize("Memory")
      codecopy(0, dataoffset("Memory"), datasize("Memory"))
      return(0, asm$size_0)
    }
    usr$main_Memory__start_dbbc3ed7c()
  }
  object "Memory" {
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
      function usr$Sub_sub_dd5a7d45b$word(src$a_7, src$b_8) -> gen$result_9 {
        let _v2
        _v2 := usr$evm_sub_dceadd22f(src$a_7, src$b_8)
        gen$result_9 := _v2
        leave
      }
      function usr$abi_argument_d2d8ed0af(src$index_10) -> gen$result_11 {
        let _v3
        _v3 := usr$Mul_mul_d819266ef$word(32, src$index_10)
        let _v4
        _v4 := usr$Add_add_d80caa8b7$word(4, _v3)
        let _v5
        _v5 := usr$evm_calldataload_dee836add(_v4)
        gen$result_11 := _v5
        leave
      }
      function usr$abi_copyBytesArgument_dff604cb3(src$index_12, src$to_13) -> gen$result_14 {
        let src$length_15
        let _v6
        _v6 := usr$abi_argument_d2d8ed0af(src$index_12)
        let _v7
        _v7 := usr$Add_add_d80caa8b7$word(4, _v6)
        let _v8
        _v8 := usr$evm_calldataload_dee836add(_v7)
        src$length_15 := _v8
        let _v9
        _v9 := usr$abi_argument_d2d8ed0af(src$index_12)
        let _v10
        _v10 := usr$Add_add_d80caa8b7$word(36, _v9)
        usr$evm_calldatacopy_d144fc963(src$to_13, _v10, src$length_15)
        gen$result_14 := src$length_15
        leave
      }
      function usr$abi_reply_da48a43e7(src$a_16) {
        usr$evm_mstore_dc2ffdd71(0, src$a_16)
        usr$evm_return__da01da239(0, 32)
      }
      function usr$abi_selector_d63b55502() -> gen$result_17 {
        let _v11
        _v11 := usr$evm_calldataload_dee836add(0)
        let _v12
        _v12 := usr$evm_shr_d50ebeee7(224, _v11)
        gen$result_17 := _v12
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
      function usr$evm_calldatacopy_d144fc963(src$to_22, src$at_23, src$size_24) {
        calldatacopy(src$to_22, src$at_23, src$size_24)
      }
      function usr$evm_calldataload_dee836add(src$at_25) -> gen$result_26 {
        let src$r_27
        src$r_27 := calldataload(src$at_25)
        gen$result_26 := src$r_27
        leave
      }
      function usr$evm_calldatasize_d96d0cf5a() -> gen$result_28 {
        let src$r_29
        src$r_29 := calldatasize()
        gen$result_28 := src$r_29
        leave
      }
      function usr$evm_keccak256_da25bfcf5(src$at_30, src$size_31) -> gen$result_32 {
        let src$r_33
        src$r_33 := keccak256(src$at_30, src$size_31)
        gen$result_32 := src$r_33
        leave
      }
      function usr$evm_mcopy_d88eea7eb(src$to_34, src$at_35, src$size_36) {
        mcopy(src$to_34, src$at_35, src$size_36)
      }
      function usr$evm_mload_d2bb9c9c0(src$at_37) -> gen$result_38 {
        let src$r_39
        src$r_39 := mload(src$at_37)
        gen$result_38 := src$r_39
        leave
      }
      function usr$evm_msize_dfae51a47() -> gen$result_40 {
        let src$r_41
        src$r_41 := msize()
        gen$result_40 := src$r_41
        leave
      }
      function usr$evm_mstore8_d4097c920(src$at_42, src$a_43) {
        mstore8(src$at_42, src$a_43)
      }
      function usr$evm_mstore_dc2ffdd71(src$at_44, src$a_45) {
        mstore(src$at_44, src$a_45)
      }
      function usr$evm_mul_db6e681ae(src$a_46, src$b_47) -> gen$result_48 {
        let src$r_49
        src$r_49 := mul(src$a_46, src$b_47)
        gen$result_48 := src$r_49
        leave
      }
      function usr$evm_return__da01da239(src$at_50, src$size_51) {
        return(src$at_50, src$size_51)
      }
      function usr$evm_revert_debcd1c1c(src$at_52, src$size_53) {
        revert(src$at_52, src$size_53)
      }
      function usr$evm_shr_d50ebeee7(src$count_54, src$a_55) -> gen$result_56 {
        let src$r_57
        src$r_57 := shr(src$count_54, src$a_55)
        gen$result_56 := src$r_57
        leave
      }
      function usr$evm_sub_dceadd22f(src$a_58, src$b_59) -> gen$result_60 {
        let src$r_61
        src$r_61 := sub(src$a_58, src$b_59)
        gen$result_60 := src$r_61
        leave
      }
      function usr$main_Memory_main_d56057dfe() {
        let src$length_62
        let _v13
        _v13 := usr$abi_copyBytesArgument_dff604cb3(0, 0x2000)
        src$length_62 := _v13
        let src$a_63
        let _v14
        _v14 := usr$abi_argument_d2d8ed0af(1)
        src$a_63 := _v14
        let src$b_64
        let _v15
        _v15 := usr$abi_argument_d2d8ed0af(2)
        src$b_64 := _v15
        let src$$match_scrutinee0_65
        let _v16
        _v16 := usr$abi_selector_d63b55502()
        src$$match_scrutinee0_65 := _v16
        switch src$$match_scrutinee0_65
          case 1877105622 {
            let _v17
            _v17 := usr$Add_add_d80caa8b7$word(0x2000, src$a_63)
            let _v18
            _v18 := usr$evm_mload_d2bb9c9c0(_v17)
            usr$abi_reply_da48a43e7(_v18)
          }
          case 150234747 {
            let _v19
            _v19 := usr$Add_add_d80caa8b7$word(0x2000, src$a_63)
            usr$evm_mstore_dc2ffdd71(_v19, src$b_64)
            usr$main_show_de1a555fb()
          }
          case 335507941 {
            let _v20
            _v20 := usr$Add_add_d80caa8b7$word(0x2000, src$a_63)
            usr$evm_mstore8_d4097c920(_v20, src$b_64)
            usr$main_show_de1a555fb()
          }
          case 1122235620 {
            let _v21
            _v21 := usr$Add_add_d80caa8b7$word(0x2000, src$a_63)
            let _v22
            _v22 := usr$Add_add_d80caa8b7$word(0x2000, src$b_64)
            let _v23
            _v23 := usr$abi_argument_d2d8ed0af(3)
            usr$evm_mcopy_d88eea7eb(_v21, _v22, _v23)
            usr$main_show_de1a555fb()
          }
          case 3365707325 {
            let _v24
            _v24 := usr$Add_add_d80caa8b7$word(0x2000, src$a_63)
            let _v25
            _v25 := usr$evm_calldatasize_d96d0cf5a()
            usr$evm_calldatacopy_d144fc963(_v24, _v25, src$b_64)
            usr$main_show_de1a555fb()
          }
          case 2854126814 {
            let _v26
            _v26 := usr$evm_keccak256_da25bfcf5(0x2000, src$length_62)
            usr$abi_reply_da48a43e7(_v26)
          }
          case 897555108 {
            let _v27
            _v27 := usr$evm_keccak256_da25bfcf5(src$a_63, src$length_62)
            usr$abi_reply_da48a43e7(_v27)
          }
          case 2199371935 {
            let _v28
            _v28 := usr$main_growth_dc3a7e81e(src$a_63)
            usr$abi_reply_da48a43e7(_v28)
          }
          default {
            usr$abi_unknownMethod_de6b9b035()
          }
      }
      function usr$main_growth_dc3a7e81e(src$distance_66) -> gen$result_67 {
        let src$before_68
        let _v29
        _v29 := usr$evm_msize_dfae51a47()
        src$before_68 := _v29
        let _v30
        _v30 := usr$Add_add_d80caa8b7$word(src$before_68, src$distance_66)
        usr$evm_mstore8_d4097c920(_v30, 1)
        let _v31
        _v31 := usr$evm_msize_dfae51a47()
        let _v32
        _v32 := usr$Sub_sub_dd5a7d45b$word(_v31, src$before_68)
        gen$result_67 := _v32
        leave
      }
      function usr$main_show_de1a555fb() {
        usr$evm_return__da01da239(0x2000, 64)
        leave
      }
      usr$main_Memory_main_d56057dfe()
    }
  }
}
