//! The code of `docs/cameras.md`.

use bevy::prelude::*;
use ext::*;

pub fn dead_zone(camera: &mut TowardFollower<Vec2>, player: Vec2, radius: f32, dt: f32) -> Vec2 {
    let is_starting = camera.will_teleport() || !camera.target.is_finite();
    camera.follow(if is_starting { player } else { player.move_toward(camera.target, radius) }, dt)
}

pub fn bounded(camera: &mut TowardFollower<Vec2>, player: Vec2, walls: Rect, dt: f32) -> Vec2 {
    let free = camera.follow(player.clamp(walls.min, walls.max), dt);
    camera.value = free.clamp(walls.min, walls.max);
    camera.velocity = Vec2::select(camera.value.cmpeq(free), camera.velocity, Vec2::ZERO);
    camera.value
}

pub fn leashed(camera: &mut TowardFollower<Vec2>, player: Vec2, leash: f32, dt: f32) -> Vec2 {
    camera.value = player.move_toward(camera.follow(player, dt), leash);
    camera.value
}

pub fn led(camera: &mut TowardFollower<Vec3>, car: Vec3, velocity: Vec3, dt: f32) -> Vec3 {
    camera.follow(car + velocity * 0.3, dt)
}

pub fn look(
    camera: &mut Transform,
    yaw: &mut TowardFollower<f32>,
    pitch: &mut TowardFollower<f32>,
    enemy: Vec3,
    dt: f32,
) {
    let offset = enemy - camera.translation;
    let ground = vec2(-offset.z, -offset.x);
    // Straight above or below there is no heading, so keep the current one.
    let turn = if ground == Vec2::ZERO { 0.0 } else { yaw.value.angle_delta(ground.to_angle()) };
    let yaw = yaw.follow(yaw.value + turn, dt);
    let pitch = pitch.follow(offset.y.atan2(ground.length()), dt);
    camera.rotation = Quat::from_euler(EulerRot::YXZ, yaw, pitch, 0.0);
}

pub fn carry(camera: &mut TowardFollower<Vec3>, jump: Transform) {
    camera.value = jump * camera.value;
    camera.target = jump * camera.target;
    camera.velocity = jump.rotation * (jump.scale * camera.velocity);
}

pub fn zoomed(centre: Vec2, scale: &mut TowardFollower<f32>, cursor: Vec2, dt: f32) -> Vec2 {
    let old = scale.value;
    centre.scale_around(cursor, scale.update(dt) / old)
}

pub fn on_pixels(camera: &mut TowardFollower<Vec2>, shown: Vec2, player: Vec2, dt: f32) -> Vec2 {
    let last_offset = shown - camera.target.round();
    let offset = camera.follow(player, dt) - player;
    // Prefer the last offset, or one that is near half a pixel would flicker.
    let offset = last_offset.clamp((offset - 0.25).round(), (offset + 0.25).round());
    let snapped = player.round() + offset;
    let steps_back = ((snapped - shown) * camera.velocity).cmplt(Vec2::ZERO);
    Vec2::select(steps_back, shown, snapped)
}

#[derive(Component, Default)]
pub struct Body {
    pub previous: Vec3,
    pub current: Vec3,
}

#[derive(Component, Default)]
pub struct Rig(pub TowardFollower<Vec3>);

// In `FixedUpdate`.
pub fn tick(time: Res<Time>, mut body: Single<&mut Body>) {
    body.previous = body.current;
    body.current.x += 300.0 * time.delta_secs();
}

// In `Update`.
pub fn draw(
    (time, fixed): (Res<Time>, Res<Time<Fixed>>),
    player: Single<(&mut Transform, &Body)>,
    camera: Single<(&mut Transform, &mut Rig), Without<Body>>,
) {
    let ((mut sprite, body), (mut camera, mut rig)) = (player.into_inner(), camera.into_inner());
    sprite.translation = body.previous.lerp_to(body.current, fixed.overstep_fraction());
    camera.translation = rig.0.follow(sprite.translation, time.delta_secs());
}
