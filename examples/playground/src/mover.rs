//! A point that moves by any motion, and can change to another on its way.

use crate::motion::{CURVES, Motion, Tuning};
use ext::*;
use mint::Point2;

/// Every motion keeps its position and its target in the follower, so that a change of motion causes no jump.
#[derive(Clone, Copy)]
pub struct Mover {
    pub follower: TowardFollower<Point2<f32>>,
    /// The tween in use, and whether it was started for a target that jumps.
    tween: Option<(TowardTween<Point2<f32>>, bool)>,
    time_left: f32,
}

impl Mover {
    pub fn new(position: Point2<f32>) -> Self {
        Self {
            follower: TowardFollower::new(position, TowardPace::default()),
            tween: None,
            time_left: 0.0,
        }
    }

    /// One frame. A target that jumps, as on a click, did not pass through the positions in between.
    pub fn step(
        &mut self,
        tuning: Tuning,
        target: Point2<f32>,
        target_jumps: bool,
        dt: f32,
    ) -> Point2<f32> {
        let (it, tween, time_left) =
            (&mut self.follower, self.tween.take(), std::mem::take(&mut self.time_left));
        match (tuning.motion, tuning.motion.pace()) {
            (_, Some(pace)) => {
                (it.pace, it.max_speed) = (pace, tuning.max_speed);
                it.target = if target_jumps { target } else { it.target };
                it.follow(target, dt);
            }
            (Motion::Tween { seconds, curve }, _) => {
                let kept = tween.filter(|&(_, jumped)| jumped == target_jumps);
                let (tween, _) =
                    self.tween.insert(kept.unwrap_or((TowardTween::new(it.value), target_jumps)));
                if target_jumps || kept.is_none() {
                    tween.go_to(target, seconds);
                } else {
                    tween.move_target(target);
                }
                it.teleport(match CURVES[curve].given {
                    Some((curve, _)) => tween.update_with(dt, curve),
                    None => tween.update(dt),
                });
            }
            (Motion::Eased { seconds }, _) => {
                self.time_left =
                    if target != it.target || time_left == 0.0 { seconds } else { time_left };
                it.value = it.value.ease_toward(target, &mut it.velocity, dt, &mut self.time_left);
            }
            _ => it.teleport(it.value.lerp_to(target, 0.1)),
        }
        it.target = target;
        it.value
    }
}
