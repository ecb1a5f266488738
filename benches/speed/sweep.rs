//! Searches for performance cliffs: each method's worst time over realistic inputs, relative to its typical time.

use crate::crowds::{moving, placed};
use crate::race::race;
use crate::row::wanted;
use crate::shapes::Crowd;
use ext::*;
use glam::{DQuat, DVec3, Quat, Vec3};

const ELEMENTS: usize = 256;

// The first of each is the usual one.
const FRAMES: [f64; 5] = [0.0167, 0.001, 0.004, 0.033, 0.1];
const TIMES: [f64; 6] = [0.3, 0.01, 0.03, 0.1, 1.0, 10.0];
const FREQUENCIES: [f64; 6] = [2.0, 0.1, 0.5, 8.0, 18.0, 30.0];
const RATIOS: [f64; 6] = [0.4, 0.0, 0.02, 1.0, 2.0, 4.0];

/// A frame, and up to two numbers that tune a verb.
type Setting = [f64; 3];

fn settings(frames: &[f64], firsts: &[f64], seconds: &[f64]) -> Vec<Setting> {
    let with_frame = |&dt| {
        firsts.iter().flat_map(move |&first| seconds.iter().map(move |&second| [dt, first, second]))
    };
    frames.iter().flat_map(with_frame).collect()
}

/// The worst time of a call over its usual one, and where that was.
fn worst<T: Copy, V: Copy>(
    crowds: &[(&str, Crowd<T, V>)],
    settings: &[Setting],
    method: fn(T, T, &mut V, Setting) -> T,
) -> (f64, String) {
    let cells: Vec<_> = crowds
        .iter()
        .flat_map(|crowd| settings.iter().map(move |&setting| (crowd, setting)))
        .collect();
    let contenders = cells.iter().map(|&((_, crowd), setting)| {
        crowd.called(0.0, setting, move |a, b, v, _, setting| method(a, b, v, setting))
    });
    let times = race(contenders.collect::<Vec<_>>());
    let (&time, ((name, _), setting)) =
        times.iter().zip(cells).max_by(|a, b| a.0.total_cmp(b.0)).unwrap();
    (time / times[0], format!("{time:.0} ns, {name}, {setting:?}"))
}

/// A row for each verb, on the crowds of `f32` and `f64`.
macro_rules! verbs {
    ($kind:literal, $single:expr, $double:expr, |$a:ident, $b:ident, $v:ident, $dt:ident, $first:ident, $second:ident|
        $($name:literal, $settings:expr => $call:expr;)+
    ) => {$(
        if wanted(concat!("cliffs ", $name, " ", $kind)) {
            macro_rules! of {
                ($crowds:expr, $float:ty) => {{
                    #[allow(unused_variables, clippy::unnecessary_cast, reason = "the same text serves every verb and scalar")]
                    let (ratio, place) = worst(&$crowds, &$settings, |$a, $b, $v, setting| {
                        let [$dt, $first, $second] = setting.map(|x| x as $float);
                        $call
                    });
                    format!("**{ratio:.1}** {place}")
                }};
            }
            println!("| `{}`, {} | {} | {} |", $name, $kind, of!($single, f32), of!($double, f64));
        }
    )+};
}

/// Far from their targets and near them, at sizes up to 100 and up to 10,000.
fn positions<T, V: Copy>(
    convert: impl Fn(DVec3) -> T,
    velocity: V,
) -> Vec<(&'static str, Crowd<T, V>)> {
    type Start = fn(Vec3, Vec3) -> Vec3;
    let (far, near): (Start, Start) = (|value, _| value, |value, target| target + value * 1e-4);
    let crowd = |start, size: f64| {
        moving(placed(ELEMENTS, start, |v| convert(v.as_dvec3() * size)), velocity)
    };
    vec![("far", crowd(far, 1.0)), ("near", crowd(near, 1.0)), ("large", crowd(far, 100.0))]
}

/// As users get them.
fn rotations<T, V: Copy>(
    convert: impl Fn(DQuat) -> T,
    velocity: V,
) -> Vec<(&'static str, Crowd<T, V>)> {
    let crowd = |spoil: fn(DQuat) -> DQuat| {
        let rotation = |v: Vec3| convert(spoil(DQuat::from_scaled_axis(v.as_dvec3() / 30.0)));
        moving(placed(ELEMENTS, |value, _| value, rotation), velocity)
    };
    vec![
        ("exact", crowd(|q| q)),
        ("converted", crowd(|q| q.as_quat().as_dquat())),
        (
            "multiplied",
            crowd(|q| (0..100).fold(Quat::IDENTITY, |product, _| product * q.as_quat()).as_dquat()),
        ),
        ("six digits", crowd(|q| DQuat::from_array(q.to_array().map(|x| (x * 1e6).round() / 1e6)))),
    ]
}

