//! Runs a motion model on a line that is an unrolled circle, where positions a whole turn apart are the same.

use super::frame_input::{FrameInput, LineInput, LineOutput};
use super::model::MotionModel;
use crate::num::{Dim, Float, out_of_line};

/// Runs `model` for one frame, handling a target that passes behind the value. `line.target` must be within `half_turn`
/// of the value. An infinite `half_turn` means that the line does not wrap.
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

/// Handles a frame in which the target moved to the other side of the value, by passing either through it or 180°
/// behind it.
///
/// If the target passed behind, the value keeps turning the same way, provided that it ends the frame within 180° of
/// the target. Otherwise the next frame would reverse it, so it takes the shortest path now, as it would toward a
/// stationary target.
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
