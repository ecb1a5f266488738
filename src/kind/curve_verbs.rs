//! The verbs of rotations, directions and ratios, written once over a kind's [`Path`].

use super::curve::{Curve, least};
use super::gap::{Chasing, Kind, Moved, along};
use super::path::{Path, approach, part_way};
use super::unroll;
use super::verbs::Verbs;
use crate::formula::decay::Smoothing;
use crate::formula::follow::Following;
use crate::formula::law::Law;
use crate::formula::lerp::lerp;
use crate::num::{Attempt, Effect, Float, Vector, out_of_line};

impl<F: Float, C: Curve<Scalar = F> + Kind<F>> Verbs<F> for C {
    #[cfg_attr(debug_assertions, inline(never))]
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn lerp(self, other: Self, t: F) -> Self {
        if let Some(end) = self.stand_in(other) {
            return Self::new(lerp(self.components(), end.components(), t));
        }
        let is_between = t.is_within(F::MIN_POSITIVE, F::ONE - F::EPSILON);
        if !is_between && (t == F::ZERO || t == F::ONE) {
            return if t == F::ZERO { self } else { other };
        }
        // Extrapolation magnifies the error of the gap.
        self.reached(along!(self to other if is_between, part_way, t), other)
    }

    #[inline]
    fn midpoint(self, other: Self) -> Self {
        self.halfway(other)
    }

    #[cfg_attr(debug_assertions, inline(never))]
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn move_toward(self, target: Self, distance: F) -> Self {
        if distance == F::ZERO { self } else { self.stepped(target, distance) }
    }

    #[cfg_attr(debug_assertions, inline(never))]
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn smerp(self, target: Self, smoothing: Smoothing<F>, dt: F) -> Self {
        let (from, frame) = (self.departure(target), smoothing.over(dt));
        let moved = match (frame, from.stand_in(target)) {
            (Effect::Still, _) => return self,
            (_, Some(end)) => {
                let (from, end) = (from.components(), end.components());
                return out_of_line(move || Self::new(from.smerp(end, smoothing, dt)));
            }
            (Effect::Arrives, _) => along!(from to target if true, Path::end),
            (Effect::Moves(decay), _) => {
                along!(from to target if true, approach, decay.covered(), least::<Self>())
            }
        };
        from.reached(moved, target)
    }

    #[cfg_attr(debug_assertions, inline(never))]
    #[cfg_attr(not(debug_assertions), inline)]
    fn obey(chase: Chasing<F, Self>, law: impl Law<F>) -> Moved<F, Self> {
        unroll::obey(chase, law)
    }

    #[inline(always)]
    fn follow(chase: Chasing<F, Self>, following: Following<F>) -> Moved<F, Self> {
        Self::followed(chase, following)
    }
}
