//! The frame times and the motion that every recipe is tried on.

use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use std::time::Duration;

pub const DT: f32 = 1.0 / 60.0;

/// Frame times, which repeat.
#[derive(Clone, Copy, Debug)]
pub struct Rate(pub &'static [f32]);

/// It has a pause and a hitch.
pub const VARIABLE: Rate = Rate(&[0.008, 0.033, 0.0, 0.016, 0.12, 0.021, 0.005]);
pub const RATES: [Rate; 4] = [Rate(&[1.0 / 30.0]), Rate(&[DT]), Rate(&[1.0 / 144.0]), VARIABLE];

impl Rate {
    /// The time at the end of each frame, and its `dt`, for this many seconds.
    pub fn frames(self, seconds: f32) -> impl Iterator<Item = (f32, f32)> {
        let timed = self.0.iter().cycle().scan(0.0, |time, &dt| {
            *time += f64::from(dt);
            Some((*time as f32, dt))
        });
        timed.take_while(move |&(time, _)| time <= seconds)
    }
}

/// Each rate with each of `cases`.
pub fn at_every_rate<T: Copy, const N: usize>(cases: [T; N]) -> impl Iterator<Item = (Rate, T)> {
    RATES.into_iter().flat_map(move |rate| cases.map(|case| (rate, case)))
}

/// How long [`walk`] takes, with time to come to rest after it.
pub const WALK_SECONDS: f32 = 21.0;

/// The position and velocity of a walker. It starts at 1 s, stops at 5, starts again at 9, reverses at 13 and stops at 17.
pub fn walk(time: f32) -> (f32, f32) {
    let legs = [(1.0, 1.0), (9.0, 1.0), (13.0, -1.0)];
    let position = legs.iter().map(|(start, sign)| (time - start).clamp(0.0, 4.0) * sign).sum();
    let leg = legs.iter().find(|(start, _)| (0.0..4.0).contains(&(time - start)));
    (position, leg.map_or(0.0, |leg| leg.1))
}

/// Whether the walker has kept its velocity for 3 s, which is long enough for a camera to settle.
pub fn is_settled(time: f32) -> bool {
    (time + 3.0) % 4.0 >= 3.0 && time > 1.0
}

pub fn run_frame(app: &mut App, dt: f32) {
    app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs_f32(dt))).update();
}
