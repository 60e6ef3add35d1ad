//! Running a tool that may hang, crash or flood its output.

use std::env;
use std::io::{self, Read, Write};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::Duration;

use wait_timeout::ChildExt;

use crate::failure::KILLED;
use crate::file::{FileError, MAX_FILE_BYTES, real_path};
use crate::{Failure, FailureKind, Stage};

const MAX_STDERR_BYTES: u64 = 16 << 20;
const MAX_MESSAGE_CHARS: usize = 4000;
/// How long output may stay open after its process group has ended.
const DRAIN_TIME: Duration = Duration::from_secs(5);
/// SIGINT, SIGKILL and SIGTERM.
const OUTSIDE_SIGNALS: [i32; 3] = [2, 9, 15];

/// Finds a program on the `PATH`.
pub(super) fn find_on_path(name: &Path) -> Option<PathBuf> {
    env::split_paths(&env::var_os("PATH")?).map(|folder| folder.join(name)).find(|path| path.is_file())
}

/// The absolute path of a tool that is given by path, or by a name on the `PATH`.
pub(super) fn locate(tool: &Path) -> Result<PathBuf, FileError> {
    let is_bare_name = tool.components().count() == 1 && !tool.exists();
    let found = is_bare_name.then(|| find_on_path(tool)).flatten().unwrap_or_else(|| tool.to_owned());
    real_path(&found)?;
    // Links are kept, because some tools act on the name they are called by.
    std::path::absolute(&found).map_err(|cause| FileError::read(tool, cause))
}

/// A child that, with all its descendants, ends when this is dropped or when `hull` dies.
pub(super) struct Supervised {
    pub(super) child: Child,
    /// Leads the process group, and kills it once its stdin closes. That happens even on SIGKILL.
    watchdog: Child,
}

impl Supervised {
    pub(super) fn spawn(command: &mut Command) -> Result<Self, FileError> {
        let shell = Path::new("/bin/sh");
        let mut watchdog = Command::new(shell)
            .args(["-c", "read line; kill -s KILL 0"])
            .process_group(0)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .map_err(|cause| FileError::run(shell, cause))?;
        command.process_group(watchdog.id() as i32).env("RUST_BACKTRACE", "0").env_remove("RUST_LOG");
        match command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn() {
            Ok(child) => Ok(Self { child, watchdog }),
            Err(cause) => {
                let _ = watchdog.wait();
                Err(FileError::run(Path::new(command.get_program()), cause))
            }
        }
    }

    /// Starts collecting the child's stderr.
    pub(super) fn stderr(&mut self) -> Output {
        Output::collect(self.child.stderr.take().expect("stderr is piped"), MAX_STDERR_BYTES)
    }
}

