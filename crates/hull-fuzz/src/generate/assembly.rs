//! Inline Yul: builtins, memory, storage, logs, calls and functions.

use hull_evm::{Builtin, Effect, Word};

use super::expressions::ExpressionRule;
use super::statements::StatementRule;
use super::{Callee, Generator, Place, Power, rules};
use crate::evaluate::peer_address;
use crate::source::{Block, Expr, Feature, Head, Name, Shape, Stmt, Ty, takes_count};

pub(super) const STATEMENTS: &[StatementRule] = rules! {
    14 Fold Generator::assignment;
    10 Read Generator::binding;
    4 Read Generator::text, Strings;
    5 Read Generator::branch, Branches;
    5 Read Generator::switch, Matches;
    2 Read Generator::inner_block, AssemblyShadowing;
    3 Read Generator::guarded_exit, Branches;
    7 Read Generator::repetition, Loops;
    14 Read Generator::copy, Copies;
    3 Read Generator::many_values, ManyValues;
    8 Read Generator::yul_function, AssemblyFunctions;
    12 Write Generator::memory_write, Memory;
    7 Write |generator| generator.slot_write(Builtin::Sstore), Storage;
    6 Write |generator| generator.slot_write(Builtin::Tstore), Transient;
    4 Write Generator::log, Logs;
    9 Write Generator::external_call, ExternalCalls;
};

pub(super) const EXPRESSIONS: &[ExpressionRule] = rules! {
    3 Fold |generator, ty, _| generator.variable(ty);
    20 Fold Generator::pure_builtin;
    1 Read |generator, _, _| Some(Expr::new(Head::Build(Shape::Bool(generator.dice.chance(50))), []));
    2 Read Generator::context, Context;
    4 Read |generator, _, _| Some(Expr::builtin(Builtin::Sload, [generator.slot()])), Storage;
    4 Read |generator, _, _| Some(Expr::builtin(Builtin::Tload, [generator.slot()])), Transient;
    10 Read Generator::yul_call, AssemblyFunctions;
    7 Write Generator::memory_read, Memory;
    6 Write |generator, _, _| generator.plain_call(), OperandEffects;
    2 Write Generator::answer_size, ExternalCalls;
    6 Write Generator::answer_size, OperandEffects;
};

/// The builtins that the compiler evaluates at compile time.
const FOLDED: &[Builtin] = {
    use Builtin as B;
    &[
        B::Add,
        B::Sub,
        B::Mul,
        B::Div,
        B::Mod,
        B::Gt,
        B::Lt,
        B::Eq,
        B::IsZero,
        B::And,
        B::Or,
        B::Xor,
        B::Not,
        B::Shl,
        B::Shr,
    ]
};

/// Assembly's slots start here, well clear of the fields'.
const FIRST_SLOT: usize = 16;
const IDENTITY_PRECOMPILE: usize = 4;
const EMPTY_ACCOUNT: usize = 0xbeef;

impl Generator {
    fn in_assembly(&self) -> Place {
        Place { assembly: true, in_loop: false, may_shadow: true, result: None, ..self.place.clone() }
    }

    /// An assembly block, with memory made ready if it may use any.
    pub(super) fn assembly(&mut self) -> Option<Block> {
        let memory = [Feature::Memory, Feature::ExternalCalls, Feature::OperandEffects].into_iter().collect();
        let uses_memory = self.place.power == Power::Write && self.features.overlaps(memory);
        let mut block = Block::new();
        if uses_memory
            && self.has(Feature::Heap)
            && self.dice.chance(if self.variables.iter().any(|v| v.ty == Ty::Buffer) { 15 } else { 65 })
        {
            let name = self.fresh();
            self.declare(name, Ty::Buffer);
            block.push(Stmt::Allocate(name));
        }
        self.budget += 3;
        let body = self.at(self.in_assembly(), |generator| {
            let mut body = Block::new();
            if uses_memory && generator.dice.chance(40) {
                for address in [0, 32] {
                    body.push(Stmt::builtin(
                        Builtin::Mstore,
                        [Expr::number(address), generator.expression(&Ty::Word, 0)],
                    ));
                }
                generator.place.scratch = true;
            }
            body.extend(generator.statements(1));
            body.extend(generator.inner_statements(0));
            body
        });
        block.push(Stmt::Assembly(body));
        Some(block)
    }

    fn pure_builtin(&mut self, ty: &Ty, depth: usize) -> Option<Expr> {
        let pure: Vec<_> =
            Builtin::ALL.iter().copied().filter(|builtin| builtin.effect() == Effect::Pure).collect();
        let builtin = self.dice.one_of(if self.place.power == Power::Fold { FOLDED } else { &pure });
        let mut args: Vec<_> = (0..builtin.arity()).map(|_| self.expression(ty, depth)).collect();
        if takes_count(builtin) && !self.uses(Feature::WideOperands, 50) {
            args[0] = match self.dice.below(3) {
                0 => Expr::builtin(
                    Builtin::And,
                    [args[0].clone(), Expr::number(self.dice.one_of(&[31, 255, 511]))],
                ),
                _ => Expr::number(
                    self.dice.one_of(&[0, 1, 2, 7, 8, 15, 30, 31, 32, 64, 128, 248, 255, 256, 257]),
                ),
            };
        }
        Some(Expr::builtin(builtin, args))
    }

