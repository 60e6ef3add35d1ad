//! Edits of statements.

use std::ops::Range;

use super::Subject;
use super::declarations::chunks;
use crate::source::{Block, Expr, Head, Name, Pattern, Program, Stmt, expressions, rewrite_expressions};

/// A statement: the number of its block, that block, and its position there.
type Site<'a> = (usize, &'a Block, usize);

impl Subject {
    pub(super) fn statement_site(&self, site: usize) -> Option<Site<'_>> {
        let blocks = self.program.blocks().enumerate();
        blocks
            .flat_map(|(index, block)| (0..block.len()).rev().map(move |position| (index, block, position)))
            .nth(site)
    }

    fn with_block(&self, index: usize, edit: impl FnOnce(&mut Block)) -> Program {
        self.edited(|program| program.block_mut(index).map_or((), edit))
    }

    fn with_statements(&self, (index, _, position): Site, replacement: Block) -> Program {
        self.with_block(index, |block| drop(block.splice(position..=position, replacement)))
    }

    /// The program without the statements that `keep` refuses, at any depth.
    fn keeping(&self, keep: impl Fn(&Stmt) -> bool) -> Program {
        fn filter(original: &Block, copy: &mut Block, keep: &impl Fn(&Stmt) -> bool) {
            let mut originals = original.iter();
            copy.retain_mut(|stmt| {
                originals.next().is_some_and(|original| {
                    original
                        .blocks()
                        .into_iter()
                        .zip(stmt.blocks_mut())
                        .for_each(|(from, to)| filter(from, to, keep));
                    keep(original)
                })
            });
        }
        self.edited(|program| {
            let pairs = self.program.definitions().zip(program.definitions_mut());
            pairs.for_each(|(original, copy)| filter(&original.body, &mut copy.body, &keep));
        })
    }
}

/// Replaces a variable by an expression, and drops its assignments.
fn substitute(block: &mut Block, from: usize, name: Name, value: &Expr) {
    fn drop_assignments(block: &mut Block, target: &Expr) {
        block.retain(|stmt| !matches!(stmt, Stmt::Assign { target: assigned, .. } if assigned == target));
        block.iter_mut().flat_map(Stmt::blocks_mut).for_each(|inner| drop_assignments(inner, target));
    }
    let (variable, mut rest) = (Expr::variable(name), block.split_off(from));
    drop_assignments(&mut rest, &variable);
    rewrite_expressions(&mut rest, &mut |expr| {
        if *expr == variable {
            expr.clone_from(value);
        }
    });
    block.append(&mut rest);
}

/// Drops at once all that never ran, but for what a function's end needs.
pub(super) fn drop_unexecuted(subject: &Subject, site: usize) -> Option<Vec<Program>> {
    let is_returned = |name: Name| {
        let results = subject.program.blocks().flatten().filter(|stmt| matches!(stmt, Stmt::Return(_)));
        results.flat_map(Stmt::expressions).any(|result| result.mentions(name))
    };
    let keep = |stmt: &Stmt| match stmt {
        Stmt::Return(_) => true,
        Stmt::Let { name, .. } | Stmt::Allocate(name) if is_returned(*name) => true,
        _ => subject.trace.ran(stmt),
    };
    (site == 0).then(|| vec![subject.keeping(keep)])
}

/// Drops at once every variable that is never read, with its assignments.
pub(super) fn drop_unused(subject: &Subject, site: usize) -> Option<Vec<Program>> {
    let is_target =
        |stmt: &Stmt, expr| matches!(stmt, Stmt::Assign { target, .. } if std::ptr::eq(target, expr));
    let reads = subject.expression_sites().filter(|site| !is_target(site.stmt, site.expr));
    let read: Vec<_> = reads.map(|site| &site.expr.head).collect();
    let keep = |stmt: &Stmt| match stmt {
        Stmt::Let { name, .. }
        | Stmt::Allocate(name)
        | Stmt::Assign { target: Expr { head: Head::Variable(name), .. }, .. } => {
            read.contains(&&Head::Variable(*name))
        }
        _ => true,
    };
    (site == 0).then(|| vec![subject.keeping(keep)])
}

