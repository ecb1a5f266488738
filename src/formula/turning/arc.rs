//! The shortest arc from one vector to another.
//!
//! Its angle is `θ = atan2(|a × b|, a · b)`, which is precise at every angle. Turning `a` by `φ` along the arc gives
//! `a·cos φ + (n × a)·sin φ`, where `n` is the unit normal along `a × b`.

use super::drift::{self, corrected, flushed};
use crate::num::elementary::{atan2_turns, sin_cos, sin_cos_within_half, to_turns};
use crate::num::{D3, FastResult, Float, Lanes, Real, Space, Vector};
use core::f64::consts::TAU;

#[derive(Clone, Copy)]
pub struct Arc<R, D> {
    pub from: Vector<R, D>,
    to: Vector<R, D>,
    /// `sin` and `cos` are those of the arc's angle, each multiplied by `|from|·|to|`.
    sin: R,
    cos: R,
    sin_squared: R,
    /// The axis of rotation, not normalised.
    normal: Vector<R, D3>,
    normal_length: R,
    /// The angle within which two vectors count as aligned or opposite. It is 4 `EPSILON`, as the public docs promise.
    tolerance: R,
    /// The error in the squared length of `from`, if that is meant to be a unit vector. Each turn removes this error.
    drift: R,
    /// The `EPSILON` of the user's scalar. A component of a result is flushed to zero if it is below `epsilon²` times
    /// the result's length.
    epsilon: R,
}

impl<F: Float, D: Space> Arc<F, D> {
    /// The arc in the caller's scalar. It is valid if both lengths are moderate. If `needs_plane` is true, the vectors
    /// must also not be opposite, because opposite vectors do not define a plane.
    #[inline(always)]
    pub fn try_new(from: Vector<F, D>, to: Vector<F, D>, needs_plane: bool) -> FastResult<Self> {
        let arc = Self::new(from, to, F::EPSILON);
        let moderate = from.length_squared().is_moderate() & to.length_squared().is_moderate();
        FastResult { value: arc, valid: moderate & !(needs_plane & arc.is_opposite()) }
    }

    /// The arc in the wide scalar, which handles any non-zero vectors.
    #[inline]
    pub fn widened(from: Vector<F, D>, to: Vector<F, D>) -> Arc<F::Wide, D> {
        Arc::new(from.widen(), to.widen(), F::EPSILON.widen()).with_plane()
    }
}

impl<R: Real, D: Space> Arc<R, D> {
    #[inline(always)]
    pub fn new(from: Vector<R, D>, to: Vector<R, D>, epsilon: R) -> Self {
        let normal = from.cross(to);
        let (sin, sin_squared) = match D::COUNT {
            2 => (normal.z.abs(), normal.z * normal.z),
            _ => (normal.length(), normal.length_squared()),
        };
        let (cos, tolerance) = (from.dot(to), R::of(4.0) * epsilon);
        // Parallel vectors have a zero normal. Keep its length above zero, because later code divides by it.
        let normal_length = sin.at_least(tolerance * tolerance * cos);
        let drift = drift::length_error(from, epsilon);
        Self { from, to, sin, cos, sin_squared, normal, normal_length, tolerance, drift, epsilon }
    }

    /// If the vectors are opposite, chooses their plane by the documented convention: toward `Z × from`, or toward +X
    /// if `from` is along Z.
    #[inline]
    pub fn with_plane(self) -> Self {
        let from = self.from;
        let along_z = (from.x == R::ZERO) & (from.y == R::ZERO);
        let side = Vector::new(if along_z { R::ONE } else { -from.y }, from.x, R::ZERO);
        let normal = Vector::select(self.is_opposite(), from.cross(side), self.normal);
        let normal_length = if self.is_opposite() { normal.length() } else { self.normal_length };
        Self { normal, normal_length, ..self }
    }

    #[inline(always)]
    pub fn is_aligned(self) -> bool {
        self.sin <= self.tolerance * self.cos
    }

    #[inline(always)]
    pub fn is_opposite(self) -> bool {
        self.sin <= -self.tolerance * self.cos
    }

    /// Whether the angle is large enough that its squared sine did not underflow.
    #[inline]
    pub fn is_measurable(self) -> bool {
        self.sin >= R::SMALL
    }

    /// The unsigned angle of the arc, in radians.
    #[inline(always)]
    pub fn angle(self) -> R {
        let radius = (self.sin_squared + self.cos * self.cos).sqrt();
        atan2_turns(self.sin, self.sin_squared, self.cos, radius) * R::of(TAU)
    }

    /// The angle of a 2D arc, positive counterclockwise. For opposite vectors it is about `+π`, never `-π`.
    #[inline]
    pub fn signed_angle(self) -> R {
        let whole = if self.is_opposite() { R::of(TAU) } else { R::ZERO };
        if self.normal.z < R::ZERO { whole - self.angle() } else { self.angle() }
    }

    /// The tangent to the arc at `from`, with the arc's angle as its length.
    #[inline(always)]
    pub fn tangent(self) -> Vector<R, D> {
        let angle = if self.is_opposite() { R::of(TAU / 2.0) } else { self.angle() };
        // Normalise `side` by its computed length, so that earlier rounding errors do not affect the length of the
        // result.
        let side = self.side() * (R::ONE / self.normal_length);
        side * (angle / side.length().at_least(self.from.length() * R::HALF))
    }

