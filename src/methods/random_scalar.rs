//! Random numbers and angles.

use super::TowardAngle;
use crate::adapter::{TowardScalar, TowardSource, uniform_samples};
use crate::formula::shapes;

/// Uniformly random numbers and angles, as `f32` or `f64`.
///
/// The rules of [`TowardRandom`](crate::TowardRandom) apply. Each method consumes one `u64` draw.
///
/// ```
/// use ext::*;
///
/// let pitch = 0.9.rand_between(1.1, &mut || fastrand::u64(..));
/// assert!((0.9..1.1).contains(&pitch));
/// ```
pub trait TowardRandomScalar: TowardScalar {
    /// Returns a uniformly random number between `self` and `other`, which may be in either order.
    ///
    /// The range includes the lower end and excludes the higher one. If the ends are equal, the result is that number.
    ///
    /// ```
    /// # use ext::*;
    /// assert_eq!(1.0.rand_between(2.0, &mut || 0_u64), 1.0);
    /// assert!(1.0.rand_between(2.0, &mut || u64::MAX) < 2.0);
    /// ```
    #[doc(alias("random", "randf_range"))]
    #[inline]
    #[must_use = "this returns a random value without changing anything but `rng`: assign it"]
    fn rand_between<Marker>(
        self,
        other: Self,
        rng: &mut (impl TowardSource<Marker> + ?Sized),
    ) -> Self {
        let [along] = uniform_samples(rng);
        shapes::between(self, other, along)
    }

    /// Returns a uniformly random angle in radians, in `(-PI, PI]`.
    ///
    /// ```
    /// # use {ext::*, std::f32::consts::PI};
    /// # let mut rng = || fastrand::u64(..);
    /// assert!(f32::rand_angle(&mut rng).abs() <= PI);
    /// ```
    #[doc(alias = "rand_angle_360_deg")]
    #[inline]
    #[must_use = "this returns a random value without changing anything but `rng`: assign it"]
    fn rand_angle<Marker>(rng: &mut (impl TowardSource<Marker> + ?Sized)) -> Self {
        let [around] = uniform_samples(rng);
        shapes::symmetric_sample(Self::PI, around)
    }

    /// Returns a uniformly random angle within `half_angle` radians of the angle `self`, wrapped into `(-PI, PI]`.
    ///
    /// ```
    /// # use ext::*;
    /// # let mut rng = || fastrand::u64(..);
    /// let shot = 3.0_f32.rand_angle_spread(0.5, &mut rng);
    /// assert!(shot.angle_delta(3.0).abs() < 0.501);
    /// ```
    #[doc(alias = "rand_angle_spread_deg")]
    #[inline]
    #[must_use = "this returns a random value without changing anything but `rng`: assign it"]
    fn rand_angle_spread<Marker>(
        self,
        half_angle: Self,
        rng: &mut (impl TowardSource<Marker> + ?Sized),
    ) -> Self {
        let [around] = uniform_samples(rng);
        let offset = shapes::symmetric_sample(half_angle.abs().at_most(Self::PI), around);
        (self.wrap_angle() + offset).wrap_angle()
    }
}

impl<F: TowardScalar> TowardRandomScalar for F {}
