//! 2D rotations, stored as unit complex numbers. The gap is the signed angle `arg(b / a)`, and displacing `a` by `x`
//! gives `a · e^(ix)`.

use super::distance::{Distance, Midpoint};
use super::kind::{Kind, turn_along};
use super::motion_ops::MotionOps;
use super::path::{Path, SimplePath};
use crate::formula::turning::arc::Arc;
use crate::formula::turning::quaternion::{MAX_EXCESS, excess, normalised, turned};
use crate::formula::turning::turn::radians_between;
use crate::num::elementary::ExpMapCoeffs;
use crate::num::{D1, D2, FastResult, Float, Real, Vector};

/// A 2D rotation, stored as its cosine and sine.
#[derive(Clone, Copy)]
pub struct PlanarOrientation<F>(pub Vector<F, D2>);

impl<F: Float> PlanarOrientation<F> {
    /// The X axis after this rotation. A zero value counts as the identity, as a zero quaternion does.
    #[inline]
    fn heading(self) -> Vector<F, D2> {
        if self.0 == Vector::ZERO { Vector::new(F::ONE, F::ZERO, F::ZERO) } else { self.0 }
    }
}

impl<F: Float> Kind<F> for PlanarOrientation<F> {
    type Stored = D2;
    type GapDim = D1;

    #[inline]
    fn new(components: Vector<F, D2>) -> Self {
        Self(components)
    }

    #[inline]
    fn components(self) -> Vector<F, D2> {
        self.0
    }

    #[inline]
    fn path(self, to: Self) -> FastResult<impl Path<F, D2, D1>> {
        let (Self(from), Self(to)) = (self, to);
        let gap = Arc::new(from, to, F::EPSILON).signed_angle();
        let stray = excess(from.length_squared()).abs() + excess(to.length_squared()).abs();
        let valid = stray <= F::of(MAX_EXCESS);
        FastResult { value: turn([from, to], gap, from == to), valid }
    }

    fn slow_path(self, to: Self) -> impl Path<F::Wide, D2, D1> {
        let arc = Arc::new(self.heading().widen(), to.heading().widen(), F::EPSILON.widen());
        turn([normalised(self.heading()), to.0.widen()], arc.signed_angle(), self.0 == to.0)
    }
}

impl<F: Float> Distance<F> for PlanarOrientation<F> {
    #[inline]
    fn distance(self, other: Self) -> F {
        radians_between(self.heading(), other.heading())
    }
}

impl<F: Float> Midpoint for PlanarOrientation<F> {
    /// Interpolates from whichever end has to turn counterclockwise, so that the result does not depend on the order of
    /// the two.
    fn midpoint(self, other: Self) -> Self {
        let is_first = (self.gap(other).x, self.0.to_array()) > (F::ZERO, other.0.to_array());
        if is_first { self.lerp(other, F::HALF) } else { other.lerp(self, F::HALF) }
    }
}

impl<F: Float> MotionOps<F> for PlanarOrientation<F> {
    #[cfg_attr(debug_assertions, inline(never))]
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn move_toward(self, target: Self, angle: F) -> Self {
        let room = |from: Self, target: Self| {
            let opposite = (target.heading() * -F::ONE).widen();
            Arc::new(from.heading().widen(), opposite, F::EPSILON.widen()).signed_angle().abs()
        };
        turn_along([self, target], angle, |from| normalised(from.heading()), room)
    }
}

/// The path that turns `from` by the angle `gap`. `from` must have nearly unit length.
#[inline]
fn turn<R: Real>(
    [from, end]: [Vector<R, D2>; 2],
    gap: R,
    has_arrived: bool,
) -> impl Path<R, D2, D1> {
    let displace = move |step: Vector<R, D1>| {
        let tangent = from.quarter_turn(Vector::new(R::ZERO, R::ZERO, step.x));
        let excess = excess(from.length_squared());
        turned(from, excess, tangent, R::ONE - excess, ExpMapCoeffs::new(step.x * step.x))
    };
    // `radians_to` uses the same formula as the gap, so little slack is needed. More would exceed the error bound near
    // 180°.
    SimplePath { gap: gap.into(), end, has_arrived, slack: 1.0, displace }
}
