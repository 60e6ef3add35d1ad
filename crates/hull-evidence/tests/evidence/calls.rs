//! The rules of the four calls. Each test holds our worlds to revm, and revm to the stated result.

use hull_evidence::{AnyEngine, CONTRACT, Ending, SENDER, Twins, call, import, installed};
use hull_evm::{Account, Block, Transaction, Word, word::from_address};

use crate::{at, contracts, object, run, shown, words};

#[test]
fn each_call_gives_its_own_context() {
    let callee = "mstore(0, address()) mstore(32, caller()) mstore(64, callvalue()) mstore(96, selfbalance()) return(0, 128)";
    let sender = from_address(SENDER);
    for (opening, [address, caller, value, balance]) in [
        ("call(gas(), 0xc1, 3", words([0xc1, 0xc0, 3, 103])),
        ("callcode(gas(), 0xc1, 3", words([0xc0, 0xc0, 3, 109])),
        ("delegatecall(gas(), 0xc1", [Word::from(0xc0), sender, Word::from(9), Word::from(109)]),
        ("staticcall(gas(), 0xc1", words([0xc1, 0xc0, 0, 100])),
    ] {
        let mut twins = contracts(&[&format!("pop({opening}, 0, 0, 0, 128)) return(0, 128)"), callee]);
        let seen = twins.send(&Transaction { value: Word::from(9), ..call([]) });
        assert_eq!(seen.words(), [address, caller, value, balance], "{opening}");
    }
}

/// EIP-214. The flag passes down through every kind of call.
#[test]
fn a_static_frame_changes_nothing() {
    for (action, allowed) in [
        ("sstore(0, 0)", 0),
        ("tstore(0, 0)", 0),
        ("log0(0, 0)", 0),
        ("log4(0, 0, 1, 2, 3, 4)", 0),
        ("pop(create(0, 0, 0))", 0),
        ("pop(create2(0, 0, 0, 0))", 0),
        ("selfdestruct(0)", 0),
        ("pop(call(0, 0xdead, 1, 0, 0, 0, 0))", 0),
        ("pop(call(0, 0xdead, 0, 0, 0, 0, 0))", 1),
        ("pop(callcode(0, 0xdead, 1, 0, 0, 0, 0))", 1),
        ("pop(sload(tload(0)))", 1),
    ] {
        let caller = "pop(staticcall(gas(), 0xc1, 0, 0, 0, 32)) show(mload(0)) sstore(0, 1)";
        for (kind, value) in [("call", "0, "), ("callcode", "0, "), ("delegatecall", "")] {
            let through = format!("mstore(0, {kind}(1000000, 0xc2, {value}0, 0, 0, 0)) return(0, 32)");
            assert_eq!(run(&[caller, &through, action]), words([allowed]), "{action} under {kind}");
        }
    }
}

/// EIP-140 and EIP-211.
#[test]
fn output_fills_only_its_window_and_return_data_is_the_last_calls() {
    for (ending, status, size, window) in [
        ("return(31, 1)", 1, 1, 0x07ff),
        ("revert(30, 2)", 0, 2, 0x0607),
        ("return(29, 3)", 1, 3, 0x0506),
        ("invalid()", 0, 0, 0xffff),
    ] {
        let caller = "mstore(0, not(0)) pop(staticcall(gas(), 4, 0, 9, 0, 0))
            show(call(99999, 0xc1, 0, 0, 0, 29, 2)) show(returndatasize()) show(and(mload(0), 0xffffffff))
            pop(call(0, 0xdead, 1000, 0, 0, 0, 0)) show(returndatasize())";
        let expected = words([status, size, 0xff0000ff | window << 8, 0]);
        assert_eq!(run(&[caller, &format!("mstore(0, 0x050607) {ending}")]), expected, "{ending}");
    }
    for (range, ending) in [
        ("0, 9", Ending::Success),
        ("9, 0", Ending::Success),
        ("1, 9", Ending::Halt),
        ("10, 0", Ending::Halt),
    ] {
        let code = format!("pop(staticcall(gas(), 4, 0, 9, 0, 0)) returndatacopy(0, {range})");
        assert_eq!(contracts(&[&code]).send(&call([])).ending, ending, "{range}");
    }
}

