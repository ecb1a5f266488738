//! The promises that hold over many frames, when no two frames are alike and the motion is interrupted.

use crate::support::follower::Act;
use crate::support::run::{PACES, Run, for_each_form, rough};
use crate::support::subject::{Kind, representatives};
use crate::support::trial::{Trial, rounds, scalar};
use approx::assert_abs_diff_eq;
use ext::{TowardPace::*, *};
use fastrand::Rng;
use glam::DVec4;
use std::f64::consts::TAU;

type Frame = fn(&mut Run, f64);

const UPDATED: Frame = |run, dt| _ = run.act(Act::Update(dt));

/// At each pace, every kind of follower with and without a maximum speed, and the pace's own method on that kind.
fn for_each_mover(paces: &[TowardPace<f64>], mut check: impl FnMut(Run, Frame, &mut Rng)) {
    for_each_unlimited(paces, &mut check);
    for_each_limited(paces, check);
}

fn for_each_limited(paces: &[TowardPace<f64>], mut check: impl FnMut(Run, Frame, &mut Rng)) {
    let mut rng = Rng::with_seed(123);
    for_each_form(|subject, form| {
        for pace in paces.repeat(rounds(1)) {
            let mut run = Run::new(subject, form, pace);
            run.fields.max_speed = Some(0.5 + 4.0 * rng.f64());
            check(run, UPDATED, &mut rng);
        }
    });
}

fn for_each_unlimited(paces: &[TowardPace<f64>], mut check: impl FnMut(Run, Frame, &mut Rng)) {
    let called: Frame = |run, dt| {
        let output = run.plain(dt).run();
        (run.fields.value, run.fields.velocity) = (output.value, output.velocity);
    };
    let mut rng = Rng::with_seed(120);
    for_each_form(|subject, form| {
        for pace in paces.repeat(rounds(1)) {
            let run = Run::new(subject, form, pace);
            if run.has_plain_method() {
                check(run.clone(), called, &mut rng);
            }
            check(run, UPDATED, &mut rng);
        }
    });
}

fn any_vector(size: f64, rng: &mut Rng) -> DVec4 {
    DVec4::from([(); 4].map(|()| (rng.f64() * 2.0 - 1.0) * size))
}

/// Sends it somewhere else, and kicks it any way.
fn interrupt(run: &mut Run, rng: &mut Rng) {
    run.fields.target = run.at(rng.f64() * 6.0 - 3.0);
    run.fields.velocity = run.subject.inputs().held(run.form.velocity, any_vector(9.0, rng));
}

#[test]
fn everything_arrives_and_stays_and_what_turns_keeps_its_length() {
    let light = Spring { frequency: 12.0, damping_ratio: 0.05 };
    let heavy = Spring { frequency: 12.0, damping_ratio: 6.0 };
    let paces = [&PACES.map(|(pace, _)| pace)[..], &[light, heavy]].concat();
    for_each_mover(&paces, |mut run, frame, rng| {
        let has_length = run.subject.kind != Kind::Line || run.form.name == "direction";
        let most_drift = 8.0 * run.subject.precision.epsilon();
        let arrives = (0..20_000).any(|count| {
            if count < 100 && rng.u8(..10) == 0 {
                interrupt(&mut run, rng);
            }
            frame(&mut run, rough(rng));
            assert!(!has_length || (run.fields.value.length() - 1.0).abs() <= most_drift, "{run}");
            count >= 100 && run.act(Act::Update(0.0)).is_at_rest
        });
        assert!(arrives, "{run}");
        // A method that lands on `-q` gives `q` itself in its next frame.
        frame(&mut run, 0.01);
        assert!(run.act(Act::Update(0.0)).is_at_rest, "{run}");
        let rested = run.fields;
        (0..20).for_each(|_| frame(&mut run, rough(rng)));
        assert_eq!(run.fields, rested);
    });
}

#[test]
fn from_rest_no_kind_passes_its_target_by_more_than_a_rounding() {
    let heavy = Spring { frequency: 5.0, damping_ratio: 2.5 };
    let paces = [Speed(4.0), HalfLife(0.1), SmoothTime(0.2), SmoothTime(0.01), heavy];
    for_each_mover(&paces, |mut run, frame, rng| {
        let start = run.fields.value;
        run.fields.target = run.at(0.1 + 2.0 * rng.f64());
        // Degrees start at 170, and round as that does.
        let size = if run.form.name == "angle_deg" { 180.0 } else { 4.0 };
        let rounding = if run.is_line() { 0.0 } else { size * run.subject.precision.epsilon() };
        let most = run.gap() + rounding;
        for _ in 0..150 {
            frame(&mut run, rough(rng));
            assert!(run.between(start, run.fields.value) <= most, "{run}");
        }
    });
}

