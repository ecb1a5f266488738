//! Methods for angles, which wrap and take the shortest path.

use crate::adapter::{TowardScalar, advance_with_velocity};
use crate::formula::line::smoothing::Smoothing::HalfLife;
use crate::formula::springs::spring::Spring;
use crate::kinds::{Angle, Degrees, MotionOps, Radians};

/// Interpolation, smoothing and springs for angles stored as `f32` or `f64`.
///
/// Angles are in radians, unless the method's name ends in `_deg`. Every method takes the shortest path round the
/// circle, and a turn of exactly 180° goes counterclockwise. A full turn is the scalar's own `TAU`.
///
/// Every result is wrapped into `(-PI, PI]`, or `(-180, 180]` for degrees. That includes the target when an angle
/// arrives, so to test for arrival, compare with `target.wrap_angle()`.
///
/// ```
/// use ext::*;
///
/// assert_eq!(350.0.lerp_angle_deg(10.0, 0.5), 0.0);
/// ```
pub trait TowardAngle: TowardScalar {
    /// Wraps an angle in radians into `(-PI, PI]`.
    ///
    /// An angle that is already in that range is returned unchanged.
    ///
    /// ```
    /// # use {ext::*, std::f32::consts::{PI, TAU}};
    /// assert_eq!(7.0.wrap_angle(), 7.0 - TAU);
    /// assert_eq!((-PI).wrap_angle(), PI);
    /// ```
    #[inline]
    #[must_use = "this returns the new value without changing `self`: assign it"]
    fn wrap_angle(self) -> Self {
        Radians::wrap(self)
    }

    /// Wraps an angle in degrees into `(-180, 180]`.
    ///
    /// An angle that is already in that range is returned unchanged.
    ///
    /// ```
    /// # use ext::*;
    /// assert_eq!(270.0.wrap_angle_deg(), -90.0);
    /// ```
    #[inline]
    #[must_use = "this returns the new value without changing `self`: assign it"]
    fn wrap_angle_deg(self) -> Self {
        Degrees::wrap(self)
    }

    /// Returns the signed shortest turn from `self` to `other`, in radians: `other - self`, wrapped into `(-PI, PI]`.
    ///
    /// ```
    /// # use {ext::*, std::f32::consts::TAU};
    /// assert_eq!(3.0.angle_delta(-3.0), TAU - 6.0);
    /// ```
    #[doc(alias = "angle_difference")]
    #[inline]
    #[must_use = "this only computes a value, and has no other effect"]
    fn angle_delta(self, other: Self) -> Self {
        Radians::of(self).delta(Angle(other))
    }

    /// Returns the signed shortest turn from `self` to `other`, in degrees: `other - self`, wrapped into `(-180, 180]`.
    ///
    /// ```
    /// # use ext::*;
    /// assert_eq!(10.0.angle_delta_deg(350.0), -20.0);
    /// ```
    #[doc(alias = "DeltaAngle")]
    #[inline]
    #[must_use = "this only computes a value, and has no other effect"]
    fn angle_delta_deg(self, other: Self) -> Self {
        Degrees::of(self).delta(Angle(other))
    }

    /// Interpolates between two angles in radians by the fraction `t`, along the shortest path. `t` is not clamped.
    ///
    /// ```
    /// # use {ext::*, std::f32::consts::PI};
    /// assert_eq!(3.0.lerp_angle(-3.0, 0.5), PI);
    /// assert_eq!(0.0.lerp_angle(PI, 0.5), PI / 2.0);
    /// ```
    #[inline]
    #[must_use = "this returns the new value without changing `self`: assign it"]
    fn lerp_angle(self, other: Self, t: Self) -> Self {
        Radians::of(self).lerp(Angle(other), t).0
    }

    /// Interpolates between two angles in degrees by the fraction `t`, along the shortest path. `t` is not clamped.
    ///
    /// ```
    /// # use ext::*;
    /// assert_eq!(350.0.lerp_angle_deg(10.0, 0.75), 5.0);
    /// ```
    #[doc(alias("lerp_angle", "LerpAngle"))]
    #[inline]
    #[must_use = "this returns the new value without changing `self`: assign it"]
    fn lerp_angle_deg(self, other: Self, t: Self) -> Self {
        Degrees::of(self).lerp(Angle(other), t).0
    }

    /// Turns the angle `self` toward `target` by at most `max_angle` radians, without overshooting.
    ///
    /// A negative `max_angle` turns away from the target, and stops at the opposite angle. An angle that is already on
    /// its target does not move.
    ///
    /// ```
    /// # use {ext::*, std::f32::consts::PI};
    /// assert_eq!(3.0.move_toward_angle(-3.0, 0.125), 3.125);
    /// assert_eq!(3.0.move_toward_angle(-3.0, 1.0), -3.0);
    /// assert_eq!(1.0.move_toward_angle(0.0, -9.0), PI);
    /// ```
    #[doc(alias = "rotate_toward")]
    #[inline]
    #[must_use = "this returns the new value without changing `self`: assign it"]
    fn move_toward_angle(self, target: Self, max_angle: Self) -> Self {
        Radians::of(self).move_toward(Angle(target), max_angle).0
    }

    /// Turns the angle `self` toward `target` by at most `max_angle` degrees, without overshooting.
    ///
    /// This is [`move_toward_angle`](Self::move_toward_angle) in degrees.
    ///
    /// ```
    /// # use ext::*;
    /// assert_eq!(350.0.move_toward_angle_deg(10.0, 5.0), -5.0);
    /// ```
    #[doc(alias = "MoveTowardsAngle")]
    #[inline]
    #[must_use = "this returns the new value without changing `self`: assign it"]
    fn move_toward_angle_deg(self, target: Self, max_angle: Self) -> Self {
        Degrees::of(self).move_toward(Angle(target), max_angle).0
    }

