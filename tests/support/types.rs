//! The subjects for every supported type whose feature is enabled. Only the suite is built with those features.

use crate::support::subject::{Plain, Subject, plain, representatives, subject, those_with};
use ext::*;
use glam::{DVec4, Vec3A};

/// A user's own vector. These three impls are all that it needs.
#[derive(Clone, Copy)]
pub struct Homemade(pub [f32; 2]);

impl From<mint::Vector2<f32>> for Homemade {
    fn from(vector: mint::Vector2<f32>) -> Self {
        Self(vector.into())
    }
}

impl From<Homemade> for mint::Vector2<f32> {
    fn from(vector: Homemade) -> Self {
        vector.0.into()
    }
}

impl TowardAdapter for Homemade {
    type Mint = mint::Vector2<f32>;
    type Difference = Self;
}

impl Plain for Homemade {
    const DIMENSION: usize = 2;
    const PRECISION: crate::support::inputs::Precision = f32::PRECISION;

    fn from_plain(plain: DVec4) -> Self {
        Self([plain.x as f32, plain.y as f32])
    }

    fn to_plain(self) -> DVec4 {
        DVec4::new(self.0[0].into(), self.0[1].into(), 0.0, 0.0)
    }
}

/// A subject with one method from each trait, and a follower. That is enough, because a type differs from its
/// representative only in its conversions, which all methods share.
macro_rules! brief {
    (2, $type:ty, $vector:ty) => { brief!(@vector $type, $vector: heading_to(Place, Place) rand_in_rect(Place, Place, Seed)) };
    (3, $type:ty, $vector:ty) => { brief!(@vector $type, $vector: rotate_around_axis(Place, Place, Angle) rand_on_sphere(Place, Distance, Seed)) };
    (4, $type:ty, $vector:ty) => { brief!(@of Line Place Velocity $type, $vector:) };
    (rotation, $type:ty, $vector:ty) => { brief!(@of Rotation Rotation Spin $type, $vector:
        rotate_toward(Rotation, Rotation, Angle)
        facing(Rotation, Axis, Axis, Axis)
    ) };
    (planar, $type:ty, $vector:ty) => { brief!(@of Planar Planar Spin $type, $vector: rotate_toward(Planar, Planar, Angle)) };
    (@vector $type:ty, $vector:ty: $($more:tt)+) => { brief!(@of Line Place Velocity $type, $vector:
        rotate_toward(Place, Place, Angle)
        smerp_direction(Place, Place, Time, Time)
        inverse_lerp(Place, Place, Place)
        rand_on_line(Place, Place, Seed)
        $($more)+
    ) };
    (@of $kind:ident $value:ident $velocity:ident $type:ty, $vector:ty: $($more:tt)*) => { subject!(@of $kind [new($value, $velocity)] $type, $vector:
        lerp_to($value, $value, Fraction)
        ease_toward($value, $value, $velocity, Time, TimeLeft)
        velocity_toward_smooth_time($value, $value, $velocity, Time, Time)
        smerp_moving($value, $value, $value, Time, Time)
        $($more)*
    ) };
}

macro_rules! add {
    ($subjects:ident: $($dimension:tt $float:ident $type:ty, $vector:ty;)+) => {{$(
        plain!($type, $float, $dimension);
        $subjects.push(brief!($dimension, $type, $vector));
    )+}};
}

macro_rules! add_rotation {
    ($subjects:ident: $float:ident $type:ty, $vector:ty $(, $conversion:expr)*) => {{
        plain!($type, $float, 4 $(, $conversion)*);
        $subjects.push(brief!(rotation, $type, $vector));
    }};
}

macro_rules! add_glam {
    ($subjects:ident: $($feature:literal $glam:ident)+) => {$(
        #[cfg(feature = $feature)]
        add!($subjects:
            2 f32 $glam::Vec2, $glam::Vec2;
            3 f32 $glam::Vec3, $glam::Vec3;
            3 f32 $glam::Vec3A, $glam::Vec3A;
            2 f64 $glam::DVec2, $glam::DVec2;
            3 f64 $glam::DVec3, $glam::DVec3;
            4 f32 $glam::Vec4, $glam::Vec4;
            4 f64 $glam::DVec4, $glam::DVec4;
        );
        #[cfg(feature = $feature)]
        {
            add_rotation!($subjects: f32 $glam::Quat, $glam::Vec3, $glam::Quat::from_array);
            add_rotation!($subjects: f64 $glam::DQuat, $glam::DVec3, $glam::DQuat::from_array);
        }
    )+};
}

