//! The five methods of the README's example, each between handles that you can drag.

use crate::number::Number;
use crate::widgets::{NARROW, colors, scrolling};
use egui::emath::TSTransform;
use egui::{
    Align2, CentralPanel, CursorIcon, FontId, Painter, Pos2, Rect, Sense, Stroke, Ui, Vec2, pos2,
    vec2,
};
use ext::*;
use mint::{Point2, Vector2};
use std::ops::RangeInclusive;

/// The handles stay inside this canvas, which is scaled to fit its card.
const CANVAS: Rect = Rect::from_min_max(Pos2::ZERO, pos2(345.0, 250.0));
/// The pixels around the canvas, which leave room for the name of a handle at its edge.
const MARGIN: f32 = 30.0;

pub struct Methods(pub [Card; 5]);

pub struct Card {
    call: &'static str,
    /// The card's picture in the window, and the transform from the canvas into it, as they were last drawn.
    pub view: Rect,
    pub to_screen: TSTransform,
    /// Each handle's name, and its position on the canvas.
    pub handles: Vec<(&'static str, Pos2)>,
    /// A label, the number, its unit and its range.
    pub slider: Option<(&'static str, f32, &'static str, RangeInclusive<f32>)>,
    /// Computes the results from the handles and the slider.
    results: fn(&[Point2<f32>], f32) -> Results,
}

/// The points to mark, and a caption.
type Results = (Vec<Point2<f32>>, String);

impl Default for Methods {
    fn default() -> Self {
        let (a, b) = (("a", pos2(50.0, 190.0)), ("b", pos2(290.0, 70.0)));
        let card = |call, handles: &[_], slider, results| Card {
            call,
            view: Rect::NOTHING,
            to_screen: TSTransform::IDENTITY,
            handles: handles.to_vec(),
            slider,
            results,
        };
        let arms =
            [("a", pos2(240.0, 200.0)), ("b", pos2(60.0, 80.0)), ("origin", pos2(170.0, 190.0))];
        Self([
            card(
                "a.move_toward(b, distance)",
                &[a, b],
                Some(("distance", 100.0, "px", -100.0..=400.0)),
                move_toward,
            ),
            card(
                "a.inverse_lerp(b, point)",
                &[a, b, ("point", pos2(130.0, 70.0))],
                None,
                inverse_lerp,
            ),
            card(
                "a.slerp_with_length(b, t)",
                &arms,
                Some(("t", 0.5, "", -0.5..=1.5)),
                slerp_with_length,
            ),
            card(
                "a.smerp(b, dt, half_life)",
                &[a, b],
                Some(("half_life", 0.1, "s", 0.0..=0.5)),
                smerp,
            ),
            card(
                "a.rand_in_circle(radius, rng)",
                &[("a", pos2(170.0, 125.0))],
                Some(("radius", 90.0, "px", 0.0..=200.0)),
                rand_in_circle,
            ),
        ])
    }
}

fn move_toward(at: &[Point2<f32>], distance: f32) -> Results {
    let moved = at[0].move_toward(at[1], distance);
    (vec![moved], format!("result == b is {}", moved == at[1]))
}

fn inverse_lerp(at: &[Point2<f32>], _: f32) -> Results {
    let t = at[0].inverse_lerp(at[1], at[2]);
    (vec![at[0].lerp_to(at[1], t)], format!("The point is {t:.2} of the way from a to b"))
}

fn slerp_with_length(at: &[Point2<f32>], t: f32) -> Results {
    let origin = Pos2::from(at[2]);
    let [a, b] = [at[0], at[1]].map(|tip| Vector2::from(Pos2::from(tip) - origin));
    let arm = |t| Vec2::from(a.slerp_with_length(b, t));
    let way = (1..=24_u8).map(|step| (origin + arm(t * f32::from(step) / 24.0)).into());
    (way.collect(), format!("Turns about the origin, to a length of {:.0}", arm(t).length()))
}

fn smerp(at: &[Point2<f32>], half_life: f32) -> Results {
    let frames = std::iter::successors(Some(at[0]), |position| {
        Some(position.smerp(at[1], 1.0 / 30.0, half_life))
    });
    (frames.skip(1).take(30).collect(), "One second, at 30 fps".into())
}

fn rand_in_circle(at: &[Point2<f32>], radius: f32) -> Results {
    let mut rng = fastrand::Rng::with_seed(1);
    let points = (0..200).map(|_| at[0].rand_in_circle(radius, &mut || rng.u64(..)));
    (points.collect(), "200 points, from one seed".into())
}

impl Methods {
    pub fn show(&mut self, ui: &mut Ui) {
        CentralPanel::default().show(ui, |ui| {
            let size = ui.available_size();
            let columns = if size.x < NARROW { 1 } else { (size.x as usize / 300).min(3) };
            let rows = self.0.chunks_mut(columns);
            let height = (size.y / rows.len() as f32 - 56.0).max(220.0);
            scrolling(ui, "cards", |ui| {
                for row in rows {
                    ui.columns(columns, |cells| {
                        for (card, ui) in row.iter_mut().zip(cells) {
                            ui.push_id(card.call, |ui| ui.vertical(|ui| card.show(ui, height)));
                        }
                    });
                    ui.add_space(8.0);
                }
            });
        });
    }
}

impl Card {
    pub fn results(&self) -> Results {
        let positions: Vec<_> = self.handles.iter().map(|&(_, position)| position.into()).collect();
        (self.results)(&positions, self.slider.as_ref().map_or(0.0, |slider| slider.1))
    }

