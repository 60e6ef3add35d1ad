//! `hull scenario`: selection, exit codes and the terminal report.

use std::fs;
use std::path::PathBuf;

use tempfile::TempDir;

use crate::common::{copy_folder, hull, project, write};

/// A suite whose fixtures are copies of the Fibonacci example without sidecars or its faulty backend.
fn suite(names: &[&str]) -> (TempDir, Vec<PathBuf>) {
    let suite = TempDir::new().unwrap();
    let folders: Vec<_> = names.iter().map(|name| suite.path().join(name)).collect();
    for folder in &folders {
        for file in ["main.solc", "main.hull", "images.sonatina-o2.json", "images.yul.json"] {
            write(folder, file, fs::read(project().join("examples/miscompilation").join(file)).unwrap());
        }
    }
    (suite, folders)
}

fn edit(file: PathBuf, change: impl Fn(String) -> String) {
    let (before, after) = fs::read_to_string(&file).map(|text| (text.clone(), change(text))).unwrap();
    assert_ne!(before, after);
    fs::write(file, after).unwrap();
}

fn expect_56(folder: &std::path::Path) {
    edit(folder.join("main.solc"), |text| text.replace("0037)", "0038)"));
}

#[test]
fn the_projects_fixtures_pass_on_all_five_paths() {
    let run = hull(
        project(),
        "scenario fixtures --require-pin --json --path core,reference,sonatina-o0,sonatina-o2,yul",
    );
    let report = run.expect(0, "hull.report.v1").json();
    let fixtures = report["fixtures"].as_array().unwrap();
    assert!(fixtures.len() >= 15 && run.stderr.is_empty());
    for fixture in fixtures {
        let paths = fixture["paths"].as_object().unwrap();
        assert!(paths.len() == 5 && paths.values().all(|path| path["verdict"] == "pass"), "{fixture}");
    }
}

#[test]
fn a_failure_shows_the_step_and_both_values() {
    let (suite, folders) = suite(&["a", "b"]);
    expect_56(&folders[1]);
    let run = hull(&suite, "scenario .");
    for part in ["main.solc step 3: fib(10)", "before Hull", "reproduce: hull scenario ./b", "1 pass, 1 fail"]
    {
        run.expect(1, part);
    }
    let differs = |line: &&str| line.trim_start().starts_with("! output");
    let words: Vec<_> = run.stdout.lines().find(differs).unwrap().split_whitespace().rev().take(2).collect();
    assert_eq!(words, ["0x37", "0x38"], "{}", run.stdout);
}

#[test]
fn a_failing_call_is_decoded_through_the_abi() {
    let (suite, folders) = suite(&["a"]);
    let abi = r#"[{"type": "function", "name": "transfer", "stateMutability": "nonpayable", "outputs": [],
      "inputs": [{"name": "", "type": "address"}, {"name": "", "type": "uint256"}]}]"#;
    write(&folders[0], "abi.json", abi);
    edit(folders[0].join("main.solc"), |text| {
        text.replace("raw(0x0a", &format!("raw(0xa9059cbb{:064x}{:064x}", 1, 500))
    });
    hull(&suite, "scenario a").expect(1, "transfer(0x0000000000000000000000000000000000000001, 500)");
}

#[test]
fn selection_is_by_name_and_an_empty_one_never_passes() {
    let (suite, _) = suite(&["b", "a/two", "a/one"]);
    write(&suite, "no-directives/main.solc", "contract C {}");
    assert_eq!(hull(&suite, "scenario . --list").stdout, "a/one\na/two\nb\n");
    assert_eq!(hull(&suite, "scenario b a/two b --list").stdout, "a/two\nb\n");
    hull(&suite, "scenario . --filter one --filter b").expect(0, "2 fixture(s), 6 step(s): 2 pass");
    hull(&suite, "scenario . --filter three").expect(3, "matches none of the 3 fixtures");
    hull(&suite, "scenario no-directives").expect(3, "no fixture found");
    hull(&suite, "scenario b typo").expect(2, "typo: cannot read");
    hull(&suite, "scenario b --path sonatina-o0").expect(3, "skipped");
    hull(&suite, "scenario b --path evm").expect(2, "sonatina-o2");
}

