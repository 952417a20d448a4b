// The bottom of a chat: the text box, the command menu, the reply bar and Start.

import { el } from "./dom.js";
import { preview } from "./richtext.js";
import { say } from "./words.js";

export class Composer {
  #chat;
  #answering = null;
  #prompted = 0;
  #writer = 0;
  #drafts = new Map(); // by person, for those who are not writing now
  /** Of the link that led here, for the Start button. */
  startParameter = "";

  constructor(chat, form) {
    this.#chat = chat;
    this.input = form.querySelector("textarea");
    this.line = form.querySelector(".line");
    this.menu = form.querySelector(".menu");
    this.toggle = form.querySelector(".menu-toggle");
    this.replying = form.querySelector(".replying");
    this.start = form.querySelector(".start");

    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#submit();
    });
    form.addEventListener("keydown", (event) => this.#onKey(event));
    document.addEventListener("click", (event) => form.contains(event.target) || this.#showMenu(null));
    this.input.addEventListener("input", () => this.#showMenu(this.input.value.match(/^\/(\w*)$/)?.[1]));
    this.toggle.addEventListener("click", () => {
      this.#showMenu(this.menu.hidden ? "" : null);
      this.menu.firstChild?.focus();
    });
    this.replying.querySelector("button").addEventListener("click", () => this.replyTo(null));
    this.start.addEventListener("click", () => this.#send(`/start ${this.startParameter}`));
  }

  update() {
    const { app, kind, data } = this.#chat;
    if (app.me.id !== this.#writer) this.#handTo(app.me.id);
    const waiting = kind === "private" && !app.me.started;
    this.start.hidden = !waiting;
    this.line.hidden = waiting;
    this.toggle.hidden = !data.commands.length;
    const prompt = data.messages.findLast((message) => message.force_reply || message.sender_id === app.me.id);
    if (prompt?.force_reply && prompt.id > this.#prompted) {
      this.#prompted = prompt.id;
      this.#answering = prompt;
    }
    this.replyTo(this.#chat.find(this.#answering?.id));
  }

  replyTo(message, { focus = false } = {}) {
    const { app } = this.#chat;
    this.#answering = message;
    this.replying.hidden = !message;
    this.input.placeholder = message?.placeholder ?? say("writeAs", { name: app.me.name });
    if (message) {
      const [title, line] = this.replying.querySelector(".quoted").children;
      title.textContent = say("replyTo", { name: app.person(message.sender_id).name });
      line.textContent = preview(message);
    }
    if (focus) this.input.focus();
  }

  /** In a group, Telegram's clients address a picked command to its bot. */
  sendCommand(command) {
    const addressed = this.#chat.kind === "private" || command.includes("@");
    return this.#send(addressed ? command : `${command}@${this.#chat.app.view.bot.username}`);
  }

  #handTo(writer) {
    this.#drafts.set(this.#writer, { text: this.input.value, answering: this.#answering, prompted: this.#prompted });
    const { text = "", answering = null, prompted = 0 } = this.#drafts.get(writer) ?? {};
    this.#writer = writer;
    this.input.value = text;
    this.#answering = answering;
    this.#prompted = prompted;
    this.startParameter = "";
    this.#showMenu(null);
  }

  async #submit() {
    const writer = this.#writer;
    const text = this.input.value.trim();
    if (!text) return;
    this.input.value = "";
    if (await this.#send(text)) return;
    if (writer === this.#writer) this.input.value ||= text;
    else this.#drafts.get(writer).text ||= text;
  }

  #send(text) {
    const replyTo = this.#answering?.id;
    this.replyTo(null);
    this.#showMenu(null);
    this.#chat.scrollToEnd();
    return this.#chat.app.act("say", { chat: this.#chat.kind, text, reply_to: replyTo });
  }

  /** Offer the commands that begin with `prefix`; with none, close the menu. */
  #showMenu(prefix) {
    const offered = prefix == null ? [] : this.#chat.data.commands.filter((c) => c.command.startsWith(prefix));
    const item = ({ command, description }) => {
      const onclick = () => {
        if (this.input.value.startsWith("/")) this.input.value = "";
        this.sendCommand(`/${command}`);
        this.toggle.focus();
      };
      return el("button", { type: "button", role: "menuitem", onclick }, el("b", {}, `/${command}`), el("span", {}, description));
    };
    this.menu.replaceChildren(...offered.map(item));
    this.menu.hidden = !offered.length;
    this.toggle.ariaExpanded = String(!this.menu.hidden);
  }

  #onKey(event) {
    // Enter also commits a Hangul syllable, and that must not send.
    if (event.isComposing) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.key === "Enter" && !event.shiftKey && event.target === this.input) {
      event.preventDefault();
      this.#submit();
    } else if (event.key === "Escape") {
      if (this.menu.hidden) this.replyTo(null);
      this.#showMenu(null);
      this.input.focus();
    } else if (step && !this.menu.hidden) {
      event.preventDefault();
      const items = [...this.menu.children];
      const at = items.indexOf(event.target);
      items.at(at < 0 ? Math.min(step, 0) : (at + step) % items.length).focus();
    }
  }
}
