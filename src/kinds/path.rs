//! The path between two values, and the rules that make interpolation, stepping and smoothing arrive along a curved
//! one.
//!
//! Suppose that a rotation is 2e-6 radians from its target, and that each frame should cover 2% of the gap. A turn of
//! 4e-8 changes no component of an `f32` quaternion, so the rotation would stall. [`approach`] turns it by `least`,
//! here 1.2e-7, instead. Such turns would still never hit the target's exact components. So once the gap is within one
//! step, 16 frames later, the result is the target itself.
//!
//! Throughout this file, `least` is the smallest displacement that changes the value.

use crate::num::{Dim, Real, Vector};

/// A step arrives even if it is shorter than the gap by a relative error of this many `EPSILON`. That is the error
/// bound of `radians_to`, so stepping by a distance that the caller measured always arrives.
pub const SLACK: f64 = 4.0;

/// The shortest path between two values. A value has `S` components, and a gap or step has `M`.
pub(crate) trait Path<R: Real, S: Dim, M: Dim>: Copy {
    fn gap(self) -> Vector<R, M>;

    /// The start of the path, displaced by `step`, which may point in any direction.
    fn displaced(self, step: Vector<R, M>) -> Vector<R, S>;

    /// The components to return when the value reaches the end of the path.
    fn end(self) -> Vector<R, S>;

    fn has_arrived(self) -> bool;

    /// The arrival tolerance of this path. See [`SLACK`].
    #[inline]
    fn slack(self) -> f64 {
        SLACK
    }

    // A path may override the methods below with faster formulas.

    /// The squared length of the gap, as two factors. The first is a cheap lower bound, so a caller can often skip
    /// computing the second.
    #[inline(always)]
    fn gap_squared(self) -> (R, R) {
        (self.gap().length_squared(), R::ONE)
    }

    /// The value at `fraction` of the way along the path.
    #[inline(always)]
    fn by_fraction(self, fraction: R) -> Vector<R, S> {
        self.displaced(self.gap() * fraction)
    }

    /// The value at `distance` along the path, or the end if `distance` is at least `1 - slack` times the path's
    /// length.
    #[inline(always)]
    fn by_distance(self, distance: R, slack: R) -> Vector<R, S> {
        let length = self.gap().length();
        if length - length * slack <= distance.at_least(R::ZERO) {
            self.end()
        } else {
            self.by_fraction(distance / length)
        }
    }
}

/// A path made from a precomputed gap and end, and a closure that displaces the start.
#[derive(Clone, Copy)]
pub struct SimplePath<R, S, M, Displace> {
    pub gap: Vector<R, M>,
    pub end: Vector<R, S>,
    pub has_arrived: bool,
    pub slack: f64,
    pub displace: Displace,
}

impl<R: Real, S: Dim, M: Dim, Displace> Path<R, S, M> for SimplePath<R, S, M, Displace>
where
    Displace: Fn(Vector<R, M>) -> Vector<R, S> + Copy,
{
    #[inline]
    fn gap(self) -> Vector<R, M> {
        self.gap
    }

    #[inline]
    fn displaced(self, step: Vector<R, M>) -> Vector<R, S> {
        (self.displace)(step)
    }

    #[inline]
    fn end(self) -> Vector<R, S> {
        self.end
    }

    #[inline]
    fn has_arrived(self) -> bool {
        self.has_arrived
    }

    #[inline]
    fn slack(self) -> f64 {
        self.slack
    }
}

#[inline(always)]
pub fn interpolate<R: Real, S: Dim, M: Dim>(path: impl Path<R, S, M>, t: R) -> Vector<R, S> {
    if path.has_arrived() { path.end() } else { path.by_fraction(t) }
}

/// Moves along `path` by `fraction` of its length, but by no less than `least`, so that smoothing cannot stall.
#[inline(always)]
pub fn approach<R: Real, S: Dim, M: Dim>(
    path: impl Path<R, S, M>,
    fraction: R,
    least: R,
) -> Vector<R, S> {
    if path.has_arrived() || (fraction >= R::ONE && !path.gap_squared().0.is_nan()) {
        return path.end();
    }
    let (bound, factor) = path.gap_squared();
    let is_short = |square: R| square * (fraction * fraction) < least * least;
    let is_least = is_short(bound) && is_short(bound * factor);
    if is_least { step(path, least, least) } else { path.by_fraction(fraction) }
}

/// Moves along `path` by `distance`, but by no less than `least`, so that a tiny step cannot stall.
#[inline(always)]
pub fn step<R: Real, S: Dim, M: Dim>(
    path: impl Path<R, S, M>,
    distance: R,
    least: R,
) -> Vector<R, S> {
    if path.has_arrived() {
        return path.end();
    }
    path.by_distance(distance.abs().at_least(least).copysign(distance), least * R::of(path.slack()))
}