impl Drop for Supervised {
    fn drop(&mut self) {
        // Waiting closes the watchdog's stdin. Errors only say that a process has gone already.
        let _ = self.watchdog.wait();
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// A stream that is being read. It is closed at its limit, which ends a tool that never stops writing.
pub(super) struct Output(Receiver<Vec<u8>>);

impl Output {
    fn collect(stream: impl Read + Send + 'static, limit: u64) -> Self {
        let (sender, receiver) = channel();
        thread::spawn(move || {
            let mut bytes = Vec::new();
            let _ = stream.take(limit).read_to_end(&mut bytes);
            let _ = sender.send(bytes);
        });
        Self(receiver)
    }

    pub(super) fn finish(self) -> Vec<u8> {
        self.0.recv_timeout(DRAIN_TIME).unwrap_or_default()
    }
}

/// How a tool ended, and what it wrote.
pub(super) struct Finished {
    /// The limit that it ran past, if it did not end by itself.
    pub(super) status: Result<ExitStatus, Duration>,
    pub(super) stdout: Vec<u8>,
    pub(super) stderr: Vec<u8>,
}

pub(super) fn run(command: &mut Command, input: &[u8], limit: Duration) -> Result<Finished, FileError> {
    let mut process = Supervised::spawn(command)?;
    let stdout = Output::collect(process.child.stdout.take().expect("stdout is piped"), MAX_FILE_BYTES);
    let stderr = process.stderr();
    if let Some(mut stdin) = process.child.stdin.take().filter(|_| !input.is_empty()) {
        let input = input.to_owned();
        thread::spawn(move || -> io::Result<()> { stdin.write_all(&input) });
    }
    let status = process.child.wait_timeout(limit);
    drop(process);
    let status = status.map_err(|cause| FileError::run(Path::new(command.get_program()), cause))?;
    Ok(Finished { status: status.ok_or(limit), stdout: stdout.finish(), stderr: stderr.finish() })
}

impl Finished {
    /// Why the run failed, if it did. Exit code 1 with a diagnostic is a refusal.
    /// The message names no absolute path; `roots` are the folders that its paths are taken from.
    pub(super) fn failure(&self, stage: Stage, roots: &[&Path]) -> Option<Failure> {
        let status = match self.status {
            Ok(status) if status.success() => return None,
            Ok(status) => status,
            Err(limit) => {
                let message = format!("no result after {} s", limit.as_secs_f64());
                return Some(Failure::new(FailureKind::Timeout, stage, message));
            }
        };
        let said = tidy(&String::from_utf8_lossy(&self.stderr), roots);
        let ending = match (status.code(), status.signal()) {
            (Some(1 | 101), _)
                if ["panicked at", "verification failed"].iter().any(|it| said.contains(it)) =>
            {
                return Some(Failure::crash(stage, said));
            }
            (Some(1), _) if !said.is_empty() => return Some(Failure::refusal(stage, said)),
            (Some(code), _) => format!("exit code {code}"),
            (_, Some(signal)) if OUTSIDE_SIGNALS.contains(&signal) => format!("{KILLED} by signal {signal}"),
            _ => status.to_string().replace(" (core dumped)", ""),
        };
        Some(Failure::crash(stage, if said.is_empty() { ending } else { format!("{ending}: {said}") }))
    }
}

/// Takes out of a tool's message what differs from one run or machine to the next.
pub(super) fn tidy(message: &str, roots: &[&Path]) -> String {
    let mut message = message.to_owned();
    for root in roots {
        let root = format!("{}/", root.display());
        message = message.replace(&format!("file://{root}"), "").replace(&root, "");
    }
    let lines =
        message.lines().filter(|line| !line.trim().is_empty() && !line.starts_with("note: run with `RUST"));
    // Which other threads get to panic after the first is a matter of timing.
    let mut panics = 0;
    let lines = lines.take_while(|line| {
        panics += usize::from(line.starts_with("thread ") && line.contains(" panicked at "));
        panics < 2
    });
    let lines = lines.map(|line| {
        let is_thread_id = |word: &str| {
            line.starts_with("thread ")
                && word
                    .strip_prefix('(')
                    .and_then(|it| it.strip_suffix(')'))
                    .is_some_and(|it| it.parse::<u64>().is_ok())
        };
        line.split(' ')
            .filter(|word| !is_thread_id(word))
            .map(without_build_folder)
            .collect::<Vec<_>>()
            .join(" ")
    });
    let message = lines.collect::<Vec<_>>().join("\n").replace(":\n  ", ": ").replace(":\n", ": ");
    match message.char_indices().nth(MAX_MESSAGE_CHARS) {
        Some((end, _)) => format!("{}…", &message[..end]),
        None => message,
    }
}

/// Shortens the absolute path of a Rust source to its crate's folder and what follows.
fn without_build_folder(word: &str) -> &str {
    let crate_start = word.rfind("/crates/").or_else(|| word[..word.rfind("/src/")?].rfind('/'));
    crate_start.filter(|_| word.starts_with('/')).map_or(word, |slash| &word[slash + 1..])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_reads_the_same_on_every_machine() {
        let panic = "\nthread 'c' (4711) panicked at /home/a/sonatina/crates/ir/src/ssa.rs:139:13:\nundefined\n\
                     note: run with `RUST_BACKTRACE=1` environment variable to display a backtrace\n\
                     thread 'd' (4712) panicked at src/other.rs:1:1:\nlater\n";
        assert_eq!(tidy(panic, &[]), "thread 'c' panicked at crates/ir/src/ssa.rs:139:13: undefined");
        assert_eq!(
            tidy("at /home/a/.cargo/registry/src/x/uint-0.1/src/lib.rs:4", &[]),
            "at uint-0.1/src/lib.rs:4"
        );
        assert_eq!(
            tidy("/scratch/a b/main.solc:1:2: error", &[Path::new("/scratch/a b")]),
            "main.solc:1:2: error"
        );
    }
}
