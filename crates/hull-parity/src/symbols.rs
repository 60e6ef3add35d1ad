//! What a reader calls each function of a program, and whether it is the program's own.

use std::collections::BTreeSet;
use std::path::Path;

use hull_core::{Origin, Probe};
use hull_ir::{Checked, Index, Span};

use crate::source::Home;

/// Type arguments are cut after this many characters.
const LONGEST_TYPES: usize = 48;
/// The types to whose names solcore-rs adds no hash.
const BUILTIN_TYPES: [&str; 8] = ["word", "unit", "bool", "string", "integer", "pair", "sum", "fn"];
/// The length of `_d` and eight hex digits, with which solcore-rs ends the name of a definition.
const HASH: usize = 10;

/// A function or an object's code.
#[derive(Clone, Debug)]
pub(crate) struct Symbol<'a> {
    /// Its name in Hull.
    pub(crate) mangled: &'a str,
    /// Such as `Token.transfer` or `Add.add`.
    pub(crate) name: String,
    /// Whether it was written for this program, and not in a library.
    pub(crate) is_own: bool,
}

impl Symbol<'_> {
    /// Its name with the types that it was specialised for, such as `Add.add<uint256>`.
    pub(crate) fn full_name(&self) -> String {
        let Some((_, mangled)) = self.mangled.split_once('$') else { return self.name.clone() };
        // The Haskell compiler repeats the instance's head before the types.
        let types = hashed_types(mangled)
            .unwrap_or_else(|| plain_types(mangled.rsplit('$').next().unwrap_or_default()));
        match types.char_indices().nth(LONGEST_TYPES) {
            Some((end, _)) => format!("{}<{}…>", self.name, &types[..end]),
            None => format!("{}<{types}>", self.name),
        }
    }
}

pub(crate) struct Symbols<'a> {
    pub(crate) index: Index<'a>,
    hull: Vec<Symbol<'a>>,
    yul: Vec<Symbol<'a>>,
    objects: Vec<Symbol<'a>>,
    namer: Namer<'a>,
}

impl<'a> Symbols<'a> {
    pub(crate) fn new(program: &'a Checked) -> Self {
        let index = program.index();
        let namer = Namer::new(program, &index);
        let names = &program.names;
        let plain = |mangled: &'a str, is_own| Symbol { mangled, name: mangled.to_owned(), is_own };
        let hull = index.functions.iter().map(|it| namer.function(&names[it.name], it.span)).collect();
        let yul = index.yul_functions.iter();
        let yul =
            yul.map(|it| plain(&names[it.name], namer.is_at_home(it.name_span).unwrap_or(true))).collect();
        let objects = index.objects.iter().map(|it| plain(&names[it.name], true)).collect();
        Self { index, hull, yul, objects, namer }
    }

    /// Whether the code at a probe is the program's own. solcore-rs inlines the library's dispatcher into the `main`
    /// that it writes for a contract, and only source spans tell the two apart.
    pub(crate) fn is_own_code(&self, probe: &Probe) -> bool {
        let within = self.get(probe.within);
        let is_dispatcher = self.namer.has_dispatcher && within.name.ends_with(".main");
        self.namer.is_at_home(probe.span).unwrap_or(within.is_own && !is_dispatcher)
    }

    pub(crate) fn get(&self, origin: Origin) -> &Symbol<'a> {
        match origin {
            Origin::Hull(id) => &self.hull[id.0 as usize],
            Origin::Yul(id) => &self.yul[id.0 as usize],
            Origin::Object(id) => &self.objects[id.0 as usize],
        }
    }
}

/// solcore-rs names a function `<module>_<name>`, `<module>_<Contract>_<name>` or `<Class>_<method>`.
struct Namer<'a> {
    program: &'a Checked,
    home: Home,
    /// `<module>_` and `<Contract>` of each contract.
    contracts: Vec<(&'a str, &'a str)>,
    has_dispatcher: bool,
    /// The functions that the Haskell compiler's dispatcher invokes, less any digits at their ends.
    methods: BTreeSet<&'a str>,
}

impl<'a> Namer<'a> {
    fn new(program: &'a Checked, index: &Index<'a>) -> Self {
        let contracts = index.objects.iter().filter_map(|object| {
            let contract = &program.names[object.name];
            let infix = format!("_{contract}_");
            let names = object.code.functions.iter().filter_map(|it| without_hash(&program.names[it.name]));
            let modules = names.filter_map(|name| Some(&name[..=name.find(&infix)?]));
            Some((modules.min_by_key(|module| module.len())?, contract))
        });
        let names = || index.functions.iter().map(|function| &program.names[function.name]);
        Self {
            program,
            home: Home::of(program),
            contracts: contracts.collect(),
            has_dispatcher: names().any(|name| name.starts_with("dispatch_selector_matches_")),
            methods: names()
                .filter_map(|name| name.strip_prefix("invokable_invoke$t_"))
                .map(without_number)
                .collect(),
        }
    }

    fn is_at_home(&self, span: Option<Span>) -> Option<bool> {
        span.filter(|_| self.home.is_known()).map(|span| self.home.holds(&self.program.names[span.file]))
    }

