use std::path::Path;
use std::process::Command;

use hull_artifact::FailureKind::{Crash, Refusal, Timeout};
use hull_artifact::{Backend, Compiled, Stage, Toolchain};

use crate::bench::{Bench, HANG_LIMIT, assert_mentions, contents};

fn creation_code(compiled: &Compiled, backend: Backend) -> String {
    compiled.backends[&backend].as_ref().unwrap().images[0].bytes.to_string()
}

#[test]
fn a_program_gets_linked_images_from_each_backend() {
    let compiled = Bench::new().compile("").unwrap();
    assert_eq!(
        Backend::ALL.map(|it| creation_code(&compiled, it)),
        ["0x6002fe00", "0x6002fe00", "0x6001fe00"]
    );
    let yul = compiled.backends[&Backend::Yul].as_ref().unwrap();
    assert_eq!((yul.images[0].embeds[0].offset, &*yul.backend.revision), (2, "0.8.39+commit.ce47f2c8"));
    assert_eq!(yul.upstream_commit, "unknown");
}

#[test]
fn images_are_in_the_order_of_the_objects_whatever_the_tool_prints() {
    let bench = Bench::new();
    let images = |source| {
        bench.compile(source).unwrap().backends.remove(&Backend::SonatinaO0).unwrap().unwrap().images
    };
    assert_eq!(images("TOOL_REORDERS"), images(""));
}

#[test]
fn a_path_without_its_tool_is_left_out() {
    let mut bench = Bench::new();
    (bench.options.solc, bench.options.sonatina) = (None, None);
    assert!(bench.compile("").unwrap().backends.is_empty());
    assert!(Backend::ALL.iter().all(|&backend| !bench.toolchain().can_build(backend)));
    assert!(bench.compile("NO_YUL").unwrap().backends[&Backend::Yul].is_err());
}

#[test]
fn a_driver_with_bin_needs_no_image_tool() {
    let mut bench = Bench::new();
    bench.options.sonatina = None;
    bench.write("tools/bin", "");
    let compiled = bench.compile("").unwrap();
    assert_eq!(creation_code(&compiled, Backend::SonatinaO0), "0x6000fe00");
    assert_eq!(creation_code(&compiled, Backend::SonatinaO2), "0x6002fe00");
}

