//! The SIMD loops of the slice methods.
//!
//! Each returns the number of elements that it processed, and leaves any remainder to its caller. Elements that the
//! fast formula cannot handle are passed to `scalar_loop`.

use super::pack::{Packer, Part, per_part};
use crate::adapter::{TowardScalar, TowardSource, Value, uniform_samples, unpack};
use crate::formula::line::smoothing::Decay;
use crate::formula::line::step;
use crate::formula::shapes;
use crate::formula::springs::fast::FastSpring;
use crate::formula::springs::frame::fast_frame;
use crate::formula::springs::spring::Spring;
use crate::num::{Dim, FastResult, Lanes, Space, Vector, inlined};
use fearless_simd::{Level, prelude::*};

/// The number of elements per block in the auto-vectorised loops. It is large enough to amortise the cost of starting a
/// loop.
pub const BLOCK: usize = 64;

/// The number of packs that `move_toward` processes per block.
const PACKS: usize = 32;

#[cfg(test)]
std::thread_local! {
    pub static FORCED_LEVEL: core::cell::Cell<Option<Level>> = const { core::cell::Cell::new(None) };
}

#[inline]
pub fn level() -> Level {
    #[cfg(test)]
    if let Some(level) = FORCED_LEVEL.get() {
        return level;
    }
    Level::new()
}

#[inline(always)]
pub fn move_toward<S: Simd, F: TowardScalar, T: Value<F>>(
    simd: S,
    values: &mut [T],
    targets: &[T],
    distance: F,
    scalar_loop: impl Fn(&mut [T], &[T]),
) -> usize {
    if !step::is_long_enough(distance) {
        return 0;
    }
    let packer = Packer::<F, T::Dim, S>::new(simd);
    let (len, limit) = (packer.len(), packer.splat(step::fast_path_limit(distance)).0);
    let (whole, mut fractions) = (values.len() / len * len, [packer.splat(F::ONE); PACKS]);
    // Two passes over each block shorten the dependency chains, so the processor can work on several packs at once.
    for (values, targets) in
        values[..whole].chunks_mut(PACKS * len).zip(targets.chunks(PACKS * len))
    {
        // `total` is only for detecting a NaN, which `max` may discard.
        let [mut largest, mut total] = [packer.splat(F::ZERO).0; 2];
        for ((a, b), fraction) in
            values.chunks_exact(len).zip(targets.chunks_exact(len)).zip(&mut fractions)
        {
            let (a, b) = (packer.load(a), packer.load(b));
            let gaps =
                packer.sums(per_part!(packer, at => (b[at] - a[at]).component_mul(b[at] - a[at])));
            // This sum mixes different vectors and may use a fused multiply-add. That is still deterministic, because
            // it only chooses between two paths with bit-identical results.
            let mut squares = gaps;
            for part in &a[..Vector::<F, T::Dim>::COUNT] {
                squares = part.0.mul_add(part.0, squares);
            }
            (largest, total) = (largest.max(squares), total + squares);
            fraction.0 = packer.splat(distance).0 / gaps.sqrt();
        }
        let fractions = &fractions[..values.len() / len];
        if (largest.simd_lt(limit) & total.simd_eq(total)).all_true() {
            apply_fractions(packer, values, targets, fractions, inlined!(|step, _| step));
        } else if fractions.iter().all(inlined!(|&fraction| step::is_reliable::<F, _>(fraction))) {
            let enlarge = inlined!(|step, from| step::with_least_step(step, from, distance));
            apply_fractions(packer, values, targets, fractions, enlarge);
        } else {
            scalar_loop(values, targets);
        }
    }
    whole
}

/// Moves each value toward its target by its fraction of the gap, and arrives if that is 1 or more. `adjust` takes each
/// step and its starting position, and returns the step to use.
#[inline(always)]
fn apply_fractions<S: Simd, F: TowardScalar, T: Value<F>>(
    packer: Packer<F, T::Dim, S>,
    values: &mut [T],
    targets: &[T],
    fractions: &[Part<F, T::Dim, S>],
    adjust: impl Fn(Part<F, T::Dim, S>, Part<F, T::Dim, S>) -> Part<F, T::Dim, S>,
) {
    let packs = values.chunks_exact_mut(packer.len()).zip(targets.chunks_exact(packer.len()));
    for ((values, targets), fraction) in packs.zip(fractions) {
        let (a, b) = (packer.load(values), packer.load(targets));
        let fraction = packer.spread(step::zero_if_arriving::<F, _>(*fraction).0);
        let steps =
            per_part!(packer, at => adjust((b[at] - a[at]).component_mul(fraction[at]), a[at]));
        packer.store(
            per_part!(packer, at => step::add_or_arrive::<F, _>(a[at], b[at], steps[at])),
            values,
        );
    }
}

