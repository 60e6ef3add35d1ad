//! Random trees of calls, creations and destructions, against revm.
//!
//! Each frame folds all that it sees into `seen`, and stores, logs or returns that. Call data holds the
//! number of levels left, so every tree ends.

use hull_evidence::{CONTRACT, Dice, Ending, SENDER, Twins, call, for_each_seed};
use hull_evm::{Account, Block, Transaction, Word};

use crate::{at, encode, object};

const CONTRACTS: usize = 3;
const TRANSACTIONS: u64 = 4;
const QUICK_CASES: u64 = 1600;
/// Enough to go on after a failed creation or two has burnt 63/64 of it.
const GAS: u64 = 1 << 34;

struct Planter<'a> {
    dice: &'a mut Dice,
    /// Whether frames look at their gas, and pass on too little.
    minds_gas: bool,
    objects: usize,
}

impl Planter<'_> {
    fn forest(&mut self) -> String {
        (0..CONTRACTS).map(|_| self.object(false, 2).1).collect()
    }

    /// Its name and text. Init code deploys its child, and other code creates with its child.
    fn object(&mut self, is_init: bool, nesting: usize) -> (String, String) {
        self.objects += 1;
        let name = format!("O{}", self.objects);
        let (child, children) =
            if nesting > 0 { self.object(!is_init, nesting - 1) } else { Default::default() };
        let load = format!(r#"datacopy(0, dataoffset("{child}"), datasize("{child}"))"#);
        let size = format!(r#"datasize("{child}")"#);
        let levels = if is_init { "1" } else { "calldataload(0)" };
        let mut code = format!("let levels := {levels} let seen := calldataload(32) let made := sload(3)\n");
        for _ in 0..2 + self.dice.below(6) {
            code += &match self.dice.below(10) {
                0..=3 => format!("if levels {{ {} }}", self.call()),
                4 | 5 if !is_init && nesting > 0 => {
                    format!("if levels {{ {load} {} }}", self.creation(&size))
                }
                6 if self.dice.one_in(2) => format!("if iszero(and(seen, 3)) {{ {} }}", self.ending()),
                _ => self.action(),
            };
            code.push('\n');
        }
        code += &if is_init && !self.dice.one_in(5) {
            format!("{load} return(0, {size})")
        } else {
            self.ending()
        };
        let text = object(&name, &code, &children);
        (name, text)
    }

    fn account(&mut self) -> String {
        let others =
            ["made", "made", "made", "caller()", "address()", "origin()", "0xdead", "0xd0", "4", "2", "0"];
        if self.dice.one_in(2) {
            format!("{}", 0xc0 + self.dice.below(CONTRACTS))
        } else {
            self.dice.pick(&others).into()
        }
    }

    fn value(&mut self) -> &'static str {
        self.dice.pick(&["0", "0", "0", "1", "7", "selfbalance()", "add(selfbalance(), 1)"])
    }

    fn call(&mut self) -> String {
        let kind = self.dice.pick(&["call", "call", "call", "callcode", "delegatecall", "staticcall"]);
        let value = if kind.starts_with("call") { format!("{}, ", self.value()) } else { String::new() };
        let scant = self.minds_gas && self.dice.one_in(3);
        let gas =
            if scant { self.dice.pick(&["0", "2400", "5000", "30000", "60000"]) } else { "div(gas(), 4)" };
        let (target, window) = (self.account(), self.dice.pick(&[0, 5, 32, 64]));
        let result = format!("{kind}({gas}, {target}, {value}0, 64, 32, {window})");
        format!(
            "mstore(0, sub(levels, 1)) mstore(32, seen) {}",
            note(&[&result, "returndatasize()", "mload(32)", "mload(64)"])
        )
    }

    fn creation(&mut self, size: &str) -> String {
        let (value, size) = (self.value(), if self.dice.one_in(8) { "0" } else { size });
        let made = match self.dice.below(4) {
            0 => format!("create2({value}, 0, {size}, 0)"),
            1 => format!("create2({value}, 0, {size}, seen)"),
            _ => format!("create({value}, 0, {size})"),
        };
        format!("made := {made} {} if made {{ sstore(3, made) }}", note(&["made", "returndatasize()"]))
    }

    fn action(&mut self) -> String {
        let (key, account) = (self.dice.below(3), self.account());
        let value = self.dice.pick(&["seen", "0", "1"]);
        match self.dice.below(12) {
            0..=2 => format!("sstore({key}, {value})"),
            3 => format!("tstore({key}, {value})"),
            4 => "log1(0, 40, seen)".into(),
            5 | 6 => note(&[&format!("sload({key})"), &format!("tload({key})")]),
            7 => note(&["caller()", "callvalue()", "address()", "selfbalance()", "codesize()"]),
            8 | 9 if self.minds_gas => note(&["gas()"]),
            _ => note(&[
                &format!("balance({account})"),
                &format!("extcodesize({account})"),
                &format!("extcodehash({account})"),
            ]),
        }
    }

    fn ending(&mut self) -> String {
        let gas = if self.minds_gas { note(&["gas()"]) } else { String::new() };
        match self.dice.below(16) {
            0 => "invalid()".into(),
            1 | 2 => format!("{gas} mstore(0, seen) revert(0, 33)"),
            3..=5 => format!("selfdestruct({})", self.account()),
            6 => "sstore(2, seen)".into(),
            // As deployed code, this starts with STOP.
            _ => format!("{gas} mstore(0, 0) mstore(1, seen) return(0, 33)"),
        }
    }
}

