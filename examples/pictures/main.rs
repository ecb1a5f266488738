//! Redraws `docs/pictures` from the crate's output: `cargo run --example pictures`.

mod embedded;
mod moving;

use ext::*;
use glam::{Vec2, Vec3, vec2};
use plotters::coord::{Shift, types::RangedCoordf32};
use plotters::prelude::*;
use std::{ops::Range, path::Path};

type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;
type Panel<'a> = DrawingArea<SVGBackend<'a>, Shift>;
type Chart<'a, 'b> = ChartContext<'a, SVGBackend<'b>, Cartesian2d<RangedCoordf32, RangedCoordf32>>;

/// From a value, its velocity, the frame's time and one setting to the next value. The target is 1.
type Motion = fn(f32, &mut f32, f32, f32) -> f32;

/// Okabe and Ito's colours, which stay apart for colour-blind readers.
const COLORS: [RGBColor; 3] = [RGBColor(0, 114, 178), RGBColor(213, 94, 0), RGBColor(0, 158, 115)];

fn main() -> Outcome {
    std::fs::write(path_of("moving"), moving::svg()?)?;
    draw("responses", (900, 560), (2, 2), responses)?;
    draw("frame-rates", (900, 290), (1, 3), frame_rates)?;
    draw("camera", (900, 330), (1, 2), camera)?;
    draw("lerp-slerp", (640, 330), (1, 2), lerp_and_slerp)?;
    draw("shapes", (900, 490), (2, 4), shapes)?;
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/pictures");
    Ok(std::fs::write(folder.join("embedded.txt"), embedded::links(&folder))?)
}

fn path_of(name: &str) -> String {
    format!("{}/docs/pictures/{name}.svg", env!("CARGO_MANIFEST_DIR"))
}

fn draw(
    name: &str,
    size: (u32, u32),
    grid: (usize, usize),
    fill: fn(&[Panel]) -> Outcome,
) -> Outcome {
    let path = path_of(name);
    let picture = SVGBackend::new(&path, size).into_drawing_area();
    picture.fill(&WHITE)?;
    fill(&picture.split_evenly(grid))?;
    picture.present()?;
    println!("{path}");
    Ok(())
}

fn responses(panels: &[Panel]) -> Outcome {
    let motions: [(&str, &str, [f32; 3], Motion); 4] = [
        ("move_toward: constant speed", "speed", [4.0, 2.0, 1.0], |x, _, dt, speed| {
            x.move_toward(1.0, speed * dt)
        }),
        ("smerp: exponential smoothing", "half_life", [0.05, 0.15, 0.4], |x, _, dt, half_life| {
            x.smerp(1.0, dt, half_life)
        }),
        ("smooth_damp: critically damped", "smooth_time", [0.1, 0.3, 0.6], |x, v, dt, time| {
            x.smooth_damp(1.0, v, dt, time)
        }),
        ("spring_toward: a 2 Hz spring", "damping_ratio", [0.2, 0.6, 2.0], |x, v, dt, ratio| {
            x.spring_toward(1.0, v, dt, 2.0, ratio)
        }),
    ];
    for (panel, (title, parameter, settings, motion)) in panels.iter().zip(motions) {
        let mut chart = time_chart(panel, title, 0.0..1.6)?;
        for (setting, color) in settings.into_iter().zip(COLORS) {
            let line = LineSeries::new(frames(motion, setting, 120), color.stroke_width(2));
            chart.draw_series(line)?.label(format!("{parameter} {setting}")).legend(swatch(color));
        }
        legend(&mut chart)?;
    }
    Ok(())
}

