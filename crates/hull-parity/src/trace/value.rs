//! Rows of words, shown as the Hull values that they are.

use std::fmt::{self, Write};

use hull_evm::Word;
use hull_ir::{Program, Shape, Type, TypeId};

/// A value is cut after this many bytes of text, which also bounds the recursion.
const LONGEST: usize = 200;

/// A small word in decimal, and any other in hexadecimal.
pub(super) fn show_word(word: Word) -> String {
    if word.bit_len() <= 24 { word.to_string() } else { format!("{word:#x}") }
}

/// The value of type `ty` that starts with `words`, such as `(true, Option.inr(uint256(7)))`.
pub(super) fn show_value(program: &Program, ty: TypeId, words: &[Word]) -> String {
    let mut printer = Printer { program, text: String::new() };
    if printer.value(ty, words).is_err() {
        printer.text.push('…');
    }
    printer.text
}

/// It fails where the text grows too long or the words run out.
struct Printer<'a> {
    program: &'a Program,
    text: String,
}

impl Write for Printer<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        (self.text.len() < LONGEST).then(|| self.text.push_str(text)).ok_or(fmt::Error)
    }
}

impl Printer<'_> {
    fn value(&mut self, ty: TypeId, words: &[Word]) -> fmt::Result {
        let Program { types, names, .. } = self.program;
        let name = match types.get(ty) {
            Type::Named(name, _) | Type::NamedRef(name) => &names[name],
            _ => "",
        };
        let first = words.first().copied().ok_or(fmt::Error);
        if types.is_truth_value(ty) && matches!(name, "" | "bool" | "sum") {
            return write!(self, "{}", first?.bit(0));
        }
        if types.width(ty) == 0 {
            return self.write_str(if name.is_empty() { "()" } else { name });
        }
        match types.shape(ty) {
            Shape::Sum(..) => self.sum(name, ty, words),
            Shape::Product(..) => self.fields(name, ty, words),
            Shape::Bool => write!(self, "{name}({})", first?.bit(0)),
            _ if name.is_empty() => self.write_str(&show_word(first?)),
            _ => write!(self, "{name}({})", named_word(name, first?)),
        }
    }

    /// Pairs nested to the right are one tuple.
    fn fields(&mut self, name: &str, mut ty: TypeId, mut words: &[Word]) -> fmt::Result {
        let types = &self.program.types;
        write!(self, "{name}(")?;
        while let Shape::Product(left, right) = types.shape(ty) {
            self.value(left, words)?;
            self.write_str(", ")?;
            (ty, words) = (right, words.get(types.width(left)..).unwrap_or_default());
            if !matches!(types.get(ty), Type::Product(..)) {
                break;
            }
        }
        self.value(ty, words)?;
        self.write_str(")")
    }

    /// Sums nested to the right are one choice, whose sides are `in0`, `in1` and so on if it has more than two.
    fn sum(&mut self, name: &str, mut ty: TypeId, mut words: &[Word]) -> fmt::Result {
        let types = &self.program.types;
        let (mut rights, mut is_wide) = (0, false);
        while let Shape::Sum(left, right) = types.shape(ty) {
            let (tag, rest) = words.split_first().ok_or(fmt::Error)?;
            let goes_on = matches!(types.get(right), Type::Sum(..));
            (ty, words) = (if tag.bit(0) { right } else { left }, rest);
            rights += usize::from(tag.bit(0));
            is_wide |= goes_on;
            if !(tag.bit(0) && goes_on) {
                break;
            }
        }
        if !name.is_empty() {
            write!(self, "{name}.")?;
        }
        match rights {
            _ if is_wide => write!(self, "in{rights}")?,
            0 => self.write_str("inl")?,
            _ => self.write_str("inr")?,
        }
        match types.get(ty) {
            Type::Unit => Ok(()),
            Type::Product(..) => self.fields("", ty, words),
            _ => {
                self.write_str("(")?;
                self.value(ty, words)?;
                self.write_str(")")
            }
        }
    }
}

/// A word as the users of the standard library's type `name` write it.
fn named_word(name: &str, word: Word) -> String {
    match name {
        "memory" | "calldata" | "storage" | "address" | "bytes4" | "bytes32" => format!("{word:#x}"),
        "uint256" if word.bit_len() <= 128 => word.to_string(),
        _ => show_word(word),
    }
}
