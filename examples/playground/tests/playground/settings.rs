//! Every choice, with each slider at either end and between.

use ext::TowardPace::*;
use std::fmt::Write;
use std::{fs, path::Path, process::Command};
use toward_playground::methods::Methods;
use toward_playground::motion::{CHOICES, CURVES, Motion, Tuning};
use toward_playground::{mover::Mover, response::Response, rust};

fn free(motion: Motion) -> Tuning {
    Tuning { motion, max_speed: None }
}

fn settings() -> Vec<Tuning> {
    let curves = (1..CURVES.len()).map(|curve| Motion::Tween { seconds: 1.0, curve });
    let mut all = Vec::new();
    for mut motion in CHOICES.into_iter().chain(curves).chain([Motion::UsualLerp]) {
        for combination in 0..3_usize.pow(motion.numbers().len() as u32) {
            for (index, number) in motion.numbers().into_iter().enumerate() {
                let share = [0.0, 0.137, 1.0][combination / 3_usize.pow(index as u32) % 3];
                *number.value = egui::lerp(number.range, share);
            }
            all.push(free(motion));
            all.extend(motion.pace().map(|_| Tuning { motion, max_speed: Some(410.0) }));
        }
    }
    all
}

#[test]
fn every_curve_goes_from_0_to_1() {
    for (curve, _) in CURVES.iter().filter_map(|curve| curve.given) {
        assert!(curve(0.0) == 0.0 && (curve(1.0) - 1.0).abs() < 1e-6);
    }
}

#[test]
fn no_slider_position_breaks_a_response_or_a_card() {
    for (motion, rate) in settings().into_iter().flat_map(|motion| [(motion, 4.0), (motion, 240.0)])
    {
        // An undamped spring swings as far past its target as it started before it.
        let is_bounded = |&[_, x]: &[f32; 2]| (-0.1..=600.1).contains(&x);
        assert!(Response::of(motion, rate).points.iter().all(is_bounded), "{motion:?} at {rate}");
    }
    for mut card in Methods::default().0 {
        for (is_at_start, are_together) in
            [(true, false), (false, false), (true, true), (false, true)]
        {
            if let Some((_, number, _, range)) = &mut card.slider {
                *number = if is_at_start { *range.start() } else { *range.end() };
            }
            card.handles
                .iter_mut()
                .filter(|_| are_together)
                .for_each(|handle| handle.1 = egui::Pos2::ZERO);
            let (marks, caption) = card.results();
            assert!(
                marks.iter().all(|mark| mark.x.hypot(mark.y) < 1000.0) && !caption.contains("NaN")
            );
        }
    }
}

#[test]
fn a_response_has_the_overshoot_and_the_time_of_its_formula() {
    let of = |pace, rate| Response::of(free(Motion::Follower(pace)), rate);
    assert!(
        (of(Spring { frequency: 2.0, damping_ratio: 0.5 }, 240.0).overshoot - 0.163).abs() < 5e-4
    );
    assert_eq!(of(Spring { frequency: 2.0, damping_ratio: 0.0 }, 60.0).settles_after, None);
    // From 300 pixels to a half is 9.23 half-lives, and 60.7 blends of a tenth.
    assert_eq!(
        of(HalfLife(0.1), 100.0).summary(),
        "After a jump: overshoots by 0.0%, and settles in 0.93 s"
    );
    assert_eq!(
        [10.0, 100.0].map(|rate| Response::of(free(Motion::UsualLerp), rate).settles_after),
        [Some(6.1), Some(0.61)]
    );
}

#[test]
fn the_copied_lines_compile_on_f32_and_glam_and_move_as_the_playground_does() {
    let (mut program, mut expected) = (String::new(), String::new());
    // The target changes on the way. It stays on the x axis, so that a number can follow it too.
    let targets = [300.0, 300.0, 20.0, 20.0, 20.0];
    for (tuning, target_jumps) in settings().into_iter().flat_map(|it| [(it, false), (it, true)]) {
        let once = rust::once(tuning, target_jumps).unwrap_or_default();
        let every_frame = rust::every_frame(tuning, target_jumps);
        let mut mover = Mover::new([0.0; 2].into());
        let end = targets.map(|x| mover.step(tuning, [x, 0.0].into(), target_jumps, 0.02))[4];
        for (unit, x) in [("1_f32", ""), ("glam::Vec2::X", ".x"), ("glam::Vec3::X", ".x")] {
            let start = format!("let (mut value, target) = ({unit} * 0.0, {unit} * 300.0);");
            let frames =
                format!("for target in {targets:?}.map(|x: f32| {unit} * x) {{ {every_frame} }}");
            // The first snippet must also compile before the second is pasted.
            writeln!(
                program,
                "{{ {start} {{ {once} }} {once} {frames} println!(\"{{:.2}}\", value{x}); }}"
            )
            .unwrap();
            writeln!(expected, "{:.2}", end.x).unwrap();
        }
    }
    let (package, root) = (env!("CARGO_MANIFEST_DIR"), Path::new(env!("CARGO_TARGET_TMPDIR")));
    fs::create_dir_all(root.join("src")).unwrap();
    let manifest = format!(
        "[package]\nname = 'copied'\nedition = '2024'\n[workspace]\n[profile.dev]\ndebug = false\n[dependencies]\nglam = '0.34'\ntoward = {{ path = '{package}/../..', features = ['glam'] }}"
    );
    fs::write(root.join("Cargo.toml"), manifest).unwrap();
    let main = format!("#![allow(unused)]\nfn main() {{ let dt = 0.02_f32;\n{program} }}");
    fs::write(root.join("src/main.rs"), main).unwrap();
    let mut cargo = Command::new(env!("CARGO"));
    let ran =
        cargo.args(["run", "--quiet", "--target-dir", ".."]).current_dir(root).output().unwrap();
    assert_eq!(
        String::from_utf8_lossy(&ran.stdout),
        expected,
        "{}",
        String::from_utf8_lossy(&ran.stderr)
    );
}
