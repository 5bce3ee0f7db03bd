//! Wins the first level of each puzzle by touch.

use anyhow::{Context, Result, bail, ensure};
use nazobako::catalog::shipped::packs;
use nazobako::format::code;
use nazobako::language::{Phrase, phrase};
use nazobako::puzzle::inquest::Searchable;
use nazobako::puzzle::nonogram::{Depth, Mark, Nonogram, deduce};
use nazobako::puzzle::pegs::{Move, Pegs};
use nazobako::puzzle::sokoban::{self, Objective, Sokoban, Verdict};
use nazobako::puzzle::stamp::Stamp;
use nazobako::puzzle::work::finish;
use nazobako::puzzle::{Cell, Puzzle, Registered, Size};
use nazobako::ui::canvas::Paint;
use nazobako::ui::geometry::{Point, Rect};
use nazobako::ui::palette;

use super::tester::Tester;

const UNSOLVED: &str = "the level has no solution";

/// Each from the title screen.
pub fn win_each(tester: &mut Tester) -> Result<()> {
    win(tester, phrase::STAMP, stamp)?;
    win(tester, phrase::PEGS, jump)?;
    win(tester, phrase::NONOGRAM, paint)?;
    win(tester, phrase::SOKOBAN, push)
}

fn win<P: Registered>(
    tester: &mut Tester,
    name: Phrase,
    play: fn(&mut Tester, &P) -> Result<()>,
) -> Result<()> {
    let (kind, pack) = (P::KIND, &packs(P::KIND)[0]);
    let level = &pack.entries[0].level;
    tester.press(&[name])?;
    tester.press_label(&pack.title)?;
    tester.press_label(&format!("{} 1", pack.title))?;
    tester.screenshot(kind.name())?;
    play(tester, P::of(level).context("the level is of another puzzle")?)?;
    tester.screenshot(&format!("{}-won", kind.name()))?;
    ensure!(tester.saved().status(&code::write(level)).solved, "the win was not saved");
    tester.back_to_title()
}

/// For a level with one die, which fills its corners.
fn stamp(tester: &mut Tester, level: &Stamp) -> Result<()> {
    let (size, die) = (level.blank().size(), level.dies()[0].size());
    let side_by_side = tester.twin.sprites("block_");
    let blocks = &side_by_side[side_by_side.len() - size.area()..];
    for place in level.solve().context(UNSOLVED)? {
        let first = blocks[size.index(place.corner)];
        let (w, h) = (first.w * i32::from(die.width), first.h * i32::from(die.height));
        let (ghosts, goal) = (tester.twin.sprites("ghost_"), first.corner().shifted(w / 2, h / 2));
        tester.swipe(ghosts[0].corner().shifted(w / 2, h / 2), goal)?;
        tester.tap(goal)?;
    }
    Ok(())
}

fn jump(tester: &mut Tester, level: &Pegs) -> Result<()> {
    let holes = tester.twin.sprites("hole");
    for next in level.solve().context(UNSOLVED)? {
        let touched = match next {
            Move::Remove(hole) => vec![hole],
            Move::Jump { from, to } => vec![from, to],
        };
        touched.into_iter().try_for_each(|hole| tester.tap(holes[hole.index()].centre()))?;
    }
    Ok(())
}

/// Gives the middle of each cell of the nonogram on screen.
pub fn grid(tester: &mut Tester, size: Size) -> Result<impl Fn(Cell) -> Point + use<>> {
    let draws = tester.twin.look().draws.into_iter();
    let paper = draws.filter(|it| matches!(it.paint, Paint::Solid) && it.tint == palette::WHITE);
    let Rect { x, y, w, .. } =
        paper.map(|it| it.place).max_by_key(|it| it.w * it.h).context("there is no grid")?;
    let side = w / i32::from(size.width);
    let offset = move |index: u8| i32::from(index) * side + side / 2;
    Ok(move |cell: Cell| Point::new(x + offset(cell.column), y + offset(cell.row)))
}

fn paint(tester: &mut Tester, level: &Nonogram) -> Result<()> {
    let (middle_of, blank) =
        (grid(tester, level.size())?, vec![Mark::Unknown; level.size().area()]);
    let marks = finish(|meter| deduce(level.clone(), blank, Depth::Search, meter));
    let cells = level.size().cells().zip(marks.context(UNSOLVED)?);
    cells
        .filter(|&(_, it)| it == Mark::FILLED)
        .try_for_each(|(cell, _)| tester.tap(middle_of(cell)))
}

fn push(tester: &mut Tester, level: &Sokoban) -> Result<()> {
    let solving =
        |meter| sokoban::solve(level.clone(), level.start(), Objective::Any, 16 << 20, meter);
    let Verdict::Solved(steps) = finish(solving) else { bail!(UNSOLVED) };
    let (middle, reach) = (tester.window.centre(), tester.window.w / 8);
    steps.into_iter().try_for_each(|step| {
        let (across, down) = step.offset();
        tester.swipe(middle, middle.shifted(across * reach, down * reach))
    })
}
