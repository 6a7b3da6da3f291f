// A made-up language: English in Cyrillic letters. Any Latin word on its screens is not a message.

import { Visitor, parse, serialize } from "@fluent/syntax";
import { expect } from "@playwright/test";
import { App } from "./app.js";

const disguise = (text) =>
  text.replace(/[a-z]/gi, (letter) => String.fromCharCode(letter.charCodeAt(0) + "А".charCodeAt(0) - "A".charCodeAt(0)));

class Disguiser extends Visitor {
  visitTextElement(element) {
    // In Russian, the browser's lists and dates are Cyrillic too.
    element.value = element.value === "en-GB" ? "ru" : disguise(element.value);
  }
}

const NOTATION = /^([KQRBN]?[a-h]?[1-8]?x?[a-h][1-8]|[A-Z])$/;

/** All that is shown or read out. It runs in the page. */
function everyText() {
  const named = [...document.querySelectorAll("#app *")].flatMap((element) =>
    ["aria-label", "aria-valuetext", "title", "placeholder", "alt", "data-word"].map((name) => element.getAttribute(name) ?? ""),
  );
  const written = [...document.querySelectorAll("#app *, #announcer *")]
    .flatMap((element) => [...element.childNodes])
    .filter((node) => node.nodeType === Node.TEXT_NODE)
    .map((node) => node.data);
  return [...named, ...written];
}

/** Takes the names of controls in English, like the app that it extends. */
export class PseudoApp extends App {
  static async start(page) {
    await page.route(/\/words-\w+\/en\//, async (route) => {
      const messages = parse(await (await route.fetch()).text(), {});
      new Disguiser().visit(messages);
      await route.fulfill({ body: serialize(messages, {}) });
    });
    return new PseudoApp(page);
  }

  controls(name, within) {
    return super.controls(disguise(name), within);
  }

  text(english) {
    return this.page.getByText(disguise(english)).first();
  }

  /** `typed` are the words that came from the player. */
  async expectNoEnglish(typed = []) {
    await expect(this.page.locator('[aria-busy="true"]')).toHaveCount(0);
    const isEnglish = (word) => /[a-z]/i.test(word) && !NOTATION.test(word) && !typed.includes(word);
    const texts = await this.page.evaluate(everyText);
    expect(texts.filter((text) => text.split(/[^\p{L}\d]+/u).some(isEnglish))).toEqual([]);
  }
}
