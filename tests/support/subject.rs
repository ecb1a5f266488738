//! Tables of each type's methods, with the types erased, so that one test can run on all of them.

use super::follower::Form;
use super::inputs::{Inputs, Precision, Role};
use super::tween::{Cue, Seen};
use ext::{TowardPace::*, *};
use glam::DVec4;

/// A type under test.
pub struct Subject {
    pub name: &'static str,
    pub kind: Kind,
    /// The dimension of the type's velocity: 3 for a quaternion, and 1 for a 2D rotation.
    pub dimension: usize,
    pub precision: Precision,
    pub methods: Vec<Method>,
    /// One for each constructor of a follower that takes this type.
    pub followers: Vec<Form>,
    pub tween: fn(DVec4, &[Cue]) -> Vec<Seen>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Line,
    Rotation,
    Planar,
}

pub struct Method {
    pub name: &'static str,
    /// The role of each argument, starting with the receiver.
    pub roles: &'static [Role],
    pub run: fn(&[DVec4]) -> Output,
}

#[derive(Clone, Copy, Debug)]
pub struct Output {
    pub value: DVec4,
    pub velocity: DVec4,
    pub draws: usize,
}

impl Output {
    /// The output's bit patterns. All NaNs map to one value, because their payloads may differ between platforms.
    pub fn bits(self) -> Vec<u64> {
        let (a, b) = (self.value, self.velocity);
        // A fourth component is included only if it is non-zero, so it does not affect the hashes of smaller types.
        let fourth = [a.w, b.w].into_iter().filter(|&w| w != 0.0);
        let all = [a.x, a.y, a.z, b.x, b.y, b.z].into_iter().chain(fourth);
        all.map(|x| if x.is_nan() { u64::MAX } else { x.to_bits() }).collect()
    }
}

impl Subject {
    pub fn method(&self, name: &str) -> &Method {
        self.find(name).unwrap_or_else(|| panic!("{} has no method {name}", self.name))
    }

    pub fn find(&self, name: &str) -> Option<&Method> {
        self.methods.iter().find(|method| method.name == name)
    }

    pub fn inputs(&self) -> Inputs {
        Inputs::new(self.precision, self.dimension)
    }
}

/// The `wanted` subjects that have the method `name`. Panics if there are none, so that a test cannot pass vacuously.
pub fn those_with(
    mut all: Vec<Subject>,
    name: &str,
    wanted: impl Fn(&Subject) -> bool,
) -> Vec<Subject> {
    all.retain(|subject| subject.find(name).is_some() && wanted(subject));
    assert!(!all.is_empty(), "no type has {name}");
    all
}

/// Converts a type to and from the `DVec4` that tests use. It goes through arrays, so it is independent of the crate's
/// mint conversions.
pub trait Plain: Copy {
    const DIMENSION: usize;
    const PRECISION: Precision;
    fn from_plain(plain: DVec4) -> Self;
    fn to_plain(self) -> DVec4;
}

/// The state of one call of a method.
pub struct Call<'a> {
    arguments: core::slice::Iter<'a, DVec4>,
    pub output: Output,
}

impl<'a> Call<'a> {
    pub fn new(arguments: &'a [DVec4]) -> Self {
        let output = Output { value: DVec4::ZERO, velocity: DVec4::ZERO, draws: 0 };
        Self { arguments: arguments.iter(), output }
    }

    pub fn argument<T: Plain>(&mut self) -> T {
        T::from_plain(*self.arguments.next().expect("too few arguments"))
    }

    pub fn source(&mut self) -> Box<dyn FnMut() -> u64 + '_> {
        let seed = self.argument::<f64>() as i64;
        let mut rng = fastrand::Rng::with_seed(seed as u64);
        Box::new(move || {
            self.output.draws += 1;
            if seed > 0 { rng.u64(..) } else { seed as u64 }
        })
    }
}

/// `velocity_toward` as a separate method for each pace, because a method table's arguments can only be numbers. The
/// paces that ignore the velocity are passed zero.
pub trait AtEachPace<F: TowardScalar, K: TowardKind>: TowardMotion<F, K, Vector: Plain> {
    fn velocity_toward_speed(self, target: Self, dt: F, speed: F) -> Self::Vector {
        self.velocity_toward(target, Plain::from_plain(DVec4::ZERO), dt, Speed(speed))
    }

    fn velocity_toward_half_life(self, target: Self, dt: F, time: F) -> Self::Vector {
        self.velocity_toward(target, Plain::from_plain(DVec4::ZERO), dt, HalfLife(time))
    }

    fn velocity_toward_decay_rate(self, target: Self, dt: F, rate: F) -> Self::Vector {
        self.velocity_toward(target, Plain::from_plain(DVec4::ZERO), dt, DecayRate(rate))
    }

