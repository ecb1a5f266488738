//! What a formula may ask of a number.

use core::ops::{Add, Div, Mul, Neg, Sub};

/// A number that rounds as IEEE 754 says, and so gives the same bits on every platform.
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
    /// The lower end of the moderate range, in which a product of two numbers is far from both
    /// overflow and underflow.
    const SMALL: Self;
    /// The upper end of the moderate range.
    const LARGE: Self;
    /// Whether polynomials fitted for `f32` are precise enough.
    const SINGLE_PRECISION: bool;

    fn of(value: f64) -> Self;
    fn to_f64(self) -> f64;
    fn abs(self) -> Self;
    fn copysign(self, sign: Self) -> Self;
    fn sqrt(self) -> Self;
    fn is_finite(self) -> bool;
    fn is_nan(self) -> bool;

    /// The nearest whole number, ties to even.
    fn round(self) -> Self;

    /// [`round`](Self::round), for a number below a million.
    #[inline(always)]
    fn round_small(self) -> Self {
        self.round()
    }

    /// `2^-count` for a whole `count` of either sign, or zero if that would be subnormal.
    fn exp2_neg_whole(count: Self) -> Self;

    /// A whole number within 0.6 of `log2(to / from)`, for two normal numbers of one sign, and `to` with
    /// those doublings undone.
    fn split_ratio(from: Self, to: Self) -> (Self, Self);

    /// `a * b - c * d` from exact products, so that cancellation costs no accuracy.
    fn product_difference(a: Self, b: Self, c: Self, d: Self) -> Self;

    #[inline(always)]
    fn cast<T: Real>(self) -> T {
        T::of(self.to_f64())
    }

    #[inline(always)]
    fn is_moderate(self) -> bool {
        self.is_within(Self::SMALL, Self::LARGE)
    }

    /// For bounds that are not negative.
    #[inline(always)]
    fn is_within(self, low: Self, high: Self) -> bool {
        (self >= low) & (self <= high)
    }

    /// Unlike `f32::min`, keeps a NaN in `self` and treats zeros alike on every platform.
    #[inline(always)]
    fn at_most(self, limit: Self) -> Self {
        if limit < self { limit } else { self }
    }

    /// The mirror of [`at_most`](Self::at_most).
    #[inline(always)]
    fn at_least(self, limit: Self) -> Self {
        if limit > self { limit } else { self }
    }

    /// `self - other`, and what rounding took from it: Knuth's two-sum.
    #[inline(always)]
    fn exact_difference(self, other: Self) -> (Self, Self) {
        let difference = self - other;
        let rounded_other = self - difference;
        (difference, (self - (difference + rounded_other)) + (rounded_other - other))
    }

    /// The lower and the higher of the two. A NaN stays among them.
    #[inline(always)]
    fn sorted(self, other: Self) -> (Self, Self) {
        (self.at_most(other), other.at_least(self))
    }
}