#[test]
fn any_frames_cover_the_ground_of_one_as_long_as_all() {
    let [undamped, light] =
        [0.0, 0.001].map(|damping_ratio| Spring { frequency: 1.3, damping_ratio });
    let paces = [Speed(0.01), HalfLife(9.0), DecayRate(0.1), SmoothTime(9.0), undamped, light];
    for_each_unlimited(&paces, |mut run, frame, rng| {
        // A ratio's bounce changes beyond a factor of 2.
        run.fields.target = run.at(0.5);
        let (mut whole, mut time) = (run.clone(), 0.0);
        for _ in 0..200 {
            // In these units the times add up exactly.
            let dt = (rough(rng) * 16_384.0).round() / 16_384.0;
            frame(&mut run, dt);
            time += dt;
        }
        frame(&mut whole, time);
        let size = if run.form.name == "angle_deg" { 180.0 } else { 1.0 };
        let apart = run.between(whole.fields.value, run.fields.value);
        assert!(apart <= 200.0 * size * run.subject.precision.epsilon(), "{run} and {whole}");
    });
}

#[test]
fn under_a_maximum_speed_any_frames_cover_nearly_the_ground_of_one_as_long_as_all() {
    let paces = [Speed(9.0), HalfLife(0.05), DecayRate(20.0), SmoothTime(0.1), SmoothTime(0.4)];
    for_each_limited(&paces, |mut run, frame, rng| {
        run.fields.target = run.at(3.0);
        let (start, max_speed) = (run.clone(), run.fields.max_speed.unwrap());
        // A spring is within 1.5% of its reach of the true path, so two runs are within 3% of each other.
        let allowed =
            if let SmoothTime(time) = run.fields.pace { 0.03 * max_speed * time } else { 0.0 };
        let size = if run.form.name == "angle_deg" { 180.0 } else { 3.0 };
        let rounding = 100.0 * size * run.subject.precision.epsilon();
        let mut time = 0.0;
        for _ in 0..100 {
            let dt = (rough(rng) * 4096.0).round() / 16_384.0;
            frame(&mut run, dt);
            time += dt;
            let mut whole = start.clone();
            frame(&mut whole, time);
            let apart = run.between(whole.fields.value, run.fields.value);
            assert!(apart <= allowed + rounding, "{run} and {whole}");
            let covered = run.between(start.fields.value, run.fields.value);
            assert!(covered <= max_speed * time + rounding, "{run} after {time} s");
        }
    });
}

#[test]
fn a_target_at_a_constant_velocity_is_trailed_by_a_constant_lag_in_both_directions() {
    let mut rng = Rng::with_seed(124);
    for_each_form(|subject, form| {
        for ((pace, lag), max_speed) in
            PACES.into_iter().flat_map(|it| [(it, None), (it, Some(9.0))])
        {
            let (mut run, mut position) = (Run::new(subject, form, pace), 0.0);
            run.fields.max_speed = max_speed;
            for speed in [0.5, -0.25] {
                let mut time = 0.0;
                while time < 6.0 {
                    let dt = rough(&mut rng).min(0.25);
                    (position, time) = (position + speed * dt, time + dt);
                    run.act(Act::Follow(run.at(position), dt));
                    let error = run.between(run.fields.value, run.at(position - speed * lag));
                    let size = if form.name == "angle_deg" { 180.0 } else { 4.0 };
                    assert!(time < 4.0 || error < 1e-5 * size, "{run} is off by {error}");
                }
            }
        }
    });
}

#[test]
fn a_follower_that_catches_a_moving_target_returns_the_target_itself() {
    let mut rng = Rng::with_seed(125);
    for_each_form(|subject, form| {
        for pace in [Speed(50.0), HalfLife(0.0), SmoothTime(0.0)] {
            let (mut run, mut position) = (Run::new(subject, form, pace), 0.0);
            for _ in 0..rounds(200) {
                let dt = 0.001 + rough(&mut rng) / 10.0;
                position = (position + (rng.f64() - 0.5) * 10.0 * dt).clamp(-3.0, 3.0);
                let target = run.at(position);
                let returned = run.act(Act::Follow(target, dt)).returned;
                // A direction keeps its own length, so it arrives by pointing the same way.
                let slack =
                    if form.name == "direction" { 4.0 * subject.precision.epsilon() } else { 0.0 };
                assert!(returned == target || run.gap() < slack, "{run}");
            }
        }
    });
}

