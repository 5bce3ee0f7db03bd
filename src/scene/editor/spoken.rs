//! A drawing in words: each cell is called by the pens that have drawn on it.

use super::Editor;
use super::easel::Easel;
use crate::scene::prelude::*;

pub(super) struct Words<'a, E: Easel> {
    editor: &'a Editor<E>,
    pens: Vec<(E::Pen, String)>,
    language: Language,
}

impl<'a, E: Easel> Words<'a, E> {
    pub(super) fn new(editor: &'a Editor<E>, language: Language) -> Self {
        let inks = E::PALETTE.map(|it| (it.pens)(&editor.draft.drawing)).unwrap_or_default();
        let ink = |((pen, _), number)| (pen, language.fill(phrase::INK_NUMBER, &[&number]));
        let pens = match inks.len() {
            0 | 1 => {
                E::PENS.iter().map(|&(pen, name, _)| (pen, language.get(name).into())).collect()
            }
            _ => inks.into_iter().zip(1..).map(ink).collect(),
        };
        Self { editor, pens, language }
    }
}

impl<E: Easel> Spoken for Words<'_, E> {
    fn size(&self) -> Size {
        self.editor.size()
    }

    fn cell(&self, cell: Cell) -> String {
        let Editor { draft, sheet, .. } = self.editor;
        let pens = self.pens.iter().filter(|(pen, _)| E::has(&draft.drawing, *sheet, cell, *pen));
        let names = self.language.list(&mut pens.map(|(_, name)| name.clone()));
        if names.is_empty() { self.language.get(phrase::SPOKEN_BLANK).to_owned() } else { names }
    }

    fn cursor(&self) -> (Cell, String) {
        let cell = self.editor.cursor;
        (cell, self.language.named(&self.language.place(cell), &self.cell(cell)))
    }
}
