//! The two kinds that a type can stand for, and which therefore have names in signatures.

use super::direction::Direction;
use super::rotation::Orientation;
use super::verbs::Verbs;
use crate::num::{Dim, Float, Space, Vector};

/// How a type moves: [`Line`] for numbers and vectors, and [`Rotation`] for quaternions. It is sealed.
///
/// The compiler infers it, so only code that is generic over the kind names it.
pub trait TowardKind: Representation {}

/// What the formulas hold for a value of this kind that moves in `D` dimensions.
pub(crate) trait Representation {
    type Inner<F: Float, D: Dim>: Verbs<F>;
    /// The same value, when it is asked to turn.
    type Turning<F: Float, D: Space>: Verbs<F>;
}

/// The [kind](TowardKind) of numbers, vectors and points, which move in straight lines.
#[derive(Clone, Copy, Debug)]
pub enum Line {}

impl TowardKind for Line {}

impl Representation for Line {
    type Inner<F: Float, D: Dim> = Vector<F, D>;
    type Turning<F: Float, D: Space> = Direction<F, D>;
}

/// The [kind](TowardKind) of quaternions, which turn the short way.
#[derive(Clone, Copy, Debug)]
pub enum Rotation {}

impl TowardKind for Rotation {}

impl Representation for Rotation {
    type Inner<F: Float, D: Dim> = Orientation<F>;
    type Turning<F: Float, D: Space> = Orientation<F>;
}