#[inline(always)]
pub fn smerp<S: Simd, F: TowardScalar, T: Value<F>>(
    simd: S,
    values: &mut [T],
    targets: &[T],
    decay: Decay<F>,
) -> usize {
    let packer = Packer::<F, T::Dim, S>::new(simd);
    let len = packer.len();
    for (values, targets) in values.chunks_exact_mut(len).zip(targets.chunks_exact(len)) {
        let (a, b) = (packer.load(values), packer.load(targets));
        packer.store(per_part!(packer, at => decay.apply(a[at], b[at])), values);
    }
    values.len() / len * len
}

#[inline(always)]
pub fn smooth_damp<S: Simd, F: TowardScalar, T: Value<F>>(
    simd: S,
    values: &mut [T],
    targets: &[T],
    velocities: &mut [T::Vector],
    dt: F,
    smooth_time: F,
    scalar_loop: impl Fn(&mut [T], &[T], &mut [T::Vector]),
) -> usize {
    let packer = Packer::<F, T::Dim, S>::new(simd);
    let len = packer.len();
    let simd_loop = inlined!(|frame| {
        let packs = values.chunks_exact_mut(len).zip(targets.chunks_exact(len));
        for ((values, targets), velocities) in packs.zip(velocities.chunks_exact_mut(len)) {
            let (a, b, v) = (packer.load(values), packer.load(targets), packer.load(velocities));
            match per_part!(packer, at => fast_frame([a[at], v[at]], b[at], frame).ok()) {
                [Some(first), Some(second), Some(third)] => {
                    packer.store([first[0], second[0], third[0]], values);
                    packer.store([first[1], second[1], third[1]], velocities);
                }
                _ => scalar_loop(values, targets, velocities),
            }
        }
        Some(values.len() / len * len)
    });
    FastSpring::with(Spring::critical(smooth_time), dt, simd_loop).unwrap_or(0)
}

/// A block of vectors as a structure of arrays. The compiler cannot vectorise a loop that reads glam's `Vec3A`
/// directly.
#[repr(align(64))]
struct Columns<F>([[F; BLOCK]; 3]);

impl<F: TowardScalar> Columns<F> {
    #[inline(always)]
    fn new() -> Self {
        Self([[F::ZERO; BLOCK]; 3])
    }

    #[inline(always)]
    fn get<D: Dim>(&self, at: usize) -> Vector<F, D> {
        Vector::new(self.0[0][at], self.0[1][at], self.0[2][at])
    }

    #[inline(always)]
    fn set<D: Dim>(&mut self, at: usize, vector: Vector<F, D>) {
        [self.0[0][at], self.0[1][at], self.0[2][at]] = [vector.x, vector.y, vector.z];
    }
}

/// Applies `formula` to each value and its target, relying on auto-vectorisation. Elements with an invalid result are
/// redone by `scalar_loop`.
#[inline(always)]
pub fn turn<S: Simd, F: TowardScalar, T: Value<F>>(
    _: S,
    values: &mut [T],
    targets: &[T],
    formula: impl Fn(Vector<F, T::Dim>, Vector<F, T::Dim>) -> FastResult<Vector<F, T::Dim>>,
    scalar_loop: impl Fn(&mut [T], &[T]),
) -> usize {
    let mut missed = [false; BLOCK];
    let (mut from, mut to) = (Columns::new(), Columns::new());
    for (values, targets) in values.chunks_mut(BLOCK).zip(targets.chunks(BLOCK)) {
        for (at, (&value, &target)) in values.iter().zip(targets).enumerate() {
            from.set(at, unpack(value));
            to.set(at, unpack(target));
        }
        let mut misses = 0_u32;
        for (at, missed) in missed[..values.len()].iter_mut().enumerate() {
            let result = formula(from.get(at), to.get(at));
            from.set(at, Vector::select(result.valid, result.value, from.get(at)));
            *missed = !result.valid;
            misses += u32::from(*missed);
        }
        for (at, value) in values.iter_mut().enumerate() {
            *value = T::pack(from.get(at));
        }
        if misses > 0 {
            for at in (0..values.len()).filter(|&at| missed[at]) {
                scalar_loop(&mut values[at..=at], &targets[at..=at]);
            }
        }
    }
    values.len()
}

#[inline(always)]
pub fn fill_in_circle<S: Simd, F: TowardScalar, T: Value<F, Dim: Space>, Marker>(
    _: S,
    points: &mut [T],
    center: T,
    radius: F,
    rng: &mut (impl TowardSource<Marker> + ?Sized),
) -> usize {
    let (center, [mut around, mut outward]) = (unpack(center), [[F::ZERO; BLOCK]; 2]);
    for points in points.chunks_mut(BLOCK) {
        // The random source is sequential, so draw the samples in a separate loop. The arithmetic can then be
        // vectorised.
        for at in 0..points.len() {
            [around[at], outward[at]] = uniform_samples(rng);
        }
        for (at, point) in points.iter_mut().enumerate() {
            *point = T::pack(shapes::in_circle(center, radius, [around[at], outward[at]]));
        }
    }
    points.len()
}
