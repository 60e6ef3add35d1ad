//! What one account sees of another (EIP-1052, EIP-161).

use hull_evidence::call;
use hull_evm::{Account, Word};
use revm::primitives::{KECCAK_EMPTY, keccak256};

use crate::{at, contracts, object, shown, twins};

/// Shows the balance, code size, code hash and first byte of code of the account `it`.
const INSPECT: &str = "mstore(0, 0xff) extcodecopy(it, 31, 0, 1)
    show(balance(it)) show(extcodesize(it)) show(extcodehash(it)) show(mload(0))";

fn without_code(balance: u64, hash: Word) -> [Word; 4] {
    [Word::from(balance), Word::ZERO, hash, Word::ZERO]
}

#[test]
fn only_an_account_with_a_nonce_a_balance_or_code_has_a_hash() {
    let mut twins =
        contracts(&[&format!("let it := calldataload(0) pop(staticcall(0, it, 0, 0, 0, 0)) {INSPECT}")]);
    twins.set_account(at(0xa1), Account { nonce: 1, ..Account::default() });
    twins.set_account(at(0xa2), Account { balance: Word::from(2), ..Account::default() });
    twins.set_account(at(0xa3), Account { storage: [(Word::ONE, Word::ONE)].into(), ..Account::default() });
    twins.set_account(at(0xa4), Account { code: [0x5b].into(), ..Account::default() });
    twins.set_account(at(3), Account { balance: Word::from(3), ..Account::default() });
    for (last, expected) in [
        (0xa0, without_code(0, Word::ZERO)),
        (0xa1, without_code(0, KECCAK_EMPTY.into())),
        (0xa2, without_code(2, KECCAK_EMPTY.into())),
        (0xa3, without_code(0, Word::ZERO)),
        (0xa4, [Word::ZERO, Word::ONE, keccak256([0x5b]).into(), Word::from(0x5b)]),
        (2, without_code(0, Word::ZERO)),
        (3, without_code(3, KECCAK_EMPTY.into())),
    ] {
        assert_eq!(shown(&twins.send(&call(at(last).into_word().to_vec()))), expected, "{last:#x}");
    }
}

#[test]
fn a_half_built_account_exists_but_has_no_code() {
    let init = format!("let it := address() {INSPECT} pop(call(gas(), it, 0, 0, 0, 0, 0)) return(0, 1)");
    let code = r#"datacopy(0, dataoffset("Init"), datasize("Init")) pop(create(0, 0, datasize("Init")))"#;
    let seen = twins(&object("Factory", code, &object("Init", &init, ""))).send(&call([]));
    assert_eq!(shown(&seen), without_code(0, KECCAK_EMPTY.into()));
}
