//! Runs a follower of any type and constructor, frame after frame.

use super::follower::{Act, Fields, Form, Outcome};
use super::subject::{Kind, Subject, representatives};
use super::trial::{Trial, scalar};
use ext::{TowardPace::*, *};
use fastrand::Rng;
use glam::{DQuat, DVec3, DVec4};
use std::f64::consts::{LN_2, PI};

pub const SPRING: TowardPace<f64> = Spring { frequency: 2.0, damping_ratio: 0.5 };

/// Each pace, with its lag in seconds behind a constant-velocity target.
pub const PACES: [(TowardPace<f64>, f64); 5] = [
    (Speed(50.0), 0.0),
    (HalfLife(0.1), 0.1 / LN_2),
    (DecayRate(5.0), 0.2),
    (SmoothTime(0.3), 0.3),
    (SPRING, 0.25 / PI),
];

#[derive(Clone)]
pub struct Run<'a> {
    pub subject: &'a Subject,
    pub form: &'a Form,
    pub fields: Fields,
}

impl std::fmt::Display for Run<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{} {} {:?}", self.subject.name, self.form.name, self.fields)
    }
}

impl<'a> Run<'a> {
    pub fn new(subject: &'a Subject, form: &'a Form, pace: TowardPace<f64>) -> Self {
        let fields = Fields::resting(DVec4::ZERO, pace);
        let mut run = Self { subject, form, fields };
        run.act(Act::Construct(run.at(0.0)));
        run.fields.tolerance = 0.0;
        run
    }

    pub fn act(&mut self, act: Act) -> Outcome {
        (self.form.run)(&mut self.fields, act)
    }

    /// The value at this distance along a fixed path for the follower's kind: a line, a great circle, or log space.
    pub fn at(&self, units: f64) -> DVec4 {
        let place = match (self.form.name, self.subject.kind) {
            (_, Kind::Rotation) => DQuat::from_axis_angle(DVec3::new(0.6, 0.0, 0.8), units).into(),
            ("direction", _) | (_, Kind::Planar) => DVec4::new(units.cos(), units.sin(), 0.0, 0.0),
            ("ratio", _) => scalar(units.exp()),
            // Angles start just short of the wrap-around, so that most paths cross it.
            ("angle", _) => scalar((units + 3.0).wrap_angle()),
            ("angle_deg", _) => scalar((units + 170.0).wrap_angle_deg()),
            _ if self.subject.dimension == 1 => scalar(units),
            _ => DVec4::new(0.6, -0.8, 0.0, 0.0) * units,
        };
        self.subject.inputs().held(self.form.value, place)
    }

    /// The distance from the value to the target, computed independently of the crate, in `f64`.
    pub fn gap(&self) -> f64 {
        self.between(self.fields.value, self.fields.target)
    }

    pub fn between(&self, value: DVec4, target: DVec4) -> f64 {
        let around =
            |turn: f64| ((target.x - value.x + turn / 2.0).rem_euclid(turn) - turn / 2.0).abs();
        let arc = |a: DVec4, b: DVec4| {
            let (a, b) = (a.normalize(), b.normalize());
            2.0 * a.distance(b).atan2(a.distance(-b))
        };
        match (self.form.name, self.subject.kind) {
            (_, Kind::Rotation) => 2.0 * arc(value, target * value.dot(target).signum()),
            ("direction", _) | (_, Kind::Planar) => arc(value, target),
            ("ratio", _) => (target.x / value.x).ln().abs(),
            ("angle", _) => around(2.0 * PI),
            ("angle_deg", _) => around(360.0),
            _ => value.distance(target),
        }
    }

    /// The call of the stateless method, such as `smerp`, that corresponds to one `update` of this follower.
    pub fn plain(&self, dt: f64) -> Trial<'a> {
        let Fields { value, target, velocity, pace, .. } = self.fields;
        let round = |x: f64| self.subject.precision.round(x);
        let (verb, rest) = match pace {
            Speed(speed) => ("move_toward", vec![scalar(round(speed).max(0.0) * round(dt))]),
            HalfLife(time) => ("smerp", vec![scalar(dt), scalar(time)]),
            DecayRate(rate) => ("smerp_at_rate", vec![scalar(dt), scalar(rate)]),
            SmoothTime(time) => ("smooth_damp", vec![velocity, scalar(dt), scalar(time)]),
            Spring { frequency, damping_ratio } => (
                "spring_toward",
                vec![velocity, scalar(dt), scalar(frequency), scalar(damping_ratio)],
            ),
            _ => unreachable!(),
        };
        let name = match (verb, self.form.name) {
            (_, "new") => verb.to_string(),
            ("move_toward", "direction") => "rotate_toward".to_string(),
            (_, "ratio") => format!("{verb}_log"),
            (_, suffix) => format!("{verb}_{suffix}"),
        };
        Trial::new(self.subject, &name, [value, target].into_iter().chain(rest))
    }

    /// Whether the follower holds a number or vector that moves in a straight line.
    pub fn is_line(&self) -> bool {
        (self.form.name, self.subject.kind) == ("new", Kind::Line)
    }

    /// Whether a stateless method exists for this pace and kind. There is no `smerp_at_rate` for angles, directions or
    /// ratios.
    pub fn has_plain_method(&self) -> bool {
        self.form.name == "new" || !matches!(self.fields.pace, DecayRate(_))
    }

    /// Updates the follower until it is at rest, and returns the number of frames. Panics after `most` frames.
    pub fn settle(&mut self, dt: f64, most: usize) -> usize {
        (1..=most)
            .find(|_| self.act(Act::Update(dt)).is_at_rest)
            .unwrap_or_else(|| panic!("{self}"))
    }
}

pub fn for_each_form(mut check: impl FnMut(&Subject, &Form)) {
    for subject in &representatives() {
        subject.followers.iter().for_each(|form| check(subject, form));
    }
}

/// A realistic variable `dt`: from 8 to 33 ms, with an occasional 100 ms hitch.
pub fn uneven(rng: &mut Rng) -> f64 {
    f64::from(if rng.u8(..50) == 0 { 0.1 } else { 0.008 + 0.025 * rng.f32() })
}

/// An extreme variable `dt`: from 0.1 ms to 1 s, or occasionally zero.
pub fn rough(rng: &mut Rng) -> f64 {
    if rng.u8(..20) == 0 { 0.0 } else { f64::from(1e-4_f32.powf(rng.f32())) }
}

/// Seeded [`uneven`] frames for this long: the time at the end of each, and its `dt`.
pub fn uneven_frames(seed: u64, seconds: f64) -> impl Iterator<Item = (f64, f64)> {
    let (mut rng, mut time) = (Rng::with_seed(seed), 0.0);
    std::iter::from_fn(move || {
        (time < seconds).then(|| {
            let dt = uneven(&mut rng);
            time += dt;
            (time, dt)
        })
    })
}
