//! Angles, which wrap and take the short way round.

use super::{TowardInterpolate, TowardMotion};
use crate::adapter::TowardScalar;
use crate::kind::angle::Unit;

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
    #[must_use = "it returns the new value, and leaves `self` as it was: assign it"]
    fn wrap_angle(self) -> Self {
        Unit::radians().wrap(self)
    }

    /// [`wrap_angle`](Self::wrap_angle) in degrees.
    ///
    /// ```
    /// # use ext::*;
    /// assert_eq!(270.0.wrap_angle_deg(), -90.0);
    /// ```
    #[inline]
    #[must_use = "it returns the new value, and leaves `self` as it was: assign it"]
    fn wrap_angle_deg(self) -> Self {
        Unit::degrees().wrap(self)
    }

    /// The shortest turn to `other`: `other - self`, wrapped.
    ///
    /// ```
    /// # use {ext::*, std::f32::consts::TAU};
    /// assert_eq!(3.0.angle_delta(-3.0), TAU - 6.0);
    /// ```
    #[doc(alias = "angle_difference")]
    #[inline]
    #[must_use = "it only returns the answer"]
    fn angle_delta(self, other: Self) -> Self {
        Unit::radians().way(self, other).gap
    }

    /// [`angle_delta`](Self::angle_delta) in degrees.
    ///
    /// ```
    /// # use ext::*;
    /// assert_eq!(10.0.angle_delta_deg(350.0), -20.0);
    /// ```
    #[doc(alias = "DeltaAngle")]
    #[inline]
    #[must_use = "it only returns the answer"]
    fn angle_delta_deg(self, other: Self) -> Self {
        Unit::degrees().way(self, other).gap
    }

    /// The angle a fraction `t` of the short way to `other`. `t` is not clamped.
    ///
    /// ```
    /// # use {ext::*, std::f32::consts::PI};
    /// assert_eq!(3.0.lerp_angle(-3.0, 0.5), PI);
    /// assert_eq!(0.0.lerp_angle(PI, 0.5), PI / 2.0);
    /// ```
    #[inline]
    #[must_use = "it returns the new value, and leaves `self` as it was: assign it"]
    fn lerp_angle(self, other: Self, t: Self) -> Self {
        Unit::radians().way(self, other).travel(|start, end| start.lerp_to(end, t))
    }

    /// [`lerp_angle`](Self::lerp_angle) in degrees.
    ///
    /// ```
    /// # use ext::*;
    /// assert_eq!(350.0.lerp_angle_deg(10.0, 0.75), 5.0);
    /// ```
    #[doc(alias("lerp_angle", "LerpAngle"))]
    #[inline]
    #[must_use = "it returns the new value, and leaves `self` as it was: assign it"]
    fn lerp_angle_deg(self, other: Self, t: Self) -> Self {
        Unit::degrees().way(self, other).travel(|start, end| start.lerp_to(end, t))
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
    #[must_use = "it returns the new value, and leaves `self` as it was: assign it"]
    fn move_toward_angle(self, target: Self, max_angle: Self) -> Self {
        let way = Unit::radians().way(self, target);
        way.end_of_retreat(max_angle)
            .unwrap_or_else(|| way.travel(|start, end| start.move_toward(end, max_angle)))
    }

    /// [`smerp`](crate::TowardInterpolate::smerp), the short way round. **`dt` comes first.**
    ///
    /// ```
    /// # use {ext::*, std::f32::consts::PI};
    /// assert_eq!(3.0.smerp_angle(-3.0, 0.25, 0.25), PI);
    /// ```
    #[inline]
    #[must_use = "it returns the new value, and leaves `self` as it was: assign it"]
    fn smerp_angle(self, target: Self, dt: Self, half_life: Self) -> Self {
        Unit::radians().way(self, target).travel(|start, end| start.smerp(end, dt, half_life))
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
    #[must_use = "it returns the new value, and leaves `self` as it was: assign it"]
    fn smooth_damp_angle(
        self,
        target: Self,
        velocity: &mut Self,
        dt: Self,
        smooth_time: Self,
    ) -> Self {
        let way = Unit::radians().way(self, target);
        way.travel(|start, end| start.smooth_damp(end, velocity, dt, smooth_time))
    }

    /// [`spring_toward`](TowardMotion::spring_toward), the short way round, with `velocity` in radians
    /// a second.
    ///
    /// ```
    /// # use ext::*;
    /// let (mut needle, mut spin) = (3.0_f32, 0.0);
    /// needle = needle.spring_toward_angle(-3.0, &mut spin, 1.0 / 60.0, 2.0, 0.3);
    /// assert!(needle > 3.0 && spin > 0.0);
    /// ```
    #[inline]
    #[must_use = "it returns the new value, and leaves `self` as it was: assign it"]
    fn spring_toward_angle(
        self,
        target: Self,
        velocity: &mut Self,
        dt: Self,
        frequency: Self,
        damping_ratio: Self,
    ) -> Self {
        let way = Unit::radians().way(self, target);
        way.travel(|start, end| start.spring_toward(end, velocity, dt, frequency, damping_ratio))
    }
}

impl<F: TowardScalar> TowardAngle for F {}
