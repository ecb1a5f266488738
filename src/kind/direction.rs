//! Directions. The gap is a tangent as long as the angle, and displacing is turning toward one.

use super::curve::{self, Curve, Way};
use crate::formula::arc::Arc;
use crate::formula::oscillator::Spring;
use crate::num::elementary::Bend;
use crate::num::{Attempt, Float, Real, Space, Vector};
use core::marker::PhantomData;

struct Direction<D>(PhantomData<D>);

#[inline(always)]
pub fn smerp<F: Float, D: Space>(
    a: Vector<F, D>,
    b: Vector<F, D>,
    dt: F,
    half_life: F,
) -> Vector<F, D> {
    if a == Vector::ZERO || b == Vector::ZERO {
        return a;
    }
    curve::smerp::<F, Direction<D>>(a, b, dt, half_life)
}

#[inline(always)]
pub fn damp<F: Float, D: Space>(
    a: Vector<F, D>,
    b: Vector<F, D>,
    velocity: Vector<F, D>,
    spring: Spring<F>,
    dt: F,
) -> (Vector<F, D>, Vector<F, D>) {
    if dt > F::ZERO && (a == Vector::ZERO || b == Vector::ZERO) {
        return (a, Vector::ZERO);
    }
    curve::damp::<F, Direction<D>>(a, b, velocity, spring, dt, None)
}

impl<F: Float, D: Space> Curve<F> for Direction<D> {
    type Stored = D;
    type Moving = D;
    type Quick = Arc<F, D>;
    type Careful = Arc<F::Wide, D>;

    #[inline(always)]
    fn attempt(from: Vector<F, D>, to: Vector<F, D>) -> Attempt<Arc<F, D>> {
        Arc::attempt(from, to, true)
    }

    fn careful(from: Vector<F, D>, to: Vector<F, D>) -> Arc<F::Wide, D> {
        Arc::careful(from, to)
    }
}

impl<R: Real, D: Space> Way<R, D, D> for Arc<R, D> {
    #[inline(always)]
    fn gap(self) -> Vector<R, D> {
        self.tangent()
    }

    #[inline(always)]
    fn displaced(self, step: Vector<R, D>) -> Vector<R, D> {
        let (from, bend) = (self.from, Bend::new(step.length_squared()));
        self.changed(step * (bend.sinc * from.length()) - from * (bend.square * bend.cos_tail))
    }

    #[inline(always)]
    fn end(self) -> Vector<R, D> {
        if self.has_arrived() { self.from } else { Arc::end(self, R::ONE) }
    }

    #[inline(always)]
    fn has_arrived(self) -> bool {
        self.is_aligned()
    }

    /// By two cross products, which leave nothing along the value even of a velocity that is mostly so.
    #[inline(always)]
    fn usable(self, velocity: Vector<R, D>) -> Vector<R, D> {
        let from = self.from;
        from.quarter_turn(from.cross(velocity)) * (R::ONE / from.length_squared())
    }

    /// The part along the step turns with the value, and the part across it stays.
    #[inline(always)]
    fn carried(self, velocity: Vector<R, D>, step: Vector<R, D>) -> Vector<R, D> {
        let Bend { cos_tail, sinc, .. } = Bend::new(step.length_squared());
        velocity - (step * cos_tail + self.from.normalized() * sinc) * velocity.dot(step)
    }
}
