//! Each precompile against revm's.

use hull_evidence::{Dice, Ending, SENDER, Twins, call};
use hull_evm::{Address, Transaction, Word};
use p256::ecdsa::signature::hazmat::PrehashSigner;
use revm::primitives::{hex, keccak256, uint};

use crate::{contracts, encode, shown};

const SECP256K1_ORDER: Word = uint!(0xfffffffffffffffffffffffffffffffebaaedce6af48a03bbfd25e8cd0364141_U256);
const P256_ORDER: Word = uint!(0xffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551_U256);
const AMPLE: u64 = 1_000_000;

struct Caller(Twins);

impl Caller {
    fn new() -> Self {
        Self(contracts(&["let length := sub(calldatasize(), 64) calldatacopy(0, 64, length)
            show(staticcall(calldataload(0), calldataload(32), 0, length, 0, 0))
            returndatacopy(0, 0, returndatasize()) return(0, returndatasize())"]))
    }

    /// The output, if the call succeeds.
    fn call(&mut self, number: u64, gas: u64, input: &[u8]) -> Option<Vec<u8>> {
        let seen = self.0.send(&call([&encode(&[Word::from(gas), Word::from(number)]), input].concat()));
        (shown(&seen) == [Word::ONE]).then(|| seen.output.into())
    }

    /// Tries every value that is out of range or at its edge in each word, and wrong lengths.
    fn damage(&mut self, number: u64, good: &[Word], order: Word) {
        for position in 0..good.len() {
            let was = good[position];
            let values = [
                Word::ZERO,
                Word::ONE,
                order - Word::ONE,
                order,
                Word::MAX,
                was ^ Word::ONE,
                was | Word::ONE << 8,
            ];
            for value in values.into_iter().chain([was.wrapping_add(order), Word::from(29)]) {
                let mut words = good.to_vec();
                words[position] = value;
                assert!(self.call(number, AMPLE, &encode(&words)).is_some(), "bad input is no failure");
            }
        }
        let longer = [encode(good), vec![1]].concat();
        for length in [0, 64, longer.len() - 2, longer.len()] {
            assert!(self.call(number, AMPLE, &longer[..length]).is_some(), "a bad length is no failure");
        }
    }
}

#[test]
fn ecrecover_takes_either_s_and_gives_nothing_for_a_bad_signature() {
    let (mut caller, mut dice) = (Caller::new(), Dice::new(1));
    for round in 0..4 {
        let (key, hash) = (k256::ecdsa::SigningKey::from_slice(&dice.bytes(32)).unwrap(), dice.bytes(32));
        let signer =
            Address::from_word(keccak256(&key.verifying_key().to_encoded_point(false).as_bytes()[1..]));
        let (signature, recovery) = key.sign_prehash_recoverable(&hash).unwrap();
        let [hash, r, s] =
            [&hash[..], &signature.r().to_bytes(), &signature.s().to_bytes()].map(Word::from_be_slice);
        let v = |is_odd: bool| Word::from(27 + u8::from(is_odd));
        for words in
            [[hash, v(recovery.is_y_odd()), r, s], [hash, v(!recovery.is_y_odd()), r, SECP256K1_ORDER - s]]
        {
            assert_eq!(caller.call(1, 3000, &encode(&words)), Some(signer.into_word().to_vec()));
            assert_eq!(caller.call(1, 2999, &encode(&words)), None);
        }
        assert_eq!(caller.call(1, 3000, &encode(&[hash, Word::ONE, r, s])), Some(vec![]));
        if round == 0 {
            caller.damage(1, &[hash, v(recovery.is_y_odd()), r, s], SECP256K1_ORDER);
        }
    }
}

#[test]
fn p256verify_takes_either_s_and_exactly_160_bytes() {
    let (mut caller, mut dice) = (Caller::new(), Dice::new(2));
    for hash in [dice.bytes(32), vec![0xff; 32], vec![0; 32]] {
        let key = p256::ecdsa::SigningKey::from_slice(&dice.bytes(32)).unwrap();
        let signature: p256::ecdsa::Signature = key.sign_prehash(&hash).unwrap();
        let point = key.verifying_key().to_encoded_point(false);
        let input = [&hash[..], &signature.to_bytes(), &point.as_bytes()[1..]].concat();
        let mut words: Vec<_> = input.chunks(32).map(Word::from_be_slice).collect();
        assert_eq!(caller.call(0x100, 6900, &input), Some(encode(&[Word::ONE])));
        assert_eq!(caller.call(0x100, 6899, &input), None);
        assert_eq!(caller.call(0x100, 6900, &[&input[..], &[0]].concat()), Some(vec![]));
        words[2] = P256_ORDER - words[2];
        assert_eq!(caller.call(0x100, 6900, &encode(&words)), Some(encode(&[Word::ONE])));
        if words[0] == Word::MAX {
            caller.damage(0x100, &words, P256_ORDER);
        }
        words[3..].fill(Word::ZERO);
        assert_eq!(caller.call(0x100, 6900, &encode(&words)), Some(vec![]));
    }
}

#[test]
fn hashes_and_identity_cost_exactly_their_price() {
    let (mut caller, mut dice) = (Caller::new(), Dice::new(3));
    for (number, base, per_word) in [(2, 60, 12), (3, 600, 120), (4, 15, 3)] {
        for length in [0, 1, 31, 32, 33, 55, 56, 64, 65, 200] {
            let (input, price) = (dice.bytes(length), base + per_word * length.div_ceil(32) as u64);
            assert!(caller.call(number, price, &input).is_some());
            assert_eq!(caller.call(number, price - 1, &input), None);
        }
    }
}

#[test]
fn the_rest_take_good_input_and_refuse_bad_input_and_short_gas() {
    let (mut caller, mut dice) = (Caller::new(), Dice::new(4));
    let numbers = |values: &[u64]| encode(&values.iter().copied().map(Word::from).collect::<Vec<_>>());
    // The commitment to the zero polynomial, and its proof, are the point at infinity.
    let infinity = [&[0xc0][..], &[0; 47]].concat();
    let hash = hex!("010657f37554c781402a22917dee2f75def7ab966d7b770905398eba3c444014");
    let good = [
        (0x05, numbers(&[32, 32, 32, 3, 200, 1009])),
        (0x06, numbers(&[1, 2, 1, 2])),
        (0x07, numbers(&[1, 2, 9])),
        (0x08, vec![0; 192]),
        (0x09, [&[0, 0, 0, 12][..], &dice.bytes(208), &[1]].concat()),
        (0x0a, [&hash[..], &[0; 64], &infinity, &infinity].concat()),
        (0x0b, vec![0; 256]),
        (0x0c, vec![0; 160]),
        (0x0d, vec![0; 512]),
        (0x0e, vec![0; 288]),
        (0x0f, vec![0; 384]),
        (0x10, numbers(&[0, 7])),
        (0x11, numbers(&[0, 7, 0, 9])),
    ];
    for (number, input) in good {
        assert!(caller.call(number, AMPLE, &input).is_some_and(|output| !output.is_empty()), "{number}");
        assert_eq!(caller.call(number, 11, &input), None, "{number}");
        assert_eq!(caller.call(number, AMPLE, &vec![0xff; input.len()]), None, "{number}");
    }
    for beyond in [0, 0x12, 0xff, 0x101] {
        assert_eq!(caller.call(beyond, 0, &[1]), Some(vec![]));
    }
}

#[test]
fn a_transaction_to_a_precompile_pays_for_itself_first() {
    let mut twins = contracts(&[""]);
    let to_sha256 =
        |gas| Transaction { from: SENDER, to: Some(crate::at(2)), gas, value: Word::ONE, ..call([]) };
    assert_eq!(twins.send(&to_sha256(21_060)).ending, Ending::Success);
    assert_eq!(twins.send(&to_sha256(21_059)).ending, Ending::Halt);
}
