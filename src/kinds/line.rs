//! Numbers and vectors. The gap is `b - a`, and displacing `a` by `x` gives `a + x`, so the motion models apply to them
//! directly.

use super::distance::{Distance, Midpoint};
use super::kind::Kind;
use super::motion_ops::MotionOps;
use super::path::{Path, SLACK, SimplePath};
use crate::formula::line::lerp;
use crate::formula::line::smoothing::{self, Smoothing};
use crate::formula::line::step;
use crate::formula::models::follower::FollowerModel;
use crate::formula::models::frame_input::{FrameInput, LineInput, LineOutput};
use crate::formula::models::model::MotionModel;
use crate::formula::models::moving::Moving;
use crate::num::{Dim, FastResult, Float, Real, Vector};

#[inline]
pub fn segment<R: Real, D: Dim>(from: Vector<R, D>, end: Vector<R, D>) -> impl Path<R, D, D> {
    let displace = move |step| from + step;
    SimplePath { gap: end - from, end, has_arrived: from == end, slack: SLACK, displace }
}

impl<F: Float, D: Dim> Kind<F> for Vector<F, D> {
    type Stored = D;
    type GapDim = D;

    #[inline]
    fn new(components: Self) -> Self {
        components
    }

    #[inline]
    fn components(self) -> Self {
        self
    }

    #[inline]
    fn path(self, to: Self) -> FastResult<impl Path<F, D, D>> {
        FastResult { value: segment(self, to), valid: true }
    }

    fn slow_path(self, to: Self) -> impl Path<F::Wide, D, D> {
        segment(self.widen(), to.widen())
    }
}

impl<F: Float, D: Dim> Distance<F> for Vector<F, D> {
    #[inline]
    fn distance(self, other: Self) -> F {
        Vector::distance(self, other)
    }
}

impl<F: Float, D: Dim> Midpoint for Vector<F, D> {
    #[inline]
    fn midpoint(self, other: Self) -> Self {
        self.zip(other, lerp::midpoint)
    }
}

impl<F: Float, D: Dim> MotionOps<F> for Vector<F, D> {
    #[cfg_attr(debug_assertions, inline(never))]
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn lerp(self, other: Self, t: F) -> Self {
        // Copy component by component, as the caller stored them. A wider load would cause a store-forwarding stall.
        lerp::lerp(self.cast_dim(), other.cast_dim(), t)
    }

    #[cfg_attr(debug_assertions, inline(never))]
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn move_toward(self, target: Self, distance: F) -> Self {
        step::move_toward(self, target, distance)
    }

    #[cfg_attr(debug_assertions, inline(never))]
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn smerp(self, target: Self, smoothing: Smoothing<F>, dt: F) -> Self {
        smoothing::smerp(self, target, smoothing, dt)
    }

    #[inline(always)]
    fn smerp_moving(self, [previous, target]: [Self; 2], smoothing: Smoothing<F>, dt: F) -> Self {
        Moving(smoothing)
            .run_hot(FrameInput { value: self, velocity: Self::ZERO, previous, target, dt })
            .0
    }

    #[inline(always)]
    fn apply_model<L: MotionModel<F>>(input: LineInput<F, D>, model: L) -> LineOutput<F, D> {
        model.run_hot(input)
    }

    /// This is inlined even in a debug build, because it only chooses among models that are themselves outlined.
    #[inline(always)]
    fn follow(input: LineInput<F, D>, model: &FollowerModel<F>) -> LineOutput<F, D> {
        model.run(input)
    }
}
