//! What defines a kind of value: the gap from one to another, and how a step displaces one.

use super::path::Path;
use crate::formula::law::Chase;
use crate::num::{Attempt, Dim, Float, Lanes, Vector, out_of_line};

/// At up to this many radians or logarithms in a frame, no step on an ordinary path overflows.
pub const MOST_TRAVEL: f64 = 32.0;

/// Runs a rule on the ordinary path if there is one and `$mild` holds, and otherwise on the careful one. It is a
/// macro because the two paths have different scalars, and a closure cannot be generic.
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

    fn new(components: Vector<F, Self::Stored>) -> Self;

    fn components(self) -> Vector<F, Self::Stored>;

    fn path(self, to: Self) -> Attempt<impl Path<F, Self::Stored, Self::Moving>>;

    /// For any two values, where [`path`](Self::path) is not ordinary.
    fn careful_path(self, to: Self) -> impl Path<F::Wide, Self::Stored, Self::Moving>;

    /// The length of the gap.
    fn distance(self, other: Self) -> F {
        self.gap(other).length()
    }

    /// Whether the gap is zero, so that no verb would move it.
    #[inline]
    fn is_at(self, target: Self) -> bool {
        self.components().lanes().all_equal(target.components().lanes())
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

    #[cfg_attr(debug_assertions, inline(never))]
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn gap(self, to: Self) -> Vector<F, Self::Moving> {
        along!(self to to if true, Path::gap)
    }
}

pub type Velocity<F, V> = Vector<F, <V as Kind<F>>::Moving>;

pub type Chasing<F, V> = Chase<F, V, Velocity<F, V>>;

/// A value and its velocity, after a frame.
pub type Moved<F, V> = (V, Velocity<F, V>);
