//! The peers that no library has, as a game developer would write them with `std`.

use glam::{Quat, Vec3};
use std::f32::consts::{LN_2, TAU};
use std::ops::{Add, Mul, Sub};

#[inline(always)]
pub fn smooth_damp<T>(from: T, target: T, velocity: &mut T, dt: f32, smooth_time: f32) -> T
where
    T: Copy + Add<Output = T> + Sub<Output = T> + Mul<f32, Output = T>,
{
    let omega = 2.0 / smooth_time;
    let (offset, fade) = (from - target, (-omega * dt).exp());
    let drift = (*velocity + offset * omega) * dt;
    *velocity = (*velocity - drift * omega) * fade;
    target + (offset + drift) * fade
}

/// For a ratio below 1.
#[inline(always)]
pub fn spring(
    from: Vec3,
    target: Vec3,
    velocity: &mut Vec3,
    dt: f32,
    (frequency, ratio): (f32, f32),
) -> Vec3 {
    let omega = TAU * frequency;
    let (decay, swing) = (ratio * omega, omega * (1.0 - ratio * ratio).sqrt());
    let (fade, (sin, cos)) = ((-decay * dt).exp(), (swing * dt).sin_cos());
    let (offset, cos, sin) = (from - target, fade * cos, fade * sin / swing);
    let position = target + offset * (cos + decay * sin) + *velocity * sin;
    *velocity = *velocity * (cos - decay * sin) - offset * (omega * omega * sin);
    position
}

/// For a drag above zero, and a frame in which it does not stop.
#[inline(always)]
pub fn coast(from: Vec3, velocity: &mut Vec3, dt: f32, drag: f32, friction: f32) -> Vec3 {
    let (speed, terminal, kept) = (velocity.length(), friction / drag, (-drag * dt).exp());
    let heading = *velocity / speed;
    *velocity = heading * ((speed + terminal) * kept - terminal).max(0.0);
    from + heading * ((speed + terminal) * (1.0 - kept) / drag - terminal * dt)
}

#[inline(always)]
pub fn smooth_damp_rotation(
    from: Quat,
    target: Quat,
    spin: &mut Vec3,
    dt: f32,
    smooth_time: f32,
) -> Quat {
    let turn = target * from.inverse();
    let gap = if turn.w < 0.0 { -turn } else { turn }.to_scaled_axis();
    (Quat::from_scaled_axis(smooth_damp(Vec3::ZERO, gap, spin, dt, smooth_time)) * from).normalize()
}

#[inline(always)]
pub fn smerp_log(from: f32, target: f32, dt: f32, half_life: f32) -> f32 {
    from * ((target / from).ln() * (1.0 - (-LN_2 * dt / half_life).exp())).exp()
}

#[inline(always)]
pub fn smooth_damp_log(
    from: f32,
    target: f32,
    velocity: &mut f32,
    dt: f32,
    smooth_time: f32,
) -> f32 {
    from * smooth_damp(0.0, (target / from).ln(), velocity, dt, smooth_time).exp()
}

/// For a frame that is not the last.
#[inline(always)]
pub fn ease(from: Vec3, target: Vec3, velocity: &mut Vec3, dt: f32, time_left: &mut f32) -> Vec3 {
    let (gap, s) = (target - from, dt / *time_left);
    let r = 1.0 - s;
    let position = from + gap * (s * s * (1.0 + 2.0 * r)) + *velocity * (dt * r * r);
    *velocity = gap * (6.0 * s * r / *time_left) + *velocity * (r * (r - 2.0 * s));
    *time_left -= dt;
    position
}

/// For a ratio below 1.
#[inline(always)]
pub fn body_velocity(
    from: Vec3,
    target: Vec3,
    velocity: Vec3,
    dt: f32,
    (frequency, ratio): (f32, f32),
) -> Vec3 {
    let phase = TAU * frequency * dt;
    let ratio = ratio.max((phase / 4.0).min(0.4));
    let fade = (-ratio * phase).exp();
    let pull = 1.0 + fade * fade - 2.0 * fade * (phase * (1.0 - ratio * ratio).sqrt()).cos();
    velocity * (fade * fade) + (target - from) * (pull / dt)
}

/// A tween on glam's `lerp`, with the same curve as ours.
#[derive(Clone, Copy)]
pub struct Tween {
    pub start: Vec3,
    pub target: Vec3,
    pub elapsed: f32,
    pub duration: f32,
}

impl Tween {
    #[allow(dead_code, reason = "only the Bevy benchmark calls it")]
    #[inline(always)]
    pub fn go_to(&mut self, target: Vec3, duration: f32) {
        if target != self.target {
            *self = Self { start: self.update(0.0), target, elapsed: 0.0, duration };
        }
    }

    #[inline(always)]
    pub fn update(&mut self, dt: f32) -> Vec3 {
        self.elapsed += dt;
        let t = (self.elapsed / self.duration).min(1.0);
        self.start.lerp(self.target, 1.0 - (1.0 - t) * (1.0 - t))
    }
}