    /// Exponentially smooths an angle in radians toward `target`, along the shortest path.
    ///
    /// The remaining angle halves every `half_life` seconds, as in [`smerp`](crate::TowardInterpolate::smerp). **`dt`
    /// comes before `half_life`.**
    ///
    /// ```
    /// # use {ext::*, std::f32::consts::PI};
    /// assert_eq!(3.0.smerp_angle(-3.0, 0.25, 0.25), PI);
    /// ```
    #[inline]
    #[must_use = "this returns the new value without changing `self`: assign it"]
    fn smerp_angle(self, target: Self, dt: Self, half_life: Self) -> Self {
        Radians::of(self).smerp(Angle(target), HalfLife(half_life), dt).0
    }

    /// Exponentially smooths an angle in degrees toward `target`, along the shortest path.
    ///
    /// This is [`smerp_angle`](Self::smerp_angle) in degrees. **`dt` comes before `half_life`.**
    ///
    /// ```
    /// # use ext::*;
    /// assert_eq!(350.0.smerp_angle_deg(10.0, 0.1, 0.1), 0.0);
    /// ```
    #[inline]
    #[must_use = "this returns the new value without changing `self`: assign it"]
    fn smerp_angle_deg(self, target: Self, dt: Self, half_life: Self) -> Self {
        Degrees::of(self).smerp(Angle(target), HalfLife(half_life), dt).0
    }

    /// Moves an angle in radians toward `target` on a critically damped spring, along the shortest path.
    ///
    /// This is [`smooth_damp`](crate::TowardMotion::smooth_damp) for angles, so it eases in and out. `velocity` is in
    /// radians per second. **`dt` comes before `smooth_time`.**
    ///
    /// ```
    /// # use ext::*;
    /// let (mut yaw, mut spin) = (3.0_f32, 0.0);
    /// yaw = yaw.smooth_damp_angle(-3.0, &mut spin, 1.0 / 60.0, 0.2);
    /// assert!(yaw > 3.0 && spin > 0.0);
    /// ```
    #[inline]
    #[must_use = "this returns the new value without changing `self`: assign it"]
    fn smooth_damp_angle(
        self,
        target: Self,
        velocity: &mut Self,
        dt: Self,
        smooth_time: Self,
    ) -> Self {
        advance_with_velocity(
            [Radians::of(self), Angle(target)],
            velocity,
            dt,
            Spring::critical(smooth_time),
        )
        .0
    }

    /// Moves an angle in degrees toward `target` on a critically damped spring, along the shortest path.
    ///
    /// This is [`smooth_damp_angle`](Self::smooth_damp_angle) in degrees, with `velocity` in degrees per second. **`dt`
    /// comes before `smooth_time`.**
    ///
    /// ```
    /// # use {approx::assert_relative_eq, ext::*};
    /// let mut spin = 0.0;
    /// assert_relative_eq!(170.0_f32.smooth_damp_angle_deg(-90.0, &mut spin, 0.5, 0.5), -130.60059);
    /// assert_relative_eq!(spin, 108.26823);
    /// ```
    #[doc(alias = "SmoothDampAngle")]
    #[inline]
    #[must_use = "this returns the new value without changing `self`: assign it"]
    fn smooth_damp_angle_deg(
        self,
        target: Self,
        velocity: &mut Self,
        dt: Self,
        smooth_time: Self,
    ) -> Self {
        advance_with_velocity(
            [Degrees::of(self), Angle(target)],
            velocity,
            dt,
            Spring::critical(smooth_time),
        )
        .0
    }

    /// Moves an angle in radians toward `target` on a damped spring, along the shortest path.
    ///
    /// This is [`spring_toward`](crate::TowardMotion::spring_toward) for angles, with `velocity` in radians per second.
    ///
    /// ```
    /// # use ext::*;
    /// let (mut needle, mut spin) = (3.0_f32, 0.0);
    /// needle = needle.spring_toward_angle(-3.0, &mut spin, 1.0 / 60.0, 2.0, 0.3);
    /// assert!(needle > 3.0 && spin > 0.0);
    /// ```
    #[inline]
    #[must_use = "this returns the new value without changing `self`: assign it"]
    fn spring_toward_angle(
        self,
        target: Self,
        velocity: &mut Self,
        dt: Self,
        frequency: Self,
        damping_ratio: Self,
    ) -> Self {
        advance_with_velocity(
            [Radians::of(self), Angle(target)],
            velocity,
            dt,
            Spring::tuned(frequency, damping_ratio),
        )
        .0
    }

    /// Moves an angle in degrees toward `target` on a damped spring, along the shortest path.
    ///
    /// This is [`spring_toward_angle`](Self::spring_toward_angle) in degrees, with `velocity` in degrees per second.
    ///
    /// ```
    /// # use ext::*;
    /// // Half a period of an undamped spring, from 20 degrees on one side of the target to 20 on the other.
    /// assert_eq!(350.0.spring_toward_angle_deg(10.0, &mut 0.0, 0.25, 2.0, 0.0), 30.0);
    /// ```
    #[inline]
    #[must_use = "this returns the new value without changing `self`: assign it"]
    fn spring_toward_angle_deg(
        self,
        target: Self,
        velocity: &mut Self,
        dt: Self,
        frequency: Self,
        damping_ratio: Self,
    ) -> Self {
        advance_with_velocity(
            [Degrees::of(self), Angle(target)],
            velocity,
            dt,
            Spring::tuned(frequency, damping_ratio),
        )
        .0
    }
}

impl<F: TowardScalar> TowardAngle for F {}
