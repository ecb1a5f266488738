"""Fits the polynomials of `src/num/coefficients.rs`. It needs mpmath.

    python3 tools/polynomials.py > src/num/coefficients.rs && cargo fmt
"""

from mpmath import acos, atan, atanh, cos, exp, log, lu_solve, matrix, mp, mpf, pi, polyval, re, sin, sqrt, tanh

mp.prec = 400
GRID = 1500


def sine(z):
    x, rim = sqrt(z), mpf(1) / 16 - z
    whole = sin(2 * pi * x) / x
    return (whole - 4) / rim, rim / whole


def arctangent(z):
    whole = atan(sqrt(z)) / (pi * sqrt(z))
    return (whole - 0.25) / (1 - z), (1 - z) / whole


def logarithm(z):
    whole = atanh(sqrt(z)) / sqrt(z)
    return (whole - 1) / z, z / whole


def growth(x):
    return (exp(x) - 1 - x) / x**2, abs(x / (exp(x) - 1)) * (abs(x) + 0.01)


def relative(function):
    return lambda x: (function(x), 1 / function(x))


def sinc(z):
    whole = re(sin(sqrt(z)) / sqrt(z))
    return (1 - whole) / z, 1 / whole


def arc_over_sine(x):
    whole = acos(1 - x) / sqrt(x * (2 - x))
    return (whole - 1) / x, x / whole


# Each function gives the value to fit, and the relative error that a unit miss causes in the result.
FITS = [
    ("SINE", sine, 0, 1 / 16, 4, 8, """Fits `(sin(τx) / x - 4) / (1/16 - x²)` as a polynomial in `x²`, for `x` up to 1/4. In this form the sine of a quarter
turn is exactly 1, however the coefficients round."""),
    ("ARCTANGENT", arctangent, 0, 1, 8, 20,
     "Fits `(atan(x) / πx - 1/4) / (1 - x²)` as a polynomial in `x²`, for `x` up to 1. In this form 90° is exact."),
    ("LOGARITHM", logarithm, 0, 0.0403, 3, 7, "Fits `(atanh(x) / x - 1) / x²` as a polynomial in `x²`, for `x` up to 1/5."),
    ("EXPONENTIAL", relative(lambda x: (exp(-x) - 1 + x) / x**2), 0, 1, 6, 12,
     "Fits `(e^-x - 1 + x) / x²`, for `x` up to 1."),
    ("EXP_M1_TAIL", growth, -0.35, 0.35, 5, 11, "Fits `(e^x - 1 - x) / x²`, for `x` within `ln(2) / 2` of zero."),
    ("VERSINE", relative(lambda z: re(1 - cos(sqrt(z))) / z), -1, 2.5, 5, 9,
     "Fits `(1 - cos x) / x²` as a polynomial in `x²`, for `x²` from -1 to 2.5."),
    ("SINC", sinc, -1, 2.5, 4, 8, "Fits `(1 - sin(x) / x) / x²` as a polynomial in `x²`, for `x²` from -1 to 2.5."),
    ("ARC_OVER_SINE", arc_over_sine, 0, 1, 8, 20,
     "Fits `(θ / sin θ - 1) / v` as a polynomial in `v = 1 - cos θ`, for `θ` up to 90°."),
]


def remez(function, low, high, terms):
    """The coefficients with the least worst error, lowest power first, and that error."""
    xs = [low + (high - low) * (1 - cos(pi * (i + 0.5) / GRID)) / 2 for i in range(GRID)]
    values, weights = zip(*map(function, xs))
    peaks = [GRID * (2 * i + 1) // (2 * terms + 2) for i in range(terms + 1)]
    while True:
        # Make the error equal in size and alternate in sign at the peaks, then find its new peaks.
        rows = [[xs[i] ** n for n in range(terms)] + [(-1) ** k / weights[i]] for k, i in enumerate(peaks)]
        coefficients = list(lu_solve(matrix(rows), matrix([values[i] for i in peaks])))[:-1]
        errors = [(polyval(coefficients[::-1], x) - y) * w for x, y, w in zip(xs, values, weights)]
        found = [0]
        for i, error in enumerate(errors):
            if error * errors[found[-1]] < 0:
                found.append(i)
            elif abs(error) > abs(errors[found[-1]]):
                found[-1] = i
        if found == peaks:
            return [float(c) for c in coefficients], float(max(map(abs, errors)))
        peaks = found


print("//! Minimax polynomial coefficients, lowest power first. `tools/polynomials.py` generates this file.\n")
print("use super::polynomial::Polynomial;")
for name, function, low, high, single_terms, double_terms, doc in FITS:
    single, single_error = remez(function, low, high, single_terms)
    double, double_error = remez(function, low, high, double_terms)
    doc += f"\nBefore rounding, its relative error is {single_error * 2**23:.2f} `EPSILON` in `f32`, and {double_error * 2**52:.2f} in `f64`."
    print("\n/// " + doc.replace("\n", "\n/// "))
    print(f"pub const {name}: Polynomial<{single_terms}, {double_terms}> = Polynomial({single}, {double});")

# The quotient is linear in its two factors once multiplied out, so it can be made exact at two places.
places = [mpf("0.46"), mpf("0.92")]
ratio = lambda z: tanh(sqrt(z) * log(2) / 2) / (sqrt(z) * log(2) / 2)
a, b = lu_solve(matrix([[z, -z * ratio(z)] for z in places]), matrix([ratio(z) - 1 for z in places]))
error = max(abs((1 + a * z) / (1 + b * z) / ratio(z) - 1) for z in (mpf(i + 1) / GRID for i in range(GRID)))
print("\n/// The `[a, b]` of the rational fit `tanh(x) / x ≈ (1 + a·h²) / (1 + b·h²)`, with `x = h·ln(2) / 2` and `h` up to 1.")
print(f"/// Before rounding, its relative error is {float(error) * 2**23:.2f} `EPSILON` in `f32`.")
print(f"pub const TANH: [f64; 2] = [{float(a)}, {float(b)}];")
