//! A top speed, as one rule around the plain verbs of any kind.

use super::gap::{Kind, MOST_TRAVEL, Moved, Velocity};
use super::path::{Path, capped};
use super::verbs::Verbs;
use crate::formula::cruise::Limit;
use crate::formula::decay::Smoothing;
use crate::formula::spring::Spring;
use crate::num::{Attempt, Dim, Effect, Float, Real, Vector};

/// [`Verbs::smerp`] with a top speed: it goes at that speed until smoothing is slower.
pub fn smerp_limited<F: Float, V: Verbs<F>>(
    value: V,
    target: V,
    smoothing: Smoothing<F>,
    dt: F,
    max_speed: F,
) -> V {
    match smoothing.over(dt) {
        Effect::Still => return value.wrapped(),
        _ if max_speed <= F::ZERO => return value.wrapped(),
        Effect::Arrives => return advanced(value, target, stride(max_speed, dt)),
        Effect::Moves(_) => {}
    }
    let (mut value, mut left) = (value.departure(target), dt);
    let reach = smoothing.lag() * max_speed;
    if is_beyond(value, target, reach) {
        let beyond = value.distance(target).at_most(F::MAX) - reach;
        let far = (beyond / max_speed).at_most(dt).at_least(F::ZERO);
        (value, left) = (advanced(value, target, stride(max_speed, far)).saturated(), dt - far);
    }
    no_farther(value, value.smerp(target, smoothing, left), stride(max_speed, left))
}

/// [`Verbs::spring`] with a top speed: it cruises until the target is within reach, and springs from there.
#[inline(never)]
pub fn spring_limited<F: Float, V: Verbs<F>>(
    value: V,
    target: V,
    velocity: Velocity<F, V>,
    spring: Spring<F>,
    dt: F,
    max_speed: F,
) -> Moved<F, V> {
    match spring.over(dt) {
        Effect::Still => return (value.wrapped(), velocity),
        _ if max_speed <= F::ZERO => return (value.wrapped(), Vector::ZERO),
        Effect::Arrives => return (advanced(value, target, stride(max_speed, dt)), Vector::ZERO),
        Effect::Moves(()) => {}
    }
    let (mut value, mut velocity, mut left) =
        (value.departure(target), no_faster(velocity, max_speed), dt);
    let limit = Limit::<F>::new(spring, max_speed);
    if is_beyond(value, target, limit.reach) && max_speed != F::INFINITY {
        let path = value.path(target);
        let is_mild = [limit.reach, limit.rate, max_speed, dt].iter().all(|x| x.is_moderate())
            && path.value.gap_squared().0.is_finite()
            && (V::least() == F::ZERO || max_speed * dt <= F::of(MOST_TRAVEL));
        let moved;
        (moved, velocity, left) = Attempt { value: path.value, ordinary: path.ordinary & is_mild }
            .map(|path| cruise(path, velocity, limit, dt, V::least()))
            .or_else(move || {
                let limit = Limit::new(spring, max_speed);
                let (path, least) = (value.careful_path(target), V::least().widen());
                let (moved, velocity, left) =
                    cruise(path, velocity.widen(), limit, dt.widen(), least);
                (Vector::narrow(moved), Vector::narrow(velocity), F::narrow(left))
            });
        if left <= F::ZERO {
            return (value.reached(value.unstalled(moved, target), target), velocity);
        }
        value = value.reached(moved, target).saturated();
    }
    let (free, velocity) = value.spring(target, velocity, spring, left);
    (no_farther(value, free, stride(max_speed, left)), no_faster(velocity, max_speed))
}

fn cruise<R: Real, S: Dim, M: Dim>(
    path: impl Path<R, S, M>,
    velocity: Vector<R, M>,
    limit: Limit<R>,
    dt: R,
    least: R,
) -> (Vector<R, S>, Vector<R, M>, R) {
    let ([step, velocity], left) = limit.cruise(path.gap(), path.usable(velocity), dt);
    let step = if step.length() < least { capped(path.gap(), least) } else { step };
    (path.displaced(step), path.transported(velocity, step), left)
}

/// [`Verbs::move_toward`], compiled once for all the rare places that need it.
#[inline(never)]
pub fn advanced<F: Float, V: Verbs<F>>(value: V, target: V, distance: F) -> V {
    value.move_toward(target, distance)
}

/// How far a positive speed goes in a positive time. It is never zero, which would stand still.
fn stride<F: Float>(speed: F, dt: F) -> F {
    (speed * dt).at_least(F::MIN_POSITIVE)
}

/// On a curve, a few least steps count as no distance, as rounding could keep a gap above that for ever.
#[inline]
pub fn is_within<F: Float, V: Kind<F>>(value: V, other: V, distance: F) -> bool {
    value.distance(other) <= distance.at_least(F::of(8.0) * V::least()).at_most(F::MAX)
}

/// Whether there is a path to cruise along, and it is longer than `reach`.
#[inline]
fn is_beyond<F: Float, V: Kind<F>>(value: V, target: V, reach: F) -> bool {
    value.stand_in(target).is_none() && !is_within(value, target, reach)
}

fn no_farther<F: Float, V: Verbs<F>>(from: V, to: V, distance: F) -> V {
    if distance > F::MAX || is_within(from, to, distance) {
        return to;
    }
    advanced(from, to.saturated(), distance)
}

#[inline]
pub fn no_faster<F: Float, D: Dim>(velocity: Vector<F, D>, max_speed: F) -> Vector<F, D> {
    if max_speed > F::MAX || velocity.distance(Vector::ZERO) <= max_speed {
        return velocity;
    }
    let ordinary = max_speed.is_moderate() & velocity.length_squared().is_finite();
    Attempt { value: capped(velocity, max_speed), ordinary }
        .or_else(move || Vector::narrow(capped(velocity.saturated().widen(), max_speed.widen())))
}
