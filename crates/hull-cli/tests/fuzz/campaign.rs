use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use serde_json::Value;
use tempfile::tempdir;

use crate::common::{Run, command, hull};

/// `hull fuzz` in `folder`, where `mock` tells the driver how to misbehave.
pub(crate) fn fuzz_command(folder: &Path, mock: &str, arguments: &str) -> Command {
    let mut command = command(folder, &["fuzz", "--json", "--cache-dir", "cache", "--compiler"]);
    command.arg(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fuzz/driver.sh"));
    command.args(mock.split_whitespace().map(|setting| format!("--compiler-arg=--{setting}")));
    command.args(arguments.split_whitespace());
    command
}

pub(crate) fn fuzz(folder: &Path, mock: &str, arguments: &str) -> Run {
    Run::of(&mut fuzz_command(folder, mock, arguments))
}

/// The one finding's signature and main file, once it is seen to replay.
fn only_finding(folder: &Path, report: &Value) -> (String, String) {
    let [finding] = &report["findings"].as_array().unwrap()[..] else { panic!("{report:#}") };
    let fixture = finding["folder"].as_str().unwrap();
    assert_eq!(hull(folder, &format!("scenario {fixture}")).code, 1);
    let read = |name| fs::read_to_string(folder.join(fixture).join(name)).unwrap();
    assert!(read("report.md").contains(&read("main.solc")));
    let signature = ["kind", "stage", "detail"].map(|key| finding["signature"][key].as_str().unwrap());
    (signature.join(" / "), read("main.solc"))
}

#[test]
fn a_crash_is_reduced_once_and_counted_each_time() {
    let folder = tempdir().unwrap();
    let report =
        fuzz(folder.path(), "on=switch do=panic", "--seed 1 --runs 20 --jobs 1").expect(1, "found").json();
    let (signature, source) = only_finding(folder.path(), &report);
    assert_eq!(signature, "crash / frontend / panicked at y.rs: no value _");
    assert!(source.contains("switch") && source.lines().count() <= 25, "{source}");
    let count = |name: &str| report["counts"][name].as_u64().unwrap();
    assert_eq!((count("crash") + count("rejection"), count("reductions")), (20, 1));
    assert!(count("crash") > 1 && report["findings"][0]["sightings"] == count("crash"), "{report:#}");
}

#[test]
fn hull_that_fails_the_compilers_own_check_is_a_crash() {
    let folder = tempdir().unwrap();
    let report = fuzz(folder.path(), "on=contract do=fail-check", "--seed 1 --runs 1").json();
    let (signature, _) = only_finding(folder.path(), &report);
    assert_eq!(signature, "crash / frontend / error[SC0430]: undefined Hull variable _");
}

#[test]
fn wrong_code_is_saved_with_directives_that_fail_by_themselves() {
    let folder = tempdir().unwrap();
    let report = fuzz(folder.path(), "on=contract do=miscompile", "--seed 1 --runs 1").json();
    let (signature, source) = only_finding(folder.path(), &report);
    assert_eq!(
        (&*signature, &report["counts"]["wrongCode"]),
        ("wrong-code / before-hull / plain code", &1.into())
    );
    assert!(source.contains("// #[(") && source.lines().count() <= 25, "{source}");
    let fixture = report["findings"][0]["folder"].as_str().unwrap();
    fs::remove_file(folder.path().join(fixture).join("expected.scenario.json")).unwrap();
    assert_eq!(hull(&folder, &format!("scenario {fixture}")).code, 1);
}

#[test]
fn a_compiler_that_hangs_is_a_finding_and_does_not_keep_the_campaign_from_ending() {
    let folder = tempdir().unwrap();
    let report = fuzz(folder.path(), "on=contract do=hang", "--seed 1 --time 3 --timeout 2 --jobs 1").json();
    assert!(only_finding(folder.path(), &report).0.starts_with("hang / frontend"));
}

#[test]
fn a_campaign_that_tests_nothing_says_so() {
    let folder = tempdir().unwrap();
    let report = fuzz(folder.path(), "", "--seed 1 --runs 3").expect(3, "").json();
    assert_eq!(report["counts"]["refusals"]["frontend: error[SC0001]: not today"], 3);
    assert_eq!((&report["counts"]["rejection"], &report["counts"]["accepted"]), (&3.into(), &0.into()));
    fuzz(folder.path(), "needs=nothing", "--runs 1").expect(2, "refuses the smallest program");
}

#[test]
fn the_syntax_is_the_one_that_the_compiler_takes() {
    let folder = tempdir().unwrap();
    for (mock, extension) in [("", "solc"), ("needs=returns", "sol"), ("needs=pragma", "sol")] {
        assert_eq!(fuzz(folder.path(), mock, "--runs 1").json()["syntax"], extension);
    }
}

#[test]
fn a_killed_campaign_goes_on_where_it_stopped_and_keeps_its_findings() {
    let (folder, mock) = (tempdir().unwrap(), "on=switch do=panic");
    let ledger = || -> Value {
        let text = fs::read(folder.path().join("findings/campaign-1-0-of-1.json")).unwrap_or_default();
        serde_json::from_slice(&text).unwrap_or_default()
    };
    let mut endless = fuzz_command(folder.path(), mock, "--seed 1 --time 600");
    let mut child = endless.stderr(Stdio::null()).spawn().unwrap();
    while ledger()["met"][0].is_null() {
        assert_eq!(child.try_wait().unwrap(), None);
        std::thread::sleep(Duration::from_millis(20));
    }
    child.kill().and_then(|()| child.wait()).unwrap();
    let before = ledger()["counts"].take();

    let report = fuzz(folder.path(), mock, "--seed 1 --runs 5").expect(1, "").json();
    only_finding(folder.path(), &report);
    assert_eq!(report["counts"]["programs"], before["programs"].as_u64().unwrap() + 5);
    assert_eq!(report["counts"]["reductions"], before["reductions"]);
    // Another compiler starts over, and what it does not repeat does not fail it.
    let report = fuzz(folder.path(), "", "--seed 1 --runs 2").expect(3, "").json();
    assert_eq!(report["counts"]["programs"], 2);
}

#[test]
fn shards_try_between_them_the_programs_of_the_whole() {
    let folder = tempdir().unwrap();
    let crashes = |arguments: &str| {
        let report = fuzz(
            folder.path(),
            "on=lam do=panic",
            &format!("--seed 2 --max-findings 1 --jobs 1 {arguments}"),
        )
        .json();
        report["findings"][0]["origin"].as_str().unwrap().rsplit(' ').next().unwrap().parse::<u64>().unwrap()
    };
    let firsts = [0, 1].map(|shard| crashes(&format!("--shard {shard}/2 -o {shard}")));
    assert_eq!(firsts.map(|case| case % 2), [0, 1]);
    assert_eq!(crashes("-o whole"), firsts[0].min(firsts[1]));
}