    fn function(&self, mangled: &'a str, span: Option<Span>) -> Symbol<'a> {
        let base = mangled.split('$').next().unwrap_or(mangled);
        let dotted = |name: &str| name.replacen('_', ".", 1);
        let (name, seems_own) = match without_hash(base) {
            Some(base) => match self.in_contracts_module(base) {
                Some(name) => (name, true),
                None => (self.in_file(base, span).unwrap_or_else(|| dotted(base)), self.contracts.is_empty()),
            },
            // The Haskell compiler names no module, so a contract's methods are all that is known to be its own.
            None if base == mangled => {
                (base.to_owned(), self.methods.is_empty() || self.methods.contains(without_number(base)))
            }
            None if base.starts_with(char::is_uppercase) => (dotted(base), false),
            None => (base.to_owned(), false),
        };
        Symbol { mangled, name, is_own: self.is_at_home(span).unwrap_or(seems_own) }
    }

    fn in_contracts_module(&self, base: &str) -> Option<String> {
        let rests =
            || self.contracts.iter().filter_map(|&(module, it)| Some((base.strip_prefix(module)?, it)));
        let method = rests().find_map(|(rest, contract)| {
            Some(format!("{contract}.{}", rest.strip_prefix(contract)?.strip_prefix('_')?))
        });
        method.or_else(|| Some(rests().next()?.0.to_owned()))
    }

    fn in_file(&self, base: &str, span: Option<Span>) -> Option<String> {
        let module = Path::new(&self.program.names[span?.file]).file_stem()?.to_str()?;
        Some(format!("{module}.{}", base.strip_prefix(module)?.strip_prefix('_')?))
    }
}

fn without_number(name: &str) -> &str {
    name.trim_end_matches(|c: char| c.is_ascii_digit())
}

fn starts_with_hash(text: &str) -> bool {
    let digits = text.strip_prefix("_d").and_then(|rest| rest.get(..HASH - 2));
    digits.is_some_and(|digits| digits.bytes().all(|digit| digit.is_ascii_hexdigit()))
}

fn without_hash(name: &str) -> Option<&str> {
    let (start, end) = name.split_at_checked(name.len().checked_sub(HASH)?)?;
    starts_with_hash(end).then_some(start)
}

/// Types as solcore-rs writes them: `_` between two, `L` and `J` around arguments, `R` before a result.
fn hashed_types(mut rest: &str) -> Option<String> {
    let ends_name = |after: &str| after.is_empty() || after.starts_with(['_', 'L', 'J']);
    let mut shown = String::new();
    while !rest.is_empty() && shown.len() <= 4 * LONGEST_TYPES {
        let builtin = BUILTIN_TYPES.into_iter().find(|name| {
            rest.strip_prefix(name).is_some_and(|after| ends_name(after) && !starts_with_hash(after))
        });
        let (name, hash) = match builtin {
            Some(name) => (name, 0),
            None => {
                let ends = rest.match_indices('_').map(|(end, _)| end);
                let mut ends = ends.filter(|&end| starts_with_hash(&rest[end..]));
                (&rest[..ends.find(|end| ends_name(&rest[end + HASH..]))?], HASH)
            }
        };
        shown += name.strip_prefix("DispatchNameTy_").unwrap_or(name);
        rest = &rest[name.len() + hash..];
        // Closing marks may follow each other. After any other comes a name.
        loop {
            let marks = [("LJR", "<() -> "), ("JR", " -> "), ("J", ">"), ("L", "<"), ("_", ", ")];
            let Some((mark, meaning)) = marks.into_iter().find(|(mark, _)| rest.starts_with(mark)) else {
                break;
            };
            shown += meaning;
            rest = &rest[mark.len()..];
            if mark != "J" {
                break;
            }
        }
    }
    Some(shown)
}

/// Nothing ends a name in the Haskell compiler's types, so its marks are read only where they balance.
fn plain_types(mangled: &str) -> String {
    if mangled.matches('L').count() == mangled.matches('J').count() {
        mangled.replace('L', "<").replace('J', ">")
    } else {
        mangled.to_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_of_both_compilers_become_readable() {
        let cases = [
            ("my_app_Bank_pay_out_d0123abcd", "Bank.pay_out", true),
            ("my_app_helper_d0123abcd", "helper", true),
            ("std_abi_decode_d0123abcd$word_unit", "std.abi_decode<word, unit>", false),
            ("Eq_eq_d0123abcd$pairLList_d00000000LwordJ_J_d11111111J", "Eq.eq<pair<List<word>, J>>", false),
            (
                "std_map_d0123abcd$fnLword_boolJRword_d00000000J_fnLJRunitJ",
                "std.map<fn<word, bool -> word>, fn<() -> unit>>",
                false,
            ),
            ("ABIEncode_encodeInto$pairLa_bJ$memoryLbytesJ", "ABIEncode.encodeInto<memory<bytes>>", false),
            ("do_exec$ArrayLen", "do_exec<ArrayLen>", false),
            ("out_of_bounds", "out_of_bounds", true),
        ];
        let functions = cases.map(|(name, ..)| format!("function {name} () -> unit {{}}\n")).concat();
        let text = format!("object \"Bank\" {{ code {{ {functions} }} }}");
        let program = hull_ir::import("bank.hull", text.as_bytes()).unwrap();
        let symbols = Symbols::new(&program);
        let found: Vec<_> = symbols.hull.iter().map(|it| (it.mangled, it.full_name(), it.is_own)).collect();
        assert_eq!(found, cases.map(|(mangled, name, is_own)| (mangled, name.to_owned(), is_own)));
    }
}
