//! The row of registers that holds a value of each Hull type.

use hull_ir::{Shape, TypeId, Types, deeper};
use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};

use crate::Kind;

pub(super) type Row = SmallVec<[Kind; 8]>;

#[derive(Default)]
pub(super) struct Layouts(FxHashMap<TypeId, Row>);

impl Layouts {
    /// A product is its sides in order. A sum is its tag, then its sides laid over each other.
    pub(super) fn row(&mut self, types: &Types, ty: TypeId) -> Row {
        let (left, right, is_sum) = match types.shape(ty) {
            Shape::Word => return smallvec![Kind::Word],
            Shape::Bool => return smallvec![Kind::Flag],
            Shape::Unit => return Row::new(),
            Shape::Product(left, right) => (left, right, false),
            Shape::Sum(left, right) => (left, right, true),
        };
        if let Some(row) = self.0.get(&types.layout(ty)) {
            return Row::from_slice(row);
        }
        let (mut row, right) = deeper(|| (self.row(types, left), self.row(types, right)));
        if is_sum {
            row.resize(row.len().max(right.len()), Kind::Flag);
            row.iter_mut().zip(right).for_each(|(kind, other)| *kind = other.max(*kind));
            row.insert(0, Kind::Flag);
        } else {
            row.extend(right);
        }
        self.0.insert(types.layout(ty), row.clone());
        row
    }
}
