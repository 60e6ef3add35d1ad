//! A program's sources, held in memory so that what is hashed is what is compiled.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, HashSet};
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

    /// Reads a main file, and the `.sol` and `.solc` files in and below its folder that it may import.
    pub fn read(main: &Path) -> Result<Self, FileError> {
        let root = folder_of(main);
        let mut modules = Modules(BTreeMap::from([(name_of(main), read_bytes(main)?)]));
        loop {
            let mentions = modules.mentions();
            if modules.read_more(root, &|path| mentions.has(path))? == 0 {
                return Ok(Self { name: name_of(&real_path(root)?), main: name_of(main), modules });
            }
        }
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

    /// The digests, by URL, of these files and of those in `std` that they may import.
    pub(crate) fn digests(&self, std: &Modules) -> BTreeMap<String, Digest> {
        let root = self.recorded_root();
        let own = self.modules.0.iter().map(|(path, bytes)| (url_of(&root.join(path)), Digest::of(bytes)));
        let mut digests: BTreeMap<_, _> = own.collect();
        let mut mentions = self.modules.mentions();
        let mut unreached: Vec<_> = std.0.iter().filter(|_| mentions.has(Path::new(STD_ROOT))).collect();
        while let Some(next) = unreached.iter().position(|(path, _)| mentions.has(Path::new(path))) {
            let (path, bytes) = unreached.swap_remove(next);
            mentions.add(bytes);
            digests.insert(url_of(&Path::new(STD_ROOT).join(path)), Digest::of(bytes));
        }
        digests
    }
}

/// The words of some sources.
///
/// Hull text does not say which files were imported, and the syntax of imports changes between revisions.
/// In all of them an import spells out its module's path, so a file or folder may be imported only if its
/// name is mentioned. That errs only by taking too many.
#[derive(Default)]
struct Mentions(HashSet<String>);

impl Mentions {
    fn add(&mut self, source: &[u8]) {
        self.0.extend(words(&String::from_utf8_lossy(source)).map(str::to_owned));
    }

    fn has(&self, path: &Path) -> bool {
        words(&path.file_stem().unwrap_or_default().to_string_lossy()).all(|word| self.0.contains(word))
    }
}

/// Source files by their path from a library's root.
#[derive(Clone, Debug, Default)]
pub(crate) struct Modules(BTreeMap<String, Vec<u8>>);

impl Modules {
    pub(crate) fn read(root: &Path) -> Result<Self, FileError> {
        let mut modules = Self::default();
        modules.read_more(root, &|_| true)?;
        Ok(modules)
    }

    /// Adds the wanted sources in the wanted folders, and says how many were new.
    fn read_more(&mut self, root: &Path, wanted: &dyn Fn(&Path) -> bool) -> Result<usize, FileError> {
        let known = self.0.len();
        for listing in list_folders(root, wanted)? {
            let paths = listing.names().map(|name| listing.folder().join(name));
            for path in paths.filter(|path| is_source(path) && path.is_file()) {
                if let Entry::Vacant(entry) = self.0.entry(portable(path.strip_prefix(root).unwrap_or(&path)))
                {
                    entry.insert(read_bytes(&path)?);
                }
            }
        }
        Ok(self.0.len() - known)
    }

    fn mentions(&self) -> Mentions {
        let mut mentions = Mentions::default();
        self.0.values().for_each(|source| mentions.add(source));
        mentions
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
