//! Calls with known answers, on every type of the named kind that has the method.
//!
//! A number stands for a scalar or for a vector along X, and a pair for a vector in the XY plane.

use crate::support::subject::Kind;
use crate::support::trial::{Trial, scalar};
use crate::types::having;
use glam::DVec4;
use std::f64::consts::{FRAC_1_SQRT_2, FRAC_PI_2, FRAC_PI_4, LN_2, PI, SQRT_2, TAU};

const INFINITY: f64 = f64::INFINITY;
const NAN: f64 = f64::NAN;

macro_rules! value {
    ([$($component:expr),+]) => { vec![$(f64::from($component)),+] };
    ({ $axis:ident $angle:expr }) => {
        glam::DQuat::from_axis_angle(glam::DVec3::$axis, f64::from($angle)).to_array().to_vec()
    };
    ($scalar:expr) => { vec![f64::from($scalar)] };
}

/// `==` asks for the very value, and `~` for about seven digits. Each may name a new velocity too.
/// `{Y 0.5}` is the rotation by that angle about that axis.
macro_rules! cases {
    ($kind:ident: $($method:ident($($argument:tt),+) $relation:tt $expected:tt $(, $velocity:tt)?;)+) => {
        #[allow(unused_parens)]
        let cases = [$((
            stringify!($method),
            vec![$(value!($argument)),+],
            stringify!($relation) == "==",
            vec![value!($expected) $(, value!($velocity))?],
        )),+];
        for (method, arguments, exactly, expected) in cases {
            check(Kind::$kind, method, &arguments, exactly, &expected);
        }
    };
}

fn check(kind: Kind, name: &str, arguments: &[Vec<f64>], exactly: bool, expected: &[Vec<f64>]) {
    let dimension = arguments.iter().chain(expected).map(Vec::len).max().unwrap();
    let padded =
        |value: &Vec<f64>| DVec4::from([0, 1, 2, 3].map(|axis| *value.get(axis).unwrap_or(&0.0)));
    for subject in &having(name, |subject| {
        subject.kind == kind && (kind == Kind::Rotation || subject.dimension >= dimension)
    }) {
        let trial = Trial::new(subject, name, arguments.iter().map(padded));
        for (got, wanted) in [trial.value(), trial.run().velocity].into_iter().zip(expected) {
            let expected = padded(wanted).map(|x| subject.precision.round(x));
            let is_rotation = kind == Kind::Rotation && wanted.len() == 4;
            let got = if is_rotation && !exactly { got * got.dot(expected).signum() } else { got };
            let epsilon =
                5e-7 * expected.abs().max_element().max(trial.arguments[0].abs().max_element());
            let agrees = got == expected || !exactly && got.abs_diff_eq(expected, epsilon);
            assert!(agrees, "{trial}, and not {expected}");
        }
    }
}

#[test]
fn interpolation() {
    cases! { Line:
        lerp_to([0, 0], [10, 20], 0) == [0, 0];
        lerp_to([0, 0], [10, 20], 0.25) == [2.5, 5];
        lerp_to([0, 0], [10, 20], 1) == [10, 20];
        lerp_to([0, 0], [10, 20], 2) == [20, 40];
        lerp_to([0, 0], [10, 20], (-0.5)) == [-5, -10];
        lerp_to(0.1, 0.1, 0.1) == 0.1;
        lerp_to(1e8, 1, 1) == 1;
        lerp_to((-3e38), 3e38, 0.75) ~ 1.5e38;
        lerp_to(5, NAN, 0) == 5;
        lerp_to(NAN, 5, 1) == 5;
        lerp_to(5, 5, NAN) == 5;
        midpoint_to(3e38, 3e38) == 3e38;
        midpoint_to([0, 2], [10, 4]) == [5, 3];

        inverse_lerp([0, 0], [10, 20], [2.5, 5]) == 0.25;
        inverse_lerp([0, 0], [10, 20], [0, 0]) == 0;
        inverse_lerp([0, 0], [10, 20], [10, 20]) == 1;
        inverse_lerp([0, 0], [10, 20], [5, 0]) == 0.1;
        inverse_lerp([0, 0], [10, 20], [20, 40]) == 2;
        inverse_lerp([0, 0], [10, 20], [-5, -10]) == (-0.5);
        inverse_lerp([0, 0], [0, 0], [2.5, 5]) == 0;
    }
}

