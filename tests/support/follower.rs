//! Runs one call on a `TowardFollower` of any type, with the type erased.

use super::inputs::{Inputs, Role};
use super::subject::{Output, Plain};
use ext::{toward_types::Followable, *};
use glam::DVec4;

/// A follower's public fields.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fields {
    pub value: DVec4,
    pub target: DVec4,
    pub velocity: DVec4,
    pub pace: TowardPace<f64>,
    pub tolerance: f64,
    pub max_speed: Option<f64>,
}

impl Fields {
    pub fn resting(place: DVec4, pace: TowardPace<f64>) -> Self {
        Self {
            value: place,
            target: place,
            velocity: DVec4::ZERO,
            pace,
            tolerance: 0.0,
            max_speed: None,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Act {
    Follow(DVec4, f64),
    Update(f64),
    Teleport(DVec4),
    /// `teleport_to_next_target`, and then `follow`.
    Cut(DVec4, f64),
    /// Replaces the follower with what its constructor gives.
    Construct(DVec4),
}

#[derive(Clone, Copy, Debug)]
pub struct Outcome {
    pub returned: DVec4,
    pub is_at_rest: bool,
}

/// One of the follower's constructors, for one type.
pub struct Form {
    pub name: &'static str,
    pub value: Role,
    pub velocity: Role,
    pub run: fn(&mut Fields, Act) -> Outcome,
}

impl Form {
    /// A random follower state and one frame to run on it. If `wild` is true, the fields include special values.
    pub fn any_frame(&self, inputs: &mut Inputs, wild: bool) -> (Fields, Act) {
        let (value, time) = (self.value, Role::Time);
        let roles = [value, value, value, self.velocity, time, time, Role::Ratio, Role::Distance];
        let drawn = if wild { inputs.wild(&roles) } else { inputs.finite(&roles) };
        let pace = paces(drawn[5].x, drawn[6].x)[inputs.one_of(5)];
        let tolerance = if inputs.one_of(2) == 0 { 0.0 } else { drawn[7].x };
        let fields = Fields {
            value: drawn[0],
            target: drawn[1],
            velocity: drawn[3],
            pace,
            tolerance,
            max_speed: None,
        };
        (
            fields,
            if inputs.one_of(3) == 0 {
                Act::Update(drawn[4].x)
            } else {
                Act::Follow(drawn[2], drawn[4].x)
            },
        )
    }

    /// Like `any_frame`, but with a maximum speed and an occasional teleport.
    pub fn any_limited_frame(&self, inputs: &mut Inputs, wild: bool) -> (Fields, Act) {
        let (fields, act) = self.any_frame(inputs, wild);
        let limit = if wild { inputs.wild(&[Role::Time]) } else { inputs.finite(&[Role::Time]) };
        let act = match act {
            Act::Follow(target, dt) if inputs.one_of(8) == 0 => Act::Cut(target, dt),
            act => act,
        };
        (Fields { max_speed: Some(limit[0].x), ..fields }, act)
    }

    pub fn bits(&self, (mut fields, act): (Fields, Act)) -> Vec<u64> {
        let Outcome { returned, is_at_rest } = (self.run)(&mut fields, act);
        let mut bits = Output { value: returned, velocity: fields.velocity, draws: 0 }.bits();
        bits.push(is_at_rest.into());
        bits
    }
}

/// Every pace, each with `first` as its first parameter.
pub fn paces(first: f64, damping_ratio: f64) -> [TowardPace<f64>; 5] {
    use TowardPace::*;
    [
        Speed(first),
        HalfLife(first),
        DecayRate(first),
        SmoothTime(first),
        Spring { frequency: first, damping_ratio },
    ]
}

pub fn run<T: Plain + Followable<Scalar: Plain, Vector: Plain>>(
    construct: fn(T, TowardPace<T::Scalar>) -> TowardFollower<T>,
    fields: &mut Fields,
    act: Act,
) -> Outcome {
    use TowardPace::*;
    let scalar = |x: f64| <T::Scalar>::from_plain(DVec4::splat(x));
    let pace = match fields.pace {
        Speed(speed) => Speed(scalar(speed)),
        HalfLife(time) => HalfLife(scalar(time)),
        DecayRate(rate) => DecayRate(scalar(rate)),
        SmoothTime(time) => SmoothTime(scalar(time)),
        Spring { frequency, damping_ratio } => {
            Spring { frequency: scalar(frequency), damping_ratio: scalar(damping_ratio) }
        }
        _ => unreachable!("a pace that the tests do not know"),
    };
    let [value, target] = [fields.value, fields.target].map(T::from_plain);
    let mut follower = construct(value, pace).with_tolerance(scalar(fields.tolerance));
    (follower.value, follower.target, follower.velocity) =
        (value, target, Plain::from_plain(fields.velocity));
    follower.max_speed = fields.max_speed.map(scalar);
    let returned = match act {
        Act::Cut(target, dt) => {
            follower.teleport_to_next_target();
            follower.follow(T::from_plain(target), scalar(dt))
        }
        Act::Follow(target, dt) => follower.follow(T::from_plain(target), scalar(dt)),
        Act::Update(dt) => follower.update(scalar(dt)),
        Act::Teleport(value) => {
            follower.teleport(T::from_plain(value));
            follower.value
        }
        Act::Construct(value) => {
            follower = construct(T::from_plain(value), pace);
            follower.value
        }
    };
    (fields.value, fields.target) = (follower.value.to_plain(), follower.target.to_plain());
    (fields.velocity, fields.tolerance) =
        (follower.velocity.to_plain(), follower.tolerance.to_plain().x);
    Outcome { returned: returned.to_plain(), is_at_rest: follower.is_at_rest() }
}

macro_rules! forms {
    ($type:ty: $($name:ident($value:ident, $velocity:ident))+) => {
        [$($crate::support::follower::Form {
            name: stringify!($name),
            value: $crate::support::inputs::Role::$value,
            velocity: $crate::support::inputs::Role::$velocity,
            run: |fields, act| $crate::support::follower::run::<$type>(ext::TowardFollower::$name, fields, act),
        }),+]
    };
}
pub(crate) use forms;
