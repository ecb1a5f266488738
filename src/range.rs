//! A number against a range whose ends come in either order.

use crate::adapter::TowardScalar;
use crate::num::{Attempt, Real, or_widened};

/// Mapping, clamping and wrapping `f32` and `f64`. The ends of a range come in either order.
///
/// ```
/// use ext::*;
///
/// // A vertical slider, whose top is at y = 0.
/// assert_eq!(45.0.map_range(180.0, 0.0, 0.0, 100.0), 75.0);
/// ```
pub trait TowardRange: TowardScalar {
    /// How far this is from `a` to `b`: 0 at `a`, 1 at `b`, and not clamped. It is 0 when `a == b`.
    ///
    /// ```
    /// # use ext::*;
    /// assert_eq!(15.0.norm_range(10.0, 30.0), 0.25);
    /// assert_eq!(50.0.norm_range(10.0, 30.0), 2.0);
    /// assert_eq!(7.0.norm_range(5.0, 5.0), 0.0);
    /// ```
    #[doc(alias("norm", "normalize", "inverse_lerp", "InverseLerp"))]
    #[inline]
    #[must_use]
    fn norm_range(self, a: Self, b: Self) -> Self {
        let x = self;
        or_widened!(try_norm(x, a, b) -> Self, if a == b => Self::ZERO)
    }

    /// Maps `a..b` onto `c..d`, without clamping: exactly `c` at `a` and `d` at `b`. It is `c`
    /// when `a == b`.
    ///
    /// ```
    /// # use ext::*;
    /// assert_eq!(25.0.map_range(0.0, 100.0, 32.0, 212.0), 77.0);
    /// assert_eq!((-25.0).map_range(0.0, 100.0, 32.0, 212.0), -13.0);
    /// ```
    #[doc(alias("map", "remap"))]
    #[inline]
    #[must_use]
    fn map_range(self, a: Self, b: Self, c: Self, d: Self) -> Self {
        let x = self;
        if Self::SINGLE_PRECISION {
            // `f64` has range and precision to spare, so a loop of these has no branch and vectorises.
            let [x64, a64, b64, c64, d64] = [x, a, b, c, d].map(Self::to_f64);
            let on_line = Self::of(c64 + (x64 - a64) * ((d64 - c64) / (b64 - a64)));
            return if a == b || x == a {
                c
            } else if x == b {
                d
            } else {
                on_line
            };
        }
        or_widened!(try_map(x, a, b, c, d) -> Self, if a == b || x == a => c, if x == b => d)
    }

    /// [`map_range`](Self::map_range), kept between `c` and `d`.
    ///
    /// ```
    /// # use ext::*;
    /// assert_eq!(2.5.map_range_clamped(0.0, 10.0, 100.0, 0.0), 75.0);
    /// assert_eq!(99.0.map_range_clamped(0.0, 10.0, 100.0, 0.0), 0.0);
    /// ```
    #[doc(alias("map", "remap"))]
    #[inline]
    #[must_use]
    fn map_range_clamped(self, a: Self, b: Self, c: Self, d: Self) -> Self {
        self.clamp_range(a, b).map_range(a, b, c, d).clamp_range(c, d)
    }

    /// Keeps this between `a` and `b`. Unlike `clamp`, it never panics.
    ///
    /// ```
    /// # use ext::*;
    /// assert_eq!(12.0.clamp_range(0.0, 10.0), 10.0);
    /// assert_eq!(12.0.clamp_range(10.0, 0.0), 10.0);
    /// ```
    #[doc(alias("clamp", "constrain", "limit"))]
    #[inline]
    #[must_use]
    fn clamp_range(self, a: Self, b: Self) -> Self {
        let (low, high) = a.sorted(b);
        if low <= high { self.at_least(low).at_most(high) } else { Self::NAN }
    }

    /// Wraps into `low..high`, where those are the lower and higher of `a` and `b`.
    ///
    /// A value in range is unchanged, and what would round to `high` is `low`. It is `a` when
    /// `a == b`.
    ///
    /// ```
    /// # use ext::*;
    /// assert_eq!((-90.0).wrap_range(0.0, 360.0), 270.0);
    /// assert_eq!(360.0.wrap_range(0.0, 360.0), 0.0);
    /// assert_eq!((-1e-8_f32).wrap_range(0.0, 360.0), 0.0);
    /// ```
    #[doc(alias("wrapf", "Repeat"))]
    #[inline]
    #[must_use]
    fn wrap_range(self, a: Self, b: Self) -> Self {
        let (x, (low, high)) = (self, a.sorted(b));
        if low <= x && x < high {
            return x;
        }
        let wrapped = or_widened!(try_wrap(x, low, high) -> Self, if a == b => a);
        if wrapped >= high { low } else { wrapped }
    }

    /// Reflects back and forth between `a` and `b`.
    ///
    /// A value in range is unchanged. It is `a` when `a == b`.
    ///
    /// ```
    /// # use ext::*;
    /// let patrol = [2.0, 3.0, 4.0, 6.0, 7.0].map(|time| time.ping_pong(0.0, 3.0));
    /// assert_eq!(patrol, [2.0, 3.0, 2.0, 0.0, 1.0]);
    /// ```
    #[doc(alias("PingPong", "pingpong"))]
    #[inline]
    #[must_use]
    fn ping_pong(self, a: Self, b: Self) -> Self {
        let (x, (low, high)) = (self, a.sorted(b));
        if low <= x && x <= high {
            return x;
        }
        or_widened!(try_ping_pong(x, low, high) -> Self, if a == b => a).at_most(high)
    }
}

impl<F: TowardScalar> TowardRange for F {}

#[inline(always)]
fn try_norm<R: Real>(x: R, a: R, b: R) -> Attempt<R> {
    let t = (x - a) / (b - a);
    Attempt { value: t, ordinary: t.is_finite() & (b - a).is_finite() }
}

/// Measures from the nearer end, which is then exact, and halves the error between them.
#[inline(always)]
fn try_map<R: Real>(x: R, a: R, b: R, c: R, d: R) -> Attempt<R> {
    let (offset, base) = if (x - b).abs() < (x - a).abs() { (x - b, d) } else { (x - a, c) };
    let value = base + (d - c) * (offset / (b - a));
    Attempt { value, ordinary: value.is_finite() & (b - a).is_finite() }
}

#[inline(always)]
fn try_wrap<R: Real>(x: R, low: R, high: R) -> Attempt<R> {
    try_remainder(x - low, high - low).map(|rest| (if rest < R::ZERO { high } else { low }) + rest)
}

#[inline(always)]
fn try_ping_pong<R: Real>(x: R, low: R, high: R) -> Attempt<R> {
    let width = high - low;
    try_remainder(x - low, width + width).map(|rest| low + rest.abs())
}

/// `value`, less the whole periods that leave it in `(-period / 2, period / 2]`.
///
/// `%` loops once for each bit of the quotient. This takes constant time, and is exact until the
/// quotient is too large to round, by when one step of `value` spans more than a period.
#[inline(always)]
pub fn try_remainder<R: Real>(value: R, period: R) -> Attempt<R> {
    let half = period * R::HALF;
    let rest = R::product_difference(value, R::ONE, (value / period).round(), period);
    let rest = if rest > half { rest - period } else { rest };
    let rest = if rest <= -half { rest + period } else { rest };
    let ordinary = (rest > -half) & (rest <= half);
    Attempt { value: if ordinary | rest.is_nan() { rest } else { R::ZERO }, ordinary }
}
