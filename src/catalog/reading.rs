//! The slow half of an import: reading what came in, a slice at a time. It changes nothing, so it
//! can be cancelled.

use std::sync::Arc;

use percent_encoding::percent_decode_str;

use crate::exchange::File;
use crate::format::link::{self, Link};
use crate::format::{self, Collection, Entry, Source, code, printable};
use crate::language::{Message, phrase};
use crate::profile::{Export, Fault, ImportedPack, Profile};
use crate::puzzle::work::Gauge;

/// All that came in together.
pub(crate) enum Incoming {
    Files(Vec<File>),
    Text(String),
}

/// One file or text, read.
pub(crate) struct Parcel {
    /// `None` for pasted text.
    pub(super) file_name: Option<String>,
    pub(super) goods: Option<Goods>,
    pub(super) problems: Vec<Message>,
}

pub(super) enum Goods {
    Profile(Export),
    /// With how many of its levels are here already.
    Pack(ImportedPack, usize),
    Single(Entry),
    Linked(Entry),
    Sent(Link),
}

impl Incoming {
    /// `known` are the packs that the player has.
    pub(crate) async fn read(self, known: &[Arc<ImportedPack>], gauge: Gauge<'_>) -> Vec<Parcel> {
        let mut parcels = self.parcels(gauge).await;
        for parcel in &mut parcels {
            if let Some(Goods::Pack(pack, shared)) = &mut parcel.goods {
                *shared = pack.shared_with(known, gauge.meter).await;
            }
        }
        parcels
    }

    async fn parcels(self, gauge: Gauge<'_>) -> Vec<Parcel> {
        let files = match self {
            Self::Text(text) => return vec![Parcel::of_text(&text, gauge).await],
            Self::Files(files) => files,
        };
        let length = |file: &File| file.bytes.as_ref().map_or(0, Vec::len);
        let (total, mut done, mut parcels) = (files.iter().map(length).sum(), 0, Vec::new());
        for file in files {
            let gauge = gauge.part(done..done + length(&file), total);
            done += length(&file);
            let parcel = match &file.bytes {
                Ok(bytes) if Profile::is_export(bytes) => Parcel::of_profile(bytes, gauge).await,
                Ok(bytes) => Parcel::of_source(Some(&file.name), Source::Bytes(bytes), gauge).await,
                Err(error) => Parcel::unreadable(error.clone()),
            };
            parcels.push(Parcel { file_name: Some(printable(&file.name)), ..parcel });
        }
        parcels
    }
}

impl Parcel {
    fn refused(cause: impl Into<Message>) -> Self {
        Self { file_name: None, goods: None, problems: vec![cause.into()] }
    }

    fn unreadable(error: impl Into<Message>) -> Self {
        Self::refused(Message::Phrase(phrase::FILE_REFUSED, vec![error.into()]))
    }

    async fn of_profile(bytes: &[u8], gauge: Gauge<'_>) -> Self {
        if bytes.len() > Export::MAX_BYTES {
            return Self::refused(phrase::PROFILE_TOO_LARGE);
        }
        match Export::read(bytes, gauge).await {
            Ok(export) => {
                Self { file_name: None, goods: Some(Goods::Profile(export)), problems: Vec::new() }
            }
            Err(Fault::Damaged) => Self::refused(phrase::PROFILE_DAMAGED),
            Err(Fault::Newer) => Self::refused(phrase::PROFILE_NEWER),
        }
    }

    async fn of_text(text: &str, gauge: Gauge<'_>) -> Self {
        if Profile::is_export(text.as_bytes()) {
            return Self::of_profile(text.as_bytes(), gauge).await;
        }
        let plain = Self::of_source(None, Source::Text(text), gauge).await;
        // A level file may have a link among its notes.
        let Some(code) = plain.goods.is_none().then(|| linked_code(text)).flatten() else {
            return plain;
        };
        match Self::of_source(None, Source::Text(&code), gauge).await {
            Self { goods: Some(Goods::Single(entry)), .. } => Self::of_link(entry),
            other => other,
        }
    }

    pub(super) fn of_link(entry: Entry) -> Self {
        Self { file_name: None, goods: Some(Goods::Linked(entry)), problems: Vec::new() }
    }

    pub(super) fn of_sent(link: Link) -> Self {
        Self { file_name: None, goods: Some(Goods::Sent(link)), problems: Vec::new() }
    }

    /// What holds no level may be a message with a challenge or a daily's link in it.
    fn or_sent(self, source: Source) -> Self {
        let text = match source {
            _ if self.goods.is_some() => return self,
            Source::Text(text) => text,
            Source::Bytes(bytes) => str::from_utf8(bytes).unwrap_or_default(),
        };
        link::find(text).map_or(self, |link| link.map_or_else(Self::unreadable, Self::of_sent))
    }

    async fn of_source(name: Option<&str>, source: Source<'_>, gauge: Gauge<'_>) -> Self {
        match format::read_in_slices(source, gauge.part(0..2, 3)).await {
            Ok(file) => Self::of_levels(name, file, gauge.part(2..3, 3)).await,
            Err(error) => Self::unreadable(error),
        }
        .or_sent(source)
    }

    pub(super) async fn of_levels(
        name: Option<&str>,
        mut file: Collection,
        gauge: Gauge<'_>,
    ) -> Self {
        let refusal = |(level, number): (&format::Parsed<Entry>, usize)| {
            let bad = level.as_ref().err()?;
            let values = vec![number.into(), bad.line.into(), bad.cause.clone()];
            Some(Message::Phrase(phrase::LEVEL_REFUSED, values))
        };
        let problems: Vec<_> = file.levels.iter().zip(1..).filter_map(refusal).collect();
        let stem = name.map(|name| printable(name.rsplit_once('.').map_or(name, |it| it.0)));
        file.title = file.title.or(stem.filter(|stem| !stem.is_empty()));
        let goods = match &file.levels[..] {
            [Ok(entry)] if !file.is_pack => {
                let (title, author) =
                    (entry.title.clone().or(file.title), entry.author.clone().or(file.author));
                Some(Goods::Single(Entry { title, author, ..entry.clone() }))
            }
            all if all.len() == problems.len() => None,
            _ => Some(Goods::Pack(ImportedPack::of_file_in_slices(&file, gauge).await, 0)),
        };
        Self { file_name: name.map(printable), goods, problems }
    }
}

/// The code in the first link to a level, which may stand in a message and be escaped.
fn linked_code(text: &str) -> Option<String> {
    text.split_whitespace().find_map(|word| {
        let (_, escaped) = word.split_once("://")?.1.split_once('#')?;
        let code = percent_decode_str(escaped).decode_utf8_lossy();
        code::kind_of(&code).map(|_| code.into_owned())
    })
}
