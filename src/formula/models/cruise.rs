//! A spring with a maximum speed, while it is far from its target.
//!
//! The spring's stretch is clamped to its *reach*, `2ζ · max_speed / ω`, where the spring force balances the damping at
//! the maximum speed. Beyond the reach, `v' = 2ζω · (max_speed · u - v)`, where `u` is the unit vector toward the
//! target.

use crate::formula::line::arrival::toward;
use crate::formula::springs::spring::{Spring, State};
use crate::formula::turning::drift::{flushed, negligible};
use crate::num::elementary::{exp_neg_and_complement, exp_tail};
use crate::num::{Dim, Float, Lanes, Real, Vector};

/// `u` changes as the value moves, so a frame is integrated in substeps. Each lasts this many time constants, so the
/// velocity makes about this fraction of its remaining change.
const PIECE: f64 = 0.25;
/// Once the velocity is within this fraction of `max_speed` from its final value, one last substep covers the rest of
/// the cruise.
const SETTLED: f64 = 0.02;
/// The maximum number of substeps. They add up to four time constants, which leave about `SETTLED` of the change.
const PIECES: usize = 16;

/// The parameters of a spring's motion beyond its reach.
#[derive(Clone, Copy)]
pub struct Cruise<R> {
    max_speed: R,
    pub reach: R,
    /// The exponential rate, `2ζω`, at which the velocity approaches the maximum speed.
    pub rate: R,
    epsilon: R,
}

impl<R: Real> Cruise<R> {
    /// An underdamped spring cruises as a critically damped one does, so `ζ` is raised to at least 1 here.
    #[inline]
    pub fn new<F: Float>(spring: Spring<F>, max_speed: F) -> Self {
        let (timing, max_speed) = (spring.timing::<R>(F::ZERO), max_speed.cast());
        let damping = timing.ratio.at_least(R::ONE) * R::of(2.0);
        let (reach, rate) = (damping * timing.lag * max_speed, damping * timing.omega);
        Self { max_speed, reach, rate, epsilon: F::EPSILON.cast() }
    }

    /// Advances until the target is within reach or `dt` runs out. Returns the new position and velocity, and the time
    /// that is left.
    #[inline]
    pub fn until_near<D: Dim>(
        self,
        [from, mut velocity]: State<Vector<R, D>>,
        target: Vector<R, D>,
        dt: R,
    ) -> (State<Vector<R, D>>, R) {
        let gap = target - from;
        let (mut step, mut left, piece) = (Vector::ZERO, dt, R::of(PIECE) / self.rate);
        for count in 1..=PIECES {
            let (way, length) = (gap - step, (gap - step).length());
            if left <= R::ZERO || length <= self.reach {
                break;
            }
            let top = way * (self.max_speed / length);
            let is_settled =
                count == PIECES || (top - velocity).length() <= self.max_speed * R::of(SETTLED);
            let time_to_reach = (length - self.reach) / self.max_speed;
            let time = left.at_most(if is_settled { time_to_reach.at_least(piece) } else { piece });
            let x = self.rate * time;
            // `covered` is the fraction of the change to `top` that the velocity makes in this substep, and `mean` is
            // its average over the substep.
            let covered = exp_neg_and_complement(x).1;
            let mean = if x <= R::ONE { x * exp_tail(x) } else { R::ONE - covered / x };
            step = step + (velocity + (top - velocity) * mean) * time;
            // Change the velocity by at least `epsilon` of itself, or rounding would stall it short of the maximum
            // speed.
            let change = ((top - velocity).abs() * covered).at_least(velocity.abs() * self.epsilon);
            velocity = toward(velocity, top, change);
            (velocity, left) = (flushed(velocity, velocity.length() * negligible()), left - time);
            if is_settled {
                break;
            }
        }
        ([from + step, velocity], left)
    }
}