#[test]
fn a_failed_frame_is_undone_with_all_below_it() {
    for ending in ["revert(0, 0)", "invalid()"] {
        let outer = "if calldatasize() { sstore(0, 2) tstore(0, 2) show(2) stop() }
            sstore(0, 1) tstore(0, 1) show(call(1000000, 0xc1, 5, 0, 0, 0, 0))
            show(sload(0)) show(tload(0)) show(selfbalance()) show(balance(0xdead))";
        let inner =
            format!("pop(call(gas(), 0xc0, 1, 0, 1, 0, 0)) pop(call(0, 0xdead, 1, 0, 0, 0, 0)) {ending}");
        assert_eq!(run(&[outer, &inner]), words([0, 1, 1, 100, 0]), "{ending}");
    }
}

#[test]
fn value_must_be_there() {
    let code = "show(call(0, 0xdead, 101, 0, 0, 0, 0)) show(callcode(0, 0xdead, 101, 0, 0, 0, 0))
        show(callcode(0, 0xdead, 100, 0, 0, 0, 0)) show(call(0, 0xdead, 100, 0, 0, 0, 0)) show(balance(0xdead))";
    assert_eq!(run(&[code]), words([0, 0, 1, 1, 100]));
}

/// Not held to revm 43, which keeps the payer's loss because no real balance can overflow.
#[test]
fn value_must_fit_the_receiver() {
    let program = import(&object("Payer", "sstore(call(0, 0xf0, 1, 0, 0, 0, 0), selfbalance())", ""));
    for (name, engine) in AnyEngine::all(&program) {
        let mut evm = installed(&program, engine);
        evm.set_account(at(0xf0), &Account { balance: Word::MAX, ..Account::default() });
        evm.transact(&call([]), 0);
        assert_eq!(evm.storage_changes(), [(CONTRACT, Word::ZERO, Word::from(5))], "{name}");
        assert_eq!(evm.balance_changes(), [], "{name}");
    }
}

/// Frames have depths 0 to 1024. Only more gas than a foreign frame may have can reach the last.
#[test]
fn calls_and_creations_nest_1024_deep() {
    let code = "let depth := calldataload(0) mstore(0, add(depth, 1))
        if iszero(call(gas(), address(), 0, 0, 32, 0, 64)) { mstore(0, depth) mstore(32, create(0, 0, 0)) }
        return(0, 64)";
    let gas = 1 << 40;
    let mut twins = Twins::new(&object("Deep", code, ""), Block { gas_limit: gas, ..Block::default() }, 0);
    twins.keep_only_hull();
    let seen = twins.send(&Transaction { gas, ..call([]) });
    assert_eq!(seen.words(), words([1024, 0]));
    assert_eq!(seen.accounts[&CONTRACT].nonce, 1);
}

/// EIP-7702: one step, and never to a precompile.
#[test]
fn a_delegated_account_runs_the_code_it_names() {
    let caller = "show(call(99999, calldataload(0), 0, 0, 1, 0, 0)) show(returndatasize()) show(extcodesize(calldataload(0)))";
    let mut twins = contracts(&[caller, "show(address())"]);
    for (account, delegate) in [(0xd0, 0xc1), (0xd1, 0xd0), (0xd2, 4)] {
        let code = [&[0xef, 0x01, 0x00], &at(delegate)[..]].concat().into();
        twins.set_account(at(account), Account { code, ..Account::default() });
    }
    let mut to = |account| shown(&twins.send(&call(at(account).into_word().to_vec())));
    assert_eq!(to(0xd0), words([0xd0, 1, 0, 23]));
    assert_eq!(to(0xd1), words([0, 0, 23]));
    assert_eq!(to(0xd2), words([1, 0, 23]));
}
