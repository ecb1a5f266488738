//! Linear interpolation, as `a + (b - a)·t`, with exact results at both ends and no overflow.

use crate::num::{D1, Dim, FastResult, Float, Lanes, Vector};

#[inline(always)]
pub fn lerp<F: Float, D: Dim>(a: Vector<F, D>, b: Vector<F, D>, t: F) -> Vector<F, D> {
    if t == F::ONE {
        return b;
    }
    try_lerp(a, b, t)
        .or_else(move || if t == F::ZERO || a == b { a } else { lerp_formula(a, b, t) })
}

/// Fast path of [`lerp`] for `t` strictly between 0 and 1. Returns `None` for any other `t`, or if the formula could
/// overflow.
///
/// If the formula is finite at `t = 1`, it is finite for such a `t` too. Testing that is faster than testing the
/// result, because it does not wait for `t`.
#[inline(always)]
pub fn try_lerp_within<F: Float, D: Dim>(
    a: Vector<F, D>,
    b: Vector<F, D>,
    t: F,
) -> Option<Vector<F, D>> {
    let is_within =
        try_lerp(a, b, F::ONE).valid && t.is_within(F::MIN_POSITIVE, F::ONE - F::EPSILON);
    is_within.then_some(try_lerp(a, b, t).value)
}

#[inline(always)]
pub fn lerp_number<F: Float>(a: F, b: F, t: F) -> F {
    lerp::<F, D1>(a.into(), b.into(), t).x
}

/// Like [`lerp`], but without the special cases for `t = 0` and `t = 1`, so a NaN at either end always propagates.
#[inline(always)]
pub fn lerp_formula<F: Float, D: Dim>(a: Vector<F, D>, b: Vector<F, D>, t: F) -> Vector<F, D> {
    let result = try_lerp(a, b, t);
    result.or_else(move || {
        // `b - a` overflowed, so interpolate the halved ends and double the result. Halving is exact, so this rounds as
        // the fast formula does and stays monotonic in `t`. Switching to a wider scalar would not.
        let half = try_lerp(a * F::HALF, b * F::HALF, t).value.widen();
        let (whole, doubled) = (result.value, Vector::narrow(half + half));
        whole.abs().select_lt(Vector::splat(F::INFINITY), whole, doubled)
    })
}

/// Computes `a + (b - a)·t`. Unlike `a(1 - t) + bt`, this form is monotonic in `t`, and constant when `a == b`.
///
/// The rounding error of `b - a` can make it overshoot `b` only at `t == 1`, because any smaller `t` shortens the step
/// by more than that error.
#[inline(always)]
fn try_lerp<F: Float, D: Dim>(a: Vector<F, D>, b: Vector<F, D>, t: F) -> FastResult<Vector<F, D>> {
    FastResult::if_finite(a + (b - a) * t)
}

#[inline(always)]
pub fn midpoint<F: Float>(a: F, b: F) -> F {
    let sum = a + b;
    if sum.is_finite() { sum * F::HALF } else { a * F::HALF + b * F::HALF }
}
