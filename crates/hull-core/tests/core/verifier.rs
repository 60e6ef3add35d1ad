//! Each rule of the verifier refuses a program that breaks it.

use hull_core::{BlockId, End, FunctionId, Instruction, Kind, Op, Operand, Program, Register, verify};
use hull_evm::Builtin;

use crate::lowered;

const PROGRAM: &str = r#"
    object "Counter" {
      code {
        function count (limit : word) -> word {
          let i : word
          for ({}; lt(i, limit); i := primAddWord(i, 2)) { }
          return i
        }
        assembly { sstore(datasize("Counter"), usr$count(9)) }
      }
    }"#;

fn instruction(program: &mut Program, wanted: impl Fn(Op) -> bool) -> &mut Instruction {
    let blocks = program.functions.iter_mut().flat_map(|function| &mut function.blocks);
    blocks.flat_map(|block| &mut block.instructions).find(|instruction| wanted(instruction.op)).unwrap()
}

fn builtin(program: &mut Program, builtin: Builtin) -> &mut Instruction {
    instruction(program, |op| op == Op::Builtin(builtin))
}

fn call(program: &mut Program) -> &mut Instruction {
    instruction(program, |op| matches!(op, Op::Call(_)))
}

/// The end of a block of `count`: 0 enters the loop, 1 tests, 2 is its body, 3 its step, 4 returns.
fn end(program: &mut Program, block: usize) -> &mut End {
    &mut program.functions[0].blocks[block].end
}

fn jump_target(program: &mut Program, block: usize) -> &mut BlockId {
    let End::Jump(edge) = end(program, block) else { panic!("not a jump") };
    &mut edge.to
}

#[track_caller]
fn refused(rule: &str, damage: impl FnOnce(&mut Program)) {
    let mut program = lowered(PROGRAM).into_program();
    damage(&mut program);
    let faults = verify(program).expect_err(rule);
    assert!(faults.iter().any(|fault| fault.rule.contains(rule)), "{faults:?}");
}

#[test]
fn names_must_exist() {
    refused("names no function", |program| call(program).op = Op::Call(FunctionId(9)));
    refused("or to none", |program| *jump_target(program, 0) = BlockId(99));
    refused("has no type", |program| builtin(program, Builtin::Add).results[0] = Register(99));
    refused("constant is not listed", |program| program.constants = Default::default());
    refused("probe is not listed", |program| builtin(program, Builtin::Sstore).op = Op::Probe(0));
    refused("has no block", |program| program.functions[0].blocks.clear());
    refused("not a known constant", |program| builtin(program, Builtin::DataSize).operands[0] = Operand::ONE);
}

#[test]
fn an_object_takes_nothing_and_never_returns() {
    refused("never returns", |program| program.objects[0] = FunctionId(0));
    refused("never returns", |program| program.objects[0] = FunctionId(9));
}

#[test]
fn blocks_are_in_order_and_loops_have_one_way_in() {
    refused("first block", |program| *jump_target(program, 3) = BlockId(0));
    refused("no earlier block", |program| *jump_target(program, 2) = BlockId(4));
    refused("does not dominate", |program| *end(program, 4) = End::Jump(BlockId(2).into()));
}

#[test]
fn registers_are_assigned_once_and_before_use() {
    refused("assigned twice", |program| builtin(program, Builtin::Add).results[0] = Register(0));
    refused("may be unassigned", |program| {
        let sum = builtin(program, Builtin::Add);
        sum.operands[0] = sum.results[0].into();
    });
    refused("may be unassigned", |program| {
        let sum = builtin(program, Builtin::Add).results[0];
        *end(program, 4) = End::Return([sum.into()].into_iter().collect());
    });
}

#[test]
fn counts_and_types_agree() {
    refused("number of operands", |program| builtin(program, Builtin::Add).operands.push(Operand::ONE));
    refused("number of values", |program| call(program).operands.clear());
    refused("number of values", |program| *end(program, 4) = End::Return(Default::default()));
    refused("number of values", |program| *end(program, 0) = End::Jump(BlockId(1).into()));
    refused("one result", |program| builtin(program, Builtin::Sstore).op = Op::Copy);
    refused("gives nothing", |program| builtin(program, Builtin::Sstore).op = Op::Fuel(1));
    refused("stands for a flag", |program| builtin(program, Builtin::Lt).op = Op::Builtin(Builtin::Sub));
    refused("stands for a flag", |program| program.functions[0].registers.fill(Kind::Word));
    refused("stands for a flag", |program| program.functions[0].results[0] = Kind::Flag);
}

#[test]
fn only_the_last_instruction_ends_the_frame() {
    refused("follows the end", |program| builtin(program, Builtin::Sstore).op = Op::Builtin(Builtin::Return));
    refused("disagree", |program| *end(program, 4) = End::Exited);
}
