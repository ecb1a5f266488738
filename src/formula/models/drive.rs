//! The velocity for a rigid body whose engine integrates `position += velocity · dt`.
//!
//! The result is `keep · velocity + pull · gap / dt`. For a spring, the two gains are chosen so that this discrete
//! system has the same poles as the continuous spring.

use super::pace::{Family, TowardPace};
use crate::formula::springs::general::oscillation_turns;
use crate::formula::springs::spring::{Spring, Timing};
use crate::num::elementary::{cos_sinc_tails, exp_neg_and_complement, sin_cos};
use crate::num::{Dim, FastResult, Float, FrameEffect, Real, Vector};

/// The constant velocity that closes the whole `gap` in `dt`.
#[inline(always)]
pub fn closing_velocity<R: Real, D: Dim>(gap: Vector<R, D>, dt: R) -> FastResult<Vector<R, D>> {
    FastResult::if_finite(gap.map(|part| part / dt))
}

/// The velocity that closes `gap` at `pace`. It is computed in the scalar `R`, which is wider than `F` on the slow
/// path.
#[inline(always)]
pub fn at_pace<F: Float, R: Real, D: Dim>(
    gap: Vector<R, D>,
    velocity: Vector<R, D>,
    dt: F,
    pace: TowardPace<F>,
) -> FastResult<Vector<R, D>> {
    let (keep, pull) = gains(pace, gap.length(), dt);
    let pulled = closing_velocity(gap, dt.cast()).value * pull;
    let velocity = FastResult::if_finite(keep.map_or(pulled, |keep| velocity * keep + pulled));
    // Two cases need the slow path. A tiny `pull` may have underflowed. And a tiny step may be shorter than a gap whose
    // squared length underflowed.
    let has_usable_step =
        if let TowardPace::Speed(speed) = pace { speed * dt >= F::SMALL } else { true };
    FastResult {
        valid: velocity.valid & dt.is_moderate() & (pull >= R::SMALL) & has_usable_step,
        ..velocity
    }
}

/// Returns the gains `(keep, pull)` for one tick. `keep` is `None` for a pace that has no momentum.
#[cfg_attr(debug_assertions, inline(never))]
#[cfg_attr(not(debug_assertions), inline(always))]
fn gains<F: Float, R: Real>(pace: TowardPace<F>, distance: R, dt: F) -> (Option<R>, R) {
    match pace.family() {
        Family::ConstantSpeed(speed) => {
            let max_step = speed.cast::<R>() * dt.cast();
            (None, if distance == R::ZERO { R::ONE } else { (max_step / distance).at_most(R::ONE) })
        }
        Family::Smooth(smoothing) => match smoothing.effect(dt) {
            FrameEffect::Unchanged => (None, R::ZERO),
            FrameEffect::Arrives => (None, R::ONE),
            FrameEffect::Moves(_) => (None, exp_neg_and_complement(smoothing.exponent::<R>(dt)).1),
        },
        Family::Spring(spring) => match spring.effect(dt) {
            FrameEffect::Moves(()) => spring_gains(spring, dt),
            _ => (None, R::ONE),
        },
    }
}

/// Returns the gains `(keep, pull)` for a spring, by pole matching.
///
/// A spring's motion is the sum of two modes, which one tick multiplies by the poles `a` and `b`. The body has the same
/// poles if `keep = a · b` and `pull = (1 - a)(1 - b)`.
#[inline(always)]
fn spring_gains<F: Float, R: Real>(spring: Spring<F>, dt: F) -> (Option<R>, R) {
    let timing @ Timing { ratio, dt, .. } = spring.timing::<R>(dt);
    let ratio = ratio.at_least(min_damping_ratio(timing.phase()));
    let (left, gone) = exp_neg_and_complement(ratio * timing.phase());
    let (phase, q_squared) = (timing.phase(), (R::ONE - ratio) * (R::ONE + ratio));
    let pull = if ratio > R::ONE {
        let spread = ratio + (-q_squared).sqrt();
        exp_neg_and_complement(phase / spread).1 * exp_neg_and_complement(phase * spread).1
    } else {
        // The poles are complex conjugates here. Writing `pull` with the versine, `1 - cos`, avoids cancellation.
        let versine = match q_squared * phase * phase {
            _ if ratio == R::ONE => R::ZERO,
            square if square <= R::ONE => square * cos_sinc_tails(square).0,
            _ => {
                R::ONE
                    - sin_cos(oscillation_turns(spring.tuning.cast(), ratio, dt, q_squared.sqrt()))
                        .1
            }
        };
        gone * gone + (left + left) * versine
    };
    (Some(left * left), pull)
}

/// The smallest damping ratio at which a tick of `phase = ω·dt` radians cannot add energy. With less, a variable `dt`
/// could pump the spring by parametric resonance.
///
/// The exact bound starts as `phase / 4` and peaks at 0.386, which is rounded up to 0.4.
#[inline(always)]
fn min_damping_ratio<R: Real>(phase: R) -> R {
    (phase * R::of(0.25)).at_most(R::of(0.4))
}
