//! Fixtures, compiler output and its provenance.
//!
//! ```
//! use hull_artifact::{Backend, BackendOutput, find_fixtures, write_atomic};
//!
//! let project = tempfile::tempdir()?;
//! write_atomic(&project.path().join("fixtures/token/main.solc"), "contract Token {}")?;
//! write_atomic(&project.path().join("artifacts/token/main.hull"), "object \"Token\" { code {} }")?;
//!
//! let fixtures = find_fixtures(&[project.path().join("fixtures")], None)?;
//! assert_eq!(fixtures[0].name, "token");
//! let artifacts = fixtures[0].artifacts.as_ref().expect("found in the store");
//! assert_eq!(artifacts.backend(Backend::Yul)?, BackendOutput::Absent);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod artifacts;
mod backend;
mod cache;
mod compilation;
mod digest;
mod export;
mod failure;
mod file;
mod fixture;
mod freshness;
mod pin;
mod sidecar;
mod sources;
mod toolchain;
mod verify;

pub use artifacts::{Artifacts, BackendOutput};
pub use backend::Backend;
pub use compilation::{Compilation, Compiled};
pub use export::{Export, Exported};
pub use failure::{Failure, FailureKind, Stage};
pub use file::{
    FileError, MAX_FILE_BYTES, Problem, parse_json, read_bytes, read_json, read_text, write_atomic,
    write_json,
};
pub use fixture::{Fixture, find_fixtures};
pub use freshness::Stale;
pub use pin::{Pin, Shortfall, UNKNOWN_COMMIT};
pub use sources::Sources;
pub use toolchain::{Toolchain, ToolchainOptions};
pub use verify::{FileReport, FolderReport, Trust, VerifyOptions, verify};
