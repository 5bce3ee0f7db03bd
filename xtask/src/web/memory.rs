//! Cuts data out of the game, for the page to put back after the title screen (`app/download.js`).

use std::ops::Range;

use anyhow::{Context, Result};
use wasmparser::{DataKind, Operator, Parser, Payload};

/// What a module's memory holds at its start.
pub(super) struct Memory<'a> {
    wasm: &'a mut [u8],
    /// Each data segment's address, and its place in the file.
    segments: Vec<(usize, Range<usize>)>,
}

impl<'a> Memory<'a> {
    pub fn of(wasm: &'a mut [u8]) -> Result<Self> {
        let mut segments = Vec::new();
        for payload in Parser::new(0).parse_all(wasm) {
            let Payload::DataSection(section) = payload? else { continue };
            for segment in section {
                let segment = segment?;
                if let DataKind::Active { offset_expr, .. } = segment.kind
                    && let Operator::I32Const { value } =
                        offset_expr.get_operators_reader().read()?
                {
                    let end = usize::try_from(segment.range.end)?;
                    segments.push((usize::try_from(value)?, end - segment.data.len()..end));
                }
            }
        }
        Ok(Self { wasm, segments })
    }

    pub fn address_of(&self, bytes: &[u8]) -> Option<usize> {
        self.segments.iter().find_map(|(first, segment)| {
            let mut windows = self.wasm[segment.clone()].windows(bytes.len());
            Some(first + windows.position(|window| window == bytes)?)
        })
    }

    /// Leaves `stand_in` and then zeroes. Returns the address, the length and the bytes that were
    /// there; the numbers are 32 bits, little-endian.
    pub fn cut(&mut self, address: usize, length: usize, stand_in: &[u8]) -> Result<Vec<u8>> {
        let place = self.segments.iter().find_map(|(first, segment)| {
            let start = segment.start + address.checked_sub(*first)?;
            Some(start..start + length).filter(|place| place.end <= segment.end)
        });
        let bytes = &mut self.wasm[place.context("a cut lies outside the data")?];
        let numbers = [address, length].map(|number| (number as u32).to_le_bytes());
        let cut = [numbers.as_flattened(), bytes].concat();
        bytes.fill(0);
        bytes[..stand_in.len()].copy_from_slice(stand_in);
        Ok(cut)
    }
}
