//! Typing numbers.

use crate::window::*;
use egui::{Key, pos2};
use egui_kittest::kittest::Queryable;
use ext::TowardPace::*;
use toward_playground::motion::{Motion, Tuning};

fn tuning(window: &Window, setting: usize) -> Tuning {
    window.state().chase.settings[setting].tuning()
}

#[test]
fn a_typed_number_goes_to_its_own_setting_however_the_field_is_left() {
    let ways_to_leave: [fn(&mut Window); 8] = [
        |window| window.key_press(Key::Enter),
        |window| window.key_press(Key::Tab),
        |window| press_at(window, pos2(700.0, 200.0)),
        |window| click(window, "HalfLife"),
        |window| click(window, "Spring"),
        |window| click(window, "Tween"),
        |window| click(window, "B: Spring"),
        |window| click(window, "Five methods"),
    ];
    for (leave, label) in
        ways_to_leave.into_iter().flat_map(|it| [(it, "smooth time"), (it, "max speed")])
    {
        let mut window = opened();
        click(&mut window, "limit the speed");
        window.step();
        type_into(&mut window, label, "8.123456");
        leave(&mut window);
        window.run_steps(3);
        click(&mut window, "Motion");
        window.step();
        window.get_by_label_contains("A: ").click();
        window.run_steps(2);

        let [time, speed] = if label == "max speed" { [0.3, 8.123456] } else { [8.123456, 500.0] };
        for (name, pace) in [("HalfLife", HalfLife(0.1)), ("SmoothTime", SmoothTime(time))] {
            click(&mut window, name);
            window.step();
            assert_eq!(
                tuning(&window, 0),
                Tuning { motion: Motion::Follower(pace), max_speed: Some(speed) }
            );
        }
        assert_eq!(tuning(&window, 1), tuning(&opened(), 1));
    }
}

#[test]
fn a_unit_and_a_decimal_comma_are_accepted() {
    let mut window = opened();
    for (text, time) in [("0.5 s", 0.5), ("0,25", 0.25), (" 2S ", 2.0), ("4e-4", 0.0004)] {
        type_into(&mut window, "smooth time", text);
        window.key_press(Key::Enter);
        window.run_steps(2);
        assert_eq!(tuning(&window, 0).motion, Motion::Follower(SmoothTime(time)));
        assert!(window.query_by_label_contains("must be").is_none());
    }
}

#[test]
fn an_unusable_number_is_reported_and_changes_nothing() {
    let mut window = opened();
    click(&mut window, "Speed");
    window.step();
    for text in ["-5", "NaN", "inf", "1e99", "12 km", "1.2.3"] {
        type_into(&mut window, "speed", text);
        window.key_press(Key::Enter);
        window.run_steps(3);
        assert_eq!(tuning(&window, 0).motion, Motion::Follower(Speed(600.0)));
        window.get_by_label("The speed must be a number of 0 or more. Still using 600.");
    }
    for text in ["0", "2000"] {
        type_into(&mut window, "frame rate", text);
        window.get_by_label("The frame rate must be a number from 1 to 1000. Still using 60.");
    }
}

#[test]
fn escape_cancels_the_typing() {
    let mut window = opened();
    type_into(&mut window, "smooth time", "0.9");
    window.key_press(Key::Escape);
    window.run_steps(3);
    assert_eq!(tuning(&window, 0).motion, Motion::Follower(SmoothTime(0.3)));
}
