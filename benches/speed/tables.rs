//! Our speed beside glam's, Bevy's and nalgebra's.

use crate::crowds::{ELEMENTS, half_resting, moving, placed, scattered};
use crate::race::race;
use crate::row::{DT, each, print_row, row, wanted};
use crate::textbook;
use bevy_math::StableInterpolate;
use bevy_shape::{Circle, ShapeSample};
use ext::*;
use glam::{DVec3, Quat, Vec3, Vec3A, Vec4, vec3};
use nalgebra::Vector3;
use rand::{SeedableRng, rngs::SmallRng};
use std::cell::RefCell;
use std::f32::consts::{PI, TAU};
use std::hint::black_box;
use std::mem::replace;

pub fn print() {
    println!("Our nanoseconds per element, and in bold the peer's time over ours.");
    let tables: [(&str, fn()); 8] = [
        ("Positions", positions),
        ("Turning", turning),
        ("Rotations", rotations),
        ("Ratios", ratios),
        ("Beside our own", beside_our_own),
        ("Kinds beside a number", kinds),
        ("Other types", other_types),
        ("Small methods", small_methods),
    ];
    for (title, rows) in tables {
        println!("\n| {title} | Call | Loop | Entities | Slice |\n|---|{}", "--:|".repeat(4));
        rows();
    }
    println!("\n| Elements | `move_toward_each` | `smerp_each` | `slerp_with_length_each` | Add |");
    println!("|{}", "--:|".repeat(5));
    for length in [16, 4096, 1 << 22] {
        slice_length(length);
    }
}

macro_rules! move_row {
    ($name:expr, $crowd:expr, $step:expr) => {
        let crowd = $crowd;
        row!(
            &format!("`move_toward`, {}", $name),
            crowd,
            $step,
            |a, b, _, _, step| a.move_toward(b, step),
            a.move_towards(b, step),
            |values, targets, _, _, step| values.move_toward_each(targets, step)
        );
    };
}

macro_rules! smerp_row {
    ($name:expr, $crowd:expr $(, $each:expr)?) => {
        let crowd = $crowd;
        row!(&format!("`smerp`, {}", $name), crowd, 0.14,
            |a, b, _, dt, tuning| a.smerp(b, dt, tuning), nudged(a, b, tuning, dt) $(, $each)?);
    };
}

macro_rules! slerp_row {
    ($name:expr, $crowd:expr) => {
        let crowd = $crowd;
        row!(
            &format!("`slerp_with_length`, {}", $name),
            crowd,
            0.3,
            |a, b, _, _, t| a.slerp_with_length(b, t),
            a.slerp(b, t),
            |values, others, _, _, t| values.slerp_with_length_each(others, t)
        );
    };
}

macro_rules! rotate_row {
    ($name:expr, $crowd:expr, $angle:expr, $peer:expr) => {
        let crowd = $crowd;
        row!(
            &format!("`rotate_toward`, {}", $name),
            crowd,
            $angle,
            |a, b, _, _, angle| a.rotate_toward(b, angle),
            $peer(a, b, angle),
            |values, targets, _, _, angle| values.rotate_toward_each(targets, angle)
        );
    };
}

/// glam's `Vec3` form can stall on a load of its own argument, and its `Vec3A` form cannot.
#[inline(always)]
fn rotated_by_glam(from: Vec3, target: Vec3, angle: f32) -> Vec3 {
    Vec3A::from(from).rotate_towards(target.into(), angle).into()
}

/// Bevy takes a rate where we take a half-life, and its time does not depend on the number.
#[inline(always)]
fn nudged<T: StableInterpolate>(mut value: T, target: T, rate: f32, dt: f32) -> T {
    value.smooth_nudge(&target, rate, dt);
    value
}

