// Turns chat markup into DOM nodes. Nothing is ever parsed as HTML, so text stays text.

/** @typedef {{id: string, name: string, admin: boolean, bot: boolean}} Person */

/**
 * @param {string} tag
 * @param {Record<string, unknown>} [properties]
 * @param {...(Node | string)} children
 * @returns {HTMLElement}
 */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** @type {[RegExp, (match: string[], people: Person[]) => Node | string][]} */
const RULES = [
  [/\\([^\w\s]|_)/y, ([, symbol]) => symbol],
  [/`([^`]+)`/y, ([, code]) => element("code", {}, code)],
  [/\*\*((?:\\.|[^\\])+?)\*\*/y, ([, inner], people) => element("strong", {}, ...markup(inner, people))],
  [/([*_])((?:\\.|[^\\\n])+?)\1/y, ([, , inner], people) => element("em", {}, ...markup(inner, people))],
  [/~~((?:\\.|[^\\])+?)~~/y, ([, inner], people) => element("s", {}, ...markup(inner, people))],
  [/(?<=^|\n)#{1,3} (.+)\n?/y, ([, inner], people) => element("h2", {}, ...markup(inner, people))],
  [/<t:(\d{1,12})(?::(\w))?>/y, ([, seconds, style]) => moment(Number(seconds), style)],
  [/<@!?(\d+)>/y, ([, id], people) => mention(people.find((person) => person.id === id))],
  [/<(\/[\w -]+):\d+>/y, ([, path]) => element("span", { className: "mention" }, path)],
  [/https:\/\/discord\.com\/channels\/\d+\/\d+\/(\d+)/y, ([, id]) => element("a", { href: `#m${id}` }, "go to message")],
  [/\[([^\]]+)\]\((https?:\/\/[^\s)]+)\)/y, ([, label, url]) => link(url, label)],
  [/<?(https?:\/\/[^\s<>]+)>?/y, ([, url]) => link(url, url)],
  [/\p{RGI_Emoji}+/vy, ([emoji]) => element("span", { className: "emoji" }, emoji)],
  [/./suy, ([symbol]) => symbol],
];

/**
 * @param {string} text
 * @param {Person[]} people
 * @returns {(Node | string)[]}
 */
export function markup(text, people) {
  const nodes = [];
  for (let at = 0; at < text.length; ) {
    for (const [pattern, make] of RULES) {
      pattern.lastIndex = at;
      const match = pattern.exec(text);
      if (!match) continue;
      const made = make(match, people);
      // Neighbouring letters stay in one node, so that joined scripts are shaped.
      const joins = typeof made === "string" && typeof nodes.at(-1) === "string";
      nodes.push(joins ? nodes.pop() + made : made);
      at += match[0].length;
      break;
    }
  }
  return nodes;
}

/** @param {Person | undefined} person */
function mention(person) {
  return element("span", { className: "mention" }, `@${person?.name ?? "unknown"}`);
}

/** @param {string} href @param {string} label */
function link(href, label) {
  return element("a", { href, target: "_blank", rel: "noreferrer" }, label);
}

/** @param {number} seconds @param {string | undefined} style */
function moment(seconds, style) {
  const date = new Date(seconds * 1000);
  const time = element("time", { dateTime: date.toISOString() }, date.toLocaleString());
  if (style === "R") {
    time.className = "relative";
    // A screen reader should not read out every tick.
    time.ariaLive = "off";
    tick(time);
  }
  return time;
}

const RELATIVE = new Intl.RelativeTimeFormat("en");
const UNITS = /** @type {const} */ ([["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]]);

/** @param {HTMLTimeElement} time */
function tick(time) {
  const seconds = (Date.parse(time.dateTime) - Date.now()) / 1000;
  const [unit, size] = UNITS.find(([, size]) => Math.abs(seconds) >= size) ?? UNITS[3];
  time.textContent = RELATIVE.format(Math.round(seconds / size), unit);
}

setInterval(() => document.querySelectorAll("time.relative").forEach(tick), 1000);
