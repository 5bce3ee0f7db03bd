//! Fitting text to a width, and writing numbers.

use super::font::Face;

/// The distance between lines of the text face.
pub(crate) const LINE: i32 = 13;

/// Japanese breaks between any two characters, except before these.
const NEVER_FIRST: &str = "、。！？ー」）・…ぁぃぅぇぉっゃゅょァィゥェォッャュョ";

/// Where a line may end, from the most natural place to the least.
#[derive(Clone, Copy)]
enum Break {
    Sentence,
    Phrase,
    Anywhere,
}

impl Break {
    fn is_between(self, before: char, after: char) -> bool {
        let is_wide = |symbol: char| symbol >= '\u{3000}';
        let is_hiragana = |symbol| ('ぁ'..='ん').contains(&symbol);
        // A Japanese phrase ends in hiragana, and the next mostly starts in another script.
        let ends_phrase = is_hiragana(before) && before != 'お' && !is_hiragana(after);
        let allowed = match self {
            Self::Sentence => "、。！？".contains(before) || ".!?".contains(before) && after == ' ',
            Self::Phrase => "、。！？をはへ ".contains(before) || after == ' ' || ends_phrase,
            Self::Anywhere => before == ' ' || after == ' ' || is_wide(before) || is_wide(after),
        };
        allowed && !NEVER_FIRST.contains(after)
    }
}

/// Breaks text into as few lines as fit `width`, at the most natural places that allows.
pub(crate) fn wrap(face: Face, text: &str, width: i32) -> Vec<&str> {
    text.lines().flat_map(|paragraph| wrap_within(face, paragraph, width, 0)).collect()
}

/// Like [`wrap`], but spends up to `room` lines on more natural breaks.
pub(crate) fn wrap_within(face: Face, text: &str, width: i32, room: usize) -> Vec<&str> {
    if !text.is_empty() && !text.contains('\n') && face.width(text) <= width {
        return vec![text.trim_end()];
    }
    let breaks = [Break::Sentence, Break::Phrase, Break::Anywhere];
    let wrapping = |skip: usize| -> Vec<_> {
        text.lines()
            .flat_map(|paragraph| wrap_at(&breaks[skip..], face, paragraph, width))
            .collect()
    };
    (0..breaks.len()).map(wrapping).min_by_key(|lines| lines.len().max(room)).unwrap_or_default()
}

/// Ends each line at the last break of the first kind that it has.
fn wrap_at<'a>(breaks: &[Break], face: Face, mut text: &'a str, width: i32) -> Vec<&'a str> {
    let mut lines = Vec::new();
    while !text.is_empty() {
        let mut used = -1;
        let overflow = text.char_indices().find(|&(index, symbol)| {
            used += face.glyph(symbol).advance();
            used > width && index > 0
        });
        let end = overflow.map_or(text.len(), |(limit, _)| {
            let last = |kind: &Break| {
                let pairs = text.chars().zip(text.char_indices().skip(1));
                let within = pairs.take_while(|&(_, (index, _))| index <= limit);
                within.filter(|&(before, (_, after))| kind.is_between(before, after)).last()
            };
            breaks.iter().find_map(last).map_or(limit, |(_, (index, _))| index)
        });
        lines.push(text[..end].trim_end());
        text = text[end..].trim_start();
    }
    lines
}

/// Shortens a name or title from outside to fit, ending it with an ellipsis.
pub(crate) fn shortened(text: &str, width: i32) -> String {
    if Face::Text.width(text) <= width {
        return text.to_owned();
    }
    let mut room = width - Face::Text.width("…");
    let fits = |symbol: &char| {
        room -= Face::Text.glyph(*symbol).advance();
        room >= 0
    };
    text.chars().take_while(fits).chain(['…']).collect()
}

/// A whole number of any size with commas between thousands.
pub fn grouped(number: &impl ToString) -> String {
    let digits = number.to_string();
    let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
    groups.collect::<Vec<_>>().join(",")
}

#[derive(Clone, Copy)]
pub enum Precision {
    Seconds,
    Tenths,
    Milliseconds,
}

/// A time as `m:ss`, with any fraction rounded down.
pub fn clock(ms: u64, precision: Precision) -> String {
    let (minutes, seconds) = (ms / 60_000, ms / 1_000 % 60);
    match precision {
        Precision::Seconds => format!("{minutes}:{seconds:02}"),
        Precision::Tenths => format!("{minutes}:{seconds:02}.{}", ms / 100 % 10),
        Precision::Milliseconds => format!("{minutes}:{seconds:02}.{:03}", ms % 1_000),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Wraps to the width of the first line expected.
    fn check(text: &str, expected: &[&str]) {
        assert_eq!(wrap(Face::Text, text, Face::Text.width(expected[0]) + 1), expected);
    }

    #[test]
    fn english_breaks_at_spaces_and_long_words_anywhere() {
        check("push every crate", &["push every", "crate"]);
        check("0000000", &["000", "000", "0"]);
        check("first\nend", &["first", "end"]);
    }

    #[test]
    fn japanese_never_starts_a_line_with_a_full_stop() {
        check("あいうえお", &["あいう", "えお"]);
        assert_eq!(wrap(Face::Text, "あいう。", Face::Text.width("あいう")), ["あい", "う。"]);
    }

    #[test]
    fn a_sentence_or_phrase_stays_whole_where_that_costs_no_line() {
        let lines = |text, most| wrap(Face::Text, text, Face::Text.width(most));
        assert_eq!(lines("Go on. Push it", "Go on. Push "), ["Go on.", "Push it"]);
        assert_eq!(lines("荷物を押します", "荷物を押し"), ["荷物を", "押します"]);
    }

    #[test]
    fn a_long_name_is_shortened_to_fit() {
        let short = shortened("Bartholomew the Third", 50);
        assert!(short.starts_with("Bartho") && short.ends_with('…'));
        assert!(Face::Text.width(&short) <= 50);
    }

    #[test]
    fn numbers_read_as_people_write_them() {
        assert_eq!([7, 999, 18_448].map(|number| grouped(&number)), ["7", "999", "18,448"]);
        assert_eq!(clock(65_049, Precision::Milliseconds), "1:05.049");
        assert_eq!(clock(59_999, Precision::Tenths), "0:59.9");
    }
}
