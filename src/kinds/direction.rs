//! Directions, which move along great circles of a sphere.
//!
//! The gap from `a` to `b` is the tangent vector at `a` that points toward `b`, with the angle between them as its
//! length. Displacing `a` by a tangent `x` gives `a·cos|x| + |a|·x·sin|x|/|x|`.

use super::distance::Distance;
use super::kind::{Kind, MAX_TRAVEL};
use super::motion_ops::MotionOps;
use super::path::Path;
use crate::formula::turning::arc::Arc;
use crate::formula::turning::quaternion::normalised;
use crate::formula::turning::turn;
use crate::num::elementary::ExpMapCoeffs;
use crate::num::{FastResult, Float, Real, Space, Vector};

/// A vector that is interpreted as a direction. It may have any length, and motion preserves that length.
#[derive(Clone, Copy)]
pub struct Direction<F, D>(pub Vector<F, D>);

impl<F: Float, D: Space> Kind<F> for Direction<F, D> {
    type Stored = D;
    type GapDim = D;

    #[inline]
    fn new(components: Vector<F, D>) -> Self {
        Self(components)
    }

    #[inline]
    fn components(self) -> Vector<F, D> {
        self.0
    }

    #[inline(always)]
    fn path(self, to: Self) -> FastResult<impl Path<F, D, D>> {
        Arc::try_new(self.0, to.0, true)
    }

    fn slow_path(self, to: Self) -> impl Path<F::Wide, D, D> {
        // Clamp infinite components, so that a target that overflowed still has a direction.
        Arc::widened(self.0, to.0.saturated())
    }

    #[cfg_attr(debug_assertions, inline(never))]
    #[cfg_attr(not(debug_assertions), inline)]
    fn is_at(self, target: Self) -> bool {
        let aligned = Arc::try_new(self.0, target.0, false).map(Arc::is_aligned);
        aligned.or_else(move || {
            target.is_degenerate()
                || (!self.is_degenerate() && Arc::widened(self.0, target.0).is_aligned())
        })
    }

    #[inline]
    fn is_degenerate(self) -> bool {
        self.0 == Vector::ZERO
    }

    /// Points `self` along `target` and keeps its length. If `self` is zero or not finite, the result has length 1.
    fn teleported_to(self, target: Self) -> Self {
        let own = if self.0.is_finite() { self } else { Self(Vector::ZERO) };
        match (own.is_degenerate(), target.is_degenerate()) {
            (_, true) => own,
            (true, _) => Self(Vector::narrow(normalised(target.0))),
            _ => own.move_toward(target, F::INFINITY),
        }
    }

    /// If either vector is zero there is no direction to turn from or to, so `self` stays where it is.
    #[inline]
    fn fallback_target(self, target: Self) -> Option<Self> {
        (self.is_degenerate() || target.is_degenerate()).then_some(self)
    }

    #[inline(always)]
    fn effective_velocity(self, velocity: Vector<F, D>) -> Vector<F, D> {
        perpendicular_part(self.0, velocity).or_else(move || {
            Vector::narrow(perpendicular_part(self.0.widen(), velocity.saturated().widen()).value)
                .saturated()
        })
    }

    #[cfg_attr(debug_assertions, inline(never))]
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn displaced(self, _: Self, state: [Vector<F, D>; 2]) -> (Self, Vector<F, D>) {
        let [value, velocity] = transported(self.0, state, F::EPSILON).or_else(move || {
            let wide = state.map(|vector| vector.saturated().widen());
            let [value, velocity] = transported(self.0.widen(), wide, F::EPSILON.widen()).value;
            // An infinite velocity is returned unchanged. Rotating its clamped copy would make it look like a valid
            // result.
            [
                Vector::narrow(value),
                if state[1].is_finite() { Vector::narrow(velocity) } else { state[1] },
            ]
        });
        (Self(value.cast_dim()), velocity.cast_dim())
    }
}

impl<F: Float, D: Space> Distance<F> for Direction<F, D> {
    #[inline]
    fn distance(self, other: Self) -> F {
        turn::radians_between(self.0, other.0)
    }
}

impl<F: Float, D: Space> MotionOps<F> for Direction<F, D> {
    #[cfg_attr(debug_assertions, inline(never))]
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn move_toward(self, target: Self, max_angle: F) -> Self {
        if max_angle == F::ZERO {
            self
        } else {
            Self(turn::rotate_toward(self.0, target.0, max_angle))
        }
    }
}

/// The component of `velocity` that is perpendicular to `from`.
///
/// This uses two cross products. Subtracting the parallel component would leave a large error when `velocity` is almost
/// parallel to `from`.
#[inline(always)]
fn perpendicular_part<R: Real, D: Space>(
    from: Vector<R, D>,
    velocity: Vector<R, D>,
) -> FastResult<Vector<R, D>> {
    let value = from.quarter_turn(from.cross(velocity)) * (R::ONE / from.length_squared());
    let speed_squared = velocity.length_squared();
    let is_in_range = velocity == Vector::ZERO
        || (speed_squared >= R::SMALL * R::SMALL && speed_squared.is_finite());
    FastResult { value, valid: from.length_squared().is_moderate() & is_in_range }
}

/// Moves `from` along the sphere by the tangent `step`, and parallel-transports `velocity` with it. Returns the new
/// direction and velocity.
#[inline(always)]
fn transported<R: Real, D: Space>(
    from: Vector<R, D>,
    [step, velocity]: [Vector<R, D>; 2],
    epsilon: R,
) -> FastResult<[Vector<R, D>; 2]> {
    let unit = from.normalized();
    // The motion model rounds each axis separately, so `step` is not exactly tangent. Remove its radial component,
    // which would change the length.
    let step = step - unit * unit.dot(step);
    let coeffs = ExpMapCoeffs::new(step.length_squared());
    let velocity = velocity - (step * coeffs.cos_tail + unit * coeffs.sinc) * velocity.dot(step);
    let valid = from.length_squared().is_moderate()
        & (coeffs.square <= R::of(MAX_TRAVEL * MAX_TRAVEL))
        & velocity.sum().is_finite();
    FastResult { value: [exp_map(Arc::new(from, from, epsilon), step, coeffs), velocity], valid }
}

/// The start of `arc`, moved along the sphere by the tangent `step`. `coeffs` must be for the length of `step`.
#[inline(always)]
fn exp_map<R: Real, D: Space>(
    arc: Arc<R, D>,
    step: Vector<R, D>,
    coeffs: ExpMapCoeffs<R>,
) -> Vector<R, D> {
    arc.changed(
        step * (coeffs.sinc * arc.from.length()) - arc.from * (coeffs.square * coeffs.cos_tail),
    )
}

impl<R: Real, D: Space> Path<R, D, D> for Arc<R, D> {
    #[cfg_attr(debug_assertions, inline(never))]
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn gap(self) -> Vector<R, D> {
        self.tangent()
    }

    #[cfg_attr(debug_assertions, inline(never))]
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn displaced(self, step: Vector<R, D>) -> Vector<R, D> {
        exp_map(self, step, ExpMapCoeffs::new(step.length_squared()))
    }

    #[inline]
    fn end(self) -> Vector<R, D> {
        if self.has_arrived() { self.from } else { Arc::end(self, R::ONE) }
    }

    #[inline]
    fn has_arrived(self) -> bool {
        self.is_aligned()
    }
}
