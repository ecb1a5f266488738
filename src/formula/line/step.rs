//! Constant-speed movement along a straight line: `a + (b - a) · distance / |b - a|`, or `b` if that is within
//! `distance`.

use super::arrival::{TO_NEXT_NUMBER, least_step, unstalled};
use crate::num::{Dim, FastResult, Float, Lanes, Real, Vector, cold_path};

/// In up to four dimensions, the largest component of a step is at least half of its length. This is that half, less a
/// margin for rounding.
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
        // A scalar steps by `±distance` with no division, so its step has no rounding error.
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

/// The limit on `position² + gap²`, per axis, below which a forward step cannot overflow and does not need
/// [`with_least_step`]. This test can run in parallel with the division. The 0.99 is a margin for rounding.
#[inline(always)]
pub fn fast_path_limit<F: Float>(distance: F) -> F {
    let reach = distance * (F::of(0.99 * LEADING_FRACTION / TO_NEXT_NUMBER) / F::EPSILON);
    if distance.is_within(F::SMALL, F::LARGE * F::EPSILON) { reach * reach } else { F::ZERO }
}

/// Whether `distance` is long enough for the vectorised formula. A shorter step might not cover a gap whose squared
/// length underflows to zero.
#[inline(always)]
pub fn is_long_enough<F: Float>(distance: F) -> bool {
    distance.abs() >= F::SMALL
}

/// Whether `fraction`, which is `distance / |gap|`, is safe to use.
///
/// A tiny fraction means that the squared gap overflowed, or that the step would underflow. One below -1e6 is a step
/// away from the target by over a million gaps, so the squared gap may have underflowed.
#[inline(always)]
pub fn is_reliable<F: Float, L: Lanes<F>>(fraction: L) -> bool {
    fraction.splat_like(F::SMALL).all_lt(fraction.abs())
        & fraction.splat_like(F::of(-1e6)).all_lt(fraction)
}

/// Lengthens the large components of `step` to one ULP of `from` if they are shorter, because far from the origin the
/// whole step could round to nothing. A component is large if it is at least `LEADING_FRACTION` of `distance`.
#[inline(always)]
pub fn with_least_step<F: Float, L: Lanes<F>>(step: L, from: L, distance: F) -> L {
    let (size, leading) = (step.abs(), step.splat_like(distance.abs() * F::of(LEADING_FRACTION)));
    size.at_least(size.select_lt(leading, size.splat_like(F::ZERO), least_step(from)))
        .copysign(step)
}

/// Replaces a fraction of 1 or more with zero, which [`add_or_arrive`] treats as an arrival.
#[inline(always)]
pub fn zero_if_arriving<F: Float, L: Lanes<F>>(fraction: L) -> L {
    fraction.select_lt(fraction.splat_like(F::ONE), fraction, fraction.splat_like(F::ZERO))
}

/// Returns `a + step`, or exactly `b` on each axis where the step is zero.
///
/// An arrival needs that, because the rounded sum may miss `b`. So does an axis whose step underflowed: behind a target
/// that keeps moving, its gap would otherwise stay subnormal.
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
        // Keep the axes that have no gap. With an infinite negative distance, they would be `0 · ∞`, which is NaN.
        a.select_eq(b, a, moved)
    } else {
        (b - moved).abs().select_lt(Vector::splat(F::MIN_POSITIVE), b, moved)
    };
    unstalled(a, moved, b, distance < F::ZERO)
}

/// The basic formula, with no handling of overflow or of a step that rounds to nothing.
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
