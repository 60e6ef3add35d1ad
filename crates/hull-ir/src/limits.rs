//! How large and how deep a program may be.

/// The largest file that is read: 256 MiB.
pub const MAX_FILE_BYTES: usize = 256 << 20;

/// The most tokens and comments in one text. Two bytes of text can become a hundred of tree, so its size
/// alone bounds memory too loosely.
pub const MAX_TOKENS: usize = 10_000_000;

/// How deep objects, statements and expressions, Hull and Yul together, may nest. A type may nest this
/// deep by itself.
pub const MAX_DEPTH: usize = 2048;

/// The most words that a value may occupy.
pub const MAX_WIDTH: usize = 4096;

/// The most nodes that a type may have when written out.
pub const MAX_TYPE_NODES: usize = 1 << 16;

pub(crate) fn too_deep(what: &str) -> String {
    format!("{what} nests more than {MAX_DEPTH} levels deep, which is the limit")
}

/// Runs one level of a recursion over a tree, on a new stack segment if this one is nearly full.
///
/// [`MAX_DEPTH`] levels of an ordinary function do not fit on a 2 MiB thread, so every recursive walk
/// calls this once per statement, expression or type. It costs a few nanoseconds.
#[inline(always)]
pub fn deeper<R>(step: impl FnOnce() -> R) -> R {
    stacker::maybe_grow(128 << 10, 2 << 20, step)
}

/// Gives a recursive node the `Clone` and `Debug` that `derive` would, within [`deeper`].
macro_rules! deep_node {
    ($node:ident { $($field:ident),* }) => {
        impl Clone for $node {
            fn clone(&self) -> Self {
                $crate::deeper(|| Self { $($field: Clone::clone(&self.$field)),* })
            }
        }

        impl std::fmt::Debug for $node {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                $crate::deeper(|| {
                    f.debug_struct(stringify!($node))$(.field(stringify!($field), &self.$field))*.finish()
                })
            }
        }
    };
}
pub(crate) use deep_node;
