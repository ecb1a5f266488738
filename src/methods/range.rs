//! Remapping, clamping and wrapping a number.

use crate::adapter::TowardScalar;
use crate::formula::line::range;
use crate::formula::line::wrap;

/// Remapping, clamping and wrapping for `f32` and `f64`. The ends of a range may be in either order.
///
/// ```
/// use ext::*;
///
/// // A vertical slider, whose top is at y = 0.
/// assert_eq!(45.0.map_range(180.0, 0.0, 0.0, 100.0), 75.0);
/// ```
pub trait TowardRange: TowardScalar {
    /// Returns how far `self` is from `a` to `b`: 0 at `a`, and 1 at `b`. This is the inverse of `lerp`.
    ///
    /// The result is not clamped, and it is 0 if `a == b`.
    ///
    /// ```
    /// # use ext::*;
    /// assert_eq!(15.0.norm_range(10.0, 30.0), 0.25);
    /// assert_eq!(50.0.norm_range(10.0, 30.0), 2.0);
    /// assert_eq!(7.0.norm_range(5.0, 5.0), 0.0);
    /// ```
    #[doc(alias("norm", "normalize", "inverse_lerp", "InverseLerp"))]
    #[inline]
    #[must_use = "this only computes a value, and has no other effect"]
    fn norm_range(self, a: Self, b: Self) -> Self {
        range::norm(self, a, b)
    }

    /// Linearly remaps `self` from the range `a..b` to the range `c..d`, without clamping.
    ///
    /// The result is exactly `c` at `a`, and exactly `d` at `b`. If `a == b`, it is `c`.
    ///
    /// ```
    /// # use ext::*;
    /// assert_eq!(25.0.map_range(0.0, 100.0, 32.0, 212.0), 77.0);
    /// assert_eq!((-25.0).map_range(0.0, 100.0, 32.0, 212.0), -13.0);
    /// ```
    #[doc(alias("map", "remap"))]
    #[inline]
    #[must_use = "this returns the new value without changing `self`: assign it"]
    fn map_range(self, a: Self, b: Self, c: Self, d: Self) -> Self {
        range::map(self, a, b, c, d)
    }

    /// Like [`map_range`](Self::map_range), but clamps the result to lie between `c` and `d`.
    ///
    /// ```
    /// # use ext::*;
    /// assert_eq!(2.5.map_range_clamped(0.0, 10.0, 100.0, 0.0), 75.0);
    /// assert_eq!(99.0.map_range_clamped(0.0, 10.0, 100.0, 0.0), 0.0);
    /// ```
    #[doc(alias("map", "remap"))]
    #[inline]
    #[must_use = "this returns the new value without changing `self`: assign it"]
    fn map_range_clamped(self, a: Self, b: Self, c: Self, d: Self) -> Self {
        self.clamp_range(a, b).map_range(a, b, c, d).clamp_range(c, d)
    }

    /// Clamps `self` to lie between `a` and `b`, which may be in either order. Unlike `f32::clamp`, this never panics.
    ///
    /// ```
    /// # use ext::*;
    /// assert_eq!(12.0.clamp_range(0.0, 10.0), 10.0);
    /// assert_eq!(12.0.clamp_range(10.0, 0.0), 10.0);
    /// ```
    #[doc(alias("clamp", "constrain", "limit"))]
    #[inline]
    #[must_use = "this returns the new value without changing `self`: assign it"]
    fn clamp_range(self, a: Self, b: Self) -> Self {
        range::clamp(self, a, b)
    }

    /// Wraps `self` into the range between `a` and `b`. The range includes the lower of the two, and excludes the
    /// higher.
    ///
    /// A value that is already in the range is unchanged. A result that would round to the higher end becomes the lower
    /// end. If `a == b`, the result is `a`.
    ///
    /// ```
    /// # use ext::*;
    /// assert_eq!((-90.0).wrap_range(0.0, 360.0), 270.0);
    /// assert_eq!(360.0.wrap_range(0.0, 360.0), 0.0);
    /// assert_eq!((-1e-8_f32).wrap_range(0.0, 360.0), 0.0);
    /// ```
    #[doc(alias("wrapf", "Repeat"))]
    #[inline]
    #[must_use = "this returns the new value without changing `self`: assign it"]
    fn wrap_range(self, a: Self, b: Self) -> Self {
        wrap::wrap(self, a, b)
    }

    /// Folds `self` into the range between `a` and `b`, so that a steadily growing input bounces back and forth between
    /// them.
    ///
    /// A value that is already in the range is unchanged. If `a == b`, the result is `a`.
    ///
    /// ```
    /// # use ext::*;
    /// let patrol = [2.0, 3.0, 4.0, 6.0, 7.0].map(|time| time.ping_pong(0.0, 3.0));
    /// assert_eq!(patrol, [2.0, 3.0, 2.0, 0.0, 1.0]);
    /// ```
    #[doc(alias("PingPong", "pingpong"))]
    #[inline]
    #[must_use = "this returns the new value without changing `self`: assign it"]
    fn ping_pong(self, a: Self, b: Self) -> Self {
        wrap::ping_pong(self, a, b)
    }
}

impl<F: TowardScalar> TowardRange for F {}
