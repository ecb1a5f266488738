//! Measuring, scaling and rotating points.

use crate::adapter::{Planar, Solid, Spatial, TowardScalar, Value, unpack};
use crate::formula::line::lerp::{lerp, lerp_number};
use crate::formula::line::measure;
use crate::formula::turning::rotate;
use crate::formula::turning::turn;
use crate::kinds::Radians;
use crate::num::{D2, D3, Space};

/// Distances, projections and scaling, for 2D and 3D vectors and points.
///
/// ```
/// use ext::*;
/// use glam::vec3;
///
/// assert_eq!(vec3(1.0, 1.0, 1.0).distance_to(vec3(3.0, 4.0, 7.0)), 7.0);
/// ```
#[diagnostic::on_unimplemented(
    note = "this trait's docs list the types that it supports. A library's types need the matching feature of `toward`: `bevy-0NN`, `glam-0NN` or `nalgebra-0NN`"
)]
pub trait TowardGeometry<F: TowardScalar>: Value<F, Dim: Space> {
    /// Returns how far `value` is along the line from `self` to `other`: 0 at `self`, and 1 at `other`.
    ///
    /// A `value` that is off the line is projected onto it. The result is not clamped, and it is 0 if `self == other`.
    ///
    /// For scalars, use [`norm_range`](crate::TowardRange::norm_range).
    ///
    /// ```
    /// # use {ext::*, glam::vec2};
    /// let (a, b) = (vec2(0.0, 0.0), vec2(10.0, 20.0));
    /// assert_eq!(a.inverse_lerp(b, vec2(2.5, 5.0)), 0.25);
    /// assert_eq!(a.inverse_lerp(b, vec2(5.0, 0.0)), 0.1);
    /// assert_eq!(a.inverse_lerp(b, vec2(20.0, 40.0)), 2.0);
    /// ```
    #[inline]
    #[must_use = "this only computes a value, and has no other effect"]
    fn inverse_lerp(self, other: Self, value: Self) -> F {
        measure::inverse_lerp(unpack(self), unpack(other), unpack(value))
    }

    /// Returns the Euclidean distance from `self` to `other`.
    ///
    /// The result is accurate even if the squared distance would overflow or underflow.
    ///
    /// ```
    /// # use {ext::*, glam::vec2};
    /// assert_eq!(vec2(1.0, 1.0).distance_to(vec2(4.0, 5.0)), 5.0);
    /// assert_eq!(vec2(0.0, 0.0).distance_to(vec2(1e30, 0.0)), 1e30);
    /// ```
    #[doc(alias("distance", "get_distance"))]
    #[inline]
    #[must_use = "this only computes a value, and has no other effect"]
    fn distance_to(self, other: Self) -> F {
        unpack(self).distance(unpack(other))
    }

    /// Scales the point `self` about `pivot` by `factor`.
    ///
    /// A factor of 0 returns exactly `pivot`, and a factor of 1 returns exactly `self`.
    ///
    /// ```
    /// # use {ext::*, glam::vec2};
    /// assert_eq!(vec2(3.0, 5.0).scale_around(vec2(1.0, 1.0), 2.0), vec2(5.0, 9.0));
    /// ```
    #[doc(alias = "rescale_relative_to_point")]
    #[inline]
    #[must_use = "this returns the new value without changing `self`: assign it"]
    fn scale_around(self, pivot: Self, factor: F) -> Self {
        Self::pack(lerp(unpack(pivot), unpack(self), factor))
    }

    /// Scales the point `self` about `pivot`, with a separate factor for each axis.
    ///
    /// A factor of 0 or 1 gives an exact result on its axis, as in [`scale_around`](Self::scale_around).
    ///
    /// ```
    /// # use {ext::*, glam::vec2};
    /// let mirrored = vec2(3.0, 5.0).scale_around_per_axis(vec2(1.0, 1.0), vec2(-1.0, 1.0));
    /// assert_eq!(mirrored, vec2(-1.0, 5.0));
    /// ```
    #[doc(alias = "rescale_relative_to_point")]
    #[inline]
    #[must_use = "this returns the new value without changing `self`: assign it"]
    fn scale_around_per_axis(self, pivot: Self, factors: Self::Vector) -> Self {
        Self::pack(unpack(pivot).zip3(unpack(self), unpack(factors), lerp_number))
    }

    /// Returns the largest scale factor at which the size `self` fits inside `bounds`, keeping its aspect ratio.
    ///
    /// ```
    /// # use {ext::*, glam::vec2};
    /// assert_eq!(vec2(1920.0, 1080.0).fit_scale(vec2(960.0, 960.0)), 0.5);
    /// assert_eq!(vec2(1920.0, 1080.0).fit_scale(vec2(f32::INFINITY, 2160.0)), 2.0);
    /// ```
    ///
    /// # Edge cases
    ///
    /// - The signs of the components are ignored.
    /// - An axis with zero size or an infinite bound does not limit the factor.
    /// - If the size is zero on every axis, the result is 1.
    #[doc(alias = "findPreferredRatio")]
    #[inline]
    #[must_use = "this only computes a value, and has no other effect"]
    fn fit_scale(self, bounds: Self) -> F {
        measure::fit_scale(unpack(self), unpack(bounds))
    }
}

