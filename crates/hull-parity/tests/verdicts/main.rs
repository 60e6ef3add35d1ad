//! Each rule of the verdicts, both ways, on backends whose bytecode is written here.

mod blame;
mod corpus;
mod layout;
mod resources;
mod rig;
mod state;
