//! Adapters for mint's types. The other libraries' vectors and quaternions are converted through these.

use super::{MintType, TowardAdapter, TowardScalar};
use crate::num::{D2, D3, Vector};
use core::convert::identity;

macro_rules! adapt {
    ($name:ident, $vector:ident, $dim:ty, $($field:ident),+) => {
        impl<F: TowardScalar> MintType for mint::$name<F> {
            type Scalar = F;
            type Dim = $dim;
            type Vector = mint::$vector<F>;

            #[inline(always)]
            fn into_vector(mint: Self) -> Vector<F, $dim> {
                let mut vector = Vector::ZERO;
                $(vector.$field = mint.$field;)+
                vector
            }

            #[inline(always)]
            fn from_vector(vector: Vector<F, $dim>) -> Self {
                Self { $($field: vector.$field),+ }
            }
        }

        impl<F: TowardScalar> TowardAdapter for mint::$name<F> {
            type Mint = Self;
            type Difference = mint::$vector<F>;
        }
    };
}

adapt!(Vector2, Vector2, D2, x, y);
adapt!(Vector3, Vector3, D3, x, y, z);
adapt!(Point2, Vector2, D2, x, y);
adapt!(Point3, Vector3, D3, x, y, z);

super::direct::vector4!(mint::Vector4<F>, of F, for F: Copy);
super::direct::quaternion!(mint::Quaternion<F>, of F, spun by mint::Vector3<F>, made by identity, for F: Copy);
