//! What a search costs, beside what revm alone takes to run the same mutants on the same backends.
//!
//! `cargo bench -p hull-fuzz --bench mutant -- [DIR…]`. The default is the project's own fixtures.

use std::hint::black_box;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use hull_artifact::find_fixtures;
use hull_fuzz::mutate::{Options, find_failures, list_mutants};
use hull_parity::{Case, Lockstep, Observation, Optimize, PathKind, holds_scenario};

const RUNS: u64 = 20_000;

/// Worlds are made off the clock, and nothing is compared.
fn on_revm_alone(case: &Case, options: &Options) -> Duration {
    let (mut total, mut seen) = (Duration::ZERO, Observation::default());
    let worlds = list_mutants(case, options);
    let Some((first, _)) = worlds.first() else { return total };
    let mut lockstep = Lockstep::new(&case.subject, first, &options.run);
    for (scenario, mutants) in &worlds {
        lockstep.reset(scenario);
        scenario.steps.iter().for_each(|step| _ = lockstep.step(step));
        let actions: Vec<_> = mutants.iter().filter_map(|step| lockstep.resolve(step).ok()).collect();
        let backends = lockstep.live_paths().filter(|(kind, _)| matches!(kind, PathKind::Backend(_)));
        let start = Instant::now();
        for (_, path) in backends {
            for action in &actions {
                path.transact(black_box(action), &mut seen);
                path.rollback();
            }
        }
        total += start.elapsed();
    }
    total
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut folders: Vec<_> =
        std::env::args().skip(1).filter(|it| it != "--bench").map(PathBuf::from).collect();
    if folders.is_empty() {
        folders.push(concat!(env!("CARGO_MANIFEST_DIR"), "/../../fixtures").into());
    }
    let options = Options { runs: Some(RUNS), ..Options::default() };
    // By the number of backends with code: the fixtures, the search's time and revm's.
    let mut totals = [(0, Duration::ZERO, Duration::ZERO); 4];
    let line = |name: &str, fixtures: u64, search: Duration, revm: Duration| {
        let each = |time: Duration| time.as_secs_f64() * 1e6 / (fixtures * RUNS) as f64;
        println!(
            "{name:<45} {:>9.2} {:>9.2} {:>6.2}",
            each(search),
            each(revm),
            search.div_duration_f64(revm)
        );
    };
    println!("{:<45} {:>9} {:>9} {:>6}", "µs a mutant", "search", "revm", "ratio");
    for fixture in find_fixtures(&folders, None)?.iter().filter(|fixture| holds_scenario(fixture)) {
        let case = Case::load(fixture, Optimize::Yes)?;
        let revm = on_revm_alone(&case, &options);
        let start = Instant::now();
        black_box(find_failures(&case, &options));
        let search = start.elapsed();
        let backends =
            hull_artifact::Backend::ALL.into_iter().filter_map(|it| case.subject.backend(it).images());
        let total = &mut totals[backends.count()];
        *total = (total.0 + 1, total.1 + search, total.2 + revm);
        line(&fixture.name, 1, search, revm);
    }
    for (backends, &(fixtures, search, revm)) in totals.iter().enumerate().skip(1).filter(|(_, it)| it.0 > 0)
    {
        line(&format!("{fixtures} fixtures with {backends} backend(s)"), fixtures, search, revm);
    }
    let all = totals[1..].iter().fold(totals[0], |sum, it| (sum.0 + it.0, sum.1 + it.1, sum.2 + it.2));
    line("all", all.0, all.1, all.2);
    Ok(())
}
