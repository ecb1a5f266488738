//! Numbers and positions. The gap is a difference and displacing is adding. Their verbs have formulas of their
//! own, in which each axis arrives by itself.

use super::chase::Chase;
use super::gap::Kind;
use super::path::{Path, SLACK, Span};
use super::verbs::Verbs;
use crate::formula::arrival::unstalled;
use crate::formula::decay::Smoothing;
use crate::formula::spring::Spring;
use crate::formula::{lerp, line_spring, measure, moving, step};
use crate::num::{Attempt, Dim, Effect, Float, Real, Vector};

#[inline]
pub fn segment<R: Real, D: Dim>(from: Vector<R, D>, end: Vector<R, D>) -> impl Path<R, D, D> {
    let displace = move |step| from + step;
    Span { gap: end - from, end, has_arrived: from == end, slack: SLACK, displace }
}

impl<F: Float, D: Dim> Kind<F> for Vector<F, D> {
    type Stored = D;
    type Moving = D;
    const LEAST: f64 = 0.0;
    const HALF_TURN: f64 = f64::INFINITY;

    #[inline]
    fn new(components: Self) -> Self {
        components
    }

    #[inline]
    fn components(self) -> Self {
        self
    }

    #[inline]
    fn path(self, to: Self) -> Attempt<impl Path<F, D, D>> {
        Attempt { value: segment(self, to), ordinary: true }
    }

    fn careful_path(self, to: Self) -> impl Path<F::Wide, D, D> {
        segment(self.widen(), to.widen())
    }

    #[inline]
    fn distance(self, other: Self) -> F {
        measure::distance(self, other)
    }

    fn unstalled(self, moved: Self, target: Self) -> Self {
        unstalled(self, moved, target, false)
    }
}

impl<F: Float, D: Dim> Verbs<F> for Vector<F, D> {
    #[cfg_attr(debug_assertions, inline(never))]
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn lerp(self, other: Self, t: F) -> Self {
        lerp::lerp(self, other, t)
    }

    #[inline]
    fn midpoint(self, other: Self) -> Self {
        self.zip(other, lerp::midpoint)
    }

    #[cfg_attr(debug_assertions, inline(never))]
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn move_toward(self, target: Self, distance: F) -> Self {
        step::move_toward(self, target, distance)
    }

    #[cfg_attr(debug_assertions, inline(never))]
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn smerp(self, target: Self, smoothing: Smoothing<F>, dt: F) -> Self {
        match smoothing.over(dt) {
            Effect::Still => self,
            Effect::Arrives => target,
            Effect::Moves(decay) => decay.apply(self.lanes(), target.lanes()).into(),
        }
    }

    #[cfg_attr(debug_assertions, inline(never))]
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn spring(self, target: Self, velocity: Self, spring: Spring<F>, dt: F) -> (Self, Self) {
        line_spring::frame([self, velocity], target, spring, dt)
    }
}

impl<F: Float, D: Dim> Chase<F> for Vector<F, D> {
    #[cfg_attr(debug_assertions, inline(never))]
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn smerp_moving(self, [previous, target]: [Self; 2], smoothing: Smoothing<F>, dt: F) -> Self {
        let mean = match moving::weight_of_previous(smoothing, dt) {
            Some(weight) => moving::mean_target([previous.lanes(), target.lanes()], weight).into(),
            None => target,
        };
        self.smerp(mean, smoothing, dt)
    }

    #[cfg_attr(debug_assertions, inline(never))]
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn spring_moving(
        self,
        ends: [Self; 2],
        velocity: Self,
        spring: Spring<F>,
        dt: F,
    ) -> (Self, Self) {
        moving::spring_on_line([self, velocity], ends, spring, dt)
    }
}
