//! What every law of motion is given, and what it gives back.
//!
//! A law is written once, for a point on a straight line. Angles, rotations, directions and ratios get it by
//! being unrolled into a line.

use super::spring::Spring;
use crate::num::{Dim, Float, Vector};

/// One frame of a value after its target.
#[derive(Clone, Copy)]
pub struct Chase<F, Value, Velocity = Value> {
    pub value: Value,
    pub velocity: Velocity,
    /// Where the target was at the start of the frame.
    pub previous: Value,
    pub target: Value,
    pub dt: F,
}

impl<F, Value: Copy, Velocity> Chase<F, Value, Velocity> {
    /// Toward a target that stood still.
    #[inline(always)]
    pub fn still(value: Value, target: Value, velocity: Velocity, dt: F) -> Self {
        Self { value, velocity, previous: target, target, dt }
    }
}

pub type OnLine<F, D> = Chase<F, Vector<F, D>>;

/// A position and its velocity, after a frame.
pub type Next<F, D> = (Vector<F, D>, Vector<F, D>);

pub(crate) trait Law<F: Float>: Copy {
    /// Whether `previous` may differ from `target`.
    const TARGET_MAY_MOVE: bool = false;

    fn run<D: Dim>(self, chase: OnLine<F, D>) -> Next<F, D>;

    /// The spring that holds its momentum, if it has any.
    #[inline]
    fn spring(self) -> Option<Spring<F>> {
        None
    }

    /// Whether it is set not to move at all, as by a top speed of zero.
    #[inline]
    fn holds_still(self, _dt: F) -> bool {
        false
    }

    /// [`run`](Self::run), as one copy of the code that all its callers share.
    #[inline(always)]
    fn run_shared<D: Dim>(self, chase: OnLine<F, D>) -> Next<F, D> {
        let Chase { value, velocity, previous, target, dt } = chase;
        let previous = if Self::TARGET_MAY_MOVE { previous } else { Vector::ZERO };
        run_shared(self, value, velocity, previous, target, dt)
    }

    /// Inlined in a release build. A debug build shares it, as this crate then compiles every copy.
    #[inline(always)]
    fn run_hot<D: Dim>(self, chase: OnLine<F, D>) -> Next<F, D> {
        if cfg!(debug_assertions) { self.run_shared(chase) } else { self.run(chase) }
    }
}

/// It takes a [`Chase`] in parts, and none twice. Otherwise a caller at `opt-level = 1` stores them in pieces, and
/// the loads here stall.
#[inline(never)]
fn run_shared<F: Float, D: Dim, L: Law<F>>(
    law: L,
    value: Vector<F, D>,
    velocity: Vector<F, D>,
    previous: Vector<F, D>,
    target: Vector<F, D>,
    dt: F,
) -> Next<F, D> {
    let previous = if L::TARGET_MAY_MOVE { previous } else { target };
    law.run(Chase { value, velocity, previous, target, dt })
}
