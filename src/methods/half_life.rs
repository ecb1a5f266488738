//! Helpers for choosing the half-life of exponential smoothing.

use crate::adapter::TowardScalar;
use crate::formula::line::smoothing;

/// Computes a `half_life` for [`smerp`](crate::TowardInterpolate::smerp) from a settling time or a decay rate.
///
/// ```
/// use ext::*;
///
/// let half_life = f32::half_life_for(0.25, 2.0);
/// assert_eq!(100.0.smerp(0.0, 2.0, half_life), 25.0);
/// ```
pub trait TowardHalfLife: TowardScalar {
    /// Returns the half-life that leaves `remaining_fraction` of the distance to the target after `seconds`.
    ///
    /// A fraction of 1 or more returns infinity. Otherwise, a fraction or a time of zero or less returns 0.
    ///
    /// ```
    /// # use {approx::assert_relative_eq, ext::*};
    /// assert_relative_eq!(f32::half_life_for(0.01, 1.0), 0.150515);
    /// ```
    #[must_use = "this only computes a value, and has no other effect"]
    fn half_life_for(remaining_fraction: Self, seconds: Self) -> Self {
        Self::of(smoothing::half_life_for(remaining_fraction.to_f64(), seconds.to_f64()))
    }

    /// Converts an exponential decay rate, as used by Bevy's `smooth_nudge`, to a half-life: `ln 2 / rate`.
    ///
    /// Use this with methods that only take a half-life, such as `smerp_angle`. In place of `smerp` itself, you can
    /// call [`smerp_at_rate`](crate::TowardInterpolate::smerp_at_rate).
    ///
    /// A rate of zero or less returns infinity.
    ///
    /// ```
    /// # use {approx::assert_relative_eq, ext::*};
    /// let half_life = f32::half_life_from_decay_rate(5.0);
    /// assert_relative_eq!(0.0.smerp(100.0, 0.5, half_life), 91.7915);
    /// ```
    #[inline]
    #[must_use = "this only computes a value, and has no other effect"]
    fn half_life_from_decay_rate(rate: Self) -> Self {
        Self::of(smoothing::half_life_from_rate(rate.to_f64()))
    }
}

impl<F: TowardScalar> TowardHalfLife for F {}
