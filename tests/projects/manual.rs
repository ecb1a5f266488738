//! The README and the pages, in the checkout or in the unpacked archive that `PACKAGE_ROOT` names.

use crate::CRATE;
use std::path::{Path, PathBuf};
use std::{env, fs};

fn root() -> PathBuf {
    env::var_os("PACKAGE_ROOT").map_or(CRATE.into(), PathBuf::from)
}

/// What a link calls each heading of a page.
fn anchors(page: &Path) -> Vec<String> {
    let anchor = |heading: &str| {
        let kept = heading.chars().filter(|c| c.is_alphanumeric() || " -_".contains(*c));
        kept.collect::<String>().trim().to_lowercase().replace(' ', "-")
    };
    let text = fs::read_to_string(page).unwrap();
    text.lines().filter(|line| line.starts_with('#')).map(anchor).collect()
}

#[test]
fn no_link_or_picture_dangles() {
    let files = [root(), root().join("docs")].into_iter().flat_map(|at| fs::read_dir(at).unwrap());
    let pages = files.map(|file| file.unwrap().path());
    let mut links = 0;
    for page in pages.filter(|path| path.extension().is_some_and(|end| end == "md")) {
        for rest in fs::read_to_string(&page).unwrap().split("](").skip(1) {
            let link = rest.split(')').next().unwrap();
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let is_there = target.exists()
                && (anchor.is_empty() || anchors(&target).iter().any(|name| name == anchor));
            assert!(is_there, "{} links to {link}", page.display());
            links += 1;
        }
    }
    assert!(links > 20, "found only {links} links");
}

#[test]
fn the_readme_shows_the_program_that_is_built_beside_the_games() {
    let program = include_str!("../../examples/game/src/bin/camera.rs");
    assert!(fs::read_to_string(root().join("README.md")).unwrap().contains(program));
}

#[test]
fn what_people_type_is_a_search_term() {
    let terms = [
        ("methods/motion.rs", "ease_toward", "tween,smoothstep"),
        ("methods/motion.rs", "velocity_toward", "rigid body,PD controller"),
        ("follower/methods.rs", "update", "predict"),
        ("follower/state.rs", "TowardFollower", "per axis"),
    ];
    for (file, item, terms) in terms {
        let source = fs::read_to_string(root().join("src").join(file)).unwrap();
        let start = source
            .find(&format!("fn {item}("))
            .or(source.find(&format!("struct {item}<")))
            .unwrap();
        let attributes = source[..start].rsplit("///").next().unwrap();
        assert!(terms.split(',').all(|term| attributes.contains(&format!("{term:?}"))), "{item}");
    }
}
