//! Carrying a value from one library to another.

use crate::adapter::{Alike, TowardAdapter, Value, unpack};

/// Conversions through mint, for 2D and 3D vectors and points: every [`TowardAdapter`].
///
/// ```
/// use ext::*;
///
/// let for_physics: nalgebra::Point2<f32> = glam::vec2(1.0, 2.0).convert();
/// assert_eq!(for_physics.convert::<glam::Vec2>(), glam::vec2(1.0, 2.0));
/// ```
#[diagnostic::on_unimplemented(
    note = "this trait's page lists the types that it supports; each needs its library's feature: `bevy-0NN`, `glam-0NN` or `nalgebra-0NN`"
)]
pub trait TowardConvert: TowardAdapter {
    /// This value as mint's type: a point as its `Point`, a vector as its `Vector`.
    ///
    /// ```
    /// # use ext::*;
    /// assert_eq!(glam::vec2(1.0, 2.0).to_mint(), mint::Vector2 { x: 1.0, y: 2.0 });
    /// assert_eq!(nalgebra::Point2::new(1.0, 2.0).to_mint(), mint::Point2 { x: 1.0, y: 2.0 });
    /// ```
    #[inline]
    #[must_use = "it only returns the answer"]
    fn to_mint(self) -> Self::Mint {
        self.into()
    }

    /// This value as any supported type of the same dimension and scalar, bit for bit.
    ///
    /// ```
    /// # use ext::*;
    /// let position = nalgebra::Vector3::new(1.0, 2.0, 3.0);
    /// assert_eq!(position.convert::<glam::Vec3A>(), glam::vec3a(1.0, 2.0, 3.0));
    /// ```
    #[inline]
    #[must_use = "it only returns the answer"]
    fn convert<T: Alike<Self>>(self) -> T {
        T::pack(unpack(self))
    }
}

impl<T: TowardAdapter> TowardConvert for T {}
