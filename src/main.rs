//! The game: reads its arguments, then opens the window.

#![windows_subsystem = "windows"]

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::{SystemTime, UNIX_EPOCH};

use clap::Parser;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use nazobako::catalog::Opening;
use nazobako::language::Language;
use nazobako::platform::storage::{self, Folder};
use nazobako::platform::window::Options;
use nazobako::platform::{console, desktop, source};
use nazobako::profile::MemoryStore;

/// A retro pixel puzzle box: Stamp, Pegs, Nonogram and Sokoban.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    /// A level file, `-` for standard input, a level code, or a challenge's or daily's link, to open straight away
    source: Option<String>,
    /// The level of SOURCE to open, counted from 1
    #[arg(long, value_name = "N", requires = "source")]
    level: Option<NonZeroUsize>,
    /// The language, in place of the saved one
    #[arg(long, value_parser = language())]
    lang: Option<Language>,
    /// Makes the random deals repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Where saves are kept, in place of the user's data folder
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// The size of the window
    #[arg(long, value_name = "WxH", default_value = "1280x720", value_parser = window_size)]
    window: (u16, u16),
    /// Plays no sound
    #[arg(long)]
    mute: bool,
}

fn language() -> impl TypedValueParser<Value = Language> {
    PossibleValuesParser::new(Language::ALL.map(Language::tag))
        .try_map(|tag| Language::of_tag(&tag).ok_or("unknown"))
}

fn window_size(text: &str) -> Result<(u16, u16), &'static str> {
    let side = |side: &str| side.parse().ok().filter(|side| (180..=8192).contains(side));
    let sides = text.split_once('x').and_then(|(width, height)| side(width).zip(side(height)));
    sides.ok_or("expected a size such as 1280x720, with sides from 180 to 8192")
}

/// Opens on the level asked for, or else on the first that can be read.
fn open(source: &str, level: Option<NonZeroUsize>) -> Result<Opening, String> {
    if let Some(sent) = Opening::of_message(source).filter(|_| !Path::new(source).exists()) {
        return sent.map_err(|cause| format!("link: {cause}"));
    }
    let (collection, name) =
        (source::open(source).map_err(|error| error.to_string())?, source::name(source));
    let entries = &collection.levels;
    for error in entries.iter().filter_map(|entry| entry.as_ref().err()) {
        eprintln!("nazobako: {name}: {error}");
    }
    let first_readable = || entries.iter().position(Result::is_ok).unwrap_or(0);
    let (index, count) =
        (level.map_or_else(first_readable, |level| level.get() - 1), entries.len());
    let path = Some(Path::new(source)).filter(|path| path.is_file());
    let file_name = path.and_then(Path::file_name).map(|name| name.to_string_lossy().into_owned());
    Opening::new(file_name, collection, index).ok_or_else(|| match index + 1 {
        number if number > count => {
            format!("{name}: there is no level {number}; the last is {count}")
        }
        number => format!("{name}: level {number} cannot be played"),
    })
}

fn main() -> ExitCode {
    console::attach();
    let arguments = Arguments::try_parse().unwrap_or_else(|error| {
        console::alert_if_detached(&error);
        error.exit()
    });
    let opening = match arguments.source.map(|source| open(&source, arguments.level)).transpose() {
        Ok(opening) => opening,
        Err(error) => {
            console::report_fatal(error);
            return ExitCode::from(2);
        }
    };
    let time =
        || SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_nanos() as u64;
    let seed = arguments.seed.unwrap_or_else(time);
    let options = Options {
        size: arguments.window,
        seed,
        language: arguments.lang,
        opening,
        is_muted: arguments.mute,
    };
    if let Some(folder) = arguments.data_dir.or_else(storage::default_dir) {
        desktop::run(options, Folder::new(folder));
    } else {
        // With no home folder the game plays on, and says that it cannot save.
        let nowhere = MemoryStore::default();
        nowhere.fail();
        desktop::run(options, nowhere);
    }
    ExitCode::SUCCESS
}
