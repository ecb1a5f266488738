//! Directions, and turning about one axis, over many frames.

use crate::support::trial::{for_all, rounds, scalar};
use approx::assert_abs_diff_eq;
use ext::*;
use glam::{DVec3, DVec4, Vec3};

#[test]
fn an_about_turn_turns_keeps_its_length_and_arrives() {
    let (mut aim, mut velocity) = (Vec3::X, Vec3::ZERO);
    for frame in 0..300 {
        aim = aim.smooth_damp_direction(Vec3::NEG_X, &mut velocity, 1.0 / 60.0, 0.3);
        assert!((aim.length() - 1.0).abs() <= 2.0 * f32::EPSILON && (frame > 60 || aim.y > 0.0));
    }
    assert!(aim.radians_to(Vec3::NEG_X) <= 4.0 * f32::EPSILON && velocity == Vec3::ZERO);
}

#[test]
fn a_million_frames_after_a_moving_target_keep_the_length() {
    let (mut rng, mut target) = (fastrand::Rng::with_seed(30), Vec3::X);
    let (mut unit, mut long, mut velocity) = (Vec3::Y, Vec3::Y * 7.0, Vec3::ZERO);
    for _ in 0..1_000_000 {
        if rng.u8(..40) == 0 {
            target = Vec3::ZERO.rand_in_sphere(9.0, &mut || rng.u64(..));
        }
        unit = unit.smooth_damp_direction(target, &mut velocity, 1.0 / 60.0, 0.3);
        long = long.smerp_direction(target, 1.0 / 60.0, 0.2);
    }
    assert_abs_diff_eq!(unit.length(), 1.0, epsilon = 4.0 * f32::EPSILON);
    // A random walk of roundings reaches about 1e-4, and a bias of one each frame 0.1.
    assert_abs_diff_eq!(long.length() / 7.0, 1.0, epsilon = 5e-4);
}

#[test]
fn a_turn_of_any_size_takes_the_drift_off_a_unit_vector() {
    let (mut rng, epsilon) = (fastrand::Rng::with_seed(33), f64::from(f32::EPSILON));
    for dt in [0.01, 1.0, 3.0] {
        let drifts = (0..1000).map(|_| {
            let [aim, target] =
                [(); 2].map(|()| DVec3::ZERO.rand_on_sphere(1.0, &mut || rng.u64(..)));
            let drifted = (aim * (1.0 + 2.0 * epsilon)).as_vec3();
            drifted.smerp_direction(target.as_vec3(), dt, 1.0).as_dvec3().length() - 1.0
        });
        // Each result is rounded, so only their mean shows what drift is left.
        assert_abs_diff_eq!(drifts.sum::<f64>() / 1000.0, 0.0, epsilon = 0.5 * epsilon);
    }
}

#[test]
fn the_velocity_is_how_the_unit_direction_changes() {
    let (mut rng, mut target) = (fastrand::Rng::with_seed(31), DVec3::Y);
    let (mut aim, mut velocity) = (DVec3::X * 5.0, DVec3::ZERO);
    for frame in 0..200 {
        aim = aim.spring_toward_direction(target, &mut velocity, 1.0 / 60.0, 2.0, 0.2);
        if frame % 10 == 0 {
            target = DVec3::ZERO.rand_in_sphere(9.0, &mut || rng.u64(..));
        }
        let instant = aim.spring_toward_direction(target, &mut velocity.clone(), 1e-7, 2.0, 0.2);
        assert_abs_diff_eq!((instant - aim) / 5.0 / 1e-7, velocity, epsilon = 1e-4);
    }
}

#[test]
fn turning_about_a_coordinate_axis_keeps_that_coordinate() {
    for_all("rotate_toward_around_axis", |trial| {
        for axis in 0..3 {
            let value = trial.with(2, DVec4::AXES[axis] * trial.arguments[2]).value();
            assert_eq!(value[axis], trial.arguments[0][axis], "{trial}");
        }
        assert_eq!(trial.with(3, scalar(0.0)).value(), trial.arguments[0], "{trial}");
    });
}

#[test]
fn turning_about_an_axis_arrives_and_stays() {
    let mut rng = fastrand::Rng::with_seed(32);
    for round in 0..rounds(300) {
        let [from, target, axis] =
            [(); 3].map(|()| Vec3::ZERO.rand_in_sphere(9.0, &mut || rng.u64(..)));
        // Some lie near the axis, some need only least steps, and some turn away.
        let (from, step) = match round % 4 {
            0 => (axis + from * 10_f32.powf(-6.0 * rng.f32()), 0.1),
            1 => (target.rotate_around_axis(axis, 4e-6), 1e-12),
            2 => (from, -0.1),
            _ => (from, 0.1),
        };
        let turn = |v: Vec3| v.rotate_toward_around_axis(target, axis, step);
        let end = (0..100).fold(from, |v, _| turn(v));
        assert_eq!(turn(end), end, "{from} toward {target} about {axis}");
        let [across, wanted] = [end, target].map(|v| v.as_dvec3().reject_from(axis.as_dvec3()));
        let miss = across.distance(wanted.normalize() * across.length().copysign(step.into()));
        assert!(
            miss <= f64::from(8.0 * f32::EPSILON * from.length()),
            "{from} toward {target} about {axis}"
        );
    }
}

#[test]
fn a_velocity_too_large_for_its_type_is_infinite_and_the_next_frame_goes_on() {
    // In one radian of the spring it gains `ω / e` times its gap, which here is over 1e42.
    let (start, target, mut velocity) = (Vec3::X * 5.0, Vec3::Y, Vec3::ZERO);
    let turned = start.smooth_damp_direction(target, &mut velocity, 1e-43, 2e-43);
    assert_eq!(velocity, Vec3::new(0.0, f32::INFINITY, 0.0));
    let next = turned.smooth_damp_direction(target, &mut velocity, 0.01, 0.3);
    assert!((next.length() - 5.0).abs() < 1e-5 && velocity.is_finite(), "{next} at {velocity}");
}
