//! The code of `docs/tweens.md`.

use bevy::prelude::*;
use ext::*;
use rand::Rng;
use std::collections::VecDeque;

#[derive(Component, Default)]
pub struct Glow {
    pub is_hovered: bool,
    pub alpha: TowardTween<f32>,
    pub color: Color,
}

pub fn fade(time: Res<Time>, mut glows: Query<&mut Glow>) {
    for mut glow in &mut glows {
        let (target, seconds) = if glow.is_hovered { (1.0, 0.1) } else { (0.0, 0.5) };
        glow.alpha.go_to(target, seconds);
        let alpha = glow.alpha.update(time.delta_secs());
        glow.color.set_alpha(alpha);
    }
}

pub fn pop_up(scale: &mut TowardTween<f32>, is_open: bool, dt: f32) -> f32 {
    scale.go_to(f32::from(is_open), 0.3);
    let curve = if is_open { EaseFunction::BackOut } else { EaseFunction::QuadraticIn };
    scale.update_with(dt, |t| curve.sample_clamped(t))
}

pub fn flash(brightness: &mut TowardTween<f32>, was_hit: bool, dt: f32) -> f32 {
    brightness.update(dt);
    if was_hit {
        brightness.teleport(1.0);
        brightness.go_to(0.0, 0.2);
    }
    brightness.value()
}

pub fn door(progress: &mut f32, is_open: bool, seconds: f32, dt: f32) -> f32 {
    *progress = progress.move_toward(f32::from(is_open), dt / seconds);
    EaseFunction::SmoothStep.sample_clamped(*progress)
}

// Once, when the coin is collected.
pub fn launch(coin: Vec2, player: Vec2) -> TowardTween<Vec2> {
    let mut flight = TowardTween::new(coin);
    flight.go_to(player, 1.0);
    flight
}

// Every frame.
pub fn fly(flight: &mut TowardTween<Vec2>, player: Vec2, dt: f32) -> Vec2 {
    flight.move_target(player);
    flight.update_with(dt, |t| EaseFunction::SmoothStep.sample_clamped(t))
}

pub fn chain(
    tween: &mut TowardTween<Vec2>,
    moves: &mut VecDeque<(Vec2, f32)>,
    mut dt: f32,
) -> Vec2 {
    while let Some((target, seconds)) = moves.pop_front_if(|_| tween.time_left() <= dt) {
        dt -= tween.time_left();
        tween.teleport(tween.target());
        tween.go_to(target, seconds);
    }
    tween.update(dt)
}

pub fn delayed(tween: &mut TowardTween<Vec2>, wait: &mut f32, dt: f32) -> Vec2 {
    *wait -= dt;
    tween.update(dt.min(-*wait))
}

pub fn bob(elapsed: f32, period: f32, height: f32) -> f32 {
    height * EaseFunction::SineInOut.sample_clamped((2.0 * elapsed / period).ping_pong(0.0, 1.0))
}

pub fn shake(noise: &mut TowardTween<Vec2>, radius: f32, rng: &mut impl Rng, mut dt: f32) -> Vec2 {
    while noise.time_left() < dt {
        dt -= noise.time_left();
        noise.teleport(noise.target());
        noise.go_to(Vec2::ZERO.rand_in_circle(1.0, rng), 0.04);
    }
    noise.update(dt) * radius
}

pub fn slide(position: &mut TowardTween<Vec2>, dt: f32) -> Vec2 {
    let curve = CubicSegment::new_bezier_easing((0.25, 0.1), (0.25, 1.0));
    position.update_with(dt, |t| curve.ease(t))
}

pub fn ramp(gain: &mut TowardTween<f32>, volume: f32, samples: &mut [f32], sample_rate: f32) {
    gain.go_to(volume, 0.02);
    for sample in samples {
        *sample *= gain.update_with(1.0 / sample_rate, |t| t);
    }
}
