//! Baselines, inventories and the reports for CI, as a user asks for them.

mod baseline;
#[path = "../common/mod.rs"]
mod common;
mod inventory;
mod page;

use std::path::Path;

use serde_json::json;

const ECHO: &str = r#"object "EchoDeploy" {
    code { assembly { datacopy(0, dataoffset("Echo"), datasize("Echo")) return(0, datasize("Echo")) } }
    object "Echo" { code { assembly { calldatacopy(0, 0, 1) return(0, 1) } } }
}"#;

/// Writes the fixture `suite/<name>`, whose one call has this label and passes or fails.
fn echo(project: impl AsRef<Path>, name: &str, label: &str, passes: bool) {
    let folder = project.as_ref().join("suite").join(name);
    let expect = json!({"output": if passes { "0x01" } else { "0x02" }});
    let steps =
        json!([{"kind": "deploy"}, {"kind": "call", "label": label, "data": "0x01", "expect": expect}]);
    common::write(&folder, "main.hull", ECHO);
    common::write(
        &folder,
        "a.scenario.json",
        json!({"schema": "hull.scenario.v1", "steps": steps}).to_string(),
    );
}
