//! Checks that the slice methods match single calls. These are unit tests so that they can force each SIMD instruction
//! set.

#![allow(clippy::disallowed_methods, reason = "they only make inputs")]

use super::pack::Packer;
use super::simd_loops::{BLOCK, FORCED_LEVEL};
use crate::adapter::{TowardScalar, Value, unpack};
use crate::num::{D3, Lanes, Vector};
use crate::*;
use core::hint::black_box;
use fastrand::Rng;
use fearless_simd::{Level, Simd, dispatch};

fn levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(target_arch = "x86_64")]
    let lower = [best.as_avx2().map(Level::Avx2), best.as_sse4_2().map(Level::Sse4_2)];
    #[cfg(not(target_arch = "x86_64"))]
    let lower = [None];
    [best, Level::baseline()].into_iter().chain(lower.into_iter().flatten()).collect()
}

fn bits<F: TowardScalar, T: Value<F>>(values: &[T]) -> Vec<Option<u64>> {
    let components = values.iter().flat_map(|&value| unpack(value).iter());
    components.map(|x| (!x.is_nan()).then(|| x.to_f64().to_bits())).collect()
}

/// A random number of any magnitude, biased toward special values and toward values near `usual`.
fn hard<F: TowardScalar>(usual: F, rng: &mut Rng) -> F {
    let (infinity, sign) = (F::MAX * F::MAX, F::of(rng.f64() - 0.5));
    let edges =
        [F::ZERO, F::ONE, F::MIN_POSITIVE * F::EPSILON, F::MIN_POSITIVE, F::MAX, infinity, F::NAN];
    match rng.u8(..4) {
        0 => edges[rng.usize(..edges.len())].copysign(sign),
        1 => sign * F::of(F::MAX.to_f64().powf(rng.f64() * 2.0 - 1.0)),
        2 => usual * F::of(rng.f64().powi(12) * 100.0),
        _ => usual,
    }
}

/// A random value, target and velocity.
fn element<F: TowardScalar, T: Value<F>>(is_hard: bool, rng: &mut Rng) -> [Vector<F, T::Dim>; 3] {
    let [a, b, velocity] = [(); 3].map(|()| Vector::ZERO.map(|_: F| F::of(rng.f64() * 4.0 - 2.0)));
    if !is_hard {
        return [a, b, velocity];
    }
    let (size, slight) = (hard(F::ONE, rng), F::EPSILON * F::of(rng.f64().powi(4) * 100.0));
    match rng.u8(..5) {
        0 => [a, b, velocity].map(|vector| vector * size),
        1 => [a, a + b * slight, velocity * slight],
        2 => [a * size, b * slight - a, velocity],
        3 => [a, b * size, velocity],
        _ => [a, b, velocity].map(|vector| vector.map(|x| hard(x, rng))),
    }
}

fn slices_match_single_calls<F: TowardScalar, T: TowardTurn<F> + TowardRandom<F>>() {
    let mut rng = Rng::with_seed(5);
    let around_blocks =
        [1, 2, 4, 5].into_iter().flat_map(|blocks| blocks * BLOCK - 9..=blocks * BLOCK + 9);
    for (round, length) in (0..=17).chain(around_blocks).enumerate() {
        // Each round has no edge-case elements, a few, or nothing else.
        let hard_one_in = [u32::MAX, 30, 1][round % 3];
        let elements: Vec<_> =
            (0..length).map(|_| element::<F, T>(rng.u32(..hard_one_in) == 0, &mut rng)).collect();
        let [values, targets] =
            [0, 1].map(|at| elements.iter().map(|e| T::pack(e[at])).collect::<Vec<T>>());
        let velocities: Vec<T::Vector> = elements.iter().map(|e| Value::pack(e[2])).collect();
        let [distance, t, angle, dt, time] = [1.5, 0.3, 0.5, 0.016, 0.2]
            .map(|usual| if round % 4 == 0 { F::of(usual) } else { hard(F::of(usual), &mut rng) });

        for level in levels() {
            FORCED_LEVEL.set(Some(level));
            let compare = |name: &str,
                           each: &mut dyn FnMut(&mut [T]),
                           single: &mut dyn FnMut(T, usize) -> T| {
                let mut together = values.clone();
                each(&mut together);
                let apart: Vec<T> = (0..length).map(|at| single(values[at], at)).collect();
                assert!(
                    bits(&together) == bits(&apart),
                    "{name} on {length} at {level:?}, round {round}"
                );
            };
            compare(
                "move_toward",
                &mut |all| all.move_toward_each(&targets, distance),
                &mut |one, at| one.move_toward(targets[at], distance),
            );
            compare("smerp", &mut |all| all.smerp_each(&targets, dt, time), &mut |one, at| {
                one.smerp(targets[at], dt, time)
            });
            compare("slerp", &mut |all| all.slerp_with_length_each(&targets, t), &mut |one, at| {
                one.slerp_with_length(targets[at], t)
            });
            compare(
                "rotate",
                &mut |all| all.rotate_toward_each(&targets, angle),
                &mut |one, at| one.rotate_toward(targets[at], angle),
            );

            let (mut together, mut apart) = (velocities.clone(), velocities.clone());
            compare(
                "smooth_damp",
                &mut |all| all.smooth_damp_each(&targets, &mut together, dt, time),
                &mut |one, at| one.smooth_damp(targets[at], &mut apart[at], dt, time),
            );
            assert!(bits(&together) == bits(&apart), "velocities on {length} at {level:?}");

            let (center, mut first, mut second) =
                (T::pack(Vector::splat(-F::ONE)), rng.clone(), rng.clone());
            compare(
                "circle",
                &mut |all| all.fill_rand_in_circle(center, distance, &mut || first.u64(..)),
                &mut |_, _| center.rand_in_circle(distance, &mut || second.u64(..)),
            );
            assert_eq!(first, second, "the source is left where single calls leave it");
        }
    }
}

