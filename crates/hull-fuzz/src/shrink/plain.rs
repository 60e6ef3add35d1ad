//! Edits that take out a feature which is there by accident, so that those left name the fault.

use super::Subject;
use crate::source::{Expr, Function, Head, Name, Pattern, Program, Stmt, Ty, Value, rewrite_statements};

impl Subject {
    fn with_each_statement(&self, mut change: impl FnMut(&mut Stmt)) -> Program {
        self.edited(|program| {
            program.definitions_mut().for_each(|f| rewrite_statements(&mut f.body, &mut change))
        })
    }

    /// A name above every variable's.
    fn unused_name(&self) -> Name {
        Name(self.program.definitions().flat_map(Function::variables).max().map_or(0, |Name(last)| last + 1))
    }
}

fn rebind(patterns: &mut [Pattern], old: Name, new: Name) {
    let mut change = |pattern: &mut Pattern| {
        if *pattern == Pattern::Bind(old) {
            *pattern = Pattern::Bind(new);
        }
    };
    patterns.iter_mut().for_each(|pattern| pattern.rewrite(&mut change));
}

/// Gives a variable, and any other of the same name in the block, another name.
pub(super) fn rename_in(block: &mut [Stmt], old: Name, new: Name) {
    let mut change = |expr: &mut Expr| {
        if expr.head == Head::Variable(old) {
            expr.head = Head::Variable(new);
        }
    };
    rewrite_statements(block, &mut |stmt| {
        stmt.expressions_mut().into_iter().for_each(|expr| expr.rewrite(&mut change));
        match stmt {
            Stmt::Let { name, .. } if *name == old => *name = new,
            Stmt::Match { arms, .. } => arms.iter_mut().for_each(|arm| rebind(&mut arm.patterns, old, new)),
            _ => {}
        }
    });
}

pub(super) fn initialise(subject: &Subject, site: usize) -> Option<Vec<Program>> {
    let change = |stmt: &mut Stmt| {
        if let Stmt::Let { value, .. } = stmt {
            value.get_or_insert(Expr::number(0));
        }
    };
    (site == 0).then(|| vec![subject.with_each_statement(change)])
}

pub(super) fn run_time_lets(subject: &Subject, site: usize) -> Option<Vec<Program>> {
    let change = |stmt: &mut Stmt| {
        if let Stmt::Let { comptime, .. } = stmt {
            *comptime = false;
        }
    };
    (site == 0).then(|| vec![subject.with_each_statement(change)])
}

/// Gives a name of its own to the variable of every `let`, or to that of every pattern.
pub(super) fn rename(subject: &Subject, site: usize) -> Option<Vec<Program>> {
    fn lets(block: &mut [Stmt], fresh: &mut impl FnMut() -> Name) {
        for position in 0..block.len() {
            if let Stmt::Let { name, .. } = &mut block[position] {
                let new = fresh();
                let old = std::mem::replace(name, new);
                rename_in(&mut block[position + 1..], old, new);
            }
            // What a loop's header declares is seen outside its own block, and hides nothing.
            let skipped = if matches!(block[position], Stmt::For { .. }) { 1 } else { 0 };
            block[position].blocks_mut().into_iter().skip(skipped).for_each(|inner| lets(inner, fresh));
        }
    }
    let Name(mut next) = subject.unused_name();
    let mut fresh = || {
        next += 1;
        Name(next)
    };
    let own_lets =
        subject.edited(|program| program.definitions_mut().for_each(|f| lets(&mut f.body, &mut fresh)));
    let own_patterns = subject.with_each_statement(|stmt| {
        let Stmt::Match { arms, .. } = stmt else { return };
        for arm in arms {
            for old in arm.variables().collect::<Vec<_>>() {
                let new = fresh();
                rebind(&mut arm.patterns, old, new);
                rename_in(&mut arm.body, old, new);
            }
        }
    });
    (site == 0).then(|| vec![own_lets, own_patterns])
}

/// Passes a method's constant in as an argument, where the compiler cannot fold it.
pub(super) fn read_from_input(subject: &Subject, site: usize) -> Option<Vec<Program>> {
    let site = subject.expression_sites().nth(site)?;
    let Some((word, owner)) = site.expr.as_word().zip(subject.function_of(site.stmt)) else {
        return Some(Vec::new());
    };
    let name = subject.unused_name();
    let mut program = subject.with_expression(&site, Expr::variable(name));
    let owners = program.functions.iter_mut().filter(|function| function.name == owner.name);
    owners.for_each(|function| function.parameters.push((name, Ty::Word)));
    let calls = program.calls_mut().filter(|call| call.function == owner.name);
    calls.for_each(|call| call.arguments.push(Value::word(word)));
    Some(vec![program])
}
