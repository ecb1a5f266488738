//! The follower's constructors and methods.

use super::dispatch::{follow, is_at, needs_teleport, try_follow_fast, wrapped};
use super::meaning::{Meaning, with_kind};
use super::state::TowardFollower;
use crate::adapter::{Followable, Spatial, TowardScalar, Value, pack, unpack};
use crate::formula::models::pace::TowardPace;
use crate::kinds::{Line, TowardKind};
use crate::num::Vector;

// The explicit `F` lets an `f32` argument decide the type of a literal value, as in `TowardFollower::new(0.0, pace)`.
impl<F: TowardScalar, K: TowardKind, T> TowardFollower<T>
where
    T: Followable<Scalar = F, Kind = K> + Value<F, K>,
{
    /// Creates a follower that starts at rest at `value`, and moves at `pace`.
    ///
    /// A number, vector, point or colour moves in a straight line. A rotation takes the shortest path.
    ///
    /// ```
    /// # use {ext::*, glam::Quat};
    /// let mut turret = TowardFollower::new(Quat::IDENTITY, TowardPace::Speed(3.0));
    /// assert_eq!(turret.follow(Quat::from_rotation_y(1.0), 0.5), Quat::from_rotation_y(1.0));
    /// ```
    #[must_use = "this returns a new follower: store it between frames"]
    pub fn new(value: T, pace: TowardPace<F>) -> Self {
        Self::meaning(Meaning::Plain, value, pace)
    }

    /// Sets the [`tolerance`](Self::tolerance): the distance within which the follower snaps to a stationary target.
    ///
    /// ```
    /// # use ext::*;
    /// let mut alpha = TowardFollower::new(1.0, TowardPace::HalfLife(0.1)).with_tolerance(0.002);
    /// alpha.target = 0.0;
    /// assert_eq!(alpha.update(1.0), 0.0);
    /// ```
    #[must_use = "this returns the changed follower: assign it, or set the field"]
    pub fn with_tolerance(self, tolerance: F) -> Self {
        Self { tolerance, ..self }
    }

    /// Sets the follower's [`max_speed`](Self::max_speed), in units per second.
    ///
    /// ```
    /// # use ext::*;
    /// let mut lift = TowardFollower::new(0.0, TowardPace::HalfLife(0.1)).with_max_speed(8.0);
    /// assert_eq!(lift.follow(100.0, 0.5), 4.0);
    /// ```
    #[must_use = "this returns the changed follower: assign it, or set the field"]
    pub fn with_max_speed(self, speed: F) -> Self {
        Self { max_speed: Some(speed), ..self }
    }

    /// Makes the follower start by teleporting to its first target.
    ///
    /// Use this for a camera that is spawned before the player's position is known. It has the same effect as calling
    /// [`teleport_to_next_target`](Self::teleport_to_next_target) on the new follower. A default follower already
    /// starts this way.
    ///
    /// ```
    /// # use ext::*;
    /// let mut camera = TowardFollower::new(0.0, TowardPace::HalfLife(0.1)).starting_on_target();
    /// assert_eq!(camera.follow(500.0, 0.01), 500.0);
    /// ```
    #[must_use = "this returns the changed follower: assign it, or call `teleport_to_next_target`"]
    pub fn starting_on_target(self) -> Self {
        Self { starts_on_target: true, ..self }
    }

    /// Advances the follower by `dt` seconds toward a moving `target`, and returns the new value.
    ///
    /// Call this once per frame with the target's current position. The follower assumes that the target moved at a
    /// constant velocity from the previous target to this one, so a variable `dt` causes no jitter. It then stores
    /// `target` for the next frame.
    ///
    /// ```
    /// # use ext::*;
    /// let mut camera = TowardFollower::new(0.0_f32, TowardPace::DecayRate(5.0));
    /// assert!((camera.follow(20.0, 10.0) - (20.0 - 2.0 / 5.0)).abs() < 1e-5);
    /// ```
    ///
    /// # Edge cases
    ///
    /// - A `dt` of zero or less stores the target, and does not move the value.
    /// - The `Speed` pace heads straight for the new target, and ignores the path that the target took.
    /// - The target counts as stationary in a frame that involves a ratio of zero or a zero-length direction, because
    ///   the distance to those is undefined.
    /// - Angles, rotations and directions follow the rules in [Angular
    ///   motion](crate::manual::guarantees#angular-motion).
    #[doc(alias("camera", "chase", "jitter", "per axis", "per_axis"))]
    #[cfg_attr(debug_assertions, inline)]
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn follow(&mut self, target: T, dt: F) -> T {
        if const { K::IS_LINE }
            && let Some(value) = try_follow_fast(self, target, dt)
        {
            return value;
        }
        with_kind!(self.meaning, T, follow(self, target, dt))
    }

    /// Advances the follower by `dt` seconds toward its stored [`target`](Self::target), and returns the new value.
    ///
    /// Use this for a target that jumps, such as a clicked position. A follower that is at rest is left completely
    /// unchanged.
    ///
    /// Until it snaps to the target, a number or vector gives results that are bit-identical to those of the pace's
    /// method, such as `smerp` for `HalfLife`. Angles, rotations, directions and ratios agree with that method to
    /// within its error bound.
    ///
    /// ```
    /// # use ext::*;
    /// let mut bar = TowardFollower::new(0.0, TowardPace::HalfLife(0.5));
    /// bar.target = 100.0;
    /// assert_eq!(bar.update(1.0), 75.0);
    ///
    /// // To predict where it will be, update a copy.
    /// let mut later = bar;
    /// assert_eq!((later.update(0.5), bar.value), (87.5, 75.0));
    /// ```
    #[doc(alias("predict", "look ahead"))]
    #[inline]
    pub fn update(&mut self, dt: F) -> T {
        self.follow(self.target, dt)
    }

    /// Sets both the value and the target to `value`, and zeroes the velocity.
    ///
    /// This also cancels a pending [`teleport_to_next_target`](Self::teleport_to_next_target).
    ///
    /// ```
    /// # use {ext::*, glam::Vec2};
    /// let mut camera = TowardFollower::new(Vec2::ZERO, TowardPace::SmoothTime(0.3));
    /// camera.teleport(Vec2::X * 500.0);
    /// assert_eq!(camera.follow(Vec2::X * 500.0, 0.1), Vec2::X * 500.0);
    /// ```
    pub fn teleport(&mut self, value: T) {
        self.value = with_kind!(self.meaning, T, wrapped(value));
        (self.target, self.velocity) = (self.value, pack(Vector::ZERO));
        self.starts_on_target = false;
    }

    /// Makes the follower jump to its target, with zero velocity, in the next [`follow`](Self::follow) or
    /// [`update`](Self::update).
    ///
    /// Use this when the player respawns. The jump happens even if that call has a `dt` of zero.
    ///
    /// A direction keeps its own length when it jumps, and it waits for a target that is not zero.
    ///
    /// ```
    /// # use {ext::*, glam::Vec2};
    /// let mut camera = TowardFollower::new(Vec2::ZERO, TowardPace::SmoothTime(0.3));
    /// camera.teleport_to_next_target();
    /// assert_eq!(camera.follow(Vec2::X * 500.0, 0.0), Vec2::X * 500.0);
    /// ```
    #[doc(alias("cut", "respawn", "reset_smoothing"))]
    pub fn teleport_to_next_target(&mut self) {
        self.starts_on_target = true;
    }

    /// Returns `true` if the next [`follow`](Self::follow) or [`update`](Self::update) will jump straight to the
    /// target.
    ///
    /// That happens if a teleport was requested, if the value or the velocity contains a NaN, or if a direction is
    /// zero. A camera with a [dead zone](crate::manual::cameras#dead-zone) checks this so that it jumps to the player,
    /// and not to the edge of the zone.
    ///
    /// ```
    /// # use ext::*;
    /// let mut camera = TowardFollower::<f32>::default();
    /// assert!(camera.will_teleport());
    /// camera.follow(500.0, 0.01);
    /// assert!(!camera.will_teleport());
    /// ```
    #[must_use = "this only computes a value, and has no other effect"]
    pub fn will_teleport(&self) -> bool {
        self.starts_on_target || with_kind!(self.meaning, T, needs_teleport(self))
    }

    /// Returns `true` if the follower is on its target with zero velocity.
    ///
    /// An equivalent value counts as on the target: an angle that differs by whole turns, the negated quaternion, or a
    /// direction that points the same way.
    ///
    /// ```
    /// # use ext::*;
    /// let mut yaw = TowardFollower::angle_deg(10.0, TowardPace::Speed(90.0));
    /// yaw.target = 370.0;
    /// assert!(yaw.is_at_rest());
    /// ```
    #[inline]
    #[must_use = "this only computes a value, and has no other effect"]
    pub fn is_at_rest(&self) -> bool {
        unpack(self.velocity) == Vector::ZERO
            && with_kind!(self.meaning, T, is_at(self.value, self.target))
    }

    fn meaning(meaning: Meaning, value: T, pace: TowardPace<F>) -> Self {
        let (value, velocity) = (with_kind!(meaning, T, wrapped(value)), pack(Vector::ZERO));
        let (target, tolerance, max_speed, starts_on_target) = (value, F::EPSILON, None, false);
        Self { value, target, velocity, pace, tolerance, max_speed, meaning, starts_on_target }
    }
}

