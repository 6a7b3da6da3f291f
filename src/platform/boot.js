// Runs before the first paint, so that the page never shows the wrong theme, layout or
// position, and stays behind to offer a reload if the app cannot run.
(function () {
  "use strict";
  const page = document.documentElement;

  /** @param {"failed" | "old" | "locked"} trouble */
  function report(trouble) {
    page.dataset.trouble = page.dataset.trouble || trouble;
    document.querySelectorAll("dialog").forEach((dialog) => dialog.close && dialog.close());
  }

  /** `state/surroundings.rs` leaves the attributes that it last gave the page. */
  function dress() {
    const look = JSON.parse(localStorage.getItem("kibitz.look") || "{}");
    Object.assign(page.dataset, look.attributes);
    if (look.attributes) page.dataset.awaited = "";
    if (look.resuming || localStorage.getItem("kibitz.current")) page.dataset.resuming = "";
    if (location.hash && look.seating) page.dataset.seating = look.seating;
  }

  /** docs/browsers.md says which browser each of these rules out. */
  function isRecent() {
    try {
      const styles = CSS.supports("(width: 1cqw) and (height: 1dvh) and selector(:has(a))");
      return styles && new RegExp("(?<=a)b").test("ab") && !!window.HTMLDialogElement;
    } catch (_unknown) {
      return false;
    }
  }

  /**
   * Until the app comes, a white piece can be picked up and given a square. The app finds the two
   * in `data-early`, and judges them.
   */
  function takeEarlyMove() {
    const board = document.querySelector(".first-paint");
    if (!(board instanceof HTMLElement) || "resuming" in page.dataset) return;
    const squares = Array.from(board.querySelectorAll("div"));
    squares.forEach((square, index) => (square.dataset.square = "abcdefgh"[index % 8] + (8 - (index >> 3))));
    /** @type {HTMLElement[]} */
    let chosen = [];
    const touch = (/** @type {PointerEvent} */ event) => {
      const square = squares.find((it) => it === document.elementFromPoint(event.clientX, event.clientY));
      if (!square || chosen.includes(square)) return;
      chosen = square.querySelector(".white") ? [square] : chosen.slice(0, 1).flatMap((from) => [from, square]);
      squares.forEach((it) => (it.dataset.marks = chosen.includes(it) ? "selected" : ""));
      board.dataset.early = chosen.map((it) => it.dataset.square).join(" ");
    };
    board.addEventListener("pointerdown", touch);
    board.addEventListener("pointerup", touch);
  }

  if (location.hash) page.dataset.resuming = page.dataset.awaited = "";
  try {
    dress();
  } catch (_unreadable) {
    page.dataset.resuming = "";
  }
  if (!isRecent()) report("old");
  if (!window.WebAssembly) report("locked");
  /** @param {unknown} thrown */
  function reportPanic(thrown) {
    if (window.WebAssembly && thrown instanceof WebAssembly.RuntimeError) report("failed");
  }
  addEventListener("error", (event) => reportPanic(event.error));
  addEventListener("unhandledrejection", (event) => reportPanic(event.reason));
  // The page is parsed, but the loader has yet to run.
  document.addEventListener("readystatechange", takeEarlyMove, { once: true });
  addEventListener("kibitz-failed", () => report("failed"));
  addEventListener("click", (event) => {
    if (event.target instanceof Element && event.target.id === "reload") location.reload();
  });
})();
