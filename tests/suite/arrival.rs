//! Soaks of the arrival rules, where rounding is as large as what the formula does.

use crate::support::chase::{Chase, FRAME_RATES, named};
use crate::support::subject::Subject;
use crate::support::trial::{rounds, scalar, xyz};
use approx::assert_abs_diff_eq;
use ext::*;
use fastrand::Rng;
use glam::{DQuat, DVec4, Vec2, Vec3, vec2, vec3};
use std::f64::consts::{PI, TAU};

/// Zero, powers of two, where the spacing of the numbers changes, and the rest.
fn any_target(rng: &mut Rng) -> f64 {
    let size =
        [0.0, 2_f64.powi(rng.i32(-4..14)), 2_f64.powf(rng.f64() * 18.0 - 4.0)][rng.usize(..3)];
    size.copysign(rng.f64() - 0.5)
}

fn log_between(low: f64, high: f64, rng: &mut Rng) -> f64 {
    low * (high / low).powf(rng.f64())
}

#[test]
fn a_hitch_near_the_end_does_not_overshoot() {
    let mut velocity = 0.0;
    let near = (0..156).fold(0.0_f32, |x, _| x.smooth_damp(10.0, &mut velocity, 1.0 / 60.0, 0.3));
    assert!(near.smooth_damp(10.0, &mut velocity, 0.1, 0.3) <= 10.0);
}

#[test]
fn from_rest_no_frame_of_any_length_passes_the_target() {
    let mut rng = Rng::with_seed(11);
    let subjects = named(["f32", "f32", "Vec2", "f64"]);
    for round in 0..rounds(60) {
        let time = log_between(0.03, 0.3, &mut rng);
        let (ratio, limit) = (
            [1.0, log_between(1.0, 12.0, &mut rng)][rng.usize(..2)],
            log_between(3.0, 300.0, &mut rng),
        );
        let (name, tuning) = match round % 3 {
            0 => ("smooth_damp", vec![time]),
            1 => ("smooth_damp_limited", vec![time, limit]),
            _ => ("spring_toward", vec![ratio / (PI * time), ratio]),
        };
        let to = xyz(any_target(&mut rng), any_target(&mut rng), 0.0);
        let from =
            to + xyz(rng.f64() - 0.5, rng.f64() - 0.5, 0.0) * log_between(1e-3, 30.0, &mut rng);
        let rate = FRAME_RATES[rng.usize(..3)];
        let mut chase = Chase::new(&subjects[round % 4], name, from, to, rate, &tuning);
        let side = chase.offset().signum();
        chase.settle(400.0 * rate, |chase| {
            let mut hitched = chase.clone();
            hitched.set_dt(time * log_between(0.1, 10.0, &mut rng));
            hitched.step();
            for after in [&hitched, &*chase] {
                assert!((after.offset() * side).min_element() >= 0.0, "after {}", chase.trial);
            }
            chase.set_dt(if rng.u8(..50) == 0 { 0.1 } else { 1.0 / rate });
        });
    }
}

#[test]
fn a_slow_limit_far_from_the_origin_arrives_though_the_target_bobs() {
    for bob in [0.0, 0.5] {
        let (mut position, mut velocity) = (vec2(1e5, 1.0), Vec2::ZERO);
        for frame in 0..100 * 60 {
            let target = vec2(100_010.0, bob * (frame as f32 / 10.0).sin());
            position = position.smooth_damp_limited(target, &mut velocity, 1.0 / 60.0, 0.3, 0.2);
        }
        assert_eq!(position.x, 100_010.0);
        assert!(bob > 0.0 || (position.y, velocity) == (0.0, Vec2::ZERO));
    }
}

#[test]
fn a_step_too_small_for_every_axis_arrives() {
    let walk = |from: Vec3, to, step| (0..20_000).fold(from, |at, _| at.move_toward(to, step));
    let (near, far) = (vec3(10_008.0, 10_006.0, 0.0), vec3(1e6 + 3.0, 0.0, 1e6 + 4.0));
    assert_eq!(walk(vec3(1e4, 1e4, 0.0), near, 0.1 / 240.0), near);
    assert_eq!(walk(vec3(1e6, 0.0, 1e6), far, 1.0 / 60.0), far);
    assert_eq!(1e4_f32.move_toward(2e4, -1e-9), 1e4_f32.next_down());
    assert_eq!(f32::MAX.move_toward(0.0, -1.0), f32::MAX);

    let turned =
        (0..1000).fold(vec2(0.6, 0.8), |aim, _| aim.rotate_toward(vec2(0.6, 0.8001), 1e-12));
    assert!(turned.radians_to(vec2(0.6, 0.8001)) <= 4.0 * f32::EPSILON);
    assert_eq!((0..9000).fold(3.0_f32, |yaw, _| yaw.move_toward_angle(3.001, 1e-12)), 3.001);
}

