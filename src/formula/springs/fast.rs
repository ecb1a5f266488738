//! A spring in the frames that games have.
//!
//! The solution is a swing inside an envelope that fades as `e^(-ζωt)`. So a frame first adds what the swing
//! does to the gap and to the velocity, and then scales both by the envelope. Only that last step waits for
//! the exponential. A critical spring does not swing, and is left with three products.

use super::spring::{Response, Spring, State, Timing};
use crate::num::elementary::{cos_sinc_tails, exp_cos_sinc_tails, exp_neg, exp_tail};
use crate::num::{D1, FastResult, Float, Lanes, Vector, cold_path};

/// In a frame of fewer radians, the drag on a velocity could round away.
const MIN_PHASE: f64 = 1e-5;
/// In a heavier spring, the distance covered from rest is lost in the rounding of its terms.
const MAX_RATIO: f64 = 16.0;
/// Just short of half a swing, which is as far as the polynomials reach.
const MAX_PHASE: f64 = 3.1;

#[derive(Clone, Copy)]
pub struct FastSpring<F> {
    timing: Timing<F>,
    /// `1 - sin(x) / x` and `1 - cos x` of the angle swung, unless the spring is critical.
    swing: Option<[F; 2]>,
    envelope: Envelope<F>,
}

/// `e^-decay`, in the form that keeps the most digits.
#[derive(Clone, Copy)]
enum Envelope<F> {
    /// `1 - decay + decay² · tail`.
    Short {
        decay: F,
        tail: F,
    },
    Long {
        remaining: F,
    },
}

impl<F: Float> FastSpring<F> {
    /// Gives the frame to `apply`, if it is an everyday one. A release build inlines that twice, so that the short
    /// frames, which are most of them, carry nothing of the long ones.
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

    /// Up to a radian.
    #[inline(always)]
    pub fn short(spring: Spring<F>, dt: F) -> FastResult<Self> {
        let timing = spring.timing::<F>(dt);
        let (phase, decay) = (timing.phase(), timing.ratio * timing.phase());
        let mut valid = timing.omega.is_moderate() && phase.is_within(F::of(MIN_PHASE), F::ONE);
        let (swing, tail) = if !spring.has_smooth_time() {
            valid = valid && has_decay(timing, F::ONE);
            // The square of the angle, which is negative for a spring too heavy to swing.
            let square = (phase - decay) * (phase + decay);
            let [tail, cos_tail, sinc_tail] = exp_cos_sinc_tails(decay, square);
            (Some([square * sinc_tail, square * cos_tail]), tail)
        } else {
            (None, exp_tail(decay))
        };
        let envelope = Envelope::Short { decay, tail };
        FastResult { value: Self { timing, swing, envelope }, valid }
    }

    #[cfg_attr(debug_assertions, inline(never))]
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn long(spring: Spring<F>, dt: F) -> FastResult<Self> {
        let timing = spring.timing::<F>(dt);
        let (phase, decay) = (timing.phase(), timing.ratio * timing.phase());
        let mut valid =
            timing.omega.is_moderate() && phase.at_least(decay).is_within(F::ONE, F::LARGE);
        let mut swing = None;
        if !spring.has_smooth_time() {
            // The functions of half the angle, and from those the double-angle formulas.
            let square = (phase - decay) * (phase + decay) * F::of(0.25);
            let (cos_tail, sinc_tail) = cos_sinc_tails(square);
            let (shortfall, versine) = (square * sinc_tail, square * cos_tail);
            let sinc = F::ONE - shortfall;
            swing = Some([shortfall + sinc * versine, (square + square) * (sinc * sinc)]);
            valid = valid
                && phase <= F::of(MAX_PHASE)
                && square >= -F::ONE
                && has_decay(timing, F::of(4.0));
        }
        let envelope = Envelope::Long { remaining: exp_neg(decay) };
        FastResult { value: Self { timing, swing, envelope }, valid }
    }

    /// How far the velocity is from the one at which the gap would just follow the envelope.
    #[inline(always)]
    fn excess_velocity<L: Lanes<F>>(self, gap: L, velocity: L) -> L {
        gap * (self.timing.ratio * self.timing.omega) - velocity
    }

    /// A cheap measure of the distance that damping takes off the swing in this frame. It is small wherever
    /// that is, and also where a value has only just the room to stop.
    #[inline(always)]
    pub fn damping<L: Lanes<F>>(self, [from, velocity]: State<L>, target: L, factor: F) -> L {
        let Timing { ratio, dt, lag, .. } = self.timing;
        // Light springs fade slowly, and heavy ones creep.
        let weight = self.swing.map_or(F::ONE, |_| ratio / (F::ONE + ratio * ratio * ratio));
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
        // Its `omega` is moderate, which the compiler cannot see.
        Timing { is_damped: self.timing.ratio > F::ZERO, ..self.timing }
    }

    #[inline(always)]
    fn advance<L: Lanes<F>>(self, [from, velocity]: State<L>, target: L) -> State<L> {
        let (Timing { omega, ratio, dt, .. }, gap) = (self.timing, target - from);
        // What the swing alone adds to the gap and to the velocity, and how far it bends from a critical one.
        let mut wider = self.excess_velocity(gap, velocity) * dt;
        let mut faster = (gap * omega - velocity * ratio) * self.timing.phase();
        let mut travel = velocity * dt;
        if let Some([shortfall, versine]) = self.swing {
            let correction = wider * shortfall + gap * versine;
            (wider, travel) = (wider - correction, travel + correction);
            faster = faster - (faster * shortfall + velocity * versine);
        }
        let (gap, swung) = (gap + wider, velocity + faster);
        match self.envelope {
            // The position's terms in `gap · decay` cancel, and are left out so that they cannot round.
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
            // The usual frame. What it covers is `x² · curve`, so the division by `dt` can be done on paper.
            Envelope::Short { decay: x, tail } if self.swing.is_none() => {
                let curve = F::ONE - (F::ONE + x) * tail;
                return [x * (F::ONE - x * tail - (curve + curve)), self.timing.omega * x * curve];
            }
            Envelope::Short { decay, tail } => F::ONE - (decay - decay * decay * tail),
            Envelope::Long { remaining } => remaining,
        };
        let [zero, one] = [F::ZERO, F::ONE].map(Vector::<F, D1>::splat);
        let coasted = self.swing.map_or(left, |[shortfall, _]| left - left * shortfall);
        self.timing().ramp_response(self.advance([zero, zero], one)[0].x, coasted)
    }
}

/// Whether the envelope fades by no more than `most`, and either not at all or by enough to survive rounding.
#[inline(always)]
fn has_decay<F: Float>(timing: Timing<F>, most: F) -> bool {
    let decay = timing.ratio * timing.phase();
    (decay.is_within(F::of(4.0) * F::EPSILON, most) && timing.ratio <= F::of(MAX_RATIO))
        || timing.ratio == F::ZERO
}
