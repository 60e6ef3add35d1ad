//! The reference evaluator of Hull.
