//! Each recipe of `docs/cameras.md`, beside the line that people try in its place.

mod page;

use crate::frames::*;
use bevy::prelude::*;
use ext::{TowardPace::*, *};
use page::*;

/// Where the walker sets out from, and the way that it goes.
const START: Vec2 = vec2(40.3, -17.8);
const HEADING: Vec2 = vec2(0.8, -0.6);

fn camera() -> TowardFollower<Vec2> {
    TowardFollower::new(Vec2::ZERO, SmoothTime(0.3))
}

fn spread(values: &[f32]) -> f32 {
    values.iter().copied().fold(f32::MIN, f32::max)
        - values.iter().copied().fold(f32::MAX, f32::min)
}

#[test]
fn a_dead_zone_ignores_a_shuffle_and_then_moves_steadily() {
    type Follow = fn(&mut TowardFollower<Vec2>, Vec2, f32, f32) -> Vec2;
    let lurch = |follow: Follow| {
        let mut camera = camera();
        assert!((0..60).all(
            |frame| follow(&mut camera, Vec2::from_angle(frame as f32), 2.0, DT) == Vec2::ZERO
        ));
        let places: Vec<_> = (0..900)
            .map(|frame| follow(&mut camera, Vec2::X * frame as f32 * DT, 2.0, DT).x)
            .collect();
        spread(&places[600..].windows(2).map(|pair| (pair[1] - pair[0]) / DT).collect::<Vec<_>>())
    };
    let only_when_outside: Follow = |camera, player, radius, dt| {
        camera
            .follow(if player.distance(camera.value) > radius { player } else { camera.target }, dt)
    };
    assert!(lurch(dead_zone) < 0.001 && lurch(only_when_outside) > 1.0);
}

#[test]
fn a_dead_zone_cuts_to_the_player_and_outlasts_a_nan() {
    let (mut camera, player) = (TowardFollower::default(), Vec2::X * 500.0);
    assert_eq!(dead_zone(&mut camera, player, 50.0, DT), player);
    assert!(dead_zone(&mut camera, Vec2::NAN, 50.0, DT).is_nan());
    assert_eq!(dead_zone(&mut camera, player, 50.0, DT), player);
    camera.teleport_to_next_target();
    assert_eq!(dead_zone(&mut camera, -player, 50.0, DT), -player);
}

#[test]
fn a_dead_zone_holds_until_the_player_reaches_its_edge_on_either_side() {
    for rate in RATES {
        let mut camera = TowardFollower::default();
        for (time, dt) in rate.frames(WALK_SECONDS) {
            let (walked, velocity) = walk(time);
            let shown = dead_zone(&mut camera, START + HEADING * walked * 10.0, 3.0, dt);
            assert!(time > 1.29 || shown == START, "{rate:?} at {time}");
            // The last edge that the player pushed stays where it is when the player stops.
            let behind = if time < 13.0 { 3.0 } else { -3.0 } + 3.0 * velocity;
            let expected = START + HEADING * (walked * 10.0 - behind);
            assert!(!is_settled(time) || shown.distance(expected) < 0.001, "{rate:?} at {time}");
        }
    }
}

#[test]
fn bounds_hold_a_spring_that_a_clamped_target_does_not() {
    let walls = Rect::new(-7.0, -7.0, 7.0, 7.0);
    let mut held = TowardFollower::new(Vec2::ZERO, Spring { frequency: 1.0, damping_ratio: 0.7 });
    let (mut loose, player, mut farthest) = (held, vec2(50.0, 1.0), 0.0_f32);
    for _ in 0..600 {
        assert!(walls.contains(bounded(&mut held, player, walls, DT)));
        assert!(held.value.x < 7.0 || held.velocity.x == 0.0);
        farthest = farthest.max(loose.follow(player.clamp(walls.min, walls.max), DT).x);
    }
    assert!(held.value == vec2(7.0, 1.0) && (farthest - 7.32).abs() < 0.005);
}

#[test]
fn a_camera_stops_at_its_bounds_and_leaves_them_with_the_player() {
    let walls = Rect::from_corners(START + vec2(1.0, 9.0), START + vec2(50.0, -30.0));
    for (rate, pace) in
        at_every_rate([SmoothTime(0.3), Spring { frequency: 2.0, damping_ratio: 0.4 }])
    {
        let mut camera = TowardFollower::new(START, pace).starting_on_target();
        for (time, dt) in rate.frames(WALK_SECONDS) {
            let (walked, velocity) = walk(time);
            let player = START + HEADING * walked * 10.0;
            let shown = bounded(&mut camera, player, walls, dt);
            let is_centred = shown.distance(player.clamp(walls.min, walls.max)) < 0.001;
            assert!(walls.contains(shown) && (is_centred || !is_settled(time) || velocity != 0.0));
        }
    }
}