    fn velocity_toward_smooth_time(
        self,
        target: Self,
        velocity: &mut Self::Vector,
        dt: F,
        time: F,
    ) -> Self::Vector {
        self.velocity_toward(target, *velocity, dt, SmoothTime(time))
    }

    fn velocity_toward_spring(
        self,
        target: Self,
        velocity: &mut Self::Vector,
        dt: F,
        frequency: F,
        damping_ratio: F,
    ) -> Self::Vector {
        self.velocity_toward(target, *velocity, dt, Spring { frequency, damping_ratio })
    }
}

impl<F: TowardScalar, K: TowardKind, T: TowardMotion<F, K, Vector: Plain>> AtEachPace<F, K> for T {}

macro_rules! plain {
    ($type:ty, $float:ident, $dimension:literal) => {
        plain!($type, $float, $dimension, Into::into);
    };
    ($type:ty, $float:ident, $dimension:literal, $from:expr) => {
        plain!($type, $float, $dimension, $from, Into::into);
    };
    ($type:ty, $float:ident, $dimension:literal, $from:expr, $to:expr) => {
        impl $crate::support::subject::Plain for $type {
            const DIMENSION: usize = $dimension;
            const PRECISION: $crate::support::inputs::Precision = match size_of::<$float>() {
                4 => $crate::support::inputs::Precision::Single,
                _ => $crate::support::inputs::Precision::Double,
            };

            fn from_plain(plain: glam::DVec4) -> Self {
                let components: [$float; $dimension] =
                    core::array::from_fn(|axis| plain[axis] as $float);
                $from(components)
            }

            fn to_plain(self) -> glam::DVec4 {
                let components: [$float; $dimension] = $to(self);
                core::array::from_fn(|axis| components.get(axis).map_or(0.0, |&x| x as f64)).into()
            }
        }
    };
}
pub(crate) use plain;

macro_rules! plain_scalar {
    ($float:ident, $precision:ident) => {
        impl Plain for $float {
            const DIMENSION: usize = 1;
            const PRECISION: Precision = Precision::$precision;

            fn from_plain(plain: DVec4) -> Self {
                plain.x as $float
            }

            fn to_plain(self) -> DVec4 {
                DVec4::ZERO.with_x(self as f64)
            }
        }
    };
}

plain_scalar!(f32, Single);
plain_scalar!(f64, Double);
plain!(glam::Vec2, f32, 2);
plain!(glam::Vec3, f32, 3);
plain!(glam::Vec3A, f32, 3);
plain!(glam::DVec2, f64, 2);
plain!(glam::DVec3, f64, 3);
plain!(glam::Vec4, f32, 4);
plain!(glam::DVec4, f64, 4);
plain!(glam::Quat, f32, 4, glam::Quat::from_array);
plain!(glam::DQuat, f64, 4, glam::DQuat::from_array);

macro_rules! plain_complex {
    ($nalgebra:ident: $($float:ident)+) => {$(
        plain!($nalgebra::UnitComplex<$float>, $float, 2, |[re, im]: [$float; 2]| Self::new_unchecked($nalgebra::Complex { re, im }),
            |turn: Self| [turn.re, turn.im]);
    )+};
}
#[allow(unused_imports, reason = "only some features use it")]
pub(crate) use plain_complex;

plain_complex!(nalgebra: f32 f64);

macro_rules! argument {
    (Seed, $call:ident, $velocity:ident) => {
        &mut *$call.source()
    };
    (Velocity, $call:ident, $velocity:ident) => {{
        $velocity = $call.argument();
        &mut $velocity
    }};
    (Spin, $call:ident, $velocity:ident) => {
        $crate::support::subject::argument!(Velocity, $call, $velocity)
    };
    (TimeLeft, $call:ident, $velocity:ident) => {
        &mut $call.argument()
    };
    ($role:ident, $call:ident, $velocity:ident) => {
        $call.argument()
    };
}
pub(crate) use argument;

macro_rules! methods {
    ($type:ty, $vector:ty: $($name:ident($($role:ident),+))+) => {
        [$($crate::support::subject::Method {
            name: stringify!($name),
            roles: &[$($crate::support::inputs::Role::$role),+],
            run: |arguments| {
                #[allow(unused_imports)]
                use $crate::support::subject::{AtEachPace, Call, Plain};
                let mut call = Call::new(arguments);
                #[allow(unused_mut, unused_assignments)]
                let mut velocity = <$vector>::from_plain(glam::DVec4::ZERO);
                let value = <$type>::$name($($crate::support::subject::argument!($role, call, velocity)),+);
                (call.output.value, call.output.velocity) = (value.to_plain(), velocity.to_plain());
                call.output
            },
        }),+]
    };
}
pub(crate) use methods;

