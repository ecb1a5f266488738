//! What is in view, at the sizes of a phone, a small window and a large one.

use crate::window::*;
use egui::accesskit::Role;
use egui::{Pos2, Rect, Shape, Vec2, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use toward_playground::motion::{CHOICES, Motion};

const SIZES: [Vec2; 5] = [
    vec2(390.0, 800.0),
    vec2(640.0, 480.0),
    vec2(700.0, 1000.0),
    vec2(1280.0, 800.0),
    vec2(1920.0, 1080.0),
];

#[test]
fn every_control_and_plot_can_be_scrolled_into_view() {
    for size in SIZES {
        let mut window = opened_at(size);
        window.get_by_label("toward");
        for choice in CHOICES.map(Motion::name).into_iter().chain(["Five methods"]) {
            window.get_all_by_label(choice).next().unwrap().click_accesskit();
            window.run_steps(2);
            let roles = [Role::Button, Role::Slider, Role::TextInput, Role::CheckBox, Role::Label];
            let count = window.query_all_by(|node| roles.contains(&node.role())).count();
            for index in 0..count {
                let rect = |window: &Window| {
                    let node = window
                        .query_all_by(|node| roles.contains(&node.role()))
                        .nth(index)
                        .unwrap();
                    (node.rect(), node.accesskit_node().label())
                };
                let is_inside = |window: &Window| {
                    Rect::from_min_size(Pos2::ZERO, size).contains_rect(rect(window).0)
                };
                if !is_inside(&window) {
                    window
                        .query_all_by(|node| roles.contains(&node.role()))
                        .nth(index)
                        .unwrap()
                        .scroll_to_me();
                    window.run_steps(3);
                }
                assert!(is_inside(&window), "{choice} at {size}: {:?}", rect(&window));
            }
            let plots = ["From rest", "Lag in pixels", "x in pixels"];
            assert!(
                choice == "Five methods"
                    || plots.iter().all(|title| window.query_by_label_contains(title).is_some())
            );
        }
    }
}

#[test]
fn on_a_phone_the_field_is_wide_and_above_the_controls() {
    let window = opened_at(SIZES[0]);
    let stage = window.state().chase.stage;
    assert!(stage.width() > 300.0 && stage.height() > 200.0);
    assert!(stage.bottom() < window.get_by_label("The target").rect().top());
}

fn opened_on_methods(size: Vec2) -> Window {
    let mut window = opened_at(size);
    click(&mut window, "Five methods");
    window.run_steps(2);
    window
}

fn drag(window: &mut Window, [card, handle]: [usize; 2], to: Pos2) {
    let card = &window.state().methods.0[card];
    let from = card.to_screen * card.handles[handle].1;
    window.hover_at(from);
    window.drag_at(from);
    window.hover_at(to);
    window.drop_at(to);
    window.run_steps(2);
}

#[test]
fn a_handle_follows_a_drag() {
    let mut window = opened_on_methods(SIZES[3]);
    let card = &window.state().methods.0[0];
    let near_b = card.to_screen * card.handles[1].1 - vec2(50.0, 0.0);
    drag(&mut window, [0, 0], near_b);
    window.get_by_label("result == b is true");
}

#[test]
fn handles_names_and_results_stay_in_view_at_every_edge() {
    for size in [vec2(390.0, 1500.0), vec2(640.0, 900.0), SIZES[3]] {
        for (index, handles) in [2, 3, 3, 2, 1].into_iter().enumerate() {
            let mut window = opened_on_methods(size);
            let view = window.state().methods.0[index].view;
            let edges = [
                view.left_top(),
                view.right_top(),
                view.center_bottom(),
                view.right_bottom(),
                view.left_center(),
            ];
            for (turn, edge) in edges.into_iter().cycle().take(15).enumerate() {
                if let Some((_, number, _, range)) = &mut window.state_mut().methods.0[index].slider
                {
                    *number = if turn % 2 == 0 { *range.start() } else { *range.end() };
                }
                window.step();
                drag(&mut window, [index, turn % handles], edge);
                let drawn = window.output().shapes.iter().filter(|it| it.clip_rect == view);
                let marks =
                    drawn.filter(|it| matches!(it.shape, Shape::Circle(_) | Shape::Text(_)));
                let bounds: Vec<_> = marks.map(|it| it.shape.visual_bounding_rect()).collect();
                assert!(bounds.len() >= 2 * handles + 2, "card {index} at {size} drew {bounds:?}");
                assert!(bounds.iter().all(|&it| view.contains_rect(it)), "card {index} at {size}");
            }
        }
    }
}
