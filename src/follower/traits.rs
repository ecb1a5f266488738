//! `Default`, `PartialEq` and `Debug` for the follower. They are written by hand because deriving them would force
//! generic code to add bounds on the scalar and velocity types.

use super::state::TowardFollower;
use crate::adapter::{Followable, unpack};
use crate::formula::models::pace::TowardPace;
use crate::num::{Float, Real};
use core::fmt::{Debug, Formatter, Result};

/// Creates a follower that teleports to its first target, and then moves at the [default pace](TowardPace::default).
///
/// Until then, its value and its target are zero, the identity rotation, or a colour's own default. So if you call
/// [`update`](Self::update) before the first [`follow`](Self::follow), the teleport goes to that initial target and is
/// used up.
///
/// Assigning to `value` does not cancel the pending teleport, but calling [`teleport`](Self::teleport) does.
impl<T: Followable> Default for TowardFollower<T> {
    fn default() -> Self {
        Self::new(T::origin(), TowardPace::default()).starting_on_target()
    }
}

impl<T: Followable + PartialEq> PartialEq for TowardFollower<T> {
    fn eq(&self, other: &Self) -> bool {
        let fields = |it: &Self| {
            let motion = (it.value, it.target, unpack(it.velocity), it.starts_on_target);
            (motion, it.pace, it.tolerance, it.max_speed, it.meaning)
        };
        fields(self) == fields(other)
    }
}

impl<T: Followable + Debug> Debug for TowardFollower<T> {
    fn fmt(&self, f: &mut Formatter) -> Result {
        let plain = Real::cast::<<T::Scalar as Float>::Primitive>;
        let velocity = unpack(self.velocity).map(plain);
        f.debug_struct("TowardFollower")
            .field("value", &self.value)
            .field("target", &self.target)
            .field("velocity", &&velocity.to_array()[..velocity.iter().count()])
            .field("pace", &self.pace.map(plain))
            .field("tolerance", &plain(self.tolerance))
            .field("max_speed", &self.max_speed.map(plain))
            .field("meaning", &self.meaning)
            .field("starts_on_target", &self.starts_on_target)
            .finish()
    }
}
