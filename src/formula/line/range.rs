//! Normalising, remapping and clamping a number. The remap is `c + (x - a)·(d - c) / (b - a)`, and the ends of a range
//! may be in either order.

use crate::num::{FastResult, Float, Real, or_widened};

#[inline]
pub fn norm<F: Float>(x: F, a: F, b: F) -> F {
    or_widened!(try_norm(x, a, b) -> F, if a == b => F::ZERO)
}

#[inline]
fn try_norm<R: Real>(x: R, a: R, b: R) -> FastResult<R> {
    let t = (x - a) / (b - a);
    FastResult { value: t, valid: t.is_finite() & (b - a).is_finite() }
}

#[inline]
pub fn map<F: Float>(x: F, a: F, b: F, c: F, d: F) -> F {
    let exact = |otherwise| {
        if a == b || x == a {
            c
        } else if x == b {
            d
        } else {
            otherwise
        }
    };
    if F::SINGLE_PRECISION {
        // For `f32`, computing in `f64` avoids both overflow and lost precision. That needs no branch, so a loop of
        // calls can be vectorised.
        return exact(F::of(try_map([x, a, b, c, d].map(F::to_f64)).value));
    }
    // Measuring from the nearer end makes the result exact at both ends, and halves the error between them.
    let line = if (x - b).abs() < (x - a).abs() { [x, b, a, d, c] } else { [x, a, b, c, d] };
    try_map(line).or_else(move || exact(F::narrow(try_map(line.map(F::widen)).value)))
}

#[inline]
fn try_map<R: Real>([x, a, b, c, d]: [R; 5]) -> FastResult<R> {
    let slope = (d - c) / (b - a);
    let value = c + (x - a) * slope;
    FastResult { value, valid: value.is_finite() & slope.abs().is_moderate() }
}

#[inline]
pub fn clamp<F: Float>(x: F, a: F, b: F) -> F {
    let (low, high) = a.sorted(b);
    if low <= high { x.at_least(low).at_most(high) } else { F::NAN }
}
