//! A campaign: programs generated, compiled and compared on every core, and their faults saved.

mod bug_report;
mod dialect;
mod directives;
mod ledger;
mod mutation;
mod symptom;
mod triage;
mod trial;

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use hull_artifact::{Backend, FileError, Toolchain, write_json};

pub use self::ledger::Counts;
use self::ledger::Ledger;
use self::symptom::Symptom;
use self::trial::{Build, Trial};
use crate::generate::{Dialect, Steering};
use crate::source::Features;
use crate::{Finding, Program, Registry, Shard, Syntax};

/// Work under way when time is up gets a tenth as long again, within these bounds.
const MIN_GRACE: Duration = Duration::from_secs(10);
const MAX_GRACE: Duration = Duration::from_secs(60);

/// A busy machine makes a slow tool look hung, so it is run again with this many times its limit.
const PATIENCE: u32 = 3;

/// Which programs a campaign tries, and when it stops.
#[derive(Clone, Debug)]
pub struct FuzzOptions {
    pub seed: u64,
    pub shard: Shard,
    /// No program is begun after this long.
    pub time: Option<Duration>,
    /// The most programs to try, besides those of an earlier run that this one resumes.
    pub programs: Option<u64>,
    /// The campaign ends on meeting this many signatures, which bounds its use of disk.
    pub max_findings: usize,
}

/// What a campaign tells as it goes, from any thread.
pub enum Event<'a> {
    /// A program is done. With the counts comes the number of signatures met.
    Progress(&'a Counts, usize),
    /// A signature was met for the first time, and is on disk.
    Found(&'a Finding),
}

/// A whole campaign, with the earlier runs that it resumed.
#[derive(Clone, Debug)]
pub struct FuzzReport {
    /// The syntax that the compiler took.
    pub syntax: Syntax,
    pub counts: Counts,
    /// Each finding, and how often it was recognised.
    pub findings: Vec<(Finding, u64)>,
}

impl FuzzReport {
    /// Whether `core` and `reference` disagreed, which is a bug in `hull`.
    pub fn blames_hull(&self) -> bool {
        self.findings.iter().any(|(finding, _)| finding.record.signature.stage == symptom::OWN_STAGE)
    }
}

/// Why a campaign cannot go on.
#[derive(Debug, thiserror::Error)]
pub enum FuzzError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error("the compiler refuses the smallest program in every syntax that hull prints; it said: {0}")]
    NoSyntax(String),
}

struct Campaign<'a> {
    toolchain: &'a Toolchain,
    registry: &'a Registry,
    options: &'a FuzzOptions,
    stop: &'a AtomicBool,
    tell: &'a (dyn Fn(Event) + Sync),
    dialect: Dialect,
    ledger: Mutex<Ledger>,
    ledger_path: PathBuf,
    started: Instant,
    earlier_seconds: f64,
    /// When even work under way must end.
    end: Option<Instant>,
    begun: AtomicU64,
    broken: AtomicBool,
}

/// Tries generated programs on a compiler, on each thread of rayon's pool, until a limit is reached
/// or `stop` is set. It goes on from an earlier run with the same seed, shard, tools and registry.
///
/// ```no_run
/// use std::sync::atomic::AtomicBool;
///
/// use hull_artifact::{Toolchain, ToolchainOptions};
/// use hull_fuzz::{FuzzOptions, Registry, Shard, fuzz};
///
/// let toolchain = Toolchain::open(ToolchainOptions::new("solcore-driver"))?;
/// let registry = Registry::create("findings".as_ref())?;
/// let options = FuzzOptions { seed: 7, shard: Shard::WHOLE, time: None, programs: Some(100), max_findings: 50 };
/// let report = fuzz(&toolchain, &registry, &options, &AtomicBool::new(false), &|_| {})?;
/// println!("{} of {} programs agree", report.counts.agreement, report.counts.programs);
/// # Ok::<(), hull_fuzz::FuzzError>(())
/// ```
pub fn fuzz(
    toolchain: &Toolchain,
    registry: &Registry,
    options: &FuzzOptions,
    stop: &AtomicBool,
    tell: &(dyn Fn(Event) + Sync),
) -> Result<FuzzReport, FuzzError> {
    let started = Instant::now();
    let with_grace = |time: Duration| time.saturating_add((time / 10).clamp(MIN_GRACE, MAX_GRACE));
    let end = options.time.and_then(|time| started.checked_add(with_grace(time)));
    let ledger_path = Ledger::path(registry.folder(), options);
    let tools = format!("{} {}", env!("CARGO_PKG_VERSION"), toolchain.identity());
    let ledger = Ledger::open(&ledger_path, tools, &registry.list()?)?;
    let campaign = Campaign {
        toolchain,
        registry,
        options,
        stop,
        tell,
        dialect: dialect::probe(toolchain)?,
        earlier_seconds: ledger.counts.seconds,
        ledger: Mutex::new(ledger),
        ledger_path,
        started,
        end,
        begun: AtomicU64::new(0),
        broken: AtomicBool::new(false),
    };
    let work = |_: rayon::BroadcastContext| {
        campaign.work().inspect_err(|_| campaign.broken.store(true, Ordering::Relaxed))
    };
    rayon::broadcast(work).into_iter().collect::<Result<(), _>>()?;
    Ok(campaign.report()?)
}

