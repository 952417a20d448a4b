// A message's text and entities as DOM nodes. Offsets are UTF-16 units, as JavaScript's are.

import { el, icon } from "./dom.js";
import { say } from "./words.js";

const PLAIN_TAGS = {
  bold: "b",
  italic: "i",
  underline: "u",
  strikethrough: "s",
  code: "code",
  pre: "pre",
  blockquote: "blockquote",
};
const BLOCKS = new Set(["pre", "blockquote", "expandable_blockquote"]);

/** `actions` has `command(text)`, `link(url)`, `reveal()`, `expand()` and the `language` of times. */
export function richText({ text = "", entities = [] }, actions) {
  const queue = [...entities];

  function nodesBetween(position, end) {
    const nodes = [];
    while (queue.length && queue[0].offset < end) {
      const entity = queue.shift();
      const start = Math.max(entity.offset, position);
      const stop = Math.max(start, Math.min(entity.offset + entity.length, end));
      nodes.push(text.slice(position, start));
      nodes.push(wrap(entity, nodesBetween(start, stop), text.slice(start, stop), actions));
      // A block ends its own line.
      position = BLOCKS.has(entity.type) && text[stop] === "\n" ? stop + 1 : stop;
    }
    return [...nodes, text.slice(position, end)];
  }

  return nodesBetween(0, text.length);
}

/** One line that stands for a message, with its spoilers kept hidden. */
export function preview({ text = "", entities = [], photo, sticker }) {
  for (const { type, offset, length } of entities) {
    if (type === "spoiler") text = text.slice(0, offset) + "▒".repeat(length) + text.slice(offset + length);
  }
  return text.replace(/▒+/g, "▒▒▒").replace(/\s+/g, " ") || sticker || (photo ? say("photo") : "");
}

function wrap(entity, children, text, actions) {
  const link = (href, act) =>
    el("a", { href, onclick: (event) => (event.preventDefault(), act()) }, children);
  switch (entity.type) {
    case "spoiler":
      return spoiler(children, actions);
    case "expandable_blockquote":
      return expandable(children, actions);
    case "date_time":
      return time(entity, children, actions.language);
    case "bot_command":
      return link("#", () => actions.command(text));
    case "url":
    case "text_link":
      return link(entity.url ?? text, () => actions.link(entity.url ?? text));
    case "mention":
    case "text_mention":
      return el("span", { class: "mention" }, children);
    default:
      return el(PLAIN_TAGS[entity.type] ?? "span", {}, children);
  }
}

function spoiler(children, actions) {
  const attributes = {
    class: "spoiler",
    role: "button",
    tabindex: 0,
    "aria-label": say("reveal"),
    "data-testid": "spoiler",
    onclick: actions.reveal,
    onkeydown: (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      actions.reveal();
    },
  };
  return actions.revealed
    ? el("span", { class: "revealed", "data-testid": "revealed" }, children)
    : el("span", attributes, el("span", {}, children));
}

function expandable(children, actions) {
  const toggle = el("button", { "aria-label": say("expand"), "aria-expanded": String(actions.expanded) }, icon("down"));
  const onclick = (event) => {
    if (event.target.closest("a, .spoiler")) return;
    toggle.ariaExpanded = String(toggle.ariaExpanded !== "true");
    actions.expand(toggle.ariaExpanded === "true");
  };
  return el("blockquote", { class: "expandable", "data-testid": "expandable", onclick }, el("div", {}, children), toggle);
}

function time({ unix_time: unix, date_time_format: format }, fallback, lang) {
  const datetime = new Date(unix * 1000).toISOString();
  const node = el("time", { datetime, lang, "data-format": format, "data-testid": "time", "aria-live": "off" }, fallback);
  if (format) showTime(node);
  return node;
}

function showTime(node) {
  const date = new Date(node.dateTime);
  const { format } = node.dataset;
  const text = format === "r" ? relative(date, node.lang) : date.toLocaleString(node.lang, dateOptions(format));
  if (node.textContent !== text) node.textContent = text;
}

function relative(date, language) {
  const seconds = Math.round((date - Date.now()) / 1000);
  const units = [["day", 86400], ["hour", 3600], ["minute", 60]];
  const [unit, size] = units.find(([, size]) => Math.abs(seconds) >= size) ?? ["second", 1];
  return new Intl.RelativeTimeFormat(language).format(Math.round(seconds / size), unit);
}

function dateOptions(format) {
  const parts = {
    w: { weekday: "long" },
    d: { year: "2-digit", month: "numeric", day: "numeric" },
    D: { year: "numeric", month: "long", day: "numeric" },
    t: { hour: "numeric", minute: "2-digit" },
    T: { hour: "numeric", minute: "2-digit", second: "2-digit" },
  };
  return Object.assign({}, ...[...format].map((letter) => parts[letter]));
}

setInterval(() => document.querySelectorAll('time[data-format="r"]').forEach(showTime), 1000);