#[test]
fn a_leash_limits_the_lag_of_a_fast_player_and_leaves_a_slow_one_alone() {
    for (rate, speed) in at_every_rate([10.0, 60.0]) {
        let mut camera = TowardFollower::default();
        for (time, dt) in rate.frames(WALK_SECONDS) {
            let (walked, velocity) = walk(time);
            let player = START + HEADING * walked * speed;
            let lag = leashed(&mut camera, player, 5.0, dt).distance(player);
            let expected = (0.3 * speed * velocity.abs()).min(5.0);
            assert!(lag <= 5.0 + 1e-4 && (!is_settled(time) || (lag - expected).abs() < 0.001));
        }
    }
}

#[test]
fn a_led_camera_has_no_lag_at_a_constant_velocity_and_overshoots_a_sudden_stop() {
    for rate in RATES {
        let (mut camera, heading) = (TowardFollower::default(), HEADING.extend(0.0) * 20.0);
        let mut overshoot = 0.0_f32;
        for (time, dt) in rate.frames(WALK_SECONDS) {
            let (walked, velocity) = walk(time);
            let car = START.extend(3.0) + heading * walked;
            let ahead = led(&mut camera, car, heading * velocity, dt) - car;
            assert!(!is_settled(time) || ahead.length() < 0.001, "{rate:?} at {time}");
            if (5.0..9.0).contains(&time) {
                overshoot = overshoot.max(ahead.dot(heading) / 20.0);
            }
        }
        // A critically damped spring that leaves its target at `v` peaks at `v / (ω·e)`, here 1.1.
        assert!((0.8..1.5).contains(&overshoot), "{overshoot} at {rate:?}");
    }
}

#[test]
fn a_camera_turns_to_an_enemy_behind_it_without_pitching_up_rolling_or_flipping() {
    let angle = TowardFollower::angle(0.0, SmoothTime(0.3)).starting_on_target();
    for (rate, mut yaw) in at_every_rate([TowardFollower::default(), angle]) {
        let (mut camera, mut pitch) =
            (Transform::from_xyz(5.0, 2.0, -3.0), TowardFollower::default());
        for (time, dt) in rate.frames(16.0) {
            let side = [Vec3::NEG_Z, Vec3::Z, vec3(0.6, 0.0, 0.8), vec3(-0.6, 0.0, 0.8)];
            let enemy = vec3(5.0, 0.0, -3.0) + side[time as usize / 4 % 4] * 10.0;
            let before = camera.rotation;
            look(&mut camera, &mut yaw, &mut pitch, enemy, dt);
            assert!(
                camera.forward().y.asin().abs() < 12_f32.to_radians()
                    && camera.right().y.abs() < 1e-6
            );
            // A half turn on this spring peaks at `π·ω / e`, which is 7.7 radians per second.
            assert!(time < 1.0 || before.radians_to(camera.rotation) <= 7.8 * dt + 1e-6);
            assert!(time < 8.0 || camera.forward().z > 0.75, "it went the long way round");
            assert!(
                time % 4.0 < 3.0 || camera.forward().radians_to(enemy - camera.translation) < 1e-4
            );
        }
    }
}

#[test]
fn a_camera_tracks_an_enemy_that_passes_overhead_stops_there_or_circles_it() {
    let paths: [fn(f32) -> Vec3; 2] = [
        |walked| vec3(4.0 - walked, 3.0, 0.0),
        |walked| Quat::from_rotation_y(2.0 * walked) * vec3(6.0, -1.0, 0.0),
    ];
    for (rate, path) in at_every_rate(paths) {
        let (mut camera, [mut yaw, mut pitch]) =
            (Transform::IDENTITY, [TowardFollower::default(); 2]);
        for (time, dt) in rate.frames(WALK_SECONDS) {
            let ((walked, velocity), before) = (walk(time), camera.rotation);
            look(&mut camera, &mut yaw, &mut pitch, path(walked), dt);
            assert!(time < 1.0 || before.radians_to(camera.rotation) <= 7.8 * dt + 1e-6);
            let error = camera.forward().radians_to(path(walked - 0.3 * velocity));
            assert!(
                camera.right().y.abs() < 1e-6 && (!is_settled(time) || error < 0.01),
                "{error} at {time}"
            );
            assert!(
                !(5.0..9.0).contains(&time)
                    || path(walked).xz() != Vec2::ZERO
                    || camera.right().z > 0.999
            );
        }
    }
}

