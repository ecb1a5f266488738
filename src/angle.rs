//! Angles, which wrap and take the short way round.

use crate::adapter::TowardScalar;
use crate::interpolate::TowardInterpolate;
use crate::motion::TowardMotion;
use crate::num::Float;
use crate::range::try_remainder;

/// Angles as `f32` and `f64`, in radians unless the name ends in `_deg`.
///
/// Every result is wrapped into `(-PI, PI]`, or `(-180, 180]`, and every turn takes the short way
/// round; an exact half turn goes counterclockwise. A whole turn is the scalar's own `TAU`. Where
/// another method would give back an argument exactly, these give it wrapped.
///
/// ```
/// use ext::*;
///
/// assert_eq!(350.0.lerp_angle_deg(10.0, 0.5), 0.0);
/// ```
pub trait TowardAngle: TowardScalar {
    /// The same angle in `(-PI, PI]`. One that is already there is unchanged.
    ///
    /// ```
    /// # use {ext::*, std::f32::consts::{PI, TAU}};
    /// assert_eq!(7.0.wrap_angle(), 7.0 - TAU);
    /// assert_eq!((-PI).wrap_angle(), PI);
    /// ```
    #[inline]
    #[must_use]
    fn wrap_angle(self) -> Self {
        Turn::radians().wrap(self)
    }

    /// [`wrap_angle`](Self::wrap_angle) in degrees.
    ///
    /// ```
    /// # use ext::*;
    /// assert_eq!(270.0.wrap_angle_deg(), -90.0);
    /// ```
    #[inline]
    #[must_use]
    fn wrap_angle_deg(self) -> Self {
        Turn::degrees().wrap(self)
    }

    /// The shortest turn to `other`: `other - self`, wrapped.
    ///
    /// ```
    /// # use {ext::*, std::f32::consts::TAU};
    /// assert_eq!(3.0.angle_delta(-3.0), TAU - 6.0);
    /// ```
    #[doc(alias = "angle_difference")]
    #[inline]
    #[must_use]
    fn angle_delta(self, other: Self) -> Self {
        Turn::radians().short_way(self, other).delta
    }

    /// [`angle_delta`](Self::angle_delta) in degrees.
    ///
    /// ```
    /// # use ext::*;
    /// assert_eq!(10.0.angle_delta_deg(350.0), -20.0);
    /// ```
    #[doc(alias = "DeltaAngle")]
    #[inline]
    #[must_use]
    fn angle_delta_deg(self, other: Self) -> Self {
        Turn::degrees().short_way(self, other).delta
    }

    /// The angle a fraction `t` of the short way to `other`. `t` is not clamped.
    ///
    /// ```
    /// # use {ext::*, std::f32::consts::PI};
    /// assert_eq!(3.0.lerp_angle(-3.0, 0.5), PI);
    /// assert_eq!(0.0.lerp_angle(PI, 0.5), PI / 2.0);
    /// ```
    #[inline]
    #[must_use]
    fn lerp_angle(self, other: Self, t: Self) -> Self {
        Turn::radians().short_way(self, other).travel(|start, end| start.lerp_to(end, t))
    }

    /// [`lerp_angle`](Self::lerp_angle) in degrees.
    ///
    /// ```
    /// # use ext::*;
    /// assert_eq!(350.0.lerp_angle_deg(10.0, 0.75), 5.0);
    /// ```
    #[doc(alias("lerp_angle", "LerpAngle"))]
    #[inline]
    #[must_use]
    fn lerp_angle_deg(self, other: Self, t: Self) -> Self {
        Turn::degrees().short_way(self, other).travel(|start, end| start.lerp_to(end, t))
    }

