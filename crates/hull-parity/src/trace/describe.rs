//! From a recorder's words and probe numbers to names, values and places.

use alloy_json_abi::JsonAbi;
use hull_core::{Origin, Probe, ProbeKind};
use hull_evm::{Effect, Images, Word};
use hull_ir::{Checked, Span, TypeId};

use super::recorder::{Callee, Happening, Record, Recording, Site};
use super::value::show_value;
use super::{Argument, Event, EventKind, FunctionCall};
use crate::source::Places;
use crate::symbols::Symbols;
use crate::{Location, Outcome, abi};

pub(super) struct Describer<'a> {
    pub(super) program: &'a Checked,
    pub(super) abi: Option<&'a JsonAbi>,
    pub(super) symbols: Symbols<'a>,
    pub(super) places: Places<'a>,
    pub(super) probes: Vec<Probe>,
}

impl Describer<'_> {
    pub(super) fn events(&self, recording: Recording, images: &Images) -> Vec<Event> {
        let Recording { head, omitted, tail, .. } = recording;
        let gap = (omitted > 0).then(|| {
            let depth = tail.front().or(head.last()).map_or(0, |record| record.depth);
            let kind = EventKind::Omitted { count: omitted };
            Event { depth: depth.max(1), kind, callee: None, decoded: None, location: None, pc: None }
        });
        let event = |record| self.event(record, images);
        head.into_iter().map(event).chain(gap).chain(tail.into_iter().map(event)).collect()
    }

    pub(super) fn event(&self, record: Record, images: &Images) -> Event {
        let Record { depth, site, happening } = record;
        let (kind, callee) = match happening {
            Happening::Enter(origin, words) => {
                (EventKind::Enter(self.call(origin, &words)), Callee::default())
            }
            Happening::Leave(origin, words) => {
                let function = self.symbols.get(origin).full_name();
                (EventKind::Leave { function, result: self.result(origin, &words) }, Callee::default())
            }
            Happening::Effect(effect) => *effect,
        };
        Event {
            depth,
            callee: self.callee_name(&kind, callee),
            decoded: match kind {
                EventKind::Exit { status: Outcome::Success, .. } if self.ran_off_end(site) => {
                    Some("nothing: the code ran off its end".to_owned())
                }
                _ => self.decode(&kind, callee, images),
            },
            location: self.location(site),
            pc: if let Site::Pc(pc) = site { Some(pc) } else { None },
            kind,
        }
    }

    pub(super) fn probe(&self, site: Site) -> Option<&Probe> {
        if let Site::Probe(probe) = site { self.probes.get(probe as usize) } else { None }
    }

    /// Whether a frame that ended at `site` did so without a builtin that ends it.
    fn ran_off_end(&self, site: Site) -> bool {
        let exits = |kind| matches!(kind, ProbeKind::Apply(builtin) if builtin.effect() == Effect::Exit);
        self.probe(site).is_some_and(|probe| !exits(probe.kind))
    }

    pub(super) fn span(&self, site: Site) -> Option<Span> {
        self.probe(site)?.span
    }

    pub(super) fn location(&self, site: Site) -> Option<Location> {
        self.span(site).map(|span| self.places.location(span))
    }

    pub(super) fn call(&self, origin: Origin, mut words: &[Word]) -> FunctionCall {
        let index = &self.symbols.index;
        let params: Vec<_> = match origin {
            Origin::Hull(id) => {
                index.functions[id.0 as usize].params.iter().map(|it| (it.variable, it.ty)).collect()
            }
            Origin::Yul(id) => {
                index.yul_functions[id.0 as usize].params.iter().map(|&it| (it, TypeId::WORD)).collect()
            }
            Origin::Object(_) => Vec::new(),
        };
        let mut arguments = Vec::new();
        for (variable, ty) in params.into_iter().filter(|&(_, ty)| self.program.types.width(ty) > 0) {
            let name = self.program.names[variable.name].to_owned();
            arguments.push(Argument { name, value: show_value(self.program, ty, words) });
            // Past the words that were kept, one `…` stands for all the rest.
            let Some(rest) = words.get(self.program.types.width(ty)..) else { break };
            words = rest;
        }
        let symbol = self.symbols.get(origin);
        FunctionCall {
            function: symbol.full_name(),
            symbol: symbol.mangled.to_owned(),
            own: symbol.is_own,
            arguments,
        }
    }

    pub(super) fn result(&self, origin: Origin, words: &[Word]) -> Option<String> {
        Some(match (origin, words) {
            (_, []) => return None,
            (Origin::Hull(id), _) => {
                show_value(self.program, self.symbols.index.functions[id.0 as usize].ret, words)
            }
            _ => words.iter().map(|&word| super::value::show_word(word)).collect::<Vec<_>>().join(", "),
        })
    }

    fn callee_name(&self, kind: &EventKind, callee: Callee) -> Option<String> {
        let EventKind::Call { to, .. } = kind else { return None };
        let Some(object) = callee.object else { return abi::precompile_name(*to) };
        let name = self.symbols.get(Origin::Object(object)).mangled;
        Some(name.strip_suffix("Deploy").filter(|_| callee.creation.is_some()).unwrap_or(name).to_owned())
    }

    fn decode(&self, kind: &EventKind, callee: Callee, images: &Images) -> Option<String> {
        let abi = self.abi.filter(|_| callee.object.is_some());
        match kind {
            EventKind::Call { input, .. } if callee.creation.is_some() => {
                let Some(object) = callee.object else {
                    return Some(format!("({} bytes of init code)", input.length));
                };
                let arguments = input.whole()?.get(images.get(object).bytes.len()..)?;
                let typed = abi.and_then(|abi| abi::describe_values(&abi.constructor()?.inputs, arguments));
                let plain = || super::Data::new(arguments, usize::MAX).to_string();
                Some(typed.map_or_else(plain, |values| format!("({values})")))
            }
            EventKind::Call { input, .. } => abi::describe_call(abi?, input.whole()?),
            EventKind::Exit { status: Outcome::Success, output, .. } if callee.creation.is_some() => {
                Some(format!("{} bytes of code", output.length))
            }
            EventKind::Exit { status: Outcome::Success, output, .. } => {
                let function = abi::selected_function(abi?, &callee.selector?)?;
                abi::describe_values(&function.outputs, output.whole()?)
            }
            EventKind::Exit { output, .. } => abi::explain_revert(self.abi, output.whole()?),
            EventKind::Log { topics, data } => abi::describe_log(abi?, topics, data.whole()?),
            _ => None,
        }
    }
}
