//! Statements, in Solcore and in Yul.

use super::{INLINE_WIDTH, Lines, Printer, Role, Syntax, braced, commas, indented};
use crate::source::{Arm, BUFFER_BYTES, Expr, Function, Head, Pattern, Shape, Stmt, Ty};

/// The variable in which every Yul function gives its result.
const YUL_RESULT: &str = "result";

impl Printer<'_> {
    pub(super) fn block(&self, block: &[Stmt], assembly: bool) -> Lines {
        let print = if assembly { Self::yul_statement } else { Self::statement };
        block.iter().flat_map(|stmt| print(self, stmt)).collect()
    }

    fn statement(&self, stmt: &Stmt) -> Lines {
        match stmt {
            Stmt::Allocate(name) => {
                let name = self.spell(Role::Variable, *name);
                let take = format!("{name} := mload(64) mstore(64, add({name}, {BUFFER_BYTES}))");
                let clear = format!("calldatacopy({name}, calldatasize(), {BUFFER_BYTES})");
                vec![format!("let {name}: word; assembly {{ {take} {clear} }}")]
            }
            Stmt::If { condition, then, otherwise } if otherwise.is_empty() => {
                braced(format!("if ({})", self.expression(condition)), self.block(then, false))
            }
            Stmt::If { condition, .. } => {
                let header = format!("if ({})", self.expression(condition));
                let mut branches = self.branches(stmt).into_iter();
                let mut lines = braced(header, branches.next().unwrap_or_default());
                let joint = format!("{} else", lines.pop().unwrap_or_default());
                lines.extend(braced(joint, branches.next().unwrap_or_default()));
                lines
            }
            Stmt::Match { subjects, arms } => {
                let subjects: Vec<_> = subjects.iter().map(|subject| self.expression(subject)).collect();
                let labels: Vec<_> = arms.iter().map(|arm| self.label(arm)).collect();
                self.selection(&subjects, labels.into_iter().zip(self.branches(stmt)).collect())
            }
            Stmt::For { init, condition, step, body } => {
                let clauses = |block: &[Stmt]| commas(block.iter().map(|stmt| self.clause(stmt)));
                let header =
                    format!("for ({}; {}; {})", clauses(init), self.expression(condition), clauses(step));
                braced(header, self.block(body, false))
            }
            Stmt::Block(body) => braced(String::new(), self.block(body, false)),
            Stmt::Assembly(body) => braced("assembly".into(), self.block(body, true)),
            Stmt::Define(closure) => {
                let name = self.spell(Role::Function, closure.name);
                let types = commas(closure.parameters.iter().map(|(_, ty)| self.ty(ty)));
                let result = self.ty(&closure.result);
                let ty = self
                    .pick(format!("({types}) -> {result}"), format!("function({types}) returns ({result})"));
                let header = format!("let {name}: {ty} = lam ({}) -> {result}", self.parameters(closure));
                let mut lines = braced(header, self.block(&closure.body, false));
                lines.last_mut().into_iter().for_each(|last| last.push(';'));
                lines
            }
            _ => vec![self.clause(stmt) + ";"],
        }
    }

    /// A statement that holds no block, without its semicolon.
    fn clause(&self, stmt: &Stmt) -> String {
        match stmt {
            Stmt::Let { name, ty, comptime, value } => {
                let value =
                    value.as_ref().map(|value| format!(" = {}", self.expression(value))).unwrap_or_default();
                let mode = if *comptime { "comptime " } else { "" };
                format!("let {}: {mode}{}{value}", self.spell(Role::Variable, *name), self.ty(ty))
            }
            Stmt::Assign { target, operator, value } => {
                let symbol = operator.map_or("", |operator| operator.row().symbol);
                format!("{} {symbol}= {}", self.expression(target), self.expression(value))
            }
            Stmt::Evaluate(expr) => self.expression(expr),
            Stmt::Return(value) => format!("return {}", self.expression(value)),
            Stmt::Break => "break".into(),
            Stmt::Continue => "continue".into(),
            _ => unreachable!("the checker keeps blocks out of loop headers"),
        }
    }

    /// The branches of an `if` or `match`. The compiler gives each the type of its last statement
    /// and wants them equal, so when only some end in `return`, those get a unit to end in.
    fn branches(&self, stmt: &Stmt) -> Vec<Lines> {
        let blocks = stmt.blocks();
        let all_yield = blocks.iter().all(|block| yields(block));
        let branch = |block: &[Stmt]| match self.block(block, false) {
            lines if all_yield || !yields(block) => lines,
            lines => {
                let mut lines = braced(String::new(), lines);
                lines.last_mut().into_iter().for_each(|last| last.push_str(" ();"));
                lines
            }
        };
        blocks.into_iter().map(|block| branch(block)).collect()
    }

    /// An arm's patterns, or nothing for the arm that takes whatever is left.
    fn label(&self, arm: &Arm) -> Option<String> {
        let patterns = commas(arm.patterns.iter().map(|pattern| self.pattern(pattern)));
        let grouped = self.syntax != Syntax::Solc && arm.patterns.len() > 1;
        let is_default = arm.patterns.iter().all(|pattern| *pattern == Pattern::Any);
        (!is_default).then(|| if grouped { format!("({patterns})") } else { patterns })
    }

    pub(super) fn selection(&self, subjects: &[String], arms: Vec<(Option<String>, Lines)>) -> Lines {
        let anything = vec!["_"; subjects.len()].join(", ");
        let arms = arms.into_iter().flat_map(|(label, body)| match self.syntax {
            Syntax::Sol | Syntax::SolWithPragma => case(label, body),
            Syntax::Solc => match (format!("| {} =>", label.as_ref().unwrap_or(&anything)), &body[..]) {
                (label, [line]) if label.len() + line.len() <= INLINE_WIDTH => {
                    vec![format!("{label} {line}")]
                }
                (label, _) => [label].into_iter().chain(indented(body)).collect(),
            },
        });
        let subjects = subjects.join(", ");
        braced(self.pick(format!("match {subjects}"), format!("match ({subjects})")), arms.collect())
    }

    fn yul_statement(&self, stmt: &Stmt) -> Lines {
        let line = match stmt {
            Stmt::Let { name, value, .. } => {
                let value =
                    value.as_ref().map(|value| format!(" := {}", self.expression(value))).unwrap_or_default();
                format!("let {}{value}", self.spell(Role::Variable, *name))
            }
            Stmt::Assign { target, value, .. } => {
                format!("{} := {}", self.expression(target), self.expression(value))
            }
            Stmt::Return(value) => format!("{YUL_RESULT} := {} leave", self.expression(value)),
            Stmt::If { condition, then, .. } => {
                return braced(format!("if {}", self.expression(condition)), self.block(then, true));
            }
            Stmt::Match { subjects, arms } => {
                let header = format!("switch {}", self.expression(&subjects[0]));
                let cases = arms.iter().flat_map(|arm| case(self.label(arm), self.block(&arm.body, true)));
                return [header].into_iter().chain(cases).collect();
            }
            Stmt::For { init, condition, step, body } => {
                let (init, condition) = (self.block(init, true).join(" "), self.expression(condition));
                let header =
                    format!("for {{ {init} }} {condition} {{ {} }}", self.block(step, true).join(" "));
                return braced(header.replace("{  }", "{}"), self.block(body, true));
            }
            Stmt::Block(body) => return braced(String::new(), self.block(body, true)),
            Stmt::Define(function) => return self.yul_function(function),
            _ => self.clause(stmt),
        };
        vec![line]
    }

    fn yul_function(&self, function: &Function) -> Lines {
        let name = self.spell(Role::Function, function.name);
        let parameters =
            commas(function.parameters.iter().map(|(name, _)| self.spell(Role::Variable, *name)));
        let mut body = self.block(&function.body, true);
        if let (Some(Stmt::Return(_)), Some(last)) = (function.body.last(), body.last_mut()) {
            last.truncate(last.len() - " leave".len());
        }
        debug_assert_eq!(function.result, Ty::Word);
        braced(format!("function {name}({parameters}) -> {YUL_RESULT}"), body)
    }
}

fn case(label: Option<String>, body: Lines) -> Lines {
    braced(label.map_or("default".into(), |label| format!("case {label}")), body)
}

/// Whether the compiler gives a block, as it is printed, a type other than unit.
fn yields(block: &[Stmt]) -> bool {
    match block.last() {
        Some(Stmt::Return(Expr { head: Head::Build(Shape::Tuple), args })) => !args.is_empty(),
        Some(Stmt::Return(_)) => true,
        Some(Stmt::If { then, otherwise, .. }) if otherwise.is_empty() => yields(then),
        Some(last @ (Stmt::If { .. } | Stmt::Match { .. } | Stmt::Block(_))) => {
            last.blocks().iter().all(|inner| yields(inner))
        }
        _ => false,
    }
}
