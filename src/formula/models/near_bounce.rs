//! A spring that bounces only near its target, for the logarithm of a ratio.
//!
//! A light spring overshoots by a share of the way that it came. In logarithms the way from nearly nothing is long,
//! and so a pop-up would peak at many times its size. So beyond a factor of 2 the spring is critically damped, and
//! a frame is split wherever it crosses that edge.

use super::frame_input::{FrameInput, LineInput, LineOutput};
use super::model::MotionModel;
use crate::formula::springs::spring::Spring;
use crate::num::{Dim, Float, Vector};
use core::f64::consts::LN_2;

/// A factor of 2, and a little more so that rounding does not take a swing of just that size over it.
const EDGE: f64 = LN_2 + 1e-4;
/// How far past the edge a crossing may be found. It changes the peak by up to twice this share.
const PRECISION: f64 = 0.005;
/// Enough for several swings. The rest of a frame that is longer still is taken in one piece.
const MAX_PROBES: usize = 64;

/// The same law on a light spring and on a critical one.
#[derive(Clone, Copy)]
pub struct NearBounce<L> {
    pub near: L,
    pub far: L,
}

impl<F: Float, L: MotionModel<F>> MotionModel<F> for NearBounce<L> {
    const TARGET_MAY_MOVE: bool = L::TARGET_MAY_MOVE;

    /// It looks ahead by times too short to hide a crossing. Each look starts from the last crossing, so a frame
    /// with none is one exact step.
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

/// A time in which the gap cannot cross the edge by more than the precision, while the target goes at `drift`.
#[inline]
fn time_to_edge<F: Float>(gap: F, speed: F, drift: F, omega: F) -> F {
    let (edge, swing) = (F::of(EDGE), speed / omega);
    if drift == F::ZERO && gap * gap + swing * swing <= edge * edge {
        return F::INFINITY;
    }
    let distance = (gap - edge).abs() + F::of(PRECISION);
    // The spring's pull is at most `ω²` times the gap. From rest, that covers the distance at this mean speed.
    let pulled = omega * (F::HALF * distance * gap.at_least(edge)).sqrt();
    distance / (speed + drift + pulled)
}
