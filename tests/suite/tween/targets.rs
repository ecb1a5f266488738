//! Targets that are noisy or that move, and `teleport` and `time_left`.

use super::ruler;
use crate::support::run::uneven;
use crate::support::subject::{Kind, Subject, representatives};
use crate::support::trial::rounds;
use crate::support::tween::{Cue, Seen};
use crate::types::subjects;
use ext::*;
use fastrand::Rng;
use glam::{Affine3A, DVec4, Quat, Vec3, vec3};
use std::f64::consts::PI;

const DT: f32 = 1.0 / 60.0;

/// Frames at 30 and 144 fps, and with a variable `dt`.
const FRAME_TIMES: [fn(&mut Rng) -> f64; 3] =
    [|_| f64::from(1.0_f32 / 30.0), |_| f64::from(1.0_f32 / 144.0), uneven];

/// What the tween shows after each `update`.
fn frames(subject: &Subject, start: DVec4, cues: &[Cue]) -> Vec<Seen> {
    let seen = (subject.tween)(start, cues).into_iter().zip(cues);
    seen.filter(|(_, cue)| matches!(cue, Cue::Update(_))).map(|(seen, _)| seen).collect()
}

#[test]
fn one_bit_of_noise_arrives_in_frame_30_on_any_curve_and_stays_at_rest() {
    let cubic_in_out =
        |t: f32| if t < 0.5 { 4.0 * t.powi(3) } else { 1.0 - 4.0 * (1.0 - t).powi(3) };
    for curve in [|t| t, |t| t * (2.0 - t), |t| t * t * (2.7 * t - 1.7), cubic_in_out] {
        let mut x = TowardTween::new(0.0);
        for frame in 1..=90 {
            let target = [1.0, 1_f32.next_up()][frame % 2];
            x.go_to(target, 0.5);
            let value = x.update_with(DT, curve);
            assert_eq!((value == target, x.is_at_rest()), (frame >= 30, frame >= 30));
        }
    }
}

#[test]
fn with_a_noisy_target_every_type_stays_on_its_curve_and_arrives_on_time() {
    let mut rng = Rng::with_seed(140);
    for subject in &subjects() {
        let (ruler, epsilon) = (ruler(subject), subject.precision.epsilon());
        // Noise straddles a half turn, where it could change which way round is shortest.
        for (length, next_dt) in [1.0, PI].into_iter().flat_map(|it| FRAME_TIMES.map(|dt| (it, dt)))
        {
            let (mut cues, mut expected, mut time) =
                (vec![Cue::GoTo(ruler.at(length - 2e-4), 0.5)], vec![], 0.0);
            let mut is_over = false;
            while time < 1.0 {
                // At rest, only rounding error counts as noise.
                let dt = next_dt(&mut rng);
                time += dt;
                is_over |= 0.5 - time <= dt / 100.0;
                let target = ruler
                    .at(length + (rng.f64() - 0.5) * if is_over { 2.0 * epsilon } else { 8e-4 });
                cues.extend([Cue::GoTo(target, 0.5), Cue::Update(dt)]);
                let on_curve = ruler.at(length * (1.0 - (1.0 - time / 0.5).powi(2)));
                expected.push(if is_over { (target, true) } else { (on_curve, false) });
            }
            for (seen, (value, is_over)) in
                frames(subject, ruler.at(0.0), &cues).into_iter().zip(expected)
            {
                let holds = if is_over {
                    seen.returned == value
                } else {
                    ruler.between(seen.returned, value) < 0.002
                };
                assert!(
                    holds && seen.is_at_rest == is_over,
                    "{} {seen:?}, not {value}",
                    subject.name
                );
            }
        }
    }
}

#[test]
fn a_seat_converted_from_world_space_every_frame_is_reached_on_time() {
    let (seat, mut passenger, mut changes) =
        (vec3(1.0, 0.5, -2.0), TowardTween::new(Vec3::ZERO), 0);
    for frame in 1..=30_u8 {
        let time = f32::from(frame) * DT;
        let ship = Affine3A::from_rotation_translation(
            Quat::from_rotation_y(time),
            vec3(500.0, 0.0, 9.0 * time),
        );
        let target = ship.inverse().transform_point3(ship.transform_point3(seat));
        changes += usize::from(target != passenger.target());
        passenger.go_to(target, 0.5);
        assert_eq!(passenger.update_with(DT, |t| t * t) == target, frame == 30);
    }
    assert!(changes > 20, "the target was not noisy");
}

#[test]
fn a_rotation_whose_target_is_recomputed_from_its_own_value_is_on_time() {
    let mut rng = Rng::with_seed(141);
    let mut draw = || rng.u64(..);
    for _ in 0..rounds(2000) {
        let mut turn = TowardTween::new(Quat::rand_rotation(&mut draw));
        let normal = Vec3::ZERO.rand_on_sphere(1.0, &mut draw);
        for frame in 1..=30 {
            turn.go_to(turn.value().aligning(Vec3::Y, normal, Vec3::ZERO, Vec3::ZERO), 0.5);
            turn.update(DT);
            assert_eq!(turn.is_at_rest(), frame == 30, "{turn:?}");
        }
    }
}

