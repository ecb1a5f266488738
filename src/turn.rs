//! Turning one vector toward another.

use crate::adapter::{MintType, TowardAdapter, TowardScalar, Value, unpack};
use crate::interpolate::lerp;
use crate::num::elementary::{angle_of, sin_cos, sin_cos_within_half, to_turns};
use crate::num::{Attempt, D3, Float, Real, Space, Vector, out_of_line};

/// Turning one vector toward another, in their own plane and the short way.
///
/// Vectors within 4 `EPSILON` radians of a half turn are *opposite*, and have no such plane.
/// In 2D they turn counterclockwise. In 3D they turn toward `Z × self`, which agrees with 2D
/// in the XY plane, and toward +X when `self` lies along Z.
///
/// In a y-up world that takes an about-turn through the sky. To stay on the ground, turn the
/// 2D form, or turn a yaw with [`move_toward_angle`](crate::TowardAngle::move_toward_angle):
///
/// ```
/// use ext::*;
/// use glam::{Vec3, Vec3Swizzles, vec3};
///
/// let (facing, wanted) = (Vec3::X, Vec3::NEG_X);
/// assert_eq!(facing.slerp_with_length(wanted, 0.5), Vec3::Y);
///
/// let flat = facing.xz().slerp_with_length(wanted.xz(), 0.5);
/// assert_eq!(vec3(flat.x, 0.0, flat.y), Vec3::Z);
/// ```
#[diagnostic::on_unimplemented(
    note = "enable its feature: `bevy-0NN`, `glam-0NN` or `nalgebra-0NN`"
)]
pub trait TowardTurn<F: TowardScalar>: Value<F, Dim: Space> {
    /// A fraction `t` of the way to `other`, with the direction turning at a constant rate and
    /// the length changing linearly.
    ///
    /// `t` is not clamped, and an extrapolated length may pass through zero. If either end is
    /// zero, this is [`lerp_to`](crate::TowardInterpolate::lerp_to).
    ///
    /// ```
    /// # use {approx::assert_relative_eq, ext::*, glam::vec2};
    /// let (a, b) = (vec2(2.0, 0.0), vec2(0.0, 4.0));
    /// assert_relative_eq!(a.slerp_with_length(b, 0.5), vec2(1.0, 1.0).normalize() * 3.0);
    /// assert_eq!(a.slerp_with_length(b, 2.0), vec2(-6.0, 0.0));
    /// assert_eq!(a.slerp_with_length(-a, 0.5), vec2(0.0, 2.0));
    /// ```
    #[doc(alias("slerp", "Slerp", "SlerpUnclamped"))]
    #[inline(always)]
    #[must_use]
    fn slerp_with_length(self, other: Self, t: F) -> Self {
        Self::pack(slerp(unpack(self), unpack(other), t))
    }

    /// Turns by `max_angle` toward `target`'s direction, never past it, keeping its own length.
    ///
    /// Within 4 `EPSILON` radians of that direction it is aligned, and stays bit for bit
    /// whatever the angle; an arrival is always aligned. A negative angle turns away and stops
    /// opposite. If either vector is zero, the result is `self`.
    ///
    /// ```
    /// # use {approx::assert_relative_eq, ext::*, glam::{Vec2, vec2}};
    /// let (aim, enemy) = (vec2(2.0, 0.0), vec2(0.0, 64.0));
    /// assert_relative_eq!(aim.rotate_toward(enemy, 0.5), Vec2::from_angle(0.5) * 2.0);
    /// assert_eq!(aim.rotate_toward(enemy, 3.0), vec2(0.0, 2.0));
    /// assert_eq!(aim.rotate_toward(Vec2::ZERO, 3.0), aim);
    /// ```
    #[doc(alias("rotate_towards", "RotateTowards"))]
    #[inline(always)]
    #[must_use]
    fn rotate_toward(self, target: Self, max_angle: F) -> Self {
        Self::pack(rotate_toward(unpack(self), unpack(target), max_angle))
    }
}

impl<F: TowardScalar, T: TowardAdapter<Mint: MintType<Scalar = F>>> TowardTurn<F> for T {}

/// Up to this `t`, the ratio of two moderate lengths leaves room for the rest of the formula.
const MODERATE_EXTRAPOLATION: f64 = 1000.0;

#[inline(always)]
pub fn slerp<F: Float, D: Space>(a: Vector<F, D>, b: Vector<F, D>, t: F) -> Vector<F, D> {
    if t == F::ONE {
        return b;
    }
    // Testing before the long formula, and not after, is a tenth faster.
    if let Attempt { value: arc, ordinary: true } = slerp_arc(a, b, t) {
        return arc.slerp(t);
    }
    out_of_line(move || {
        if t == F::ZERO || a == b || a == Vector::ZERO || b == Vector::ZERO {
            return lerp(a, b, t);
        }
        Vector::narrow(Arc::careful(a, b).slerp(t.widen()))
    })
}

#[inline(always)]
pub fn try_slerp<F: Float, D: Space>(
    a: Vector<F, D>,
    b: Vector<F, D>,
    t: F,
) -> Attempt<Vector<F, D>> {
    let Attempt { value: arc, ordinary } = slerp_arc(a, b, t);
    Attempt { value: Vector::select(t == F::ONE, b, arc.slerp(t)), ordinary }
}

