//! Every supported type, and that they all agree.

use crate::support::pins;
use crate::support::subject::{Plain, Subject, plain, representatives, subject};
use crate::{Trial, rounds};
use ext::*;
use glam::{DVec4, Vec3A};

/// A user's own vector. These three impls are all that it needs.
#[derive(Clone, Copy)]
struct Homemade([f32; 2]);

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

macro_rules! add {
    ($subjects:ident: $($dimension:tt $float:ident $type:ty, $vector:ty;)+) => {{$(
        plain!($type, $float, $dimension);
        $subjects.push(subject!($dimension, $type, $vector));
    )+}};
}

macro_rules! add_rotation {
    ($subjects:ident: $float:ident $type:ty, $vector:ty $(, $conversion:expr)*) => {{
        plain!($type, $float, 4 $(, $conversion)*);
        $subjects.push(subject!(rotation, $type, $vector));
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
        $subjects.push(subject!(planar, $nalgebra::UnitComplex<$float>, $float));
    )+};
}

#[allow(unused_macros, reason = "only some features use it")]
macro_rules! add_bevy {
    ($subjects:ident: $math:ident, $color:ident) => {{
        use $color::{Laba, LinearRgba, Oklaba, Srgba, Xyza};
        use $math::{Rot2, Vec4};
        plain!(Rot2, f32, 2, |[cos, sin]: [f32; 2]| Self { cos, sin }, |turn: Self| [turn.cos, turn.sin]);
        $subjects.push(subject!(planar, Rot2, f32));
        add_bevy!($subjects: LinearRgba(red green blue) Srgba(red green blue) Oklaba(lightness a b) Laba(lightness a b) Xyza(x y z));
    }};
    ($subjects:ident: $($color:ident($($field:ident)+))+) => {$(
        plain!($color, f32, 4, |[$($field,)+ alpha]: [f32; 4]| Self { $($field,)+ alpha }, |color: Self| [$(color.$field,)+ color.alpha]);
        $subjects.push(subject!(4, $color, Vec4));
    )+};
}

#[allow(non_local_definitions, reason = "one list gives both the impls and the tables")]
pub fn subjects() -> Vec<Subject> {
    let mut all = representatives();
    all.extend([subject!(3, Vec3A), subject!(2, Homemade)]);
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

#[test]
fn all_backends_give_the_same_bits() {
    let representatives = representatives();
    for subject in subjects() {
        let shape = |subject: &Subject| (subject.kind, subject.dimension, subject.precision);
        let model = representatives.iter().find(|model| shape(model) == shape(&subject)).unwrap();
        for (method, model) in subject.methods.iter().zip(&model.methods) {
            let mut inputs = subject.inputs();
            for _ in 0..rounds(100) {
                let trial =
                    Trial { subject: &subject, method, arguments: inputs.wild(method.roles) };
                assert_eq!(trial.run().bits(), (model.run)(&trial.arguments).bits(), "{trial}");
            }
        }
        for (form, model) in subject.followers.iter().zip(&model.followers) {
            let mut inputs = subject.inputs();
            for round in 0..rounds(400) {
                let frame = if round % 2 == 0 {
                    form.any_frame(&mut inputs, true)
                } else {
                    form.any_limited_frame(&mut inputs, true)
                };
                assert_eq!(
                    form.bits(frame),
                    model.bits(frame),
                    "{} {} {frame:?}",
                    subject.name,
                    form.name
                );
            }
        }
    }
}

#[test]
fn a_value_crosses_backends_unchanged() {
    let components = [0.1, -0.0, f32::MIN_POSITIVE / 8.0];
    let point: nalgebra::Point3<f32> = Vec3A::from(components).convert();
    let mint::Point3 { x, y, z } = point.to_mint();
    assert_eq!([x, y, z].map(f32::to_bits), components.map(f32::to_bits));
    assert_eq!(point.convert::<glam::Vec3>().to_mint(), mint::Vector3::from(components));
    assert_eq!(
        Homemade([1.0, 2.0]).convert::<nalgebra::Vector2<f32>>(),
        nalgebra::Vector2::new(1.0, 2.0)
    );
    assert_eq!(mint::Point2::from([0.1, 1e300]).convert::<glam::DVec2>(), glam::dvec2(0.1, 1e300));
}

#[test]
fn this_platform_gives_the_pinned_bits() {
    let (found, path) = (pins::found(), concat!(env!("CARGO_TARGET_TMPDIR"), "/pinned_bits.txt"));
    std::fs::write(path, &found).unwrap();
    let differences = pins::differences(&found).join("\n");
    assert!(
        differences.is_empty(),
        "{differences}\nIf that is meant, copy {path} to tests/support"
    );
}
