//! Unpacks a follower's fields, passes them to the fast or the general frame function, and stores the result. `K` is
//! the kind that the follower's `Meaning` selects.

use super::frame::{advance_frame, is_state_unusable};
use super::meaning::{Meaning, OwnKind};
use super::state::TowardFollower;
use crate::adapter::{Followable, pack, unpack};
use crate::formula::models::follower::FollowerModel;
use crate::formula::models::frame_input::{FrameInput, outline_in_debug};
use crate::formula::models::pace::TowardPace;
use crate::formula::models::smooth_damp_fast;
use crate::kinds::{Kind, MotionOps};

/// Builds a `FrameInput` from the follower's components and its new target. This is a macro because a function would
/// cost an extra copy in an unoptimised build.
macro_rules! input {
    ($follower:ident, $target:ident, $dt:ident) => {
        &FrameInput {
            value: T::unpack($follower.value).components(),
            velocity: unpack($follower.velocity),
            previous: T::unpack($follower.target).components(),
            target: T::unpack($target).components(),
            dt: $dt,
        }
    };
}

/// Fast path for a number or vector with a `SmoothTime` and no maximum speed. Returns `None`, and changes nothing, if
/// the frame needs the general path.
#[inline(always)]
pub(super) fn try_follow_fast<T: Followable>(
    follower: &mut TowardFollower<T>,
    target: T,
    dt: T::Scalar,
) -> Option<T> {
    let TowardFollower {
        pace: TowardPace::SmoothTime(smooth_time),
        max_speed: None,
        meaning: Meaning::Plain,
        starts_on_target: false,
        tolerance,
        ..
    } = *follower
    else {
        return None;
    };
    let (value, velocity) = outline_in_debug(
        (smooth_time, tolerance),
        input!(follower, target, dt),
        smooth_damp_fast::follow,
    )?;
    let value = T::pack(Kind::new(value));
    (follower.value, follower.target, follower.velocity) = (value, target, pack(velocity));
    Some(value)
}

/// General path, which advances any follower by one frame.
#[cfg_attr(debug_assertions, inline(always))]
#[cfg_attr(not(debug_assertions), inline(never))]
pub(super) fn follow<T: Followable, K: MotionOps<T::Scalar>>(
    follower: &mut TowardFollower<T>,
    target: T,
    dt: T::Scalar,
) -> T {
    let TowardFollower {
        ref pace, tolerance, max_speed, starts_on_target: teleport_pending, ..
    } = *follower;
    let settings = (&FollowerModel { pace, tolerance, max_speed }, teleport_pending);
    let outcome = outline_in_debug(
        settings,
        input!(follower, target, dt),
        advance_frame::<_, OwnKind<T, T::Scalar, T::Kind>, K>,
    );
    follower.target = target;
    let value = T::pack(outcome.value);
    if let Some(velocity) = outcome.velocity {
        (follower.value, follower.velocity, follower.starts_on_target) =
            (value, pack(velocity), outcome.teleport_pending);
    }
    value
}

pub(super) fn is_at<T: Followable, K: Kind<T::Scalar>>(value: T, target: T) -> bool {
    K::is_at(T::unpack(value).reinterpret(), T::unpack(target).reinterpret())
}

pub(super) fn wrapped<T: Followable, K: Kind<T::Scalar>>(value: T) -> T {
    T::pack(K::wrapped(T::unpack(value).reinterpret()).reinterpret())
}

pub(super) fn needs_teleport<T: Followable, K: Kind<T::Scalar>>(
    follower: &TowardFollower<T>,
) -> bool {
    is_state_unusable::<_, K>(
        T::unpack(follower.value).reinterpret(),
        unpack(follower.velocity).cast_dim(),
    )
}
