//! The code of `docs/recipes.md`.

use bevy::prelude::*;
use bytemuck::*;
use ext::*;
use std::collections::VecDeque;

pub fn throttle(speed: &mut TowardFollower<f32>, input: f32, dt: f32) -> f32 {
    let (acceleration, braking) = (1.0, 4.0);
    let braked = input.clamp_range(0.0, speed.value);
    let braking_time = dt.min((speed.value - braked).abs() / braking);
    speed.pace = TowardPace::Speed(braking);
    speed.follow(braked, braking_time);
    speed.pace = TowardPace::Speed(acceleration);
    speed.follow(input, dt - braking_time)
}

pub fn patrol(mut position: Vec2, waypoints: &mut VecDeque<Vec2>, mut step: f32) -> Vec2 {
    while let Some(next) = waypoints.pop_front_if(|next| position.distance_to(*next) <= step) {
        (step, position) = (step - position.distance_to(next), next);
    }
    waypoints.front().map_or(position, |&next| position.move_toward(next, step))
}

pub fn stand(body: Quat, normal: Vec3, direction: Vec3, dt: f32) -> Quat {
    // Tilting from upright, and not from the last tilt, stops the heading from drifting.
    let upright = body.aligning(Vec3::Y, Vec3::Y, Vec3::NEG_Z, Vec3::ZERO);
    body.rotate_toward(upright.aligning(Vec3::Y, normal, Vec3::NEG_Z, direction), 9.0 * dt)
}

pub fn traverse(yaw: &mut f32, mount: Quat, to_enemy: Vec3, limit: f32, step: f32) -> Quat {
    let local = mount.inverse() * to_enemy;
    let wanted = Vec2::ZERO.heading_to(vec2(-local.z, -local.x));
    *yaw = yaw.move_toward(wanted.clamp_range(-limit, limit), step);
    mount * Quat::from_rotation_y(*yaw)
}

pub fn reckoned(older: Transform, newer: Transform, interval: f32, since_older: f32) -> Transform {
    let t = since_older.norm_range(0.0, interval);
    Transform {
        translation: older.translation.lerp_to(newer.translation, t),
        rotation: older.rotation.lerp_to(newer.rotation, t),
        scale: older.scale.lerp_to(newer.scale, t.clamp(0.0, 1.0)),
    }
}

pub fn smoothed(from: Transform, to: Transform, dt: f32, half_life: f32) -> Transform {
    Transform {
        translation: from.translation.smerp(to.translation, dt, half_life),
        rotation: from.rotation.smerp(to.rotation, dt, half_life),
        scale: from.scale.smerp(to.scale, dt, half_life),
    }
}

pub fn aimed(aim: Dir3, target: Vec3, dt: f32) -> Dir3 {
    Dir3::new(aim.smerp_direction(target, dt, 0.1)).unwrap_or(aim)
}

#[derive(Component, Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub struct Position(pub Vec3);
#[derive(Component, Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub struct Home(pub Vec3);

pub fn go_home(time: Res<Time>, mut crowd: Query<(&mut Position, &Home)>) {
    for (mut positions, homes) in crowd.contiguous_iter_mut().unwrap() {
        let positions = cast_slice_mut::<_, Vec3>(&mut positions);
        positions.move_toward_each(cast_slice(homes), 4.0 * time.delta_secs());
    }
}

pub fn settle(mut pose: Mut<Transform>, home: Vec3, dt: f32) {
    let position = pose.translation.smerp(home, dt, 0.05).snap_to(home, 0.001);
    pose.set_if_neq(pose.with_translation(position));
}

pub fn stepped(from: cgmath::Vector3<f32>, goal: Vec3, step: f32) -> cgmath::Vector3<f32> {
    let from: mint::Vector3<f32> = from.into();
    from.move_toward(goal.to_mint(), step).into()
}
