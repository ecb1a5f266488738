//! Smoothing and springs for a target that moves linearly from `previous` to `target` during the frame.
//!
//! Both models are linear, so the result is the response to a stationary target plus the response to a ramp. Nothing
//! here computes the target's velocity as `(target - previous) / dt`, because that would overflow if the target jumped
//! in a very short frame.

use super::frame_input::{FrameInput, LineInput, LineOutput, cold_frame};
use super::model::MotionModel;
use crate::formula::line::smoothing::{self, Smoothing};
use crate::formula::springs::fast::FastSpring;
use crate::formula::springs::frame::{self, is_finite, lanes, vectors};
use crate::formula::springs::general::GeneralSpring;
use crate::formula::springs::spring::{Response, Spring, State};
use crate::num::elementary::{exp_neg, exp_tail};
use crate::num::{Dim, Float, FrameEffect, Lanes, Real, Vector, cold_path, inlined};

/// Wraps exponential smoothing or a spring, so that it accounts for the target's motion during the frame.
#[derive(Clone, Copy)]
pub struct Moving<L>(pub L);

impl<F: Float> MotionModel<F> for Moving<Smoothing<F>> {
    const TARGET_MAY_MOVE: bool = true;

    /// Following the moving target is equivalent to smoothing toward a stationary one at a weighted mean of `previous`
    /// and `target`. This form of the mean cannot overflow, and equals `target` exactly on an axis where the target did
    /// not move.
    #[inline(always)]
    fn run<D: Dim>(
        self,
        FrameInput { value, previous, target, dt, .. }: LineInput<F, D>,
    ) -> LineOutput<F, D> {
        let aim = match weight_of_previous(self.0.exponent::<F>(dt)) {
            Some(weight) => {
                (target.lanes() - (target.lanes() * weight - previous.lanes() * weight)).into()
            }
            None => target,
        };
        (smoothing::smerp(value, aim, self.0, dt), Vector::ZERO)
    }
}

/// The weight of `previous` in that mean, for a frame that leaves `e^-x` of the gap: `1/x - 1/(e^x - 1)`.
///
/// The weight is at most ½, because the target's later positions count for more. It is `None` if `x` is negative or
/// infinite.
#[cfg_attr(debug_assertions, inline(never))]
#[cfg_attr(not(debug_assertions), inline(always))]
fn weight_of_previous<F: Float>(x: F) -> Option<F> {
    if x.is_within(F::ZERO, F::ONE) {
        return Some(F::ONE - exp_tail(x) / (F::ONE - x * exp_tail(x)));
    }
    cold_path();
    if x <= F::ZERO || x > F::MAX {
        return None;
    }
    let left = exp_neg(x);
    Some(F::ONE / x - left / (F::ONE - left))
}

impl<F: Float> MotionModel<F> for Moving<Spring<F>> {
    const TARGET_MAY_MOVE: bool = true;

    /// Adds the ramp response for the target's motion to the spring's step toward `previous`.
    #[inline(always)]
    fn run<D: Dim>(self, input: LineInput<F, D>) -> LineOutput<F, D> {
        let (Self(spring), FrameInput { value, velocity, previous, target, dt }) = (self, input);
        let (state, previous, target) =
            (lanes([value, velocity]), previous.lanes(), target.lanes());
        let try_fast = inlined!(|frame: FastSpring<F>| {
            // The fast formula's error in the ramp response grows with the square of the damping ratio, so an
            // overdamped spring uses the precise one.
            let is_underdamped = frame.timing().ratio <= F::ONE;
            let response = if is_underdamped {
                frame.ramp_response()
            } else {
                precise_ramp_response(spring, dt).into()
            };
            let stationary = frame::fast_frame(state, previous, frame).value;
            let next = unless_stationary(
                add_ramp(stationary, [previous, target], response),
                [previous, target],
                stationary,
            );
            is_finite(next).then_some(next)
        });
        match FastSpring::with(spring, dt, try_fast) {
            Some(next) => vectors(next).into(),
            None => cold_frame(move || {
                general_frame(vectors(state), [previous.into(), target.into()], spring, dt)
            }),
        }
    }

    #[inline]
    fn spring(self) -> Option<Spring<F>> {
        Some(self.0)
    }
}

/// The slow path for a spring with a moving target. It falls back to the wide scalar if the result overflows.
fn general_frame<F: Float, D: Dim>(
    state: State<Vector<F, D>>,
    ends @ [previous, target]: [Vector<F, D>; 2],
    spring: Spring<F>,
    dt: F,
) -> State<Vector<F, D>> {
    let FrameEffect::Moves(()) = spring.effect(dt) else {
        return frame::general_frame(state, target, spring, dt);
    };
    let stationary = frame::general_frame(state, previous, spring, dt);
    let next = unless_stationary(
        add_ramp(stationary, ends, precise_ramp_response(spring, dt).into()),
        ends,
        stationary,
    );
    if GeneralSpring::rounded(spring, dt).valid && is_finite(next) {
        return next;
    }
    let plain = spring.run_outlined(FrameInput::stationary(state[0], target, state[1], dt));
    let plain = State::from(plain).map(Vector::widen);
    let wide = GeneralSpring::<F::Wide>::new(spring, dt);
    let stationary = wide.advance(state.map(Vector::widen), previous.widen());
    let ends = ends.map(Vector::widen);
    unless_stationary(add_ramp(stationary, ends, wide.ramp_response()), ends, plain)
        .map(Vector::narrow)
}

/// The spring's ramp response, computed in `f64`. It returns a tuple because that is passed in floating-point
/// registers, and an array is not.
#[inline(never)]
fn precise_ramp_response<F: Float>(spring: Spring<F>, dt: F) -> (F, F) {
    GeneralSpring::<f64>::new(spring, dt).ramp_response().map(F::of).into()
}

/// Adds the effect of the target's motion, `(target - previous) · response`, to the result for a target that stayed at
/// `previous`.
///
/// It subtracts the negated motion. Subtracting zero leaves every value bit-identical, whereas adding zero would turn
/// `-0.0` into `0.0`.
#[inline(always)]
pub fn add_ramp<R: Real, L: Lanes<R>>(
    stationary: State<L>,
    [previous, target]: [L; 2],
    response: State<R>,
) -> State<L> {
    let back = previous - target;
    [stationary[0] - back * response[0], stationary[1] - back * response[1]]
}

/// Selects `plain` on each axis where the target did not move, and `pulled` on the others. A stationary axis is then
/// bit-identical to the stationary method, even if the ramp response overflowed.
#[inline(always)]
fn unless_stationary<R, L: Lanes<R>>(
    pulled: State<L>,
    [previous, target]: [L; 2],
    plain: State<L>,
) -> State<L> {
    [
        previous.select_eq(target, plain[0], pulled[0]),
        previous.select_eq(target, plain[1], pulled[1]),
    ]
}
