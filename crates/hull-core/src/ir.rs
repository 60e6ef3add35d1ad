//! The shape of a Core program.

use hull_evm::{Builtin, Effect, ObjectId};
use hull_ir::Span;
use smallvec::{SmallVec, smallvec};

use crate::{Constant, Constants, Probe};

macro_rules! numbers {
    ($($(#[$doc:meta])* $name:ident;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub u32);

        impl $name {
            /// Its number, as an index.
            #[inline]
            pub fn index(self) -> usize {
                self.0 as usize
            }
        }
    )*};
}

numbers! {
    /// A position in [`Program::functions`].
    FunctionId;
    /// A position in [`Function::blocks`].
    BlockId;
    /// A position in [`Function::registers`].
    Register;
}

/// A whole program.
#[derive(Clone, Debug, Default)]
pub struct Program {
    pub functions: Vec<Function>,
    /// The function that is each object's code, in [`ObjectId`] order.
    pub objects: Vec<FunctionId>,
    pub constants: Constants,
    /// What each [`Op::Probe`] stands for.
    pub probes: Vec<Probe>,
}

/// The part of the Hull program that a function was lowered from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// An object's statements.
    Object(ObjectId),
    Hull(hull_ir::FunctionId),
    Yul(hull_ir::yul::FunctionId),
}

/// The type of a register. A flag may stand wherever a word may.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    /// 0 or 1: a truth value, or the tag of a sum.
    Flag,
    Word,
}

/// A function. Its parameters are those of its first block.
#[derive(Clone, Debug)]
pub struct Function {
    pub name: Box<str>,
    pub origin: Origin,
    pub results: SmallVec<[Kind; 8]>,
    /// The type of each register.
    pub registers: Vec<Kind>,
    pub blocks: Vec<Block>,
}

/// Instructions that run in order.
#[derive(Clone, Debug, Default)]
pub struct Block {
    pub params: SmallVec<[Register; 4]>,
    pub instructions: Vec<Instruction>,
    pub end: End,
}

/// What an instruction reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Operand {
    Register(Register),
    Constant(Constant),
}

/// A short list of operands.
pub type Operands = SmallVec<[Operand; 2]>;

/// One step of a block.
#[derive(Debug)]
pub struct Instruction {
    pub op: Op,
    pub operands: Operands,
    pub results: SmallVec<[Register; 4]>,
    /// Where the Hull that it came from was written.
    pub span: Option<Span>,
}

/// What an instruction does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Op {
    /// Gives its one operand.
    Copy,
    /// Takes its operands in Yul order.
    Builtin(Builtin),
    /// Costs no fuel of itself: the unit for the call is a [`Op::Fuel`] before it.
    Call(FunctionId),
    /// Spends this much fuel.
    Fuel(u32),
    /// Shows its operands to the observer, with this position in [`Program::probes`].
    Probe(u32),
}

/// How a block is left.
#[derive(Clone, Debug, Default)]
pub enum End {
    Jump(Edge),
    /// Takes the first edge if the flag is 1, and the second if it is 0.
    Branch(Operand, [Edge; 2]),
    Return(Operands),
    /// The last instruction ended the frame.
    #[default]
    Exited,
    /// The function ran off its end without a value, which halts the transaction.
    MissingReturn,
}

/// A way from one block to another.
#[derive(Clone, Debug)]
pub struct Edge {
    pub to: BlockId,
    /// The values of that block's parameters, all assigned at once.
    pub arguments: Operands,
    /// Spent on the way.
    pub fuel: u32,
}

impl Operand {
    /// The constant 0.
    pub const ZERO: Self = Self::Constant(Constant(0));
    /// The constant 1.
    pub const ONE: Self = Self::Constant(Constant(1));

    /// The register, unless it is a constant.
    #[inline]
    pub fn register(self) -> Option<Register> {
        match self {
            Self::Register(register) => Some(register),
            Self::Constant(_) => None,
        }
    }

    /// Its type, given those of the registers.
    #[inline]
    pub(crate) fn kind(self, registers: &[Kind]) -> Kind {
        match self {
            Self::Register(register) => registers[register.index()],
            Self::ZERO | Self::ONE => Kind::Flag,
            Self::Constant(_) => Kind::Word,
        }
    }
}

impl From<Register> for Operand {
    fn from(register: Register) -> Self {
        Self::Register(register)
    }
}

impl Kind {
    /// The narrowest type of what `builtin` gives for these operands.
    pub(crate) fn of_result(builtin: Builtin, operands: &[Operand], registers: &[Kind]) -> Self {
        let kinds = operands.iter().map(|operand| operand.kind(registers));
        match builtin {
            _ if builtin.is_comparison() => Some(Self::Flag),
            Builtin::And => kinds.min(),
            Builtin::Or | Builtin::Xor => kinds.max(),
            _ => None,
        }
        .unwrap_or(Self::Word)
    }
}

