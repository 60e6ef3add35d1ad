//! Differential search over inputs and programs, with reduction.
