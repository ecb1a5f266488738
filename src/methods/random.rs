//! Uniformly random points in shapes. Each method uses a fixed number of random draws, with no rejection sampling.

use crate::adapter::{
    Planar, Solid, Spatial, TowardScalar, TowardSource, Value, uniform_samples, unpack,
};
use crate::formula::line::lerp::lerp_formula;
use crate::formula::shapes;
use crate::num::{D2, D3, Space, Vector};

/// Uniformly random points and directions, for 2D and 3D vectors and points.
///
/// These rules hold for every `rand_` method:
///
/// - `rng` is any [`TowardSource`]: a generator from the rand crate, or a closure that returns random bits.
/// - The distribution is uniform by length, area or volume.
/// - The point is inside the shape, apart from rounding error, whatever bits the source returns.
/// - The sign of a radius, length or half-angle is ignored, and a half-angle is clamped to `PI`. A size of zero is
///   allowed. A pair of bounds may be in either order.
///
/// ```
/// use ext::*;
/// use glam::Vec2;
/// use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
///
/// let mut rng = Xoshiro256PlusPlus::seed_from_u64(7);
/// let spawn = Vec2::new(100.0, 0.0).rand_in_circle(5.0, &mut rng);
/// assert!(spawn.distance_to(Vec2::new(100.0, 0.0)) <= 5.0);
/// ```
///
/// # Reproducibility
///
/// Each method consumes a fixed number of uniform samples, whatever its arguments. One `u64` from the source makes two
/// samples in `f32`, or one in `f64`. An `f32` sample that is left over at the end of a call is discarded.
///
/// So the same random bits give the same points on every platform, and in every later release apart from rounding
/// error. To get the same bits from a seed, use a named algorithm such as `Xoshiro256PlusPlus` or ChaCha8. rand's
/// `SmallRng` and `StdRng` may change between platforms or versions.
#[diagnostic::on_unimplemented(
    note = "this trait's docs list the types that it supports. A library's types need the matching feature of `toward`: `bevy-0NN`, `glam-0NN` or `nalgebra-0NN`"
)]
pub trait TowardRandom<F: TowardScalar>: Value<F, Dim: Space> {
    /// Returns a uniformly random point inside the circle of `radius` centred on `self`.
    ///
    /// In 3D the circle is parallel to the XY plane. The result keeps the `z` of `self`, so a sprite stays on its
    /// layer.
    ///
    /// Consumes two uniform samples: one `u64` draw for `f32`, two for `f64`.
    ///
    /// ```
    /// # use {ext::*, glam::vec3};
    /// # let mut rng = || fastrand::u64(..);
    /// let spawn = vec3(0.0, 0.0, 7.0).rand_in_circle(5.0, &mut rng);
    /// assert!(spawn.truncate().length() < 5.001 && spawn.z == 7.0);
    /// ```
    #[doc(alias("insideUnitCircle", "sample_interior", "scatter", "spawn", "random"))]
    #[inline]
    #[must_use = "this returns a random value without changing anything but `rng`: assign it"]
    fn rand_in_circle<Marker>(
        self,
        radius: F,
        rng: &mut (impl TowardSource<Marker> + ?Sized),
    ) -> Self {
        Self::pack(shapes::in_circle(unpack(self), radius, uniform_samples(rng)))
    }

    /// Returns a uniformly random point on the edge of the circle of `radius` centred on `self`.
    ///
    /// In 3D the circle is parallel to the XY plane, and the result keeps the `z` of `self`.
    ///
    /// Consumes one uniform sample, which is one `u64` draw.
    ///
    /// ```
    /// # use {ext::*, glam::Vec2};
    /// # let mut rng = || fastrand::u64(..);
    /// assert!(Vec2::ZERO.rand_on_circle(1.0, &mut rng).is_normalized());
    /// ```
    #[inline]
    #[must_use = "this returns a random value without changing anything but `rng`: assign it"]
    fn rand_on_circle<Marker>(
        self,
        radius: F,
        rng: &mut (impl TowardSource<Marker> + ?Sized),
    ) -> Self {
        let [around] = uniform_samples(rng);
        Self::pack(shapes::on_circle(unpack(self), radius.abs(), around))
    }

