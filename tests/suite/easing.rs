//! `ease_toward`, over whole moves.

use crate::support::trial::rounds;
use approx::assert_abs_diff_eq;
use ext::*;
use fastrand::Rng;
use glam::{Quat, Vec2, Vec3, vec3};
use nalgebra::UnitComplex;

fn smoothstep(t: f32) -> f32 {
    t * t * (3.0 - 2.0 * t)
}

#[test]
fn from_rest_it_is_smoothstep_and_ends_in_the_very_frame_at_any_frame_rate() {
    for rate in [5.0, 30.0, 60.0, 120.0, 144.0, 240.0] {
        for frames in [1, 5, 12, 48, 300] {
            let (mut x, mut velocity, mut time_left) = (0.0_f32, 0.0, frames as f32 / rate);
            for frame in 1..=frames {
                assert!(time_left > 0.0, "it ended before frame {frame} of {frames}");
                x = x.ease_toward(100.0, &mut velocity, 1.0 / rate, &mut time_left);
                assert_abs_diff_eq!(
                    x,
                    100.0 * smoothstep(frame as f32 / frames as f32),
                    epsilon = 1e-3
                );
            }
            assert_eq!((x, velocity, time_left), (100.0, 0.0, 0.0), "{frames} frames at {rate}");
            assert_eq!(
                (x.ease_toward(7.0, &mut velocity, 0.01, &mut time_left), time_left),
                (7.0, 0.0)
            );
        }
    }
}

#[test]
fn from_rest_it_stays_between_its_ends_even_when_they_are_a_few_floats_apart() {
    let mut rng = Rng::with_seed(100);
    for _ in 0..rounds(3000) {
        let size = 2_f32.powi(rng.i32(-10..20));
        let to = vec3(size, size * (rng.f32() * 4.0 - 2.0), 0.0);
        let from =
            to + Vec3::ZERO.rand_on_sphere(size * (rng.f32() * -26.0).exp2(), &mut || rng.u64(..));
        let (mut at, mut velocity, mut time_left) = (from, Vec3::ZERO, 1.0);
        let longest = (rng.f32() * -8.0).exp2();
        while time_left > 0.0 {
            // Now and then a hitch takes much of what is left.
            let dt = rng.f32() * if rng.u8(..40) == 0 { time_left } else { longest };
            at = at.ease_toward(to, &mut velocity, dt, &mut time_left);
            assert_eq!(at, at.clamp(from.min(to), from.max(to)), "from {from} to {to}");
        }
        assert_eq!((at, velocity), (to, Vec3::ZERO));
    }
}

#[test]
fn a_rotation_turns_as_a_number_goes_and_ends_on_its_target() {
    let (mut rng, axis) = (Rng::with_seed(101), vec3(0.6, 0.0, 0.8));
    let (goal, dial_goal) = (Quat::from_axis_angle(axis, 2.0), UnitComplex::new(2.0));
    let (mut q, mut spin, mut dial, mut dial_spin) =
        (Quat::IDENTITY, Vec3::ZERO, UnitComplex::identity(), 0.0);
    let (mut times, mut elapsed) = ([0.7; 2], 0.0);
    while times[0] > 0.0 {
        let dt = 0.004 + 0.03 * rng.f32();
        elapsed += dt;
        q = q.ease_toward(goal, &mut spin, dt, &mut times[0]);
        dial = dial.ease_toward(dial_goal, &mut dial_spin, dt, &mut times[1]);
        let angle = 2.0 * smoothstep((elapsed / 0.7_f32).min(1.0));
        assert!(
            q.radians_to(Quat::from_axis_angle(axis, angle)) < 1e-5
                && (dial.angle() - angle).abs() < 1e-5
        );
    }
    assert_eq!((q, spin, dial, dial_spin), (goal, Vec3::ZERO, dial_goal, 0.0));
}

#[test]
fn a_target_that_moves_is_met_when_the_time_is_up() {
    let (mut at, mut velocity, mut time_left) = (Vec2::ZERO, Vec2::NEG_Y * 30.0, 1.0);
    for frame in 1..=90 {
        let (before, target) = (at, Vec2::from_angle(frame as f32 / 30.0) * 10.0);
        at = at.ease_toward(target, &mut velocity, 1.0 / 60.0, &mut time_left);
        assert_eq!(at == target, frame >= 60);
        assert!(at.distance(before) < 1.0, "a jump in frame {frame}");
    }
}

#[test]
fn the_time_stands_in_a_pause_and_runs_in_any_frame() {
    let after = |dt: f32, mut time_left: f32| {
        (1.0.ease_toward(9.0, &mut 0.0, dt, &mut time_left), time_left)
    };
    assert_eq!([after(0.0, 0.5), after(-1.0, -0.5)], [(1.0, 0.5), (1.0, -0.5)]);
    assert_eq!(after(1e-9, 1000.0).1, 1000_f32.next_down());
    assert_eq!(after(1.0, f32::INFINITY), (1.0, f32::INFINITY));
    assert!(after(f32::NAN, 1.0).1.is_nan());
}
