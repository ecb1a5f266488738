//! Converts users' types to the crate's internal ones and back, through mint wherever mint has a matching type. There
//! is no arithmetic in this module.

/// Attaches a custom compile error to a trait. The error lists the supported types, suggests a fix for the usual
/// mistake, and names the feature that may be missing.
///
/// The compiler shows a custom error only if this trait is the single bound that fails, and it fails on the method's
/// receiver.
macro_rules! with_compile_error {
    (vectors, $bound:item) => {
        with_compile_error! {
            "this method from `toward` is for 2D and 3D vectors: either `{Self}` is not supported, or the feature for its library is not enabled",
            "supported types: `[F; 2]`, `[F; 3]`, the floating-point 2D and 3D vectors and points of glam, Bevy, nalgebra and mint, and any `TowardAdapter`";
            "to interpolate a rotation, use `lerp_to`. For `inverse_lerp` on a number, use `norm_range`. Colours and other four-component vectors have no direction or shape",
            $bound
        }
    };
    ($message:literal, $supported:literal $(; $remedy:literal)?, $bound:item) => {
        #[diagnostic::on_unimplemented(
            message = $message,
            label = "not supported by this method, or its feature is not enabled",
            note = $supported,
            $(note = $remedy,)?
            note = "enable the feature of `toward` that matches your library's version: `bevy-0NN`, `glam-0NN` or `nalgebra-0NN`. `cargo tree --prefix none` lists your versions. The feature `glam` means glam 0.34, which Bevy does not use"
        )]
        $bound
    };
}

mod bevy;
mod bounds;
mod direct;
mod glam;
mod mint;
mod nalgebra;
mod primitives;
mod rand;
mod value;
mod vector;

pub use self::rand::{TowardSource, uniform_samples};
pub use bounds::{Alike, Planar, Rotational, Solid, Spatial, Turnable};
pub use value::{Followable, TowardScalar, Value, pack, unpack};
pub(crate) use value::{advance_with_velocity, store_velocity};
pub use vector::{MintType, TowardAdapter};