    /// The rotation vector: the axis, scaled by the angle.
    pub fn scaled_axis(self) -> Vector<R, D3> {
        self.normal * (self.angle() / self.normal_length)
    }

    /// Makes the arc turn about `axis`, which must be perpendicular to both vectors. A 180° turn goes counterclockwise.
    ///
    /// `from` is the projection of a vector at an angle to the axis, and `axis_sine` is the sine of that angle. A turn
    /// moves such a vector less, so the tolerance is divided by `axis_sine`.
    #[inline]
    pub fn around(self, axis: Vector<R, D3>, axis_sine: R) -> Self {
        let clockwise = (self.normal.dot(axis) < R::ZERO) & !self.is_opposite();
        let normal = if clockwise { axis * -R::ONE } else { axis };
        let tolerance = self.tolerance / axis_sine;
        Self { normal, normal_length: axis.length(), tolerance, drift: R::ZERO, ..self }
    }

    /// `normal × from`: the vector `from` turned by 90° along the arc, and scaled by `normal_length`.
    #[inline(always)]
    fn side(self) -> Vector<R, D> {
        self.from.quarter_turn(self.normal)
    }

    #[inline(always)]
    pub fn slerp(self, t: R) -> Vector<R, D> {
        let (start, end) = (self.from.length(), self.to.length());
        let turns = atan2_turns(self.sin, self.sin_squared, self.cos, start * end) * t;
        let (sin, cos) =
            if t.abs() <= R::ONE { sin_cos_within_half(turns) } else { sin_cos(turns) };
        let length = start + (end - start) * t;
        let scale = length / start;
        let turned = self.from * (cos * scale) + self.side() * (sin * (scale / self.normal_length));
        // With no rotation, as at `t = 0`, skip the flush so that the input is returned exactly.
        let floor = length.abs() * (self.epsilon * self.epsilon);
        flushed(turned, if turns == R::ZERO { R::ZERO } else { floor })
    }

    /// `to`, rescaled to the length of `from`. It is negated if `sign` is negative.
    #[inline(always)]
    pub fn end(self, sign: R) -> Vector<R, D> {
        let length_squared = self.from.length_squared() - self.drift;
        self.to * (length_squared / self.to.length_squared()).sqrt().copysign(sign)
    }

    /// Returns `from + change`, corrected for length drift and with tiny components flushed to zero. `change` must
    /// preserve the length.
    #[inline(always)]
    pub fn changed(self, change: Vector<R, D>) -> Vector<R, D> {
        let floor = self.from.abs().sum() * (self.epsilon * self.epsilon);
        flushed(corrected(self.from, change, self.drift), floor)
    }

    /// Raises the magnitude of `radians` to the smallest turn that changes the vector, which is a quarter of the
    /// tolerance.
    #[inline]
    pub fn at_least_a_step(self, radians: R) -> R {
        radians.abs().at_least(self.tolerance * R::of(0.25)).copysign(radians)
    }

    /// Turns `from` along the arc by at most `radians`, without overshooting. A negative angle turns away from `to`.
    #[inline(always)]
    pub fn step(self, radians: R) -> Vector<R, D> {
        let (change, arrives) = self.turn(radians);
        let moved = Vector::select(arrives, self.end(radians), self.changed(change));
        Vector::select(self.stays(radians), self.from, moved)
    }

    /// The change that [`step`](Self::step) would add to `from`, before the sum is rounded.
    #[inline]
    pub fn change(self, radians: R) -> Vector<R, D> {
        let (change, arrives) = self.turn(radians);
        let change = Vector::select(arrives, self.end(radians) - self.from, change);
        Vector::select(self.stays(radians), Vector::ZERO, change)
    }

    #[inline(always)]
    fn stays(self, radians: R) -> bool {
        // The vector stays if it is aligned, or if it is opposite and turning away. This avoids `copysign`, because the
        // sign of a NaN angle is not deterministic.
        let way = if radians < R::ZERO { -R::ONE } else { R::ONE };
        self.sin <= self.tolerance * self.cos.at_least(self.cos * way)
    }

    /// Returns the change in `from` for a turn of `radians`, and whether that turn reaches or passes the end of the
    /// arc.
    #[inline(always)]
    fn turn(self, radians: R) -> (Vector<R, D>, bool) {
        let (sin, cos) = sin_cos_within_half(to_turns(radians).at_least(-R::HALF).at_most(R::HALF));
        // Test the sign of `sin(step - angle)`, which avoids computing the arc's angle. It also works for a negative
        // step, which ends at `-to`.
        let arrives = sin * self.cos >= cos * self.sin;
        // Compute `1 - cos` without cancellation. A rounded cosine would bias the length in the same direction every
        // frame.
        let versine = if cos > R::ZERO { sin * sin / (R::ONE + cos) } else { R::ONE - cos };
        (self.side() * (sin / self.normal_length) - self.from * versine, arrives)
    }
}
