//! Parsing programs, objects and functions.

use super::lexer::Kind;
use super::loss::lost_statements;
use super::parser::{Dialect, Parsed, Parser};
use crate::{Code, Error, Function, Object, Param, Program, Symbol, Variable};

/// Reads Hull text in either dialect. Its spans name `file`.
pub(crate) fn read(file: &str, source: &str) -> Result<Program, Error> {
    let mut parser = Parser::new(file, source);
    let program = parser.program().map_err(|fault| parser.error(*fault))?;
    if !parser.losses.is_empty() {
        let places = parser.losses.iter().copied().map(Some);
        let evidence = "this `{}` in a `for` header stands for a statement that the compiler did not print";
        return Err(lost_statements(file, &parser.names, places, evidence).placed_in(source));
    }
    Ok(Program { names: parser.names, types: parser.types, ..program })
}

impl Parser<'_> {
    fn program(&mut self) -> Parsed<Program> {
        let start = self.token.start;
        let mut program = Program::default();
        loop {
            let is_object = self.at("object");
            let is_bare = is_object && self.peek().kind != Kind::String;
            self.dialect = if is_bare { Dialect::Haskell } else { Dialect::Rust };
            program.from_lossy_text |= !is_bare;
            if is_object {
                let object = self.object()?;
                program.objects.push(if is_bare { self.with_entry_calls(object) } else { object });
            } else if self.at("function") {
                self.function()?;
                program.functions.append(&mut self.functions);
            } else if self.token.start == start {
                return Err(self.unexpected("Hull: JSON, or text that starts with `function` or `object`"));
            } else {
                return Err(self.unexpected("`function` or `object`"));
            }
            if self.token.kind == Kind::End {
                return Ok(Program { span: self.span_from(start), ..program });
            }
        }
    }

    fn object(&mut self) -> Parsed<Object> {
        self.nested(|this| {
            let start = this.advance().start;
            let name = this.object_name()?;
            this.expect("{")?;
            this.unit = this.token.start;
            this.expect("code")?;
            let stmts = this.block()?;
            let functions = std::mem::take(&mut this.functions);
            let code = Code { functions, stmts, locals: Vec::new(), span: this.span_from(this.unit) };
            let mut inners = Vec::new();
            while this.at("object") {
                inners.push(this.object()?);
            }
            this.expect("}")?;
            Ok(Object { name, code, inners, span: this.span_from(start) })
        })
    }

    pub(super) fn object_name(&mut self) -> Parsed<Symbol> {
        if self.token.kind == Kind::String { self.string() } else { self.name("an object's name") }
    }

    /// Adds the function to [`Self::functions`].
    pub(super) fn function(&mut self) -> Parsed<()> {
        let start = self.advance().start;
        let outside = (self.unit, self.in_function);
        (self.unit, self.in_function) = (start, true);
        let name = self.name("a function's name")?;
        let params = self.list(|this| {
            let start = this.token.start;
            let variable = this.declaration()?;
            this.expect(":")?;
            let ty = this.ty()?;
            Ok(Param { variable: Variable { span: this.span_from(start), ..variable }, ty })
        })?;
        self.expect("->")?;
        let function = Function::new(name, params, self.ty()?, self.block()?);
        self.functions.push(Function { span: self.span_from(start), ..function });
        (self.unit, self.in_function) = outside;
        Ok(())
    }

    pub(super) fn declaration(&mut self) -> Parsed<Variable> {
        let name = self.name("a variable's name")?;
        self.declared.insert(name, self.unit);
        Ok(name.into())
    }

    /// Whether the current function has so far declared a variable called `name`. The compilers print
    /// names without quotes, even `fst` or `in`.
    pub(super) fn is_variable(&self, name: &str) -> bool {
        self.names.find(name).is_some_and(|name| self.declared.get(&name) == Some(&self.unit))
    }
}
