//! Drag and friction with no target. The speed `s` obeys `s' = -drag · s - friction`.
//!
//! For a time `t`, let `x = drag · t`, `φ₁ = (1 - e^-x) / x` and `φ₂ = (1 - φ₁) / x`. The exact solution travels
//! `s·t·φ₁ - friction·t²·φ₂`, and loses the speed `(drag · s + friction)·t·φ₁`. As the drag tends to zero, `φ₁` tends
//! to 1 and `φ₂` to ½, so this form never divides by a small drag.

use crate::formula::springs::spring::State;
use crate::num::elementary::{exp_neg, exp_tail, ln_ratio};
use crate::num::{Dim, FastResult, Real, Vector, cold_path};

/// Returns the displacement and the new velocity after `dt`. `velocity` must not be zero, and `drag` and `friction`
/// must not be negative.
#[inline(always)]
pub fn slide<R: Real, D: Dim>(
    velocity: Vector<R, D>,
    dt: R,
    drag: R,
    friction: R,
    epsilon: R,
) -> FastResult<State<Vector<R, D>>> {
    let mut valid = dt.is_moderate() & (drag <= R::LARGE);
    // `braking` is the friction per unit of speed. Skip it when there is only drag, because drag makes the speed too
    // small to square.
    let mut braking = friction;
    if friction != R::ZERO {
        braking = friction / velocity.length();
        valid &= velocity.length_squared().is_within(R::SMALL * R::SMALL, R::LARGE)
            & braking.is_moderate();
    }
    let Slide { mut travel, kept, lost } = unit_slide(dt, drag, braking);
    // Lose at least `epsilon` of the speed. A smaller loss would round to nothing, and the value would never stop.
    let lost = if drag + friction > R::ZERO { lost.at_least(epsilon * kept) } else { lost };
    let mut left = velocity * kept - velocity * lost;
    if lost >= kept && friction > R::ZERO {
        cold_path();
        let time = time_to_stop(drag, braking).at_most(dt);
        (travel, left) = (unit_slide(time, drag, braking).travel, Vector::ZERO);
    }
    FastResult { value: [velocity * travel, left], valid }
}

/// The solution over some time for an initial speed of 1, ignoring that friction stops the value at zero speed.
struct Slide<R> {
    travel: R,
    /// The new speed is `kept - lost`. In a short frame `kept` is exactly 1, so that a tiny loss is not rounded away.
    kept: R,
    lost: R,
}

#[cfg_attr(debug_assertions, inline)]
#[cfg_attr(not(debug_assertions), inline(always))]
fn unit_slide<R: Real>(time: R, drag: R, braking: R) -> Slide<R> {
    let (x, y) = (drag * time, braking * time);
    if x <= R::ONE {
        let second = exp_tail(x);
        let first = R::ONE - x * second;
        return Slide { travel: time * (first - y * second), kept: R::ONE, lost: (x + y) * first };
    }
    cold_path();
    let kept = exp_neg(x);
    let first = (R::ONE - kept) / x;
    Slide { travel: time * (first - y / x * (R::ONE - first)), kept, lost: y * first }
}

/// The time at which the speed reaches zero: `ln(1 + drag / braking) / drag`. The value is barely moving by then, so an
/// error in this time has little effect on where it stops.
#[inline]
fn time_to_stop<R: Real>(drag: R, braking: R) -> R {
    let sum = braking + drag;
    // Dividing by `sum - braking` rather than by `drag` cancels the rounding error of the sum.
    if sum == braking { R::ONE / braking } else { ln_ratio(braking, sum) / (sum - braking) }
}