#[test]
fn stepping() {
    cases! { Line:
        move_toward(0, 10, 2) ~ 2;
        move_toward(0, 10, 20) == 10;
        move_toward(1e8, 1, 1e8) == 1;
        move_toward(0, 10, (-2)) ~ (-2);
        move_toward([10, 10], [10, 10], (-1)) == [10, 10];
        move_toward(0, 5e-5, 0) == 0;
        move_toward(0, 1e20, 1) ~ 1;
        move_toward(0, 1e-30, (-1)) ~ (-1);
        move_toward((-3e38), 3e38, INFINITY) == 3e38;
        move_toward([0, 7], [1, 7], (-INFINITY)) == [-INFINITY, 7];
        move_toward(5, NAN, 0) == 5;
        move_toward(5, 5, NAN) == 5;
    }
}

#[test]
fn smoothing() {
    cases! { Line:
        smerp(100, 0, 1, 0.150515) ~ 1;
        smerp(0, 100, 1, 16) ~ 4.239672;
        smerp(0, 100, 0.5, (LN_2 / 5.0)) ~ 91.7915;
        smerp(1024, 0, 30, 1) == (1.0 / 1048576.0);
        smerp(1, 2, 1, 0) == 2;
        smerp(1, 2, 1, (-1)) == 2;
        smerp(1, 2, 1, INFINITY) == 1;
        smerp(1, 2, 0, 0) == 1;
        smerp(1, 2, (-1), (-4)) == 1;
        smerp(NAN, 2, 1, 0) == 2;
        smerp(2, 2, NAN, 1) == 2;
        smerp((-3e38), 3e38, 0.25, 1) ~ (-2.0453785e38);
        smerp((-3e38), 3e38, 0.51, 1) ~ (-1.2133346e38);

        half_life_for(0.01, 1) ~ 0.150515;
        half_life_for(0.25, 3) == 1.5;
        half_life_for(1, 0) == INFINITY;
        half_life_for(2, 1) == INFINITY;
        half_life_for(0, 1) == 0;
        half_life_for((-1), 1) == 0;
        half_life_for(0.5, (-1)) == 0;
        half_life_from_decay_rate(1) == LN_2;
        half_life_from_decay_rate(0) == INFINITY;
        half_life_from_decay_rate((-1)) == INFINITY;
    }
}

#[test]
fn slerp() {
    cases! { Line:
        slerp_with_length([2, 0], [0, 4], 0.5) ~ [2.1213203, 2.1213203];
        slerp_with_length([2, 0], [0, 4], 2) ~ [-6, 0];
        slerp_with_length([2, 0], [0, 4], (-2)) ~ [2, 0];
        slerp_with_length([2, 0], [-2, 0], 0.5) ~ [0, 2];
        slerp_with_length([0, 0], [0, 4], 0.5) == [0, 2];
        slerp_with_length([0, 4], [0, 0], 0.25) == [0, 3];
        slerp_with_length([0, 0, 1], [0, 0, 1], 0.5) == [0, 0, 1];
        slerp_with_length([0, 0, 1], [0, 0, -1], 0.5) ~ [1, 0, 0];
        slerp_with_length([0, 0, -1], [0, 0, 1], 0.5) ~ [1, 0, 0];
        slerp_with_length([0, 3, 4], [0, -3, -4], 0.5) ~ [-5, 0, 0];
        slerp_with_length([1, 0], [-1, 0], 1) == [-1, 0];
        slerp_with_length([1, 0], [-1, 0.001], 0.5) ~ [0.0005, 1.0000001];
        slerp_with_length([1, 0], [-1, -0.0005], 0.5) ~ [0.00025, -1];
        slerp_with_length([1e25, 0], [0, 1e25], 0.5) ~ [7.071068e24, 7.071068e24];
        slerp_with_length([1, 4], [-1, -4], 0.5) ~ [-4, 1];
        slerp_with_length([3e-41, 0], [3e38, 0], 0.5) ~ [1.5e38, 0];
        slerp_with_length([1, 4], NAN, 0) == [1, 4];
        slerp_with_length([1, 4], [1, 4], NAN) == [1, 4];
    }
}

