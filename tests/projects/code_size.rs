//! Limits the machine code that a call adds to a user's program. Compile time grows with code size, and a size can be
//! tested without a timer.

use crate::{Project, symbols};

/// Parts of the names of the functions that hold the motion models.
const MODELS: [&str; 4] =
    ["call_outlined::outlined", "springs::fast", "springs::general", "::apply_model"];

/// Builds a library with a function for each list of calls, and gives the bytes of each of its functions.
fn sizes(profile: &str, scalar: &str, functions: &[(String, Vec<&str>)]) -> Vec<(String, usize)> {
    let mut source = include_str!("scene.rs").replace("f32", scalar);
    if scalar == "f64" {
        source = source.replace("{Quat, Vec3}", "{DQuat as Quat, DVec3 as Vec3}");
    }
    for (name, calls) in functions {
        let body =
            calls.iter().map(|call| format!("let s = black_box(&mut *s); black_box({call});"));
        source += &format!("pub fn {name}(s: &mut Scene) {{ {} }}\n", body.collect::<String>());
    }
    let project =
        Project::new("size", "features = ['glam']", "glam = '0.34'", "lib.rs", &source).locked();
    let flag = if profile == "release" { " --release" } else { "" };
    project.cargo(&format!("build{flag}")).unwrap_or_else(|error| panic!("{error}"));
    let symbols = symbols(&format!("{profile}/libuser_size.rlib"));
    let function = |line: &str| match line.splitn(4, ' ').collect::<Vec<_>>()[..] {
        [_, size, "t" | "T", name] => Some((name.to_owned(), size.parse().ok()?)),
        _ => None,
    };
    symbols.lines().filter_map(function).collect()
}

fn size_of(name: &str, sizes: &[(String, usize)]) -> usize {
    sizes.iter().find(|(found, _)| found.strip_prefix("user_size::") == Some(name)).expect(name).1
}

#[test]
#[ignore = "needs `nm`, and builds in release"]
fn a_call_adds_little_code() {
    let rows: Vec<Vec<_>> =
        include_str!("calls.txt").lines().map(|row| row.split(" | ").collect()).collect();
    let follows = [2, 16].map(|count| (format!("follow_{count}"), rows[0].repeat(count / 2)));
    let optimised = sizes("release", "f32", &follows);
    let all: usize = optimised.iter().map(|(_, bytes)| bytes).sum();
    assert!((20_000..=110_000).contains(&all), "a `Vec3` and a `Quat` follower add {all} bytes");
    let each = (size_of("follow_16", &optimised) - size_of("follow_2", &optimised)) / 14;
    assert!(each < 500, "each further `follow` adds {each} bytes");

    let single: Vec<_> = rows
        .concat()
        .into_iter()
        .enumerate()
        .map(|(at, call)| (format!("call_{at}"), vec![call]))
        .collect();
    let unoptimised = sizes("debug", "f32", &single);
    let bytes = |name: &String| size_of(name, &unoptimised);
    for (name, call) in &single {
        assert!(bytes(name) <= 4096, "unoptimised, {call:?} adds {} bytes", bytes(name));
    }
    let copied: Vec<_> = unoptimised
        .iter()
        .filter(|(name, _)| MODELS.iter().any(|model| name.contains(model)))
        .collect();
    assert!(
        copied.is_empty(),
        "the user's crate compiled the `f32` motion models again: {copied:?}"
    );
    // The crate does not compile them for `f64`, so there every name must be found.
    let doubles = sizes("debug", "f64", &single[..2]);
    for model in MODELS {
        assert!(
            doubles.iter().any(|(name, _)| name.contains(model)),
            "no function is named {model}"
        );
    }
    println!(
        "{all} bytes for two followers, {each} for each further `follow`, and unoptimised at most {:?}",
        single.iter().map(|(name, _)| bytes(name)).max()
    );
}
