//! `<file>.provenance.json`: solcore-lean's format, and the fields that `hull export` adds to it.

use std::collections::BTreeMap;

use hull_ir::CodeImages;
use serde::{Deserialize, Serialize};

use crate::digest::Digest;

pub(crate) const SIDECAR_SUFFIX: &str = ".provenance.json";
pub(crate) const HULL_JSON_SCHEMA: &str = "solcore-rs.hull.v1";
pub(crate) const HULL_TEXT_SCHEMA: &str = "hull.hull-text.v1";

pub(crate) fn sidecar_name(file: &str) -> String {
    format!("{file}{SIDECAR_SUFFIX}")
}

/// Fields that are not named here describe the producer's machine, and cannot be checked.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Sidecar {
    /// The schema of the file that it describes.
    pub(crate) schema: String,
    pub(crate) upstream_commit: String,
    pub(crate) output_sha256: Digest,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) command: Vec<String>,
    /// By URL.
    pub(crate) sources: BTreeMap<String, Digest>,
    /// Files that came from the same run and have no sidecar of their own.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) companions: BTreeMap<String, Digest>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) patches: BTreeMap<String, Digest>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) binary_sha256: Option<Digest>,

    // The rest describes code images.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) backend_revision: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) optimization: Option<String>,
    /// Covers the bytecode alone, so it shows an edit to code that no other image repeats.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) code_sha256: Option<Digest>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) tool_build: Option<ToolBuild>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) hull_output: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) hull_provenance: Option<Box<Sidecar>>,
}

/// What solcore-lean's image tool was built from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ToolBuild {
    pub(crate) upstream_commit: String,
    pub(crate) backend_revision: String,
}

impl Sidecar {
    pub(crate) fn new(schema: &str, commit: &str, output: &[u8], sources: BTreeMap<String, Digest>) -> Self {
        Self {
            schema: schema.to_owned(),
            upstream_commit: commit.to_owned(),
            output_sha256: Digest::of(output),
            command: Vec::new(),
            sources,
            companions: BTreeMap::new(),
            patches: BTreeMap::new(),
            binary_sha256: None,
            backend_revision: None,
            optimization: None,
            code_sha256: None,
            tool_build: None,
            hull_output: None,
            hull_provenance: None,
        }
    }

    /// The sidecar of images, written as `output`, of the program that this one describes.
    pub(crate) fn for_images(&self, program_file: &str, images: &CodeImages, output: &[u8]) -> Self {
        Self {
            backend_revision: Some(images.backend.revision.clone()),
            optimization: Some(images.backend.optimization.clone()),
            code_sha256: Some(code_digest(images)),
            hull_output: Some(program_file.to_owned()),
            hull_provenance: Some(Box::new(self.clone())),
            ..Self::new(CodeImages::SCHEMA, &self.upstream_commit, output, self.sources.clone())
        }
    }
}

pub(crate) fn code_digest(images: &CodeImages) -> Digest {
    Digest::of_parts(images.images.iter().map(|image| &image.bytes))
}
