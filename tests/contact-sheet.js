// Pictures of a page at several sizes, side by side.

/**
 * Gives a row of `<img>` tags for each theme.
 * @param {import("@playwright/test").Page} page
 * @param {{ sizes: number[][], themes: string[], scale: number }} sheet
 */
export async function photograph(page, { sizes, themes, scale }) {
  /** @type {string[][]} */
  const rows = themes.map(() => []);
  for (const [width, height] of sizes) {
    await page.setViewportSize({ width, height });
    for (const [row, colorScheme] of themes.entries()) {
      await page.emulateMedia({ colorScheme });
      const picture = (await page.screenshot({ animations: "disabled", type: "jpeg", quality: 90 })).toString("base64");
      rows[row].push(`<img width="${Math.min(width, 900) * scale}" src="data:image/jpeg;base64,${picture}">`);
    }
  }
  return rows;
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string[][]} rows
 * @param {string} path
 */
export async function saveRows(browser, rows, path) {
  const sheet = await browser.newPage();
  const body = rows.map((row) => `<div style="display: flex; gap: 8px; align-items: start">${row.join("")}</div>`).join("");
  await sheet.setContent(`<main style="display: inline-grid; gap: 8px; background: gray">${body}</main>`);
  await sheet.locator("main").screenshot({ path });
  await sheet.close();
}
