// One message: its bubble, picture and buttons, or a service line.

import { avatar, el, icon } from "./dom.js";
import { preview, richText } from "./richtext.js";
import { language, languageOfTimes, say } from "./words.js";

/** `chat` is the pane that shows it; `shown` is what its reader has revealed or expanded. */
export function messageNode(message, chat, shown) {
  const sender = chat.app.person(message.sender_id);
  if (message.service) return serviceLine(message, sender, chat.app);

  const own = sender.id === chat.app.view.viewer;
  const named = chat.kind === "group" && !own;
  // Telegram's clients hide a start link's parameter.
  const content = own && chat.kind === "private" && message.text?.startsWith("/start ") ? { ...message, text: "/start" } : message;
  const actions = {
    ...shown,
    language: languageOfTimes(chat.app.person(chat.app.view.viewer)),
    command: (text) => chat.composer.sendCommand(text),
    link: (url) => chat.app.follow(url),
    reveal: () => chat.show(message, { revealed: true }),
    expand: (expanded) => (shown.expanded = expanded),
  };
  // Korean lines break only at spaces. Japanese has none, so its lines must break anywhere.
  const textClass = /\p{Script=Hangul}/u.test(content.text ?? "") ? "text korean" : "text";
  const bubble = el(
    "div",
    { class: "bubble" },
    named && senderLine(sender),
    quote(chat.find(message.reply_to), chat),
    message.photo && photo(message, actions),
    el("div", { class: textClass, dir: "auto", "data-testid": "text" }, message.sticker, richText(content, actions)),
    footer(message),
  );
  const attributes = {
    class: `message${own ? " own" : ""}${message.photo ? " with-photo" : ""}${message.keyboard ? " with-keys" : ""}`,
    tabindex: -1,
    "data-testid": "message",
    "data-id": message.id,
    "data-from": sender.isBot ? "bot" : sender.id,
  };
  const reply = { class: "round reply", "aria-label": say("reply"), title: say("reply"), "data-testid": "reply" };
  return el(
    "article",
    attributes,
    named && avatar(sender),
    el("div", { class: "body" }, bubble, message.keyboard && keyboard(message, chat)),
    el("button", { ...reply, onclick: () => chat.composer.replyTo(message, { focus: true }) }, icon("reply")),
  );
}

function serviceLine({ service, id }, sender, app) {
  const [newcomer] = service.new_chat_members ?? [];
  let text = "";
  if (service.pinned_message) text = say("didPin", { name: sender.name });
  else if (service.left_chat_member) text = say("left", { name: service.left_chat_member.first_name });
  else if (newcomer) {
    text = say(newcomer.id === sender.id ? "joined" : "added", { name: sender.name, other: app.person(newcomer.id).name });
  }
  return el("p", { class: "service", "data-testid": "service", "data-id": id }, text);
}

function senderLine(sender) {
  const role = sender.isBot ? say("bot") : sender.admin && say("admin");
  return el("div", { class: `sender hue-${sender.hue}` }, el("bdi", {}, sender.name), role && el("small", {}, role));
}

function quote(message, chat) {
  if (!message) return null;
  return el(
    "button",
    { class: "quote quoted", "data-testid": "quote", onclick: () => chat.jumpTo(message.id) },
    el("b", {}, chat.app.person(message.sender_id).name),
    el("span", { dir: "auto" }, preview(message)),
  );
}

function photo(message, actions) {
  const hidden = message.has_spoiler && !actions.revealed;
  const image = el("img", { src: `photos/${message.photo}`, alt: hidden ? "" : say("photo"), "data-testid": "photo" });
  if (!hidden) return el("div", { class: "photo" }, image);
  const attributes = { class: "photo veiled", "data-testid": "photo-spoiler", onclick: actions.reveal };
  return el("button", attributes, image, el("span", {}, say("revealPhoto")));
}

function footer(message) {
  const clock = new Date(message.date * 1000).toLocaleTimeString(language, { hour: "numeric", minute: "2-digit" });
  const lock = { role: "img", "aria-label": say("protected"), title: say("protected"), "data-testid": "protected" };
  return el(
    "div",
    { class: "meta" },
    message.protect_content && el("span", lock, icon("lock")),
    message.edits && el("span", {}, say("edited")),
    el("span", {}, clock),
  );
}

const opensApp = (button) => button.web_app || /^https:\/\/t\.me\/\w+\?startapp\b/.test(button.url ?? "");

function keyboard(message, chat) {
  async function press(node, button) {
    if (opensApp(button)) return chat.app.openApp(chat.kind, message, button);
    if (button.url) return chat.app.follow(button.url);
    node.ariaBusy = "true";
    await chat.app.tap(chat.kind, message, button.callback_data);
    node.ariaBusy = null;
  }
  const key = (button) =>
    el(
      "button",
      { class: "key", "data-style": button.style, "data-testid": "key", onclick: (e) => press(e.currentTarget, button) },
      el("span", { dir: "auto" }, button.text),
      opensApp(button) ? icon("app") : button.url && icon("link"),
    );
  return el("div", { class: "keyboard" }, message.keyboard.map((row) => el("div", {}, row.map(key))));
}
