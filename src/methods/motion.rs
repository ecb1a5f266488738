//! Methods that take or return a velocity: springs, timed easing, rigid bodies and drag.

use crate::adapter::{TowardScalar, Value, advance_with_velocity, pack, unpack};
use crate::formula::models::hermite::HermiteEase;
use crate::formula::models::limited::Limited;
use crate::formula::models::pace::TowardPace;
use crate::formula::springs::spring::Spring;
use crate::kinds::{Distance, Line, MotionOps, TowardKind};
use crate::num::Vector;

/// Motion with a velocity: damping, springs, timed moves, drag and friction.
///
/// Every [`Value`] has these methods: numbers, vectors of two to four components, points, colours and rotations.
///
/// Most of the methods return the new value, and update a `velocity` that you store between frames. Start that velocity
/// at zero. To have it stored for you, or to follow a moving target without jitter, use a
/// [`TowardFollower`](crate::TowardFollower).
///
/// **`dt` comes before the tuning parameters.** Unity puts it last, and the compiler cannot tell if you swap them.
///
/// Each call uses the exact solution for a stationary target. The motion is therefore frame-rate independent, and a
/// long frame cannot make it unstable. Damped motion ends exactly on the target, with a velocity of exactly zero.
///
/// ```
/// use ext::*;
/// use glam::Vec2;
///
/// let (mut camera, mut velocity, player) = (Vec2::ZERO, Vec2::ZERO, Vec2::new(30.0, 40.0));
/// for _frame in 0..600 {
///     camera = camera.smooth_damp(player, &mut velocity, 1.0 / 60.0, 0.2);
/// }
/// assert_eq!((camera, velocity), (player, Vec2::ZERO));
/// ```
///
/// # The type of `velocity`
///
/// | Value | Velocity |
/// |---|---|
/// | A number or vector | The same type |
/// | A point or colour | Its library's vector type |
/// | A [quaternion](crate::TowardRotation) | A 3D vector: the angular velocity in world space, in radians per second |
/// | A [2D rotation](crate::toward_types::PlanarRotation) | A number, in radians per second |
#[diagnostic::on_unimplemented(
    message = "`{Self}` does not implement this trait from `toward`",
    note = "to accept rotations, a generic bound needs a kind parameter: `<K: TowardKind, T: TowardMotion<f32, K>>`",
    note = "this trait's docs list the types that it supports. A library's types need the matching feature of `toward`: `bevy-0NN`, `glam-0NN` or `nalgebra-0NN`"
)]
pub trait TowardMotion<F: TowardScalar, K: TowardKind = Line>: Value<F, K> {
    /// Moves `self` toward `target` on a critically damped spring, like Unity's `SmoothDamp`. Returns the new value,
    /// and updates `velocity`.
    ///
    /// The motion eases in and out, and does not overshoot when it starts from rest. From rest, it covers 59% of the
    /// distance in `smooth_time` seconds, and 98% in three times as long. The spring's angular frequency is
    /// `2 / smooth_time`.
    ///
    /// A `smooth_time` of zero or less returns `target`, and sets `velocity` to zero.
    ///
    /// ```
    /// # use {approx::assert_relative_eq, ext::*};
    /// let mut velocity = 0.0;
    /// assert_relative_eq!(0.0_f32.smooth_damp(100.0, &mut velocity, 0.5, 0.5), 59.399414);
    /// assert_relative_eq!(velocity, 108.26823);
    /// ```
    #[doc(alias("SmoothDamp", "critically damped"))]
    #[inline(always)]
    #[must_use = "this returns the new value without changing `self`: assign it"]
    fn smooth_damp(self, target: Self, velocity: &mut Self::Vector, dt: F, smooth_time: F) -> Self {
        let ends = [Self::unpack(self), Self::unpack(target)];
        Self::pack(advance_with_velocity(ends, velocity, dt, Spring::critical(smooth_time)))
    }

