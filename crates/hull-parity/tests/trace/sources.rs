//! Finding the files that spans name.

use std::path::Path;

use hull_artifact::{read_text, write_atomic};
use hull_parity::{Coverage, CoverageOptions, SourceFile, measure_coverage};

use crate::{ONE_CALL, fixtures_in};

const PROGRAM: &str =
    "function other () -> word { return 1 }\nfunction main () -> word { return caller() }\n";

/// A fixture whose `hull.json` was compiled, as its spans say, from a source that reads as [`PROGRAM`].
fn measure(folder: &Path, url: &str) -> Coverage {
    let json = hull_ir::import(url, PROGRAM.as_bytes()).unwrap().to_json();
    write_atomic(&folder.join("hull.json"), json).unwrap();
    write_atomic(&folder.join("a.scenario.json"), ONE_CALL).unwrap();
    measure_coverage(&fixtures_in(folder), &CoverageOptions::default(), || {})
}

#[test]
fn coverage_is_over_a_source_that_has_moved_with_its_fixture() {
    for mark in ["", "\u{feff}"] {
        let folder = tempfile::tempdir().unwrap();
        write_atomic(&folder.path().join("app.sol"), format!("{mark}{PROGRAM}")).unwrap();
        let file = measure(folder.path(), "file:///elsewhere/app.sol").files.remove(0);
        assert!(file.path.unwrap().ends_with("app.sol"));
        assert_eq!(Vec::from_iter(file.lines), [(1, 0), (2, 1)]);
    }
}

#[test]
fn a_source_that_no_longer_fits_its_spans_is_not_used() {
    for changed in [PROGRAM.replace('\n', "\r\n"), format!("// a remark\n{PROGRAM}")] {
        let folder = tempfile::tempdir().unwrap();
        write_atomic(&folder.path().join("app.sol"), changed).unwrap();
        let coverage = measure(folder.path(), "file:///elsewhere/app.sol");
        assert!(coverage.files[0].name.ends_with(".hull"));
        assert!(coverage.warnings.first().unwrap().contains("app.sol is not the source that was compiled"));
    }
}

#[test]
fn without_a_source_coverage_is_over_hull_text_that_is_saved_with_the_lcov() {
    let top = tempfile::tempdir().unwrap();
    let outside = top.path().join("private.sol");
    write_atomic(&outside, format!("{PROGRAM}// private")).unwrap();
    let coverage = measure(&top.path().join("fixture"), &format!("file://{}", outside.display()));
    coverage.write_lcov(&top.path().join("out/lcov.info")).unwrap();

    let lcov = read_text(&top.path().join("out/lcov.info")).unwrap();
    let named =
        read_text(Path::new(lcov.lines().find_map(|line| line.strip_prefix("SF:")).unwrap())).unwrap();
    assert!(!named.contains("private") && lcov.contains("FN:5,main\n"), "{lcov}");
    assert!(named.lines().nth(4).unwrap().starts_with("function main"));
}

#[test]
fn no_name_leads_out_of_the_folder() {
    let top = tempfile::tempdir().unwrap();
    let folder = top.path().join("fixture");
    for name in ["private.sol", "fixture/notes.txt", "fixture/lib/a.sol", "fixture/a.sol"] {
        write_atomic(&top.path().join(name), "").unwrap();
    }
    let absolute = top.path().join("private.sol").display().to_string();
    let urls = [
        &absolute[..],
        "../private.sol",
        "file:///x/../private.sol",
        "file:///x/..%2fprivate.sol",
        "file:///notes.txt",
    ];
    for url in urls.into_iter().chain([&format!("file://{absolute}")[..]]) {
        assert_eq!(SourceFile::locate(url, &folder), None, "{url}");
    }
    assert_eq!(SourceFile::locate("file:///x/lib/a.sol", &folder), Some(folder.join("lib/a.sol")));
}
