//! Code images: one backend's bytecode for each object of a program.

use hull_evm::{Bytes, Image, Images, ObjectId};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Deserializer, Serialize, de};

use crate::error::{Step, quoted};
use crate::input::{content, malformed_json, of_another_kind, text_of};
use crate::{Diagnostic, Error, ErrorKind, Place, Program};

/// A `solcore-rs.code-images.v1` document.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CodeImages {
    /// The compiler revision that wrote the Hull.
    pub upstream_commit: String,
    /// What compiled it.
    pub backend: Backend,
    /// One for each object.
    pub images: Vec<CodeImage>,
}

/// What turned Hull into bytecode.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Backend {
    /// `sonatina` or `solc`.
    pub name: String,
    /// `O0` or `O2` for Sonatina, `optimize` for solc.
    pub optimization: String,
    /// Sonatina's commit or solc's version.
    pub revision: String,
}

/// One object's bytecode.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CodeImage {
    /// The bytecode, children included.
    #[serde(deserialize_with = "hex_bytes")]
    pub bytes: Bytes,
    /// Where each direct child lies in it.
    pub embeds: Vec<Embed>,
    /// The names of the objects from the outermost down to this one.
    pub path: Vec<String>,
}

/// Names what is wrong with the digits, where the library's own visitor would repeat all of them.
fn hex_bytes<'de, D: Deserializer<'de>>(input: D) -> Result<Bytes, D::Error> {
    let digits = String::deserialize(input)?;
    digits.parse().map_err(|cause| de::Error::custom(format_args!("`bytes` is not hexadecimal: {cause}")))
}

/// Where a child's image lies in its parent's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Embed {
    /// The child's name.
    pub name: String,
    /// Its first byte.
    pub offset: u32,
    /// Its length.
    pub size: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct Document {
    backend: Backend,
    images: Vec<CodeImage>,
    schema: String,
    upstream_commit: String,
}

impl CodeImages {
    /// The name of the format.
    pub const SCHEMA: &str = "solcore-rs.code-images.v1";

    /// Reads the contents of a file. `file` names it in errors.
    pub fn read(file: &str, bytes: &[u8]) -> Result<Self, Error> {
        let source = text_of(file, bytes)?;
        let cause = match serde_json::from_str(content(source)) {
            Ok(Document { backend, images, schema, upstream_commit }) if schema == Self::SCHEMA => {
                return Ok(Self { upstream_commit, backend, images });
            }
            Ok(_) => format!("the schema is not `{}`", Self::SCHEMA),
            Err(error) if error.is_data() => error.to_string(),
            Err(error) => malformed_json(&error),
        };
        let other = of_another_kind(file, source, Self::SCHEMA, "a file of code images");
        Err(other.unwrap_or_else(|| Error::unreadable(file, cause)))
    }

    /// The document as compact JSON and a newline.
    pub fn to_json(&self) -> String {
        let Self { upstream_commit, backend, images } = self.clone();
        let document = Document { backend, images, schema: Self::SCHEMA.into(), upstream_commit };
        serde_json::to_string(&document).expect("every key is a string") + "\n"
    }

    /// Checks that these are images of `program`'s objects, and that they link.
    pub fn validate(&self, file: &str, program: &Program) -> Result<(), Error> {
        self.link(file, program).map(drop)
    }

