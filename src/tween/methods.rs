//! The tween's constructors and methods.

use super::state::TowardTween;
use crate::adapter::{Followable, TowardScalar, Value};
use crate::formula::line::lerp::try_lerp_within;
use crate::formula::models::hermite::is_last_frame;
use crate::kinds::{Kind, MotionOps, TowardKind};
use crate::num::out_of_line;

/// Creates a tween at rest at zero, the identity rotation, or a colour's own default.
impl<T: Followable> Default for TowardTween<T> {
    fn default() -> Self {
        Self::new(T::origin())
    }
}

// The explicit `F` lets an `f32` argument decide the type of a literal value, as in `TowardTween::new(0.0)`.
impl<F: TowardScalar, K: TowardKind, T> TowardTween<T>
where
    T: Followable<Scalar = F, Kind = K> + Value<F, K>,
{
    /// Creates a tween at rest at `value`.
    ///
    /// ```
    /// # use {ext::*, glam::Vec2};
    /// assert_eq!(TowardTween::new(Vec2::X).update(0.1), Vec2::X);
    /// ```
    #[inline]
    #[must_use = "this returns a new tween: store it between frames"]
    pub fn new(value: T) -> Self {
        Self { value, start: value, target: value, elapsed: 0.0, duration: 0.0 }
    }

    /// Starts a move from the current value to `target`, lasting `duration` seconds.
    ///
    /// You can call this every frame with the same target: the move in progress continues, and a tween that has arrived
    /// stays at rest. Floating-point noise in the target does not restart the move either.
    ///
    /// A target that really moves restarts the clock on every call, so an ease-in curve never gets going. To meet a
    /// moving target on time, use [`move_target`](Self::move_target). To trail one, use a
    /// [`TowardFollower`](crate::TowardFollower).
    ///
    /// ```
    /// # use ext::*;
    /// let mut x = TowardTween::new(0.0);
    /// x.go_to(100.0, 2.0);
    /// assert_eq!(x.update(0.5), 43.75);
    /// x.go_to(100.0, 9.0); // The same target, so the first duration still applies.
    /// assert_eq!(x.update(0.5), 75.0);
    /// x.go_to(100.0, 0.0);
    /// assert_eq!(x.value(), 100.0);
    /// ```
    ///
    /// # What counts as noise
    ///
    /// A slightly different `target` is passed to [`move_target`](Self::move_target), so the tween keeps its clock and
    /// still ends exactly on the latest target. That happens when both of these hold:
    ///
    /// - `target` is within `max(0.001 · length, 16 · EPSILON · size)` of the current target. `length` is the distance
    ///   from the start to the current target, or zero at rest. `size` is the largest component of `target` by
    ///   magnitude.
    /// - [`time_left`](Self::time_left) is at most `duration`, so keeping the clock does not arrive later than
    ///   restarting.
    ///
    /// At rest, noise larger than that starts a tiny new move.
    ///
    /// # Edge cases
    ///
    /// - If `duration` is zero, negative or NaN, the tween jumps to `target` in this call, even if it was already on
    ///   its way there.
    /// - A `target` that contains a NaN is ignored.
    /// - The quaternions `q` and `-q` are the same target.
    #[doc(alias("tween_property", "DOMove", "DOFade", "animate_value_with_time"))]
    #[inline(always)]
    pub fn go_to(&mut self, target: T, duration: F) {
        // The closure captures the components. A `T` would be stored to memory in every call, and loading it back
        // stalls.
        let target = T::unpack(target);
        if !(duration > F::ZERO && T::unpack(self.target).is_at(target) && self.reaches_target()) {
            out_of_line(move || self.change_move(T::pack(target), duration));
        }
    }

    /// Replaces the target of the move in progress, keeping its start and its clock.
    ///
    /// Call this every frame to meet a moving target on time, as a coin that flies to a running player does. At rest
    /// the tween jumps to `target`, so after arriving it stays on the moving target.
    ///
    /// ```
    /// # use ext::*;
    /// let mut coin = TowardTween::new(0.0);
    /// coin.go_to(10.0, 1.0);
    /// let positions = [13.0, 16.0, 19.0].map(|player| {
    ///     coin.move_target(player);
    ///     coin.update(0.5)
    /// });
    /// assert_eq!(positions, [9.75, 16.0, 19.0]);
    /// ```
    ///
    /// # Edge cases
    ///
    /// - If the target of a rotation goes more than 180° from the start, the start is dragged along behind it. The
    ///   value therefore never jumps to the other side.
    /// - A `target` that contains a NaN is ignored.
    #[doc(alias("retarget", "ChangeEndValue", "homing"))]
    #[inline]
    pub fn move_target(&mut self, target: T) {
        if self.is_at_rest() {
            self.teleport(target);
        } else if !T::unpack(target).components().has_nan() {
            if const { !K::IS_LINE } {
                self.start = self.start_within_half_turn(target);
            }
            self.target = target;
        }
    }

    /// Jumps to `value` and rests there, cancelling the move in progress.
    ///
    /// Follow it with [`go_to`](Self::go_to) to replay an effect from its start. A `value` that contains a NaN is
    /// ignored.
    ///
    /// ```
    /// # use ext::*;
    /// let mut flash = TowardTween::new(0.0);
    /// flash.teleport(1.0);
    /// flash.go_to(0.0, 0.2);
    /// assert_eq!(flash.update(0.1), 0.25);
    /// ```
    #[doc(alias("restart", "replay", "reset"))]
    #[inline]
    pub fn teleport(&mut self, value: T) {
        if !T::unpack(value).components().has_nan() {
            *self = Self::new(value);
        }
    }

    /// Advances the tween by `dt` seconds along a quadratic ease-out curve, and returns the new value.
    ///
    /// This is [`update_with`](Self::update_with) using the curve `1 - (1 - t)²`. That curve starts at full speed, so
    /// the value keeps up even when the target changes every frame, as it does when the user drags a slider.
    ///
    /// ```
    /// # use ext::*;
    /// let mut bar = TowardTween::new(0.0);
    /// bar.go_to(8.0, 2.0);
    /// assert_eq!([bar.update(1.0), bar.update(1.0)], [6.0, 8.0]);
    /// ```
    #[inline(always)]
    pub fn update(&mut self, dt: F) -> T {
        self.update_with(dt, |t| F::ONE - (F::ONE - t) * (F::ONE - t))
    }

    /// Advances the tween by `dt` seconds along your own easing curve, and returns the new value.
    ///
    /// `curve` maps normalised time, from 0 to 1, to eased progress. Progress outside `0..=1` overshoots. The tween
    /// does not store the curve, so the value jumps if you switch curves in the middle of a move.
    ///
    /// The last frame of a move returns exactly the target, whatever the curve. A frame counts as the last if it leaves
    /// at most `0.01 · dt` of the duration, which absorbs the rounding of frame times.
    ///
    /// ```
    /// # use ext::*;
    /// let mut x = TowardTween::new(0.0);
    /// x.go_to(100.0, 2.0);
    /// assert_eq!(x.update_with(1.0, |t| t * t), 25.0);
    /// ```
    ///
    /// # Edge cases
    ///
    /// - At rest, the tween returns its value and does not call `curve`.
    /// - A `dt` that is zero, negative or NaN changes nothing.
    /// - If `curve` returns NaN, this call returns NaN, but the tween keeps its previous value.
    #[doc(alias("easing", "EaseFunction", "bezier", "curve", "SetEase", "set_trans"))]
    #[inline(always)]
    pub fn update_with(&mut self, dt: F, curve: impl FnOnce(F) -> F) -> T {
        let dt = dt.to_f64();
        if self.is_at_rest() || dt <= 0.0 || dt.is_nan() {
            return self.value;
        }
        self.elapsed += dt;
        if is_last_frame(self.duration - self.elapsed, dt) {
            *self = Self::new(self.target);
            return self.value;
        }
        let progress = curve(F::of(self.elapsed / self.duration));
        let (start, target) = (T::unpack(self.start), T::unpack(self.target));
        // This shortcut saves a release build about a fifth of its time. Unoptimised, it costs more than calling
        // `lerp`.
        if const { K::IS_LINE && !cfg!(debug_assertions) }
            && let Some(blend) = try_lerp_within(start.components(), target.components(), progress)
        {
            self.value = T::pack(Kind::new(blend));
            return self.value;
        }
        let blend = start.lerp(target, progress);
        let value = T::pack(blend);
        if !blend.components().has_nan() {
            self.value = value;
        }
        value
    }

    /// Returns the current value.
    #[inline]
    #[must_use = "this only computes a value, and has no other effect"]
    pub fn value(&self) -> T {
        self.value
    }

    /// Returns the target of the move in progress, or of the last move if the tween is at rest.
    #[inline]
    #[must_use = "this only computes a value, and has no other effect"]
    pub fn target(&self) -> T {
        self.target
    }

    /// Returns the seconds until the tween arrives, or zero at rest.
    ///
    /// Use it to [chain moves](crate::manual::tweens#chained-moves) without losing the unused part of a frame.
    ///
    /// ```
    /// # use ext::*;
    /// let mut x = TowardTween::new(0.0);
    /// x.go_to(100.0, 2.0);
    /// x.update(0.5);
    /// assert_eq!(x.time_left(), 1.5);
    /// ```
    #[doc(alias("remaining", "sequence"))]
    #[inline]
    #[must_use = "this only computes a value, and has no other effect"]
    pub fn time_left(&self) -> F {
        if self.is_at_rest() { F::ZERO } else { F::of(self.duration - self.elapsed) }
    }

    /// Returns `true` if no move is in progress.
    #[inline]
    #[must_use = "this only computes a value, and has no other effect"]
    pub fn is_at_rest(&self) -> bool {
        // Negated, so that a clock loaded with a NaN counts as at rest.
        let is_moving = self.elapsed < self.duration;
        !is_moving
    }
}
