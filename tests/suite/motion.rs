//! What happens over many frames.

use crate::support::chase::{Chase, FRAME_RATES};
use crate::support::inputs::Precision;
use crate::support::subject::{Kind, Subject, representatives};
use crate::support::trial::{rounds, scalar, xyz};
use approx::assert_abs_diff_eq;
use ext::*;
use glam::{DVec4, Vec2};
use std::f64::consts::{PI, TAU};

fn lines() -> Vec<Subject> {
    representatives().into_iter().filter(|subject| subject.kind == Kind::Line).collect()
}

fn scalars_and_a_vector() -> Vec<Subject> {
    lines().into_iter().filter(|subject| subject.dimension == 1 || subject.name == "Vec3").collect()
}

/// Half as long again as `e^(-rate·t)` takes to fall through the scalar's whole range. A velocity
/// fades more slowly than that once it is too small to move the position.
fn time_to_fade(subject: &Subject, rate: f64) -> f64 {
    (10.0 - subject.precision.min_positive().ln()) * 1.5 / rate
}

#[test]
fn smerp_covers_the_same_ground_at_any_frame_rate() {
    for subject in &lines() {
        for rate in FRAME_RATES {
            let mut chase =
                Chase::new(subject, "smerp", scalar(1000.0), scalar(200.0), rate, &[0.5]);
            (0..rate as usize).for_each(|_| chase.step());
            let seconds = rate * chase.trial.arguments[2].x;
            let one_value_a_frame = rate * 512.0 * subject.precision.epsilon();
            assert_abs_diff_eq!(
                chase.offset().x,
                800.0 * 0.25_f64.powf(seconds),
                epsilon = one_value_a_frame
            );
        }
    }
}

#[test]
fn a_stalled_component_moves_exactly_one_value() {
    for from in [1.0, 1.5, 1.9999999, 1000.0, 1e-30, 3e38, -1.0, -1000.0_f32] {
        assert_eq!(from.smerp(from + from.abs() / 8.0, 1e-9, 1.0), from.next_up());
        assert_eq!(from.smerp(from - from.abs() / 8.0, 1e-9, 1.0), from.next_down());
        let from = f64::from(from);
        assert_eq!(from.smerp(from + from.abs(), 1e-19, 1.0), from.next_up());
        assert_eq!(from.smerp(from - from.abs(), 1e-19, 1.0), from.next_down());
    }
    assert_eq!(0.0_f32.smerp(1e-30, 1e-30, 1.0), f32::MIN_POSITIVE);
}

#[test]
fn the_stalls_of_plain_smoothing_are_gone() {
    let after = |from: f32, to| (0..4000).fold(from, |value, _| value.smerp(to, 1.0 / 60.0, 0.5));
    assert_eq!((after(1.0, 0.0), after(0.0, 1000.0)), (0.0, 1000.0));
}

#[test]
fn everything_damped_arrives_from_both_sides() {
    // The method, its tuning, the rate at which it fades, and whether it may overshoot.
    let motions: [(&str, &[f64], f64, bool); 7] = [
        ("smerp", &[0.01], 69.0, false),
        ("smooth_damp", &[0.025], 80.0, false),
        ("smooth_damp_limited", &[0.025, 4000.0], 60.0, false),
        ("spring_toward", &[40.0, 0.3], 75.0, true),
        ("spring_toward", &[12.0, 0.999], 75.0, true),
        ("spring_toward", &[12.0, 1.001], 70.0, false),
        ("spring_toward", &[100.0, 4.0], 79.0, false),
    ];
    let journeys = [
        (xyz(0.0, 5.0, -3.0), xyz(1000.0, 0.0, 0.1)),
        (xyz(1.0, 1024.5, 7.0), xyz(0.0, 1024.0, 7.0)),
    ];
    for subject in &scalars_and_a_vector() {
        for (name, tuning, fading, overshoots) in motions {
            for (rate, (from, to)) in
                FRAME_RATES.into_iter().flat_map(|rate| journeys.map(|ends| (rate, ends)))
            {
                let mut ahead = Chase::new(subject, name, from, to, rate, tuning);
                let mut mirrored = Chase::new(subject, name, -from, -to, rate, tuning);
                let side = ahead.offset().signum();
                ahead.settle(time_to_fade(subject, fading) * rate, |ahead| {
                    mirrored.step();
                    assert_eq!(mirrored.position(), -ahead.position(), "{}", ahead.trial);
                    assert!(
                        overshoots || (ahead.offset() * side).min_element() >= 0.0,
                        "{}",
                        ahead.trial
                    );
                });
            }
        }
    }
}