    /// Like [`smooth_damp`](Self::smooth_damp), but never faster than `max_speed`.
    ///
    /// The value accelerates smoothly, cruises at `max_speed`, turns smoothly if the target changes, and eases out. It
    /// does not overshoot when it starts from rest, and its acceleration is at most `8 · max_speed / smooth_time`.
    ///
    /// ```
    /// # use {approx::assert_relative_eq, ext::*};
    /// let mut velocity = 0.0;
    /// assert_relative_eq!(0.0_f32.smooth_damp_limited(100.0, &mut velocity, 0.5, 0.5, 8.0), 3.018316, epsilon = 1e-5);
    /// assert_relative_eq!(velocity, 7.853475, epsilon = 1e-5);
    /// ```
    ///
    /// # How the limit works
    ///
    /// The spring is never stretched beyond its *reach*, which is the distance `max_speed · smooth_time`.
    ///
    /// 1. A `velocity` that is faster than `max_speed` is first clamped to that speed.
    /// 2. While the target is farther away than the reach, the velocity approaches `max_speed` in the direction of the
    ///    target. It does so exponentially, with a decay rate of `4 / smooth_time`.
    /// 3. Within the reach, the result is bit-identical to that of `smooth_damp`, as long as that stays under the
    ///    limit.
    /// 4. No step is longer than `max_speed · dt`, and no velocity is faster than `max_speed`. The only exceptions are
    ///    rounding error and the [least step](crate::manual::guarantees#the-least-step).
    ///
    /// This motion is integrated numerically, so it depends slightly on the frame rate. The position is within 0.5% of
    /// the reach from the exact path if `dt` is at most `smooth_time / 9`, and within 1.5% for any `dt`.
    ///
    /// # Edge cases
    ///
    /// - A `max_speed` of zero or less returns `self`, and sets `velocity` to zero.
    /// - A `smooth_time` of zero or less moves at `max_speed`, and leaves `velocity` at zero.
    #[doc(alias = "SmoothDamp")]
    #[inline(always)]
    #[must_use = "this returns the new value without changing `self`: assign it"]
    fn smooth_damp_limited(
        self,
        target: Self,
        velocity: &mut Self::Vector,
        dt: F,
        smooth_time: F,
        max_speed: F,
    ) -> Self {
        let model = Limited { spring: Spring::critical(smooth_time), max_speed };
        Self::pack(advance_with_velocity(
            [Self::unpack(self), Self::unpack(target)],
            velocity,
            dt,
            model,
        ))
    }

    /// Moves `self` toward `target` on a damped spring, which can overshoot and bounce. Returns the new value, and
    /// updates `velocity`.
    ///
    /// `frequency` is the spring's undamped frequency, in Hz. `damping_ratio` sets how it settles:
    ///
    /// | `damping_ratio` | The spring is | It |
    /// |---|---|---|
    /// | 0 | Undamped | Oscillates for ever |
    /// | Between 0 and 1 | Underdamped | Overshoots, and then settles |
    /// | 1 | Critically damped | Settles as fast as it can without overshooting |
    /// | Above 1 | Overdamped | Approaches the target more slowly |
    ///
    /// ```
    /// # use ext::*;
    /// // In half a period, an undamped spring ends as far past its target as it started before it.
    /// assert_eq!(0.0.spring_toward(10.0, &mut 0.0, 0.25, 2.0, 0.0), 20.0);
    ///
    /// // For recoil, add an impulse to the velocity.
    /// let mut velocity = -5.0;
    /// assert!(0.0.spring_toward(0.0, &mut velocity, 1.0 / 60.0, 2.0, 0.4) < 0.0);
    /// ```
    ///
    /// # Edge cases
    ///
    /// - A negative `frequency` or `damping_ratio` counts as zero. With zero frequency, the value continues at its
    ///   current velocity.
    /// - An overshoot can take a colour outside `0..=1`, so clamp the colour that you draw.
    /// - A rotation loses energy, even with no damping, unless it is turning directly toward or away from its target.
    ///   It loses less in shorter frames.
    #[doc(alias("underdamped", "overdamped", "oscillate"))]
    #[inline(always)]
    #[must_use = "this returns the new value without changing `self`: assign it"]
    fn spring_toward(
        self,
        target: Self,
        velocity: &mut Self::Vector,
        dt: F,
        frequency: F,
        damping_ratio: F,
    ) -> Self {
        let ends = [Self::unpack(self), Self::unpack(target)];
        Self::pack(advance_with_velocity(
            ends,
            velocity,
            dt,
            Spring::tuned(frequency, damping_ratio),
        ))
    }

