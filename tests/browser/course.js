// The book and the path, each part with its English words.

import { readFileSync } from "node:fs";
import { parse } from "@fluent/syntax";
import { root } from "./server.js";

const read = (path) => readFileSync(root + path, "utf8");
const sources = ["book/book", "book/lessons", "path/stages"].map((name) => read(`locales/en/${name}.ftl`));
const messages = parse(sources.join(""), {}).body;
const message = (id) => messages.find((entry) => entry.id?.name === id);
const plain = ({ value }) => value.elements[0].value;

const withWords = (kind) => (part) => ({
  ...part,
  ...Object.fromEntries(message(`${kind}-${part.id}`).attributes.map((it) => [it.id.name, plain(it)])),
});

const pages = JSON.parse(read("assets/learn.json")).pages.map(withWords("lesson"));

export const book = {
  title: plain(message("book-title")),
  pages: pages.map((page) => ({ ...page, boards: page.boards?.map(withWords("diagram")) })),
};

export const STAGES = JSON.parse(read("assets/path.json")).map(withWords("stage"));
