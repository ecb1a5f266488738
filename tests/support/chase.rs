//! Calls one method frame after frame, feeding each result back in.

use super::inputs::Role;
use super::subject::{Kind, Subject, representatives};
use super::trial::{Trial, scalar};
use approx::assert_abs_diff_eq;
use glam::DVec4;
use std::f64::consts::PI;

pub const FRAME_RATES: [f64; 5] = [30.0, 60.0, 144.0, 1000.0, 10_000.0];

/// The representatives with these names.
pub fn named<const N: usize>(names: [&str; N]) -> [Subject; N] {
    names.map(|name| representatives().into_iter().find(|subject| subject.name == name).unwrap())
}

#[derive(Clone)]
pub struct Chase<'a> {
    pub trial: Trial<'a>,
    has_velocity: bool,
}

impl<'a> Chase<'a> {
    /// `rate` is the frame rate. For a method that takes a step rather than a `dt`, the step is `1 / rate`.
    pub fn new(
        subject: &'a Subject,
        name: &str,
        from: DVec4,
        to: DVec4,
        rate: f64,
        tuning: &[f64],
    ) -> Self {
        let roles = subject.method(name).roles;
        let has_velocity = matches!(roles.get(2), Some(Role::Velocity | Role::Spin));
        let velocity = has_velocity.then_some(DVec4::ZERO);
        let parameters = [1.0 / rate].into_iter().chain(tuning.iter().copied()).map(scalar);
        let arguments = [from, to].into_iter().chain(velocity).chain(parameters).take(roles.len());
        Self { trial: Trial::new(subject, name, arguments), has_velocity }
    }

    pub fn position(&self) -> DVec4 {
        self.trial.arguments[0]
    }

    pub fn offset(&self) -> DVec4 {
        self.position() - self.trial.arguments[1]
    }

    pub fn velocity(&self) -> DVec4 {
        if self.has_velocity { self.trial.arguments[2] } else { DVec4::ZERO }
    }

    pub fn set_target(&mut self, target: DVec4) {
        self.trial = self.trial.with(1, target);
    }

    pub fn set_dt(&mut self, dt: f64) {
        self.trial.arguments[2 + usize::from(self.has_velocity)].x =
            self.trial.subject.precision.round(dt);
    }

    pub fn step(&mut self) {
        let output = self.trial.run();
        self.trial.arguments[0] = output.value;
        if self.has_velocity {
            self.trial.arguments[2] = output.velocity;
        }
    }

    pub fn is_resting(&self) -> bool {
        let name = self.trial.method.name;
        let is_there = if name.ends_with("_direction")
            || (name, self.trial.subject.kind) == ("rotate_toward", Kind::Line)
        {
            let angle =
                (self.trial.subject.method("radians_to").run)(&self.trial.arguments).value.x;
            angle <= 4.01 * self.trial.subject.precision.epsilon()
                && self.trial.value() == self.position()
        } else {
            self.offset() == DVec4::ZERO
        };
        is_there && self.velocity() == DVec4::ZERO
    }

    /// Steps until exactly at rest on the target, calling `check` after each frame, and counts the frames.
    pub fn settle(&mut self, most_frames: f64, mut check: impl FnMut(&mut Self)) -> f64 {
        let mut frames = 0.0;
        while self.velocity() != DVec4::ZERO || !self.is_resting() {
            self.step();
            check(self);
            frames += 1.0;
            assert!(frames <= most_frames, "still at {}", self.trial);
        }
        frames
    }
}

/// Checks that a 2D or 3D rotation turns away from `to`, and then stays where it stopped.
pub fn assert_retreats_to_a_half_turn(subject: &Subject, from: DVec4, to: DVec4) {
    let mut coward = Chase::new(subject, "rotate_toward", from, to, -2.0, &[]);
    (0..12).for_each(|_| coward.step());
    assert_eq!(coward.trial.value(), coward.position());
    let angle = coward.trial.on("radians_to").value().x;
    assert_abs_diff_eq!(angle, PI, epsilon = 8.0 * subject.precision.epsilon());
}