fn positions() {
    let each = |values: &mut [bevy_math::Vec3], targets: &[_], _: &mut [()], dt, half_life| {
        values.smerp_each(targets, dt, half_life)
    };
    let near = |_, target: Vec3| target * (1.0 + 4.0 * f32::EPSILON);
    move_row!("`Vec2`", scattered(Vec3::truncate), 1.0);
    move_row!("`Vec3`", scattered(Vec3::from), 1.0);
    move_row!("1e-4 at up to 1,000", scattered(|v| v * 10.0), 1e-4);
    move_row!("half at rest", half_resting(), 1.0);
    smerp_row!("`Vec3`", scattered(Vec3::convert::<bevy_math::Vec3>), each);
    let crowd = scattered(Vec3::convert::<bevy_math::Vec3>);
    row!(
        "`smerp_at_rate`, `Vec3`",
        crowd,
        5.0,
        |a, b, _, dt, rate| a.smerp_at_rate(b, dt, rate),
        nudged(a, b, rate, dt)
    );

    let far = moving(scattered(Vec3::from), Vec3::ONE);
    let resting = moving(placed(ELEMENTS, |_, target| target, Vec3::from), Vec3::ZERO);
    let landing = moving(placed(ELEMENTS, near, Vec3::from), Vec3::ZERO);
    for (name, crowd, time) in [
        ("`Vec3`", &far, 0.3),
        ("`smooth_time` 0.02", &far, 0.02),
        ("a few ULPs from the target", &landing, 0.3),
        ("at rest", &resting, 0.3),
    ] {
        row!(
            &format!("`smooth_damp`, {name}"),
            crowd,
            time,
            |a, b, v, dt, time| a.smooth_damp(b, v, dt, time),
            textbook::smooth_damp(a, b, v, dt, time),
            |values, targets, v, dt, time| values.smooth_damp_each(targets, v, dt, time)
        );
    }
    for (name, spring) in [("`Vec3`", (2.0, 0.4)), ("18 Hz", (18.0, 0.4)), ("undamped", (2.0, 0.0))]
    {
        row!(
            &format!("`spring_toward`, {name}"),
            far,
            spring,
            |a, b, v, dt, spring| a.spring_toward(b, v, dt, spring.0, spring.1),
            textbook::spring(a, b, v, dt, spring)
        );
    }
    let mut sent = TowardTween::new(Vec3::ZERO);
    sent.go_to(Vec3::ONE, 0.5);
    let written =
        textbook::Tween { start: Vec3::ZERO, target: Vec3::ONE, elapsed: 0.0, duration: 0.5 };
    let (tweened, by_hand) =
        (moving(scattered(Vec3::from), sent), moving(scattered(Vec3::from), written));
    row!("`TowardTween`, `Vec3`", tweened vs by_hand, (), |a, b, tween, dt, ()| tween.update(dt), tween.update(dt));
    let timed = moving(scattered(Vec3::from), (Vec3::ONE, 0.5));
    row!(
        "`ease_toward`, `Vec3`",
        timed,
        (),
        |a, b, state, dt, ()| a.ease_toward(b, &mut state.0, dt, &mut state.1),
        textbook::ease(a, b, &mut state.0, dt, &mut state.1)
    );
    row!(
        "`velocity_toward`, `Vec3`",
        far,
        (2.0, 0.4),
        |a, b, v, dt, (frequency, damping_ratio)| a.velocity_toward(
            b,
            *v,
            dt,
            TowardPace::Spring { frequency, damping_ratio }
        ),
        textbook::body_velocity(a, b, *v, dt, (frequency, damping_ratio))
    );
    row!(
        "`coast`, `Vec3`",
        far,
        (0.5, 2.0),
        |a, _, v, dt, (drag, friction)| a.coast(v, dt, drag, friction),
        textbook::coast(a, v, dt, drag, friction)
    );

    let rng = RefCell::new(SmallRng::seed_from_u64(1));
    let flat = scattered(|v| v.truncate().convert::<bevy_math::Vec2>());
    row!(
        "`rand_in_circle`, `Vec2`",
        flat,
        (bevy_math::Vec2::ONE, 5.0),
        |_, _, _, _, (center, radius)| center.rand_in_circle(radius, &mut *rng.borrow_mut()),
        center + Circle::new(radius).sample_interior(&mut *rng.borrow_mut()),
        |points, _, _, _, (center, radius)| points.fill_rand_in_circle(
            center,
            radius,
            &mut *rng.borrow_mut()
        )
    );
}

