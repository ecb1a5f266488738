//! Whole moves, and moves that are cut short.

use super::ruler;
use crate::support::run::rough;
use crate::support::subject::{Kind, Subject, representatives};
use crate::support::trial::{Trial, rounds, scalar};
use crate::support::tween::{Cue, Seen, any_script};
use approx::assert_abs_diff_eq;
use ext::*;
use fastrand::Rng;
use glam::{DVec4, Quat, Vec3};

const DT: f32 = 1.0 / 60.0;

#[test]
fn known_answers() {
    let mut x = TowardTween::new(0.0);
    x.go_to(100.0, 0.2_f32);
    assert_eq!(x.update(0.05), 43.75);
    x.go_to(100.0, 9.0);
    assert_eq!(x.update(0.05), 75.0);
    x.go_to(0.0, 0.2);
    assert_eq!(x.update_with(0.1, |t| t * t), 56.25);
    assert_eq!((x.value(), x.target(), x.is_at_rest()), (56.25, 0.0, false));
    assert_eq!(x.update_with(0.05, |_| 1.5), -37.5);
}

#[test]
fn a_rotation_turns_steadily_and_its_negative_is_the_same_target() {
    let (mut q, goal) = (TowardTween::<Quat>::default(), Quat::from_rotation_y(2.0));
    q.go_to(goal, 0.4);
    assert!(q.update_with(0.2, |t| t).abs_diff_eq(Quat::from_rotation_y(1.0), 1e-6));
    q.go_to(-goal, 0.4);
    assert!(q.update_with(0.2, |t| t) == goal && q.is_at_rest());
    q.go_to(-goal, 0.4);
    assert!(q.is_at_rest());
}

#[test]
fn a_fade_stays_in_range_however_it_is_toggled() {
    let mut alpha = TowardTween::new(0.0);
    for frame in 0..33 {
        if frame < 3 {
            alpha.go_to(1.0, 0.1)
        } else {
            alpha.go_to(0.0, 0.5)
        }
        assert!((0.0..=0.750_001).contains(&alpha.update(DT)));
    }
    assert!(alpha.is_at_rest());

    let mut rng = Rng::with_seed(130);
    for _ in 0..rounds(200_000) {
        if rng.u8(..6) == 0 {
            alpha.go_to(1.0 - alpha.target(), 0.08 + 0.52 * rng.f32());
        }
        let dt = if rng.bool() { DT } else { rough(&mut rng) as f32 };
        assert!((0.0..=1.0).contains(&alpha.update(dt)), "{alpha:?}");
    }
}

#[test]
fn long_moves_and_audio_rates_end_on_time() {
    let frames = |seconds: f32, rate: f32| {
        let mut x = TowardTween::new(0.0);
        x.go_to(1.0, seconds);
        (1_u32..).find(|_| {
            x.update(1.0 / rate);
            x.is_at_rest()
        })
    };
    assert_eq!(frames(300.0, 60.0), Some(18_000));
    assert!(frames(60.0, 48_000.0).unwrap().abs_diff(2_880_000) <= 1);
    for (count, rate) in [1_u16, 5, 12, 48]
        .into_iter()
        .flat_map(|count| [30.0, 144.0, 240.0].map(|rate| (count, rate)))
    {
        assert_eq!(frames(f32::from(count) / rate, rate), Some(count.into()));
    }
}

#[test]
fn sent_somewhere_new_in_every_frame_it_keeps_up_at_any_frame_rate() {
    for rate in [30_u8, 240] {
        let mut x = TowardTween::new(0.0);
        for frame in 1..=rate {
            x.go_to(f32::from(frame) / f32::from(rate), 0.3);
            x.update(1.0 / f32::from(rate));
        }
        assert_abs_diff_eq!(x.value(), 0.85, epsilon = 0.03);
    }
}