    /// A string literal, which the compiler takes only as a variable's value.
    fn text(&mut self) -> Option<Block> {
        let plain = ['a', 'Z', '0', ' ', '/', '*', '{', '~'];
        let escaped = ['\n', '\t', '"', '\\'];
        let mut text = String::new();
        for _ in 0..self.dice.one_of(&[0, 1, 2, 3, 5, 14, 32]) {
            let next = if self.uses(Feature::StringEscapes, 25) {
                self.dice.one_of(&escaped)
            } else {
                self.dice.one_of(&plain)
            };
            // Escapes count double, so that a compiler that leaves them as they are still gets a word.
            if text.len() + text.matches(escaped).count() + 2 <= 32 {
                text.push(next);
            }
        }
        Some(vec![self.bind(Ty::Word, Some(Expr::new(Head::Text(text), [])))])
    }

    fn context(&mut self, _: &Ty, _: usize) -> Option<Expr> {
        use Builtin as B;
        let builtin = self.dice.one_of(&[
            B::Address,
            B::Caller,
            B::Origin,
            B::CallValue,
            B::SelfBalance,
            B::CallDataSize,
            B::CallDataLoad,
        ]);
        Some(Expr::builtin(builtin, (0..builtin.arity()).map(|_| self.below(80)).collect::<Vec<_>>()))
    }

    fn answer_size(&mut self, _: &Ty, _: usize) -> Option<Expr> {
        Some(Expr::builtin(Builtin::ReturnDataSize, []))
    }

    fn slot(&mut self) -> Expr {
        if self.dice.chance(65) {
            return Expr::number(FIRST_SLOT + self.dice.below(3));
        }
        Expr::builtin(Builtin::Add, [Expr::number(FIRST_SLOT), self.below(3)])
    }

    fn slot_write(&mut self, builtin: Builtin) -> Option<Block> {
        Some(vec![Stmt::builtin(builtin, [self.slot(), self.value(&Ty::Word)])])
    }

    /// An address that the program owns, and how many bytes it owns from there.
    fn address(&mut self) -> Option<(Expr, usize)> {
        let scratch = self.place.scratch;
        let Some(buffer) = self.variable(&Ty::Buffer).filter(|_| !scratch || self.dice.chance(50)) else {
            return scratch.then(|| (Expr::number(self.dice.one_of(&[0, 0, 32, 32, 1, 31])), 32));
        };
        let offset = match self.dice.below(10) {
            0..=3 => return Some((buffer, 128)),
            4..=7 => Expr::number(self.dice.one_of(&[32, 32, 64, 96, 128, 1, 4, 31, 33])),
            _ => self.below(65),
        };
        Some((Expr::builtin(Builtin::Add, [buffer, offset]), 128))
    }

    fn length(&mut self, room: usize) -> Expr {
        if self.dice.chance(25) {
            self.below(room + 1)
        } else {
            Expr::number(self.dice.one_of(&[32, 32, 64, 0, 1, 33, 128]).min(room))
        }
    }

    /// An address and a length, which is empty when the program owns no memory.
    fn range(&mut self) -> [Expr; 2] {
        let (address, room) = self.address().unwrap_or((Expr::number(0), 0));
        [address, self.length(room)]
    }

    fn memory_read(&mut self, _: &Ty, _: usize) -> Option<Expr> {
        let (address, room) = self.address()?;
        Some(if self.dice.chance(75) {
            Expr::builtin(Builtin::Mload, [address])
        } else {
            Expr::builtin(Builtin::Keccak256, [address, self.length(room)])
        })
    }

    fn memory_write(&mut self) -> Option<Block> {
        let (to, room) = self.address()?;
        Some(vec![match self.dice.below(10) {
            0..=5 => Stmt::builtin(Builtin::Mstore, [to, self.value(&Ty::Word)]),
            6 => Stmt::builtin(Builtin::Mstore8, [to, self.value(&Ty::Word)]),
            7 => Stmt::builtin(Builtin::CallDataCopy, [to, self.below(80), self.length(room)]),
            _ => {
                let (from, source_room) = self.address()?;
                Stmt::builtin(Builtin::Mcopy, [to, from, self.length(room.min(source_room))])
            }
        }])
    }

