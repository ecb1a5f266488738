//! Interpolation, constant-speed movement and exponential smoothing.

use crate::adapter::{TowardScalar, Value};
use crate::formula::line::smoothing::Smoothing::{HalfLife, Rate};
use crate::kinds::{Distance, Line, Midpoint, MotionOps, TowardKind};

/// Linear interpolation, constant-speed movement and exponential smoothing.
///
/// Every [`Value`] has these methods: numbers, vectors of two to four components, points, colours and rotations.
///
/// Numbers and vectors move in a straight line. Rotations take the shortest path, and their distances are in radians.
/// [`TowardRotation`](crate::TowardRotation) has the rules for quaternions.
///
/// ```
/// use ext::*;
/// use glam::{Quat, vec2};
///
/// let half_way = Quat::IDENTITY.lerp_to(Quat::from_rotation_y(1.0), 0.5);
/// assert!(half_way.abs_diff_eq(Quat::from_rotation_y(0.5), 1e-6));
/// assert_eq!(0.0.lerp_to(8.0, 0.25), 2.0);
/// assert_eq!(vec2(0.0, 0.0).lerp_to(vec2(8.0, 4.0), 0.25), vec2(2.0, 1.0));
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` does not implement this trait from `toward`",
    note = "to accept rotations, a generic bound needs a kind parameter: `<K: TowardKind, T: TowardInterpolate<f32, K>>`",
    note = "this trait's docs list the types that it supports. A library's types need the matching feature of `toward`: `bevy-0NN`, `glam-0NN` or `nalgebra-0NN`"
)]
pub trait TowardInterpolate<F: TowardScalar, K: TowardKind = Line>: Value<F, K> {
    /// Interpolates from `self` to `other` by the fraction `t`, which is not clamped.
    ///
    /// For numbers and vectors this is linear interpolation (lerp). Each component is monotonic in `t`, and stays
    /// between the ends for `t` in `0..=1`. For rotations it is spherical interpolation (slerp), at a constant angular
    /// speed.
    ///
    /// The result is exactly `self` at `t = 0` and exactly `other` at `t = 1`. If the two are equal, it is constant.
    ///
    /// Interpolating a sprite's scale to its mirror image passes through zero. To avoid that, interpolate the magnitude
    /// and flip the sign separately.
    ///
    /// ```
    /// # use {ext::*, glam::vec2};
    /// let (a, b) = (vec2(0.0, 0.0), vec2(10.0, 20.0));
    /// assert_eq!(a.lerp_to(b, 0.25), vec2(2.5, 5.0));
    /// assert_eq!(a.lerp_to(b, 2.0), vec2(20.0, 40.0));
    /// assert_eq!(1e8_f32.lerp_to(1.0, 1.0), 1.0);
    /// ```
    #[doc(alias("lerp", "lerp_2d", "lerp_3d", "interpolate", "LerpUnclamped", "slerp", "Slerp"))]
    #[inline(always)]
    #[must_use = "this returns the new value without changing `self`: assign it"]
    fn lerp_to(self, other: Self, t: F) -> Self {
        Self::pack(Self::unpack(self).lerp(Self::unpack(other), t))
    }

    /// Returns the value halfway between `self` and `other`.
    ///
    /// Swapping the two gives the same result, except for rotations that are exactly 180° apart.
    ///
    /// ```
    /// # use {ext::*, glam::vec2};
    /// assert_eq!(vec2(0.0, 2.0).midpoint_to(vec2(10.0, 4.0)), vec2(5.0, 3.0));
    /// assert_eq!(f32::MAX.midpoint_to(f32::MAX), f32::MAX);
    /// ```
    #[doc(alias = "midpoint")]
    #[inline(always)]
    #[must_use = "this returns the new value without changing `self`: assign it"]
    fn midpoint_to(self, other: Self) -> Self {
        Self::pack(Self::unpack(self).midpoint(Self::unpack(other)))
    }

    /// Moves `self` toward `target` by at most `distance`, without overshooting.
    ///
    /// For a constant speed, pass `speed * dt` as the distance. On a rotation this is the same as
    /// [`rotate_toward`](crate::TowardTurn::rotate_toward), and `distance` is in radians.
    ///
    /// ```
    /// # use {ext::*, glam::vec2};
    /// let (start, target) = (vec2(0.0, 0.0), vec2(10.0, 0.0));
    /// assert_eq!(start.move_toward(target, 2.0), vec2(2.0, 0.0));
    /// assert_eq!(start.move_toward(target, 20.0), target);
    /// assert_eq!(start.move_toward(target, -2.0), vec2(-2.0, 0.0));
    /// ```
    ///
    /// # Edge cases
    ///
    /// - A negative `distance` moves away from the target.
    /// - A value that is already on its target does not move, whatever the distance.
    /// - If `distance` is too small to change the value, the value takes the smallest step that does, so it always
    ///   arrives.
    #[doc(alias("move_towards", "MoveTowards"))]
    #[inline(always)]
    #[must_use = "this returns the new value without changing `self`: assign it"]
    fn move_toward(self, target: Self, distance: F) -> Self {
        Self::pack(Self::unpack(self).move_toward(Self::unpack(target), distance))
    }

    /// Exponentially smooths `self` toward `target`. The distance halves every `half_life` seconds, independent of
    /// frame rate.
    ///
    /// Call this once per frame with that frame's `dt`, in place of `lerp(self, target, 0.1)`. It never overshoots, and
    /// it ends exactly on the target.
    ///
    /// **`dt` comes before `half_life`**, and the compiler cannot tell if you swap them.
    /// [`TowardHalfLife`](crate::TowardHalfLife) helps to choose a half-life. To use a decay rate, as Bevy's
    /// `smooth_nudge` does, call [`smerp_at_rate`](Self::smerp_at_rate).
    ///
    /// ```
    /// # use ext::*;
    /// assert_eq!(0.0.smerp(100.0, 0.5, 0.5), 50.0);
    /// assert_eq!(0.0.smerp(100.0, 1.0, 0.5), 75.0);
    ///
    /// let after_a_minute = (0..3600).fold(0.0_f32, |x, _| x.smerp(100.0, 1.0 / 60.0, 0.5));
    /// assert_eq!(after_a_minute, 100.0);
    /// ```
    ///
    /// # Edge cases
    ///
    /// - A `half_life` of zero or less returns `target`, and an infinite one returns `self`.
    /// - If a component's step would round to nothing, it takes the smallest step that changes it. That is how the
    ///   value arrives, and it is the only way in which the frame rate matters.
    #[doc(alias("exponential", "exponential smoothing", "smerp_2d", "smerp_3d"))]
    #[inline(always)]
    #[must_use = "this returns the new value without changing `self`: assign it"]
    fn smerp(self, target: Self, dt: F, half_life: F) -> Self {
        Self::pack(Self::unpack(self).smerp(Self::unpack(target), HalfLife(half_life), dt))
    }

    /// Exponentially smooths `self` toward `target`, covering the fraction `1 - e^(-decay_rate · dt)` of the distance.
    ///
    /// This is [`smerp`](Self::smerp) with a decay rate in place of a half-life. It takes the same rate as Bevy's
    /// `smooth_nudge` and the usual `lerp(a, b, rate * dt)`. Swapping `dt` and `decay_rate` does not change the result.
    ///
    /// If `dt` or `decay_rate` is zero or less, the result is `self`. Otherwise, an infinite rate returns `target`.
    ///
    /// ```
    /// # use {approx::assert_relative_eq, ext::*};
    /// assert_relative_eq!(0.0_f32.smerp_at_rate(100.0, 0.5, 5.0), 91.7915);
    /// ```
    #[doc(alias(
        "exponential",
        "exponential decay",
        "smooth_nudge",
        "VInterpTo",
        "RInterpTo",
        "QInterpTo"
    ))]
    #[inline(always)]
    #[must_use = "this returns the new value without changing `self`: assign it"]
    fn smerp_at_rate(self, target: Self, dt: F, decay_rate: F) -> Self {
        Self::pack(Self::unpack(self).smerp(Self::unpack(target), Rate(decay_rate), dt))
    }

    /// Returns `target` if `self` is within `tolerance` of it, and otherwise returns `self`.
    ///
    /// Exponential smoothing arrives by itself, but long after it looks stationary. Call this after smoothing to end
    /// the motion sooner.
    ///
    /// The value never snaps if `tolerance` is negative, or if any input is NaN.
    ///
    /// ```
    /// # use ext::*;
    /// let after_a_second = (0..60).fold(1.0_f32, |alpha, _| alpha.smerp(0.0, 1.0 / 60.0, 0.1).snap_to(0.0, 0.002));
    /// assert_eq!(after_a_second, 0.0);
    /// ```
    #[inline]
    #[must_use = "this returns the new value without changing `self`: assign it"]
    fn snap_to(self, target: Self, tolerance: F) -> Self {
        if Self::unpack(self).distance(Self::unpack(target)) <= tolerance { target } else { self }
    }
}

impl<F: TowardScalar, K: TowardKind, T: Value<F, K>> TowardInterpolate<F, K> for T {}
