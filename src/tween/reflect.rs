//! Implements Bevy's `Reflect` for the tween, once for each Bevy version. Saved scenes depend on these field names and
//! on the `type_path`.

macro_rules! reflect {
    ($feature:literal, $reflect:ident) => {
        #[cfg(feature = $feature)]
        const _: () = {
            use super::TowardTween;
            use crate::adapter::Followable;
            use $reflect::{self as bevy_reflect, impl_reflect, std_traits::ReflectDefault};

            impl_reflect!(
                #[type_path = "ext"]
                #[reflect(Clone, Default)]
                struct TowardTween<T: Followable> {
                    value: T,
                    start: T,
                    target: T,
                    elapsed: f64,
                    duration: f64,
                }
            );
        };
    };
}

reflect!("bevy-019", bevy_reflect_019);
reflect!("bevy-020", bevy_reflect_020);
