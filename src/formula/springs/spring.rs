//! A damped spring: `x'' + 2ζωx' + ω²x = 0`, where `x` is the offset from the target.
//!
//! Two formulas give its exact [`Response`] to a frame, and calls, moving forms and slices share them.
//!
//! | Formula | For | Runs |
//! |---|---|---|
//! | `fast.rs` | Any `smooth_time`, and up to half a swing of a spring, unless the frame is very short | Inline, in the caller's scalar |
//! | `general.rs` | Any other frame | Out of line. Its factors are found in `f64`, and applied in the caller's scalar |
//! | The same | Sizes and times at which those overflow or underflow | Out of line, all in [`Float::Wide`] |

use crate::num::{Float, FrameEffect, Lanes, Real};
use core::f64::consts::TAU;

/// A position and its velocity.
pub type State<L> = [L; 2];

/// A spring, as the user describes it. As an enum it would be passed through memory, and stall a debug build.
#[derive(Clone, Copy)]
pub struct Spring<F> {
    /// A frequency, or a `smooth_time` if the ratio is negative.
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
        // Unlike `at_least`, this leaves no negative zero, whose lag would be minus infinity.
        let tuning = if frequency <= F::ZERO { F::ZERO } else { frequency };
        Self { tuning, ratio: ratio.at_least(F::ZERO) }
    }

    #[inline(always)]
    pub fn has_smooth_time(self) -> bool {
        self.ratio < F::ZERO
    }

    /// The same spring, but critically damped, if it overshoots.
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

/// A spring and a frame, in the terms of the equation.
#[derive(Clone, Copy)]
pub struct Timing<R> {
    pub omega: R,
    /// `1 / ω`.
    pub lag: R,
    /// `ζ`.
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

    /// [`Response::ramp_response`], for a frame in which a value at rest covers the share `covered` of a gap, and
    /// a value on its target travels the share `coasted` of `velocity · dt`.
    #[inline(always)]
    pub fn ramp_response(self, covered: R, coasted: R) -> State<R> {
        let speed = covered / self.dt;
        let trail = (self.ratio + self.ratio) * speed * self.lag;
        [R::ONE - coasted - if self.is_damped { trail } else { R::ZERO }, speed]
    }
}

impl<F: Float> Timing<F> {
    /// With a rate and a lag that are finite, and a lag above zero, so that either can scale a distance or a speed.
    #[inline(always)]
    pub fn saturated(self) -> Self {
        let lag = self.lag.at_most(F::MAX).at_least(F::MIN_POSITIVE);
        Self { omega: self.omega.at_most(F::MAX), lag, ..self }
    }
}

/// What one frame does to a value on a spring.
pub(crate) trait Response<R: Real>: Copy {
    fn timing(self) -> Timing<R>;

    /// The next state, toward a still target, with no rule for arriving.
    fn advance<L: Lanes<R>>(self, state: State<L>, target: L) -> State<L>;

    /// What a target adds to the position, and to the velocity, for each unit that it moves steadily
    /// during the frame.
    fn ramp_response(self) -> State<R>;
}
