//! The simulated frames. The window's own frames only drive this clock.

use crate::number::Number;
use egui::{Key, Ui};
use fastrand::Rng;

pub const HITCH_SECONDS: f32 = 0.4;

pub struct Clock {
    /// In frames per second.
    pub rate: f32,
    is_variable: bool,
    /// When the last frame ended.
    pub time: f64,
    /// The real time since then, and how long the next frame lasts.
    waited: f32,
    dt: f32,
    rng: Rng,
}

impl Default for Clock {
    fn default() -> Self {
        Self {
            rate: 60.0,
            is_variable: true,
            time: 0.0,
            waited: 0.0,
            dt: 0.0,
            rng: Rng::with_seed(1),
        }
    }
}

impl Clock {
    pub fn is_hitching(&self) -> bool {
        self.dt == HITCH_SECONDS
    }

    pub fn wait(&mut self, seconds: f32) {
        self.waited += seconds.min(1.0);
    }

    /// The `dt` of the next frame, once that much time has gone.
    pub fn next_frame(&mut self) -> Option<f32> {
        let dt = Some(self.dt).filter(|&dt| dt <= self.waited)?;
        let stretch = if self.is_variable { 0.2 + 1.6 * self.rng.f32() } else { 1.0 };
        (self.time, self.waited, self.dt) =
            (self.time + f64::from(dt), self.waited - dt, stretch / self.rate);
        Some(dt)
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let mut rate = Number::new("frame rate", &mut self.rate, "fps", 4.0..=240.0);
        // Outside these bounds, the window would stand still or hang.
        (rate.usable, rate.is_logarithmic) = (1.0..=1000.0, true);
        rate.show(ui);
        ui.horizontal(|ui| {
            ui.checkbox(&mut self.is_variable, "variable dt");
            let hitch =
                ui.button("Hitch").on_hover_text("One frame of 0.4 s. The H key does the same.");
            let is_pressed = ui.input(|input| input.key_pressed(Key::H)) && !ui.text_edit_focused();
            if hitch.clicked() || is_pressed {
                self.dt = HITCH_SECONDS;
            }
        });
    }
}
