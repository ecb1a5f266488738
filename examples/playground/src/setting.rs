//! One of the settings that are compared, and its controls.

use crate::motion::{CHOICES, CURVES, Motion, Tuning};
use crate::number::Number;
use egui::Ui;

pub struct Setting {
    /// Each keeps its numbers while another is chosen.
    choices: Vec<Motion>,
    chosen: usize,
    is_limited: bool,
    max_speed: f32,
}

impl Setting {
    /// With every choice, and the one of this name chosen.
    pub fn starting_as(name: &str) -> Self {
        let chosen =
            CHOICES.iter().position(|choice| choice.name() == name).expect("no such motion");
        Self { choices: CHOICES.into(), chosen, ..Self::fixed(Motion::UsualLerp) }
    }

    pub fn fixed(motion: Motion) -> Self {
        Self { choices: vec![motion], chosen: 0, is_limited: false, max_speed: 500.0 }
    }

    pub fn tuning(&self) -> Tuning {
        Tuning {
            motion: self.choices[self.chosen],
            max_speed: self.is_limited.then_some(self.max_speed),
        }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        if self.choices.len() > 1 {
            ui.horizontal_wrapped(|ui| {
                for (index, choice) in self.choices.iter().enumerate() {
                    ui.selectable_value(&mut self.chosen, index, choice.name());
                }
            });
        }
        let motion = &mut self.choices[self.chosen];
        if let Motion::Tween { curve: chosen, .. } = motion {
            ui.horizontal_wrapped(|ui| {
                for (index, curve) in CURVES.iter().enumerate() {
                    ui.radio_value(chosen, index, curve.name);
                }
            });
        }
        // Each choice has its own fields, so that text typed for one cannot reach another.
        ui.push_id(self.chosen, |ui| motion.numbers().into_iter().for_each(|it| it.show(ui)));
        if motion.pace().is_some() {
            ui.checkbox(&mut self.is_limited, "limit the speed");
            if self.is_limited {
                Number::new("max speed", &mut self.max_speed, "px/s", 0.0..=3000.0).show(ui);
            }
        }
    }
}