/// Headings and rotation about a pivot, for 2D vectors and points.
///
/// ```
/// use ext::*;
/// use glam::{Vec2, vec2};
///
/// let heading = Vec2::ZERO.heading_to(vec2(3.0, 4.0));
/// assert!(vec2(5.0, 0.0).rotate_around(Vec2::ZERO, heading).abs_diff_eq(vec2(3.0, 4.0), 1e-6));
/// ```
#[diagnostic::on_unimplemented(
    note = "this trait's docs list the types that it supports. A library's types need the matching feature of `toward`: `bevy-0NN`, `glam-0NN` or `nalgebra-0NN`"
)]
pub trait TowardGeometry2<F: TowardScalar>: Value<F, Dim = D2> {
    /// Returns the angle of the direction from `self` to `other`, in radians counterclockwise from +X.
    ///
    /// The result is in `(-PI, PI]`, and it is 0 if `self == other`.
    ///
    /// ```
    /// # use {ext::*, glam::vec2, std::f32::consts::PI};
    /// assert_eq!(vec2(1.0, 1.0).heading_to(vec2(1.0, 9.0)), PI / 2.0);
    /// assert_eq!(vec2(1.0, 1.0).heading_to(vec2(-9.0, 1.0)), PI);
    /// ```
    #[doc(alias("get_angle_degrees", "get_angle_radians", "angle_to_point"))]
    #[inline]
    #[must_use = "this only computes a value, and has no other effect"]
    fn heading_to(self, other: Self) -> F {
        Radians::wrap(measure::heading(unpack(self), unpack(other)))
    }

    /// Rotates the point `self` counterclockwise about `pivot` by `angle` radians.
    ///
    /// Rounding errors accumulate, so a point that is rotated every frame drifts off its circle. To avoid that, store
    /// the total angle, and rotate the original point by it.
    ///
    /// ```
    /// # use {approx::assert_relative_eq, ext::*, glam::vec2, std::f32::consts::PI};
    /// assert_relative_eq!(vec2(5.0, 0.0).rotate_around(vec2(3.0, 0.0), PI / 2.0), vec2(3.0, 2.0));
    /// ```
    #[doc(alias("rotate_point", "rotate_around_point"))]
    #[inline]
    #[must_use = "this returns the new value without changing `self`: assign it"]
    fn rotate_around(self, pivot: Self, angle: F) -> Self {
        Self::pack(rotate::around(unpack(self), unpack(pivot), angle))
    }
}

/// Rotation about an axis, for 3D vectors and points.
///
/// ```
/// use ext::*;
/// use glam::Vec3;
///
/// assert_eq!(Vec3::Y.rotate_around_axis(Vec3::Y, 1.0), Vec3::Y);
/// ```
#[diagnostic::on_unimplemented(
    note = "this trait's docs list the types that it supports. A library's types need the matching feature of `toward`: `bevy-0NN`, `glam-0NN` or `nalgebra-0NN`"
)]
pub trait TowardGeometry3<F: TowardScalar>: Value<F, Dim = D3> {
    /// Rotates `self` by `angle` radians about an `axis` through the origin, following the right-hand rule.
    ///
    /// The axis need not be normalised. If it is zero, the result is `self`.
    ///
    /// ```
    /// # use {approx::assert_relative_eq, ext::*, glam::Vec3, std::f32::consts::PI};
    /// assert_relative_eq!(Vec3::X.rotate_around_axis(Vec3::Z * 9.0, PI / 2.0), Vec3::Y);
    /// assert_eq!(Vec3::X.rotate_around_axis(Vec3::ZERO, 1.0), Vec3::X);
    /// ```
    #[doc(alias("quaternion_rotation", "rotate_axis"))]
    #[inline]
    #[must_use = "this returns the new value without changing `self`: assign it"]
    fn rotate_around_axis(self, axis: Self::Vector, angle: F) -> Self {
        Self::pack(rotate::around_axis(unpack(self), unpack(axis), angle))
    }

    /// Rotates `self` about `axis` toward `target` by at most `max_angle` radians, without overshooting.
    ///
    /// Use this to turn a character toward something while keeping it level. The rotation ends when `self` and `target`
    /// point the same way as seen along the axis.
    ///
    /// ```
    /// # use {ext::*, glam::{Vec3, vec3}};
    /// // A walker looks toward a bird, and stays level.
    /// assert_eq!(Vec3::X.rotate_toward_around_axis(vec3(0.0, 9.0, 4.0), Vec3::Y, 2.0), Vec3::Z);
    /// ```
    ///
    /// # Edge cases
    ///
    /// - Once the remaining rotation would move `self` by at most 4 `EPSILON` of its length, `self` is returned
    ///   unchanged.
    /// - A turn of exactly 180° goes counterclockwise.
    /// - A negative `max_angle` turns away from the target, and stops at the opposite heading.
    /// - The result is `self` if any of the three vectors is zero, or if `self` or `target` is within 4 `EPSILON`
    ///   radians of the axis.
    #[inline]
    #[must_use = "this returns the new value without changing `self`: assign it"]
    fn rotate_toward_around_axis(self, target: Self, axis: Self::Vector, max_angle: F) -> Self {
        Self::pack(turn::rotate_toward_around(
            unpack(self),
            unpack(target),
            unpack(axis),
            max_angle,
        ))
    }
}

impl<F: TowardScalar, T: Spatial<F>> TowardGeometry<F> for T {}
impl<F: TowardScalar, T: Planar<F>> TowardGeometry2<F> for T {}
impl<F: TowardScalar, T: Solid<F>> TowardGeometry3<F> for T {}
