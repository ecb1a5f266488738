//! nalgebra's vectors and points, one line for each version.

macro_rules! adapt {
    ($feature:literal, $nalgebra:ident) => {
        adapt!($feature, $nalgebra, Vector2, Vector2);
        adapt!($feature, $nalgebra, Vector3, Vector3);
        adapt!($feature, $nalgebra, Point2, Vector2);
        adapt!($feature, $nalgebra, Point3, Vector3);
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