fn turning() {
    let opposite = || placed(ELEMENTS, |_, target| target * -0.5, Vec3::from);
    slerp_row!("`Vec3`", scattered(Vec3::from));
    slerp_row!("short vectors", scattered(|v| v * 1e-8));
    slerp_row!("from zero", placed(ELEMENTS, |_, _| Vec3::ZERO, Vec3::from));
    slerp_row!("opposite vectors", opposite());
    rotate_row!("`Vec3`", scattered(Vec3::from), 0.1, rotated_by_glam);
    rotate_row!("half at rest", half_resting(), 0.1, rotated_by_glam);
    rotate_row!("resting opposite", opposite(), -0.1, rotated_by_glam);
}

fn rotations() {
    let near = |_, target: Vec3| target * (1.0 + 1e-6);
    type Start = fn(Vec3, Vec3) -> Vec3;
    let starts: [(&str, Start); 3] =
        [("`Quat`", |value, _| value), ("just before rest", near), ("at rest", |_, target| target)];
    let converted = scattered(|v| Quat::from_scaled_axis(v / 30.0).as_dquat());
    row!(
        "`lerp_to`, a `DQuat` from `as_dquat`",
        converted,
        0.3,
        |a, b, _, _, t| a.lerp_to(b, t),
        a.slerp(b, t)
    );
    for (name, start) in starts {
        let quats = placed(ELEMENTS, start, |v| Quat::from_scaled_axis(v / 30.0));
        row!(
            &format!("`lerp_to`, {name}"),
            quats,
            0.3,
            |a, b, _, _, t| a.lerp_to(b, t),
            a.slerp(b, t)
        );
        smerp_row!(
            name,
            placed(ELEMENTS, start, |v| bevy_math::Quat::from_scaled_axis((v / 30.0).convert()))
        );
        row!(
            &format!("`rotate_toward`, {name}"),
            quats,
            0.1,
            |a, b, _, _, angle| a.rotate_toward(b, angle),
            a.rotate_towards(b, angle)
        );
        let quats = moving(quats, if name == "`Quat`" { Vec3::ONE } else { Vec3::ZERO });
        row!(
            &format!("`smooth_damp`, {name}"),
            quats,
            0.3,
            |a, b, v, dt, time| a.smooth_damp(b, v, dt, time),
            textbook::smooth_damp_rotation(a, b, v, dt, time)
        );
    }
}

