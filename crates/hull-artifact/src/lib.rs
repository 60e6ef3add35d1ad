//! Fixtures, compiler output and its provenance.
