//! What the tools have already told us, kept outside the user's tree.

use std::env;
use std::fs::{self, File};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::file::{FileError, folder_of, read_json, read_text, real_path, write_json};

/// Changes whenever the same inputs would be stored differently.
const LAYOUT: &str = concat!("hull ", env!("CARGO_PKG_VERSION"), " cache 1");
/// Hashing a smaller file takes a few milliseconds.
const LARGE_FILE_BYTES: u64 = 32 << 20;
/// A file that changed more recently could change again without its times moving.
const SETTLING_TIME: Duration = Duration::from_secs(2);
const LARGEST_SCRIPT_BYTES: u64 = 64 << 10;
const UNUSED_LIFETIME: Duration = Duration::from_secs(14 * 24 * 60 * 60);

#[derive(Debug)]
pub(crate) struct Cache {
    folder: PathBuf,
    /// Whether what is stored may be used, or only replaced.
    pub(crate) reuse: bool,
}

impl Cache {
    pub(crate) fn new(folder: Option<PathBuf>, reuse: bool) -> Self {
        let from_env = |name| env::var_os(name).map(PathBuf::from).filter(|folder| folder.is_absolute());
        let folder = folder.unwrap_or_else(|| {
            let user_cache = from_env("XDG_CACHE_HOME").or_else(|| Some(env::home_dir()?.join(".cache")));
            user_cache.unwrap_or_else(env::temp_dir).join("hull")
        });
        Self { folder, reuse }
    }

    /// Starts a key.
    pub(crate) fn hasher(purpose: &str) -> blake3::Hasher {
        blake3::Hasher::new_derive_key(&format!("{LAYOUT} {purpose}"))
    }

    /// The stored answer to `question` about `subject`, or else a new one. Errors are not stored.
    pub(crate) fn remember<T: Serialize + DeserializeOwned>(
        &self,
        question: &str,
        subject: &str,
        answer: impl FnOnce() -> Result<T, FileError>,
    ) -> Result<T, FileError> {
        let key = Self::hasher(question).update(subject.as_bytes()).finalize();
        let path = self.folder.join("facts").join(format!("{key}.json"));
        if self.reuse
            && let Ok(known) = read_json(&path)
        {
            return Ok(known);
        }
        let answer = answer()?;
        // A cache that cannot be written costs only time.
        let _ = write_json(&path, &answer);
        Ok(answer)
    }

    /// The hash of a tool and, if it is a script, of the programs that it names by path. So a wrapper
    /// changes when what it wraps does.
    pub(crate) fn hash_tool(&self, tool: &Path) -> Result<String, FileError> {
        let mut programs = vec![real_path(tool)?];
        let mut hashes = Vec::new();
        while let Some(program) = programs.get(hashes.len()) {
            hashes.push(self.hash_file(program)?);
            for named in programs_named_in(program) {
                if !programs.contains(&named) {
                    programs.push(named);
                }
            }
        }
        Ok(hashes.concat())
    }

    /// The blake3 hash of a file. A large one is read again only when the file system says that it
    /// changed; unlike the time of modification, that of the last status change cannot be set back.
    fn hash_file(&self, path: &Path) -> Result<String, FileError> {
        let unreadable = |cause| FileError::read(path, cause);
        let file = File::open(path).map_err(unreadable)?;
        let stat = file.metadata().map_err(unreadable)?;
        if !stat.is_file() {
            return Err(FileError::content(path, "this is not a program"));
        }
        let hash =
            || Ok(blake3::Hasher::new().update_reader(&file).map_err(unreadable)?.finalize().to_string());
        let changed = SystemTime::UNIX_EPOCH + Duration::from_secs(stat.ctime().unsigned_abs());
        if stat.len() < LARGE_FILE_BYTES || !changed.elapsed().is_ok_and(|age| age > SETTLING_TIME) {
            return hash();
        }
        let times = [stat.mtime(), stat.mtime_nsec(), stat.ctime(), stat.ctime_nsec()];
        self.remember("hash", &format!("{:?}", (path, stat.dev(), stat.ino(), stat.len(), times)), hash)
    }

    /// The folder for one toolchain's output. Opening it counts as a use, and making a new one
    /// removes those of toolchains that have long gone unused.
    pub(crate) fn shelf(&self, toolchain: blake3::Hash) -> PathBuf {
        let shelves = self.folder.join("compiled");
        let shelf = shelves.join(toolchain.to_string());
        if File::open(&shelf).and_then(|shelf| shelf.set_modified(SystemTime::now())).is_err() {
            for entry in fs::read_dir(shelves).into_iter().flatten().flatten() {
                let is_ours = blake3::Hash::from_hex(entry.file_name().as_encoded_bytes()).is_ok();
                let used = entry.metadata().and_then(|stat| stat.modified());
                if is_ours && used.is_ok_and(|used| used.elapsed().is_ok_and(|age| age > UNUSED_LIFETIME)) {
                    let _ = fs::remove_dir_all(entry.path());
                }
            }
        }
        shelf
    }
}

/// The executable files whose paths a script spells out, from the root or from its own folder.
fn programs_named_in(script: &Path) -> Vec<PathBuf> {
    let is_small = script.metadata().is_ok_and(|stat| stat.len() <= LARGEST_SCRIPT_BYTES);
    let text = is_small.then(|| read_text(script).ok()).flatten().unwrap_or_default();
    let body = text.strip_prefix("#!").and_then(|text| text.split_once('\n')).map_or("", |(_, body)| body);
    let quoted = body.split(['"', '\'']);
    let bare = body.split(|c: char| c.is_whitespace() || "\"'();".contains(c));
    let paths = quoted.chain(bare).filter_map(|word| word.split_once('/')).map(|(_, rest)| rest);
    let candidates = paths.flat_map(|rest| [Path::new("/").join(rest), folder_of(script).join(rest)]);
    let is_program =
        |path: &PathBuf| path.metadata().is_ok_and(|stat| stat.is_file() && stat.mode() & 0o111 != 0);
    candidates.filter(is_program).filter_map(|path| real_path(&path).ok()).collect()
}
