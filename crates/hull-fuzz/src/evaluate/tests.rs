use hull_evm::{Builtin as B, Word};
use hull_parity::{ExpectedStatus, Lockstep, Optimize, RunOptions, Subject};

use super::Undefined;
use crate::Syntax;
use crate::source::{
    Arm, Block, Call, Expr, Field, Function, Head, Name, Operator, Pattern, Program, Stmt, Ty, Value,
    expressions, statements,
};

const A: Name = Name(1);
const C: Name = Name(2);
const FIELD: Name = Name(3);

fn variable(name: Name) -> Expr {
    Expr::variable(name)
}

fn operate(operator: Operator, left: Expr, right: Expr) -> Expr {
    Expr::new(Head::Operator(operator), [left, right])
}

/// `10 * a + c`, which shows both variables.
fn digits() -> Stmt {
    Stmt::Return(operate(Operator::Add, operate(Operator::Mul, variable(A), Expr::number(10)), variable(C)))
}

/// A program whose one method has this body, called with each list of arguments.
fn program(parameters: &[Name], body: Block, calls: &[(Vec<Word>, bool)]) -> Program {
    let name = Name(0);
    let parameters = parameters.iter().map(|name| (*name, Ty::Word)).collect();
    let call = |(words, persists): &(Vec<Word>, bool)| Call {
        function: name,
        arguments: words.iter().copied().map(Value::word).collect(),
        value: Word::ZERO,
        persists: *persists,
    };
    Program {
        functions: vec![Function { name, member: true, bound: None, parameters, result: Ty::Word, body }],
        runs: vec![calls.iter().map(call).collect()],
        ..Program::default()
    }
}

fn with_3_and_8(body: Block) -> Program {
    program(&[A, C], body, &[(vec![Word::from(3), Word::from(8)], false)])
}

fn results(program: &Program) -> Vec<usize> {
    program.check().unwrap();
    let steps = program.scenario(0).steps.into_iter().skip(1);
    steps.map(|step| Word::from_be_slice(&step.expect.output.unwrap()).to()).collect()
}

#[test]
fn patterns_bind_all_at_once_and_only_in_their_arm() {
    let crossed = |body| Stmt::Match {
        subjects: vec![variable(A), variable(C)],
        arms: vec![Arm { patterns: vec![Pattern::Bind(C), Pattern::Bind(A)], body }],
    };
    assert_eq!(results(&with_3_and_8(vec![crossed(vec![digits()])])), [83]);
    assert_eq!(results(&with_3_and_8(vec![crossed(Vec::new()), digits()])), [38]);
}

#[test]
fn a_let_hides_a_variable_until_its_block_ends() {
    let hiding = Stmt::declare(A, Ty::Word, operate(Operator::Add, variable(A), Expr::number(1)));
    let inner = Stmt::Block(vec![hiding, Stmt::assign(C, variable(A))]);
    assert_eq!(results(&with_3_and_8(vec![inner, digits()])), [34]);
}

#[test]
fn continue_runs_the_step_and_break_does_not() {
    let count = |jump| {
        let step = vec![Stmt::assign(A, operate(Operator::Add, variable(A), Expr::number(1)))];
        let condition = operate(Operator::Less, variable(A), variable(C));
        with_3_and_8(vec![Stmt::For { init: Vec::new(), condition, step, body: vec![jump] }, digits()])
    };
    assert_eq!([Stmt::Continue, Stmt::Break].map(|jump| results(&count(jump))[0]), [88, 38]);
}

#[test]
fn only_a_persisting_call_leaves_its_storage() {
    let field = || Expr::new(Head::Field(FIELD), []);
    let body = vec![
        Stmt::Assign { target: field(), operator: Some(Operator::Add), value: variable(A) },
        Stmt::Return(field()),
    ];
    let calls =
        [(1, true), (20, false), (300, false)].map(|(word, persists)| (vec![Word::from(word)], persists));
    let program =
        Program { fields: vec![Field { name: FIELD, mapping: false }], ..program(&[A], body, &calls) };
    assert_eq!(results(&program), [1, 21, 301]);
}

