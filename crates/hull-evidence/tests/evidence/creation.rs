//! The rules of creation and destruction.

use hull_evidence::{CONTRACT, Twins, call};
use hull_evm::{Account, Word, word::from_address};

use crate::{object, run, shown, twins, words};

/// A contract that has the object `Init` at memory 0 and its length in `size`. `Init` holds `Made`.
fn factory(code: &str, init: &str, made: &str) -> Twins {
    let load = r#"let size := datasize("Init") datacopy(0, dataoffset("Init"), size)"#;
    twins(&object("Factory", &format!("{load} {code}"), &object("Init", init, &object("Made", made, ""))))
}

fn shows(mut twins: Twins) -> Vec<Word> {
    shown(&twins.send(&call([])))
}

const DEPLOY: &str = r#"datacopy(0, dataoffset("Made"), datasize("Made")) return(0, datasize("Made"))"#;

/// EIP-161 for the first nonce, EIP-1014 for the second address.
#[test]
fn addresses_come_from_the_nonce_or_the_salt() {
    let mut twins =
        factory("show(create(3, 0, size)) show(create2(0, 0, size, 7)) show(create(0, 0, 0))", DEPLOY, "");
    let made = [
        CONTRACT.create(1),
        CONTRACT.create2_from_code(Word::from(7).to_be_bytes(), twins.code(1)),
        CONTRACT.create(3),
    ];
    let seen = twins.send(&call([]));
    assert_eq!(shown(&seen), made.map(from_address));
    assert_eq!(
        seen.accounts[&made[0]],
        Account { balance: Word::from(3), nonce: 1, code: twins.code(2), ..Account::default() }
    );
    assert_eq!(seen.accounts[&made[2]], Account { nonce: 1, ..Account::default() });
}

#[test]
fn init_code_reads_its_arguments_from_its_own_end() {
    let init = r#"codecopy(0, datasize("Init"), 32) show(mload(0)) show(sub(codesize(), datasize("Init")))
        show(calldatasize()) show(dataoffset("Init"))"#;
    assert_eq!(
        shows(factory("mstore(size, 42) pop(create(0, 0, add(size, 32)))", init, "")),
        words([42, 32, 0, 0])
    );
}

/// EIP-684. As on revm 43, storage alone is no collision, and is wiped.
#[test]
fn a_nonce_or_code_at_the_address_is_a_collision() {
    let storage = [(Word::ZERO, Word::ONE)].into();
    for (there, expected) in [
        (Account { nonce: 1, ..Account::default() }, words([0]).to_vec()),
        (Account { code: [0].into(), ..Account::default() }, words([0]).into()),
        (Account { balance: Word::from(4), storage, ..Account::default() }, words([5, 0, 1]).into()),
    ] {
        let mut twins = factory("show(gt(create(1, 0, size), 0))", "show(selfbalance()) show(sload(0))", "");
        twins.set_account(CONTRACT.create(1), there);
        let seen = twins.send(&call([]));
        assert_eq!((shown(&seen), seen.accounts[&CONTRACT].nonce), (expected, 2));
    }
    assert_eq!(run(&["show(gt(create2(0, 0, 0, 1), 0)) show(create2(0, 0, 0, 1))"]), words([1, 0]));
}

/// EIP-2681 for the nonce.
#[test]
fn lack_of_funds_or_of_nonces_leaves_the_nonce_alone() {
    for (value, nonce, made, after) in
        [(1, 5, 0, 5), (0, u64::MAX, 0, u64::MAX), (0, u64::MAX - 1, 1, u64::MAX)]
    {
        let mut twins = factory(&format!("show(gt(create({value}, 0, size), 0))"), "", "");
        twins.set_account(CONTRACT, Account { nonce, code: twins.code(0), ..Account::default() });
        let seen = twins.send(&call([]));
        assert_eq!((shown(&seen), seen.accounts[&CONTRACT].nonce), (vec![Word::from(made)], after));
    }
}

/// EIP-170 and EIP-3541. Only a revert leaves return data.
#[test]
fn failing_init_code_leaves_only_the_creators_nonce() {
    for (ending, made, return_data) in [
        ("return(0, 24576)", 1, 0),
        ("return(0, 24577)", 0, 0),
        ("mstore8(0, 0xef) return(0, 1)", 0, 0),
        ("mstore8(1, 0xef) return(0, 2)", 1, 0),
        ("mstore8(0, 0xef) revert(0, 5)", 0, 5),
        ("invalid()", 0, 0),
    ] {
        let code = "pop(staticcall(gas(), 4, 0, 9, 0, 0)) show(gt(create(1, 0, size), 0)) show(returndatasize()) show(selfbalance())";
        let seen = factory(code, &format!("sstore(0, 1) {ending}"), "").send(&call([]));
        assert_eq!(shown(&seen), words([made, return_data, 100 - made]), "{ending}");
        assert_eq!(seen.accounts[&CONTRACT].nonce, 2, "{ending}");
        assert_eq!(seen.accounts.contains_key(&CONTRACT.create(1)), made == 1, "{ending}");
    }
}

