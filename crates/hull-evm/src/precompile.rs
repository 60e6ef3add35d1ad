//! The Osaka precompiles: five of our own, the rest from revm.

use alloy_primitives::keccak256;
use p256::ecdsa::signature::hazmat::PrehashVerifier;
use revm::precompile::{PrecompileHalt, PrecompileStatus, Precompiles};
use ripemd::Ripemd160;
use sha2::{Digest, Sha256};

use crate::{Address, Halt, Word, frame::copy_padded};

const P256_VERIFY: u16 = 0x100;

#[inline]
fn number(address: Address) -> Option<u16> {
    let (high, &low) = address.split_last_chunk()?;
    (high == [0; 18]).then_some(u16::from_be_bytes(low))
}

/// Whether `address` is a precompile at Osaka.
#[inline]
pub fn is_precompile(address: Address) -> bool {
    matches!(number(address), Some(0x01..=0x11 | P256_VERIFY))
}

/// Runs a precompile, paid from `gas`, into the empty `output`. One that fails takes all the gas.
pub(crate) fn run(address: Address, input: &[u8], gas: &mut u64, output: &mut Vec<u8>) -> Result<(), Halt> {
    let words = input.len().div_ceil(32) as u64;
    let offered = std::mem::take(gas);
    let pay = |price: u64| offered.checked_sub(price).ok_or(Halt::OutOfGas);
    match number(address) {
        Some(1) => {
            *gas = pay(3000)?;
            output.extend(recover_signer(input).into_iter().flat_map(|signer| signer.into_word().0));
        }
        Some(2) => {
            *gas = pay(60 + 12 * words)?;
            output.extend_from_slice(&Sha256::digest(input));
        }
        Some(3) => {
            *gas = pay(600 + 120 * words)?;
            output.resize(12, 0);
            output.extend_from_slice(&Ripemd160::digest(input));
        }
        Some(4) => {
            *gas = pay(15 + 3 * words)?;
            output.extend_from_slice(input);
        }
        Some(P256_VERIFY) => {
            *gas = pay(6900)?;
            output.extend(verify_p256(input).into_iter().flat_map(|()| Word::ONE.to_be_bytes::<32>()));
        }
        _ => {
            let theirs = Precompiles::osaka().get(&address).ok_or(Halt::PrecompileInput)?;
            let result = theirs.execute(input, offered, 0).map_err(|_| Halt::PrecompileInput)?;
            match result.status {
                PrecompileStatus::Success => *gas = pay(result.gas_used)?,
                PrecompileStatus::Halt(PrecompileHalt::OutOfGas) => return Err(Halt::OutOfGas),
                _ => return Err(Halt::PrecompileInput),
            }
            output.extend_from_slice(&result.bytes);
        }
    }
    Ok(())
}

fn recover_signer(input: &[u8]) -> Option<Address> {
    use k256::ecdsa::{RecoveryId, Signature, VerifyingKey};
    let mut padded = [0; 128];
    copy_padded(&mut padded, input, 0);
    let is_odd = match u8::try_from(Word::from_be_slice(&padded[32..64])) {
        Ok(27) => false,
        Ok(28) => true,
        _ => return None,
    };
    // The precompile takes a high `s`; k256 wants its mirror image.
    let signature = Signature::from_slice(&padded[64..]).ok()?;
    let (signature, is_odd) = signature.normalize_s().map_or((signature, is_odd), |low| (low, !is_odd));
    let key =
        VerifyingKey::recover_from_prehash(&padded[..32], &signature, RecoveryId::new(is_odd, false)).ok()?;
    Some(Address::from_word(keccak256(&key.to_encoded_point(false).as_bytes()[1..])))
}

/// EIP-7951.
fn verify_p256(input: &[u8]) -> Option<()> {
    use p256::ecdsa::{Signature, VerifyingKey};
    let input: &[u8; 160] = input.try_into().ok()?;
    let signature = Signature::from_slice(&input[32..96]).ok()?;
    let key = VerifyingKey::from_sec1_bytes(&[&[0x04], &input[96..]].concat()).ok()?;
    key.verify_prehash(&input[..32], &signature).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_precompiles_are_those_of_revm_at_osaka() {
        for low in 0..=0x200u16 {
            let address = Address::left_padding_from(&low.to_be_bytes());
            assert_eq!(is_precompile(address), Precompiles::osaka().contains(&address), "{address}");
        }
        assert!(!is_precompile(Address::left_padding_from(&[1, 0, 1])));
    }
}
