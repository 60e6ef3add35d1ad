//! Edits of calls, settings, signatures and declarations.

use hull_evm::Word;

use super::Subject;
use super::expressions::lower_words;
use crate::source::{
    Arm, Call, Head, Pattern, Program, Shape, Stmt, Value, rewrite_expressions, rewrite_statements,
};

/// Drops every declaration that the program is valid without. This costs no compile.
pub(super) fn drop_unused(program: &mut Program) {
    fn sweep<T>(program: &mut Program, list: impl Fn(&mut Program) -> &mut Vec<T>) {
        for index in (0..list(program).len()).rev() {
            let item = list(program).remove(index);
            if program.check().is_err() {
                list(program).insert(index, item);
            }
        }
    }
    for class in (0..program.classes.len()).rev() {
        sweep(program, |program| &mut program.classes[class].instances);
    }
    sweep(program, |program| &mut program.classes);
    program.drop_unreachable_functions();
    sweep(program, |program| &mut program.data);
    sweep(program, |program| &mut program.fields);
}

/// Every range of a list to try without: the whole, its halves, their halves and so on.
pub(super) fn chunks(length: usize) -> impl Iterator<Item = std::ops::Range<usize>> {
    let widths = std::iter::successors((length > 0).then_some(length), |&width| {
        (width > 1).then(|| width.div_ceil(2))
    });
    widths.flat_map(move |width| {
        (0..length).step_by(width).rev().map(move |start| start..length.min(start + width))
    })
}

pub(super) fn drop_calls(subject: &Subject, site: usize) -> Option<Vec<Program>> {
    let length = subject.program.runs.get(site)?.len();
    let mut candidates = vec![subject.edited(|program| drop(program.runs.remove(site)))];
    let ranges = std::iter::once(0..length - 1).chain(chunks(length));
    candidates.extend(ranges.map(|range| subject.edited(|program| drop(program.runs[site].drain(range)))));
    Some(candidates)
}

pub(super) fn drop_settings(subject: &Subject, site: usize) -> Option<Vec<Program>> {
    const SETTINGS: &[fn(&mut Program)] = &[
        |program| program.constructor = None,
        |program| program.standard = false,
        |program| program.module = false,
        |program| program.peer = false,
        |program| program.calls_mut().for_each(|call| call.value = Word::ZERO),
        |program| program.runs.iter_mut().flatten().for_each(|call| call.persists = false),
        |program| program.classes.iter_mut().for_each(|class| class.parent = None),
        |program| program.functions.iter_mut().for_each(|function| function.bound = None),
    ];
    Some(vec![subject.edited(SETTINGS.get(site)?)])
}

/// Calls a helper or the constructor directly, with the arguments it was last given.
pub(super) fn promote_helper(subject: &Subject, site: usize) -> Option<Vec<Program>> {
    let function = subject.program.functions.get(site)?.name;
    let calls = subject.program.expressions().filter(|expr| expr.head == Head::Call(function));
    let arguments =
        calls.filter_map(|call| call.args.iter().map(|arg| subject.trace.value(arg).cloned()).collect());
    let direct = arguments.map(|arguments| Call { function, arguments, value: Word::ZERO, persists: false });
    let direct = direct.chain(subject.program.constructor.clone().filter(|call| call.function == function));
    let promoted =
        |call| subject.edited(|program| (program.runs, program.constructor) = (vec![vec![call]], None));
    Some(direct.map(promoted).collect())
}

pub(super) fn drop_parameter(subject: &Subject, site: usize) -> Option<Vec<Program>> {
    let function = subject.program.functions.get(site)?;
    let without = |index: usize| {
        subject.edited(|program| {
            program.functions[site].parameters.remove(index);
            let calls = program.calls_mut().filter(|call| call.function == function.name);
            calls.for_each(|call| drop(call.arguments.remove(index)));
            for caller in program.definitions_mut() {
                rewrite_expressions(&mut caller.body, &mut |expr| {
                    if expr.head == Head::Call(function.name) {
                        expr.args.remove(index);
                    }
                });
            }
        })
    };
    Some((0..function.parameters.len()).rev().map(without).collect())
}

/// Drops a variant with the arms that test for it, or one of its fields everywhere.
pub(super) fn drop_variant_parts(subject: &Subject, site: usize) -> Option<Vec<Program>> {
    let all = subject.program.data.iter().enumerate();
    let mut variants =
        all.flat_map(|(index, data)| (0..data.variants.len()).map(move |position| (index, data, position)));
    let (index, data, position) = variants.nth(site)?;
    let (variant, fields) = &data.variants[position];
    let shape = Shape::Variant { data: data.name, variant: *variant };
    let mut candidates = vec![subject.edited(|program| {
        program.data[index].variants.remove(position);
        let tests = |pattern: &Pattern| matches!(pattern, Pattern::Is(tested, _) if *tested == shape);
        for_each_match(program, |arms| {
            arms.retain(|arm| !arm.patterns.iter().flat_map(Pattern::nodes).any(tests))
        });
    })];
    candidates.extend((0..fields.len()).map(|field| {
        subject.edited(|program| {
            program.data[index].variants[position].1.remove(field);
            let mut from_pattern = |pattern: &mut Pattern| match pattern {
                Pattern::Is(tested, parts) if *tested == shape => drop(parts.remove(field)),
                _ => {}
            };
            for_each_match(program, |arms| {
                arms.iter_mut()
                    .flat_map(|arm| &mut arm.patterns)
                    .for_each(|pattern| pattern.rewrite(&mut from_pattern));
            });
            for function in program.definitions_mut() {
                rewrite_expressions(&mut function.body, &mut |expr| {
                    if expr.head == Head::Build(shape) {
                        expr.args.remove(field);
                    }
                });
            }
        })
    }));
    Some(candidates)
}

fn for_each_match(program: &mut Program, mut change: impl FnMut(&mut Vec<Arm>)) {
    for function in program.definitions_mut() {
        rewrite_statements(&mut function.body, &mut |stmt| {
            if let Stmt::Match { arms, .. } = stmt {
                change(arms);
            }
        });
    }
}

pub(super) fn lower_input(subject: &Subject, site: usize) -> Option<Vec<Program>> {
    let lower = match subject.program.calls().flat_map(|call| &call.arguments).nth(site)? {
        Value::Built(Shape::Word(word), _) => lower_words(*word).map(Value::word).collect(),
        Value::Bytes(bytes) => {
            [0, 1, 32].map(|length| Value::Bytes(bytes[..bytes.len().min(length)].into())).into()
        }
        _ => Vec::new(),
    };
    let with = |value: Value| {
        subject.edited(|program| {
            let arguments = program.calls_mut().flat_map(|call| &mut call.arguments);
            arguments.skip(site).zip([value]).for_each(|(argument, value)| *argument = value);
        })
    };
    Some(lower.into_iter().map(with).collect())
}
