//! A ratio's spring, which bounces only within a factor of 2 of its target.

use crate::support::trial::rounds;
use ext::{TowardPace::*, *};
use fastrand::Rng;
use std::f64::consts::{LN_2, TAU};

/// The highest value on the way to 1, by the law in steps of a thousandth of a radian. `kick` is in logarithms
/// a radian.
fn true_peak(from: f64, kick: f64, ratio: f64) -> f64 {
    let (mut x, mut v, mut peak) = (from.ln(), kick, from.ln());
    for _ in 0..40_000 {
        let damping = if x.abs() > LN_2 { ratio.max(1.0) } else { ratio };
        v -= (x + 2.0 * damping * v) * 1e-3;
        x += v * 1e-3;
        peak = peak.max(x);
    }
    peak.exp()
}

/// The highest value in 40 radians of frames. The method and the follower must agree on it.
fn peak(from: f32, velocity: f32, frequency: f32, damping_ratio: f32, dt: f32) -> f64 {
    let mut follower =
        TowardFollower::ratio(from, Spring { frequency, damping_ratio }).with_tolerance(0.0);
    (follower.target, follower.velocity) = (1.0, velocity);
    let (mut value, mut velocity, mut peak) = (from, velocity, from);
    for _ in 0..=(6.4 / (frequency * dt)) as usize {
        value = value.spring_toward_log(1.0, &mut velocity, dt, frequency, damping_ratio);
        assert_eq!(follower.update(dt), value);
        peak = peak.max(value);
    }
    peak.into()
}

#[test]
fn known_peaks() {
    let cases = [
        (0.0, 0.5, 1.184),
        (0.0, 0.3, 1.426),
        (0.0, 0.2, 1.628),
        (0.0625, 0.3, 1.404),
        (0.501, 0.3, 1.294),
    ];
    for (from, ratio, expected) in cases {
        for (frequency, rate) in [(1.0, 60.0), (2.0, 60.0), (2.0, 240.0), (1.0, 1000.0)] {
            assert_within_share!(peak(from, 0.0, frequency, ratio, 1.0 / rate), expected, 0.01);
        }
    }
}

#[test]
fn any_swing_peaks_near_the_law_and_no_frame_makes_it_larger() {
    let mut rng = Rng::with_seed(45);
    for round in 0..rounds(150) {
        let (from, ratio) = ((rng.f32() * -12.0).exp(), [0.0, 1.0, 1.0][round % 3] * rng.f32());
        let (frequency, kick) = (0.5 + 3.5 * rng.f32(), [0.0, 9.0][round % 2] * (rng.f32() - 0.3));
        let expected = true_peak(from.into(), kick.into(), ratio.into());
        let found = |dt| peak(from, kick * TAU as f32 * frequency, frequency, ratio, dt);
        assert_within_share!(found(1.0 / 60.0), expected, 0.05);
        assert_within_share!(found(1.0 / 240.0), expected, 0.02);
        for dt in [0.03, 0.1, 0.25, 1.0, 7.0, 1e4, 1e30].map(|dt| dt * (1.0 + rng.f32())) {
            assert!(
                found(dt) <= expected * 1.05,
                "{from} at {kick}, {frequency} Hz, {ratio}, in frames of {dt}"
            );
        }
    }
}

#[test]
fn a_pop_up_that_is_reopened_while_it_closes_stays_near_its_size() {
    for closing in 0..200 {
        let mut scale =
            TowardFollower::ratio(1.0_f32, Spring { frequency: 1.0, damping_ratio: 0.5 });
        // By `follow` too, to which a new target has moved there during the frame.
        let mut followed = scale;
        for (frames, target) in [(closing, 0.0), (300, 1.0)] {
            scale.target = target;
            for _ in 0..frames {
                assert!(scale.update(1.0 / 60.0).max(followed.follow(target, 1.0 / 60.0)) < 1.3);
            }
        }
        assert!((scale.value - 1.0).abs() < 1e-3, "{scale:?}");
    }
}

#[test]
fn a_moving_target_and_a_top_speed_keep_the_bounce_small() {
    for max_speed in [None, Some(3.0), Some(30.0)] {
        for dt in [1.0 / 240.0, 1.0 / 60.0, 0.2] {
            let mut scale =
                TowardFollower::ratio(0.001_f32, Spring { frequency: 2.0, damping_ratio: 0.3 });
            scale.max_speed = max_speed;
            let peak = (0..2000).map(|_| scale.follow(1.0, dt)).fold(0.0, f32::max);
            assert!(
                f64::from(peak) <= 1.05 * true_peak(0.001, 0.0, 0.3) && scale.is_at_rest(),
                "{peak}"
            );
        }
    }
}
