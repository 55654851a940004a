// Turns chat markup into DOM nodes. Nothing is ever parsed as HTML, so text stays text.

/** @typedef {{id: string, name: string}} Named */
/**
 * @typedef {object} Setting Everything on the page but its messages.
 * @property {number} player An index into `players` and `people`.
 * @property {string[]} players
 * @property {Named[]} people
 * @property {(Named & {context: number})[]} places
 * @property {Named[]} roles
 * @property {string} locale
 * @property {[string, string][]} locales
 * @property {import("./typing.js").Option[]} commands
 * @property {boolean} extras_play
 * @property {number} ahead The milliseconds that have been skipped.
 */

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

/** @param {HTMLElement} node @param {Record<string, string>} data */
export function withData(node, data) {
  Object.assign(node.dataset, data);
  return node;
}

/** A custom emoji has an id, and a screen reader says its name. @param {{name: string, id?: string}} emoji */
export function emojiOf({ name, id }) {
  return id ? element("img", { className: "emoji", src: `/emojis/${id}`, alt: name }) : element("span", { className: "emoji" }, name);
}

/** @type {[RegExp, (match: string[], setting: Setting) => Node | string][]} */
const RULES = [
  [/\\([^\w\s]|_)/y, ([, symbol]) => symbol],
  [/`([^`]+)`/y, ([, code]) => element("code", {}, code)],
  [/\*\*((?:\\.|[^\\])+?)\*\*/y, ([, inner], setting) => element("strong", {}, ...parse(inner, setting))],
  [/([*_])((?:\\.|[^\\\n])+?)\1/y, ([, , inner], setting) => element("em", {}, ...parse(inner, setting))],
  [/~~((?:\\.|[^\\])+?)~~/y, ([, inner], setting) => element("s", {}, ...parse(inner, setting))],
  [/(?<=^|\n)#{1,3} (.+)\n?/y, ([, inner], setting) => element("h2", {}, ...parse(inner, setting))],
    [/<:(\w+):(\d+)>/y, ([, name, id]) => emojiOf({ name, id })],
  [/<t:(\d{1,12})(?::(\w))?>/y, ([, seconds, style], setting) => moment(Number(seconds), style, setting)],
  [/<@[!&]?(\d+)>/y, ([, id], { people, roles }) => mention(`@${nameOf(id, [...people, ...roles])}`)],
  [/<#(\d+)>/y, ([, id], { places }) => mention(nameOf(id, places))],
  [/<(\/[\w -]+):\d+>/y, ([, command]) => withData(element("button", { className: "mention" }, command), { command })],
  [
    /https:\/\/discord\.com\/channels\/(?:\d+|@me)\/(\d+)\/(\d+)/y,
    ([, place, message]) => withData(element("button", { className: "mention" }, "go to message"), { place, message }),
  ],
  [/\[([^\]]+)\]\((https?:\/\/[^\s)]+)\)/y, ([, label, url]) => link(url, label)],
  [/<?(https?:\/\/[^\s<>]+)>?/y, ([, url]) => link(url, url)],
  [/\p{RGI_Emoji}/vy, ([name]) => emojiOf({ name })],
  [/./suy, ([symbol]) => symbol],
];

/** Discord's phone apps drop whatever follows this many emoji, styles, links, mentions and timestamps. */
const NODES_MAX = 199;
const LARGE_EMOJI_MAX = 30;

/** Whether Discord draws a message's content as large emoji. @param {string} content */
export function isLarge(content) {
  return new RegExp(`^(?:\\s*(?:\\p{RGI_Emoji}|<:\\w+:\\d+>)){1,${LARGE_EMOJI_MAX}}\\s*$`, "v").test(content);
}

/** @param {string} text @param {Setting} setting @returns {Node[]} */
export function markup(text, setting) {
  const whole = element("div", {}, ...parse(text, setting));
  const firstDropped = whole.querySelectorAll("*")[NODES_MAX];
  if (firstDropped) {
    const rest = new Range();
    rest.selectNodeContents(whole);
    rest.setStartBefore(firstDropped);
    rest.deleteContents();
  }
  return [...whole.childNodes];
}

/** @param {string} text @param {Setting} setting @returns {(Node | string)[]} */
function parse(text, setting) {
  const nodes = [];
  for (let at = 0; at < text.length; ) {
    for (const [pattern, make] of RULES) {
      pattern.lastIndex = at;
      const match = pattern.exec(text);
      if (!match) continue;
      const made = make(match, setting);
      // Neighbouring letters stay in one node, so that joined scripts are shaped.
      const joins = typeof made === "string" && typeof nodes.at(-1) === "string";
      nodes.push(joins ? nodes.pop() + made : made);
      at += match[0].length;
      break;
    }
  }
  return nodes;
}

/** @param {string} id @param {Named[]} candidates */
function nameOf(id, candidates) {
  return candidates.find((each) => each.id === id)?.name ?? "unknown";
}

/** @param {string} text */
function mention(text) {
  return element("span", { className: "mention" }, text);
}

/** @param {string} href @param {string} label */
function link(href, label) {
  return element("a", { href, target: "_blank", rel: "noreferrer" }, label);
}

const UNITS = /** @type {const} */ ([["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]]);
/** @type {Record<string, Intl.DateTimeFormatOptions>} */
const STYLES = { t: { timeStyle: "short" }, T: { timeStyle: "medium" }, d: { dateStyle: "short" } };

/** A timestamp, worded once, as on a phone. @param {number} seconds @param {string} style @param {Setting} setting */
function moment(seconds, style, { ahead, locale }) {
  const date = new Date(seconds * 1000);
  const away = seconds - (Date.now() + ahead) / 1000;
  const [unit, size] = UNITS.find(([, size]) => Math.abs(away) >= size) ?? UNITS[3];
  const words = style === "R" ? new Intl.RelativeTimeFormat(locale).format(Math.round(away / size), unit) : date.toLocaleString(locale, STYLES[style]);
  return element("time", { dateTime: date.toISOString() }, words);
}
