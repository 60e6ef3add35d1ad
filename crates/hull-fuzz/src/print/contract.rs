//! The contract: its fields, constructor and the way calls reach its functions.

use hull_evm::Builtin;

use super::{Comments, Lines, Printer, Role, braced, commas};
use crate::source::{CONTRACT, Function, Head, Method, Ty};

impl Printer<'_> {
    pub(super) fn contract(&self, comments: &Comments) -> Lines {
        let program = self.program;
        let mut body = Lines::new();
        for field in &program.fields {
            let ty = if field.mapping {
                self.pick("mapping(word, word)", "mapping(word => word)")
            } else {
                "word"
            };
            body.push(format!("{}: {ty};", self.spell(Role::Field, field.name)));
        }
        body.extend(
            program.functions.iter().filter(|function| function.member).flat_map(|f| self.function(f)),
        );
        if let Some(function) = program.constructor.as_ref().and_then(|call| program.function(call.function))
        {
            let (parameters, call) = self.forward(function);
            let header = format!("constructor({parameters})");
            let header = self.pick(format!("payable {header}"), format!("{header} payable"));
            body.extend(braced(header, vec![call + ";"]));
        }
        if program.standard {
            for method in &self.methods {
                let above = comments.methods.iter().filter(|(function, _)| *function == method.function.name);
                body.extend(above.map(|(_, comment)| format!("// {comment}")));
                body.extend(self.public_method(method));
            }
        } else {
            body.extend(self.dispatcher());
        }
        let above = comments.contract.iter().map(|comment| format!("// {comment}"));
        above.chain(braced(format!("contract {CONTRACT}"), body)).collect()
    }

    fn external_type(&self, ty: &Ty) -> String {
        if *ty == Ty::Word { "uint256".into() } else { self.ty(ty) }
    }

    /// A function's parameters as the ABI has them, and a call that passes them on.
    fn forward(&self, function: &Function) -> (String, String) {
        let named = || function.parameters.iter().map(|(name, ty)| (self.spell(Role::Variable, *name), ty));
        let parameters = named().map(|(name, ty)| format!("{name}: {}", self.external_type(ty)));
        let arguments =
            named().map(|(name, ty)| if *ty == Ty::Word { format!("Typedef.rep({name})") } else { name });
        (commas(parameters), format!("{}({})", self.spell(Role::Function, function.name), commas(arguments)))
    }

    fn public_method(&self, method: &Method) -> Lines {
        let (parameters, call) = self.forward(method.function);
        let result = &method.function.result;
        let passes_value = self.program.calls().any(|call| !call.value.is_zero())
            || self.program.expressions().any(|expr| expr.head == Head::Builtin(Builtin::Call));
        let modifiers = if passes_value { "public payable " } else { "public " };
        let returned = if *result == Ty::Word { format!("uint256({call})") } else { call };
        let signature = self.signature(&method.name, &parameters, modifiers, &self.external_type(result));
        braced(signature, vec![format!("return {returned};")])
    }

    /// A `main` that does the work of std's dispatcher, for methods on words.
    fn dispatcher(&self) -> Lines {
        let arity = self.methods.iter().map(|method| method.function.parameters.len()).max().unwrap_or(0);
        let inputs: Vec<_> = (0..arity).map(|index| format!("input{index}")).collect();
        let call = |function: &Function| {
            let arguments = inputs[..function.parameters.len()].join(", ");
            format!("output = {}({arguments});", self.spell(Role::Function, function.name))
        };
        let mut declared: String = inputs.iter().map(|input| format!("let {input}: word; ")).collect();
        let mut loaded = String::from("mstore(64, memoryguard(128))");
        for (index, input) in inputs.iter().enumerate() {
            loaded += &format!(" {input} := calldataload({})", 4 + 32 * index);
        }
        let run = if let [only] = &self.methods[..] {
            vec![call(only.function)]
        } else {
            declared += "let selector: word; ";
            loaded += " selector := shr(224, calldataload(0))";
            let arms = self
                .methods
                .iter()
                .map(|method| (Some(method.selector.to_string()), vec![call(method.function)]));
            self.selection(&["selector".into()], arms.chain([(None, Lines::new())]).collect())
        };
        let mut body = vec![declared + "let output: word;", format!("assembly {{ {loaded} }}")];
        body.extend(run);
        body.push("assembly { mstore(0, output) return(0, 32) }".into());
        braced(self.signature("main", "", "", "()"), body)
    }
}
