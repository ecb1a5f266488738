//! The README's moving picture: a lane for each motion, at two frame rates. The browser only replays the places.

use ext::*;
use std::fmt::Write;

/// From a place, its target, its velocity, `dt` and the time that is left, to the next place.
type Motion = fn(f32, f32, &mut f32, f32, &mut f32) -> f32;

const LANES: [(&str, Motion); 6] = [
    ("move_toward", |x, to, _, dt, _| x.move_toward(to, 450.0 * dt)),
    ("smerp", |x, to, _, dt, _| x.smerp(to, dt, 0.11)),
    ("smooth_damp", |x, to, v, dt, _| x.smooth_damp(to, v, dt, 0.3)),
    ("spring_toward", |x, to, v, dt, _| x.spring_toward(to, v, dt, 1.4, 0.5)),
    ("ease_toward", |x, to, v, dt, left| x.ease_toward(to, v, dt, left)),
    ("lerp(a, b, 0.1)", |x, to, _, _, _| x + (to - x) * 0.1),
];

/// The target jumps from one to the other.
const ENDS: [f32; 2] = [620.0, 250.0];
const SECONDS_A_JUMP: u16 = 2;
const LANE_HEIGHT: usize = 26;
// These can be read on a light page and on a dark one.
const GREY: &str = "#7d8590";
const BLUE: &str = "#2f94d6";
const ORANGE: &str = "#d9730d";

pub fn svg() -> Result<String, std::fmt::Error> {
    let bottom = LANE_HEIGHT * LANES.len() + 4;
    let mut svg = String::new();
    writeln!(
        svg,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="720" height="{}" viewBox="0 0 720 {0}" font-size="15" fill="{GREY}">"#,
        bottom + 26
    )?;
    let jumps = replay("x", ENDS.map(|end| end - 1.0).into_iter());
    writeln!(svg, r#"<rect x="{}" width="2" height="{bottom}">{jumps}</rect>"#, ENDS[0] - 1.0)?;
    for (lane, (name, motion)) in LANES.into_iter().enumerate() {
        let y = LANE_HEIGHT * lane + 15;
        writeln!(svg, r#"<text x="4" y="{}" font-family="monospace">{name}</text>"#, y + 5)?;
        writeln!(svg, r#"<path d="M175 {y}H700" stroke="{GREY}" stroke-opacity="0.3"/>"#)?;
        for (rate, look) in [(15, ring()), (60, dot())] {
            let places = replay("cx", places(motion, rate).into_iter());
            writeln!(svg, r#"<circle cx="{}" cy="{y}" {look}>{places}</circle>"#, ENDS[1])?;
        }
    }
    for (x, look, label) in
        [(250, dot(), "60 frames a second"), (450, ring(), "15 frames a second")]
    {
        writeln!(svg, r#"<circle cx="{x}" cy="{}" {look}/>"#, bottom + 14)?;
        writeln!(
            svg,
            r#"<text x="{}" y="{}" font-family="sans-serif">{label}</text>"#,
            x + 16,
            bottom + 19
        )?;
    }
    Ok(svg + "</svg>\n")
}

fn dot() -> String {
    format!(r#"r="6" fill="{BLUE}""#)
}

fn ring() -> String {
    format!(r#"r="9.5" fill="none" stroke="{ORANGE}" stroke-width="2""#)
}

/// The place at the start of each frame, there and back. Two earlier rounds make the loop seamless.
fn places(motion: Motion, rate: u16) -> Vec<f32> {
    let (mut place, mut velocity, mut places) = (ENDS[1], 0.0, Vec::new());
    for target in ENDS.repeat(3) {
        let mut time_left = 1.0;
        for _ in 0..SECONDS_A_JUMP * rate {
            places.push(place);
            place = motion(place, target, &mut velocity, 1.0 / f32::from(rate), &mut time_left);
        }
    }
    places.split_off(places.len() / 3 * 2)
}

/// Shows each value for an equal time, with nothing blended between them.
fn replay(attribute: &str, values: impl Iterator<Item = f32>) -> String {
    let values: Vec<_> = values.map(|value| format!("{value:.1}")).collect();
    let (values, seconds) = (values.join(";"), 2 * SECONDS_A_JUMP);
    format!(
        r#"<animate attributeName="{attribute}" values="{values}" dur="{seconds}s" calcMode="discrete" repeatCount="indefinite"/>"#
    )
}