/// Drops a run of statements. A variable that it declared and that is still used becomes a constant.
pub(super) fn drop_statements(subject: &Subject, site: usize) -> Option<Vec<Program>> {
    let ranges = subject.program.blocks().enumerate().flat_map(|(index, block)| {
        let length =
            block.len() - usize::from(block.len() > 1 && matches!(block.last(), Some(Stmt::Return(_))));
        chunks(length)
            .chain((length < block.len()).then_some(length..length + 1))
            .map(move |range| (index, block, range))
    });
    let (index, original, range): (_, _, Range<usize>) = { ranges }.nth(site)?;
    let dropped = subject.with_block(index, |block| drop(block.drain(range.clone())));
    if dropped.check().is_ok() {
        return Some(vec![dropped]);
    }
    Some(vec![subject.with_block(index, |block| {
        block.drain(range.clone());
        for stmt in &original[range.clone()] {
            let Stmt::Let { name, value, .. } = stmt else { continue };
            let later = expressions(&original[range.end..]).filter(|expr| expr.head == Head::Variable(*name));
            let seen = later.chain(value).find_map(|expr| subject.trace.value(expr)?.literal());
            substitute(block, range.start, *name, &seen.unwrap_or(Expr::number(0)));
        }
    })])
}

/// Puts in a statement's place one of its parts, or a plainer form of it.
pub(super) fn unwrap(subject: &Subject, site: usize) -> Option<Vec<Program>> {
    let site @ (index, block, position) = subject.statement_site(site)?;
    let stmt = &block[position];
    let mut forms: Vec<Block> =
        stmt.blocks().into_iter().filter(|inner| !inner.is_empty()).cloned().collect();
    let calls = stmt
        .expressions()
        .into_iter()
        .flat_map(Expr::nodes)
        .filter(|node| matches!(node.head, Head::Call(_)));
    forms.extend(calls.map(|call| vec![Stmt::Evaluate(call.clone())]));
    match stmt.clone() {
        Stmt::For { init, condition, step, body } => {
            let straight: Block =
                body.iter().filter(|stmt| !matches!(stmt, Stmt::Break | Stmt::Continue)).cloned().collect();
            forms.push([&init[..], &straight].concat());
            forms.push([&init[..], &straight, &step].concat());
            forms.push([init, vec![Stmt::If { condition, then: body, otherwise: Block::new() }]].concat());
        }
        Stmt::Assign { target, operator: Some(_), value } => {
            forms.push(vec![Stmt::Assign { target, operator: None, value }])
        }
        Stmt::Match { subjects, arms } => {
            for arm in 0..arms.len() {
                let mut fewer = arms.clone();
                fewer.remove(arm);
                forms.push(vec![Stmt::Match { subjects: subjects.clone(), arms: fewer }]);
                forms.push(with_values(subject, stmt.blocks()[arm], arms[arm].variables()));
            }
            for column in 0..subjects.len() {
                let (mut subjects, mut arms) = (subjects.clone(), arms.clone());
                subjects.remove(column);
                arms.iter_mut().for_each(|arm| drop(arm.patterns.remove(column)));
                forms.push(vec![Stmt::Match { subjects, arms }]);
            }
        }
        _ => {}
    }
    let mut candidates = Vec::new();
    for form in forms {
        if matches!(form.last(), Some(Stmt::Return(_))) {
            candidates.push(subject.with_block(index, |block| drop(block.splice(position.., form))));
        } else {
            candidates.push(subject.with_statements(site, form));
        }
    }
    // An assignment just before a `return` becomes the result, and two assembly blocks become one.
    match &block[position..] {
        [Stmt::Assign { value, .. }, Stmt::Return(_)] => {
            candidates
                .push(subject.with_block(index, |block| {
                    drop(block.splice(position.., [Stmt::Return(value.clone())]))
                }));
        }
        [Stmt::Assembly(first), Stmt::Assembly(second), ..] => {
            let joined = [Stmt::Assembly([&first[..], second].concat())];
            candidates
                .push(subject.with_block(index, |block| drop(block.splice(position..position + 2, joined))));
        }
        _ => {}
    }
    Some(candidates)
}

