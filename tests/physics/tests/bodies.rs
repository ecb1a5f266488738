//! Bodies that rapier moves, under its default gravity.

use ext::{TowardPace::*, *};
use rapier3d::prelude::*;
use std::f32::consts::{FRAC_PI_2, FRAC_PI_4, TAU};
use toward_physics::*;

const DT: f32 = 1.0 / 60.0;
const SPRING: TowardPace<f32> = Spring { frequency: 2.0, damping_ratio: 0.5 };
const SKEW: Vector = Vector::new(0.48, 0.6, 0.64);

fn with_a_ball() -> (PhysicsWorld, RigidBodyHandle) {
    let mut world = PhysicsWorld::new();
    let (ball, _) = world.insert(RigidBodyBuilder::dynamic(), ColliderBuilder::ball(0.5));
    assert!(world.integration_parameters.dt == DT && world.gravity.y == -9.81);
    (world, ball)
}

/// A hammer that is held by the end of its handle, with its weight half a metre away.
fn with_a_hammer() -> (PhysicsWorld, RigidBodyHandle) {
    let mut world = PhysicsWorld::new();
    let head = ColliderBuilder::cuboid(0.05, 0.2, 0.1).translation(Vector::X * 0.5);
    let (hammer, _) = world.insert(RigidBodyBuilder::dynamic(), head);
    // The engine finds the centre of mass in its first step.
    world.bodies[hammer].set_gravity_scale(0.0, true);
    world.step();
    assert_eq!(world.bodies[hammer].center_of_mass(), Vector::X * 0.5);
    (world, hammer)
}

/// Ticks at 60, 30 and 144 Hz, and two variable patterns. Those are bevy_rapier's default: each frame's time, up to 1/60 s.
/// A paused frame has none.
const TICKS: [&[f32]; 5] = [
    &[DT],
    &[DT, 0.007, 0.012, DT, DT, 0.0, 0.004, 0.009],
    &[DT, 0.007, 0.007, 0.007, 0.007, 0.007],
    &[1.0 / 30.0],
    &[1.0 / 144.0],
];
const PACES: [TowardPace<f32>; 5] = [
    SPRING,
    Spring { frequency: 4.0, damping_ratio: 0.3 },
    SmoothTime(0.05),
    HalfLife(0.1),
    Speed(9.0),
];

/// Each pattern of ticks with each of `cases`.
fn in_any_ticks<T: Copy, const N: usize>(
    cases: [T; N],
) -> impl Iterator<Item = (&'static [f32], T)> {
    TICKS.into_iter().flat_map(move |pattern| cases.map(|case| (pattern, case)))
}

/// The distance walked at unit speed: it starts at 0.5 s, stops at 2.5, starts again at 3.5, reverses at 5.5 and stops at 7.5.
fn walk(time: f32) -> f32 {
    [(0.5, 1.0), (3.5, 1.0), (5.5, -1.0)]
        .iter()
        .map(|(start, sign)| (time - start).clamp(0.0, 2.0) * sign)
        .sum()
}

fn ticks(pattern: &[f32], seconds: f32) -> impl Iterator<Item = f32> {
    let count = seconds / pattern.iter().sum::<f32>() * pattern.len() as f32;
    pattern.iter().copied().cycle().take(count as usize)
}

fn step(world: &mut PhysicsWorld, dt: f32) {
    world.integration_parameters.dt = dt;
    if dt > 0.0 {
        world.step();
    }
}

#[test]
fn the_page_shows_this_code() {
    let page = include_str!("../../../docs/physics.md");
    let blocks = page.split("```rust\n").skip(1).map(|rest| rest.split("```").next().unwrap());
    let (_, items) = include_str!("../src/lib.rs").split_once("prelude::*;\n\n").unwrap();
    assert_eq!(blocks.collect::<Vec<_>>().join("\n"), items.replace("pub ", ""));
}

#[test]
fn a_ball_is_carried_to_a_pose_with_the_overshoot_of_its_spring() {
    let ((mut world, ball), axis) = (with_a_ball(), Vector::new(0.6, 0.0, 0.8));
    let hand = Pose::from_parts(Vector::new(2.0, 1.0, 0.0), Rotation::from_axis_angle(axis, 1.0));
    let (mut farthest, mut most_turned) = (0.0_f32, 0.0_f32);
    let mut grip = Grip::new(hand);
    for _ in 0..240 {
        hold(&mut world.bodies[ball], &mut grip, hand, f32::INFINITY, DT, SPRING);
        world.step();
        farthest = farthest.max(world.bodies[ball].translation().y);
        most_turned = most_turned.max(world.bodies[ball].rotation().radians_to(Rotation::IDENTITY));
    }
    // A spring overshoots by `e^(-πz / √(1 - z²))`.
    assert!(
        [farthest, most_turned].iter().all(|peak| (peak - 1.163).abs() < 1e-3),
        "{farthest}, {most_turned}"
    );
    let body = &world.bodies[ball];
    assert!(
        body.translation().distance(hand.translation) < 1e-5
            && body.rotation().radians_to(hand.rotation) < 1e-5
    );
}

