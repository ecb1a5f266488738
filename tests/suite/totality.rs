//! Infinities and NaNs: no panic, and no NaN hidden.

use crate::support::inputs::Role;
use crate::support::subject::{Output, representatives};
use crate::support::trial::{Trial, rounds, scalar};
use glam::DVec4;

#[test]
fn any_input_gives_a_result_from_a_fixed_number_of_draws() {
    for subject in &representatives() {
        for method in &subject.methods {
            let mut inputs = subject.inputs();
            let usual = (method.run)(&inputs.finite(method.roles)).draws;
            for _ in 0..rounds(2000) {
                let trial = Trial { subject, method, arguments: inputs.wild(method.roles) };
                assert_eq!(trial.run().draws, usual, "{trial}");
            }
        }
    }
}

#[test]
fn finite_input_never_gives_a_nan() {
    for subject in &representatives() {
        for method in &subject.methods {
            let mut inputs = subject.inputs();
            for round in 0..rounds(4000) {
                let arguments = if round % 2 == 0 {
                    inputs.finite(method.roles)
                } else {
                    inputs.wild(method.roles)
                };
                let trial = Trial { subject, method, arguments };
                let Output { value, velocity, .. } = trial.run();
                let finite = trial.arguments.iter().all(|argument| argument.is_finite());
                assert!(!finite || !(value.is_nan() || velocity.is_nan()), "{trial}");
            }
        }
    }
}

#[test]
fn a_nan_in_any_place_shows() {
    for subject in &representatives() {
        // To these two a NaN is within nothing, as their cases show.
        for method in
            subject.methods.iter().filter(|method| !["snap_to", "settle_at"].contains(&method.name))
        {
            // The first time is `dt`, and the last two rows are frames in which any gap fades away.
            let rows = [
                (0.0, 1.0, 1.0),
                (-1.0, 1e30, 1.0),
                (5.0, 1e-30, 1.0),
                (5.0, 1.0, 1e3),
                (5.0, 1.0, 1e9),
            ];
            let dt = method.roles.iter().position(|&role| role == Role::Time);
            for (seed, size, frame) in rows {
                // No two are equal or parallel and none is 0 or 1, so that no exact case applies.
                let general = |(index, &role): (usize, &Role)| match role {
                    Role::Seed => scalar(seed),
                    Role::Place | Role::Rotation | Role::Planar | Role::Axis => {
                        DVec4::new(0.3, index as f64 - 0.7, 0.2 + (index * index) as f64, 0.5)
                            * size
                            * (index + 1) as f64
                    }
                    Role::Zoom => scalar(size * (index + 1) as f64),
                    _ if Some(index) == dt || role == Role::TimeLeft => {
                        scalar(0.15 * (index + 1) as f64 * frame)
                    }
                    _ => DVec4::splat(0.15 * (index + 1) as f64),
                };
                let trial = Trial {
                    subject,
                    method,
                    arguments: method.roles.iter().enumerate().map(general).collect(),
                };
                assert!(!trial.value().is_nan(), "{trial}");
                for (index, &role) in
                    method.roles.iter().enumerate().filter(|(_, role)| **role != Role::Seed)
                {
                    // It needs its receiver only where the others leave the rotation open.
                    if ["facing", "aligning"].contains(&method.name) && index == 0 {
                        continue;
                    }
                    for axis in 0..subject.inputs().components(role) {
                        let mut spoiled = trial.clone();
                        spoiled.arguments[index][axis] = f64::NAN;
                        assert!(spoiled.value().is_nan(), "{spoiled}");
                    }
                }
            }
        }
    }
}