fn frame_rates(panels: &[Panel]) -> Outcome {
    let motions: [(&str, Motion); 3] = [
        ("the usual lerp(target, 5 * dt)", |x, _, dt, _| x + (1.0 - x) * 5.0 * dt),
        ("smerp", |x, _, dt, _| x.smerp(1.0, dt, f32::half_life_from_decay_rate(5.0))),
        ("spring_toward", |x, v, dt, _| x.spring_toward(1.0, v, dt, 1.5, 0.3)),
    ];
    for (panel, (title, motion)) in panels.iter().zip(motions) {
        let mut chart = time_chart(panel, title, 0.0..1.6)?;
        let line = LineSeries::new(frames(motion, 0.0, 240), COLORS[0].stroke_width(2));
        chart.draw_series(line)?.label("240 fps").legend(swatch(COLORS[0]));
        for (rate, color, size) in [(4, COLORS[1], 6), (12, COLORS[2], 3)] {
            let dots = frames(motion, 0.0, rate).map(|at| Circle::new(at, size, color.filled()));
            chart.draw_series(dots)?.label(format!("{rate} fps")).legend(swatch(color));
        }
        legend(&mut chart)?;
    }
    Ok(())
}

fn camera(panels: &[Panel]) -> Outcome {
    let (mut rng, mut cameras, mut lags) =
        (fastrand::Rng::with_seed(1), [0.0; 2], [vec![], vec![]]);
    let mut time = -3.0_f32;
    while time < SECONDS.end {
        let (previous, dt) = (1000.0 * time, 0.008 + 0.025 * rng.f32());
        time += dt;
        let runner = 1000.0 * time;
        cameras =
            [cameras[0].smerp(runner, dt, 0.1), cameras[1].smerp_moving(previous, runner, dt, 0.1)];
        for (lags, camera) in lags.iter_mut().zip(cameras).filter(|_| SECONDS.contains(&time)) {
            lags.push((time, runner - camera));
        }
    }
    let mut chart =
        time_chart(&panels[0], "lag in pixels at 1,000 px/s, variable dt", 124.0..148.0)?;
    for ((name, lags), color) in
        ["smerp", "smerp_moving"].into_iter().zip(lags).zip([COLORS[1], COLORS[0]])
    {
        chart
            .draw_series(LineSeries::new(lags, color.stroke_width(2)))?
            .label(name)
            .legend(swatch(color));
    }
    legend(&mut chart)?;

    let mut chart = time_chart(&panels[1], "log2 of the zoom, from 1 to 16 and back", -1.5..4.2)?;
    let zooms = [
        ("smerp", f32::smerp as fn(_, _, _, _) -> _, COLORS[1]),
        ("smerp_log", f32::smerp_log, COLORS[0]),
    ];
    for (name, smooth, color) in zooms {
        let line = |from: f32, to| {
            let times = (0..=150).map(|step| step as f32 / 100.0);
            LineSeries::new(
                times.map(|time| (time, smooth(from, to, time, 0.2).log2())),
                color.stroke_width(2),
            )
        };
        chart.draw_series(line(1.0, 16.0))?;
        chart.draw_series(line(16.0, 1.0))?.label(name).legend(swatch(color));
    }
    legend(&mut chart)
}

fn lerp_and_slerp(panels: &[Panel]) -> Outcome {
    let (a, b) = (vec2(0.6, -0.2), vec2(-0.7, 0.9));
    let blends = [
        ("lerp_to", Vec2::lerp_to as fn(_, _, _) -> _),
        ("slerp_with_length", Vec2::slerp_with_length),
    ];
    for (panel, (title, blend)) in panels.iter().zip(blends) {
        let mut chart = chart(panel, title).build_cartesian_2d(-1.0..1.0_f32, -0.6..1.4_f32)?;
        for step in 0..=10 {
            let tip = blend(a, b, step as f32 / 10.0).into();
            let color = COLORS[usize::from(step % 10 == 0)];
            chart.draw_series(LineSeries::new([(0.0, 0.0), tip], color))?;
            chart.draw_series([Circle::new(tip, 4, color.filled())])?;
        }
    }
    Ok(())
}