// `T` and `F` are the same type here. With a single parameter, passing a vector by mistake would give three compile
// errors, with the helpful one second. The `Value<F>` bound lets the pace decide the type of a literal value.
impl<F: TowardScalar, T: TowardScalar + Followable<Scalar = F, Kind = Line> + Value<F>>
    TowardFollower<T>
{
    /// Creates a follower for an [angle](crate::TowardAngle) in radians, which takes the shortest path to its target.
    ///
    /// The value is wrapped into `(-PI, PI]`.
    ///
    /// ```
    /// # use ext::*;
    /// let mut yaw = TowardFollower::angle(3.0, TowardPace::Speed(1.0));
    /// assert_eq!(yaw.follow(-3.0, 0.125), 3.125);
    /// ```
    #[must_use = "this returns a new follower: store it between frames"]
    pub fn angle(value: T, pace: TowardPace<F>) -> Self {
        Self::meaning(Meaning::Radians, value, pace)
    }

    /// Creates a follower for an [angle](crate::TowardAngle) in degrees, which takes the shortest path to its target.
    ///
    /// The value is wrapped into `(-180, 180]`.
    ///
    /// ```
    /// # use ext::*;
    /// let mut yaw = TowardFollower::angle_deg(350.0, TowardPace::Speed(5.0));
    /// assert_eq!(yaw.follow(10.0, 1.0), -5.0);
    /// ```
    #[must_use = "this returns a new follower: store it between frames"]
    pub fn angle_deg(value: T, pace: TowardPace<F>) -> Self {
        Self::meaning(Meaning::Degrees, value, pace)
    }

    /// Creates a follower for a zoom, pitch or other [ratio](crate::TowardRatio), which moves in log space.
    ///
    /// Use this to fade a volume, with the gain as the value. Do not fade in decibels: silence is minus infinity there,
    /// which gives a NaN.
    ///
    /// With a `Spring` pace, the value [bounces only near its target](crate::TowardRatio::spring_toward_log). If the
    /// target is zero, the tolerance is a linear distance.
    ///
    /// ```
    /// # use ext::*;
    /// let mut zoom = TowardFollower::ratio(1.0_f32, TowardPace::HalfLife(0.1));
    /// zoom.target = 16.0;
    /// assert_eq!(zoom.update(0.1), 4.0);
    /// ```
    #[doc(alias("volume", "gain", "decibel"))]
    #[must_use = "this returns a new follower: store it between frames"]
    pub fn ratio(value: T, pace: TowardPace<F>) -> Self {
        Self::meaning(Meaning::Ratio, value, pace)
    }
}

impl<F: TowardScalar, T: Followable<Scalar = F, Kind = Line>> TowardFollower<T> {
    /// Creates a follower for a [direction](crate::TowardDirection): a vector that turns toward its target and keeps
    /// its own length.
    ///
    /// The target need not be normalised. If `value` is zero, the follower jumps to the direction of the first non-zero
    /// target, with a length of 1.
    ///
    /// ```
    /// # use {ext::*, glam::Vec2};
    /// let mut aim = TowardFollower::direction(Vec2::X, TowardPace::Speed(4.0));
    /// assert_eq!(aim.follow(Vec2::Y * 64.0, 0.5), Vec2::Y);
    /// ```
    #[must_use = "this returns a new follower: store it between frames"]
    pub fn direction(value: T, pace: TowardPace<F>) -> Self
    where
        T: Spatial<F>,
    {
        Self::meaning(Meaning::Direction, value, pace)
    }
}
