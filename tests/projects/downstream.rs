//! Real hosts, each from a fresh lock file. These fetch and build a good deal, so they are run
//! apart: `cargo test --test projects -- --ignored`.

use crate::{CRATE, Project};
use std::collections::BTreeMap;
use std::fs;

struct Host {
    /// The one feature that its users enable.
    feature: &'static str,
    dependencies: &'static str,
    /// Gives `V2` to `V4`, `rotation()`, `source()` and `own_methods()` to `hosts/main.rs`.
    source: &'static str,
}

macro_rules! hosts {
    ($($feature:literal, $dependencies:expr, $($file:literal)+;)+) => {
        [$(Host { feature: $feature, dependencies: $dependencies, source: concat!($(include_str!(concat!("hosts/", $file))),+) }),+]
    };
}

const BEVY_020: &str = "bevy_math = { version = '0.20', features = ['bevy_reflect'] }
    bevy_color = { version = '0.20', default-features = false, features = ['std', 'bevy_reflect'] }
    bevy_reflect = { version = '0.20', default-features = false, features = ['std', 'glam'] }
    bevy_asset = '0.20' \n bevy_ecs = '0.20' \n bevy_world_serialization = '0.20'
    mint = '0.5' \n rand = '0.10' \n ron = '0.12' \n serde = '1'";

const HOSTS: [Host; 10] = hosts! {
    "bevy-015", "bevy_math = { version = '0.15', default-features = false, features = ['rand', 'curve'] } \n rand = { version = '0.8', features = ['small_rng'] }", "bevy.rs" "glam_methods.rs";
    "bevy-016", "bevy_math = '0.16' \n rand = { version = '0.8', features = ['small_rng'] }", "bevy.rs" "glam_methods.rs";
    "bevy-017", "bevy_math = '0.17' \n rand = '0.9'", "bevy.rs" "glam_methods.rs";
    "bevy-018", "bevy_math = '0.18' \n rand = '0.9'", "bevy.rs" "glam_methods.rs";
    "bevy-019", "bevy_math = '0.19' \n rand = '0.10'", "bevy.rs" "glam_methods.rs";
    "bevy-020", BEVY_020, "bevy.rs" "glam_methods.rs";
    "glam-027", "macroquad = '0.4'", "macroquad.rs" "glam_methods.rs";
    "glam", "glam = '0.34'", "glam.rs" "glam_methods.rs";
    "nalgebra", "nalgebra = '0.35'", "nalgebra.rs";
    "std", "mint = '0.5'", "mint.rs";
};

/// These have the glam and the rand of the release before, so only their lock files are checked.
const ALIASES: [&str; 2] = ["bevy-016", "bevy-018"];

/// The locked versions of each package.
fn locked(project: &Project) -> BTreeMap<String, Vec<String>> {
    // This keeps what is locked already, so a release in the meantime changes nothing.
    project.cargo("update --workspace").unwrap();
    let mut versions = BTreeMap::<_, Vec<_>>::new();
    for entry in
        fs::read_to_string(project.0.join("Cargo.lock")).unwrap().split("[[package]]").skip(1)
    {
        let fields: Vec<_> = entry.split('"').collect();
        versions.entry(fields[1].into()).or_default().push(fields[3].into());
    }
    versions
}

fn assert_gains_no_second_version(project: &Project, feature: &str) {
    let with_this_crate = locked(project);
    let manifest = project.0.join("Cargo.toml");
    fs::write(&manifest, fs::read_to_string(&manifest).unwrap().replace("\ntoward =", "\n# "))
        .unwrap();
    // nalgebra locks several versions of glam by itself, so compare with the host alone.
    let alone = locked(project);
    for (name, versions) in &with_this_crate {
        let is_backend = ["glam", "nalgebra", "rand_core"].contains(&name.as_str());
        let is_new = !alone.contains_key(name) && !is_backend && versions.len() == 1;
        assert!(is_new || alone.get(name) == Some(versions), "{feature} locks {name} {versions:?}");
    }
}

#[test]
#[ignore = "builds four releases of bevy_math"]
fn every_host_gains_the_methods_and_keeps_its_own() {
    for Host { feature, dependencies, source } in HOSTS {
        let source = [include_str!("hosts/main.rs"), source].concat();
        let options = format!("features = ['{feature}']");
        let project = Project::new(feature, &options, dependencies, "main.rs", &source);
        if !ALIASES.contains(&feature) {
            let printed = project.cargo("run").unwrap_or_else(|error| panic!("{feature}: {error}"));
            assert_eq!(printed.trim(), "all checked");
        }
        assert_gains_no_second_version(&project, feature);
    }
}

#[test]
#[ignore = "builds Bevy's ECS"]
fn saved_scenes_load_in_bevy_020() {
    let path = format!("{CRATE}/tests/projects/hosts/scenes.rs");
    let source = format!("#[cfg(test)] #[path = {path:?}] mod scenes;");
    let options = "features = ['bevy-020']";
    let project = Project::new("scenes", options, BEVY_020, "lib.rs", &source);
    let printed = project.cargo("test --lib").unwrap_or_else(|error| panic!("{error}"));
    assert!(printed.contains("ok. 11 passed"), "{printed}");
}

#[test]
#[ignore = "resolves the whole of Bevy"]
fn a_whole_bevy_gains_no_second_version_of_anything() {
    for (feature, bevy) in [("bevy-019", "bevy = '0.19'"), ("bevy-020", "bevy = '0.20'")] {
        let project = Project::new(
            "whole-bevy",
            &format!("features = ['{feature}', 'serde']"),
            bevy,
            "lib.rs",
            "",
        );
        assert_gains_no_second_version(&project, feature);
    }
}

#[test]
#[ignore = "builds every backend"]
fn without_its_feature_std_is_not_linked() {
    // A second panic handler is an error, and `std` has one.
    let source = "#![no_std]\npub use ext::*;\n#[panic_handler] fn stop(_: &core::panic::PanicInfo) -> ! { loop {} }";
    let backends = "'serde', 'bevy-016', 'bevy-018', 'bevy-019', 'bevy-020', 'glam-031', 'glam', 'nalgebra-033', 'nalgebra-034', 'nalgebra'";
    let check = |name, features| {
        Project::new(
            name,
            &format!("default-features = false, features = [{features}]"),
            "",
            "lib.rs",
            source,
        )
        .locked()
        .cargo("check")
    };
    check("no-std", backends).unwrap_or_else(|error| panic!("{error}"));
    assert!(check("with-std", "'std'").unwrap_err().contains("duplicate lang item"));
}