    /// Moves `self` to `target` in a fixed duration, keeping its momentum if the target changes on the way.
    ///
    /// To start a move, set `time_left` to its duration, and then call this every frame. Each call returns the new
    /// value, updates `velocity`, and subtracts `dt` from `time_left`. The path is the cubic Hermite curve that starts
    /// at `velocity` and ends at rest on `target`.
    ///
    /// - From rest, the curve is `smoothstep` at any frame rate, and every component stays between its start and its
    ///   target.
    /// - **If you change the target during a move, the value can overshoot,** as a spring can. For a fade, or anything
    ///   else that must stay in range, use a [`TowardTween`](crate::TowardTween).
    /// - The last frame returns exactly `target`, and sets `velocity` and `time_left` to zero. A frame counts as the
    ///   last if it leaves at most `0.01 · dt` of the time. With no time left, the value stays on its target.
    /// - With a moving target, the value lags and then lunges at the end. Ease its offset from the target toward zero
    ///   instead, or use [a tween's `move_target`](crate::manual::tweens#flying-to-a-moving-target).
    ///
    /// This method borrows two variables mutably. If both are fields of a component behind Bevy's `Mut`, write
    /// `let it = &mut *it;` first.
    ///
    /// ```
    /// # use ext::*;
    /// let (mut x, mut velocity, mut time_left) = (0.0_f32, 0.0, 0.2);
    /// x = x.ease_toward(100.0, &mut velocity, 0.1, &mut time_left);
    /// assert_eq!((x, velocity, time_left), (50.0, 750.0, 0.1));
    ///
    /// // With a new target, the value turns back smoothly and arrives 12 frames later.
    /// time_left = 0.2;
    /// for _frame in 0..12 {
    ///     x = x.ease_toward(0.0, &mut velocity, 1.0 / 60.0, &mut time_left);
    /// }
    /// assert_eq!((x, velocity, time_left), (0.0, 0.0, 0.0));
    /// ```
    #[doc(alias("smoothstep", "ease in out", "hermite"))]
    #[inline(always)]
    #[must_use = "this returns the new value without changing `self`: assign it"]
    fn ease_toward(
        self,
        target: Self,
        velocity: &mut Self::Vector,
        dt: F,
        time_left: &mut F,
    ) -> Self {
        let ease = HermiteEase { time_left: *time_left };
        let moved =
            advance_with_velocity([Self::unpack(self), Self::unpack(target)], velocity, dt, ease);
        *time_left = ease.after(dt);
        Self::pack(moved)
    }

