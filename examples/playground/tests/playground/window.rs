//! The playground with no real window, and the things that a user does to it.

use egui::accesskit::Role;
use egui::{Event, Key, Pos2, Vec2, vec2};
use egui_kittest::{Harness, kittest::Queryable};
use toward_playground::Playground;

pub type Window = Harness<'static, Playground>;

pub fn opened_at(size: Vec2) -> Window {
    let builder = Harness::builder().with_size(size).with_step_dt(1.0 / 60.0);
    builder.build_ui_state(
        |ui, playground: &mut Playground| playground.show(ui),
        Playground::default(),
    )
}

pub fn opened() -> Window {
    opened_at(vec2(1100.0, 720.0))
}

/// Clicks the first control with this label.
pub fn click(window: &mut Window, label: &str) {
    window.get_all_by_label(label).next().unwrap().click();
    window.step();
}

pub fn press_at(window: &mut Window, position: Pos2) {
    window.hover_at(position);
    window.drag_at(position);
    window.drop_at(position);
    window.step();
}

/// Clicks the field with this label and types into it, one character per frame, without leaving it.
pub fn type_into(window: &mut Window, label: &str, text: &str) {
    window.get_by_role_and_label(Role::TextInput, label).click();
    window.run_steps(2);
    window.key_press_modifiers(egui::Modifiers::COMMAND, Key::A);
    text.chars().for_each(|letter| window.event(Event::Text(letter.into())));
    window.run_steps(2);
}
