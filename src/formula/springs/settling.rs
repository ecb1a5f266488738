//! The rules by which a damped spring arrives, where its damping is as faint as its rounding.

use super::spring::{State, Timing};
use crate::formula::line::arrival::{TO_NEXT_NUMBER, least_step, toward};
use crate::num::{Float, Lanes, inlined, out_of_line};

/// The size of a position as far as its rounding goes. Near zero the velocity runs out of numbers before the
/// position does, so this never falls that far.
#[inline(always)]
pub fn rounding_scale<F: Float, L: Lanes<F>>(position: L) -> L {
    position.abs() + position.splat_like(F::MIN_POSITIVE / (F::EPSILON * F::EPSILON))
}

/// Rounding can undo a frame's damping if that takes less than four least steps off the swing. A distance times this
/// factor is below the position just when the distance is that short.
#[inline(always)]
pub fn threshold_factor<F: Float>() -> F {
    F::of(0.25 / TO_NEXT_NUMBER) / F::EPSILON
}

/// The rules for one frame of a damped spring.
#[derive(Clone, Copy)]
pub struct Settling<F> {
    /// About the share of the swing that the frame takes away.
    decay: F,
    /// Whether the spring is light enough that it is meant to pass its target.
    oscillates: bool,
    /// A velocity times this is a distance: the swing that it gives a light spring, or the room in which
    /// a heavier one can just stop.
    lag: F,
}

impl<F: Float> Settling<F> {
    #[inline(always)]
    pub fn new(timing: Timing<F>) -> Self {
        let (Timing { ratio, lag, .. }, phase) = (timing, timing.phase().at_most(F::ONE));
        if ratio < F::ONE {
            // A light spring gains from rounding as a random walk does, by the root of the frames.
            let decay = phase.at_most(F::of(5.0) * ratio * phase.sqrt());
            return Self { decay, oscillates: true, lag };
        }
        let slowness = F::ONE / (ratio + ((ratio - F::ONE) * (ratio + F::ONE)).sqrt());
        Self { decay: phase * slowness, oscillates: false, lag: lag * slowness }
    }

    /// Whether its numbers neither overflowed nor underflowed.
    pub fn is_usable(self) -> bool {
        self.lag.is_within(F::MIN_POSITIVE, F::MAX)
    }

    /// The position of the `next` state, after both rules.
    #[inline(always)]
    pub fn position<L: Lanes<F>>(self, state: State<L>, next: State<L>, target: L) -> L {
        let ruled = inlined!(move || self.with_room_to_stop(
            state,
            [self.with_extra_step(state, next[0], target), next[1]],
            target
        ));
        // Unlike a function's arguments, what a closure takes goes to memory only in the frames that call it.
        if cfg!(debug_assertions) { out_of_line(ruled) } else { ruled() }
    }

    /// Where a frame's damping is as faint as its rounding, the two could balance for ever. There the
    /// position takes one more step toward the target, which can only take energy away.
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

    /// Nudges and rounding bring the position nearer than its velocity expects, and a long frame would
    /// then overshoot. So a value that had room to stop is held back until it has room again.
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
        // It may end one least step nearer than it needs, or it would never reach the target.
        let needed = (new_velocity.abs() * self.lag - least).at_least(zero);
        // That step and its rounding must still count as room in the next frame, so the test is four steps wider.
        let room = gap.select_eq(zero, zero, gap.abs() + least * F::of(4.0));
        let outside =
            gap.select_lt(zero, moved.at_least(target + needed), moved.at_most(target - needed));
        (velocity.abs() * self.lag).select_lt(room, outside, moved)
    }
}