#[test]
fn a_ball_that_is_held_behind_a_wall_rests_against_it() {
    for pace in [SPRING, SmoothTime(0.05), HalfLife(0.1), Speed(5.0)] {
        let (mut world, ball) = with_a_ball();
        let wall = RigidBodyBuilder::fixed().translation(Vector::X * 2.5);
        world.insert(wall, ColliderBuilder::cuboid(0.5, 9.0, 9.0));
        let hand = Pose::from_translation(Vector::X * 4.0);
        let mut grip = Grip::new(hand);
        for tick in 0..240 {
            hold(&mut world.bodies[ball], &mut grip, hand, f32::INFINITY, DT, pace);
            world.step();
            let body = &world.bodies[ball];
            let is_resting = body.translation().distance(Vector::X * 1.5) < 0.02
                && body.linvel().length() < 0.01;
            assert!(
                tick < 120 || is_resting,
                "{pace:?}: at {} and {}",
                body.translation(),
                body.linvel()
            );
        }
    }
}

#[test]
fn a_ball_hovers_over_a_platform_that_starts_stops_and_reverses() {
    for (pattern, damping) in in_any_ticks([0.0, 5.0]) {
        let ((mut world, ball), mut time) = (with_a_ball(), 0.0);
        world.bodies[ball].set_linear_damping(damping);
        world.bodies[ball].set_linvel(Vector::X, true);
        for dt in ticks(pattern, 9.5) {
            let height = |time| 2.0 + 3.0 * walk(time);
            let lift = height(time).velocity_to(height(time + dt), dt);
            hover(&mut world.bodies[ball], height(time), lift, dt, SmoothTime(0.2));
            step(&mut world, dt);
            time += dt;
            let is_settled =
                [2.0, 5.0, 7.0, 9.0].iter().any(|start| (0.0..0.45).contains(&(time - start)));
            let error = world.bodies[ball].translation().y - height(time);
            assert!(
                !is_settled || error.abs() < 0.01,
                "{error} at {time} in {pattern:?}, {damping}"
            );
        }
        // It leaves the other axes to the engine.
        let coasted = if damping == 0.0 { time } else { 1.0 / damping };
        assert!((world.bodies[ball].translation().x - coasted).abs() < 0.04);
    }
}

#[test]
fn the_grip_stays_in_a_hand_that_is_turned_away_or_snaps_round() {
    // The last is so quick that it meets the engine's cap on angular speed.
    let turns =
        [(SmoothTime(0.1), FRAC_PI_2), (SPRING, 3.0), (PACES[1], 3.0), (HalfLife(0.005), 3.0)];
    for (pattern, (pace, angle)) in in_any_ticks(turns) {
        for (axis, snaps) in [Vector::Y, SKEW].into_iter().flat_map(|it| [(it, false), (it, true)])
        {
            let (mut world, hammer) = with_a_hammer();
            let hand = Pose::from_parts(Vector::ZERO, Rotation::from_axis_angle(axis, angle));
            let mut grip = Grip::new(if snaps { Pose::IDENTITY } else { hand });
            for dt in ticks(pattern, 2.5) {
                hold(&mut world.bodies[hammer], &mut grip, hand, 5.0, dt, pace);
                step(&mut world, dt);
                let strayed = world.bodies[hammer].translation().length();
                assert!(strayed < 0.01, "{strayed} at {pace:?} in {pattern:?}, {axis} {snaps}");
            }
            assert!(world.bodies[hammer].rotation().radians_to(hand.rotation) < 1e-4);
        }
    }
}

