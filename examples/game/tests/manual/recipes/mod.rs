//! Each recipe of `docs/recipes.md`.

mod page;

use crate::frames::*;
use bevy::prelude::*;
use ext::{TowardPace::*, *};
use page::*;
use std::collections::VecDeque;
use std::f32::consts::TAU;

#[test]
fn a_throttle_speeds_up_slowly_and_brakes_quickly_in_both_directions() {
    for (rate, sign) in at_every_rate([1.0, -1.0]) {
        let mut speed = TowardFollower::new(0.0, Speed(0.0));
        // It speeds up, eases off, reverses through zero within a frame, and stops.
        type Leg = (f32, fn(f32) -> f32);
        let legs: [Leg; 4] = [
            (2.0, |t| t.min(2.0)),
            (1.1, |t| (2.0 - 4.0 * t).max(1.1)),
            (-2.0, |t| (1.1 - 4.0 * t).max(0.275 - t).max(-2.0)),
            (0.0, |t| (4.0 * t - 2.0).min(0.0)),
        ];
        for (input, expected) in legs {
            for (time, dt) in rate.frames(3.0) {
                let error = throttle(&mut speed, input * sign, dt) - expected(time) * sign;
                assert!(error.abs() < 1e-4, "{error} toward {input} at {time}, {rate:?}");
            }
        }
    }
}

#[test]
fn a_patrol_loses_no_ground_at_a_corner_or_an_about_turn() {
    for rate in RATES {
        let corners =
            [vec2(3.0, 1.0), vec2(3.0, 1.0), vec2(3.0, 1.1), vec2(9.0, 1.1), vec2(4.0, 1.1)];
        let (mut waypoints, mut position) = (VecDeque::from(corners), vec2(1.0, 1.0));
        for (time, dt) in rate.frames(4.0) {
            position = patrol(position, &mut waypoints, 5.0 * dt);
            let along = |from: f32, length: f32| (5.0 * time - from).clamp(0.0, length);
            let expected = vec2(
                1.0 + along(0.0, 2.0) + along(2.1, 6.0) - along(8.1, 5.0),
                1.0 + along(2.0, 0.1),
            );
            assert!(position.distance(expected) < 1e-3);
        }
        assert_eq!((position, waypoints.len()), (corners[4], 0));
    }
}

#[test]
fn a_walker_stands_on_its_slope_through_a_stop_and_an_about_turn() {
    for (rate, normal) in at_every_rate([Vec3::Y, vec3(0.6, 0.8, 0.0)]) {
        let (mut body, downhill) = (Quat::from_rotation_y(0.7), vec3(normal.y, -normal.x, 0.0));
        for (time, dt) in rate.frames(WALK_SECONDS) {
            let before = body;
            body = stand(body, normal, Vec3::X * walk(time).1, dt);
            assert!(before.radians_to(body) <= 9.0 * dt + 1e-5);
            assert!(time < 0.5 || (body * Vec3::Y).abs_diff_eq(normal, 1e-5), "{time} {rate:?}");
            let forward = if time < 13.0 { downhill } else { -downhill };
            assert!(
                !is_settled(time) || (body * Vec3::NEG_Z).abs_diff_eq(forward, 1e-4),
                "{time} {rate:?}"
            );
        }
    }
}

#[test]
fn a_walker_that_stands_on_a_rocking_deck_keeps_its_heading() {
    for rate in RATES {
        let heading = Quat::from_rotation_y(0.7);
        let mut body = heading;
        for (time, dt) in rate.frames(60.0) {
            let tilt = Quat::from_axis_angle(
                Quat::from_rotation_y(TAU * time / 5.0) * Vec3::X,
                5_f32.to_radians(),
            );
            body = stand(body, tilt * Vec3::Y, Vec3::ZERO, dt);
            assert!(time < 0.1 || body.radians_to(tilt * heading) < 0.1_f32.to_radians());
        }
    }
}

#[test]
fn a_turret_on_a_tilted_mount_tracks_within_its_arc_and_goes_round_the_forbidden_part() {
    for rate in RATES {
        let (mount, mut yaw) = (Quat::from_euler(EulerRot::YXZ, 0.5, 0.3, -0.2), 0.0);
        for (time, dt) in rate.frames(WALK_SECONDS) {
            // The enemy circles through the forbidden part, turns round, and stops outside it.
            let bearing = 0.5 * walk(time).0 + if time > 17.0 { 0.0 } else { 0.1 };
            let to_enemy = mount * Quat::from_rotation_y(bearing) * vec3(0.0, 2.0, -7.0);
            let before = yaw;
            let aim = traverse(&mut yaw, mount, to_enemy, 2.5, 6.0 * dt);
            assert!(yaw.abs() <= 2.5 && (yaw - before).abs() <= 6.0 * dt + 1e-6);
            let wanted = mount * Quat::from_rotation_y(bearing.wrap_angle().clamp(-2.5, 2.5));
            assert!(
                !is_settled(time)
                    || (11.9..13.0).contains(&time) && yaw < 0.0
                    || aim.radians_to(wanted) < 1e-5,
                "{time}"
            );
        }
    }
}