#[inline(always)]
fn slerp_arc<F: Float, D: Space>(a: Vector<F, D>, b: Vector<F, D>, t: F) -> Attempt<Arc<F, D>> {
    let arc = Arc::attempt(a, b);
    Attempt { ordinary: arc.ordinary & (t.abs() <= F::of(MODERATE_EXTRAPOLATION)), ..arc }
}

#[inline(always)]
pub fn rotate_toward<F: Float, D: Space>(
    v: Vector<F, D>,
    target: Vector<F, D>,
    max_angle: F,
) -> Vector<F, D> {
    try_rotate_toward(v, target, max_angle).or_else(move || {
        if max_angle == F::ZERO || v == Vector::ZERO || target == Vector::ZERO {
            return v;
        }
        let arc = Arc::careful(v, target);
        if max_angle < F::ZERO && arc.is_opposite() {
            return v;
        }
        Vector::narrow(arc.step(max_angle.widen()))
    })
}

#[inline(always)]
pub fn try_rotate_toward<F: Float, D: Space>(
    v: Vector<F, D>,
    target: Vector<F, D>,
    max_angle: F,
) -> Attempt<Vector<F, D>> {
    let arc = Arc::attempt(v, target);
    Attempt { value: arc.value.step(max_angle), ordinary: arc.ordinary }
}

/// The way round from one vector to another.
#[derive(Clone, Copy)]
struct Arc<R, D> {
    from: Vector<R, D>,
    to: Vector<R, D>,
    /// The sine and cosine of the angle, both times the product of the lengths.
    sin: R,
    cos: R,
    sin_squared: R,
    /// What the arc turns about, of any length.
    normal: Vector<R, D3>,
    normal_length: R,
    /// The angle within which two directions count as one.
    tolerance: R,
}

impl<F: Float, D: Space> Arc<F, D> {
    #[inline(always)]
    fn attempt(from: Vector<F, D>, to: Vector<F, D>) -> Attempt<Self> {
        let arc = Self::new(from, to, F::EPSILON);
        let moderate = from.length_squared().is_moderate() & to.length_squared().is_moderate();
        Attempt { value: arc, ordinary: moderate & !arc.is_opposite() }
    }

    fn careful(from: Vector<F, D>, to: Vector<F, D>) -> Arc<F::Wide, D> {
        let arc = Arc::new(from.widen(), to.widen(), F::EPSILON.widen());
        if !arc.is_opposite() {
            return arc;
        }
        let z_cross_from = Vector::new(-from.y, from.x, F::ZERO);
        let along_z = z_cross_from == Vector::ZERO;
        let side = if along_z { Vector::new(F::ONE, F::ZERO, F::ZERO) } else { z_cross_from };
        let normal = arc.from.cross(side.widen());
        Arc { normal, normal_length: normal.length(), ..arc }
    }
}

impl<R: Real, D: Space> Arc<R, D> {
    #[inline(always)]
    fn new(from: Vector<R, D>, to: Vector<R, D>, epsilon: R) -> Self {
        let normal = from.cross(to);
        let (sin, sin_squared) = match D::COUNT {
            2 => (normal.z.abs(), normal.z * normal.z),
            _ => (normal.length(), normal.length_squared()),
        };
        let (cos, tolerance) = (from.dot(to), R::of(4.0) * epsilon);
        // Parallel vectors have no normal and need none, but it is divided by.
        let normal_length = sin.at_least(tolerance * tolerance * cos);
        Self { from, to, sin, cos, sin_squared, normal, normal_length, tolerance }
    }

    #[inline(always)]
    fn is_aligned(self) -> bool {
        self.sin <= self.tolerance * self.cos
    }

    #[inline(always)]
    fn is_opposite(self) -> bool {
        self.sin <= -self.tolerance * self.cos
    }

    /// `from`, a quarter turn along the arc and `normal_length` times as long.
    #[inline(always)]
    fn side(self) -> Vector<R, D> {
        self.from.quarter_turn(self.normal)
    }

    #[inline(always)]
    fn slerp(self, t: R) -> Vector<R, D> {
        let (start, end) = (self.from.length(), self.to.length());
        let turns = angle_of(self.sin, self.sin_squared, self.cos, start * end) * t;
        let (sin, cos) =
            if t.abs() <= R::ONE { sin_cos_within_half(turns) } else { sin_cos(turns) };
        let scale = (start + (end - start) * t) / start;
        self.from * (cos * scale) + self.side() * (sin * (scale / self.normal_length))
    }

    #[inline(always)]
    fn step(self, radians: R) -> Vector<R, D> {
        let (sin, cos) = sin_cos_within_half(to_turns(radians).at_least(-R::HALF).at_most(R::HALF));
        // The sign of `sin(step - angle)`, which spares finding the angle. It holds for a negative
        // step too, whose goal is `-to`.
        let arrives = sin * self.cos >= cos * self.sin;
        let scale = (self.from.length_squared() / self.to.length_squared()).sqrt();
        // `1 - cos`, kept precise: a rounded cosine would change the length alike in every frame.
        let versine = if cos > R::ZERO { sin * sin / (R::ONE + cos) } else { R::ONE - cos };
        let turned = self.from + (self.side() * (sin / self.normal_length) - self.from * versine);
        let moved = Vector::select(arrives, self.to * scale.copysign(radians), turned);
        Vector::select(self.is_aligned(), self.from, moved)
    }
}