#[test]
fn turning() {
    cases! { Line:
        rotate_toward([2, 0], [0, 9], FRAC_PI_4) ~ [SQRT_2, SQRT_2];
        rotate_toward([2, 0], [0, 9], (-FRAC_PI_4)) ~ [SQRT_2, -SQRT_2];
        rotate_toward([2, 0], [0, 8], INFINITY) == [0, 2];
        rotate_toward([2, 0], [0, 8], (-INFINITY)) == [0, -2];
        rotate_toward([2, 0], [-1, 0], FRAC_PI_2) ~ [0, 2];
        rotate_toward([2, 0], [-1, 0], PI) == [-2, 0];
        rotate_toward([2, 0], [-1, 1e-16], (-1)) == [2, 0];
        rotate_toward([2, 0], [1, 1e-16], (-1)) == [2, 0];
        rotate_toward([1, 0], [1, 1e-4], 1) ~ [1, 1e-4];
        rotate_toward([0, 0], [1, 0], 1) == [0, 0];
        rotate_toward([1, 0], [0, 0], 1) == [1, 0];
        rotate_toward([0, 0], NAN, 1) == [0, 0];
        rotate_toward([1, 0], NAN, 0) == [1, 0];
    }
}

#[test]
fn ranges() {
    cases! { Line:
        norm_range(7, 5, 5) == 0;
        norm_range(0, (-3e38), 3e38) == 0.5;
        map_range(180, 180, 0, 0, 100) == 0;
        map_range(45, 180, 0, 0, 100) == 75;
        map_range(0, 180, 0, 0, 100) == 100;
        map_range(0, 0, 0, (-10), 10) == (-10);
        map_range(1e8, 0, 1, 5, 5) == 5;
        map_range(0, 0, 1, 5, NAN) == 5;
        map_range(1, 0, 1, NAN, 5) == 5;
        map_range_clamped(2.5, 0, 10, 100, 0) == 75;
        map_range_clamped(INFINITY, 0, 10, 100, 0) == 0;
        clamp_range(12, 10, 0) == 10;
        clamp_range((-12), INFINITY, 0) == 0;
        clamp_range(12, 0, INFINITY) == 12;
        wrap_range(10, 5, 10) == 5;
        wrap_range(12, 10, 5) == 7;
        wrap_range((-1e-20), 0, 360) == 0;
        wrap_range(1e10, 0, 360) == 280;
        wrap_range(9, 5, 5) == 5;
        ping_pong(4, 0, 3) == 2;
        ping_pong((-1), 3, 0) == 1;
        ping_pong(9, 0, 3) == 3;
        ping_pong(9, 5, 5) == 5;
    }
}

#[test]
fn angles() {
    cases! { Line:
        wrap_angle(PI) == PI;
        wrap_angle((-PI)) == PI;
        wrap_angle(TAU) == 0;
        wrap_angle_deg((-180)) == 180;
        wrap_angle_deg(540) == 180;
        wrap_angle_deg(1e10) == (-80);
        angle_delta(PI, 0) == PI;
        angle_delta(0, (-PI)) == PI;
        angle_delta_deg(90, (-90)) == 180;
        angle_delta_deg(350, 10) == 20;
        lerp_angle(0, PI, 0.5) == FRAC_PI_2;
        lerp_angle(PI, 0, 0.5) == (-FRAC_PI_2);
        lerp_angle((-1e-30), PI, 0.5) ~ (-FRAC_PI_2);
        lerp_angle(PI, 1e-30, 0.5) ~ FRAC_PI_2;
        lerp_angle_deg(350, 10, 0.5) == 0;
        lerp_angle_deg(170, (-170), 2) == (-150);
        move_toward_angle(3, (-3), 0.25) ~ (3.25 - TAU);
        move_toward_angle(1, 0, (-1)) == 2;
        move_toward_angle(1, 0, (-INFINITY)) == PI;
        move_toward_angle(0, 1, (-3)) ~ (1.0 - PI);
        move_toward_angle(1, 1, (-9)) == 1;
        smerp_angle(3, (-3), 2, 1) ~ (-3.0 - (TAU - 6.0) / 4.0);
    }
}

