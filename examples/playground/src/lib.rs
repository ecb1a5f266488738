//! A playground in which to choose and tune motion by eye. Everything that moves in it is the crate's own output,
//! on egui's points by way of mint.

pub mod chase;
pub mod methods;
pub mod motion;
pub mod response;

use egui::{Color32, Panel, Ui};

/// Okabe and Ito's colours, which stay apart for colour-blind readers.
const BLUE: Color32 = Color32::from_rgb(86, 180, 233);
const ORANGE: Color32 = Color32::from_rgb(230, 159, 0);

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
                ui.selectable_value(&mut self.shows_methods, false, "Followers");
                ui.selectable_value(&mut self.shows_methods, true, "Five methods");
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