#[test]
fn a_damped_body_stays_in_a_hand_that_moves_and_turns_as_it_starts_stops_and_reverses() {
    for (pattern, pace) in in_any_ticks(PACES) {
        // At 30 fps, bevy_rapier gives the hand's motion only half of its time.
        for (speed, time_scale) in [(5.0, 1.0), (100.0, 1.0), (5.0, (1.0 / 30.0) / pattern[0])] {
            let ((mut world, hammer), mut time) = (with_a_hammer(), 0.0);
            let pose = |walked: f32| {
                Pose::from_parts(
                    Vector::Z * speed * walked,
                    Rotation::from_axis_angle(SKEW, 6.0 * walked),
                )
            };
            let mut grip = Grip::new(pose(0.0));
            world.bodies[hammer].set_linear_damping(5.0);
            world.bodies[hammer].set_angular_damping(5.0);
            for dt in ticks(pattern, 8.0 / time_scale) {
                time += dt * time_scale;
                let hand = pose(walk(time));
                hold(&mut world.bodies[hammer], &mut grip, hand, 200.0, dt, pace);
                step(&mut world, dt);
                let body = &world.bodies[hammer];
                let errors = [
                    body.translation().distance(hand.translation),
                    body.rotation().radians_to(hand.rotation),
                ];
                assert!(
                    errors[0] < 0.01 && errors[1] < 0.01,
                    "{errors:?} at {time} s, {speed} m/s, {pace:?} in {pattern:?}"
                );
            }
        }
    }
}

#[test]
fn a_maximum_speed_keeps_a_ball_from_going_through_a_thin_door() {
    let pushed = |max_speed, pattern, pace, door: f32| {
        let mut world = PhysicsWorld::new();
        let (ball, _) = world.insert(RigidBodyBuilder::dynamic(), ColliderBuilder::ball(0.1));
        let body = RigidBodyBuilder::kinematic_position_based().translation(Vector::X * door);
        world.insert(body, ColliderBuilder::cuboid(0.05, 2.0, 2.0));
        let (mut hand, mut grip, mut fastest) =
            (Pose::IDENTITY, Grip::new(Pose::IDENTITY), 0.0_f32);
        for dt in ticks(pattern, 3.0) {
            hand.translation.x = hand.translation.x.move_toward(10.0, 15.0 * dt);
            hold(&mut world.bodies[ball], &mut grip, hand, max_speed, dt, pace);
            fastest = fastest.max(world.bodies[ball].linvel().length());
            step(&mut world, dt);
        }
        (door - world.bodies[ball].translation().x, fastest)
    };
    let doors = || (0..20).map(|run| 3.0 + run as f32 / 80.0);
    for ((pattern, pace), door) in
        in_any_ticks(PACES).flat_map(|it| doors().map(move |door| (it, door)))
    {
        // A step must stay under the ball's radius plus half of the door.
        let max_speed = if pattern[0] > DT { 2.5 } else { 5.0 };
        let (clearance, fastest) = pushed(max_speed, pattern, pace, door);
        assert!(
            (clearance - 0.15).abs() < 0.02 && (fastest - max_speed).abs() < 1e-4,
            "{clearance}, {fastest} at {pace:?} in {pattern:?}"
        );
    }
    assert!(doors().any(|door| pushed(f32::INFINITY, TICKS[0], SPRING, door).0 < 0.0));
}

#[test]
fn a_body_that_fell_behind_catches_up_without_moving_backward() {
    for (pattern, pace) in in_any_ticks([SmoothTime(0.05), SmoothTime(0.2), HalfLife(0.1)]) {
        for hand_speed in [15.0, 1e6] {
            let ((mut world, ball), mut hand) = (with_a_ball(), Pose::IDENTITY);
            let mut grip = Grip::new(hand);
            for dt in ticks(pattern, 3.0) {
                hand.translation.x = hand.translation.x.move_toward(3.0, hand_speed * dt);
                hold(&mut world.bodies[ball], &mut grip, hand, 5.0, dt, pace);
                assert!(
                    (-0.001..5.001).contains(&world.bodies[ball].linvel().x),
                    "{pace:?} in {pattern:?}"
                );
                step(&mut world, dt);
            }
            assert!(world.bodies[ball].translation().distance(hand.translation) < 1e-3);
        }
    }
}

