//! Statements that solcore-rs's printer drops.
//!
//! In a `for` header it prints `assembly`, `match` and `for` as `{}`. Beside other statements that shows.
//! Alone it looks like an empty header, but the Yul backend compiles the real tree: it ends both `init` and
//! `post` with the statements that compute the condition, so for an empty header they are all there is.

use hull_evm::ObjectId;
use rustc_hash::FxHashMap;

use super::assembly::read_yul;
use crate::checked::visit;
use crate::{
    Arm, Callee, Checked, Diagnostic, Error, ErrorKind, Expr, ExprKind, For, Function, Names, Pattern,
    SourceRange, Span, Stmt, StmtKind, deeper, yul,
};

pub(super) fn lost_statements(
    file: &str,
    names: &Names,
    places: impl Iterator<Item = Option<Span>>,
    evidence: &str,
) -> Error {
    let message = format!(
        "{evidence}: solcore-rs prints `assembly`, `match` and `for` there as `{{}}`, so this text is a \
         different program. Use the program's hull.json, or in the source move that step (usually an \
         assignment to a storage field) into a function or the loop's body"
    );
    let diagnostic = |span: Option<Span>| Diagnostic {
        source: span.map(|span| SourceRange::of(span, names)),
        ..Diagnostic::new(&message, None)
    };
    Error::new(ErrorKind::StatementsLost, file, places.take(100).map(diagnostic).collect())
}

/// A function's body or an object's statements: what the Yul backend compiles in one piece.
struct Unit<'a> {
    /// `None` at the top level.
    object: Option<ObjectId>,
    function: Option<&'a Function>,
    stmts: &'a [Stmt],
}

fn has_empty_header(it: &For) -> bool {
    it.init.is_empty() || it.post.is_empty()
}

impl Checked {
    /// Whether it came from solcore-rs text with a lone `{}` in a `for` header, which may hide a statement.
    pub fn may_have_lost_statements(&self) -> bool {
        self.units_with(has_empty_header).next().is_some()
    }

    /// Whether such a `{}` is a loop's step. solcore-rs at a9b70c2 moves every `init` in front of its loop,
    /// so only a step can hide anything there.
    pub fn may_have_lost_a_step(&self) -> bool {
        self.units_with(|it| it.post.is_empty()).next().is_some()
    }

    /// Refuses the program unless the Yul from the same compiler run shows that every lone `{}` is empty.
    ///
    /// `yul` holds the Yul of each outermost object, one after another, and `file` names the Hull text. It
    /// is not read unless [`may_have_lost_statements`](Self::may_have_lost_statements).
    pub fn check_against_yul(&self, file: &str, yul: &[u8]) -> Result<(), Error> {
        let mut units = self.units_with(has_empty_header).peekable();
        if units.peek().is_none() {
            return Ok(());
        }
        let yul_file = format!("the Yul emitted with {file}");
        let (objects, names) = read_yul(&yul_file, crate::input::text_of(&yul_file, yul)?)?;

        let by_name: FxHashMap<_, _> = objects
            .iter()
            .enumerate()
            .map(|(position, it)| ((it.parent, &names[it.name]), position))
            .collect();
        let mut counterparts: Vec<Option<usize>> = Vec::new();
        for (object, parent) in self.object_tree() {
            let parent =
                parent.map_or(Some(None), |ObjectId(parent)| counterparts[parent as usize].map(Some));
            counterparts
                .push(parent.and_then(|parent| by_name.get(&(parent, &self.names[object.name])).copied()));
        }
        let mut functions = FxHashMap::default();
        for (position, object) in objects.iter().enumerate() {
            for (name, body) in object.code.iter().filter_map(|stmt| hull_function(stmt, &names)) {
                functions.extend([((Some(position), name), body), ((None, name), body)]);
            }
        }

        let mut lost = Vec::new();
        for Unit { object, function, stmts } in units {
            let object = object.map_or(Some(None), |ObjectId(id)| counterparts[id as usize].map(Some));
            let emitted = object.and_then(|object| match function {
                Some(function) => functions.get(&(object, &self.names[function.name])).copied(),
                None => Some(&*objects[object?].code),
            });
            let mut loops = Vec::new();
            hull_loops(stmts, &mut loops);
            let Some(emitted) = emitted else {
                let message = "a lone `{}` in a `for` header may hide a statement, and the Yul that could tell \
                               has no code for that loop: give the Yul of every contract, or use hull.json";
                return Err(Error::new(
                    ErrorKind::StatementsLost,
                    file,
                    vec![Diagnostic::new(message, None)],
                ));
            };
            lost.extend(first_loss(&loops, emitted, &names));
        }
        if lost.is_empty() {
            return Ok(());
        }
        let evidence = "the emitted Yul has statements in a loop's header where this text has `{}`";
        Err(lost_statements(file, &self.names, lost.into_iter(), evidence))
    }

