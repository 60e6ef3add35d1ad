//! A failure as a fixture that needs nothing outside its folder.

use std::path::Path;

use alloy_json_abi::JsonAbi;
use hull_artifact::{Failure, FailureKind, FileError, Fixture, Sources, read_bytes, read_text, write_atomic};
use hull_parity::{Blame, Expectation, Ruling, Scenario, abi, read_directives};

use super::Witness;
use super::sowing::nothing;
use crate::{FaultKind, Record, Signature};

/// The name of a finding's scenario.
const SCENARIO_FILE: &str = "reduced.scenario.json";

/// The last part of a fixture's name, which is the same whatever folder a search is given.
fn short_name(fixture: &Fixture) -> &str {
    fixture.name.rsplit('/').next().unwrap_or_default()
}

/// The record of wrong code. Its signature names the fixture, the method and what differs.
pub(super) fn wrong_code(
    fixture: &Fixture,
    witness: &Witness,
    abi: Option<&JsonAbi>,
    origin: String,
) -> Record {
    let Witness { discrepancy, method, .. } = witness;
    let Ruling::Blamed(blame) = discrepancy.ruling else { unreachable!("a witness is of a failure") };
    let signature = discrepancy.signature();
    let symptoms = signature.split_once(':').map_or("fuel", |(_, symptoms)| symptoms);
    let (step, mismatch) = (witness.last_step(), &discrepancy.mismatches[0]);
    let detail = match method {
        Some(method) => format!("{} {method}: {symptoms}", short_name(fixture)),
        // Only a dispatcher has run, so this is one fault however many fixtures show it.
        None if Expectation::exactly(&nothing()).as_ref() == Some(&mismatch.expected) => {
            format!("a call that selects no method: {symptoms}")
        }
        None => format!("{}: {symptoms}", short_name(fixture)),
    };
    let call = abi.and_then(|abi| abi::describe_call(abi, &step.data));
    let call = call.unwrap_or_else(|| format!("{} {}", step.kind.name(), step.data));
    let call = hull_parity::shorten(&call, 100);
    let difference = mismatch.rows().into_iter().find(|row| row.differs).map(|row| {
        let [expected, observed] = [row.expected, row.observed].map(|it| it.unwrap_or("nothing".to_owned()));
        format!(": {} is {observed} on {}, not {expected}", row.place, mismatch.path)
    });
    let signature = Signature { kind: FaultKind::WrongCode, stage: blame.name().to_owned(), detail };
    Record::new(signature, call + &difference.unwrap_or_default(), origin)
}

/// The record of a backend that gave no code.
pub(super) fn crash(fixture: &Fixture, blame: Blame, failure: &Failure, origin: String) -> Record {
    let timed_out = failure.kind == FailureKind::Timeout;
    let kind = if timed_out { FaultKind::Hang } else { FaultKind::Crash };
    let signature =
        Signature { kind, stage: blame.name().to_owned(), detail: short_name(fixture).to_owned() };
    Record::new(signature, failure.to_string().lines().next().unwrap_or_default().to_owned(), origin)
}

/// Writes `scenario` into `folder`, with the compiler's output for `fixture` and its sources.
pub(super) fn write_fixture(fixture: &Fixture, scenario: &Scenario, folder: &Path) -> Result<(), FileError> {
    write_atomic(&folder.join(SCENARIO_FILE), scenario.to_json())?;
    let mut is_as_compiled = true;
    if let Some(main) = &fixture.source {
        Sources::read(main)?.write_to(folder)?;
        let text = read_text(main)?;
        if !read_directives(&text, None).is_ok_and(|directives| directives == Default::default()) {
            write_atomic(
                &folder.join(main.file_name().unwrap_or_default()),
                without_directives(&read_bytes(main)?),
            )?;
            is_as_compiled = false;
        }
    }
    // A sidecar holds the hash of the source, so it would call an edited one stale.
    fixture.artifacts.iter().try_for_each(|artifacts| artifacts.copy_to(folder, is_as_compiled))
}

/// Directives would be a second scenario. Their `#` becomes a space, so that no span moves.
fn without_directives(source: &[u8]) -> Vec<u8> {
    let mut source = source.to_vec();
    for at in 0..source.len() {
        let opens_comment =
            || [b"//", b"/*"].iter().any(|opener| source[..at].trim_ascii_end().ends_with(*opener));
        if source[at..].starts_with(b"#[") && opens_comment() {
            source[at] = b' ';
        }
    }
    source
}
