//! An `f64` with an extended exponent, so that it cannot overflow or underflow. It is the wide scalar for the slow
//! paths of `f64` formulas.

use super::Real;
use core::cmp::Ordering;
use core::ops::{Add, Div, Mul, Neg, Sub};
use libm::{frexp, scalbn};

/// The number `mantissa · 2^exponent`. Its arithmetic rounds exactly as that of `f64` does.
#[derive(Clone, Copy)]
pub struct Unbounded {
    /// Its magnitude is in `0.5..1`, unless it is zero, infinite or NaN.
    mantissa: f64,
    exponent: i32,
}

impl Unbounded {
    fn new(value: f64, exponent: i32) -> Self {
        let (mantissa, shift) = frexp(value);
        let exponent = if value == 0.0 { Self::ZERO.exponent } else { exponent + shift };
        Self { mantissa, exponent }
    }

    /// Rescales both mantissas to the larger of the two exponents. Returns them, and that exponent.
    fn aligned(self, other: Self) -> (f64, f64, i32) {
        let exponent = self.exponent.max(other.exponent);
        let shifted = |number: Self| scalbn(number.mantissa, number.exponent - exponent);
        (shifted(self), shifted(other), exponent)
    }
}

impl Real for Unbounded {
    // Zero has a lower exponent than any other value, so aligning a number with zero does not shift that number's
    // mantissa.
    const ZERO: Self = Self { mantissa: 0.0, exponent: -(1 << 20) };
    const HALF: Self = Self { mantissa: 0.5, exponent: 0 };
    const ONE: Self = Self { mantissa: 0.5, exponent: 1 };
    const SMALL: Self = Self { mantissa: 0.5, exponent: -(1 << 16) };
    const LARGE: Self = Self { mantissa: 0.5, exponent: 1 << 16 };
    const SINGLE_PRECISION: bool = false;

    fn of(value: f64) -> Self {
        Self::new(value, 0)
    }

    fn to_f64(self) -> f64 {
        scalbn(self.mantissa, self.exponent)
    }

    fn abs(self) -> Self {
        self.copysign(Self::ONE)
    }

    fn copysign(self, sign: Self) -> Self {
        Self { mantissa: self.mantissa.copysign(sign.mantissa), ..self }
    }

    fn sqrt(self) -> Self {
        let root = Real::sqrt(scalbn(self.mantissa, self.exponent % 2));
        Self::new(root, self.exponent / 2)
    }

    fn is_finite(self) -> bool {
        self.mantissa.is_finite()
    }

    fn is_nan(self) -> bool {
        self.mantissa.is_nan()
    }

    fn round(self) -> Self {
        let value = self.to_f64();
        if value.is_finite() { Self::of(Real::round(value)) } else { self }
    }

    fn exp2_neg_whole(count: Self) -> Self {
        Self { exponent: 1 - count.to_f64() as i32, ..Self::ONE }
    }

    fn split_ratio(from: Self, to: Self) -> (Self, Self) {
        let (count, mantissa) = f64::split_ratio(from.mantissa, to.mantissa);
        (
            Self::of(count + f64::from(to.exponent - from.exponent)),
            Self::new(mantissa, from.exponent),
        )
    }

    fn product_difference(a: Self, b: Self, c: Self, d: Self) -> Self {
        let (a, c, exponent) = Self { exponent: a.exponent + b.exponent, ..a }
            .aligned(Self { exponent: c.exponent + d.exponent, ..c });
        Self::new(f64::product_difference(a, b.mantissa, c, d.mantissa), exponent)
    }
}

impl Add for Unbounded {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        let (left, right, exponent) = self.aligned(other);
        Self::new(left + right, exponent)
    }
}

impl Sub for Unbounded {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        self.add(-other)
    }
}

impl Mul for Unbounded {
    type Output = Self;
    fn mul(self, other: Self) -> Self {
        Self::new(self.mantissa * other.mantissa, self.exponent + other.exponent)
    }
}

impl Div for Unbounded {
    type Output = Self;
    fn div(self, other: Self) -> Self {
        Self::new(self.mantissa / other.mantissa, self.exponent - other.exponent)
    }
}

impl Neg for Unbounded {
    type Output = Self;
    fn neg(self) -> Self {
        Self { mantissa: -self.mantissa, ..self }
    }
}

impl PartialEq for Unbounded {
    fn eq(&self, other: &Self) -> bool {
        self.partial_cmp(other) == Some(Ordering::Equal)
    }
}

impl PartialOrd for Unbounded {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        let (left, right, _) = self.aligned(*other);
        left.partial_cmp(&right)
    }
}
