//! Implements Bevy's `Reflect` for the follower, once for each Bevy version. Saved scenes depend on these field names
//! and on the `type_path`.
//!
//! `impl_reflect!` needs a copy of each type's definition. It fails to compile if a field here differs from the real
//! one.

macro_rules! reflect {
    ($feature:literal, $reflect:ident) => {
        #[cfg(feature = $feature)]
        const _: () = {
            use super::{TowardFollower, meaning::Meaning};
            use crate::adapter::{Followable, TowardScalar};
            use crate::formula::models::pace::TowardPace;
            use $reflect::{self as bevy_reflect, impl_reflect, std_traits::ReflectDefault};

            // If a scene leaves out one parameter of a `Spring`, that comes from the spring that equals the default
            // pace.
            fn default_frequency<F: TowardScalar>() -> F {
                F::of(core::f64::consts::FRAC_1_PI / TowardPace::<F>::DEFAULT_SMOOTH_TIME)
            }
            fn default_damping_ratio<F: TowardScalar>() -> F {
                F::ONE
            }

            impl_reflect!(
                #[type_path = "ext"]
                #[reflect(Clone, Default)]
                struct TowardFollower<T: Followable> {
                    value: T,
                    target: T,
                    velocity: T::Vector,
                    pace: TowardPace<T::Scalar>,
                    tolerance: T::Scalar,
                    max_speed: Option<T::Scalar>,
                    meaning: Meaning,
                    starts_on_target: bool,
                }
            );
            impl_reflect!(
                #[type_path = "ext"]
                #[reflect(Clone, Default)]
                enum TowardPace<F: TowardScalar> {
                    Speed(F),
                    HalfLife(F),
                    DecayRate(F),
                    SmoothTime(F),
                    Spring {
                        #[reflect(default = "default_frequency")]
                        frequency: F,
                        #[reflect(default = "default_damping_ratio")]
                        damping_ratio: F,
                    },
                }
            );
            impl_reflect!(
                #[type_path = "ext"]
                #[reflect(Clone, no_auto_register)]
                enum Meaning {
                    Plain,
                    Radians,
                    Degrees,
                    Ratio,
                    Direction,
                }
            );
        };
    };
}

reflect!("bevy-019", bevy_reflect_019);
reflect!("bevy-020", bevy_reflect_020);
