//! The one table of builtins: name, opcode, arity, result and effect class.

use crate::{Word, word};

/// What a builtin may depend on or change, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Effect {
    /// A function of its operands.
    Pure,
    /// Reads something that is fixed for the life of the frame.
    Context,
    /// Reads something that the frame can change. Never fails.
    Read,
    /// Touches the frame's memory and nothing else it could change. May halt.
    Memory,
    /// Changes the world. May halt.
    Write,
    /// Starts another frame.
    Call,
    /// Ends the frame.
    Exit,
}

macro_rules! builtins {
    (
        pure { $($pure:ident $pure_name:literal $pure_code:literal ($($operand:ident),*) => $meaning:expr;)* }
        $($effect:ident { $($variant:ident $name:literal $code:expr, $arity:literal -> $results:literal;)* })*
    ) => {
        /// An operation that Hull and Yul programs may name.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[repr(u8)]
        pub enum Builtin {
            $(#[doc = concat!("`", $pure_name, "`")] $pure,)*
            $($(#[doc = concat!("`", $name, "`")] $variant,)*)*
        }

        impl Builtin {
            /// Every builtin.
            pub const ALL: &[Self] = &[$(Self::$pure,)* $($(Self::$variant,)*)*];

            /// The builtin that Yul calls `name`.
            pub fn from_name(name: &str) -> Option<Self> {
                match name {
                    $($pure_name => Some(Self::$pure),)*
                    $($($name => Some(Self::$variant),)*)*
                    _ => None,
                }
            }

            /// Its name in Yul.
            pub const fn name(self) -> &'static str {
                match self { $(Self::$pure => $pure_name,)* $($(Self::$variant => $name,)*)* }
            }

            /// Its EVM opcode. Only Yul's object builtins have none.
            pub const fn opcode(self) -> Option<u8> {
                match self { $(Self::$pure => Some($pure_code),)* $($(Self::$variant => $code,)*)* }
            }

            /// How many words it takes.
            #[inline(always)]
            pub const fn arity(self) -> usize {
                match self {
                    $(Self::$pure => [$(stringify!($operand)),*].len(),)*
                    $($(Self::$variant => $arity,)*)*
                }
            }

            /// How many words it gives: none or one.
            #[inline(always)]
            pub const fn results(self) -> usize {
                match self { $(Self::$pure => 1,)* $($(Self::$variant => $results,)*)* }
            }

            /// Its effect class.
            #[inline(always)]
            pub const fn effect(self) -> Effect {
                match self { $(Self::$pure => Effect::Pure,)* $($(Self::$variant => Effect::$effect,)*)* }
            }

            /// The result of a pure builtin on operands in Yul order, or `None` for any other builtin
            /// or number of operands. [`Host::apply`](crate::Host::apply) gives the rest their meaning.
            #[inline(always)]
            pub fn evaluate(self, operands: &[Word]) -> Option<Word> {
                match (self, operands) {
                    $((Self::$pure, &[$($operand),*]) => Some($meaning),)*
                    _ => None,
                }
            }
        }
    };
}

builtins! {
    pure {
        Add "add" 0x01 (a, b) => a.wrapping_add(b);
        Mul "mul" 0x02 (a, b) => word::mul(a, b);
        Sub "sub" 0x03 (a, b) => a.wrapping_sub(b);
        Div "div" 0x04 (a, b) => word::div_rem(a, b).0;
        Sdiv "sdiv" 0x05 (a, b) => word::signed_div(a, b);
        Mod "mod" 0x06 (a, b) => word::div_rem(a, b).1;
        Smod "smod" 0x07 (a, b) => word::signed_rem(a, b);
        AddMod "addmod" 0x08 (a, b, modulus) => word::add_mod(a, b, modulus);
        MulMod "mulmod" 0x09 (a, b, modulus) => word::mul_mod(a, b, modulus);
        Exp "exp" 0x0a (base, exponent) => word::exp(base, exponent);
        SignExtend "signextend" 0x0b (byte, value) => word::sign_extend(byte, value);
        Lt "lt" 0x10 (a, b) => word::flag(word::less(a, b));
        Gt "gt" 0x11 (a, b) => word::flag(word::less(b, a));
        Slt "slt" 0x12 (a, b) => word::flag(word::signed_less(a, b));
        Sgt "sgt" 0x13 (a, b) => word::flag(word::signed_less(b, a));
        Eq "eq" 0x14 (a, b) => word::flag(word::equal(a, b));
        IsZero "iszero" 0x15 (a) => word::flag(word::equal(a, Word::ZERO));
        And "and" 0x16 (a, b) => a & b;
        Or "or" 0x17 (a, b) => a | b;
        Xor "xor" 0x18 (a, b) => a ^ b;
        Not "not" 0x19 (a) => !a;
        Byte "byte" 0x1a (index, value) => word::byte(index, value);
        Shl "shl" 0x1b (count, value) => word::shift_left(count, value);
        Shr "shr" 0x1c (count, value) => word::shift_right(count, value);
        Sar "sar" 0x1d (count, value) => word::signed_shift_right(count, value);
        Clz "clz" 0x1e (a) => Word::from(a.leading_zeros());
    }
    Context {
        Address "address" Some(0x30), 0 -> 1;
        Origin "origin" Some(0x32), 0 -> 1;
        Caller "caller" Some(0x33), 0 -> 1;
        CallValue "callvalue" Some(0x34), 0 -> 1;
        CallDataLoad "calldataload" Some(0x35), 1 -> 1;
        CallDataSize "calldatasize" Some(0x36), 0 -> 1;
        CodeSize "codesize" Some(0x38), 0 -> 1;
        GasPrice "gasprice" Some(0x3a), 0 -> 1;
        BlockHash "blockhash" Some(0x40), 1 -> 1;
        Coinbase "coinbase" Some(0x41), 0 -> 1;
        Timestamp "timestamp" Some(0x42), 0 -> 1;
        Number "number" Some(0x43), 0 -> 1;
        PrevRandao "prevrandao" Some(0x44), 0 -> 1;
        GasLimit "gaslimit" Some(0x45), 0 -> 1;
        ChainId "chainid" Some(0x46), 0 -> 1;
        BaseFee "basefee" Some(0x48), 0 -> 1;
        BlobHash "blobhash" Some(0x49), 1 -> 1;
        BlobBaseFee "blobbasefee" Some(0x4a), 0 -> 1;
        Pop "pop" Some(0x50), 1 -> 0;
        MemoryGuard "memoryguard" None, 1 -> 1;
        DataSize "datasize" None, 1 -> 1;
        DataOffset "dataoffset" None, 1 -> 1;
    }
    Read {
        Balance "balance" Some(0x31), 1 -> 1;
        ExtCodeSize "extcodesize" Some(0x3b), 1 -> 1;
        ReturnDataSize "returndatasize" Some(0x3d), 0 -> 1;
        ExtCodeHash "extcodehash" Some(0x3f), 1 -> 1;
        SelfBalance "selfbalance" Some(0x47), 0 -> 1;
        Sload "sload" Some(0x54), 1 -> 1;
        Msize "msize" Some(0x59), 0 -> 1;
        Gas "gas" Some(0x5a), 0 -> 1;
        Tload "tload" Some(0x5c), 1 -> 1;
    }
    Memory {
        Keccak256 "keccak256" Some(0x20), 2 -> 1;
        CallDataCopy "calldatacopy" Some(0x37), 3 -> 0;
        CodeCopy "codecopy" Some(0x39), 3 -> 0;
        ExtCodeCopy "extcodecopy" Some(0x3c), 4 -> 0;
        ReturnDataCopy "returndatacopy" Some(0x3e), 3 -> 0;
        Mload "mload" Some(0x51), 1 -> 1;
        Mstore "mstore" Some(0x52), 2 -> 0;
        Mstore8 "mstore8" Some(0x53), 2 -> 0;
        Mcopy "mcopy" Some(0x5e), 3 -> 0;
        DataCopy "datacopy" None, 3 -> 0;
    }
    Write {
        Sstore "sstore" Some(0x55), 2 -> 0;
        Tstore "tstore" Some(0x5d), 2 -> 0;
        Log0 "log0" Some(0xa0), 2 -> 0;
        Log1 "log1" Some(0xa1), 3 -> 0;
        Log2 "log2" Some(0xa2), 4 -> 0;
        Log3 "log3" Some(0xa3), 5 -> 0;
        Log4 "log4" Some(0xa4), 6 -> 0;
    }
    Call {
        Create "create" Some(0xf0), 3 -> 1;
        Call "call" Some(0xf1), 7 -> 1;
        CallCode "callcode" Some(0xf2), 7 -> 1;
        DelegateCall "delegatecall" Some(0xf4), 6 -> 1;
        Create2 "create2" Some(0xf5), 4 -> 1;
        StaticCall "staticcall" Some(0xfa), 6 -> 1;
    }
    Exit {
        Stop "stop" Some(0x00), 0 -> 0;
        Return "return" Some(0xf3), 2 -> 0;
        Revert "revert" Some(0xfd), 2 -> 0;
        Invalid "invalid" Some(0xfe), 0 -> 0;
        SelfDestruct "selfdestruct" Some(0xff), 1 -> 0;
    }
}

impl Builtin {
    /// The most operands that any builtin takes.
    pub const MAX_ARITY: usize = 7;

    /// Whether its result is always 0 or 1.
    pub const fn is_comparison(self) -> bool {
        matches!(self, Self::Lt | Self::Gt | Self::Slt | Self::Sgt | Self::Eq | Self::IsZero)
    }

    /// Whether Yul gives it an object's name. At run time the operand is that object's
    /// [`ObjectId`](crate::ObjectId), and `dataoffset` of the running object is 0.
    pub const fn names_object(self) -> bool {
        matches!(self, Self::DataSize | Self::DataOffset)
    }
}

impl std::fmt::Display for Builtin {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.name())
    }
}

#[cfg(test)]
mod tests {
    use revm::bytecode::OpCode;

    use super::*;

    #[test]
    fn the_table_agrees_with_revm_on_all_81_opcodes() {
        let opcodes: Vec<_> = Builtin::ALL.iter().filter_map(|&b| Some((b, b.opcode()?))).collect();
        assert_eq!(opcodes.len(), 81);
        for (builtin, code) in opcodes {
            let theirs = OpCode::new(code).unwrap();
            let name = theirs.as_str().to_lowercase().replace("difficulty", "prevrandao");
            assert_eq!(Builtin::from_name(&name), Some(builtin));
            assert_eq!(builtin.arity(), usize::from(theirs.inputs()), "{builtin}");
            assert_eq!(builtin.results(), usize::from(theirs.outputs()), "{builtin}");
            assert_eq!(builtin.effect() == Effect::Exit, theirs.info().is_terminating(), "{builtin}");
            assert!(builtin.arity() <= Builtin::MAX_ARITY);
        }
    }
}
