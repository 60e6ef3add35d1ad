//! Adds up the hits of probes by the place where their code is written.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use hull_core::{Probe, ProbeKind};
use hull_evm::{Address, Builtin};
use hull_ir::{Checked, Span};
use rustc_hash::FxHashMap;

use super::measure::Hits;
use super::{
    Coverage, FileCoverage, FixtureCoverage, ItemCoverage, OpcodeCoverage, PrecompileCoverage, Share, Totals,
};
use crate::source::Places;
use crate::symbols::Symbols;
use crate::{SourceFile, SourceFiles, abi};

#[derive(Default)]
pub(super) struct Counts {
    fixtures: Vec<FixtureCoverage>,
    pub(super) warnings: BTreeSet<String>,
    /// By real path, so that a module which fixtures share through links is one file; else by name.
    files: BTreeMap<PathBuf, FileCounts>,
    /// How many places name each, and its hits.
    opcodes: BTreeMap<Builtin, (usize, u64)>,
    precompiles: BTreeMap<Address, u64>,
}

struct FileCounts {
    name: String,
    source: Option<SourceFile>,
    /// With the function that holds each, and its hits.
    items: BTreeMap<Item, (String, u64)>,
}

/// One probe of every copy of some code.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Item {
    start: u32,
    end: u32,
    kind: Kind,
    /// The name of a function. Generated code has one span for many things, and this and `ordinal` tell them apart.
    name: String,
    ordinal: usize,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Kind {
    Function,
    Arm,
    Action,
}

impl Counts {
    pub(super) fn of_nothing(fixture: FixtureCoverage) -> Self {
        Self { fixtures: vec![fixture], ..Self::default() }
    }

    pub(super) fn of(
        ran: FixtureCoverage,
        program: &Checked,
        files: &SourceFiles,
        probes: &[Probe],
        hits: Hits,
    ) -> Self {
        let mut counts = Self { precompiles: hits.precompiles, ..Self::of_nothing(ran) };
        let (symbols, places) = (Symbols::new(program), Places::new(program, files));
        let mut by_name = BTreeMap::new();
        // Each function's probes are listed together.
        let mut hits = hits.probes.into_iter();
        for probes in probes.chunk_by(|a, b| a.within == b.within) {
            let mut ordinals = FxHashMap::<(Span, Kind), usize>::default();
            for (probe, hits) in probes.iter().zip(&mut hits) {
                let kind = match probe.kind {
                    ProbeKind::Enter => Kind::Function,
                    ProbeKind::Arm => Kind::Arm,
                    ProbeKind::Call | ProbeKind::Apply(_) => Kind::Action,
                    _ => continue,
                };
                // What has no span was not written by anyone: it is the wrapper around an entry point.
                let Some(span) = probe.span else { continue };
                if let ProbeKind::Apply(builtin) = probe.kind {
                    counts.add_opcode(builtin, (1, hits));
                }
                // The body of a function that the compiler wrote, such as a deployer's checks, has the function's span.
                if kind == Kind::Arm && probes[0].kind == ProbeKind::Enter && probes[0].span == probe.span {
                    continue;
                }
                let file = by_name.entry(span.file).or_insert_with(|| {
                    let source = places.file(span).cloned();
                    let name = source
                        .as_ref()
                        .map_or(program.names[span.file].to_owned(), |it| shown_path(&it.path));
                    FileCounts { name, source, items: BTreeMap::new() }
                });
                let ordinal = *ordinals.entry((span, kind)).and_modify(|ordinal| *ordinal += 1).or_default();
                let function = &symbols.get(probe.within).name;
                let name = if kind == Kind::Function { function.clone() } else { String::new() };
                file.add(Item { start: span.start, end: span.end, kind, name, ordinal }, function, hits);
            }
        }
        for file in by_name.into_values() {
            let real = file.source.as_ref().and_then(|source| source.path.canonicalize().ok());
            counts.add_file(real.unwrap_or_else(|| file.name.clone().into()), file);
        }
        counts
    }

