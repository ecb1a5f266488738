//! The code of `docs/physics.md`.

use ext::*;
use rapier3d::prelude::*;

pub fn hold(body: &mut RigidBody, hand: Pose, dt: f32, pace: TowardPace<f32>) {
    let velocity = body.translation().velocity_toward(hand.translation, body.linvel(), dt, pace);
    let spin = body.rotation().velocity_toward(hand.rotation, body.angvel(), dt, pace);
    body.set_gravity_scale(0.0, true);
    body.set_linvel(velocity, true);
    body.set_angvel(spin, true);
}

pub fn hover(body: &mut RigidBody, height: f32, lift: f32, dt: f32, pace: TowardPace<f32>) {
    let rise = body.translation().y.velocity_toward(height, body.linvel().y - lift, dt, pace);
    body.set_gravity_scale(0.0, true);
    body.set_linvel(body.linvel().with_y(rise + lift), true);
}

pub fn spin_toward(angle: f32, goal: f32, spin: f32, dt: f32, pace: TowardPace<f32>) -> f32 {
    0.0.velocity_toward(angle.angle_delta(goal), spin, dt, pace)
}
