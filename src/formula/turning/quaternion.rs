//! Quaternions, held as `x y z w`. What keeps their length at 1 serves 2D rotations too.

use super::drift::{flushed, negligible};
use crate::num::elementary::{ExpMapCoeffs, atan2_turns, sin_cos_within_half};
use crate::num::{D3, D4, Dim, Float, Lanes, Real, Vector};
use core::f64::consts::TAU;

pub type Quaternion<R> = Vector<R, D4>;

#[inline]
fn joined<R: Real>(imaginary: Vector<R, D3>, real: R) -> Quaternion<R> {
    Vector::from_array([imaginary.x, imaginary.y, imaginary.z, real])
}

/// The rotation that `q` stands for.
pub fn unit<F: Float>(q: Quaternion<F>) -> Quaternion<F::Wide> {
    if q == Vector::ZERO { joined(Vector::ZERO, Real::ONE) } else { normalised(q) }
}

/// A length that is 1 but for rounding is left alone, as dividing by it would only round again.
pub fn normalised<F: Float, D: Dim>(v: Vector<F, D>) -> Vector<F::Wide, D> {
    let is_unit = excess(v.length_squared()).abs() <= F::EPSILON + F::EPSILON;
    if is_unit { v.widen() } else { v.widen().map(|x| x / v.widen().length()) }
}

/// How fast `q` changes under this angular velocity: `spin · q / 2`.
#[inline(always)]
pub fn tangent<R: Real>(q: Quaternion<R>, angular_velocity: Vector<R, D3>) -> Quaternion<R> {
    let (half, imaginary) = (angular_velocity * R::HALF, q.xyz());
    joined(half * q.w + imaginary.quarter_turn(half), -half.dot(imaginary))
}

/// The reverse of [`tangent`], for a unit `q`.
#[inline(always)]
pub fn angular_velocity<R: Real>(q: Quaternion<R>, tangent: Quaternion<R>) -> Vector<R, D3> {
    let (imaginary, change) = (q.xyz(), tangent.xyz());
    (change * q.w - imaginary * tangent.w + change.quarter_turn(imaginary)) * R::of(2.0)
}

/// Goes from `q` along a great circle, as far as `tangent * scale` is long, which is the angle of `bend`.
///
/// It takes off the [`excess`] of `q`, and rounds only once at the size of `q`, so that a least step is not lost.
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

/// [`turned`] by a rotation vector.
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

/// Up to this, what [`excess`] leaves out is too small to matter.
pub const MAX_EXCESS: f64 = 5e-5;

/// The share by which a quaternion must shrink to have length 1, if that is slight.
#[inline]
pub fn excess<R: Real>(length_squared: R) -> R {
    let first = length_squared * R::HALF - R::HALF;
    // In full it is `1 - 1 / length`. An `f64` needs two more terms of that for one converted from an `f32`.
    if R::SINGLE_PRECISION {
        first
    } else {
        first - first * first * (R::of(1.5) - R::of(2.5) * first)
    }
}

/// `b · a⁻¹`, times `a`'s squared length. Every part is accurate however small.
#[inline]
pub fn quotient<R: Real>(a: Quaternion<R>, b: Quaternion<R>) -> Quaternion<R> {
    let (a_imaginary, b_imaginary) = (a.xyz(), b.xyz());
    let along = b_imaginary
        .zip(a_imaginary, |b_part, a_part| R::product_difference(b_part, a.w, a_part, b.w));
    // The dot product, with what each product and sum lost to rounding added back.
    let products = a.zip(b, |a, b| a * b);
    let lost = a.zip3(b, products, |a, b, product| R::product_difference(a, b, product, R::ONE));
    let (left, left_lost) = products.x.exact_difference(-products.y);
    let (right, right_lost) = products.z.exact_difference(-products.w);
    joined(
        along + a_imaginary.cross(b_imaginary),
        (left + right) + (left_lost + right_lost + lost.sum()),
    )
}

/// How far a quaternion of any length turns about its own axis, in `0..=TAU`.
#[inline]
pub fn angle<R: Real>(q: Quaternion<R>) -> R {
    let axis = q.xyz();
    atan2_turns(axis.length(), axis.length_squared(), q.w, q.length()) * R::of(2.0 * TAU)
}

/// Shoemake's method: a uniform point on the sphere in four dimensions lies on two circles, and the
/// square of either radius is uniform.
#[inline]
pub fn random<R: Real>([first, second, split]: [R; 3]) -> Quaternion<R> {
    let [(x, y), (z, w)] = [first, second].map(|around| sin_cos_within_half(around - R::HALF));
    let (left, right) = (split.sqrt(), (R::ONE - split).sqrt());
    Vector::from_array([x * left, y * left, z * right, w * right])
}
