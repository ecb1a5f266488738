//! The bounds that decide which types have which methods. Each is a separate trait, so that it can have its own compile
//! error.

use super::{MintType, TowardAdapter, TowardScalar, Value};
use crate::kinds::{Line, PlanarRotation, Rotation, TowardKind};
use crate::num::{D2, D3, Space};

with_compile_error! {
    vectors,
    /// Implemented for every supported 2D and 3D vector and point. This trait is sealed.
    pub trait Spatial<F: TowardScalar>: Value<F, Dim: Space> {}
}

#[diagnostic::do_not_recommend]
impl<F: TowardScalar, T: Value<F, Dim: Space>> Spatial<F> for T {}

with_compile_error! {
    "this method from `toward` is for 2D vectors: either `{Self}` is not supported, or the feature for its library is not enabled",
    "supported types: `[F; 2]`, and the floating-point 2D vectors and points of glam, Bevy, nalgebra and mint",
    /// Implemented for every supported 2D vector and point. This trait is sealed.
    pub trait Planar<F: TowardScalar>: Value<F, Dim = D2> {}
}

#[diagnostic::do_not_recommend]
impl<F: TowardScalar, T: Value<F, Dim = D2>> Planar<F> for T {}

with_compile_error! {
    "this method from `toward` is for 3D vectors: either `{Self}` is not supported, or the feature for its library is not enabled",
    "supported types: `[F; 3]`, and the floating-point 3D vectors and points of glam, Bevy, nalgebra and mint",
    /// Implemented for every supported 3D vector and point. This trait is sealed.
    pub trait Solid<F: TowardScalar>: Value<F, Dim = D3> {}
}

#[diagnostic::do_not_recommend]
impl<F: TowardScalar, T: Value<F, Dim = D3>> Solid<F> for T {}

with_compile_error! {
    "`toward` can turn only rotations and 2D and 3D vectors: either `{Self}` is not supported, or the feature for its library is not enabled",
    "supported types: the rotations and the floating-point 2D and 3D vectors and points of glam, Bevy, nalgebra and mint. Colours and other four-component vectors have no direction to turn";
    "to turn an angle, use `move_toward_angle`. Move a `Transform` field by field",
    /// Implemented for every supported rotation, and every supported 2D and 3D vector and point. This trait is sealed.
    pub trait Turnable<F: TowardScalar, K: TowardKind>: Value<F, K, Dim: Space> {}
}

#[diagnostic::do_not_recommend]
impl<F: TowardScalar, T: TowardAdapter<Mint: MintType<Scalar = F>>> Turnable<F, Line> for T {}
#[diagnostic::do_not_recommend]
impl<F: TowardScalar, T: Rotational<F>> Turnable<F, Rotation> for T {}
#[diagnostic::do_not_recommend]
impl<F: TowardScalar, T: Value<F, PlanarRotation, Dim = D2>> Turnable<F, PlanarRotation> for T {}

with_compile_error! {
    "this method from `toward` is for rotations in 3D: either `{Self}` is not supported, or the feature for its library is not enabled",
    "supported types: glam's and Bevy's `Quat` and `DQuat`, nalgebra's `UnitQuaternion` and mint's `Quaternion`",
    /// Implemented for 3D rotations: glam's `Quat` and `DQuat`, nalgebra's `UnitQuaternion` and mint's `Quaternion`.
    /// This trait is sealed.
    pub trait Rotational<F: TowardScalar>: Value<F, Rotation, Dim = D3> {}
}

#[diagnostic::do_not_recommend]
impl<F: TowardScalar, T: Value<F, Rotation, Dim = D3>> Rotational<F> for T {}

with_compile_error! {
    "`convert` cannot convert this value to `{Self}`: the scalar or the dimension differs, the type is not supported, or the feature for its library is not enabled",
    "supported types: `[F; 2]`, `[F; 3]`, and the floating-point 2D and 3D vectors and points of glam, Bevy, nalgebra and mint",
    /// Implemented for every supported vector and point that has the same scalar and dimension as `Other`. This trait
    /// is sealed.
    pub trait Alike<Other: TowardAdapter>:
        TowardAdapter<Mint: MintType<Scalar = ScalarOf<Other>, Dim = DimOf<Other>>>
    {
    }
}

type ScalarOf<T> = <<T as TowardAdapter>::Mint as MintType>::Scalar;
type DimOf<T> = <<T as TowardAdapter>::Mint as MintType>::Dim;

#[diagnostic::do_not_recommend]
impl<Other: TowardAdapter, T> Alike<Other> for T where
    T: TowardAdapter<Mint: MintType<Scalar = ScalarOf<Other>, Dim = DimOf<Other>>>
{
}
