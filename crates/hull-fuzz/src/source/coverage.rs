//! Whether the arms of a match cover every value.

use super::{Arm, Pattern, Program, Ty};

/// Whether every value of `types` fits one of the arms.
pub(crate) fn is_exhaustive(program: &Program, types: &[Ty], arms: &[Arm]) -> bool {
    covers(program, types, arms.iter().map(|arm| arm.patterns.iter().collect()).collect())
}

fn covers(program: &Program, types: &[Ty], rows: Vec<Vec<&Pattern>>) -> bool {
    let Some((first, rest)) = types.split_first() else { return !rows.is_empty() };
    let is_open = |row: &Vec<&Pattern>| !matches!(row[0], Pattern::Is(..));
    let shapes = program.shapes(first);
    if shapes.is_empty() || rows.iter().all(is_open) {
        return covers(
            program,
            rest,
            rows.into_iter().filter(is_open).map(|row| row[1..].to_vec()).collect(),
        );
    }
    shapes.into_iter().all(|(shape, parts)| {
        let opened = rows.iter().filter_map(|row| {
            let inner: Vec<_> = match row[0] {
                Pattern::Is(tested, inner) => (*tested == shape).then(|| inner.iter().collect())?,
                _ => vec![&Pattern::Any; parts.len()],
            };
            Some([&inner, &row[1..]].concat())
        });
        covers(program, &[&parts, rest].concat(), opened.collect())
    })
}
