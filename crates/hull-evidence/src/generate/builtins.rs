//! Words and builtins, which Hull and Yul write alike.

use hull_evm::{Builtin, Effect, Word};
use hull_ir::Callee;

use super::{
    ECHO, Generator,
    Language::{self, Hull, Yul},
    Ty,
};

/// What an operand is for. Any word would be well typed, but most would only halt the frame.
#[derive(Clone, Copy)]
enum Role {
    Any,
    Offset,
    Length,
    /// Too short to hold an image, so that no object creates itself without end.
    InitCodeLength,
    Key,
    Count,
    Value,
    Gas,
    /// An account to look at or to pay.
    Account,
    /// An account that runs no Hull, so that a call of it ends.
    Target,
    /// In range of the return data, mostly.
    Nothing,
    ReturnDataLength,
}

fn roles(builtin: Builtin) -> &'static [Role] {
    use {Builtin as B, Role::*};
    match builtin {
        B::Shl | B::Shr | B::Sar | B::Byte | B::SignExtend => &[Count],
        B::CallDataLoad | B::Mload | B::Mstore | B::Mstore8 | B::MemoryGuard => &[Offset],
        B::BlockHash | B::BlobHash | B::Sload | B::Sstore | B::Tload | B::Tstore => &[Key],
        B::Balance | B::ExtCodeSize | B::ExtCodeHash | B::SelfDestruct => &[Account],
        B::Keccak256 | B::Return | B::Revert | B::Log0 | B::Log1 | B::Log2 | B::Log3 | B::Log4 => {
            &[Offset, Length]
        }
        B::CallDataCopy | B::CodeCopy | B::DataCopy | B::Mcopy => &[Offset, Offset, Length],
        B::ExtCodeCopy => &[Account, Offset, Offset, Length],
        B::ReturnDataCopy => &[Offset, Nothing, ReturnDataLength],
        B::Create | B::Create2 => &[Value, Offset, InitCodeLength, Key],
        B::Call | B::CallCode => &[Gas, Target, Value, Offset, Length, Offset, Length],
        B::DelegateCall | B::StaticCall => &[Gas, Target, Offset, Length, Offset, Length],
        _ => &[],
    }
}

