//! The `solcore-rs.hull.v1` format.

mod decode;
mod exprs;
mod items;
mod lift;
mod stmts;
mod write;

pub(crate) use self::items::read;

/// The name of the JSON format.
pub const SCHEMA: &str = "solcore-rs.hull.v1";

/// Stands in for the commit of a program that does not know its own.
const UNKNOWN_COMMIT: &str = "unknown";
