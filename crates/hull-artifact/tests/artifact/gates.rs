//! Checks on real compiler output: the project's own, the corpus, and the real solc's.

use std::env;
use std::path::{Path, PathBuf};

use hull_artifact::{
    Backend, FailureKind, Sources, Toolchain, Trust, VerifyOptions, find_fixtures, read_text, verify,
};

use crate::bench::{Bench, HANG_LIMIT};

fn project(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(name)
}

fn required(variable: &str) -> PathBuf {
    env::var_os(variable).unwrap_or_else(|| panic!("{variable} is not set")).into()
}

/// Verifies strictly, and returns how many folders there were.
fn assert_verified(folders: &[PathBuf]) -> usize {
    let reports = verify(folders, &VerifyOptions { require_pin: true, ..VerifyOptions::default() }).unwrap();
    for report in &reports {
        assert_eq!(report.verdict, Trust::Verified, "{report:#?}");
        assert!(report.sources_compared > 0, "{report:#?}");
        assert!(report.sources_not_at_hand.iter().all(|url| url.starts_with("file:///solcore/std/")));
    }
    reports.len()
}

#[test]
fn the_projects_artifacts_are_verified_against_its_fixtures() {
    let fixtures = find_fixtures(&[project("fixtures"), project("examples")], None).unwrap();
    assert_eq!(assert_verified(&["fixtures", "artifacts", "examples"].map(project)), fixtures.len());
}

#[test]
#[ignore = "needs the corpus"]
fn the_corpus_is_verified() {
    assert_eq!(assert_verified(&["e2e", "dispatch"].map(|suite| required("HULL_CORPUS").join(suite))), 60);
}

/// A driver that replays a fixture's stored Hull and Yul, so that only solc is real.
fn assert_solc_reproduces(bench: &mut Bench, names: &[&str]) {
    let replay = r#"[ "$1" = --help ] && exec echo --emit-hull --emit-yul
        stored=$(cat "$1"); cat "$stored/main.hull"; cp "$stored/main.yul" ."#;
    bench.replace_tool("driver.sh", replay);
    bench.options.upstream_commit = Some("a9b70c2".into());
    let toolchain = Toolchain::open(bench.options.clone()).unwrap();
    for name in names {
        let stored = project("artifacts").join(name);
        let sources = Sources::single(name, "main.solc", stored.to_str().unwrap());
        let compiled = toolchain.compile(&sources, &[Backend::Yul]).unwrap().program.unwrap();
        let images = compiled.backends[&Backend::Yul].as_ref().unwrap();
        assert_eq!(images.to_json(), read_text(&stored.join("images.yul.json")).unwrap(), "{name}");
    }
}

#[test]
#[ignore = "needs solc"]
fn the_real_solc_kept_warm_reproduces_the_stored_images() {
    let mut bench = Bench::new();
    bench.options.solc = Some(required("HULL_SOLC"));
    assert_solc_reproduces(&mut bench, &["token", "escrow", "calculator"]);
}

/// Behind a wrapper the launcher is not recognised, so it is used as any native solc is.
#[test]
#[ignore = "needs solc"]
fn the_launcher_stands_in_for_a_native_solc() {
    let mut bench = Bench::new();
    bench.replace_tool("solc.sh", r#"exec "$HULL_SOLC" "$@""#);
    required("HULL_SOLC");
    assert_solc_reproduces(&mut bench, &["token"]);
}

/// Needs only the Node that the real package does.
#[test]
#[ignore = "needs solc"]
fn a_warm_solc_is_reused_until_it_hangs_or_dies() {
    let mut bench = Bench::new();
    bench.write("package/soljson.js", "");
    bench.write("package/index.js", include_str!("mocks/package.js"));
    (bench.options.solc, bench.options.timeout) = (Some(bench.path("package")), HANG_LIMIT);
    let toolchain = bench.toolchain();
    let outcomes = ["", "", "SOLC_STALLS", "", "SOLC_BREAKS", "", ""].map(|source| {
        let compilation =
            toolchain.compile(&Sources::single("a", "main.solc", source), &[Backend::Yul]).unwrap();
        let images = compilation.program.unwrap().backends.remove(&Backend::Yul).unwrap();
        images.map(|images| images.images[0].bytes[0]).map_err(|failure| failure.kind)
    });
    assert_eq!(
        outcomes,
        [Ok(1), Ok(2), Err(FailureKind::Timeout), Ok(1), Err(FailureKind::Crash), Ok(1), Ok(2)]
    );
}