#[test]
fn a_revert_takes_back_stores_and_logs() {
    let nothing = || [Expr::number(0), Expr::number(0)];
    let effects = vec![
        Stmt::builtin(B::Sstore, [variable(A), variable(C)]),
        Stmt::builtin(B::Log0, nothing()),
        Stmt::builtin(B::Revert, nothing()),
    ];
    let expect = with_3_and_8(vec![Stmt::Assembly(effects), digits()]).scenario(0).steps.remove(1).expect;
    assert_eq!(expect.status, Some(ExpectedStatus::Revert));
    assert_eq!((expect.logs, expect.storage), (Some(Vec::new()), Some(Default::default())));
}

#[test]
fn what_compilers_may_differ_on_has_no_result() {
    let load =
        |address| Stmt::Assembly(vec![Stmt::assign(A, Expr::builtin(B::Mload, [Expr::number(address)]))]);
    let store = Stmt::Assembly(vec![Stmt::builtin(B::Mstore, [Expr::number(0), variable(A)])]);
    let condition = operate(Operator::Less, variable(A), variable(C));
    let endless = Stmt::For { init: Vec::new(), condition, step: Vec::new(), body: Vec::new() };
    for (body, why) in [
        (vec![store, load(0)], "reads scratch space before writing it"),
        (vec![load(64)], "touches memory that it does not own"),
        (vec![endless], "too much work"),
    ] {
        assert_eq!(with_3_and_8([body, vec![digits()]].concat()).trace().err(), Some(Undefined(why)));
    }
}

/// A program of one assembly block, whose free variables are parameters and end up in storage.
fn around(block: &[Stmt]) -> Program {
    let mut names: Vec<_> = expressions(block)
        .filter_map(|expr| if let Head::Variable(name) = expr.head { Some(name) } else { None })
        .collect();
    names.sort_unstable();
    names.dedup();
    let stores = (100..)
        .zip(&names)
        .map(|(slot, name)| Stmt::builtin(B::Sstore, [Expr::number(slot), variable(*name)]));
    let body = [Stmt::Block(block.to_vec())].into_iter().chain(stores).collect();
    let calls =
        [0, 1, 7, 1 << 40].map(|start: u64| ((start..).map(Word::from).take(names.len()).collect(), true));
    program(&names, vec![Stmt::Assembly(body), Stmt::Return(Expr::number(0))], &calls)
}

/// Inline Yul is the same in Hull, so such a program needs no compiler.
fn as_hull(program: &Program) -> String {
    let source = program.print(Syntax::Solc).remove(0).text;
    let (parameters, body) = source.split_once("function f0(").unwrap().1.split_once(") -> word {").unwrap();
    let load = |(offset, parameter): (usize, &str)| {
        let name = parameter.trim_end_matches(": word");
        format!("let {name} : word assembly {{ {name} := calldataload({offset}) }}\n")
    };
    let loads: String = (4..).step_by(32).zip(parameters.split_terminator(", ")).map(load).collect();
    let assembly = body.split_once("return 0;").unwrap().0;
    format!(
        r#"object "CaseDeploy" {{
            code {{ assembly {{ datacopy(0, dataoffset("Case"), datasize("Case")) return(0, datasize("Case")) }} }}
            object "Case" {{ code {{ {loads} {assembly} assembly {{ mstore(0, 0) return(0, 32) }} }} }}
        }}"#
    )
}

#[test]
fn generated_assembly_means_the_same_to_core() {
    let mut compared = 0;
    for case in 0..60 {
        let generated = Program::generate(9, case, Syntax::Solc);
        for stmt in generated.definitions().flat_map(|function| statements(&function.body)) {
            let Stmt::Assembly(block) = stmt else { continue };
            let program = around(block);
            if program.check().is_err() || program.trace().is_err() {
                continue;
            }
            let (hull, scenario) = (as_hull(&program), program.scenario(0));
            let checked = hull_ir::import("case.hull", hull.as_bytes())
                .unwrap_or_else(|error| panic!("{error}\n{hull}"));
            let subject = Subject::new(checked, Default::default(), Optimize::Yes);
            let mut lockstep = Lockstep::new(&subject, &scenario, &RunOptions::default());
            scenario.steps.iter().for_each(|step| assert_eq!(lockstep.step(step).unwrap(), [], "{hull}"));
            compared += 1;
        }
    }
    assert!(compared > 100, "only {compared} blocks stood alone");
}