#[test]
fn geometry() {
    cases! { Line:
        distance_to([1, 1], [4, 5]) == 5;
        distance_to([3e-30, 0], [0, 4e-30]) ~ 5e-30;
        scale_around([3, 5], [1, 1], 2) == [5, 9];
        scale_around_per_axis([3, 5], [1, 1], [0, 2]) == [1, 9];
        fit_scale([1920, 1080], [960, 960]) == 0.5;
        fit_scale([-4, 0], [8, 0]) == 2;
        fit_scale([4, 2], [INFINITY, -8]) == 4;
        fit_scale([0, 0], [8, 8]) == 1;
        heading_to([0, 0], [5, 0]) == 0;
        heading_to([0, 0], [0, 5]) == FRAC_PI_2;
        heading_to([0, 0], [0, -5]) == (-FRAC_PI_2);
        heading_to([0, 0], [-5, -1e-30]) == PI;
        heading_to([2, 2], [2, 2]) == 0;
        rotate_around([5, 0], [3, 0], FRAC_PI_2) ~ [3, 2];
        rotate_around([1, 0], [0, 0], (-FRAC_PI_4)) ~ [FRAC_1_SQRT_2, -FRAC_1_SQRT_2];
        rotate_around([1, 2], [1, 2], NAN) == [1, 2];
        rotate_around_axis([1, 0, 0], [0, 0, 1], (-FRAC_PI_2)) ~ [0, -1, 0];
        rotate_around_axis([1, 2, 3], [0, 0, 0], 1) == [1, 2, 3];
        rotate_around_axis([1, 2, 3], NAN, 0) == [1, 2, 3];
    }
}

#[test]
fn damping_and_springs() {
    cases! { Line:
        // With ω·dt = 2, the gap shrinks to 3/e² and the speed is 2ω/e² times the gap.
        smooth_damp(0, 100, 0, 0.5, 0.5) ~ 59.399415, 108.268227;
        smooth_damp(1, 2, 3, 1, 0) == 2, 0;
        smooth_damp(1, 2, 3, 0, 0) == 1, 3;
        smooth_damp(1, 2, 3, 1e6, 0.1) == 2, 0;
        smooth_damp(2, 2, 0, NAN, NAN) == 2, 0;
        smooth_damp_limited(0, 100, 0, 0.5, 0.5, 8) ~ 3.018316, 7.853475;
        smooth_damp_limited(0, 3e38, 0, 0.01, 0.01, 8) ~ 0.06036631, 7.853475;
        smooth_damp_limited(1, 2, 3, 1, 1, 0) == 1, 0;
        smooth_damp_limited(1, 2, 3, 1, 0, (-1)) == 1, 0;
        smooth_damp_limited(1, 2, 3, 0, 1, 0) == 1, 3;
        smooth_damp_limited(0, 8, 3, 0.5, 0, 4) == 2, 0;
        spring_toward(0, 10, 0, 0.25, 2, 0) == 20, 0;
        spring_toward(0, 10, 0, 0.25, 2, (-1)) == 20, 0;
        spring_toward(0, 10, 0, 0.25, 1, 0) ~ 10, (10.0 * TAU);
        spring_toward(0, 10, 0, 1e6, 2, 0) == 0, 0;
        spring_toward(0, 10, 3, 1e6, 2, 0.1) == 10, 0;
        spring_toward(1, 10, 3, 2, 0, 1) == 7, 3;
        spring_toward(1, 10, 3, 2, (-5), 1) == 7, 3;
    }
}

#[test]
fn a_scalar_steps_by_exactly_its_distance() {
    for subject in
        &having("move_toward", |subject| (subject.kind, subject.dimension) == (Kind::Line, 1))
    {
        let method = subject.method("move_toward");
        for target in 2..100 {
            assert_eq!((method.run)(&[0.0, target.into(), 1.0].map(scalar)).value.x, 1.0);
        }
    }
}

