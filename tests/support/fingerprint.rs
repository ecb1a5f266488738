//! One hash over every method's output, which must be the same on every platform.

use super::inputs::{Inputs, Role};
use super::subject::{Plain, representatives};
use ext::*;
use glam::DVec3;

/// Pinned bits. A release that changes them says so in its changelog.
pub const PINNED: u64 = 0xf74249293e09ae1b;

/// Multiplies and shifts, so that every bit of `word` reaches every later state.
fn mix(state: u64, word: u64) -> u64 {
    let product = (state ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    product ^ (product >> 32)
}

pub fn fingerprint() -> u64 {
    let mut state = 1;
    for subject in representatives() {
        for method in &subject.methods {
            let mut inputs = subject.inputs();
            for _ in 0..500 {
                for arguments in [inputs.finite(method.roles), inputs.wild(method.roles)] {
                    state = (method.run)(&arguments).bits().into_iter().fold(state, mix);
                }
            }
        }
    }
    macro_rules! slices {
        ($($type:ty),+) => {$(
            let mut inputs = Inputs::new(<$type>::PRECISION, <$type>::DIMENSION);
            let mut column = |_| (0..600).map(|_| <$type>::from_plain(inputs.finite(&[Role::Place])[0])).collect();
            let [start, targets, mut velocities]: [Vec<$type>; 3] = core::array::from_fn(&mut column);
            let mut results = [(); 6].map(|()| start.clone());
            let mut rng = fastrand::Rng::with_seed(1);
            results[0].move_toward_each(&targets, 0.7);
            results[1].smerp_each(&targets, 0.016, 0.1);
            results[2].slerp_with_length_each(&targets, 0.3);
            results[3].rotate_toward_each(&targets, 0.4);
            results[4].smooth_damp_each(&targets, &mut velocities, 0.016, 0.2);
            results[5].fill_rand_in_circle(<$type>::ONE, 3.0, &mut || rng.u64(..));
            let all = results.iter().flatten().chain(&velocities);
            state = all.flat_map(|value| value.to_plain().to_array()).map(f64::to_bits).fold(state, mix);
        )+};
    }
    slices!(glam::Vec2, glam::Vec3, glam::Vec3A, DVec3);
    state
}
