object "CalculatorDeploy" {
  code {
    function usr$main_Calculator__start_d1c184332() {
      mstore(64, memoryguard(128))
      if lt(codesize(), datasize("CalculatorDeploy")) {
        revert(0, 0)
      }
      if callvalue() {
        mstore(0, 0xb5988ea3)
        revert(28, 4)
      }
      let asm$size_0 := datasize("Calculator")
      codecopy(0, dataoffset("Calculator"), datasize("Calculator"))
      return(0, asm$size_0)
    }
    usr$main_Calculator__start_d1c184332()
  }
  object "Calculator" {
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
      function usr$Report_report_d149d1d67$word(src$value_17) {
        usr$abi_reply_da48a43e7(src$value_17)
        leave
      }
      function usr$Report_report_d228f9dd7$Fraction_d6c25bbfa(_v10, _v11) {
        let src$above_18
        src$above_18 := _v10
        let src$below_19
        src$below_19 := _v11
        usr$abi_replyPair_d89c3106f(src$above_18, src$below_19)
      }
      function usr$Report_report_dd6ea3ce2$Checked_ddfd06749LFraction_d6c25bbfaJ(_v12, _v13, _v14) {
        switch _v12
          case false {
            /* Ok */
            let _v15
            let _v16
            _v15 := _v13
            _v16 := _v14
            usr$Report_report_d228f9dd7$Fraction_d6c25bbfa(_v15, _v16)
          }
          case true {
            {
              /* Failed */
              switch _v13
                case false {
                  /* DivisionByZero */
                  usr$abi_require_d4d32c091(false, 0x23d359a3)
                }
                case true {
                  switch _v14
                    case false {
                      /* Overflow */
                      usr$abi_require_d4d32c091(false, 0x35278d12)
                    }
                    case true {
                      {
                        /* Negative */
                        usr$abi_require_d4d32c091(false, 0x34d81929)
                      }
                    }
                }
            }
          }
      }
      function usr$Report_report_dd6ea3ce2$Checked_ddfd06749LwordJ(_v17, _v18, _v19) {
        switch _v17
          case false {
            /* Ok */
            let src$inner_20
            src$inner_20 := _v18
            usr$Report_report_d149d1d67$word(src$inner_20)
          }
          case true {
            {
              /* Failed */
              switch _v18
                case false {
                  /* DivisionByZero */
                  usr$abi_require_d4d32c091(false, 0x23d359a3)
                }
                case true {
                  switch _v19
                    case false {
                      /* Overflow */
                      usr$abi_require_d4d32c091(false, 0x35278d12)
                    }
                    case true {
                      {
                        /* Negative */
                        usr$abi_require_d4d32c091(false, 0x34d81929)
                      }
                    }
                }
            }
          }
      }
      function usr$Sub_sub_dd5a7d45b$word(src$a_21, src$b_22) -> gen$result_23 {
        let _v20
        _v20 := usr$evm_sub_dceadd22f(src$a_21, src$b_22)
        gen$result_23 := _v20
        leave
      }
      function usr$abi_argument_d2d8ed0af(src$index_24) -> gen$result_25 {
        let _v21
        _v21 := usr$Mul_mul_d819266ef$word(32, src$index_24)
        let _v22
        _v22 := usr$Add_add_d80caa8b7$word(4, _v21)
        let _v23
        _v23 := usr$evm_calldataload_dee836add(_v22)
        gen$result_25 := _v23
        leave
      }
      function usr$abi_replyPair_d89c3106f(src$a_26, src$b_27) {
        usr$evm_mstore_dc2ffdd71(0, src$a_26)
        usr$evm_mstore_dc2ffdd71(32, src$b_27)
        usr$evm_return__da01da239(0, 64)
      }
      function usr$abi_reply_da48a43e7(src$a_28) {
        usr$evm_mstore_dc2ffdd71(0, src$a_28)
        usr$evm_return__da01da239(0, 32)
      }
      function usr$abi_require_d4d32c091(_v24, src$error_29) {
        let _v25
        let _v26
        _v26 := usr$ops_not_d6b60c047(_v24)
        _v25 := _v26
        switch _v25
          case false {
            /* false */
          }
          case true {
            {
              /* true */
              usr$evm_mstore_dc2ffdd71(0, src$error_29)
              usr$evm_revert_debcd1c1c(28, 4)
            }
          }
      }
      function usr$abi_selector_d63b55502() -> gen$result_30 {
        let _v27
        _v27 := usr$evm_calldataload_dee836add(0)
        let _v28
        _v28 := usr$evm_shr_d50ebeee7(224, _v27)
        gen$result_30 := _v28
        leave
      }
      function usr$abi_unknownMethod_de6b9b035() {
        usr$evm_revert_debcd1c1c(0, 0)
        leave
      }
      function usr$evm_add_de316f987(src$a_31, src$b_32) -> gen$result_33 {
        let src$r_34
        src$r_34 := add(src$a_31, src$b_32)
        gen$result_33 := src$r_34
        leave
      }
      function usr$evm_calldataload_dee836add(src$at_35) -> gen$result_36 {
        let src$r_37
        src$r_37 := calldataload(src$at_35)
        gen$result_36 := src$r_37
        leave
      }
      function usr$evm_div_dabfa4aa4(src$a_38, src$b_39) -> gen$result_40 {
        let src$r_41
        src$r_41 := div(src$a_38, src$b_39)
        gen$result_40 := src$r_41
        leave
      }
      function usr$evm_eq_d3aeb56f2(src$a_42, src$b_43) -> gen$result_44 {
        let src$r_45
        src$r_45 := eq(src$a_42, src$b_43)
        gen$result_44 := src$r_45
        leave
      }
      function usr$evm_gt_ddda6eb7c(src$a_46, src$b_47) -> gen$result_48 {
        let src$r_49
        src$r_49 := gt(src$a_46, src$b_47)
        gen$result_48 := src$r_49
        leave
      }
      function usr$evm_mod_dc6e03bc5(src$a_50, src$b_51) -> gen$result_52 {
        let src$r_53
        src$r_53 := mod(src$a_50, src$b_51)
        gen$result_52 := src$r_53
        leave
      }
      function usr$evm_mstore_dc2ffdd71(src$at_54, src$a_55) {
        mstore(src$at_54, src$a_55)
      }
      function usr$evm_mul_db6e681ae(src$a_56, src$b_57) -> gen$result_58 {
        let src$r_59
        src$r_59 := mul(src$a_56, src$b_57)
        gen$result_58 := src$r_59
        leave
      }
      function usr$evm_return__da01da239(src$at_60, src$size_61) {
        return(src$at_60, src$size_61)
      }
      function usr$evm_revert_debcd1c1c(src$at_62, src$size_63) {
        revert(src$at_62, src$size_63)
      }
      function usr$evm_shr_d50ebeee7(src$count_64, src$a_65) -> gen$result_66 {
        let src$r_67
        src$r_67 := shr(src$count_64, src$a_65)
        gen$result_66 := src$r_67
        leave
      }
      function usr$evm_sub_dceadd22f(src$a_68, src$b_69) -> gen$result_70 {
        let src$r_71
        src$r_71 := sub(src$a_68, src$b_69)
        gen$result_70 := src$r_71
        leave
      }
      function usr$main_Calculator_main_decb19248() {
        let src$$match_scrutinee0_72
        let _v29
        _v29 := usr$abi_selector_d63b55502()
        src$$match_scrutinee0_72 := _v29
        switch src$$match_scrutinee0_72
          case 1179294170 {
            let _v30
            let _v31
            let _v32
            _v30, _v31, _v32 := usr$main_apply_dabd2d00a(false, 911, 911)
            usr$Report_report_dd6ea3ce2$Checked_ddfd06749LFraction_d6c25bbfaJ(_v30, _v31, _v32)
          }
          case 736574696 {
            let _v33
            let _v34
            let _v35
            _v33, _v34, _v35 := usr$main_apply_dabd2d00a(true, false, 911)
            usr$Report_report_dd6ea3ce2$Checked_ddfd06749LFraction_d6c25bbfaJ(_v33, _v34, _v35)
          }
          case 43761768 {
            let _v36
            let _v37
            let _v38
            _v36, _v37, _v38 := usr$main_apply_dabd2d00a(true, true, false)
            usr$Report_report_dd6ea3ce2$Checked_ddfd06749LFraction_d6c25bbfaJ(_v36, _v37, _v38)
          }
          case 641650526 {
            let _v39
            let _v40
            let _v41
            _v39, _v40, _v41 := usr$main_apply_dabd2d00a(true, true, true)
            usr$Report_report_dd6ea3ce2$Checked_ddfd06749LFraction_d6c25bbfaJ(_v39, _v40, _v41)
          }
          case 2205239348 {
            let _v42
            _v42 := usr$abi_argument_d2d8ed0af(0)
            let _v43
            _v43 := usr$ops_min_d3ff271d2(_v42, 60)
            let _v44
            let _v45
            let _v46
            _v44, _v45, _v46 := usr$main_factorial_d53b6d6b7(_v43)
            usr$Report_report_dd6ea3ce2$Checked_ddfd06749LwordJ(_v44, _v45, _v46)
          }
          default {
            usr$abi_unknownMethod_de6b9b035()
          }
      }
      function usr$main_apply_dabd2d00a(_v47, _v48, _v49) -> _v50, _v51, _v52 {
        let src$a_73
        let _v53
        _v53 := usr$abi_argument_d2d8ed0af(0)
        src$a_73 := _v53
        let src$b_74
        let _v54
        _v54 := usr$abi_argument_d2d8ed0af(1)
        src$b_74 := _v54
        let src$c_75
        let _v55
        _v55 := usr$abi_argument_d2d8ed0af(2)
        src$c_75 := _v55
        let src$d_76
        let _v56
        _v56 := usr$abi_argument_d2d8ed0af(3)
        src$d_76 := _v56
        switch _v47
          case false {
            let _v57
            let _v58
            let _v59
            _v57, _v58, _v59 := usr$main_product_d57ab4a98(src$a_73, src$d_76)
            let _v60
            let _v61
            let _v62
            _v60, _v61, _v62 := usr$main_product_d57ab4a98(src$c_75, src$b_74)
            let _v63
            let _v64
            let _v65
            _v63, _v64, _v65 := usr$main_combine_d4ee6521a(_v47, _v48, _v49, _v57, _v58, _v59, _v60, _v61, _v62)
            let _v66
            let _v67
            let _v68
            _v66, _v67, _v68 := usr$main_product_d57ab4a98(src$b_74, src$d_76)
            let _v69
            let _v70
            let _v71
            _v69, _v70, _v71 := usr$main_reduced_d6040028a(_v63, _v64, _v65, _v66, _v67, _v68)
            _v50 := _v69
            _v51 := _v70
            _v52 := _v71
            leave
          }
          case true {
            switch _v48
              case false {
                let _v72
                let _v73
                let _v74
                _v72, _v73, _v74 := usr$main_product_d57ab4a98(src$a_73, src$d_76)
                let _v75
                let _v76
                let _v77
                _v75, _v76, _v77 := usr$main_product_d57ab4a98(src$c_75, src$b_74)
                let _v78
                let _v79
                let _v80
                _v78, _v79, _v80 := usr$main_combine_d4ee6521a(_v47, _v48, _v49, _v72, _v73, _v74, _v75, _v76, _v77)
                let _v81
                let _v82
                let _v83
                _v81, _v82, _v83 := usr$main_product_d57ab4a98(src$b_74, src$d_76)
                let _v84
                let _v85
                let _v86
                _v84, _v85, _v86 := usr$main_reduced_d6040028a(_v78, _v79, _v80, _v81, _v82, _v83)
                _v50 := _v84
                _v51 := _v85
                _v52 := _v86
                leave
              }
              case true {
                switch _v49
                  case false {
                    /* Times */
                    let _v87
                    let _v88
                    let _v89
                    _v87, _v88, _v89 := usr$main_product_d57ab4a98(src$a_73, src$c_75)
                    let _v90
                    let _v91
                    let _v92
                    _v90, _v91, _v92 := usr$main_product_d57ab4a98(src$b_74, src$d_76)
                    let _v93
                    let _v94
                    let _v95
                    _v93, _v94, _v95 := usr$main_reduced_d6040028a(_v87, _v88, _v89, _v90, _v91, _v92)
                    _v50 := _v93
                    _v51 := _v94
                    _v52 := _v95
                    leave
                  }
                  case true {
                    {
                      /* Over */
                      let _v96
                      let _v97
                      let _v98
                      _v96, _v97, _v98 := usr$main_product_d57ab4a98(src$a_73, src$d_76)
                      let _v99
                      let _v100
                      let _v101
                      _v99, _v100, _v101 := usr$main_product_d57ab4a98(src$b_74, src$c_75)
                      let _v102
                      let _v103
                      let _v104
                      _v102, _v103, _v104 := usr$main_reduced_d6040028a(_v96, _v97, _v98, _v99, _v100, _v101)
                      _v50 := _v102
                      _v51 := _v103
                      _v52 := _v104
                      leave
                    }
                  }
              }
          }
      }
      function usr$main_combine_d4ee6521a(_v105, _v106, _v107, _v108, _v109, _v110, _v111, _v112, _v113) -> _v114, _v115, _v116 {
        switch _v105
          case false {
            /* Plus */
            switch _v108
              case false {
                /* Ok */
                switch _v111
                  case false {
                    /* Ok */
                    let src$b_77
                    src$b_77 := _v112
                    let src$a_78
                    src$a_78 := _v109
                    let _v117
                    let _v118
                    let _v119
                    let _v120
                    _v120 := usr$Add_add_d80caa8b7$word(src$a_78, src$b_77)
                    let _v121
                    _v121 := usr$ops_lt_d29598f2c(_v120, src$a_78)
                    switch _v121
                      case 0 {
                        let _v122
                        _v122 := usr$Add_add_d80caa8b7$word(src$a_78, src$b_77)
                        _v117 := false
                        _v118 := _v122
                      }
                      default {
                        _v117 := true
                        _v118 := true
                        _v119 := false
                      }
                    _v114 := _v117
                    _v115 := _v118
                    _v116 := _v119
                    leave
                  }
                  case true {
                    {
                      _v114 := true
                      _v115 := true
                      _v116 := false
                      leave
                    }
                  }
              }
              case true {
                {
                  _v114 := true
                  _v115 := true
                  _v116 := false
                  leave
                }
              }
          }
          case true {
            switch _v106
              case false {
                /* Minus */
                switch _v108
                  case false {
                    /* Ok */
                    switch _v111
                      case false {
                        /* Ok */
                        let src$b_79
                        src$b_79 := _v112
                        let src$a_80
                        src$a_80 := _v109
                        let _v123
                        let _v124
                        let _v125
                        let _v126
                        _v126 := usr$ops_lt_d29598f2c(src$a_80, src$b_79)
                        switch _v126
                          case 0 {
                            let _v127
                            _v127 := usr$Sub_sub_dd5a7d45b$word(src$a_80, src$b_79)
                            _v123 := false
                            _v124 := _v127
                          }
                          default {
                            _v123 := true
                            _v124 := true
                            _v125 := true
                          }
                        _v114 := _v123
                        _v115 := _v124
                        _v116 := _v125
                        leave
                      }
                      case true {
                        {
                          _v114 := true
                          _v115 := true
                          _v116 := false
                          leave
                        }
                      }
                  }
                  case true {
                    {
                      _v114 := true
                      _v115 := true
                      _v116 := false
                      leave
                    }
                  }
              }
              case true {
                switch _v107
                  case false {
                    _v114 := true
                    _v115 := true
                    _v116 := false
                    leave
                  }
                  case true {
                    {
                      _v114 := true
                      _v115 := true
                      _v116 := false
                      leave
                    }
                  }
              }
          }
      }
      function usr$main_factorial_d53b6d6b7(src$n_81) -> _v128, _v129, _v130 {
        let _v131
        _v131 := usr$Eq_eq_d12424ec7$word(src$n_81, 0)
        switch _v131
          case true {
            _v128 := false
            _v129 := 1
            leave
          }
          case false {
          }
        let _v132
        let _v133
        let _v134
        let _v135
        _v135 := usr$Sub_sub_dd5a7d45b$word(src$n_81, 1)
        let _v136
        let _v137
        let _v138
        _v136, _v137, _v138 := usr$main_factorial_d53b6d6b7(_v135)
        _v132 := _v136
        _v133 := _v137
        _v134 := _v138
        switch _v132
          case false {
            /* Ok */
            let src$rest_82
            src$rest_82 := _v133
            let _v139
            let _v140
            let _v141
            _v139, _v140, _v141 := usr$main_product_d57ab4a98(src$n_81, src$rest_82)
            _v128 := _v139
            _v129 := _v140
            _v130 := _v141
            leave
          }
          case true {
            {
              let _v142
              let _v143
              let _v144
              _v142 := _v132
              _v143 := _v133
              _v144 := _v134
              _v128 := _v142
              _v129 := _v143
              _v130 := _v144
              leave
            }
          }
      }
      function usr$main_gcd_dcb267096(src$a_83, src$b_84) -> gen$result_85 {
        let _v145
        _v145 := usr$Eq_eq_d12424ec7$word(src$b_84, 0)
        switch _v145
          case true {
            gen$result_85 := src$a_83
            leave
          }
          case false {
          }
        let _v146
        _v146 := usr$Mod_mod_db07f0ebf$word(src$a_83, src$b_84)
        let _v147
        _v147 := usr$main_gcd_dcb267096(src$b_84, _v146)
        gen$result_85 := _v147
        leave
      }
      function usr$main_product_d57ab4a98(src$a_86, src$b_87) -> _v148, _v149, _v150 {
        let _v151
        _v151 := usr$ops_ne_d89f068e6(src$a_86, 0)
        let _v152
        _v152 := usr$Mul_mul_d819266ef$word(src$a_86, src$b_87)
        let _v153
        _v153 := usr$Div_div_df14dc646$word(_v152, src$a_86)
        let _v154
        _v154 := usr$ops_ne_d89f068e6(_v153, src$b_87)
        let _v155
        _v155 := usr$ops_and_de2e0d918(_v151, _v154)
        switch _v155
          case true {
            _v148 := true
            _v149 := true
            _v150 := false
            leave
          }
          case false {
          }
        let _v156
        _v156 := usr$Mul_mul_d819266ef$word(src$a_86, src$b_87)
        _v148 := false
        _v149 := _v156
        leave
      }
      function usr$main_reduced_d6040028a(_v157, _v158, _v159, _v160, _v161, _v162) -> _v163, _v164, _v165 {
        switch _v160
          case false {
            /* Ok */
            switch _v157
              case false {
                /* Ok */
                switch _v161
                  case 0 {
                    _v163 := true
                    _v164 := false
                    leave
                  }
                  default {
                    let src$b_88
                    src$b_88 := _v161
                    let src$a_89
                    src$a_89 := _v158
                    let _v166
                    _v166 := usr$main_gcd_dcb267096(src$a_89, src$b_88)
                    let _v167
                    _v167 := usr$Div_div_df14dc646$word(src$a_89, _v166)
                    let _v168
                    _v168 := usr$main_gcd_dcb267096(src$a_89, src$b_88)
                    let _v169
                    _v169 := usr$Div_div_df14dc646$word(src$b_88, _v168)
                    _v163 := false
                    _v164 := _v167
                    _v165 := _v169
                    leave
                  }
              }
              case true {
                {
                  /* Failed */
                  let _v170
                  let _v171
                  _v170 := _v158
                  _v171 := _v159
                  _v163 := true
                  _v164 := _v170
                  _v165 := _v171
                  leave
                }
              }
          }
          case true {
            {
              /* Failed */
              switch _v157
                case false {
                  let _v172
                  let _v173
                  _v172 := _v161
                  _v173 := _v162
                  _v163 := true
                  _v164 := _v172
                  _v165 := _v173
                  leave
                }
                case true {
                  {
                    /* Failed */
                    let _v174
                    let _v175
                    _v174 := _v158
                    _v175 := _v159
                    _v163 := true
                    _v164 := _v174
                    _v165 := _v175
                    leave
                  }
                }
            }
          }
      }
      function usr$ops_and_de2e0d918(_v176, _v177) -> _v178 {
        switch _v176
          case false {
            /* false */
            _v178 := false
            leave
          }
          case true {
            {
              /* true */
              _v178 := _v177
              leave
            }
          }
      }
      function usr$ops_isSet_d2d5045e5(src$a_90) -> _v179 {
        switch src$a_90
          case 0 {
            _v179 := false
            leave
          }
          default {
            _v179 := true
            leave
          }
      }
      function usr$ops_lt_d29598f2c(src$a_91, src$b_92) -> _v180 {
        let _v181
        _v181 := usr$Ord_gt_dbac2aa5f$word(src$b_92, src$a_91)
        _v180 := _v181
        leave
      }
      function usr$ops_min_d3ff271d2(src$a_93, src$b_94) -> gen$result_95 {
        let _v182
        let _v183
        _v183 := usr$Ord_gt_dbac2aa5f$word(src$a_93, src$b_94)
        _v182 := _v183
        switch _v182
          case false {
            /* false */
          }
          case true {
            {
              /* true */
              gen$result_95 := src$b_94
              leave
            }
          }
        gen$result_95 := src$a_93
        leave
      }
      function usr$ops_ne_d89f068e6(src$a_96, src$b_97) -> _v184 {
        let _v185
        _v185 := usr$Eq_eq_d12424ec7$word(src$a_96, src$b_97)
        let _v186
        _v186 := usr$ops_not_d6b60c047(_v185)
        _v184 := _v186
        leave
      }
      function usr$ops_not_d6b60c047(_v187) -> _v188 {
        switch _v187
          case false {
            /* false */
            _v188 := true
            leave
          }
          case true {
            {
              /* true */
              _v188 := false
              leave
            }
          }
      }
      usr$main_Calculator_main_decb19248()
    }
  }
}
