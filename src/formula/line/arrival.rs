//! What makes motion along a line arrive.
//!
//! Neighbouring `f32` near 1000 are 0.00006 apart. Smooth toward 1000 by 2% of the gap in each frame, and at
//! 999.9985 the step is 0.00003: under half of that spacing. The sum rounds back to where it began, and the
//! value stays there for ever. [`least_step`] makes such a step one whole spacing, so 25 more frames arrive.
//!
//! Each rule here mends one such fault, with a change no larger than a few roundings. None needs a
//! subnormal number, as some threads flush those to zero.

use crate::num::{Dim, Float, Lanes, Vector};

/// Times `EPSILON` and a number, this is from 0.625 to 1.25 times the distance to the next number.
/// Adding it therefore always rounds to that one.
pub const TO_NEXT_NUMBER: f64 = 0.625;

/// The least step that changes `position`, or the smallest normal number if that is larger.
#[inline(always)]
pub fn least_step<F: Float, L: Lanes<F>>(position: L) -> L {
    let fraction = F::of(TO_NEXT_NUMBER) * F::EPSILON;
    position.abs().at_least(position.splat_like(F::MIN_POSITIVE / fraction)) * fraction
}

/// Moves each component by its own `distance`, and never past the target.
#[inline(always)]
pub fn toward<F, L: Lanes<F>>(from: L, target: L, distance: L) -> L {
    (from + distance).at_most(target.at_least(from - distance))
}

/// `moved`, but with a least step on the axes that have the longest way to go, if they stood still.
///
/// A step along the line to the target is shared among the axes, and so can be too small for all of
/// them, or change only one that matters little.
pub fn unstalled<F: Float, D: Dim>(
    from: Vector<F, D>,
    moved: Vector<F, D>,
    target: Vector<F, D>,
    away: bool,
) -> Vector<F, D> {
    let ways = (target - from).abs();
    let goal = if away { Vector::splat(F::MAX).copysign(from - target) } else { target };
    let nudged = moved.select_eq(from, toward(from, goal, least_step(from)), moved);
    ways.select_eq(Vector::splat(ways.largest()), nudged, moved)
}

/// A velocity that fades by a factor never reaches zero, so it also loses the smallest normal number.
#[inline(always)]
pub fn shrunk_by_min_positive<F: Float, L: Lanes<F>>(velocity: L) -> L {
    velocity - clamp_components(velocity, F::MIN_POSITIVE)
}

/// Each component, cut to this size.
#[inline(always)]
pub fn clamp_components<F: Float, L: Lanes<F>>(vector: L, size: F) -> L {
    vector.at_most(vector.splat_like(size)).at_least(vector.splat_like(-size))
}
