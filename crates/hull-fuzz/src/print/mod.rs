//! Prints a generated program as Solcore source.

mod contract;
mod expressions;
mod prelude;
mod statements;

use std::cell::RefCell;

use hull_evm::Word;

use crate::source::{Class, Data, Function, Method, Name, Program, Ty};

/// A block of one line shares its header's line up to this width.
const INLINE_WIDTH: usize = 88;
const MODULE: &str = "lib";

/// The syntaxes that Solcore has had.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Syntax {
    /// The syntax of solcore-rs a9b70c2, in `.solc` files.
    Solc,
    /// The later syntax, in `.sol` files.
    Sol,
    /// The same, for a compiler that wants `pragma solcore;` first.
    SolWithPragma,
}

impl Syntax {
    /// From the oldest to the newest.
    pub const ALL: [Self; 3] = [Self::Solc, Self::Sol, Self::SolWithPragma];

    /// The extension of its files, without the dot.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Solc => "solc",
            Self::Sol | Self::SolWithPragma => "sol",
        }
    }
}

/// One file of a printed program.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SourceFile {
    pub name: String,
    pub text: String,
}

/// Comment lines to stand above the contract, or above the method of a function.
#[derive(Default)]
pub(crate) struct Comments {
    pub(crate) contract: Vec<String>,
    pub(crate) methods: Vec<(Name, String)>,
}

type Lines = Vec<String>;

#[derive(Clone, Copy)]
enum Role {
    Variable,
    Function,
    Field,
    Data,
    Variant,
    Class,
}

struct Printer<'a> {
    program: &'a Program,
    syntax: Syntax,
    methods: Vec<Method<'a>>,
    /// For each role, the names in order of first use, so that alike programs print alike.
    names: RefCell<[Vec<Name>; 6]>,
}

impl Program {
    /// The program's source: the main file, then its module if it has one.
    pub fn print(&self, syntax: Syntax) -> Vec<SourceFile> {
        self.print_with(syntax, &Comments::default())
    }

    pub(crate) fn print_with(&self, syntax: Syntax, comments: &Comments) -> Vec<SourceFile> {
        let printer = Printer { program: self, syntax, methods: self.methods(), names: RefCell::default() };
        let file = |stem: &str, sections: &[Lines]| {
            let sections =
                sections.iter().filter(|lines| !lines.is_empty()).map(|lines| lines.join("\n") + "\n");
            SourceFile {
                name: format!("{stem}.{}", syntax.extension()),
                text: sections.collect::<Vec<_>>().join("\n"),
            }
        };
        let (declarations, exports) = printer.declarations();
        let contract = printer.contract(comments);
        let pragma = (syntax == Syntax::SolWithPragma).then(|| "pragma solcore;".to_owned());
        let imports = |modules: &[&str]| -> Lines {
            pragma.iter().cloned().chain(modules.iter().map(|name| printer.import(name))).collect()
        };
        let standard: &[&str] = if self.standard { &["std", "std.dispatch"] } else { &[] };
        if !self.module || exports.is_empty() {
            return vec![file("main", &[imports(standard), declarations, contract])];
        }
        let export = vec![format!("export {{ {} }};", exports.join(", "))];
        vec![
            file("main", &[imports(&[standard, &[MODULE]].concat()), contract]),
            file(MODULE, &[imports(&standard[..standard.len().min(1)]), export, declarations]),
        ]
    }
}

