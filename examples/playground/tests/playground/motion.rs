//! The controls of the "Motion" view.

use crate::window::*;
use egui::{OutputCommand, Pos2, Vec2, pos2, vec2};
use egui_kittest::kittest::Queryable;
use toward_playground::{motion::CHOICES, rust};

fn position(window: &Window, mover: usize) -> Pos2 {
    window.state().chase.movers[mover].follower.value.into()
}

fn gap(window: &Window, mover: usize) -> f32 {
    position(window, mover).distance(window.state().chase.target.position)
}

fn opened_with_jumps() -> Window {
    let mut window = opened();
    click(&mut window, "jumps");
    window
}

#[test]
fn the_target_moves_by_itself_until_it_is_taken_over() {
    let mut window = opened_with_jumps();
    let moves = |window: &mut Window| {
        let before = window.state().chase.target.position;
        window.run_steps(125);
        window.state().chase.target.position.distance(before) > 50.0
    };
    window.hover_at(pos2(500.0, 100.0));
    assert!(moves(&mut window));
    click(&mut window, "runs");
    assert!(moves(&mut window));
    press_at(&mut window, pos2(500.0, 100.0));
    assert!(!moves(&mut window));
    window.hover_at(pos2(900.0, 200.0));
    assert!(moves(&mut window) && !moves(&mut window));
    click(&mut window, "by itself");
    assert!(moves(&mut window));
}

#[test]
fn every_choice_reaches_a_click_and_is_what_the_buttons_copy() {
    let mut window = opened_with_jumps();
    for (index, choice) in CHOICES.into_iter().enumerate() {
        let before = position(&window, 0);
        click(&mut window, choice.name());
        press_at(&mut window, pos2(500.0 + 50.0 * index as f32, 200.0));
        window.run_steps(125);
        assert!(
            gap(&window, 0) < 0.5 && position(&window, 0).distance(before) > 40.0,
            "{choice:?}"
        );

        let tuning = window.state().chase.settings[0].tuning();
        let parts = [
            ("Once, to store between frames", rust::once(tuning, true).unwrap()),
            ("Every frame", rust::every_frame(tuning, true)),
        ];
        for (done, (heading, lines)) in parts.into_iter().enumerate() {
            assert_eq!(window.query_all_by_label("Copied").count(), done);
            click(&mut window, "Copy");
            assert_eq!(
                window.output().platform_output.commands,
                [OutputCommand::CopyText(format!("// {heading}:\n{lines}\n"))]
            );
            window.step();
        }
    }
}

#[test]
fn on_opening_the_usual_lerp_jitters_and_a_follower_does_not() {
    let mut window = opened();
    window.run_steps(200);
    let gaps: Vec<_> =
        (0..60).map(|_| (window.step(), [gap(&window, 0), gap(&window, 2)]).1).collect();
    let jitter = |at: usize| gaps.iter().map(|it| (it[at] - gaps[0][at]).abs()).fold(0.0, f32::max);
    assert!(jitter(0) < 0.1 && jitter(1) > 2.0, "{} and {}", jitter(0), jitter(1));
}

#[test]
fn a_hitch_holds_everything_and_then_catches_up() {
    let [mut steady, mut hitched] = [opened_with_jumps(), opened_with_jumps()];
    click(&mut steady, "variable dt");
    click(&mut hitched, "variable dt");
    click(&mut steady, "jumps");
    click(&mut hitched, "Hitch");
    let held = position(&hitched, 0);
    hitched.run_steps(20);
    assert_eq!(position(&hitched, 0), held);
    hitched.run_steps(10);
    steady.run_steps(30);
    assert!(position(&hitched, 0).distance(position(&steady, 0)) < 5.0);
    assert!(gap(&hitched, 2) > 5.0 * gap(&steady, 2), "the usual lerp loses the time");
}

#[test]
fn it_keeps_to_a_maximum_speed() {
    let mut window = opened_with_jumps();
    press_at(&mut window, pos2(380.0, 300.0));
    window.run_steps(120);
    click(&mut window, "limit the speed");
    press_at(&mut window, pos2(1050.0, 300.0));
    window.run_steps(40);
    let velocity = Vec2::from(window.state().chase.movers[0].follower.velocity);
    assert!((velocity.length() - 500.0).abs() < 2.0, "{velocity}");
}

#[test]
fn an_ease_in_tween_meets_a_running_target_in_its_duration_and_stays_on_it() {
    let mut window = opened();
    window.run_steps(100);
    click(&mut window, "Tween");
    click(&mut window, "Ease in");
    window.run_steps(15);
    assert!(gap(&window, 0) > 20.0 && window.query_by_label_contains("move_target").is_some());
    window.run_steps(20);
    assert!((0..100).all(|_| (window.step(), gap(&window, 0) == 0.0).1));
}

#[test]
fn the_target_and_the_rings_stay_in_the_field_when_the_window_shrinks() {
    for size in [vec2(640.0, 480.0), vec2(390.0, 800.0)] {
        let mut window = opened_with_jumps();
        press_at(&mut window, pos2(1088.0, 330.0));
        window.run_steps(200);
        assert!(window.state().chase.target.position.x > size.x);
        window.set_size(size);
        window.step();
        let stage = window.state().chase.stage;
        assert!(
            stage.max.x < size.x - 22.0
                && window.state().chase.target.position.distance(stage.size().to_pos2()) < 0.1
        );
        assert!((0..3).all(|mover| gap(&window, mover) < 0.5));
    }
}
