//! A law of motion.
//!
//! A law is written once, for a point on a straight line. Angles, rotations, directions and ratios get it by
//! being unrolled into a line.

use super::frame_input::{FrameInput, LineInput, LineOutput, call_outlined};
use crate::formula::springs::spring::Spring;
use crate::num::{Dim, Float, Vector, inlined};

pub(crate) trait MotionModel<F: Float>: Copy {
    /// Whether `previous` may differ from `target`.
    const TARGET_MAY_MOVE: bool = false;

    fn run<D: Dim>(self, input: LineInput<F, D>) -> LineOutput<F, D>;

    /// The spring that holds its momentum, if it has any.
    #[inline]
    fn spring(self) -> Option<Spring<F>> {
        None
    }

    /// Whether this velocity is too slow to swing a value farther than `distance` from its target.
    #[inline(always)]
    fn can_settle<D: Dim>(self, velocity: Vector<F, D>, distance: F) -> bool {
        self.spring().is_none_or(|spring| {
            let lag = spring.timing::<F>(F::ZERO).saturated().lag;
            (velocity * lag).length_squared() <= distance * distance
        })
    }

    /// Whether it is set not to move at all, as by a top speed of zero.
    #[inline]
    fn is_frozen(self, _dt: F) -> bool {
        false
    }

    /// [`run`](Self::run), as one copy of the code that all its callers share.
    #[inline(always)]
    fn run_outlined<D: Dim>(self, input: LineInput<F, D>) -> LineOutput<F, D> {
        call_outlined(
            self,
            &input,
            inlined!(|model: Self, input: LineInput<F, D>| {
                // The compiler then knows that the two are one.
                let previous = if Self::TARGET_MAY_MOVE { input.previous } else { input.target };
                model.run(FrameInput { previous, ..input })
            }),
        )
    }

    /// Inlined in a release build. A debug build shares it, as this crate then compiles every copy.
    #[inline(always)]
    fn run_hot<D: Dim>(self, input: LineInput<F, D>) -> LineOutput<F, D> {
        if cfg!(debug_assertions) { self.run_outlined(input) } else { self.run(input) }
    }
}
