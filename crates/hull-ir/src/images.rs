//! Code images: one backend's bytecode for each object of a program.

use alloy_primitives::Bytes;
use serde::{Deserialize, Serialize};

use crate::{Error, Program};

/// A `solcore-rs.code-images.v1` document.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CodeImages {
    /// The compiler revision that wrote the Hull.
    pub upstream_commit: String,
    /// What compiled it.
    pub backend: Backend,
    /// One for each object.
    pub images: Vec<CodeImage>,
}

/// What turned Hull into bytecode.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Backend {
    /// `sonatina` or `solc`.
    pub name: String,
    /// `O0` or `O2` for Sonatina, `optimize` for solc.
    pub optimization: String,
    /// Sonatina's commit or solc's version.
    pub revision: String,
}

/// One object's bytecode.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CodeImage {
    /// The bytecode, children included.
    pub bytes: Bytes,
    /// Where each direct child lies in it.
    pub embeds: Vec<Embed>,
    /// The names of the objects from the outermost down to this one.
    pub path: Vec<String>,
}

/// Where a child's image lies in its parent's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Embed {
    /// The child's name.
    pub name: String,
    /// Its first byte.
    pub offset: u32,
    /// Its length.
    pub size: u32,
}

impl CodeImages {
    /// The name of the format.
    pub const SCHEMA: &str = "solcore-rs.code-images.v1";

    /// Reads the contents of a file. `file` names it in errors.
    pub fn read(_file: &str, _bytes: &[u8]) -> Result<Self, Error> {
        todo!()
    }

    /// The document as compact JSON and a newline.
    pub fn to_json(&self) -> String {
        todo!()
    }

    /// Checks that these are images of `program`'s objects, and that they link.
    pub fn validate(&self, _file: &str, _program: &Program) -> Result<(), Error> {
        todo!()
    }
}