#[test]
fn directions_and_the_ground() {
    cases! { Line:
        radians_to([2, 0], [0, 9]) ~ FRAC_PI_2;
        radians_to([2, 0], [-9, 0]) == PI;
        radians_to([0, 0], [0, 9]) == 0;
        smerp_direction([2, 0], [0, 9], 0.1, 0.1) ~ [SQRT_2, SQRT_2];
        smerp_direction([2, 0], [-9, 0], 0.1, 0.1) ~ [0, 2];
        smerp_direction([2, 0], [0, 9], 0.1, 0) ~ [0, 2];
        smerp_direction([2, 0], [0, 0], 0.1, 0) == [2, 0];
        smooth_damp_direction([2, 0], [0, 0], [0, 5], 0.1, 0.3) == [2, 0], [0, 0];
        smooth_damp_direction([2, 0], [0, 0], [7, 5], 0, 0.3) == [2, 0], [7, 5];
        smooth_damp_direction([2, 0], [0, 4], [0, 5], 1e6, 0.3) == [0, 2], [0, 0];
        spring_toward_direction([2, 0], [0, 4], [7, FRAC_PI_2], 1, 0, 0) ~ [0, 2], [-FRAC_PI_2, 0];
        rotate_toward_around_axis([1, 0, 0], [-1, 0, 0], [0, 1, 0], FRAC_PI_2) ~ [0, 0, -1];
        rotate_toward_around_axis([1, 0, 0], [-1, 0, 0], [0, -3, 0], FRAC_PI_2) ~ [0, 0, 1];
        rotate_toward_around_axis([2, 5, 0], [0, -9, 4], [0, 1, 0], INFINITY) == [0, 5, 2];
        rotate_toward_around_axis([2, 5, 0], [0, -9, 4], [0, 1, 0], (-9)) == [0, 5, -2];
        rotate_toward_around_axis([2, 5, 0], [0, -9, 0], [0, 1, 0], 1) == [2, 5, 0];
        rotate_toward_around_axis([0, 5, 0], [1, -9, 0], [0, 1, 0], 1) == [0, 5, 0];
        rotate_toward_around_axis([2, 5, 0], [0, -9, 4], [0, 0, 0], 1) == [2, 5, 0];
    }
}

#[test]
fn ratios() {
    cases! { Line:
        smerp_log(1, 16, 0.1, 0.1) ~ 4;
        smerp_log((-1), (-16), 0.1, 0.1) ~ (-4);
        smerp_log(0, 16, 0.1, 0.1) ~ 0.5059644;
        smerp_log(0, 16, 0.1, INFINITY) == 0;
        smerp_log(16, 0, 0.1, 0.1) == 8;
        smerp_log((-4), 16, 0.1, 0.1) == 6;
        lerp_log(0, 16, 0.5) == 8;
        smerp_log(1, 16, 0.1, 0) == 16;
        smerp_log(1, 16, 0.1, INFINITY) == 1;
        smerp_log(1e-40, 16, 0.1, INFINITY) == 1e-40;
        lerp_log(2, 8, 2) ~ 32;
        lerp_log((-2), 8, 0.5) == 3;
        lerp_log(5, NAN, 0) == 5;
        move_toward_log(1e-30, 1e30, INFINITY) == 1e30;
        move_toward_log(8, 1, LN_2) ~ 4;
        move_toward_log(8, 1, (-LN_2)) ~ 16;
        move_toward_log(8, (-1), 0.01) == (-1);
        move_toward_log(8, (-1), 0) == 8;
        move_toward_log(8, 0, LN_2) ~ 4;
        move_toward_log(8, 0, INFINITY) == 0;
        move_toward_log(0, 1000, LN_2) ~ 2;
        move_toward_log(0, 1000, (-LN_2)) == 0;
        smooth_damp_log((-1), 20000, 5, 0.016, 0.3) == 20000, 0;
        smooth_damp_log(0, 1000, 0, 0.3, 0.3) ~ 60.53164, 12.46484;
        smooth_damp_log(1, 0, 0, 0.3, 0.3) ~ 0.4060058, (-4.444444);
        spring_toward_log(1, 0, 0, 0.5, 2, 0) ~ 0.01360093, (-10.84098);
        spring_toward_log(1, 0, (-90), 0.5, 2, 0) == 0, 0;
        coast(0, 10, INFINITY, 0.5, 2) ~ 9.977896, 0;
        coast(0, 10, INFINITY, 6, 0) ~ 1.666667, 0;
        coast(0, 10, INFINITY, 0, 2) ~ 25, 0;
        coast(3, 0, INFINITY, 0, 0) == 3, 0;
        smooth_damp_log(0, 20000, 5, 0, 0.3) == 0, 5;
        smooth_damp_log(1e-30, 1e30, 5, 1e6, 0.3) == 1e30, 0;
        spring_toward_log(3, (-3), 5, 0.016, 2, 0.5) == (-3), 0;
        spring_toward_log(3, 1, LN_2, 1, 0, 0) ~ 6, LN_2;
    }
}

