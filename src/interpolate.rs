//! Going along a straight line.

use crate::adapter::{TowardScalar, Value, unpack};
use crate::geometry;
use crate::half_life;
use crate::num::{Attempt, Dim, Float, Real, Vector};

/// Blending, stepping and smoothing along a straight line, for scalars and vectors.
///
/// ```
/// use ext::*;
/// use glam::vec2;
///
/// assert_eq!(0.0.lerp_to(8.0, 0.25), 2.0);
/// assert_eq!(vec2(0.0, 0.0).lerp_to(vec2(8.0, 4.0), 0.25), vec2(2.0, 1.0));
/// ```
#[diagnostic::on_unimplemented(
    note = "enable its feature: `bevy-0NN`, `glam-0NN` or `nalgebra-0NN`"
)]
pub trait TowardInterpolate<F: TowardScalar>: Value<F> {
    /// The value a fraction `t` of the way to `other`. `t` is not clamped.
    ///
    /// In each component it is exact at both ends, constant when the ends are equal, monotonic
    /// in `t`, and between the ends for `t` in `0..=1`.
    ///
    /// ```
    /// # use {ext::*, glam::vec2};
    /// let (a, b) = (vec2(0.0, 0.0), vec2(10.0, 20.0));
    /// assert_eq!(a.lerp_to(b, 0.25), vec2(2.5, 5.0));
    /// assert_eq!(a.lerp_to(b, 2.0), vec2(20.0, 40.0));
    /// assert_eq!(1e8_f32.lerp_to(1.0, 1.0), 1.0);
    /// ```
    #[doc(alias("lerp", "lerp_2d", "lerp_3d", "interpolate", "LerpUnclamped"))]
    #[inline(always)]
    #[must_use]
    fn lerp_to(self, other: Self, t: F) -> Self {
        Self::pack(lerp(unpack(self), unpack(other), t))
    }

    /// The value halfway to `other`, the same from either end.
    ///
    /// ```
    /// # use {ext::*, glam::vec2};
    /// assert_eq!(vec2(0.0, 2.0).midpoint_to(vec2(10.0, 4.0)), vec2(5.0, 3.0));
    /// assert_eq!(f32::MAX.midpoint_to(f32::MAX), f32::MAX);
    /// ```
    #[doc(alias = "midpoint")]
    #[inline(always)]
    #[must_use]
    fn midpoint_to(self, other: Self) -> Self {
        Self::pack(unpack(self).zip(unpack(other), midpoint))
    }

    /// Moves `distance` toward `target`, and never past it.
    ///
    /// A negative distance moves away. A value at its target stays, whatever the distance.
    /// As with `+`, a step too small for the scalar to show at this position is lost.
    ///
    /// ```
    /// # use {ext::*, glam::vec2};
    /// let (start, target) = (vec2(0.0, 0.0), vec2(10.0, 0.0));
    /// assert_eq!(start.move_toward(target, 2.0), vec2(2.0, 0.0));
    /// assert_eq!(start.move_toward(target, 20.0), target);
    /// assert_eq!(start.move_toward(target, -2.0), vec2(-2.0, 0.0));
    /// ```
    #[doc(alias("move_towards", "MoveTowards"))]
    #[inline(always)]
    #[must_use]
    fn move_toward(self, target: Self, distance: F) -> Self {
        Self::pack(move_toward(unpack(self), unpack(target), distance))
    }

    /// Follows `target` for `dt` seconds, halving the gap every `half_life` seconds.
    ///
    /// **`dt` comes first.** Bevy puts it last, and a swap compiles.
    ///
    /// It never passes the target, and it arrives: a component whose step would round to
    /// nothing moves one representable value, and a gap below the smallest normal number
    /// closes. Up to that one value a frame, the frame rate makes no difference.
    /// A `half_life` of zero or less gives `target`, and an infinite one `self`.
    /// [`TowardHalfLife`](crate::TowardHalfLife) helps to choose one.
    ///
    /// ```
    /// # use ext::*;
    /// assert_eq!(0.0.smerp(100.0, 0.5, 0.5), 50.0);
    /// assert_eq!(0.0.smerp(100.0, 1.0, 0.5), 75.0);
    ///
    /// let after_a_minute = (0..3600).fold(0.0_f32, |x, _| x.smerp(100.0, 1.0 / 60.0, 0.5));
    /// assert_eq!(after_a_minute, 100.0);
    /// ```
    #[doc(alias("smerp_2d", "smerp_3d", "smooth_nudge"))]
    #[inline(always)]
    #[must_use]
    fn smerp(self, target: Self, dt: F, half_life: F) -> Self {
        Self::pack(half_life::smerp(unpack(self), unpack(target), dt, half_life))
    }
}

