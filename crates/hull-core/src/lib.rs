//! Core, a typed register IR for Hull, with its lowering, verifier and optimiser.
