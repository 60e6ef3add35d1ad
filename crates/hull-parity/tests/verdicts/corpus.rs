//! The verdicts on real compiler faults.

use std::collections::BTreeSet;
use std::path::PathBuf;

use hull_artifact::{Backend, Fixture, read_text};
use hull_parity::{Blame, FixtureReport, Outcome, Ruling, SuiteOptions, Verdict, run_fixture};

use crate::rig::verdicts;

fn findings() -> PathBuf {
    PathBuf::from(std::env::var_os("HULL_CORPUS").expect("HULL_CORPUS names the corpus folder"))
        .join("findings")
}

fn run(name: &str) -> FixtureReport {
    run_fixture(&Fixture::open(&findings().join(name), None).unwrap(), &SuiteOptions::default())
}

/// The stages that a row of the table implies.
fn implied(failing: [bool; 4], cause: &str) -> BTreeSet<Blame> {
    match failing {
        [true, ..] if cause.contains("Sonatina also") => [Blame::BeforeHull, Blame::Sonatina].into(),
        [true, ..] => [Blame::BeforeHull].into(),
        [false, true, true, true] => [Blame::EveryBackend].into(),
        [false, true, true, false] => [Blame::Sonatina].into(),
        [false, o0, o2, yul] => {
            let stages = [(o0, Blame::SonatinaO0), (o2, Blame::SonatinaO2), (yul, Blame::Yul)];
            stages.into_iter().filter_map(|(fails, stage)| fails.then_some(stage)).collect()
        }
    }
}

#[test]
#[ignore = "needs the corpus"]
fn each_finding_has_the_expected_verdicts_and_is_blamed_on_the_stage_they_imply() {
    let table = read_text(&findings().join("EXPECTED.tsv")).unwrap();
    let mut rows = table.lines().map(|line| line.split('\t').collect::<Vec<_>>());
    assert_eq!(rows.next().unwrap()[2..5], Backend::ALL.map(Backend::name));
    let mut count = 0;
    for row in rows {
        let report = run(row[0]);
        assert_eq!(Vec::from_iter(verdicts(&report).iter().map(Verdict::to_string)), row[1..5], "{}", row[0]);
        let in_steps = report.incidents.iter().map(|incident| incident.discrepancy.ruling);
        let in_compiling = report.paths.values().filter_map(|path| path.blame.map(Ruling::Blamed));
        let stages = implied([1, 2, 3, 4].map(|column| row[column] == "fail"), row[5]);
        let expected: BTreeSet<_> = stages.into_iter().map(Ruling::Blamed).collect();
        let mut blamed: BTreeSet<_> = in_steps.chain(in_compiling).collect();
        if expected.contains(&Ruling::Blamed(Blame::Sonatina)) {
            // A row is of a whole fixture, in which another step may be wrong at one level only.
            blamed.retain(|it| !matches!(it, Ruling::Blamed(Blame::SonatinaO0 | Blame::SonatinaO2)));
        }
        assert_eq!(blamed, expected, "{}", row[0]);
        count += 1;
    }
    assert!(count >= 14);
}

#[test]
#[ignore = "needs the corpus"]
fn both_steps_of_slices_that_burn_their_gas_are_failures() {
    let report = run("slices");
    let burnt =
        report.incidents.iter().filter(|it| it.discrepancy.mismatches[0].observed.status == Outcome::Halt);
    let rulings: Vec<_> = burnt.map(|incident| incident.discrepancy.ruling).collect();
    assert_eq!(rulings, [Ruling::Blamed(Blame::SonatinaO0); 2]);
}
