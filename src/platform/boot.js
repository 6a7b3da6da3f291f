// Runs before the first paint, so that the page never shows the wrong theme, layout or
// position, and stays behind to offer a reload if the app cannot run.
(function () {
  "use strict";
  const page = document.documentElement;

  /** @param {"failed" | "old"} trouble */
  function report(trouble) {
    page.dataset.trouble = page.dataset.trouble || trouble;
    document.querySelectorAll("dialog").forEach((dialog) => dialog.close && dialog.close());
  }

  /** `state/surroundings.rs` leaves the attributes that it last gave the page. */
  function dress() {
    const look = JSON.parse(localStorage.getItem("kibitz.look") || "{}");
    Object.assign(page.dataset, look.attributes);
    if (look.resuming || localStorage.getItem("kibitz.current")) page.dataset.resuming = "";
    if (location.hash && look.seating) page.dataset.seating = look.seating;
  }

  /** docs/browsers.md says which browser each of these rules out. */
  function isRecent() {
    try {
      const styles = CSS.supports("(width: 1cqw) and (height: 1dvh) and selector(:has(a))");
      return styles && new RegExp("(?<=a)b").test("ab") && !!window.WebAssembly && !!window.HTMLDialogElement;
    } catch (_unknown) {
      return false;
    }
  }

  if (location.hash) page.dataset.resuming = "";
  try {
    dress();
  } catch (_unreadable) {
    page.dataset.resuming = "";
  }
  if (!isRecent()) report("old");
  /** @param {unknown} thrown */
  function reportPanic(thrown) {
    if (window.WebAssembly && thrown instanceof WebAssembly.RuntimeError) report("failed");
  }
  addEventListener("error", (event) => reportPanic(event.error));
  addEventListener("unhandledrejection", (event) => reportPanic(event.reason));
  addEventListener("kibitz-failed", () => report("failed"));
  addEventListener("click", (event) => {
    if (event.target instanceof Element && event.target.id === "reload") location.reload();
  });
})();