/// An arm's body with the values that its patterns bound in place of their variables.
fn with_values(subject: &Subject, body: &[Stmt], bound: impl Iterator<Item = Name>) -> Block {
    let mut block = body.to_vec();
    for name in bound {
        let mut uses = expressions(body).filter(|expr| expr.head == Head::Variable(name));
        let value = uses.find_map(|expr| subject.trace.value(expr)?.literal());
        substitute(&mut block, 0, name, &value.unwrap_or(Expr::number(0)));
    }
    block
}

/// Replaces a variable by its first value, or uses a parameter in its stead.
pub(super) fn inline_variable(subject: &Subject, site: usize) -> Option<Vec<Program>> {
    let (index, block, position) = subject.statement_site(site)?;
    let Stmt::Let { name, value, .. } = &block[position] else { return Some(Vec::new()) };
    let inlined = value.iter().map(|value| {
        subject.with_block(index, |block| {
            block.remove(position);
            substitute(block, position, *name, value);
        })
    });
    let parameters =
        subject.function_of(&block[position]).into_iter().flat_map(|function| &function.parameters);
    let merged = parameters.map(|(parameter, _)| {
        subject.with_block(index, |block| {
            block.remove(position);
            super::plain::rename_in(&mut block[position..], *name, *parameter);
        })
    });
    Some(inlined.chain(merged).collect())
}

/// Puts a callee's body before the statement that calls it, and its result in place of the call.
pub(super) fn inline_call(subject: &Subject, site: usize) -> Option<Vec<Program>> {
    let site @ (_, block, position) = subject.statement_site(site)?;
    let inline = |call: &Expr| {
        let Head::Call(name) = call.head else { return None };
        let callee = subject.program.function(name)?;
        let bind =
            |((name, ty), arg): (&(Name, _), &Expr)| Stmt::declare(*name, Clone::clone(ty), arg.clone());
        let mut form: Block = callee.parameters.iter().zip(&call.args).map(bind).collect();
        form.extend(callee.body.iter().cloned());
        let mut stmt = block[position].clone();
        let result = form.pop_if(|last| matches!(last, Stmt::Return(_)));
        if let Some(Stmt::Return(result)) = result.filter(|_| stmt != Stmt::Evaluate(call.clone())) {
            let mut replace = |expr: &mut Expr| {
                if expr == call {
                    expr.clone_from(&result);
                }
            };
            stmt.expressions_mut().into_iter().for_each(|expr| expr.rewrite(&mut replace));
            form.push(stmt);
        }
        Some(subject.with_statements(site, form))
    };
    Some(block[position].expressions().into_iter().flat_map(Expr::nodes).filter_map(inline).collect())
}

/// Makes one pattern, at any depth, a wildcard.
pub(super) fn simplify_patterns(subject: &Subject, site: usize) -> Option<Vec<Program>> {
    let site @ (_, block, position) = subject.statement_site(site)?;
    let Stmt::Match { subjects, arms } = &block[position] else { return Some(Vec::new()) };
    let count = arms.iter().flat_map(|arm| &arm.patterns).flat_map(Pattern::nodes).count();
    let widen = |chosen: usize| {
        let (mut arms, mut seen) = (arms.clone(), 0);
        let mut change = |pattern: &mut Pattern| {
            if seen == chosen {
                *pattern = Pattern::Any;
            }
            seen += 1;
        };
        arms.iter_mut().flat_map(|arm| &mut arm.patterns).for_each(|pattern| pattern.rewrite(&mut change));
        subject.with_statements(site, vec![Stmt::Match { subjects: subjects.clone(), arms }])
    };
    Some((0..count).rev().map(widen).collect())
}
