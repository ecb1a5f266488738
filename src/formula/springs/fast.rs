//! The exact step of a damped spring, optimised for typical frame times.
//!
//! With `q = √(1 - ζ²)`, the offset from the target is `e^(-ζωt) · (x₀·cos(qωt) + (v₀ + ζωx₀)·sin(qωt) / qω)`: an
//! oscillation inside a decaying envelope.
//!
//! A frame first applies the oscillation to the gap and the velocity, and then scales both by the envelope. Only that
//! last step has to wait for the exponential. A critically damped spring does not oscillate, so its first step is just
//! three products.

use super::spring::{Response, Spring, State, Timing};
use crate::num::elementary::{cos_sinc_tails, exp_cos_sinc_tails, exp_neg, exp_tail};
use crate::num::{D1, FastResult, Float, Lanes, Vector, cold_path};

/// The smallest `ω·dt` that this formula accepts. In a shorter frame, the damping of the velocity could round to
/// nothing.
const MIN_PHASE: f64 = 1e-5;
/// The largest damping ratio that this formula accepts. With more damping, the distance covered from rest is lost to
/// cancellation.
const MAX_RATIO: f64 = 16.0;
/// The largest `ω·dt` that this formula accepts, except for a `smooth_time`. It is just under π, which is the limit of
/// the polynomial fits.
const MAX_PHASE: f64 = 3.1;

/// The precomputed coefficients for one frame of a spring.
#[derive(Clone, Copy)]
pub struct FastSpring<F> {
    timing: Timing<F>,
    /// `[1 - sin(x) / x, 1 - cos x]` for the oscillation's angle `x = qω·dt`. It is `None` for a `smooth_time`, which
    /// does not oscillate.
    oscillation: Option<[F; 2]>,
    envelope: Envelope<F>,
}

/// The envelope `e^-decay`, where `decay = ζω·dt`, in whichever form is more precise for this frame.
#[derive(Clone, Copy)]
enum Envelope<F> {
    /// For a short frame, the envelope is `1 - decay + decay² · tail`.
    Short {
        decay: F,
        tail: F,
    },
    Long {
        remaining: F,
    },
}

impl<F: Float> FastSpring<F> {
    /// Calls `apply` with the coefficients for this frame, or returns `None` if the fast formula does not cover it.
    ///
    /// A release build inlines `apply` twice, so that the common short frames run none of the code for long ones.
    #[inline(always)]
    pub fn with<T>(
        spring: Spring<F>,
        dt: F,
        mut apply: impl FnMut(Self) -> Option<T>,
    ) -> Option<T> {
        let frame = match Self::short(spring, dt).ok() {
            Some(short) if !cfg!(debug_assertions) => return apply(short),
            Some(short) => short,
            None => {
                cold_path();
                Self::long(spring, dt).ok()?
            }
        };
        apply(frame)
    }

    /// The coefficients for a frame with `ω·dt ≤ 1`.
    #[inline(always)]
    pub fn short(spring: Spring<F>, dt: F) -> FastResult<Self> {
        let timing = spring.timing::<F>(dt);
        let (phase, decay) = (timing.phase(), timing.ratio * timing.phase());
        let mut valid = timing.omega.is_moderate() && phase.is_within(F::of(MIN_PHASE), F::ONE);
        let (oscillation, tail) = if !spring.has_smooth_time() {
            valid = valid && has_decay(timing, F::ONE);
            // The squared angle of the oscillation, `(qω·dt)²`. It is negative for an overdamped spring.
            let square = (phase - decay) * (phase + decay);
            let [tail, cos_tail, sinc_tail] = exp_cos_sinc_tails(decay, square);
            (Some([square * sinc_tail, square * cos_tail]), tail)
        } else {
            (None, exp_tail(decay))
        };
        let envelope = Envelope::Short { decay, tail };
        FastResult { value: Self { timing, oscillation, envelope }, valid }
    }

    /// The coefficients for a frame in which `ω·dt` or `ζω·dt` is at least 1.
    #[cfg_attr(debug_assertions, inline(never))]
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn long(spring: Spring<F>, dt: F) -> FastResult<Self> {
        let timing = spring.timing::<F>(dt);
        let (phase, decay) = (timing.phase(), timing.ratio * timing.phase());
        let mut valid =
            timing.omega.is_moderate() && phase.at_least(decay).is_within(F::ONE, F::LARGE);
        let mut oscillation = None;
        if !spring.has_smooth_time() {
            // The polynomials cover only half of the range, so evaluate them at half the angle and use the double-angle
            // formulas.
            let square = (phase - decay) * (phase + decay) * F::of(0.25);
            let (cos_tail, sinc_tail) = cos_sinc_tails(square);
            let (shortfall, versine) = (square * sinc_tail, square * cos_tail);
            let sinc = F::ONE - shortfall;
            oscillation = Some([shortfall + sinc * versine, (square + square) * (sinc * sinc)]);
            valid = valid
                && phase <= F::of(MAX_PHASE)
                && square >= -F::ONE
                && has_decay(timing, F::of(4.0));
        }
        let envelope = Envelope::Long { remaining: exp_neg(decay) };
        FastResult { value: Self { timing, oscillation, envelope }, valid }
    }