#[test]
fn every_element_has_the_bits_of_the_single_call() {
    slices_match_single_calls::<f32, mint::Vector2<f32>>();
    slices_match_single_calls::<f32, mint::Point3<f32>>();
    slices_match_single_calls::<f64, mint::Point2<f64>>();
    slices_match_single_calls::<f64, mint::Vector3<f64>>();
    #[cfg(feature = "glam-034")]
    slices_match_single_calls::<f32, glam::Vec3A>();
}

#[test]
fn a_limit_leaves_a_value_alone_on_a_tie_or_a_nan() {
    #[inline(always)]
    fn check<F: TowardScalar, S: Simd>(simd: S) {
        let edges = [0.0, -0.0, 1.0, f64::NEG_INFINITY, f64::NAN];
        let register = |x: f64| Packer::<F, D3, S>::new(simd).splat(black_box(F::of(x)));
        for (value, limit) in edges.into_iter().flat_map(|value| edges.map(|limit| (value, limit)))
        {
            let (lanes, limits) = (register(value), register(limit));
            let got = [Lanes::<F>::at_most(lanes, limits), Lanes::<F>::at_least(lanes, limits)];
            let wanted =
                [limit < value, value < limit].map(|binds| if binds { limit } else { value });
            let got = got.map(|register| crate::num::Real::to_f64(register.0[0]));
            assert_eq!(std::format!("{got:?}"), std::format!("{wanted:?}"), "{value} to {limit}");
        }
    }
    for level in levels() {
        dispatch!(level, simd => check::<f32, _>(simd));
        dispatch!(level, simd => check::<f64, _>(simd));
    }
}

#[test]
fn unequal_lengths_panic_before_anything_changes() {
    type Vec2 = mint::Vector2<f32>;
    type Update = fn(&mut [Vec2], &mut [Vec2], &mut [Vec2]);
    let updates: [Update; 7] = [
        |values, _, short| values.move_toward_each(short, 1.0),
        |values, _, short| values.smerp_each(short, 1.0, 1.0),
        |values, _, short| values.smerp_each(short, 0.0, 1.0),
        |values, _, short| values.slerp_with_length_each(short, 0.5),
        |values, _, short| values.rotate_toward_each(short, 1.0),
        |values, same, short| values.smooth_damp_each(short, same, 1.0, 1.0),
        |values, same, short| values.smooth_damp_each(same, short, 1.0, 0.0),
    ];
    for update in updates {
        let before =
            [(1.0, 300), (2.0, 300), (3.0, 299)].map(|(x, count)| vec![Vec2 { x, y: 1.0 }; count]);
        let [mut values, mut same, mut short] = before.clone();
        let call = core::panic::AssertUnwindSafe(|| update(&mut values, &mut same, &mut short));
        let message = std::panic::catch_unwind(call).unwrap_err().downcast::<String>().unwrap();
        assert_eq!(*message, format!("slices differ in length: {} and {}", 300, 299));
        assert_eq!([values, same, short], before);
    }
}
