//! The tween's stored fields.

use crate::adapter::Followable;

/// A tween: a value that moves to a target in a fixed duration, along any easing curve.
///
/// Use it for a fade, a sliding menu or an audio gain ramp. Call [`go_to`](Self::go_to) to start a move, and
/// [`update`](Self::update) every frame to advance it. A tween can hold any supported number, vector, point, colour or
/// rotation.
///
/// ```
/// use ext::*;
///
/// let mut alpha = TowardTween::new(0.0_f32);
/// for frame in 0..33 {
///     let is_hovered = frame < 3;
///     if is_hovered { alpha.go_to(1.0, 0.1) } else { alpha.go_to(0.0, 0.5) }
///     assert!((0.0..=1.0).contains(&alpha.update(1.0 / 60.0)));
/// }
/// assert!(alpha.is_at_rest() && alpha.value() == 0.0);
/// ```
///
/// The value is `start.lerp_to(target, curve(t))`, where `t` is the elapsed fraction of the duration. So if the curve
/// stays in `0..=1`, the value never leaves the range spanned by its targets, however often it is interrupted.
///
/// The manual has [tween recipes](crate::manual::tweens): fades, flashes, chained moves, screen shake and more.
///
/// # Choosing what to tween
///
/// | For | Do this |
/// |---|---|
/// | A target that keeps moving | Use a [`TowardFollower`](crate::TowardFollower) to trail it, or [`move_target`](Self::move_target) to meet it on time. Calling `go_to` with a new target every frame restarts the clock, which stalls an ease-in curve |
/// | A heading | Tween a [2D rotation](crate::toward_types::PlanarRotation), which takes the shortest path |
/// | A spin or a hinge | Tween the angle as a plain number. To a rotation, a 360° spin is no move at all |
/// | A zoom | Tween from 0 to 1, and pass the result to [`lerp_log`](crate::TowardRatio::lerp_log) |
/// | Slow motion | Scale `dt`. The tween's speed changes by the same factor |
/// | A move that keeps its momentum when interrupted | Use [`ease_toward`](crate::TowardMotion::ease_toward). A tween has no velocity |
///
/// In Bevy, `it.tween.go_to(it.goal, 0.3)` does not compile when `it` is a `Mut`, because the call borrows all of `it`.
/// Write `let it = &mut *it;` first.
///
/// # Saving and reflection
///
/// With the `serde` feature, a tween implements `Serialize` and `Deserialize` if its value does. With `bevy-019` or
/// `bevy-020`, it implements `Reflect`. Both save the whole state, so a loaded tween continues with bit-identical
/// results. See [Saving](crate::manual::saving#tweens) for the format.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
pub struct TowardTween<T: Followable> {
    pub(super) value: T,
    pub(super) start: T,
    pub(super) target: T,
    // The clock is `f64` even for an `f32` value: in `f32`, a long move or a short frame would lose time to rounding.
    pub(super) elapsed: f64,
    pub(super) duration: f64,
}
