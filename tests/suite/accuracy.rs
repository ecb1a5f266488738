//! Error bounds, against the 256-bit reference.

use crate::support::inputs::Precision;
use crate::support::reference::{Tally, bound};
use crate::support::subject::representatives;
use crate::support::trial::{Trial, rounds};

#[test]
fn f32_results_are_within_their_bounds() {
    check(Precision::Single);
}

#[test]
fn f64_results_are_within_their_bounds() {
    check(Precision::Double);
}

#[test]
#[should_panic(expected = "has no reference")]
fn a_method_without_a_reference_is_an_error() {
    bound(&representatives()[0], "smooth_damp_sideways");
}

fn check(precision: Precision) {
    let mut failures = Vec::new();
    for subject in representatives().iter().filter(|subject| subject.precision == precision) {
        for method in subject.methods.iter().filter(|method| !method.name.starts_with("rand_")) {
            let (mut inputs, calls) = (subject.inputs(), rounds(600));
            let mut tally = Tally::default();
            for call in 0..calls {
                let arguments = if call % 4 == 0 {
                    inputs.wild(method.roles)
                } else {
                    inputs.finite(method.roles)
                };
                if arguments.iter().all(|argument| argument.is_finite()) {
                    tally.add(subject, method, arguments);
                }
            }
            let Tally { worst, judged, .. } = tally;
            let skipped = 100.0 * tally.skipped_share();
            let name = format!("{} {}", subject.name, method.name);
            println!("{worst:6.2} {name}: {judged} judged, {skipped:.0}% skipped");
            if judged < calls * 3 / 4 {
                failures.push(format!("{name} is judged on only {judged} of {calls} inputs"));
            } else if worst > bound(subject, method.name) {
                let trial = Trial { subject, method, arguments: tally.worst_arguments };
                failures.push(format!("an error of {worst:.2e} in {trial}"));
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}
