//! The verbs on rotations. Their gap is in [`rotation_way`](super::rotation_way).

use super::curve::{self, Curve, Way};
use super::rotation_way::{is_same, shortest};
use super::{Sealed, TowardKind, Verbs};
use crate::formula::drift::{flushed, negligible};
use crate::formula::oscillator::Spring;
use crate::formula::quaternion::{self, Quaternion, quotient, unit};
use crate::num::{Attempt, D3, Dim, Float, Lanes, Real, Vector, out_of_line};
use core::f64::consts::PI;

/// The [kind](TowardKind) of quaternions, which turn the short way.
#[derive(Clone, Copy, Debug)]
pub enum Rotation {}

impl TowardKind for Rotation {}

impl Sealed for Rotation {
    type Held<F: Float, D: Dim> = Orientation<F>;
}

/// A quaternion that stands for a rotation, and not for four numbers.
#[derive(Clone, Copy)]
pub struct Orientation<F>(pub Quaternion<F>);

// A rotation's `D` is always `D3`, so that resizing a velocity changes only its type.
impl<F: Float, D: Dim> Verbs<F, D> for Orientation<F> {
    #[inline(always)]
    fn lerp(self, other: Self, t: F) -> Self {
        Self(curve::lerp::<F, Rotation>(self.0, other.0, t))
    }

    /// Unlike a `lerp`, a sum rounds alike from either end.
    fn midpoint(self, other: Self) -> Self {
        fn midway<R: Real>(a: Quaternion<R>, b: Quaternion<R>, side: R) -> Quaternion<R> {
            let sum = a.normalized() + b.normalized() * R::ONE.copysign(side);
            flushed(sum.normalized(), negligible())
        }
        let (Self(a), Self(b)) = (self, other);
        if is_same(a, b) {
            return other;
        }
        Self(Rotation::attempt(a, b).map(|_| midway(a, b, a.dot(b))).or_else(move || {
            if shortest(a, b).1 {
                return curve::lerp::<F, Rotation>(a, b, F::HALF);
            }
            Vector::narrow(midway(unit(a), unit(b), quotient(unit(a), unit(b)).w))
        }))
    }

    #[inline]
    fn distance(self, other: Self) -> F {
        let (Self(a), Self(b)) = (self, other);
        let turn = quotient(a, b);
        let measurable = a.length_squared().is_moderate()
            & b.length_squared().is_moderate()
            & (turn.resized::<D3>().length() >= F::SMALL);
        let short_way = Vector::from_array([turn.x, turn.y, turn.z, turn.w.abs()]);
        let angle = Attempt { value: quaternion::angle(short_way), ordinary: measurable };
        let careful = move || F::narrow(quaternion::angle(shortest(a, b).0.abs()));
        angle.or_else(move || if is_same(a, b) { F::ZERO } else { careful() }).at_most(F::PI)
    }

    #[inline(always)]
    fn move_toward(self, target: Self, max_angle: F) -> Self {
        let (Self(a), Self(b)) = (self, target);
        if max_angle < F::ZERO {
            return Self(out_of_line(move || Vector::narrow(retreat(a, b, max_angle))));
        }
        Self(curve::move_toward::<F, Rotation>(a, b, max_angle))
    }

    #[inline(always)]
    fn rotate_toward(self, target: Self, max_angle: F) -> Self {
        Verbs::<F, D>::move_toward(self, target, max_angle)
    }

    #[inline(always)]
    fn radians_to(self, other: Self) -> F {
        Verbs::<F, D>::distance(self, other)
    }

    #[inline(always)]
    fn smerp(self, target: Self, dt: F, half_life: F) -> Self {
        Self(curve::smerp::<F, Rotation>(self.0, target.0, dt, half_life))
    }

    #[inline(always)]
    fn damp(
        self,
        target: Self,
        velocity: Vector<F, D>,
        spring: Spring<F>,
        dt: F,
        max_speed: Option<F>,
    ) -> (Self, Vector<F, D>) {
        let (value, spin) =
            curve::damp::<F, Rotation>(self.0, target.0, velocity.resized(), spring, dt, max_speed);
        (Self(value), spin.resized())
    }
}

/// A negative step, which stops a half turn from the target. Near the target its direction needs the
/// careful gap.
fn retreat<F: Float>(a: Quaternion<F>, b: Quaternion<F>, angle: F) -> Quaternion<F::Wide> {
    let way = Rotation::careful(a, b);
    if shortest(a, b).1 {
        return unit(a);
    }
    let room = <F::Wide>::of(PI) - way.gap().length();
    curve::step(way, angle.widen().at_least(-room.abs()), F::EPSILON.widen())
}
