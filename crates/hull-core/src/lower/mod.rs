//! From checked Hull to Core.
//!
//! A variable becomes a row of registers that are assigned as often as it is, and
//! [`make_single_assignment`](crate::ssa::make_single_assignment) then renames them.

mod builder;
mod hull;
mod layout;
mod yul;

use hull_evm::ObjectId;
use hull_ir::Checked;

use self::{builder::Builder, layout::Layouts};
use crate::{FunctionId, Origin, Probes, Program, Verified, verify::stage_failed};

/// Lowers a program with no optimisation: its Hull functions, its Yul functions, then its objects.
pub fn lower(checked: &Checked, probes: Probes) -> Verified {
    let index = checked.index();
    let mut context =
        Context { checked, index: &index, probes, layouts: Layouts::default(), program: Program::default() };
    for (function, id) in index.functions.iter().zip(0..) {
        Builder::new(&mut context, function.name, Origin::Hull(hull_ir::FunctionId(id)))
            .hull_function(function);
    }
    for function in &index.yul_functions {
        Builder::new(&mut context, function.name, Origin::Yul(function.id)).yul_function(function);
    }
    for (object, id) in index.objects.iter().zip(0..) {
        context.program.objects.push(FunctionId(context.program.functions.len() as u32));
        Builder::new(&mut context, object.name, Origin::Object(ObjectId(id))).object_code(&object.code);
    }
    crate::verify(context.program).unwrap_or_else(|faults| stage_failed("the lowering", &faults))
}

/// What the lowerings of a program's functions share.
struct Context<'a> {
    checked: &'a Checked,
    index: &'a hull_ir::Index<'a>,
    probes: Probes,
    layouts: Layouts,
    program: Program,
}
