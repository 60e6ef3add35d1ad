//! Builds one function: the pieces that Hull and Yul both lower to.

use hull_evm::{Builtin, Effect, Word};
use hull_ir::{Span, Symbol};
use smallvec::SmallVec;

use super::Context;
use crate::{
    Block, BlockId, Edge, End, Function, FunctionId, Instruction, Kind, Op, Operand, Operands, Origin, Probe,
    ProbeKind, Register, ir::add_register, ssa::make_single_assignment,
};

/// Where `break` and `continue` go.
#[derive(Clone, Copy)]
pub(super) struct Loop {
    pub(super) exit: BlockId,
    pub(super) next: BlockId,
}

pub(super) struct Builder<'b, 'a> {
    pub(super) context: &'b mut Context<'a>,
    pub(super) function: Function,
    /// The first register of each local.
    pub(super) locals: Vec<Register>,
    /// The words of the expressions evaluated and not yet used.
    pub(super) values: Vec<Operand>,
    pub(super) innermost_loop: Option<Loop>,
    /// `None` after a jump, where code cannot be reached.
    current: Option<BlockId>,
    /// Each block that returns, and what.
    returns: SmallVec<[(BlockId, Operands); 1]>,
}

impl<'b, 'a> Builder<'b, 'a> {
    pub(super) fn new(context: &'b mut Context<'a>, name: Symbol, origin: Origin) -> Self {
        let function = Function {
            name: context.checked.names[name].into(),
            origin,
            results: SmallVec::new(),
            registers: Vec::with_capacity(16),
            blocks: vec![Block::default()],
        };
        Self {
            context,
            function,
            locals: Vec::new(),
            values: Vec::with_capacity(8),
            innermost_loop: None,
            current: Some(BlockId(0)),
            returns: SmallVec::new(),
        }
    }

    /// Makes the first `count` registers the parameters.
    pub(super) fn begin(&mut self, count: usize, span: Option<Span>) {
        self.function.blocks[0].params = (0..count as u32).map(Register).collect();
        let arguments: Operands = self.function.blocks[0].params.iter().map(|&param| param.into()).collect();
        self.probe(ProbeKind::Enter, &arguments, span);
    }

    /// Gathers the returns in one block, and adds the function to the program.
    pub(super) fn finish(mut self, span: Option<Span>) {
        let mut returns = std::mem::take(&mut self.returns);
        if returns.len() > 1 {
            let (exit, results) = self.block_taking(&self.function.results.clone());
            for (block, arguments) in returns.drain(..) {
                self.function.blocks[block.index()].end = End::Jump(Edge { to: exit, arguments, fuel: 0 });
            }
            returns.push((exit, results));
        }
        if let Some((block, results)) = returns.pop() {
            self.switch_to(block);
            if matches!(self.function.origin, Origin::Object(_)) {
                self.emit(Op::Builtin(Builtin::Stop), Operands::new(), &[], None);
            } else {
                self.probe(ProbeKind::Leave, &results, span);
                self.close(End::Return(results));
            }
        }
        make_single_assignment(&mut self.function);
        self.context.program.functions.push(self.function);
    }

    /// Adds a local held in registers of these types.
    pub(super) fn declare(&mut self, row: &[Kind]) {
        self.locals.push(Register(self.function.registers.len() as u32));
        self.function.registers.extend_from_slice(row);
    }

    pub(super) fn constant(&mut self, word: Word) -> Operand {
        self.context.program.constants.operand(word)
    }

    pub(super) fn pop(&mut self) -> Operand {
        self.values.pop().expect("the checker saw a word here")
    }

    /// Takes the values from `start` on.
    pub(super) fn take(&mut self, start: usize) -> Operands {
        let taken = Operands::from_slice(&self.values[start..]);
        self.values.truncate(start);
        taken
    }

    pub(super) fn new_block(&mut self) -> BlockId {
        self.function.add_block(Block::default())
    }

    /// A new block, and its parameters.
    pub(super) fn block_taking(&mut self, row: &[Kind]) -> (BlockId, Operands) {
        let params = self.new_registers(row);
        let values = params.iter().map(|&param| param.into()).collect();
        (self.function.add_block(Block { params, ..Block::default() }), values)
    }

    fn new_registers(&mut self, row: &[Kind]) -> SmallVec<[Register; 4]> {
        row.iter().map(|&kind| add_register(&mut self.function.registers, kind)).collect()
    }

    pub(super) fn switch_to(&mut self, block: BlockId) {
        self.current = Some(block);
    }

    /// Ends the current block, if there is one.
    pub(super) fn close(&mut self, end: End) {
        if let Some(block) = self.current.take() {
            self.function.blocks[block.index()].end = end;
        }
    }

    pub(super) fn jump(&mut self, to: BlockId) {
        self.close(End::Jump(to.into()));
    }

    /// Goes on in a new block if the flag is `wanted`, and to `otherwise` if not.
    pub(super) fn guard(&mut self, flag: Operand, wanted: bool, otherwise: BlockId) {
        let (flag, next) = (self.narrow(flag), self.new_block());
        let targets = if wanted { [next, otherwise] } else { [otherwise, next] };
        self.close(End::Branch(flag, targets.map(Edge::from)));
        self.switch_to(next);
    }

