// Steps shared by the specs for puzzles and for a person's own mistakes.

import { expect } from "./support.js";

export const puzzle = (page) => page.locator("[data-puzzle]");
export const solution = async (page) => (await puzzle(page).getAttribute("data-solution")).split(" ");

/** Plays the solver's moves with `play`, and waits for each answer. */
export async function solve(app, play = (move) => app.play(move)) {
  const moves = await solution(app.page);
  const turn = (await app.fen()).split(" ")[1];
  for (let ply = 0; ply < moves.length; ply += 2) {
    await app.expectFen(new RegExp(` ${turn} `));
    await play(moves[ply]);
  }
  await expect(puzzle(app.page)).toHaveAttribute("data-puzzle", "solved");
}
