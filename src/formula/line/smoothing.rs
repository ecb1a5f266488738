//! Exponential smoothing: `value + (target - value)·(1 - e^-x)`, where `x` is `rate · dt`, or `ln 2 · dt / half_life`.

use super::arrival::{least_step, toward};
use crate::num::elementary::{exp_neg, exp2_neg, fraction_in_half_life, one_minus_exp_neg};
use crate::num::{Dim, Float, FrameEffect, Lanes, Real, Vector, cold_path};
use core::f64::consts::LN_2;

/// The speed of exponential smoothing, in the unit that the user gave.
#[derive(Clone, Copy)]
pub enum Smoothing<F> {
    HalfLife(F),
    Rate(F),
}

impl<F: Float> Smoothing<F> {
    /// The exponent `x` such that a frame of `dt` leaves `e^-x` of the gap.
    #[inline(always)]
    pub fn exponent<R: Real>(self, dt: F) -> R {
        match self {
            Self::HalfLife(half_life) => dt.cast::<R>() / half_life.cast() * R::of(LN_2),
            Self::Rate(rate) => dt.cast::<R>() * rate.cast(),
        }
    }

    /// The time constant, which is also the lag in seconds behind a constant-velocity target.
    pub fn lag(self) -> F {
        (F::ONE / self.exponent::<F>(F::ONE)).at_least(F::ZERO)
    }

    /// What a frame of `dt` does to any value: nothing, an instant arrival, or a decay of the gap.
    #[cfg_attr(debug_assertions, inline)]
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn effect(self, dt: F) -> FrameEffect<Decay<F>> {
        // Fast paths for a frame that is shorter than a half-life, so that it covers at most half of the gap. 1.001 and
        // 0.693, which is just under `ln 2`, leave room for rounding. The limits of 1e-8, 1e8 and 1e-20 keep the
        // products of three times in `fraction_in_half_life` within the range of `f32`.
        match self {
            Self::HalfLife(half_life)
                if half_life.is_within(F::of(1e-8), F::of(1e8))
                    && (dt * F::of(1.001)).is_within(F::of(1e-20), half_life) =>
            {
                return FrameEffect::Moves(Decay::Short {
                    covered: fraction_in_half_life(dt, half_life),
                });
            }
            Self::Rate(rate)
                if dt > F::ZERO && (dt * rate).is_within(F::MIN_POSITIVE, F::of(0.693)) =>
            {
                return FrameEffect::Moves(Decay::Short { covered: one_minus_exp_neg(dt * rate) });
            }
            _ => cold_path(),
        }
        let exponent = self.exponent::<F>(dt);
        FrameEffect::Moves(match self {
            _ if dt <= F::ZERO => return FrameEffect::Unchanged,
            Self::HalfLife(half_life) if half_life > F::MAX => return FrameEffect::Unchanged,
            Self::HalfLife(half_life) if half_life <= F::ZERO => return FrameEffect::Arrives,
            Self::Rate(rate) if rate <= F::ZERO => return FrameEffect::Unchanged,
            Self::Rate(rate) if rate > F::MAX || dt > F::MAX => return FrameEffect::Arrives,
            _ if exponent < F::of(LN_2) => {
                Decay::Short { covered: one_minus_exp_neg(exponent).at_most(F::HALF) }
            }
            Self::HalfLife(half_life) => {
                Decay::Long { remaining: exp2_neg(dt / half_life).at_most(F::HALF) }
            }
            Self::Rate(_) => Decay::Long { remaining: exp_neg(exponent).at_most(F::HALF) },
        })
    }
}

/// The fraction of the gap that one frame covers or leaves. A long frame is measured back from the target, which keeps
/// the small remaining gap precise.
#[derive(Clone, Copy)]
pub enum Decay<F> {
    Short { covered: F },
    Long { remaining: F },
}

impl<F: Float> Decay<F> {
    #[inline(always)]
    pub fn covered(self) -> F {
        match self {
            Self::Short { covered } => covered,
            Self::Long { remaining } => F::ONE - remaining,
        }
    }

    /// Moves `a` toward `b` by this decay, and by at least a least step. The stored fraction must be at most ½, so that
    /// `b·fraction - a·fraction` cannot overflow.
    #[inline(always)]
    pub fn apply<L: Lanes<F>>(self, a: L, b: L) -> L {
        match self {
            Self::Short { covered } => {
                toward(a, b, (b * covered - a * covered).abs().at_least(least_step(a)))
            }
            Self::Long { remaining } => {
                let left = (b * remaining - a * remaining).abs();
                let moved = toward(b, toward(a, b, least_step(a)), left);
                // A value that is on its target stays there, even if `remaining` is NaN.
                (b - a).abs().select_lt(a.splat_like(F::MIN_POSITIVE), b, moved)
            }
        }
    }
}

#[inline(always)]
pub fn smerp<F: Float, D: Dim>(
    value: Vector<F, D>,
    target: Vector<F, D>,
    smoothing: Smoothing<F>,
    dt: F,
) -> Vector<F, D> {
    match smoothing.effect(dt) {
        FrameEffect::Unchanged => value,
        FrameEffect::Arrives => target,
        FrameEffect::Moves(decay) => decay.apply(value.lanes(), target.lanes()).into(),
    }
}

pub fn half_life_for(remaining: f64, seconds: f64) -> f64 {
    if remaining >= 1.0 {
        f64::INFINITY
    } else if remaining <= 0.0 || (seconds <= 0.0 && !remaining.is_nan()) {
        0.0
    } else {
        seconds / -libm::log2(remaining)
    }
}

#[inline]
pub fn half_life_from_rate(rate: f64) -> f64 {
    if rate <= 0.0 { f64::INFINITY } else { LN_2 / rate }
}

/// The half-life of calling `lerp` with `factor` once per frame. `log1p` preserves a small factor, which `1 - factor`
/// would round away.
pub fn half_life_from_factor(factor: f64, frame_rate: f64) -> f64 {
    if factor >= 1.0 {
        return 0.0;
    }
    half_life_from_rate(-libm::log1p(-factor.at_least(0.0)) * frame_rate.at_least(0.0))
}
