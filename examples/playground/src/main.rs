//! The playground in a window.

use toward_playground::Playground;

fn main() -> eframe::Result {
    let viewport = egui::ViewportBuilder::default().with_inner_size([1100.0, 720.0]);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    let mut playground = Playground::default();
    eframe::run_ui_native("toward", options, move |ui, _| playground.show(ui))
}
