//! glam's vectors, one line for each version.

macro_rules! adapt {
    ($feature:literal, $glam:ident) => {
        adapt!($feature, $glam::Vec2 => mint::Vector2<f32>);
        adapt!($feature, $glam::Vec3 => mint::Vector3<f32>);
        adapt!($feature, $glam::Vec3A => mint::Vector3<f32>);
        adapt!($feature, $glam::DVec2 => mint::Vector2<f64>);
        adapt!($feature, $glam::DVec3 => mint::Vector3<f64>);
    };
    ($feature:literal, $vector:ty => $mint:ty) => {
        #[cfg(feature = $feature)]
        impl super::TowardAdapter for $vector {
            type Mint = $mint;
            type Difference = Self;
        }
    };
}

adapt!("glam-027", glam_027);
adapt!("glam-028", glam_028);
adapt!("glam-029", glam_029);
adapt!("glam-030", glam_030);
adapt!("glam-031", glam_031);
adapt!("glam-032", glam_032);
adapt!("glam-033", glam_033);
adapt!("glam-034", glam);