/// Against the nearest of our own methods.
fn beside_our_own() {
    let (three, four) =
        (moving(scattered(Vec3::from), Vec3::ONE), moving(scattered(|v| v.extend(v.x)), Vec4::ONE));
    let stride = vec3(0.1, 0.0, 0.2);
    row!(
        "`smerp_moving`",
        three,
        0.14,
        |a, b, _, dt, time| a.smerp_moving(b - stride, b, dt, time),
        a.smerp(b, dt, time)
    );
    row!(
        "`smooth_damp_moving`",
        three,
        0.3,
        |a, b, v, dt, time| a.smooth_damp_moving(b - stride, b, v, dt, time),
        a.smooth_damp(b, v, dt, time)
    );
    row!(
        "`spring_toward_moving`",
        three,
        (2.0, 0.4),
        |a, b, v, dt, (hertz, ratio)| a.spring_toward_moving(b - stride, b, v, dt, hertz, ratio),
        a.spring_toward(b, v, dt, hertz, ratio)
    );
    row!(
        "`smooth_damp_limited`, at the limit",
        three,
        (0.3, 5.0),
        |a, b, v, dt, (time, limit)| a.smooth_damp_limited(b, v, dt, time, limit),
        a.smooth_damp(b, v, dt, time)
    );
    row!("`smooth_damp`, `Vec4` beside `Vec3`", four vs three, 0.3,
        |a, b, v, dt, time| a.smooth_damp(b, v, dt, time), a.smooth_damp(b, v, dt, time));
    row!(
        "`smerp_at_rate` beside `smerp`",
        three,
        0.14,
        |a, b, _, dt, tuning| a.smerp_at_rate(b, dt, tuning),
        a.smerp(b, dt, tuning)
    );
    let [degrees, radians] = [1.8, 0.031].map(|unit| moving(scattered(|v| v.x * unit), unit));
    row!("`smooth_damp_angle_deg` beside radians", degrees vs radians, 0.3,
        |a, b, v, dt, time| a.smooth_damp_angle_deg(b, v, dt, time), a.smooth_damp_angle(b, v, dt, time));

    let quats = moving(scattered(|v| Quat::from_scaled_axis(v / 30.0)), Vec3::ONE);
    // Slight enough to leave a length of 1, which spares timing a product of quaternions.
    let turn = Quat::from_xyzw(1e-5, 0.0, 1e-5, 0.0);
    row!(
        "`smerp_moving`, `Quat`",
        quats,
        0.14,
        |a, b, _, dt, time| a.smerp_moving(b - turn, b, dt, time),
        a.smerp(b, dt, time)
    );
    row!(
        "`smooth_damp_moving`, `Quat`",
        quats,
        0.3,
        |a, b, v, dt, time| a.smooth_damp_moving(b - turn, b, v, dt, time),
        a.smooth_damp(b, v, dt, time)
    );

    let by_hand = moving(scattered(Vec3::from), (Vec3::ONE, Vec3::ZERO));
    let following = |pace| moving(scattered(Vec3::from), TowardFollower::new(Vec3::ZERO, pace));
    let [smoothed, damped] =
        [TowardPace::HalfLife(0.14), TowardPace::SmoothTime(0.3)].map(following);
    row!("`follow` beside `smerp_moving`", smoothed vs by_hand, 0.14, |a, b, state, dt, time| state.follow(b, dt),
        a.smerp_moving(replace(&mut state.1, b), b, dt, time));
    row!("`follow` beside `smooth_damp_moving`", damped vs by_hand, 0.3, |a, b, state, dt, time| state.follow(b, dt),
        a.smooth_damp_moving(replace(&mut state.1, b), b, &mut state.0, dt, time));
    let mut sent = following(TowardPace::SmoothTime(0.3));
    sent.velocity.target = Vec3::splat(50.0);
    row!("`update` beside `smooth_damp`", sent vs three, 0.3, |a, b, state, dt, time| state.update(dt), a.smooth_damp(b, state, dt, time));
    let turning = moving(
        scattered(|v| Quat::from_scaled_axis(v / 30.0)),
        TowardFollower::new(Quat::IDENTITY, TowardPace::HalfLife(0.14)),
    );
    row!("`follow`, `Quat`, beside `smerp_moving`", turning vs quats, 0.14, |a, b, state, dt, time| state.follow(b, dt), a.smerp_moving(b - turn, b, dt, time));
    let resting = moving(placed(ELEMENTS, |value, _| value, |_| Vec3::ZERO), damped.velocity);
    row!("`follow`, at rest beside moving", resting vs damped, (), |_, b, state, dt, ()| state.follow(b, dt), state.follow(b, dt));
}

/// Against the same method on a plain number.
fn kinds() {
    let (numbers, vectors) =
        (moving(scattered(|v| v.x * 0.031), 1.0), moving(scattered(Vec3::from), Vec3::ONE));
    row!(
        "`smerp_angle`",
        numbers,
        0.14,
        |a, b, _, dt, time| a.smerp_angle(b, dt, time),
        a.smerp(b, dt, time)
    );
    row!(
        "`smooth_damp_angle`",
        numbers,
        0.3,
        |a, b, v, dt, time| a.smooth_damp_angle(b, v, dt, time),
        a.smooth_damp(b, v, dt, time)
    );
    row!("`smerp_direction`", vectors vs numbers, 0.14, |a, b, _, dt, time| a.smerp_direction(b, dt, time), a.smerp(b, dt, time));
    row!("`smooth_damp_direction`", vectors vs numbers, 0.3, |a, b, v, dt, time| a.smooth_damp_direction(b, v, dt, time), a.smooth_damp(b, v, dt, time));
}

/// Against the formula written with `std`'s `ln` and `exp`.
fn ratios() {
    let zooms = moving(scattered(|v| (v.x / 50.0).exp()), 1.0);
    row!("`lerp_log`", zooms, 0.3, |a, b, _, _, t| a.lerp_log(b, t), a * ((b / a).ln() * t).exp());
    row!(
        "`smerp_log`",
        zooms,
        0.14,
        |a, b, _, dt, time| a.smerp_log(b, dt, time),
        textbook::smerp_log(a, b, dt, time)
    );
    row!(
        "`smooth_damp_log`",
        zooms,
        0.3,
        |a, b, v, dt, time| a.smooth_damp_log(b, v, dt, time),
        textbook::smooth_damp_log(a, b, v, dt, time)
    );
}