fn shapes(panels: &[Panel]) -> Outcome {
    type Sampler = fn(&mut dyn FnMut() -> u64) -> Vec2;
    let samplers: [(&str, Sampler); 8] = [
        ("rand_in_circle", |rng| Vec2::ZERO.rand_in_circle(1.0, rng)),
        ("rand_in_ring", |rng| Vec2::ZERO.rand_in_ring(0.6, 1.0, rng)),
        ("rand_in_sector", |rng| Vec2::NEG_Y.rand_in_sector(2.0, 90_f32.to_radians(), 0.5, rng)),
        ("rand_in_triangle", |rng| {
            Vec2::NEG_ONE.rand_in_triangle(vec2(1.0, -0.6), vec2(-0.2, 1.0), rng)
        }),
        ("rand_in_rect", |rng| vec2(-1.0, -0.7).rand_in_rect(vec2(1.0, 0.7), rng)),
        ("rand_in_disc, tilted", |rng| Vec3::ZERO.rand_in_disc(Vec3::ONE, 1.0, rng).truncate()),
        ("rand_on_sphere", |rng| Vec3::ZERO.rand_on_sphere(1.0, rng).truncate()),
        ("rand_spread, rand_length", |rng| {
            Vec3::Y.rand_spread(0.5, rng).rand_length(0.8, 2.0, rng).truncate() - Vec2::Y
        }),
    ];
    let mut rng = fastrand::Rng::with_seed(1);
    for (panel, (title, sample)) in panels.iter().zip(samplers) {
        let points = (0..400).map(|_| sample(&mut || rng.u64(..)).into());
        chart(panel, title)
            .build_cartesian_2d(-1.05..1.05_f32, -1.05..1.05_f32)?
            .draw_series(points.map(|at: (f32, f32)| Circle::new(at, 2, COLORS[0].filled())))?;
    }
    Ok(())
}

const SECONDS: Range<f32> = 0.0..1.5;

/// The time and value at each frame, starting from rest at 0.
fn frames(motion: Motion, setting: f32, rate: u32) -> impl Iterator<Item = (f32, f32)> {
    let (dt, mut velocity) = (1.0 / rate as f32, 0.0);
    let values =
        std::iter::successors(Some(0.0), move |&x| Some(motion(x, &mut velocity, dt, setting)));
    (0..).map(move |frame| frame as f32 * dt).take_while(|&time| time <= SECONDS.end).zip(values)
}

fn chart<'a, 'b>(panel: &'a Panel<'b>, title: &str) -> ChartBuilder<'a, 'static, SVGBackend<'b>> {
    let mut builder = ChartBuilder::on(panel);
    builder.caption(title, ("sans-serif", 20)).margin(12);
    builder
}

fn time_chart<'a, 'b>(
    panel: &'a Panel<'b>,
    title: &str,
    values: Range<f32>,
) -> Outcome<Chart<'a, 'b>> {
    let mut builder = chart(panel, title);
    let mut chart = builder
        .x_label_area_size(32)
        .y_label_area_size(if values.end > 10.0 { 44 } else { 30 })
        .build_cartesian_2d(SECONDS, values)?;
    let mut mesh = chart.configure_mesh();
    mesh.max_light_lines(0)
        .x_labels(4)
        .y_labels(4)
        .x_desc("seconds")
        .label_style(("sans-serif", 14))
        .draw()?;
    Ok(chart)
}

fn swatch(color: RGBColor) -> impl Fn((i32, i32)) -> Rectangle<(i32, i32)> {
    move |(x, y)| Rectangle::new([(x + 6, y - 4), (x + 20, y + 4)], color.filled())
}

fn legend<'a, 'b: 'a>(chart: &mut Chart<'a, 'b>) -> Outcome {
    let mut labels = chart.configure_series_labels();
    labels.position(SeriesLabelPosition::LowerRight).label_font(("sans-serif", 15));
    Ok(labels.background_style(WHITE.mix(0.9)).draw()?)
}
