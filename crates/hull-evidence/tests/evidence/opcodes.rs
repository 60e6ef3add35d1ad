//! Each opcode against revm.

use hull_evidence::{CONTRACT, Dice, Ending, SENDER, Twins, boundaries, call, for_each_seed};
use hull_evm::{Account, Block, Builtin, Effect, Transaction, Word, word::from_address};

use crate::{at, contracts, encode, object, shown};

fn pure_builtins() -> impl Iterator<Item = Builtin> {
    Builtin::ALL.iter().copied().filter(|builtin| builtin.effect() == Effect::Pure)
}

fn applied(builtin: Builtin) -> String {
    format!("{builtin}({})", ["a", "b", "c"][..builtin.arity()].join(", "))
}

/// Evaluates each expression, as a value and as a condition, on each row of `a`, `b` and `c`.
fn compare(expressions: &[String], rows: &[[Word; 3]]) {
    let each = |it| format!("mstore(end, {it}) if {it} {{ mstore8(add(end, 32), 1) }} end := add(end, 33)\n");
    let body: String = expressions.iter().map(each).collect();
    let seen = contracts(&[&format!(
        "let end := 0
        for {{ let row := 0 }} lt(row, calldatasize()) {{ row := add(row, 96) }} {{
            let a := calldataload(row) let b := calldataload(add(row, 32)) let c := calldataload(add(row, 64))
            {body}
        }}
        return(0, end)"
    )])
    .send(&call(encode(rows.as_flattened())));
    assert_eq!(seen.output.len(), 33 * expressions.len() * rows.len());
}

#[test]
fn pure_opcodes_agree_on_boundary_operands() {
    let (edges, mut dice) = (boundaries(), Dice::new(1));
    for builtin in pure_builtins() {
        let pairs = edges.iter().flat_map(|&a| edges.iter().map(move |&b| (a, b)));
        let mut rows: Vec<_> = pairs.map(|(a, b)| [a, b, dice.pick(&edges)]).collect();
        rows.extend(
            (0..300).map(|count| [Word::from(count), dice.word() ^ (Word::MAX / Word::from(7)), Word::MAX]),
        );
        println!("{builtin}");
        compare(&[applied(builtin)], &rows);
    }
}

/// A case is three words, given to every pure opcode.
#[test]
fn pure_opcodes_agree_on_random_operands() {
    const ROWS: u64 = 500;
    let expressions: Vec<_> = pure_builtins().map(applied).collect();
    for_each_seed(
        3 * ROWS,
        ROWS,
        |_| expressions.join("\n"),
        |_, dice| {
            compare(&expressions, &(0..ROWS).map(|_| [(); 3].map(|()| dice.word())).collect::<Vec<_>>());
        },
    );
}

/// Constants choose other rewrites and other instructions.
#[test]
fn pure_opcodes_agree_when_an_operand_is_a_constant() {
    let (edges, mut dice) = (boundaries(), Dice::new(2));
    for builtin in pure_builtins().filter(|builtin| builtin.arity() > 1) {
        let constants: Vec<_> = edges.iter().copied().chain((0..6).map(|_| dice.word())).collect();
        let forms = |k: &Word| match builtin.arity() {
            2 => [
                format!("a, {k}"),
                format!("{k}, a"),
                format!("{builtin}(a, {k}), {}", edges[k.count_ones() % 43]),
            ],
            _ => [format!("a, b, {k}"), format!("{k}, a, b"), format!("mod(a, {k}), mod(b, {k}), {k}")],
        };
        let expressions: Vec<_> =
            constants.iter().flat_map(forms).map(|it| format!("{builtin}({it})")).collect();
        let rows: Vec<_> = constants.iter().map(|&a| [a, !dice.word(), Word::ZERO]).collect();
        println!("{builtin}");
        compare(&expressions, &rows);
    }
}

