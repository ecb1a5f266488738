//! Adapters for glam's vectors and quaternions, once for each glam version.

macro_rules! adapt {
    ($feature:literal, $glam:ident) => {
        adapt!($feature, $glam::Vec2 => mint::Vector2<f32>);
        adapt!($feature, $glam::Vec3 => mint::Vector3<f32>);
        adapt!($feature, $glam::Vec3A => mint::Vector3<f32>);
        adapt!($feature, $glam::DVec2 => mint::Vector2<f64>);
        adapt!($feature, $glam::DVec3 => mint::Vector3<f64>);
        #[cfg(feature = $feature)]
        const _: () = {
            use super::direct::{quaternion, vector4};
            use core::convert::identity;
            vector4!($glam::Vec4, of f32);
            vector4!($glam::DVec4, of f64);
            quaternion!($glam::Quat, of f32, spun by $glam::Vec3, made by identity);
            quaternion!($glam::DQuat, of f64, spun by $glam::DVec3, made by identity);
        };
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