impl Campaign<'_> {
    fn ledger(&self) -> MutexGuard<'_, Ledger> {
        self.ledger.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn is_stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed) || self.broken.load(Ordering::Relaxed)
    }

    /// Whether even work under way must end.
    fn is_over(&self) -> bool {
        self.is_stopped() || self.end.is_some_and(|end| Instant::now() >= end)
    }

    fn is_full(&self) -> bool {
        self.ledger().met.len() >= self.options.max_findings
    }

    fn may_begin(&self) -> bool {
        !self.is_stopped()
            && !self.is_full()
            && self.options.time.is_none_or(|time| self.started.elapsed() < time)
            && self.options.programs.is_none_or(|most| self.begun.fetch_add(1, Ordering::Relaxed) < most)
    }

    fn work(&self) -> Result<(), FileError> {
        while self.may_begin() {
            let (nth, steering) = {
                let mut ledger = self.ledger();
                (ledger.begin(), ledger.steering())
            };
            let case = self.options.shard.case(nth);
            let trial = self.try_case(case, &steering)?;
            let mut ledger = self.ledger();
            ledger.finish(nth, &trial);
            ledger.counts.seconds = self.earlier_seconds + self.started.elapsed().as_secs_f64();
            write_json(&self.ledger_path, &*ledger)?;
            (self.tell)(Event::Progress(&ledger.counts, ledger.met.len()));
        }
        Ok(())
    }

    fn try_case(&self, case: u64, steering: &Steering) -> Result<Trial, FileError> {
        let started = Instant::now();
        let program = Program::generate_steered(self.options.seed, case, self.dialect, steering);
        let mut build = self.build(&program, &Backend::ALL, 1)?;
        let mut trial = build.judge(&program);
        let is_new_hang = |symptom: &Symptom| {
            matches!(symptom, Symptom::Hang(_))
                && !self.ledger().has_met(&symptom.signature(Features::default()))
        };
        if trial.sightings.iter().any(|sighting| is_new_hang(&sighting.symptom)) {
            build = self.build(&program, &Backend::ALL, PATIENCE)?;
            trial = build.judge(&program);
        }
        self.ledger().trying += started.elapsed().as_secs_f64();
        trial.sightings.iter().try_for_each(|sighting| self.triage(case, &program, sighting))?;
        if trial.sightings.is_empty() && !trial.built.is_empty() && !trial.limited {
            self.mutate(case, &build, &program, &mut trial)?;
        }
        Ok(trial)
    }

    /// Each tool gets this many times its usual limit, or the time that is left.
    fn build(&self, program: &Program, backends: &[Backend], patience: u32) -> Result<Build, FileError> {
        let left = self.end.map_or(Duration::MAX, |end| end.saturating_duration_since(Instant::now()));
        let limit = left.min(self.toolchain.timeout().saturating_mul(patience));
        Build::new(self.toolchain, program.print(self.dialect.syntax), backends, limit)
    }

    fn report(&self) -> Result<FuzzReport, FileError> {
        let ledger = self.ledger();
        let mut saved = self.registry.list()?;
        saved.dedup_by(|a, b| a.id == b.id);
        let findings = saved.into_iter().filter_map(|finding| {
            let met = ledger.met.iter().find(|met| met.signature == finding.record.signature)?;
            Some((finding, met.sightings))
        });
        Ok(FuzzReport {
            syntax: self.dialect.syntax,
            counts: ledger.counts.clone(),
            findings: findings.collect(),
        })
    }
}
