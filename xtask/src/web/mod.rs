//! The static site: the page, the service worker and icons, and a release's code in a folder named
//! by its hash, so that no cache can mix two releases.

mod deals;
mod fonts;
mod memory;
mod server;
mod tables;

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;
use lzma_rust2::{LzmaOptions, LzmaWriter};
use xshell::{Shell, cmd};

use crate::icon;
use crate::metadata::Metadata;
pub use deals::print_deals;
use memory::Memory;

const TARGET: &str = "wasm32-unknown-unknown";
const SOURCE: &str = "platforms/web";
pub const SITE: &str = "dist/web";
const GAME: &str = "nazobako.wasm.lzma";
const FONTS: &str = "fonts.lzma";
const TABLES: &str = "tables.lzma";
const PAGE: &str = "index.html";
const WORKER: &str = "service-worker.js";
/// Gzipped.
const MOST_KB_BEFORE_TITLE: usize = 1_200;
const MOST_KB_IN_ALL: usize = 1_600;
const BACKGROUND: [u8; 4] = [0x26, 0x1a, 0x2b, 0xff];

/// By path, with `/` between folders.
type Files = BTreeMap<String, Vec<u8>>;

pub fn build(shell: &Shell) -> Result<()> {
    let site = assemble(compile(shell)?, fixed_files(shell)?)?;
    shell.remove_path(SITE)?;
    for (path, bytes) in &site {
        shell.write_file(Path::new(SITE).join(path), bytes)?;
    }
    let is_early = |path: &str| !path.ends_with(FONTS) && !path.ends_with(TABLES);
    check_size("before the title", MOST_KB_BEFORE_TITLE, &site, is_early)?;
    check_size("in all", MOST_KB_IN_ALL, &site, |_| true)
}

fn check_size(part: &str, limit: usize, site: &Files, counts: fn(&str) -> bool) -> Result<()> {
    let sizes = site.iter().filter(|(path, _)| counts(path)).map(|(_, bytes)| gzipped_size(bytes));
    let kilobytes = sizes.sum::<Result<usize>>()?.div_ceil(1_000);
    ensure!(kilobytes <= limit, "{SITE} is {kilobytes} KB gzipped {part}; the limit is {limit}");
    println!("{SITE}: {kilobytes} KB gzipped {part}, of {limit} KB allowed");
    Ok(())
}

pub fn serve(shell: &Shell, port: u16) -> Result<()> {
    build(shell)?;
    server::run(&shell.current_dir().join(SITE), port)
}

/// The game, its scripts, and the gl.js of the very miniquad that it is built with.
fn compile(shell: &Shell) -> Result<Files> {
    let library = cmd!(shell, "rustc --print target-libdir --target {TARGET}").read()?;
    ensure!(
        shell.path_exists(library),
        "Rust lacks the web target: run `rustup target add {TARGET}`"
    );
    let metadata = Metadata::of_target(shell, TARGET)?;
    let built = metadata.target_directory.join(TARGET).join("web");
    let link_map = |package: &str| built.join(package).with_extension("map");
    for package in ["nazobako", "unpack"] {
        cmd!(shell, "cargo rustc --package {package} --lib --crate-type cdylib")
            .args(["--profile", "web", "--target", TARGET, "--"])
            .arg("-Clink-arg=--compress-relocations")
            .arg(format!("-Clink-arg=--Map={}", link_map(package).display()))
            .run()?;
    }

    let mut paths = shell.read_dir(Path::new(SOURCE).join("app"))?;
    paths.push(metadata.package("miniquad")?.manifest_path.with_file_name("js").join("gl.js"));
    paths.push(built.join("unpack.wasm"));
    let mut code = read(shell, paths)?;
    let mut game = shell.read_binary_file(built.join("nazobako.wasm"))?;
    let mut memory = Memory::of(&mut game)?;
    let fonts = fonts::cut_out(&mut memory, &shell.current_dir())?;
    let tables = tables::cut_out(&mut memory, &shell.read_file(link_map("nazobako"))?)?;
    for (name, bytes) in [(GAME, game), (FONTS, fonts), (TABLES, tables)] {
        code.insert(name.to_owned(), packed(&bytes)?);
    }
    Ok(code)
}

fn packed(whole: &[u8]) -> Result<Vec<u8>> {
    let bytes = unpack::streams::split(whole);
    // WebAssembly has no alignment for the position bits to find.
    let options =
        LzmaOptions { dict_size: 1 << 22, pb: 0, nice_len: 273, ..LzmaOptions::with_preset(9) };
    let mut writer = LzmaWriter::new_use_header(Vec::new(), &options, Some(bytes.len() as u64))?;
    writer.write_all(&bytes)?;
    Ok(writer.finish()?)
}

/// The files whose addresses stay the same from release to release.
fn fixed_files(shell: &Shell) -> Result<Files> {
    let names = [PAGE, WORKER, "manifest.webmanifest"];
    let mut files = read(shell, names.map(|name| Path::new(SOURCE).join(name)))?;
    files.insert("CREDITS.md".to_owned(), shell.read_binary_file("CREDITS.md")?);
    for side in [32, 192, 512] {
        files.insert(format!("icon-{side}.png"), icon::png(side, side, [0; 4])?);
    }
    // iOS and Android cut these to shapes of their own.
    files.insert("icon-180.png".to_owned(), icon::png(180, 128, BACKGROUND)?);
    files.insert("icon-maskable.png".to_owned(), icon::png(512, 288, BACKGROUND)?);
    Ok(files)
}

fn read(shell: &Shell, paths: impl IntoIterator<Item = PathBuf>) -> Result<Files> {
    let name = |path: &Path| path.file_name().unwrap_or_default().display().to_string();
    // Hidden files are an editor's or the system's, and many hosts do not serve them.
    let paths = paths.into_iter().filter(|path| !name(path).starts_with('.'));
    paths.map(|path| Ok((name(&path), shell.read_binary_file(&path)?))).collect()
}

/// Puts the code in its folder, and tells the page and the service worker where that is.
fn assemble(code: Files, mut site: Files) -> Result<Files> {
    let mut hasher = DefaultHasher::new();
    (&code, &site).hash(&mut hasher);
    let release = format!("{:016x}", hasher.finish());
    let wasm_bytes = code[GAME].len().to_string();
    site.extend(code.into_iter().map(|(name, bytes)| (format!("{release}/{name}"), bytes)));

    let kept = site.keys().map(String::as_str).filter(|path| ![PAGE, WORKER].contains(path));
    let kept = kept.collect::<Vec<_>>().join(" ");
    for name in [PAGE, WORKER] {
        let text = str::from_utf8(&site[name])?
            .replace("{{release}}", &release)
            .replace("{{wasm_bytes}}", &wasm_bytes)
            .replace("{{files}}", &kept);
        site.insert(name.to_owned(), text.into_bytes());
    }
    Ok(site)
}

fn gzipped_size(bytes: &[u8]) -> Result<usize> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_to_any_file_makes_a_new_release() {
        let worker = |wasm: &str, page: &str| {
            let site = [(PAGE.into(), page.into()), (WORKER.into(), "{{files}}".into())];
            assemble([(GAME.into(), wasm.into())].into(), site.into()).unwrap()[WORKER].clone()
        };
        assert!(worker("a", "b").ends_with(b"/nazobako.wasm.lzma"));
        assert_eq!(worker("a", "b"), worker("a", "b"));
        assert_ne!(worker("a", "b"), worker("c", "b"));
        assert_ne!(worker("a", "b"), worker("a", "c"));
    }
}
