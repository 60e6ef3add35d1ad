use std::fs;

use hull_artifact::Pin;
use hull_parity::{ScenarioOrigin, Verdict};
use serde_json::json;
use tempfile::TempDir;

use crate::common::{corpus, hull, project, write};
use crate::{ECHO, echo};

fn source(calls: usize) -> String {
    "// #[raw(0x01) -> success(0x01)]\n".repeat(calls) + "contract Echo {}\n"
}

#[test]
fn a_missing_fixture_or_call_fails_whatever_the_baseline_says() {
    const RUN: &str = "scenario suite --inventory A9B70C2";
    let project = TempDir::new().unwrap();
    for (name, &calls) in &Pin::find("a9b70c2").unwrap().fixtures {
        write(&project, &format!("suite/e2e/{name}/main.hull"), ECHO);
        write(&project, &format!("suite/e2e/{name}/main.solc"), source(calls));
    }
    echo(&project, "extra", "one", true);
    hull(&project, RUN).expect(0, "The inventory of a9b70c2 is complete: 45 fixtures");

    let calls = Pin::find("a9b70c2").unwrap().fixtures["arithmetic"];
    write(&project, "suite/e2e/arithmetic/main.solc", source(calls - 1));
    // Calls of another file make up for none.
    echo(&project, "e2e/arithmetic", "one", true);
    fs::remove_dir_all(project.path().join("suite/e2e/01id")).unwrap();
    hull(&project, RUN).expect(1, "01id: the fixture is missing");

    let run = hull(&project, &format!("{RUN} --json"));
    let short = json!({"fixture": "arithmetic", "expected": calls, "found": calls - 1});
    assert_eq!(run.json()["inventory"]["shortfalls"][1], short);
    write(&project, "old.json", &run.stdout);
    hull(&project, &format!("{RUN} --baseline old.json --junit j.xml"))
        .expect(1, "incomplete in 2 of its 45");
    assert!(
        fs::read_to_string(project.path().join("j.xml")).unwrap().contains("01id: the fixture is missing")
    );

    hull(&project, "scenario suite --inventory 1234567")
        .expect(2, "pinned revisions are 2a745e12 and a9b70c2");
}

#[test]
fn the_pinned_baseline_has_the_pinned_inventory() {
    let baseline = hull_report::read_report(&project().join("upstream-pin/a9b70c2/baseline.json")).unwrap();
    let calls = baseline.fixtures.iter().map(|it| {
        assert!(it.scenarios.iter().all(|scenario| scenario.origin == ScenarioOrigin::Directives));
        (it.name.clone(), it.scenarios.iter().map(|scenario| scenario.calls).sum())
    });
    assert_eq!(Pin::find("a9b70c2").unwrap().fixtures, calls.collect());
    let others = baseline.fixtures.iter().filter(|it| it.verdict != Verdict::Pass);
    assert_eq!(others.map(|it| &it.name[..]).collect::<Vec<_>>(), ["persistent-storage"]);
}

#[test]
#[ignore = "needs the corpus"]
fn the_corpus_lacks_only_the_fixture_that_its_compiler_rejects() {
    let baseline = project().join("upstream-pin/a9b70c2/baseline.json");
    let baseline = shlex::try_quote(baseline.to_str().unwrap()).unwrap();
    let report =
        hull(corpus(), &format!("scenario e2e --inventory a9b70c2 --baseline {baseline} --json")).json();
    for (list, length) in [(&report["inventory"]["shortfalls"], 1), (&report["diff"]["transitions"], 1)] {
        assert!(
            list.as_array().unwrap().len() == length && list[0]["fixture"] == "persistent-storage",
            "{list}"
        );
    }
}
