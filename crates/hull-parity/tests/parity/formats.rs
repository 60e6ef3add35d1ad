//! Scenario documents and Haskell vectors.

use alloy_primitives::U256;
use hull_parity::{Expectation, ExpectedStatus, Scenario, StepKind, VECTOR_SENDER, read_vector};
use serde_json::Value;

/// Every key of the format.
pub(crate) const SCENARIO: &str = r#"{"schema": "hull.scenario.v1", "contract": "C",
 "accounts": {"0x00000000000000000000000000000000000000ab":
   {"balance": "0xfa", "nonce": "0x1", "code": "0x60ff", "storage": {"0xa": "0xb"}}},
 "block": {"chainid": "0x5", "number": "0xc", "timestamp": "0xd", "prevrandao": "0xe", "basefee": "0x7",
   "gasprice": "0x8", "blobbasefee": "0x9", "gaslimit": "0xffffff", "gas": "0xfffff",
   "coinbase": "0x00000000000000000000000000000000000000cb",
   "blobhash": ["0x01000000000000000000000000000000000000000000000000000000000000bb"]},
 "steps": [
  {"kind": "deploy", "label": "first", "contract": "C", "gas": "0xfffe0"},
  {"kind": "send", "from": "0x00000000000000000000000000000000000000ab", "value": "0xa", "data": "0xabcd",
   "to": "0x00000000000000000000000000000000000000ef",
   "expect": {"status": "success", "output": "0xcafe",
     "logs": [{"address": "0x00000000000000000000000000000000000000ef", "topics": ["0xf"], "data": "0xee"}],
     "storage": {"0x00000000000000000000000000000000000000ef": {"0xc": "0xd"}},
     "balances": {"0x00000000000000000000000000000000000000ef": "0xa"}}}]}"#;

pub(crate) const VECTOR: &str = r#"{"suite": {"bytecode": "_CODE", "contract": "C", "evmVersion": "prague", "tests": [
  {"kind": "constructor", "input": {"calldata": "01", "value": "10"}},
  {"kind": "call", "input": {"comment": "f()", "calldata": "0xAB", "value": "0"},
   "output": {"status": "success", "returndata": "cd", "gasUsed": "7"}},
  {"kind": "call", "input": {"text-calldata": "g()", "calldata": ""}, "output": {"status": "failure"}}]}}"#;

fn upper_case_hex(text: &str) -> String {
    let upper =
        |part: &str| part.strip_prefix("0x").map_or(part.to_owned(), |it| format!("0x{}", it.to_uppercase()));
    text.split('"').map(upper).collect::<Vec<_>>().join("\"")
}

#[test]
fn a_scenario_reads_the_same_however_it_is_saved() {
    let scenario = Scenario::from_json(SCENARIO).unwrap();
    let sorted: Value = serde_json::from_str(SCENARIO).unwrap();
    for text in [
        scenario.to_json(),
        SCENARIO.replace('\n', "\r\n"),
        upper_case_hex(SCENARIO),
        sorted.to_string(),
        format!("{sorted:#}"),
        SCENARIO.replace(r#""0xfa""#, r#""250""#),
        SCENARIO.replace(r#""0xfa""#, "250"),
    ] {
        assert_eq!(Scenario::from_json(&text).as_ref(), Ok(&scenario), "{text}");
    }
}

/// Each text in which one key that is a name, not a number, has gained a letter.
fn misspellings(text: &str) -> Vec<(String, String)> {
    let keys = text.match_indices("\":").map(|(end, _)| (text[..end].rsplit('"').next().unwrap(), end));
    let names = keys.filter(|(key, _)| !key.starts_with("0x") && !["suite", "schema"].contains(key));
    names.map(|(key, end)| (format!("{key}z"), format!("{}z{}", &text[..end], &text[end..]))).collect()
}

#[test]
fn every_misspelt_key_is_named_with_its_line() {
    let scenarios =
        misspellings(SCENARIO).into_iter().map(|(key, text)| (key, Scenario::from_json(&text).err()));
    let vectors = misspellings(VECTOR).into_iter().map(|(key, text)| (key, read_vector(&text).err()));
    let errors: Vec<_> = scenarios.chain(vectors).collect();
    assert!(errors.len() > 50);
    for (key, error) in errors {
        let error = error.unwrap_or_else(|| panic!("`{key}` was passed over")).to_string();
        assert!(error.contains(&format!("`{key}`")) && error.contains(" at line "), "{error}");
    }
}

#[test]
fn a_scenario_that_could_drop_a_check_or_cannot_run_is_refused() {
    let too_wide = format!("\"0x1{}\"", "0".repeat(64));
    for (from, to, cause) in [
        (r#""0xcafe""#, "null", "invalid type: null"),
        (r#""0xcafe""#, r#""0xcaf""#, "expected a valid hex string at line 12"),
        (r#""status": "success""#, r#""status": "success", "status": "revert""#, "duplicate field `status`"),
        (r#""status": "success""#, r#""status": "ok""#, "unknown variant `ok`"),
        (r#""0xc": "0xd""#, r#""0xc": "0xd", "0x0c": "0xe""#, "the key 0xc is given twice"),
        (r#""0xfa""#, &too_wide, "does not fit in 256 bits"),
        (r#""0xfa""#, r#""-1""#, "not a decimal or 0x number"),
        (r#""0xfffe0""#, r#""0xffffffffff""#, "step 1: its gas is above the limit"),
        (r#""kind": "send""#, r#""kind": "deploy""#, "step 2: a `deploy` has no `to`"),
        (r#""kind": "send""#, r#""kind": "send", "contract": "C""#, "not both"),
        ("scenario.v1", "scenario.v2", "its schema is `hull.scenario.v2`"),
        (r#""schema": "hull.scenario.v1","#, "", "it has no `schema`"),
        ("}}}]}", "", "not valid JSON: EOF"),
        (SCENARIO, " \n", "the file is empty"),
    ] {
        let error = Scenario::from_json(&SCENARIO.replacen(from, to, 1)).unwrap_err().to_string();
        assert!(error.contains(cause), "{to}: {error}");
    }
}

#[test]
fn a_vector_is_a_deployment_and_transactions() {
    let [(name, scenario)] = &read_vector(VECTOR).unwrap()[..] else { panic!("not one suite") };
    assert_eq!((name.as_str(), scenario.contract.as_deref()), ("suite", Some("C")));
    let steps = scenario.steps.iter().inspect(|step| assert_eq!(step.from, VECTOR_SENDER));
    let steps: Vec<_> = steps
        .map(|step| (step.kind, step.label.as_deref(), &step.data[..], step.value, step.expect.clone()))
        .collect();
    let (success, failure) = (ExpectedStatus::Success, ExpectedStatus::Failure);
    assert_eq!(
        steps,
        [
            (StepKind::Deploy, None, &[1][..], U256::from(10), Expectation::new(success, None)),
            (
                StepKind::Send,
                Some("f()"),
                &[0xab],
                U256::ZERO,
                Expectation::new(success, Some([0xcd].into()))
            ),
            (StepKind::Send, Some("g()"), &[], U256::ZERO, Expectation::new(failure, None)),
        ]
    );
    let unchecked = VECTOR.replace(r#", "output": {"status": "failure"}"#, "");
    assert!(read_vector(&unchecked).unwrap_err().to_string().contains("step 3: a call needs an `output`"));
    assert!(read_vector("{}").is_err());
}