    /// Turns by `max_angle` toward `target`, and never past it.
    ///
    /// A negative step turns away and stops at the opposite angle. An angle at its target stays.
    ///
    /// ```
    /// # use {ext::*, std::f32::consts::PI};
    /// assert_eq!(3.0.move_toward_angle(-3.0, 0.125), 3.125);
    /// assert_eq!(3.0.move_toward_angle(-3.0, 1.0), -3.0);
    /// assert_eq!(1.0.move_toward_angle(0.0, -9.0), PI);
    /// ```
    #[doc(alias("MoveTowardsAngle", "rotate_toward"))]
    #[inline]
    #[must_use]
    fn move_toward_angle(self, target: Self, max_angle: Self) -> Self {
        let way = Turn::radians().short_way(self, target);
        let retreats = max_angle < Self::ZERO && way.delta != Self::ZERO;
        if retreats && -max_angle >= Self::PI - way.delta.abs() {
            return (way.to - Self::PI.copysign(way.to)).wrap_angle();
        }
        way.travel(|start, end| start.move_toward(end, max_angle))
    }

    /// [`smerp`](TowardInterpolate::smerp), the short way round. **`dt` comes first.**
    ///
    /// ```
    /// # use {ext::*, std::f32::consts::PI};
    /// assert_eq!(3.0.smerp_angle(-3.0, 0.25, 0.25), PI);
    /// ```
    #[inline]
    #[must_use]
    fn smerp_angle(self, target: Self, dt: Self, half_life: Self) -> Self {
        Turn::radians().short_way(self, target).travel(|start, end| start.smerp(end, dt, half_life))
    }

    /// [`smooth_damp`](TowardMotion::smooth_damp), the short way round, with `velocity` in radians
    /// a second. **`dt` comes first.**
    ///
    /// ```
    /// # use ext::*;
    /// let (mut yaw, mut spin) = (3.0_f32, 0.0);
    /// yaw = yaw.smooth_damp_angle(-3.0, &mut spin, 1.0 / 60.0, 0.2);
    /// assert!(yaw > 3.0 && spin > 0.0);
    /// ```
    #[doc(alias = "SmoothDampAngle")]
    #[inline]
    #[must_use]
    fn smooth_damp_angle(
        self,
        target: Self,
        velocity: &mut Self,
        dt: Self,
        smooth_time: Self,
    ) -> Self {
        let way = Turn::radians().short_way(self, target);
        way.travel(|start, end| start.smooth_damp(end, velocity, dt, smooth_time))
    }
}

impl<F: TowardScalar> TowardAngle for F {}

/// A unit of angle, by the size of its whole turn.
#[derive(Clone, Copy)]
pub struct Turn<F>(F);

impl<F: Float> Turn<F> {
    #[inline(always)]
    pub fn radians() -> Self {
        Self(F::PI + F::PI)
    }

    #[inline(always)]
    fn degrees() -> Self {
        Self(F::of(360.0))
    }

    #[inline]
    pub fn wrap(self, angle: F) -> F {
        try_remainder(angle, self.0).or_else(move || {
            // A finite turn times a finite amount can overflow, and must still end on an angle.
            let angle = angle.at_least(-F::MAX).at_most(F::MAX);
            F::narrow(try_remainder(angle.widen(), self.0.widen()).value)
        })
    }

    #[inline]
    fn short_way(self, from: F, to: F) -> ShortWay<F> {
        let (from, to, half) = (self.wrap(from), self.wrap(to), self.0 * F::HALF);
        // Knuth's two-sum: near a half turn, what the subtraction lost decides the direction.
        let difference = to - from;
        let rounded_from = to - difference;
        let lost = (to - (difference + rounded_from)) + (rounded_from - from);
        let seam = if (difference - half) + lost > F::ZERO {
            self.0
        } else if (difference + half) + lost <= F::ZERO {
            -self.0
        } else {
            F::ZERO
        };
        let delta = ((difference - seam) + lost).at_least((-half).nudged(F::ONE));
        ShortWay { turn: self, from, to, start: from + seam, delta }
    }
}

/// The shorter arc between two wrapped angles.
struct ShortWay<F> {
    turn: Turn<F>,
    from: F,
    to: F,
    /// `from`, unwrapped so that a straight line to `to` is the arc. The target keeps its own bits,
    /// so whatever arrives on a line arrives on the arc.
    start: F,
    delta: F,
}

impl<F: Float> ShortWay<F> {
    /// Runs a straight-line method along the arc.
    #[inline(always)]
    fn travel(self, along_line: impl FnOnce(F, F) -> F) -> F {
        let moved = along_line(self.start, self.to);
        if moved == self.start { self.from } else { self.turn.wrap(moved) }
    }
}
