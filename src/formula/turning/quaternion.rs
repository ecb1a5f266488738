//! Quaternion arithmetic, with the components in the order `x y z w`. 2D rotations share the functions that preserve
//! unit length.
//!
//! Moving from `q` along a tangent `t` of length `θ` gives `q·cos θ + t·sin θ / θ`.

use super::drift::{flushed, negligible};
use crate::num::elementary::{ExpMapCoeffs, atan2_turns, sin_cos_within_half};
use crate::num::{D3, D4, Dim, Float, Lanes, Real, Vector};
use core::f64::consts::TAU;

pub type Quaternion<R> = Vector<R, D4>;

#[inline]
fn joined<R: Real>(imaginary: Vector<R, D3>, real: R) -> Quaternion<R> {
    Vector::from_array([imaginary.x, imaginary.y, imaginary.z, real])
}

/// Normalises `q` in the wide scalar. A zero quaternion becomes the identity.
pub fn unit<F: Float>(q: Quaternion<F>) -> Quaternion<F::Wide> {
    if q == Vector::ZERO { joined(Vector::ZERO, Real::ONE) } else { normalised(q) }
}

/// Normalises `v` in the wide scalar. A length within 2 `EPSILON` of 1 is left alone, because dividing by it would only
/// add rounding error.
pub fn normalised<F: Float, D: Dim>(v: Vector<F, D>) -> Vector<F::Wide, D> {
    let is_unit = excess(v.length_squared()).abs() <= F::EPSILON + F::EPSILON;
    if is_unit { v.widen() } else { v.widen().map(|x| x / v.widen().length()) }
}

/// The derivative of `q` under this angular velocity: `angular_velocity · q / 2`.
#[inline(always)]
pub fn tangent<R: Real>(q: Quaternion<R>, angular_velocity: Vector<R, D3>) -> Quaternion<R> {
    let (half, imaginary) = (angular_velocity * R::HALF, q.xyz());
    joined(half * q.w + imaginary.quarter_turn(half), -half.dot(imaginary))
}

/// The inverse of [`tangent`]: the angular velocity that gives the unit quaternion `q` this derivative.
#[inline(always)]
pub fn angular_velocity<R: Real>(q: Quaternion<R>, tangent: Quaternion<R>) -> Vector<R, D3> {
    let (imaginary, change) = (q.xyz(), tangent.xyz());
    (change * q.w - imaginary * tangent.w + change.quarter_turn(imaginary)) * R::of(2.0)
}

/// The exponential map: moves `q` along the great circle of `tangent * scale`, by that vector's length. `coeffs` must
/// be for that length.
///
/// It also renormalises `q`, by removing its [`excess`]. All the changes are summed before they are added to `q`, so
/// that a least step is not rounded away.
#[inline(always)]
pub fn turned<R: Real, L: Lanes<R>>(
    q: L,
    excess: R,
    tangent: L,
    scale: R,
    coeffs: ExpMapCoeffs<R>,
) -> L {
    let ExpMapCoeffs { square, cos_tail, sinc } = coeffs;
    let change = tangent * (scale * sinc) - q * (excess + cos_tail * (square - square * excess));
    flushed(q + change, negligible())
}

/// Rotates `q` by the rotation vector `by`, in world space.
#[inline(always)]
pub fn rotated<R: Real>(q: Quaternion<R>, by: Vector<R, D3>) -> Quaternion<R> {
    let excess = excess(q.length_squared());
    turned(
        q,
        excess,
        tangent(q, by),
        R::ONE - excess,
        ExpMapCoeffs::new(by.length_squared() * R::of(0.25)),
    )
}

/// The largest [`excess`] that the fast paths accept. Up to this, the terms that its series leaves out are well under
/// one `EPSILON`.
pub const MAX_EXCESS: f64 = 5e-5;

/// Approximates `1 - 1 / length` for a length near 1: the fraction by which a quaternion must shrink to be normalised.
#[inline]
pub fn excess<R: Real>(length_squared: R) -> R {
    let first = length_squared * R::HALF - R::HALF;
    // One term of the Taylor series is enough for `f32`. An `f64` quaternion that was converted from `f32` needs two
    // more.
    if R::SINGLE_PRECISION {
        first
    } else {
        first - first * first * (R::of(1.5) - R::of(2.5) * first)
    }
}

/// The relative rotation `b · a⁻¹`, scaled by `|a|²`. It uses exact products, so every component is accurate even when
/// tiny.
#[inline]
pub fn quotient<R: Real>(a: Quaternion<R>, b: Quaternion<R>) -> Quaternion<R> {
    let (a_imaginary, b_imaginary) = (a.xyz(), b.xyz());
    let along = b_imaginary
        .zip(a_imaginary, |b_part, a_part| R::product_difference(b_part, a.w, a_part, b.w));
    // A compensated dot product, which adds back the rounding error of each product and sum.
    let products = a.zip(b, |a, b| a * b);
    let lost = a.zip3(b, products, |a, b, product| R::product_difference(a, b, product, R::ONE));
    let (left, left_lost) = products.x.exact_difference(-products.y);
    let (right, right_lost) = products.z.exact_difference(-products.w);
    joined(
        along + a_imaginary.cross(b_imaginary),
        (left + right) + (left_lost + right_lost + lost.sum()),
    )
}

/// The rotation angle of `q`, in `0..=TAU`. `q` need not be normalised.
#[inline]
pub fn angle<R: Real>(q: Quaternion<R>) -> R {
    let axis = q.xyz();
    atan2_turns(axis.length(), axis.length_squared(), q.w, q.length()) * R::of(2.0 * TAU)
}

/// Maps three uniform samples to a uniformly random rotation, by Shoemake's method. The pairs `(x, y)` and `(z, w)`
/// each lie on a circle at a uniform angle, and the squared radius of each circle is uniform.
#[inline]
pub fn random<R: Real>([first, second, split]: [R; 3]) -> Quaternion<R> {
    let [(x, y), (z, w)] = [first, second].map(|around| sin_cos_within_half(around - R::HALF));
    let (left, right) = (split.sqrt(), (R::ONE - split).sqrt());
    Vector::from_array([x * left, y * left, z * right, w * right])
}
