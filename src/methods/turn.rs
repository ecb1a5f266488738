//! Rotating toward a target, and measuring angles.

use crate::adapter::{Spatial, TowardScalar, Turnable, Value, pack, unpack};
use crate::formula::turning::turn::slerp;
use crate::kinds::{Distance, Kind, Line, MotionOps, TowardKind};
use crate::num::Space;

/// Turning along the shortest path, and measuring angles.
///
/// Every [`Turnable`] has these methods: 2D and 3D vectors and points, and [rotations](crate::TowardRotation).
///
/// # Opposite vectors
///
/// A vector turns in the plane that it shares with its target. Two vectors within 4 `EPSILON` radians of 180° apart
/// count as opposite, and do not define a plane, so a convention chooses one:
///
/// - In 2D, the vector turns counterclockwise.
/// - In 3D, it turns toward `Z × self`, which agrees with 2D in the XY plane. A vector along Z turns toward +X.
///
/// In a y-up world, that convention can turn a character through the sky to face backward. To stay level, use
/// [`rotate_toward_around_axis`](crate::TowardGeometry3::rotate_toward_around_axis):
///
/// ```
/// use ext::*;
/// use glam::Vec3;
///
/// let (facing, wanted) = (Vec3::X, Vec3::NEG_X);
/// assert_eq!(facing.slerp_with_length(wanted, 0.5), Vec3::Y);
/// assert_eq!(facing.rotate_toward_around_axis(wanted, Vec3::Y, std::f32::consts::PI / 2.0), Vec3::NEG_Z);
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` does not implement this trait from `toward`",
    note = "to accept rotations, a generic bound needs a kind parameter: `<K: TowardKind, T: TowardTurn<f32, K>>`",
    note = "this trait's docs list the types that it supports. A library's types need the matching feature of `toward`: `bevy-0NN`, `glam-0NN` or `nalgebra-0NN`"
)]
pub trait TowardTurn<F: TowardScalar, K: TowardKind = Line>: Value<F, K, Dim: Space> {
    /// Interpolates from the vector `self` to `other` by the fraction `t`, spherically in direction and linearly in
    /// length.
    ///
    /// `t` is not clamped, so an extrapolated length may pass through zero. If either vector is zero, the result is the
    /// same as that of [`lerp_to`](crate::TowardInterpolate::lerp_to).
    ///
    /// ```
    /// # use {approx::assert_relative_eq, ext::*, glam::vec2};
    /// let (a, b) = (vec2(2.0, 0.0), vec2(0.0, 4.0));
    /// assert_relative_eq!(a.slerp_with_length(b, 0.5), vec2(1.0, 1.0).normalize() * 3.0);
    /// assert_eq!(a.slerp_with_length(b, 2.0), vec2(-6.0, 0.0));
    /// assert_eq!(a.slerp_with_length(-a, 0.5), vec2(0.0, 2.0));
    /// ```
    #[doc(alias("slerp", "Slerp", "SlerpUnclamped"))]
    #[cfg_attr(not(debug_assertions), inline(always))]
    #[must_use = "this returns the new value without changing `self`: assign it"]
    fn slerp_with_length(self, other: Self, t: F) -> Self
    where
        Self: Spatial<F>,
    {
        pack(slerp(unpack(self), unpack(other), t))
    }

    /// Rotates `self` toward `target` by at most `max_angle` radians, without overshooting.
    ///
    /// A vector turns to point the same way as `target`, and keeps its own length, [apart from rounding
    /// error](crate::manual::guarantees#length-drift). A rotation ends exactly on `target`.
    ///
    /// ```
    /// # use {approx::assert_relative_eq, ext::*, glam::{Vec2, vec2}};
    /// let (aim, enemy) = (vec2(2.0, 0.0), vec2(0.0, 64.0));
    /// assert_relative_eq!(aim.rotate_toward(enemy, 0.5), Vec2::from_angle(0.5) * 2.0);
    /// assert_eq!(aim.rotate_toward(enemy, 3.0), vec2(0.0, 2.0));
    /// assert_eq!(aim.rotate_toward(Vec2::ZERO, 3.0), aim);
    /// ```
    ///
    /// # Edge cases
    ///
    /// - A vector within 4 `EPSILON` radians of the target's direction counts as aligned, and is returned unchanged
    ///   whatever `max_angle` is. A vector that arrives is always aligned.
    /// - A negative `max_angle` turns away from the target, and stops 180° from it.
    /// - If either vector is zero, the result is `self`.
    #[doc(alias("rotate_towards", "RotateTowards", "RInterpConstantTo", "QInterpConstantTo"))]
    #[inline(always)]
    #[must_use = "this returns the new value without changing `self`: assign it"]
    fn rotate_toward(self, target: Self, max_angle: F) -> Self {
        let from: K::Turning<F, Self::Dim> = Self::unpack(self).reinterpret();
        Self::pack(from.move_toward(Self::unpack(target).reinterpret(), max_angle).reinterpret())
    }

    /// Returns the unsigned angle between `self` and `other`, in radians from 0 to `PI`.
    ///
    /// The result is precise even for tiny angles. If either vector is zero, it is 0.
    ///
    /// ```
    /// # use {approx::assert_relative_eq, ext::*, glam::{Quat, Vec3}};
    /// assert_eq!(Vec3::X.radians_to(Vec3::Y * 9.0), std::f32::consts::PI / 2.0);
    /// assert_relative_eq!(Quat::IDENTITY.radians_to(Quat::from_rotation_y(4e-4)) / 4e-4, 1.0, epsilon = 1e-6);
    /// ```
    #[doc(alias("angle_between", "Angle", "AngularDistance"))]
    #[inline]
    #[must_use = "this only computes a value, and has no other effect"]
    fn radians_to(self, other: Self) -> F {
        let from: K::Turning<F, Self::Dim> = Self::unpack(self).reinterpret();
        from.distance(Self::unpack(other).reinterpret())
    }
}

impl<F: TowardScalar, K: TowardKind, T: Turnable<F, K>> TowardTurn<F, K> for T {}
