//! Frames that write the same few places over and over and fail at random, against revm.

use hull_evidence::{CONTRACT, Dice, call, for_each_seed};
use hull_evm::{Account, Word};

use crate::{object, twins};

/// The length of the call data chooses a frame's part, and a part calls only those after it.
const PARTS: usize = 4;

fn part(number: usize, dice: &mut Dice) -> String {
    let mut code = String::new();
    for _ in 0..1 + dice.below(6) {
        let (key, value) = (dice.below(2), dice.below(3));
        code += &match dice.below(9) {
            0..=2 if number + 1 < PARTS => {
                let callee = number + 1 + dice.below(PARTS - number - 1);
                format!("pop(call(gas(), address(), 0, 0, {callee}, 0, 0))\n")
            }
            3 | 4 => format!("tstore({key}, {value})\n"),
            5 => format!("pop(call(0, {}, {value}, 0, 0, 0, 0))\n", 0xaa + key),
            6 => format!("show(sload({key})) show(tload({key}))\n"),
            _ => format!("sstore({key}, {value})\n"),
        };
    }
    let ending = dice.pick(&["show(tload(0)) show(tload(1)) stop()", "revert(0, 0)"]);
    format!("if eq(calldatasize(), {number}) {{ {code} {ending} }}\n")
}

#[test]
fn nested_writes_and_reverts_leave_the_world_that_revm_does() {
    let write =
        |dice: &mut Dice| object("Main", &(0..PARTS).map(|it| part(it, dice)).collect::<String>(), "");
    for_each_seed(1200, PARTS as u64, write, |text, dice| {
        let mut twins = twins(text);
        let (code, storage) = (twins.code(0), [(Word::ZERO, Word::from(9))].into());
        twins.set_account(CONTRACT, Account { balance: Word::from(9), nonce: 1, code, storage });
        for _ in 0..PARTS {
            twins.send(&call(vec![0; dice.below(2)]));
        }
    });
}
