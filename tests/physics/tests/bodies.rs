//! Bodies that rapier moves, under its default gravity and at its default 60 ticks a second.

use ext::{TowardPace::*, *};
use rapier3d::prelude::*;
use toward_physics::*;

const DT: f32 = 1.0 / 60.0;
const SPRING: TowardPace<f32> = Spring { frequency: 2.0, damping_ratio: 0.5 };

fn with_a_ball() -> (PhysicsWorld, RigidBodyHandle) {
    let mut world = PhysicsWorld::new();
    let (ball, _) = world.insert(RigidBodyBuilder::dynamic(), ColliderBuilder::ball(0.5));
    assert!(world.integration_parameters.dt == DT && world.gravity.y == -9.81);
    (world, ball)
}

#[test]
fn the_page_shows_this_code() {
    let page = include_str!("../../../docs/physics.md");
    let items: Vec<_> = include_str!("../src/lib.rs").split("\n\npub ").skip(1).collect();
    assert_eq!(items.len(), 3);
    assert!(items.iter().all(|item| page.contains(item.trim())));
}

#[test]
fn a_ball_is_carried_to_a_pose_with_the_overshoot_of_its_spring() {
    let ((mut world, ball), axis) = (with_a_ball(), Vector::new(0.6, 0.0, 0.8));
    let hand = Pose::from_parts(Vector::new(2.0, 1.0, 0.0), Rotation::from_axis_angle(axis, 1.0));
    let (mut farthest, mut most_turned) = (0.0_f32, 0.0_f32);
    for _ in 0..240 {
        hold(&mut world.bodies[ball], hand, DT, SPRING);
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
        for tick in 0..240 {
            hold(&mut world.bodies[ball], Pose::from_translation(Vector::X * 4.0), DT, pace);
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
fn a_ball_hovers_at_its_height_over_a_still_platform_and_a_rising_one() {
    for lift in [0.0, 3.0] {
        let (mut world, ball) = with_a_ball();
        let platform = RigidBodyBuilder::kinematic_velocity_based()
            .translation(Vector::NEG_Y)
            .linvel(Vector::Y * lift);
        let (platform, _) = world.insert(platform, ColliderBuilder::cuboid(9.0, 0.1, 9.0));
        world.bodies[ball].set_linvel(Vector::X, true);
        for _ in 0..180 {
            let (ground, lift) =
                (world.bodies[platform].translation().y, world.bodies[platform].linvel().y);
            hover(&mut world.bodies[ball], ground + 2.0, lift, DT, SmoothTime(0.2));
            world.step();
        }
        let offset = world.bodies[ball].translation() - world.bodies[platform].translation();
        assert!(offset.distance(Vector::new(3.0, 2.0, 0.0)) < 1e-3, "{offset}");
    }
}

#[test]
fn with_gravity_left_on_it_sags_as_on_a_real_spring() {
    let (mut world, ball) = with_a_ball();
    for _ in 0..180 {
        hover(&mut world.bodies[ball], 2.0, 0.0, DT, SmoothTime(0.2));
        world.bodies[ball].set_gravity_scale(1.0, true);
        world.step();
    }
    // The spring's pull of `ω²` times the sag balances gravity.
    let sag = 2.0 - world.bodies[ball].translation().y;
    assert!((sag / (9.81 * 0.1 * 0.1) - 1.0).abs() < 0.1, "{sag}");
}

#[test]
fn an_angle_turns_the_short_way_across_its_seam() {
    let (mut angle, mut spin) = (3.0_f32, 0.0);
    for _ in 0..120 {
        spin = spin_toward(angle, -3.0, spin, DT, SmoothTime(0.1));
        angle = (angle + spin * DT).wrap_angle();
        assert!(angle.abs() > 2.999);
    }
    assert!((angle + 3.0).abs() < 1e-5);
}
