//! Core as text. Spans are left out, so one program prints the same from JSON and from Hull text.

use std::fmt::{self, Display, Formatter};

use hull_evm::word;

use crate::{Edge, End, Function, Instruction, Kind, Op, Operand, Origin, Program, Register, Verified};

impl Display for Kind {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Self::Flag { "flag" } else { "word" })
    }
}

impl Display for Verified {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.functions.iter().enumerate().try_for_each(|(index, function)| {
            f.write_str(if index == 0 { "" } else { "\n" })?;
            Printer { program: self, function, f }.function(index)
        })
    }
}

struct Printer<'a, 'f> {
    program: &'a Program,
    function: &'a Function,
    f: &'a mut Formatter<'f>,
}

impl Printer<'_, '_> {
    fn function(&mut self, number: usize) -> fmt::Result {
        let function = self.function;
        let keyword = if matches!(function.origin, Origin::Object(_)) { "object" } else { "function" };
        write!(self.f, "{keyword} f{number} {}", function.name.escape_debug())?;
        self.list("(", &function.blocks[0].params, Self::declaration, ")")?;
        self.list(" -> ", &function.results, |printer, kind| kind.fmt(printer.f), "")?;
        self.f.write_str(" {\n")?;
        for (index, block) in function.blocks.iter().enumerate() {
            if index > 0 {
                write!(self.f, "  b{index}")?;
                self.list("(", &block.params, Self::declaration, ")")?;
                self.f.write_str(":\n")?;
            }
            block.instructions.iter().try_for_each(|instruction| self.instruction(instruction))?;
            self.end(&block.end)?;
        }
        self.f.write_str("}\n")
    }

    fn instruction(&mut self, instruction: &Instruction) -> fmt::Result {
        self.f.write_str("    ")?;
        self.list("", &instruction.results, Self::declaration, " = ")?;
        match instruction.op {
            Op::Copy => write!(self.f, "copy"),
            Op::Builtin(builtin) => write!(self.f, "{builtin}"),
            Op::Call(id) => {
                write!(self.f, "invoke f{} {}", id.0, self.program.functions[id.index()].name.escape_debug())
            }
            Op::Fuel(amount) => write!(self.f, "fuel {amount}"),
            Op::Probe(probe) => write!(self.f, "probe p{probe}"),
        }?;
        self.list(" ", &instruction.operands, Self::operand, "")?;
        self.f.write_str("\n")
    }

    fn end(&mut self, end: &End) -> fmt::Result {
        self.f.write_str(match end {
            End::Jump(_) => "    jump",
            End::Branch(..) => "    branch",
            End::Return(_) => "    leave",
            End::MissingReturn => "    missing-return",
            End::Exited => return Ok(()),
        })?;
        self.list(" ", end.own_operands(), Self::operand, if end.edges().is_empty() { "" } else { "," })?;
        self.list(" ", end.edges(), Self::edge, "")?;
        self.f.write_str("\n")
    }

    fn edge(&mut self, edge: &Edge) -> fmt::Result {
        write!(self.f, "b{}", edge.to.0)?;
        self.list("(", &edge.arguments, Self::operand, ")")?;
        if edge.fuel > 0 { write!(self.f, " fuel {}", edge.fuel) } else { Ok(()) }
    }

    fn declaration(&mut self, register: &Register) -> fmt::Result {
        write!(self.f, "r{}: {}", register.0, self.function.registers[register.index()])
    }

    fn operand(&mut self, operand: &Operand) -> fmt::Result {
        let value = match *operand {
            Operand::Register(register) => return write!(self.f, "r{}", register.0),
            Operand::Constant(constant) => self.program.constants[constant],
        };
        match (word::small(value), word::small(value.wrapping_neg())) {
            (Some(small @ ..0x1_0000), _) => write!(self.f, "{small}"),
            (_, Some(small @ ..0x1_0000)) => write!(self.f, "-{small}"),
            _ => write!(self.f, "{value:#x}"),
        }
    }

    /// Prints nothing at all for an empty list.
    fn list<T>(
        &mut self,
        open: &str,
        items: &[T],
        print: impl Fn(&mut Self, &T) -> fmt::Result,
        close: &str,
    ) -> fmt::Result {
        for (index, item) in items.iter().enumerate() {
            self.f.write_str(if index == 0 { open } else { ", " })?;
            print(self, item)?;
        }
        self.f.write_str(if items.is_empty() { "" } else { close })
    }
}
