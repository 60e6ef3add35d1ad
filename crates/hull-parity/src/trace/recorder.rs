//! Listens to a transaction, and keeps a bounded record of it. Words become text only afterwards.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use hull_core::{Origin, ProbeKind};
use hull_evm::{Address, Builtin, Entry, Images, Log, ObjectId, Observer, Status, Word, word};
use smallvec::SmallVec;

use super::{CallKind, Calls, Data, EventKind};
use crate::Outcome;

/// Functions nested deeper than this are not followed, though their effects are.
const MOST_FRAMES: usize = 10_000;
/// The most words kept of one call's arguments or results.
const MOST_WORDS: usize = 48;
/// Data is kept whole until this many bytes have been.
const DATA_BUDGET: usize = 16 << 20;
/// The bytes kept of any data from then on.
const DATA_START: usize = 256;

pub(super) type Words = SmallVec<[Word; 2]>;

/// What the recorder must know of a probe.
#[derive(Clone, Copy)]
pub(super) struct Point {
    pub(super) kind: ProbeKind,
    pub(super) within: Origin,
    /// Whether the function that it enters or leaves, or else the code around it, is the program's own.
    pub(super) is_own: bool,
}

/// Where the running code is.
#[derive(Clone, Copy, Debug, Default)]
pub(super) enum Site {
    #[default]
    Unknown,
    Probe(u32),
    Pc(usize),
}

#[derive(Clone)]
pub(super) enum Happening {
    Enter(Origin, Words),
    Leave(Origin, Words),
    /// With the contract call that it starts, ends or happens in.
    Effect(Box<(EventKind, Callee)>),
}

/// What is known of a contract call's code, for decoding.
#[derive(Clone, Copy, Default)]
pub(super) struct Callee {
    pub(super) object: Option<ObjectId>,
    pub(super) creation: Option<Address>,
    pub(super) selector: Option<[u8; 4]>,
}

#[derive(Clone)]
pub(super) struct Record {
    pub(super) depth: usize,
    pub(super) site: Site,
    pub(super) happening: Happening,
}

/// An unfinished call.
#[derive(Clone)]
pub(super) struct Frame {
    /// Where it was called.
    pub(super) site: Site,
    /// The function and its arguments, unless it is a contract call.
    pub(super) function: Option<(Origin, Words)>,
    is_listed: bool,
}

/// The calls around one effect.
#[derive(Clone)]
pub(super) struct Moment {
    /// Outermost first.
    pub(super) frames: Vec<Frame>,
    pub(super) unfollowed: usize,
    pub(super) site: Site,
    /// The last of the program's own functions to have returned since the previous effect.
    pub(super) returned: Option<(Frame, Words)>,
}

/// What to keep.
#[derive(Clone, Copy, Default)]
pub(super) struct Scope {
    pub(super) calls: Calls,
    pub(super) depth: usize,
    /// How many of the first records.
    pub(super) head: usize,
    /// How many of the last.
    pub(super) tail: usize,
    /// The effect, counted from 0, whose [`Moment`] is wanted.
    pub(super) moment: Option<usize>,
}

/// What a [`Recorder`] has kept of one transaction.
#[derive(Default)]
pub(super) struct Recording {
    pub(super) head: Vec<Record>,
    /// How many records came between the two.
    pub(super) omitted: usize,
    pub(super) tail: VecDeque<Record>,
    pub(super) library_calls: u64,
    pub(super) moment: Option<Moment>,
    /// The account that the transaction set out to create.
    pub(super) created: Option<Address>,
}

/// What outlasts a transaction.
#[derive(Default)]
pub(super) struct Knowledge {
    pub(super) points: Arc<[Point]>,
    pub(super) images: Arc<Images>,
    pub(super) contracts: BTreeMap<Address, ObjectId>,
}

#[derive(Default)]
pub(super) struct Recorder {
    pub(super) known: Knowledge,
    pub(super) recording: Recording,
    pub(super) site: Site,
    scope: Scope,
    frames: Vec<Frame>,
    /// How many functions past [`MOST_FRAMES`] are unfinished in the running contract call.
    unfollowed: usize,
    /// Each unfinished contract call, with its caller's `unfollowed`.
    callees: Vec<(Callee, usize)>,
    /// How many of the frames are listed.
    depth: usize,
    effects: usize,
    data_kept: usize,
    returned: Option<(Frame, Words)>,
}

impl Recorder {
    pub(super) fn new(known: Knowledge, scope: Scope) -> Self {
        Self { known, scope, ..Self::default() }
    }

    pub(super) fn effect(&mut self, kind: EventKind) {
        if self.scope.moment == Some(self.effects) {
            let (frames, returned) = (self.frames.clone(), self.returned.take());
            let unfollowed = self.unfollowed + self.callees.iter().map(|(_, outer)| outer).sum::<usize>();
            self.recording.moment = Some(Moment { frames, unfollowed, site: self.site, returned });
        }
        (self.effects, self.returned) = (self.effects + 1, None);
        let callee = self.callees.last().map(|&(callee, _)| callee).unwrap_or_default();
        self.keep(|| Happening::Effect(Box::new((kind, callee))));
    }

