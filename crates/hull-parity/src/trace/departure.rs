//! The first effect at which a backend's bytecode departs from Core, and where in the program that is.

use std::fmt;

use hull_artifact::Backend;
use hull_core::{Origin, ProbeKind};
use serde::{Deserialize, Serialize};

use super::align::first_parting;
use super::describe::Describer;
use super::recorder::{Frame, Happening, Moment, Recording, Scope};
use super::{Calls, Data, Event, EventKind, FunctionCall, Replay, TraceOptions, Tracer};
use crate::subject::can_stand_for_hull;
use crate::{
    Against, Case, Excerpt, FixtureReport, Incident, Location, NamedScenario, PathKind, Ruling, Scenario,
    SourceFiles, Step, show_words,
};

/// The most effects of one transaction that are compared.
const MOST_EFFECTS: usize = 200_000;
/// Of a deeper call stack, this many frames are kept at each end.
const STACK_END: usize = 12;

/// Where bytecode first does what Core does not: at a store, a log, a contract call or the end of one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Departure {
    /// The backend.
    pub path: PathKind,
    /// How many stores, logs, calls and returns Core had behind it.
    pub effects_before: usize,
    /// What Core did there. Nothing, if the bytecode has a store too many.
    pub core: Option<Event>,
    /// What the bytecode did. Nothing, if it lacks Core's store.
    pub bytecode: Option<Event>,
    /// The first word in which the data of the two differ.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub difference: Option<String>,
    /// Core's unfinished functions, innermost first, each with the place that it had reached.
    pub stack: Vec<StackFrame>,
    /// The last of the program's own functions to return since the effect before, if a library
    /// called it, as the dispatcher does a method. A wrong result is usually computed there.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub last_returned: Option<StackFrame>,
    /// The lines to look at first: those of `last_returned`, else of the program's own innermost function.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub source: Option<Excerpt>,
}

/// A call of a function on Core.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct StackFrame {
    /// The function and its arguments.
    #[serde(flatten)]
    pub call: FunctionCall,
    /// Its result, if it has returned.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub result: Option<String>,
    /// The place that it has reached or, if it has returned, its definition.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub location: Option<Location>,
    /// How many frames between this one and the next are left out.
    #[serde(default, skip_serializing_if = "crate::report::is_zero")]
    pub omitted_callers: usize,
}

impl fmt::Display for StackFrame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.call.fmt(f)?;
        self.result.iter().try_for_each(|result| write!(f, " → {result}"))?;
        if self.omitted_callers > 0 {
            write!(f, ", under {} more call(s)", self.omitted_callers)?;
        }
        Ok(())
    }
}

impl Departure {
    /// Such as `first departure from core, after 2 effect(s)`.
    pub fn heading(&self) -> String {
        match self.effects_before {
            0 => "first departure from core, at the first effect".to_owned(),
            count => format!("first departure from core, after {count} effect(s)"),
        }
    }

    /// Core and then the backend, each with what it did and where.
    pub fn sides(&self) -> [(PathKind, String, Option<String>); 2] {
        [(PathKind::Core, &self.core), (self.path, &self.bytecode)].map(|(path, event)| match event {
            Some(event) => (path, event.to_string(), event.place()),
            None => (path, "no such store".to_owned(), None),
        })
    }
}

impl Case {
    /// Adds to each failure of `report`, which these scenarios gave with this `fuel`, its departures, and Core's
    /// trace if `trace` is given. It runs the scenarios again up to those steps, so it costs nothing if all held.
    pub fn explain(
        &self,
        scenarios: &[NamedScenario],
        report: &mut FixtureReport,
        fuel: u64,
        files: &SourceFiles,
        trace: Option<TraceOptions>,
    ) {
        if !report.incidents.iter().any(|incident| trace.is_some() || departed(incident).next().is_some()) {
            return;
        }
        let tracer = Tracer::new(&self.subject, self.abi.as_ref(), files);
        for named in scenarios {
            let mut incidents: Vec<_> =
                report.incidents.iter_mut().filter(|it| it.scenario == named.name).collect();
            for backend in Backend::ALL {
                let concerned = incidents.iter_mut().filter(|it| departed(it).any(|other| other == backend));
                tracer.add_departures(
                    &named.scenario,
                    backend,
                    fuel,
                    concerned.map(|it| &mut **it).collect(),
                );
            }
            if let Some(options) = trace {
                tracer.add_traces(&named.scenario, fuel, options, incidents);
            }
        }
    }
}

/// The backends that are blamed for differing from Core.
fn departed(incident: &Incident) -> impl Iterator<Item = Backend> {
    let is_blamed = matches!(incident.discrepancy.ruling, Ruling::Blamed(_));
    incident.discrepancy.mismatches.iter().filter_map(move |mismatch| match mismatch.path {
        PathKind::Backend(backend) if is_blamed && mismatch.against == Against::Core => Some(backend),
        _ => None,
    })
}

