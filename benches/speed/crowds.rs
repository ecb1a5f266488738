//! The values that a row works on.

use crate::shapes::Crowd;
use ext::*;
use glam::Vec3;
use rand::{SeedableRng, rngs::SmallRng};

pub const ELEMENTS: usize = 4096;
/// Too many for the processor to learn which branch each element takes.
const UNPREDICTABLE: usize = 65_536;

/// Random targets, with values at `start(a random point, the target)`.
pub fn placed<T>(
    count: usize,
    start: impl Fn(Vec3, Vec3) -> Vec3,
    convert: impl Fn(Vec3) -> T,
) -> Crowd<T> {
    let (mut rng, corner) = (SmallRng::seed_from_u64(2), Vec3::splat(100.0));
    let pairs = (0..count).map(|_| [(); 2].map(|()| corner.rand_in_box(-corner, &mut rng)));
    let (values, targets) =
        pairs.map(|[value, target]| (convert(start(value, target)), convert(target))).unzip();
    Crowd { values, targets, velocity: () }
}

pub fn scattered<T>(convert: impl Fn(Vec3) -> T) -> Crowd<T> {
    placed(ELEMENTS, |value, _| value, convert)
}

pub fn half_resting() -> Crowd<Vec3> {
    placed(UNPREDICTABLE, |value, target| if value.x < 0.0 { target } else { value }, Vec3::from)
}

pub fn moving<T, V>(Crowd { values, targets, .. }: Crowd<T>, velocity: V) -> Crowd<T, V> {
    Crowd { values, targets, velocity }
}