#[test]
fn the_report_is_the_same_on_any_number_of_threads() {
    let (suite, folders) = suite(&["a", "b", "c", "d", "e"]);
    expect_56(&folders[1]);
    expect_56(&folders[3]);
    for options in ["--json", "--fail-fast"] {
        let [one, many] =
            [1, 5].map(|jobs| hull(&suite, &format!("scenario . {options} --jobs {jobs}")).stdout);
        assert_eq!(one, many);
    }
    hull(&suite, "scenario . --fail-fast").expect(1, "2 fixture(s), 6 step(s): 1 pass, 1 fail");
}

#[test]
fn an_unreadable_file_outranks_a_failure_and_is_named() {
    for (file, contents, cause) in [
        ("main.hull", "", "empty"),
        ("hull.json", r#"{"schema": "solcore-rs.hull.v1", "program": {"#, "truncated"),
        ("images.yul.json", r#"{"schema": "other.v1"}"#, "other.v1"),
        ("images.yul.json", "not JSON", "JSON"),
        ("x.scenario.json", r#"{"schema": "hull.scenario.v1", "stpes": []}"#, "unknown field `stpes`"),
        ("vector.json", "[", "line 1"),
        ("abi.json", "", "empty"),
        ("main.solc", "// #[raw(0x0) -> revert]\ncontract C {}", "line 1, column 10"),
    ] {
        let (suite, folders) = suite(&["a", "b"]);
        expect_56(&folders[0]);
        write(&folders[1], file, contents);
        hull(&suite, "scenario .")
            .expect(2, &format!("b/{file}"))
            .expect(2, cause)
            .expect(2, "1 fail, 1 error");
    }
}

#[test]
fn files_as_people_save_them_give_the_same_report() {
    let name = "dossier d'été 測試";
    let (suite, folders) = suite(&[name]);
    let report = || hull(&suite, "scenario . --json").expect(0, name).stdout.clone();
    let before = report();
    for file in ["images.sonatina-o2.json", "images.yul.json"] {
        edit(folders[0].join(file), |text| {
            let mut images: serde_json::Value = text.parse().unwrap();
            let upper = images["images"][0]["bytes"].as_str().unwrap().to_uppercase().replace("0X", "0x");
            images["images"][0]["bytes"] = upper.into();
            format!("{images:#}")
        });
    }
    for file in fs::read_dir(&folders[0]).unwrap() {
        edit(file.unwrap().path(), |text| format!("\u{feff}{}", text.replace('\n', "\r\n")));
    }
    assert_eq!(report(), before);
}

#[test]
fn stale_artifacts_are_refused_and_a_change_of_line_ends_is_named() {
    let suite = TempDir::new().unwrap();
    let example = project().join("examples/miscompilation");
    copy_folder(&example, suite.path());
    expect_56(suite.path());
    hull(&suite, "scenario . --path core").expect(1, "stale artifacts");
    copy_folder(&example, suite.path());
    edit(suite.path().join("main.solc"), |text| text.replace('\n', "\r\n"));
    hull(&suite, "scenario . --path core").expect(1, "line end");
}

#[test]
fn a_detached_directive_is_warned_of_and_a_fixture_with_no_other_does_not_pass() {
    let (suite, folders) = suite(&["a", "b"]);
    edit(folders[0].join("main.solc"), |text| text.replace("\ncontract", "\n\ncontract"));
    hull(&suite, "scenario .").expect(3, "main.solc: line 4: this directive does not run: a blank line");
}

#[test]
fn control_characters_in_labels_do_not_reach_the_terminal() {
    let (suite, folders) = suite(&["a\x1b[2J"]);
    expect_56(&folders[0]);
    edit(folders[0].join("main.solc"), |text| text.replace("fib(10)", "\x1b[2J\\r\u{202e}"));
    let run = hull(&suite, "scenario . --color always");
    assert!(
        run.code == 1 && !["\x1b[2J", "\r", "\u{202e}"].iter().any(|it| run.stdout.contains(it)),
        "{:?}",
        run.stdout
    );
}
