//! The code that the manual's pages show, on Bevy's own types.

mod cameras;
mod frames;
mod recipes;
mod tweens;

#[test]
fn the_pages_show_the_code_that_is_tested() {
    let pages = [
        (include_str!("../../../../docs/cameras.md"), include_str!("cameras/page.rs")),
        (include_str!("../../../../docs/recipes.md"), include_str!("recipes/page.rs")),
        (include_str!("../../../../docs/tweens.md"), include_str!("tweens/page.rs")),
    ];
    for (page, source) in pages {
        let blocks = page.split("```rust\n").skip(1).map(|rest| rest.split("```").next().unwrap());
        let (_, items) = source.rsplit_once("\nuse ").unwrap().1.split_once("\n\n").unwrap();
        assert_eq!(blocks.collect::<Vec<_>>().join("\n"), items.replace("pub ", ""));
    }
}
