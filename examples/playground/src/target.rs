//! The target that is chased. It moves by itself until the user takes it over.

use egui::{Pos2, Rect, Response, Ui, Vec2, pos2, vec2};

const SECONDS_PER_JUMP: f64 = 2.0;
/// The positions that it jumps between, as fractions of the stage.
const STOPS: [Vec2; 4] = [vec2(0.8, 0.25), vec2(0.2, 0.35), vec2(0.75, 0.75), vec2(0.25, 0.7)];
const RADIANS_PER_SECOND: f64 = 2.0;

pub struct Target {
    /// Measured from the corner of the stage.
    pub position: Pos2,
    pub jumps: bool,
    pub by_itself: bool,
}

impl Default for Target {
    fn default() -> Self {
        Self { position: pos2(0.5, 0.5), jumps: false, by_itself: true }
    }
}

impl Target {
    pub fn show(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            ui.label("The target");
            ui.radio_value(&mut self.jumps, false, "runs");
            ui.radio_value(&mut self.jumps, true, "jumps");
            ui.checkbox(&mut self.by_itself, "by itself");
        });
    }

    pub fn hint(&self) -> &'static str {
        match (self.by_itself, self.jumps) {
            (true, _) => "Click or tap to take over the target",
            (false, true) => "The target jumps to each click or tap",
            (false, false) => "The target runs with the pointer",
        }
    }

    /// A press in the field takes over the target.
    pub fn steer(&mut self, field: &Response, stage: Rect) {
        let pressed = field.interact_pointer_pos();
        self.by_itself &= pressed.is_none();
        let pointer = if self.jumps { pressed } else { pressed.or(field.hover_pos()) };
        if let Some(pointer) = pointer.filter(|_| !self.by_itself) {
            self.position = stage.clamp(pointer) - stage.min.to_vec2();
        }
    }

    /// Moves the target to where it is at `time`, on a stage of this size.
    pub fn advance(&mut self, time: f64, size: Vec2) {
        if self.by_itself && self.jumps {
            self.position =
                (STOPS[(time / SECONDS_PER_JUMP) as usize % STOPS.len()] * size).to_pos2();
        } else if self.by_itself {
            let angle = (time * RADIANS_PER_SECOND % std::f64::consts::TAU) as f32;
            self.position = (size / 2.0 + Vec2::angled(angle) * (0.42 * size.min_elem())).to_pos2();
        }
    }
}