#[test]
fn the_look_at_and_pixel_cameras_recover_from_a_nan() {
    let (mut camera, [mut yaw, mut pitch]) = (Transform::IDENTITY, [TowardFollower::default(); 2]);
    let (mut follower, mut shown) = (TowardFollower::default(), Vec2::ZERO);
    for (target, dt) in
        [(Vec3::X, DT), (Vec3::NAN, DT), (Vec3::ONE, DT), (Vec3::ONE, 9.0), (Vec3::ONE, DT)]
    {
        look(&mut camera, &mut yaw, &mut pitch, target, dt);
        shown = on_pixels(&mut follower, shown, target.xy() * 9.0, dt);
    }
    assert!(camera.forward().radians_to(Vec3::ONE) < 1e-6 && shown == Vec2::splat(9.0));
}

#[test]
fn a_jump_of_the_whole_world_does_not_show_on_the_screen() {
    let jolt = |rate: Rate, jump: Transform, cross: fn(&mut TowardFollower<Vec3>, Transform)| {
        // The jumps come as the player starts, walks, stops and reverses.
        let at_each_time = [1.1, 4.0, 5.1, 13.1].map(|jump_time| {
            let ([mut camera, mut unmoved], mut world) =
                ([TowardFollower::default(); 2], Transform::IDENTITY);
            let errors = rate.frames(WALK_SECONDS).map(|(time, dt)| {
                if time > jump_time && world != jump {
                    cross(&mut camera, jump);
                    world = jump;
                }
                let player = (START + HEADING * walk(time).0 * 10.0).extend(2.0);
                camera.follow(world * player, dt).distance(world * unmoved.follow(player, dt))
            });
            errors.fold(0.0, f32::max)
        });
        at_each_time.into_iter().fold(0.0, f32::max)
    };
    let shift = Transform::from_xyz(-100.0, 0.0, 0.0);
    let portal = shift.with_rotation(Quat::from_rotation_y(2.0));
    for (rate, jump) in at_every_rate([shift, portal, portal.with_scale(vec3(2.0, 0.5, 1.0))]) {
        assert!(jolt(rate, jump, carry) < 1e-3, "{rate:?} {jump:?}");
    }
    assert!(jolt(RATES[1], shift, |camera, jump| camera.teleport(jump * camera.target)) > 2.8);
    assert!(jolt(RATES[1], shift, |camera, jump| camera.value = jump * camera.value) > 2.0);
}

#[test]
fn the_place_under_the_cursor_stays_there() {
    let (cursor, mut scale) = (vec2(400.0, 0.0), TowardFollower::ratio(1.0, HalfLife(0.1)));
    scale.target = 0.25;
    let (mut centre, mut apart, mut drift) = (Vec2::ZERO, Vec2::ZERO, 0.0_f32);
    for _ in 0..120 {
        centre = zoomed(centre, &mut scale, cursor, DT);
        assert!(((cursor - centre) / scale.value).abs_diff_eq(cursor, 0.01));
        apart = apart.smerp(cursor * 0.75, DT, 0.1);
        drift = drift.max(((cursor - apart) / scale.value).distance(cursor));
    }
    assert!((drift - 105.0).abs() < 1.0, "{drift}");
}

#[test]
fn the_place_under_the_cursor_stays_there_when_the_zoom_stops_and_reverses() {
    for (rate, pace) in
        at_every_rate([HalfLife(0.1), Spring { frequency: 2.0, damping_ratio: 0.5 }])
    {
        let (mut centre, mut scale, on_screen) =
            (START, TowardFollower::ratio(2.0, pace), vec2(400.0, -90.0));
        let under_cursor = centre + on_screen * scale.value;
        for (time, dt) in rate.frames(6.0) {
            scale.target = [0.25, 8.0, 0.5][usize::from(time > 0.2) + usize::from(time > 3.0)];
            let cursor = centre + on_screen * scale.value;
            centre = zoomed(centre, &mut scale, cursor, dt);
            assert!((centre + on_screen * scale.value).distance(under_cursor) < 0.01);
        }
        assert!((scale.value - 0.5).abs() < 1e-5);
    }
}

