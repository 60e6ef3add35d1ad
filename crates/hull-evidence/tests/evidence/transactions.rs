//! Which transactions can start, and what is left of those that fail.

use hull_evidence::{AnyEngine, CONTRACT, Ending, SENDER, call, import, installed};
use hull_evm::{Account, DEFAULT_GAS, Progress, Status, Transaction, Word};

use crate::{at, contracts, object};

fn deployment(data: Vec<u8>) -> Transaction {
    Transaction { to: None, ..call(data) }
}

/// EIP-2028, EIP-7623 and EIP-3860.
#[test]
fn gas_must_cover_the_data_and_fit_the_block() {
    let mut twins = contracts(&[""]);
    let payment = |data: &[u8]| Transaction { to: Some(at(0xaa)), ..call(data.to_vec()) };
    for (transaction, least) in [
        (payment(&[]), 21_000),
        (payment(&[0, 0, 1]), 21_000 + 10 * 6),
        (deployment(vec![0; 33]), 53_000 + 4 * 33 + 2 * 2),
        (deployment([vec![0], vec![1; 2000]].concat()), 21_000 + 10 * 8001),
    ] {
        assert_eq!(
            twins.send(&Transaction { gas: least - 1, ..transaction.clone() }).ending,
            Ending::Invalid
        );
        assert_eq!(twins.send(&Transaction { gas: least, ..transaction }).ending, Ending::Success);
    }
    assert_eq!(twins.send(&Transaction { gas: DEFAULT_GAS + 1, ..call([]) }).ending, Ending::Invalid);
    assert_eq!(twins.send(&deployment(vec![0; 49_152])).ending, Ending::Success);
    assert_eq!(twins.send(&deployment(vec![0; 49_153])).ending, Ending::Invalid);
}

/// EIP-2681, EIP-3607 and EIP-7702.
#[test]
fn the_sender_needs_funds_a_nonce_to_spare_and_no_code() {
    let funded = Account { balance: Word::from(5), ..Account::default() };
    let delegation = [&[0xef, 0x01, 0x00], &CONTRACT[..]].concat().into();
    for (sender, ending) in [
        (Account { balance: Word::from(4), ..Account::default() }, Ending::Invalid),
        (Account { nonce: u64::MAX, ..funded.clone() }, Ending::Invalid),
        (Account { nonce: u64::MAX - 1, ..funded.clone() }, Ending::Success),
        (Account { code: [0].into(), ..funded.clone() }, Ending::Invalid),
        (Account { code: delegation, ..funded }, Ending::Success),
    ] {
        for transaction in [call([]), deployment(vec![])] {
            let mut twins = contracts(&[""]);
            twins.set_account(SENDER, sender.clone());
            assert_eq!(
                twins.send(&Transaction { value: Word::from(5), ..transaction }).ending,
                ending,
                "{sender:?}"
            );
        }
    }
}

#[test]
fn a_failed_transaction_uses_its_nonce() {
    let mut twins = contracts(&["revert(0, 1)", "mstore8(0, 0xef) return(0, 1)", "return(0, 24577)", ""]);
    twins.set_account(SENDER.create(4), Account { nonce: 1, ..Account::default() });
    let mut transactions = vec![call([])];
    transactions.extend((0..4).map(|object| deployment(twins.code(object).into())));
    let endings = [Ending::Revert, Ending::Revert, Ending::Halt, Ending::Halt, Ending::Halt];
    for ((transaction, ending), nonce) in transactions.into_iter().zip(endings).zip(1..) {
        let seen = twins.send(&Transaction { value: Word::ONE, ..transaction });
        assert_eq!((seen.ending, seen.accounts[&SENDER].nonce), (ending, nonce));
    }
}

#[test]
fn a_rollback_or_a_snapshot_brings_the_whole_world_back() {
    let code = "sstore(0, add(sload(0), 1)) show(create(1, 0, 0)) for { } calldatasize() { } { }";
    let program = import(&object("Counter", code, ""));
    for (name, engine) in AnyEngine::all(&program) {
        let mut evm = installed(&program, engine);
        let mut run = |data: &[u8], then: &dyn Fn(&mut hull_evm::Evm<AnyEngine>)| {
            let progress = evm.transact(&call(data.to_vec()), 10);
            then(&mut evm);
            (progress, evm.accounts(), evm.snapshot())
        };
        let (progress, once, snapshot) = run(&[], &|_| {});
        assert_eq!(progress, Progress::Finished(Status::Success));
        assert_eq!(run(&[], &|evm| evm.rollback()).1, once, "{name}");
        assert_eq!(run(&[1], &|evm| evm.commit()).1, once, "{name}: a suspended transaction is never kept");
        let twice = run(&[], &|_| {}).1;
        assert_ne!(twice, once, "{name}");
        assert_eq!(run(&[1], &|evm| evm.restore(&snapshot)).1, once, "{name}");
        assert_eq!(run(&[], &|_| {}).1, twice, "{name}");
    }
}

#[test]
fn the_digest_tells_apart_whatever_a_transaction_can_change() {
    let changes = [
        "",
        "sstore(0, 1)",
        "tstore(0, 1)",
        "log0(0, 1)",
        "log1(0, 1, 0)",
        "pop(create(0, 0, 0))",
        "pop(call(0, 9999, 1, 0, 0, 0, 0))",
        "if iszero(calldatasize()) { pop(call(0, address(), 0, 0, 1, 0, 0)) }",
    ];
    let digests = changes.map(|change| {
        let program = import(&object("Main", &format!("{change} for {{ }} 1 {{ }} {{ }}"), ""));
        let [(_, engine), ..] = AnyEngine::all(&program);
        let mut evm = installed(&program, engine);
        assert_eq!(evm.transact(&call([]), 3), Progress::OutOfFuel);
        evm.digest()
    });
    assert_eq!(std::collections::BTreeSet::from(digests).len(), changes.len());
}
