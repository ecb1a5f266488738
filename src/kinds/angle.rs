//! Angles. The gap is `wrap(b - a)`, and displacing `a` by `x` gives `wrap(a + x)`.
//!
//! An angle is *unrolled* by adding a whole turn to it where needed, so that the shortest path to its target is an
//! ordinary segment of the number line. The motions for scalars then apply unchanged.

use super::kind::{Kind, KindInput, KindOutput, snap_tolerance};
use super::line::segment;
use super::motion_ops::MotionOps;
use super::path::Path;
use crate::formula::line::smoothing::Smoothing;
use crate::formula::line::wrap::try_remainder;
use crate::formula::models::circle::run_on_circle;
use crate::formula::models::follower::FollowerModel;
use crate::formula::models::frame_input::FrameInput;
use crate::formula::models::model::MotionModel;
use crate::num::{D1, FastResult, Float, Vector, cold_path};

#[derive(Clone, Copy)]
pub struct Angle<F, const DEGREES: bool>(pub F);

pub type Radians<F> = Angle<F, false>;
pub type Degrees<F> = Angle<F, true>;

impl<F: Float, const DEGREES: bool> Angle<F, DEGREES> {
    #[inline]
    pub fn of(angle: F) -> Self {
        Self(angle)
    }

    #[cfg_attr(debug_assertions, inline(never))]
    #[cfg_attr(not(debug_assertions), inline)]
    pub fn wrap(angle: F) -> F {
        let turn = F::of(2.0 * Self::HALF_TURN);
        try_remainder(angle, turn).or_else(move || {
            // Extrapolating with finite inputs can overflow to infinity. Clamp that, so that the result is still a
            // valid angle.
            let angle = angle.at_least(-F::MAX).at_most(F::MAX);
            F::narrow(try_remainder(angle.widen(), turn.widen()).value)
        })
    }

    /// Like [`wrap`](Self::wrap), but faster for an angle that is already in range.
    #[inline]
    fn rewrap(angle: F) -> F {
        if angle.abs() < F::of(Self::HALF_TURN) { angle } else { Self::wrap(angle) }
    }

    /// The signed shortest turn from `self` to `other`.
    #[inline]
    pub fn delta(self, other: Self) -> F {
        let (from, to) = (Self::rewrap(self.0), Self::rewrap(other.0));
        let (difference, lost) = to.exact_difference(from);
        ((difference - Self::seam(from, to)) + lost)
            .at_least(F::of(-Self::HALF_TURN).next_toward(F::ONE))
    }

    /// The whole turn to add to `from` so that it is within half a turn of `to`. It is zero unless the shortest path
    /// crosses ±180°. Both angles must be wrapped.
    #[inline]
    fn seam(from: F, to: F) -> F {
        let (difference, half) = (to - from, F::of(Self::HALF_TURN));
        let turn_if = |crosses: bool| if crosses { half + half } else { F::ZERO };
        if difference.abs() == half {
            // The difference rounded to exactly 180°, so its rounding error decides which way is shorter.
            cold_path();
            return turn_if(to.exact_difference(from).1 > F::ZERO) - turn_if(difference < F::ZERO);
        }
        turn_if(difference > half) - turn_if(difference < -half)
    }

    /// The start and end of the shortest path, as points on a line. Only the start is shifted, so a value that arrives
    /// on the line is exactly equal to the wrapped target.
    #[inline(always)]
    fn unrolled(self, target: Self) -> [Vector<F, D1>; 2] {
        let (from, to) = (Self::rewrap(self.0), Self::rewrap(target.0));
        [(from + Self::seam(from, to)).into(), to.into()]
    }

    /// Converts the point `moved` on the unrolled line back to an angle. If it is still at the start `from`, the result
    /// is `self`, so that the rounding in unrolling does not move the angle.
    #[inline(always)]
    fn rolled_up(self, from: Vector<F, D1>, moved: Vector<F, D1>) -> Self {
        Self(Self::rewrap(if moved == from { self.0 } else { moved.x }))
    }
}

impl<F: Float, const DEGREES: bool> Kind<F> for Angle<F, DEGREES> {
    type Stored = D1;
    type GapDim = D1;

    const HALF_TURN: f64 = if DEGREES { 180.0 } else { core::f64::consts::PI };

    #[inline]
    fn new(components: Vector<F, D1>) -> Self {
        Self(components.x)
    }

    #[inline]
    fn components(self) -> Vector<F, D1> {
        self.0.into()
    }

    #[inline(always)]
    fn path(self, to: Self) -> FastResult<impl Path<F, D1, D1>> {
        let [from, to] = self.unrolled(to);
        FastResult { value: segment(from, to), valid: true }
    }

    fn slow_path(self, to: Self) -> impl Path<F::Wide, D1, D1> {
        let [from, to] = self.unrolled(to);
        from.slow_path(to)
    }

    #[inline]
    fn is_at(self, target: Self) -> bool {
        Self::rewrap(self.0) == Self::rewrap(target.0)
    }

    #[inline]
    fn wrapped(self) -> Self {
        Self(Self::rewrap(self.0))
    }
}

impl<F: Float, const DEGREES: bool> MotionOps<F> for Angle<F, DEGREES> {
    #[cfg_attr(debug_assertions, inline(never))]
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn lerp(self, other: Self, t: F) -> Self {
        let [from, to] = self.unrolled(other);
        self.rolled_up(from, from.lerp(to, t))
    }

    #[cfg_attr(debug_assertions, inline(never))]
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn move_toward(self, target: Self, step: F) -> Self {
        let ([from, to], half) = (self.unrolled(target), F::of(Self::HALF_TURN));
        // A negative step moves away from the target, and stops at the opposite angle.
        if step < F::ZERO && !self.is_at(target) && -step >= half - self.delta(target).abs() {
            return Self(Self::wrap(to.x - half.copysign(to.x)));
        }
        self.rolled_up(from, from.move_toward(to, step))
    }

    #[cfg_attr(debug_assertions, inline(never))]
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn smerp(self, target: Self, smoothing: Smoothing<F>, dt: F) -> Self {
        let [from, to] = self.unrolled(target);
        self.rolled_up(from, from.smerp(to, smoothing, dt))
    }

    #[cfg_attr(debug_assertions, inline(never))]
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn apply_model<L: MotionModel<F>>(input: KindInput<F, Self>, model: L) -> KindOutput<F, Self> {
        let FrameInput { value, velocity, previous, target, dt } = input;
        let ([from, to], velocity) = (value.unrolled(target), velocity.cast_dim());
        let is_stationary = !L::TARGET_MAY_MOVE || previous.is_at(target);
        let previous = if is_stationary { to } else { from + value.gap(previous) };
        let (moved, velocity) = run_on_circle(
            FrameInput { value: from, velocity, previous, target: to, dt },
            model,
            Self::HALF_TURN,
        );
        (value.rolled_up(from, moved.cast_dim()), velocity.cast_dim())
    }

    /// Raises the snap tolerance to at least 6 `EPSILON`, as for rotations. Floats near zero are finer than that, but
    /// no angle needs such precision.
    #[inline(always)]
    fn follow(input: KindInput<F, Self>, model: &FollowerModel<F>) -> KindOutput<F, Self> {
        let tolerance = model.tolerance.at_least(snap_tolerance());
        Self::apply_model(input, &FollowerModel { tolerance, ..*model })
    }
}
