// Wins small levels from what a reader is told of them.

const WAYS = { ArrowLeft: [-1, 0], ArrowUp: [0, -1], ArrowRight: [1, 0], ArrowDown: [0, 1] };

const numbers = (text) => text.match(/\d+/g).map(Number);

/** The moves to the nearest state that wins. `next` gives pairs of a move and a state. */
function search(start, next, wins) {
  const paths = new Map([[JSON.stringify(start), []]]);
  for (const [key, path] of paths) {
    const state = JSON.parse(key);
    if (wins(state)) return path;
    for (const [move, after] of next(state)) {
      if (!paths.has(JSON.stringify(after))) paths.set(JSON.stringify(after), [...path, move]);
    }
  }
  throw new Error(`no win from ${JSON.stringify(start)}`);
}

/** A copy of some rows, with each `[x, y, value]` put in. */
function changed(rows, ...changes) {
  const copy = structuredClone(rows);
  for (const [x, y, value] of changes) copy[y][x] = value;
  return copy;
}

const cellsOf = (rows) => rows.flatMap((row, y) => row.map((value, x) => [x, y, value]));

/** Presses arrows until the focus says that it is on the cell, and then Space. */
async function choose(reader, [x, y]) {
  for (;;) {
    const { name } = await reader.focused();
    const [row, column] = [/row (\d+)/i, /column (\d+)/i].map((it) => name.match(it)[1] - 1);
    if (row === y && column === x) return reader.game.press("Space");
    const across = column < x ? "ArrowRight" : "ArrowLeft";
    await reader.game.press(row === y ? across : row < y ? "ArrowDown" : "ArrowUp");
  }
}

async function describe(reader) {
  await reader.game.press(".");
  return reader.hears(/^Board of/);
}

/** The focused cell says more than the others, after a colon. */
async function plainGrid(reader) {
  return (await reader.grid()).map((row) => row.map((name) => name.match(/: (.*?)\./)?.[1] ?? name));
}

async function stamp(reader) {
  const words = await describe(reader);
  const letters = (text) => text.split(", ").map((row) => row.split(" "));
  const [die, target] = [/Stamp 1: (.*?)\./, /by rows: (.*?)\./].map((it) => letters(words.match(it)[1]));
  const expand = (run) => Array(Number(run.match(/^\d+/) ?? 1)).fill(run.match(/[A-Z]/)[0]);
  const board = [...words.matchAll(/Row \d+: (.*?)\./g)].map((row) => row[1].split(", ").flatMap(expand));
  const corners = cellsOf(board).filter(([x, y]) => board[y + die.length - 1]?.[x + die[0].length - 1]);
  const print = (rows, [x, y]) => changed(rows, ...cellsOf(die).map(([i, j, it]) => [x + i, y + j, it]));
  const next = (rows) => corners.map((corner) => [corner, print(rows, corner)]);
  for (const corner of search(board, next, (rows) => `${rows}` === `${target}`)) await choose(reader, corner);
}

async function pegs(reader) {
  const slants = /rise together/.test(await describe(reader)) ? [[1, 1], [-1, -1]] : [];
  const names = await plainGrid(reader);
  const start = names.map((row) => row.map((name) => (name === "gap" ? null : name.includes("peg"))));
  const jumps = (rows, [x, y]) =>
    [...Object.values(WAYS), ...slants]
      .map(([i, j]) => [[x + i, y + j], [x + 2 * i, y + 2 * j]])
      .filter(([over, to]) => rows[over[1]]?.[over[0]] && rows[to[1]]?.[to[0]] === false)
      .map(([over, to]) => [[[x, y], to], changed(rows, [x, y, false], [...over, false], [...to, true])]);
  const pegsOf = (rows) => cellsOf(rows).filter((cell) => cell[2]);
  const gold = cellsOf(names).find((cell) => cell[2].includes("gold"));
  const wins = (rows) => pegsOf(rows).length === 1 && (!gold || rows[gold[1]][gold[0]]);
  const next = (rows) => pegsOf(rows).flatMap((peg) => jumps(rows, peg));
  for (const cell of search(start, next, wins).flat()) await choose(reader, cell);
}

async function nonogram(reader) {
  const grid = await reader.grid();
  const clue = (name) => `${numbers(name.split(":")[1]).filter(Boolean)}`;
  const [columns, rows] = [grid.pop().map(clue), grid.map((row) => clue(row.at(-1)))];
  const runs = (line) => `${(line.join("").match(/1+/g) ?? []).map((run) => run.length)}`;
  const lines = [...Array(2 ** columns.length).keys()].map((bits) => columns.map((_, x) => (bits >> x) & 1));
  const next = (done) => lines.filter((it) => runs(it) === rows[done.length]).map((it) => [it, [...done, it]]);
  const fits = (done) => columns.every((wanted, x) => runs(done.map((row) => row[x])) === wanted);
  const picture = search([], next, (done) => done.length === rows.length && fits(done));
  for (const cell of cellsOf(picture).filter((it) => it[2])) await choose(reader, cell);
}

async function sokoban(reader) {
  const names = await plainGrid(reader);
  const [column, row] = cellsOf(names).find((cell) => cell[2].startsWith("you"));
  const start = { x: column, y: row, crates: names.map((line) => line.map((name) => name.includes("crate"))) };
  const next = ({ x, y, crates }) =>
    Object.entries(WAYS).flatMap(([key, [i, j]]) => {
      const [to, beyond] = [{ x: x + i, y: y + j }, { x: x + 2 * i, y: y + 2 * j }];
      if (names[to.y][to.x] === "wall") return [];
      if (!crates[to.y][to.x]) return [[key, { ...to, crates }]];
      if (names[beyond.y][beyond.x] === "wall" || crates[beyond.y][beyond.x]) return [];
      return [[key, { ...to, crates: changed(crates, [to.x, to.y, false], [beyond.x, beyond.y, true]) }]];
    });
  const wins = ({ crates }) => cellsOf(names).every(([x, y, name]) => !name.includes("star") || crates[y][x]);
  await reader.game.press(...search(start, next, wins));
}

export const WINNERS = { Stamp: stamp, Pegs: pegs, Nonogram: nonogram, Sokoban: sokoban };
