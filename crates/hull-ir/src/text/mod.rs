//! Hull text, as solcore-rs and the Haskell compiler print it.

mod assembly;
mod entry;
mod escapes;
mod exprs;
mod items;
mod lexer;
mod loss;
mod parser;
mod print;
mod print_assembly;
mod stmts;

pub(crate) use self::assembly::is_yul;
pub(crate) use self::items::read;
pub(crate) use self::print::type_excerpt;
