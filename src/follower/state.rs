//! The follower's stored fields.

use super::meaning::Meaning;
use crate::adapter::Followable;
use crate::formula::models::pace::TowardPace;

/// A value that smoothly follows a target, as a camera follows a player. It stores its own velocity and its
/// [pace](TowardPace).
///
/// For a target that **moves**, such as a player, call [`follow`](Self::follow) every frame. The lag is then constant,
/// and a variable `dt` causes no jitter. For a target that **jumps**, such as a clicked position, set
/// [`target`](Self::target) and call [`update`](Self::update) every frame.
///
/// ```
/// use ext::*;
/// use glam::Vec3;
///
/// let (mut player, dt) = (Vec3::ZERO, 1.0 / 60.0);
/// let mut camera = TowardFollower::new(player, TowardPace::SmoothTime(0.3));
/// let mut zoom = TowardFollower::ratio(14.0, TowardPace::HalfLife(0.1)).with_tolerance(0.001);
/// let mut recoil = TowardFollower::new(0.0, TowardPace::Spring { frequency: 4.0, damping_ratio: 0.4 });
///
/// zoom.target *= 2.0; // The player scrolls the mouse wheel.
/// recoil.velocity -= 5.0; // A shot gives the spring an impulse.
/// for _frame in 0..180 {
///     player.x += 2.0 * dt;
///     let (focus, distance, kick) = (camera.follow(player, dt), zoom.update(dt), recoil.update(dt));
/// }
/// assert!((player.x - camera.value.x - 2.0 * 0.3).abs() < 1e-4);
/// assert!(zoom.is_at_rest() && zoom.value == 28.0);
/// ```
///
/// The constructor decides how the value moves, and the unit of its speed and tolerance:
///
/// | Constructor | The value is | Unit |
/// |---|---|---|
/// | [`new`](Self::new) | A number, vector, point, colour or rotation | Distance, or radians for a rotation |
/// | [`angle`](Self::angle), [`angle_deg`](Self::angle_deg) | An angle | Radians, or degrees |
/// | [`ratio`](Self::ratio) | A zoom, pitch or other ratio | Natural logarithm |
/// | [`direction`](Self::direction) | A 2D or 3D direction | Radians |
///
/// A new follower is at rest, with its target equal to its value. You may set any public field to any value between
/// frames. One pace applies to all axes, so for a different pace on each axis, use a follower for each.
///
/// Angles, rotations and directions take the shortest path, so they reverse if they fall more than 180° behind the
/// target. At the default pace, that happens when the target turns faster than about 1.7 revolutions per second. For an
/// orbiting camera, use [`new`](Self::new) on a yaw that you never wrap.
///
/// The manual has [camera recipes](crate::manual::cameras) for a dead zone, level bounds, a maximum lag, portals,
/// zooming to the cursor, pixel snapping and a fixed timestep. For a move with a fixed duration, use a
/// [`TowardTween`](crate::TowardTween).
///
/// # Recovering from NaN
///
/// - If the target contains a NaN, the frame is skipped. The call returns NaN and stores that target, but does not
///   change the value, the velocity or a pending teleport. The next valid target is treated as stationary for its first
///   frame.
/// - If a NaN in `dt`, the pace or the maximum speed affects the result, the call returns NaN but does not store it.
/// - If you put a NaN in the value or the velocity, the next frame [teleports to the
///   target](Self::teleport_to_next_target).
///
/// # Saving and reflection
///
/// With the `serde` feature, a follower implements `Serialize` and `Deserialize` if its value and velocity do. With
/// `bevy-019` or `bevy-020`, it implements `Reflect`. Both save the whole state, so a loaded follower continues with
/// bit-identical results. See [Saving](crate::manual::saving) for the format, and for Bevy scenes that leave out some
/// fields.
#[derive(Clone, Copy)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[cfg_attr(
    feature = "serde",
    serde(bound(
        serialize = "T: Followable<Scalar: serde::Serialize, Vector: serde::Serialize> + serde::Serialize",
        deserialize = "T: Followable<Scalar: serde::Deserialize<'de>, Vector: serde::Deserialize<'de>> + serde::Deserialize<'de>",
    ))
)]
pub struct TowardFollower<T: Followable> {
    /// The current value.
    pub value: T,
    /// The value that the follower is moving toward.
    pub target: T,
    /// The current velocity, in units per second. For a quaternion, this is the angular velocity in world space. Add to
    /// it to give a spring an impulse, as for recoil.
    pub velocity: T::Vector,
    /// The motion that the follower uses, with its parameters.
    pub pace: TowardPace<T::Scalar>,
    /// The distance within which the follower snaps to a stationary target. A spring snaps only if it is also too slow
    /// to leave that distance again.
    ///
    /// The default is the scalar's `EPSILON`. Set it to zero if your values are far below 1, or if you need results
    /// that are bit-identical to the pace's method right to the end. The follower still arrives, but long after it
    /// looks stationary.
    ///
    /// Angles, rotations, directions and ratios always snap within 6 `EPSILON`, even with a smaller tolerance.
    pub tolerance: T::Scalar,
    /// The maximum speed in units per second, or `None` for no limit.
    ///
    /// No step is longer than `max_speed · dt`, and no velocity is faster than `max_speed`, apart from rounding error.
    /// Well below the limit, results are bit-identical to those without a limit, so the lag behind a slower target is
    /// still constant. The follower chases a faster target at the limit.
    ///
    /// | Pace | With a maximum speed |
    /// |---|---|
    /// | `Speed` | Moves at the lower of the two speeds |
    /// | `HalfLife`, `DecayRate` | Moves at the limit until exponential smoothing would be slower |
    /// | `SmoothTime` | Moves as [`smooth_damp_limited`](crate::TowardMotion::smooth_damp_limited) does |
    /// | `Spring` | Follows the rules of `smooth_damp_limited`, with a smooth time of `z / (π · frequency)` and a decay rate of `4π · z · frequency`, where `z = max(damping_ratio, 1)` |
    ///
    /// With a limit of zero or less, the follower does not move.
    ///
    /// A ratio ignores the limit in two cases, where the distance in log space is undefined. It jumps to a target with
    /// the opposite sign, and it jumps from zero to one thousandth of its target.
    pub max_speed: Option<T::Scalar>,
    #[cfg_attr(feature = "serde", serde(deserialize_with = "super::saved::meaning_of::<T, _>"))]
    pub(super) meaning: Meaning,
    pub(super) starts_on_target: bool,
}
