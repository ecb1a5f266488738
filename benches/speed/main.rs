//! Our speed beside glam's, Bevy's and nalgebra's. `cargo bench -- WORD` runs the rows that match.

mod race;

use bevy_math::StableInterpolate;
use bevy_shape::{Circle, ShapeSample};
use ext::*;
use glam::{DVec3, Vec3, Vec3A, vec3};
use nalgebra::Vector3;
use race::{Pairs, race};
use rand::{SeedableRng, rngs::SmallRng};
use std::cell::RefCell;
use std::f32::consts::{PI, TAU};
use std::hint::black_box;

const ELEMENTS: usize = 4096;
/// Too many for the processor to learn which branch each element takes.
const UNPREDICTABLE: usize = 65_536;
const DT: f32 = 1.0 / 60.0;

fn main() {
    let header = "| Call | Peer | Ratio | Loop | Peer | Ratio | Slice | Ratio |";
    println!("Nanoseconds per element. A ratio is the peer's time over ours.\n");
    println!("| Work {header}\n|---|{}", "--:|".repeat(8));
    main_methods();
    other_types();
    settled_halves();
    small_methods();
    println!("\n| Elements | `move_toward_each` | `smerp_each` | `slerp_with_length_each` | Add |");
    println!("|{}", "--:|".repeat(5));
    for length in [16, 256, 4096, 65_536, 1 << 20, 1 << 22] {
        slice_length(length);
    }
}

/// One row: our method and the peer's as calls and as loops, and our slice method if there is one.
macro_rules! row {
    ($label:expr, $pairs:expr, $parameters:expr, $ours:expr, $peer:expr $(, $each:expr)?) => {
        if wanted($label) {
            let (pairs, parameters) = (&$pairs, $parameters);
            let times = race([
                pairs.called(parameters, $ours),
                pairs.called(parameters, $peer),
                pairs.looped(parameters, $ours),
                pairs.looped(parameters, $peer),
                $(pairs.slice(|values, targets| each(values, targets, black_box(parameters), $each)),)?
            ]);
            print_row($label, &times);
        }
    };
}

/// Gives a closure in `row!` the types of its parameters.
fn each<T, P>(values: &mut [T], targets: &[T], parameters: P, run: impl Fn(&mut [T], &[T], P)) {
    run(values, targets, parameters);
}

macro_rules! move_row {
    ($name:expr, $pairs:expr, $peer:expr) => {
        row!(
            &format!("`move_toward`, {}", $name),
            $pairs,
            1.0,
            |a, b, step| a.move_toward(b, step),
            $peer,
            |values, targets, step| values.move_toward_each(targets, step)
        );
    };
}

macro_rules! slerp_row {
    ($name:expr, $pairs:expr, $peer:expr) => {
        row!(
            &format!("`slerp_with_length`, {}", $name),
            $pairs,
            0.3,
            |a, b, t| a.slerp_with_length(b, t),
            $peer,
            |values, others, t| values.slerp_with_length_each(others, t)
        );
    };
}

/// The rows that every 3D glam type has.
macro_rules! glam_rows {
    ($name:expr, $pairs:expr) => {
        let pairs = $pairs;
        move_row!($name, pairs, |a, b, step| a.move_towards(b, step));
        slerp_row!($name, pairs, |a, b, t| a.slerp(b, t));
        row!(
            &format!("`rotate_toward`, {}", $name),
            pairs,
            0.1,
            |a, b, angle| a.rotate_toward(b, angle),
            |a, b, angle| a.rotate_towards(b, angle),
            |values, targets, angle| values.rotate_toward_each(targets, angle)
        );
    };
}

macro_rules! smerp_row {
    ($name:expr, $pairs:expr) => {
        row!(
            &format!("`smerp`, {}", $name),
            $pairs,
            (DT, 0.14, 5.0),
            |a, b, (dt, half_life, _)| a.smerp(b, dt, half_life),
            |mut a, b, (dt, _, rate)| {
                a.smooth_nudge(&b, rate, dt);
                a
            },
            |values, targets, (dt, half_life, _)| values.smerp_each(targets, dt, half_life)
        );
    };
}

fn main_methods() {
    move_row!("`Vec2`", pairs(ELEMENTS, Vec3::truncate), |a, b, step| a.move_towards(b, step));
    glam_rows!("`Vec3`", pairs(ELEMENTS, Vec3::from));
    smerp_row!("`Vec3`", pairs(ELEMENTS, Vec3::convert::<bevy_math::Vec3>));
    let rng = RefCell::new(SmallRng::seed_from_u64(1));
    row!(
        "`rand_in_circle`, `Vec2`",
        pairs(ELEMENTS, |v| v.truncate().convert::<bevy_math::Vec2>()),
        (bevy_math::Vec2::ONE, 5.0),
        |_, _, (center, radius)| center.rand_in_circle(radius, &mut *rng.borrow_mut()),
        |_, _, (center, radius)| center
            + Circle::new(radius).sample_interior(&mut *rng.borrow_mut()),
        |points, _, (center, radius)| points.fill_rand_in_circle(
            center,
            radius,
            &mut *rng.borrow_mut()
        )
    );
    smooth_damp();
}

