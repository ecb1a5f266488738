//! Reading a follower as the kind that its meaning makes of its type.

use super::frame::Frame;
use super::meaning::{Meaning, axes};
use super::state::TowardFollower;
use crate::adapter::{Followable, pack, unpack};
use crate::kind::{Chase, Degrees, Direction, Inner, Kind, Radians, Ratio};
use crate::num::{D2, D3};

/// The operations that depend on the kind.
pub(super) struct Reading<T: Followable> {
    pub follow: fn(&mut TowardFollower<T>, T, T::Scalar) -> T,
    pub is_at: fn(T, T) -> bool,
    pub wrapped: fn(T) -> T,
    pub is_void: fn(T) -> bool,
}

impl<T: Followable> Reading<T> {
    /// A meaning that does not fit counts as `Plain`.
    #[inline]
    pub fn new(meaning: Meaning) -> Self {
        // The constants keep a type from compiling the kinds that it cannot be.
        match meaning {
            Meaning::Radians if const { axes::<T>() == 1 } => Self::of::<Radians<_>>(),
            Meaning::Degrees if const { axes::<T>() == 1 } => Self::of::<Degrees<_>>(),
            Meaning::Ratio if const { axes::<T>() == 1 } => Self::of::<Ratio<_>>(),
            Meaning::Direction if const { axes::<T>() == 2 } => Self::of::<Direction<_, D2>>(),
            Meaning::Direction if const { axes::<T>() == 3 } => Self::of::<Direction<_, D3>>(),
            _ => Self::of::<Inner<T::Scalar, T::Kind, T::Dim>>(),
        }
    }

    #[inline]
    fn of<V: Chase<T::Scalar>>() -> Self {
        Self {
            follow: Self::follow_as::<V>,
            is_at: |value, target| {
                V::is_at(T::unpack(value).read_as(), T::unpack(target).read_as())
            },
            is_void: |value| V::is_void(T::unpack(value).read_as()),
            wrapped: |value| T::pack(V::wrapped(T::unpack(value).read_as()).read_as()),
        }
    }

    #[inline]
    fn follow_as<V: Chase<T::Scalar>>(
        follower: &mut TowardFollower<T>,
        target: T,
        dt: T::Scalar,
    ) -> T {
        let TowardFollower { pace, tolerance, max_speed, starts_on_target: is_cut, .. } = *follower;
        let (value, velocity) = (T::unpack(follower.value), unpack(follower.velocity));
        let ends = [T::unpack(follower.target), T::unpack(target)];
        let mut frame = Frame { value, ends, velocity, pace, tolerance, max_speed, is_cut, dt };
        let shown = frame.take_as::<V>();
        (follower.value, follower.target) = (T::pack(frame.value), target);
        (follower.velocity, follower.starts_on_target) = (pack(frame.velocity), frame.is_cut);
        T::pack(shown)
    }
}