/// The [`Subject`] for a `rotation`, a `planar` one, or a type of the given dimension, whose velocities are a `$vector`.
macro_rules! subject {
    ($dimension:tt, $type:ty) => { subject!($dimension, $type, $type) };
    (1, $type:ty, $vector:ty) => { subject!(@with [angle(Angle, Spin) angle_deg(Degrees, Spin) ratio(Zoom, Spin)] $type, $vector:
        half_life_for(Fraction, Time)
        half_life_from_decay_rate(Time)
        norm_range(Place, Place, Place)
        map_range(Place, Place, Place, Place, Place)
        map_range_clamped(Place, Place, Place, Place, Place)
        clamp_range(Place, Place, Place)
        wrap_range(Place, Place, Place)
        ping_pong(Place, Place, Place)
        wrap_angle(Angle)
        wrap_angle_deg(Angle)
        angle_delta(Angle, Angle)
        angle_delta_deg(Angle, Angle)
        lerp_angle(Angle, Angle, Fraction)
        lerp_angle_deg(Angle, Angle, Fraction)
        move_toward_angle(Angle, Angle, Angle)
        smerp_angle(Angle, Angle, Time, Time)
        smooth_damp_angle(Angle, Angle, Velocity, Time, Time)
        spring_toward_angle(Angle, Angle, Velocity, Time, Time, Ratio)
        move_toward_angle_deg(Degrees, Degrees, Degrees)
        smerp_angle_deg(Degrees, Degrees, Time, Time)
        smooth_damp_angle_deg(Degrees, Degrees, Velocity, Time, Time)
        spring_toward_angle_deg(Degrees, Degrees, Velocity, Time, Time, Ratio)
        lerp_log(Zoom, Zoom, Fraction)
        move_toward_log(Zoom, Zoom, Angle)
        smerp_log(Zoom, Zoom, Time, Time)
        smooth_damp_log(Zoom, Zoom, Spin, Time, Time)
        spring_toward_log(Zoom, Zoom, Spin, Time, Time, Ratio)
        rand_between(Place, Place, Seed)
        rand_angle(Seed)
        rand_angle_spread(Angle, Angle, Seed)
    ) };
    (2, $type:ty, $vector:ty) => { subject!(@vector $type, $vector:
        heading_to(Place, Place)
        rotate_around(Place, Place, Angle)
        rand_in_rect(Place, Place, Seed)
        rand_in_sector(Place, Distance, Angle, Angle, Seed)
    ) };
    (3, $type:ty, $vector:ty) => { subject!(@vector $type, $vector:
        rotate_around_axis(Place, Place, Angle)
        rand_in_box(Place, Place, Seed)
        rand_in_sphere(Place, Distance, Seed)
        rand_on_sphere(Place, Distance, Seed)
        rand_in_disc(Place, Place, Distance, Seed)
        rotate_toward_around_axis(Place, Place, Place, Angle)
        rand_in_ring_around_axis(Place, Place, Distance, Distance, Seed)
    ) };
    (4, $type:ty, $vector:ty) => { subject!(@with [] $type, $vector:) };
    (rotation, $type:ty, $vector:ty) => { subject!(@turning Rotation $type, $vector:
        facing(Rotation, Axis, Axis, Axis)
        aligning(Rotation, Axis, Axis, Axis, Axis)
        rand_rotation(Seed)
    ) };
    (planar, $type:ty, $vector:ty) => { subject!(@turning Planar $type, $vector:) };
    (@turning $role:ident $type:ty, $vector:ty: $($more:tt)*) => { subject!(@of $role [new($role, Spin)] $type, $vector:
        lerp_to($role, $role, Fraction)
        midpoint_to($role, $role)
        move_toward($role, $role, Angle)
        rotate_toward($role, $role, Angle)
        radians_to($role, $role)
        smerp($role, $role, Time, Time)
        smooth_damp($role, $role, Spin, Time, Time)
        smooth_damp_limited($role, $role, Spin, Time, Time, Distance)
        spring_toward($role, $role, Spin, Time, Time, Ratio)
        smerp_at_rate($role, $role, Time, Time)
        smerp_moving($role, $role, $role, Time, Time)
        smooth_damp_moving($role, $role, $role, Spin, Time, Time)
        spring_toward_moving($role, $role, $role, Spin, Time, Time, Ratio)
        velocity_to($role, $role, Time)
        coast($role, Spin, Time, Time, Time)
        ease_toward($role, $role, Spin, Time, TimeLeft)
        velocity_toward_speed($role, $role, Time, Distance)
        velocity_toward_half_life($role, $role, Time, Time)
        velocity_toward_decay_rate($role, $role, Time, Time)
        velocity_toward_smooth_time($role, $role, Spin, Time, Time)
        velocity_toward_spring($role, $role, Spin, Time, Time, Ratio)
        snap_to($role, $role, Angle)
        settle_at($role, $role, Spin, Angle, Distance)
        $($more)*
    ) };
    (@vector $type:ty, $vector:ty: $($more:tt)+) => { subject!(@with [direction(Place, Spin)] $type, $vector:
        slerp_with_length(Place, Place, Fraction)
        rotate_toward(Place, Place, Angle)
        radians_to(Place, Place)
        smerp_direction(Place, Place, Time, Time)
        smooth_damp_direction(Place, Place, Spin, Time, Time)
        spring_toward_direction(Place, Place, Spin, Time, Time, Ratio)
        inverse_lerp(Place, Place, Place)
        distance_to(Place, Place)
        scale_around(Place, Place, Fraction)
        scale_around_per_axis(Place, Place, Factors)
        fit_scale(Place, Place)
        rand_in_circle(Place, Distance, Seed)
        rand_on_circle(Place, Distance, Seed)
        rand_in_ring(Place, Distance, Distance, Seed)
        rand_on_line(Place, Place, Seed)
        rand_in_triangle(Place, Place, Place, Seed)
        rand_spread(Place, Angle, Seed)
        rand_length(Place, Distance, Distance, Seed)
        $($more)+
    ) };
    (@with [$($forms:tt)*] $type:ty, $vector:ty: $($more:tt)*) => { subject!(@of Line [new(Place, Velocity) $($forms)*] $type, $vector:
        lerp_to(Place, Place, Fraction)
        midpoint_to(Place, Place)
        move_toward(Place, Place, Distance)
        smerp(Place, Place, Time, Time)
        smooth_damp(Place, Place, Velocity, Time, Time)
        smooth_damp_limited(Place, Place, Velocity, Time, Time, Distance)
        spring_toward(Place, Place, Velocity, Time, Time, Ratio)
        smerp_moving(Place, Place, Place, Time, Time)
        smooth_damp_moving(Place, Place, Place, Velocity, Time, Time)
        spring_toward_moving(Place, Place, Place, Velocity, Time, Time, Ratio)
        smerp_at_rate(Place, Place, Time, Time)
        velocity_to(Place, Place, Time)
        coast(Place, Velocity, Time, Time, Distance)
        ease_toward(Place, Place, Velocity, Time, TimeLeft)
        velocity_toward_speed(Place, Place, Time, Distance)
        velocity_toward_half_life(Place, Place, Time, Time)
        velocity_toward_decay_rate(Place, Place, Time, Time)
        velocity_toward_smooth_time(Place, Place, Velocity, Time, Time)
        velocity_toward_spring(Place, Place, Velocity, Time, Time, Ratio)
        snap_to(Place, Place, Distance)
        settle_at(Place, Place, Velocity, Distance, Distance)
        $($more)*
    ) };
    (@of $kind:ident [$($forms:tt)+] $type:ty, $vector:ty: $($methods:tt)+) => {
        $crate::support::subject::Subject {
            name: stringify!($type),
            kind: $crate::support::subject::Kind::$kind,
            dimension: <$vector as $crate::support::subject::Plain>::DIMENSION,
            precision: <$type as $crate::support::subject::Plain>::PRECISION,
            methods: $crate::support::subject::methods!($type, $vector: $($methods)+).into(),
            followers: $crate::support::follower::forms!($type: $($forms)+).into(),
            tween: $crate::support::tween::play::<$type>,
        }
    };
}
pub(crate) use subject;

/// The *representatives*: one type for each kind, scalar and dimension. Most tests run only on these, and `backends.rs`
/// checks that every other type is bit-identical to its representative.
pub fn representatives() -> Vec<Subject> {
    use glam::{DQuat, DVec2, DVec3, Quat, Vec2, Vec3, Vec4};
    type Complex = nalgebra::UnitComplex<f32>;
    type DComplex = nalgebra::UnitComplex<f64>;
    vec![
        subject!(1, f32),
        subject!(1, f64),
        subject!(2, Vec2),
        subject!(2, DVec2),
        subject!(3, Vec3),
        subject!(3, DVec3),
        subject!(4, Vec4),
        subject!(4, DVec4),
        subject!(rotation, Quat, Vec3),
        subject!(rotation, DQuat, DVec3),
        subject!(planar, Complex, f32),
        subject!(planar, DComplex, f64),
    ]
}