#[test]
fn moving_targets_and_coming_to_rest() {
    cases! { Line:
        smerp_moving(0, NAN, 7, 0.1, 0) == 7;
        smerp_moving(3, NAN, 7, 0, 0.1) == 3;
        smooth_damp_moving(3, 5, 7, 9, 0.1, 0) == 7, 0;
        spring_toward_moving(3, 5, 7, 2, 0.5, 0, 1) == 4, 2;
        snap_to([0, 0], [3, 4], 5) == [3, 4];
        snap_to([0, 0], [3, 4], 4.9) == [0, 0];
        snap_to([0, 0, 0, 0], [1, 1, 1, 1], 1.9) == [0, 0, 0, 0];
        snap_to(1, 2, (-9)) == 1;
        snap_to(1, 2, NAN) == 1;
        snap_to(1, NAN, INFINITY) == 1;
        settle_at([0, 0], [3, 4], [6, 8], 5, 10) == [3, 4], [0, 0];
        settle_at([0, 0], [3, 4], [6, 8], 5, 9.9) == [0, 0], [6, 8];
        settle_at([0, 0], [3, 4], [6, 8], 4.9, 10) == [0, 0], [6, 8];
        settle_at(1, 1, 0.5, 1, NAN) == 1, 0.5;
    }
}

#[test]
fn on_time() {
    cases! { Line:
        ease_toward(0, 100, 0, 0.05, 0.2) ~ 15.625, 562.5;
        ease_toward(0, 100, 0, 0.1, 0.2) ~ 50, 750;
        ease_toward(50, 0, 750, 0.1, 0.2) ~ 43.75, (-562.5);
        ease_toward(3, 0.1, 750, 1, 1.009) == 0.1, 0;
        ease_toward(3, 0.1, 750, 0.01, (-1)) == 0.1, 0;
        ease_toward(3, 0.1, 750, INFINITY, 5) == 0.1, 0;
        ease_toward(3, 9, 2, 0, 0) == 3, 2;
        ease_toward((-3e38), 3e38, 0, 5, 10) ~ 0, 9e37;
    }
}

#[test]
fn a_body() {
    cases! { Line:
        velocity_toward_smooth_time(0, 1, 0, (1.0 / 60.0), 0.3) ~ 0.6635262;
        velocity_toward_spring(0, 1, 0, (1.0 / 60.0), 2, 0.5) ~ 2.365897;
        velocity_toward_spring(0, 1, 3, (1.0 / 60.0), 2, 0.5) ~ 4.799013;
        velocity_toward_speed([0, 0], [3, 4], 0.1, 10) ~ [6, 8];
        velocity_toward_speed([0, 0], [3, 4], 0.5, INFINITY) == [6, 8];
        velocity_toward_speed(0, 3, 0.5, (-1)) == 0;
        velocity_toward_half_life(0, 3, 0.5, 0) == 6;
        velocity_toward_half_life(0, 3, 0.5, INFINITY) == 0;
        velocity_toward_decay_rate(0, 3, 0.5, INFINITY) == 6;
        velocity_toward_smooth_time(0, 3, NAN, 0.5, 0) == 6;
        velocity_toward_spring(0, 3, 7, 0.5, 0, 1) == 7;
    }
}

