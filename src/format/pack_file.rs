//! A pack as one file: in its puzzle's usual format where there is one, and else as codes.

use super::text::Lines;
use super::write::{Output, XML_DECLARATION};
use super::{Entry, Target, code_pack};

/// As a comment at the top, it tells a pack of one level from a lone level.
const MARK: &str = "Nazobako pack";

/// The extension of the file, and its text.
pub fn write(title: &str, entries: &[Entry]) -> (&'static str, String) {
    if let Ok(boards) = super::write(Target::Xsb, Some(title), entries) {
        return ("sok", format!(":: {MARK}\n{boards}"));
    }
    if let Ok(markup) = super::write(Target::Xml, Some(title), entries) {
        let opening = format!("{XML_DECLARATION}\n<!-- {MARK} -->");
        return ("xml", markup.replacen(XML_DECLARATION, &opening, 1));
    }
    let mut file = Output(format!("; {MARK}\n"));
    code_pack::write(&mut file, title, entries);
    ("txt", file.0)
}

pub(super) fn is_marked(text: &str) -> bool {
    let is_comment_mark = |symbol| ":;<!-> ".contains(symbol);
    Lines::of(text).take(2).any(|line| line.text.trim_matches(is_comment_mark) == MARK)
}
