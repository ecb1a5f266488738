//! The playground's controls, worked with no window.

use egui::{OutputCommand, Pos2, pos2, vec2};
use egui_kittest::{Harness, kittest::Queryable};
use toward_playground::Playground;
use toward_playground::motion::CHOICES;

fn opened() -> Harness<'static, Playground> {
    let builder = Harness::builder().with_size([1100.0, 900.0]).with_step_dt(1.0 / 60.0);
    builder.build_ui_state(
        |ui, playground: &mut Playground| playground.show(ui),
        Playground::default(),
    )
}

/// Clicks the first control with this label.
fn click(playground: &mut Harness<Playground>, label: &str) {
    playground.get_all_by_label(label).next().unwrap().click();
    playground.step();
}

fn place_of_a(playground: &Harness<Playground>) -> Pos2 {
    playground.state().chase.movers[0].follower.value.into()
}

#[test]
fn every_choice_reaches_the_pointer_and_is_what_the_button_copies() {
    let mut playground = opened();
    for (index, choice) in CHOICES.into_iter().enumerate() {
        let before = place_of_a(&playground);
        click(&mut playground, choice.name());
        playground.hover_at(pos2(500.0 + 50.0 * index as f32, 300.0));
        playground.run_steps(120);
        let place = place_of_a(&playground);
        assert!(
            place.distance(playground.state().chase.target) < 0.5 && place.distance(before) > 40.0,
            "{choice:?}"
        );

        click(&mut playground, "Copy");
        assert_eq!(
            playground.output().platform_output.commands,
            [OutputCommand::CopyText(choice.rust(false))]
        );
    }
}

#[test]
fn a_hitch_holds_everything_and_then_catches_up() {
    let [mut steady, mut hitched] = [opened(), opened()];
    click(&mut steady, "the pointer");
    click(&mut hitched, "Hitch");
    let held = place_of_a(&hitched);
    hitched.run_steps(20);
    assert_eq!(place_of_a(&hitched), held);
    hitched.run_steps(10);
    steady.run_steps(30);
    assert!(place_of_a(&hitched).distance(place_of_a(&steady)) < 5.0);
    let lag = |it: &Harness<Playground>| {
        Pos2::from(it.state().chase.movers[2].follower.value).distance(it.state().chase.target)
    };
    assert!(lag(&hitched) > 5.0 * lag(&steady), "the usual lerp loses the time");
}

#[test]
fn it_can_wait_for_a_click_and_keep_to_a_top_speed() {
    let mut playground = opened();
    click(&mut playground, "a click");
    click(&mut playground, "Limit the speed");
    let (first, far) = (playground.state().chase.target, pos2(1050.0, 600.0));
    playground.hover_at(far);
    playground.step();
    assert_eq!(playground.state().chase.target, first);
    playground.drag_at(far);
    playground.drop_at(far);
    playground.run_steps(40);
    let velocity = egui::Vec2::from(playground.state().chase.movers[0].follower.velocity);
    assert!(
        playground.state().chase.target != first && (velocity.length() - 500.0).abs() < 2.0,
        "{velocity}"
    );
}

#[test]
fn a_handle_follows_a_drag() {
    let mut playground = opened();
    click(&mut playground, "Five methods");
    playground.run_steps(2);
    let corner =
        playground.get_by_label("a.move_toward(b, distance)").rect().left_bottom() + vec2(0.0, 3.0);
    let [a, b] =
        [0, 1].map(|index| corner + playground.state().methods.0[0].handles[index].1.to_vec2());
    playground.hover_at(a);
    playground.drag_at(a);
    playground.hover_at(b - vec2(50.0, 0.0));
    playground.run_steps(2);
    assert!(playground.query_by_label("result == b is true").is_some());
}
