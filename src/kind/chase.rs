//! The verbs for a target that moves.

use super::curve::Curve;
use super::gap::{Moved, Velocity, along};
use super::path::Path;
use super::verbs::Verbs;
use crate::formula::decay::Smoothing;
use crate::formula::moving::{mean_target, spring_on_line, weight_of_previous};
use crate::formula::spring::Spring;
use crate::num::{Attempt, Effect, Float, Vector, out_of_line, rarely};

/// `ends` are where the target was at the start of the frame, and where it is now. Numbers and vectors have
/// these verbs in `line.rs`, and every other kind has them below.
pub(crate) trait Chase<F: Float>: Verbs<F> {
    fn smerp_moving(self, ends: [Self; 2], smoothing: Smoothing<F>, dt: F) -> Self;

    fn spring_moving(
        self,
        ends: [Self; 2],
        velocity: Velocity<F, Self>,
        spring: Spring<F>,
        dt: F,
    ) -> Moved<F, Self>;
}

/// A kind that chases as a point on a line would, if that set off from zero after the two gaps.
pub(super) trait ByGaps {}

impl<C: Curve> ByGaps for C {}

impl<F: Float, V: Verbs<F> + ByGaps> Chase<F> for V {
    #[cfg_attr(debug_assertions, inline(never))]
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn smerp_moving(self, [previous, target]: [Self; 2], smoothing: Smoothing<F>, dt: F) -> Self {
        let share = match smoothing.over(dt) {
            Effect::Moves(decay) if has_motion(self, [previous, target]) => decay.covered(),
            _ => return self.smerp(target, smoothing, dt),
        };
        let weight = weight_of_previous(smoothing, dt).unwrap_or(F::ZERO);
        let (before, now) = (self.path(previous), self.path(target));
        if before.ordinary & now.ordinary && !now.value.is_opposed(before.value) {
            return self.reached(now.value.advanced_to_mean(before.value, weight, share), target);
        }
        out_of_line(move || {
            let gaps = [self.gap(previous), self.gap(target)];
            if let Some(gap) = long_way::<F, V>(gaps) {
                return self
                    .displaced([mean_target([gaps[0], gap], weight) * share, Vector::ZERO])
                    .0;
            }
            let (before, now) = (self.path(previous), self.path(target));
            let moved = if before.ordinary & now.ordinary {
                now.value.advanced_to_mean(before.value, weight, share)
            } else {
                let (before, now) = (self.careful_path(previous), self.careful_path(target));
                Vector::narrow(now.advanced_to_mean(before, weight.widen(), share.widen()))
            };
            self.reached(moved, target)
        })
    }

    #[cfg_attr(debug_assertions, inline(never))]
    #[cfg_attr(not(debug_assertions), inline)]
    fn spring_moving(
        self,
        [previous, target]: [Self; 2],
        velocity: Velocity<F, Self>,
        spring: Spring<F>,
        dt: F,
    ) -> Moved<F, Self> {
        if !(matches!(spring.over(dt), Effect::Moves(())) && has_motion(self, [previous, target])) {
            return self.spring(target, velocity, spring, dt);
        }
        let gaps = [self.gap(previous), self.gap(target)];
        let gaps = [gaps[0], long_way::<F, V>(gaps).unwrap_or(gaps[1])];
        let velocity = if velocity.length_squared() <= F::MAX {
            along!(self to self if true, Path::usable, velocity)
        } else {
            out_of_line(move || {
                Vector::narrow(self.careful_path(self).usable(velocity.widen())).saturated()
            })
        };
        self.displaced(spring_on_line([Vector::ZERO, velocity], gaps, spring, dt).into())
    }
}

/// Whether the target moved, along a path that `value` can follow.
#[inline]
fn has_motion<F: Float, V: Verbs<F>>(value: V, [previous, target]: [V; 2]) -> bool {
    value.stand_in(previous).is_none()
        && value.stand_in(target).is_none()
        && !previous.is_at(target)
}

/// From the gaps to where a target was and is: if it passed behind the value, the gap to it the long way round.
#[inline]
fn long_way<F: Float, V: Verbs<F>>([before, now]: [Velocity<F, V>; 2]) -> Option<Velocity<F, V>> {
    if V::HALF_TURN.is_infinite() || before.dot(now) >= F::ZERO {
        return None;
    }
    rarely();
    // The long way is then the nearer of the two to the gap that it had.
    let (half_turn, length) = (F::of(V::HALF_TURN), now.length());
    let is_behind = length >= F::SMALL && length - before.dot(now.normalized()) > half_turn;
    is_behind.then(|| now * (F::ONE - (half_turn + half_turn) / length))
}

/// What a verb for a still target must head for, to go up to `step` after one that moves.
#[inline]
pub fn aim<F: Float, V: Verbs<F>>(value: V, [previous, target]: [V; 2], step: F) -> V {
    // Nearly as far along the long way as is still the short way from here.
    let most = F::of(V::HALF_TURN) * F::of(0.999);
    match long_way::<F, V>([value.gap(previous), value.gap(target)]) {
        Some(gap) if step < most => out_of_line(move || {
            value.displaced([gap.normalized() * most, Vector::ZERO]).0.saturated()
        }),
        _ => target,
    }
}
