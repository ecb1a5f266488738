//! What defines a kind of value: the gap from one to another, and how a step displaces one.

use super::path::Path;
use crate::formula::spring::Spring;
use crate::num::{Attempt, Dim, Float, Vector, out_of_line};
use core::f64::consts::PI;

/// At up to this many radians or logarithms in a frame, no step on an ordinary path overflows.
pub const MOST_TRAVEL: f64 = 32.0;

/// Runs a rule on the ordinary path if there is one and `$mild` holds, and otherwise on the careful one.
macro_rules! along {
    ($from:ident to $to:ident if $mild:expr, $rule:path $(, $argument:expr)*) => {
        match $from.path($to) {
            Attempt { value: path, ordinary } if ordinary & $mild => $rule(path $(, $argument)*),
            _ => out_of_line(move || Vector::narrow($rule($from.careful_path($to) $(, $argument.widen())*))).relabelled(),
        }
    };
}
pub(super) use along;

/// A value of one kind.
pub(crate) trait Kind<F: Float>: Copy {
    /// How many components a value has.
    type Stored: Dim;
    /// How many a gap or a velocity has.
    type Moving: Dim;

    /// In `EPSILON`s, the least displacement that always changes a value, or zero if that depends on the value.
    const LEAST: f64 = 1.0;
    /// The gap at which the short way changes sides, or infinity if there is only one way.
    const HALF_TURN: f64 = PI;

    fn new(components: Vector<F, Self::Stored>) -> Self;

    fn components(self) -> Vector<F, Self::Stored>;

    fn path(self, to: Self) -> Attempt<impl Path<F, Self::Stored, Self::Moving>>;

    /// For any two values, where [`path`](Self::path) is not ordinary.
    fn careful_path(self, to: Self) -> impl Path<F::Wide, Self::Stored, Self::Moving>;

    /// The length of the gap.
    fn distance(self, other: Self) -> F;

    /// Whether the gap is zero, so that no verb would move it.
    #[inline]
    fn is_at(self, target: Self) -> bool {
        self.components() == target.components()
    }

    #[inline]
    fn least() -> F {
        F::of(Self::LEAST) * F::EPSILON
    }

    /// Where [`LEAST`](Self::LEAST) is zero, gives `moved` a least step toward `target` if it rounded away.
    #[inline]
    fn unstalled(self, moved: Vector<F, Self::Stored>, _target: Self) -> Vector<F, Self::Stored> {
        moved
    }

    /// Where there is no path to `target`, the value that stands in for it. Blends go straight there.
    #[inline]
    fn stand_in(self, _target: Self) -> Option<Self> {
        None
    }

    /// A frame on a spring toward a [stand-in](Self::stand_in).
    fn sprung_to(self, end: Self, _: Velocity<F, Self>, _: Spring<F>, _: F) -> Moved<F, Self> {
        (end, Vector::ZERO)
    }

    /// Where motion toward `target` starts, for a value from which no path leads.
    #[inline]
    fn departure(self, _target: Self) -> Self {
        self
    }

    /// Whether it stands for nothing, as a direction with no length does.
    #[inline]
    fn is_void(self) -> bool {
        false
    }

    /// Where a cut to `target` puts it.
    fn cut_to(self, target: Self) -> Self {
        target.wrapped()
    }

    /// The value for what a path from `self` gave.
    #[inline]
    fn reached(self, components: Vector<F, Self::Stored>, _target: Self) -> Self {
        Self::new(components)
    }

    /// The value as a verb gives it back when nothing moves.
    #[inline]
    fn wrapped(self) -> Self {
        self
    }

    /// The same components, as a kind that has as many.
    #[inline(always)]
    fn read_as<W: Kind<F>>(self) -> W {
        W::new(self.components().relabelled())
    }

    /// For a result that is used again within its frame. Even turning overflows a vector near the largest size.
    #[inline]
    fn saturated(self) -> Self {
        Self::new(self.components().saturated())
    }

    #[inline(always)]
    fn gap(self, to: Self) -> Vector<F, Self::Moving> {
        along!(self to to if true, Path::gap)
    }

    /// Whether the gap is well over `distance`, which is quicker to tell than its length.
    #[inline(always)]
    fn is_far(self, to: Self, distance: F) -> bool {
        let (path, reach) = (self.path(to), distance + distance + F::of(16.0) * Self::least());
        path.ordinary && path.value.gap_squared().0 > reach * reach + F::MIN_POSITIVE
    }

    /// The value after a step of any size, and the velocity that goes along with it.
    #[inline(always)]
    fn displaced(self, [step, velocity]: [Vector<F, Self::Moving>; 2]) -> Moved<F, Self> {
        let path = self.path(self);
        let is_mild = (step.length_squared() <= F::of(MOST_TRAVEL * MOST_TRAVEL))
            & (velocity.length_squared() <= F::MAX);
        let (value, velocity) = if path.ordinary & is_mild {
            (path.value.displaced(step), path.value.transported(velocity, step))
        } else {
            out_of_line(move || {
                let path = self.careful_path(self);
                let [step, velocity] = [step, velocity].map(|v| path.usable(v.saturated().widen()));
                let velocity = path.transported(velocity, step);
                (Vector::narrow(path.displaced(step)), Vector::narrow(velocity))
            })
        };
        (self.reached(value, self), velocity)
    }
}

pub type Velocity<F, V> = Vector<F, <V as Kind<F>>::Moving>;

/// A value and its velocity, after a frame.
pub type Moved<F, V> = (V, Velocity<F, V>);
