//! Answers that hang on one scalar's own range or last place.

use ext::*;
use glam::{DVec2, Vec3, dvec2};

#[test]
fn wrapping_an_angle_is_exact() {
    macro_rules! check {
        ($float:ident) => {
            use std::$float::consts::{PI, TAU};
            let seams = (0..2000).map(|turns| (2 * turns + 1) as $float * PI);
            let far = (0..2000).map(|step| 1e6 * (1.009 as $float).powi(step));
            for angle in seams.chain(far).flat_map(|x| [x.next_down(), x, x.next_up(), -x]) {
                // `%` is exact, and so is taking one more turn from what it leaves.
                let rest = angle % TAU;
                let expected = if rest > PI {
                    rest - TAU
                } else if rest <= -PI {
                    rest + TAU
                } else {
                    rest
                };
                assert_eq!(angle.wrap_angle(), expected, "{angle}");
            }
        };
    }
    {
        check!(f32);
    }
    check!(f64);
}

#[test]
fn small_turns_at_the_seam_are_exact() {
    use std::f32::consts::{PI, TAU};
    for (from, to) in [(3.0, (-3.0_f32).next_down()), (3.1, -3.13), (PI, (-PI).next_up())] {
        let delta = (f64::from(to) - f64::from(from) + f64::from(TAU)) as f32;
        assert_eq!((from.angle_delta(to), to.angle_delta(from)), (delta, -delta));
    }
    for target in [2.0, 2.3, 2.7, 3.0_f32] {
        assert_eq!(1.0.move_toward_angle(target, -9.0), target - PI);
    }
}

#[test]
fn a_narrow_range_gives_each_value_an_equal_share() {
    let low = 8_388_608.0_f32;
    let sixteenths = (0..16_u64).map(|k| low.rand_between(low + 4.0, &mut || k << 60) - low);
    assert!(sixteenths.eq((0..16).map(|k| (k / 4) as f32)));
}

#[test]
fn the_widest_f64_ranges_do_not_overflow() {
    const MAX: f64 = f64::MAX;
    assert_eq!(0.0.map_range(-MAX, MAX, 0.0, 10.0), 5.0);
    assert_within_share!(
        (-MAX).smerp(MAX, 0.25, 1.0),
        MAX * (1.0 - 2.0 * 0.5_f64.powf(0.25)),
        f64::EPSILON
    );
    assert_eq!(0.0.lerp_to(MAX, 1.001), f64::INFINITY);
    for length in 1..100 {
        let turned = dvec2(MAX, 0.0).rotate_toward(DVec2::Y * f64::from(length), 9.0);
        assert_within_share!(turned.y, MAX, 4.0 * f64::EPSILON);
    }
    // The limit, 4/3 of `MAX` in this frame, is not infinite. The soft start loses a quarter of 0.1 s.
    let limited = (-MAX).smooth_damp_limited(MAX, &mut 0.0, 4.0, 0.1, MAX / 3.0);
    assert_within_share!(limited, MAX / 3.0 * 0.975, 4.0 * f64::EPSILON);
}

#[test]
fn a_spring_too_slow_to_act_coasts() {
    for (dt, frequency) in [(1e-100, 1e-250), (1e-250, 1e-100)] {
        for ratio in [0.0, 1.0, 2.0] {
            let position = 0.0.spring_toward(0.0, &mut 3.0, dt, frequency, ratio);
            assert_within_share!(position / dt, 3.0, 1e-15);
        }
    }
    assert_within_share!(0.0.smooth_damp(0.0, &mut 3.0, 1e-100, 1e250) / 1e-100, 3.0, 1e-15);
}

#[test]
fn a_huge_teleport_in_the_shortest_frame_gives_a_finite_velocity() {
    let (mut velocity, omega) = (0.0, std::f64::consts::TAU * 1e98);
    let _ = 0.0.spring_toward_moving(0.0, 1e307, &mut velocity, 1e-300, 1e98, 0.4);
    assert_within_share!(velocity, 0.5 * 1e7 * omega * omega, 1e-14);
}

