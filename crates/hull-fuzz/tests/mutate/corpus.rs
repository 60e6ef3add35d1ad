//! Gates on real compiler output.

use std::path::PathBuf;

use hull_artifact::Fixture;
use hull_fuzz::mutate::{Options, find_failures, reduce};
use hull_parity::{Blame, Case, Optimize, Ruling, StepKind};

fn corpus_case(name: &str) -> Case {
    let corpus = PathBuf::from(std::env::var_os("HULL_CORPUS").expect("HULL_CORPUS names the corpus folder"));
    Case::load(&Fixture::open(&corpus.join(name), None).unwrap(), Optimize::Yes).unwrap()
}

#[test]
#[ignore = "needs the corpus"]
fn every_seed_finds_the_fault_in_concat_and_reduces_it_to_one_call() {
    let mut case = corpus_case("dispatch/concat");
    for seed in 0..10 {
        if seed == 5 {
            case.abi = None;
        }
        let options = Options { seed, runs: Some(10_000), ..Options::default() };
        let (witnesses, tally) = find_failures(&case, &options);
        assert!(!witnesses.is_empty(), "seed {seed}: {tally:?}");
        for witness in witnesses {
            let reduced = reduce(&case, witness, &options.run);
            assert_eq!(reduced.discrepancy.ruling, Ruling::Blamed(Blame::SonatinaO0), "seed {seed}");
            let is_deployment = reduced.scenario.steps.iter().map(|step| step.kind == StepKind::Deploy);
            assert_eq!(Vec::from_iter(is_deployment), [true, false], "seed {seed}");
        }
    }
}
