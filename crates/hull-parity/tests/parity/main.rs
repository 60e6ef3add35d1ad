//! Scenarios as files bring them, and what running them gives.

mod bench;
mod calls;
mod checkpoints;
#[path = "../../../hull-ir/tests/ir/damage.rs"]
mod damage;
mod directives;
mod expectations;
mod formats;
mod fuzz;

use hull_parity::{
    Build, Case, FixtureReport, NamedScenario, Optimize, RunOptions, Scenario, ScenarioOrigin, Script,
};

/// Where the vector sender's first deployment lands.
const CONTRACT: &str = "0x822d76f4c4ac0d26e89071fb06f116e7f3fc7a56";
const SENDER: &str = "0x1212121212121212121212121212120000000012";

/// The contract `C`, with these functions and statements as its runtime code.
fn contract(runtime: &str) -> String {
    format!(
        r#"object "CDeploy" {{
          code {{ assembly {{ datacopy(0, dataoffset("C"), datasize("C")) return(0, datasize("C")) }} }}
          object "C" {{ code {{ {runtime} }} }}
        }}"#
    )
}

fn build(hull: &str) -> Build {
    let program = hull_ir::import("t.hull", hull.as_bytes()).unwrap_or_else(|error| panic!("{error}"));
    Build { program, backends: Default::default(), upstream_commit: None, warnings: Vec::new() }
}

fn case(hull: &str, scenario: Scenario) -> Case {
    let named = NamedScenario { name: "t".to_owned(), origin: ScenarioOrigin::Scenario, scenario };
    Case::new(
        "t".to_owned(),
        build(hull),
        Script { scenarios: vec![named], ..Script::default() },
        Optimize::Yes,
    )
}

/// Runs a scenario's document on Core.
fn run(hull: &str, document: &serde_json::Value) -> FixtureReport {
    case(hull, Scenario::from_json(&document.to_string()).unwrap()).run(&RunOptions::default())
}