    /// Returns a uniformly random point in the ring (annulus) between the radii `inner` and `outer`, centred on `self`.
    ///
    /// In 3D the ring is parallel to the XY plane, and the result keeps the `z` of `self`.
    ///
    /// Consumes two uniform samples: one `u64` draw for `f32`, two for `f64`.
    ///
    /// ```
    /// # use {ext::*, glam::Vec2};
    /// # let mut rng = || fastrand::u64(..);
    /// let ambush = Vec2::ZERO.rand_in_ring(20.0, 30.0, &mut rng);
    /// assert!((19.999..30.001).contains(&ambush.length()));
    /// ```
    #[inline]
    #[must_use = "this returns a random value without changing anything but `rng`: assign it"]
    fn rand_in_ring<Marker>(
        self,
        inner: F,
        outer: F,
        rng: &mut (impl TowardSource<Marker> + ?Sized),
    ) -> Self {
        let [around, outward] = uniform_samples(rng);
        let radius = shapes::ring_radius(inner, outer, outward);
        Self::pack(shapes::on_circle(unpack(self), radius, around))
    }

    /// Returns a uniformly random point on the line segment from `self` to `other`.
    ///
    /// Consumes one uniform sample, which is one `u64` draw.
    ///
    /// ```
    /// # use {ext::*, glam::vec2};
    /// # let mut rng = || fastrand::u64(..);
    /// let raindrop = vec2(0.0, 9.0).rand_on_line(vec2(16.0, 9.0), &mut rng);
    /// assert!((0.0..=16.0).contains(&raindrop.x) && raindrop.y == 9.0);
    /// ```
    #[inline]
    #[must_use = "this returns a random value without changing anything but `rng`: assign it"]
    fn rand_on_line<Marker>(
        self,
        other: Self,
        rng: &mut (impl TowardSource<Marker> + ?Sized),
    ) -> Self {
        let [along] = uniform_samples(rng);
        Self::pack(lerp_formula(unpack(self), unpack(other), along))
    }

    /// Returns a uniformly random point in the triangle with the corners `self`, `b` and `c`.
    ///
    /// Consumes two uniform samples: one `u64` draw for `f32`, two for `f64`.
    ///
    /// ```
    /// # use {ext::*, glam::Vec2};
    /// # let mut rng = || fastrand::u64(..);
    /// let point = Vec2::ZERO.rand_in_triangle(Vec2::X, Vec2::Y, &mut rng);
    /// assert!(point.min_element() >= 0.0 && point.x + point.y < 1.001);
    /// ```
    #[inline]
    #[must_use = "this returns a random value without changing anything but `rng`: assign it"]
    fn rand_in_triangle<Marker>(
        self,
        b: Self,
        c: Self,
        rng: &mut (impl TowardSource<Marker> + ?Sized),
    ) -> Self {
        Self::pack(shapes::in_triangle([self, b, c].map(unpack), uniform_samples(rng)))
    }

    /// Returns a vector as long as `self`, in a uniformly random direction within `half_angle` radians of it.
    ///
    /// The directions fill an arc in 2D, and a cone in 3D. A zero vector stays zero.
    ///
    /// Consumes one uniform sample in 2D, and two in 3D. Two samples are one `u64` draw for `f32`, or two for `f64`.
    ///
    /// ```
    /// # use {ext::*, glam::Vec3};
    /// # let mut rng = || fastrand::u64(..);
    /// let pellet = Vec3::X.rand_spread(0.1, &mut rng);
    /// assert!(pellet.is_normalized() && pellet.angle_between(Vec3::X) < 0.101);
    /// ```
    #[doc(alias = "rand_vec_spread_deg")]
    #[inline]
    #[must_use = "this returns a random value without changing anything but `rng`: assign it"]
    fn rand_spread<Marker>(
        self,
        half_angle: F,
        rng: &mut (impl TowardSource<Marker> + ?Sized),
    ) -> Self {
        let v = unpack(self);
        Self::pack(match Vector::<F, Self::Dim>::COUNT {
            2 => shapes::on_arc(v, half_angle, uniform_samples(rng)),
            _ => shapes::in_cone(v, half_angle, uniform_samples(rng)),
        })
    }

    /// Returns a vector in the direction of `self`, with a uniformly random length between `low` and `high`.
    ///
    /// A zero vector stays zero.
    ///
    /// Consumes one uniform sample, which is one `u64` draw.
    ///
    /// ```
    /// # use {ext::*, glam::Vec2};
    /// # let mut rng = || fastrand::u64(..);
    /// let velocity = Vec2::Y.rand_length(2.0, 5.0, &mut rng);
    /// assert!(velocity.x == 0.0 && (2.0..=5.0).contains(&velocity.y));
    /// ```
    #[doc(alias = "rand_vec_magnitude")]
    #[inline]
    #[must_use = "this returns a random value without changing anything but `rng`: assign it"]
    fn rand_length<Marker>(
        self,
        low: F,
        high: F,
        rng: &mut (impl TowardSource<Marker> + ?Sized),
    ) -> Self {
        let [along] = uniform_samples(rng);
        Self::pack(shapes::with_length(unpack(self), shapes::between(low.abs(), high.abs(), along)))
    }
}

