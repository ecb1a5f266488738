//! Sliding under drag and friction.

use super::{Answer, Truth};
use crate::support::exact::{Exact, Point, exact};
use crate::support::inputs::Precision;

pub fn answer(_: &str, arguments: &[Point], _: Precision) -> Answer {
    let (step, velocity) = slide(&arguments[1..]);
    Ok((Truth::new(arguments[0] + step, &[arguments[0], step]), Some(velocity)))
}

/// The step and the new velocity, from the arguments after the value.
pub fn slide(arguments: &[Point]) -> (Point, Truth) {
    let (&[velocity, dt, drag, friction], zero, one) = (arguments, exact(0.0), exact(1.0)) else {
        unreachable!()
    };
    let [dt, drag, friction] = [dt, drag, friction].map(|x| x.x().max(zero));
    if velocity.is_zero() {
        return (velocity, Truth::new(velocity, &[]));
    }
    // Where the closed form would cancel beyond 256 bits, the drag does nothing that could be measured.
    let (speed, slight) = (velocity.length(), exact(1e-24));
    let time = match friction.is_zero() {
        true => dt,
        false if drag * speed < friction * slight => dt.min(speed / friction),
        false => dt.min((one + drag * speed / friction).ln() / drag),
    };
    let (distance, left): (Exact, Exact) = if drag * time < slight {
        (speed * time - friction * time * time * exact(0.5), speed - friction * time)
    } else {
        // The speed decays toward `-terminal`.
        let (terminal, kept) = (friction / drag, (-(drag * time).min(exact(1e4))).exp());
        (
            (speed + terminal) * (one - kept) / drag - terminal * time,
            (speed + terminal) * kept - terminal,
        )
    };
    (velocity.unit() * distance, Truth::new(velocity.unit() * left.max(zero), &[velocity]))
}
