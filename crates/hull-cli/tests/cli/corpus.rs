//! The gates on real compiler output.

use crate::common::{corpus, hull};

const PARITY_SUITES: &str = "e2e dispatch haskell ported";

/// Runs `suites` on all five paths, and gives the number of fixtures and of steps.
fn passing(suites: &str, options: &str) -> (usize, u64) {
    let run = hull(
        corpus(),
        &format!("scenario {suites} {options} --json --path core,reference,sonatina-o0,sonatina-o2,yul"),
    );
    let report = run.expect(0, "").json();
    let (fixtures, mut steps) = (report["fixtures"].as_array().unwrap(), 0);
    for fixture in fixtures {
        let (name, paths) = (fixture["name"].as_str().unwrap(), &fixture["paths"]);
        let folder = corpus().join(if suites.contains(' ') { "" } else { suites }).join(name);
        for (path, result) in paths.as_object().unwrap() {
            if ["core", "reference"].contains(&&path[..])
                || folder.join(format!("images.{path}.json")).exists()
            {
                assert!(
                    result["verdict"] == "pass" && result["steps"] == paths["core"]["steps"],
                    "{name} on {path}"
                );
            } else {
                assert_eq!(result["verdict"], "skipped", "{name} on {path}");
            }
        }
        steps += paths["core"]["steps"].as_u64().unwrap();
    }
    (fixtures.len(), steps)
}

#[test]
#[ignore = "needs the corpus"]
fn the_parity_suites_pass_on_every_path_that_has_code() {
    for options in ["", "--no-opt"] {
        assert_eq!(passing(PARITY_SUITES, options), (156, 1030 + 5890));
    }
}

#[test]
#[ignore = "needs the corpus"]
fn the_workloads_pass_on_every_path() {
    assert_eq!(passing("bench", "").0, 8);
}

#[test]
#[ignore = "needs the corpus"]
fn real_text_that_lost_a_statement_is_refused() {
    hull(corpus(), "import findings/for-step-storage/main.hull").expect(2, "did not print");
    hull(corpus(), "import findings/for-step-storage/hull.json").expect(0, "verified");
}
