//! A way to move: its sliders, its frame, and the Rust that means the same.

use ext::{TowardPace::*, *};
use mint::Point2;
use std::ops::RangeInclusive;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Motion {
    Follower {
        pace: TowardPace<f32>,
        max_speed: Option<f32>,
    },
    Timed {
        seconds: f32,
    },
    /// What games do by hand, and which depends on the frame rate.
    UsualLerp,
}

const fn follower(pace: TowardPace<f32>) -> Motion {
    Motion::Follower { pace, max_speed: None }
}

/// What a user can choose, as each starts out.
pub const CHOICES: [Motion; 6] = [
    follower(Speed(600.0)),
    follower(HalfLife(0.1)),
    follower(DecayRate(7.0)),
    follower(SmoothTime(0.3)),
    follower(Spring { frequency: 2.0, damping_ratio: 0.4 }),
    Motion::Timed { seconds: 0.5 },
];

/// Every motion keeps its place, its velocity and its target in a follower, so that changing it causes no jump.
#[derive(Clone, Copy)]
pub struct Mover {
    pub motion: Motion,
    pub follower: TowardFollower<Point2<f32>>,
    time_left: f32,
}

impl Motion {
    pub fn name(self) -> &'static str {
        match self {
            Self::Follower { pace: Speed(_), .. } => "Speed",
            Self::Follower { pace: HalfLife(_), .. } => "HalfLife",
            Self::Follower { pace: DecayRate(_), .. } => "DecayRate",
            Self::Follower { pace: SmoothTime(_), .. } => "SmoothTime",
            Self::Follower { .. } => "Spring",
            Self::Timed { .. } => "ease_toward",
            Self::UsualLerp => "lerp(a, b, 0.1)",
        }
    }

    /// Each number that tunes it, with a label and a range. Distances are pixels.
    pub fn numbers(&mut self) -> Vec<(&'static str, &mut f32, RangeInclusive<f32>)> {
        let (pace, max_speed) = match self {
            Self::Follower { pace, max_speed } => (pace, max_speed),
            Self::Timed { seconds } => return vec![("seconds", seconds, 0.0..=3.0)],
            Self::UsualLerp => return vec![],
        };
        let mut numbers = match pace {
            Speed(speed) => vec![("speed", speed, 0.0..=3000.0)],
            HalfLife(time) => vec![("half-life", time, 0.0..=1.0)],
            DecayRate(rate) => vec![("decay rate", rate, 0.0..=40.0)],
            SmoothTime(time) => vec![("smooth time", time, 0.0..=1.5)],
            Spring { frequency, damping_ratio } => {
                vec![
                    ("frequency", frequency, 0.0..=10.0),
                    ("damping ratio", damping_ratio, 0.0..=2.0),
                ]
            }
            _ => vec![],
        };
        numbers.extend(max_speed.as_mut().map(|speed| ("top speed", speed, 0.0..=3000.0)));
        numbers
    }

    /// A line that sets it up, and one for every frame. They do what [`Mover::step`] does.
    pub fn rust(self, target_jumps: bool) -> String {
        match self {
            Self::Follower { pace, max_speed } => {
                let limit =
                    max_speed.map_or(String::new(), |speed| format!(".with_max_speed({speed:?})"));
                let frame = match target_jumps {
                    true => "follower.target = target; value = follower.update(dt);",
                    false => "value = follower.follow(target, dt);",
                };
                format!(
                    "let mut follower = TowardFollower::new(value, TowardPace::{pace:?}){limit};\n{frame}"
                )
            }
            Self::Timed { seconds } => format!(
                "time_left = {seconds:?}; // Whenever the target changes.\n\
                 value = value.ease_toward(target, &mut velocity, dt, &mut time_left);"
            ),
            Self::UsualLerp => "value = value.lerp_to(target, 0.1);".into(),
        }
    }
}

impl Mover {
    pub fn new(motion: Motion, place: Point2<f32>) -> Self {
        Self { motion, follower: TowardFollower::new(place, TowardPace::default()), time_left: 0.0 }
    }

    /// One frame. A target that jumps, as on a click, did not pass through the places between.
    pub fn step(&mut self, target: Point2<f32>, target_jumps: bool, dt: f32) -> Point2<f32> {
        let it = &mut self.follower;
        match self.motion {
            Motion::Follower { pace, max_speed } => {
                (it.pace, it.max_speed, self.time_left) = (pace, max_speed, 0.0);
                it.target = if target_jumps { target } else { it.target };
                it.follow(target, dt);
            }
            Motion::Timed { seconds } => {
                if target != it.target || self.time_left == 0.0 {
                    self.time_left = seconds;
                }
                it.value = it.value.ease_toward(target, &mut it.velocity, dt, &mut self.time_left);
            }
            Motion::UsualLerp => it.value = it.value.lerp_to(target, 0.1),
        }
        it.target = target;
        it.value
    }
}
