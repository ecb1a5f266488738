//! Two settings and the usual `lerp` chase one target, at a frame rate of your choice.

use crate::clock::Clock;
use crate::motion::Motion;
use crate::mover::Mover;
use crate::response::{self, Response};
use crate::rust;
use crate::setting::Setting;
use crate::target::Target;
use crate::trace::{Sample, Trace};
use crate::widgets::{NARROW, code, colors, scrolling};
use egui::{
    Align2, CentralPanel, FontId, Panel, Pos2, Rect, RichText, Sense, Stroke, Ui, Vec2, vec2,
};

const PREFIXES: [&str; 3] = ["A: ", "B: ", ""];
/// The rings differ in size, so that all three are visible when they meet.
const RADII: [f32; 3] = [10.0, 16.0, 22.0];
const PLOT_HEIGHT: f32 = 180.0;

pub struct Chase {
    pub settings: [Setting; 3],
    pub movers: [Mover; 3],
    pub target: Target,
    /// The part of the field that the target can reach. Its margin keeps the rings in view.
    pub stage: Rect,
    clock: Clock,
    trace: Trace,
    responses: [Response; 3],
    /// The setting whose controls are open.
    open: usize,
}

impl Default for Chase {
    fn default() -> Self {
        let settings = [
            Setting::starting_as("SmoothTime"),
            Setting::starting_as("Spring"),
            Setting::fixed(Motion::UsualLerp),
        ];
        // Everything starts in the middle of a unit stage, which the first frame scales to fit.
        let (clock, target) = (Clock::default(), Target::default());
        let responses = settings.each_ref().map(|it| Response::of(it.tuning(), clock.rate));
        Self {
            settings,
            movers: [Mover::new(target.position.into()); 3],
            target,
            stage: Rect::from_min_size(Pos2::ZERO, Vec2::ONE),
            clock,
            trace: Trace::default(),
            responses,
            open: 0,
        }
    }
}

impl Chase {
    pub fn show(&mut self, ui: &mut Ui) {
        for (setting, response) in self.settings.iter().zip(&mut self.responses) {
            if response.of != (setting.tuning(), self.clock.rate) {
                *response = Response::of(setting.tuning(), self.clock.rate);
            }
        }
        if ui.available_width() < NARROW { self.one_column(ui) } else { self.two_columns(ui) }
    }

    /// The field stays at the top, so that it is in view while the controls below it are used.
    fn one_column(&mut self, ui: &mut Ui) {
        let height = ui.available_height() * 0.35;
        Panel::top("field").exact_size(height).resizable(false).show(ui, |ui| self.field(ui));
        CentralPanel::default().show(ui, |ui| {
            scrolling(ui, "controls", |ui| {
                self.controls(ui);
                self.trace.show_lags(ui, PLOT_HEIGHT);
                self.trace.show_positions(ui, PLOT_HEIGHT);
                response::show(ui, &self.responses, PLOT_HEIGHT);
            });
        });
    }

    fn two_columns(&mut self, ui: &mut Ui) {
        let size = ui.available_size();
        let settings = Panel::left("settings").exact_size((size.x * 0.3).clamp(350.0, 440.0));
        settings.resizable(false).show(ui, |ui| {
            scrolling(ui, "controls", |ui| {
                self.controls(ui);
                response::show(ui, &self.responses, ui.available_height().max(PLOT_HEIGHT));
            });
        });
        let strip = |name| Panel::bottom(name).exact_size(size.y * 0.27).resizable(false);
        strip("lags").show(ui, |ui| self.trace.show_lags(ui, ui.available_height()));
        strip("positions").show(ui, |ui| self.trace.show_positions(ui, ui.available_height()));
        CentralPanel::default().show(ui, |ui| self.field(ui));
    }

    fn controls(&mut self, ui: &mut Ui) {
        self.target.show(ui);
        self.clock.show(ui);
        ui.separator();
        ui.horizontal_wrapped(|ui| {
            for (index, color) in colors(ui).into_iter().enumerate() {
                let name = RichText::new(
                    PREFIXES[index].to_owned() + self.settings[index].tuning().motion.name(),
                );
                ui.radio_value(&mut self.open, index, name.color(color));
            }
        });
        ui.separator();
        ui.push_id(self.open, |ui| {
            self.settings[self.open].show(ui);
            ui.label(self.responses[self.open].summary());
            ui.separator();
            let (tuning, jumps) = (self.settings[self.open].tuning(), self.target.jumps);
            if let Some(lines) = rust::once(tuning, jumps) {
                code(ui, "Once, to store between frames:", &lines);
            }
            code(ui, "Every frame:", &rust::every_frame(tuning, jumps));
        });
        ui.separator();
    }

    /// Scales every position with the stage, so that nothing is left outside when the window shrinks.
    fn fit_to(&mut self, stage: Rect) {
        if stage.size() != self.stage.size() {
            let scale = stage.size() / self.stage.size();
            let scaled = |position: Pos2| (position.to_vec2() * scale).to_pos2();
            self.target.position = scaled(self.target.position);
            self.movers = self.movers.map(|it| Mover::new(scaled(it.follower.value.into()).into()));
        }
        self.stage = stage;
    }

    fn field(&mut self, ui: &mut Ui) {
        let (field, painter) = ui.allocate_painter(ui.available_size(), Sense::click_and_drag());
        let size = (field.rect.size() - Vec2::splat(2.0 * RADII[2] + 4.0)).max(Vec2::ONE);
        self.fit_to(Rect::from_center_size(field.rect.center(), size));
        self.target.steer(&field, self.stage);
        self.clock.wait(ui.input(|input| input.stable_dt));
        while let Some(dt) = self.clock.next_frame() {
            self.target.advance(self.clock.time, self.stage.size());
            let Target { position: target, jumps, .. } = self.target;
            let values = [0, 1, 2].map(|at| {
                self.movers[at].step(self.settings[at].tuning(), target.into(), jumps, dt).into()
            });
            self.trace.push(Sample { time: self.clock.time, dt, target, values });
        }

        let (corner, visuals) = (self.stage.min.to_vec2(), ui.visuals());
        painter.rect_filled(field.rect, 4.0, visuals.extreme_bg_color);
        let note = if self.clock.is_hitching() {
            "A hitch: this frame takes 0.4 s"
        } else {
            self.target.hint()
        };
        painter.text(
            field.rect.min + vec2(8.0, 6.0),
            Align2::LEFT_TOP,
            note,
            FontId::proportional(13.0),
            visuals.text_color(),
        );
        painter.circle_filled(self.target.position + corner, 3.5, visuals.strong_text_color());
        for ((mover, color), radius) in self.movers.iter().zip(colors(ui)).zip(RADII) {
            painter.circle_stroke(
                Pos2::from(mover.follower.value) + corner,
                radius,
                Stroke::new(3.0, color),
            );
        }
    }
}