    /// Goes on if `value` is the word `expected`, and to `otherwise` if not.
    pub(super) fn guard_equal(
        &mut self,
        value: Operand,
        expected: Word,
        otherwise: BlockId,
        span: Option<Span>,
    ) {
        let operands = [value, self.constant(expected)];
        self.probe(ProbeKind::Compare, &operands, span);
        let is_equal = self.compute(Builtin::Eq, &operands, span);
        self.guard(is_equal, true, otherwise);
    }

    pub(super) fn return_values(&mut self, values: Operands) {
        if let Some(block) = self.current.take() {
            self.returns.push((block, values));
        }
    }

    fn push(&mut self, instruction: Instruction) {
        let ends_frame = instruction.ends_frame();
        if let Some(block) = self.current {
            self.function.blocks[block.index()].instructions.push(instruction);
        }
        if ends_frame {
            self.close(End::Exited);
        }
    }

    /// Adds an instruction, and leaves its results on `values`.
    fn emit(&mut self, op: Op, operands: Operands, row: &[Kind], span: Option<Span>) {
        let results = self.new_registers(row);
        self.values.extend(results.iter().map(|&result| Operand::from(result)));
        self.push(Instruction { op, operands, results, span });
    }

    fn emit_builtin(&mut self, builtin: Builtin, operands: &[Operand], span: Option<Span>) {
        let kind = Kind::of_result(builtin, operands, &self.function.registers);
        self.emit(Op::Builtin(builtin), operands.into(), &[kind][..builtin.results()], span);
    }

    /// A builtin that the lowering needs and the program did not name, so no probe reports it.
    pub(super) fn compute(&mut self, builtin: Builtin, operands: &[Operand], span: Option<Span>) -> Operand {
        self.emit_builtin(builtin, operands, span);
        self.pop()
    }

    /// A builtin that the program named. Its result is left on `values`.
    pub(super) fn apply(&mut self, builtin: Builtin, operands: &[Operand], span: Option<Span>) {
        self.probe(ProbeKind::Apply(builtin), operands, span);
        if builtin.is_comparison() && operands.len() == 2 {
            self.probe(ProbeKind::Compare, operands, span);
        }
        self.emit_builtin(builtin, operands, span);
        if builtin.results() == 1 && builtin.effect() != Effect::Pure {
            self.probe(ProbeKind::Result(builtin), &[self.values[self.values.len() - 1]], span);
        }
    }

    /// Calls a function, and leaves its results on `values`.
    pub(super) fn call(
        &mut self,
        callee: FunctionId,
        arguments: Operands,
        results: &[Kind],
        span: Option<Span>,
    ) {
        self.push(Instruction::fuel(1));
        self.probe(ProbeKind::Call, &[], span);
        self.emit(Op::Call(callee), arguments, results, span);
    }

    pub(super) fn probe(&mut self, kind: ProbeKind, values: &[Operand], span: Option<Span>) {
        if self.context.probes.include(kind) {
            let probes = &mut self.context.program.probes;
            probes.push(Probe { kind, within: self.function.origin, span });
            let op = Op::Probe(probes.len() as u32 - 1);
            self.emit(op, values.into(), &[], span);
        }
    }

    /// A tag that shares its register with a word of the sum's other side is typed as a word.
    fn narrow(&mut self, tag: Operand) -> Operand {
        match tag.kind(&self.function.registers) {
            Kind::Flag => tag,
            Kind::Word => self.compute(Builtin::And, &[tag, Operand::ONE], None),
        }
    }

    /// Assigns the values to the registers from `first` on, all at once.
    pub(super) fn assign(&mut self, first: Register, values: &[Operand]) {
        let targets = (first.0..).map(Register);
        let mut values = Operands::from_slice(values);
        let is_row = values.len() > 1;
        for (target, value) in targets.clone().zip(&mut values) {
            let kind = self.function.registers[target.index()];
            if kind == Kind::Flag {
                *value = self.narrow(*value);
            }
            if is_row && value.register().is_some() {
                self.emit(Op::Copy, [*value].as_slice().into(), &[kind], None);
                *value = self.pop();
            }
        }
        targets.zip(values).for_each(|(target, value)| self.push(Instruction::copy(target, value)));
    }

    /// A loop. `test` leaves by the block it is given unless the loop goes on.
    pub(super) fn repeat(
        &mut self,
        test: impl FnOnce(&mut Self, BlockId),
        body: impl FnOnce(&mut Self),
        post: impl FnOnce(&mut Self),
        span: Option<Span>,
    ) {
        let [head, step, exit] = [(); 3].map(|()| self.new_block());
        self.jump(head);
        self.switch_to(head);
        test(self, exit);
        self.push(Instruction::fuel(1));
        self.probe(ProbeKind::Arm, &[], span);
        let outer = self.innermost_loop.replace(Loop { exit, next: step });
        body(self);
        self.jump(step);
        self.switch_to(step);
        self.innermost_loop = Some(Loop { exit, next: head });
        post(self);
        self.jump(head);
        self.innermost_loop = outer;
        self.switch_to(exit);
    }

    /// `break` or `continue`.
    pub(super) fn leave_iteration(&mut self, target: impl FnOnce(Loop) -> BlockId) {
        self.jump(target(self.innermost_loop.expect("the checker saw a loop here")));
    }
}
