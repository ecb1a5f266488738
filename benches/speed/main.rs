//! Prints the tables of `docs/speed.md`. `cargo bench -- WORD` runs the rows that match.

mod crowds;
mod race;
mod row;
mod shapes;
mod sweep;
mod tables;
mod textbook;

fn main() {
    tables::print();
    sweep::print();
}