    /// The units of lossy text that hold a loop of some kind.
    fn units_with(&self, wanted: fn(&For) -> bool) -> impl Iterator<Item = Unit<'_>> {
        fn units(object: Option<ObjectId>, functions: &[Function]) -> impl Iterator<Item = Unit<'_>> {
            functions.iter().map(move |it| Unit { object, function: Some(it), stmts: &it.body })
        }
        let in_objects = (0..).map(ObjectId).zip(self.object_tree()).flat_map(|(id, (object, _))| {
            let code = Unit { object: Some(id), function: None, stmts: &object.code.stmts };
            units(Some(id), &object.code.functions).chain([code])
        });
        let all = units(None, &self.functions).chain(in_objects);
        all.take_while(|_| self.from_lossy_text).filter(move |unit| {
            let mut found = false;
            visit(unit.stmts, &mut |stmt| found |= matches!(&stmt.kind, StmtKind::For(it) if wanted(it)));
            found
        })
    }
}

/// The name and body of the Hull function that this statement of emitted Yul defines.
fn hull_function<'a>(stmt: &'a yul::Stmt, names: &'a Names) -> Option<(&'a str, &'a [yul::Stmt])> {
    let yul::StmtKind::Function(function) = &stmt.kind else { return None };
    Some((names[function.name].strip_prefix("usr$")?, &function.body))
}

/// A Hull loop and its span, or `None` for a loop in assembly, which is printed whole.
type Loop<'a> = Option<(&'a For, Option<Span>)>;

/// The span of the first loop whose Yul does more than its text, if there is one.
fn first_loss(loops: &[Loop<'_>], code: &[yul::Stmt], names: &Names) -> Option<Option<Span>> {
    let mut emitted = Vec::new();
    for stmt in code.iter().filter(|stmt| hull_function(stmt, names).is_none()) {
        yul_loops(std::slice::from_ref(stmt), &mut |it| emitted.push(it));
    }
    let differs = |ours: &For, theirs: &yul::For| {
        let hides = |printed: &[Stmt], compiled: &[yul::Stmt]| {
            let compiled = compiled.iter().filter(|stmt| acts(stmt)).count();
            printed.is_empty() && compiled != 0 && compiled != statements_to_compute(&ours.cond)
        };
        hides(&ours.init, &theirs.init) || hides(&ours.post, &theirs.post)
    };
    let mut pairs = loops.iter().zip(&emitted).filter_map(|(ours, theirs)| Some(((*ours)?, theirs)));
    match pairs.find(|((ours, _), theirs)| differs(ours, theirs)) {
        Some(((_, span), _)) => Some(span),
        None => (loops.len() != emitted.len()).then(|| loops.iter().flatten().next().and_then(|it| it.1)),
    }
}

/// Lists loops in the order of their Yul, where a match's last catch-all arm is the `default`, at the end.
fn hull_loops<'a>(stmts: &'a [Stmt], loops: &mut Vec<Loop<'a>>) {
    for stmt in stmts {
        deeper(|| match &stmt.kind {
            StmtKind::Block(body) => hull_loops(body, loops),
            StmtKind::For(it) => {
                loops.push(Some((it, stmt.span)));
                [&it.init, &it.post, &it.body].into_iter().for_each(|part| hull_loops(part, loops));
            }
            StmtKind::Match(it) => {
                let is_default = |arm: &&Arm| matches!(arm.pattern, Pattern::Variable(_) | Pattern::Wildcard);
                let cases = it.arms.iter().filter(|arm| !is_default(arm));
                cases.chain(it.arms.iter().rfind(is_default)).for_each(|arm| hull_loops(&arm.body, loops));
            }
            StmtKind::Assembly(body) => yul_loops(body, &mut |_| loops.push(None)),
            _ => {}
        });
    }
}

fn yul_loops<'a>(stmts: &'a [yul::Stmt], found: &mut impl FnMut(&'a yul::For)) {
    for stmt in stmts {
        if let yul::StmtKind::For(it) = &stmt.kind {
            found(it);
        }
        stmt.for_each_block(|block| deeper(|| yul_loops(block, found)));
    }
}

/// Whether a statement does more than reserve variables.
fn acts(stmt: &yul::Stmt) -> bool {
    match &stmt.kind {
        yul::StmtKind::Let(_, None) => false,
        yul::StmtKind::Block(body) => deeper(|| body.iter().any(acts)),
        _ => true,
    }
}

/// The backend computes an expression with one statement for each call and one `switch` for each `if`.
fn statements_to_compute(expr: &Expr) -> usize {
    deeper(|| match &expr.kind {
        ExprKind::Word(_) | ExprKind::Bool(_) | ExprKind::Unit | ExprKind::Variable(_) => 0,
        ExprKind::Pair(left, right) => statements_to_compute(left) + statements_to_compute(right),
        ExprKind::Fst(value) | ExprKind::Snd(value) | ExprKind::Inject { value, .. } => {
            statements_to_compute(value)
        }
        ExprKind::Call { callee, args, .. } => {
            args.iter().map(statements_to_compute).sum::<usize>() + usize::from(*callee != Callee::Identity)
        }
        ExprKind::If { cond, .. } => statements_to_compute(cond) + 1,
    })
}
