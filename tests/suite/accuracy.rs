//! Error bounds, against the 256-bit reference.

use crate::support::inputs::Precision;
use crate::support::reference::{bound, error};
use crate::support::subject::representatives;
use crate::{Trial, rounds};

#[test]
fn f32_results_are_within_their_bounds() {
    check(Precision::Single);
}

#[test]
fn f64_results_are_within_their_bounds() {
    check(Precision::Double);
}

fn check(precision: Precision) {
    let mut failures = Vec::new();
    for subject in representatives().iter().filter(|subject| subject.precision == precision) {
        for method in subject.methods.iter().filter(|method| !method.name.starts_with("rand_")) {
            let (mut inputs, calls) = (subject.inputs(), rounds(600));
            let measured: Vec<_> = (0..calls)
                .map(|call| {
                    if call % 4 == 0 {
                        inputs.wild(method.roles)
                    } else {
                        inputs.finite(method.roles)
                    }
                })
                .filter(|arguments| arguments.iter().all(|argument| argument.is_finite()))
                .map(|arguments| Trial { subject, method, arguments })
                .filter_map(|trial| {
                    Some((error(method.name, &trial.arguments, trial.run(), precision)?, trial))
                })
                .collect();
            assert!(measured.len() > calls / 3, "{} is seldom checked", method.name);
            let (worst, trial) = measured.iter().max_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
            println!("{worst:6.2} {} {}", subject.name, method.name);
            if *worst > bound(method.name) {
                failures.push(format!("an error of {worst:.2e} in {trial}"));
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}