/// Takes the steps before `incident` that change the world, from `next` on.
fn catch_up(replays: &mut [Replay<'_>], scenario: &Scenario, next: &mut usize, incident: &Incident) {
    let wanted = incident.number.saturating_sub(1);
    for step in scenario.steps.iter().take(wanted).skip(*next).filter(|step| step.kind.commits()) {
        // A step that cannot run did not run for the report either.
        replays.iter_mut().for_each(|replay| _ = replay.skip(step));
    }
    *next = wanted;
}

impl Tracer<'_> {
    fn add_traces(
        &self,
        scenario: &Scenario,
        fuel: u64,
        options: TraceOptions,
        incidents: Vec<&mut Incident>,
    ) {
        let (mut core, mut next) = (self.replay_core(scenario, self.subject.images(), fuel), 0);
        for incident in incidents {
            catch_up(std::slice::from_mut(&mut core), scenario, &mut next, incident);
            incident.trace = core.trace_step(&incident.step, options, false).ok();
        }
    }

    fn add_departures(
        &self,
        scenario: &Scenario,
        backend: Backend,
        fuel: u64,
        incidents: Vec<&mut Incident>,
    ) {
        let (Some(mut sides), mut next) = (self.sides(scenario, backend, fuel), 0) else { return };
        for incident in incidents {
            catch_up(&mut sides, scenario, &mut next, incident);
            incident.departures.extend(self.departure(
                PathKind::Backend(backend),
                &mut sides,
                &incident.step,
            ));
        }
    }

    /// Core and the backend. Core has the backend's images, so that code which is copied or deployed is the same.
    fn sides<'a>(&'a self, scenario: &'a Scenario, backend: Backend, fuel: u64) -> Option<[Replay<'a>; 2]> {
        let bytecode = self.replay(scenario, PathKind::Backend(backend), fuel).ok()?;
        let images = self.subject.backend(backend).images().filter(|images| can_stand_for_hull(images));
        Some([self.replay_core(scenario, images.unwrap_or(self.subject.images()), fuel), bytecode])
    }

    fn departure(
        &self,
        path: PathKind,
        [core, bytecode]: &mut [Replay<'_>; 2],
        step: &Step,
    ) -> Option<Departure> {
        let scope =
            Scope { calls: Calls::Contracts, depth: usize::MAX, head: MOST_EFFECTS, ..Scope::default() };
        let (ours, _) = core.record(step, scope, false).ok()?;
        let (theirs, _) = bytecode.record(step, scope, false).ok()?;
        let parting = first_parting(&effects(&ours), &effects(&theirs))?;
        let moment = Scope { moment: Some(parting.at), ..Scope::default() };
        let moment = core.record(step, moment, false).ok()?.0.moment?;
        let describer = &self.describer;
        let core = parting.core.map(|at| describer.event(ours.head[at].clone(), core.images()));
        let bytecode = parting.bytecode.map(|at| describer.event(theirs.head[at].clone(), bytecode.images()));
        let difference = core.as_ref().zip(bytecode.as_ref()).and_then(|(a, b)| difference(&a.kind, &b.kind));
        let (last_returned, source) = describer.suspect(&moment);
        let (effects_before, stack) = (parting.at - 1, describer.stack(&moment));
        Some(Departure { path, effects_before, core, bytecode, difference, stack, last_returned, source })
    }
}

fn effects(recording: &Recording) -> Vec<&EventKind> {
    let effects = recording.head.iter().filter_map(|record| match &record.happening {
        Happening::Effect(effect) => Some(&effect.0),
        _ => None,
    });
    effects.collect()
}

fn difference(core: &EventKind, bytecode: &EventKind) -> Option<String> {
    use EventKind::{Call, Exit, Log};
    let (ours, theirs): (&Data, &Data) = match (core, bytecode) {
        (Call { input: ours, .. }, Call { input: theirs, .. })
        | (Log { data: ours, .. }, Log { data: theirs, .. }) => (ours, theirs),
        (Exit { output: ours, status, .. }, Exit { output: theirs, status: other, .. })
            if status == other =>
        {
            (ours, theirs)
        }
        _ => return None,
    };
    if ours.length != theirs.length {
        return Some(format!("the data has {} bytes, not {}", theirs.length, ours.length));
    }
    let mut words = show_words(ours.whole()?).zip(show_words(theirs.whole()?)).enumerate();
    let (index, (expected, found)) = words.find(|(_, (expected, found))| expected != found)?;
    // A single word is plain from the effects themselves.
    (ours.length > 32).then(|| format!("word {index} of the data is {found}, not {expected}"))
}