impl<F: TowardScalar, T: Value<F>> TowardInterpolate<F> for T {}

#[inline(always)]
pub fn lerp<F: Float, D: Dim>(a: Vector<F, D>, b: Vector<F, D>, t: F) -> Vector<F, D> {
    if t == F::ONE {
        return b;
    }
    try_part_way(a, b, t)
        .or_else(move || if t == F::ZERO || a == b { a } else { part_way(a, b, t) })
}

/// [`lerp`] without its exact cases, so that a NaN at either end always shows.
#[inline(always)]
pub fn part_way<F: Float, D: Dim>(a: Vector<F, D>, b: Vector<F, D>, t: F) -> Vector<F, D> {
    let attempt = try_part_way(a, b, t);
    attempt.or_else(move || {
        // Halves round as the whole would have, which keeps the result monotonic. Widening wouldn't.
        let half = try_part_way(a * F::HALF, b * F::HALF, t).value;
        attempt
            .value
            .zip(half, |whole, half| if whole.is_finite() { whole } else { half.doubled() })
    })
}

/// Unlike `a(1 - t) + bt`, this is monotonic and at rest when `a == b`. It misses `b` only at
/// `t == 1`: the nearest other `t` moves the product further than rounding moved `b - a`.
#[inline(always)]
fn try_part_way<F: Float, D: Dim>(a: Vector<F, D>, b: Vector<F, D>, t: F) -> Attempt<Vector<F, D>> {
    Attempt::if_finite(a + (b - a) * t)
}

#[inline(always)]
fn midpoint<F: Float>(a: F, b: F) -> F {
    let sum = a + b;
    if sum.is_finite() { sum * F::HALF } else { a * F::HALF + b * F::HALF }
}

#[inline(always)]
pub fn move_toward<F: Float, D: Dim>(
    a: Vector<F, D>,
    b: Vector<F, D>,
    distance: F,
) -> Vector<F, D> {
    try_move_toward(a, b, distance).or_else(move || {
        if distance == F::ZERO {
            return a;
        }
        if a == b || geometry::distance(a, b) <= distance {
            return b;
        }
        let moved = Vector::narrow(try_move_toward(a.widen(), b.widen(), distance.widen()).value);
        // An endless retreat would otherwise multiply a gap of zero by infinity.
        moved.zip3(a, b, |moved, a, b| if a == b { a } else { moved })
    })
}

#[inline(always)]
pub fn try_move_toward<R: Real, D: Dim>(
    a: Vector<R, D>,
    b: Vector<R, D>,
    distance: R,
) -> Attempt<Vector<R, D>> {
    let gap = b - a;
    try_share(gap.length_squared(), distance).map(|share| match D::COUNT {
        // A scalar needs no division, and so steps exactly.
        1 if gap.x.abs() > distance => a + Vector::splat(R::ONE.copysign(gap.x) * distance),
        _ => a.zip(b, |a, b| advance(a, b, share)),
    })
}

/// The share of a gap that a step of `distance` covers.
#[inline(always)]
pub fn try_share<R: Real>(gap_squared: R, distance: R) -> Attempt<R> {
    // A gap so short that its square underflows is crossed by any moderate step forward.
    let measurable =
        distance.is_moderate() || ((-distance).is_moderate() && gap_squared >= R::SMALL * R::SMALL);
    Attempt {
        value: (distance / gap_squared.sqrt()).at_most(R::ONE),
        ordinary: measurable && gap_squared.is_within(R::ZERO, R::LARGE * R::LARGE),
    }
}

#[inline(always)]
pub fn advance<R: Real>(a: R, b: R, share: R) -> R {
    let gap = b - a;
    let step = gap * share;
    // The same as `share == 1`, but a test of its own for each component needs no branch.
    if step == gap { b } else { a + step }
}