#[test]
fn snapshots_are_interpolated_and_a_late_one_is_extrapolated() {
    let pose = |time: f32| {
        let walked = walk(time).0;
        Transform::from_xyz(3.0 + 32.0 * walked, 1.0, -2.0)
            .with_rotation(Quat::from_rotation_y(walked) * Quat::from_rotation_x(0.4))
            .with_scale(Vec3::splat(0.01))
    };
    for (rate, lateness) in at_every_rate([0.0, 0.25]) {
        for (time, _) in rate.frames(WALK_SECONDS) {
            // The walker changes its velocity only on a snapshot.
            let older = ((time - lateness) * 8.0).floor() / 8.0;
            let shown = reckoned(pose(older), pose(older + 0.125), 0.125, time - older);
            assert_eq!(shown.scale, Vec3::splat(0.01));
            let is_right = shown.translation.distance(pose(time).translation) < 1e-3
                && shown.rotation.radians_to(pose(time).rotation) < 1e-4;
            assert!(is_right || walk(older).1 != walk(time).1, "{time} {rate:?}");
        }
    }
    let [large, small] = [4.0, 1.0].map(|size| pose(2.0).with_scale(Vec3::splat(size)));
    assert_eq!([0.5, 3.0].map(|time| reckoned(large, small, 1.0, time).scale.x), [2.5, 1.0]);
    assert_eq!(reckoned(large, small, 0.0, 0.1), large);
}

#[test]
fn a_transform_halves_every_gap_on_time_and_arrives_after_turning_back() {
    let home = Transform::from_xyz(1.0, 2.0, 3.0)
        .looking_at(Vec3::ZERO, Vec3::Y)
        .with_scale(Vec3::splat(0.01));
    let away = Transform::from_xyz(-4.0, 0.5, 9.0)
        .with_rotation(Quat::from_rotation_z(1.0))
        .with_scale(vec3(2.0, 3.0, 4.0));
    let gaps = |a: Transform, b: Transform| {
        vec3(
            a.translation.distance(b.translation),
            a.rotation.radians_to(b.rotation),
            a.scale.distance(b.scale),
        )
    };
    for rate in RATES {
        let mut pose = home;
        for (time, dt) in rate.frames(0.3) {
            pose = smoothed(pose, away, dt, 0.1);
            assert!(
                gaps(pose, away).abs_diff_eq(gaps(home, away) * 0.5_f32.powf(time / 0.1), 1e-4)
            );
        }
        assert_eq!(
            rate.frames(5.0).fold(pose, |pose, (_, dt)| smoothed(pose, home, dt, 0.1)),
            home
        );
    }
}

#[test]
fn a_dir3_turns_reverses_and_survives_a_target_with_no_direction() {
    for rate in RATES {
        let (mut aim, target) = (Dir3::new(vec3(1.0, 2.0, 3.0)).unwrap(), vec3(-9.0, 4.0, 1.0));
        for target in [target, -target] {
            let angle = aim.angle_between(target);
            for (time, dt) in rate.frames(3.0) {
                aim = aimed(aim, target, dt);
                assert!((aim.radians_to(target) - angle * 0.5_f32.powf(time / 0.1)).abs() < 1e-3);
            }
            assert!(aim.radians_to(target) < 1e-6);
        }
        for nowhere in [Vec3::ZERO, Vec3::NAN] {
            assert!(aimed(aim, nowhere, DT).abs_diff_eq(*aim, 1e-6));
        }
    }
}

#[test]
fn a_crowd_goes_home_and_back() {
    for rate in RATES {
        let mut app = App::new();
        app.add_plugins(MinimalPlugins).add_systems(Update, go_home).update();
        let [pen, field] = [vec3(1.0, 2.0, 3.0), vec3(4.0, 2.0, -1.0)];
        let flock: Vec<_> =
            app.world_mut().spawn_batch([(Position(field), Home(pen)); 21]).collect();
        for [from, to] in [[field, pen], [pen, field]] {
            flock.iter().for_each(|&sheep| app.world_mut().get_mut::<Home>(sheep).unwrap().0 = to);
            for (time, dt) in rate.frames(1.5) {
                run_frame(&mut app, dt);
                let expected = from.lerp(to, (4.0 * time / 5.0).min(1.0));
                assert!(flock.iter().all(|&sheep| {
                    app.world().get::<Position>(sheep).unwrap().0.distance(expected) < 1e-3
                }));
            }
        }
    }
}

#[test]
fn change_detection_stops_on_arrival_and_starts_again_for_a_new_home() {
    for rate in RATES {
        let mut world = World::new();
        let start = Transform::from_xyz(6.0, 2.0, 3.0).with_scale(Vec3::splat(0.01));
        let thing = world.spawn(start).id();
        for home in [vec3(1.0, 2.0, 3.0), start.translation] {
            for (time, dt) in rate.frames(2.0) {
                world.clear_trackers();
                settle(world.get_mut(thing).unwrap(), home, dt);
                // From 5 to 0.001 takes 12.29 half-lives.
                let is_moving = dt > 0.0 && time - dt < 12.29 * 0.05;
                assert_eq!(
                    world.entity(thing).get_ref::<Transform>().unwrap().is_changed(),
                    is_moving
                );
            }
        }
        assert_eq!(world.get::<Transform>(thing), Some(&start));
    }
}

#[test]
fn cgmaths_vector_steps_there_and_back() {
    for rate in RATES {
        let mut position = cgmath::vec3(1.0, 2.0, 3.0);
        for (goal, direction) in [(vec3(9.0, 2.0, 3.0), 1.0), (vec3(1.0, 2.0, 3.0), -1.0)] {
            for (time, dt) in rate.frames(1.5) {
                position = stepped(position, goal, 8.0 * dt);
                assert!(
                    (position.x - (goal.x - direction * 8.0 * (1.0 - time).max(0.0))).abs() < 1e-3
                );
            }
            assert_eq!(position, cgmath::vec3(goal.x, goal.y, goal.z));
        }
    }
}
