//! Nested scopes in which declaring, finding and leaving each take constant time.

use crate::Symbol;

pub(super) struct Scopes<T> {
    current: Vec<Option<T>>,
    hidden: Vec<(Symbol, Option<T>)>,
}

/// The point at which a scope was opened.
pub(super) struct Mark(usize);

impl<T: Copy> Scopes<T> {
    pub(super) fn new(symbols: usize) -> Self {
        Self { current: vec![None; symbols], hidden: Vec::new() }
    }

    pub(super) fn open(&self) -> Mark {
        Mark(self.hidden.len())
    }

    pub(super) fn close(&mut self, mark: Mark) {
        for (name, meaning) in self.hidden.drain(mark.0..).rev() {
            self.current[name.index()] = meaning;
        }
    }

    /// Gives `name` a meaning until the scope closes, and returns the one it hides.
    pub(super) fn declare(&mut self, name: Symbol, meaning: T) -> Option<T> {
        let hidden = self.current[name.index()].replace(meaning);
        self.hidden.push((name, hidden));
        hidden
    }

    pub(super) fn find(&self, name: Symbol) -> Option<T> {
        self.current[name.index()]
    }
}
