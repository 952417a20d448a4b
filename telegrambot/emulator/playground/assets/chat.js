// One pane: the group, or the current person's private chat with the bot.

import { Composer } from "./composer.js";
import { avatar, el, icon } from "./dom.js";
import { messageNode } from "./message.js";
import { preview } from "./richtext.js";
import { language, say } from "./words.js";

const NEAR_END_PIXELS = 60;

export class Chat {
  #rows = new Map(); // by message id: its node, its edit count, and what the reader has opened
  #reader = "";
  #following = true;
  #scrollTop = 0;
  #scrollHeight = 0;

  constructor(app, kind) {
    this.app = app;
    this.kind = kind;
    this.root = document.getElementById(kind);
    this.root.append(document.getElementById("chat-template").content.cloneNode(true));
    for (const part of ["scroller", "feed", "pinned", "empty", "latest"]) {
      this[part] = this.root.querySelector(`.${part}`);
    }
    this.composer = new Composer(this, this.root.querySelector("form"));
    const face = kind === "group" ? el("span", { class: "avatar hue-3" }, icon("group")) : avatar({ isBot: true });
    this.root.querySelector(".chat-face").replaceWith(face);

    this.pinned.addEventListener("click", () => this.jumpTo(this.data.pinned.id));
    this.latest.addEventListener("click", () => this.scrollToEnd());
    this.scroller.addEventListener("scroll", () => this.#onScroll());
    const resized = new ResizeObserver(() => this.#following && this.scrollToEnd());
    resized.observe(this.feed);
    resized.observe(this.scroller);
  }

  get data() {
    return this.app.view[this.kind];
  }

  get visible() {
    return this.root.offsetParent !== null;
  }

  find(id) {
    return id && (this.data.messages.find((message) => message.id === id) ?? null);
  }

  update() {
    this.#onScroll(); // the reader's own move, before the messages move under it
    const reader = `${this.app.view.viewer} ${language}`;
    if (reader !== this.#reader) {
      this.#reader = reader;
      this.#rows.clear();
      this.feed.replaceChildren();
      this.scrollToEnd();
    }
    this.#updateFrame();
    this.#updateFeed();
    this.composer.update();
    // One message can go as another comes. That shifts the view without resizing anything.
    if (this.#following) this.scrollToEnd();
  }

  /** Draw a message again, with more of it opened. */
  show(message, opened = {}) {
    const row = this.#rows.get(message.id);
    const old = row.node;
    const keys = (node) => [...node.querySelectorAll(".key")];
    const focused = old.contains(document.activeElement);
    const focusedKey = keys(old).indexOf(document.activeElement);
    row.node = messageNode(message, this, Object.assign(row.shown, opened));
    row.edits = message.edits;
    old.replaceWith(row.node);
    if (focused) (keys(row.node)[focusedKey] ?? row.node).focus({ preventScroll: true });
  }

  jumpTo(id) {
    const node = this.#rows.get(id)?.node;
    node?.scrollIntoView({ block: "nearest" });
    node?.animate([{ background: "var(--flash)" }, { background: "transparent" }], 1400);
  }

  scrollToEnd() {
    this.#following = true;
    this.latest.hidden = true;
    this.scroller.scrollTop = this.scroller.scrollHeight;
    this.#scrollTop = this.scroller.scrollTop;
    this.#scrollHeight = this.scroller.scrollHeight;
  }

  #onScroll() {
    // Only a move upwards stops the following: new content also leaves the end out of sight.
    // A message that shrinks moves the view upwards too, but then the height has changed.
    const { scrollTop, scrollHeight, clientHeight } = this.scroller;
    if (scrollHeight - scrollTop - clientHeight < NEAR_END_PIXELS) this.#following = true;
    else if (scrollTop < this.#scrollTop && scrollHeight === this.#scrollHeight) this.#following = false;
    this.#scrollTop = scrollTop;
    this.#scrollHeight = scrollHeight;
    this.latest.hidden = this.#following;
  }

  #updateFrame() {
    const { view, me } = this.app;
    const { title, pinned, messages } = this.data;
    const [heading, subtitle] = this.root.querySelector(".chat-head div").children;
    heading.textContent = title ?? say("brand");
    subtitle.textContent = this.kind === "group" ? say("members", { n: view.people.length + 1 }) : say("onlyFor", me);
    this.scroller.ariaLabel = `${say(this.kind)}: ${say("messages")}`;
    this.pinned.hidden = !pinned;
    if (pinned) this.pinned.querySelector(".quoted span").textContent = preview(pinned);
    this.empty.hidden = this.kind === "group" || me.started || messages.length > 0;
    this.empty.lastChild.textContent = [view.bot.description, say("notStarted", me)].filter(Boolean).join("\n\n");
  }

  #updateFeed() {
    const { messages } = this.data;
    const current = new Set(messages.map((message) => message.id));
    for (const [id, row] of this.#rows) {
      if (current.has(id)) continue;
      row.node.remove();
      this.#rows.delete(id);
    }
    const opening = this.#rows.size === 0;
    let previous = null;
    for (const message of messages) {
      const row = this.#rows.get(message.id);
      if (!row) {
        const shown = { revealed: false, expanded: false };
        const node = messageNode(message, this, shown);
        node.classList.toggle("arriving", !opening);
        this.#rows.set(message.id, { node, shown, edits: message.edits });
        if (previous) previous.after(node);
        else this.feed.prepend(node);
      } else if (row.edits !== message.edits) {
        this.show(message);
      }
      previous = this.#rows.get(message.id).node;
    }
  }
}
