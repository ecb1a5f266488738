//! `slerp`, `rotate_toward` and angles between vectors. Each tries an `Arc` in the caller's scalar, and falls back to
//! the wide scalar.

use super::arc::Arc;
use super::drift::{self, corrected};
use crate::formula::line::lerp::lerp;
use crate::num::{D3, FastResult, Float, Lanes, Real, Space, Vector, or_widened, out_of_line};

/// The largest `|t|` that the fast `slerp` accepts. Up to this, `t` times the ratio of two moderate lengths cannot
/// overflow in the rest of the formula.
const MODERATE_EXTRAPOLATION: f64 = 1000.0;

#[inline(always)]
pub fn slerp<F: Float, D: Space>(a: Vector<F, D>, b: Vector<F, D>, t: F) -> Vector<F, D> {
    if t == F::ONE {
        return b;
    }
    // Checking validity before evaluating the formula, rather than after, is about 10% faster.
    if let Some(arc) = slerp_arc(a, b, t).ok() {
        return arc.slerp(t);
    }
    out_of_line(move || {
        if t == F::ZERO || a == b || a == Vector::ZERO || b == Vector::ZERO {
            lerp(a, b, t)
        } else {
            Vector::narrow(Arc::widened(a, b).slerp(t.widen()))
        }
    })
}

#[cfg(feature = "std")]
#[inline(always)]
pub fn try_slerp<F: Float, D: Space>(
    a: Vector<F, D>,
    b: Vector<F, D>,
    t: F,
) -> FastResult<Vector<F, D>> {
    let arc = slerp_arc(a, b, t);
    FastResult { value: arc.value.slerp(t), valid: arc.valid }
}

#[inline(always)]
fn slerp_arc<F: Float, D: Space>(a: Vector<F, D>, b: Vector<F, D>, t: F) -> FastResult<Arc<F, D>> {
    let arc = Arc::try_new(a, b, true);
    FastResult { valid: arc.valid & (t.abs() <= F::of(MODERATE_EXTRAPOLATION)), ..arc }
}

/// Turns `v` toward `target` by at most `max_angle`, which must not be zero.
#[inline(always)]
pub fn rotate_toward<F: Float, D: Space>(
    v: Vector<F, D>,
    target: Vector<F, D>,
    max_angle: F,
) -> Vector<F, D> {
    try_rotate_toward(v, target, max_angle).or_else(move || {
        if v == Vector::ZERO || target == Vector::ZERO {
            return v;
        }
        let arc = Arc::widened(v, target);
        Vector::narrow(arc.step(arc.at_least_a_step(max_angle.widen())))
    })
}

#[inline(always)]
pub fn try_rotate_toward<F: Float, D: Space>(
    v: Vector<F, D>,
    target: Vector<F, D>,
    max_angle: F,
) -> FastResult<Vector<F, D>> {
    // Only a forward turn needs a plane for opposite vectors. A vector that is turning away just stays opposite.
    let arc = Arc::try_new(v, target, max_angle > F::ZERO);
    FastResult {
        value: arc.value.step(max_angle),
        valid: arc.valid & (max_angle.abs() >= F::EPSILON),
    }
}

#[inline]
pub fn radians_between<F: Float, D: Space>(a: Vector<F, D>, b: Vector<F, D>) -> F {
    let arc = Arc::try_new(a, b, false);
    let measured =
        FastResult { value: arc.value.angle(), valid: arc.valid & arc.value.is_measurable() };
    measured.or_else(move || {
        if a == b || a == Vector::ZERO || b == Vector::ZERO {
            return F::ZERO;
        }
        F::narrow(Arc::widened(a, b).angle())
    })
}

/// Turns `v` about `axis` toward `target`, by at most `max_angle`.
///
/// Both vectors are projected perpendicular to the axis with a cross product, which also turns both by 90°. That stays
/// accurate for a vector close to the axis, where subtracting the parallel component would not.
#[inline]
pub fn rotate_toward_around<F: Float>(
    v: Vector<F, D3>,
    target: Vector<F, D3>,
    axis: Vector<F, D3>,
    max_angle: F,
) -> Vector<F, D3> {
    if max_angle == F::ZERO {
        return v;
    }
    let epsilon = F::EPSILON;
    or_widened!(
        try_rotate_toward_around(v, target, axis, max_angle, epsilon) -> Vector,
        if [v, target, axis].contains(&Vector::ZERO) => v,
        if !target.is_finite() => Vector::splat(F::NAN)
    )
}

#[inline]
fn try_rotate_toward_around<R: Real>(
    v: Vector<R, D3>,
    target: Vector<R, D3>,
    axis: Vector<R, D3>,
    max_angle: R,
    epsilon: R,
) -> FastResult<Vector<R, D3>> {
    let shrink = R::ONE / axis.length();
    let (from, to) = (axis.cross(v) * shrink, axis.cross(target) * shrink);
    let (axis_sine, target_axis_sine) = (from.length() / v.length(), to.length() / target.length());
    let arc = Arc::new(from, to, epsilon).around(axis, axis_sine);
    let change = arc.change(arc.at_least_a_step(max_angle)).quarter_turn(axis) * -shrink;
    // Leave a component exactly as it is if the turn does not change it, such as the height in a turn about Y.
    let turned =
        change.select_eq(Vector::ZERO, v, corrected(v, change, drift::length_error(v, epsilon)));
    let on_axis = axis_sine.at_most(target_axis_sine) <= R::of(4.0) * epsilon;
    let valid =
        [v, target, axis, from, to].iter().all(|vector| vector.length_squared().is_moderate());
    FastResult { value: Vector::select(on_axis, v, turned), valid }
}
