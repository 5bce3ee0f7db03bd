//! A constant for each phrase and sprite, so that a wrong name or a missing translation does not
//! compile.

use std::collections::{BTreeMap, BTreeSet};
use std::{fs, io};

use nanoserde::DeJson;

use crate::{files_under, included};

/// An object whose fields do not matter here. nanoserde cannot skip those of an empty struct.
#[derive(DeJson)]
struct Unread {
    #[nserde(default)]
    _none: bool,
}

#[derive(DeJson)]
struct Sheet {
    sprites: BTreeMap<String, Vec<String>>,
    collages: BTreeMap<String, Unread>,
}

pub fn read<T: DeJson>(path: &str) -> io::Result<T> {
    let json = fs::read_to_string(path)?;
    T::deserialize_json(&json).map_err(|error| io::Error::other(format!("{path}: {error}")))
}

pub fn constant(name: &str, kind: &str, value: &str) -> String {
    format!("pub const {}: {kind} = {value};\n", name.to_uppercase())
}

pub fn array(name: &str, kind: &str, items: &[String]) -> String {
    let list = items.join(", ").to_uppercase();
    constant(name, &format!("[{kind}; {}]", items.len()), &format!("[{list}]"))
}

/// `NAME_SERIES` lists `name_0` or `name_1` and all that are numbered on from there.
fn series(names: &BTreeSet<&str>, kind: &str) -> String {
    let of_stem = |stem: &str| {
        let first = usize::from(!names.contains(&*format!("{stem}_0")));
        let numbered = (first..).map(|number| format!("{stem}_{number}"));
        let items: Vec<_> = numbered.take_while(|name| names.contains(&**name)).collect();
        array(&format!("{stem}_series"), kind, &items)
    };
    names.iter().filter_map(|name| name.strip_suffix("_1")).map(of_stem).collect()
}

/// `NAME_BY_INPUT` has a phrase for each `InputKind`. The mouse may share the keys'.
fn by_input(names: &BTreeSet<&str>) -> String {
    let of_stem = |stem: &str| {
        let has_mouse = names.contains(&*format!("{stem}_mouse"));
        let kinds = ["keys", if has_mouse { "mouse" } else { "keys" }, "touch", "gamepad"];
        array(&format!("{stem}_by_input"), "Phrase", &kinds.map(|kind| format!("{stem}_{kind}")))
    };
    names.iter().filter_map(|name| name.strip_suffix("_touch")).map(of_stem).collect()
}

pub fn phrases() -> io::Result<String> {
    let mut phrases = Vec::new();
    for path in files_under("assets/strings", &[".json"])? {
        phrases.extend(read::<BTreeMap<String, BTreeMap<String, String>>>(&path)?);
    }
    let mut code = String::new();
    for (name, wordings) in &phrases {
        let places = |text: &String| ["{0}", "{1}", "{2}"].map(|place| text.contains(place));
        if wordings.values().map(places).collect::<BTreeSet<_>>().len() > 1 {
            return Err(io::Error::other(format!("the wordings of {name} take different values")));
        }
        let fields: String =
            wordings.iter().map(|(tag, text)| format!("{tag}: {text:?},")).collect();
        code += &constant(name, "Phrase", &format!("Phrase(&Wordings {{ {fields} }})"));
    }
    let names: BTreeSet<_> = phrases.iter().map(|(name, _)| &**name).collect();
    let all = Vec::from_iter(names.iter().map(|&name| name.to_owned()));
    Ok(code + &series(&names, "Phrase") + &by_input(&names) + &array("all", "Phrase", &all))
}

pub fn sprites() -> io::Result<String> {
    let (paths, mut listed) = (files_under("assets/sprites", &[".json"])?, Vec::new());
    for path in &paths {
        let Sheet { sprites, collages } = read(path)?;
        listed.extend(sprites.into_keys().chain(collages.into_keys()));
    }
    let numbered =
        |(index, name): (usize, &String)| constant(name, "Sprite", &format!("Sprite({index})"));
    let icon = |name: &String| {
        let short = name.strip_prefix("icon_")?.to_uppercase();
        Some(constant(&short, "super::Sprite", &format!("super::ICON_{short}")))
    };
    let sheets = Vec::from_iter(paths.iter().map(|path| included(path))).join(", ");
    Ok(listed.iter().enumerate().map(numbered).collect::<String>()
        + &series(&listed.iter().map(String::as_str).collect(), "Sprite")
        + &format!("pub mod icon {{ {} }}\n", listed.iter().filter_map(icon).collect::<String>())
        + &format!("pub(super) const NAMES: &[&str] = &{listed:?};\n")
        + &format!("pub(super) const SHEETS: &[&str] = &[{sheets}];\n"))
}
