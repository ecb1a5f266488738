//! A spring that is underdamped only near its target. Ratios use it, in log space.
//!
//! An underdamped spring overshoots by a fraction of the distance that it travelled. In log space, the distance from
//! nearly zero is very large, so a growing pop-up would peak at many times its final size. To prevent that, the spring
//! is critically damped while it is more than a factor of 2 from the target. A frame is split at each crossing of that
//! boundary.

use super::frame_input::{FrameInput, LineInput, LineOutput};
use super::model::MotionModel;
use crate::formula::springs::spring::Spring;
use crate::num::{Dim, Float, Vector};
use core::f64::consts::LN_2;

/// The gap at which the damping changes: a factor of 2. The small margin stops rounding from pushing an oscillation of
/// exactly that size over the boundary.
const EDGE: f64 = LN_2 + 1e-4;
/// How far the gap may pass `EDGE` before the crossing is detected. The relative error in the peak is at most twice
/// this.
const PRECISION: f64 = 0.005;
/// Limits the search for crossings, to bound the cost of a frame. It is enough for several oscillations. Any time that
/// is left after that is taken in a single step.
const MAX_PROBES: usize = 64;

/// The same model twice: underdamped for use `near` the target, and critically damped for use `far` from it.
#[derive(Clone, Copy)]
pub struct NearBounce<L> {
    pub near: L,
    pub far: L,
}

impl<F: Float, L: MotionModel<F>> MotionModel<F> for NearBounce<L> {
    const TARGET_MAY_MOVE: bool = L::TARGET_MAY_MOVE;

    /// Probes forward in time, in increments too short to miss a crossing. Each probe is one step from the last
    /// crossing, so a frame with no crossing is a single exact step.
    fn run<D: Dim>(self, mut input: LineInput<F, D>) -> LineOutput<F, D> {
        let is_far = |gap: Vector<F, D>| gap.length() > F::of(EDGE);
        let model_for = |input: LineInput<F, D>| {
            if is_far(input.previous - input.value) { self.far } else { self.near }
        };
        let omega = self.spring().map_or(F::ZERO, |spring| spring.timing(F::ZERO).omega);
        let drift = (input.target - input.previous).length() / input.dt;
        let (mut gap, mut velocity, mut dt) =
            (input.previous - input.value, input.velocity, F::ZERO);
        for _ in 0..MAX_PROBES {
            dt = dt + time_to_edge(gap.length(), velocity.length(), drift, omega);
            if dt >= input.dt || dt.is_nan() {
                break;
            }
            let target = input.previous + (input.target - input.previous) * (dt / input.dt);
            let value;
            (value, velocity) = model_for(input).run_outlined(FrameInput { target, dt, ..input });
            gap = target - value;
            if is_far(gap) != is_far(input.previous - input.value) {
                input =
                    FrameInput { value, velocity, previous: target, dt: input.dt - dt, ..input };
                dt = F::ZERO;
            }
        }
        model_for(input).run_outlined(input)
    }

    #[inline]
    fn spring(self) -> Option<Spring<F>> {
        self.near.spring()
    }

    fn is_frozen(self, dt: F) -> bool {
        self.near.is_frozen(dt)
    }
}

/// A time within which the gap cannot pass `EDGE` by more than `PRECISION`. `drift` is the target's speed.
#[inline]
fn time_to_edge<F: Float>(gap: F, speed: F, drift: F, omega: F) -> F {
    let (edge, amplitude) = (F::of(EDGE), speed / omega);
    if drift == F::ZERO && gap * gap + amplitude * amplitude <= edge * edge {
        return F::INFINITY;
    }
    let distance = (gap - edge).abs() + F::of(PRECISION);
    // The acceleration is at most `ω² · gap`. Starting from rest, that covers `distance` at this mean speed.
    let pulled = omega * (F::HALF * distance * gap.at_least(edge)).sqrt();
    distance / (speed + drift + pulled)
}
