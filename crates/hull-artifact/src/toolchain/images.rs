//! Code images from tools that give only bytecode.

use alloy_primitives::Bytes;
use hull_ir::{Checked, CodeImage, Embed, Object, Program};

use crate::{Failure, Stage};

/// The bytecode of one contract.
pub(super) struct ContractCode {
    pub(super) creation: Bytes,
    pub(super) runtime: Bytes,
}

/// The name of the contract whose outermost object this is.
pub(super) fn contract_name<'a>(program: &'a Program, object: &Object) -> &'a str {
    let name = &program.names[object.name];
    name.strip_suffix("Deploy").unwrap_or(name)
}

/// Puts images in the order of the Hull's objects, so that the same code always gives the same file.
pub(super) fn in_object_order(hull: &Checked, mut images: Vec<CodeImage>) -> Vec<CodeImage> {
    let mut paths: Vec<Vec<&str>> = Vec::new();
    for (object, parent) in hull.object_tree() {
        let above = parent.map_or(&[][..], |parent| &paths[parent.0 as usize]);
        paths.push([above, &[&hull.names[object.name]]].concat());
    }
    images.sort_by_cached_key(|image| paths.iter().position(|path| *path == image.path));
    images
}

impl ContractCode {
    /// The images of `object` and of its one child, which is found by its bytes.
    pub(super) fn into_images(
        self,
        program: &Program,
        object: &Object,
        stage: Stage,
    ) -> Result<[CodeImage; 2], Failure> {
        let Self { creation, runtime } = self;
        let outer = program.names[object.name].to_owned();
        let inner = match object.inners.as_slice() {
            [inner] if inner.inners.is_empty() => program.names[inner.name].to_owned(),
            _ => {
                let message =
                    format!("it gives a creation and a runtime image, and `{outer}` has other objects");
                return Err(Failure::refusal(stage, message));
            }
        };
        // Children follow their parent's own code, so the last occurrence is the child.
        let Some(offset) = memchr::memmem::rfind(&creation, &runtime) else {
            let message = format!("the creation code of `{outer}` does not hold its runtime code");
            return Err(Failure::refusal(stage, message));
        };
        let embed = Embed { name: inner.clone(), offset: offset as u32, size: runtime.len() as u32 };
        Ok([
            CodeImage { path: vec![outer.clone()], bytes: creation, embeds: vec![embed] },
            CodeImage { path: vec![outer, inner], bytes: runtime, embeds: Vec::new() },
        ])
    }
}