#[test]
fn noise_is_measured_against_the_move_in_progress_and_never_delays_it() {
    let mut x = TowardTween::new(0.0_f32);
    x.go_to(10_000.0, 1.0);
    x.update(0.5);
    let [mut larger, mut sooner] = [x; 2];
    larger.go_to(10_011.0, 1.0);
    sooner.go_to(10_005.0, 0.25);
    assert_eq!([larger.time_left(), sooner.time_left()], [1.0, 0.25]);

    x.go_to(10_005.0, 1.0);
    assert_eq!((x.time_left(), x.update(0.5), x.is_at_rest()), (0.5, 10_005.0, true));
    x.go_to(10_006.0, 1.0);
    assert_eq!((x.time_left(), x.update(0.5), x.update(0.5)), (1.0, 10_005.75, 10_006.0));
}

#[test]
fn an_overflowing_length_or_an_infinite_target_is_not_noise() {
    for (end, other) in [(f32::MAX, 0.0), (f32::INFINITY, 0.0), (1.0, f32::INFINITY)] {
        let mut x = TowardTween::new(-f32::MAX);
        x.go_to(end, 1.0);
        x.update(0.5);
        x.go_to(other, 1.0);
        assert_eq!(x.time_left(), 1.0);
    }
}

#[test]
fn a_move_from_a_nan_still_ignores_rounding_noise() {
    let mut x = TowardTween::new(f32::NAN);
    x.go_to(1.0, 1.0);
    x.update(0.5);
    x.go_to(1_f32.next_up(), 1.0);
    assert_eq!(x.update(0.5), 1_f32.next_up());
}

#[test]
fn a_coin_meets_a_running_player_on_time_and_stays_on_it() {
    let mut coin = TowardTween::new(0.0);
    coin.go_to(10.0, 1.0);
    for frame in 1..=120_u8 {
        let player = 10.0 + 6.0 * f32::from(frame) / 60.0;
        coin.move_target(player);
        assert_eq!(coin.update_with(DT, |t| t * t) == player, frame >= 60);
        assert!(frame != 60 || coin.value() == 16.0);
    }
}

#[test]
fn every_type_meets_a_moving_target_on_time_and_a_rotation_never_jumps_sides() {
    let mut rng = Rng::with_seed(142);
    for subject in &subjects() {
        let ruler = ruler(subject);
        // The targets run past a half turn, either way round, and one comes back.
        let paths: [fn(f64) -> f64; 3] =
            [|t| 2.0 + 6.0 * t, |t| -3.0 - 2.0 * t, |t| 3.0 + 2.0 * (4.0 * t).sin()];
        for (path, next_dt) in paths.into_iter().flat_map(|it| FRAME_TIMES.map(|dt| (it, dt))) {
            let (mut cues, mut times) =
                (vec![Cue::GoTo(ruler.at(path(0.0)), 1.0)], vec![(0.0, 0.0)]);
            while times[times.len() - 1].0 < 1.3 {
                let dt = next_dt(&mut rng);
                let time = times[times.len() - 1].0 + dt;
                cues.extend([Cue::MoveTarget(ruler.at(path(time))), Cue::Update(dt)]);
                times.push((time, dt));
            }
            let mut before = ruler.at(0.0);
            for (seen, &(time, dt)) in frames(subject, before, &cues).into_iter().zip(&times[1..]) {
                let is_over = 1.0 - time <= dt / 100.0;
                assert_eq!(
                    (seen.returned == ruler.at(path(time)), seen.is_at_rest),
                    (is_over, is_over)
                );
                assert!((seen.time_left - if is_over { 0.0 } else { 1.0 - time }).abs() < 1e-6);
                // The curve's slope is at most 2, over at most 8 units, and no target is faster than 8.
                let step = ruler.between(before, seen.returned);
                assert!(step <= 24.0 * dt, "{} jumped by {step} at {time} s", subject.name);
                if subject.kind == Kind::Line && !is_over {
                    let on_curve = ruler.at(path(time) * time * (2.0 - time));
                    assert!(ruler.between(seen.returned, on_curve) < 1e-5);
                }
                before = seen.returned;
            }
        }
    }
}

#[test]
fn a_rotation_does_not_jump_when_its_target_wanders_about_any_axis() {
    let mut rng = Rng::with_seed(143);
    let mut draw = || rng.u64(..);
    for _ in 0..rounds(300) {
        let (mut turn, mut target) =
            (TowardTween::new(Quat::IDENTITY), Quat::rand_rotation(&mut draw));
        turn.go_to(target, 1.0);
        let drift = Vec3::ZERO.rand_in_sphere(0.06, &mut draw);
        for _ in 0..60 {
            target = (Quat::from_scaled_axis(drift.rand_in_sphere(0.04, &mut draw)) * target)
                .normalize();
            turn.move_target(target);
            // The move covers π/60 per frame. Moving either end by 0.1 moves the value by at most √2 times that.
            assert!(
                turn.value().angle_between(turn.update_with(DT, |t| t))
                    < 0.053 + 0.2 * 2_f32.sqrt()
            );
        }
        assert_eq!(turn.value(), target);
    }
}

#[test]
fn teleport_replays_a_move_from_its_start() {
    for subject in &representatives() {
        let [off, on] = [0.0, 1.0].map(|units| ruler(subject).at(units));
        let flash = [Cue::Teleport(on), Cue::GoTo(off, 0.5), Cue::Update(0.125), Cue::Update(0.25)];
        let cues = [&flash[..], &flash, &[Cue::Update(1.0)], &flash].concat();
        let seen: Vec<_> = frames(subject, off, &cues).iter().map(|it| it.returned).collect();
        assert!(ruler(subject).between(seen[0], ruler(subject).at(0.5625)) < 1e-6);
        assert_eq!(seen, [seen[0], seen[1], seen[0], seen[1], off, seen[0], seen[1]]);
    }
}
