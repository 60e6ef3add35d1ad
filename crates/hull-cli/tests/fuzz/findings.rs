use std::path::Path;

use hull_fuzz::{FaultKind, Record, Registry, Signature};
use tempfile::tempdir;

use crate::campaign::fuzz;
use crate::common::{hull, write};

/// Saves a finding in a folder, and gives its id.
fn save(folder: &Path, detail: &str) -> String {
    let signature = Signature { kind: FaultKind::Crash, stage: "yul".into(), detail: detail.into() };
    let record = Record::new(signature, "it panics".into(), "a test".into());
    let registry = Registry::create(folder).unwrap();
    registry
        .add(record, |fixture| hull_artifact::write_atomic(&fixture.join("main.solc"), detail))
        .unwrap()
        .id
}

#[test]
fn findings_are_listed_by_signature_as_plain_text() {
    let folder = tempdir().unwrap();
    let [second, first] = ["b\x1b[2J", "a"].map(|detail| save(&folder.path().join("findings"), detail));
    let listed = hull(&folder, "findings");
    listed.expect(0, &format!("{first}  new    crash in yul: a\n")).expect(0, "2 findings, 2 new");
    assert!(!listed.stdout.contains('\x1b') && listed.stdout.contains("[2J"));
    let document = hull(&folder, "findings --json").json();
    assert_eq!(document["schema"], "hull.findings.v1");
    assert_eq!([&document["findings"][0]["id"], &document["findings"][1]["id"]], [&first, &second]);
}

#[test]
fn merging_shards_keeps_each_signature_once_with_its_files_and_its_mark() {
    let folder = tempdir().unwrap();
    let shared = save(&folder.path().join("one"), "shared");
    ["shared", "own"].iter().for_each(|detail| drop(save(&folder.path().join("two"), detail)));
    hull(&folder, &format!("findings two --mark {shared}")).expect(0, "2 findings, 1 new");
    for _ in 0..2 {
        hull(&folder, "findings one two -o all").expect(0, "2 findings, 1 new");
    }
    assert!(folder.path().join(format!("all/crash-{shared}/main.solc")).is_file());
}

#[test]
fn only_a_new_finding_fails_a_check_or_a_campaign() {
    let folder = tempdir().unwrap();
    let campaign =
        |seed: u64| fuzz(folder.path(), "on=contract do=miscompile", &format!("--seed {seed} --runs 1")).code;
    assert_eq!((campaign(1), hull(&folder, "findings --check").code), (1, 1));
    hull(&folder, "findings --mark all --check").expect(0, "1 finding, 0 new");
    assert_eq!(campaign(2), 0);
    hull(&folder, "findings --unmark all --check").expect(1, "1 new");
}

#[test]
fn a_wrong_id_folder_or_record_is_named_and_changes_nothing() {
    let folder = tempdir().unwrap();
    let id = save(&folder.path().join("findings"), "a");
    hull(&folder, &format!("findings --mark {id},beef")).expect(2, "`beef`");
    hull(&folder, "findings").expect(0, "1 new");
    hull(&folder, "findings nowhere").expect(2, "nowhere");
    write(&folder, &format!("findings/crash-{id}/finding.json"), "{");
    hull(&folder, "findings").expect(2, "finding.json");
}
