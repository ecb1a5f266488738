//! A spring with a top speed, while its target is far away.
//!
//! Such a spring is never stretched past its *reach*: the stretch at which its pull and its damping balance at
//! the top speed. Beyond that the pull is constant, so the velocity eases toward the top speed along the gap.

use crate::formula::line::arrival::toward;
use crate::formula::springs::spring::{Spring, State};
use crate::formula::turning::drift::{flushed, negligible};
use crate::num::elementary::{exp_neg_and_complement, exp_tail};
use crate::num::{Dim, Float, Lanes, Real, Vector};

/// The way to the target turns as the value moves, so a frame goes in pieces. In each, the velocity eases by
/// about this share.
const PIECE: f64 = 0.25;
/// Once the velocity is within this share of the one that it eases toward, one piece goes the rest of the way.
const SETTLED: f64 = 0.02;
/// By the last piece it has all but settled in any case.
const PIECES: usize = 16;

/// How a spring behaves under a top speed.
#[derive(Clone, Copy)]
pub struct Cruise<R> {
    max_speed: R,
    pub reach: R,
    /// The rate at which the velocity eases, beyond the reach.
    pub rate: R,
    epsilon: R,
}

impl<R: Real> Cruise<R> {
    /// A light spring cruises as a critical one does, and is only light within its reach.
    #[inline]
    pub fn new<F: Float>(spring: Spring<F>, max_speed: F) -> Self {
        let (timing, max_speed) = (spring.timing::<R>(F::ZERO), max_speed.cast());
        let damping = timing.ratio.at_least(R::ONE) * R::of(2.0);
        let (reach, rate) = (damping * timing.lag * max_speed, damping * timing.omega);
        Self { max_speed, reach, rate, epsilon: F::EPSILON.cast() }
    }

    /// The state once the gap is within reach, and how much of `dt` is then left.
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
            // The share of the way to `top` that the velocity covers in the piece, and has covered on average.
            let covered = exp_neg_and_complement(x).1;
            let mean = if x <= R::ONE { x * exp_tail(x) } else { R::ONE - covered / x };
            step = step + (velocity + (top - velocity) * mean) * time;
            // A change that rounded away would leave it short of the top speed.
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