    fn show(&mut self, ui: &mut Ui, height: f32) {
        let (view, painter) =
            ui.allocate_painter(vec2(ui.available_width(), height), Sense::hover());
        for (name, position) in &mut self.handles {
            let grip = Rect::from_center_size(self.to_screen * *position, Vec2::splat(32.0));
            let handle = ui
                .interact(grip, view.id.with(*name), Sense::drag())
                .on_hover_cursor(CursorIcon::Grab);
            // Dragging can change the zoom, so a pointer that rests must not move the handle.
            if let Some(pointer) =
                handle.interact_pointer_pos().filter(|_| handle.drag_delta() != Vec2::ZERO)
            {
                *position = CANVAS.clamp(self.to_screen.inverse() * pointer);
            }
        }
        let (marks, caption) = self.results();
        self.fit(view.rect, &marks);
        self.paint(ui, &painter, &marks);
        ui.label(caption);
        if let Some((label, number, unit, range)) = &mut self.slider {
            let mut number = Number::new(label, number, unit, range.clone());
            number.usable = range.clone();
            number.show(ui);
        }
    }

    /// Zooms out until `view` shows the whole canvas and every result.
    fn fit(&mut self, view: Rect, marks: &[Point2<f32>]) {
        let shown =
            marks.iter().fold(CANVAS, |shown, &mark| shown.union(Rect::from_pos(mark.into())));
        let scale = (view.shrink(MARGIN).size() / shown.size()).min_elem();
        self.to_screen = TSTransform::new(view.center() - shown.center() * scale, scale);
        self.view = view;
    }

    fn paint(&self, ui: &Ui, painter: &Painter, marks: &[Point2<f32>]) {
        let (ink, [blue, orange, grey], to_screen) =
            (ui.visuals().strong_text_color(), colors(ui), self.to_screen);
        painter.rect_filled(self.view, 4.0, ui.visuals().extreme_bg_color);
        painter.text(
            self.view.min + Vec2::splat(4.0),
            Align2::LEFT_TOP,
            self.call,
            FontId::monospace(12.0),
            ink,
        );
        // Vectors are drawn from their origin, and points are joined to each other.
        let hub =
            self.handles.iter().find(|handle| handle.0 == "origin").unwrap_or(&self.handles[0]).1;
        for &(_, position) in self.handles.iter().take(2) {
            painter.line_segment([to_screen * hub, to_screen * position], Stroke::new(1.0, grey));
        }
        for (index, &mark) in marks.iter().enumerate() {
            let is_result = index + 1 == marks.len() && self.handles.len() > 1;
            painter.circle_filled(
                to_screen * Pos2::from(mark),
                if is_result { 5.0 } else { 2.0 },
                orange,
            );
        }
        for &(name, position) in &self.handles {
            let centre = to_screen * position;
            painter.circle_stroke(centre, 8.0, Stroke::new(2.0, blue));
            painter.text(
                centre + vec2(0.0, 11.0),
                Align2::CENTER_TOP,
                name,
                FontId::monospace(13.0),
                blue,
            );
        }
    }
}
