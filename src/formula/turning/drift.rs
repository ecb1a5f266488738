//! What rounding leaves in a value that turns frame after frame, and how it is taken off.

use crate::num::{Dim, Lanes, Real, Vector};

/// How far the squared length is above 1, or zero if `v` was not meant to have length 1. It is cut to a
/// few roundings, so that taking it off stays within the error bounds.
#[inline(always)]
pub fn length_error<R: Real, D: Dim>(v: Vector<R, D>, epsilon: R) -> R {
    let (excess, most) = (v.length_squared() - R::ONE, R::of(4.0) * epsilon);
    if excess.abs() <= R::of(32.0) * epsilon {
        excess.at_most(most).at_least(-most)
    } else {
        R::ZERO
    }
}

/// `v + change`, with the `drift` of `v` taken off before the sum is rounded.
#[inline(always)]
pub fn corrected<R: Real, D: Dim>(v: Vector<R, D>, change: Vector<R, D>, drift: R) -> Vector<R, D> {
    v + (change - (v + change) * (drift * R::HALF))
}

/// Zeroes the components below `floor`.
///
/// After a level target that keeps turning, a tilt shrinks by a factor in every frame and never arrives. It
/// would end as a subnormal number, on which many processors are slow.
#[inline(always)]
pub fn flushed<R: Real, L: Lanes<R>>(v: L, floor: R) -> L {
    v.abs().select_lt(v.splat_like(floor), v.splat_like(R::ZERO), v)
}

/// The floor for a value of length 1: far below any error bound, and its square is still a normal number.
#[inline(always)]
pub fn negligible<R: Real>() -> R {
    R::of(if R::SINGLE_PRECISION { 1e-14 } else { 1e-32 })
}