    /// The difference `ζω · gap - velocity`. It is zero if the gap is shrinking at exactly the envelope's rate.
    #[inline(always)]
    fn excess_velocity<L: Lanes<F>>(self, gap: L, velocity: L) -> L {
        gap * (self.timing.ratio * self.timing.omega) - velocity
    }

    /// A cheap estimate of how much damping reduces the amplitude in this frame, times `factor`. A small result means
    /// that rounding could cancel the damping. It is also small when a value has only just enough room to stop.
    #[inline(always)]
    pub fn damping<L: Lanes<F>>(self, [from, velocity]: State<L>, target: L, factor: F) -> L {
        let Timing { ratio, dt, lag, .. } = self.timing;
        // The amplitude decays slowly for both small and large damping ratios, and this weight is small for both.
        let weight = self.oscillation.map_or(F::ONE, |_| ratio / (F::ONE + ratio * ratio * ratio));
        let time = match self.envelope {
            Envelope::Short { .. } => dt,
            Envelope::Long { remaining } => remaining * dt.at_most(lag),
        };
        self.excess_velocity(target - from, velocity).abs() * (weight * time * factor)
    }
}

impl<F: Float> Response<F> for FastSpring<F> {
    #[inline(always)]
    fn timing(self) -> Timing<F> {
        // `omega` is known to be positive here, so the ratio alone decides `is_damped`. The optimiser cannot work that
        // out.
        Timing { is_damped: self.timing.ratio > F::ZERO, ..self.timing }
    }

    #[inline(always)]
    fn advance<L: Lanes<F>>(self, [from, velocity]: State<L>, target: L) -> State<L> {
        let (Timing { omega, ratio, dt, .. }, gap) = (self.timing, target - from);
        // Before the envelope is applied, the frame adds `wider` to the gap and `faster` to the velocity. They start as
        // the values for critical damping, and are then corrected for the oscillation.
        let mut wider = self.excess_velocity(gap, velocity) * dt;
        let mut faster = (gap * omega - velocity * ratio) * self.timing.phase();
        let mut travel = velocity * dt;
        if let Some([shortfall, versine]) = self.oscillation {
            let correction = wider * shortfall + gap * versine;
            (wider, travel) = (wider - correction, travel + correction);
            faster = faster - (faster * shortfall + velocity * versine);
        }
        let (gap, swung) = (gap + wider, velocity + faster);
        match self.envelope {
            // The terms in `gap · decay` cancel algebraically. Leaving them out avoids their rounding error.
            Envelope::Short { decay, tail } => [
                from + ((travel + wider * decay) - gap * (decay * decay * tail)),
                velocity + (faster - swung * (decay - decay * decay * tail)),
            ],
            Envelope::Long { remaining } => [target - gap * remaining, swung * remaining],
        }
    }

    #[inline(always)]
    fn ramp_response(self) -> State<F> {
        let left = match self.envelope {
            // A short, critically damped frame covers `x² · curve` of the gap. Since `x = ω·dt`, the division by `dt`
            // cancels algebraically.
            Envelope::Short { decay: x, tail } if self.oscillation.is_none() => {
                let curve = F::ONE - (F::ONE + x) * tail;
                return [x * (F::ONE - x * tail - (curve + curve)), self.timing.omega * x * curve];
            }
            Envelope::Short { decay, tail } => F::ONE - (decay - decay * decay * tail),
            Envelope::Long { remaining } => remaining,
        };
        let [zero, one] = [F::ZERO, F::ONE].map(Vector::<F, D1>::splat);
        let coasted = self.oscillation.map_or(left, |[shortfall, _]| left - left * shortfall);
        self.timing().ramp_response(self.advance([zero, zero], one)[0].x, coasted)
    }
}

/// Whether `ζω·dt` is in the range that the fast formula handles: either exactly zero, or from 4 `EPSILON` to `most`. A
/// smaller decay could round to nothing.
#[inline(always)]
fn has_decay<F: Float>(timing: Timing<F>, most: F) -> bool {
    let decay = timing.ratio * timing.phase();
    (decay.is_within(F::of(4.0) * F::EPSILON, most) && timing.ratio <= F::of(MAX_RATIO))
        || timing.ratio == F::ZERO
}
