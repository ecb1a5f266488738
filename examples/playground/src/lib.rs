//! A playground for choosing and tuning a motion by eye. All of its motion is computed by the crate, with egui's
//! points converted through mint.

pub mod chase;
pub mod clock;
pub mod methods;
pub mod motion;
pub mod mover;
pub mod number;
pub mod response;
pub mod rust;
pub mod setting;
pub mod target;
mod trace;
mod widgets;

use egui::{Align, Layout, Panel, RichText, Theme, Ui};

#[derive(Default)]
pub struct Playground {
    pub chase: chase::Chase,
    pub methods: methods::Methods,
    shows_methods: bool,
}

impl Playground {
    pub fn show(&mut self, ui: &mut Ui) {
        Panel::top("views").show(ui, |ui| {
            ui.horizontal(|ui| {
                ui.heading(RichText::new("toward").strong())
                    .on_hover_text("A Rust crate for smoothing, springs and tweens");
                ui.selectable_value(&mut self.shows_methods, false, "Motion");
                ui.selectable_value(&mut self.shows_methods, true, "Five methods");
                let (theme, label) = if ui.visuals().dark_mode {
                    (Theme::Light, "Light")
                } else {
                    (Theme::Dark, "Dark")
                };
                if ui
                    .with_layout(Layout::right_to_left(Align::Center), |ui| ui.button(label))
                    .inner
                    .clicked()
                {
                    ui.set_theme(theme);
                }
            });
        });
        if self.shows_methods {
            self.methods.show(ui)
        } else {
            self.chase.show(ui)
        }
        ui.request_repaint();
    }
}
