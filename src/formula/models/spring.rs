//! The motion model for a spring with a stationary target. It tries the fast formula in `springs`, and falls back to
//! the general one.

use super::frame_input::{FrameInput, LineInput, LineOutput, cold_frame};
use super::model::MotionModel;
use super::smooth_damp_fast::Critical;
use crate::formula::springs::fast::FastSpring;
use crate::formula::springs::frame::{fast_frame, general_frame, lanes, vectors};
use crate::formula::springs::spring::Spring;
use crate::num::{Dim, Float, inlined};

impl<F: Float> MotionModel<F> for Spring<F> {
    #[inline(always)]
    fn run<D: Dim>(
        self,
        FrameInput { value, velocity, target, dt, .. }: LineInput<F, D>,
    ) -> LineOutput<F, D> {
        // Copy component by component, as the caller stored them. A wider load would cause a store-forwarding stall.
        let state = lanes::<F, D>([value.cast_dim(), velocity.cast_dim()]);
        let target = target.cast_dim::<D>().lanes();
        match FastSpring::with(self, dt, inlined!(|frame| fast_frame(state, target, frame).ok())) {
            Some(next) => vectors(next).into(),
            None => cold_frame(move || general_frame(vectors(state), target.into(), self, dt)),
        }
    }

    #[inline]
    fn spring(self) -> Option<Spring<F>> {
        Some(self)
    }

    /// In a debug build, a critically damped spring uses its own out-of-line copy, which is faster than the copy that
    /// handles every spring.
    #[inline(always)]
    fn run_hot<D: Dim>(self, input: LineInput<F, D>) -> LineOutput<F, D> {
        match cfg!(debug_assertions) {
            true if self.has_smooth_time() => Critical(self.tuning).run_outlined(input),
            true => self.run_outlined(input),
            false => self.run(input),
        }
    }
}
