//! What a motion does from rest, when its target jumps.

use crate::motion::{Motion, Mover};

/// The jump, in pixels.
pub const JUMP: f32 = 300.0;
const SECONDS: f32 = 10.0;
/// Within this many pixels of its target, it looks still.
const UNSEEN: f32 = 0.5;

pub struct Response {
    /// The time and the place in each frame.
    pub points: Vec<[f32; 2]>,
    /// As a share of the jump.
    pub overshoot: f32,
    /// The time from which it looks still, if that comes soon enough to tell.
    pub still_after: Option<f32>,
}

impl Response {
    pub fn of(motion: Motion, frame_rate: f32) -> Self {
        let mut mover = Mover::new(motion, [0.0, 0.0].into());
        let mut points = vec![[0.0, 0.0]];
        for frame in 1..=(SECONDS * frame_rate) as u16 {
            let place = mover.step([JUMP, 0.0].into(), true, 1.0 / frame_rate);
            points.push([f32::from(frame) / frame_rate, place.x]);
        }
        let overshoot = points.iter().map(|&[_, x]| x / JUMP - 1.0).fold(0.0, f32::max);
        let still = points.iter().rev().take_while(|&&[_, x]| (x - JUMP).abs() <= UNSEEN);
        // A swing passes through its target, so it must have stayed there a while.
        let still_after = still.last().map(|&[time, _]| time).filter(|&time| time <= SECONDS - 1.0);
        Self { points, overshoot, still_after }
    }

    pub fn summary(&self) -> String {
        let still = match self.still_after {
            Some(time) => format!("looks still after {time:.2} s"),
            None => format!("has not settled in {} s", SECONDS - 1.0),
        };
        format!("Overshoots by {:.1}%, and {still}", self.overshoot * 100.0)
    }
}