/// Uniformly random points in 2D shapes. The rules of [`TowardRandom`] apply.
///
/// ```
/// use ext::*;
/// use glam::Vec2;
///
/// let star = Vec2::ZERO.rand_in_rect(Vec2::new(640.0, 480.0), &mut || fastrand::u64(..));
/// assert!(star.x < 640.0 && star.y < 480.0);
/// ```
#[diagnostic::on_unimplemented(
    note = "this trait's docs list the types that it supports. A library's types need the matching feature of `toward`: `bevy-0NN`, `glam-0NN` or `nalgebra-0NN`"
)]
pub trait TowardRandom2<F: TowardScalar>: Value<F, Dim = D2> {
    /// Returns a uniformly random point in the axis-aligned rectangle with the corners `self` and `opposite`.
    ///
    /// Consumes two uniform samples: one `u64` draw for `f32`, two for `f64`.
    ///
    /// ```
    /// # use {ext::*, glam::vec2};
    /// # let mut rng = || fastrand::u64(..);
    /// let point = vec2(-1.0, 3.0).rand_in_rect(vec2(1.0, 2.0), &mut rng);
    /// assert!((-1.0..1.0).contains(&point.x) && (2.0..3.0).contains(&point.y));
    /// ```
    #[inline]
    #[must_use = "this returns a random value without changing anything but `rng`: assign it"]
    fn rand_in_rect<Marker>(
        self,
        opposite: Self,
        rng: &mut (impl TowardSource<Marker> + ?Sized),
    ) -> Self {
        let [x, y] = uniform_samples(rng);
        Self::pack(unpack(self).zip3(unpack(opposite), Vector::new(x, y, F::ZERO), shapes::between))
    }

    /// Returns a uniformly random point in a circular sector (a pie slice) of `radius`, centred on `self`.
    ///
    /// The sector extends `half_angle` radians to each side of the angle `heading`.
    ///
    /// Consumes two uniform samples: one `u64` draw for `f32`, two for `f64`.
    ///
    /// ```
    /// # use {ext::*, glam::Vec2, std::f32::consts::PI};
    /// # let mut rng = || fastrand::u64(..);
    /// let spark = Vec2::ZERO.rand_in_sector(5.0, PI / 2.0, PI / 8.0, &mut rng);
    /// assert!(spark.length() < 5.001 && spark.y >= spark.x.abs());
    /// ```
    #[inline]
    #[must_use = "this returns a random value without changing anything but `rng`: assign it"]
    fn rand_in_sector<Marker>(
        self,
        radius: F,
        heading: F,
        half_angle: F,
        rng: &mut (impl TowardSource<Marker> + ?Sized),
    ) -> Self {
        Self::pack(
            unpack(self) + shapes::in_sector(radius, heading, half_angle, uniform_samples(rng)),
        )
    }
}

/// Uniformly random points in 3D shapes. The rules of [`TowardRandom`] apply.
///
/// ```
/// use ext::*;
/// use glam::Vec3;
///
/// // A circle on the ground of a y-up world.
/// assert_eq!(Vec3::ZERO.rand_in_disc(Vec3::Y, 5.0, &mut || fastrand::u64(..)).y, 0.0);
/// ```
#[diagnostic::on_unimplemented(
    note = "this trait's docs list the types that it supports. A library's types need the matching feature of `toward`: `bevy-0NN`, `glam-0NN` or `nalgebra-0NN`"
)]
pub trait TowardRandom3<F: TowardScalar>: Value<F, Dim = D3> {
    /// Returns a uniformly random point in the axis-aligned box with the corners `self` and `opposite`.
    ///
    /// Consumes three uniform samples: two `u64` draws for `f32`, three for `f64`.
    ///
    /// ```
    /// # use {ext::*, glam::Vec3};
    /// # let mut rng = || fastrand::u64(..);
    /// assert!(Vec3::NEG_ONE.rand_in_box(Vec3::ONE, &mut rng).abs().max_element() <= 1.0);
    /// ```
    #[inline]
    #[must_use = "this returns a random value without changing anything but `rng`: assign it"]
    fn rand_in_box<Marker>(
        self,
        opposite: Self,
        rng: &mut (impl TowardSource<Marker> + ?Sized),
    ) -> Self {
        let [x, y, z] = uniform_samples(rng);
        Self::pack(unpack(self).zip3(unpack(opposite), Vector::new(x, y, z), shapes::between))
    }

