//! The `MotionModel` trait.
//!
//! Each model is written once, for a point that moves in a straight line. Angles, rotations, directions and ratios use
//! it by being unrolled onto a line, in `MotionOps::apply_model`.

use super::frame_input::{FrameInput, LineInput, LineOutput, call_outlined};
use crate::formula::springs::spring::Spring;
use crate::num::{Dim, Float, Vector, inlined};

/// A rule that advances a position and its velocity by one frame, such as a spring.
pub(crate) trait MotionModel<F: Float>: Copy {
    /// Whether the model accounts for a moving target. If not, it ignores the input's `previous`.
    const TARGET_MAY_MOVE: bool = false;

    fn run<D: Dim>(self, input: LineInput<F, D>) -> LineOutput<F, D>;

    /// The model's spring, or `None` if it has none.
    #[inline]
    fn spring(self) -> Option<Spring<F>> {
        None
    }

    /// Whether `velocity` is too slow to carry a value farther than `distance` from its target, so that snapping to the
    /// target is safe.
    #[inline(always)]
    fn can_settle<D: Dim>(self, velocity: Vector<F, D>, distance: F) -> bool {
        self.spring().is_none_or(|spring| {
            let lag = spring.timing::<F>(F::ZERO).saturated().lag;
            (velocity * lag).length_squared() <= distance * distance
        })
    }

    /// Whether the model's parameters forbid any movement, as a maximum speed of zero does.
    #[inline]
    fn is_frozen(self, _dt: F) -> bool {
        false
    }

    /// Calls [`run`](Self::run) through a single out-of-line copy, to keep the code small.
    #[inline(always)]
    fn run_outlined<D: Dim>(self, input: LineInput<F, D>) -> LineOutput<F, D> {
        call_outlined(
            self,
            &input,
            inlined!(|model: Self, input: LineInput<F, D>| {
                // For a stationary model, this tells the optimiser that `previous` equals `target`.
                let previous = if Self::TARGET_MAY_MOVE { input.previous } else { input.target };
                model.run(FrameInput { previous, ..input })
            }),
        )
    }

    /// Calls [`run`](Self::run) inline in a release build. A debug build calls the out-of-line copy, which this crate
    /// has compiled with optimisation.
    #[inline(always)]
    fn run_hot<D: Dim>(self, input: LineInput<F, D>) -> LineOutput<F, D> {
        if cfg!(debug_assertions) { self.run_outlined(input) } else { self.run(input) }
    }
}
