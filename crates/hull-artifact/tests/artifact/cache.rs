use std::fs;

use hull_artifact::{Backend, BackendOutput, find_fixtures};

use crate::bench::{Bench, contents};

#[test]
fn an_unchanged_rerun_starts_no_tool() {
    let bench = Bench::exported();
    bench.write("fixtures/rejected/main.solc", "REJECT");
    bench.write("fixtures/crashes/main.solc", "IR_BREAKS");
    assert_eq!(bench.export().iter().map(|it| it.cached).collect::<Vec<_>>(), [true, false, false]);
    let (runs, first) = (bench.runs(), contents(&bench.path("artifacts")));
    fs::remove_dir_all(bench.path("artifacts")).unwrap();
    assert!(bench.export().iter().all(|it| it.cached));
    assert_eq!((bench.runs(), contents(&bench.path("artifacts"))), (runs, first));
}

#[test]
fn every_change_is_noticed() {
    let mut bench = Bench::exported();
    let changes: [fn(&mut Bench); 11] = [
        |it| it.write("fixtures/a/main.solc", "import shapes; import deep.extra;"),
        |it| it.write("fixtures/a/shapes.solc", "// changed"),
        |it| it.write("fixtures/a/deep/extra.solc", ""),
        |it| it.write("tools/library/std.solc", "// changed"),
        |it| it.extend_tool("driver.sh", "# changed"),
        |it| it.extend_tool("solc.sh", "# changed"),
        |it| it.extend_tool("sonatina.sh", "# changed"),
        |it| it.options.compiler_arguments.push("--pe-fuel=1".into()),
        |it| it.options.upstream_commit = None,
        |it| it.options.solc = None,
        |it| it.options.recompile = true,
    ];
    for (index, change) in changes.iter().enumerate() {
        assert!(bench.export()[0].cached, "before change {index}");
        change(&mut bench);
        assert!(!bench.export()[0].cached, "change {index}");
    }
}

#[test]
fn a_file_that_nothing_imports_is_no_change() {
    let bench = Bench::exported();
    bench.write("fixtures/a/notes.solc", "");
    bench.write("fixtures/a/vendor/shapes.solc", "");
    assert!(bench.export()[0].cached);
}

#[test]
fn a_change_behind_a_wrapper_script_is_noticed() {
    let mut bench = Bench::exported();
    bench.options.sonatina = None;
    bench.options.compiler = bench.path("tools/sonatina.sh");
    for path in [
        r#""$(dirname "$0")/driver.sh""#.to_owned(),
        format!("'{}'", bench.path("tools/driver.sh").display()),
    ] {
        bench.replace_tool("sonatina.sh", &format!(r#"exec {path} "$@""#));
        bench.export();
        assert!(bench.export()[0].cached, "{path}");
        bench.extend_tool("driver.sh", "# rebuilt");
        assert!(!bench.export()[0].cached, "{path}");
    }
}

#[test]
fn a_failure_that_may_be_the_machines_is_tried_again() {
    let bench = Bench::new();
    bench.write("fixtures/a/main.solc", "KILLED");
    assert!(bench.export()[0].outcome.is_err());
    assert!(!bench.export()[0].cached);
}

#[test]
fn a_damaged_cache_is_compiled_again() {
    let bench = Bench::exported();
    let sound = contents(&bench.path("artifacts"));
    let cached = contents(&bench.path("cache")).into_keys().map(|name| format!("cache/{name}"));
    for name in cached.filter(|name| name.contains("yul") || name.ends_with("main.hull")) {
        bench.write(&name, "damaged");
        bench.export();
        assert_eq!(contents(&bench.path("artifacts")), sound, "{name}");
        bench.remove(&name);
        bench.export();
        assert_eq!(contents(&bench.path("artifacts")), sound, "{name}");
    }
}

#[test]
fn artifacts_do_not_depend_on_the_place_or_the_build() {
    let (here, there) = (Bench::exported(), Bench::exported());
    there.extend_tool("driver.sh", "# another build");
    there.write("tools/library/unused.solc", "");
    assert!(!there.export()[0].cached);
    assert_eq!(contents(&here.path("artifacts")), contents(&there.path("artifacts")));
}

#[test]
fn a_new_export_replaces_all_of_the_old_output_and_nothing_else() {
    let bench = Bench::exported();
    bench.write("artifacts/a/notes.txt", "mine");
    bench.write("fixtures/a/main.solc", "SOLC_REFUSES");
    assert!(matches!(bench.export()[0].outcome.as_ref().unwrap()[&Backend::Yul], BackendOutput::Failed(_)));
    bench.write("fixtures/a/main.solc", "REJECT");
    bench.export();
    let names: Vec<_> = contents(&bench.path("artifacts")).into_keys().collect();
    assert_eq!(names, ["a/failure.hull.json", "a/failure.hull.json.provenance.json", "a/notes.txt"]);
}

#[test]
fn an_export_that_cannot_replace_a_file_leaves_the_old_output_whole() {
    let bench = Bench::exported();
    bench.write("fixtures/a/main.solc", "SOLC_REFUSES");
    let obstacle = bench.path("artifacts/a/failure.yul.json");
    fs::create_dir(&obstacle).unwrap();
    let before = contents(&bench.path("artifacts"));
    let programs = hull_artifact::Export::find(&bench.path("fixtures")).unwrap();
    assert!(bench.toolchain().export(&programs, &bench.path("artifacts"), || {}).is_err());
    assert_eq!(contents(&bench.path("artifacts")), before);
}

#[test]
fn fixtures_compile_into_the_cache_and_not_beside_their_sources() {
    let bench = Bench::new();
    bench.write("fixtures/a/main.solc", "");
    bench.write("fixtures/a/main.hull", "left by an older compiler");
    let before = contents(&bench.path("fixtures"));
    let mut fixtures = find_fixtures(&[bench.path("fixtures")], None).unwrap();
    bench.toolchain().compile_fixtures(&mut fixtures, || {}).unwrap();
    assert!(fixtures[0].artifacts.as_ref().unwrap().program().unwrap().starts_with(bench.path("cache")));
    fixtures[0].check_fresh().unwrap();
    assert_eq!(contents(&bench.path("fixtures")), before);
}
