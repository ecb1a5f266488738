//! Each recipe of `docs/tweens.md`.

mod page;

use crate::frames::*;
use bevy::prelude::*;
use ext::*;
use page::*;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Dice};
use std::collections::VecDeque;

fn ease_out(t: f32) -> f32 {
    1.0 - (1.0 - t.clamp(0.0, 1.0)).powi(2)
}

fn smoothstep(t: f32) -> f32 {
    t * t * (3.0 - 2.0 * t)
}

#[test]
fn a_hover_fade_stays_in_range_and_ends_on_time() {
    let mut app = App::new();
    app.add_plugins(MinimalPlugins).add_systems(Update, fade).update();
    let button = app.world_mut().spawn(Glow::default()).id();
    let mut alpha_after = |is_hovered, dt| {
        app.world_mut().get_mut::<Glow>(button).unwrap().is_hovered = is_hovered;
        run_frame(&mut app, dt);
        app.world().get::<Glow>(button).unwrap().color.alpha()
    };
    let alphas: Vec<_> = (0..33).map(|frame| alpha_after(frame < 3, DT)).collect();
    assert!(
        (alphas[2] - 0.75).abs() < 1e-5
            && alphas[2..].is_sorted_by(|a, b| a > b)
            && alphas[32] == 0.0
    );

    let (mut dice, mut is_hovered) = (Dice::seed_from_u64(1), false);
    for (_, dt) in RATES.into_iter().flat_map(|rate| rate.frames(20.0)) {
        is_hovered ^= dice.random_bool(0.3);
        assert!((0.0..=1.0).contains(&alpha_after(is_hovered, dt)));
    }
    (0..4).for_each(|_| _ = alpha_after(false, 0.2));
    for (rate, (is_hovered, seconds)) in at_every_rate([(true, 0.1), (false, 0.5)]) {
        for (time, dt) in rate.frames(1.0) {
            let (alpha, progress) = (alpha_after(is_hovered, dt), ease_out(time / seconds));
            assert!((alpha - if is_hovered { progress } else { 1.0 - progress }).abs() < 1e-4);
        }
    }
}

#[test]
fn a_pop_up_overshoots_by_a_tenth_and_never_mirrors() {
    let (mut scale, mut dice, mut is_open) = (TowardTween::default(), Dice::seed_from_u64(2), true);
    let peak = (0..18).map(|_| pop_up(&mut scale, true, DT)).fold(0.0, f32::max);
    assert!((peak - 1.1).abs() < 0.002 && scale.value() == 1.0, "{peak}");
    for (_, dt) in RATES.into_iter().flat_map(|rate| rate.frames(200.0)) {
        is_open ^= dice.random_bool(0.15);
        let (before, after) = (scale.value(), pop_up(&mut scale, is_open, dt));
        // The steeper curve starts with a slope of 4.7.
        assert!(
            (0.0..=1.101).contains(&after) && (after - before).abs() <= 4.71 * dt / 0.3,
            "{scale:?}"
        );
    }
    assert_eq!(pop_up(&mut scale, false, 0.3), 0.0);
}

#[test]
fn every_hit_flashes_at_full_brightness_and_fades_on_time() {
    for rate in RATES {
        let (mut brightness, mut hits, mut last_hit) =
            (TowardTween::default(), vec![2.0, 0.6, 0.5], -1.0);
        for (time, dt) in rate.frames(3.0) {
            let was_hit = hits.pop_if(|hit| time >= *hit).is_some();
            last_hit = if was_hit { time } else { last_hit };
            let expected = 1.0 - ease_out((time - last_hit) / 0.2);
            assert!((flash(&mut brightness, was_hit, dt) - expected).abs() < 1e-4);
        }
    }
}

#[test]
fn a_door_that_reverses_halfway_retraces_its_curve_in_half_the_time() {
    for rate in RATES {
        let (mut progress, mut reversal) = (0.0, None);
        for (time, dt) in rate.frames(3.0) {
            let angle = door(&mut progress, reversal.is_none(), 2.0, dt);
            let opened = reversal.map_or(time, |reversal: f32| (2.0 * reversal - time).max(0.0));
            assert!((angle - smoothstep(opened / 2.0)).abs() < 1e-4);
            reversal = reversal.or((time >= 1.0).then_some(time));
        }
        assert_eq!(
            (door(&mut progress, false, 2.0, 0.0), door(&mut progress, true, 2.0, 2.0)),
            (0.0, 1.0)
        );
    }
}

#[test]
fn a_coin_meets_a_player_who_starts_stops_or_reverses_on_time_and_at_its_speed() {
    for (rate, launched) in at_every_rate([0.5, 2.0, 4.5, 12.5]) {
        let (coin, player) =
            (vec2(-7.0, 30.0), |time| vec2(10.0 + 6.0 * walk(launched + time).0, 2.0));
        let mut flight = launch(coin, player(0.0));
        for (time, dt) in rate.frames(1.5) {
            let position = fly(&mut flight, player(time), dt);
            assert!(position.distance(coin.lerp(player(time), smoothstep(time.min(1.0)))) < 1e-3);
            assert_eq!([position == player(time), flight.is_at_rest()], [time > 0.9999; 2]);
        }
    }
}

