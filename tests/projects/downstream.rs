//! Real hosts, each from a fresh lock file. These fetch and build a good deal, so they are run
//! apart: `cargo test --test projects -- --ignored`.

use crate::Project;
use std::fs;

struct Host {
    name: String,
    features: String,
    dependencies: String,
    /// Names `V2`, `V3`, `source()` and `own_methods()` for `hosts/main.rs`.
    source: String,
    /// Every backend in its lock file.
    backends: Vec<String>,
}

impl Host {
    fn new(
        name: &str,
        features: &str,
        dependencies: &str,
        source: &str,
        backends: &[&str],
    ) -> Self {
        let backends = backends.iter().map(ToString::to_string).collect();
        Self {
            name: name.into(),
            features: features.into(),
            dependencies: dependencies.into(),
            source: source.into(),
            backends,
        }
    }
}

fn hosts() -> Vec<Host> {
    let glam_like = |file: &str| [file, include_str!("hosts/glam_methods.rs")].concat();
    let bevy = |(version, glam, rand, rand_core): (u32, &str, &str, &str)| {
        let small_rng = if version < 19 { "['small_rng']" } else { "[]" };
        Host::new(
            &format!("bevy-0{version}"),
            &format!("['bevy-0{version}']"),
            &format!(
                "bevy_math = '0.{version}'\nrand = {{ version = '{rand}', features = {small_rng} }}"
            ),
            &glam_like(include_str!("hosts/bevy.rs")),
            &[&format!("glam {glam}"), &format!("rand_core {rand_core}")],
        )
    };
    let bevy_versions = [
        (15, "0.29", "0.8", "0.6"),
        (16, "0.29", "0.8", "0.6"),
        (17, "0.30", "0.9", "0.9"),
        (18, "0.30", "0.9", "0.9"),
        (19, "0.32", "0.10", "0.10"),
        (20, "0.33", "0.10", "0.10"),
    ];
    let others = [
        Host::new(
            "macroquad",
            "['glam-027']",
            "macroquad = '0.4'",
            &glam_like(include_str!("hosts/macroquad.rs")),
            &["glam 0.27"],
        ),
        Host::new(
            "glam",
            "['glam']",
            "glam = '0.34'",
            &glam_like(include_str!("hosts/glam.rs")),
            &["glam 0.34"],
        ),
        Host::new(
            "nalgebra",
            "['nalgebra']",
            "nalgebra = '0.35'",
            include_str!("hosts/nalgebra.rs"),
            &["nalgebra 0.35"],
        ),
        Host::new("mint", "[]", "mint = '0.5'", include_str!("hosts/mint.rs"), &[]),
    ];
    bevy_versions.map(bevy).into_iter().chain(others).collect()
}

/// Each backend in the lock file, with its minor version.
fn locked_backends(project: &Project) -> Vec<String> {
    let lock = fs::read_to_string(project.0.join("Cargo.lock")).unwrap();
    let packages =
        lock.split("[[package]]").skip(1).map(|entry| entry.split('"').collect::<Vec<_>>());
    packages
        .filter(|fields| ["glam", "nalgebra", "rand_core"].contains(&fields[1]))
        .map(|fields| format!("{} {}", fields[1], fields[3].rsplit_once('.').unwrap().0))
        .collect()
}

#[test]
#[ignore = "builds six releases of bevy_math"]
fn every_host_gains_the_methods_and_keeps_its_own() {
    for host in hosts() {
        let source = [include_str!("hosts/main.rs"), &host.source].concat();
        let options = format!("features = {}", host.features);
        let project = Project::new(&host.name, &options, &host.dependencies, "main.rs", &source);
        let printed = project.cargo("run").unwrap_or_else(|error| panic!("{}: {error}", host.name));
        assert_eq!(printed.trim(), "all checked");
        assert_eq!(locked_backends(&project), host.backends, "{}", host.name);
    }
}

#[test]
#[ignore = "builds every backend"]
fn without_its_feature_std_is_not_linked() {
    // A second panic handler is an error, and `std` has one.
    let source = "#![no_std]\npub use ext::*;\n#[panic_handler] fn stop(_: &core::panic::PanicInfo) -> ! { loop {} }";
    let backends = "'bevy-016', 'bevy-018', 'bevy-019', 'bevy-020', 'glam-031', 'glam', 'nalgebra-033', 'nalgebra-034', 'nalgebra'";
    let check = |name, features| {
        Project::new(
            name,
            &format!("default-features = false, features = [{features}]"),
            "",
            "lib.rs",
            source,
        )
        .cargo("check")
    };
    check("no-std", backends).unwrap_or_else(|error| panic!("{error}"));
    assert!(check("with-std", "'std'").unwrap_err().contains("duplicate lang item"));
}
