//! Turns `assets/` and `levels/` into Rust for `src/` to include, and helps the linker.

mod alsa;
mod assets;
mod music;

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    for watched in ["build", "assets", "levels"] {
        println!("cargo::rerun-if-changed={watched}");
    }
    let is_linux = env::var("CARGO_CFG_TARGET_OS").is_ok_and(|os| os == "linux");
    if is_linux && env::var_os("CARGO_FEATURE_GUI").is_some() {
        alsa::offer_to_linker()?;
    }
    if env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32") {
        // quad-snd names no module for its imports, which from Rust 1.96 is an error without this.
        println!("cargo::rustc-link-arg=--import-undefined");
    }
    let out = env::var_os("OUT_DIR").ok_or_else(|| io::Error::other("OUT_DIR is not set"))?;
    let write = |name, code| fs::write(Path::new(&out).join(name), code);
    write("level_files.rs", level_files()?)?;
    write("phrases.rs", assets::phrases()?)?;
    write("sprites.rs", assets::sprites()?)?;
    write("tunes.rs", music::tunes()?)
}

fn level_files() -> io::Result<String> {
    let mut table = String::from("&[\n");
    for path in files_under("levels", &[".non", ".sok", ".txt", ".xsb"])? {
        let (name, text) = (&path["levels/".len()..], included(&path));
        table += &format!("File {{ path: {name:?}, text: {text} }},\n");
    }
    Ok(table + "]\n")
}

/// An expression for the text of a file.
fn included(path: &str) -> String {
    format!(r#"include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", {path:?}))"#)
}

/// In name order, and with `/` between folders on every system.
fn files_under(folder: &str, extensions: &[&str]) -> io::Result<Vec<String>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = format!("{folder}/{}", entry?.file_name().display());
        if Path::new(&path).is_dir() {
            files.extend(files_under(&path, extensions)?);
        } else if extensions.iter().any(|extension| path.ends_with(extension)) {
            files.push(path);
        }
    }
    files.sort();
    Ok(files)
}
