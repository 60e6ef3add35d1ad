use std::os::unix::fs::symlink;
use std::path::PathBuf;

use hull_artifact::{Artifacts, Backend, BackendOutput, Export, Fixture, find_fixtures};

use crate::bench::{Bench, assert_mentions};

fn project() -> Bench {
    let bench = Bench::new();
    for file in [
        "tests/e2e/a/main.solc",
        "tests/e2e/deep/b/x.scenario.json",
        "tests/e2e/modules/shapes.solc",
        "tests/e2e/.hidden/main.solc",
        "tests/own/a/vector.json",
        "tests/own/a/main.hull",
        "tests/own/a/hull.json",
        "tests/artifacts/a/main.hull",
        "tests/artifacts/deep/b/main.hull",
        "store/e2e/a/hull.json",
    ] {
        bench.write(file, "");
    }
    bench
}

fn find(bench: &Bench, folders: &[&str], store: Option<&str>) -> Vec<Fixture> {
    let folders: Vec<_> = folders.iter().map(|folder| bench.path(folder)).collect();
    find_fixtures(&folders, store.map(|store| bench.path(store)).as_deref()).unwrap()
}

#[test]
fn names_start_at_the_folder_that_holds_every_argument() {
    let bench = project();
    let names = |folders| find(&bench, folders, None).into_iter().map(|it| it.name).collect::<Vec<_>>();
    assert_eq!(names(&["tests/e2e"]), ["a", "deep/b"]);
    assert_eq!(names(&["tests/e2e/a/"]), ["a"]);
    assert_eq!(names(&["tests/own", "tests/e2e"]), ["e2e/a", "e2e/deep/b", "own/a"]);
    assert_eq!(names(&["tests/e2e/a", "tests/own/../e2e", "tests/e2e"]), ["a", "deep/b"]);
}

#[test]
fn output_is_found_in_the_folder_then_in_the_store_whatever_the_argument() {
    let bench = project();
    let program = |folder, store| -> Option<PathBuf> {
        find(&bench, &[folder], store)[0].artifacts.as_ref()?.program()
    };
    let is = |found: Option<PathBuf>, name: &str| {
        assert!(found.as_ref().is_some_and(|it| it.ends_with(name)), "{found:?}")
    };
    is(program("tests/own", Some("store")), "tests/own/a/hull.json");
    is(program("tests/e2e", None), "tests/artifacts/a/main.hull");
    is(program("tests/e2e/deep/b", None), "tests/artifacts/deep/b/main.hull");
    is(program("tests/e2e", Some("store")), "store/e2e/a/hull.json");
    is(program("tests/e2e/a", Some("store/e2e")), "store/e2e/a/hull.json");
    assert_eq!(program("tests/e2e/deep", Some("store")), None);
}

#[test]
fn links_that_loop_or_dangle_are_harmless() {
    let bench = project();
    symlink("..", bench.path("tests/e2e/a/up")).unwrap();
    symlink("nowhere", bench.path("tests/e2e/a/gone")).unwrap();
    assert_eq!(find(&bench, &["tests/e2e"], None).len(), 2);
}

#[test]
fn a_mistyped_argument_is_an_error() {
    let bench = project();
    assert_mentions(find_fixtures(&[bench.path("test")], None).unwrap_err(), "test: cannot read");
    assert_mentions(
        find_fixtures(&[bench.path("tests/own/a/hull.json")], None).unwrap_err(),
        "give the folder",
    );
    assert_mentions(
        find_fixtures(&[bench.path("tests")], Some(&bench.path("stor"))).unwrap_err(),
        "stor: cannot",
    );
    assert_mentions(Export::find(&bench.path("tests/own")).unwrap_err(), "no main.sol");
    assert_mentions(Export::find(&bench.path("tests/own/a/hull.json")).unwrap_err(), "not a source");
}

#[test]
fn a_single_source_is_named_as_its_fixture_or_by_its_stem() {
    let bench = project();
    let name = |file| Export::find(&bench.path(file)).unwrap().remove(0).name;
    assert_eq!([name("tests/e2e/a/main.solc"), name("tests/e2e/modules/shapes.solc")], ["a", "shapes"]);
}

#[test]
fn a_backend_has_images_a_failure_or_nothing() {
    let bench = project();
    let yul = || Artifacts::open(&bench.path("tests/own/a")).unwrap().backend(Backend::Yul);
    assert_eq!(yul().unwrap(), BackendOutput::Absent);
    let failure = r#"{"schema": "hull.backend-failure.v1", "kind": "refusal", "message": "no"}"#;
    bench.write("tests/own/a/failure.yul.json", failure);
    assert!(
        matches!(yul().unwrap(), BackendOutput::Failed(it) if it.to_string() == "rejected by the backend: no")
    );
    bench.write("tests/own/a/images.yul.json", "");
    assert_mentions(yul().unwrap_err(), "contradicts images.yul.json");
}
