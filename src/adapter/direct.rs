//! Macros that implement `Value` directly for scalars, rotations and four-component types. Those cannot implement
//! `TowardAdapter`, because that trait also gives a type the methods of 2D and 3D vectors.

/// Implements `Value` and `Followable` for one type.
///
/// The arguments are the type, its kind and dimension, its scalar (`of`), its velocity type (`moved by`), and the
/// components of its default value (`from`). The two closures convert the type to and from an array of four components.
macro_rules! value {
    (
        $type:ty: $kind:ident $dim:ident, of $scalar:ty, moved by $vector:ty, from $origin:expr,
        |$value:ident| $components:expr, |$all:pat_param| $made:expr $(, for $generic:ident: $($bound:path),+)?
    ) => {
        impl<$($generic: super::TowardScalar $(+ $bound)+)?> super::Followable for $type {
            type Scalar = $scalar;
            type Kind = crate::kinds::$kind;

            fn origin() -> Self {
                let $all = $origin;
                $made
            }
        }

        impl<$($generic: super::TowardScalar $(+ $bound)+)?> super::Value<$scalar, crate::kinds::$kind> for $type {
            type Dim = crate::num::$dim;
            type Vector = $vector;

            #[inline(always)]
            fn unpack($value: Self) -> crate::kinds::Inner<$scalar, crate::kinds::$kind, Self::Dim> {
                crate::kinds::Kind::new(crate::num::Vector::from_array($components))
            }

            #[inline(always)]
            fn pack(inner: crate::kinds::Inner<$scalar, crate::kinds::$kind, Self::Dim>) -> Self {
                let $all = crate::kinds::Kind::components(inner).to_array();
                $made
            }
        }
    };
}
pub(super) use value;

/// Implements `Value` for a vector type that converts to and from mint's `Vector4`.
macro_rules! vector4 {
    ($type:ty, of $scalar:ty $(, for $($generics:tt)+)?) => {
        super::direct::value!($type: Line D4, of $scalar, moved by Self, from [<$scalar as crate::num::Real>::ZERO; 4],
            |vector| Into::<::mint::Vector4<_>>::into(vector).into(),
            |all| ::mint::Vector4::from(all).into() $(, for $($generics)+)?);
    };
}
pub(super) use vector4;

/// Implements `Value` for a rotation type that converts to and from mint's `Quaternion`.
macro_rules! quaternion {
    ($type:ty, of $scalar:ty, spun by $vector:ty, made by $make:expr $(, for $($generics:tt)+)?) => {
        super::direct::value!($type: Rotation D3, of $scalar, moved by $vector, from [0.0, 0.0, 0.0, 1.0].map(<$scalar as crate::num::Real>::of),
            |rotation| Into::<::mint::Quaternion<_>>::into(rotation).into(),
            |all| $make(::mint::Quaternion::from(all).into()) $(, for $($generics)+)?);
    };
}
pub(super) use quaternion;