#[test]
fn a_light_spring_follows_the_true_curve() {
    for (target, ratio, seconds, rate) in [(1000.0, 0.001, 60, 240), (10_000.0, 0.01, 10, 144)] {
        let (mut velocity, dt) = (0.0, 1.0 / rate as f32);
        let frames = 0..seconds * rate;
        let end = frames
            .fold(target + 1.0, |x: f32, _| x.spring_toward(target, &mut velocity, dt, 0.5, ratio));
        // After a whole number of swings, only the fading shows.
        let faded = (-ratio * std::f32::consts::PI * seconds as f32).exp();
        assert_abs_diff_eq!(end, target + faded, epsilon = 0.02);
    }
}

#[test]
fn springs_arrive_when_their_rounding_repeats_every_swing() {
    let mut rng = Rng::with_seed(12);
    for _ in 0..rounds(20) {
        let (frames_per_swing, ratio) =
            (rng.u32(2..16) as f32, log_between(1e-4, 0.05, &mut rng) as f32);
        let target = [1.0, 1000.0, -777.7, 4096.0_f32][rng.usize(..4)];
        let (mut x, mut velocity) = (target * (1.0 + 3e-5 * rng.f32()), 0.0);
        // The velocity has the whole range of the scalar to fade through.
        let most = 130.0 * frames_per_swing / (TAU as f32 * ratio);
        let arrives = (0..most as usize).any(|_| {
            x = x.spring_toward(target, &mut velocity, 1.0 / 60.0, 60.0 / frames_per_swing, ratio);
            (x, velocity) == (target, 0.0)
        });
        assert!(arrives, "{x} at {velocity}: {frames_per_swing} frames a swing, ratio {ratio}");
    }
}