impl Generator<'_> {
    pub(super) fn word(&mut self, language: Language) -> String {
        match language {
            Hull => self.expression(&Ty::Word),
            Yul => self.yul_expression(),
        }
    }

    pub(super) fn constant(&mut self, language: Language) -> String {
        let value = if self.dice.one_in(2) { self.dice.pick(&self.constants) } else { self.dice.word() };
        match self.dice.below(24) {
            0 if language == Yul => self.dice.pick(&["true", "false", r#""""#, r#""a\n\"\x7fé""#]).into(),
            // Literals wrap.
            1 => format!("0x7{value:064x}"),
            2..=12 => format!("{value:#x}"),
            _ if value > Word::from(u64::MAX) => format!("{value:#X}"),
            _ => value.to_string(),
        }
    }

    /// A word that a builtin gives. It is sometimes one that was written before.
    pub(super) fn computed_word(&mut self, language: Language) -> String {
        if let Some((written_in, text)) = self.dice.any(&self.scope.repeatable)
            && written_in == language
            && self.dice.one_in(4)
        {
            return text;
        }
        let builtin = match self.dice.below(20) {
            0..=9 => self.dice.pick(&self.operators),
            10 => self.dice.pick(&[Builtin::Add, Builtin::Sub, Builtin::And]),
            11..=14 => self.dice.pick(&[
                Builtin::Mload,
                Builtin::Mload,
                Builtin::Sload,
                Builtin::Tload,
                Builtin::Keccak256,
            ]),
            15 if language == Hull => {
                return format!(
                    "{}({})",
                    self.dice.pick(&["wordToInteger", "wordFromInteger"]),
                    self.word(Hull)
                );
            }
            _ => self.builtin(|it| it.results() == 1 && !it.names_object()),
        };
        let text = match (language, builtin) {
            (Hull, Builtin::IsZero) => format!("if<word> iszero({}) then (1) else (0)", self.condition()),
            (Hull, _) if builtin.is_comparison() => {
                format!("if<word> {} then (1) else (0)", self.apply(builtin, Hull))
            }
            _ => self.apply(builtin, language),
        };
        if text.len() < 120 {
            self.scope.repeatable.push((language, text.clone()));
        }
        text
    }

    /// A builtin without a result that lets the frame go on.
    pub(super) fn effect(&mut self, language: Language) -> String {
        let builtin = match self.dice.one_in(2) {
            true => self.dice.pick(&[Builtin::Mstore, Builtin::Mstore, Builtin::Sstore, Builtin::Tstore]),
            false => self.builtin(|it| it.results() == 0 && it.effect() != Effect::Exit),
        };
        self.apply(builtin, language)
    }

    pub(super) fn exit(&mut self, language: Language) -> String {
        let builtin = self.builtin(|it| it.effect() == Effect::Exit);
        self.apply(builtin, language)
    }

    fn builtin(&mut self, fits: impl Fn(Builtin) -> bool) -> Builtin {
        std::iter::repeat_with(|| self.dice.pick(Builtin::ALL)).find(|&it| fits(it)).expect("it is endless")
    }

    pub(super) fn apply(&mut self, builtin: Builtin, language: Language) -> String {
        let roles = roles(builtin).iter().copied().chain(std::iter::repeat(Role::Any));
        let mut operands: Vec<_> =
            roles.take(builtin.arity()).map(|role| self.operand(role, language)).collect();
        if builtin.effect() == Effect::Pure {
            let position = self.dice.below(operands.len());
            match self.dice.below(12) {
                0..=3 => operands[position] = self.constant(language),
                4 if operands[0].len() < 120 => operands[position] = operands[0].clone(),
                _ => {}
            }
        }
        let aliases =
            Callee::ALIASES.iter().filter(|alias| language == Hull && alias.1 == Callee::Builtin(builtin));
        let names: Vec<_> = aliases.map(|alias| alias.0).chain([builtin.name()]).collect();
        format!("{}({})", self.dice.pick(&names), operands.join(", "))
    }

    fn operand(&mut self, role: Role, language: Language) -> String {
        let echo = format!("{ECHO:#x}");
        let (usual, mask): (&[&str], _) = match role {
            Role::Any => return self.word(language),
            Role::InitCodeLength => return self.dice.below(9).to_string(),
            Role::Target => {
                return self.dice.pick(&["2", "4", "9", "0xdead", "origin()", &echo, &echo]).into();
            }
            Role::Offset if self.dice.one_in(4) => return self.computed_offset(language),
            Role::Offset => (&["0", "0", "0", "32", "32", "64", "1", "31", "96", "128"], 255),
            Role::Length => (&["0", "1", "32", "33", "64", "64", "64"], 127),
            Role::Key => (&["0", "1", "2"], 3),
            Role::Count => {
                (&["0", "1", "8", "30", "31", "32", "63", "64", "65", "128", "224", "255", "256"], 511)
            }
            Role::Value => (&["0", "0", "1", "callvalue()"], 7),
            Role::Gas => (&["gas()", "gas()", "0", "100"], 0xffff),
            Role::Account => (&["address()", "caller()", "4", "0xdead", &echo], 255),
            Role::Nothing => (&["0"], 0),
            Role::ReturnDataLength => (&["returndatasize()", "0"], 1),
        };
        match self.dice.below(60) {
            0 => self.word(language),
            1..=18 => format!("and({}, {mask})", self.word(language)),
            _ => self.dice.pick(usual).into(),
        }
    }

    /// The sums that a machine may fold into its loads and stores. Their parts may wrap round.
    fn computed_offset(&mut self, language: Language) -> String {
        let (base, word) = (self.operand(Role::Offset, language), self.word(language));
        match self.dice.below(10) {
            0 | 1 => format!("add({base}, and({word}, 63))"),
            2 => format!("add({base}, mul(and({word}, 7), 32))"),
            3 => format!("add(shl({}, and({word}, 3)), {base})", self.dice.pick(&[0, 1, 5, 6, 256])),
            4 => format!("sub(or(and({word}, 255), 32), {})", self.dice.pick(&[1, 32])),
            5 => format!("add(not(and({word}, 31)), {})", self.dice.pick(&[32, 64])),
            6 => format!("add({base}, shl(5, or(and({word}, 3), shl(251, {word}))))"),
            _ => format!("add({base}, {})", self.dice.pick(&[1, 32, 32, 64])),
        }
    }

    /// The hash of a key and a slot, as a mapping takes it, written to storage or read from it.
    pub(super) fn mapping(&mut self, language: Language) -> String {
        let (key, slot, value) = (self.word(language), self.dice.below(2), self.word(language));
        let hash = "keccak256(0, 64)";
        format!("mstore(0, {key})\nmstore(32, {slot})\nsstore({hash}, add(sload({hash}), {value}))\n")
    }
}
