//! A motion's step response: what it does from rest when its target jumps.

use crate::motion::Tuning;
use crate::mover::Mover;
use crate::trace::plot;
use crate::widgets::colors;
use egui::Ui;
use egui_plot::Line;

/// The jump, in pixels.
pub const JUMP: f32 = 300.0;
const SECONDS: f32 = 10.0;
/// Within this many pixels of its target, a value looks stationary.
const UNSEEN: f32 = 0.5;

pub struct Response {
    /// The tuning and the frame rate that it is for.
    pub of: (Tuning, f32),
    /// The time and the position in each frame.
    pub points: Vec<[f32; 2]>,
    /// As a fraction of the jump.
    pub overshoot: f32,
    /// The settling time, if the motion settles soon enough to tell.
    pub settles_after: Option<f32>,
}

impl Response {
    pub fn of(tuning: Tuning, frame_rate: f32) -> Self {
        let mut mover = Mover::new([0.0, 0.0].into());
        let mut points = vec![[0.0, 0.0]];
        for frame in 1..=(SECONDS * frame_rate) as u16 {
            let position = mover.step(tuning, [JUMP, 0.0].into(), true, 1.0 / frame_rate);
            points.push([f32::from(frame) / frame_rate, position.x]);
        }
        let overshoot = points.iter().map(|&[_, x]| x / JUMP - 1.0).fold(0.0, f32::max);
        let settled = points.iter().rev().take_while(|&&[_, x]| (x - JUMP).abs() <= UNSEEN);
        // An oscillating spring passes through its target, so it must have stayed there for a while.
        let settles_after =
            settled.last().map(|&[time, _]| time).filter(|&time| time <= SECONDS - 1.0);
        Self { of: (tuning, frame_rate), points, overshoot, settles_after }
    }

    pub fn summary(&self) -> String {
        let settling = match self.settles_after {
            Some(time) => format!("settles in {time:.2} s"),
            None => format!("has not settled in {} s", SECONDS - 1.0),
        };
        format!("After a jump: overshoots by {:.1}%, and {settling}", self.overshoot * 100.0)
    }
}

pub fn show(ui: &mut Ui, responses: &[Response; 3], height: f32) {
    let longest = responses.iter().map(|it| it.settles_after.unwrap_or(4.0)).fold(0.5, f32::max);
    let colors = colors(ui);
    plot(ui, &format!("From rest, after a jump of {JUMP} pixels"), height, |plot| {
        for (response, color) in responses.iter().zip(colors).rev() {
            let shown = response.points.iter().take_while(|&&[time, _]| time <= longest * 1.1);
            let points: Vec<_> = shown.map(|point| point.map(f64::from)).collect();
            plot.line(Line::new("", points).color(color).width(2.0));
        }
    });
}
