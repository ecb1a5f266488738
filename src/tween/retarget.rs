//! What a new target does to the move in progress: whether it restarts the clock, and which way round a rotation goes.

use super::state::TowardTween;
use crate::adapter::{Followable, TowardScalar, Value};
use crate::kinds::{Distance, Kind, MotionOps, TowardKind};
use crate::num::Lanes;

/// A change of the target by this fraction of the move is too small to see. A threshold of a few ULPs would be too
/// tight: a target converted from world to local space is as noisy as the much larger world position.
const NOISE_PER_LENGTH: f64 = 0.001;
/// The rounding error that a few vector operations leave in a target, relative to its size.
const NOISE_IN_EPSILONS: f64 = 16.0;
/// How far a rotation's start is kept from being 180° away from its target, in `EPSILON` radians. It exceeds the
/// rounding error of measuring that angle and of moving the start, so rounding cannot flip the shortest path.
const HALF_TURN_MARGIN: f64 = 64.0;

impl<F: TowardScalar, K: TowardKind, T> TowardTween<T>
where
    T: Followable<Scalar = F, Kind = K> + Value<F, K>,
{
    /// `go_to` for everything but its fast path, which is an identical target with a positive duration.
    pub(super) fn change_move(&mut self, target: T, duration: F) {
        if duration <= F::ZERO || duration.is_nan() {
            self.teleport(target);
        } else if self.reaches_target() && self.time_left() <= duration && self.is_noise(target) {
            self.move_target(target);
        } else if !T::unpack(target).components().has_nan() {
            // Clamp an infinite duration, because the clock could never reach it and JSON could not save it.
            let duration = duration.at_most(F::MAX).to_f64();
            *self = Self { target, duration, ..Self::new(self.value) };
        }
    }

    /// Whether the tween is moving to its target or resting on it. Only a partial Bevy scene can make this false.
    #[inline(always)]
    pub(super) fn reaches_target(&self) -> bool {
        self.elapsed < self.duration || T::unpack(self.value).is_at(T::unpack(self.target))
    }

    /// Whether `target` is so close to the current target that the difference is floating-point noise.
    fn is_noise(&self, target: T) -> bool {
        let [start, old, new] = [self.start, self.target, target].map(T::unpack);
        let length = if self.is_at_rest() { F::ZERO } else { start.distance(old) };
        let size = new.components().abs().largest();
        // The clamps keep an overflowed length or an infinite target from making every change count as noise.
        let of_move = F::of(NOISE_PER_LENGTH) * length.at_most(F::MAX);
        let of_rounding = F::of(NOISE_IN_EPSILONS) * F::EPSILON * size.at_most(F::MAX);
        // In this order, `at_least` ignores the NaN length of a move that started from a NaN.
        old.distance(new) <= of_rounding.at_least(of_move)
    }

    /// The start of a rotation, moved toward the current target until the path through that to `target` is under 180°.
    /// The shortest path from there to `target` then goes the same way round as the current one.
    pub(super) fn start_within_half_turn(&self, target: T) -> T {
        let [start, old, new] = [self.start, self.target, target].map(T::unpack);
        let limit = F::PI - F::of(HALF_TURN_MARGIN) * F::EPSILON;
        let excess = start.distance(old) + old.distance(new) - limit;
        if excess > F::ZERO { T::pack(start.move_toward(old, excess)) } else { self.start }
    }
}
