//! Bevy's reflection, one line for each version. Its macro wants each definition again, and fails to compile
//! if a field here is not the real one.

macro_rules! reflect {
    ($feature:literal, $reflect:ident) => {
        #[cfg(feature = $feature)]
        const _: () = {
            use super::{TowardFollower, meaning::Meaning};
            use crate::adapter::{Followable, TowardScalar};
            use crate::formula::models::pace::TowardPace;
            use $reflect::{self as bevy_reflect, impl_reflect, std_traits::ReflectDefault};

            // The default pace as a spring, for a scene that leaves out one of its numbers.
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
