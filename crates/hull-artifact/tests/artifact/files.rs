use std::fs::{self, File};
use std::os::unix::fs::{PermissionsExt, symlink};

use hull_artifact::{
    Failure, FailureKind, MAX_FILE_BYTES, Pin, read_bytes, read_text, write_atomic, write_json,
};

use crate::bench::{Bench, PINNED, assert_mentions, contents};

#[test]
fn a_byte_order_mark_is_not_text() {
    let bench = Bench::new();
    bench.write("a", "\u{feff}é\r\n");
    assert_eq!(read_text(&bench.path("a")).unwrap(), "é\r\n");
    assert_eq!(read_bytes(&bench.path("a")).unwrap().len(), 7);
}

#[test]
fn errors_name_the_file_and_the_cause() {
    let bench = Bench::new();
    let error = |name| Failure::read(&bench.path(name)).unwrap_err();
    assert_mentions(error("absent"), "absent: cannot read");
    write_atomic(&bench.path("utf16"), b"\xff\xfe{\0").unwrap();
    assert_mentions(error("utf16"), "utf16: not UTF-8");
    bench.write("empty", "\n");
    assert_mentions(error("empty"), "empty: the file is empty");
    bench.write("cut", "{\n\"kind\": ");
    assert_mentions(error("cut"), "cut: not valid JSON: EOF while parsing a value at line 2");
    bench.write("later", r#"{"schema": "hull.backend-failure.v2", "kind": "crash", "message": ""}"#);
    assert_mentions(error("later"), "hull.backend-failure.v2");
    File::create(bench.path("huge")).unwrap().set_len(MAX_FILE_BYTES + 1).unwrap();
    assert_mentions(error("huge"), "huge: the file is larger than the limit");
}

#[test]
fn a_rewritten_file_keeps_its_mode_and_its_links_and_leaves_nothing_behind() {
    let bench = Bench::new();
    bench.write("out/a", "old");
    fs::set_permissions(bench.path("out/a"), fs::Permissions::from_mode(0o640)).unwrap();
    symlink("out/a", bench.path("link")).unwrap();
    bench.write("link", "new");
    assert_eq!(contents(&bench.path("out")), [("a".into(), "new".into())].into());
    assert_eq!(fs::metadata(bench.path("out/a")).unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn a_time_out_is_stored_as_a_marked_crash() {
    let bench = Bench::new();
    let failure = Failure { kind: FailureKind::Timeout, stage: None, message: "slow".into() };
    write_json(&bench.path("f"), &failure).unwrap();
    assert_mentions(bench.read("f"), r#""kind": "crash""#);
    assert_eq!(Failure::read(&bench.path("f")).unwrap(), failure);
}

#[test]
fn pins_hold_their_inventories() {
    let sizes = Pin::all().iter().map(|pin| (&*pin.name, pin.fixtures.len(), pin.fixtures.values().sum()));
    assert_eq!(sizes.collect::<Vec<_>>(), [("2a745e12", 168, 1244), ("a9b70c2", 45, 59)]);
    for commit in [PINNED, "A9B70C2", "2a745e1", "2a745e12ffff"] {
        assert!(Pin::find(commit).is_some(), "{commit}");
    }
    for commit in ["", "a9b70c", "a9b70c2e", "unknown", "2a745e12-dirty"] {
        assert!(Pin::find(commit).is_none(), "{commit}");
    }
}

#[test]
fn an_inventory_notices_a_missing_fixture_or_call() {
    let pin = Pin::find(PINNED).unwrap();
    let all = || pin.fixtures.iter().map(|(name, &calls)| (name.as_str(), calls));
    assert_eq!(pin.shortfalls(all().chain([("extra", 1)])), []);
    let run = all().filter(|(name, _)| *name != "revert").map(|(name, calls)| (name, calls.min(5)));
    let missing: Vec<_> = pin.shortfalls(run).iter().map(ToString::to_string).collect();
    assert_eq!(missing, ["abi-boundaries: 5 of its 6 calls were found", "revert: the fixture is missing"]);
}
