//! One call of a contract, a function or an entry point.

use alloy_primitives::U256;
use hull_evm::DEFAULT_FUEL;
use hull_parity::{Call, CallError, CallInput, CallRequest, Optimize, Outcome, PathKind};

use crate::{build, contract};

/// The words that the call returns, which are the same on both paths that run Hull.
fn call(hull: &str, input: CallInput) -> Result<Vec<u64>, CallError> {
    let call = Call::new(build(hull), CallRequest::new(input), Optimize::Yes)?;
    let seen = call.run(PathKind::Core, DEFAULT_FUEL)?.observation;
    assert_eq!(seen, call.run(PathKind::Reference, DEFAULT_FUEL)?.observation);
    assert_eq!(seen.status, Outcome::Success);
    Ok(seen.output.chunks(32).map(|word| U256::from_be_slice(word).to()).collect())
}

fn function(name: &str, arguments: &[u64]) -> CallInput {
    CallInput::Function(name.to_owned(), arguments.iter().map(|&word| U256::from(word)).collect())
}

#[test]
fn a_function_takes_and_gives_flat_words() {
    let ty = "(bool * ((word * word) + word))";
    let hull = format!("function m_same_d1 (x : {ty}) -> {ty} {{ return x }}");
    assert_eq!(call(&hull, function("m_same_d1", &[1, 0, 7, 8])).unwrap(), [1, 0, 7, 8]);
    assert_eq!(call(&hull, function("same", &[0, 1, 7, 8])).unwrap(), [0, 1, 7, 0]);
    for (input, cause) in [
        (function("same", &[1]), "takes 4 word(s), but 1 were given"),
        (function("same", &[2, 0, 0, 0]), "is 0 or 1, not 2"),
        (function("other", &[]), "no function `other`"),
        (CallInput::Data([].into()), "no one entry point"),
    ] {
        let error = call(&hull, input).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_name_that_fits_two_functions_is_refused() {
    let hull = "function a_f_1 () -> word { return 1 } function b_f_2 () -> word { return 2 }";
    assert_eq!(call(hull, function("f", &[])).unwrap_err().to_string(), "`f` could be any of a_f_1, b_f_2");
}

#[test]
fn a_program_without_objects_runs_its_entry_point() {
    let hull = "function m_helper_1 () -> word { return 1 } function m_main_2 () -> word { return 42 }";
    assert_eq!(call(hull, CallInput::Data([].into())).unwrap(), [42]);
}

#[test]
fn a_contracts_function_sees_what_its_constructor_stored() {
    let hull = contract("function get () -> word { return sload(0) }").replacen(
        "datacopy",
        "sstore(0, 9) datacopy",
        1,
    );
    assert_eq!(call(&hull, function("get", &[])).unwrap(), [9]);
}

#[test]
fn no_call_follows_a_deployment_that_reverts() {
    let hull = contract("").replacen("datacopy", "revert(0, 0) datacopy", 1);
    let error = call(&hull, CallInput::Data([].into())).unwrap_err();
    assert!(matches!(error, CallError::Deployment(seen) if seen.status == Outcome::Revert));
}
