//! Blending along a straight line.

use crate::num::{D1, Dim, FastResult, Float, Lanes, Vector};

#[inline(always)]
pub fn lerp<F: Float, D: Dim>(a: Vector<F, D>, b: Vector<F, D>, t: F) -> Vector<F, D> {
    if t == F::ONE {
        return b;
    }
    try_lerp(a, b, t)
        .or_else(move || if t == F::ZERO || a == b { a } else { lerp_formula(a, b, t) })
}

/// [`lerp`] for `t` strictly between 0 and 1. If the formula is finite at `t = 1`, it is finite there too, and that test
/// does not have to wait for `t`.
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

/// [`lerp`] without its exact cases, so that a NaN at either end always reaches the result.
#[inline(always)]
pub fn lerp_formula<F: Float, D: Dim>(a: Vector<F, D>, b: Vector<F, D>, t: F) -> Vector<F, D> {
    let result = try_lerp(a, b, t);
    result.or_else(move || {
        // `b - a` overflowed, and half of it does not. Halving is exact, so this rounds as the plain
        // formula would have and stays monotonic in `t`, which a wider scalar would not.
        let half = try_lerp(a * F::HALF, b * F::HALF, t).value.widen();
        let (whole, doubled) = (result.value, Vector::narrow(half + half));
        whole.abs().select_lt(Vector::splat(F::INFINITY), whole, doubled)
    })
}

/// Unlike `a(1 - t) + bt`, this is monotonic and at rest when `a == b`. Rounding `b - a` can carry it
/// past `b` only at `t == 1`, because any smaller `t` shortens the step by more than that rounding.
#[inline(always)]
fn try_lerp<F: Float, D: Dim>(a: Vector<F, D>, b: Vector<F, D>, t: F) -> FastResult<Vector<F, D>> {
    FastResult::if_finite(a + (b - a) * t)
}

#[inline(always)]
pub fn midpoint<F: Float>(a: F, b: F) -> F {
    let sum = a + b;
    if sum.is_finite() { sum * F::HALF } else { a * F::HALF + b * F::HALF }
}
