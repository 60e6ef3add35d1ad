//! Solcore's operators: how each is written, what it means and what it resolves to.

use hull_evm::{Builtin, Word};

/// What an operator takes and gives.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Family {
    /// Words to a word.
    Arithmetic,
    /// Words to a `bool`.
    Comparison,
    /// `bool`s to a `bool`.
    Logic,
}

/// One row of the table.
pub(crate) struct Row {
    pub(crate) symbol: &'static str,
    pub(crate) family: Family,
    /// Its meaning, with `bool`s as 0 and 1: this builtin, negated if `negated`.
    pub(crate) builtin: Builtin,
    pub(crate) negated: bool,
    /// The compiler looks for a method of this class, or else for a plain function.
    pub(crate) class: Option<&'static str>,
    pub(crate) function: &'static str,
}

macro_rules! operators {
    ($($name:ident $symbol:literal $family:ident $builtin:ident $negated:literal $class:expr, $function:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub(crate) enum Operator { $($name,)* }

        impl Operator {
            pub(crate) const ALL: &[Self] = &[$(Self::$name,)*];

            pub(crate) fn row(self) -> Row {
                match self {
                    $(Self::$name => Row {
                        symbol: $symbol,
                        family: Family::$family,
                        builtin: Builtin::$builtin,
                        negated: $negated,
                        class: $class,
                        function: $function,
                    },)*
                }
            }
        }
    };
}

operators! {
    Add "+" Arithmetic Add false Some("Add"), "add";
    Sub "-" Arithmetic Sub false Some("Sub"), "sub";
    Mul "*" Arithmetic Mul false Some("Mul"), "mul";
    Div "/" Arithmetic Div false Some("Div"), "div";
    Mod "%" Arithmetic Mod false Some("Mod"), "mod";
    BitAnd "&" Arithmetic And false Some("BitAnd"), "band";
    BitOr "|" Arithmetic Or false Some("BitOr"), "bor";
    BitXor "^" Arithmetic Xor false Some("BitXor"), "bxor";
    Equal "==" Comparison Eq false Some("Eq"), "eq";
    Greater ">" Comparison Gt false Some("Ord"), "gt";
    Less "<" Comparison Lt false None, "lt";
    Unequal "!=" Comparison Eq true None, "ne";
    AtMost "<=" Comparison Gt true None, "le";
    AtLeast ">=" Comparison Lt true None, "ge";
    And "&&" Logic And false None, "and";
    Or "||" Logic Or false None, "or";
    Not "!" Logic IsZero false None, "not";
}

impl Operator {
    /// Those that have a form such as `+=`.
    pub(crate) const COMPOUND: &[Self] =
        &[Self::Add, Self::Sub, Self::Mod, Self::BitAnd, Self::BitOr, Self::BitXor];

    pub(crate) fn is_arithmetic(self) -> bool {
        self.row().family == Family::Arithmetic
    }

    pub(crate) fn apply(self, operands: &[Word]) -> Option<Word> {
        let row = self.row();
        let result = row.builtin.evaluate(operands)?;
        Some(if row.negated { Word::from(result.is_zero()) } else { result })
    }
}