impl Describer<'_> {
    fn stack(&self, moment: &Moment) -> Vec<StackFrame> {
        let mut reached = moment.site;
        let frames = moment.frames.iter().rev().filter_map(|frame| {
            let site = std::mem::replace(&mut reached, frame.site);
            frame.function.as_ref().map(|function| (function, site))
        });
        let mut frames: Vec<_> = frames.collect();
        let omitted = frames.len().saturating_sub(2 * STACK_END);
        if omitted > 0 {
            frames.drain(STACK_END..STACK_END + omitted);
        }
        let frame = |origin, arguments, site, omitted_callers| StackFrame {
            call: self.call(origin, arguments),
            result: None,
            location: self.location(site),
            omitted_callers,
        };
        // Of functions too deep to follow only the innermost is known, and not its arguments.
        let deepest = self.probe(moment.site).filter(|_| moment.unfollowed > 0);
        let deepest = deepest.map(|probe| frame(probe.within, &[], moment.site, moment.unfollowed - 1));
        let followed = frames.into_iter().enumerate().map(|(position, ((origin, arguments), site))| {
            frame(*origin, arguments, site, if position + 1 == STACK_END { omitted } else { 0 })
        });
        deepest.into_iter().chain(followed).collect()
    }

    /// The function that has just returned if it is the likelier place of a fault, and the lines of that place.
    fn suspect(&self, moment: &Moment) -> (Option<StackFrame>, Option<Excerpt>) {
        let sites = || std::iter::once(moment.site).chain(moment.frames.iter().rev().map(|frame| frame.site));
        let is_own = |site: &_| self.probe(*site).is_some_and(|probe| self.symbols.is_own_code(probe));
        // The stack leads to the fault unless a library, as the dispatcher does, called what has returned.
        let returned = moment.returned.as_ref().filter(|(frame, _)| !is_own(&frame.site));
        if let Some((Frame { function: Some((origin @ Origin::Hull(id), arguments)), .. }, results)) =
            returned
        {
            let span = self.symbols.index.functions[id.0 as usize].span;
            let frame = StackFrame {
                call: self.call(*origin, arguments),
                result: self.result(*origin, results),
                location: span.map(|span| self.places.location(span)),
                omitted_callers: 0,
            };
            return (Some(frame), span.and_then(|span| self.places.excerpt(span)));
        }
        // Of a source, the call in an object's code has only the contract's name.
        let says_something = |site: &_| {
            self.probe(*site)
                .is_some_and(|it| !matches!((it.within, it.kind), (Origin::Object(_), ProbeKind::Call)))
        };
        let mut candidates = sites().filter(is_own).chain(sites()).filter(says_something);
        (None, candidates.find_map(|site| self.places.excerpt(self.span(site)?)))
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use hull_artifact::find_fixtures;

    use super::*;
    use crate::{Lockstep, Optimize, RunOptions};

    /// Real optimisers drop and reorder stores, and none of that may pass for a departure.
    fn steps_that_hold_have_no_departure(folders: &[&Path]) {
        let (files, options, mut compared) = (SourceFiles::default(), RunOptions::default(), 0);
        for fixture in find_fixtures(folders, None).unwrap() {
            let case = Case::load(&fixture, Optimize::Yes).unwrap();
            let tracer = Tracer::new(&case.subject, None, &files);
            for (named, backend) in
                case.scenarios.iter().flat_map(|it| Backend::ALL.map(|backend| (it, backend)))
            {
                let Some(mut sides) = tracer.sides(&named.scenario, backend, options.fuel) else { continue };
                let mut lockstep = Lockstep::new(&case.subject, &named.scenario, &options);
                for step in named.scenario.steps.iter().filter(|step| step.label.as_deref() != Some("hot")) {
                    assert_eq!(lockstep.step(step), Ok(Vec::new()), "{}", case.name);
                    let departure = tracer.departure(PathKind::Backend(backend), &mut sides, step);
                    assert_eq!(departure, None, "{}: {:?}", case.name, step.label);
                    sides.iter_mut().for_each(|side| _ = side.skip(step).unwrap());
                    compared += 1;
                }
            }
        }
        assert!(compared > 500, "{compared}");
    }

    #[test]
    fn the_projects_fixtures_have_no_departure() {
        steps_that_hold_have_no_departure(&[&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../fixtures")]);
    }

    #[test]
    #[ignore = "needs the corpus"]
    fn the_parity_suites_have_no_departure() {
        let corpus = std::env::var_os("HULL_CORPUS").expect("HULL_CORPUS names the corpus folder");
        let suites = ["e2e", "dispatch", "haskell", "ported"].map(|suite| Path::new(&corpus).join(suite));
        steps_that_hold_have_no_departure(&suites.each_ref().map(|suite| suite.as_path()));
    }
}
