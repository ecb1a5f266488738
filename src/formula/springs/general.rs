//! The exact step of a damped spring, for any `dt` and any damping ratio.
//!
//! Let `τ = ω·dt` and `q = √|1 - ζ²|`. The step is `gap · covered + velocity · dt · coasted`, where
//! `coasted = e^(-ζτ)·sin(qτ) / qτ` and `covered = 1 - e^(-ζτ)·cos(qτ) - ζτ · coasted`. For `ζ > 1`, `sin` and `cos`
//! become `sinh` and `cosh`.

use super::spring::{Response, Spring, State, Timing};
use crate::num::elementary::{exp_neg_and_complement, sin_cos};
use crate::num::{FastResult, Float, Lanes, Real};

/// The coefficients for one frame of a spring.
///
/// They give the change in the position and velocity, rather than the new values. In a short frame, the factors for the
/// new values are so close to 1 that rounding them would alter the spring's behaviour.
#[derive(Clone, Copy)]
pub struct GeneralSpring<R> {
    timing: Timing<R>,
    /// The fraction of the gap that a value covers from rest.
    covered: R,
    /// `1 - covered`, if that is under ½. It is then more precise to measure back from the target.
    kept: Option<R>,
    /// The fraction of `velocity · dt` that a value travels if it starts on its target.
    coasted: R,
    /// The smallest fraction of its velocity that a damped spring loses per frame. Less would round to nothing, and the
    /// velocity would never reach zero.
    min_drag: R,
}

impl<F: Float> GeneralSpring<F> {
    /// Computes the coefficients in `f64`, and rounds them to `F`. `f32` is not enough, because oscillation magnifies
    /// an error in the phase, and a short frame's terms cancel.
    pub fn rounded(spring: Spring<F>, dt: F) -> FastResult<Self> {
        let GeneralSpring { covered, kept, coasted, min_drag, .. } =
            GeneralSpring::<f64>::new(spring, dt);
        let [covered, coasted, min_drag] = [covered, coasted, min_drag].map(F::of);
        let timing = spring.timing::<F>(dt);
        let valid = timing.omega.is_moderate()
            & timing.phase().is_moderate()
            & dt.is_moderate()
            & (timing.ratio <= F::LARGE);
        FastResult {
            value: Self { timing, covered, kept: kept.map(F::of), coasted, min_drag },
            valid,
        }
    }
}

impl<R: Real> GeneralSpring<R> {
    pub fn new<F: Float>(spring: Spring<F>, dt: F) -> Self {
        let timing = spring.timing::<R>(dt);
        let (phase, ratio) = (timing.phase(), timing.ratio);
        let q = ((R::ONE - ratio) * (R::ONE + ratio)).abs().sqrt();
        // Each branch below is the same solution. It is real and continuous as `ζ` passes through 1.
        let (coasted, kept, covered) = if phase + ratio * phase < R::of(1e-9) {
            // Use the Taylor series. Below 1e-9 its omitted terms are smaller than `f64` can resolve, and the closed
            // forms would lose `covered` to cancellation.
            (R::ONE - ratio * phase, R::ONE, phase * phase * (R::HALF - ratio * phase / R::of(3.0)))
        } else if ratio == R::ONE {
            let (left, gone) = exp_neg_and_complement(phase);
            (left, left + left * phase, gone - left * phase)
        } else if ratio < R::ONE {
            let turns = oscillation_turns(spring.tuning.cast(), ratio, timing.dt, q);
            let (half_sin, half_cos) = sin_cos(turns * R::HALF);
            let (left, gone) = exp_neg_and_complement(ratio * phase);
            let sine = left * (half_sin + half_sin) * half_cos / q;
            let swung_in = left * (half_sin + half_sin) * half_sin - ratio * sine;
            (sine / phase, left - swung_in, gone + swung_in)
        } else {
            // An overdamped spring is the sum of a slow and a fast exponential. Factor out the slow one, because `cosh`
            // and `sinh` would overflow. Its rate, `ζ - q`, is computed as `1 / (ζ + q)` to avoid cancellation.
            let (slow, fast) = (phase / (ratio + q), (q + q) * phase);
            let (left, gone) = exp_neg_and_complement(slow);
            let coasted = left * (exp_neg_and_complement(fast).1 / fast);
            (coasted, left + coasted * slow, gone - coasted * slow)
        };
        let (covered, kept) = (covered.at_least(R::ZERO), (kept < R::HALF).then_some(kept));
        let min_drag = if timing.is_damped { (F::EPSILON + F::EPSILON).cast() } else { R::ZERO };
        Self { timing, covered, kept, coasted, min_drag }
    }
}

impl<R: Real> Response<R> for GeneralSpring<R> {
    #[inline]
    fn timing(self) -> Timing<R> {
        self.timing
    }

    #[inline]
    fn advance<L: Lanes<R>>(self, [from, velocity]: State<L>, target: L) -> State<L> {
        let (Timing { omega, ratio, dt, .. }, gap) = (self.timing, target - from);
        let (start, fraction) = self.kept.map_or((from, self.covered), |kept| (target, -kept));
        let swung = self.coasted * self.timing.phase();
        let drag = (self.covered + (ratio + ratio) * swung).at_least(self.min_drag);
        [
            start + (gap * fraction + velocity * (self.coasted * dt)),
            velocity + (gap * (swung * omega) - velocity * drag),
        ]
    }

    #[inline]
    fn ramp_response(self) -> State<R> {
        self.timing.ramp_response(self.covered, self.coasted)
    }
}

/// The number of oscillations in `dt`, which is `frequency · dt · q`. Whole oscillations may be left out, since only
/// the phase matters.
#[inline]
pub fn oscillation_turns<R: Real>(frequency: R, ratio: R, dt: R, q: R) -> R {
    let periods = frequency * dt;
    if ratio >= R::HALF {
        return periods * q;
    }
    // A lightly damped spring is still oscillating after many periods, so subtract the whole ones exactly to keep the
    // phase precise.
    let last_period = R::product_difference(frequency, dt, periods.round(), R::ONE);
    last_period - periods * ratio * ratio / (R::ONE + q)
}
