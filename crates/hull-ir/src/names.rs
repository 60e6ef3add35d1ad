//! Interned strings and source spans.

use std::num::NonZeroU32;
use std::ops::Index;
use std::sync::Arc;

use rustc_hash::FxHashMap;

/// A string in a program's [`Names`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Symbol(NonZeroU32);

impl Symbol {
    /// Its position in the table, below [`Names::len`].
    pub fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

/// Every string of a program, each stored once. `names[symbol]` gives the text.
#[derive(Clone, Debug, Default)]
pub struct Names {
    texts: Vec<Arc<str>>,
    symbols: FxHashMap<Arc<str>, Symbol>,
}

impl Names {
    /// The symbol for `text`, added if it is new.
    pub fn intern(&mut self, text: &str) -> Symbol {
        self.find(text).unwrap_or_else(|| {
            let symbol = Symbol(NonZeroU32::MIN.saturating_add(self.texts.len() as u32));
            let text = Arc::<str>::from(text);
            self.texts.push(Arc::clone(&text));
            self.symbols.insert(text, symbol);
            symbol
        })
    }

    /// The symbol for `text`, if it has one.
    pub fn find(&self, text: &str) -> Option<Symbol> {
        self.symbols.get(text).copied()
    }

    /// How many strings there are.
    pub fn len(&self) -> usize {
        self.texts.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.texts.is_empty()
    }
}

impl Index<Symbol> for Names {
    type Output = str;

    fn index(&self, symbol: Symbol) -> &str {
        &self.texts[symbol.index()]
    }
}

/// A range of bytes in a file. JSON names a Solcore source by URL; text names the Hull file itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Span {
    /// The file's URL or name.
    pub file: Symbol,
    /// The first byte.
    pub start: u32,
    /// One past the last byte.
    pub end: u32,
}
