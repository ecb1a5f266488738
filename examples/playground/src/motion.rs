//! The ways to move, and the numbers that tune each.

use crate::number::Number;
use ext::{TowardPace::*, *};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Motion {
    Follower(TowardPace<f32>),
    /// A follower whose spring is given as `from_bounce` takes it.
    Bounce {
        duration: f32,
        bounce: f32,
    },
    /// `curve` is an index into [`CURVES`].
    Tween {
        seconds: f32,
        curve: usize,
    },
    Eased {
        seconds: f32,
    },
    /// `lerp` by a fixed factor every frame, which depends on the frame rate.
    UsualLerp,
}

/// What a user can choose, as each starts out.
pub const CHOICES: [Motion; 8] = [
    Motion::Follower(Speed(600.0)),
    Motion::Follower(HalfLife(0.1)),
    Motion::Follower(DecayRate(7.0)),
    Motion::Follower(SmoothTime(0.3)),
    Motion::Follower(Spring { frequency: 2.0, damping_ratio: 0.4 }),
    Motion::Bounce { duration: 0.5, bounce: 0.3 },
    Motion::Tween { seconds: 0.6, curve: 0 },
    Motion::Eased { seconds: 0.6 },
];

type Easing = fn(f32) -> f32;

pub struct Curve {
    pub name: &'static str,
    /// The function and its source, unless it is the tween's own curve.
    pub given: Option<(Easing, &'static str)>,
}

macro_rules! curve {
    ($name:literal, $function:expr) => {
        Curve { name: $name, given: Some(($function, stringify!($function))) }
    };
}

pub const CURVES: [Curve; 5] = [
    Curve { name: "Ease out", given: None },
    curve!("Linear", |t| t),
    curve!("Ease in", |t| t * t),
    curve!("In-out", |t| t * t * (3.0 - 2.0 * t)),
    curve!("Back", |t| t * (4.7 + t * (2.7 * t - 6.4))),
];

impl Motion {
    pub fn name(self) -> &'static str {
        match self {
            Self::Follower(Speed(_)) => "Speed",
            Self::Follower(HalfLife(_)) => "HalfLife",
            Self::Follower(DecayRate(_)) => "DecayRate",
            Self::Follower(SmoothTime(_)) => "SmoothTime",
            Self::Follower(_) => "Spring",
            Self::Bounce { .. } => "from_bounce",
            Self::Tween { .. } => "Tween",
            Self::Eased { .. } => "ease_toward",
            Self::UsualLerp => "The usual lerp",
        }
    }

    /// Its pace, if it is a follower.
    pub fn pace(self) -> Option<TowardPace<f32>> {
        match self {
            Self::Follower(pace) => Some(pace),
            Self::Bounce { duration, bounce } => Some(TowardPace::from_bounce(duration, bounce)),
            _ => None,
        }
    }

    pub fn numbers(&mut self) -> Vec<Number<'_>> {
        match self {
            Self::Follower(Speed(speed)) => vec![Number::new("speed", speed, "px/s", 0.0..=3000.0)],
            Self::Follower(HalfLife(time)) => vec![Number::new("half-life", time, "s", 0.0..=1.0)],
            Self::Follower(DecayRate(rate)) => {
                vec![Number::new("decay rate", rate, "/s", 0.0..=40.0)]
            }
            Self::Follower(SmoothTime(time)) => {
                vec![Number::new("smooth time", time, "s", 0.0..=1.5)]
            }
            Self::Follower(Spring { frequency, damping_ratio }) => vec![
                Number::new("frequency", frequency, "Hz", 0.0..=10.0),
                Number::new("damping ratio", damping_ratio, "", 0.0..=2.0),
            ],
            Self::Bounce { duration, bounce } => {
                vec![
                    Number::new("duration", duration, "s", 0.0..=2.0),
                    Number::new("bounce", bounce, "", -1.0..=1.0),
                ]
            }
            Self::Tween { seconds, .. } | Self::Eased { seconds } => {
                vec![Number::new("duration", seconds, "s", 0.0..=2.0)]
            }
            _ => vec![],
        }
    }
}

/// All that decides how something moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tuning {
    pub motion: Motion,
    /// This applies only to a follower.
    pub max_speed: Option<f32>,
}