#[test]
fn coasting_covers_the_same_ground_and_stops() {
    let mut rng = Rng::with_seed(121);
    for subject in &representatives() {
        for round in 0..rounds(12) {
            let (drag, friction) = [(6.0, 0.0), (0.0, 2.0), (0.5, 1.0)][round % 3];
            let start = if subject.kind == Kind::Rotation { DVec4::W } else { DVec4::X };
            let rest = [1e3, drag, friction].map(scalar);
            let whole = Trial::new(
                subject,
                "coast",
                [start, any_vector(1.0, &mut rng)].into_iter().chain(rest),
            );
            let mut part = whole.clone();
            let stops = (0..5000).any(|_| {
                let output = part.with(2, scalar(rough(&mut rng))).run();
                part.arguments[..2].copy_from_slice(&[output.value, output.velocity]);
                output.velocity == DVec4::ZERO
            });
            assert!(stops, "{part}");
            assert_abs_diff_eq!(
                part.arguments[0],
                whole.value(),
                epsilon = 64.0 * subject.precision.epsilon()
            );
        }
    }
}

#[test]
fn an_eased_move_is_smoothstep_from_rest_and_ends_on_time_when_interrupted() {
    fn check<K: TowardKind, T: TowardMotion<f32, K, Vector: Default> + PartialEq>(
        at: fn(f32) -> T,
    ) {
        let mut rng = Rng::with_seed(122);
        for _ in 0..rounds(100) {
            let (mut value, mut velocity) = (at(0.0), T::Vector::default());
            for leg in 0..4 {
                let (goal, duration) = (rng.f32() * 6.0 - 3.0, 0.05 + rng.f32());
                let (mut time_left, mut elapsed) = (duration, 0.0);
                while time_left > 0.0 && (leg == 3 || rng.u8(..10) > 0) {
                    let dt = rough(&mut rng) as f32;
                    (value, elapsed) = (
                        value.ease_toward(at(goal), &mut velocity, dt, &mut time_left),
                        elapsed + dt,
                    );
                    let t = if time_left > 0.0 { elapsed / duration } else { 1.0 };
                    let smoothstep = at(goal * t * t * (3.0 - 2.0 * t));
                    assert!(leg > 0 || value.snap_to(smoothstep, 1e-5) == smoothstep);
                    let early = duration - elapsed - 0.01 * dt;
                    assert!(if time_left > 0.0 {
                        early > -1e-6
                    } else {
                        early < 1e-6 && value == at(goal)
                    });
                }
            }
        }
    }
    check(|x| x);
    check(|x| glam::vec3(x, -0.5 * x, 0.0));
    check(glam::Quat::from_rotation_y);
    check(nalgebra::UnitComplex::new);
}

#[test]
fn a_spring_that_is_kicked_and_sent_elsewhere_gains_no_energy_between() {
    let springs =
        [0.0, 0.02, 0.3, 1.0].map(|damping_ratio| Spring { frequency: 5.0, damping_ratio });
    for_each_mover(&springs, |mut run, frame, rng| {
        // Beyond its reach a limited spring pulls with a constant force, so its energy is linear in the gap there.
        let reach = run.fields.max_speed.map_or(f64::INFINITY, |speed| 2.0 * speed / (TAU * 5.0));
        let swing = |run: &Run| {
            let stretch = run.gap().min(reach);
            let potential = stretch * (2.0 * run.gap() - stretch);
            potential.sqrt().hypot(run.fields.velocity.length() / (TAU * 5.0))
        };
        let size = if run.form.name == "angle_deg" { 180.0 } else { 16.0 };
        for _ in 0..100 {
            if rng.u8(..10) == 0 {
                interrupt(&mut run, rng);
            }
            let before = run.clone();
            let dt = rough(rng);
            frame(&mut run, dt);
            let rounding = 4.0 * size * run.subject.precision.epsilon();
            assert!(swing(&run) <= swing(&before) + rounding, "{before} to {run} in {dt}");
        }
    });
}
