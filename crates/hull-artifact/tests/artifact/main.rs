//! hull-artifact through its public interface, with mock tools.

mod bench;
mod cache;
mod compile;
mod discovery;
mod files;
mod gates;
mod tampering;
