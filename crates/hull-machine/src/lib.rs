//! The register machine that runs verified Core.
