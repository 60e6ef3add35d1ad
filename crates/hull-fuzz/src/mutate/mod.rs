//! Differential search over inputs, and reduction of failing scenarios.
