//! Evaluates the polynomials in `coefficients.rs`, by Horner's rule over groups of terms.

use super::{D3, Float, Lanes, Real, Vector};

/// The polynomial fit of one function: its coefficients for `f32`, and for `f64`, each with the lowest power first.
pub struct Polynomial<const SINGLE: usize, const DOUBLE: usize>(
    pub [f64; SINGLE],
    pub [f64; DOUBLE],
);

impl<const SINGLE: usize, const DOUBLE: usize> Polynomial<SINGLE, DOUBLE> {
    #[inline(always)]
    pub fn at<R: Real>(&self, x: R) -> R {
        if R::SINGLE_PRECISION { evaluate(&self.0, x) } else { evaluate(&self.1, x) }
    }
}

/// Evaluates three polynomials of up to six terms at once, one per SIMD lane, each at its own argument.
#[inline(always)]
pub fn evaluate_three<F: Float>([a, b, c]: [&[f64]; 3], [x, y, z]: [F; 3]) -> [F; 3] {
    let term = |terms: &[f64], power| F::of(if power < terms.len() { terms[power] } else { 0.0 });
    let terms =
        |power| Vector::<F, D3>::new(term(a, power), term(b, power), term(c, power)).lanes();
    let x = Vector::<F, D3>::new(x, y, z).lanes();
    let (pair, square) =
        (|power| terms(power) + terms(power + 1).component_mul(x), x.component_mul(x));
    let sums: Vector<F, D3> =
        (pair(0) + (pair(2) + pair(4).component_mul(square)).component_mul(square)).into();
    [sums.x, sums.y, sums.z]
}

/// Evaluates a polynomial by Horner's rule. A long one is split into groups of two or four terms, as in Estrin's
/// scheme, which the processor can evaluate in parallel.
#[cfg_attr(debug_assertions, inline)]
#[cfg_attr(not(debug_assertions), inline(always))]
fn evaluate<R: Real, const TERMS: usize>(coefficients: &[f64; TERMS], x: R) -> R {
    let (stride, factor) = match TERMS {
        ..5 => (1, x),
        // Polynomials of this length see very small `x` when a value is nearly at rest. Groups of four would need `x⁴`,
        // which would be subnormal and slow.
        5..8 => (2, x * x),
        8.. => (4, (x * x) * (x * x)),
    };
    let mut power = (TERMS - 1) / stride * stride;
    let mut sum = group(coefficients, power, TERMS - power, x);
    // This is a `while` loop because an iterator would cost a debug build several calls per term.
    while power > 0 {
        power -= stride;
        sum = group(coefficients, power, stride, x) + sum * factor;
    }
    sum
}

/// Evaluates the polynomial made of `count` coefficients from the index `start`. `count` is at most 4.
#[inline(always)]
fn group<R: Real>(coefficients: &[f64], start: usize, count: usize, x: R) -> R {
    let low = pair(coefficients, start, count, x);
    if count > 2 { low + pair(coefficients, start + 2, count - 2, x) * (x * x) } else { low }
}

#[inline(always)]
fn pair<R: Real>(coefficients: &[f64], start: usize, count: usize, x: R) -> R {
    let constant = R::of(coefficients[start]);
    if count > 1 { constant + R::of(coefficients[start + 1]) * x } else { constant }
}
