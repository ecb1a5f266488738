//! Adapters for `f32` and `f64`, and for arrays as vectors.

use super::direct::{value, vector4};
use super::{TowardAdapter, TowardScalar};

value!(f32: Line D1, of f32, moved by Self, from [0.0; 4], |number| [number; 4], |[number, ..]| number);
value!(f64: Line D1, of f64, moved by Self, from [0.0; 4], |number| [number; 4], |[number, ..]| number);

impl<F: TowardScalar> TowardAdapter for [F; 2] {
    type Mint = mint::Vector2<F>;
    type Difference = Self;
}

impl<F: TowardScalar> TowardAdapter for [F; 3] {
    type Mint = mint::Vector3<F>;
    type Difference = Self;
}

vector4!([F; 4], of F, for F: Copy);
