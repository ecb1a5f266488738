//! The path from one value to another, and the rules by which blending, stepping and smoothing arrive on a curved one.
//!
//! A rotation is 0.000002 radians from its target, and a frame should cover 2% of that. The turn of 0.00000004
//! changes no component of an `f32` quaternion, so it would stay there for ever. [`approach`] turns it by
//! `least`, 0.00000012, instead. No number of turns would land on the target's own bits either, so once the gap
//! is within that step, 16 frames on, the result is the target itself.
//!
//! `least` is always the least displacement that changes the value.

use crate::num::{Dim, Real, Vector};

/// A step may be short of the gap by this many roundings and still arrive, as the caller's measure of the gap is
/// rounded too. It is the error bound of `radians_to`.
pub const SLACK: f64 = 4.0;

/// Between values whose components are a vector in `S`, and which move in `M` dimensions.
pub(crate) trait Path<R: Real, S: Dim, M: Dim>: Copy {
    fn gap(self) -> Vector<R, M>;

    /// The start, moved by any step.
    fn displaced(self, step: Vector<R, M>) -> Vector<R, S>;

    /// What an arrival gives.
    fn end(self) -> Vector<R, S>;

    fn has_arrived(self) -> bool;

    /// Its own [`SLACK`].
    #[inline]
    fn slack(self) -> f64 {
        SLACK
    }

    // A kind may have a quicker way to these.

    /// The square of the gap's length, as a lower bound and a factor that takes longer to find.
    #[inline(always)]
    fn gap_squared(self) -> (R, R) {
        (self.gap().length_squared(), R::ONE)
    }

    #[inline(always)]
    fn by_fraction(self, fraction: R) -> Vector<R, S> {
        self.displaced(self.gap() * fraction)
    }

    /// It arrives if `distance` is the length of the gap, give or take the share `slack` of it.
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

/// A path that is no more than its parts.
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

/// Covers a share of the gap, and at least `least`.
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

/// Covers a distance, and at least `least`.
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
