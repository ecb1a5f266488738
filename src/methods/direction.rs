//! Smoothing and springs for vectors that represent directions.

use crate::adapter::{Spatial, TowardScalar, Value, advance_with_velocity, unpack};
use crate::formula::line::smoothing::Smoothing::HalfLife;
use crate::formula::springs::spring::Spring;
use crate::kinds::{Direction, MotionOps};
use crate::num::Space;

/// Smoothing and springs for a 2D or 3D vector that represents a direction. The vector turns, and keeps its length.
///
/// Only the direction of the target matters, so the target may have any length. A unit vector stays a unit vector, and
/// other lengths [drift very slightly](crate::manual::guarantees#length-drift).
///
/// A direction has arrived when it is within 4 `EPSILON` radians of the target's direction. It then stops changing, and
/// its velocity is zero. Test for arrival with [`radians_to`](crate::TowardTurn::radians_to) rather than `==`.
///
/// ```
/// use ext::*;
/// use glam::Vec3;
///
/// let (mut gaze, mut velocity, behind) = (Vec3::X, Vec3::ZERO, Vec3::NEG_X * 50.0);
/// for _frame in 0..300 {
///     gaze = gaze.smooth_damp_direction(behind, &mut velocity, 1.0 / 60.0, 0.3);
///     assert!(gaze.is_normalized());
/// }
/// assert!(gaze.radians_to(behind) < 1e-6 && velocity == Vec3::ZERO);
/// ```
///
/// # Velocity
///
/// `velocity` is the rate of change of the unit direction, so its magnitude is in radians per second. It rotates along
/// with the direction, and any component parallel to the direction is ignored.
///
/// In 3D, the motion is approximate if the velocity is not in the plane of the direction and its target. Shorter frames
/// are more accurate. Such a sideways oscillation loses energy even with no damping.
///
/// # Edge cases
///
/// - If `self` or the target is zero, the methods return `self` and set the velocity to zero.
/// - Opposite vectors turn as described in [`TowardTurn`](crate::TowardTurn). In a y-up world, a horizontal direction
///   therefore turns through the sky to reach one directly behind it. To stay horizontal, turn a `Vec2`.
#[diagnostic::on_unimplemented(
    note = "this trait's docs list the types that it supports. A library's types need the matching feature of `toward`: `bevy-0NN`, `glam-0NN` or `nalgebra-0NN`"
)]
pub trait TowardDirection<F: TowardScalar>: Value<F, Dim: Space> {
    /// Exponentially smooths the direction of `self` toward that of `target`, keeping the length of `self`.
    ///
    /// The remaining angle halves every `half_life` seconds, as in [`smerp`](crate::TowardInterpolate::smerp). **`dt`
    /// comes before `half_life`.**
    ///
    /// ```
    /// # use {approx::assert_relative_eq, ext::*, glam::{Vec2, vec2}};
    /// assert_relative_eq!(Vec2::X.smerp_direction(Vec2::Y * 9.0, 0.1, 0.1), vec2(1.0, 1.0).normalize());
    /// ```
    #[inline]
    #[must_use = "this returns the new value without changing `self`: assign it"]
    fn smerp_direction(self, target: Self, dt: F, half_life: F) -> Self {
        Self::pack(
            Direction(unpack(self)).smerp(Direction(unpack(target)), HalfLife(half_life), dt).0,
        )
    }

    /// Turns `self` toward the direction of `target` on a critically damped spring, keeping the length of `self`.
    ///
    /// This is [`smooth_damp`](crate::TowardMotion::smooth_damp) applied to the angle between the vectors, so it eases
    /// in and out. **`dt` comes before `smooth_time`.**
    ///
    /// ```
    /// # use {ext::*, glam::Vec2};
    /// let mut velocity = Vec2::ZERO;
    /// let aim = Vec2::X.smooth_damp_direction(Vec2::Y, &mut velocity, 0.1, 0.3);
    /// assert!(aim.y > 0.0 && aim.dot(velocity).abs() < 1e-5);
    /// ```
    #[inline]
    #[must_use = "this returns the new value without changing `self`: assign it"]
    fn smooth_damp_direction(
        self,
        target: Self,
        velocity: &mut Self::Vector,
        dt: F,
        smooth_time: F,
    ) -> Self {
        let ends = [Direction(unpack(self)), Direction(unpack(target))];
        Self::pack(advance_with_velocity(ends, velocity, dt, Spring::critical(smooth_time)).0)
    }

    /// Turns `self` toward the direction of `target` on a damped spring, keeping the length of `self`.
    ///
    /// This is [`spring_toward`](crate::TowardMotion::spring_toward) applied to the angle between the vectors.
    ///
    /// ```
    /// # use {ext::*, glam::Vec3};
    /// // An antenna that was flicked sideways.
    /// let mut velocity = Vec3::X * 5.0;
    /// let antenna = Vec3::Y.spring_toward_direction(Vec3::Y, &mut velocity, 1.0 / 60.0, 3.0, 0.2);
    /// assert!(antenna.x > 0.0 && antenna.is_normalized());
    /// ```
    #[inline]
    #[must_use = "this returns the new value without changing `self`: assign it"]
    fn spring_toward_direction(
        self,
        target: Self,
        velocity: &mut Self::Vector,
        dt: F,
        frequency: F,
        damping_ratio: F,
    ) -> Self {
        let ends = [Direction(unpack(self)), Direction(unpack(target))];
        Self::pack(
            advance_with_velocity(ends, velocity, dt, Spring::tuned(frequency, damping_ratio)).0,
        )
    }
}

impl<F: TowardScalar, T: Spatial<F>> TowardDirection<F> for T {}
