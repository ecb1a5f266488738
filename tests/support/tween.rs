//! Runs a script of calls on a `TowardTween` of any type, with the type erased.

use super::inputs::{Inputs, Role};
use super::subject::{Output, Plain, Subject};
use ext::{toward_types::Followable, *};
use glam::DVec4;

#[derive(Clone, Copy, Debug)]
pub enum Cue {
    GoTo(DVec4, f64),
    MoveTarget(DVec4),
    Teleport(DVec4),
    Update(f64),
    /// `update_with(dt, curve)`, given `dt` and the constant that the curve returns.
    Along(f64, f64),
}

/// The tween's state after one call, and what that call returned.
#[derive(Clone, Copy, Debug)]
pub struct Seen {
    pub returned: DVec4,
    pub value: DVec4,
    pub target: DVec4,
    pub is_at_rest: bool,
    pub time_left: f64,
    /// The normalised time that the test's curve was called with, if it was called.
    pub share_of_time: Option<f64>,
}

pub fn play<T: Plain + Followable<Scalar: Plain>>(start: DVec4, cues: &[Cue]) -> Vec<Seen> {
    let (mut tween, mut seen) = (TowardTween::new(T::from_plain(start)), Vec::new());
    let scalar = |x: f64| <T::Scalar>::from_plain(DVec4::splat(x));
    for &cue in cues {
        let mut share_of_time = None;
        let returned = match cue {
            Cue::GoTo(target, duration) => {
                tween.go_to(T::from_plain(target), scalar(duration));
                tween.value()
            }
            Cue::MoveTarget(target) => {
                tween.move_target(T::from_plain(target));
                tween.value()
            }
            Cue::Teleport(value) => {
                tween.teleport(T::from_plain(value));
                tween.value()
            }
            Cue::Update(dt) => tween.update(scalar(dt)),
            Cue::Along(dt, share) => tween.update_with(scalar(dt), |t| {
                share_of_time = Some(t.to_plain().x);
                scalar(share)
            }),
        };
        let (value, target) = (tween.value().to_plain(), tween.target().to_plain());
        seen.push(Seen {
            returned: returned.to_plain(),
            value,
            target,
            is_at_rest: tween.is_at_rest(),
            time_left: tween.time_left().to_plain().x,
            share_of_time,
        });
    }
    seen
}

/// A start and three moves that may interrupt each other, with values of any size or special ones among them.
/// `move_target` and `teleport` come at random points between them.
pub fn any_script(subject: &Subject, inputs: &mut Inputs, wild: bool) -> (DVec4, Vec<Cue>) {
    let place = subject.followers[0].value;
    let roles = [place, place, Role::Time, Role::TimeLeft, Role::Fraction];
    let drawn = [(); 3].map(|()| if wild { inputs.wild(&roles) } else { inputs.finite(&roles) });
    let cues = drawn.iter().flat_map(|it| {
        // The two values of a draw are often nearly equal, so a second `go_to` tries noise in the target.
        let other = [Cue::MoveTarget(it[0]), Cue::Teleport(it[0]), Cue::GoTo(it[0], it[3].x)];
        let mut cues = vec![Cue::GoTo(it[1], it[3].x), Cue::Update(it[2].x)];
        cues.extend(other.get(inputs.one_of(4)));
        cues.push(Cue::Along(it[2].x, it[4].x));
        cues
    });
    (drawn[0][0], cues.collect())
}

pub fn bits(subject: &Subject, (start, cues): &(DVec4, Vec<Cue>)) -> Vec<u64> {
    let bits = |seen: Seen| {
        let both = Output { value: seen.returned, velocity: seen.value, draws: 0 };
        [both.bits(), vec![seen.is_at_rest.into(), seen.time_left.to_bits()]].concat()
    };
    (subject.tween)(*start, cues).into_iter().flat_map(bits).collect()
}
