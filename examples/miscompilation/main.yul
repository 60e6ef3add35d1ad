object "FibonacciDeploy" {
  code {
    function usr$main_Fibonacci__start_df3aeffff() {
      mstore(64, memoryguard(128))
      if lt(codesize(), datasize("FibonacciDeploy")) {
        revert(0, 0)
      }
      if callvalue() {
        mstore(0, 0xb5988ea3)
        revert(28, 4)
      }
      let asm$size_0 := datasize("Fibonacci")
      codecopy(0, dataoffset("Fibonacci"), datasize("Fibonacci"))
      return(0, asm$size_0)
    }
    usr$main_Fibonacci__start_df3aeffff()
  }
  object "Fibonacci" {
    code {
      function usr$main_Fibonacci_main_dad28885d() {
        let asm$n_1 := byte(0, calldataload(0))
        let asm$low_2 := 0
        let asm$high_3 := 1
        for {
          let asm$i_4 := 0
        } lt(asm$i_4, asm$n_1) {
          asm$i_4 := add(asm$i_4, 1)
        } {
          let asm$next_5 := add(asm$low_2, asm$high_3)
          asm$low_2 := asm$high_3
          asm$high_3 := asm$next_5
        }
        mstore(0, asm$low_2)
        return(0, 32)
      }
      usr$main_Fibonacci_main_dad28885d()
    }
  }
}
