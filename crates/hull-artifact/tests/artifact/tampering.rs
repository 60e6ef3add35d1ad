use std::fs;

use alloy_primitives::hex;
use hull_artifact::{FolderReport, Stale, Trust, VerifyOptions, find_fixtures, verify};
use sha2::{Digest, Sha256};

use crate::bench::{Bench, PINNED, assert_mentions};

const HULL: &str = "artifacts/a/main.hull";
const HULL_SIDECAR: &str = "artifacts/a/main.hull.provenance.json";
const IMAGES: &str = "artifacts/a/images.sonatina-o0.json";
const IMAGES_SIDECAR: &str = "artifacts/a/images.sonatina-o0.json.provenance.json";
const SOURCE: &str = "fixtures/a/main.solc";

impl Bench {
    fn verify_with(&self, input: &str, options: VerifyOptions) -> FolderReport {
        verify(&[self.path(input)], &options).unwrap().remove(0)
    }

    fn verify(&self, input: &str) -> FolderReport {
        self.verify_with(input, VerifyOptions::default())
    }

    fn freshness(&self) -> Result<(), Stale> {
        find_fixtures(&[self.path("fixtures")], None).unwrap()[0].check_fresh()
    }

    fn hash(&self, name: &str) -> String {
        hex::encode(Sha256::digest(fs::read(self.path(name)).unwrap()))
    }

    /// Edits a file, and gives its sidecar the new hash.
    fn forge(&self, name: &str, old: &str, new: &str) {
        let before = self.hash(name);
        self.replace(name, old, new);
        self.replace(&format!("{name}.provenance.json"), &before, &self.hash(name));
    }

    fn reindent(&self, name: &str) {
        let value: serde_json::Value = serde_json::from_str(&self.read(name)).unwrap();
        self.write(name, &format!("{value:#}").replace("  ", "\t"));
    }
}