/// How often a coordinate changes direction.
fn reversals(values: impl Iterator<Item = f32>) -> usize {
    let values: Vec<_> = values.collect();
    let steps = values.windows(2).filter(|pair| pair[0] != pair[1]);
    let is_forward: Vec<_> = steps.map(|pair| pair[1] > pair[0]).collect();
    is_forward.windows(2).filter(|pair| pair[0] != pair[1]).count()
}

#[test]
fn on_whole_pixels_neither_the_camera_nor_the_player_steps_backward() {
    type Snap = fn(&mut TowardFollower<Vec2>, Vec2, Vec2, f32) -> Vec2;
    let reversals_of = |snap: Snap, rate: Rate, speed: f32| {
        let (mut camera, mut shown, mut frames) =
            (TowardFollower::default(), Vec2::ZERO, Vec::new());
        for (time, dt) in rate.frames(WALK_SECONDS) {
            let player = START + vec2(1.0, -0.7) * walk(time).0 * speed;
            shown = snap(&mut camera, shown, player, dt);
            assert!(
                shown == shown.round() && shown.abs_diff_eq(camera.value, 1.5),
                "{shown} {camera:?}"
            );
            frames.push([shown, player.round() - shown]);
        }
        assert_eq!(frames.last().unwrap()[1], Vec2::ZERO);
        [0, 1].map(|axis| [0, 1].map(|which| reversals(frames.iter().map(|it| it[which][axis]))))
    };
    // The camera turns round once. On the screen the player goes out, back, out, across and back.
    for (rate, speed) in
        RATES.into_iter().flat_map(|rate| (4..60).map(move |n| (rate, 5.0 * n as f32)))
    {
        assert_eq!(reversals_of(on_pixels, rate, speed), [[1, 4]; 2], "{speed} px/s at {rate:?}");
    }
    let rounded_apart: Snap = |camera, _, player, dt| camera.follow(player, dt).round();
    assert!(reversals_of(rounded_apart, RATES[1], 47.3)[0][1] > 100);
}

#[test]
fn a_player_on_a_fixed_timestep_does_not_jitter_on_the_screen() {
    // `tick` runs at a constant speed. This makes it start, stop and reverse.
    let steer = |time: Res<Time>, mut body: Single<&mut Body>| {
        body.current = body.previous + (body.current - body.previous) * walk(time.elapsed_secs()).1;
    };
    for rate in RATES {
        let mut app = App::new();
        app.add_plugins(MinimalPlugins)
            .insert_resource(Time::<Fixed>::from_hz(64.0))
            .add_systems(FixedUpdate, (tick, steer).chain())
            .add_systems(Update, draw)
            .update();
        let start = START.extend(5.0);
        let body = Body { previous: start, current: start };
        let player = app.world_mut().spawn((body, Transform::IDENTITY)).id();
        let camera = app.world_mut().spawn((Rig::default(), Transform::IDENTITY)).id();
        let mut at_its_last_tick = Vec::new();
        for (time, dt) in rate.frames(WALK_SECONDS) {
            run_frame(&mut app, dt);
            let [sprite, camera] =
                [player, camera].map(|id| app.world().get::<Transform>(id).unwrap().translation);
            let lag = Vec3::X * 90.0 * walk(time).1;
            assert!(
                !is_settled(time) || (sprite - camera).abs_diff_eq(lag, 0.005),
                "{time} {rate:?}"
            );
            if is_settled(time) && lag != Vec3::ZERO {
                at_its_last_tick
                    .push(app.world().get::<Body>(player).unwrap().current.distance(camera));
            }
        }
        assert!(spread(&at_its_last_tick) > 4.0, "at {rate:?}");
    }
}

#[test]
fn a_blend_in_oklab_can_leave_the_range_of_the_screen() {
    let [blue, green] = [Srgba::rgb_u8(0, 84, 250), Srgba::rgb_u8(0, 146, 4)].map(Oklaba::from);
    let least_red = (0..=100)
        .map(|step| LinearRgba::from(blue.lerp_to(green, step as f32 / 100.0)).red)
        .fold(0.0, f32::min);
    assert!((least_red + 0.027).abs() < 5e-4, "{least_red}");
}
