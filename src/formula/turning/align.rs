//! The rotation that aligns two axes of a model with two directions in the world.
//!
//! This is the TRIAD method. Each pair of vectors gives an orthonormal basis, the rotation matrix is `world · modelᵀ`,
//! and Shepperd's method converts that to a quaternion.

use super::arc::Arc;
use super::quaternion::{Quaternion, rotated, unit};
use crate::num::{D3, FastResult, Float, Real, Vector};

/// A main vector, which is aligned exactly, and a second vector, which is aligned as closely as possible.
pub type Pair<R> = [Vector<R, D3>; 2];

#[inline]
pub fn aligning<F: Float>(q: Quaternion<F>, model: Pair<F>, world: Pair<F>) -> Quaternion<F> {
    let is_well_conditioned = |[main, second]: Pair<F>| {
        let is_moderate = |vector: Vector<F, D3>| vector.length_squared().is_moderate();
        spans_plane([main, second], F::EPSILON)
            & is_moderate(main)
            & is_moderate(second)
            & is_moderate(main.cross(second))
    };
    let valid = is_well_conditioned(model) & is_well_conditioned(world);
    FastResult { value: matched(model, world), valid }.or_else(move || {
        if model[0] == Vector::ZERO || world[0] == Vector::ZERO {
            return q;
        }
        // A zero or parallel second vector is common in games, so handle it in `f64` where possible. The wide scalar
        // for `f64` is much slower.
        let fits = |vector: &Vector<F, D3>| {
            *vector == Vector::ZERO || vector.map(F::to_f64).length_squared().is_moderate()
        };
        if model.iter().chain(&world).all(fits) {
            slow_aligning::<F, f64>(q, model, world)
        } else {
            slow_aligning::<F, F::Wide>(q, model, world)
        }
    })
}

/// Computes the alignment in the scalar `R`, including for zero or parallel second vectors. The main vectors must not
/// be zero.
fn slow_aligning<F: Float, R: Real>(
    q: Quaternion<F>,
    model: Pair<F>,
    world: Pair<F>,
) -> Quaternion<F> {
    let [model, world] = [model, world].map(|pair| pair.map(|vector| vector.map(F::cast::<R>)));
    let epsilon = F::EPSILON.cast();
    if spans_plane(model, epsilon) && spans_plane(world, epsilon) {
        return matched(model, world).map(R::cast);
    }
    let from = unit(q).map(Real::cast::<R>);
    let arc = Arc::new(applied(from, model[0].normalized()), world[0], epsilon);
    let turned = if arc.is_aligned() {
        from
    } else if arc.is_opposite() && spans_plane(model, epsilon) {
        let [main, across, _] = axes(model);
        matched([main, across], [world[0], applied(from, across)])
    } else {
        rotated(from, arc.with_plane().scaled_axis())
    };
    turned.map(R::cast)
}

/// Rotates `v` by `q`. If `q` is not normalised, the result is scaled by `|q|²`.
fn applied<R: Real>(q: Quaternion<R>, v: Vector<R, D3>) -> Vector<R, D3> {
    let axis = q.xyz();
    v * (q.w * q.w - axis.length_squared())
        + (axis * axis.dot(v) + v.quarter_turn(axis) * q.w) * R::of(2.0)
}

/// The rotation that maps the basis of `model` onto the basis of `world`. See [`axes`].
#[inline]
fn matched<R: Real>(model: Pair<R>, world: Pair<R>) -> Quaternion<R> {
    let ([f, u, s], [d, v, t]) = (axes(model), axes(world));
    // The columns of the rotation's matrix.
    let (x, y, z) =
        (d * f.x + v * u.x + t * s.x, d * f.y + v * u.y + t * s.y, d * f.z + v * u.z + t * s.z);
    // Shepperd's method: each candidate row is the quaternion times one of its own components. The row for the largest
    // component is the accurate one.
    let squares = Quaternion::from_array([
        x.x - y.y - z.z,
        y.y - x.x - z.z,
        z.z - x.x - y.y,
        x.x + y.y + z.z,
    ]);
    let row = match squares.largest_axis() {
        0 => [R::ONE + squares.x, x.y + y.x, x.z + z.x, y.z - z.y],
        1 => [x.y + y.x, R::ONE + squares.y, y.z + z.y, z.x - x.z],
        2 => [x.z + z.x, y.z + z.y, R::ONE + squares.z, x.y - y.x],
        _ => [y.z - z.y, z.x - x.z, x.y - y.x, R::ONE + squares.w],
    };
    let row = Quaternion::from_array(row);
    row.map(|x| x / row.length())
}

/// The orthonormal basis of a pair: along `main`, toward `second`, and perpendicular to both.
#[inline]
fn axes<R: Real>([main, second]: Pair<R>) -> [Vector<R, D3>; 3] {
    let (main, side) = (main.normalized(), main.cross(second).normalized());
    [main, main.quarter_turn(side), side]
}

/// Whether the two vectors define a plane: neither is zero, and they are not parallel or opposite. A NaN returns
/// `true`, so that it propagates to the result.
#[inline]
fn spans_plane<R: Real>([main, second]: Pair<R>, epsilon: R) -> bool {
    let arc = Arc::new(main, second, epsilon);
    !(arc.is_aligned() | arc.is_opposite())
}
