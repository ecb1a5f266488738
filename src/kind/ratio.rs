//! Ratios, such as zoom. The gap is `ln(b / a)`, and displacing is multiplying by an exponential.

use super::curve::{Curve, step_along};
use super::gap::{Kind, Moved};
use super::path::Path;
use super::verbs::Verbs;
use crate::formula::arrival::TO_NEXT_NUMBER;
use crate::formula::spring::{Spring, Timing};
use crate::num::elementary::{ln_ratio, times_exp};
use crate::num::{Attempt, D1, Float, Real, Vector, out_of_line};

/// A number that changes by factors.
#[derive(Clone, Copy)]
pub struct Ratio<F>(pub F);

/// A spring may swing over twice an ordinary gap, and the factor for that still fits in an `f32`.
const MOST_GAP: f64 = 20.0;

/// The share of its target at which a growth from nothing starts: too small to see, and a few half-lives away.
const SEED: f64 = 1e-3;

impl<F: Float> Kind<F> for Ratio<F> {
    type Stored = D1;
    type Moving = D1;
    const LEAST: f64 = TO_NEXT_NUMBER;
    const HALF_TURN: f64 = f64::INFINITY;

    #[inline]
    fn new(components: Vector<F, D1>) -> Self {
        Self(components.x)
    }

    #[inline]
    fn components(self) -> Vector<F, D1> {
        self.0.into()
    }

    #[inline(always)]
    fn path(self, to: Self) -> Attempt<impl Path<F, D1, D1>> {
        let path = scaling(self.0, to.0);
        let is_alike = (self.0 < F::ZERO) == (to.0 < F::ZERO);
        Attempt {
            value: path,
            ordinary: is_alike & self.0.abs().is_moderate() & (path.gap.abs() <= F::of(MOST_GAP)),
        }
    }

    fn careful_path(self, to: Self) -> impl Path<F::Wide, D1, D1> {
        scaling(self.0.widen(), to.0.widen())
    }

    /// To zero it is the plain distance.
    fn distance(self, other: Self) -> F {
        if self.stand_in(other).is_some() {
            return if other.0 == F::ZERO { self.0.abs() } else { F::INFINITY };
        }
        self.gap(other).x.abs()
    }

    /// No factor leads to zero, from it, or across it.
    #[inline]
    fn stand_in(self, target: Self) -> Option<Self> {
        let (low, high) = self.0.sorted(target.0);
        (low <= F::ZERO && high >= F::ZERO).then_some(target)
    }

    /// Toward zero it is the plain spring. That is run on a value of 1, whose velocity is also that of its
    /// logarithm.
    fn sprung_to(
        self,
        target: Self,
        velocity: Vector<F, D1>,
        spring: Spring<F>,
        dt: F,
    ) -> Moved<F, Self> {
        if target.0 != F::ZERO {
            return (target, Vector::ZERO);
        }
        let (share, speed) = Vector::from(F::ONE).spring(Vector::ZERO, velocity, spring, dt);
        let (share, speed) = (share.saturated(), speed.saturated());
        let shrunk = unless_subnormal((share * self.0).saturated().x);
        // In half a swing a light spring has met zero, wherever it ends.
        let Timing { omega, ratio, .. } = spring.timing::<F>(dt);
        let has_swung = omega * dt * (F::ONE - ratio * ratio).sqrt() >= F::PI;
        if share.x <= F::ZERO || shrunk == F::ZERO || has_swung {
            return (target, Vector::ZERO);
        }
        (Self(shrunk), Vector::from(speed.x / share.x).saturated())
    }

    #[inline]
    fn departure(self, target: Self) -> Self {
        let starts = self.0 == F::ZERO && target.0 != F::ZERO;
        if starts { self.reached((target.0 * F::of(SEED)).into(), target) } else { self }
    }

    /// Keeps a result from reaching zero or infinity, from where no ratio leads back.
    #[inline]
    fn reached(self, components: Vector<F, D1>, Self(target): Self) -> Self {
        let (size, floor) = (components.x.abs(), F::MIN_POSITIVE.at_most(target.abs()));
        Self((if size < F::MIN_POSITIVE { floor } else { size }).at_most(F::MAX).copysign(target))
    }
}

impl<F: Float> Curve for Ratio<F> {
    type Scalar = F;

    #[inline(always)]
    fn stepped(self, target: Self, step: F) -> Self {
        if self.stand_in(target).is_none() {
            return step_along(self, target, step);
        }
        out_of_line(move || match (self.0 == F::ZERO, target.0 == F::ZERO) {
            (true, false) if step < F::ZERO => self,
            (true, false) => step_along(self.departure(target), target, step),
            (false, true) => {
                let step = step.abs().at_least(Self::least()).copysign(step);
                Self(unless_subnormal(F::narrow(times_exp(self.0.widen(), -step.widen()))))
                    .saturated()
            }
            _ => target,
        })
    }
}

/// Zero in place of a number too small to keep shrinking by factors.
fn unless_subnormal<F: Float>(value: F) -> F {
    if value.abs() < F::MIN_POSITIVE { F::ZERO } else { value }
}

#[derive(Clone, Copy)]
struct Scaling<R> {
    from: R,
    to: R,
    gap: R,
}

#[inline]
fn scaling<R: Real>(from: R, to: R) -> Scaling<R> {
    Scaling { from, to, gap: ln_ratio(from, to) }
}

impl<R: Real> Path<R, D1, D1> for Scaling<R> {
    // A ratio's error bound is half that of a turn.
    #[inline]
    fn slack(self) -> f64 {
        2.0
    }

    #[inline(always)]
    fn gap(self) -> Vector<R, D1> {
        self.gap.into()
    }

    #[inline(always)]
    fn displaced(self, step: Vector<R, D1>) -> Vector<R, D1> {
        times_exp(self.from, step.x).into()
    }

    #[inline]
    fn end(self) -> Vector<R, D1> {
        self.to.into()
    }

    #[inline]
    fn has_arrived(self) -> bool {
        self.from == self.to
    }

    /// The rounding of a long step must not pass the target.
    #[inline(always)]
    fn advanced(self, share: R) -> Vector<R, D1> {
        let (low, high) = self.from.sorted(self.to);
        let value = times_exp(self.from, self.gap * share);
        let is_between = share >= R::ZERO && share <= R::ONE;
        Vector::from(if is_between { value.at_least(low).at_most(high) } else { value })
    }
}
