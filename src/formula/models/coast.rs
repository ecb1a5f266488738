//! Sliding with no target, while the speed `s` falls as `s' = -drag · s - friction`.
//!
//! For a time `t`, let `x = drag · t`, `φ₁ = (1 - e^-x) / x` and `φ₂ = (1 - φ₁) / x`. Then the value covers
//! `s·t·φ₁ - friction·t²·φ₂`, and loses the speed `(drag · s + friction)·t·φ₁`. The two factors are 1 and ½ when
//! there is no drag, so nothing divides by a small one.

use crate::formula::springs::spring::State;
use crate::num::elementary::{exp_neg, exp_tail, ln_ratio};
use crate::num::{Dim, FastResult, Real, Vector, cold_path};

/// The step that a `velocity` other than zero gives, and the new velocity. Drag and friction are not negative.
#[inline(always)]
pub fn slide<R: Real, D: Dim>(
    velocity: Vector<R, D>,
    dt: R,
    drag: R,
    friction: R,
    epsilon: R,
) -> FastResult<State<Vector<R, D>>> {
    let mut valid = dt.is_moderate() & (drag <= R::LARGE);
    // Friction as a share of the speed. Drag alone has no need of the speed, which it makes tiny.
    let mut braking = friction;
    if friction != R::ZERO {
        braking = friction / velocity.length();
        valid &= velocity.length_squared().is_within(R::SMALL * R::SMALL, R::LARGE)
            & braking.is_moderate();
    }
    let Slide { mut travel, kept, lost } = unit_slide(dt, drag, braking);
    // A loss that rounded away would leave the velocity for ever.
    let lost = if drag + friction > R::ZERO { lost.at_least(epsilon * kept) } else { lost };
    let mut left = velocity * kept - velocity * lost;
    if lost >= kept && friction > R::ZERO {
        cold_path();
        let time = time_to_stop(drag, braking).at_most(dt);
        (travel, left) = (unit_slide(time, drag, braking).travel, Vector::ZERO);
    }
    FastResult { value: [velocity * travel, left], valid }
}

/// What some time does to each unit of speed, if nothing stops it.
struct Slide<R> {
    travel: R,
    /// The new speed is `kept - lost`. In a short frame `kept` is 1, so that a slight loss keeps its digits.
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

/// `ln(1 + drag / braking) / drag`. The speed is zero then, so an error in it hardly moves the end.
#[inline]
fn time_to_stop<R: Real>(drag: R, braking: R) -> R {
    let sum = braking + drag;
    // Dividing by what the sum really gained takes out its rounding.
    if sum == braking { R::ONE / braking } else { ln_ratio(braking, sum) / (sum - braking) }
}
