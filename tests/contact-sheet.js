// One picture of a page at several sizes, with a row for each theme.

/**
 * @param {import("@playwright/test").Page} page
 * @param {{ sizes: number[][], themes: string[], scale: number, path: string }} sheet
 */
export async function saveContactSheet(page, { sizes, themes, scale, path }) {
  const rows = themes.map(() => "");
  for (const [width, height] of sizes) {
    await page.setViewportSize({ width, height });
    for (const [row, colorScheme] of themes.entries()) {
      await page.emulateMedia({ colorScheme });
      const picture = (await page.screenshot({ animations: "disabled", type: "jpeg", quality: 90 })).toString("base64");
      rows[row] += `<img width="${Math.min(width, 900) * scale}" src="data:image/jpeg;base64,${picture}">`;
    }
  }
  const sheet = await page.context().browser().newPage();
  const body = rows.map((row) => `<div style="display: flex; gap: 8px; align-items: start">${row}</div>`).join("");
  await sheet.setContent(`<main style="display: inline-grid; gap: 8px; background: gray">${body}</main>`);
  await sheet.locator("main").screenshot({ path });
  await sheet.close();
}
