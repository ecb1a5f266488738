//! Every choice, with each slider at either end and between.

use ext::TowardPace::*;
use std::fmt::Write;
use std::{fs, path::Path, process::Command};
use toward_playground::methods::Methods;
use toward_playground::motion::{CHOICES, Motion, Mover};
use toward_playground::response::Response;

fn settings() -> Vec<Motion> {
    let limited = CHOICES.into_iter().filter_map(|choice| match choice {
        Motion::Follower { pace, .. } => Some(Motion::Follower { pace, max_speed: Some(1.0) }),
        _ => None,
    });
    let mut all = Vec::new();
    for mut motion in CHOICES.into_iter().chain(limited) {
        for combination in 0..3_usize.pow(motion.numbers().len() as u32) {
            for (index, (_, number, range)) in motion.numbers().into_iter().enumerate() {
                *number =
                    range.end() * [0.0, 0.137, 1.0][combination / 3_usize.pow(index as u32) % 3];
            }
            all.push(motion);
        }
    }
    all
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
            if let Some((_, number, range)) = &mut card.slider {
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
fn a_response_has_the_overshoot_and_the_time_of_its_law() {
    let of = |pace, rate| Response::of(Motion::Follower { pace, max_speed: None }, rate);
    assert!(
        (of(Spring { frequency: 2.0, damping_ratio: 0.5 }, 240.0).overshoot - 0.163).abs() < 5e-4
    );
    assert_eq!(of(Spring { frequency: 2.0, damping_ratio: 0.0 }, 60.0).still_after, None);
    // From 300 pixels to a half is 9.23 half-lives, and 60.7 blends of a tenth.
    assert_eq!(
        of(HalfLife(0.1), 100.0).summary(),
        "Overshoots by 0.0%, and looks still after 0.93 s"
    );
    assert_eq!(
        [10.0, 100.0].map(|rate| Response::of(Motion::UsualLerp, rate).still_after),
        [Some(6.1), Some(0.61)]
    );
}

#[test]
fn the_copied_lines_compile_and_move_as_the_playground_does() {
    let (mut program, mut expected) = (String::new(), String::new());
    for motion in settings().into_iter().chain([Motion::UsualLerp]) {
        for target_jumps in [false, true] {
            let rust = motion.rust(target_jumps);
            let (once, every_frame) = rust.split_once('\n').unwrap_or(("", &rust));
            let start =
                "let (mut value, mut velocity, mut time_left) = ([0.0_f32; 2], [0.0; 2], 0.0);";
            writeln!(program, "{{ {start}\n{once}\nfor _ in 0..4 {{ {every_frame} }} println!(\"{{value:?}}\"); }}").unwrap();

            let mut mover = Mover::new(motion, [0.0; 2].into());
            let place = [(); 4].map(|()| mover.step([300.0, -40.0].into(), target_jumps, 0.02))[3];
            writeln!(expected, "{:?}", [place.x, place.y]).unwrap();
        }
    }
    let (package, root) = (env!("CARGO_MANIFEST_DIR"), Path::new(env!("CARGO_TARGET_TMPDIR")));
    fs::create_dir_all(root.join("src")).unwrap();
    let manifest = format!(
        "[package]\nname = 'copied'\nedition = '2024'\n[workspace]\n[profile.dev]\ndebug = false\n[dependencies]\ntoward.path = '{package}/../..'"
    );
    fs::write(root.join("Cargo.toml"), manifest).unwrap();
    let main = format!(
        "#![allow(unused)]\nuse ext::*;\nfn main() {{ let (target, dt) = ([300.0, -40.0], 0.02);\n{program} }}"
    );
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
