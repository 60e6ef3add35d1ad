//! The plainest compiler from Yul to bytecode, so that revm can run what the tests write.
//!
//! It takes objects whose code is one `assembly` block without functions, `switch` or jumps out of
//! loops. Variables live on the stack, so memory is the program's alone.

use hull_evm::{Builtin, Image, ObjectId, Word};
use hull_ir::{
    Checked, Local, Object,
    yul::{Callee, Expr, ExprKind, Stmt, StmtKind},
};
use revm::bytecode::opcode::*;

/// An image for each object. Each starts with a push of its own number, so none starts like another.
///
/// # Panics
/// If the program uses more of the language than this compiler knows.
pub fn assemble(program: &Checked) -> Vec<Image> {
    let objects = program.object_tree();
    let mut images: Vec<_> =
        objects.iter().map(|&(_, parent)| Image { bytes: Default::default(), parent, offset: 0 }).collect();
    for (number, (object, _)) in objects.iter().enumerate().rev() {
        let id = ObjectId(number as u32);
        // Sizes and offsets are pushed at a fixed width, so a second pass only fills them in.
        for _ in 0..2 {
            let mut code =
                Assembler { images: &images, id, code: Vec::new(), stack: Vec::new() }.object(object);
            for child in images.iter_mut().filter(|image| image.parent == Some(id)) {
                child.offset = code.len();
                code.extend_from_slice(&child.bytes);
            }
            images[number].bytes = code.into();
        }
    }
    images
}

struct Assembler<'a> {
    images: &'a [Image],
    id: ObjectId,
    code: Vec<u8>,
    /// What each word on the stack is: a variable, or an operand.
    stack: Vec<Option<Local>>,
}

impl Assembler<'_> {
    fn object(mut self, object: &Object) -> Vec<u8> {
        let [hull_ir::Stmt { kind: hull_ir::StmtKind::Assembly(body), .. }] = &object.code.stmts[..] else {
            panic!("an object's code is one assembly block")
        };
        self.push_short(self.id.0 as usize);
        self.op(POP);
        self.block(body);
        self.op(STOP);
        self.code
    }

    fn op(&mut self, opcode: u8) {
        let info = OpCode::new(opcode).expect("an opcode").info();
        self.stack.resize(self.stack.len().strict_add_signed(info.io_diff().into()), None);
        self.code.push(opcode);
    }

    fn push(&mut self, bytes: &[u8]) {
        self.op(PUSH0 + bytes.len() as u8);
        self.code.extend(bytes);
    }

    fn push_short(&mut self, value: usize) {
        self.push(&u16::try_from(value).expect("a short image").to_be_bytes());
    }

    /// How many words lie above the variable.
    fn depth(&self, local: Local) -> u8 {
        let depth = self.stack.iter().rev().position(|&word| word == Some(local));
        depth.filter(|&depth| depth < 16).expect("a variable within reach") as u8
    }

    fn scoped(&mut self, write: impl FnOnce(&mut Self)) {
        let height = self.stack.len();
        write(self);
        (height..self.stack.len()).for_each(|_| self.op(POP));
    }

    fn block(&mut self, body: &[Stmt]) {
        self.scoped(|this| body.iter().for_each(|stmt| this.statement(stmt)));
    }

    /// Runs what `write` writes unless the condition is zero.
    fn when(&mut self, condition: &Expr, write: impl FnOnce(&mut Self)) {
        self.expression(condition);
        self.op(ISZERO);
        self.push_short(0);
        let hole = self.code.len() - 2;
        self.op(JUMPI);
        write(self);
        let end = self.code.len() as u16;
        self.code[hole..][..2].copy_from_slice(&end.to_be_bytes());
        self.op(JUMPDEST);
    }

    fn statement(&mut self, stmt: &Stmt) {
        match &stmt.kind {
            StmtKind::Block(body) => self.block(body),
            StmtKind::Expr(call) => self.expression(call),
            StmtKind::Let(variables, Some(value)) => {
                self.expression(value);
                *self.stack.last_mut().expect("its value") = Some(variables[0].local);
            }
            StmtKind::Assign(variables, value) => {
                self.expression(value);
                self.op(SWAP1 + self.depth(variables[0].local) - 1);
                self.op(POP);
            }
            StmtKind::If(condition, body) => self.when(condition, |this| this.block(body)),
            StmtKind::For(it) => self.scoped(|this| {
                it.init.iter().for_each(|stmt| this.statement(stmt));
                let start = this.code.len();
                this.op(JUMPDEST);
                this.when(&it.cond, |this| {
                    this.block(&it.body);
                    this.block(&it.post);
                    this.push_short(start);
                    this.op(JUMP);
                });
            }),
            other => panic!("the assembler does not know {other:?}"),
        }
    }

    fn expression(&mut self, expr: &Expr) {
        match &expr.kind {
            ExprKind::Literal(literal) => self.push(&Word::to_be_bytes_trimmed_vec(&literal.value())),
            ExprKind::Variable(variable) => self.op(DUP1 + self.depth(variable.local)),
            ExprKind::Call { callee: Callee::Object(builtin, object), .. } => {
                let image = &self.images[object.0 as usize];
                self.push_short(match builtin {
                    Builtin::DataSize => image.bytes.len(),
                    _ if *object == self.id => 0,
                    _ => image.offset,
                });
            }
            ExprKind::Call { callee: Callee::Builtin(builtin), args, .. } => {
                args.iter().rev().for_each(|argument| self.expression(argument));
                match builtin {
                    Builtin::MemoryGuard => {}
                    Builtin::DataCopy => self.op(CODECOPY),
                    _ => self.op(builtin.opcode().expect("an opcode")),
                }
            }
            other => panic!("the assembler does not know {other:?}"),
        }
    }
}
