//! Removes the rounding errors that build up in a value that is rotated every frame: length drift, and subnormal
//! components.

use crate::num::{Dim, Lanes, Real, Vector};

/// Returns `|v|² - 1` for a vector that is meant to have unit length, which is taken to mean within 32 `EPSILON`.
/// Returns zero for any other vector.
///
/// The result is clamped to 4 `EPSILON`, so that correcting it stays within the error bounds.
#[inline(always)]
pub fn length_error<R: Real, D: Dim>(v: Vector<R, D>, epsilon: R) -> R {
    let (excess, most) = (v.length_squared() - R::ONE, R::of(4.0) * epsilon);
    if excess.abs() <= R::of(32.0) * epsilon {
        excess.at_most(most).at_least(-most)
    } else {
        R::ZERO
    }
}

/// Returns `v + change`, scaled by `1 - drift / 2` to remove the error `drift` in its squared length. The correction is
/// applied before the sum is rounded, so it is not lost.
#[inline(always)]
pub fn corrected<R: Real, D: Dim>(v: Vector<R, D>, change: Vector<R, D>, drift: R) -> Vector<R, D> {
    v + (change - (v + change) * (drift * R::HALF))
}

/// Flushes each component that is smaller than `floor` to zero.
///
/// Behind a horizontal target that keeps turning, a value's vertical component decays exponentially but never arrives.
/// It would end up subnormal, which is slow on many processors.
#[inline(always)]
pub fn flushed<R: Real, L: Lanes<R>>(v: L, floor: R) -> L {
    v.abs().select_lt(v.splat_like(floor), v.splat_like(R::ZERO), v)
}

/// The flush threshold for a unit vector or quaternion, which is about `EPSILON²`. That is far below any error bound,
/// and its square is still a normal number.
#[inline(always)]
pub fn negligible<R: Real>() -> R {
    R::of(if R::SINGLE_PRECISION { 1e-14 } else { 1e-32 })
}
