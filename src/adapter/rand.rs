//! Sources of random bits: closures, and the generators of each rand version.

use crate::num::Float;

/// A source of random bits for the `rand_` methods. This trait is sealed.
///
/// A source is either of these:
///
/// - A generator from a version of rand whose feature is enabled. A `dyn` generator works too.
/// - A closure or function that returns uniformly random `u64`s or `u32`s. Two `u32`s make one `u64` draw, with the low
///   half first.
///
/// The `Marker` parameter distinguishes these cases, and the compiler infers it.
///
/// ```
/// use ext::*;
/// use glam::Vec2;
/// use rand::{Rng, SeedableRng, rngs::SmallRng};
///
/// let mut rng = SmallRng::seed_from_u64(7);
/// let from_rand = Vec2::ZERO.rand_in_circle(5.0, &mut rng);
///
/// // A closure needs no feature. With macroquad, pass `&mut macroquad::rand::rand`.
/// let from_fastrand = Vec2::ZERO.rand_in_circle(5.0, &mut || fastrand::u64(..));
///
/// // A generator that implements two enabled rand versions at once, as bevy_rand's may, is
/// // ambiguous. A closure picks one.
/// let from_either = Vec2::ZERO.rand_in_circle(5.0, &mut || Rng::next_u64(&mut rng));
///
/// for point in [from_rand, from_fastrand, from_either] {
///     assert!(point.length() <= 5.0);
/// }
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a random source for `toward`: is its feature (`rand-08`, `rand-09` or `rand-010`) enabled?",
    note = "enable the feature for your own version of rand, or pass a closure: `&mut || rng.next_u64()`"
)]
pub trait TowardSource<Marker> {
    #[doc(hidden)]
    fn toward_draw(source: &mut Self, _: Unnameable) -> u64;
}

/// Seals [`TowardSource`]: users cannot name this argument type, so they can neither implement nor call the trait's
/// function.
pub struct Unnameable;

impl<S: FnMut() -> u64 + ?Sized> TowardSource<u64> for S {
    #[inline]
    fn toward_draw(source: &mut Self, _: Unnameable) -> u64 {
        source()
    }
}

impl<S: FnMut() -> u32 + ?Sized> TowardSource<u32> for S {
    #[inline]
    fn toward_draw(source: &mut Self, _: Unnameable) -> u64 {
        let low = u64::from(source());
        u64::from(source()) << 32 | low
    }
}

macro_rules! adapt {
    ($feature:literal, $kind:ident, $generator:path) => {
        #[cfg(feature = $feature)]
        pub enum $kind {}

        #[cfg(feature = $feature)]
        impl<S: $generator + ?Sized> TowardSource<$kind> for S {
            #[inline]
            fn toward_draw(source: &mut Self, _: Unnameable) -> u64 {
                source.next_u64()
            }
        }
    };
}

adapt!("rand-08", Rand08, rand_08::RngCore);
adapt!("rand-09", Rand09, rand_09::RngCore);
adapt!("rand-010", Rand010, rand_010::Rng);

/// Draws `N` uniform samples in `0..1`. An `f32` uses the high half of a `u64`, and the next `f32` its low half.
///
/// The points that users get from a seed depend on this order, so it must never change.
#[inline(always)]
pub fn uniform_samples<F: Float, const N: usize, Marker>(
    rng: &mut (impl TowardSource<Marker> + ?Sized),
) -> [F; N] {
    let mut bits = 0;
    core::array::from_fn(|index| {
        let half_left = F::SINGLE_PRECISION && index % 2 == 1;
        bits = if half_left { bits << 32 } else { TowardSource::toward_draw(rng, Unnameable) };
        F::uniform_sample(bits)
    })
}
