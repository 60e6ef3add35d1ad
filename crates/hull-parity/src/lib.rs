//! Scenarios that hold Solcore backends to the meaning of their Hull.
