use hull_parity::{PathKind, Verdict};
use hull_report::{Baseline, Diff, Measure, read_report};
use serde_json::{Value, json};

use crate::{diff, fixture, report};

/// Each transition as a line, with `!` on those that fail the comparison.
fn lines(diff: &Diff) -> Vec<String> {
    let line = |it: &hull_report::Transition| {
        let mark = if it.worse { "!" } else { "" };
        format!("{mark}{} {} [{}] {}", it.change.title(), it.fixture, it.scope(), it.words().join(">"))
    };
    diff.transitions.iter().map(line).collect()
}

#[test]
fn every_pair_of_verdicts_gives_its_result() {
    const VERDICTS: [&str; 6] = ["pass", "inconclusive", "skipped", "fail", "error", "absent"];
    // A row for each verdict before and a column for each after, as exit codes.
    const EXPECTED: [[u8; 6]; 6] = [
        [0, 1, 1, 1, 2, 1],
        [0, 0, 1, 1, 2, 1],
        [0, 0, 0, 1, 2, 1],
        [0, 0, 0, 0, 2, 1],
        [0, 0, 0, 0, 2, 1],
        [0, 3, 3, 1, 2, 0],
    ];
    for with_paths in [true, false] {
        let side = |verdict: &str| {
            let paths = if with_paths { format!("yul={verdict}") } else { String::new() };
            let changing = (verdict != "absent").then(|| fixture("a", verdict, &paths));
            changing.into_iter().chain([fixture("steady", "pass", "yul=pass")]).collect::<Vec<_>>()
        };
        let codes = VERDICTS.map(|before| {
            VERDICTS.map(|after| match diff(&side(before), &side(after)).verdict {
                Verdict::Pass => 0,
                Verdict::Fail => 1,
                Verdict::Error => 2,
                Verdict::Inconclusive | Verdict::Skipped => 3,
            })
        });
        assert_eq!(codes, EXPECTED);
    }
}

#[test]
fn a_path_that_breaks_is_not_hidden_by_its_fixtures_verdict() {
    let old = [
        fixture("a", "fail", "core=pass sonatina-o0=fail sonatina-o2=pass yul=pass"),
        fixture("b", "pass", "core=pass yul=pass"),
        fixture("c", "pass", "core=pass sonatina-o0=skipped yul=pass"),
    ];
    let new = [
        fixture("c", "pass", "core=pass reference=pass sonatina-o2=skipped"),
        fixture("b", "pass", "core=pass yul=skipped"),
        fixture("a", "fail", "core=pass sonatina-o0=pass sonatina-o2=fail yul=fail"),
    ];
    let diff = diff(&old, &new);
    let expected = [
        "!Broke a [sonatina-o2, yul] pass>fail",
        "!Broke b [yul] pass>skipped",
        "!Vanished c [yul] pass>absent",
        "Appeared c [reference] absent>pass",
        "Fixed a [sonatina-o0] fail>pass",
    ];
    assert_eq!(lines(&diff), expected);
    assert_eq!(diff.summary(), "3 fixtures compared: 2 broke, 1 vanished, 1 appeared, 1 fixed");
}

#[test]
fn a_baseline_may_leave_paths_out() {
    let new = [fixture("a", "fail", "core=pass sonatina-o0=fail yul=skipped")];
    for paths in ["", "core=pass", "sonatina-o0=fail"] {
        assert_eq!(diff(&[fixture("a", "fail", paths)], &new).verdict, Verdict::Pass, "{paths}");
        assert_eq!(diff(&[fixture("a", "pass", paths)], &new).verdict, Verdict::Fail, "{paths}");
    }
    assert_eq!(diff(&[fixture("a", "fail", "yul=fail")], &new).verdict, Verdict::Fail);
    let passing = [fixture("a", "pass", "core=pass yul=skipped")];
    assert_eq!(lines(&diff(&[fixture("a", "pass", "")], &passing)), [""; 0]);
    assert_eq!(lines(&diff(&[fixture("a", "fail", "")], &passing)), ["Fixed a [all] fail>pass"]);
}

#[test]
fn a_run_of_nothing_is_no_pass() {
    let skipped = [fixture("a", "skipped", "core=skipped")];
    assert_eq!(diff(&[], &[]).verdict, Verdict::Inconclusive);
    assert_eq!(diff(&skipped, &skipped).verdict, Verdict::Inconclusive);
    assert_eq!(diff(&skipped, &[]).verdict, Verdict::Fail);
}

