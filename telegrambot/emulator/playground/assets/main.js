// The page: follows the server's view, and sends what the current person does.

import { Chat } from "./chat.js";
import { avatar, el, setBadge } from "./dom.js";
import { colourScheme, MiniApp } from "./miniapp.js";
import { countUnread, markRead } from "./unread.js";
import { language, say, switchLanguage, translatePage } from "./words.js";

const HUES = 6;
const RETRY_MS = 1000;
const byId = (id) => document.getElementById(id);

async function post(action, body) {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(`api/${action}`, { method: "POST", headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`${action}: ${response.status}`);
  return response.json();
}

class App {
  view = null;
  // Kept for each browser tab, so that two tabs can be two people.
  #personId = Number(sessionStorage.getItem("person"));
  #poll = new AbortController();
  #chips = new Map();
  #toastTimer = 0;

  constructor() {
    this.chats = { group: new Chat(this, "group"), private: new Chat(this, "private") };
    this.miniApp = new MiniApp(this);
  }

  get me() {
    return this.person(this.view.viewer);
  }

  person(id) {
    const { people } = this.view;
    const index = people.findIndex((person) => person.id === id);
    return index < 0 ? { id, name: say("brand"), isBot: true, hue: "bot" } : { ...people[index], hue: index % HUES };
  }

  async watch() {
    for (let connected = false; ; ) {
      this.#poll = new AbortController();
      try {
        if (!connected) await post("visit", { language });
        await this.#fetchView();
        connected = true;
      } catch (error) {
        if (error.name === "AbortError") continue;
        connected = false;
      }
      byId("offline").hidden = connected;
      if (!connected) await new Promise((resume) => setTimeout(resume, RETRY_MS));
    }
  }

  become(personId) {
    this.#personId = personId;
    sessionStorage.setItem("person", personId);
    this.#poll.abort();
  }

  /** Do something as the person on show. Gives the server's answer, or null after saying that it failed. */
  async act(action, body) {
    const request = { person: this.view?.viewer, ...body };
    try {
      return await post(action, request);
    } catch {
      if (request.person === this.view?.viewer) this.toast(say("failed"));
      return null;
    }
  }

  async tap(chat, message, data) {
    const person = this.view.viewer;
    const answer = await this.act("tap", { chat, message: message.id, data });
    if (!answer) return;
    if (answer.url) await this.follow(answer.url, person);
    if (person !== this.view.viewer) return; // an answer is private to whoever tapped
    if (!answer.answered) this.toast(say("noAnswer"), chat);
    else if (answer.text && answer.alert) this.alert(answer.text);
    else if (answer.text) this.toast(answer.text, chat);
  }

  async openApp(chat, message, button) {
    const person = this.view.viewer;
    const launch = await this.act("app", { chat, message: message.id, button: button.text });
    if (launch) this.miniApp.open(person, chat, launch.address);
  }

  async follow(url, person = this.view.viewer) {
    const link = new URL(url.includes("://") ? url : `https://${url}`);
    if (link.host !== "t.me" && link.protocol.startsWith("http")) {
      window.open(link, "_blank", "noopener,noreferrer");
    } else if (link.searchParams.has("startgroup")) {
      const bot = await this.act("bot", { person });
      if (!bot || person !== this.view.viewer) return;
      this.openTab("group");
      if (!bot.added) this.toast(say("oneGroup"));
    } else if (link.pathname.startsWith("/c/")) {
      this.openTab("group");
      this.chats.group.jumpTo(Number(link.pathname.split("/").at(-1)));
    } else {
      const opened = await this.act("open", { url, person });
      if (person !== this.view.viewer) return;
      if (opened?.private) {
        this.chats.private.composer.startParameter = opened.start ?? "";
        this.openTab("private");
        this.chats.private.scrollToEnd();
      } else if (opened?.shared) {
        this.openTab("group");
        this.chats.group.scrollToEnd();
      } else if (opened) this.toast(say("telegramOnly"));
    }
  }

  toast(text, chat = "") {
    const toast = byId("toast");
    toast.textContent = text;
    toast.dataset.over = chat;
    clearTimeout(this.#toastTimer);
    this.#toastTimer = setTimeout(() => toast.replaceChildren(), 2500 + 40 * text.length);
  }

  alert(text) {
    byId("alert-text").textContent = text;
    byId("alert").showModal();
  }

  openTab(kind) {
    byId("chats").dataset.tab = kind;
    for (const name in this.chats) byId(`tab-${name}`).ariaSelected = String(name === kind);
    this.updateBadges();
  }

  render() {
    if (!this.view) return;
    for (const chat of Object.values(this.chats)) chat.update();
    this.miniApp.update();
    this.#updatePeople();
    this.updateBadges();
  }

  updateBadges() {
    if (!this.view) return;
    const { viewer, people } = this.view;
    for (const [kind, chat] of Object.entries(this.chats)) {
      const ids = chat.data.messages.filter((m) => m.sender_id !== viewer && !m.service).map((m) => m.id);
      if (chat.visible) markRead(viewer, chat.data.id, ids);
      setBadge(byId(`tab-${kind}`).lastChild, countUnread(viewer, chat.data.id, ids));
    }
    for (const { id, name, received } of people) {
      const chip = this.#chips.get(id);
      const n = id === viewer ? 0 : countUnread(id, id, received);
      setBadge(chip.lastChild, n);
      chip.ariaLabel = n ? `${name}, ${say("unread", { n })}` : name;
    }
  }

  async #fetchView() {
    const after = this.view?.viewer === this.#personId ? this.view.version : "";
    const { signal } = this.#poll;
    const response = await fetch(`api/view?person=${this.#personId}&after=${after}`, { signal, cache: "no-store" });
    if (!response.ok) throw new Error(`view: ${response.status}`);
    if (response.status === 204) return;
    const view = await response.json();
    signal.throwIfAborted();
    if (view.viewer !== this.view?.viewer) this.#dismissAnswers();
    this.view = view;
    this.#personId = view.viewer;
    queueMicrotask(() => this.render()); // so that a fault in drawing is not taken for a lost server
  }

  #dismissAnswers() {
    byId("toast").replaceChildren();
    byId("alert").close();
    byId("alert-text").replaceChildren();
  }

  #updatePeople() {
    const { people, viewer } = this.view;
    if (people.map((person) => person.id).join() !== [...this.#chips.keys()].join()) {
      this.#chips = new Map(people.map(({ id }) => [id, this.#chip(this.person(id))]));
      byId("people").replaceChildren(...this.#chips.values());
    }
    for (const [id, chip] of this.#chips) {
      if (id === viewer && chip.ariaPressed !== "true") chip.scrollIntoView({ block: "nearest", inline: "nearest" });
      chip.ariaPressed = String(id === viewer);
    }
  }

  #chip(person) {
    return el(
      "button",
      { class: "chip", "data-testid": "person", onclick: () => this.become(person.id) },
      avatar(person),
      el("bdi", {}, person.name),
      el("span", { class: "badge", "data-testid": "unread" }),
    );
  }
}