    /// Returns a uniformly random point inside the sphere of `radius` centred on `self`.
    ///
    /// Consumes three uniform samples: two `u64` draws for `f32`, three for `f64`.
    ///
    /// ```
    /// # use {ext::*, glam::Vec3};
    /// # let mut rng = || fastrand::u64(..);
    /// assert!(Vec3::ZERO.rand_in_sphere(2.0, &mut rng).length() < 2.001);
    /// ```
    #[doc(alias = "insideUnitSphere")]
    #[inline]
    #[must_use = "this returns a random value without changing anything but `rng`: assign it"]
    fn rand_in_sphere<Marker>(
        self,
        radius: F,
        rng: &mut (impl TowardSource<Marker> + ?Sized),
    ) -> Self {
        Self::pack(unpack(self) + shapes::in_sphere(radius, uniform_samples(rng)))
    }

    /// Returns a uniformly random point on the surface of the sphere of `radius` centred on `self`.
    ///
    /// Consumes two uniform samples: one `u64` draw for `f32`, two for `f64`.
    ///
    /// ```
    /// # use {ext::*, glam::Vec3};
    /// # let mut rng = || fastrand::u64(..);
    /// assert!(Vec3::ZERO.rand_on_sphere(1.0, &mut rng).is_normalized());
    /// ```
    #[doc(alias = "onUnitSphere")]
    #[inline]
    #[must_use = "this returns a random value without changing anything but `rng`: assign it"]
    fn rand_on_sphere<Marker>(
        self,
        radius: F,
        rng: &mut (impl TowardSource<Marker> + ?Sized),
    ) -> Self {
        let [around, down] = uniform_samples(rng);
        Self::pack(unpack(self) + shapes::on_unit_sphere(around, down) * radius.abs())
    }

    /// Returns a uniformly random point in the disc of `radius` that is centred on `self` and perpendicular to
    /// `normal`.
    ///
    /// `normal` need not be normalised. If it is zero, +Z is used.
    ///
    /// Consumes two uniform samples: one `u64` draw for `f32`, two for `f64`.
    ///
    /// ```
    /// # use {ext::*, glam::Vec3};
    /// # let mut rng = || fastrand::u64(..);
    /// let splash = Vec3::ZERO.rand_in_disc(Vec3::ONE, 2.0, &mut rng);
    /// assert!(splash.length() < 2.001 && splash.dot(Vec3::ONE).abs() < 0.001);
    /// ```
    #[inline]
    #[must_use = "this returns a random value without changing anything but `rng`: assign it"]
    fn rand_in_disc<Marker>(
        self,
        normal: Self::Vector,
        radius: F,
        rng: &mut (impl TowardSource<Marker> + ?Sized),
    ) -> Self {
        let [around, outward] = uniform_samples(rng);
        let direction = shapes::perpendicular(unpack(normal), around);
        Self::pack(unpack(self) + direction * shapes::disc_radius(radius, outward))
    }

    /// Returns a uniformly random point in the ring between the radii `inner` and `outer` that is centred on `self` and
    /// perpendicular to `axis`.
    ///
    /// `axis` need not be normalised. If it is zero, +Z is used. If it is the X, Y or Z axis, the result keeps that
    /// coordinate of `self` exactly.
    ///
    /// Consumes two uniform samples: one `u64` draw for `f32`, two for `f64`.
    ///
    /// ```
    /// # use {ext::*, glam::{Vec3, vec3}};
    /// # let mut rng = || fastrand::u64(..);
    /// let player = vec3(0.0, 1.5, 0.0);
    /// let ambush = player.rand_in_ring_around_axis(Vec3::Y, 20.0, 30.0, &mut rng);
    /// assert!(ambush.y == 1.5 && (19.999..30.001).contains(&ambush.distance(player)));
    /// ```
    #[inline]
    #[must_use = "this returns a random value without changing anything but `rng`: assign it"]
    fn rand_in_ring_around_axis<Marker>(
        self,
        axis: Self::Vector,
        inner: F,
        outer: F,
        rng: &mut (impl TowardSource<Marker> + ?Sized),
    ) -> Self {
        let [around, outward] = uniform_samples(rng);
        let direction = shapes::perpendicular(unpack(axis), around);
        Self::pack(unpack(self) + direction * shapes::ring_radius(inner, outer, outward))
    }
}

impl<F: TowardScalar, T: Spatial<F>> TowardRandom<F> for T {}
impl<F: TowardScalar, T: Planar<F>> TowardRandom2<F> for T {}
impl<F: TowardScalar, T: Solid<F>> TowardRandom3<F> for T {}
