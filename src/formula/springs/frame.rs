//! One complete frame of a spring: one of the formulas listed in `spring.rs`, followed by the corrections in
//! `settling.rs`.

use super::fast::FastSpring;
use super::general::GeneralSpring;
use super::settling::{Settling, rounding_scale, threshold_factor};
use super::spring::{Response, Spring, State};
use crate::formula::line::arrival::{shrunk_by_min_positive, unstalled};
use crate::num::{Dim, FastResult, Float, FrameEffect, Lanes, Vector, cold_path};

/// One frame by the fast formula, with the settling corrections. The result is valid unless it overflowed. Every lane
/// is computed independently, so this also works on SIMD registers that hold several vectors.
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

/// One frame by the fast formula, without the settling corrections. Returns the new state, and `[damping, threshold]`
/// for each axis.
///
/// An axis needs the corrections only if its damping is below its threshold. That is rare, because damping usually far
/// outweighs rounding. The threshold is zero for an axis that is at rest on its target.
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

/// One frame by the general formula, with the settling corrections. It falls back to the wide scalar for extreme
/// inputs.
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
    // If the correction itself overflowed, use the uncorrected position.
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