#[test]
fn a_plank_that_is_pressed_against_the_floor_does_not_rattle_on_a_spring() {
    let rattles = |pattern, pace| {
        let mut world = PhysicsWorld::new();
        world.insert(
            RigidBodyBuilder::fixed().translation(Vector::NEG_Y),
            ColliderBuilder::cuboid(9.0, 1.0, 9.0),
        );
        let start = Pose::from_parts(Vector::Y * 1.5, Rotation::from_rotation_z(-0.5));
        let shape = ColliderBuilder::cuboid(0.5, 0.02, 0.1).translation(Vector::X * 0.5);
        let (plank, _) = world.insert(RigidBodyBuilder::dynamic().pose(start), shape);
        let (mut hand, mut grip, mut time) = (start, Grip::new(start), 0.0);
        ticks(pattern, 4.0).any(|dt| {
            hand.translation.y = hand.translation.y.move_toward(0.1, 2.0 * dt);
            let before = *world.bodies[plank].position();
            hold(&mut world.bodies[plank], &mut grip, hand, 5.0, dt, pace);
            step(&mut world, dt);
            let after = world.bodies[plank].position();
            let (moved, turned) = (
                after.translation.distance(before.translation),
                after.rotation.radians_to(before.rotation),
            );
            time += dt;
            time > 3.0 && (moved > 0.01 || turned > 2_f32.to_radians())
        })
    };
    for (pattern, pace) in in_any_ticks([SPRING, SmoothTime(0.1)]) {
        assert!(!rattles(pattern, pace), "{pace:?} in {pattern:?}");
    }
    assert!(rattles(&[1.0 / 30.0], HalfLife(0.0)), "closing the whole gap in a tick should rattle");
}

#[test]
fn uneven_ticks_give_a_ball_on_a_light_spring_no_energy() {
    let springs: [(f32, f32, &[f32]); 4] = [
        (10.0, 0.1, &[2.0 * DT, DT]),
        (4.0, 0.2, &[DT, DT, DT, 0.1]),
        (10.0, 0.1, &[2.0 * DT]),
        (20.0, 0.0, TICKS[1]),
    ];
    for (frequency, damping_ratio, pattern) in springs {
        let (mut world, ball) = with_a_ball();
        world.bodies[ball].set_allow_fast_rotation(true);
        let (goal, aim) = (Vector::X, Rotation::from_rotation_y(3.0));
        let (pace, omega) = (Spring { frequency, damping_ratio }, TAU * frequency);
        let swings = |body: &RigidBody| {
            let turning = body.rotation().radians_to(aim).hypot(body.angvel().length() / omega);
            [body.translation().distance(goal).hypot(body.linvel().length() / omega), turning]
        };
        for dt in ticks(pattern, 6.0) {
            let body = &mut world.bodies[ball];
            let before = swings(body);
            body.set_gravity_scale(0.0, true);
            body.set_linvel(
                body.translation().velocity_toward(goal, body.linvel(), dt, pace),
                true,
            );
            body.set_angvel(body.rotation().velocity_toward(aim, body.angvel(), dt, pace), true);
            step(&mut world, dt);
            let after = swings(&world.bodies[ball]);
            assert!(
                after[0] <= before[0] + 1e-5 && after[1] <= before[1] + 1e-5,
                "{pace:?}: {before:?} to {after:?}"
            );
        }
        assert!(swings(&world.bodies[ball]).iter().all(|&swing| swing < 1e-4), "{pace:?}");
    }
}

#[test]
fn the_engine_caps_speed_and_spin_and_a_position_based_body_ignores_them() {
    let (mut world, ball) = with_a_ball();
    let (kinematic, _) = world.insert(
        RigidBodyBuilder::kinematic_position_based().translation(Vector::Z * 9.0),
        ColliderBuilder::ball(0.5),
    );
    world.integration_parameters.length_unit = 2.0;
    for body in [ball, kinematic] {
        world.bodies[body].set_linvel(Vector::X * 1000.0, true);
        world.bodies[body].set_angvel(Vector::Y * 1000.0, true);
    }
    world.step();
    let ball = &world.bodies[ball];
    assert!(
        (ball.linvel().length() - 800.0).abs() < 0.01
            && (ball.angvel().y * DT - FRAC_PI_4).abs() < 1e-5
    );
    assert_eq!(world.bodies[kinematic].translation(), Vector::Z * 9.0);
}

#[test]
fn a_wheel_in_2d_turns_the_short_way_across_its_seam() {
    use rapier2d::prelude::*;
    for pattern in TICKS {
        let mut world = PhysicsWorld::new();
        let (wheel, _) =
            world.insert(RigidBodyBuilder::dynamic().rotation(3.0), ColliderBuilder::ball(0.5));
        for goal in [-3.0, 3.0] {
            for dt in ticks(pattern, 2.0).filter(|&dt| dt > 0.0) {
                let body = &mut world.bodies[wheel];
                body.set_angvel(
                    spin_toward(body.rotation().angle(), goal, body.angvel(), dt, SmoothTime(0.1)),
                    true,
                );
                world.integration_parameters.dt = dt;
                world.step();
                assert!(world.bodies[wheel].rotation().angle().abs() > 2.999);
            }
            assert!((world.bodies[wheel].rotation().angle() - goal).abs() < 1e-5);
        }
    }
}
