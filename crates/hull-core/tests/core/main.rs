//! That Core means what Hull means is tested in `hull-evidence`. These tests pin its form.

mod optimiser;
mod verifier;

use hull_core::{Probes, Verified};

fn lowered(text: &str) -> Verified {
    hull_core::lower(&hull_ir::import("test.hull", text.as_bytes()).unwrap(), Probes::None)
}

#[test]
fn sums_become_rows_and_assigned_variables_become_parameters() {
    let core = lowered(
        "function pick (choice : (word + unit)) -> (word * bool) {
           let found : word
           match<(word + unit)> choice with { inl value => { found := value } inr nothing => { } }
           return (found, true)
         }",
    );
    let expected = "\
function f0 pick(r0: flag, r1: word) -> word, flag {
    branch r0, b1, b2
  b1:
    jump b3(0)
  b2:
    jump b3(r1)
  b3(r2: word):
    leave r2, 1
}
";
    assert_eq!(core.to_string(), expected);
}