    /// The images by [`ObjectId`], if there is exactly one for each of `program`'s objects, and each embeds
    /// exactly its object's direct children: in range, disjoint, and byte-equal to their own images.
    pub fn link(&self, file: &str, program: &Program) -> Result<Images, Error> {
        let tree = program.object_tree();
        let name = |ObjectId(id): ObjectId| &program.names[tree[id as usize].0.name];
        let ids = || (0..).map(ObjectId).zip(&tree).map(|(id, &(_, parent))| (id, parent));
        let children = ids().map(|(id, parent)| ((parent, name(id)), id)).collect();
        let mut linker = Linker {
            children,
            images: vec![None; tree.len()],
            offsets: vec![None; tree.len()],
            faults: Vec::new(),
        };

        let placed: Vec<_> =
            (0..).zip(&self.images).filter_map(|(at, image)| linker.place(at, image)).collect();
        placed.into_iter().for_each(|(at, id, image)| linker.embeds(at, id, image));

        let mut linked = Vec::new();
        for (id, parent) in ids() {
            let (image, offset) = (linker.images[id.0 as usize], linker.offsets[id.0 as usize]);
            match (image, offset, parent) {
                (None, ..) => linker.fault([], format!("the object {} has no image", quoted(name(id)))),
                (Some(_), None, Some(parent)) if linker.images[parent.0 as usize].is_some() => {
                    let (parent, child) = (quoted(name(parent)), quoted(name(id)));
                    linker.fault([], format!("the image of {parent} does not embed its child {child}"));
                }
                (Some(image), ..) => {
                    linked.push(Image { bytes: image.bytes.clone(), parent, offset: offset.unwrap_or(0) });
                }
            }
        }
        if !linker.faults.is_empty() {
            return Err(Error::new(ErrorKind::Invalid, file, linker.faults));
        }
        Ok(Images::new(linked))
    }
}

struct Linker<'a> {
    children: FxHashMap<(Option<ObjectId>, &'a str), ObjectId>,
    /// By object.
    images: Vec<Option<&'a CodeImage>>,
    /// By object, where its parent embeds it.
    offsets: Vec<Option<usize>>,
    faults: Vec<Diagnostic>,
}

impl<'a> Linker<'a> {
    /// Gives the image at position `at` to the object that its path names.
    fn place(&mut self, at: u32, image: &'a CodeImage) -> Option<(u32, ObjectId, &'a CodeImage)> {
        let descend =
            |parent, name: &'a String| self.children.get(&(parent, name.as_str())).copied().map(Some);
        let problem = match image.path.iter().try_fold(None, descend).flatten() {
            None => "the program has no object",
            Some(id) if self.images[id.0 as usize].is_some() => "there is already an image of",
            Some(id) => {
                self.images[id.0 as usize] = Some(image);
                return Some((at, id, image));
            }
        };
        self.fault([Step("images", Some(at))], format!("{problem} {}", quoted(&image.path.join("/"))));
        None
    }

    fn embeds(&mut self, at: u32, object: ObjectId, image: &'a CodeImage) {
        let mut embeds: Vec<_> = (0..).zip(&image.embeds).collect();
        embeds.sort_by_key(|(_, embed)| embed.offset);
        let mut taken_until = 0;
        for (position, embed) in embeds {
            if let Err(problem) = self.embed(object, image, embed, &mut taken_until) {
                let place = [Step("images", Some(at)), Step("embeds", Some(position))];
                self.fault(place, format!("the embed {} {problem}", quoted(&embed.name)));
            }
        }
    }

    fn embed(
        &mut self,
        object: ObjectId,
        image: &CodeImage,
        embed: &'a Embed,
        taken_until: &mut usize,
    ) -> Result<(), &'static str> {
        let child = self.children.get(&(Some(object), embed.name.as_str()));
        let child = child.ok_or("is no direct child of this object")?.0 as usize;
        let (start, end) =
            (embed.offset as usize, (embed.offset as usize).saturating_add(embed.size as usize));
        if self.offsets[child].replace(start).is_some() {
            return Err("is listed twice");
        }
        let bytes = image.bytes.get(start..end).ok_or("reaches past the end of the image")?;
        if start < end && start < std::mem::replace(taken_until, end.max(*taken_until)) {
            return Err("overlaps another");
        }
        match self.images[child] {
            Some(own) if own.bytes[..] != *bytes => Err("differs from that object's own image"),
            _ => Ok(()),
        }
    }

    fn fault(&mut self, place: impl IntoIterator<Item = Step>, message: String) {
        self.faults.push(Diagnostic::new(message, Place::at(place)));
    }
}
