//! The code of `docs/physics.md`.

use ext::*;
use rapier3d::prelude::*;

/// What `hold` remembers between ticks: the hand's last pose, and the velocities that it added to the spring's.
pub struct Grip {
    hand: Pose,
    added_linvel: Vector,
    added_angvel: Vector,
}

impl Grip {
    pub fn new(hand: Pose) -> Self {
        Self { hand, added_linvel: Vector::ZERO, added_angvel: Vector::ZERO }
    }
}

pub fn hold(
    body: &mut RigidBody,
    grip: &mut Grip,
    hand: Pose,
    max_speed: f32,
    dt: f32,
    pace: TowardPace<f32>,
) {
    if dt <= 0.0 {
        return;
    }
    // The spring closes the gap to where the hand was. The hand's own motion is added on top.
    let (last, origin) = (grip.hand, body.translation());
    let (slip, twist) = (body.linvel() - grip.added_linvel, body.angvel() - grip.added_angvel);
    let slip = origin.velocity_toward(last.translation, slip, dt, pace);
    let twist = body.rotation().velocity_toward(last.rotation, twist, dt, pace);
    let velocity = slip + last.translation.velocity_to(hand.translation, dt);
    let angvel = twist + last.rotation.velocity_to(hand.rotation, dt);
    let angvel = angvel.clamp_length_max(std::f32::consts::FRAC_PI_4 / dt); // rapier's default cap

    // `linvel` belongs to the centre of mass, which swings round the grip as the body turns.
    let arm = body.center_of_mass() - origin;
    let swing = arm.velocity_to(Rotation::from_scaled_axis(angvel * dt) * arm, dt);
    let linvel = velocity.clamp_length_max(max_speed) + swing;
    *grip = Grip { hand, added_linvel: linvel - slip, added_angvel: angvel - twist };

    // Each of these would change the velocities during the tick.
    body.set_gravity_scale(0.0, true);
    body.set_linear_damping(0.0);
    body.set_angular_damping(0.0);
    body.enable_gyroscopic_forces(false);
    body.set_linvel(linvel, true);
    body.set_angvel(angvel, true);
}

pub fn hover(body: &mut RigidBody, height: f32, lift: f32, dt: f32, pace: TowardPace<f32>) {
    // The engine damps the velocity at the end of a tick. Undo that, or the body lags behind the platform.
    let speed = body.linvel().y * (1.0 + body.linear_damping() * dt);
    let rise = body.translation().y.velocity_toward(height, speed - lift, dt, pace);
    body.set_gravity_scale(0.0, true);
    body.set_linvel(body.linvel().with_y(rise + lift), true);
}

pub fn spin_toward(angle: f32, goal: f32, spin: f32, dt: f32, pace: TowardPace<f32>) -> f32 {
    0.0.velocity_toward(angle.angle_delta(goal), spin, dt, pace)
}