/// EIP-3860: it is the creator that halts.
#[test]
fn init_code_is_at_most_49152_bytes() {
    for creation in ["create(0, 0, calldatasize())", "create2(0, 0, calldatasize(), 0)"] {
        let caller =
            "show(call(9999999, 0xc1, 0, 0, 49152, 0, 0)) show(call(9999999, 0xc1, 0, 0, 49153, 0, 0))";
        assert_eq!(run(&[caller, &format!("pop({creation})")]), words([1, 0]));
    }
}

/// EIP-6780.
#[test]
fn an_older_account_only_gives_its_balance_away() {
    for (heir, balance) in [("0xdead", 0), ("address()", 100)] {
        let mut twins = crate::contracts(&[&format!("sstore(0, 1) selfdestruct({heir})")]);
        let account = twins.send(&call([])).accounts.remove(&CONTRACT).unwrap();
        assert_eq!(
            (account.balance, account.code, account.storage.len()),
            (Word::from(balance), twins.code(0), 1)
        );
    }
}

/// EIP-6780. Until the transaction ends the account still has its code, and what it is then paid is burnt.
#[test]
fn a_new_account_is_deleted_when_the_transaction_ends() {
    for (heir, inherited) in [("0xdead", 7), ("address()", 0)] {
        let code = "let made := create2(7, 0, size, 0) pop(call(gas(), made, 0, 0, 0, 0, 0))
            show(balance(made)) show(balance(0xdead)) show(gt(extcodesize(made), 0))
            show(call(gas(), made, 2, 0, 1, 0, 0)) show(create2(0, 0, size, 0))";
        let made = format!("if calldatasize() {{ stop() }} sstore(0, 1) selfdestruct({heir})");
        let mut twins = factory(code, DEPLOY, &made);
        let address = CONTRACT.create2_from_code([0; 32], twins.code(1));
        for round in 1..3 {
            let seen = twins.send(&call([]));
            assert_eq!(shown(&seen), words([0, inherited * round, 1, 1, 0]));
            assert!(!seen.accounts.contains_key(&address));
        }
    }
}

#[test]
fn a_destruction_is_undone_with_its_frame_and_forgotten_by_the_next_transaction() {
    let code = "if calldatasize() { pop(call(gas(), sload(0), 0, 0, 0, 0, 0)) if eq(calldatasize(), 1) { revert(0, 0) } stop() }
        sstore(0, create(7, 0, size)) pop(call(gas(), address(), 0, 0, 1, 0, 0))";
    let mut twins = factory(code, DEPLOY, "selfdestruct(0xdead)");
    assert_eq!(twins.send(&call([])).accounts[&CONTRACT.create(1)].balance, Word::from(7));
    let account = twins.send(&call([0, 0])).accounts.remove(&CONTRACT.create(1)).unwrap();
    assert_eq!((account.balance, account.code), (Word::ZERO, twins.code(2)));
}

#[test]
fn objects_nest_to_any_depth() {
    let text = (0..12).rev().fold(String::new(), |inner, level| {
        let child = format!("\"L{}\"", level + 1);
        let create = format!(
            "datacopy(0, dataoffset({child}), datasize({child})) pop(create(0, 0, datasize({child})))"
        );
        object(
            &format!("L{level}"),
            &format!("show({level}) {}", if inner.is_empty() { "" } else { &create }),
            &inner,
        )
    });
    assert_eq!(shows(twins(&text)), (0..12).map(Word::from).collect::<Vec<_>>());
}

/// EIP-2929.
#[test]
fn the_address_of_a_failed_creation_stays_warm_for_foreign_code() {
    let address = CONTRACT.create(1);
    let code = format!(
        "pop(create(0, 0, size)) let before := gas() pop(balance({address})) show(sub(before, gas()))"
    );
    let mut twins = factory(&code, "revert(0, 0)", "");
    twins.keep_only_foreign();
    assert!(shows(twins)[0] < Word::from(200));
}

#[test]
fn a_failed_creation_costs_foreign_code_what_it_does_on_revm() {
    for (value, nonce, init) in [
        (1, 1, ""),
        (0, u64::MAX, ""),
        (0, 7, ""),
        (0, 1, "revert(0, 1)"),
        (0, 1, "invalid()"),
        (0, 1, "return(0, 24577)"),
        (0, 1, "mstore8(0, 0xef) return(0, 1)"),
    ] {
        let mut twins = factory(&format!("show(create({value}, 0, size)) show(gas())"), init, "");
        twins.set_account(CONTRACT, Account { nonce, code: twins.code(0), ..Account::default() });
        twins.set_account(CONTRACT.create(7), Account { nonce: 1, ..Account::default() });
        twins.keep_only_foreign();
        assert_eq!(shows(twins)[0], Word::ZERO, "{value} {nonce} {init}");
    }
}
