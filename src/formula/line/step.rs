//! Stepping along a straight line at a constant rate.

use super::arrival::{TO_NEXT_NUMBER, least_step, unstalled};
use crate::num::{Dim, FastResult, Float, Lanes, Real, Vector, cold_path};

/// In up to four dimensions, the axis with the longest way to go has half of a step's length or more. This is
/// that half, less an allowance for rounding.
const LEADING_FRACTION: f64 = 0.49;

#[inline(always)]
pub fn move_toward<F: Float, D: Dim>(
    a: Vector<F, D>,
    b: Vector<F, D>,
    distance: F,
) -> Vector<F, D> {
    let (from, to) = (a.lanes(), b.lanes());
    let (gap, squares) = (to - from, (to - from).component_mul(to - from));
    let gap_squared = Into::<Vector<F, D>>::into(squares).sum();
    let fraction = from.splat_like(distance / gap_squared.sqrt());
    let step = if D::COUNT == 1 {
        // A number needs no division, and so steps exactly.
        from.splat_like(distance).select_lt(
            gap.abs(),
            from.splat_like(F::ONE).copysign(gap) * distance,
            from.splat_like(F::ZERO),
        )
    } else {
        gap.component_mul(zero_if_arriving(fraction))
    };
    if (squares + from.component_mul(from)).all_lt(from.splat_like(fast_path_limit(distance))) {
        return add_or_arrive(from, to, step).into();
    }
    cold_path();
    if distance == F::ZERO {
        return from.into();
    }
    let is_reliable = match D::COUNT {
        1 => gap_squared.is_finite() && (distance > F::ZERO || gap_squared >= F::MIN_POSITIVE),
        _ => is_reliable::<F, _>(fraction),
    };
    let moved = add_or_arrive(from, to, with_least_step(step, from, distance));
    FastResult { value: moved, valid: is_long_enough(distance) && is_reliable }
        .or_else(move || slow_step::<F, D>(from.into(), to.into(), distance).lanes())
        .into()
}

/// Where the squares of a position and its gap are below this, a forward step neither overflows nor needs to be
/// [`enlarged`]. That test need not wait for the division.
#[inline(always)]
pub fn fast_path_limit<F: Float>(distance: F) -> F {
    let reach = distance * (F::of(0.99 * LEADING_FRACTION / TO_NEXT_NUMBER) / F::EPSILON);
    if distance.is_within(F::SMALL, F::LARGE * F::EPSILON) { reach * reach } else { F::ZERO }
}

/// A shorter step may not cross a gap whose square underflows.
#[inline(always)]
pub fn is_long_enough<F: Float>(distance: F) -> bool {
    distance.abs() >= F::SMALL
}

/// Whether a step's share of its gap can be trusted. It is zero if the gap's square overflowed, and a step away
/// is very many gaps if that square underflowed. A tiny one would underflow in the step.
#[inline(always)]
pub fn is_reliable<F: Float, L: Lanes<F>>(fraction: L) -> bool {
    fraction.splat_like(F::SMALL).all_lt(fraction.abs())
        & fraction.splat_like(F::of(-1e6)).all_lt(fraction)
}

/// `step`, with no less than the least step on each axis that has a leading share of it. Far from the origin
/// the whole step could otherwise round away.
#[inline(always)]
pub fn with_least_step<F: Float, L: Lanes<F>>(step: L, from: L, distance: F) -> L {
    let (size, leading) = (step.abs(), step.splat_like(distance.abs() * F::of(LEADING_FRACTION)));
    size.at_least(size.select_lt(leading, size.splat_like(F::ZERO), least_step(from)))
        .copysign(step)
}

/// Zero in place of a share of 1 or more, which [`add_or_arrive`] takes for an arrival.
#[inline(always)]
pub fn zero_if_arriving<F: Float, L: Lanes<F>>(fraction: L) -> L {
    fraction.select_lt(fraction.splat_like(F::ONE), fraction, fraction.splat_like(F::ZERO))
}

/// `a + step`, or `b` itself on an axis with no step. An arrival needs that, as a sum may miss `b`. So does an
/// axis whose step underflows: after a target that is never caught, its gap would otherwise stay subnormal.
#[inline(always)]
pub fn add_or_arrive<F: Float, L: Lanes<F>>(a: L, b: L, step: L) -> L {
    step.select_eq(step.splat_like(F::ZERO), b, a + step)
}

fn slow_step<F: Float, D: Dim>(a: Vector<F, D>, b: Vector<F, D>, distance: F) -> Vector<F, D> {
    if a == b || a.distance(b) <= distance {
        return b;
    }
    let moved = Vector::narrow(unguarded_step(a.widen(), b.widen(), distance.widen()));
    let moved = if distance < F::ZERO {
        // An endless retreat would otherwise multiply a gap of zero by infinity.
        a.select_eq(b, a, moved)
    } else {
        (b - moved).abs().select_lt(Vector::splat(F::MIN_POSITIVE), b, moved)
    };
    unstalled(a, moved, b, distance < F::ZERO)
}

/// With no care for overflow, or for a step that rounds away.
fn unguarded_step<R: Real, D: Dim>(a: Vector<R, D>, b: Vector<R, D>, distance: R) -> Vector<R, D> {
    let gap = b - a;
    match gap.length() {
        length if length <= distance => b,
        length if D::COUNT == 1 && !length.is_nan() => {
            a + Vector::splat(R::ONE.copysign(gap.x) * distance)
        }
        length => a + gap * (distance / length),
    }
}
