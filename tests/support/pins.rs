//! The determinism check: a hash of each method's output on each type, which must be the same on every platform.

use super::follower::Form;
use super::inputs::{Inputs, Role};
use super::subject::{Plain, representatives};
use super::tween;
use ext::*;

/// The expected hashes. They record this crate's own output, so they detect a change but do not prove correctness. A
/// release that changes a result says so in its changelog.
const PINNED: &str = include_str!("pinned_bits.txt");

/// A multiply-and-shift hash, in which every input bit affects the result.
fn hash(words: impl Iterator<Item = u64>) -> u64 {
    words.fold(1, |state, word| {
        let product = (state ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        product ^ (product >> 32)
    })
}

/// The lines that differ between `found` and the pinned file, as a diff.
pub fn differences(found: &str) -> Vec<String> {
    let missing = |sign: char, from: &str, other: &str| {
        let lines = from.lines().filter(|line| other.lines().all(|other| other != *line));
        lines.map(|line| format!("{sign} {line}")).collect::<Vec<_>>()
    };
    [missing('-', PINNED, found), missing('+', found, PINNED)].concat()
}

/// Computes this build's hashes, in the format of the pinned file.
pub fn found() -> String {
    let mut lines = Vec::new();
    for subject in representatives() {
        for method in &subject.methods {
            let mut inputs = subject.inputs();
            let calls =
                (0..500).flat_map(|_| [inputs.finite(method.roles), inputs.wild(method.roles)]);
            let bits = hash(calls.flat_map(|arguments| (method.run)(&arguments).bits()));
            lines.push(format!("{} {} {bits:016x}\n", method.name, subject.name));
        }
        let mut inputs = subject.inputs();
        let scripts =
            (0..300).map(|round| tween::any_script(&subject, &mut inputs, round % 2 == 0));
        let bits = hash(scripts.flat_map(|script| tween::bits(&subject, &script)));
        lines.push(format!("TowardTween {} {bits:016x}\n", subject.name));
        for form in &subject.followers {
            let frames: [(&str, fn(_, &mut _, _) -> _); 2] =
                [("", Form::any_frame), (" limited", Form::any_limited_frame)];
            for (label, frame) in frames {
                let mut inputs = subject.inputs();
                let bits = hash(
                    (0..2000).flat_map(|round| form.bits(frame(form, &mut inputs, round % 2 == 0))),
                );
                lines.push(format!(
                    "TowardFollower::{}{label} {} {bits:016x}\n",
                    form.name, subject.name
                ));
            }
        }
    }
    macro_rules! slices {
        ($($type:ident),+) => {$({
            use glam::$type;
            let mut inputs = Inputs::new($type::PRECISION, $type::DIMENSION);
            let mut column = |_| (0..600).map(|_| $type::from_plain(inputs.finite(&[Role::Place])[0])).collect();
            let [start, targets, velocities]: [Vec<$type>; 3] = core::array::from_fn(&mut column);
            let mut rng = fastrand::Rng::with_seed(1);
            let mut pin = |name: &str, update: &mut dyn FnMut(&mut [$type], &mut [$type])| {
                let (mut values, mut velocities) = (start.clone(), velocities.clone());
                update(&mut values, &mut velocities);
                let components = values.iter().chain(&velocities).flat_map(|value| value.to_array());
                let bits = hash(components.map(|x| f64::from(x).to_bits()));
                lines.push(format!("{name} [{}] {bits:016x}\n", stringify!($type)));
            };
            pin("move_toward_each", &mut |all, _| all.move_toward_each(&targets, 0.7));
            pin("smerp_each", &mut |all, _| all.smerp_each(&targets, 0.016, 0.1));
            pin("slerp_with_length_each", &mut |all, _| all.slerp_with_length_each(&targets, 0.3));
            pin("rotate_toward_each", &mut |all, _| all.rotate_toward_each(&targets, 0.4));
            pin("smooth_damp_each", &mut |all, speeds| all.smooth_damp_each(&targets, speeds, 0.016, 0.2));
            pin("fill_rand_in_circle", &mut |all, _| all.fill_rand_in_circle($type::ONE, 3.0, &mut || rng.u64(..)));
        })+};
    }
    slices!(Vec2, Vec3, Vec3A, DVec3);
    lines.sort();
    lines.concat()
}
