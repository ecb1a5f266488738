//! The shortest path between two 3D rotations. The gap is the rotation vector `2·log(b · a⁻¹)`, and displacing `a` by
//! `x` gives `exp(x / 2) · a`.

use super::path::{Path, SLACK, SimplePath};
use crate::formula::turning::quaternion::{
    MAX_EXCESS, Quaternion, angle, angular_velocity, excess, quotient, rotated, turned, unit,
};
use crate::num::elementary::{ExpMapCoeffs, arc_over_sine};
use crate::num::{D3, D4, FastResult, Float, Lanes, Real, Vector};

#[inline(always)]
pub fn is_same<F: Float>(a: Quaternion<F>, b: Quaternion<F>) -> bool {
    a == b || a == b * -F::ONE
}

/// Returns the relative rotation `b · a⁻¹`, not normalised, with the sign that takes the shortest path. Also returns
/// whether it is within 4 `EPSILON` radians of 180°, where a convention picks the sign.
pub fn shortest<F: Float>(a: Quaternion<F>, b: Quaternion<F>) -> (Quaternion<F::Wide>, bool) {
    let [a, b] = [a, b].map(|q| if q == Vector::ZERO { unit(q) } else { q.widen() });
    let turn = quotient(a, b);
    let axis = turn.xyz();
    let is_half_turn = turn.w.abs() <= (F::EPSILON + F::EPSILON).widen() * axis.length();
    let deciding = if is_half_turn { axis.to_array()[axis.abs().largest_axis()] } else { turn.w };
    (turn * <F::Wide>::ONE.copysign(deciding), is_half_turn)
}

/// The slow path, for quaternions of any length and at any angle.
pub fn general_path<F: Float>(a: Quaternion<F>, b: Quaternion<F>) -> impl Path<F::Wide, D4, D3> {
    let (turn, from) = (shortest(a, b).0, unit(a));
    let axis = turn.xyz();
    let gap = if axis == Vector::ZERO { axis } else { axis * (angle(turn) / axis.length()) };
    let displace = move |step| rotated(from, step);
    SimplePath { gap, end: b.widen(), has_arrived: is_same(a, b), slack: SLACK, displace }
}

/// The fast path, for quaternions of nearly unit length that are less than 180° apart.
///
/// It is an arc on the unit sphere in four dimensions, where the angle between two quaternions is half the angle
/// between their rotations.
#[derive(Clone, Copy)]
pub(crate) struct QuaternionArc<F: Float> {
    from: F::Lanes<D4>,
    to: F::Lanes<D4>,
    /// The relative amount by which `from` is longer than 1.
    excess: F,
    chord: F::Lanes<D4>,
    /// The component of `to` that is perpendicular to `from`. Its length times `shrink` is the sine of the arc.
    perpendicular: F::Lanes<D4>,
    /// The factor that normalises `to`.
    shrink: F,
    cos: F,
}

impl<F: Float> QuaternionArc<F> {
    #[inline(always)]
    pub fn try_new(a: Quaternion<F>, b: Quaternion<F>) -> FastResult<Self> {
        let (from, to) = (a.lanes(), b.lanes());
        let [excess, to_excess] = [excess(Self::dot(from, from)), excess(Self::dot(to, to))];
        let (dot, own_shrink, shrink) = (Self::dot(from, to), F::ONE - excess, F::ONE - to_excess);
        // Use whichever of `to` and `-to` is nearer. The difference of two close quaternions is exact, where their
        // product would lose precision.
        let chord = to * F::ONE.copysign(dot) - from;
        let perpendicular = chord - from * (Self::dot(from, chord) * (own_shrink * own_shrink));
        let cos = dot.abs() * (shrink - excess * shrink);
        // `dot` is the cosine of half the rotation, so 8 `EPSILON` keeps well clear of the convention for 180°.
        let valid = (excess.abs() + to_excess.abs() <= F::of(MAX_EXCESS))
            & (dot.abs() > F::of(8.0) * F::EPSILON);
        FastResult { value: Self { from, to, excess, chord, perpendicular, shrink, cos }, valid }
    }

    #[inline(always)]
    fn dot(a: F::Lanes<D4>, b: F::Lanes<D4>) -> F {
        Into::<Quaternion<F>>::into(a.component_mul(b)).sum()
    }

    #[inline(always)]
    fn perpendicular_squared(self) -> F {
        Self::dot(self.perpendicular, self.perpendicular)
    }

    /// The factor that scales `perpendicular` to the length of the arc.
    #[inline(always)]
    fn stretch(self) -> F {
        arc_over_sine(self.cos) * self.shrink
    }
}

impl<F: Float> Path<F, D4, D3> for QuaternionArc<F> {
    #[inline(always)]
    fn gap(self) -> Vector<F, D3> {
        angular_velocity(self.from.into(), self.chord.into())
            * (self.stretch() * (F::ONE - self.excess))
    }

    #[inline(always)]
    fn displaced(self, step: Vector<F, D3>) -> Quaternion<F> {
        rotated(self.from.into(), step)
    }

    #[inline]
    fn end(self) -> Quaternion<F> {
        self.to.into()
    }

    #[inline]
    fn has_arrived(self) -> bool {
        self.chord.abs().all_lt(self.chord.splat_like(F::MIN_POSITIVE))
    }

    /// The lower bound is the squared sine of the arc. The factor includes `2²`, because the rotation angle is twice
    /// the arc.
    #[inline(always)]
    fn gap_squared(self) -> (F, F) {
        (self.perpendicular_squared(), F::of(4.0) * (self.stretch() * self.stretch()))
    }

    #[inline(always)]
    fn by_fraction(self, fraction: F) -> Quaternion<F> {
        let (stretch, fraction) = (arc_over_sine(self.cos), fraction * self.shrink);
        let coeffs = ExpMapCoeffs::acute(
            self.perpendicular_squared() * (fraction * fraction) * (stretch * stretch),
        );
        turned(self.from, self.excess, self.perpendicular, stretch * fraction, coeffs).into()
    }

    /// Avoids computing the arc's angle. A forward step needs only the arc's direction, and the sign of
    /// `sin(step - arc)` to tell whether it arrives.
    #[inline(always)]
    fn by_distance(self, distance: F, slack: F) -> Quaternion<F> {
        let (step, length) =
            (distance.at_most(F::PI) * F::HALF, self.perpendicular_squared().sqrt());
        let coeffs = ExpMapCoeffs::acute(step * step);
        let (sin, cos) = (step * coeffs.sinc, F::ONE - coeffs.square * coeffs.cos_tail);
        // If the quaternions differ in length, `perpendicular` contains the rounding error of that difference, even
        // when the arc is zero.
        let noise = slack * (F::ONE - self.shrink - self.excess).abs();
        if sin * (self.cos + slack) + noise >= cos * (length * self.shrink) {
            return self.end();
        }
        turned(self.from, self.excess, self.perpendicular, step / length, coeffs).into()
    }
}
