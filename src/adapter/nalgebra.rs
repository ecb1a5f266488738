//! Adapters for nalgebra's vectors, points and rotations, once for each nalgebra version.

macro_rules! adapt {
    ($feature:literal, $nalgebra:ident) => {
        adapt!($feature, $nalgebra, Vector2, Vector2);
        adapt!($feature, $nalgebra, Vector3, Vector3);
        adapt!($feature, $nalgebra, Point2, Vector2);
        adapt!($feature, $nalgebra, Point3, Vector3);
        #[cfg(feature = $feature)]
        const _: () = {
            use super::direct::{quaternion, value, vector4};
            use $nalgebra::{Complex, Scalar, SimdValue, UnitComplex, UnitQuaternion, Vector3, Vector4};
            vector4!(Vector4<F>, of F, for F: Scalar);
            quaternion!(UnitQuaternion<F>, of F, spun by Vector3<F>, made by Self::new_unchecked, for F: Scalar, SimdValue);
            value!(UnitComplex<F>: PlanarRotation D2, of F, moved by F, from [F::ONE, F::ZERO, F::ZERO, F::ZERO],
                |turn| [turn.re, turn.im, F::ZERO, F::ZERO],
                |[re, im, ..]| Self::new_unchecked(Complex { re, im }), for F: Copy);
        };
    };
    ($feature:literal, $nalgebra:ident, $name:ident, $vector:ident) => {
        #[cfg(feature = $feature)]
        impl<F: super::TowardScalar + $nalgebra::Scalar> super::TowardAdapter
            for $nalgebra::$name<F>
        {
            type Mint = mint::$name<F>;
            type Difference = $nalgebra::$vector<F>;
        }
    };
}

adapt!("nalgebra-033", nalgebra_033);
adapt!("nalgebra-034", nalgebra_034);
adapt!("nalgebra-035", nalgebra);
