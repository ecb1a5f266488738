//! Methods for ratios such as zoom, which move in log space.

use crate::adapter::{TowardScalar, store_velocity};
use crate::formula::line::smoothing::Smoothing::HalfLife;
use crate::formula::models::frame_input::FrameInput;
use crate::formula::springs::spring::Spring;
use crate::kinds::{MotionOps, Ratio};

/// Interpolation, smoothing and springs in log space, for a zoom, pitch, scale or other ratio stored as `f32` or `f64`.
///
/// Each method applies its linear counterpart to the logarithm of the value. Zooming in therefore takes as long as
/// zooming out, and a spring never crosses zero. The value ends exactly on the target.
///
/// A `step` or `velocity` is measured in natural logarithms, so a step of `ln 2` doubles or halves the value.
///
/// ```
/// use ext::*;
///
/// let zoom = (0..300).fold(1.0_f32, |zoom, _| zoom.smerp_log(420.5, 1.0 / 60.0, 0.1));
/// assert_eq!(zoom, 420.5);
/// ```
///
/// # Zero and negative values
///
/// Two negative values behave as the mirror image of two positive ones. Zero has no logarithm, so these cases have
/// their own rules:
///
/// - **Toward zero**, the value itself is smoothed or damped, as by the methods without `_log`. It does not bounce, and
///   it stops at zero. The velocity is still measured in log space. `move_toward_log` keeps dividing the value by
///   `e^step`.
/// - **From zero**, the value starts at one thousandth of the target.
/// - **Across zero**, to a target with the opposite sign, `smerp_log` is the same as `smerp`. The other methods return
///   `target`, with zero velocity.
/// - In all three cases, `lerp_log` is the same as `lerp_to`.
pub trait TowardRatio: TowardScalar {
    /// Interpolates from `self` to `other` in log space: `self · (other / self)^t`. `t` is not clamped.
    ///
    /// ```
    /// # use {approx::assert_relative_eq, ext::*};
    /// assert_relative_eq!(220.0_f32.lerp_log(880.0, 0.5), 440.0);
    /// ```
    #[doc(alias("eerp", "logerp"))]
    #[inline]
    #[must_use = "this returns the new value without changing `self`: assign it"]
    fn lerp_log(self, other: Self, t: Self) -> Self {
        Ratio(self).lerp(Ratio(other), t).0
    }

    /// Multiplies or divides `self` by at most `e^step` to move it toward `target`, without overshooting.
    ///
    /// A negative `step` moves away from the target.
    ///
    /// ```
    /// # use {approx::assert_relative_eq, ext::*, std::f32::consts::LN_2};
    /// assert_relative_eq!(8.0.move_toward_log(1.0, LN_2), 4.0);
    /// assert_eq!(8.0.move_toward_log(5.0, LN_2), 5.0);
    /// ```
    #[inline]
    #[must_use = "this returns the new value without changing `self`: assign it"]
    fn move_toward_log(self, target: Self, step: Self) -> Self {
        Ratio(self).move_toward(Ratio(target), step).0
    }

    /// Exponentially smooths a zoom or other ratio toward `target` in log space, so that zooming in and out look
    /// equally fast.
    ///
    /// This is [`smerp`](crate::TowardInterpolate::smerp) applied to the logarithm. **`dt` comes before `half_life`.**
    ///
    /// ```
    /// # use ext::*;
    /// assert_eq!(1.0_f32.smerp_log(16.0, 0.1, 0.1), 4.0);
    /// ```
    #[inline]
    #[must_use = "this returns the new value without changing `self`: assign it"]
    fn smerp_log(self, target: Self, dt: Self, half_life: Self) -> Self {
        Ratio(self).smerp(Ratio(target), HalfLife(half_life), dt).0
    }

    /// Moves a zoom or other ratio toward `target` on a critically damped spring in log space.
    ///
    /// This is [`smooth_damp`](crate::TowardMotion::smooth_damp) applied to the logarithm, so it eases in and out.
    /// **`dt` comes before `smooth_time`.**
    ///
    /// ```
    /// # use {approx::assert_relative_eq, ext::*};
    /// let zoomed_in = 1.0_f32.smooth_damp_log(8.0, &mut 0.0, 0.1, 0.3);
    /// let zoomed_out = 1.0_f32.smooth_damp_log(0.125, &mut 0.0, 0.1, 0.3);
    /// assert_relative_eq!(zoomed_in * zoomed_out, 1.0, epsilon = 1e-6);
    /// ```
    #[inline]
    #[must_use = "this returns the new value without changing `self`: assign it"]
    fn smooth_damp_log(
        self,
        target: Self,
        velocity: &mut Self,
        dt: Self,
        smooth_time: Self,
    ) -> Self {
        on_spring([self, target], velocity, dt, Spring::critical(smooth_time))
    }

    /// Moves a zoom or other ratio toward `target` on a damped spring in log space, so that it never overshoots through
    /// zero.
    ///
    /// This is [`spring_toward`](crate::TowardMotion::spring_toward) applied to the logarithm, except that it bounces
    /// only near its target. The damping ratio is raised to at least 1 while the value is more than a factor of 2 from
    /// the target, or if the target is zero. So however far the value has come, it overshoots about as much as a linear
    /// spring would.
    ///
    /// A frame in which the value crosses that factor of 2 is approximate. The peak of the overshoot is within 5% of
    /// the exact one.
    ///
    /// ```
    /// # use ext::*;
    /// // Half a period from 1.25 toward 1 ends at 0.8, where a linear spring would end at 0.75.
    /// assert!((1.25_f32.spring_toward_log(1.0, &mut 0.0, 0.5, 1.0, 0.0) - 0.8).abs() < 1e-6);
    /// ```
    #[inline]
    #[must_use = "this returns the new value without changing `self`: assign it"]
    fn spring_toward_log(
        self,
        target: Self,
        velocity: &mut Self,
        dt: Self,
        frequency: Self,
        damping_ratio: Self,
    ) -> Self {
        on_spring([self, target], velocity, dt, Spring::tuned(frequency, damping_ratio))
    }
}

impl<F: TowardScalar> TowardRatio for F {}

#[inline(always)]
fn on_spring<F: TowardScalar>(
    [value, target]: [F; 2],
    velocity: &mut F,
    dt: F,
    spring: Spring<F>,
) -> F {
    let input = FrameInput::stationary(Ratio(value), Ratio(target), (*velocity).into(), dt);
    store_velocity(Ratio::spring_toward(input, spring), velocity).0
}