/// A curved kind: its types, the suffix of its methods, and a source of its values.
type Curved = ([Subject; 2], &'static str, fn(&mut Rng) -> DVec4);

fn curved_kinds() -> [Curved; 6] {
    let vector = |rng: &mut Rng| xyz(rng.f64() - 0.5, rng.f64() - 0.5, rng.f64() - 0.5) * 9.0;
    let rotation = |rng: &mut Rng| {
        // A target that has drifted from unit length is arrived at all the same.
        let length = [1.0, 1.0, -1.0, 1.00002, 1.01][rng.usize(..5)];
        DVec4::from(DQuat::rand_rotation(&mut || rng.u64(..))) * length
    };
    [
        (named(["Quat", "DQuat"]), "", rotation),
        (named(["Complex", "DComplex"]), "", |rng| {
            let length = [1.0, 1.0, 1.00002, 1.01][rng.usize(..4)];
            xyz(rng.f64() - 0.5, rng.f64() - 0.5, 0.0).normalize() * length
        }),
        (named(["Vec3", "DVec3"]), "_direction", vector),
        (named(["Vec2", "DVec2"]), "_direction", vector),
        (named(["f32", "f64"]), "_log", |rng| scalar(log_between(1e-3, 1e3, rng))),
        (named(["f32", "f64"]), "_angle", |rng| scalar(rng.f64() * 6.2 - 3.1)),
    ]
}

/// Of the curved kinds, only rotations have a speed limit. Any other name that is missing fails the test.
fn method_name(verb: &str, suffix: &str) -> Option<String> {
    match (verb, suffix) {
        ("smooth_damp_limited", "_direction" | "_log" | "_angle") => None,
        ("move_toward", "_direction") => Some("rotate_toward".into()),
        _ => Some(format!("{verb}{suffix}")),
    }
}

/// Twice the time that `e^(-fading·t)` takes to fall below the scalar's last place.
fn time_to_fade(subject: &Subject, fading: f64) -> f64 {
    (8.0 - subject.precision.epsilon().ln()) * 2.0 / fading
}

#[test]
fn every_curved_kind_arrives_at_any_frame_rate() {
    let motions: [(&str, &[f64], f64); 5] = [
        ("smerp", &[0.02], 34.0),
        ("smooth_damp", &[0.05], 40.0),
        ("smooth_damp_limited", &[0.05, 20.0], 40.0),
        ("spring_toward", &[20.0, 0.3], 37.0),
        ("spring_toward", &[50.0, 4.0], 39.0),
    ];
    let mut rng = Rng::with_seed(13);
    for (subjects, suffix, any) in curved_kinds() {
        for (subject, (verb, tuning, fading)) in
            subjects.iter().flat_map(|subject| motions.map(|motion| (subject, motion)))
        {
            let Some(name) = method_name(verb, suffix) else { continue };
            for rate in FRAME_RATES.repeat(rounds(1)) {
                let mut chase =
                    Chase::new(subject, &name, any(&mut rng), any(&mut rng), rate, tuning);
                // The velocity of an angle fades through the whole range, as on a line.
                let range = if suffix == "_angle" { 20.0 } else { 1.0 };
                chase.settle(range * time_to_fade(subject, fading) * rate, |_| {});
                chase.step();
                assert!(chase.is_resting(), "{}", chase.trial);
            }
        }
    }
}

#[test]
fn light_springs_arrive_on_every_curved_kind() {
    let mut rng = Rng::with_seed(14);
    for (subjects, suffix, any) in curved_kinds() {
        for round in 0..rounds(6) {
            let (subject, rate) = (&subjects[usize::from(round % 6 == 5)], FRAME_RATES[round % 3]);
            let frames_per_swing =
                [4.0, rng.u32(3..30).into(), log_between(2.1, 30.0, &mut rng)][round % 6 / 2];
            let ratio = if round == 0 { 0.005 } else { log_between(0.003, 0.1, &mut rng) };
            let (name, tuning) =
                (format!("spring_toward{suffix}"), [rate / frames_per_swing, ratio]);
            let mut spring =
                Chase::new(subject, &name, any(&mut rng), any(&mut rng), rate, &tuning);
            let range = if suffix == "_angle" { 20.0 } else { 1.0 };
            spring.settle(range * time_to_fade(subject, TAU * tuning[0] * ratio) * rate, |_| {});
        }
    }
}

#[test]
fn the_least_step_takes_every_curved_kind_to_its_target() {
    let mut rng = Rng::with_seed(15);
    for (subjects, suffix, any) in curved_kinds() {
        let motions: [(&str, &[f64]); 3] =
            [("move_toward", &[]), ("smerp", &[1.0]), ("smooth_damp_limited", &[1e-30, 1.0])];
        for (subject, (verb, tuning)) in
            subjects.iter().flat_map(|subject| motions.map(|motion| (subject, motion)))
        {
            let Some(name) = method_name(verb, suffix) else { continue };
            for _ in 0..rounds(20) {
                let to = any(&mut rng);
                let from =
                    to * (any(&mut rng).map(f64::sin) * 100.0 * subject.precision.epsilon() + 1.0);
                Chase::new(subject, &name, from, to, 1e25, tuning).settle(1000.0, |_| {});
            }
        }
    }
}

#[test]
fn a_light_spring_brings_a_long_direction_to_rest() {
    let mut rng = Rng::with_seed(16);
    for subject in &named(["Vec2", "Vec3"]) {
        for round in 0..rounds(720) {
            let length = log_between(1.0, 1000.0, &mut rng);
            let from = if round % 2 == 0 {
                xyz(820.0, -150.0, 0.0)
            } else {
                xyz(rng.f64(), rng.f64(), rng.f64()) * length
            };
            let to =
                xyz(rng.f64() - 0.5, rng.f64() - 0.5, rng.f64() - 0.5) - from.normalize() * 2.0;
            let rate = FRAME_RATES[round % 3];
            Chase::new(subject, "spring_toward_direction", from, to, rate, &[3.0, 0.2])
                .settle(time_to_fade(subject, TAU * 0.6) * rate, |_| {});
        }
    }
}

#[test]
fn rounding_that_repeats_with_the_swing_keeps_no_curved_kind_going() {
    let mut rng = Rng::with_seed(17);
    for ([subject, _], suffix, any) in curved_kinds().iter().filter(|kind| kind.1 != "_angle") {
        for round in 0..rounds(240) {
            let frames_per_swing = [1.0, 1.5, 2.0, 3.0, 4.0, 6.0][round % 6];
            let ratio = log_between(0.001, [0.05, 0.05, 0.05, 4.0][round / 6 % 4], &mut rng);
            let to = any(&mut rng);
            let from = to * (any(&mut rng).map(f64::sin) * log_between(1e-6, 1e-4, &mut rng) + 1.0);
            let (name, tuning) =
                (format!("spring_toward{suffix}"), [60.0 / frames_per_swing, ratio]);
            let fading = TAU * tuning[0] * ratio.min(0.5 / ratio);
            Chase::new(subject, &name, from, to, 60.0, &tuning)
                .settle(time_to_fade(subject, fading) * 60.0 + 20.0, |_| {});
        }
    }
}
