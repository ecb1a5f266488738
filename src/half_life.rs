//! Exponential smoothing, which is measured in half-lives.

use crate::adapter::TowardScalar;
use crate::num::elementary::decayed;
use crate::num::{Attempt, Dim, Float, Frame, Vector};
use core::f64::consts::LN_2;

/// Ways to choose the `half_life` of [`smerp`](crate::TowardInterpolate::smerp).
///
/// ```
/// use ext::*;
///
/// let half_life = f32::half_life_for(0.25, 2.0);
/// assert_eq!(100.0.smerp(0.0, 2.0, half_life), 25.0);
/// ```
pub trait TowardHalfLife: TowardScalar {
    /// The half-life that leaves `remaining_fraction` of the gap after `seconds`.
    ///
    /// A fraction of 1 or more gives infinity. Otherwise a fraction or time of 0 or less gives 0.
    ///
    /// ```
    /// # use {approx::assert_relative_eq, ext::*};
    /// assert_relative_eq!(f32::half_life_for(0.01, 1.0), 0.150515);
    /// ```
    #[must_use]
    fn half_life_for(remaining_fraction: Self, seconds: Self) -> Self {
        let (fraction, seconds) = (remaining_fraction.to_f64(), seconds.to_f64());
        Self::of(if fraction >= 1.0 {
            f64::INFINITY
        } else if fraction <= 0.0 || (seconds <= 0.0 && !fraction.is_nan()) {
            0.0
        } else {
            seconds / -libm::log2(fraction)
        })
    }

    /// The half-life that matches the `decay_rate` of Bevy's `smooth_nudge`.
    ///
    /// A rate of 0 or less gives infinity.
    ///
    /// ```
    /// # use {approx::assert_relative_eq, ext::*};
    /// let half_life = f32::half_life_from_decay_rate(5.0);
    /// assert_relative_eq!(0.0.smerp(100.0, 0.5, half_life), 91.7915);
    /// ```
    #[inline]
    #[must_use]
    fn half_life_from_decay_rate(rate: Self) -> Self {
        Self::of(if rate <= Self::ZERO { f64::INFINITY } else { LN_2 / rate.to_f64() })
    }
}

impl<F: TowardScalar> TowardHalfLife for F {}

#[inline]
pub fn smerp<F: Float, D: Dim>(
    a: Vector<F, D>,
    b: Vector<F, D>,
    dt: F,
    half_life: F,
) -> Vector<F, D> {
    match Decay::over(dt, half_life) {
        Frame::Still => a,
        Frame::Arrives => b,
        Frame::Moves(decay) => decay.apply(a, b),
    }
}

/// One frame of smoothing. It measures from the nearer end, where the least is lost to rounding.
#[derive(Clone, Copy)]
pub struct Decay<F> {
    from_target: bool,
    /// The share of the gap to add to that end.
    share: F,
}

impl<F: Float> Decay<F> {
    #[inline(always)]
    pub fn over(dt: F, half_life: F) -> Frame<Self> {
        let half_lives = dt / half_life;
        if dt <= F::ZERO || half_life > F::MAX {
            Frame::Still
        } else if half_life <= F::ZERO {
            Frame::Arrives
        } else if half_lives < F::ONE {
            Frame::Moves(Self { from_target: false, share: decayed(half_lives) })
        } else {
            let remaining = F::of(libm::exp2(-half_lives.to_f64()));
            Frame::Moves(Self { from_target: true, share: -remaining })
        }
    }

    #[inline(always)]
    pub fn apply<D: Dim>(self, a: Vector<F, D>, b: Vector<F, D>) -> Vector<F, D> {
        self.attempt(a, b).or_else(move || {
            a.zip(b, |a, b| match b - a {
                gap if gap == F::ZERO => b,
                gap if gap.is_finite() => self.component(a, b),
                _ => self.component(a * F::HALF, b * F::HALF).doubled(),
            })
        })
    }

    #[inline(always)]
    pub fn attempt<D: Dim>(self, a: Vector<F, D>, b: Vector<F, D>) -> Attempt<Vector<F, D>> {
        Attempt {
            value: a.zip(b, |a, b| self.component(a, b)),
            ordinary: ((b - a).sum() * self.share).is_finite(),
        }
    }

    #[inline(always)]
    fn component(self, a: F, b: F) -> F {
        let gap = b - a;
        let moved = (if self.from_target { b } else { a }) + gap * self.share;
        let closes = (b - moved).abs() < F::MIN_POSITIVE;
        let moved = if moved == a { a.nudged(gap) } else { moved };
        if closes | ((b - moved).abs() < F::MIN_POSITIVE) { b } else { moved }
    }
}
