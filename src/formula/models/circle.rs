//! A law on a line that stands for a circle, so that places a whole turn apart are the same.

use super::frame_input::{FrameInput, LineInput, LineOutput};
use super::model::MotionModel;
use crate::num::{Dim, Float, out_of_line};

/// The target is the short way from the value. With an infinite `half_turn`, this is a plain line.
#[inline(always)]
pub fn run_on_circle<F: Float, D: Dim, L: MotionModel<F>>(
    line: LineInput<F, D>,
    model: L,
    half_turn: f64,
) -> LineOutput<F, D> {
    if !L::TARGET_MAY_MOVE {
        return model.run_hot(line);
    }
    let (before, gap) = (line.previous - line.value, line.target - line.value);
    if half_turn.is_finite() && before.dot(gap) < F::ZERO {
        return out_of_line(move || changed_sides(line, model, F::of(half_turn)));
    }
    model.run_outlined(line)
}

/// The target changed sides during the frame, by passing either in front of the value or behind it.
///
/// If it passed behind, the value goes on the long way, but only if that is the short way by the end of the frame.
/// Otherwise the next frame would turn it back, so it takes the short way at once, as toward a still target.
fn changed_sides<F: Float, D: Dim>(
    line: LineInput<F, D>,
    model: impl MotionModel<F>,
    half_turn: F,
) -> LineOutput<F, D> {
    let FrameInput { value, previous, target, .. } = line;
    let way = (target - value).map(|part| part / (target - value).length());
    let is_behind = (target - previous).dot(way) > half_turn && way.is_finite();
    if !is_behind {
        return model.run_outlined(line);
    }
    let long = target - way * (half_turn + half_turn);
    match model.run_outlined(FrameInput { target: long, ..line }) {
        (moved, velocity) if moved == long => (target, velocity),
        (moved, velocity) if (long - moved).length() < half_turn => (moved, velocity),
        _ => model.run_outlined(FrameInput { previous: target, ..line }),
    }
}
