//! What each stage of the library costs for a suite, on one thread and with the system's allocator.
//!
//! `cargo bench --bench library -- DIR…` measures the fixtures in the folders given, or else `fixtures/`.

use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use hull_artifact::find_fixtures;
use hull_parity::{Build, Case, Optimize, PathKind, RunOptions, Script, Verdict, holds_scenario};

/// Prints the best time of several rounds, and gives the job's result.
fn stage<T>(name: &str, job: impl Fn() -> T) -> T {
    let timed = |_| {
        let start = Instant::now();
        let result = black_box(job());
        (start.elapsed(), result)
    };
    let (best, result): (Duration, T) =
        (0..7).map(timed).min_by_key(|(time, _)| *time).expect("seven rounds");
    println!("  {name:<32}{best:>10.2?}");
    result
}

fn main() {
    let mut folders: Vec<_> =
        std::env::args().skip(1).filter(|it| !it.starts_with("--")).map(PathBuf::from).collect();
    if folders.is_empty() {
        folders.push(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../fixtures"));
    }
    let fixtures = stage("find fixtures", || {
        let found = find_fixtures(&folders, None).expect("the folders are readable");
        found.into_iter().filter(holds_scenario).collect::<Vec<_>>()
    });
    let scripts: Vec<_> = stage("read scenarios", || {
        fixtures.iter().map(|it| Script::load(it).expect("they are readable")).collect()
    });
    let builds: Vec<_> = stage("import, link and check hashes", || {
        fixtures.iter().map(|it| Build::load(it).expect("they are compiled")).collect()
    });
    let cases: Vec<_> = stage("copy, lower and optimise", || {
        let parts = builds.iter().cloned().zip(scripts.iter().cloned());
        parts.map(|(build, script)| Case::new(String::new(), build, script, Optimize::Yes)).collect()
    });
    let on = |paths: &[PathKind]| RunOptions { paths: paths.to_vec(), ..RunOptions::default() };
    for (name, options) in [
        ("run on core", on(&[PathKind::Core])),
        ("run on core and the backends", RunOptions::default()),
        ("run on core and the reference", on(&[PathKind::Core, PathKind::Reference])),
    ] {
        let passed = stage(name, || cases.iter().all(|case| case.run(&options).verdict == Verdict::Pass));
        assert!(passed, "a suite that does not pass is not timed to its end");
    }
    let steps: usize = scripts.iter().flat_map(|it| &it.scenarios).map(|it| it.scenario.steps.len()).sum();
    println!("{} fixtures, {steps} steps", fixtures.len());
}
