//! The npm launcher as a long-lived process, because loading solc costs more than using it.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::Command;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread;
use std::time::Duration;

use wait_timeout::ChildExt;

use super::process::{Finished, Output, Supervised};
use crate::file::{FileError, MAX_FILE_BYTES};
use crate::{Failure, Stage};

/// The compiler's heap only grows, so a server is replaced now and then.
const REQUESTS_PER_SERVER: u32 = 500;

pub(super) struct Server {
    process: Supervised,
    stderr: Output,
    requests: Sender<Vec<u8>>,
    replies: Receiver<Vec<u8>>,
    served: u32,
}

impl Server {
    pub(super) fn start(command: &mut Command) -> Result<Self, FileError> {
        let mut process = Supervised::spawn(command)?;
        let stderr = process.stderr();
        let mut stdin = process.child.stdin.take().expect("stdin is piped");
        let mut stdout = BufReader::new(process.child.stdout.take().expect("stdout is piped"));
        let (requests, inbox) = channel::<Vec<u8>>();
        let (outbox, replies) = channel();
        // On a thread, because writing to a hung server blocks just as reading from it does.
        thread::spawn(move || -> Option<()> {
            loop {
                let mut line = inbox.recv().ok()?;
                line.push(b'\n');
                stdin.write_all(&line).ok()?;
                line.clear();
                stdout.by_ref().take(MAX_FILE_BYTES).read_until(b'\n', &mut line).ok()?;
                line.ends_with(b"\n").then(|| outbox.send(line).ok())??;
            }
        });
        Ok(Self { process, stderr, requests, replies, served: 0 })
    }

    /// The reply to one line of JSON, and the server if it is fit for more.
    pub(super) fn ask(
        mut self,
        request: Vec<u8>,
        limit: Duration,
    ) -> Result<(Vec<u8>, Option<Self>), Failure> {
        // If the thread has ended, the wait below says so.
        let _ = self.requests.send(request);
        let status = match self.replies.recv_timeout(limit) {
            Ok(reply) => {
                self.served += 1;
                return Ok((reply, (self.served < REQUESTS_PER_SERVER).then_some(self)));
            }
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => self.process.child.wait_timeout(limit).ok().flatten(),
        };
        drop(self.process);
        let finished =
            Finished { status: status.ok_or(limit), stdout: Vec::new(), stderr: self.stderr.finish() };
        let failure = finished.failure(Stage::Solc, &[]).map(Failure::never_refusal);
        Err(failure.unwrap_or_else(|| Failure::crash(Stage::Solc, "it ended without a reply")))
    }
}