#[test]
fn in_uneven_frames_every_kind_is_on_its_curve_and_ends_in_the_frame_that_uses_up_the_time() {
    let mut rng = Rng::with_seed(131);
    for subject in &representatives() {
        let ruler = ruler(subject);
        for _ in 0..rounds(100) {
            // Every place is on one way and within a half turn of the others, so a number can stand for it.
            let (mut cues, mut expected, mut now, mut to) = (Vec::new(), Vec::new(), 0.0, 0.0);
            for _ in 0..4 {
                // Each target is far enough from the last to start a new move. `targets.rs` tests noise.
                to = (to + 0.01 + 2.98 * rng.f64()) % 3.0;
                let (from, duration) = (now, f64::from(0.05 + rng.f32()));
                let (mut elapsed, mut is_over) = (0.0, false);
                for _ in 0..rng.u8(1..30) {
                    let dt = rough(&mut rng);
                    elapsed += dt;
                    is_over |= duration - elapsed <= dt / 100.0;
                    now = if is_over {
                        to
                    } else {
                        to + (from - to) * (1.0 - elapsed / duration).powi(2)
                    };
                    cues.extend([Cue::GoTo(ruler.at(to), duration), Cue::Update(dt)]);
                    expected.push((ruler.at(now), is_over));
                }
            }
            let seen = (subject.tween)(ruler.at(0.0), &cues);
            for (seen, (place, is_over)) in seen.into_iter().skip(1).step_by(2).zip(expected) {
                let error = ruler.between(seen.returned, place) / subject.precision.epsilon();
                assert!(
                    error <= 32.0 && seen.is_at_rest == is_over,
                    "{} {seen:?}, not {place}",
                    subject.name
                );
                assert!(!is_over || seen.returned == place, "{} {seen:?}", subject.name);
            }
        }
    }
}

/// How far `target` is from the tween's own, as a multiple of the documented threshold for noise. It is NaN where the
/// test's `f64` arithmetic cannot tell.
fn noise_ratio(subject: &Subject, start: Option<DVec4>, tween: Seen, target: DVec4) -> f64 {
    let start = if tween.is_at_rest { Some(tween.target) } else { start };
    let is_moderate = |it: DVec4| (1e-18..1e18).contains(&it.abs().max_element());
    let Some(start) =
        start.filter(|&start| [start, tween.target, target].into_iter().all(is_moderate))
    else {
        return f64::NAN;
    };
    let ruler = ruler(subject);
    let rounding = 16.0 * subject.precision.epsilon() * target.abs().max_element();
    let threshold = rounding.max(0.001 * ruler.between(start, tween.target));
    let ratio = ruler.between(tween.target, target) / threshold;
    // The test measures an angle to only a few `f64::EPSILON`.
    let is_measurable = subject.kind == Kind::Line || (ratio - 1.0).abs() * threshold > 2e-15;
    if is_measurable { ratio } else { f64::NAN }
}