function setUpPersonDialog(app) {
  const dialog = byId("person");
  const form = dialog.querySelector("form");
  byId("add-person").addEventListener("click", () => {
    if (app.view?.people.length >= app.view?.max_people) return app.toast(say("full", { n: app.view.max_people }));
    form.reset();
    form.elements.language.value = language;
    dialog.showModal();
  });
  byId("person-cancel").addEventListener("click", () => dialog.close());
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    dialog.close();
    const added = await app.act("people", Object.fromEntries(new FormData(form)));
    if (added) app.become(added.id);
  });
}

function setUpPreferences(app) {
  const root = document.documentElement;
  const showHint = (shown) => {
    byId("hint").hidden = !shown;
    byId("help").ariaExpanded = String(shown);
    localStorage.setItem("hint", shown ? "shown" : "closed");
  };
  showHint(localStorage.getItem("hint") !== "closed");
  byId("help").addEventListener("click", () => showHint(byId("hint").hidden));
  byId("hint-close").addEventListener("click", () => showHint(false));

  root.style.colorScheme = localStorage.getItem("theme") ?? "";
  byId("theme").addEventListener("click", () => {
    root.style.colorScheme = colourScheme() === "dark" ? "light" : "dark";
    app.miniApp.tellTheme();
    localStorage.setItem("theme", root.style.colorScheme);
  });

  byId("language").addEventListener("click", () => {
    switchLanguage();
    translatePage();
    app.render();
  });
}

const app = new App();
translatePage();
setUpPersonDialog(app);
setUpPreferences(app);
for (const kind in app.chats) byId(`tab-${kind}`).addEventListener("click", () => app.openTab(kind));
addEventListener("resize", () => app.updateBadges());
app.openTab("group");
app.watch();
