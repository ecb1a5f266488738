//! Converting vectors and points between libraries.

use crate::adapter::{Alike, TowardAdapter, Value, unpack};

/// Converts 2D and 3D vectors and points between libraries, by way of mint.
///
/// Every [`TowardAdapter`] has these methods.
///
/// ```
/// use ext::*;
///
/// let for_physics: nalgebra::Point2<f32> = glam::vec2(1.0, 2.0).convert();
/// assert_eq!(for_physics.convert::<glam::Vec2>(), glam::vec2(1.0, 2.0));
/// ```
#[diagnostic::on_unimplemented(
    note = "this trait's docs list the types that it supports. A library's types need the matching feature of `toward`: `bevy-0NN`, `glam-0NN` or `nalgebra-0NN`"
)]
pub trait TowardConvert: TowardAdapter {
    /// Converts `self` to the matching mint type: a point to `Point2` or `Point3`, and a vector to `Vector2` or
    /// `Vector3`.
    ///
    /// ```
    /// # use ext::*;
    /// assert_eq!(glam::vec2(1.0, 2.0).to_mint(), mint::Vector2 { x: 1.0, y: 2.0 });
    /// assert_eq!(nalgebra::Point2::new(1.0, 2.0).to_mint(), mint::Point2 { x: 1.0, y: 2.0 });
    /// ```
    #[inline]
    #[must_use = "this only computes a value, and has no other effect"]
    fn to_mint(self) -> Self::Mint {
        self.into()
    }

    /// Converts `self` to any supported type `T` that has the same dimension and scalar. The components are copied
    /// exactly.
    ///
    /// ```
    /// # use ext::*;
    /// let position = nalgebra::Vector3::new(1.0, 2.0, 3.0);
    /// assert_eq!(position.convert::<glam::Vec3A>(), glam::vec3a(1.0, 2.0, 3.0));
    /// ```
    #[inline]
    #[must_use = "this only computes a value, and has no other effect"]
    fn convert<T: Alike<Self>>(self) -> T {
        T::pack(unpack(self))
    }
}

impl<T: TowardAdapter> TowardConvert for T {}
