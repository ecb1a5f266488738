//! The Rust that does what [`Mover::step`](crate::mover::Mover::step) does, in lines short enough for a narrow window.
//!
//! The snippets use the reader's own `value`, `target` and `dt`. Each imports the crate if it needs to.

use crate::motion::{CURVES, Motion, Tuning};
use ext::TowardPace;

const IMPORT: &str = "use ext::*;";

/// The lines that run once, if there are any.
pub fn once(tuning: Tuning, target_jumps: bool) -> Option<String> {
    let pace = match tuning.motion {
        Motion::Follower(pace @ TowardPace::Spring { .. }) => format!(" TowardPace::{pace:#?}"),
        Motion::Follower(pace) => format!(" TowardPace::{pace:?}"),
        Motion::Bounce { duration, bounce } => {
            format!("\n    TowardPace::from_bounce({duration:?}, {bounce:?})")
        }
        Motion::Tween { seconds, .. } => {
            let start = if target_jumps { String::new() } else { format!("\n{}", go_to(seconds)) };
            return Some(format!("{IMPORT}\nlet mut tween = TowardTween::new(value);{start}"));
        }
        Motion::Eased { .. } => {
            return Some(
                "let mut goal = value;\nlet mut time_left = 0.0;\nlet mut velocity = value * 0.0;"
                    .into(),
            );
        }
        Motion::UsualLerp => return None,
    };
    let limit = tuning.max_speed.map(|speed| format!("\n        .with_max_speed({speed:?})"));
    Some(format!(
        "{IMPORT}\nlet pace ={pace};\nlet mut follower =\n    TowardFollower::new(value, pace){};",
        limit.unwrap_or_default()
    ))
}

pub fn every_frame(tuning: Tuning, target_jumps: bool) -> String {
    match tuning.motion {
        Motion::Tween { seconds, curve } => {
            let aim =
                if target_jumps { go_to(seconds) } else { "tween.move_target(target);".into() };
            let call = CURVES[curve]
                .given
                .map_or("update(dt)".into(), |(_, curve)| format!("update_with(dt,\n    {curve})"));
            format!("{aim}\nvalue = tween.{call};")
        }
        Motion::Eased { seconds } => format!(
            "{IMPORT}\nif goal != target {{\n    (goal, time_left) = (target, {seconds:?});\n}}\n\
             value = value.ease_toward(goal,\n    &mut velocity, dt, &mut time_left);"
        ),
        Motion::UsualLerp => format!("{IMPORT}\nvalue = value.lerp_to(target, 0.1);"),
        _ if target_jumps => "follower.target = target;\nvalue = follower.update(dt);".into(),
        _ => "value = follower.follow(target, dt);".into(),
    }
}

fn go_to(seconds: f32) -> String {
    format!("tween.go_to(target, {seconds:?});")
}
