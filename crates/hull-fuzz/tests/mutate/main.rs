//! The search over inputs, and the reducer.

mod corpus;
