use std::path::Path;

use hull_artifact::write_atomic;
use hull_parity::{Coverage, CoverageOptions, Optimize, Share, Verdict, measure_coverage};

use crate::{ONE_CALL, fixtures_in, project};

fn measure(folder: &Path, options: &CoverageOptions) -> Coverage {
    measure_coverage(&fixtures_in(folder), options, || {})
}

fn confirmed() -> CoverageOptions {
    CoverageOptions { confirmed: true, ..CoverageOptions::default() }
}

fn left_out(coverage: &Coverage) -> Vec<&str> {
    let opcodes = coverage.opcodes.iter().filter(|opcode| opcode.hits == 0).map(|opcode| opcode.name);
    opcodes.chain(coverage.precompiles.iter().filter(|it| it.hits == 0).map(|it| &it.name[..])).collect()
}

#[test]
fn the_fixtures_execute_every_opcode_and_precompile_as_real_bytecode_does() {
    let coverage = measure(&project().join("fixtures"), &confirmed());
    assert_eq!((coverage.opcodes.len(), coverage.precompiles.len()), (81, 18));
    assert_eq!(left_out(&coverage), [""; 0]);

    let mut fewer = fixtures_in(project().join("fixtures"));
    fewer.retain(|fixture| fixture.name == "token");
    let coverage = measure_coverage(&fewer, &confirmed(), || {});
    assert!(["mcopy", "sha256"].iter().all(|name| left_out(&coverage).contains(name)));
}

const BRANCHES: &str = "function never () -> word { return 1 }
function main () -> unit {
  assembly {
    for { let i := 0 } lt(i, 3) { i := add(i, 1) } {
      switch i
      case 0 { sstore(0, 1) }
      case 7 { log0(0, 0) }
      default { }
    }
  }
}
";

fn fixture(hull: &str, scenario: &str) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    write_atomic(&folder.path().join("main.hull"), hull).unwrap();
    write_atomic(&folder.path().join("a.scenario.json"), scenario).unwrap();
    folder
}

#[test]
fn lcov_counts_each_function_arm_and_line() {
    let expected = "TN:\nSF:f\nFN:1,never\nFN:2,main\nFNDA:0,never\nFNDA:1,main\nFNF:2\nFNH:1\n\
                    BRDA:4,0,0,3\nBRDA:5,0,0,2\nBRDA:6,0,0,1\nBRDA:7,0,0,0\nBRF:4\nBRH:3\n\
                    DA:1,0\nDA:2,1\nDA:4,4\nDA:5,2\nDA:6,1\nDA:7,0\nLF:6\nLH:4\nend_of_record\n";
    let saved_otherwise = format!("\u{feff}{}", BRANCHES.replace('\n', "\r\n"));
    for (hull, optimize) in [(BRANCHES, Optimize::Yes), (&saved_otherwise, Optimize::No)] {
        let options = CoverageOptions { optimize, ..CoverageOptions::default() };
        let coverage = measure(fixture(hull, ONE_CALL).path(), &options);
        assert_eq!(coverage.files[0].to_lcov("f"), expected);
        assert_eq!(coverage.opcode_share(), Share { hit: 3, total: 4 });
    }
}

#[test]
fn a_step_that_no_bytecode_confirms_does_not_count() {
    let coverage = measure(fixture(BRANCHES, ONE_CALL).path(), &confirmed());
    assert_eq!((coverage.totals.functions.hit, coverage.verdict()), (0, Verdict::Inconclusive));

    let example = project().join("examples/miscompilation");
    let folder = tempfile::tempdir().unwrap();
    for name in ["main.solc", "main.hull", "images.sonatina-o0.json"] {
        std::fs::copy(example.join(name), folder.path().join(name)).unwrap();
    }
    let steps = |options| measure(folder.path(), &options).fixtures[0].steps;
    assert_eq!((steps(CoverageOptions::default()), steps(confirmed())), (3, 2));
}

#[test]
fn running_out_of_fuel_is_inconclusive() {
    let coverage = measure(
        fixture(BRANCHES, ONE_CALL).path(),
        &CoverageOptions { fuel: 2, ..CoverageOptions::default() },
    );
    assert_eq!(coverage.verdict(), Verdict::Inconclusive);
}