/// Addresses that the machine takes apart, whose parts are wide or wrap round.
#[test]
fn computed_addresses_agree() {
    let parts: Vec<_> =
        [0, 1, 31, 32, 64].into_iter().flat_map(|small| [Word::from(small), !Word::from(small)]).collect();
    let parts: Vec<_> =
        parts.into_iter().chain([32, 59, 63, 64, 251].map(|bits| Word::ONE << bits)).collect();
    for address in [
        "a",
        "add(a, 33)",
        "sub(a, 32)",
        "add(a, b)",
        "add(add(a, shl(5, b)), 1)",
        "add(shl(31, b), a)",
        "add(shl(59, b), a)",
        "add(add(a, 0x7fffffff), 0x7fffffff)",
        "add(add(add(a, 0x7fffffff), b), 0x7fffffff)",
    ] {
        for access in ["show(mload(@))", "mstore(@, not(a))", "mstore8(@, not(b))"] {
            let mut twins = contracts(&[&format!(
                "let a := calldataload(0) let b := calldataload(32) codecopy(0, 0, 160)
                {} return(0, msize())",
                access.replace('@', address)
            )]);
            for (&a, &b) in parts.iter().flat_map(|a| parts.iter().map(move |b| (a, b))) {
                twins.send(&call(encode(&[a, b])));
            }
        }
    }
}

fn unusual_block() -> Block {
    Block {
        chain_id: 5,
        number: 258,
        timestamp: 1_700_000_000,
        coinbase: at(0xcb),
        prevrandao: Word::MAX / Word::from(3),
        gas_limit: 200_000_000,
        base_fee: 7,
        gas_price: 11,
        blob_base_fee: 13,
        blob_hashes: vec![Word::ONE << 248, (Word::ONE << 248) + Word::from(9)],
    }
}

#[test]
fn every_other_opcode_agrees_on_boundary_and_random_operands() {
    let (edges, mut dice) = (boundaries(), Dice::new(3));
    let dirty = from_address(CONTRACT) | Word::ONE << 160;
    let accounts = [dirty, from_address(SENDER), Word::from(0xc1), Word::from(4)];
    // `gas` is the one that differs by design.
    for &builtin in Builtin::ALL.iter().filter(|&&it| it.effect() != Effect::Pure && it != Builtin::Gas) {
        let operands: Vec<_> =
            (0..builtin.arity()).map(|index| format!("calldataload({})", 32 * index)).collect();
        let operands = if builtin.names_object() { "\"Child\"".into() } else { operands.join(", ") };
        let applied = format!("{builtin}({operands})");
        let applied = if builtin.results() == 1 { format!("show({applied})") } else { applied };
        let code = format!(
            "if eq(caller(), address()) {{ stop() }}
            codecopy(0, 3, 70) tstore(1, 5) pop(staticcall(gas(), 4, 7, 40, 0, 0))
            {applied} show(tload(calldataload(0))) show(returndatasize()) show(msize()) show(keccak256(0, msize()))"
        );
        let echo = object("Echo", "calldatacopy(0, 0, calldatasize()) return(0, calldatasize())", "");
        let mut twins =
            Twins::new(&(object("Main", &code, &object("Child", "", "")) + &echo), unusual_block(), 4);
        let mut successes = 0;
        for case in 0..1 + 40 * builtin.arity() + edges.len() * builtin.arity() {
            let mut row = [(); 7].map(|()| match dice.below(12) {
                0 => dice.pick(&edges),
                1 => dice.pick(&accounts),
                2..=4 => Word::ZERO,
                _ => Word::from(dice.below(70)),
            });
            if builtin.effect() == Effect::Call && builtin.arity() > 4 {
                // Hull spends none of the gas that it is given.
                row[..2].copy_from_slice(&[Word::from(1_000_000), dice.pick(&accounts)]);
            }
            if case < edges.len() * builtin.arity() {
                row[case / edges.len()] = edges[case % edges.len()];
            }
            if builtin.effect() == Effect::Call && row[0] < Word::from(100_000) && builtin.arity() > 4 {
                row[1] = Word::from(4);
            }
            let transaction = Transaction { value: Word::from(case % 2), ..call(encode(&row)) };
            successes += usize::from(twins.send(&transaction).ending == Ending::Success);
        }
        assert!(
            successes > 0 || matches!(builtin, Builtin::Revert | Builtin::Invalid),
            "{builtin} always failed"
        );
    }
}

#[test]
fn storage_lasts_and_transient_storage_does_not() {
    let mut twins =
        contracts(&["show(sload(1)) show(tload(1)) sstore(1, 7) tstore(1, 8) show(sload(1)) show(tload(1))"]);
    let storage = [(Word::ONE, Word::from(3))].into();
    twins.set_account(CONTRACT, Account { code: twins.code(0), storage, ..Account::default() });
    assert_eq!(shown(&twins.send(&call([]))), crate::words([3, 0, 7, 8]));
    assert_eq!(shown(&twins.send(&call([]))), crate::words([7, 0, 7, 8]));
}