#[test]
fn a_narrowed_baseline_excuses_only_what_is_left_of_it() {
    let narrowed = |paths: &str, now: &str| {
        let mut baseline =
            Baseline::from(report(&[fixture("a", "fail", paths), fixture("b", "pass", "core=pass")]));
        baseline.retain_fixtures(|name| name == "a");
        baseline.retain_paths(&[PathKind::Core]);
        lines(&Diff::between(&baseline, &report(&[fixture("a", now, &format!("core={now}"))])))
    };
    assert_eq!(narrowed("core=pass yul=fail", "pass"), [""; 0]);
    assert_eq!(narrowed("core=pass yul=fail", "fail"), ["!Broke a [core] pass>fail"]);
    assert_eq!(narrowed("yul=fail", "fail"), ["!Appeared a [core] absent>fail"]);
}

fn measured(name: &str, digest: &str, steps: u64, code_size: u64, gas: u64) -> Value {
    let yul = json!({"verdict": "pass", "steps": steps, "codeSize": code_size, "gas": gas});
    json!({"name": name, "verdict": "pass", "hullDigest": digest, "paths": {"yul": yul}})
}

#[test]
fn figures_are_compared_only_where_they_mean_the_same() {
    let old = ["a", "b", "c", "d"].map(|name| measured(name, "ab", 2, 100, 1000));
    let new = [
        measured("a", "cd", 2, 90, 1500),
        measured("b", "AB", 3, 100, 9000),
        fixture("c", "pass", "yul=pass"),
        measured("d", "ab", 2, 100, 1000),
    ];
    let diff = diff(&old, &new);
    let figures = |shifts: &[hull_report::Shift]| {
        shifts.iter().map(|it| (it.measure, it.before, it.after)).collect::<Vec<_>>()
    };
    let moved: Vec<_> =
        diff.movements.iter().map(|it| (&it.fixture[..], it.hull_changed, figures(&it.shifts))).collect();
    let a = vec![(Measure::CodeSize, 100, 90), (Measure::Gas, 1000, 1500)];
    assert_eq!(moved, [("a", true, a), ("b", false, vec![(Measure::Steps, 2, 3)])]);
    assert_eq!(figures(&diff.totals), [(Measure::CodeSize, 300, 290), (Measure::Gas, 2000, 2500)]);
    assert_eq!(diff.verdict, Verdict::Pass);
}

#[test]
fn extreme_figures_neither_overflow_nor_divide_by_zero() {
    let diff = diff(
        &["a", "b"].map(|it| measured(it, "", 1, 1, 0)),
        &["a", "b"].map(|it| measured(it, "", 1, 1, u64::MAX)),
    );
    assert_eq!(diff.totals[0].cells()[2], "+18,446,744,073,709,551,615");
}

#[test]
fn a_stored_report_is_read_as_people_save_it_or_refused_with_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    let read = |text: &str| {
        let path = folder.path().join("base line.json");
        std::fs::write(&path, text).unwrap();
        read_report(&path).map_err(|error| error.to_string())
    };
    let a = r#"{"paths": {"core": {"steps": 2, "verdict": "pass"}}, "verdict": "pass", "name": "a"}"#;
    let document =
        |fixtures: &str| format!("{{\r\n\t\"fixtures\": [{fixtures}],\r\n\"schema\": \"hull.report.v1\"}}");
    assert_eq!(read(&format!("\u{feff}{}", document(a))), Ok(report(&[fixture("a", "pass", "core=pass")])));
    let refused = [
        (document(&format!("{a}, {a}")), "the fixture `a` is listed twice"),
        (document(&a.replace("pass", "passed")), "unknown variant `passed`"),
        (document(&a.replace("core", "cor")), "cor"),
        (document(a)[..30].to_owned(), "not valid JSON"),
        (r#"{"schema": "hull.diff.v1"}"#.to_owned(), "its schema is `hull.diff.v1`"),
        (String::new(), "the file is empty"),
    ];
    for (text, cause) in refused {
        let message = read(&text).unwrap_err();
        assert!(message.contains("base line.json: ") && message.contains(cause), "{message}");
    }
}