#[test]
fn slow_and_lightly_damped_springs_arrive_too() {
    let single = &representatives()[0];
    let mut rng = fastrand::Rng::with_seed(4);
    for _ in 0..rounds(12) {
        let (frequency, ratio) = (0.5 + 5.0 * rng.f64(), 0.02 * 500_f64.powf(rng.f64()));
        let (rate, target) =
            (FRAME_RATES[rng.usize(..4)], [0.0, 1.0, -777.7, 1e-36][rng.usize(..4)]);
        let fading = TAU * frequency * (ratio - (ratio * ratio - 1.0).max(0.0).sqrt());
        let mut spring = Chase::new(
            single,
            "spring_toward",
            scalar(3.0),
            scalar(target),
            rate,
            &[frequency, ratio],
        );
        spring.settle(time_to_fade(single, fading) * rate, |_| {});
    }
}

#[test]
fn a_limit_finer_than_the_scalar_still_arrives() {
    let single = &representatives()[0];
    let tuning = [0.01, 0.1];
    Chase::new(single, "smooth_damp_limited", scalar(4096.0), scalar(4097.0), 1000.0, &tuning)
        .settle(3000.0, |_| {});
}

#[test]
fn angles_cross_the_seam_the_short_way_and_arrive() {
    for subject in lines().iter().filter(|subject| subject.dimension == 1) {
        for (name, tuning) in [("smerp_angle", 0.01), ("smooth_damp_angle", 0.025)] {
            for (from, to) in [(3.0, -3.0), (-3.0, 3.0), (-3.0, PI), (0.1, -3.1_f64)] {
                for rate in FRAME_RATES {
                    let mut angle =
                        Chase::new(subject, name, scalar(from), scalar(to), rate, &[tuning]);
                    let mut left = f64::INFINITY;
                    angle.settle(time_to_fade(subject, 69.0) * rate, |angle| {
                        let gap = angle.offset().x.abs();
                        let gap = gap.min(2.0 * subject.precision.round(PI) - gap);
                        assert!(gap <= left.min(PI), "{}", angle.trial);
                        left = gap;
                    });
                }
            }
        }
    }
}

#[test]
fn one_long_frame_lands_where_many_short_ones_do() {
    for subject in &lines() {
        for ratio in [0.0, 0.2, 0.9999, 1.0, 1.0001, 3.0, 1000.0] {
            let spring = |rate| {
                Chase::new(
                    subject,
                    "spring_toward",
                    xyz(9.0, -4.0, 2.0),
                    DVec4::ONE,
                    rate,
                    &[1.5, ratio],
                )
            };
            let (mut long, mut short) = (spring(2.0), spring(1024.0));
            long.step();
            (0..512).for_each(|_| short.step());
            // Roundings of about 4 ε each add up as a random walk, or at worst in one direction.
            let epsilon = 512.0 * 4.0 * subject.precision.epsilon();
            assert_abs_diff_eq!(long.position(), short.position(), epsilon = epsilon);
            assert_abs_diff_eq!(long.velocity(), short.velocity(), epsilon = epsilon * TAU * 1.5);
        }
    }
}

#[test]
fn the_closed_form_solves_the_differential_equation() {
    const STEPS: usize = 40_000;
    for ratio in [0.0, 0.2, 0.9999, 1.0, 1.0001, 3.0, 1000.0] {
        let (omega, h) = (TAU * 1.5, 0.4 / STEPS as f64);
        let slope =
            |s: glam::DVec2| glam::dvec2(s.y, -2.0 * ratio * omega * s.y - omega * omega * s.x);
        let integrated = (0..STEPS).fold(glam::dvec2(2.0, -7.0), |state, _| {
            // The classic Runge-Kutta method.
            let first = slope(state);
            let second = slope(state + first * h / 2.0);
            let third = slope(state + second * h / 2.0);
            state + (first + 2.0 * second + 2.0 * third + slope(state + third * h)) * h / 6.0
        });
        let mut velocity = -7.0;
        let position = 2.0.spring_toward(0.0, &mut velocity, 0.4, 1.5, ratio);
        assert_abs_diff_eq!(glam::dvec2(position, velocity), integrated, epsilon = 1e-11);
    }
}

