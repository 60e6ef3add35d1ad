object "HashChainDeploy" {
  code {
    function usr$main_HashChain__start_df00c939b() {
      mstore(64, memoryguard(128))
      if lt(codesize(), datasize("HashChainDeploy")) {
        revert(0, 0)
      }
      if callvalue() {
        mstore(0, 0xb5988ea3)
        revert(28, 4)
      }
      let asm$size_0 := datasize("HashChain")
      codecopy(0, dataoffset("HashChain"), datasize("HashChain"))
      return(0, asm$size_0)
    }
    usr$main_HashChain__start_df00c939b()
  }
  object "HashChain" {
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
      function usr$abi_entry_da9ca0518(src$base_13, src$key_14) -> gen$result_15 {
        usr$evm_mstore_dc2ffdd71(0, src$key_14)
        usr$evm_mstore_dc2ffdd71(32, src$base_13)
        let _v11
        _v11 := usr$evm_keccak256_da25bfcf5(0, 64)
        gen$result_15 := _v11
        leave
      }
      function usr$abi_replyPair_d89c3106f(src$a_16, src$b_17) {
        usr$evm_mstore_dc2ffdd71(0, src$a_16)
        usr$evm_mstore_dc2ffdd71(32, src$b_17)
        usr$evm_return__da01da239(0, 64)
      }
      function usr$abi_selector_d63b55502() -> gen$result_18 {
        let _v12
        _v12 := usr$evm_calldataload_dee836add(0)
        let _v13
        _v13 := usr$evm_shr_d50ebeee7(224, _v12)
        gen$result_18 := _v13
        leave
      }
      function usr$abi_unknownMethod_de6b9b035() {
        usr$evm_revert_debcd1c1c(0, 0)
        leave
      }
      function usr$evm_add_de316f987(src$a_19, src$b_20) -> gen$result_21 {
        let src$r_22
        src$r_22 := add(src$a_19, src$b_20)
        gen$result_21 := src$r_22
        leave
      }
      function usr$evm_byte_de073e90d(src$index_23, src$a_24) -> gen$result_25 {
        let src$r_26
        src$r_26 := byte(src$index_23, src$a_24)
        gen$result_25 := src$r_26
        leave
      }
      function usr$evm_calldataload_dee836add(src$at_27) -> gen$result_28 {
        let src$r_29
        src$r_29 := calldataload(src$at_27)
        gen$result_28 := src$r_29
        leave
      }
      function usr$evm_eq_d3aeb56f2(src$a_30, src$b_31) -> gen$result_32 {
        let src$r_33
        src$r_33 := eq(src$a_30, src$b_31)
        gen$result_32 := src$r_33
        leave
      }
      function usr$evm_gt_ddda6eb7c(src$a_34, src$b_35) -> gen$result_36 {
        let src$r_37
        src$r_37 := gt(src$a_34, src$b_35)
        gen$result_36 := src$r_37
        leave
      }
      function usr$evm_keccak256_da25bfcf5(src$at_38, src$size_39) -> gen$result_40 {
        let src$r_41
        src$r_41 := keccak256(src$at_38, src$size_39)
        gen$result_40 := src$r_41
        leave
      }
      function usr$evm_mload_d2bb9c9c0(src$at_42) -> gen$result_43 {
        let src$r_44
        src$r_44 := mload(src$at_42)
        gen$result_43 := src$r_44
        leave
      }
      function usr$evm_mstore_dc2ffdd71(src$at_45, src$a_46) {
        mstore(src$at_45, src$a_46)
      }
      function usr$evm_mul_db6e681ae(src$a_47, src$b_48) -> gen$result_49 {
        let src$r_50
        src$r_50 := mul(src$a_47, src$b_48)
        gen$result_49 := src$r_50
        leave
      }
      function usr$evm_return__da01da239(src$at_51, src$size_52) {
        return(src$at_51, src$size_52)
      }
      function usr$evm_revert_debcd1c1c(src$at_53, src$size_54) {
        revert(src$at_53, src$size_54)
      }
      function usr$evm_shr_d50ebeee7(src$count_55, src$a_56) -> gen$result_57 {
        let src$r_58
        src$r_58 := shr(src$count_55, src$a_56)
        gen$result_57 := src$r_58
        leave
      }
      function usr$main_HashChain_main_d96aa08e4() {
        let src$$match_scrutinee0_59
        let _v14
        _v14 := usr$abi_selector_d63b55502()
        src$$match_scrutinee0_59 := _v14
        switch src$$match_scrutinee0_59
          case 1481821196 {
            let _v15
            _v15 := usr$abi_argument_d2d8ed0af(0)
            usr$main_chain_d01741967(_v15)
          }
          default {
            usr$abi_unknownMethod_de6b9b035()
          }
      }
      function usr$main_chain_d01741967(src$length_60) {
        usr$evm_mstore_dc2ffdd71(0x2000, 0)
        let src$index_61
        src$index_61 := 0
        for {
          let _v16
          let _v17
          _v16 := usr$ops_lt_d29598f2c(src$index_61, src$length_60)
        } _v16 {
          _v17 := usr$Add_add_d80caa8b7$word(src$index_61, 1)
          src$index_61 := _v17
          _v16 := usr$ops_lt_d29598f2c(src$index_61, src$length_60)
        } {
          let _v18
          _v18 := usr$evm_mload_d2bb9c9c0(0x2000)
          let _v19
          _v19 := usr$main_link_d0d7624b1(_v18, src$index_61)
          usr$evm_mstore_dc2ffdd71(0x2000, _v19)
          let _v20
          _v20 := usr$evm_mload_d2bb9c9c0(0x2000)
          let _v21
          _v21 := usr$evm_byte_de073e90d(0, _v20)
          let _v22
          _v22 := usr$Eq_eq_d12424ec7$word(_v21, 0)
          switch _v22
            case true {
              let _v23
              _v23 := usr$evm_mload_d2bb9c9c0(8224)
              let _v24
              _v24 := usr$Add_add_d80caa8b7$word(_v23, 1)
              usr$evm_mstore_dc2ffdd71(8224, _v24)
            }
            case false {
            }
        }
        let _v25
        _v25 := usr$evm_mload_d2bb9c9c0(0x2000)
        let _v26
        _v26 := usr$evm_mload_d2bb9c9c0(8224)
        usr$abi_replyPair_d89c3106f(_v25, _v26)
      }
      function usr$main_link_d0d7624b1(src$previous_62, src$index_63) -> gen$result_64 {
        let _v27
        _v27 := usr$abi_entry_da9ca0518(src$index_63, src$previous_62)
        gen$result_64 := _v27
        leave
      }
      function usr$ops_isSet_d2d5045e5(src$a_65) -> _v28 {
        switch src$a_65
          case 0 {
            _v28 := false
            leave
          }
          default {
            _v28 := true
            leave
          }
      }
      function usr$ops_lt_d29598f2c(src$a_66, src$b_67) -> _v29 {
        let _v30
        _v30 := usr$Ord_gt_dbac2aa5f$word(src$b_67, src$a_66)
        _v29 := _v30
        leave
      }
      usr$main_HashChain_main_d96aa08e4()
    }
  }
}