    /// Returns the velocity that makes a rigid body follow `target` at the given `pace`, like a PD controller.
    ///
    /// Use this when a physics engine moves the body. Call it every tick with the body's position as `self` and its
    /// current `velocity`, and give the result to the body. For a rotation, both velocities are angular velocities.
    ///
    /// The method stores no state, so collisions and other forces act as usual. The manual has recipes for [holding an
    /// object and hovering](crate::manual::physics).
    ///
    /// ```
    /// # use {ext::*, glam::{Vec3, vec3}};
    /// let (mut position, mut velocity, hand, dt) = (Vec3::ZERO, Vec3::ZERO, vec3(1.0, 2.0, 0.0), 1.0 / 64.0);
    /// for _tick in 0..128 {
    ///     velocity = position.velocity_toward(hand, velocity, dt, TowardPace::SmoothTime(0.1));
    ///     position += velocity * dt; // The engine does this.
    /// }
    /// assert!(position.distance(hand) < 1e-5);
    /// ```
    ///
    /// # Formulas
    ///
    /// The method assumes that the engine integrates `position += velocity · dt`. It uses only the gap from `self` to
    /// `target`, so it loses no more precision far from the origin than that gap does.
    ///
    /// | Pace | Result |
    /// |---|---|
    /// | `Speed`, `HalfLife`, `DecayRate` | The step that the pace would take in `dt`, divided by `dt`. The old velocity is ignored |
    /// | `SmoothTime`, `Spring` | `keep · velocity + pull · gap / dt` |
    ///
    /// For a spring with angular frequency `ω`, `keep = e^(-2zω·dt)` and
    /// `pull = 1 + keep - 2·e^(-zω·dt)·cos(ω·dt·√(1 - z²))`. For `z` above 1, the cosine becomes `cosh`. The body then
    /// oscillates and decays like a spring with the damping ratio `z`.
    ///
    /// # Stability
    ///
    /// The damping ratio that is used is `z = max(damping_ratio, min(ω·dt / 4, 0.4))`. That minimum damps any
    /// oscillation that is too fast for the tick to resolve.
    ///
    /// As a result, **the body never gains energy**. Toward a stationary target, `gap² + (speed / ω)²` does not grow
    /// from one tick to the next, apart from rounding error, however `dt` varies.
    ///
    /// Even an undamped spring therefore decays slowly. For endless oscillation, use one of the engine's joints, or
    /// move a kinematic body with [`spring_toward`](Self::spring_toward).
    ///
    /// # Edge cases
    ///
    /// - The engine integrates the position, so the body comes to rest within the engine's rounding error of the
    ///   target, and not exactly on it.
    /// - A `dt` of zero or less returns `velocity` unchanged.
    /// - A pace that arrives instantly, such as `HalfLife(0.0)`, returns `gap / dt`.
    #[doc(alias(
        "rigid body",
        "rigidbody",
        "PD controller",
        "physics",
        "rapier",
        "avian",
        "set_linvel",
        "LinearVelocity",
        "hover"
    ))]
    #[inline(always)]
    #[must_use = "this returns the new velocity: set it on the body"]
    fn velocity_toward(
        self,
        target: Self,
        velocity: Self::Vector,
        dt: F,
        pace: TowardPace<F>,
    ) -> Self::Vector {
        pack(Self::unpack(self).velocity_toward(Self::unpack(target), unpack(velocity), dt, pace))
    }

    /// Returns `target` and zeroes `velocity` if `self` is within `tolerance` of the target and no faster than
    /// `max_speed`. Otherwise, returns `self`.
    ///
    /// Call this after a spring to end its motion sooner. Unlike [`snap_to`](crate::TowardInterpolate::snap_to), it
    /// also checks the speed, so it does not catch the value as it passes through the target.
    ///
    /// This method does not wrap angles. For an angle, use an [angle follower](crate::TowardFollower::angle) with a
    /// tolerance.
    ///
    /// ```
    /// # use ext::*;
    /// let (mut door, mut velocity) = (1.0_f32, 0.0);
    /// for _frame in 0..120 {
    ///     door = door.spring_toward(0.0, &mut velocity, 1.0 / 60.0, 2.0, 0.5);
    ///     door = door.settle_at(0.0, &mut velocity, 0.001, 0.01);
    /// }
    /// assert_eq!((door, velocity), (0.0, 0.0));
    /// ```
    #[inline]
    #[must_use = "this returns the new value without changing `self`: assign it"]
    fn settle_at(
        self,
        target: Self,
        velocity: &mut Self::Vector,
        tolerance: F,
        max_speed: F,
    ) -> Self {
        let is_near = Self::unpack(self).distance(Self::unpack(target)) <= tolerance;
        if is_near && unpack(*velocity).distance(Vector::ZERO) <= max_speed {
            *velocity = pack(Vector::ZERO);
            return target;
        }
        self
    }

    /// Moves `self` by its `velocity` for `dt` seconds, while drag and friction slow it down. Returns the new value,
    /// and updates `velocity`.
    ///
    /// The deceleration is `drag · speed + friction`, until the speed is exactly zero. The velocity keeps its
    /// direction, and never grows or reverses. What the Quake and Source engines call friction is `drag` here.
    ///
    /// The motion is frame-rate independent, apart from rounding error. With no drag and no friction, this is linear
    /// extrapolation.
    ///
    /// ```
    /// # use {ext::*, glam::{Vec2, vec2}};
    /// let (mut puck, mut velocity) = (Vec2::ZERO, vec2(6.0, 8.0));
    /// for _frame in 0..60 {
    ///     puck = puck.coast(&mut velocity, 1.0 / 60.0, 0.0, 40.0);
    /// }
    /// assert!(puck.abs_diff_eq(vec2(0.75, 1.0), 1e-5) && velocity == Vec2::ZERO);
    /// ```
    ///
    /// # With gravity
    ///
    /// Add half of `gravity · dt` to the velocity before the call, and the other half after it. That is exact at any
    /// frame rate with no drag or friction, and close with some. Adding all of it at once makes the path depend on the
    /// frame rate.
    ///
    /// ```
    /// # use {ext::*, glam::{Vec2, vec2}};
    /// let thrown = |frames: u8, drag: f32| {
    ///     let (mut ball, mut velocity, dt) = (Vec2::ZERO, vec2(6.0, 8.0), 1.0 / f32::from(frames));
    ///     for _frame in 0..frames {
    ///         velocity.y -= 10.0 * dt / 2.0;
    ///         ball = ball.coast(&mut velocity, dt, drag, 0.0);
    ///         velocity.y -= 10.0 * dt / 2.0;
    ///     }
    ///     ball
    /// };
    /// assert!(thrown(4, 0.0).abs_diff_eq(vec2(6.0, 3.0), 1e-5));
    /// assert!(thrown(15, 2.0).abs_diff_eq(thrown(240, 2.0), 0.005));
    /// ```
    ///
    /// # Slowing only a velocity
    ///
    /// To slow a velocity without moving a position, move the velocity toward zero.
    /// [`smerp_at_rate`](crate::TowardInterpolate::smerp_at_rate) acts as drag, and
    /// [`move_toward`](crate::TowardInterpolate::move_toward) acts as friction.
    ///
    /// ```
    /// # use ext::*;
    /// let (mut dragged, mut braked) = (8.0_f32, 8.0_f32);
    /// let _ = (0.0_f32.coast(&mut dragged, 0.5, 3.0, 0.0), 0.0_f32.coast(&mut braked, 0.5, 0.0, 3.0));
    /// assert!((dragged - 8.0_f32.smerp_at_rate(0.0, 0.5, 3.0)).abs() < 1e-6);
    /// assert_eq!(braked, 8.0_f32.move_toward(0.0, 3.0 * 0.5));
    /// ```
    ///
    /// # Edge cases
    ///
    /// - With any drag or friction, an infinite `dt` returns the position where the value stops.
    /// - A negative `drag` or `friction` counts as zero, and an infinite one stops the value at once.
    /// - A step that is too small to change the position is lost, so a nearly stationary value does not creep. Far from
    ///   the origin that can be noticeable: at 10,000 and 240 fps, an `f32` with a speed of 0.1 does not move at all.
    #[doc(alias("drag", "friction", "extrapolate", "integrate"))]
    #[inline(always)]
    #[must_use = "this returns the new value without changing `self`: assign it"]
    fn coast(self, velocity: &mut Self::Vector, dt: F, drag: F, friction: F) -> Self {
        let (moved, next) = Self::unpack(self).coast(unpack(*velocity), dt, drag, friction);
        *velocity = pack(next);
        Self::pack(moved)
    }

    /// Returns the constant velocity that takes `self` to `other` in `dt` seconds.
    ///
    /// For rotations this is the angular velocity along the shortest path. The inverse operation is
    /// [`coast`](Self::coast) with no drag or friction.
    ///
    /// If `dt` is zero or less, the result is zero.
    ///
    /// ```
    /// # use {ext::*, glam::{Quat, Vec2, Vec3}};
    /// assert_eq!(Vec2::ZERO.velocity_to(Vec2::X, 0.5), Vec2::X * 2.0);
    /// let spin = Quat::IDENTITY.velocity_to(Quat::from_rotation_y(0.1), 0.02);
    /// assert!(spin.abs_diff_eq(Vec3::Y * 5.0, 1e-5));
    /// ```
    #[doc(alias = "angular_velocity")]
    #[inline(always)]
    #[must_use = "this only computes a value, and has no other effect"]
    fn velocity_to(self, other: Self, dt: F) -> Self::Vector {
        pack(Self::unpack(self).velocity_to(Self::unpack(other), dt))
    }
}

impl<F: TowardScalar, K: TowardKind, T: Value<F, K>> TowardMotion<F, K> for T {}
