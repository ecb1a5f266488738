//! Constructors that convert other libraries' tuning parameters to a `TowardPace`.

use crate::adapter::TowardScalar;
use crate::formula::line::smoothing::half_life_from_factor;
use crate::formula::models::pace::TowardPace;
use crate::num::Real;
use core::f64::consts::TAU;

/// The default pace is `SmoothTime(0.3)`, which suits a camera.
impl<F: TowardScalar> Default for TowardPace<F> {
    fn default() -> Self {
        Self::SmoothTime(F::of(Self::DEFAULT_SMOOTH_TIME))
    }
}

impl<F: TowardScalar> TowardPace<F> {
    /// Creates a spring from its stiffness, damping and mass, which is how web and physics libraries describe one.
    ///
    /// The spring's equation is `mass · x'' = -stiffness · x - damping · x'`. Some libraries call the first two
    /// parameters tension and friction.
    ///
    /// A negative parameter counts as zero. A stiffness or mass of zero behaves like a very small one.
    ///
    /// ```
    /// # use ext::*;
    /// let TowardPace::Spring { frequency, damping_ratio } = TowardPace::from_stiffness(170.0_f32, 26.0, 1.0) else { panic!() };
    /// assert!((frequency - 2.075127).abs() < 1e-6 && (damping_ratio - 0.997054).abs() < 1e-6);
    /// ```
    #[doc(alias("stiffness", "tension", "mass"))]
    #[must_use = "this returns a pace: pass it to a follower"]
    pub fn from_stiffness(stiffness: F, damping: F, mass: F) -> Self {
        let [pull, weight] = [stiffness, mass].map(|x| x.at_least(F::MIN_POSITIVE).widen().sqrt());
        let frequency = pull / (weight * Real::of(TAU));
        let ratio = damping.at_least(F::ZERO).widen() / ((pull + pull) * weight);
        let [frequency, damping_ratio] = [frequency, ratio].map(|x| F::narrow(x).at_most(F::MAX));
        Self::Spring { frequency, damping_ratio }
    }

    /// Creates a spring from a `duration` and a `bounce` between -1 and 1, which is how SwiftUI describes one.
    ///
    /// The frequency is `1 / duration` Hz. The damping ratio is `1 - bounce`, or `1 / (1 + bounce)` for a negative
    /// bounce. So a bounce of 0 does not overshoot, and a bounce of 1 oscillates for ever.
    ///
    /// react-spring's `frequency` is really a period, so pass it as `duration`. The Motion library's `duration` is a
    /// settling time, so it is not the same parameter.
    ///
    /// ```
    /// # use ext::*;
    /// assert_eq!(TowardPace::from_bounce(0.5, 0.25), TowardPace::Spring { frequency: 2.0, damping_ratio: 0.75 });
    /// ```
    ///
    /// # Edge cases
    ///
    /// - `bounce` is clamped to `-1..=1`.
    /// - A `duration` of zero or less returns `SmoothTime(0.0)`, which arrives instantly.
    #[doc(alias("bounce", "duration"))]
    #[must_use = "this returns a pace: pass it to a follower"]
    pub fn from_bounce(duration: F, bounce: F) -> Self {
        if duration <= F::ZERO {
            return Self::SmoothTime(F::ZERO);
        }
        let ratio = if bounce < F::ZERO {
            F::ONE / (F::ONE + bounce).at_least(F::ZERO)
        } else {
            (F::ONE - bounce).at_least(F::ZERO)
        };
        Self::Spring {
            frequency: (F::ONE / duration).at_most(F::MAX),
            damping_ratio: ratio.at_most(F::MAX),
        }
    }

    /// Creates exponential smoothing that matches calling `a = lerp(a, b, factor)` once per frame at
    /// `frames_per_second`.
    ///
    /// Use this to make an existing `lerp` frame-rate independent without tuning it again. The result is normally a
    /// `HalfLife`.
    ///
    /// ```
    /// # use ext::*;
    /// let mut x = TowardFollower::new(0.0_f32, TowardPace::from_lerp_factor(0.1, 60.0));
    /// x.target = 100.0;
    /// assert!((x.update(1.0 / 60.0) - 10.0).abs() < 1e-5);
    /// ```
    ///
    /// # Edge cases
    ///
    /// - A `factor` of 1 or more arrives instantly.
    /// - Otherwise, a `factor` or frame rate of zero or less returns `DecayRate(0.0)`, which never moves.
    #[doc(alias = "lerp")]
    #[must_use = "this returns a pace: pass it to a follower"]
    pub fn from_lerp_factor(factor: F, frames_per_second: F) -> Self {
        let half_life = F::of(half_life_from_factor(factor.to_f64(), frames_per_second.to_f64()));
        // A rate of zero moves as an infinite half-life does, and unlike infinity it can be saved as JSON.
        if half_life > F::MAX { Self::DecayRate(F::ZERO) } else { Self::HalfLife(half_life) }
    }
}
