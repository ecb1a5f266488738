//! Smoothing and springs for a target that moves during the frame.

use crate::adapter::{TowardScalar, Value, store_velocity, unpack};
use crate::formula::line::smoothing::Smoothing::HalfLife;
use crate::formula::models::frame_input::FrameInput;
use crate::formula::models::moving::Moving;
use crate::formula::springs::spring::Spring;
use crate::kinds::{Line, MotionOps, TowardKind};

/// Smoothing and springs that follow a moving target without jitter.
///
/// Every [`Value`] has these methods. A [`TowardFollower`](crate::TowardFollower) does the same job, and stores the
/// state for you.
///
/// `smerp`, `smooth_damp` and `spring_toward` assume that the target was stationary during the frame. Their lag behind
/// a moving target therefore depends on `dt`, and a variable `dt` makes a camera jitter.
///
/// These methods also take `previous`, which is the target's position at the start of the frame. They are exact for a
/// target that moved from `previous` to `target` at a constant velocity.
///
/// ```
/// use ext::*;
///
/// let (mut camera, mut velocity, mut runner) = (0.0_f32, 0.0, 0.0);
/// for (frame, dt) in [0.008, 0.033, 0.016, 0.1].into_iter().cycle().take(100).enumerate() {
///     let previous = runner;
///     runner += 10.0 * dt;
///     camera = camera.smooth_damp_moving(previous, runner, &mut velocity, dt, 0.3);
///     assert!(frame < 50 || (runner - camera - 3.0).abs() < 0.001);
/// }
/// ```
///
/// # Edge cases
///
/// - If `previous == target`, each result is bit-identical to that of the method without `_moving`. For a quaternion,
///   that also holds if `previous == -target`.
/// - For rotations, the result is exact while everything turns about a single axis. Otherwise it is approximate, and
///   more accurate in shorter frames.
/// - [Angular motion](crate::manual::guarantees#angular-motion) describes what happens when a rotation's target gets
///   more than 180° ahead.
#[diagnostic::on_unimplemented(
    message = "`{Self}` does not implement this trait from `toward`",
    note = "to accept rotations, a generic bound needs a kind parameter: `<K: TowardKind, T: TowardMoving<f32, K>>`",
    note = "this trait's docs list the types that it supports. A library's types need the matching feature of `toward`: `bevy-0NN`, `glam-0NN` or `nalgebra-0NN`"
)]
pub trait TowardMoving<F: TowardScalar, K: TowardKind = Line>: Value<F, K> {
    /// Like [`smerp`](crate::TowardInterpolate::smerp), for a target that moved linearly from `previous` during this
    /// frame. A variable `dt` causes no jitter.
    ///
    /// The lag behind a constant-velocity target is `speed · half_life / ln 2`. **`dt` comes before `half_life`.**
    ///
    /// ```
    /// # use {approx::assert_relative_eq, ext::*};
    /// let lag = 10.0 * 0.1 / std::f32::consts::LN_2;
    /// assert_relative_eq!((-lag).smerp_moving(0.0, 5.0, 0.5, 0.1), 5.0 - lag, epsilon = 1e-6);
    /// ```
    #[inline(always)]
    #[must_use = "this returns the new value without changing `self`: assign it"]
    fn smerp_moving(self, previous: Self, target: Self, dt: F, half_life: F) -> Self {
        let ends = [Self::unpack(previous), Self::unpack(target)];
        Self::pack(Self::unpack(self).smerp_moving(ends, HalfLife(half_life), dt))
    }

    /// Like [`smooth_damp`](crate::TowardMotion::smooth_damp), for a target that moved linearly from `previous` during
    /// this frame. A variable `dt` causes no jitter.
    ///
    /// The lag behind a constant-velocity target is `speed · smooth_time`. **`dt` comes before `smooth_time`.**
    ///
    /// ```
    /// # use {approx::assert_relative_eq, ext::*};
    /// assert_relative_eq!((-3.0_f32).smooth_damp_moving(0.0, 5.0, &mut 10.0, 0.5, 0.3), 2.0, epsilon = 1e-5);
    /// ```
    #[inline(always)]
    #[must_use = "this returns the new value without changing `self`: assign it"]
    fn smooth_damp_moving(
        self,
        previous: Self,
        target: Self,
        velocity: &mut Self::Vector,
        dt: F,
        smooth_time: F,
    ) -> Self {
        spring_after([self, previous, target], velocity, dt, Spring::critical(smooth_time))
    }

    /// Like [`spring_toward`](crate::TowardMotion::spring_toward), for a target that moved linearly from `previous`
    /// during this frame. A variable `dt` causes no jitter.
    ///
    /// The lag behind a constant-velocity target is `speed · damping_ratio / (π · frequency)`.
    ///
    /// ```
    /// # use {approx::assert_relative_eq, ext::*};
    /// let lag = 10.0 * 0.5 / (std::f32::consts::PI * 2.0);
    /// assert_relative_eq!((-lag).spring_toward_moving(0.0, 5.0, &mut 10.0, 0.5, 2.0, 0.5), 5.0 - lag, epsilon = 1e-5);
    /// ```
    #[inline(always)]
    #[must_use = "this returns the new value without changing `self`: assign it"]
    fn spring_toward_moving(
        self,
        previous: Self,
        target: Self,
        velocity: &mut Self::Vector,
        dt: F,
        frequency: F,
        damping_ratio: F,
    ) -> Self {
        spring_after(
            [self, previous, target],
            velocity,
            dt,
            Spring::tuned(frequency, damping_ratio),
        )
    }
}

impl<F: TowardScalar, K: TowardKind, T: Value<F, K>> TowardMoving<F, K> for T {}

#[inline(always)]
fn spring_after<F: TowardScalar, K: TowardKind, T: Value<F, K>>(
    [value, previous, target]: [T; 3],
    kept: &mut T::Vector,
    dt: F,
    spring: Spring<F>,
) -> T {
    let (value, previous, target) = (T::unpack(value), T::unpack(previous), T::unpack(target));
    let input = FrameInput { value, velocity: unpack(*kept), previous, target, dt };
    T::pack(store_velocity(MotionOps::apply_model(input, Moving(spring)), kept))
}
