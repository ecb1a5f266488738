//! `TowardAdapter`, which is the only trait that users can implement for their own types.

use super::{Followable, TowardScalar, Value};
use crate::kinds::Line;
use crate::num::{Space, Vector};

with_compile_error! {
    vectors,
    /// Gives a 2D or 3D vector or point type this crate's methods. Implement it to use a type of your own.
    ///
    /// It is already implemented for `[F; 2]`, `[F; 3]` and mint's types, and for glam's and nalgebra's types when
    /// their features are enabled. Your own type needs conversions to and from mint:
    ///
    /// ```
    /// use ext::*;
    ///
    /// #[derive(Clone, Copy, Debug, PartialEq)]
    /// struct Pixel(f32, f32);
    ///
    /// impl From<mint::Vector2<f32>> for Pixel {
    ///     fn from(v: mint::Vector2<f32>) -> Self { Pixel(v.x, v.y) }
    /// }
    /// impl From<Pixel> for mint::Vector2<f32> {
    ///     fn from(p: Pixel) -> Self { [p.0, p.1].into() }
    /// }
    /// impl TowardAdapter for Pixel {
    ///     type Mint = mint::Vector2<f32>;
    ///     type Difference = Self;
    /// }
    ///
    /// assert_eq!(Pixel(0.0, 0.0).move_toward(Pixel(8.0, 0.0), 2.0), Pixel(2.0, 0.0));
    /// ```
    pub trait TowardAdapter: Copy + From<Self::Mint> + Into<Self::Mint> {
        /// The matching mint type: `Vector2`, `Vector3`, `Point2` or `Point3`, of `f32` or `f64`.
        type Mint: MintType;
        /// The type of a velocity, axis, normal or per-axis factor. Use `Self` for a vector, and the matching vector
        /// type for a point. Method signatures call this type `Self::Vector`.
        type Difference: TowardAdapter<Mint = <Self::Mint as MintType>::Vector>;
    }
}

/// Implemented for mint's `Vector2`, `Vector3`, `Point2` and `Point3`, of `f32` or `f64`. This trait is sealed.
pub trait MintType: Copy {
    /// The scalar type, `f32` or `f64`.
    type Scalar: TowardScalar;
    /// The dimension, [`D2`](crate::toward_types::D2) or [`D3`](crate::toward_types::D3).
    type Dim: Space;
    /// The mint vector type that has the same dimension and scalar.
    type Vector: MintType<Scalar = Self::Scalar, Dim = Self::Dim>;

    #[doc(hidden)]
    fn into_vector(mint: Self) -> Vector<Self::Scalar, Self::Dim>;
    #[doc(hidden)]
    fn from_vector(vector: Vector<Self::Scalar, Self::Dim>) -> Self;
}

impl<F: TowardScalar, T> Value<F> for T
where
    T: TowardAdapter<Mint: MintType<Scalar = F>>,
{
    type Dim = <T::Mint as MintType>::Dim;
    type Vector = T::Difference;

    #[inline(always)]
    fn unpack(value: Self) -> Vector<F, Self::Dim> {
        MintType::into_vector(value.into())
    }

    #[inline(always)]
    fn pack(vector: Vector<F, Self::Dim>) -> Self {
        Self::from(MintType::from_vector(vector))
    }
}

#[diagnostic::do_not_recommend]
impl<T: TowardAdapter> Followable for T {
    type Scalar = <T::Mint as MintType>::Scalar;
    type Kind = Line;

    fn origin() -> Self {
        Self::from(MintType::from_vector(Vector::ZERO))
    }
}
