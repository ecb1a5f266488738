//! The slice methods, frame after frame until they arrive. Only a build without debug assertions packs them.

use crate::support::trial::rounds;
use ext::*;
use fastrand::Rng;
use glam::{DVec3, Vec2, Vec3};

/// Several packs of any width, and a few elements over.
const COUNT: usize = 67;

macro_rules! arrives_as_single_calls_do {
    ($($name:ident: $vector:ident),+) => {$(
        #[test]
        fn $name() {
            let mut rng = Rng::with_seed(90);
            for size in [1.0, 1000.0].repeat(rounds(1)) {
                let mut any = || $vector::ZERO.rand_in_circle(size, &mut || rng.u64(..)) + size * 2.0;
                let [start, targets] = [(); 2].map(|()| [(); COUNT].map(|()| any()));
                type All = [$vector; COUNT];
                let run = |each: &dyn Fn(&mut All, &mut All), single: &dyn Fn($vector, $vector, &mut $vector) -> $vector| {
                    let (mut values, mut velocities) = (start, [$vector::ZERO; COUNT]);
                    for _ in 0..1500 {
                        let before @ (mut apart, mut speeds) = (values, velocities);
                        each(&mut values, &mut velocities);
                        (0..COUNT).for_each(|at| apart[at] = single(apart[at], targets[at], &mut speeds[at]));
                        assert_eq!((values, velocities), (apart, speeds));
                        if (values, velocities) == before {
                            break;
                        }
                    }
                    assert_eq!(velocities, [$vector::ZERO; COUNT]);
                    values
                };
                let step = size / 50.0;
                assert_eq!(run(&|all, _| all.move_toward_each(&targets, step), &|a, b, _| a.move_toward(b, step)), targets);
                assert_eq!(run(&|all, _| all.smerp_each(&targets, 0.02, 0.1), &|a, b, _| a.smerp(b, 0.02, 0.1)), targets);
                let damped = run(&|all, v| all.smooth_damp_each(&targets, v, 0.04, 0.1), &|a, b, v| a.smooth_damp(b, v, 0.04, 0.1));
                assert_eq!(damped, targets);
                let turned = run(&|all, _| all.rotate_toward_each(&targets, 0.01), &|a, b, _| a.rotate_toward(b, 0.01));
                assert!(turned.iter().zip(targets).all(|(aim, target)| aim.radians_to(target) < 5e-7));
            }
        }
    )+};
}

arrives_as_single_calls_do!(vec2_arrives: Vec2, vec3_arrives: Vec3, dvec3_arrives: DVec3);
