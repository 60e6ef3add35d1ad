//! Finding fixtures, and the compiler output that goes with each.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::Artifacts;
use crate::file::{FileError, folder_of, name_of, portable, real_path};

pub(crate) const SOURCES: [&str; 2] = ["main.sol", "main.solc"];
const VECTORS: [&str; 2] = ["vector.json", "main.json"];
const SCENARIO_SUFFIX: &str = ".scenario.json";
const DEFAULT_STORE: &str = "artifacts";

/// A folder that holds a source, a vector or a scenario. Finding it reads no file.
#[derive(Clone, Debug)]
pub struct Fixture {
    /// Its path from the deepest folder that holds every argument, with `/` between the parts.
    pub name: String,
    /// The folder, spelt from the argument under which it was found.
    pub folder: PathBuf,
    /// `main.sol`, else `main.solc`. It may hold no directive.
    pub source: Option<PathBuf>,
    /// `vector.json` and `main.json`.
    pub vectors: Vec<PathBuf>,
    /// Every `*.scenario.json`, in order of name.
    pub scenarios: Vec<PathBuf>,
    /// The compiler output in the folder itself or in the artifact store, if there is any.
    pub artifacts: Option<Artifacts>,
}

impl Fixture {
    /// Opens one folder, whether or not it holds a scenario. `store` is as for [`find_fixtures`].
    pub fn open(folder: &Path, store: Option<&Path>) -> Result<Self, FileError> {
        let real = real_path(folder)?;
        let found = Found { listing: Artifacts::open(folder)?, argument: real.clone() };
        found.into_fixture(&real, folder_of(&real), store)
    }
}

/// Finds every fixture under `folders`, each once, in order of name. Hidden folders are passed over.
///
/// A fixture without compiler output of its own gets it from `store`, which defaults to the folder
/// `artifacts` beside the argument or, failing that, beside a folder above it.
pub fn find_fixtures(folders: &[impl AsRef<Path>], store: Option<&Path>) -> Result<Vec<Fixture>, FileError> {
    if let Some(store) = store {
        Artifacts::open(store)?;
    }
    let mut found = BTreeMap::new();
    let mut base: Option<PathBuf> = None;
    for folder in folders {
        let folder = folder.as_ref();
        let argument = real_path(folder)?;
        for listing in list_folders(folder, &|_| true)?.into_iter().filter(holds_scenario) {
            let below = listing.folder().strip_prefix(folder).unwrap_or(listing.folder());
            found.entry(argument.join(below)).or_insert(Found { listing, argument: argument.clone() });
        }
        let holder = if found.contains_key(&argument) { folder_of(&argument) } else { &argument };
        let shared = |above: &&Path| base.as_ref().is_none_or(|base| base.starts_with(above));
        base = holder.ancestors().find(shared).map(Path::to_owned);
    }
    let base = base.unwrap_or_default();
    found.into_iter().map(|(real, found)| found.into_fixture(&real, &base, store)).collect()
}

/// The wanted files of `root` and of each wanted folder below it. Hidden ones are never wanted.
pub(crate) fn list_folders(root: &Path, wanted: &dyn Fn(&Path) -> bool) -> Result<Vec<Artifacts>, FileError> {
    if root.is_file() {
        return Err(FileError::content(root, "this is a file; give the folder that holds it"));
    }
    let mut folders: BTreeMap<PathBuf, Vec<String>> = BTreeMap::new();
    let walk = WalkDir::new(root).follow_links(true).min_depth(1).sort_by_file_name().into_iter();
    let is_wanted = |path: &Path| !name_of(path).starts_with('.') && wanted(path);
    for entry in walk.filter_entry(|entry| is_wanted(entry.path())) {
        let path = match entry {
            Ok(entry) if entry.file_type().is_dir() => continue,
            Ok(entry) => entry.into_path(),
            Err(error) if error.loop_ancestor().is_some() => continue,
            Err(error) => match error.path() {
                Some(path) if path != root && !is_wanted(path) => continue,
                // A dangling link is listed, so that it is an error only if it is needed.
                Some(link) if link != root && link.is_symlink() && !link.exists() => link.to_owned(),
                path => {
                    let path = path.unwrap_or(root).to_owned();
                    let cause = error.into_io_error().unwrap_or(std::io::ErrorKind::Other.into());
                    return Err(FileError::read(&path, cause));
                }
            },
        };
        folders.entry(folder_of(&path).to_owned()).or_default().push(name_of(&path));
    }
    Ok(folders.into_iter().map(|(folder, files)| Artifacts::listed(folder, files)).collect())
}

fn holds_scenario(listing: &Artifacts) -> bool {
    listing
        .names()
        .any(|name| SOURCES.contains(&name) || VECTORS.contains(&name) || name.ends_with(SCENARIO_SUFFIX))
}

struct Found {
    listing: Artifacts,
    /// The real path of the argument under which it was found.
    argument: PathBuf,
}

impl Found {
    fn into_fixture(self, real: &Path, base: &Path, store: Option<&Path>) -> Result<Fixture, FileError> {
        let Self { listing, argument } = self;
        let scenarios = listing.names().filter(|name| name.ends_with(SCENARIO_SUFFIX));
        Ok(Fixture {
            name: portable(real.strip_prefix(base).unwrap_or(real)),
            folder: listing.folder().to_owned(),
            source: SOURCES.iter().find_map(|name| listing.file(name)),
            vectors: VECTORS.iter().filter_map(|name| listing.file(name)).collect(),
            scenarios: scenarios.map(|name| listing.folder().join(name)).collect(),
            artifacts: if listing.has_compiler_output() {
                Some(listing)
            } else {
                stored(real, &argument, store)?
            },
        })
    }
}

/// A fixture's name depends on the arguments, and those of the export may have been others. So each
/// name that it can have is tried, the longest first.
fn stored(fixture: &Path, argument: &Path, store: Option<&Path>) -> Result<Option<Artifacts>, FileError> {
    let name_from = |base: &Path| fixture.strip_prefix(base).ok().filter(|name| name.file_name().is_some());
    let candidates: Vec<PathBuf> = match store {
        Some(store) => {
            let mut names: Vec<_> = argument.ancestors().filter_map(name_from).collect();
            names.reverse();
            names.into_iter().map(|name| store.join(name)).collect()
        }
        None => argument
            .ancestors()
            .filter_map(|suite| Some((suite, suite.parent()?)))
            .flat_map(|(suite, parent)| {
                [parent, suite]
                    .into_iter()
                    .filter_map(name_from)
                    .map(|name| parent.join(DEFAULT_STORE).join(name))
            })
            .collect(),
    };
    for folder in candidates.iter().filter(|folder| folder.is_dir()) {
        let artifacts = Artifacts::open(folder)?;
        if artifacts.has_compiler_output() {
            return Ok(Some(artifacts));
        }
    }
    Ok(None)
}
