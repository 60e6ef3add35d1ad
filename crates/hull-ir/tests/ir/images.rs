//! Code images against the object tree.

use hull_evm::ObjectId;
use hull_ir::{CodeImages, ErrorKind};

use crate::accepted;

pub(crate) const PROGRAM: &str = r#"object "D" { code {} object "A" { code {} } object "B" { code {} } }"#;

pub(crate) const IMAGES: &str = concat!(
    r#"{"backend":{"name":"solc","optimization":"optimize","revision":"0.8.39"},"images":["#,
    r#"{"bytes":"0xbb","embeds":[],"path":["D","B"]},"#,
    r#"{"bytes":"0x00bbaabb","embeds":[{"name":"A","offset":2,"size":2},{"name":"B","offset":1,"size":1}],"path":["D"]},"#,
    r#"{"bytes":"0xaabb","embeds":[],"path":["D","A"]}"#,
    r#"],"schema":"solcore-rs.code-images.v1","upstreamCommit":"abc"}"#,
    "\n"
);

#[test]
fn images_link_in_object_order_and_print_back() {
    let saved = format!("\u{feff}{}", IMAGES.replace("aa", "AA").replace(',', ",\r\n"));
    let images = CodeImages::read("i.json", saved.as_bytes()).unwrap();
    assert_eq!(images.to_json(), IMAGES);
    let linked = images.link("i.json", &accepted(PROGRAM)).unwrap();
    let placed: Vec<_> = linked.iter().map(|(_, it)| (it.bytes.len(), it.parent, it.offset)).collect();
    assert_eq!(placed, [(4, None, 0), (2, Some(ObjectId(0)), 2), (1, Some(ObjectId(0)), 1)]);
}

#[test]
fn each_way_of_not_linking_is_named() {
    for (good, bad, cause) in [
        (r#"["D","B"]"#, r#"["B"]"#, "i.json: images[0]: the program has no object `B`"),
        (r#"["D","B"]"#, "[]", "the object `B` has no image"),
        (r#"["D","B"]"#, r#"["D","A"]"#, "already an image of `D/A`"),
        (r#",{"name":"B","offset":1,"size":1}"#, "", "does not embed its child `B`"),
        (r#""name":"B""#, r#""name":"D""#, "images[1].embeds[1]: the embed `D` is no direct child"),
        (r#""name":"B""#, r#""name":"A""#, "listed twice"),
        (r#""offset":2"#, r#""offset":4294967295"#, "past the end"),
        (r#""offset":1"#, r#""offset":3"#, "overlaps"),
        ("0xaabb", "0xaabc", "differs from that object's own image"),
        (r#""size":2"#, r#""size":1"#, "differs from that object's own image"),
    ] {
        let images = CodeImages::read("i.json", IMAGES.replace(good, bad).as_bytes()).unwrap();
        let error = images.validate("i.json", &accepted(PROGRAM)).unwrap_err();
        assert!(error.kind == ErrorKind::Invalid && error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn other_files_are_unreadable_as_images() {
    for (contents, cause) in [
        (accepted(PROGRAM).to_json(), "this is a Hull program, not a file of code images"),
        (IMAGES.replace("images.v1", "images.v2"), "unknown schema"),
        (IMAGES.replace("0xbb", "0xb"), "odd number of digits"),
        (IMAGES.replace("size", "length"), "unknown field `length`"),
        (IMAGES[..90].into(), "truncated"),
    ] {
        let error = CodeImages::read("i.json", contents.as_bytes()).unwrap_err();
        assert!(error.kind == ErrorKind::Unreadable && error.to_string().contains(cause), "{error}");
    }
}
