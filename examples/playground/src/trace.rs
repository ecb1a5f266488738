//! The last few seconds, as plots that scroll.

use crate::clock::HITCH_SECONDS;
use crate::widgets::colors;
use egui::{Pos2, Ui};
use egui_plot::{AxisHints, Line, LineStyle, Plot, PlotUi, Span};
use std::collections::VecDeque;

const SECONDS: f64 = 5.0;

pub struct Sample {
    pub time: f64,
    pub dt: f32,
    pub target: Pos2,
    pub values: [Pos2; 3],
}

#[derive(Default)]
pub struct Trace(VecDeque<Sample>);

impl Trace {
    pub fn push(&mut self, sample: Sample) {
        while self.0.get(1).is_some_and(|old| old.time < sample.time - SECONDS) {
            self.0.pop_front();
        }
        self.0.push_back(sample);
    }

    pub fn show_positions(&self, ui: &mut Ui, height: f32) {
        self.show(ui, "x in pixels. The target is dashed", height, |_, value| value.x, true);
    }

    /// Jitter is only a few pixels, so it shows here and not in the positions.
    pub fn show_lags(&self, ui: &mut Ui, height: f32) {
        self.show(ui, "Lag in pixels. Jitter shows here", height, Pos2::distance, false);
    }

    fn show(
        &self,
        ui: &mut Ui,
        title: &str,
        height: f32,
        measure: fn(Pos2, Pos2) -> f32,
        with_target: bool,
    ) {
        let (now, ink, colors) = (
            self.0.back().map_or(0.0, |last| last.time),
            ui.visuals().strong_text_color(),
            colors(ui),
        );
        let line = |of: &dyn Fn(&Sample) -> Pos2| {
            let points = self.0.iter().map(|it| [it.time - now, measure(it.target, of(it)).into()]);
            Line::new("", points.collect::<Vec<_>>())
        };
        plot(ui, title, height, |plot| {
            plot.set_plot_bounds_x(-SECONDS..=0.0);
            for hitch in self.0.iter().filter(|it| it.dt == HITCH_SECONDS) {
                let end = hitch.time - now;
                plot.span(
                    Span::new("hitch", end - f64::from(hitch.dt)..=end)
                        .fill(ink.gamma_multiply(0.15))
                        .border_width(0.0),
                );
            }
            for (index, color) in colors.into_iter().enumerate().rev() {
                plot.line(line(&|it| it.values[index]).color(color).width(2.0));
            }
            if with_target {
                plot.line(line(&|it| it.target).color(ink).style(LineStyle::dashed_dense()));
            }
        });
    }
}

/// A plot against time that ignores the pointer. `height` includes its title.
pub fn plot<'a>(ui: &mut Ui, title: &str, height: f32, add: impl FnOnce(&mut PlotUi<'a>) + 'a) {
    let height = height - ui.label(title).rect.height() - ui.spacing().item_spacing.y;
    let seconds = AxisHints::new_x().formatter(|mark, _| format!("{:.1} s", mark.value));
    Plot::new(title)
        .custom_x_axes(vec![seconds.label_spacing(35.0..=45.0)])
        .custom_y_axes(vec![AxisHints::new_y().min_thickness(28.0).label_spacing(11.0..=14.0)])
        .height(height)
        .include_y(0.0)
        .min_size(egui::Vec2::splat(20.0))
        .sense(egui::Sense::empty())
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .show_x(false)
        .show_y(false)
        .show(ui, add);
}
