//! Prints the tables of `README.md`. `cargo bench -- WORD` runs the rows that match.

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
