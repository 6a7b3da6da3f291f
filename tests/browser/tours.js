// Walks through the states of the play screen. Each tour calls `look` with the name of each state.

import { expect } from "@playwright/test";

export const SIZES = [[320, 568], [360, 640], [390, 664], [390, 844], [844, 390], [768, 1024], [1440, 900]];

async function switchOn(app, ...helps) {
  await app.choose("Settings");
  await app.page.getByText("Help for Player 1").tap();
  for (const help of helps) await app.page.getByRole("checkbox", { name: help }).first().tap();
  await app.press("Close");
}

const timedGame = (seating) => async (app, look) => {
  const ask = async (control, answer, state) => {
    await app.press(control);
    await expect(app.control(answer)).toBeVisible();
    await look(state);
    await app.press(answer);
  };
  await app.open();
  await app.settings(seating);
  await app.startTimedGame();
  await app.play("d2d4 e7e5 d4e5 d7d6 b1c3 d6e5 e2e3 f8b4");
  await app.tap("c3", "e4");
  await app.expectNotice("pinned");
  await look("a refusal");
  await ask("Take back", "Decline", "a take-back");
  await ask("Offer draw", "Decline", "a draw offer");
  await ask("Resign", "Keep playing", "resigning");
  await ask("Pause", "Resume", "a pause");
  await app.play("d1d8");
  await app.expectNotice("check");
  await look("a check");
  await app.play("e8d8 e3e4 f7f5 e4f5 g7g6 f5g6 a7a6 g6h7 a6a5");
  await app.tap("h7", "g8");
  await expect(app.control("Queen")).toBeVisible();
  await look("a promotion");
  await app.open({ fen: "7k/8/6K1/8/8/8/5Q2/8 w" });
  await app.play("f2f7");
  await look("stalemate");
  await app.open({ moves: "f2f3 e7e5 g2g4" });
  await app.play("d8h4");
  await look("checkmate");
  await app.press("See the board");
  await look("the mated board");
};

async function againstTheCpu(app, look) {
  await app.open();
  await look("the first screen");
  await switchOn(app, /are you sure/, /hints/, /can be won/);
  await app.open({ fen: "6k1/5ppp/8/1r6/8/8/5PPP/R5K1 w", view: "edit" });
  await app.playCpu();
  await app.press("Hint");
  await app.expectNotice("hint");
  await look("a hint");
  await app.tap("a1", "a5");
  await expect(app.control("Think again")).toBeVisible();
  await look("second thoughts");
  await app.press("Think again");
  await app.play("a1a8");
  await app.expectFen(/^Rr4k1/);
  await app.page.keyboard.press("ArrowLeft");
  await look("looking back");
  await app.press("Return");
  await app.play("a8b8");
  await look("a win");
}

async function coached(app, look) {
  await app.open({ moves: "e2e4 e7e5 g1f3 b8c6" });
  await switchOn(app, /A coach/);
  await app.play("f1a6");
  await expect(app.control("Keep my move")).toBeVisible();
  await look("the coach");
}

async function byLink(app, look) {
  await app.open({ moves: "f2f3 e7e5&game=00000000000000aa&seat=white&white=Ann&black=Bo" });
  await look("a move received");
  await app.play("g2g4");
  await look("a move to send");
  await app.open({ moves: "f2f3 e7e5 g2g4&game=00000000000000bb&seat=black&white=Ann&black=Bo" });
  await app.press("Dismiss");
  await app.play("d8h4");
  await look("a mate to send");
  await app.press("See the board");
  await look("the mated board");
}

export const TOURS = {
  "Pass the phone": timedGame("Pass the phone"),
  "Face to face": timedGame("Face to face"),
  "Side by side": timedGame("Side by side"),
  "vs CPU": againstTheCpu,
  "With a coach": coached,
  "By link": byLink,
};