#[test]
fn any_input_keeps_the_rules_and_the_next_move_arrives() {
    for subject in &representatives() {
        let mut inputs = subject.inputs();
        let goal = ruler(subject).at(0.123);
        let same = |a: DVec4, b: DVec4| a == b || (a.is_nan() && b.is_nan());
        for round in 0..rounds(1500) {
            let (first, mut cues) = any_script(subject, &mut inputs, round % 3 > 0);
            cues.insert(0, Cue::Update(0.0));
            cues.extend([Cue::GoTo(goal, 1.0), Cue::Update(0.5), Cue::Along(0.5, f64::NAN)]);
            // A rotation's start may be dragged along by a new target, and is then unknown here.
            let (all, mut start) = ((subject.tween)(first, &cues), Some(first));
            for (pair, &cue) in all.windows(2).zip(&cues[1..]) {
                let (before, after) = (pair[0], pair[1]);
                let is_unchanged = same(before.value, after.value)
                    && same(before.target, after.target)
                    && before.is_at_rest == after.is_at_rest
                    && after.share_of_time.is_none();
                let keeps_clock = after.time_left == before.time_left;
                let kept_start = start.filter(|_| subject.kind == Kind::Line);
                let holds = match cue {
                    Cue::GoTo(it, _) | Cue::MoveTarget(it) | Cue::Teleport(it) if it.is_nan() => {
                        is_unchanged && keeps_clock
                    }
                    Cue::MoveTarget(target) if !before.is_at_rest => {
                        start = kept_start;
                        same(before.value, after.value) && after.target == target && keeps_clock
                    }
                    Cue::GoTo(target, duration) if duration > 0.0 => {
                        let is_negated = subject.kind == Kind::Rotation && after.target == -target;
                        let is_same = same(before.target, after.target);
                        let noise = noise_ratio(subject, start, before, target);
                        let restarts = after.time_left == duration.min(subject.precision.max())
                            && same(before.value, after.value);
                        let continues = keeps_clock
                            && same(
                                after.value,
                                if before.is_at_rest { target } else { before.value },
                            );
                        let holds = match noise {
                            _ if is_same => is_unchanged && keeps_clock,
                            _ if before.time_left > duration => restarts,
                            ..0.99 => continues,
                            1.01.. => restarts,
                            _ => continues || restarts,
                        };
                        start = match (continues, restarts) {
                            _ if is_same => start,
                            (true, true)
                                if !(..0.99).contains(&noise) && !(1.01..).contains(&noise) =>
                            {
                                None
                            }
                            (true, _) if !restarts || noise < 1.0 => kept_start,
                            _ => Some(before.value),
                        };
                        holds && (after.target == target || is_negated)
                    }
                    Cue::GoTo(it, _) | Cue::MoveTarget(it) | Cue::Teleport(it) => {
                        after.value == it && after.target == it && after.is_at_rest
                    }
                    Cue::Update(dt) | Cue::Along(dt, _)
                        if before.is_at_rest || dt <= 0.0 || dt.is_nan() =>
                    {
                        is_unchanged && same(after.returned, before.value)
                    }
                    _ if after.is_at_rest => {
                        after.returned == before.target && after.value == before.target
                    }
                    Cue::Along(_, share) => {
                        let blend = start.map_or(after.returned, |start| {
                            Trial::new(subject, "lerp_to", [start, before.target, scalar(share)])
                                .value()
                        });
                        same(after.returned, blend)
                            && same(after.value, if blend.is_nan() { before.value } else { blend })
                            && after.share_of_time.is_some_and(|t| (0.0..=1.0).contains(&t))
                    }
                    Cue::Update(_) => start.is_none_or(|start| {
                        let (low, high) = (start.min(before.target), start.max(before.target));
                        let is_line = subject.kind == Kind::Line
                            && start.is_finite()
                            && before.target.is_finite();
                        !is_line || after.returned == after.returned.clamp(low, high)
                    }),
                };
                assert!(after.time_left >= 0.0 && (after.time_left == 0.0 || !after.is_at_rest));
                assert!(
                    holds,
                    "{}: {cue:?} took {before:?} to {after:?}, from {start:?}",
                    subject.name
                );
            }
            let end = all[all.len() - 1];
            assert!(end.returned == goal && end.is_at_rest, "{} {cues:?}", subject.name);
        }
    }
}

#[test]
fn an_endless_frame_ends_even_an_endless_move() {
    let mut x = TowardTween::new(0.0);
    x.go_to(1.0, f32::INFINITY);
    assert_eq!([x.update(1e9), x.update(f32::INFINITY)], [0.0, 1.0]);
}

#[test]
fn generic_code_needs_one_bound_and_a_default_rests_where_a_follower_does() {
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    struct Fading<T: toward_types::Followable>(TowardTween<T>);

    fn sent<T: toward_types::Followable<Scalar = f32> + PartialEq>(to: T) -> bool {
        let mut it = Fading(TowardTween::<T>::default());
        let rests = it.0.is_at_rest() && it.0.value() == TowardFollower::<T>::default().value;
        it.0.go_to(to, 0.5);
        rests && it.0.update(0.25) != to && it.0.update(0.25) == to
    }
    assert!(
        sent(1_f32)
            && sent(Vec3::X)
            && sent(Quat::from_rotation_y(1.0))
            && sent(mint::Point2::from([1.0, 2.0]))
    );
    assert_eq!(Fading::<Vec3>::default(), Fading(TowardTween::new(Vec3::ZERO)));
}
