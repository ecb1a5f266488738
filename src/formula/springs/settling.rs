//! Corrections that make a damped spring reach its target exactly.
//!
//! Close to the target, one frame's damping is as small as its rounding error, so the exact formula alone could stall
//! or oscillate for ever. One correction adds a least step toward the target. The other stops such steps from causing
//! an overshoot.

use super::spring::{State, Timing};
use crate::formula::line::arrival::{TO_NEXT_NUMBER, least_step, toward};
use crate::num::{Float, Lanes, inlined, out_of_line};

/// The magnitude that a position's rounding error is proportional to. It has a floor, because near zero the velocity
/// underflows before the position does.
#[inline(always)]
pub fn rounding_scale<F: Float, L: Lanes<F>>(position: L) -> L {
    position.abs() + position.splat_like(F::MIN_POSITIVE / (F::EPSILON * F::EPSILON))
}

/// The factor that converts a distance for comparison with [`rounding_scale`]: `distance · factor < rounding_scale`
/// means that the distance is under four least steps. Rounding can cancel any damping that is smaller than that.
#[inline(always)]
pub fn threshold_factor<F: Float>() -> F {
    F::of(0.25 / TO_NEXT_NUMBER) / F::EPSILON
}

/// The parameters of the settling corrections for one frame of a damped spring.
#[derive(Clone, Copy)]
pub struct Settling<F> {
    /// Approximately the fraction of the amplitude that this frame removes.
    decay: F,
    /// Whether the spring is underdamped, and so is meant to pass its target.
    oscillates: bool,
    /// The time that converts a velocity to a distance. For an underdamped spring, that distance is the amplitude that
    /// the velocity causes. Otherwise, it is the room that the value needs to stop without overshooting.
    lag: F,
}

impl<F: Float> Settling<F> {
    #[inline(always)]
    pub fn new(timing: Timing<F>) -> Self {
        let (Timing { ratio, lag, .. }, phase) = (timing, timing.phase().at_most(F::ONE));
        if ratio < F::ONE {
            // In an oscillating spring, rounding errors add up as a random walk, which is why the square root appears.
            // The factor of 5 sets when the extra steps begin. A smaller one would end the oscillation early, and a
            // larger one might never end it.
            let decay = phase.at_most(F::of(5.0) * ratio * phase.sqrt());
            return Self { decay, oscillates: true, lag };
        }
        let slowness = F::ONE / (ratio + ((ratio - F::ONE) * (ratio + F::ONE)).sqrt());
        Self { decay: phase * slowness, oscillates: false, lag: lag * slowness }
    }

    /// Whether the parameters can be used, because `lag` neither overflowed nor underflowed.
    pub fn is_usable(self) -> bool {
        self.lag.is_within(F::MIN_POSITIVE, F::MAX)
    }

    /// Corrects the position in `next`, which is the formula's result for a frame that started in `state`. It adds an
    /// extra step where rounding could stall the spring, and then prevents any overshoot that such steps would cause.
    #[inline(always)]
    pub fn position<L: Lanes<F>>(self, state: State<L>, next: State<L>, target: L) -> L {
        let ruled = inlined!(move || self.with_room_to_stop(
            state,
            [self.with_extra_step(state, next[0], target), next[1]],
            target
        ));
        // A debug build calls this out of line, as a closure. Its captures are then written to memory only in the
        // frames that need the corrections, whereas a function's arguments would be written in every frame.
        if cfg!(debug_assertions) { out_of_line(ruled) } else { ruled() }
    }

    /// Moves `moved` one extra least step toward the target, on each axis whose damping is small enough for rounding to
    /// cancel it. That step can only remove energy.
    #[inline(always)]
    fn with_extra_step<L: Lanes<F>>(self, [from, velocity]: State<L>, moved: L, target: L) -> L {
        let gap = (target - from).abs();
        let amplitude = if self.oscillates { gap + velocity.abs() * self.lag } else { gap };
        let nudged = toward(moved, target, least_step(from));
        (amplitude * (self.decay * threshold_factor())).select_lt(
            rounding_scale(from),
            nudged,
            moved,
        )
    }

    /// Prevents an overshoot in a spring that is not underdamped.
    ///
    /// Extra steps and rounding can leave the value too close to the target for its velocity, and a long frame would
    /// then overshoot. So if the value had room to stop before this frame, this holds it back until it has room again.
    #[inline(always)]
    fn with_room_to_stop<L: Lanes<F>>(
        self,
        [from, velocity]: State<L>,
        [moved, new_velocity]: State<L>,
        target: L,
    ) -> L {
        if self.oscillates {
            return moved;
        }
        let (zero, gap, least) = (from.splat_like(F::ZERO), target - from, least_step(from));
        // Allow the value one least step closer than its stopping distance, or it could never reach the target.
        let needed = (new_velocity.abs() * self.lag - least).at_least(zero);
        // The next frame must still count the value as having room, despite that step and its rounding, so the test
        // allows four least steps.
        let room = gap.select_eq(zero, zero, gap.abs() + least * F::of(4.0));
        let outside =
            gap.select_lt(zero, moved.at_least(target + needed), moved.at_most(target - needed));
        (velocity.abs() * self.lag).select_lt(room, outside, moved)
    }
}