#[test]
fn decay_rates() {
    cases! { Line:
        smerp_at_rate(0, 1, (1.0 / 60.0), 2) ~ 0.0327839;
        smerp_at_rate(0, 1, 2, (1.0 / 60.0)) ~ 0.0327839;
        smerp_at_rate(3, 1, (-1), (-2)) == 3;
        smerp_at_rate(3, 1, 0, INFINITY) == 3;
        smerp_at_rate(3, 1, INFINITY, 0) == 3;
        smerp_at_rate(3, 1, 1e-30, INFINITY) == 1;
        smerp_at_rate(3, 1, 1e30, 1e30) == 1;
    }
    cases! { Rotation:
        smerp_at_rate({Y 0}, {Y 1}, (1.0 / 60.0), 2) ~ {Y 0.0327839};
        smerp_at_rate({Y 0}, {Y 1}, 1e-30, INFINITY) == {Y 1};
    }
}

#[test]
fn coasting() {
    cases! { Line:
        coast(0, 10, 2, 0.5, 2) ~ 9.699376, 1.150312;
        coast(0, 10, 3, 0.5, 2) ~ 9.977896, 0;
        coast([0, 0], [-6, 8], 1, 0, 40) ~ [-0.75, 1], 0;
        coast(0, 10, 1, 6, 0) ~ 1.662535, 0.02478752;
        coast(0, 10, 2, 1e-6, 2) ~ 15.9999827, 5.999984;
        coast(1, 3, 2, 0, 0) == 7, 3;
        coast(1, 3, 2, (-1), (-1)) == 7, 3;
        coast(1, 3, 2, INFINITY, 0) == 1, 0;
        coast(1, 3, 2, 0, INFINITY) == 1, 0;
        coast(1, 3, 0, INFINITY, NAN) == 1, 3;
        coast(1, 3, (-1), 1, 1) == 1, 3;
        coast(1, 0, NAN, NAN, NAN) == 1, 0;

        velocity_to([1, 1], [2, 4], 0.5) == [2, 6];
        velocity_to((-3e38), 3e38, 4) ~ 1.5e38;
        velocity_to(1, 2, 0) == 0;
        velocity_to(1, 2, (-1)) == 0;
    }
    cases! { Rotation:
        coast({X 0}, [200, 0, 0], 0.01, 0, 0) ~ {X 2}, [200, 0, 0];
        coast({Y 1}, [0, 10, 0], 1, 0, 40) ~ {Y 2.25}, 0;
        velocity_to({Y 0}, {Y 0.1}, 0.02) ~ [0, 5, 0];
        velocity_to({Y 0}, {Y 0.1 + TAU}, 0.02) ~ [0, 5, 0];
        velocity_to({Y 0}, {Y 0.1}, 0) == 0;
    }
}

#[test]
fn degrees() {
    cases! { Line:
        move_toward_angle_deg(350, 10, 5) == (-5);
        move_toward_angle_deg(350, 370, 90) == 10;
        move_toward_angle_deg(10, 0, (-400)) == 180;
        smerp_angle_deg(350, 10, 0.1, 0.1) == 0;
        smooth_damp_angle_deg(170, (-90), 0, 0.5, 0.5) ~ (-130.60059), 108.26823;
        spring_toward_angle_deg(350, 10, 0, 0.25, 2, 0) == 30, 0;
    }
}

#[test]
fn aligning() {
    cases! { Rotation:
        aligning({X 0}, [0, 0, -1], [1, 0, 0], [0, 1, 0], [0, 0, 1]) ~ [0.5, -0.5, -0.5, 0.5];
        aligning({X 0}, [0, 1, 0], [0.6, 0.8, 0], [0, 0, -1], [1, 0, 0]) ~ [0.2236068, 0.6708204, 0.2236068, -0.6708204];
        aligning({X 1}, [0, 0, -1], 0, [0, 1, 0], [0, 1, 0]) == {X 1};
        aligning({X 1}, 0, [0, 0, -1], [0, 1, 0], [0, 1, 0]) == {X 1};
        aligning({Y 0}, [0, 0, -1], [0, 0, 1], [0, 1, 0], 0) ~ {Y PI};
        aligning({Y 0}, [0, 0, -1], [0, 0, 1], [1, 0, 7], 0) ~ {X PI};
    }
}
