#!/bin/sh
# A native solc that misbehaves as a word in its input tells it to.
echo "solc $*" >> "$(dirname "$0")/runs"
[ "$1" = --version ] && { echo "Version: 0.8.39+commit.ce47f2c8.Linux.g++"; exit 0; }
input=$(cat)
case $input in
  *SOLC_REFUSES*) type=YulException ;;
  *SOLC_BREAKS*) type=InternalCompilerError ;;
  *SOLC_BABBLES*) echo "a notice"; exit 0 ;;
  *SOLC_STALLS*) exec sleep 600 ;;
  *'"evmVersion":"osaka"'*)
    evm='{"bytecode":{"object":"6001fe00"},"deployedBytecode":{"object":"fe00"}}'
    echo "{\"contracts\":{\"main.yul\":{\"C\":{\"evm\":$evm}}}}"; exit 0 ;;
esac
echo "{\"errors\":[{\"type\":\"$type\",\"component\":\"general\",\"severity\":\"error\",\"message\":\"no\"}]}"
