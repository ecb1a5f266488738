//! The README's moving picture: a lane for each motion, at two frame rates. The browser only replays the places.
//!
//! Both rates are shown at the same instants, so a motion that does not depend on the rate keeps its dot in its ring.

use ext::*;
use std::fmt::Write;

/// From a place and `dt` to the next place.
type Motion = Box<dyn FnMut(f32, f32) -> f32>;
type Lane = (&'static str, fn() -> Motion);

const START: f32 = 172.0;
const END: f32 = 420.0;
const SLOW_RATE: u8 = 30;
const FAST_RATE: u8 = 120;
/// It starts again before the usual lerp has caught up.
const FRAMES: u8 = 54;

const OURS: [Lane; 5] = [
    ("move_toward", || Box::new(|x, dt| x.move_toward(END, 190.0 * dt))),
    ("smerp", || Box::new(|x, dt| x.smerp(END, dt, 0.2))),
    ("smooth_damp", || with(0.0, |x, v, dt| x.smooth_damp(END, v, dt, 0.45))),
    ("spring_toward", || with(0.0, |x, v, dt| x.spring_toward(END, v, dt, 1.0, 0.5))),
    ("TowardTween", || {
        with(TowardTween::new(START), |_, tween, dt| {
            tween.go_to(END, 1.3);
            tween.update(dt)
        })
    }),
];
const USUAL: Lane = ("lerp(a, b, 0.04)", || Box::new(|x, _| x + (END - x) * 0.04));

// These can be read on a light page and on a dark one.
const GREY: &str = "#7d8590";
const BLUE: &str = "#2f94d6";
const ORANGE: &str = "#d9730d";
const RED: &str = "#e5484d";

fn with<S: 'static>(mut state: S, step: fn(f32, &mut S, f32) -> f32) -> Motion {
    Box::new(move |x, dt| step(x, &mut state, dt))
}

pub fn svg() -> Result<String, std::fmt::Error> {
    let mut svg = String::new();
    let frame =
        r#"xmlns="http://www.w3.org/2000/svg" width="480" height="262" viewBox="0 0 480 262""#;
    writeln!(svg, r#"<svg {frame} font-family="sans-serif" font-size="15" fill="{GREY}">"#)?;
    heading(&mut svg, 18, BLUE, "✓ toward: the same position at any frame rate")?;
    for (index, motion) in OURS.into_iter().enumerate() {
        lane(&mut svg, 40 + 26 * index, motion)?;
    }
    writeln!(
        svg,
        r#"<rect y="166" width="480" height="62" rx="6" fill="{RED}" fill-opacity="0.12"/>"#
    )?;
    heading(&mut svg, 187, RED, "✗ The usual lerp: slower at a lower frame rate")?;
    lane(&mut svg, 209, USUAL)?;
    for (x, look, rate) in [(140, dot(), FAST_RATE), (270, ring(), SLOW_RATE)] {
        writeln!(svg, r#"<circle cx="{x}" cy="247" {look}/>"#)?;
        writeln!(svg, r#"<text x="{}" y="252">{rate} fps</text>"#, x + 16)?;
    }
    Ok(svg + "</svg>\n")
}

fn heading(svg: &mut String, y: usize, color: &str, words: &str) -> std::fmt::Result {
    writeln!(
        svg,
        r#"<text x="8" y="{y}" font-size="16" font-weight="bold" fill="{color}">{words}</text>"#
    )
}

fn lane(svg: &mut String, y: usize, (name, motion): Lane) -> std::fmt::Result {
    writeln!(svg, r#"<text x="8" y="{}" font-family="monospace">{name}</text>"#, y + 5)?;
    writeln!(
        svg,
        r#"<path d="M{START} {y}H{END}m0 -7v14" fill="none" stroke="{GREY}" stroke-opacity="0.5"/>"#
    )?;
    for (rate, look) in [(SLOW_RATE, ring()), (FAST_RATE, dot())] {
        let places = places(motion(), rate);
        // A viewer that cannot animate shows a frame from the middle of the move.
        let (still, values, seconds) =
            (&places[10], places.join(";"), f32::from(FRAMES) / f32::from(SLOW_RATE));
        let replay = format!(
            r#"values="{values}" dur="{seconds}s" calcMode="discrete" repeatCount="indefinite""#
        );
        writeln!(
            svg,
            r#"<circle cx="{still}" cy="{y}" {look}><animate attributeName="cx" {replay}/></circle>"#
        )?;
    }
    Ok(())
}

fn dot() -> String {
    format!(r#"r="6" fill="{BLUE}""#)
}

fn ring() -> String {
    format!(r#"r="9.5" fill="none" stroke="{ORANGE}" stroke-width="2""#)
}

/// The place at the end of each slow frame.
fn places(mut motion: Motion, rate: u8) -> Vec<String> {
    let mut place = START;
    let slow_frame = |_| {
        (0..rate / SLOW_RATE).for_each(|_| place = motion(place, 1.0 / f32::from(rate)));
        format!("{place:.1}")
    };
    (0..FRAMES).map(slow_frame).collect()
}
