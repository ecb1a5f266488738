//! Types with four components, as vectors or as rotations. Neither can be a `TowardAdapter`, which
//! promises a plane to turn in, so each is made a `Value` directly.

use super::TowardScalar;
use crate::num::{D4, Vector};

#[inline(always)]
pub fn from_mint<F: TowardScalar, Mint: Into<[F; 4]>>(value: impl Into<Mint>) -> Vector<F, D4> {
    Vector::from_array(value.into().into())
}

macro_rules! vector4 {
    ($type:ty, of $scalar:ty $(, for $generic:ident: $($bound:path),+)?) => {
        impl<$($generic: super::TowardScalar $(+ $bound)+)?> super::Followable for $type {
            type Scalar = $scalar;
            type Kind = crate::kind::Line;
        }

        impl<$($generic: super::TowardScalar $(+ $bound)+)?> super::Value<$scalar> for $type {
            type Dim = crate::num::D4;
            type Vector = Self;

            #[inline(always)]
            fn unpack(value: Self) -> crate::num::Vector<$scalar, Self::Dim> {
                super::four::from_mint::<_, ::mint::Vector4<_>>(value)
            }

            #[inline(always)]
            fn pack(vector: crate::num::Vector<$scalar, Self::Dim>) -> Self {
                ::mint::Vector4::from(vector.to_array()).into()
            }
        }
    };
}
pub(super) use vector4;

macro_rules! rotation {
    ($type:ty, of $scalar:ty, spun by $vector:ty, made by $make:expr $(, for $generic:ident: $($bound:path),+)?) => {
        impl<$($generic: super::TowardScalar $(+ $bound)+)?> super::Followable for $type {
            type Scalar = $scalar;
            type Kind = crate::kind::Rotation;
        }

        impl<$($generic: super::TowardScalar $(+ $bound)+)?> super::Value<$scalar, crate::kind::Rotation> for $type {
            type Dim = crate::num::D3;
            type Vector = $vector;

            #[inline(always)]
            fn unpack(value: Self) -> crate::kind::Orientation<$scalar> {
                crate::kind::Orientation(super::four::from_mint::<_, ::mint::Quaternion<_>>(value))
            }

            #[inline(always)]
            fn pack(inner: crate::kind::Orientation<$scalar>) -> Self {
                $make(::mint::Quaternion::from(inner.0.to_array()).into())
            }
        }
    };
}
pub(super) use rotation;
