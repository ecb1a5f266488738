//! 3D rotations. The fast and slow paths between two of them are in `quaternion_path.rs`.

use super::distance::{Distance, Midpoint};
use super::kind::{Kind, turn_along};
use super::motion_ops::MotionOps;
use super::path::Path;
use super::quaternion_path::{QuaternionArc, general_path, is_same, shortest};
use crate::formula::turning::drift::{flushed, negligible};
use crate::formula::turning::quaternion::{self, Quaternion, quotient, unit};
use crate::num::{D3, D4, FastResult, Float, Lanes, Real, Vector};

/// A quaternion that is interpreted as a rotation, rather than as a four-component vector.
#[derive(Clone, Copy)]
pub struct Orientation<F>(pub Quaternion<F>);

impl<F: Float> Kind<F> for Orientation<F> {
    type Stored = D4;
    type GapDim = D3;

    #[inline]
    fn new(components: Quaternion<F>) -> Self {
        Self(components)
    }

    #[inline]
    fn components(self) -> Quaternion<F> {
        self.0
    }

    #[inline(always)]
    fn path(self, to: Self) -> FastResult<impl Path<F, D4, D3>> {
        QuaternionArc::try_new(self.0, to.0)
    }

    fn slow_path(self, to: Self) -> impl Path<F::Wide, D4, D3> {
        general_path(self.0, to.0)
    }

    #[inline]
    fn is_at(self, target: Self) -> bool {
        is_same(self.0, target.0)
    }
}

impl<F: Float> Distance<F> for Orientation<F> {
    #[inline]
    fn distance(self, other: Self) -> F {
        let (Self(a), Self(b)) = (self, other);
        let turn = quotient(a, b);
        let measurable = a.length_squared().is_moderate()
            & b.length_squared().is_moderate()
            & (turn.xyz().length() >= F::SMALL);
        let short_way = Vector::from_array([turn.x, turn.y, turn.z, turn.w.abs()]);
        let angle = FastResult { value: quaternion::angle(short_way), valid: measurable };
        let slow = move || F::narrow(quaternion::angle(shortest(a, b).0.abs()));
        angle.or_else(move || if is_same(a, b) { F::ZERO } else { slow() }).at_most(F::PI)
    }
}

impl<F: Float> Midpoint for Orientation<F> {
    /// Normalises the sum of the two quaternions. Unlike a `lerp`, a sum gives the same result in either order.
    fn midpoint(self, other: Self) -> Self {
        fn midway<R: Real>(a: Quaternion<R>, b: Quaternion<R>, side: R) -> Quaternion<R> {
            let sum = a.normalized() + b.normalized() * R::ONE.copysign(side);
            flushed(sum.normalized(), negligible())
        }
        let (Self(a), Self(b)) = (self, other);
        if is_same(a, b) {
            return other;
        }
        Self(self.path(other).map(|_| midway(a, b, a.dot(b))).or_else(move || {
            if shortest(a, b).1 {
                return self.lerp(other, F::HALF).0;
            }
            Vector::narrow(midway(unit(a), unit(b), quotient(unit(a), unit(b)).w))
        }))
    }
}

impl<F: Float> MotionOps<F> for Orientation<F> {
    #[cfg_attr(debug_assertions, inline(never))]
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn move_toward(self, target: Self, max_angle: F) -> Self {
        let room = |from: Self, target: Self| {
            let turn = shortest(from.0, target.0).0;
            quaternion::angle(Vector::from_array([
                turn.w.abs(),
                Real::ZERO,
                Real::ZERO,
                turn.xyz().length(),
            ]))
        };
        turn_along([self, target], max_angle, |from| unit(from.0), room)
    }
}
