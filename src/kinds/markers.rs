//! The public marker types that name a kind in a signature, and the internal type that each one maps to.

use super::direction::Direction;
use super::distance::{Distance, Midpoint};
use super::motion_ops::MotionOps;
use super::orientation::Orientation;
use super::planar_orientation::PlanarOrientation;
use crate::num::{D1, D3, Dim, Float, Space, Vector};

/// A marker for how a type moves: [`Line`] for numbers and vectors, [`Rotation`] for quaternions, and
/// [`PlanarRotation`] for 2D rotations.
///
/// The compiler infers the kind, so you only need to name it in code that is generic over all three. This trait is
/// sealed.
pub trait TowardKind: Representation {}

pub type Inner<F, K, D> = <K as Representation>::Inner<F, D>;

/// Maps a public kind marker to its internal types. `D` is the dimension of the user's type.
pub(crate) trait Representation {
    /// The dimension of the kind's velocity.
    type GapDim<D: Dim>: Dim;
    /// The internal type that holds a value of this kind.
    type Inner<F: Float, D: Dim>: MotionOps<F, GapDim = Self::GapDim<D>> + Distance<F> + Midpoint;
    /// The internal type that `rotate_toward` and `radians_to` use. A vector turns as a `Direction`, and a rotation as
    /// itself.
    type Turning<F: Float, D: Space>: MotionOps<F> + Distance<F>;
    const IS_LINE: bool = false;
}

/// The [kind](TowardKind) of numbers, vectors, points and colours, which move in a straight line.
#[derive(Clone, Copy, Debug)]
pub enum Line {}

impl TowardKind for Line {}

impl Representation for Line {
    type GapDim<D: Dim> = D;
    type Inner<F: Float, D: Dim> = Vector<F, D>;
    type Turning<F: Float, D: Space> = Direction<F, D>;
    const IS_LINE: bool = true;
}

/// The [kind](TowardKind) of quaternions, which rotate along the shortest path.
#[derive(Clone, Copy, Debug)]
pub enum Rotation {}

impl TowardKind for Rotation {}

impl Representation for Rotation {
    type GapDim<D: Dim> = D3;
    type Inner<F: Float, D: Dim> = Orientation<F>;
    type Turning<F: Float, D: Space> = Orientation<F>;
}

/// The [kind](TowardKind) of 2D rotations, which are Bevy's `Rot2` and nalgebra's `UnitComplex`. They rotate along the
/// shortest path.
///
/// A 2D rotation has the same methods and rules as a [quaternion](crate::TowardRotation), except for `facing`,
/// `aligning` and `rand_rotation`. Its velocity is a number, in radians per second counterclockwise.
///
/// A turn within 4 `EPSILON` radians of 180° goes counterclockwise. The length stays within 8 `EPSILON` of 1, however
/// long the rotation keeps moving.
///
/// ```
/// use {ext::*, nalgebra::UnitComplex};
///
/// let (mut dial, mut spin, goal) = (UnitComplex::new(3.0_f32), 0.0, UnitComplex::new(-3.0));
/// for _frame in 0..300 {
///     dial = dial.smooth_damp(goal, &mut spin, 1.0 / 60.0, 0.2);
///     assert!(spin >= 0.0);
/// }
/// assert_eq!((dial, spin), (goal, 0.0));
/// ```
#[derive(Clone, Copy, Debug)]
pub enum PlanarRotation {}

impl TowardKind for PlanarRotation {}

impl Representation for PlanarRotation {
    type GapDim<D: Dim> = D1;
    type Inner<F: Float, D: Dim> = PlanarOrientation<F>;
    type Turning<F: Float, D: Space> = PlanarOrientation<F>;
}