/// The derived one would copy the lists item by item, and inlining clones more than anything else.
impl Clone for Instruction {
    #[inline]
    fn clone(&self) -> Self {
        Self {
            operands: SmallVec::from_slice(&self.operands),
            results: SmallVec::from_slice(&self.results),
            ..*self
        }
    }
}

impl Instruction {
    pub(crate) fn copy(target: Register, source: Operand) -> Self {
        Self { op: Op::Copy, operands: smallvec![source], results: smallvec![target], span: None }
    }

    pub(crate) fn fuel(amount: u32) -> Self {
        Self { op: Op::Fuel(amount), operands: Operands::new(), results: SmallVec::new(), span: None }
    }

    /// Whether it matters only through its results.
    #[inline]
    pub fn is_silent(&self) -> bool {
        match self.op {
            Op::Copy => true,
            Op::Builtin(builtin) => builtin.effect() <= Effect::Read,
            Op::Call(_) | Op::Fuel(_) | Op::Probe(_) => false,
        }
    }

    pub(crate) fn ends_frame(&self) -> bool {
        matches!(self.op, Op::Builtin(builtin) if builtin.effect() == Effect::Exit)
    }
}

impl From<BlockId> for Edge {
    fn from(to: BlockId) -> Self {
        Self { to, arguments: Operands::new(), fuel: 0 }
    }
}

impl End {
    /// Its edges.
    #[inline]
    pub fn edges(&self) -> &[Edge] {
        match self {
            Self::Jump(edge) => std::slice::from_ref(edge),
            Self::Branch(_, edges) => edges,
            _ => &[],
        }
    }

    #[inline]
    pub(crate) fn edges_mut(&mut self) -> &mut [Edge] {
        match self {
            Self::Jump(edge) => std::slice::from_mut(edge),
            Self::Branch(_, edges) => edges,
            _ => &mut [],
        }
    }

    /// What it reads besides the arguments of its edges.
    #[inline]
    pub(crate) fn own_operands(&self) -> &[Operand] {
        match self {
            Self::Branch(flag, _) => std::slice::from_ref(flag),
            Self::Return(values) => values,
            _ => &[],
        }
    }

    /// Everything that it reads.
    #[inline]
    pub fn operands(&self) -> impl Iterator<Item = Operand> {
        self.own_operands().iter().chain(self.edges().iter().flat_map(|edge| &edge.arguments)).copied()
    }

    #[inline]
    pub(crate) fn map_operands(&mut self, map: impl Fn(Operand) -> Operand) {
        match self {
            Self::Branch(flag, _) => *flag = map(*flag),
            Self::Return(values) => map_all(values, &map),
            _ => {}
        }
        self.edges_mut().iter_mut().for_each(|edge| map_all(&mut edge.arguments, &map));
    }
}

#[inline]
pub(crate) fn map_all<T: Copy>(items: &mut [T], mut map: impl FnMut(T) -> T) {
    items.iter_mut().for_each(|item| *item = map(*item));
}

/// The operand, with a register replaced by its entry in `values`.
#[inline]
pub(crate) fn substitute(values: &[Operand], operand: Operand) -> Operand {
    operand.register().map_or(operand, |register| values[register.index()])
}

impl Block {
    /// Everything that its instructions and its end read.
    #[inline]
    pub fn operands(&self) -> impl Iterator<Item = Operand> {
        let instructions = self.instructions.iter().flat_map(|instruction| &instruction.operands);
        instructions.copied().chain(self.end.operands())
    }

    /// Its parameters and the results of its instructions.
    #[inline]
    pub fn definitions(&self) -> impl Iterator<Item = Register> {
        self.params
            .iter()
            .chain(self.instructions.iter().flat_map(|instruction| &instruction.results))
            .copied()
    }

    /// Renames every register that it defines or reads.
    pub(crate) fn map_registers(&mut self, map: impl Fn(Register) -> Register) {
        let map_operand =
            |operand: Operand| operand.register().map_or(operand, |register| map(register).into());
        map_all(&mut self.params, &map);
        for instruction in &mut self.instructions {
            map_all(&mut instruction.operands, map_operand);
            map_all(&mut instruction.results, &map);
        }
        self.end.map_operands(map_operand);
    }
}

pub(crate) fn add_register(registers: &mut Vec<Kind>, kind: Kind) -> Register {
    registers.push(kind);
    Register(registers.len() as u32 - 1)
}

impl Function {
    /// The functions that it calls, once for each call.
    pub fn callees(&self) -> impl Iterator<Item = FunctionId> {
        self.instructions().filter_map(|instruction| match instruction.op {
            Op::Call(callee) => Some(callee),
            _ => None,
        })
    }

    /// The instructions of all its blocks.
    pub fn instructions(&self) -> impl Iterator<Item = &Instruction> {
        self.blocks.iter().flat_map(|block| &block.instructions)
    }

    pub(crate) fn add_block(&mut self, block: Block) -> BlockId {
        self.blocks.push(block);
        BlockId(self.blocks.len() as u32 - 1)
    }
}
