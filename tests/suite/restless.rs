//! Soaks after a target that never stops, so that no arrival ever wipes out what rounding leaves.

use crate::support::chase::{Chase, named};
use crate::support::subject::Subject;
use crate::support::trial::{Trial, rounds, scalar, xyz};
use ext::*;
use glam::{DQuat, DVec3, DVec4, Vec3};

const AN_HOUR: usize = 60 * 60 * 60;

/// Level, and circling at a radian a second.
fn circling(frame: usize) -> DVec3 {
    DQuat::from_rotation_y(frame as f64 / 60.0) * DVec3::X
}

fn assert_unit(trial: &Trial) {
    let drift = trial.arguments[0].length() - 1.0;
    assert!(drift.abs() <= 8.0 * trial.subject.precision.epsilon(), "off by {drift:e} in {trial}");
}

#[test]
fn a_unit_vector_that_keeps_catching_its_target_stays_one() {
    let still = DVec4::ZERO;
    let motions: [(&str, &[DVec4]); 4] = [
        ("rotate_toward", &[scalar(0.1)]),
        ("smerp_direction", &[scalar(0.01), still]),
        ("smerp_direction", &[scalar(1.0), scalar(0.01)]),
        ("smooth_damp_direction", &[still, scalar(0.01), still]),
    ];
    for subject in &named(["Vec2", "Vec3", "DVec2", "DVec3"]) {
        for (name, rest) in motions {
            let mut trial = Trial::new(subject, name, [&[DVec4::X; 2], rest].concat());
            for frame in 0..rounds(AN_HOUR / 20) {
                let target = circling(frame);
                trial = trial.with(1, xyz(target.x, target.z, 0.0));
                trial.arguments[0] = trial.value();
                assert_unit(&trial);
            }
        }
    }
}

#[test]
fn so_does_one_that_catches_it_seldom_or_turns_about_an_axis() {
    let mut rng = fastrand::Rng::with_seed(50);
    for subject in &named(["Vec3", "DVec3"]) {
        let slanted = xyz(1.0, 2.0, -3.0);
        for (start, axis, step) in [
            (DVec4::X, None, 0.002),
            (DVec4::X, None, 1.5),
            (DVec4::X, Some(DVec4::Y), 4.0),
            (xyz(0.6, 0.8, 0.0), Some(DVec4::Y), 4.0),
            (DVec4::X, Some(slanted), 4.0),
            (DVec4::X, Some(slanted), 0.01),
            ((slanted + DVec4::X * 0.1).normalize(), Some(slanted), 4.0),
        ] {
            let name = if axis.is_some() { "rotate_toward_around_axis" } else { "rotate_toward" };
            let arguments = [start; 2].into_iter().chain(axis).chain([scalar(step)]);
            let mut trial = Trial::new(subject, name, arguments);
            for _ in 0..rounds(AN_HOUR / 10) {
                let next = trial.value();
                if next == trial.arguments[0] {
                    let target = DVec3::ZERO.rand_in_sphere(9.0, &mut || rng.u64(..));
                    trial = trial.with(1, target.extend(0.0));
                }
                trial.arguments[0] = next;
                assert_unit(&trial);
            }
        }
    }
}

#[test]
fn an_hour_of_aiming_keeps_a_unit_vector_in_calls_and_in_slices() {
    let (mut aim, mut level, mut aims) = (Vec3::X, Vec3::X, [Vec3::X; 16]);
    for frame in 0..AN_HOUR {
        let target = circling(frame).as_vec3();
        aim = aim.rotate_toward(target, 0.1);
        level = level.rotate_toward_around_axis(target, Vec3::Y, 0.1);
        if frame < AN_HOUR / 20 {
            aims.rotate_toward_each(&[target; 16], 0.1);
        }
    }
    for unit in [aim, level, aims[0]] {
        assert!((unit.as_dvec3().length() - 1.0).abs() <= f64::from(8.0 * f32::EPSILON), "{unit}");
    }
}

/// Chases for long enough that a tilt fades through the whole range of the scalar.
fn assert_ends_clear_of_subnormals(
    subject: &Subject,
    (name, rate, tuning): (&str, f64, &[f64]),
    start: DVec4,
    target: impl Fn(usize) -> DVec4,
) {
    let mut chase = Chase::new(subject, name, start, target(0), rate, tuning);
    let smallest = subject.precision.min_positive();
    for frame in 0..(smallest.ln() * -16.0) as usize {
        chase.set_target(target(frame));
        chase.step();
    }
    let parts = [chase.position(), chase.velocity()].map(|vector| vector.to_array());
    let is_clear = parts.as_flattened().iter().all(|x| *x == 0.0 || x.abs() >= smallest);
    assert!(is_clear, "{}", chase.trial);
}

#[test]
fn no_part_of_a_rotation_stays_subnormal() {
    let motions: [(&str, f64, &[f64]); 7] = [
        ("lerp_to", 5.0, &[]),
        ("midpoint_to", 0.0, &[]),
        ("rotate_toward", 60.0, &[]),
        ("smerp", 60.0, &[0.05]),
        ("smooth_damp", 60.0, &[0.1]),
        ("smooth_damp_limited", 60.0, &[0.1, 9.0]),
        ("spring_toward", 60.0, &[5.0, 0.6]),
    ];
    for subject in &named(["Quat", "DQuat"]) {
        for motion in motions {
            // It dodges, so that a constant rate does not catch it.
            let yaw = |frame: usize| frame as f64 / 100.0 + (frame % 2) as f64 * 0.1;
            let tilted = DQuat::from_rotation_x(0.3).into();
            assert_ends_clear_of_subnormals(subject, motion, tilted, |frame| {
                DQuat::from_rotation_y(yaw(frame)).into()
            });
        }
    }
}

#[test]
fn no_part_of_a_direction_or_a_position_stays_subnormal() {
    let motions: [(&str, f64, &[f64]); 10] = [
        ("slerp_with_length", 5.0, &[]),
        ("rotate_toward", 50.0, &[]),
        ("smerp_direction", 60.0, &[0.05]),
        ("smooth_damp_direction", 60.0, &[0.1]),
        ("spring_toward_direction", 60.0, &[5.0, 0.6]),
        ("move_toward", 50.0, &[]),
        ("smerp", 60.0, &[0.05]),
        ("smooth_damp", 60.0, &[0.1]),
        ("smooth_damp_limited", 60.0, &[0.1, 1.5]),
        ("spring_toward", 60.0, &[5.0, 0.6]),
    ];
    for subject in &named(["Vec3", "DVec3"]) {
        for motion in motions {
            assert_ends_clear_of_subnormals(subject, motion, xyz(0.96, 0.28, 0.0), |frame| {
                circling(frame + frame % 2 * 8).extend(0.0)
            });
        }
    }
}
