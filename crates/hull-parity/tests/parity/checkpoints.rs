//! Calls that run out of fuel, are saved, and go on.

use alloy_primitives::U256;
use hull_evm::DEFAULT_FUEL;
use hull_parity::{Call, CallInput, CallRequest, CallResult, Checkpoint, Optimize, Outcome, PathKind};
use serde_json::{Value, json};

use crate::{build, contract};

/// Saved by release 0.1.0, two calls deep. Every later release must resume it.
pub(crate) const STORED: &str = include_str!("checkpoint-v1.json");

/// Calls itself three deep, and in each frame loops, stores and logs.
fn nested(path: PathKind, fuel: u64) -> CallResult {
    let hull = contract(
        "assembly {
           let depth := calldataload(0)
           for { let i := 0 } lt(i, 5) { i := add(i, 1) } { sstore(depth, add(sload(depth), i)) }
           log1(0, 0, depth)
           if lt(depth, 3) { mstore(0, add(depth, 1)) pop(call(gas(), address(), 0, 0, 32, 0, 32)) }
           mstore(0, add(mload(0), sload(depth)))
           return(0, 32)
         }",
    );
    let call = Call::new(build(&hull), CallRequest::new(CallInput::Data([].into())), Optimize::Yes);
    call.unwrap().run(path, fuel).unwrap()
}

fn reopened(checkpoint: &Checkpoint) -> Checkpoint {
    Checkpoint::from_json(&serde_json::to_string(checkpoint).unwrap()).unwrap()
}

#[test]
fn a_call_saved_at_any_fuel_ends_as_one_that_never_stopped() {
    let whole = nested(PathKind::Core, DEFAULT_FUEL);
    assert!(whole.checkpoint.is_none());
    assert_eq!(
        (whole.observation.logs.len(), &whole.observation.output[..]),
        (4, &U256::from(40).to_be_bytes_vec()[..])
    );
    for path in [PathKind::Core, PathKind::Reference] {
        for fuel in 0..whole.observation.cost {
            let saved = reopened(&nested(path, fuel).checkpoint.unwrap());
            for optimize in [Optimize::Yes, Optimize::No] {
                let resumed = saved.resume(whole.observation.cost - fuel, optimize).unwrap();
                assert_eq!(resumed.observation, whole.observation, "{path} at {fuel}");
            }
        }
    }
}

#[test]
fn a_resumed_call_can_be_saved_again() {
    let (mut result, mut stops) = (nested(PathKind::Core, 0), 0);
    while let Some(checkpoint) = &result.checkpoint {
        assert_eq!((result.observation.status, result.observation.cost), (Outcome::OutOfFuel, stops));
        result = reopened(checkpoint).resume(1, Optimize::Yes).unwrap();
        stops += 1;
    }
    assert_eq!(result.observation, nested(PathKind::Core, DEFAULT_FUEL).observation);
}

#[test]
fn a_stored_checkpoint_still_resumes() {
    let document: Value = serde_json::from_str(STORED).unwrap();
    for text in [STORED.to_owned(), STORED.replace('\n', "\r\n"), document.to_string()] {
        let resumed = Checkpoint::from_json(&text).unwrap().resume(DEFAULT_FUEL, Optimize::Yes).unwrap();
        assert_eq!(resumed.observation, nested(PathKind::Core, DEFAULT_FUEL).observation);
    }
}

#[test]
fn a_change_to_any_field_is_refused() {
    let document: Value = serde_json::from_str(STORED).unwrap();
    let program = document["program"].as_str().unwrap().replace("log1", "log0");
    for (place, value, cause) in [
        ("/fuel", json!(1), "damaged"),
        ("/setupFuel", json!(1), "damaged"),
        ("/entry", json!(0), "damaged"),
        ("/digest", document["checksum"].clone(), "damaged"),
        ("/checksum", document["digest"].clone(), "damaged"),
        ("/scenario/steps/1/kind", json!("call"), "damaged"),
        ("/images/1/offset", json!(0), "damaged"),
        ("/images/1/bytes", json!("0x00"), "damaged"),
        ("/program", json!(program), "damaged"),
        ("/schema", json!("hull.checkpoint.v9"), "its schema is `hull.checkpoint.v9`"),
    ] {
        let mut damaged = document.clone();
        *damaged.pointer_mut(place).unwrap() = value;
        let error = Checkpoint::from_json(&damaged.to_string()).unwrap_err();
        assert!(error.contains(cause), "{place}: {error}");
    }
}

#[test]
fn a_replay_that_reaches_another_state_is_refused() {
    let mut document: Value = serde_json::from_str(STORED).unwrap();
    document["fuel"] = json!(2);
    let unchecked: Checkpoint = serde_json::from_value(document).unwrap();
    let error = unchecked.resume(DEFAULT_FUEL, Optimize::Yes).err().unwrap().to_string();
    assert!(error.contains("does not reach the state"), "{error}");
}
