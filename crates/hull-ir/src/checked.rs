//! A program that passed the checker, and the numbering of its parts.

use std::ops::Deref;

use hull_evm::ObjectId;

use crate::{Function, Object, Program, Stmt, StmtKind, deeper, yul};

/// A [`Program`] that passed [`check`](crate::check). It dereferences to that program, in which:
///
/// - every expression has its type, and no type is or holds a function;
/// - every field marked *resolved* is filled in, and no callee is `Unresolved`;
/// - every injection and pattern has a [`path`](crate::Types::path) through its target;
/// - every `break`, `continue` and `leave` has something to leave;
/// - no type is wider than [`MAX_WIDTH`](crate::MAX_WIDTH) or has more than
///   [`MAX_TYPE_NODES`](crate::MAX_TYPE_NODES) nodes;
/// - statements and expressions nest up to [`MAX_DEPTH`](crate::MAX_DEPTH) deep, and a type at the bottom
///   as deep again. That overflows an ordinary stack, so wrap each level of a recursion in [`deeper`].
#[derive(Clone, Debug)]
pub struct Checked(pub(crate) Program);

impl Deref for Checked {
    type Target = Program;

    fn deref(&self) -> &Program {
        &self.0
    }
}

/// A checked program's parts by number.
#[derive(Clone, Debug)]
pub struct Index<'a> {
    /// By [`ObjectId`].
    pub objects: Vec<&'a Object>,
    /// By [`FunctionId`](crate::FunctionId): the top-level functions, then each object's.
    pub functions: Vec<&'a Function>,
    /// By [`yul::FunctionId`].
    pub yul_functions: Vec<&'a yul::Function>,
}

impl Checked {
    /// Gives the program back, to change it and check it again.
    pub fn into_program(self) -> Program {
        self.0
    }

    /// Lists the objects and functions by number. It walks every statement, so call it once.
    pub fn index(&self) -> Index<'_> {
        let objects: Vec<_> = self.object_tree().into_iter().map(|(object, _)| object).collect();
        let own = objects.iter().flat_map(|object| &object.code.functions);
        let functions: Vec<_> = self.functions.iter().chain(own).collect();
        let mut yul_functions = Vec::new();
        let bodies = functions.iter().map(|function| &function.body);
        for body in bodies.chain(objects.iter().map(|object| &object.code.stmts)) {
            visit(body, &mut |stmt| {
                if let StmtKind::Assembly(body) = &stmt.kind {
                    collect_yul_functions(body, &mut yul_functions);
                }
            });
        }
        yul_functions.sort_unstable_by_key(|function| function.id);
        Index { objects, functions, yul_functions }
    }
}

impl Program {
    /// Every object with its parent, in pre-order, which is the order of [`ObjectId`]s.
    pub fn object_tree(&self) -> Vec<(&Object, Option<ObjectId>)> {
        object_tree(&self.objects)
    }
}

pub(crate) fn object_tree(outermost: &[Object]) -> Vec<(&Object, Option<ObjectId>)> {
    let mut ordered = Vec::new();
    let mut waiting: Vec<_> = outermost.iter().rev().map(|object| (object, None)).collect();
    while let Some((object, parent)) = waiting.pop() {
        let id = ObjectId(ordered.len() as u32);
        waiting.extend(object.inners.iter().rev().map(|inner| (inner, Some(id))));
        ordered.push((object, parent));
    }
    ordered
}

/// Calls `each` on every Hull statement under `stmts`, outer ones first.
pub(crate) fn visit<'a>(stmts: &'a [Stmt], each: &mut impl FnMut(&'a Stmt)) {
    for stmt in stmts {
        each(stmt);
        match &stmt.kind {
            StmtKind::Block(body) => deeper(|| visit(body, each)),
            StmtKind::For(it) => {
                [&it.init, &it.post, &it.body].into_iter().for_each(|part| deeper(|| visit(part, each)));
            }
            StmtKind::Match(it) => it.arms.iter().for_each(|arm| deeper(|| visit(&arm.body, each))),
            _ => {}
        }
    }
}

fn collect_yul_functions<'a>(stmts: &'a [yul::Stmt], found: &mut Vec<&'a yul::Function>) {
    for stmt in stmts {
        if let yul::StmtKind::Function(function) = &stmt.kind {
            found.push(function);
        }
        stmt.for_each_block(|block| deeper(|| collect_yul_functions(block, found)));
    }
}
