//! What a call adds to a user's program. The time to compile it grows with that, and a size needs no timer.

use crate::Project;
use std::path::Path;
use std::process::Command;

/// Builds a library with a function for each list of calls, and gives the bytes of each of its functions.
fn sizes(profile: &str, functions: &[(String, Vec<&str>)]) -> Vec<(String, usize)> {
    let mut source = include_str!("scene.rs").to_owned();
    for (name, calls) in functions {
        let body =
            calls.iter().map(|call| format!("let s = black_box(&mut *s); black_box({call});"));
        source += &format!("pub fn {name}(s: &mut Scene) {{ {} }}\n", body.collect::<String>());
    }
    let project =
        Project::new("size", "features = ['glam']", "glam = '0.34'", "lib.rs", &source).locked();
    let flag = if profile == "release" { " --release" } else { "" };
    project.cargo(&format!("build{flag}")).unwrap_or_else(|error| panic!("{error}"));
    let library =
        Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name(profile).join("libuser_size.rlib");
    let listing =
        Command::new("nm").args(["--print-size", "--demangle", "--radix=d"]).arg(library).output();
    let symbols = String::from_utf8(listing.unwrap().stdout).unwrap();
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
    let optimised = sizes("release", &follows);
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
    let unoptimised = sizes("debug", &single);
    let bytes = |name: &String| size_of(name, &unoptimised);
    for (name, call) in &single {
        assert!(bytes(name) <= 4096, "unoptimised, {call:?} adds {} bytes", bytes(name));
    }
    let is_law = |name: &str| {
        ["run_shared", "spring_everyday", "frame::take", "::obey"]
            .iter()
            .any(|part| name.contains(part))
    };
    let copied: Vec<_> = unoptimised.iter().filter(|(name, _)| is_law(name)).collect();
    assert!(copied.is_empty(), "the user's crate compiled the `f32` laws again: {copied:?}");
    println!(
        "{all} bytes for two followers, {each} for each further `follow`, and unoptimised at most {:?}",
        single.iter().map(|(name, _)| bytes(name)).max()
    );
}
