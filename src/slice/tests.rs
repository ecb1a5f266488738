//! Slices against single calls. This is a unit test so that it can force each instruction level.

#[allow(dead_code, reason = "shared with the integration suite")]
#[path = "../../tests/support/inputs.rs"]
mod inputs;

use super::loops::BLOCK;
use crate::adapter::{TowardScalar, Value, unpack};
use crate::num::{Dim, Vector};
use crate::*;
use core::cell::Cell;
use fearless_simd::Level;
use glam::{DVec3, Vec2};
use inputs::{Inputs, Precision, Role};

std::thread_local! {
    pub static FORCED_LEVEL: Cell<Option<Level>> = const { Cell::new(None) };
}

fn levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(target_arch = "x86_64")]
    let lower = [best.as_avx2().map(Level::Avx2), best.as_sse4_2().map(Level::Sse4_2)];
    #[cfg(not(target_arch = "x86_64"))]
    let lower = [None];
    [best, Level::baseline()].into_iter().chain(lower.into_iter().flatten()).collect()
}

fn bits<F: TowardScalar, T: Value<F>>(values: &[T]) -> Vec<Option<u64>> {
    let components = values.iter().flat_map(|&value| unpack(value).components());
    components.map(|x| (!x.is_nan()).then(|| x.to_f64().to_bits())).collect()
}

fn held<F: TowardScalar, T: Value<F>>(plain: DVec3) -> T {
    T::pack(Vector::new(F::of(plain.x), F::of(plain.y), F::of(plain.z)))
}

fn slices_match_single_calls<F: TowardScalar, T: TowardTurn<F> + TowardRandom<F>>() {
    let precision = if F::SINGLE_PRECISION { Precision::Single } else { Precision::Double };
    let (mut inputs, mut rng) =
        (Inputs::new(precision, T::Dim::COUNT), fastrand::Rng::with_seed(5));
    let around_blocks =
        [1, 2, 4, 5].into_iter().flat_map(|blocks| blocks * BLOCK - 9..=blocks * BLOCK + 9);
    for (round, length) in (0..=17).chain(around_blocks).enumerate() {
        // No hard elements, a few, or nothing else.
        let hard_one_in = [u32::MAX, 30, 1][round % 3];
        let element = |_| match rng.u32(..hard_one_in) {
            0 => inputs.wild(&[Role::Place; 3]),
            _ => (0..3).map(|_| DVec3::new(rng.f64(), rng.f64(), rng.f64()) * 4.0 - 2.0).collect(),
        };
        let elements: Vec<_> = (0..length).map(element).collect();
        let [values, targets] =
            [0, 1].map(|at| elements.iter().map(|e| held(e[at])).collect::<Vec<T>>());
        let velocities: Vec<T::Vector> = elements.iter().map(|e| held(e[2])).collect();
        let roles = [Role::Distance, Role::Fraction, Role::Angle, Role::Time, Role::Time];
        let plain = inputs.wild(&roles);
        let [distance, t, angle, dt, time] = match round % 4 {
            0 => [1.5, 0.3, 0.5, 0.016, 0.2],
            _ => core::array::from_fn(|at| plain[at].x),
        }
        .map(F::of);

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
                (held::<F, T>(DVec3::NEG_ONE), rng.clone(), rng.clone());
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
    slices_match_single_calls::<f32, Vec2>();
    slices_match_single_calls::<f32, glam::Vec3A>();
    slices_match_single_calls::<f32, nalgebra::Point3<f32>>();
    slices_match_single_calls::<f64, mint::Point2<f64>>();
    slices_match_single_calls::<f64, DVec3>();
}

#[test]
fn unequal_lengths_panic_before_anything_changes() {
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
        let before = [vec![Vec2::X; 300], vec![Vec2::Y; 300], vec![Vec2::ONE; 299]];
        let [mut values, mut same, mut short] = before.clone();
        let call = core::panic::AssertUnwindSafe(|| update(&mut values, &mut same, &mut short));
        let message = std::panic::catch_unwind(call).unwrap_err().downcast::<String>().unwrap();
        assert_eq!(*message, format!("slices differ in length: {} and {}", 300, 299));
        assert_eq!([values, same, short], before);
    }
}
