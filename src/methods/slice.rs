//! Methods that update a whole slice with SIMD.

use super::{TowardMotion, TowardRandom};
use crate::adapter::{Spatial, TowardScalar, TowardSource};
use crate::formula::line::smoothing::Smoothing::HalfLife;
use crate::formula::turning::turn;
use crate::kinds::{Direction, MotionOps};
use crate::num::{FrameEffect, inlined};
use crate::slice::{scalar_loop_of, simd_loop};

/// SIMD versions of the most common methods, which update a slice of 2D or 3D vectors or points in place.
///
/// Each element's result is bit-identical to that of the single call, and nothing is allocated.
///
/// On x86, the widest available instruction set is chosen at run time. AArch64 uses NEON, and wasm32 needs
/// `-C target-feature=+simd128`. Without the `std` feature, or with debug assertions, these methods are ordinary loops.
///
/// # Panics
///
/// A method panics if its slices have different lengths, before it changes anything. This is the only panic in the
/// crate.
///
/// # Example
///
/// To spread a large slice over several cores, split it into chunks:
///
/// ```
/// use ext::*;
/// use glam::Vec3;
/// use rayon::prelude::*;
///
/// let mut particles = vec![Vec3::ZERO; 100_000];
/// let homes = vec![Vec3::X; 100_000];
/// particles
///     .par_chunks_mut(4096)
///     .zip(homes.par_chunks(4096))
///     .for_each(|(particles, homes)| particles.move_toward_each(homes, 0.25));
/// assert!(particles.iter().all(|&particle| particle == Vec3::X * 0.25));
/// ```
#[doc(alias = "SIMD")]
pub trait TowardSlice<F: TowardScalar, T>: Elements<T> {
    /// Moves each element toward the matching element of `targets` by at most `distance`, as
    /// [`move_toward`](crate::TowardInterpolate::move_toward) does.
    ///
    /// ```
    /// # use {ext::*, glam::{Vec2, vec2}};
    /// let mut units = [Vec2::ZERO; 2];
    /// units.move_toward_each(&[vec2(8.0, 0.0), vec2(0.0, 1.0)], 2.0);
    /// assert_eq!(units, [vec2(2.0, 0.0), vec2(0.0, 1.0)]);
    /// ```
    #[track_caller]
    fn move_toward_each(&mut self, targets: &[T], distance: F)
    where
        T: Spatial<F>,
    {
        let values = paired(self, targets);
        if distance != F::ZERO {
            let scalar_loop =
                scalar_loop_of(inlined!(move |a, b| MotionOps::move_toward(a, b, distance)));
            let done = simd_loop!(move_toward(values, targets, distance, scalar_loop));
            scalar_loop(&mut values[done..], &targets[done..]);
        }
    }

    /// Exponentially smooths each element toward the matching element of `targets`, as
    /// [`smerp`](crate::TowardInterpolate::smerp) does.
    ///
    /// ```
    /// # use {ext::*, glam::{Vec2, vec2}};
    /// let mut labels = [Vec2::ZERO; 2];
    /// labels.smerp_each(&[vec2(8.0, 0.0), vec2(0.0, 1.0)], 0.5, 0.5);
    /// assert_eq!(labels, [vec2(4.0, 0.0), vec2(0.0, 0.5)]);
    /// ```
    #[track_caller]
    fn smerp_each(&mut self, targets: &[T], dt: F, half_life: F)
    where
        T: Spatial<F>,
    {
        let (values, smoothing) = (paired(self, targets), HalfLife(half_life));
        #[cfg_attr(not(feature = "std"), expect(unused_variables))]
        let decay = match smoothing.effect(dt) {
            FrameEffect::Unchanged => return,
            FrameEffect::Arrives => return values.copy_from_slice(targets),
            FrameEffect::Moves(decay) => decay,
        };
        let scalar_loop = scalar_loop_of(move |a, b| MotionOps::smerp(a, b, smoothing, dt));
        let done = simd_loop!(smerp(values, targets, decay));
        scalar_loop(&mut values[done..], &targets[done..]);
    }

    /// Interpolates the direction and length of each element toward the matching element of `others`, as
    /// [`slerp_with_length`](crate::TowardTurn::slerp_with_length) does.
    ///
    /// ```
    /// # use {ext::*, glam::Vec2};
    /// let mut bones = [Vec2::X, Vec2::Y];
    /// bones.slerp_with_length_each(&[Vec2::NEG_X, Vec2::Y * 3.0], 0.5);
    /// assert_eq!(bones, [Vec2::Y, Vec2::Y * 2.0]);
    /// ```
    #[track_caller]
    fn slerp_with_length_each(&mut self, others: &[T], t: F)
    where
        T: Spatial<F>,
    {
        let values = paired(self, others);
        if t == F::ONE {
            return values.copy_from_slice(others);
        }
        let scalar_loop = scalar_loop_of(inlined!(move |a, b| turn::slerp(a, b, t)));
        let done = simd_loop!(turn(
            values,
            others,
            inlined!(|a, b| turn::try_slerp(a, b, t)),
            scalar_loop
        ));
        scalar_loop(&mut values[done..], &others[done..]);
    }

