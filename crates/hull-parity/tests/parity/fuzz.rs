//! Damaged files never panic a reader, and whatever is accepted can be run.

use std::error::Error;

use hull_parity::{Checkpoint, Optimize, RunOptions, Scenario, read_directives, read_vector};

use crate::damage::fuzz;
use crate::{case, checkpoints, contract, directives, formats};

fn fuzz_text(original: &str, read: impl Fn(&str) -> Result<(), Box<dyn Error>>) {
    fuzz(original, |bytes| read(str::from_utf8(bytes)?));
}

fn use_scenario(scenario: Scenario) {
    assert_eq!(Scenario::from_json(&scenario.to_json()).as_ref(), Ok(&scenario));
    let hull = contract("assembly { sstore(callvalue(), blobhash(0)) log1(0, 1, number()) }");
    case(&hull, scenario).run(&RunOptions::default());
}

#[test]
fn scenarios() {
    fuzz_text(formats::SCENARIO, |text| Ok(Scenario::from_json(text).map(use_scenario)?));
}

#[test]
fn vectors() {
    fuzz_text(formats::VECTOR, |text| {
        read_vector(text)?.into_iter().for_each(|(_, scenario)| use_scenario(scenario));
        Ok(())
    });
}

#[test]
fn directives() {
    for source in [directives::METHODS, directives::RAW] {
        fuzz_text(source, |text| {
            read_directives(text, None)?.scenario.into_iter().for_each(use_scenario);
            Ok(())
        });
    }
}

#[test]
fn checkpoints() {
    fuzz_text(checkpoints::STORED, |text| {
        let checked = Checkpoint::from_json(text);
        // Anyone can recompute the checksum, so what lies behind it must be safe too.
        serde_json::from_str::<Checkpoint>(text)?.resume(1000, Optimize::Yes)?;
        Ok(checked.map(drop)?)
    });
}