macro_rules! add_vectors_and_points {
    ($subjects:ident: $library:ident, $($float:ident)+) => {{$(
        add!($subjects:
            2 $float $library::Vector2<$float>, $library::Vector2<$float>;
            3 $float $library::Vector3<$float>, $library::Vector3<$float>;
            2 $float $library::Point2<$float>, $library::Vector2<$float>;
            3 $float $library::Point3<$float>, $library::Vector3<$float>;
            4 $float $library::Vector4<$float>, $library::Vector4<$float>;
        );
    )+}};
}

macro_rules! add_nalgebra {
    ($subjects:ident: $nalgebra:ident, $($float:ident)+) => {{$(
        add_vectors_and_points!($subjects: $nalgebra, $float);
        add_rotation!($subjects: $float $nalgebra::UnitQuaternion<$float>, $nalgebra::Vector3<$float>,
            |array: [$float; 4]| Self::new_unchecked(array.into()), |q: Self| q.coords.into());
    )+}};
}

#[allow(unused_macros, reason = "only some features use it")]
macro_rules! add_complex {
    ($subjects:ident: $nalgebra:ident, $($float:ident)+) => {$(
        crate::support::subject::plain_complex!($nalgebra: $float);
        $subjects.push(brief!(planar, $nalgebra::UnitComplex<$float>, $float));
    )+};
}

#[allow(unused_macros, reason = "only some features use it")]
macro_rules! add_bevy {
    ($subjects:ident: $math:ident, $color:ident) => {{
        use $color::{Laba, LinearRgba, Oklaba, Srgba, Xyza};
        use $math::{Rot2, Vec4};
        plain!(Rot2, f32, 2, |[cos, sin]: [f32; 2]| Self { cos, sin }, |turn: Self| [turn.cos, turn.sin]);
        $subjects.push(brief!(planar, Rot2, f32));
        add_bevy!($subjects: LinearRgba(red green blue) Srgba(red green blue) Oklaba(lightness a b) Laba(lightness a b) Xyza(x y z));
    }};
    ($subjects:ident: $($color:ident($($field:ident)+))+) => {$(
        plain!($color, f32, 4, |[$($field,)+ alpha]: [f32; 4]| Self { $($field,)+ alpha }, |color: Self| [$(color.$field,)+ color.alpha]);
        $subjects.push(brief!(4, $color, Vec4));
    )+};
}

#[allow(non_local_definitions, reason = "one list gives both the impls and the tables")]
pub fn subjects() -> Vec<Subject> {
    let mut all = representatives();
    all.extend([brief!(3, Vec3A, Vec3A), brief!(2, Homemade, Homemade)]);
    add_glam!(all:
        "glam-027" glam_027 "glam-028" glam_028 "glam-029" glam_029 "glam-030" glam_030
        "glam-031" glam_031 "glam-032" glam_032 "glam-033" glam_033
    );
    add_vectors_and_points!(all: mint, f32 f64);
    add_rotation!(all: f32 mint::Quaternion<f32>, mint::Vector3<f32>);
    add_rotation!(all: f64 mint::Quaternion<f64>, mint::Vector3<f64>);
    add!(all: 2 f64 [f64; 2], [f64; 2]; 3 f32 [f32; 3], [f32; 3]; 4 f32 [f32; 4], [f32; 4];);
    #[cfg(feature = "nalgebra-033")]
    {
        add_nalgebra!(all: nalgebra_033, f32 f64);
        add_complex!(all: nalgebra_033, f32 f64);
    }
    #[cfg(feature = "nalgebra-034")]
    {
        add_nalgebra!(all: nalgebra_034, f32 f64);
        add_complex!(all: nalgebra_034, f32 f64);
    }
    #[cfg(feature = "bevy-019")]
    add_bevy!(all: bevy_math_019, bevy_color_019);
    #[cfg(feature = "bevy-020")]
    add_bevy!(all: bevy_math_020, bevy_color_020);
    add_nalgebra!(all: nalgebra, f32 f64);
    all
}

/// The `wanted` types that have the method `name`. Panics if there are none.
pub fn having(name: &str, wanted: impl Fn(&Subject) -> bool) -> Vec<Subject> {
    those_with(subjects(), name, wanted)
}
