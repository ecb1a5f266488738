//! A damped spring: `x'' + 2ζωx' + ω²x = 0`, where `x` is the offset from the target, `ω` the angular frequency and `ζ`
//! the damping ratio.
//!
//! Two formulas give its exact [`Response`] over one frame. Single calls, the `_moving` methods and slices all share
//! them.
//!
//! | Formula | Used for | Runs |
//! |---|---|---|
//! | `fast.rs` | Any `smooth_time`, or up to half a period of another spring, unless the frame is extremely short | Inline, in the caller's scalar |
//! | `general.rs` | Any other frame | Out of line. Its coefficients are computed in `f64`, and applied in the caller's scalar |
//! | `general.rs` | Inputs that would overflow or underflow above | Out of line, entirely in [`Float::Wide`] |

use crate::num::{Float, FrameEffect, Lanes, Real};
use core::f64::consts::TAU;

/// A position and its velocity.
pub type State<L> = [L; 2];

/// A spring's parameters as the user gave them: either a `smooth_time`, or a frequency and a damping ratio.
///
/// A negative `ratio` marks the first case. An enum would be clearer, but it would be passed through memory and stall a
/// debug build.
#[derive(Clone, Copy)]
pub struct Spring<F> {
    /// The frequency in Hz, or the `smooth_time` if `ratio` is negative.
    pub tuning: F,
    pub ratio: F,
}

impl<F: Float> Spring<F> {
    #[inline(always)]
    pub fn critical(smooth_time: F) -> Self {
        Self { tuning: smooth_time, ratio: -F::ONE }
    }

    #[inline(always)]
    pub fn tuned(frequency: F, ratio: F) -> Self {
        // Unlike `at_least`, this also replaces `-0.0`, which would make `1 / ω` negative infinity.
        let tuning = if frequency <= F::ZERO { F::ZERO } else { frequency };
        Self { tuning, ratio: ratio.at_least(F::ZERO) }
    }

    #[inline(always)]
    pub fn has_smooth_time(self) -> bool {
        self.ratio < F::ZERO
    }

    /// For an underdamped spring, returns the critically damped spring of the same frequency. Otherwise returns `None`.
    #[inline(always)]
    pub fn without_bounce(self) -> Option<Self> {
        (!self.has_smooth_time() && self.ratio < F::ONE).then_some(Self { ratio: F::ONE, ..self })
    }

    #[inline(always)]
    pub fn effect(self, dt: F) -> FrameEffect<()> {
        match self {
            _ if dt <= F::ZERO => FrameEffect::Unchanged,
            _ if self.has_smooth_time() && self.tuning <= F::ZERO => FrameEffect::Arrives,
            _ => FrameEffect::Moves(()),
        }
    }

    #[inline(always)]
    pub fn timing<R: Real>(self, dt: F) -> Timing<R> {
        let (tuning, dt) = (self.tuning.cast(), dt.cast());
        let (omega, lag, ratio) = match self.has_smooth_time() {
            true => (R::of(2.0) / tuning, R::HALF * tuning, R::ONE),
            false => (R::of(TAU) * tuning, R::ONE / (R::of(TAU) * tuning), self.ratio.cast()),
        };
        Timing { omega, lag, ratio, dt, is_damped: ratio > R::ZERO && omega > R::ZERO }
    }
}

/// A spring and a time step, as the parameters of the differential equation.
#[derive(Clone, Copy)]
pub struct Timing<R> {
    pub omega: R,
    /// The time constant, `1 / ω`.
    pub lag: R,
    /// The damping ratio, `ζ`.
    pub ratio: R,
    pub dt: R,
    pub is_damped: bool,
}

impl<R: Real> Timing<R> {
    /// `ω·dt`, in radians.
    #[inline(always)]
    pub fn phase(self) -> R {
        self.omega * self.dt
    }

    /// Computes [`Response::ramp_response`] from two results for a stationary target. `covered` is the fraction of the
    /// gap that a value covers from rest. `coasted` is the fraction of `velocity · dt` that a value travels if it
    /// starts on its target.
    #[inline(always)]
    pub fn ramp_response(self, covered: R, coasted: R) -> State<R> {
        let speed = covered / self.dt;
        let trail = (self.ratio + self.ratio) * speed * self.lag;
        [R::ONE - coasted - if self.is_damped { trail } else { R::ZERO }, speed]
    }
}

impl<F: Float> Timing<F> {
    /// Clamps `omega` and `lag` to be finite, and `lag` to be positive, so that multiplying a distance or a speed by
    /// either cannot give a NaN.
    #[inline(always)]
    pub fn saturated(self) -> Self {
        let lag = self.lag.at_most(F::MAX).at_least(F::MIN_POSITIVE);
        Self { omega: self.omega.at_most(F::MAX), lag, ..self }
    }
}

/// The effect of one frame of a spring on a position and velocity.
pub(crate) trait Response<R: Real>: Copy {
    fn timing(self) -> Timing<R>;

    /// The new position and velocity for a stationary target, without the settling corrections.
    fn advance<L: Lanes<R>>(self, state: State<L>, target: L) -> State<L>;

    /// The change in the position and in the velocity, per unit of distance that the target moves at a constant
    /// velocity during the frame.
    fn ramp_response(self) -> State<R>;
}
