//! The playground, used as a person would, but with no real window.

mod layout;
mod motion;
mod settings;
mod typing;
mod window;
