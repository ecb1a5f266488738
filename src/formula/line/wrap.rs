//! Wrapping and ping-pong. Both are built on the centred remainder, `x - period · round(x / period)`.

use crate::num::{FastResult, Float, Real, or_widened};

#[inline]
pub fn wrap<F: Float>(x: F, a: F, b: F) -> F {
    let (low, high) = a.sorted(b);
    if low <= x && x < high {
        return x;
    }
    let wrapped = or_widened!(try_wrap(x, low, high) -> F, if a == b => a);
    if wrapped >= high { low } else { wrapped }
}

#[inline]
fn try_wrap<R: Real>(x: R, low: R, high: R) -> FastResult<R> {
    try_remainder(x - low, high - low).map(|rest| (if rest < R::ZERO { high } else { low }) + rest)
}

#[inline]
pub fn ping_pong<F: Float>(x: F, a: F, b: F) -> F {
    let (low, high) = a.sorted(b);
    if low <= x && x <= high {
        return x;
    }
    or_widened!(try_ping_pong(x, low, high) -> F, if a == b => a).at_most(high)
}

#[inline]
fn try_ping_pong<R: Real>(x: R, low: R, high: R) -> FastResult<R> {
    let width = high - low;
    try_remainder(x - low, width + width).map(|rest| low + rest.abs())
}

/// The remainder of `value / period`, in `(-period / 2, period / 2]`.
///
/// The `%` operator loops once per bit of the quotient, whereas this takes constant time. It is exact unless the
/// quotient is too large to round, and by then one ULP of `value` is more than a period.
#[inline]
pub fn try_remainder<R: Real>(value: R, period: R) -> FastResult<R> {
    let half = period * R::HALF;
    let rest = R::product_difference(value, R::ONE, (value / period).round(), period);
    let rest = if rest > half { rest - period } else { rest };
    let rest = if rest <= -half { rest + period } else { rest };
    let valid = (rest > -half) & (rest <= half);
    FastResult { value: if valid | rest.is_nan() { rest } else { R::ZERO }, valid }
}
