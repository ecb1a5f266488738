//! Corrections that make motion along a line reach its target exactly.
//!
//! Neighbouring `f32` values near 1000 are 0.00006 apart. Suppose that a value smooths toward 1000 by 2% of the gap per
//! frame. At 999.9985 its step is 0.00003, which is under half of that spacing, so the sum rounds back and the value
//! stalls. [`least_step`] raises such a step to one ULP, and the value arrives 25 frames later.
//!
//! Each function here fixes one such stall, and changes the result by at most a few ULPs. None relies on subnormal
//! numbers, because some threads flush those to zero.

use crate::num::{Dim, Float, Lanes, Vector};

/// For any normal `x`, `TO_NEXT_NUMBER · EPSILON · |x|` is between 0.625 and 1.25 ULPs of `x`. Adding that to `x`
/// therefore rounds to the next float.
pub const TO_NEXT_NUMBER: f64 = 0.625;

/// A step that moves each component of `position` by one ULP. It is never smaller than the smallest normal number.
#[inline(always)]
pub fn least_step<F: Float, L: Lanes<F>>(position: L) -> L {
    let fraction = F::of(TO_NEXT_NUMBER) * F::EPSILON;
    position.abs().at_least(position.splat_like(F::MIN_POSITIVE / fraction)) * fraction
}

/// Moves each component of `from` toward `target` by the matching component of `distance`, without overshooting.
#[inline(always)]
pub fn toward<F, L: Lanes<F>>(from: L, target: L, distance: L) -> L {
    (from + distance).at_most(target.at_least(from - distance))
}

/// Returns `moved`, but with a least step on each axis that has the largest gap and did not move. If `away` is true,
/// that step goes away from the target.
///
/// A step toward the target is divided among the axes. It can therefore be too small to change any of them, or change
/// only one that hardly matters.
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

/// Moves each component toward zero by the smallest normal number. Exponential decay alone would never make a velocity
/// exactly zero.
#[inline(always)]
pub fn shrunk_by_min_positive<F: Float, L: Lanes<F>>(velocity: L) -> L {
    velocity - clamp_components(velocity, F::MIN_POSITIVE)
}

/// Clamps each component to `-size..=size`.
#[inline(always)]
pub fn clamp_components<F: Float, L: Lanes<F>>(vector: L, size: F) -> L {
    vector.at_most(vector.splat_like(size)).at_least(vector.splat_like(-size))
}
