//! A spring in any frame at all.

use super::spring::{Response, Spring, State, Timing};
use crate::num::elementary::{exp_neg_and_complement, sin_cos};
use crate::num::{FastResult, Float, Lanes, Real};

/// It is applied as changes rather than new values, because the factors of a short frame are so near 1 that
/// rounding them would change the spring.
#[derive(Clone, Copy)]
pub struct GeneralSpring<R> {
    timing: Timing<R>,
    covered: R,
    /// The share of a gap that a value at rest keeps, if that is under a half, and so more precise.
    kept: Option<R>,
    coasted: R,
    /// A damped spring takes at least this share of the velocity, as less would round away and leave it for ever.
    min_drag: R,
}

impl<F: Float> GeneralSpring<F> {
    /// Worked out in `f64`, as a swing magnifies the rounding of its phase, and a short frame's terms cancel.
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
        // `coasted` is `e^(-ζτ)·sin(qτ)/qτ` for a phase `τ`. It stays real and continuous as `ζ` passes 1.
        let (coasted, kept, covered) = if phase + ratio * phase < R::of(1e-9) {
            // So short a frame covers less than the rounding of the terms below.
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
            // The slow exponential, with `ζ - q` rewritten so that it does not cancel, times a
            // correction for the fast one. `cosh` and `sinh` would overflow.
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

/// The turns that a spring swings through in `dt`, less any number of whole ones.
#[inline]
pub fn oscillation_turns<R: Real>(frequency: R, ratio: R, dt: R, q: R) -> R {
    let swings = frequency * dt;
    if ratio >= R::HALF {
        return swings * q;
    }
    // A light spring still rings after many swings, so drop the whole ones exactly.
    let last_swing = R::product_difference(frequency, dt, swings.round(), R::ONE);
    last_swing - swings * ratio * ratio / (R::ONE + q)
}
