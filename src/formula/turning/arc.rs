//! The way round from one vector to another.

use super::drift::{self, corrected, flushed};
use crate::num::elementary::{atan2_turns, sin_cos, sin_cos_within_half, to_turns};
use crate::num::{D3, FastResult, Float, Lanes, Real, Space, Vector};
use core::f64::consts::TAU;

#[derive(Clone, Copy)]
pub struct Arc<R, D> {
    pub from: Vector<R, D>,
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
    /// What each turn takes off the squared length of `from`, to keep a unit vector one.
    drift: R,
    /// A component of a result is zeroed below the square of this, as a share of its size.
    epsilon: R,
}

impl<F: Float, D: Space> Arc<F, D> {
    /// Opposite vectors have no plane of their own, so they are ordinary only if none is needed.
    #[inline(always)]
    pub fn try_new(from: Vector<F, D>, to: Vector<F, D>, needs_plane: bool) -> FastResult<Self> {
        let arc = Self::new(from, to, F::EPSILON);
        let moderate = from.length_squared().is_moderate() & to.length_squared().is_moderate();
        FastResult { value: arc, valid: moderate & !(needs_plane & arc.is_opposite()) }
    }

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
        // Parallel vectors have no normal and need none, but it is divided by.
        let normal_length = sin.at_least(tolerance * tolerance * cos);
        let drift = drift::length_error(from, epsilon);
        Self { from, to, sin, cos, sin_squared, normal, normal_length, tolerance, drift, epsilon }
    }

    /// Gives opposite vectors the plane in which they turn by convention.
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

    /// Whether the square of the sine is safe from underflow.
    #[inline]
    pub fn is_measurable(self) -> bool {
        self.sin >= R::SMALL
    }

    /// In radians.
    #[inline(always)]
    pub fn angle(self) -> R {
        let radius = (self.sin_squared + self.cos * self.cos).sqrt();
        atan2_turns(self.sin, self.sin_squared, self.cos, radius) * R::of(TAU)
    }

    /// In 2D, counterclockwise. That is also the way round between opposite vectors.
    #[inline]
    pub fn signed_angle(self) -> R {
        let whole = if self.is_opposite() { R::of(TAU) } else { R::ZERO };
        if self.normal.z < R::ZERO { whole - self.angle() } else { self.angle() }
    }

    /// The way in which `from` sets off, as long as the angle.
    #[inline(always)]
    pub fn tangent(self) -> Vector<R, D> {
        let angle = if self.is_opposite() { R::of(TAU / 2.0) } else { self.angle() };
        // Dividing by its own length takes the rounding of every earlier step out of the result's.
        let side = self.side() * (R::ONE / self.normal_length);
        side * (angle / side.length().at_least(self.from.length() * R::HALF))
    }

    /// What the arc turns about, as long as the angle.
    pub fn scaled_axis(self) -> Vector<R, D3> {
        self.normal * (self.angle() / self.normal_length)
    }

    /// The same arc, made to turn about an `axis` across both vectors, with half turns going counterclockwise.
    /// It turns a vector that has only the share `lean` across the axis, and so moves that much less.
    #[inline]
    pub fn around(self, axis: Vector<R, D3>, axis_sine: R) -> Self {
        let clockwise = (self.normal.dot(axis) < R::ZERO) & !self.is_opposite();
        let normal = if clockwise { axis * -R::ONE } else { axis };
        let tolerance = self.tolerance / axis_sine;
        Self { normal, normal_length: axis.length(), tolerance, drift: R::ZERO, ..self }
    }

    /// `from`, a quarter turn along the arc and `normal_length` times as long.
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
        // What has not turned keeps its bits, as at `t = 0`.
        let floor = length.abs() * (self.epsilon * self.epsilon);
        flushed(turned, if turns == R::ZERO { R::ZERO } else { floor })
    }

    /// `to`, as long as `from`, or the opposite of that for a negative `sign`.
    #[inline(always)]
    pub fn end(self, sign: R) -> Vector<R, D> {
        let length_squared = self.from.length_squared() - self.drift;
        self.to * (length_squared / self.to.length_squared()).sqrt().copysign(sign)
    }

    /// `from + change`, for a change that keeps its length.
    #[inline(always)]
    pub fn changed(self, change: Vector<R, D>) -> Vector<R, D> {
        let floor = self.from.abs().sum() * (self.epsilon * self.epsilon);
        flushed(corrected(self.from, change, self.drift), floor)
    }

    /// `radians`, or the least turn that changes the vector if that is more.
    #[inline]
    pub fn at_least_a_step(self, radians: R) -> R {
        radians.abs().at_least(self.tolerance * R::of(0.25)).copysign(radians)
    }

    /// `from`, turned by up to `radians`.
    #[inline(always)]
    pub fn step(self, radians: R) -> Vector<R, D> {
        let (change, arrives) = self.turn(radians);
        let moved = Vector::select(arrives, self.end(radians), self.changed(change));
        Vector::select(self.stays(radians), self.from, moved)
    }

    /// What [`step`](Self::step) adds to `from`, before that sum is rounded.
    #[inline]
    pub fn change(self, radians: R) -> Vector<R, D> {
        let (change, arrives) = self.turn(radians);
        let change = Vector::select(arrives, self.end(radians) - self.from, change);
        Vector::select(self.stays(radians), Vector::ZERO, change)
    }

    #[inline(always)]
    fn stays(self, radians: R) -> bool {
        // Aligned, or for a turn away, opposite. The sign of a NaN differs between builds, and must not decide.
        let way = if radians < R::ZERO { -R::ONE } else { R::ONE };
        self.sin <= self.tolerance * self.cos.at_least(self.cos * way)
    }

    /// What the whole of a turn adds to `from`, and whether that would pass the end.
    #[inline(always)]
    fn turn(self, radians: R) -> (Vector<R, D>, bool) {
        let (sin, cos) = sin_cos_within_half(to_turns(radians).at_least(-R::HALF).at_most(R::HALF));
        // The sign of `sin(step - angle)`, which spares finding the angle. It holds for a negative
        // step too, whose end is `-to`.
        let arrives = sin * self.cos >= cos * self.sin;
        // `1 - cos`, kept precise: a rounded cosine would change the length alike in every frame.
        let versine = if cos > R::ZERO { sin * sin / (R::ONE + cos) } else { R::ONE - cos };
        (self.side() * (sin / self.normal_length) - self.from * versine, arrives)
    }
}
