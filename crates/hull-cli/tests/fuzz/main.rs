//! `hull fuzz` against a mock compiler, and `hull findings`.

mod campaign;
#[path = "../common/mod.rs"]
mod common;
mod findings;
