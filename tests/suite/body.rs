//! `velocity_toward`, on a body that moves by `position += velocity · dt`.

use crate::support::follower::paces;
use crate::support::trial::rounds;
use approx::assert_abs_diff_eq;
use ext::{TowardPace::*, *};
use fastrand::Rng;
use glam::{Quat, Vec3};
use std::f64::consts::TAU;

/// Its place after each tick, from rest at 0 toward 1.
fn places(pace: TowardPace<f32>, dt: f32) -> impl Iterator<Item = f32> {
    let (mut x, mut velocity) = (0.0_f32, 0.0);
    std::iter::repeat_with(move || {
        velocity = x.velocity_toward(1.0, velocity, dt, pace);
        x += velocity * dt;
        x
    })
}

#[test]
fn it_overshoots_as_the_spring_does_and_not_as_a_followers_velocity_would() {
    let (spring, dt) = (Spring { frequency: 2.0, damping_ratio: 0.5 }, 1.0 / 60.0);
    assert_abs_diff_eq!(places(spring, dt).take(60).fold(0.0, f32::max), 1.163, epsilon = 1e-3);

    let (mut x, mut velocity, mut peak) = (0.0_f32, 0.0, 0.0_f32);
    for _ in 0..60 {
        let _ = x.spring_toward(1.0, &mut velocity, dt, 2.0, 0.5);
        x += velocity * dt;
        peak = peak.max(x);
    }
    assert_abs_diff_eq!(peak, 1.123, epsilon = 5e-4);
}

#[test]
fn the_paces_with_no_momentum_take_the_steps_of_their_methods() {
    let after = |pace| places(pace, 0.125).nth(3).unwrap();
    assert_eq!([after(Speed(1.5)), after(Speed(9.0))], [0.75, 1.0]);
    assert_within_share!(after(HalfLife(0.25)), 0.75, 1e-6);
    assert_within_share!(after(DecayRate(2.0)), 1.0 - (-1.0_f32).exp(), 1e-6);
}

#[test]
fn it_is_as_precise_far_from_the_origin_as_the_gap_is() {
    assert_within_share!(
        9000_f32.velocity_toward(9001.0, 0.0, 0.001, DecayRate(1.0)),
        0.999_500_2,
        3e-7
    );
}

#[test]
fn a_pause_gives_the_velocity_and_only_a_spring_reads_it_otherwise() {
    for (index, pace) in paces(0.5, 0.5).into_iter().enumerate() {
        assert_eq!([0.0, -1.0].map(|dt| 1.0.velocity_toward(9.0, 4.0, dt, pace)), [4.0; 2]);
        assert_eq!(1.0.velocity_toward(9.0, f64::NAN, 0.1, pace).is_nan(), index >= 3);
    }
}

#[test]
fn stiff_springs_settle_in_long_ticks() {
    for pace in [Spring { frequency: 900.0, damping_ratio: 0.3 }, SmoothTime(0.001)] {
        assert!(places(pace, 0.25).take(20).all(|x| x == 1.0));
    }
}

#[test]
fn no_spring_and_no_tick_is_unstable() {
    let mut rng = Rng::with_seed(110);
    for round in 0..rounds(3000) {
        let [frequency, dt, ratio] =
            [12.0, 12.0, 4.0].map(|range| 10_f32.powf((rng.f32() - 0.5) * range));
        let damping_ratio = [ratio, ratio, 1.0, 0.0][round % 4];
        let (phase, ratio) = (TAU * f64::from(frequency) * f64::from(dt), f64::from(damping_ratio));
        // The gap is a sum of two parts, of which neither shrinks more slowly than this. So after `n` ticks from
        // rest it is at most `2n + 1` times the `n - 1`th power of that.
        let slowest = (-phase
            * if ratio > 1.0 { 1.0 / (ratio + (ratio * ratio - 1.0).sqrt()) } else { ratio })
        .exp();
        for (tick, x) in (0..200).zip(places(Spring { frequency, damping_ratio }, dt)) {
            let most = f64::from(2 * tick + 3) * (slowest.powi(tick) * 1.001 + 1e-6);
            assert!(
                f64::from(x - 1.0).abs() <= most,
                "{x} at {tick}: {frequency} Hz, {damping_ratio}, ticks of {dt}"
            );
        }
    }
}

#[test]
fn a_tumbling_body_reaches_its_pose_and_its_spin_does_not_stay_subnormal() {
    let (goal, dt) = (Quat::from_scaled_axis(Vec3::new(2.0, -1.0, 0.5)), 1.0 / 60.0);
    let (mut q, mut spin, mut drift) = (Quat::IDENTITY, Vec3::Z * 20.0, 1.0);
    for _ in 0..3000 {
        spin = q.velocity_toward(goal, spin, dt, Spring { frequency: 2.0, damping_ratio: 0.5 });
        q = (Quat::from_scaled_axis(spin * dt) * q).normalize();
        drift = 1.0_f32.velocity_toward(1.0, drift, dt, SmoothTime(0.3));
    }
    assert!(q.radians_to(goal) < 1e-5 && spin.length() < 1e-4 && drift == 0.0, "{q} at {spin}");
}
