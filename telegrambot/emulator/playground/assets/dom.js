// Small builders. Strings always become text nodes: nothing on this page parses HTML.

export function el(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value != null && value !== false) node.setAttribute(name, value);
  }
  node.append(...children.flat().filter(Boolean));
  return node;
}

export function icon(name) {
  const [svg, use] = ["svg", "use"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  use.setAttribute("href", `#i-${name}`);
  svg.append(use);
  return svg;
}

export function avatar(person) {
  if (person.isBot) return el("img", { class: "avatar", src: "assets/apple.svg", alt: "" });
  const [initial] = new Intl.Segmenter().segment(person.name);
  return el("span", { class: `avatar hue-${person.hue}`, "aria-hidden": "true" }, initial?.segment.toUpperCase());
}

export function setBadge(badge, count) {
  badge.hidden = !count;
  badge.textContent = count || "";
}