/// A way to tamper, and what the report must then say.
type Case = (fn(&Bench), &'static str);

#[track_caller]
fn assert_judged(report: &FolderReport, verdict: Trust, message: &str) {
    let problems = report.files.iter().flat_map(|file| file.problems.clone()).collect::<Vec<_>>().join("\n");
    assert_mentions(&problems, message);
    assert_eq!(report.verdict, verdict, "{problems}");
}

#[test]
fn a_fresh_export_is_verified_and_absent_sources_are_counted() {
    let bench = Bench::exported();
    let report =
        bench.verify_with("fixtures", VerifyOptions { require_pin: true, ..VerifyOptions::default() });
    assert_eq!((report.verdict, report.files.len(), report.sources_compared), (Trust::Verified, 4, 2));
    assert_eq!(report.sources_not_at_hand, ["file:///solcore/std/std.solc"]);
    assert!(report.not_covered.is_empty());
    assert_eq!(bench.verify("artifacts").sources_not_at_hand.len(), 3);
    assert_eq!(bench.verify("artifacts/a/abi.json").verdict, Trust::Verified);
    bench.freshness().unwrap();
}

#[test]
fn a_changed_file_is_stale_and_fails() {
    let cases: [Case; 14] = [
        (|it| it.replace(HULL, "code { }", "code { return () }"), "main.hull: has changed"),
        (|it| it.replace(IMAGES, "6002", "6003"), "images.sonatina-o0.json: has changed"),
        (|it| it.write(IMAGES, ""), "images.sonatina-o0.json: has changed"),
        (|it| it.replace("artifacts/a/abi.json", "fallback", "receive"), "abi.json: has changed"),
        (|it| it.write("artifacts/a/main.yul", "{}"), "main.yul: has changed"),
        (|it| it.write(SOURCE, "import shapes;"), "main.solc: has changed"),
        (|it| it.write("fixtures/a/shapes.solc", ""), "shapes.solc: has changed"),
        (|it| it.write("fixtures/a/main.sol", ""), "main.sol: is not the source"),
        (|it| it.forge(HULL, "code { }", "code { return () }"), "was made from another Hull"),
        (|it| it.replace(SOURCE, "\n", "\r\n"), "main.solc: was saved again with CRLF line endings, so"),
        (|it| it.write(HULL, &format!("\u{feff}{}", it.read(HULL))), "with a byte order mark (BOM), so"),
        (|it| it.reindent(IMAGES), "re-indented"),
        (|it| it.replace(IMAGES, "fe00", "FE00"), "hex in another case"),
        (|it| it.reindent("artifacts/a/abi.json"), "re-indented"),
    ];
    for (tamper, message) in cases {
        let bench = Bench::exported();
        tamper(&bench);
        assert_judged(&bench.verify("fixtures"), Trust::Failed, message);
        assert!(matches!(bench.freshness(), Err(Stale::Changed(_))), "{message}");
    }
}

#[test]
fn a_rehashed_sidecar_hides_nothing() {
    let cases: [Case; 14] = [
        (|it| it.forge(IMAGES, "0xfe00", "0xfe01"), "`C`"),
        (|it| it.forge(IMAGES, "0x6002", "0x6003"), "its bytecode was edited"),
        (|it| it.forge(IMAGES, r#""offset":2"#, r#""offset":3"#), "`C`"),
        (|it| it.forge(IMAGES, r#""CDeploy","C""#, r#""CDeploy","D""#), "CDeploy"),
        (|it| it.forge(IMAGES, r#""O0""#, r#""O2""#), "its optimization is `O2`"),
        (|it| it.forge(IMAGES, PINNED, "2a745e12"), "its upstreamCommit is `2a745e12`"),
        (|it| it.forge(IMAGES, "55ca888", "8ee2481"), "its backend revision"),
        (|it| it.replace(HULL_SIDECAR, PINNED, "2a745e12"), "hullProvenance is not the sidecar"),
        (|it| it.replace(IMAGES_SIDECAR, "hullProvenance", "other"), "no hullProvenance"),
        (
            |it| it.replace(IMAGES_SIDECAR, "\n    \"file:///solcore", "\n    \"file:///other"),
            "other sources",
        ),
        (|it| it.remove(IMAGES), "which is missing"),
        (|it| it.remove("artifacts/a/main.yul"), "`main.yul`, which is missing"),
        (|it| it.write("artifacts/a/failure.sonatina-o0.json", ""), "contradicts"),
        (
            |it| {
                for suffix in ["", ".provenance.json"] {
                    it.write(
                        &format!("{IMAGES}{suffix}"),
                        &it.read(&format!("artifacts/a/images.yul.json{suffix}")),
                    );
                }
            },
            "its backend is `solc`",
        ),
    ];
    for (tamper, message) in cases {
        let bench = Bench::exported();
        tamper(&bench);
        assert_judged(&bench.verify("artifacts"), Trust::Failed, message);
    }
}

#[test]
fn a_file_without_provenance_is_never_verified() {
    let bench = Bench::exported();
    bench.remove(IMAGES_SIDECAR);
    assert_judged(&bench.verify("artifacts"), Trust::Unverified, "has no provenance");
    assert_eq!(bench.verify(HULL).verdict, Trust::Verified);
    bench.freshness().unwrap();
    let strictly = VerifyOptions { require_pin: true, ..VerifyOptions::default() };
    assert_judged(&bench.verify_with(IMAGES, strictly), Trust::Failed, "has no provenance");
    bench.replace(IMAGES, "0xfe00", "0xfe01");
    assert_eq!(bench.verify(IMAGES).verdict, Trust::Failed);
}

#[test]
fn a_sidecar_may_be_saved_any_way_but_must_be_readable() {
    let bench = Bench::exported();
    bench.reindent(HULL_SIDECAR);
    let resaved = bench.read(HULL_SIDECAR).replace(&bench.hash(HULL), &bench.hash(HULL).to_uppercase());
    bench.write(HULL_SIDECAR, &format!("\u{feff}{}", resaved.replace('\n', "\r\n")));
    assert_eq!(bench.verify("fixtures").verdict, Trust::Verified);
    bench.write(HULL_SIDECAR, "{");
    assert_judged(&bench.verify("fixtures"), Trust::Unreadable, "provenance.json: not valid JSON");
    assert!(matches!(bench.freshness(), Err(Stale::Unreadable(_))));
}

#[test]
fn require_pin_insists_on_a_pinned_revision() {
    let mut bench = Bench::exported();
    for (commit, message) in [
        (None, "not recognised"),
        (Some("d1b5ac28"), "d1b5ac28 is not a revision in upstream-pin/"),
        (Some("2a745e12"), "its Sonatina revision is `55ca888"),
    ] {
        bench.options.upstream_commit = commit.map(Into::into);
        bench.export();
        assert_eq!(bench.verify("artifacts").verdict, Trust::Verified);
        let strictly = VerifyOptions { require_pin: true, ..VerifyOptions::default() };
        assert_judged(&bench.verify_with("artifacts", strictly), Trust::Failed, message);
    }
}

#[test]
fn a_source_is_read_at_its_url_only_inside_the_folders_given() {
    let bench = Bench::exported();
    let library = bench.path("tools/library").canonicalize().unwrap();
    bench.replace(HULL_SIDECAR, "file:///solcore/std", url::Url::from_file_path(&library).unwrap().as_str());
    bench.write("tools/library/std.solc", "// changed");
    assert_eq!(bench.verify(HULL).verdict, Trust::Verified);
    let with_library = VerifyOptions { source_roots: vec![library], ..VerifyOptions::default() };
    assert_judged(&bench.verify_with(HULL, with_library), Trust::Failed, "std.solc: has changed");
}

#[test]
fn names_in_a_sidecar_lead_nowhere_else() {
    for climb in ["../outside.solc", "..%2Foutside.solc", "%2E%2E/outside.solc"] {
        let bench = Bench::exported();
        bench.write("fixtures/outside.solc", "never read");
        bench.replace(HULL_SIDECAR, "shapes.solc", climb);
        bench.freshness().unwrap();
    }
    let bench = Bench::exported();
    bench.write("artifacts/outside.json", "never read");
    bench.replace(IMAGES_SIDECAR, r#""hullOutput": "main.hull""#, r#""hullOutput": "../outside.json""#);
    assert_eq!(bench.verify(IMAGES).verdict, Trust::Verified);
    bench.replace(HULL_SIDECAR, "abi.json", "../outside.json");
    assert_judged(&bench.verify(HULL), Trust::Failed, "`../outside.json`, which is missing");
}
