//! Two settings and the usual `lerp` chase one target, at a frame rate of your choosing.

use crate::motion::{CHOICES, Motion, Mover};
use crate::response::{JUMP, Response};
use crate::{BLUE, ORANGE};
use egui::{
    CentralPanel, Color32, Panel, Pos2, RichText, ScrollArea, Sense, Slider, Stroke, Ui, pos2,
};
use egui_plot::{HLine, Legend, Line, Plot};

const NAMES: [&str; 3] = ["A", "B", "Usual"];
const COLORS: [Color32; 3] = [BLUE, ORANGE, Color32::GRAY];
/// Rings of three sizes stay in sight when they meet.
const RADII: [f32; 3] = [10.0, 16.0, 22.0];
const HITCH_SECONDS: f32 = 0.4;

pub struct Chase {
    pub movers: [Mover; 3],
    pub frame_rate: f32,
    /// From the corner of the field.
    pub target: Pos2,
    chases_clicks: bool,
    /// The time since the last simulated frame, and how long that one lasts.
    waited: f32,
    dt: f32,
}

impl Default for Chase {
    fn default() -> Self {
        let movers = [CHOICES[3], CHOICES[4], Motion::UsualLerp]
            .map(|motion| Mover::new(motion, [60.0, 60.0].into()));
        Self {
            movers,
            frame_rate: 60.0,
            target: pos2(400.0, 220.0),
            chases_clicks: false,
            waited: 0.0,
            dt: 0.0,
        }
    }
}

impl Chase {
    pub fn show(&mut self, ui: &mut Ui) {
        let responses = self.movers.map(|mover| Response::of(mover.motion, self.frame_rate));
        Panel::left("settings").exact_size(370.0).resizable(false).show(ui, |ui| {
            ScrollArea::vertical().show(ui, |ui| {
                self.frames(ui);
                for (index, response) in responses.iter().enumerate() {
                    ui.separator();
                    ui.push_id(index, |ui| self.setting(ui, index, response));
                }
            });
        });
        Panel::bottom("response")
            .exact_size(240.0)
            .resizable(false)
            .show(ui, |ui| self.plot(ui, &responses));
        CentralPanel::default().show(ui, |ui| self.field(ui));
    }

    fn frames(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            ui.label("Chase");
            ui.radio_value(&mut self.chases_clicks, false, "the pointer");
            ui.radio_value(&mut self.chases_clicks, true, "a click");
        });
        ui.horizontal(|ui| {
            ui.add(
                Slider::new(&mut self.frame_rate, 4.0..=240.0)
                    .logarithmic(true)
                    .integer()
                    .text("frames a second"),
            );
            if ui
                .button("Hitch")
                .on_hover_text("One frame of 0.4 s. The H key does it too.")
                .clicked()
                || ui.input(|input| input.key_pressed(egui::Key::H))
            {
                self.dt = HITCH_SECONDS;
            }
        });
    }

    fn setting(&mut self, ui: &mut Ui, index: usize, response: &Response) {
        let motion = &mut self.movers[index].motion;
        ui.label(
            RichText::new(format!("{}: {}", NAMES[index], motion.name()))
                .heading()
                .color(COLORS[index]),
        );
        if *motion != Motion::UsualLerp {
            ui.horizontal_wrapped(|ui| {
                for choice in CHOICES {
                    let is_chosen = choice.name() == motion.name();
                    if ui.selectable_label(is_chosen, choice.name()).clicked() && !is_chosen {
                        *motion = choice;
                    }
                }
            });
        }
        if let Motion::Follower { max_speed, .. } = motion {
            let mut is_limited = max_speed.is_some();
            if ui.checkbox(&mut is_limited, "Limit the speed").changed() {
                *max_speed = is_limited.then_some(500.0);
            }
        }
        for (label, number, range) in motion.numbers() {
            ui.add(Slider::new(number, range).max_decimals(3).text(label));
        }
        ui.label(response.summary());
        let rust = motion.rust(self.chases_clicks);
        ui.code(&rust);
        if ui.button("Copy").clicked() {
            ui.copy_text(rust);
        }
    }

    fn plot(&self, ui: &mut Ui, responses: &[Response; 3]) {
        ui.label(format!("From rest, after the target jumps {JUMP} pixels"));
        let longest = responses.iter().map(|it| it.still_after.unwrap_or(4.0)).fold(0.5, f32::max);
        let plot =
            Plot::new("plot").legend(Legend::default().position(egui_plot::Corner::RightBottom));
        plot.x_axis_label("seconds")
            .allow_drag(false)
            .allow_zoom(false)
            .allow_scroll(false)
            .allow_boxed_zoom(false)
            .show(ui, |plot| {
                plot.hline(HLine::new("", JUMP).color(Color32::DARK_GRAY));
                for ((response, name), color) in responses.iter().zip(NAMES).zip(COLORS) {
                    let shown =
                        response.points.iter().take_while(|&&[time, _]| time <= longest * 1.1);
                    let points: Vec<_> = shown.map(|point| point.map(f64::from)).collect();
                    plot.line(Line::new(name, points).color(color).width(2.0));
                }
            });
    }

    fn field(&mut self, ui: &mut Ui) {
        let (field, painter) = ui.allocate_painter(ui.available_size(), Sense::click());
        let corner = field.rect.min.to_vec2();
        let pointer = if self.chases_clicks {
            field.interact_pointer_pos().filter(|_| field.clicked())
        } else {
            field.hover_pos()
        };
        self.target = pointer.map_or(self.target, |place| place - corner);

        // The window's own frames only drive a clock for the simulated ones.
        self.waited += ui.input(|input| input.stable_dt).min(1.0);
        while self.waited >= self.dt {
            for mover in &mut self.movers {
                mover.step(self.target.into(), self.chases_clicks, self.dt);
            }
            (self.waited, self.dt) = (self.waited - self.dt, 1.0 / self.frame_rate);
        }

        painter.rect_filled(field.rect, 4.0, ui.visuals().extreme_bg_color);
        painter.circle_filled(self.target + corner, 3.0, ui.visuals().strong_text_color());
        for ((mover, color), radius) in self.movers.iter().zip(COLORS).zip(RADII) {
            painter.circle_stroke(
                Pos2::from(mover.follower.value) + corner,
                radius,
                Stroke::new(3.0, color),
            );
        }
    }
}
