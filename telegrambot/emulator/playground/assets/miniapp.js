// A Mini App over a chat: an iframe that hears and is told what Telegram's web clients do.

import { el } from "./dom.js";
import { say } from "./words.js";

const byId = (id) => document.getElementById(id);

// Telegram's own day and night colours.
const THEMES = {
  light: {
    bg_color: "#ffffff", secondary_bg_color: "#efeff3", section_bg_color: "#ffffff", header_bg_color: "#ffffff",
    text_color: "#000000", hint_color: "#707579", subtitle_text_color: "#707579", link_color: "#2481cc",
    accent_text_color: "#2481cc", button_color: "#2481cc", button_text_color: "#ffffff", destructive_text_color: "#d14e4e",
  },
  dark: {
    bg_color: "#212121", secondary_bg_color: "#0f0f0f", section_bg_color: "#212121", header_bg_color: "#212121",
    text_color: "#ffffff", hint_color: "#aaaaaa", subtitle_text_color: "#aaaaaa", link_color: "#8774e1",
    accent_text_color: "#8774e1", button_color: "#8774e1", button_text_color: "#ffffff", destructive_text_color: "#ff595a",
  },
};
const NO_INSETS = { top: 0, bottom: 0, left: 0, right: 0 };

export function colourScheme() {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  return document.documentElement.style.colorScheme || system;
}

export class MiniApp {
  // By person. Only the one on show is loaded, since a browser keeps few connections to one host.
  #launches = new Map();
  #shown = null;
  #frame = null;

  constructor(app) {
    this.app = app;
    byId("miniapp-close").addEventListener("click", () => this.close());
    addEventListener("message", (event) => this.#hear(event));
    addEventListener("resize", () => this.#tellViewport());
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.tellTheme());
  }

  /** `address` has the signed launch in its fragment. `chat` is the pane to open over. */
  open(person, chat, address) {
    this.#launches.set(person, { chat, address });
    this.update();
    this.#frame?.focus();
  }

  close() {
    this.#launches.delete(this.app.view.viewer);
    this.update();
  }

  update() {
    const launch = this.#launches.get(this.app.view.viewer) ?? null;
    if (launch === this.#shown) return;
    this.#shown = launch;
    this.#frame?.remove();
    this.#frame = null;
    const sheet = byId("miniapp");
    sheet.hidden = !launch;
    for (const kind in this.app.chats) byId(kind).inert = kind === launch?.chat;
    if (!launch) return;
    sheet.dataset.over = launch.chat;
    const theme = encodeURIComponent(JSON.stringify(THEMES[colourScheme()]));
    const src = `${launch.address}&tgWebAppThemeParams=${theme}`;
    this.#frame = el("iframe", { src, title: say("miniApp"), "data-testid": "miniapp-frame" });
    sheet.append(this.#frame);
  }

  tellTheme() {
    this.#tell("theme_changed", { theme_params: THEMES[colourScheme()] });
  }

  #tellViewport() {
    const height = this.#frame?.clientHeight;
    this.#tell("viewport_changed", { height, is_expanded: true, is_state_stable: true });
  }

  #tell(eventType, eventData) {
    if (!this.#frame) return;
    this.#frame.contentWindow.postMessage(JSON.stringify({ eventType, eventData }), this.#origin);
  }

  get #origin() {
    return new URL(this.#frame.src).origin;
  }

  #hear(event) {
    // Only the origin that was opened may speak, and only in JSON strings.
    if (!this.#frame || event.source !== this.#frame.contentWindow || event.origin !== this.#origin) return;
    let said;
    try {
      said = JSON.parse(event.data);
    } catch {
      return;
    }
    switch (said?.eventType) {
      case "web_app_request_theme":
        return this.tellTheme();
      case "web_app_expand":
      case "web_app_request_viewport":
        return this.#tellViewport();
      case "web_app_request_safe_area":
        return this.#tell("safe_area_changed", NO_INSETS);
      case "web_app_request_content_safe_area":
        return this.#tell("content_safe_area_changed", NO_INSETS);
      case "web_app_open_link":
        return this.app.follow(said.eventData.url);
      case "web_app_open_tg_link":
        this.close();
        return this.app.follow(`https://t.me${said.eventData.path_full}`);
      case "web_app_close":
        return this.close();
    }
  }
}