#[test]
fn a_long_frame_keeps_what_is_left_precise() {
    let left = 1024.0_f32.smooth_damp(0.0, &mut 0.0, 10.0, 1.0);
    assert_within_share!(left, 1024.0 * 21.0 * (-20.0_f32).exp(), 1e-6);
}

#[test]
fn the_slightest_damping_still_slows() {
    let mut velocity = 1.0_f32;
    let _ = 1e9_f32.spring_toward(1e9, &mut velocity, 1e-6, 1.0, 1e-6);
    assert!(velocity < 1.0);
}

#[test]
fn damping_rounds_to_nearest_until_it_needs_help() {
    for step in 1..500 {
        let after = |gap: f32| {
            let from = 1024.0 - gap;
            let precise = f64::from(from).smooth_damp(1024.0, &mut 0.0, 1.0 / 64.0, 1.0);
            (from.smooth_damp(1024.0, &mut 0.0, 1.0 / 64.0, 1.0), precise as f32)
        };
        let (far, rounded) = after(0.37 * step as f32);
        assert_eq!(far, rounded);
        let (near, rounded) = after((step % 100 + 1) as f32 / 16384.0);
        assert_eq!(near, rounded.next_up());
    }
}

#[test]
fn a_step_of_almost_the_whole_ratio_does_not_pass_the_target() {
    for target in (1..20_000).map(|step| 1.0 + step as f32 * 7e-4) {
        let gap = f64::from(target).ln() as f32;
        for step in std::iter::successors(Some(gap), |step| Some(step.next_down())).take(6) {
            assert!(
                1.0.move_toward_log(target, step) <= target
                    && target.move_toward_log(1.0, step) >= 1.0
            );
        }
    }
}

#[test]
fn a_step_crosses_a_gap_whose_squares_overflow_only_when_added() {
    for step in (0..19).map(|power| 10_f32.powi(power)) {
        let moved = Vec3::ZERO.move_toward(Vec3::splat(1.5e19), step);
        assert_within_share!(moved, Vec3::splat(step / 3_f32.sqrt()), 4.0 * f32::EPSILON);
    }
}

#[test]
fn a_ratio_may_be_too_large_for_an_f64() {
    // The exponential magnifies an error by the logarithm, which is about 1,400.
    assert_within_share!(1e-300_f64.lerp_log(1e300, 0.75), 1e150, 1e-12);
    assert_within_share!(1e300_f64.lerp_log(1e-300, 0.25), 1e150, 1e-12);
}

#[test]
fn a_top_speed_near_the_smallest_number_keeps_its_direction() {
    let (mut velocity, limit) =
        (Vec3::new(-3.0, 4.0, 0.0) * f32::MIN_POSITIVE, 2.5 * f32::MIN_POSITIVE);
    let moved = Vec3::ZERO.smooth_damp_limited(Vec3::ZERO, &mut velocity, 1e18, 1e33, limit);
    assert_within_share!(moved, Vec3::new(-0.6, 0.8, 0.0) * 1e18 * limit, 4.0 * f32::EPSILON);
}

#[test]
fn a_nan_step_of_either_sign_shows_between_opposite_vectors() {
    for step in [f32::NAN, -f32::NAN] {
        assert!(Vec3::X.rotate_toward(Vec3::NEG_X, step).is_nan());
        assert!(Vec3::X.rotate_toward_around_axis(Vec3::NEG_X, Vec3::Y, step).is_nan());
    }
}

#[test]
fn a_gap_and_a_stride_that_both_overflow_still_keep_to_the_speed() {
    let velocity = Vec3::MAX.velocity_toward(Vec3::ZERO, Vec3::ZERO, 4.0, TowardPace::Speed(1e38));
    assert_within_share!(velocity, Vec3::splat(-1e38 / 3_f32.sqrt()), 1e-6);
}

#[test]
fn a_short_direction_keeps_a_tiny_velocity() {
    let mut velocity = dvec2(0.0, 1e-210);
    let _ = dvec2(1e-59, 0.0).spring_toward_direction(DVec2::X, &mut velocity, 1.0, 0.0, 0.0);
    assert_within_share!(velocity.y, 1e-210, 1e-15);
}
