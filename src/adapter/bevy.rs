//! Adapters for Bevy's `Rot2` and colours, once for each Bevy version. Bevy's vectors and quaternions are glam's.

macro_rules! adapt {
    ($feature:literal, $math:ident, $color:ident) => {
        #[cfg(feature = $feature)]
        const _: () = {
            use super::direct::value;
            use $color::{ColorToComponents, Laba, LinearRgba, Oklaba, Srgba, Xyza};
            use $math::{Rot2, Vec4};
            value!(Rot2: PlanarRotation D2, of f32, moved by f32, from [1.0, 0.0, 0.0, 0.0],
                |turn| [turn.cos, turn.sin, 0.0, 0.0], |[cos, sin, ..]| Self { cos, sin });
            adapt!(LinearRgba Srgba Oklaba Laba Xyza);
        };
    };
    ($($color:ident)+) => {
        $(value!($color: Line D4, of f32, moved by Vec4, from Self::default().to_f32_array(),
            |color| color.to_f32_array(), |all| Self::from_f32_array(all));)+
    };
}

adapt!("bevy-019", bevy_math_019, bevy_color_019);
adapt!("bevy-020", bevy_math_020, bevy_color_020);