    fn log(&mut self) -> Option<Block> {
        let builtin =
            self.dice.one_of(&[Builtin::Log0, Builtin::Log1, Builtin::Log2, Builtin::Log3, Builtin::Log4]);
        let mut args = self.range().to_vec();
        args.extend((2..builtin.arity()).map(|_| self.expression(&Ty::Word, 1)));
        Some(vec![Stmt::builtin(builtin, args)])
    }

    /// A statement, in either language, that ends the frame.
    pub(super) fn frame_exit(&mut self) -> Stmt {
        use Builtin as B;
        let builtin =
            self.dice.one_of(&[B::Revert, B::Revert, B::Revert, B::Return, B::Return, B::Stop, B::Invalid]);
        let exit = self.at(self.in_assembly(), |g| Stmt::builtin(builtin, &g.range()[..builtin.arity()]));
        if self.place.assembly { exit } else { Stmt::Assembly(vec![exit]) }
    }

    fn call(&mut self, builtin: Builtin, target: Expr, input: [Expr; 2], output: [Expr; 2]) -> Expr {
        let mut args = vec![Expr::builtin(Builtin::Gas, []), target];
        if builtin == Builtin::Call {
            args.push(if self.uses(Feature::Context, 60) { self.below(3) } else { Expr::number(0) });
        }
        Expr::builtin(builtin, [&args[..], &input, &output].concat())
    }

    /// A call that runs no contract: a copy through the identity precompile, or a payment.
    fn plain_call(&mut self) -> Option<Expr> {
        let builtin = self.dice.one_of(&[Builtin::Call, Builtin::StaticCall]);
        let target = if self.uses(Feature::Context, 40) { EMPTY_ACCOUNT } else { IDENTITY_PRECOMPILE };
        let (input, output) = (self.range(), self.range());
        Some(self.call(builtin, Expr::number(target), input, output))
    }

    fn external_call(&mut self) -> Option<Block> {
        let method = self.dice.pick(&self.methods).filter(|_| self.dice.chance(85));
        if let Some((method, buffer)) = method.zip(self.variable(&Ty::Buffer)) {
            return self.call_method(method, &buffer);
        }
        let call = self.plain_call();
        Some(vec![self.bind(Ty::Word, call)])
    }

    /// Calls an earlier method, on this contract or its peer, and reads the answer.
    fn call_method(&mut self, method: Name, buffer: &Expr) -> Option<Block> {
        let arity = self.program.function(method)?.parameters.len();
        let selector =
            Expr::builtin(Builtin::Shl, [Expr::number(224), Expr::new(Head::Selector(method), [])]);
        let mut block = vec![Stmt::builtin(Builtin::Mstore, [buffer.clone(), selector])];
        for index in 0..arity {
            let address = Expr::builtin(Builtin::Add, [buffer.clone(), Expr::number(4 + 32 * index)]);
            let argument = self.limited(Power::Read, |generator| generator.expression(&Ty::Word, 0));
            block.push(Stmt::builtin(Builtin::Mstore, [address, argument]));
        }
        let target = if self.program.peer && self.dice.chance(60) {
            Expr::word(Word::from_be_slice(&peer_address()[..]))
        } else {
            Expr::builtin(Builtin::Address, [])
        };
        let builtin =
            self.dice.one_of(&[Builtin::Call, Builtin::Call, Builtin::DelegateCall, Builtin::StaticCall]);
        let [input, output] = [4 + 32 * arity, 32].map(|length| [buffer.clone(), Expr::number(length)]);
        let mut call = self.call(builtin, target, input, output);
        if self.uses(Feature::OperandEffects, 50) {
            let mut args = [call, self.expression(&Ty::Word, 1)];
            args.rotate_left(self.dice.below(2));
            call = Expr::builtin(Builtin::Xor, args);
        }
        block.push(self.bind(Ty::Word, Some(call)));
        block.push(self.bind(Ty::Word, Some(Expr::builtin(Builtin::Mload, [buffer.clone()]))));
        Some(block)
    }

    fn yul_function(&mut self) -> Option<Block> {
        let power = if self.has(Feature::OperandEffects) { self.place.power } else { Power::Read };
        let place = Place { result: Some(Ty::Word), in_loop: false, power, ..self.inner(true)? };
        let arity = self.dice.within(1..=3);
        let function = self.seeing(Vec::new(), |g| g.function(vec![Ty::Word; arity], place, 4, Self::body));
        self.callees.push(Callee { name: function.name, power, recursive: false, yul_arity: Some(arity) });
        Some(vec![Stmt::Define(function)])
    }

    fn yul_call(&mut self, ty: &Ty, depth: usize) -> Option<Expr> {
        let usable = self.callees.iter().filter(|callee| callee.power <= self.place.power);
        let usable: Vec<_> = usable.filter_map(|callee| Some((callee.name, callee.yul_arity?))).collect();
        let (name, arity) = self.dice.pick(&usable)?;
        Some(Expr::new(Head::Call(name), (0..arity).map(|_| self.expression(ty, depth)).collect::<Vec<_>>()))
    }
}
