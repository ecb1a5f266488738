//! `TowardPace`, and its mapping to the internal motion models.

use crate::formula::line::smoothing::Smoothing;
use crate::formula::springs::spring::Spring;
use crate::num::Float;

/// The motion that a [`TowardFollower`](crate::TowardFollower) or a [rigid body](crate::TowardMotion::velocity_toward)
/// uses to reach its target, with its parameters.
///
/// Each variant corresponds to a method, and its parameters mean the same as they do there.
///
/// `Speed`, `HalfLife` and `DecayRate` have no momentum, so they ignore the current velocity. With those, a follower
/// sets its `velocity` to the last frame's step divided by `dt`.
///
/// ```
/// use ext::*;
///
/// let mut door = TowardFollower::new(0.0, TowardPace::Speed(2.0));
/// assert_eq!(door.follow(10.0, 0.5), 1.0);
/// door.pace = TowardPace::HalfLife(0.5);
/// assert_eq!(door.update(0.5), 5.5);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[non_exhaustive]
pub enum TowardPace<F> {
    /// A constant speed in units per second, as in [`move_toward`](crate::TowardInterpolate::move_toward). A negative
    /// speed counts as zero.
    Speed(F),
    /// Exponential smoothing that halves the distance in this many seconds, as in
    /// [`smerp`](crate::TowardInterpolate::smerp).
    HalfLife(F),
    /// Exponential smoothing with this decay rate per second, as in
    /// [`smerp_at_rate`](crate::TowardInterpolate::smerp_at_rate) and Bevy's `smooth_nudge`.
    DecayRate(F),
    /// A critically damped spring, as in [`smooth_damp`](crate::TowardMotion::smooth_damp). It lags a constant-velocity
    /// target by this many seconds.
    SmoothTime(F),
    /// A damped spring that can bounce, as in [`spring_toward`](crate::TowardMotion::spring_toward).
    Spring {
        /// The undamped frequency, in Hz.
        frequency: F,
        /// Below 1 the spring is underdamped and overshoots. At 1 it is critically damped, and above 1 it is
        /// overdamped.
        damping_ratio: F,
    },
}

/// The motion model that a pace selects. Paces that differ only in their units, such as `HalfLife` and `DecayRate`,
/// share a variant.
#[derive(Clone, Copy)]
pub(crate) enum Family<F> {
    ConstantSpeed(F),
    Smooth(Smoothing<F>),
    Spring(Spring<F>),
}

impl<F: Float> TowardPace<F> {
    pub(crate) const DEFAULT_SMOOTH_TIME: f64 = 0.3;

    #[inline(always)]
    pub(crate) fn family(self) -> Family<F> {
        match self {
            Self::Speed(speed) => Family::ConstantSpeed(speed.at_least(F::ZERO)),
            Self::HalfLife(time) => Family::Smooth(Smoothing::HalfLife(time)),
            Self::DecayRate(rate) => Family::Smooth(Smoothing::Rate(rate)),
            Self::SmoothTime(smooth_time) => Family::Spring(Spring::critical(smooth_time)),
            Self::Spring { frequency, damping_ratio } => {
                Family::Spring(Spring::tuned(frequency, damping_ratio))
            }
        }
    }

    /// For an underdamped spring, returns the critically damped spring of the same frequency. Returns `None` for any
    /// other pace.
    #[inline(always)]
    pub(crate) fn without_bounce(self) -> Option<Self> {
        let Family::Spring(spring) = self.family() else { return None };
        let Spring { tuning: frequency, ratio: damping_ratio } = spring.without_bounce()?;
        Some(Self::Spring { frequency, damping_ratio })
    }

    pub(crate) fn map<T>(self, f: impl Fn(F) -> T) -> TowardPace<T> {
        match self {
            Self::Speed(speed) => TowardPace::Speed(f(speed)),
            Self::HalfLife(time) => TowardPace::HalfLife(f(time)),
            Self::DecayRate(rate) => TowardPace::DecayRate(f(rate)),
            Self::SmoothTime(time) => TowardPace::SmoothTime(f(time)),
            Self::Spring { frequency, damping_ratio } => {
                TowardPace::Spring { frequency: f(frequency), damping_ratio: f(damping_ratio) }
            }
        }
    }
}
