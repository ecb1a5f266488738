//! The small parts that both views are made of.

use egui::scroll_area::{ScrollBarVisibility, ScrollSource};
use egui::{Color32, Frame, Label, RichText, ScrollArea, Ui, style::ScrollStyle};

/// A blue, an orange and a grey. The first two are Okabe and Ito's, which stay apart for colour-blind readers.
pub fn colors(ui: &Ui) -> [Color32; 3] {
    match ui.visuals().dark_mode {
        true => [
            Color32::from_rgb(86, 180, 233),
            Color32::from_rgb(230, 159, 0),
            Color32::from_gray(150),
        ],
        false => {
            [Color32::from_rgb(0, 114, 178), Color32::from_rgb(213, 94, 0), Color32::from_gray(115)]
        }
    }
}

/// Below this width, as on a phone, each view has a single column.
pub const NARROW: f32 = 600.0;

/// A column that scrolls. Its scroll bar is always shown, so that the controls do not move when it is needed.
pub fn scrolling(ui: &mut Ui, name: &str, add: impl FnOnce(&mut Ui)) {
    ui.spacing_mut().scroll = ScrollStyle::solid();
    // By default, a phone's first swipe selects text or does nothing, because egui has not yet seen a touch.
    ui.style_mut().interaction.selectable_labels = false;
    let area =
        ScrollArea::vertical().id_salt(name).scroll_source(ScrollSource::ALL).auto_shrink(false);
    area.scroll_bar_visibility(ScrollBarVisibility::AlwaysVisible).show(ui, add);
}

/// Lines of Rust under a heading, with a button that copies both.
pub fn code(ui: &mut Ui, heading: &str, lines: &str) {
    let (text, now) = (format!("// {heading}\n{lines}\n"), ui.input(|input| input.time));
    let id = ui.make_persistent_id(&text);
    ui.horizontal(|ui| {
        let is_copied = ui.data(|data| data.get_temp(id)).is_some_and(|then: f64| now - then < 2.0);
        if ui.button(if is_copied { "Copied" } else { "Copy" }).clicked() {
            ui.data_mut(|data| data.insert_temp(id, now));
            ui.copy_text(text);
        }
        ui.strong(heading);
    });
    Frame::canvas(ui.style()).inner_margin(5).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.add(Label::new(RichText::new(lines).monospace().size(12.0).strong()).wrap());
    });
}
