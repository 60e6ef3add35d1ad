//! `hull import`, as a user runs it.

use std::fs;
use std::path::Path;

use serde_json::Value;
use tempfile::TempDir;

use crate::common::{Run, command, corpus, write};

const DOUBLE: &str = "function double (x : word) -> word {\n  return add(x, add(1, 2))\n}\n";

fn import(file: &Path, options: &[&str]) -> Run {
    Run::of(command(".", &["import"]).arg(file).args(options))
}

#[track_caller]
fn printed(file: &Path, options: &[&str]) -> String {
    let run = import(file, options);
    assert_eq!(run.code, 0, "{file:?}: {}", run.stderr);
    run.stdout
}

#[test]
fn prints_a_summary_or_each_form() {
    let folder = TempDir::new().unwrap();
    let text = write(&folder, "a é.hull", DOUBLE);
    let json = printed(&text, &["--emit", "json"]).replace(r#""unknown""#, r#""0123abc""#);
    let json = write(&folder, "hull.json", &json);
    assert_eq!(printed(&json, &["--emit", "hull"]), DOUBLE);
    assert!(printed(&json, &[]).contains("0123abc (not a pinned revision)"));
    assert!(printed(&json, &["--emit", "core", "--no-opt"]).contains("double"));
    assert_ne!(printed(&json, &["--emit", "core", "--no-opt"]), printed(&json, &["--emit", "core"]));

    let report: Value = serde_json::from_str(&printed(&json, &["--emit", "hull", "--json"])).unwrap();
    assert!(report["ok"] == true && report["functions"] == 1 && report["text"] == DOUBLE, "{report}");
}

#[test]
fn an_ill_typed_program_exits_1_and_shows_each_line() {
    let folder = TempDir::new().unwrap();
    let file = write(&folder, "bad.hull", "function f () -> word {\r\n\tx /* \x1b[2J */\r\n  return ()\r\n}");
    let run = import(&file, &["--json", "--color", "always"]);
    assert!(!run.stderr.contains("\x1b[2J"));
    let report = run.json();
    assert!(report["ok"] == false && report["errors"][1]["place"]["text"]["line"] == 3, "{report}");

    let run = import(&file, &[]);
    assert_eq!((run.code, run.stdout.as_str()), (1, ""));
    for part in ["bad.hull:2:2: the variable `x`", "3 |   return ()\n  |          ^^"] {
        assert!(run.stderr.contains(part), "{}", run.stderr);
    }
}

#[test]
fn json_faults_show_the_source_only_from_the_files_own_folder() {
    let folder = TempDir::new().unwrap();
    let outside = write(&folder, "private.solc", "return secret;");
    write(&folder, "fixture/my main.solc", "return answer;");
    let stderr_with = |url: &str| {
        let value = format!(
            r#"{{"tag":"var","name":"v","ty":{{"tag":"word"}},"span":{{"file":"{url}","start":7,"end":13}}}}"#
        );
        let json = printed(&write(&folder, "ok.hull", "function f () -> unit {}"), &["--emit", "json"]);
        let json = json.replace(r#""body":["#, &format!(r#""body":[{{"tag":"expr","value":{value}}}"#));
        let run = import(&write(&folder, "fixture/hull.json", &json), &[]);
        assert!(
            run.code == 1 && run.stderr.contains("at program.functions[0].body[0].value"),
            "{}",
            run.stderr
        );
        run.stderr
    };
    assert!(
        stderr_with("file:///fixtures/moved/my%20main.solc")
            .contains("1 | return answer;\n  |        ^^^^^^")
    );
    for url in [format!("file://{}", outside.display()), "file:///a/..%2Fprivate.solc".into()] {
        assert!(!stderr_with(&url).contains("secret"));
    }
}

#[test]
fn unreadable_files_exit_2_with_file_and_cause() {
    let folder = TempDir::new().unwrap();
    for (contents, cause) in [
        ("", "empty"),
        (r#"{"program":{"#, "truncated"),
        ("no such thing", "expected Hull"),
        (r#"{"schema":"other.v9"}"#, "unknown schema `other.v9`"),
        ("function f () -> unit { for ({}; true; { () {} }) {} }", "did not print"),
    ] {
        let run = import(&write(&folder, "input.json", contents), &[]);
        assert!(
            run.code == 2 && run.stderr.contains("input.json") && run.stderr.contains(cause),
            "{}",
            run.stderr
        );
    }
    assert_eq!(import(&folder.path().join("absent"), &[]).code, 2);
}

#[test]
fn a_lone_empty_step_is_held_to_the_yul_beside_it() {
    let folder = TempDir::new().unwrap();
    let file = write(&folder, "main.hull", r#"object "C" { code { for ({}; true; {}) {} } }"#);
    let with_step = |step: &str| {
        write(&folder, "main.yul", format!(r#"object "C" {{ code {{ for {{}} true {{ {step} }} {{}} }} }}"#));
        import(&file, &[])
    };
    let alone = import(&file, &[]);
    assert!(alone.code == 0 && alone.stderr.starts_with("warning"));
    assert_eq!(with_step("").stderr, "");
    assert_eq!(with_step("sstore(0, 1)").code, 2);
}

#[test]
#[ignore = "needs the corpus"]
fn json_and_text_lower_to_the_same_core() {
    let folders: Vec<_> =
        fs::read_dir(corpus().join("import-only")).unwrap().map(|it| it.unwrap().path()).collect();
    assert_eq!(folders.len(), 58);
    for folder in folders {
        for options in [&["--emit", "core"][..], &["--emit", "core", "--no-opt"]] {
            let [json, text] = ["hull.json", "main.hull"].map(|name| printed(&folder.join(name), options));
            assert!(json == text && !json.is_empty(), "{folder:?} {options:?}");
        }
    }
}
