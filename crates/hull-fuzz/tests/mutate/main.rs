//! The search over inputs, and the reducer.

mod corpus;
mod planted;
mod reduction;
mod search;