#[test]
fn a_patched_driver_gives_json_with_its_commit_and_no_path_of_this_machine() {
    let bench = Bench::new();
    bench.write("tools/json", "d1b5ac28");
    bench.write("fixtures/a/main.solc", "");
    bench.export();
    assert_mentions(bench.read("artifacts/a/hull.json"), r#""file":"file:///fixtures/a/main.solc""#);
    assert_mentions(bench.read("artifacts/a/images.yul.json"), r#""upstreamCommit":"d1b5ac28""#);
    let temporary = std::env::temp_dir().join("hull").display().to_string();
    assert!(contents(&bench.path("artifacts")).values().all(|text| !text.contains(&temporary)));
}

#[test]
fn each_contract_gets_its_own_yul() {
    let compiled = Bench::new().compile("TWO_CONTRACTS").unwrap();
    let images = &compiled.backends[&Backend::Yul].as_ref().unwrap().images;
    let paths: Vec<_> = images.iter().map(|image| image.path.join(".")).collect();
    assert_eq!(paths, ["CDeploy", "CDeploy.C", "DDeploy", "DDeploy.D"]);
}

#[test]
fn a_frontend_that_fails_is_recorded_with_how() {
    let bench = Bench::new();
    for (word, stage, kind, message) in [
        ("REJECT", Stage::Frontend, Refusal, "compiler: main.solc:1:1: error[SC0001]: no"),
        ("PANIC", Stage::Frontend, Crash, "thread 'main' panicked at crates/x/src/y.rs"),
        ("SEGFAULT", Stage::Frontend, Crash, "SIGSEGV"),
        ("SILENT", Stage::Frontend, Crash, "printed no Hull"),
        ("FLOOD", Stage::Frontend, Crash, "y\ny\n"),
        ("RUBBISH", Stage::Import, Crash, "Hull cannot be used"),
        ("ILL_TYPED", Stage::Import, Crash, "expected `word`, found `unit`"),
    ] {
        let failure = bench.compile(word).unwrap_err();
        assert_eq!((failure.stage, failure.kind), (Some(stage), kind), "{word}: {failure}");
        assert!(failure.message.len() < 5000);
        assert_mentions(failure, message);
    }
}

#[test]
fn a_backend_that_fails_costs_only_its_own_path() {
    let bench = Bench::new();
    for (word, backend, stage, kind) in [
        ("NO_YUL", Backend::Yul, Stage::Yul, Refusal),
        ("SOLC_REFUSES", Backend::Yul, Stage::Solc, Refusal),
        ("SOLC_BREAKS", Backend::Yul, Stage::Solc, Crash),
        ("SOLC_BABBLES", Backend::Yul, Stage::Solc, Crash),
        ("IR_BREAKS", Backend::SonatinaO0, Stage::SonatinaIr, Crash),
        ("TOOL_BABBLES", Backend::SonatinaO2, Stage::Sonatina, Crash),
        ("TOOL_MISLINKS", Backend::SonatinaO0, Stage::Sonatina, Crash),
    ] {
        let backends = bench.compile(word).unwrap().backends;
        let failure = backends[&backend].as_ref().unwrap_err();
        assert_eq!((failure.stage, failure.kind), (Some(stage), kind), "{word}: {failure}");
        let other = if backend == Backend::Yul { Backend::SonatinaO0 } else { Backend::Yul };
        assert!(backends[&other].is_ok(), "{word}");
    }
}

#[test]
fn an_empty_loop_header_is_accepted_only_on_the_word_of_the_yul() {
    let bench = Bench::new();
    assert!(bench.compile("LOOP").is_ok());
    for source in ["LOOP LOSSY", "LOOP NO_YUL"] {
        let failure = bench.compile(source).unwrap_err();
        assert_eq!((failure.stage, failure.kind), (Some(Stage::Import), Refusal), "{failure}");
        assert_mentions(failure, "`for`");
    }
    bench.write("fixtures/a/main.solc", "LOOP LOSSY");
    bench.export();
    let names: Vec<_> = contents(&bench.path("artifacts/a")).into_keys().collect();
    assert_eq!(names, ["failure.hull.json", "failure.hull.json.provenance.json", "refused-hull.txt"]);
}

#[test]
fn a_tool_that_hangs_is_killed_with_its_children() {
    let mut bench = Bench::new();
    bench.options.timeout = HANG_LIMIT;
    let failure = bench.compile("HANG").unwrap_err();
    assert_eq!((failure.stage, failure.kind), (Some(Stage::Frontend), Timeout));
    let state = Command::new("ps").args(["-o", "stat=", "-p", bench.read("tools/sleeper").trim()]).output();
    assert!(state.iter().all(|state| !state.stdout.starts_with(b"S")), "the driver's child still sleeps");
}

#[test]
fn a_solc_that_hangs_times_out() {
    let mut bench = Bench::new();
    bench.options.timeout = HANG_LIMIT;
    let failure = bench.compile("SOLC_STALLS").unwrap().backends.remove(&Backend::Yul).unwrap().unwrap_err();
    assert_eq!((failure.stage, failure.kind), (Some(Stage::Solc), Timeout));
}

#[test]
fn a_tool_that_is_missing_or_is_something_else_is_an_error() {
    let error = |change: fn(&mut Bench)| {
        let mut bench = Bench::new();
        change(&mut bench);
        Toolchain::open(bench.options.clone()).err().expect("an error").to_string()
    };
    assert_mentions(error(|it| it.remove("tools/driver.sh")), "driver.sh: cannot read");
    assert_mentions(error(|it| it.remove("tools/solc.sh")), "solc.sh: cannot read");
    assert_mentions(error(|it| it.remove("tools/sonatina.sh")), "sonatina.sh: cannot read");
    assert_mentions(error(|it| it.options.compiler = it.path("tools")), "not a program");
    assert_mentions(
        error(|it| it.options.compiler = it.path("tools/library/std.solc")),
        "std.solc: cannot run",
    );
    assert_mentions(error(|it| it.options.std_root = Some(it.path("nowhere"))), "nowhere: cannot read");
    assert_mentions(error(|it| it.replace_tool("driver.sh", "echo hello")), "not a Solcore driver");
    assert_mentions(error(|it| it.replace_tool("driver.sh", "exit 9")), "--help failed: exit code 9");
    assert_mentions(error(|it| it.replace_tool("solc.sh", "echo hello")), "not solc");
    assert_mentions(error(|it| it.replace_tool("solc.sh", "echo Version: 0.8.20")), "too old for Osaka");
    assert_mentions(error(|it| it.options.compiler_arguments = vec!["--root=/x".into()]), "names a path");
    assert_mentions(error(|it| it.options.upstream_commit = Some("main".into())), "hex digits");
}

#[test]
fn the_driver_is_asked_where_its_library_is() {
    let mut bench = Bench::new();
    bench.options.std_root = None;
    let expected = std::env::var_os("SOLCORE_STD").map_or_else(|| bench.path("tools/library"), Into::into);
    assert_eq!(bench.toolchain().std_root().map(Path::to_owned), expected.canonicalize().ok());
}
