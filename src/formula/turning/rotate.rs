//! Rotation by a given angle: about a pivot in 2D, or about an axis in 3D.
//!
//! The 3D case is Rodrigues' formula for a unit axis `k`: `v + (k × v)·sin θ + k × (k × v)·(1 - cos θ)`.

use crate::num::elementary::sin_cos_radians;
use crate::num::{D2, D3, FastResult, Float, Real, Vector, or_widened};

#[inline]
pub fn around<F: Float>(point: Vector<F, D2>, pivot: Vector<F, D2>, angle: F) -> Vector<F, D2> {
    if angle == F::ZERO || point == pivot {
        return point;
    }
    let (sin, cos) = sin_cos_radians(angle);
    or_widened!(try_around(point, pivot, sin, cos) -> Vector)
}

#[inline]
fn try_around<R: Real>(
    point: Vector<R, D2>,
    pivot: Vector<R, D2>,
    sin: R,
    cos: R,
) -> FastResult<Vector<R, D2>> {
    FastResult::if_finite(pivot + (point - pivot).rotated_about_z(sin, cos))
}

#[inline]
pub fn around_axis<F: Float>(v: Vector<F, D3>, axis: Vector<F, D3>, angle: F) -> Vector<F, D3> {
    if angle == F::ZERO || axis == Vector::ZERO {
        return v;
    }
    let (sin, cos) = sin_cos_radians(angle);
    or_widened!(try_around_axis(v, axis, sin, cos) -> Vector)
}

/// Rodrigues' formula. It divides by the axis's length last, because normalising the axis first would square that
/// rounding error.
#[inline]
fn try_around_axis<R: Real>(
    v: Vector<R, D3>,
    axis: Vector<R, D3>,
    sin: R,
    cos: R,
) -> FastResult<Vector<R, D3>> {
    let sideways = axis.cross(v);
    let inward = sideways.quarter_turn(axis);
    FastResult {
        value: v
            + (sideways * (sin / axis.length())
                + inward * ((R::ONE - cos) / axis.length_squared())),
        valid: axis.length_squared().is_moderate() & v.length_squared().is_moderate(),
    }
}
