//! The `Real` trait: the scalar operations that formulas may use.

use core::ops::{Add, Div, Mul, Neg, Sub};

/// A scalar with IEEE 754 rounding, which makes it deterministic across platforms. It is `f32`, `f64` or `Unbounded`.
pub(crate) trait Real:
    Copy
    + PartialOrd
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Div<Output = Self>
    + Neg<Output = Self>
{
    const ZERO: Self;
    const HALF: Self;
    const ONE: Self;
    /// The lower end of the *moderate* range, which most fast paths require. The product of two moderate numbers can
    /// neither overflow nor underflow.
    const SMALL: Self;
    /// The upper end of the moderate range.
    const LARGE: Self;
    /// Whether this is `f32`, for which shorter polynomials are precise enough.
    const SINGLE_PRECISION: bool;

    fn of(value: f64) -> Self;
    fn to_f64(self) -> f64;
    fn abs(self) -> Self;
    fn copysign(self, sign: Self) -> Self;
    fn sqrt(self) -> Self;
    fn is_finite(self) -> bool;
    fn is_nan(self) -> bool;

    /// Rounds to the nearest integer, with ties to even.
    fn round(self) -> Self;

    /// A faster [`round`](Self::round), for magnitudes below a million.
    #[inline(always)]
    fn round_small(self) -> Self {
        self.round()
    }

    /// Returns `2^-count` for an integer `count` of either sign, or zero if that would be subnormal.
    fn exp2_neg_whole(count: Self) -> Self;

    /// Range reduction for `ln(to / from)`. Returns an integer `n` within 0.6 of `log2(to / from)`, and `to / 2^n`. The
    /// inputs must be normal numbers of the same sign.
    fn split_ratio(from: Self, to: Self) -> (Self, Self);

    /// Computes `a * b - c * d` from the exact products, so it is accurate even when they nearly cancel.
    fn product_difference(a: Self, b: Self, c: Self, d: Self) -> Self;

    #[inline(always)]
    fn cast<T: Real>(self) -> T {
        T::of(self.to_f64())
    }

    #[inline(always)]
    fn is_moderate(self) -> bool {
        self.is_within(Self::SMALL, Self::LARGE)
    }

    /// Whether `self` is in `low..=high`. The bounds must not be negative.
    #[inline(always)]
    fn is_within(self, low: Self, high: Self) -> bool {
        (self >= low) & (self <= high)
    }

    /// The lower of `self` and `limit`. Unlike `f32::min`, it propagates a NaN in `self`, and its result for `0.0` and
    /// `-0.0` is the same on every platform.
    #[inline(always)]
    fn at_most(self, limit: Self) -> Self {
        if limit < self { limit } else { self }
    }

    /// The higher of `self` and `limit`, treating NaN and zeros as [`at_most`](Self::at_most) does.
    #[inline(always)]
    fn at_least(self, limit: Self) -> Self {
        if limit > self { limit } else { self }
    }

    /// Returns `self - other` and its rounding error, by Knuth's two-sum.
    #[inline(always)]
    fn exact_difference(self, other: Self) -> (Self, Self) {
        let difference = self - other;
        let rounded_other = self - difference;
        (difference, (self - (difference + rounded_other)) + (rounded_other - other))
    }

    /// Returns the two values in ascending order. If either is NaN, it is still one of the two results.
    #[inline(always)]
    fn sorted(self, other: Self) -> (Self, Self) {
        (self.at_most(other), other.at_least(self))
    }
}
