//! Measurements: the projection `(p - a)·(b - a) / |b - a|²`, the distance `|b - a|`, the heading `atan2` of `b - a`,
//! and the scale that fits a size inside bounds.

use crate::num::elementary::atan2_turns;
use crate::num::{D2, Dim, FastResult, Float, Real, Vector, or_widened};
use core::f64::consts::TAU;

#[inline]
pub fn inverse_lerp<F: Float, D: Dim>(a: Vector<F, D>, b: Vector<F, D>, value: Vector<F, D>) -> F {
    or_widened!(try_inverse_lerp(a, b, value) -> F, if a == b => F::ZERO)
}

#[inline]
fn try_inverse_lerp<R: Real, D: Dim>(
    a: Vector<R, D>,
    b: Vector<R, D>,
    value: Vector<R, D>,
) -> FastResult<R> {
    let line = b - a;
    let t = (value - a).dot(line) / line.length_squared();
    FastResult { value: t, valid: line.length_squared().is_moderate() & t.is_finite() }
}

impl<F: Float, D: Dim> Vector<F, D> {
    #[cfg_attr(debug_assertions, inline(never))]
    #[cfg_attr(not(debug_assertions), inline)]
    pub fn distance(self, other: Self) -> F {
        let (a, b) = (self, other);
        or_widened!(try_distance(a, b) -> F, if a == b => F::ZERO)
    }
}

#[inline]
fn try_distance<R: Real, D: Dim>(a: Vector<R, D>, b: Vector<R, D>) -> FastResult<R> {
    let (length, square) = ((b - a).length(), (b - a).length_squared());
    // The fast path is valid over the range in which `move_toward` uses this same formula, so that stepping by this
    // distance arrives.
    FastResult { value: length, valid: (square >= R::SMALL * R::SMALL) & square.is_finite() }
}

#[inline]
pub fn fit_scale<F: Float, D: Dim>(size: Vector<F, D>, bounds: Vector<F, D>) -> F {
    let axes = size.iter().zip(bounds.iter());
    axes.filter(|&(size, _)| size != F::ZERO)
        .map(|(size, bound)| fit_axis(size.abs(), bound.abs()))
        .reduce(|least, next| if next.is_nan() { next } else { least.at_most(next) })
        .unwrap_or(F::ONE)
}

#[inline]
fn fit_axis<F: Float>(size: F, bound: F) -> F {
    let factor = bound / size;
    // If the quotient rounded up, the scaled size would exceed the bound, so use the next float down.
    if factor.is_finite() && size * factor > bound { factor.next_toward(-F::ONE) } else { factor }
}

#[inline]
pub fn heading<F: Float>(a: Vector<F, D2>, b: Vector<F, D2>) -> F {
    or_widened!(try_heading(a, b) -> F, if a == b => F::ZERO)
}

#[inline]
fn try_heading<R: Real>(a: Vector<R, D2>, b: Vector<R, D2>) -> FastResult<R> {
    let way = b - a;
    let angle = atan2_turns(way.y.abs(), way.y * way.y, way.x, way.length()) * R::of(TAU);
    FastResult {
        value: if way.y < R::ZERO { -angle } else { angle },
        valid: way.length_squared().is_moderate(),
    }
}
