//! Maps uniform samples in `0..1` to points in shapes, by inverse transform sampling.
//!
//! For a sample `u`, a disc's radius is `R·√u` and a ball's is `R·∛u`. The parameter `around` is the sample for the
//! angle, and `outward` is the sample for the radius.

use crate::formula::line::lerp::lerp_formula;
use crate::num::elementary::{cbrt, sin_cos_radians, sin_cos_within_half, to_turns};
use crate::num::{D1, D2, D3, Dim, FastResult, Float, Real, Space, Vector, or_widened};

/// Maps the sample `along` to the half-open range between `a` and `b`. It rounds down, so that every float in a narrow
/// range is equally likely.
#[inline]
pub fn between<F: Float>(a: F, b: F, along: F) -> F {
    let (low, high) = a.sorted(b);
    let value = lerp_formula::<F, D1>(low.into(), high.into(), along).x;
    let rounded_up = (value - low > (high - low) * along) | (value >= high);
    if rounded_up & (value > low) { value.next_toward(-F::ONE) } else { value }
}

/// Maps the sample `along` to the range `(-reach, reach]`.
#[inline(always)]
pub fn symmetric_sample<R: Real>(reach: R, along: R) -> R {
    reach * (R::ONE - (along + along))
}

/// Maps the sample `around` to the sine and cosine of a uniformly distributed angle.
#[inline(always)]
fn direction<R: Real>(around: R) -> (R, R) {
    sin_cos_within_half(symmetric_sample(R::HALF, around))
}

#[inline(always)]
fn half_angle_in_turns<R: Real>(half_angle: R) -> R {
    to_turns(half_angle.abs()).at_most(R::HALF)
}

#[inline(always)]
pub fn disc_radius<R: Real>(radius: R, outward: R) -> R {
    radius.abs() * outward.sqrt()
}

/// Maps the sample `outward` to a radius between `a` and `b`, uniformly by area. It uses the ratio of the radii,
/// because their squares could overflow.
#[inline]
pub fn ring_radius<R: Real>(a: R, b: R, outward: R) -> R {
    let (inner, outer) = a.abs().sorted(b.abs());
    let ratio = if outer == R::ZERO { inner } else { inner / outer };
    let hole = ratio * ratio;
    disc_radius(outer, hole + (R::ONE - hole) * outward)
}

#[inline(always)]
pub fn on_circle<R: Real, D: Space>(center: Vector<R, D>, radius: R, around: R) -> Vector<R, D> {
    let (sin, cos) = direction(around);
    Vector::new(center.x + cos * radius, center.y + sin * radius, center.z)
}

#[inline(always)]
pub fn in_circle<R: Real, D: Space>(
    center: Vector<R, D>,
    radius: R,
    [around, outward]: [R; 2],
) -> Vector<R, D> {
    on_circle(center, disc_radius(radius, outward), around)
}

#[inline]
pub fn in_sector<R: Real>(
    radius: R,
    heading: R,
    half_angle: R,
    [around, outward]: [R; 2],
) -> Vector<R, D2> {
    let (sin, cos) = sin_cos_radians(heading);
    on_arc(Vector::new(cos, sin, R::ZERO), half_angle, [around]) * disc_radius(radius, outward)
}

/// The width of a triangle grows linearly with the distance from the corner `a`, so that distance is `√outward`, as for
/// a disc's radius.
#[inline]
pub fn in_triangle<F: Float, D: Dim>(
    [a, b, c]: [Vector<F, D>; 3],
    [across, outward]: [F; 2],
) -> Vector<F, D> {
    lerp_formula(a, lerp_formula(b, c, across), outward.sqrt())
}

#[inline]
pub fn in_sphere<R: Real>(radius: R, [around, down, outward]: [R; 3]) -> Vector<R, D3> {
    on_unit_sphere(around, down) * (radius.abs() * cbrt(outward))
}

/// By Archimedes' hat-box theorem, a uniform height on a sphere gives a uniform distribution by area.
#[inline]
pub fn on_unit_sphere<R: Real>(around: R, down: R) -> Vector<R, D3> {
    let axis_point = Vector::new(R::ZERO, R::ZERO, symmetric_sample(R::ONE, down));
    on_circle(axis_point, R::of(2.0) * (down * (R::ONE - down)).sqrt(), around)
}

#[inline]
pub fn on_arc<R: Real, D: Space>(v: Vector<R, D>, half_angle: R, [around]: [R; 1]) -> Vector<R, D> {
    if v == Vector::ZERO {
        return v;
    }
    let (sin, cos) = sin_cos_within_half(symmetric_sample(half_angle_in_turns(half_angle), around));
    v.rotated_about_z(sin, cos)
}

#[inline]
pub fn in_cone<F: Float, D: Space>(
    v: Vector<F, D>,
    half_angle: F,
    [around, outward]: [F; 2],
) -> Vector<F, D> {
    or_widened!(try_in_cone(v, half_angle, around, outward) -> Vector, if v == Vector::ZERO => v)
}

/// Samples a direction in a cone. The spherical cap within `θ` of the axis has an area proportional to `sin²(θ/2)`. The
/// usual form, `1 - cos θ`, is equivalent but rounds to zero for a narrow cone.
#[inline(always)]
fn try_in_cone<R: Real, D: Space>(
    v: Vector<R, D>,
    half_angle: R,
    around: R,
    outward: R,
) -> FastResult<Vector<R, D>> {
    let (rim_sin, rim_cos) = sin_cos_within_half(half_angle_in_turns(half_angle) * R::HALF);
    let half_sin = disc_radius(rim_sin, outward);
    let half_cos_squared = (R::ONE - outward) + outward * rim_cos * rim_cos;
    let sin = (half_sin + half_sin) * half_cos_squared.sqrt();
    let cos = half_cos_squared - half_sin * half_sin;
    try_perpendicular(v, around).map(|side| v * cos + side * (sin * v.length()))
}

/// Maps the sample `around` to a unit vector perpendicular to `normal`.
#[inline]
pub fn perpendicular<F: Float>(normal: Vector<F, D3>, around: F) -> Vector<F, D3> {
    or_widened!(
        try_perpendicular(normal, around) -> Vector,
        if normal == Vector::ZERO => on_circle(Vector::ZERO, F::ONE, around)
    )
}

#[inline(always)]
fn try_perpendicular<R: Real, D: Space>(
    normal: Vector<R, D>,
    around: R,
) -> FastResult<Vector<R, D>> {
    let Vector { x, y, z, .. } = normal;
    // Build a perpendicular vector by ignoring the smaller of `y` and `z`. That keeps at least half of the squared
    // length, so it is well conditioned.
    let first =
        if z.abs() >= y.abs() { Vector::new(z, R::ZERO, -x) } else { Vector::new(y, -x, R::ZERO) };
    let second = first.quarter_turn(Vector::new(x, y, z));
    let (sin, cos) = direction(around);
    FastResult {
        value: first * (cos / first.length()) + second * (sin / second.length()),
        valid: normal.length_squared().is_moderate(),
    }
}

#[inline]
pub fn with_length<F: Float, D: Space>(v: Vector<F, D>, length: F) -> Vector<F, D> {
    or_widened!(try_with_length(v, length) -> Vector, if v == Vector::ZERO => v)
}

#[inline(always)]
fn try_with_length<R: Real, D: Space>(v: Vector<R, D>, length: R) -> FastResult<Vector<R, D>> {
    FastResult {
        value: v * (length / v.length()),
        valid: v.length_squared().is_moderate() & length.is_moderate(),
    }
}