fn other_types() {
    move_row!("`Vec3A`", scattered(Vec3A::from), 1.0);
    smerp_row!(
        "`Vec3A`",
        scattered(Vec3::convert::<bevy_math::Vec3A>),
        |values, targets, _, dt, time| values.smerp_each(targets, dt, time)
    );
    slerp_row!("`Vec3A`", scattered(Vec3A::from));
    rotate_row!("`Vec3A`", scattered(Vec3A::from), 0.1, Vec3A::rotate_towards);
    move_row!("`DVec3`", scattered(DVec3::from), 1.0);
    slerp_row!("`DVec3`", scattered(DVec3::from));
    rotate_row!("`DVec3`", scattered(DVec3::from), 0.1, DVec3::rotate_towards);
    let crowd = scattered(Vec3::convert::<Vector3<f32>>);
    row!(
        "`move_toward`, nalgebra",
        crowd,
        1.0,
        |a, b, _, _, step| a.move_toward(b, step),
        a + (b - a).cap_magnitude(step),
        |values, targets, _, _, step| values.move_toward_each(targets, step)
    );
    row!(
        "`slerp_with_length`, nalgebra",
        crowd,
        0.3,
        |a, b, _, _, t| a.slerp_with_length(b, t),
        a.slerp(&b, t),
        |values, others, _, _, t| values.slerp_with_length_each(others, t)
    );
}

/// Against the formula that one would write in a line.
fn small_methods() {
    let (vectors, scalars) = (scattered(Vec3::from), scattered(|v| v.x));
    row!("`lerp_to`, `Vec3`", vectors, 0.3, |a, b, _, _, t| a.lerp_to(b, t), a + (b - a) * t);
    row!("`lerp_to`, `f32`", scalars, 0.3, |a, b, _, _, t| a.lerp_to(b, t), a + (b - a) * t);
    row!(
        "`inverse_lerp`, `Vec3`",
        vectors,
        Vec3::ONE,
        |a, b, _, _, v| a.with_x(a.inverse_lerp(b, v)),
        a.with_x((v - a).dot(b - a) / (b - a).length_squared())
    );
    row!(
        "`distance_to`, `Vec3`",
        vectors,
        (),
        |a, b, _, _, ()| a.with_x(a.distance_to(b)),
        a.with_x((b - a).length())
    );
    row!(
        "`map_range`, `f32`",
        scalars,
        [-100.0, 100.0, 3.0, 7.0],
        |x, _, _, _, [a, b, c, d]| x.map_range(a, b, c, d),
        c + (d - c) * ((x - a) / (b - a))
    );
    row!(
        "`wrap_angle`, `f32`",
        scalars,
        (),
        |x, _, _, _, ()| x.wrap_angle(),
        (x + PI).rem_euclid(TAU) - PI
    );
}

fn slice_length(length: usize) {
    if !wanted("lengths") {
        return;
    }
    // Short slices run many times over, to outlast the clock's resolution.
    let crowd = placed(length.max(ELEMENTS), |value, _| value, Vec3::from);
    let in_slices = |pass: fn(&mut [Vec3], &[Vec3])| {
        crowd.slice(move |values, targets, _| {
            values.chunks_mut(length).zip(targets.chunks(length)).for_each(|(a, b)| pass(a, b));
        })
    };
    let times = race([
        in_slices(|a, b| a.move_toward_each(b, black_box(1.0))),
        in_slices(|a, b| a.smerp_each(b, black_box(DT), black_box(0.14))),
        in_slices(|a, b| a.slerp_with_length_each(b, black_box(0.3))),
        in_slices(|a, b| a.iter_mut().zip(b).for_each(|(a, b)| *a += b)),
    ]);
    let cells: Vec<_> = times.iter().map(|time| format!("{time:.1}")).collect();
    println!("| {length} | {} |", cells.join(" | "));
}