    /// Ends the newest contract call, and with it any of its functions.
    pub(super) fn end(&mut self, status: Outcome, cause: Option<String>, output: &[u8]) {
        let Some(start) = self.frames.iter().rposition(|frame| frame.function.is_none()) else { return };
        self.depth -= self.frames[start..].iter().filter(|frame| frame.is_listed).count();
        let data = self.data(output);
        self.effect(EventKind::Exit { status, output: data, cause });
        self.site = self.frames[start].site;
        self.frames.truncate(start);
        let (callee, unfollowed) = self.callees.pop().unwrap_or_default();
        self.unfollowed = unfollowed;
        if let Some(address) = callee.creation.filter(|_| status == Outcome::Success) {
            match self.known.images.recognise(output, callee.object) {
                Some(object) => self.known.contracts.insert(address, object),
                None => self.known.contracts.remove(&address),
            };
        }
    }

    fn data(&mut self, bytes: &[u8]) -> Data {
        let data = Data::new(bytes, DATA_BUDGET.saturating_sub(self.data_kept).max(DATA_START));
        self.data_kept += data.bytes.len();
        data
    }

    fn keep(&mut self, happening: impl FnOnce() -> Happening) {
        let Self { scope, recording, depth, site, .. } = self;
        if *depth > scope.depth {
            return;
        }
        let record = || Record { depth: *depth, site: *site, happening: happening() };
        if recording.head.len() < scope.head {
            recording.head.push(record());
        } else if scope.tail == 0 {
            recording.omitted += 1;
        } else {
            if recording.tail.len() == scope.tail {
                recording.tail.pop_front();
                recording.omitted += 1;
            }
            recording.tail.push_back(record());
        }
    }

    fn enter_function(&mut self, point: Point, arguments: &[Word]) {
        if self.unfollowed > 0 || self.frames.len() >= MOST_FRAMES {
            self.unfollowed += 1;
            return;
        }
        let from_own = matches!(self.site, Site::Probe(call) if self.known.points[call as usize].is_own);
        let is_listed =
            self.scope.calls == Calls::All || (self.scope.calls == Calls::Own && (point.is_own || from_own));
        if is_listed {
            self.keep(|| Happening::Enter(point.within, first_words(arguments)));
            self.depth += 1;
        } else if self.scope.calls == Calls::Own {
            self.recording.library_calls += 1;
        }
        let arguments = if self.scope.moment.is_some() { first_words(arguments) } else { Words::new() };
        self.frames.push(Frame { site: self.site, function: Some((point.within, arguments)), is_listed });
    }

    fn leave_function(&mut self, point: Point, results: &[Word]) {
        if self.unfollowed > 0 {
            self.unfollowed -= 1;
            return;
        }
        let Some(frame) = self.frames.pop() else { return };
        self.site = Site::Unknown;
        if frame.is_listed {
            self.depth -= 1;
            self.keep(|| Happening::Leave(point.within, first_words(results)));
        }
        self.site = frame.site;
        if self.scope.moment.is_some() && point.is_own {
            self.returned = Some((frame, first_words(results)));
        }
    }
}

fn first_words(words: &[Word]) -> Words {
    Words::from_slice(&words[..words.len().min(MOST_WORDS)])
}

impl Observer for Recorder {
    fn enter(&mut self, entry: &Entry<'_>) {
        let kind = CallKind::of(entry.kind);
        let callee = if kind.creates() {
            let maker = self.callees.last().and_then(|(callee, _)| callee.object);
            Callee {
                object: self.known.images.recognise(entry.input, maker),
                creation: Some(entry.address),
                selector: None,
            }
        } else {
            let object = self.known.contracts.get(&entry.code_address).copied();
            Callee { object, creation: None, selector: entry.input.first_chunk().copied() }
        };
        if self.callees.is_empty() {
            self.recording.created = callee.creation;
        }
        self.callees.push((callee, std::mem::take(&mut self.unfollowed)));
        let input = self.data(entry.input);
        self.effect(EventKind::Call {
            kind,
            from: entry.caller,
            to: entry.code_address,
            value: entry.value,
            input,
        });
        self.frames.push(Frame { site: std::mem::take(&mut self.site), function: None, is_listed: true });
        self.depth += 1;
    }

    fn exit(&mut self, status: Status, output: &[u8]) {
        match status {
            Status::Success => self.end(Outcome::Success, None, output),
            Status::Revert => self.end(Outcome::Revert, None, output),
            Status::Halt(cause) => self.end(Outcome::Halt, Some(cause.to_string()), output),
            Status::Invalid(cause) => self.end(Outcome::Invalid, Some(cause.to_string()), output),
        }
    }

    fn store(&mut self, account: Address, slot: Word, old: Word, new: Word) {
        self.effect(EventKind::Store { account, slot, old, new });
    }

    fn log(&mut self, log: &Log) {
        let data = self.data(&log.data.data);
        self.effect(EventKind::Log { topics: log.topics().to_vec(), data });
    }

    fn probe(&mut self, probe: u32, values: &[Word]) {
        let point = self.known.points[probe as usize];
        match point.kind {
            ProbeKind::Enter => self.enter_function(point, values),
            ProbeKind::Leave => return self.leave_function(point, values),
            _ => {}
        }
        self.site = Site::Probe(probe);
        match (point.kind, values) {
            (ProbeKind::Apply(Builtin::Tstore), &[slot, new]) => {
                self.effect(EventKind::TransientStore { slot, new })
            }
            (ProbeKind::Apply(Builtin::SelfDestruct), &[heir]) => {
                self.effect(EventKind::SelfDestruct { heir: word::to_address(heir) });
            }
            _ => {}
        }
    }
}
