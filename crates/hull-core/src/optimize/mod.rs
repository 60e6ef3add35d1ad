//! The optimiser. Compiler output is a tower of one-line wrappers, so it works from the leaves up:
//! each function takes in its already optimised callees, and is then cleaned.
//!
//! No pass changes results, effects, their order, or the fuel spent before any instruction that is
//! not [silent](crate::Instruction::is_silent). Debug builds verify the function after every pass.

mod algebra;
mod inline;
mod prune;
mod simplify;
mod straighten;
mod thread;

use std::mem;

use self::inline::Summary;
use crate::{
    Constants, Function, FunctionId, Op, Program, Verified,
    verify::{stage_failed, verify_function},
};

/// Functions with more registers and blocks than this are left as they are, so that time stays linear.
const LARGEST: usize = 50_000;
/// Cleaning stops after this many rounds even if more would help.
const ROUNDS: usize = 6;

/// Optimises a program. If it has objects, functions that none of them can reach are dropped.
pub fn optimize(program: Verified) -> Verified {
    let mut program = program.into_program();
    let mut summaries = vec![None; program.functions.len()];
    for id in callees_first(&program) {
        let function = &program.functions[id.index()];
        if function.registers.len() + function.blocks.len() + function.callees().count() <= LARGEST {
            improve(&mut program, id, &summaries);
            summaries[id.index()] = Summary::if_inlinable(&program.functions[id.index()], id);
        }
    }
    drop_unreachable(&mut program);
    crate::verify(program).unwrap_or_else(|faults| stage_failed("the optimiser", &faults))
}

fn improve(program: &mut Program, id: FunctionId, summaries: &[Option<Summary>]) {
    // Many functions only wrap one builtin.
    if let [block] = &program.functions[id.index()].blocks[..]
        && block.instructions.len() <= 1
    {
        return;
    }
    inline::inline_calls(&mut program.functions, id, summaries);
    check(program, id, "inlining");
    let mut run = |name, pass: fn(&mut Function, &mut Constants) -> bool| {
        let is_worth_another_round = pass(&mut program.functions[id.index()], &mut program.constants);
        check(program, id, name);
        is_worth_another_round
    };
    for round in 0..=ROUNDS {
        let folded = run("simplifying", simplify::simplify);
        run("pruning", |function, _| {
            prune::prune(function);
            false
        });
        if round == ROUNDS {
            break;
        }
        let straightened = run("straightening", |function, _| straighten::straighten(function));
        let threaded = run("threading", |function, constants| thread::thread_jumps(function, constants));
        if !(folded || straightened || threaded) {
            break;
        }
    }
}

fn check(program: &Program, id: FunctionId, pass: &str) {
    if cfg!(debug_assertions) {
        let mut faults = Vec::new();
        verify_function(program, &program.functions[id.index()], &mut faults);
        if !faults.is_empty() {
            stage_failed(pass, &faults);
        }
    }
}

/// The functions that can run, each after those it calls unless they call it too.
fn callees_first(program: &Program) -> Vec<FunctionId> {
    let roots = match program.objects.as_slice() {
        [] => (0..program.functions.len() as u32).map(FunctionId).collect(),
        objects => objects.to_vec(),
    };
    let mut seen = vec![false; program.functions.len()];
    let mut order = Vec::new();
    let mut stack: Vec<_> = roots.into_iter().rev().map(|root| (root, false)).collect();
    while let Some((id, is_done)) = stack.pop() {
        if is_done {
            order.push(id);
        } else if !mem::replace(&mut seen[id.index()], true) {
            stack.push((id, true));
            stack.extend(program.functions[id.index()].callees().map(|callee| (callee, false)));
        }
    }
    order
}

fn drop_unreachable(program: &mut Program) {
    let mut kept = callees_first(program);
    kept.sort_unstable();
    let renumber = |id: &mut FunctionId| *id = FunctionId(kept.partition_point(|other| other < id) as u32);
    let mut ids = (0..).map(FunctionId);
    program.functions.retain(|_| ids.next().is_some_and(|id| kept.binary_search(&id).is_ok()));
    program.objects.iter_mut().for_each(renumber);
    let blocks = program.functions.iter_mut().flat_map(|function| &mut function.blocks);
    for instruction in blocks.flat_map(|block| &mut block.instructions) {
        if let Op::Call(callee) = &mut instruction.op {
            renumber(callee);
        }
    }
}
