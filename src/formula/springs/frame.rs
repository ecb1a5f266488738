//! One frame of a spring: a formula from the table in `spring.rs`, and then the rules for arriving.

use super::fast::FastSpring;
use super::general::GeneralSpring;
use super::settling::{Settling, rounding_scale, threshold_factor};
use super::spring::{Response, Spring, State};
use crate::formula::line::arrival::{shrunk_by_min_positive, unstalled};
use crate::num::{Dim, FastResult, Float, FrameEffect, Lanes, Vector, cold_path};

/// It is ordinary unless something overflowed. No lane's result depends on another lane.
#[inline(always)]
pub fn fast_frame<F: Float, L: Lanes<F>>(
    state: State<L>,
    target: L,
    frame: FastSpring<F>,
) -> FastResult<State<L>> {
    let (next @ [position, velocity], [damping, threshold]) = raw_frame(state, target, frame);
    let valid = is_finite(next);
    if !(damping.any_lt(threshold) && frame.timing().is_damped && valid) {
        return FastResult { value: next, valid };
    }
    cold_path();
    let settled = Settling::new(frame.timing()).position(state, next, target);
    let value = [
        damping.select_lt(threshold, settled, position),
        damping.select_lt(threshold, shrunk_by_min_positive(velocity), velocity),
    ];
    FastResult { value, valid }
}

/// The formula alone. With it come the damping on each axis, and the level below which that axis needs the rules for
/// arriving. Most of the way, damping far outweighs rounding. An axis at rest needs no rule either.
#[inline(always)]
pub fn raw_frame<F: Float, L: Lanes<F>>(
    state @ [from, velocity]: State<L>,
    target: L,
    frame: FastSpring<F>,
) -> (State<L>, [L; 2]) {
    let next = frame.advance(state, target);
    let (zero, rounding_scale) = (from.splat_like(F::ZERO), rounding_scale(next[0]));
    let threshold =
        from.select_eq(target, velocity.select_eq(zero, zero, rounding_scale), rounding_scale);
    (next, [frame.damping(state, target, threshold_factor()), threshold])
}

pub fn general_frame<F: Float, D: Dim>(
    state: State<Vector<F, D>>,
    target: Vector<F, D>,
    spring: Spring<F>,
    dt: F,
) -> State<Vector<F, D>> {
    let response = match spring.effect(dt) {
        FrameEffect::Unchanged => return state,
        FrameEffect::Arrives => return [target, Vector::ZERO],
        FrameEffect::Moves(()) => GeneralSpring::rounded(spring, dt),
    };
    let (next, timing) = (response.value.advance(state, target), spring.timing(dt));
    let settling = Settling::new(timing);
    if response.valid && is_finite(next) {
        let settled = [settling.position(state, next, target), shrunk_by_min_positive(next[1])];
        return if timing.is_damped { settled } else { next };
    }
    if state == [target, Vector::ZERO] {
        return state;
    }
    let next = GeneralSpring::new(spring, dt).advance(state.map(Vector::widen), target.widen());
    let next = next.map(Vector::narrow);
    if !(timing.is_damped && next[0].is_finite() && next[1].is_finite()) {
        return next;
    }
    if !settling.is_usable() {
        return [unstalled(state[0], next[0], target, false), shrunk_by_min_positive(next[1])];
    }
    let position = settling.position(state, next, target);
    // A landing that itself overflowed is dropped.
    [
        position.abs().select_lt(Vector::splat(F::INFINITY), position, next[0]),
        shrunk_by_min_positive(next[1]),
    ]
}

#[inline(always)]
pub fn vectors<F: Float, D: Dim>([position, velocity]: State<F::Lanes<D>>) -> State<Vector<F, D>> {
    [position.into(), velocity.into()]
}

#[inline(always)]
pub fn lanes<F: Float, D: Dim>([position, velocity]: State<Vector<F, D>>) -> State<F::Lanes<D>> {
    [position.lanes(), velocity.lanes()]
}

#[inline(always)]
pub fn is_finite<F: Float, L: Lanes<F>>([position, velocity]: State<L>) -> bool {
    (position + velocity).abs().all_lt(position.splat_like(F::INFINITY))
}
