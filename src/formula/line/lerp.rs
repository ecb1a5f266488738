//! Blending along a straight line.

use crate::num::{Attempt, D1, Dim, Float, Lanes, Vector};

#[inline(always)]
pub fn lerp<F: Float, D: Dim>(a: Vector<F, D>, b: Vector<F, D>, t: F) -> Vector<F, D> {
    if t == F::ONE {
        return b;
    }
    try_part_way(a, b, t)
        .or_else(move || if t == F::ZERO || a == b { a } else { part_way(a, b, t) })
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
        try_part_way(a, b, F::ONE).ordinary && t.is_within(F::MIN_POSITIVE, F::ONE - F::EPSILON);
    is_within.then_some(try_part_way(a, b, t).value)
}

#[inline(always)]
pub fn lerp_number<F: Float>(a: F, b: F, t: F) -> F {
    lerp::<F, D1>(a.into(), b.into(), t).x
}

/// [`lerp`] without its exact cases, so that a NaN at either end always reaches the result.
#[inline(always)]
pub fn part_way<F: Float, D: Dim>(a: Vector<F, D>, b: Vector<F, D>, t: F) -> Vector<F, D> {
    let attempt = try_part_way(a, b, t);
    attempt.or_else(move || {
        // `b - a` overflowed, and half of it does not. Halving is exact, so this rounds as the plain
        // formula would have and stays monotonic in `t`, which a wider scalar would not.
        let half = try_part_way(a * F::HALF, b * F::HALF, t).value.widen();
        let (whole, doubled) = (attempt.value, Vector::narrow(half + half));
        whole.abs().if_below(Vector::splat(F::INFINITY), whole, doubled)
    })
}

/// Unlike `a(1 - t) + bt`, this is monotonic and at rest when `a == b`. Rounding `b - a` can carry it
/// past `b` only at `t == 1`, because any smaller `t` shortens the step by more than that rounding.
#[inline(always)]
fn try_part_way<F: Float, D: Dim>(a: Vector<F, D>, b: Vector<F, D>, t: F) -> Attempt<Vector<F, D>> {
    Attempt::if_finite(a + (b - a) * t)
}

#[inline(always)]
pub fn midpoint<F: Float>(a: F, b: F) -> F {
    let sum = a + b;
    if sum.is_finite() { sum * F::HALF } else { a * F::HALF + b * F::HALF }
}
