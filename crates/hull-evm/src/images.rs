//! The bytes that stand for each object of a program.

use crate::Bytes;

/// An object's place in a pre-order walk of its program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ObjectId(pub u32);

/// One object's bytes, which hold those of its children. They are read and copied, never executed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Image {
    pub bytes: Bytes,
    /// The object that embeds this one.
    pub parent: Option<ObjectId>,
    /// Where it starts in its parent's bytes.
    pub offset: usize,
}

/// An image for each object of a program.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Images(Vec<Image>);

impl Images {
    /// Takes the images in [`ObjectId`] order.
    pub fn new(images: Vec<Image>) -> Self {
        Self(images)
    }

    /// Distinct made-up images for objects with these parents, given in [`ObjectId`] order.
    pub fn stand_ins(parents: &[Option<ObjectId>]) -> Self {
        let mut images: Vec<Image> =
            parents.iter().map(|&parent| Image { bytes: Bytes::new(), parent, offset: 0 }).collect();
        // The leading INVALID keeps a stand-in from running as bytecode.
        let header = |index: usize| [b"\xfehull".as_slice(), &(index as u32).to_be_bytes()].concat();
        let mut contents: Vec<Vec<u8>> = (0..images.len()).map(header).collect();
        for (index, image) in images.iter_mut().enumerate().rev() {
            image.bytes = std::mem::take(&mut contents[index]).into();
            if let Some(ObjectId(parent)) = image.parent {
                let outer = &mut contents[parent as usize];
                image.offset = outer.len();
                outer.extend_from_slice(&image.bytes);
            }
        }
        Self(images)
    }

    /// The image of `object`.
    ///
    /// # Panics
    /// If these are not the images of that object's program.
    pub fn get(&self, object: ObjectId) -> &Image {
        &self.0[object.0 as usize]
    }

    /// Every image, in [`ObjectId`] order.
    pub fn iter(&self) -> impl Iterator<Item = (ObjectId, &Image)> {
        (0..).map(ObjectId).zip(&self.0)
    }

    /// The object whose image is the longest start of `code`. Two objects can compile to the same
    /// bytes; then a child of `maker` is the one meant, or else the first.
    pub fn recognise(&self, code: &[u8], maker: Option<ObjectId>) -> Option<ObjectId> {
        self.iter()
            .filter(|(_, image)| !image.bytes.is_empty() && code.starts_with(&image.bytes))
            .max_by_key(|&(id, image)| (image.bytes.len(), image.parent == maker, std::cmp::Reverse(id)))
            .map(|(id, _)| id)
    }
}
