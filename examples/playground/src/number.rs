//! A number that can be dragged or typed.

use egui::text::{CCursor, CCursorRange};
use egui::{Key, Slider, SliderClamping, TextEdit, Ui};
use std::ops::RangeInclusive;

pub struct Number<'a> {
    pub label: &'static str,
    pub value: &'a mut f32,
    unit: &'static str,
    /// The range of the slider.
    pub range: RangeInclusive<f32>,
    /// The range that may be typed.
    pub usable: RangeInclusive<f32>,
    pub is_logarithmic: bool,
}

/// Text that is being typed or was unusable, and the value from before the typing began.
#[derive(Clone)]
struct Edit {
    text: String,
    before: f32,
}

impl<'a> Number<'a> {
    /// If `range` starts at zero, any larger number may be typed too.
    pub fn new(
        label: &'static str,
        value: &'a mut f32,
        unit: &'static str,
        range: RangeInclusive<f32>,
    ) -> Self {
        let usable = if *range.start() == 0.0 { 0.0..=f32::MAX } else { range.clone() };
        Self { label, value, unit, range, usable, is_logarithmic: false }
    }

    /// Every keystroke takes effect at once, so no way of leaving the field can lose or misplace the number.
    pub fn show(self, ui: &mut Ui) {
        let id = ui.scope_id().with(self.label);
        let mut edit: Option<Edit> = ui.data(|data| data.get_temp(id));
        ui.horizontal(|ui| {
            ui.spacing_mut().slider_width = (ui.available_width() - 190.0).clamp(40.0, 220.0);
            let slider =
                Slider::new(self.value, self.range.clone()).logarithmic(self.is_logarithmic);
            if ui.add(slider.clamping(SliderClamping::Never).show_value(false)).changed() {
                edit = None;
            }

            let shown = || format!("{} {}", self.value, self.unit).trim_end().to_owned();
            let mut text = edit.as_ref().map_or_else(shown, |edit| edit.text.clone());
            let mut field = TextEdit::singleline(&mut text).id(id).desired_width(76.0).show(ui);
            let response = field.response.response.clone().labelled_by(ui.label(self.label).id);
            let before = edit.as_ref().map_or(*self.value, |edit| edit.before);
            if response.changed() {
                *self.value = self.parse(&text).unwrap_or(before);
                edit = Some(Edit { text, before });
            } else if response.lost_focus() && ui.input(|input| input.key_pressed(Key::Escape)) {
                (*self.value, edit) = (before, None);
            } else if edit.is_none() && (response.clicked() || response.gained_focus()) {
                let all = CCursorRange::two(CCursor::new(0), CCursor::new(text.len()));
                field.state.cursor.set_char_range(Some(all));
                field.state.store(ui, id);
            } else if !response.has_focus() && self.parse(&text).is_some() {
                edit = None;
            }
        });
        if edit.as_ref().is_some_and(|edit| self.parse(&edit.text).is_none()) {
            ui.colored_label(ui.visuals().warn_fg_color, self.warning());
        }
        ui.data_mut(|data| match edit {
            Some(edit) => _ = data.insert_temp(id, edit),
            None => data.remove::<Edit>(id),
        });
    }

    /// Accepts the number's own unit, and a decimal comma.
    fn parse(&self, text: &str) -> Option<f32> {
        let text = text.trim().to_lowercase().replace(',', ".");
        let digits = text.strip_suffix(&self.unit.to_lowercase()).unwrap_or(&text);
        digits.trim().parse().ok().filter(|number| self.usable.contains(number))
    }

    fn warning(&self) -> String {
        let wanted = match (self.usable.start(), *self.usable.end()) {
            (low, f32::MAX) => format!("of {low} or more"),
            (low, high) => format!("from {low} to {high}"),
        };
        format!("The {} must be a number {wanted}. Still using {}.", self.label, self.value)
    }
}