    /// Rotates each element toward the matching element of `targets` by at most `max_angle` radians, as
    /// [`rotate_toward`](crate::TowardTurn::rotate_toward) does.
    ///
    /// ```
    /// # use {ext::*, glam::Vec2};
    /// let mut headings = [Vec2::X, Vec2::Y];
    /// headings.rotate_toward_each(&[Vec2::Y * 4.0, Vec2::ZERO], 2.0);
    /// assert_eq!(headings, [Vec2::Y, Vec2::Y]);
    /// ```
    #[track_caller]
    fn rotate_toward_each(&mut self, targets: &[T], max_angle: F)
    where
        T: Spatial<F>,
    {
        let (values, by) = (paired(self, targets), max_angle);
        if by != F::ZERO {
            let scalar_loop =
                scalar_loop_of(inlined!(move |a, b| Direction(a).move_toward(Direction(b), by).0));
            let done = simd_loop!(turn(
                values,
                targets,
                inlined!(|a, b| turn::try_rotate_toward(a, b, by)),
                scalar_loop
            ));
            scalar_loop(&mut values[done..], &targets[done..]);
        }
    }

    /// Moves each element toward the matching element of `targets` and updates its velocity, as
    /// [`smooth_damp`](crate::TowardMotion::smooth_damp) does.
    ///
    /// ```
    /// # use {ext::*, glam::Vec2};
    /// let (mut cards, mut velocities) = ([Vec2::ZERO; 2], [Vec2::ZERO; 2]);
    /// cards.smooth_damp_each(&[Vec2::X, Vec2::Y], &mut velocities, 60.0, 0.2);
    /// assert_eq!(cards, [Vec2::X, Vec2::Y]);
    /// ```
    #[track_caller]
    fn smooth_damp_each(
        &mut self,
        targets: &[T],
        velocities: &mut [T::Vector],
        dt: F,
        smooth_time: F,
    ) where
        T: Spatial<F>,
    {
        paired(self, velocities);
        let values = paired(self, targets);
        if dt <= F::ZERO {
            return;
        }
        let scalar_loop = move |values: &mut [T], targets: &[T], velocities: &mut [T::Vector]| {
            for ((value, &target), velocity) in values.iter_mut().zip(targets).zip(velocities) {
                *value = value.smooth_damp(target, velocity, dt, smooth_time);
            }
        };
        let done =
            simd_loop!(smooth_damp(values, targets, velocities, dt, smooth_time, scalar_loop));
        scalar_loop(&mut values[done..], &targets[done..], &mut velocities[done..]);
    }

    /// Fills the slice with uniformly random points within `radius` of `center`.
    ///
    /// The result is the same as calling [`center.rand_in_circle(radius, rng)`](crate::TowardRandom::rand_in_circle)
    /// for each element in order.
    ///
    /// ```
    /// # use {ext::*, glam::Vec2};
    /// let mut sparks = [Vec2::ZERO; 100];
    /// sparks.fill_rand_in_circle(Vec2::ZERO, 5.0, &mut || fastrand::u64(..));
    /// assert!(sparks.iter().all(|spark| spark.length() < 5.001));
    /// ```
    fn fill_rand_in_circle<Marker>(
        &mut self,
        center: T,
        radius: F,
        rng: &mut (impl TowardSource<Marker> + ?Sized),
    ) where
        T: Spatial<F>,
    {
        let points = Self::elements(self);
        let done = simd_loop!(fill_in_circle(points, center, radius, rng));
        points[done..].fill_with(|| center.rand_in_circle(radius, rng));
    }
}

impl<F: TowardScalar, T> TowardSlice<F, T> for [T] {}

/// Lets the provided methods of [`TowardSlice`] use `self` as a slice. Because it is private, it also seals that trait.
pub(crate) trait Elements<T> {
    fn elements(slice: &mut Self) -> &mut [T];
}

impl<T> Elements<T> for [T] {
    #[inline]
    fn elements(slice: &mut Self) -> &mut [T] {
        slice
    }
}

/// Returns `values` as a slice, and panics if its length differs from that of `others`.
#[track_caller]
fn paired<'a, T, U>(values: &'a mut (impl Elements<T> + ?Sized), others: &[U]) -> &'a mut [T] {
    let values = Elements::elements(values);
    let (length, other_length) = (values.len(), others.len());
    assert!(length == other_length, "slices differ in length: {length} and {other_length}");
    values
}