/// No peer has it, so the peer here is the limit: a plain add.
fn smooth_damp() {
    let label = "`smooth_damp`, `Vec3`, against an add";
    if !wanted(label) {
        return;
    }
    let pairs = pairs(ELEMENTS, Vec3::from);
    let mut velocities = pairs.values.clone();
    let damp = |a: Vec3, b, (dt, time)| {
        let mut velocity = a;
        a.smooth_damp(b, &mut velocity, dt, time) + velocity
    };
    let times = race([
        pairs.called((DT, 0.3), damp),
        pairs.called((), |a, b, ()| a + b),
        pairs.looped((DT, 0.3), damp),
        pairs.looped((), |a, b, ()| a + b),
        pairs.slice(|a, b| a.smooth_damp_each(b, &mut velocities, black_box(DT), black_box(0.3))),
    ]);
    print_row(label, &times);
}

fn other_types() {
    glam_rows!("`Vec3A`", pairs(ELEMENTS, Vec3A::from));
    smerp_row!("`Vec3A`", pairs(ELEMENTS, Vec3::convert::<bevy_math::Vec3A>));
    glam_rows!("`DVec3`", pairs(ELEMENTS, DVec3::from));
    let pairs = pairs(ELEMENTS, Vec3::convert::<Vector3<f32>>);
    move_row!("nalgebra", pairs, |a, b, step| a + (b - a).cap_magnitude(step));
    slerp_row!("nalgebra", pairs, |a, b, t| a.slerp(&b, t));
}

fn settled_halves() {
    let resting = |target: Vec3| target;
    glam_rows!("half at rest", half_replaced(resting, Vec3::from));
    smerp_row!("half at rest", half_replaced(resting, Vec3::convert::<bevy_math::Vec3>));
    glam_rows!("half arriving", half_replaced(|target| target + 0.25, Vec3::from));
}

/// Against the formula that one would write in a line.
fn small_methods() {
    let vectors = pairs(ELEMENTS, Vec3::from);
    let scalars = pairs(ELEMENTS, |v| v.x);
    row!("`lerp_to`, `Vec3`", vectors, 0.3, |a, b, t| a.lerp_to(b, t), |a, b, t| a + (b - a) * t);
    row!("`lerp_to`, `f32`", scalars, 0.3, |a, b, t| a.lerp_to(b, t), |a, b, t| a + (b - a) * t);
    row!(
        "`inverse_lerp`, `Vec3`",
        vectors,
        Vec3::ONE,
        |a, b, v| a.with_x(a.inverse_lerp(b, v)),
        |a, b, v| a.with_x((v - a).dot(b - a) / (b - a).length_squared())
    );
    row!(
        "`distance_to`, `Vec3`",
        vectors,
        (),
        |a, b, ()| a.with_x(a.distance_to(b)),
        |a, b, ()| a.with_x((b - a).length())
    );
    row!(
        "`map_range`, `f32`",
        scalars,
        [-100.0, 100.0, 3.0, 7.0],
        |x, _, [a, b, c, d]| x.map_range(a, b, c, d),
        |x, _, [a, b, c, d]| c + (d - c) * ((x - a) / (b - a))
    );
    row!("`wrap_angle`, `f32`", scalars, (), |x, _, ()| x.wrap_angle(), |x, _, ()| (x + PI)
        .rem_euclid(TAU)
        - PI);
}

fn slice_length(length: usize) {
    if !wanted("lengths") {
        return;
    }
    // Short slices run many times over, to outlast the clock's resolution.
    let pairs = pairs(length.max(ELEMENTS), Vec3::from);
    let in_slices = |pass: fn(&mut [Vec3], &[Vec3])| {
        pairs.slice(move |values, targets| {
            values.chunks_mut(length).zip(targets.chunks(length)).for_each(|(a, b)| pass(a, b));
        })
    };
    let [moved, smerped, slerped, added] = race([
        in_slices(|a, b| a.move_toward_each(b, black_box(1.0))),
        in_slices(|a, b| a.smerp_each(b, black_box(DT), black_box(0.14))),
        in_slices(|a, b| a.slerp_with_length_each(b, black_box(0.3))),
        in_slices(|a, b| a.iter_mut().zip(b).for_each(|(a, b)| *a += b)),
    ]);
    println!("| {length} | {moved:.2} | {smerped:.2} | {slerped:.2} | {added:.2} |");
}

fn pairs<T>(count: usize, convert: impl Fn(Vec3) -> T) -> Pairs<T> {
    let (mut rng, corner) = (SmallRng::seed_from_u64(2), vec3(100.0, 100.0, 100.0));
    let mut points =
        || (0..count).map(|_| convert(corner.rand_in_box(-corner, &mut rng))).collect();
    Pairs { values: points(), targets: points() }
}

/// Pairs of which a random half start at `start(target)`.
fn half_replaced<T>(start: impl Fn(Vec3) -> Vec3, convert: impl Fn(Vec3) -> T) -> Pairs<T> {
    let Pairs { values, targets } = pairs(UNPREDICTABLE, Vec3::from);
    let chosen =
        |(&value, &target): (&Vec3, &Vec3)| if value.x < 0.0 { start(target) } else { value };
    Pairs {
        values: values.iter().zip(&targets).map(chosen).map(&convert).collect(),
        targets: targets.into_iter().map(&convert).collect(),
    }
}

fn wanted(label: &str) -> bool {
    std::env::args().skip(1).filter(|word| !word.starts_with('-')).all(|word| label.contains(&word))
}

fn print_row(label: &str, times: &[f64]) {
    let pair = |ours: f64, peer: f64| format!("{ours:.2} | {peer:.2} | **{:.2}**", peer / ours);
    let slice =
        times.get(4).map_or("|".into(), |ours| format!("{ours:.2} | **{:.2}**", times[3] / ours));
    println!("| {label} | {} | {} | {slice} |", pair(times[0], times[1]), pair(times[2], times[3]));
}