#[test]
fn the_speed_limit_holds_in_step_and_in_velocity() {
    for subject in &lines() {
        for rate in FRAME_RATES {
            // It cruises for over 50 times `smooth_time / 4`, by when it is at the limit to the last place.
            let tuning = [0.02, 20.0];
            let mut chase = Chase::new(
                subject,
                "smooth_damp_limited",
                DVec4::ZERO,
                xyz(6.0, -5.0, 4.0),
                rate,
                &tuning,
            );
            let (rounding, mut fastest) = (16.0 * subject.precision.epsilon(), 0.0_f64);
            for _ in 0..rate as usize {
                let before = chase.position();
                chase.step();
                assert!(
                    chase.position().distance(before) <= 20.0 / rate + rounding,
                    "{}",
                    chase.trial
                );
                fastest = fastest.max(chase.velocity().length());
            }
            assert_abs_diff_eq!(fastest, 20.0, epsilon = 4.0 * rounding);
        }
    }
}

#[test]
fn a_kicked_spring_recoils_never_gains_energy_and_settles() {
    for subject in &scalars_and_a_vector() {
        for (ratio, fading) in [(0.1, 5.0), (1.0, 50.0), (2.0, 13.0)] {
            let mut spring =
                Chase::new(subject, "spring_toward", DVec4::ONE, DVec4::ONE, 120.0, &[8.0, ratio]);
            spring.trial.arguments[2] = scalar(-5.0);
            spring.step();
            assert!(spring.offset().x < 0.0);
            // The root of the energy, as a distance.
            let swing = |spring: &Chase| spring.offset().x.hypot(spring.velocity().x / (TAU * 8.0));
            let mut before = swing(&spring);
            spring.settle(time_to_fade(subject, fading) * 120.0, |spring| {
                assert!(swing(spring) <= before + subject.precision.epsilon(), "{}", spring.trial);
                before = swing(spring);
            });
        }
    }
}

#[test]
fn an_undamped_spring_swings_on() {
    for subject in &scalars_and_a_vector() {
        let mut spring =
            Chase::new(subject, "spring_toward", scalar(1.0), DVec4::ZERO, 64.0, &[1.0, 0.0]);
        (0..64 * 100).for_each(|_| spring.step());
        let epsilon = if subject.precision == Precision::Single { 1e-4 } else { 1e-12 };
        assert_abs_diff_eq!(spring.position().x, 1.0, epsilon = epsilon);
    }
}

#[test]
fn a_vector_that_keeps_turning_keeps_its_length() {
    for step in [1e-4, 3e-4, 0.001, 0.003, 0.01, 0.05] {
        let turned = (0..20_000).fold(Vec2::X, |aim, _| aim.rotate_toward(aim.perp(), step));
        // A random walk of roundings reaches about 1e-5, and a bias of one each frame 1e-3.
        assert_abs_diff_eq!(turned.length(), 1.0, epsilon = 1e-4);
    }
}

#[test]
fn a_million_uneven_frames_stay_bounded() {
    let mut rng = fastrand::Rng::with_seed(9);
    let [mut target, mut smoothed, mut damped, mut limited, mut sprung] = [Vec2::ZERO; 5];
    let ([mut v0, mut v1, mut v2], mut aim, mut yaw, mut spin) =
        ([Vec2::ZERO; 3], Vec2::X, 0.0, 0.0);
    for _ in 0..1_000_000 {
        let dt = 1e-4 * 1e4_f32.powf(rng.f32() * rng.f32());
        if rng.u8(..20) == 0 {
            target = Vec2::ZERO.rand_in_circle(100.0, &mut || rng.u64(..));
        }
        smoothed = smoothed.smerp(target, dt, 0.1);
        damped = damped.smooth_damp(target, &mut v0, dt, 0.2);
        limited = limited.smooth_damp_limited(target, &mut v1, dt, 0.2, 50.0);
        sprung = sprung.spring_toward(target, &mut v2, dt, 3.0, 0.3);
        aim = aim.rotate_toward(target, 4.0 * dt);
        yaw = yaw.smooth_damp_angle(Vec2::ZERO.heading_to(target), &mut spin, dt, 0.2);
        assert!([smoothed, damped, limited].iter().all(|chase| chase.length() <= 100.001));
        // The most that any target within 100 can drive this spring is 100·coth(πζ / 2√(1 - ζ²)).
        assert!(sprung.length() <= 219.0 && (aim.length() - 1.0).abs() < 0.01);
        assert!(yaw.abs() <= std::f32::consts::PI && spin.abs() < 32.0);
    }
}
