//! SHA-256 digests, and why a file no longer has the one it had.

use std::fmt;

use alloy_primitives::{B256, hex};
use hull_ir::CodeImages;
use serde::{Deserialize, Serialize, Serializer};
use sha2::{Digest as _, Sha256};

use crate::file::BYTE_ORDER_MARK;

/// Written as bare lower-case hex, and read in either case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub(crate) struct Digest(B256);

impl Digest {
    pub(crate) fn of(bytes: impl AsRef<[u8]>) -> Self {
        Self(B256::new(Sha256::digest(bytes).into()))
    }

    /// The digest of a sequence, in which the boundaries count.
    pub(crate) fn of_parts(parts: impl IntoIterator<Item: AsRef<[u8]>>) -> Self {
        Self::of(parts.into_iter().flat_map(|part| Self::of(part).0.0).collect::<Vec<u8>>())
    }

    /// Says how `bytes`, whose digest is another, differ from the file that had this one.
    pub(crate) fn explain_change(self, bytes: &[u8]) -> String {
        let found = Self::of(bytes);
        let hashes = format!("its SHA-256 hash is {found:.12}…, not the recorded {self:.12}…");
        match str::from_utf8(bytes).ok().and_then(|text| self.resaving(text)) {
            Some(how) => {
                format!("was saved again with {how}, so {hashes}; restore the exact bytes or export again")
            }
            None => format!("has changed: {hashes}"),
        }
    }

    /// Finds a harmless way of saving a file that, undone, gives this digest back.
    fn resaving(self, text: &str) -> Option<String> {
        let bare = text.strip_prefix(BYTE_ORDER_MARK).unwrap_or(text);
        let unix = bare.replace("\r\n", "\n");
        let mut changes = Vec::new();
        if bare.len() != text.len() {
            changes.push("a byte order mark (BOM)");
        }
        if unix.len() != bare.len() && Self::of(bare) != self {
            changes.push("CRLF line endings");
        }
        let matches = |candidate: &str| Self::of(candidate) == self;
        let ended_anyhow =
            |text: &str| matches(text.trim_end()) || matches(&format!("{}\n", text.trim_end()));
        if !matches(bare) && !matches(&unix) {
            changes.push(if matches(&unix.replace('\n', "\r\n")) {
                "LF in place of CRLF line endings"
            } else if matches(&format!("{BYTE_ORDER_MARK}{bare}")) {
                "its byte order mark (BOM) removed"
            } else if ended_anyhow(&unix) {
                "other white space at its end"
            } else if canonical_json(&unix).is_some_and(|json| ended_anyhow(&json)) {
                "other JSON formatting (re-indented, keys reordered or hex in another case)"
            } else {
                return None;
            });
        }
        Some(changes.join(" and "))
    }
}

/// The JSON as the tools write it: an ABI indented, Hull and images compact, with keys in order.
fn canonical_json(text: &str) -> Option<String> {
    match text.trim_start().as_bytes().first()? {
        b'[' => canonical_abi(serde_json::from_str(text).ok()?),
        b'{' => (CodeImages::read("", text.as_bytes()).map(|images| images.to_json()))
            .or_else(|_| hull_ir::import("", text.as_bytes()).map(|hull| hull.to_json()))
            .ok(),
        _ => None,
    }
}

/// An ABI as it is stored: indented, and with keys in order whatever features serde_json has.
pub(crate) fn canonical_abi(mut entries: Vec<serde_json::Value>) -> Option<String> {
    entries.iter_mut().for_each(serde_json::Value::sort_all_objects);
    crate::file::indented(&entries).ok()
}

impl fmt::Display for Digest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&hex::encode(self.0))
    }
}

impl Serialize for Digest {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