    pub(super) fn merge(mut self, other: Self) -> Self {
        self.fixtures.extend(other.fixtures);
        self.warnings.extend(other.warnings);
        other.files.into_iter().for_each(|(key, file)| self.add_file(key, file));
        other.opcodes.into_iter().for_each(|(builtin, counts)| self.add_opcode(builtin, counts));
        other
            .precompiles
            .into_iter()
            .for_each(|(address, hits)| *self.precompiles.entry(address).or_default() += hits);
        self
    }

    fn add_opcode(&mut self, builtin: Builtin, (sites, hits): (usize, u64)) {
        let known = self.opcodes.entry(builtin).or_default();
        *known = (known.0 + sites, known.1 + hits);
    }

    fn add_file(&mut self, key: PathBuf, file: FileCounts) {
        match self.files.get_mut(&key) {
            Some(known) => {
                file.items.into_iter().for_each(|(item, (function, hits))| known.add(item, &function, hits))
            }
            None => _ = self.files.insert(key, file),
        }
    }

    pub(super) fn into_coverage(self) -> Coverage {
        let mut files: Vec<_> = self.files.into_iter().map(|(key, file)| file.into_coverage(key)).collect();
        files.sort_by(|a, b| (a.text.is_none(), &a.name).cmp(&(b.text.is_none(), &b.name)));
        let mut builtins: Vec<_> = Builtin::ALL.iter().filter(|builtin| builtin.opcode().is_some()).collect();
        builtins.sort_by_key(|builtin| builtin.opcode());
        let opcodes = builtins.into_iter().map(|builtin| {
            let (sites, hits) = self.opcodes.get(builtin).copied().unwrap_or_default();
            OpcodeCoverage { name: builtin.name(), sites, hits }
        });
        let precompiles = abi::precompiles().into_iter().map(|(address, name)| PrecompileCoverage {
            name,
            address,
            hits: self.precompiles.get(&address).copied().unwrap_or(0),
        });
        Coverage {
            schema: Coverage::SCHEMA,
            totals: files.iter().fold(Totals::default(), |totals, file| totals + file.totals),
            fixtures: self.fixtures,
            files,
            opcodes: opcodes.collect(),
            precompiles: precompiles.collect(),
            warnings: self.warnings,
        }
    }
}

/// From the current folder if it lies below that.
fn shown_path(path: &Path) -> String {
    let below = std::env::current_dir().ok().and_then(|here| path.strip_prefix(here).ok());
    below.unwrap_or(path).display().to_string()
}

impl FileCounts {
    fn add(&mut self, item: Item, function: &str, hits: u64) {
        self.items.entry(item).or_insert_with(|| (function.to_owned(), 0)).1 += hits;
    }

    fn into_coverage(self, key: PathBuf) -> FileCoverage {
        let (mut functions, mut arms, mut lines) = (Vec::new(), Vec::new(), BTreeMap::new());
        for (Item { start, end, kind, .. }, (function, hits)) in self.items {
            let offset = start as usize;
            let line = self.source.as_ref().and_then(|source| source.line_of(&(offset..end as usize)));
            if let Some(line) = line {
                lines.entry(line).and_modify(|most: &mut u64| *most = hits.max(*most)).or_insert(hits);
            }
            match kind {
                Kind::Function => functions.push(ItemCoverage { function, offset, line, hits }),
                Kind::Arm => arms.push(ItemCoverage { function, offset, line, hits }),
                Kind::Action => {}
            }
        }
        let share = |items: &[ItemCoverage]| Share::of(items.iter().map(|item| item.hits));
        let totals = Totals {
            functions: share(&functions),
            arms: share(&arms),
            lines: Share::of(lines.values().copied()),
        };
        let path = key.is_absolute().then_some(key);
        FileCoverage {
            name: self.name,
            path,
            text: self.source.map(|source| source.text),
            totals,
            functions,
            arms,
            lines,
        }
    }
}