pub fn print() {
    println!("\n| Worst over usual, at [frame, tuning] | `f32` | `f64` |\n|---|---|---|");
    let blends = settings(&[0.0], &[0.3, 0.001, 0.999], &[0.0]);
    let times = settings(&FRAMES, &TIMES, &[0.0]);
    let springs = settings(&FRAMES, &FREQUENCIES, &RATIOS);
    let slides = settings(&FRAMES, &TIMES, &[2.0, 0.0, 40.0]);

    let (single, double) = (positions(|v| v.as_vec3(), Vec3::ONE), positions(|v| v, DVec3::ONE));
    verbs! { "vector", single, double, |a, b, v, dt, first, second|
        "lerp_to", blends => a.lerp_to(b, first);
        "move_toward", times => a.move_toward(b, dt / first);
        "smerp", times => a.smerp(b, dt, first);
        "smerp_at_rate", times => a.smerp_at_rate(b, dt, 1.0 / first);
        "smooth_damp", times => a.smooth_damp(b, v, dt, first);
        "smooth_damp_limited", times => a.smooth_damp_limited(b, v, dt, first, 10.0);
        "spring_toward", springs => a.spring_toward(b, v, dt, first, second);
        "smerp_moving", times => a.smerp_moving(b * 0.99, b, dt, first);
        "smooth_damp_moving", times => a.smooth_damp_moving(b * 0.99, b, v, dt, first);
        "spring_toward_moving", springs => a.spring_toward_moving(b * 0.99, b, v, dt, first, second);
        "velocity_to", times => a.velocity_to(b, dt);
        "coast", slides => a.coast(v, dt, 1.0 / first, second);
    }
    verbs! { "direction", single, double, |a, b, v, dt, first, second|
        "slerp_with_length", blends => a.slerp_with_length(b, first);
        "rotate_toward", times => a.rotate_toward(b, dt / first);
        "smerp", times => a.smerp_direction(b, dt, first);
        "smooth_damp", times => a.smooth_damp_direction(b, v, dt, first);
        "spring_toward", springs => a.spring_toward_direction(b, v, dt, first, second);
    }

    let (single, double) =
        (positions(|v| v.x as f32 / 32.0, 1.0_f32), positions(|v| v.x / 32.0, 1.0));
    verbs! { "angle", single, double, |a, b, v, dt, first, second|
        "lerp", blends => a.lerp_angle(b, first);
        "move_toward", times => a.move_toward_angle(b, dt / first);
        "smerp", times => a.smerp_angle(b, dt, first);
        "smooth_damp", times => a.smooth_damp_angle(b, v, dt, first);
        "spring_toward", springs => a.spring_toward_angle(b, v, dt, first, second);
    }

    let (single, double) =
        (positions(|v| v.x.abs() as f32, 1.0_f32), positions(|v| v.x.abs(), 1.0));
    verbs! { "ratio", single, double, |a, b, v, dt, first, second|
        "lerp", blends => a.lerp_log(b, first);
        "move_toward", times => a.move_toward_log(b, dt / first);
        "smerp", times => a.smerp_log(b, dt, first);
        "smooth_damp", times => a.smooth_damp_log(b, v, dt, first);
        "spring_toward", springs => a.spring_toward_log(b, v, dt, first, second);
    }

    let (single, double) = (rotations(|q| q.as_quat(), Vec3::ONE), rotations(|q| q, DVec3::ONE));
    // The length of `up`, and how far the direction leans from it.
    let looks = settings(&[0.0], &[1.0, 0.0], &[1.0, 0.0]);
    verbs! { "rotation", single, double, |a, b, v, dt, first, second|
        "lerp_to", blends => a.lerp_to(b, first);
        "rotate_toward", times => a.rotate_toward(b, dt / first);
        "smerp", times => a.smerp(b, dt, first);
        "smooth_damp", times => a.smooth_damp(b, v, dt, first);
        "smooth_damp_limited", times => a.smooth_damp_limited(b, v, dt, first, 2.0);
        "spring_toward", springs => a.spring_toward(b, v, dt, first, second);
        "smerp_moving", times => a.smerp_moving(b.conjugate(), b, dt, first);
        "smooth_damp_moving", times => a.smooth_damp_moving(b.conjugate(), b, v, dt, first);
        "spring_toward_moving", springs => a.spring_toward_moving(b.conjugate(), b, v, dt, first, second);
        "velocity_to", times => { *v = a.velocity_to(b, dt); a };
        "coast", slides => a.coast(v, dt, 1.0 / first, second);
        "facing", looks => a.facing([b.x * second, b.y, b.z * second].into(), [0.0, 0.0, -1.0].into(), [0.0, first, 0.0].into());
    }
}