#[test]
fn chained_moves_lose_no_time() {
    let corner = |index: usize| [vec2(3.0, 1.0), vec2(5.0, 1.0), vec2(4.0, 9.0)][index % 3];
    for rate in RATES {
        let mut moves: VecDeque<_> = (1..=600).map(|index| (corner(index), 0.11)).collect();
        let mut tween = TowardTween::new(corner(0));
        for (time, dt) in rate.frames(60.001) {
            let (index, t) = ((time / 0.11) as usize, (time / 0.11).fract());
            let expected = corner(index).lerp(corner(index + 1), ease_out(t));
            // A move may end up to a hundredth of a frame early, so the chain can run slightly ahead.
            assert!(
                time > 1.0
                    || chain(&mut { tween }, &mut moves.clone(), dt).distance(expected) < 0.1
            );
            chain(&mut tween, &mut moves, dt);
        }
        assert!([545, 546].contains(&(600 - moves.len())), "{} at {rate:?}", moves.len());
        assert_eq!((chain(&mut tween, &mut moves, 9.0), moves.len()), (corner(600), 0));
    }
}

#[test]
fn a_delayed_move_starts_on_time_even_within_a_frame() {
    for (rate, delay) in at_every_rate([0.0, 0.05, 0.31]) {
        let (mut tween, mut wait, [start, end]) =
            (TowardTween::default(), delay, [vec2(4.0, 1.0), vec2(-2.0, 3.0)]);
        tween.teleport(start);
        tween.go_to(end, 0.5);
        for (time, dt) in rate.frames(1.0) {
            let expected = start.lerp(end, ease_out((time - delay) / 0.5));
            assert!(delayed(&mut tween, &mut wait, dt).distance(expected) < 1e-4);
        }
    }
}

#[test]
fn bobbing_is_a_sine_wave() {
    for (time, _) in RATES.into_iter().flat_map(|rate| rate.frames(10.0)) {
        let expected = 0.15 * (1.0 - (std::f32::consts::TAU * time / 1.7).cos());
        assert!((bob(time, 1.7, 0.3) - expected).abs() < 1e-5);
    }
}

#[test]
fn a_shake_has_the_same_amplitude_at_any_frame_rate_and_stops_at_once() {
    for rate in RATES.into_iter().chain([Rate(&[1.0 / 240.0]), Rate(&[1.0 / 15.0])]) {
        let (mut noise, mut dice) = (TowardTween::default(), Dice::seed_from_u64(3));
        let lengths: Vec<_> = rate
            .frames(120.0)
            .map(|(_, dt)| shake(&mut noise, 20.0, &mut dice, dt).length())
            .collect();
        let mean_square =
            lengths.iter().map(|length| length * length).sum::<f32>() / lengths.len() as f32;
        // A point in a disc has a mean square of `r² / 2`, and `p² + (1 - p)²` averages 11/15 along the curve.
        let expected = 20.0 * (0.5_f32 * 11.0 / 15.0).sqrt();
        assert!((mean_square.sqrt() / expected - 1.0).abs() < 0.05, "{mean_square} at {rate:?}");
        assert!(lengths.iter().all(|&length| length < 20.001));
        assert_eq!(shake(&mut noise, 0.0, &mut dice, 1.0), Vec2::ZERO);
    }
}

fn bezier(s: f32, first: f32, second: f32) -> f32 {
    3.0 * s * (1.0 - s) * (first * (1.0 - s) + second * s) + s * s * s
}

/// The curve's `y` at `x`, by bisection.
fn css_easing([x1, y1, x2, y2]: [f32; 4], x: f32) -> f32 {
    let halved =
        |s, bit| if bezier(s + 0.5_f32.powi(bit), x1, x2) <= x { s + 0.5_f32.powi(bit) } else { s };
    bezier((1..24).fold(0.0, halved), y1, y2)
}

#[test]
fn a_slide_is_on_the_bezier_of_css_out_and_back() {
    for rate in RATES {
        let [start, end] = [vec2(4.0, 1.0), vec2(5.0, 1.0)];
        let mut position = TowardTween::new(start);
        for [from, to] in [[start, end], [end, start]] {
            position.go_to(to, 1.0);
            for (time, dt) in rate.frames(1.2) {
                let expected = from.lerp(to, css_easing([0.25, 0.1, 0.25, 1.0], time));
                assert!(slide(&mut position, dt).distance(expected) < 1e-4);
            }
            assert_eq!(position.value(), to);
        }
    }
}

#[test]
fn bevy_solves_the_named_curves_of_css_and_not_a_vertical_one() {
    let worst_error = |points @ [x1, y1, x2, y2]: [f32; 4]| {
        let curve = CubicSegment::new_bezier_easing((x1, y1), (x2, y2));
        let times = (0..=1000).map(|step| step as f32 / 1000.0);
        times.map(|t| (curve.ease(t) - css_easing(points, t)).abs()).fold(0.0, f32::max)
    };
    let named = [
        [0.25, 0.1, 0.25, 1.0],
        [0.42, 0.0, 1.0, 1.0],
        [0.0, 0.0, 0.58, 1.0],
        [0.42, 0.0, 0.58, 1.0],
    ];
    assert!(named.map(worst_error).iter().all(|&error| error < 1e-4));
    assert!(worst_error([1.0, 0.0, 0.0, 1.0]) > 1.0);
}

#[test]
fn a_gain_ramp_takes_960_samples_in_any_blocks_and_does_not_click_when_cut_short() {
    for block in [1, 64, 333, 441, 1600] {
        let (mut gain, mut samples) = (TowardTween::default(), [1.0; 2000]);
        samples.chunks_mut(block).for_each(|block| ramp(&mut gain, 1.0, block, 48_000.0));
        assert!(
            (samples[479] - 0.5).abs() < 1e-6
                && samples[958] < 1.0
                && samples[959..] == [1.0; 1041]
        );

        samples = [1.0; 2000];
        for (index, block) in samples.chunks_mut(block).enumerate() {
            ramp(&mut gain, (index % 3) as f32 / 2.0, block, 48_000.0);
        }
        assert!(samples.windows(2).all(|pair| (pair[1] - pair[0]).abs() < 1.001 / 960.0));
    }
}