impl Printer<'_> {
    fn pick<T>(&self, solc: T, sol: T) -> T {
        if self.syntax == Syntax::Solc { solc } else { sol }
    }

    fn spell(&self, role: Role, name: Name) -> String {
        let seen = &mut self.names.borrow_mut()[role as usize];
        let index = seen.iter().position(|other| *other == name).unwrap_or_else(|| {
            seen.push(name);
            seen.len() - 1
        });
        match role {
            Role::Variable if index < 26 => char::from(b'a' + index as u8).into(),
            Role::Variable => format!("v{index}"),
            Role::Function => format!("f{index}"),
            Role::Field => format!("field{index}"),
            Role::Data => format!("Data{index}"),
            Role::Variant => format!("C{index}"),
            Role::Class => format!("Class{index}"),
        }
    }

    fn method_name(&self, class: Name) -> String {
        self.spell(Role::Class, class).replace("Class", "method")
    }

    fn import(&self, module: &str) -> String {
        self.pick(format!("import {module}.{{*}};"), format!("import * from {module};"))
    }

    fn applied(&self, name: &str, argument: &str) -> String {
        self.pick(format!("{name}({argument})"), format!("{name}<{argument}>"))
    }

    fn ty(&self, ty: &Ty) -> String {
        match ty {
            Ty::Word | Ty::Buffer => "word".into(),
            Ty::Bool => "bool".into(),
            Ty::Tuple(parts) => format!("({})", commas(parts.iter().map(|part| self.ty(part)))),
            Ty::Data(name, None) => self.spell(Role::Data, *name),
            Ty::Data(name, Some(argument)) => {
                self.applied(&self.spell(Role::Data, *name), &self.ty(argument))
            }
            Ty::Parameter => "ty".into(),
            Ty::Bytes => self.applied("memory", "bytes"),
        }
    }

    /// All that stands outside the contract, and the names under which a module exports it.
    fn declarations(&self) -> (Lines, Vec<String>) {
        let program = self.program;
        let (mut lines, mut exports) = if program.standard { Default::default() } else { self.prelude() };
        for data in &program.data {
            lines.push(self.data(data));
            exports.push(format!("{}(*)", self.spell(Role::Data, data.name)));
        }
        for class in &program.classes {
            lines.extend(self.class(class));
            exports.push(self.spell(Role::Class, class.name));
        }
        for function in program.functions.iter().filter(|function| !function.member) {
            lines.extend(self.function(function));
            exports.push(self.spell(Role::Function, function.name));
        }
        (lines, exports)
    }

    fn data(&self, data: &Data) -> String {
        let name = self.ty(&Ty::Data(data.name, data.generic.then(|| Ty::Parameter.into())));
        let variants = data.variants.iter().map(|(variant, fields)| {
            with_parts(self.spell(Role::Variant, *variant), fields.iter().map(|field| self.ty(field)))
        });
        let variants: Vec<_> = variants.collect();
        self.pick(
            format!("data {name} = {};", variants.join(" | ")),
            format!("enum {name} {{ {} }}", variants.join(", ")),
        )
    }

    fn class(&self, class: &Class) -> Lines {
        let (name, method) = (self.spell(Role::Class, class.name), self.method_name(class.name));
        let declared = self.signature(&method, "subject: ty, extra: word", "", "word");
        let mut lines = braced(self.class_header(&name, class.parent), vec![declared + ";"]);
        for instance in &class.instances {
            let header = self.instance_header(&name, &instance.parameters[0].1, instance.bound);
            let signature = self.signature(&method, &self.parameters(instance), "", "word");
            lines.extend(braced(header, braced(signature, self.block(&instance.body, false))));
        }
        lines
    }

    /// What introduces the type variable in the older syntax, or follows the header in the newer.
    fn context(&self, generic: bool, bound: Option<Name>) -> String {
        match (self.syntax, bound.map(|class| self.spell(Role::Class, class))) {
            (Syntax::Solc, Some(class)) => format!("forall ty . ty:{class} => "),
            (Syntax::Solc, None) if generic => "forall ty . ".into(),
            (_, Some(class)) => format!(" where ty: {class}"),
            _ => String::new(),
        }
    }

    fn class_header(&self, class: &str, parent: Option<Name>) -> String {
        let context = self.context(true, parent);
        self.pick(format!("{context}class ty:{class}"), format!("trait {class}<ty>{context}"))
    }

    fn instance_header(&self, class: &str, head: &Ty, bound: Option<Name>) -> String {
        let context = self.context(head.is_generic(), bound);
        let (variable, head) = (if head.is_generic() { "<ty>" } else { "" }, self.ty(head));
        self.pick(
            format!("{context}instance {head}:{class}"),
            format!("impl{variable} {class}<{head}>{context}"),
        )
    }

    /// `modifiers` is empty or ends in a space.
    fn signature(&self, name: &str, parameters: &str, modifiers: &str, result: &str) -> String {
        match (self.syntax, result) {
            (Syntax::Solc, _) => format!("{modifiers}function {name}({parameters}) -> {result}"),
            (_, "()") => format!("function {name}({parameters}) {modifiers}").trim_end().into(),
            (_, _) => format!("function {name}({parameters}) {modifiers}returns ({result})"),
        }
    }

    fn parameters(&self, function: &Function) -> String {
        let typed =
            |(name, ty): &(Name, Ty)| format!("{}: {}", self.spell(Role::Variable, *name), self.ty(ty));
        commas(function.parameters.iter().map(typed))
    }

    fn function(&self, function: &Function) -> Lines {
        let generic = function.is_generic();
        let name =
            self.spell(Role::Function, function.name) + if generic { self.pick("", "<ty>") } else { "" };
        let signature = self.signature(&name, &self.parameters(function), "", &self.ty(&function.result));
        let context = self.context(generic, function.bound);
        let header = self.pick(format!("{context}{signature}"), format!("{signature}{context}"));
        braced(header, self.block(&function.body, false))
    }
}

fn commas(items: impl IntoIterator<Item = String>) -> String {
    items.into_iter().collect::<Vec<_>>().join(", ")
}

/// A variant with its parts, which has no parentheses when there are none.
fn with_parts(name: String, parts: impl IntoIterator<Item = String>) -> String {
    match commas(parts) {
        parts if parts.is_empty() => name,
        parts => format!("{name}({parts})"),
    }
}

pub(crate) fn number(word: Word) -> String {
    if word.bit_len() <= 16 { word.to_string() } else { format!("{word:#x}") }
}

fn indented(lines: Lines) -> impl Iterator<Item = String> {
    lines.into_iter().map(|line| format!("  {line}"))
}

/// A header and its body in braces.
fn braced(header: String, body: Lines) -> Lines {
    let open = if header.is_empty() { "{".into() } else { header + " {" };
    match &body[..] {
        [] => vec![open + "}"],
        [line] if open.len() + line.len() <= INLINE_WIDTH => vec![format!("{open} {line} }}")],
        _ => [open].into_iter().chain(indented(body)).chain(["}".into()]).collect(),
    }
}