fn note(values: &[&str]) -> String {
    values.iter().map(|value| format!("seen := add(mul(seen, 31), {value}) ")).collect()
}

fn check_trees(minds_gas: bool) {
    let (mut cases, mut successes, mut compared, mut creations) = (0, 0, 0, 0);
    let plant = |dice: &mut Dice| Planter { dice, minds_gas, objects: 0 }.forest();
    for_each_seed(QUICK_CASES, TRANSACTIONS, plant, |text, dice| {
        let block = Block { gas_limit: GAS, coinbase: at(dice.pick(&[0, 0xc1])), ..Block::default() };
        let mut twins = Twins::new(text, block, dice.below(1 << 9) as u64);
        let code = [&[0xef, 0x01, 0x00], &CONTRACT[..]].concat().into();
        twins.set_account(at(0xd0), Account { code, balance: Word::from(9), ..Account::default() });
        if minds_gas {
            twins.keep_only_foreign();
        }
        for _ in 0..TRANSACTIONS {
            let (to, data) = match dice.below(8) {
                0 => (None, twins.code(1).into()),
                1 => (Some(at(0xd0)), encode(&[Word::from(2), dice.word()])),
                other => (Some(at(0xc0 + (other % CONTRACTS) as u8)), encode(&[Word::from(3), dice.word()])),
            };
            let transaction =
                Transaction { from: SENDER, to, value: Word::from(dice.below(3)), gas: GAS, ..call(data) };
            let (seen, everywhere) = twins.send_unless_starved(&transaction);
            cases += 1;
            compared += u64::from(everywhere);
            successes += u64::from(seen.ending == Ending::Success);
            creations +=
                u64::from(seen.accounts.values().filter(|account| account.nonce > 0).count() > CONTRACTS + 1);
        }
    });
    println!(
        "{cases} trees: {successes} succeeded, {creations} in a world with new accounts, {compared} compared as Hull"
    );
    if cases >= QUICK_CASES {
        assert!(successes > cases / 2 && creations > cases / 4 && (minds_gas || compared > cases * 3 / 4));
    }
}

#[test]
fn trees_of_hull_and_foreign_frames_leave_the_world_that_revm_does() {
    check_trees(false);
}

#[test]
fn trees_of_foreign_frames_spend_the_gas_that_they_do_on_revm() {
    check_trees(true);
}
