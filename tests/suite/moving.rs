//! A camera: following a moving target, and zooming.

use crate::support::chase::{Chase, named};
use crate::support::trial::scalar;
use approx::assert_abs_diff_eq;
use ext::*;
use glam::{Vec3, vec3};
use std::f32::consts::{LN_2, PI};

/// Takes the camera, the target before and after the frame, the velocity and `dt`.
type Camera = fn(Vec3, Vec3, Vec3, &mut Vec3, f32) -> Vec3;

/// The least and the most that `camera` trails a target at 10 units a second, once it has settled.
fn lags(camera: Camera, mut dt: impl FnMut(usize) -> f32) -> (f32, f32) {
    let (mut at, mut velocity, mut target) = (Vec3::ZERO, Vec3::ZERO, Vec3::ZERO);
    let (mut least, mut most) = (f32::MAX, f32::MIN);
    for frame in 0..900 {
        let (previous, dt) = (target, dt(frame));
        target += vec3(6.0, 0.0, 8.0) * dt;
        at = camera(at, previous, target, &mut velocity, dt);
        if frame >= 600 {
            (least, most) = (least.min(at.distance(target)), most.max(at.distance(target)));
        }
    }
    (least, most)
}

fn uneven() -> impl FnMut(usize) -> f32 {
    let mut rng = fastrand::Rng::with_seed(40);
    move |frame| if frame == 700 { 0.1 } else { 0.008 + 0.025 * rng.f32() }
}

#[test]
fn a_steady_target_is_trailed_by_a_constant_distance() {
    let cameras: [(Camera, f32); 4] = [
        (|at, previous, target, _, dt| at.smerp_moving(previous, target, dt, 0.1), 1.0 / LN_2),
        (|at, previous, target, v, dt| at.smooth_damp_moving(previous, target, v, dt, 0.3), 3.0),
        (
            |at, previous, target, v, dt| {
                at.spring_toward_moving(previous, target, v, dt, 2.0, 0.5)
            },
            2.5 / PI,
        ),
        (
            |at, previous, target, v, dt| {
                at.spring_toward_moving(previous, target, v, dt, 9.0, 3.0)
            },
            10.0 / 3.0 / PI,
        ),
    ];
    for (camera, lag) in cameras {
        for (least, most) in
            [lags(camera, uneven()), lags(camera, |_| 1.0 / 30.0), lags(camera, |_| 1.0 / 144.0)]
        {
            // The target's own position rounds by up to 1.5e-5 a frame.
            assert_abs_diff_eq!(least, lag, epsilon = 5e-4);
            assert_abs_diff_eq!(most, lag, epsilon = 5e-4);
        }
    }
}

#[test]
fn the_plain_methods_wobble_in_the_same_frames() {
    let plain: [Camera; 2] = [
        |at, _, target, _, dt| at.smerp(target, dt, 0.1),
        |at, _, target, v, dt| at.smooth_damp(target, v, dt, 0.3),
    ];
    for (least, most) in plain.map(|camera| lags(camera, uneven())) {
        assert!(most - least > 0.05);
    }
}

#[test]
fn a_teleport_in_a_very_short_frame_does_not_throw_the_value() {
    let rounding = 1000.0 * f32::EPSILON;
    assert_within_share!(0.0_f32.smerp_moving(0.0, 1000.0, 1e-9, 0.1), 500.0 * LN_2 * 1e-8, 1e-6);
    let mut velocity = 0.0;
    assert_abs_diff_eq!(
        0.0_f32.smooth_damp_moving(0.0, 1000.0, &mut velocity, 1e-9, 0.3),
        0.0,
        epsilon = rounding
    );
    // The mean pull, `ω² · 500`, for that long.
    assert_within_share!(velocity, 500.0 * (2.0 / 0.3) * (2.0 / 0.3) * 1e-9, 1e-5);
}

#[test]
fn a_very_long_frame_ends_at_the_steady_lag() {
    assert_within_share!(9.0.smerp_moving(0.0, 1e6, 1e6, 1.0), 1e6 - 1.0 / f64::from(LN_2), 1e-12);
    let mut velocity = -50.0;
    assert_within_share!(
        9.0.smooth_damp_moving(0.0, 1e6, &mut velocity, 1e6, 0.5),
        1e6 - 0.5,
        1e-14
    );
    assert_within_share!(velocity, 1.0_f64, 1e-14);
}

#[test]
fn an_axis_on_which_the_target_is_still_arrives() {
    let (mut smoothed, mut damped, mut velocity) = (Vec3::ZERO, Vec3::ZERO, Vec3::ZERO);
    for frame in 0..600 {
        let [previous, target] = [frame, frame + 1].map(|frame| vec3(frame as f32, 1.7, 0.0));
        smoothed = smoothed.smerp_moving(previous, target, 1.0 / 60.0, 0.1);
        damped = damped.smooth_damp_moving(previous, target, &mut velocity, 1.0 / 60.0, 0.2);
    }
    assert_eq!((smoothed.y, damped.y, velocity.y), (1.7, 1.7, 0.0));
}

#[test]
fn a_zoom_lands_on_each_of_a_thousand_targets() {
    for target in (1..=1000).map(|step| step as f32 * 0.37) {
        assert_eq!(
            (0..300).fold(1.0, |zoom: f32, _| zoom.smerp_log(target, 1.0 / 60.0, 0.1)),
            target
        );
    }
}

#[test]
fn a_zoom_takes_as_long_in_as_out() {
    let motions: [(&str, &[f64]); 4] = [
        ("move_toward_log", &[]),
        ("smerp_log", &[0.1]),
        ("smooth_damp_log", &[0.3]),
        ("spring_toward_log", &[2.0, 0.3]),
    ];
    for subject in &named(["f32", "f64"]) {
        for (name, tuning) in motions {
            let [mut closer, mut farther] = [16.0, 1.0 / 16.0]
                .map(|to| Chase::new(subject, name, scalar(1.0), scalar(to), 60.0, tuning));
            closer.settle(2000.0, |closer| {
                farther.step();
                let product = closer.position().x * farther.position().x;
                assert_abs_diff_eq!(product, 1.0, epsilon = 100.0 * subject.precision.epsilon());
            });
        }
    }
}

#[test]
fn a_spring_on_a_zoom_overshoots_by_a_factor() {
    let (mut zoom, mut velocity, mut least) = (0.45_f32, 0.0, f32::MAX);
    for _ in 0..600 {
        zoom = zoom.spring_toward_log(0.25, &mut velocity, 1.0 / 240.0, 1.0, 0.5);
        least = least.min(zoom);
    }
    // A spring overshoots by `e^(-πζ / √(1 - ζ²))` of its gap.
    assert_within_share!(least, 0.25 / 1.8_f32.powf((-PI * 0.5 / 0.75_f32.sqrt()).exp()), 1e-4);
}
