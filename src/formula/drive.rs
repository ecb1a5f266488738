//! The velocity that covers a gap.

use crate::num::{Attempt, Dim, Real, Vector};

/// All of the gap in `dt`.
#[inline(always)]
pub fn steady<R: Real, D: Dim>(gap: Vector<R, D>, dt: R) -> Attempt<Vector<R, D>> {
    Attempt::if_finite(gap.map(|part| part / dt))
}
