//! The crate as a dependency of other projects, each generated and built by Cargo.

mod code_size;
mod diagnostics;
mod downstream;
mod features;
mod layers;
mod manual;
mod no_panic;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const CRATE: &str = env!("CARGO_MANIFEST_DIR");

/// What `nm` lists of a file in the target folder.
fn symbols(file: &str) -> String {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name(file);
    let listing =
        Command::new("nm").args(["--print-size", "--demangle", "--radix=d"]).arg(path).output();
    String::from_utf8(listing.unwrap().stdout).unwrap()
}

struct Project(PathBuf);

impl Project {
    /// A project with no lock file. `options` go into its dependency on this crate.
    fn new(name: &str, options: &str, dependencies: &str, file: &str, source: &str) -> Self {
        let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        if root.exists() {
            fs::remove_dir_all(&root).unwrap();
        }
        fs::create_dir_all(root.join("src")).unwrap();
        let manifest = format!(
            "[package]\nname = 'user-{name}'\nedition = '2024'\n[workspace]\n\
             [profile.dev]\ndebug = false\n[lints.rust]\nwarnings = 'deny'\n\
             [dependencies]\ntoward = {{ path = '{CRATE}', {options} }}\n{dependencies}\n"
        );
        fs::write(root.join("Cargo.toml"), manifest).unwrap();
        fs::write(root.join("src").join(file), source).unwrap();
        Self(root)
    }

    /// With the crate's own lock file, nothing new has to be fetched.
    fn locked(self) -> Self {
        fs::copy(format!("{CRATE}/Cargo.lock"), self.0.join("Cargo.lock")).unwrap();
        self
    }

    /// Returns what the command printed. On failure, that is followed by its error output.
    fn cargo(&self, command: &str) -> Result<String, String> {
        let output = Command::new(env!("CARGO"))
            .arg("--quiet")
            .args(command.split(' '))
            // The crate's own, so that what it has built already is not built again.
            .env("CARGO_TARGET_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap())
            .current_dir(&self.0)
            .output()
            .unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        let (printed, errors) = (text(output.stdout), text(output.stderr));
        if output.status.success() { Ok(printed) } else { Err(printed + &errors) }
    }
}
