//! Moving on with no target.

use crate::support::chase::{FRAME_RATES, named};
use crate::support::exact::{Point, exact};
use crate::support::subject::{Kind, Output, Subject, representatives};
use crate::support::trial::{Trial, for_all, rounds, scalar, xyz};
use approx::assert_abs_diff_eq;
use ext::*;
use glam::{DQuat, DVec3, DVec4};

/// Where `frames` of them, each `dt` long, take a value that starts at the origin or the identity.
fn after(
    subject: &Subject,
    velocity: DVec4,
    frames: usize,
    [dt, drag, friction]: [f64; 3],
) -> Output {
    let start = match subject.kind {
        Kind::Line => DVec4::ZERO,
        Kind::Rotation => DVec4::W,
        Kind::Planar => DVec4::X,
    };
    let mut trial =
        Trial::new(subject, "coast", [start, velocity, scalar(dt), scalar(drag), scalar(friction)]);
    for _ in 1..frames {
        let output = trial.run();
        trial.arguments[..2].copy_from_slice(&[output.value, output.velocity]);
    }
    trial.run()
}

#[test]
fn every_frame_rate_covers_the_same_ground() {
    for subject in &representatives() {
        let mut rng = fastrand::Rng::with_seed(50);
        for _ in 0..rounds(30) {
            let velocity = DVec4::from([(); 4].map(|()| rng.f64() * 20.0 - 10.0));
            let [drag, friction] =
                [3.0, 8.0].map(|most| if rng.u8(..4) == 0 { 0.0 } else { most * rng.f64() });
            let whole = after(subject, velocity, 1, [2.0, drag, friction]);
            for frames in [2, 64, 512] {
                let parts = after(subject, velocity, frames, [2.0 / frames as f64, drag, friction]);
                // Each frame rounds once more, at the size of the whole way.
                let epsilon =
                    (16 + frames) as f64 * subject.precision.epsilon() * 2.0 * velocity.length();
                assert_abs_diff_eq!(parts.value, whole.value, epsilon = epsilon);
                assert_abs_diff_eq!(parts.velocity, whole.velocity, epsilon = epsilon);
            }
        }
    }
    for subject in &named(["f32", "f64"]) {
        let Output { value, velocity, .. } =
            after(subject, scalar(10.0), 480, [2.0 / 480.0, 0.5, 2.0]);
        assert_abs_diff_eq!(value.x, 9.699376, epsilon = 2e-5);
        assert_abs_diff_eq!(velocity.x, 1.150312, epsilon = 2e-5);
    }
}

#[test]
fn it_undoes_velocity_to() {
    for subject in &representatives() {
        let mut rng = fastrand::Rng::with_seed(51);
        for _ in 0..rounds(500) {
            let [a, b] = [(); 2].map(|()| DVec4::from(DQuat::rand_rotation(&mut || rng.u64(..))));
            let on_circle = |z: DVec4| xyz(z.x, z.y, 0.0).normalize();
            let [a, b] = if subject.kind == Kind::Planar { [a, b].map(on_circle) } else { [a, b] };
            let there = Trial::new(subject, "velocity_to", [a, b, scalar(0.001 + rng.f64())]);
            let [a, b, dt] = there.first();
            let end =
                Trial::new(subject, "coast", [a, there.value(), dt, DVec4::ZERO, DVec4::ZERO])
                    .value();
            let sign = if subject.kind == Kind::Rotation { end.dot(b).signum() } else { 1.0 };
            assert_abs_diff_eq!(end * sign, b, epsilon = 8.0 * subject.precision.epsilon());
        }
    }
}

#[test]
fn no_component_of_the_velocity_grows_or_reverses() {
    for_all("coast", |trial| {
        let (old, new) = (trial.arguments[1], trial.run().velocity);
        assert!(
            new.cmpge(old.min(DVec4::ZERO)).all() && new.cmple(old.max(DVec4::ZERO)).all(),
            "{trial}"
        );
    });
}

#[test]
fn with_any_drag_or_friction_the_velocity_ends_at_zero() {
    for subject in &named(["f32", "Vec3", "DVec2", "Quat"]) {
        // Drag alone takes the longest: until the speed is below the smallest normal number.
        let fading = -subject.precision.min_positive().ln() + 3.0;
        for rate in &FRAME_RATES[..3] {
            for (drag, friction, seconds) in
                [(20.0, 0.0, fading / 20.0), (0.0, 5.0, 1.1), (0.5, 2.0, 1.7)]
            {
                let velocity = DVec4::new(3.0, -4.0, 1e-20, 0.0);
                let end = after(
                    subject,
                    velocity,
                    (seconds * rate) as usize,
                    [1.0 / rate, drag, friction],
                );
                assert_eq!(
                    end.velocity,
                    DVec4::ZERO,
                    "{} with {drag} and {friction}",
                    subject.name
                );
            }
        }
    }
}

#[test]
fn a_loss_too_small_to_change_the_velocity_still_slows_it() {
    for (drag, friction) in [(1e-9, 0.0), (0.0, 1e-9)] {
        let mut velocity = 1.0_f32;
        let _ = 0.0_f32.coast(&mut velocity, 0.001, drag, friction);
        assert!((1.0 - 2.0 * f32::EPSILON..1.0).contains(&velocity));
    }
}

#[test]
fn far_from_the_origin_nothing_creeps() {
    let (mut x, mut velocity) = (5000.0_f32, 2.0);
    for _ in 0..6000 {
        x = x.coast(&mut velocity, 1.0 / 60.0, 3.0, 0.0);
    }
    assert_abs_diff_eq!(x, 5000.667, epsilon = 0.01);
}

#[test]
fn a_slight_drag_does_not_cancel() {
    let mut velocity = 10.0;
    // The series in the drag `k`: `16 - k·(20 - 8/3) + k²·(40/3 - 4/3)`.
    assert_within_share!(
        0.0.coast(&mut velocity, 2.0, 1e-6, 2.0),
        16.0 - 52e-6 / 3.0 + 12e-12,
        1e-15
    );
}

#[test]
fn a_rotation_keeps_its_length_through_a_long_spin() {
    let (mut wheel, mut spin) = (DQuat::IDENTITY.as_quat(), DVec3::new(30.0, 7.0, -2.0).as_vec3());
    for _ in 0..100_000 {
        wheel = wheel.coast(&mut spin, 1.0 / 60.0, 0.0, 0.0);
    }
    let excess = (Point::of(wheel.as_dquat().into()).length() - exact(1.0)).abs().to_f64();
    assert!(excess <= 4.0 * f64::from(f32::EPSILON));
}

#[test]
fn an_endless_frame_gives_the_place_where_it_stops() {
    for subject in &representatives() {
        for (drag, friction) in [(0.5, 2.0), (6.0, 0.0), (0.0, 2.0)] {
            let velocity = DVec4::new(1.0, -2.0, 0.0, 0.5);
            let [end, late] =
                [f64::INFINITY, 1e3].map(|dt| after(subject, velocity, 1, [dt, drag, friction]));
            assert_abs_diff_eq!(
                end.value,
                late.value,
                epsilon = 16.0 * subject.precision.epsilon()
            );
            assert_eq!(end.velocity, DVec4::ZERO);
        }
    }
    assert_eq!(
        [1.0, 2.0].coast(&mut [-3.0, 0.0], f32::INFINITY, 0.0, 0.0),
        [f32::NEG_INFINITY, 2.0]
    );
}
