//! The `hull` binary, as a user runs it.

mod artifacts;
#[path = "../common/mod.rs"]
mod common;
mod conventions;
mod corpus;
mod import;
mod readme;
mod run;
mod scenario;
