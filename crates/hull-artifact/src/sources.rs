//! A program's sources, held in memory so that what is hashed is what is compiled.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Component, Path, PathBuf};

use url::Url;

use crate::digest::Digest;
use crate::file::{
    BYTE_ORDER_MARK, FileError, folder_of, name_of, portable, read_bytes, real_path, write_atomic,
};
use crate::fixture::list_folders;

/// Where artifacts say that programs and the standard library lie, wherever they were compiled.
const PROGRAMS_ROOT: &str = "/fixtures";
pub(crate) const STD_ROOT: &str = "/solcore/std";

/// A program's main file, and the modules that it may import.
#[derive(Clone, Debug)]
pub struct Sources {
    /// The name of the folder that holds them.
    name: String,
    pub(crate) main: String,
    modules: Modules,
}

impl Sources {
    /// A program of one file, such as `main.solc`, in a folder called `name`.
    pub fn single(name: &str, file: &str, text: impl Into<String>) -> Self {
        let main = name_of(Path::new(file));
        let modules = Modules(BTreeMap::from([(main.clone(), text.into().into_bytes())]));
        Self { name: name_of(Path::new(name)), main, modules }
    }

    /// Adds a module that the main file may import, such as `shapes.solc`, beside it.
    pub fn with_module(mut self, file: &str, text: impl Into<String>) -> Self {
        self.modules.0.insert(name_of(Path::new(file)), text.into().into_bytes());
        self
    }

    /// Reads a main file, and every `.sol` and `.solc` file in and below its folder.
    pub fn read(main: &Path) -> Result<Self, FileError> {
        let text = read_bytes(main)?;
        let mut modules = Modules::read(folder_of(main))?;
        modules.0.insert(name_of(main), text);
        Ok(Self { name: name_of(&real_path(folder_of(main))?), main: name_of(main), modules })
    }

    pub(crate) fn hash_into(&self, hasher: &mut blake3::Hasher) {
        hash_part(hasher, &self.name);
        hash_part(hasher, &self.main);
        self.modules.hash_into(hasher);
    }

    /// Writes the sources into `folder`, which with [`Compilation::write_to`](crate::Compilation::write_to)
    /// makes a fixture.
    pub fn write_to(&self, folder: &Path) -> Result<(), FileError> {
        self.modules.0.iter().try_for_each(|(path, bytes)| write_atomic(&folder.join(path), bytes))
    }

    /// Copies the sources into a new folder under `parent`, and returns that folder.
    pub(crate) fn copy_under(&self, parent: &Path) -> Result<PathBuf, FileError> {
        let root = parent.join(&self.name);
        for (path, bytes) in &self.modules.0 {
            // The driver takes a byte order mark for a token.
            write_atomic(&root.join(path), bytes.strip_prefix(BYTE_ORDER_MARK.as_bytes()).unwrap_or(bytes))?;
        }
        Ok(root)
    }

    /// The folder in which artifacts say that these sources lie.
    pub(crate) fn recorded_root(&self) -> PathBuf {
        Path::new(PROGRAMS_ROOT).join(&self.name)
    }

    /// The digests, by URL, of the files that the program can reach.
    ///
    /// Hull text does not say which those are, and the syntax of imports changes between revisions. In
    /// all of them, an import spells out the module's path, so a file counts as reached when the files
    /// reached so far mention its name. That errs only by listing too many.
    pub(crate) fn digests(&self, std: &Modules) -> BTreeMap<String, Digest> {
        let root = self.recorded_root();
        let own = self.modules.0.iter().map(|(path, bytes)| (root.join(path), None, bytes));
        let library = std.0.iter().map(|(path, bytes)| (Path::new(STD_ROOT).join(path), Some("std"), bytes));
        let mut unreached: Vec<_> = own.chain(library).collect();
        let main = root.join(&self.main);
        let mut mentioned = BTreeSet::new();
        let mut digests = BTreeMap::new();
        while let Some(next) = unreached.iter().position(|(path, library, _)| {
            let stem = path.file_stem().and_then(|stem| stem.to_str());
            *path == main
                || stem.into_iter().chain(*library).flat_map(words).all(|word| mentioned.contains(word))
        }) {
            let (path, _, bytes) = unreached.swap_remove(next);
            mentioned.extend(words(&String::from_utf8_lossy(bytes)).map(str::to_owned));
            digests.insert(url_of(&path), Digest::of(bytes));
        }
        digests
    }
}

/// Source files by their path from a library's root.
#[derive(Clone, Debug, Default)]
pub(crate) struct Modules(BTreeMap<String, Vec<u8>>);

impl Modules {
    pub(crate) fn read(root: &Path) -> Result<Self, FileError> {
        let mut modules = BTreeMap::new();
        for listing in list_folders(root)? {
            let paths = listing.names().map(|name| listing.folder().join(name));
            for path in paths.filter(|path| is_source(path) && path.is_file()) {
                modules.insert(portable(path.strip_prefix(root).unwrap_or(&path)), read_bytes(&path)?);
            }
        }
        Ok(Self(modules))
    }

    pub(crate) fn hash_into(&self, hasher: &mut blake3::Hasher) {
        for (path, bytes) in &self.0 {
            hash_part(hasher, path);
            hash_part(hasher, bytes);
        }
    }
}

/// Adds one part of a key, so that no two sequences of parts hash alike.
pub(crate) fn hash_part(hasher: &mut blake3::Hasher, part: impl AsRef<[u8]>) {
    hasher.update(&(part.as_ref().len() as u64).to_le_bytes()).update(part.as_ref());
}

pub(crate) fn is_source(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "sol" || extension == "solc")
}

pub(crate) fn url_of(path: &Path) -> String {
    Url::from_file_path(path).expect("the path is absolute").into()
}

/// The absolute path that a `file:` URL names, unless it climbs with `..`.
pub(crate) fn path_of(url: &str) -> Option<PathBuf> {
    let path = Url::parse(url).ok().filter(|url| url.scheme() == "file")?.to_file_path().ok()?;
    path.components().all(|part| part != Component::ParentDir).then_some(path)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}
