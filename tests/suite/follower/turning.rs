//! A target that passes behind what turns after it.

use crate::support::follower::{Act, Form};
use crate::support::run::{PACES, Run, for_each_form};
use crate::support::subject::{Kind, Subject};
use approx::assert_abs_diff_eq;
use ext::{TowardPace::*, *};
use glam::Quat;

/// Gives each form that turns, and the size of a degree in its units.
fn for_each_turning(mut check: impl FnMut(&Subject, &Form, f64)) {
    for_each_form(|subject, form| match form.name {
        "angle_deg" => check(subject, form, 1.0),
        "new" if subject.kind == Kind::Line => {}
        "ratio" => {}
        _ => check(subject, form, 1_f64.to_radians()),
    });
}

#[test]
fn it_moves_as_a_plain_number_does_at_every_pace_and_limit() {
    for_each_turning(|subject, form, degree| {
        let paces =
            PACES.map(|(pace, _)| if let Speed(_) = pace { Speed(900.0 * degree) } else { pace });
        // The last two would allow more than a half turn in the frame.
        let limits = [None, Some(200.0 * degree), Some(2000.0 * degree), Some(1e5 * degree)];
        for (pace, limit) in paces.into_iter().flat_map(|pace| limits.map(|limit| (pace, limit))) {
            for [previous, target] in [[170.0, 190.0], [-100.0, -250.0], [179.0, 340.0]] {
                let (mut run, mut plain) =
                    (Run::new(subject, form, pace), TowardFollower::new(0.0, pace));
                (run.fields.target, plain.target) = (run.at(previous * degree), previous * degree);
                (run.fields.max_speed, plain.max_speed) = (limit, limit);
                let found = run.act(Act::Follow(run.at(target * degree), 0.1)).returned;
                let expected = run.at(plain.follow(target * degree, 0.1));
                assert!(run.between(found, expected) < 1e-3 * degree, "{run}, and not {plain:?}");
            }
        }
    });
}

#[test]
fn a_known_frame() {
    for_each_turning(|subject, form, degree| {
        let mut run = Run::new(subject, form, HalfLife(0.1));
        run.fields.target = run.at(170.0 * degree);
        let found = run.act(Act::Follow(run.at(190.0 * degree), 0.1)).returned;
        assert!(run.between(found, run.at(90.573 * degree)) < 1e-3 * degree, "{run}");
    });
    let [previous, target] =
        [170_f32, 190.0].map(|degrees| Quat::from_rotation_y(degrees.to_radians()));
    let turned = Quat::IDENTITY.smerp_moving(previous, target, 0.1, 0.1);
    assert_abs_diff_eq!(turned, Quat::from_rotation_y(90.573_f32.to_radians()), epsilon = 1e-5);
}

#[test]
fn a_hitch_keeps_the_lag_and_the_speed() {
    for_each_turning(|subject, form, degree| {
        let (mut run, mut time) = (Run::new(subject, form, SmoothTime(0.3)), 0.0);
        for dt in [1.0 / 64.0; 256].into_iter().chain([0.25]) {
            time += dt;
            run.act(Act::Follow(run.at(360.0 * degree * time), dt));
        }
        assert!(
            run.between(run.fields.value, run.at((360.0 * time - 108.0) * degree)) < 0.01 * degree,
            "{run}"
        );
        assert_abs_diff_eq!(run.fields.velocity.length() / degree, 360.0, epsilon = 0.02);
    });
}

#[test]
fn a_yaw_that_is_never_wrapped_follows_a_quick_drag_all_the_way() {
    let mut yaw = TowardFollower::new(0.0_f32, SmoothTime(0.3));
    for frame in 1..400 {
        let before = yaw.value;
        assert!(yaw.follow(16.0 * frame.min(15) as f32, 1.0 / 60.0) >= before);
    }
    assert_eq!(yaw.value, 240.0);
}
