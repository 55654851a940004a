// Draws the channel's messages, changing only what has changed, so that audio plays on and focus stays.

import { element, emojiOf, isLarge, markup, withData } from "./markup.js";

/** @typedef {import("./markup.js").Setting} Setting */
/** @typedef {(wish: object) => void} Send */
/**
 * @typedef {object} Message Discord's message object, with a few fields from the sandbox.
 * @property {string} id
 * @property {number} revision
 * @property {number} flags
 * @property {string} content
 * @property {string | null} cause
 * @property {boolean} loading
 * @property {boolean} is_my_answer
 * @property {string} channel_id
 * @property {string | null} thread
 * @property {string[]} pings
 * @property {Record<string, any>[]} embeds
 * @property {{components: Record<string, any>[]}[]} components
 * @property {{id: string, filename: string}[]} attachments
 */

const [PRIVATE, VOICE] = [64, 8192];
const list = document.getElementById("messages");

/** @param {Message[]} messages @param {Setting} setting @param {Send} send */
export function drawMessages(messages, setting, send) {
  const ids = new Set(messages.map((message) => `m${message.id}`));
  [...list.children].filter((article) => !ids.has(article.id)).forEach((article) => article.remove());

  messages.forEach((message, index) => {
    const article = document.getElementById(`m${message.id}`) ?? frame(message, send);
    if (list.children[index] !== article) list.insertBefore(article, list.children[index] ?? null);
    article.classList.toggle("pinged", message.pings.includes(setting.people[setting.player].id) && message.content !== "");
    if (article.dataset.revision !== String(message.revision)) fill(article, message, setting, send);
    if (message.thread && !article.querySelector(".thread")) {
      article.append(withData(element("button", { className: "thread" }, `🧵 ${message.thread}`), { place: message.id }));
    }
  });
}

/** @param {Message} message @param {Send} send */
function frame(message, send) {
  const article = element(
    "article",
    { id: `m${message.id}`, tabIndex: -1 },
    element("div", { className: "byline" }, element("b", {}, "parlor"), message.cause ? ` · ${message.cause}` : ""),
    ...["content text", "files", "embeds", "rows"].map((className) => element("div", { className })),
  );
  if (message.flags & PRIVATE) {
    const dismiss = element("button", { onclick: () => send({ dismiss: message.id }) }, "Dismiss");
    article.append(element("div", { className: "private" }, "Only you can see this ·", dismiss));
  }
  return article;
}

/** @param {HTMLElement} article @param {Message} message @param {Setting} setting @param {Send} send */
function fill(article, message, setting, send) {
  const [, content, files, embeds, rows] = article.children;
  article.dataset.revision = String(message.revision);
  content.replaceChildren(...markup(message.loading ? "*Thinking…*" : message.content, setting));
  content.classList.toggle("large", isLarge(message.content));
  // A phone words a timestamp again only when the text around it changes.
  const source = JSON.stringify(message.embeds);
  if (embeds.dataset.source !== source) embeds.replaceChildren(...message.embeds.map((each) => embed(each, setting)));
  embeds.dataset.source = source;

  const fileIds = message.attachments.map((file) => file.id).join();
  if (files.dataset.ids !== fileIds) files.replaceChildren(...message.attachments.map((file) => attachment(file, Boolean(message.flags & VOICE))));
  files.dataset.ids = fileIds;

  // Replacing a button under a finger would lose the tap.
  const buttons = JSON.stringify(message.components);
  if (rows.dataset.buttons === buttons) return;
  rows.dataset.buttons = buttons;
  const focused = [...rows.querySelectorAll("button")].indexOf(document.activeElement);
  const press = (/** @type {string} */ custom_id) => send({ press: { message: message.id, custom_id } });
  const row = ({ components }) => element("div", { className: "row" }, ...components.map((each) => button(each, press)));
  rows.replaceChildren(...message.components.map(row));
    if (focused >= 0) (rows.querySelectorAll("button")[focused] ?? article).focus({ preventScroll: true });
}

/** @param {Record<string, any>} source @param {Setting} setting */
function embed({ title, description, color, fields, footer }, setting) {
  const text = (/** @type {string} */ source) => element("div", { className: "text" }, ...markup(source, setting));
  const box = element("section", { className: "embed" });
  if (color) box.style.borderLeftColor = `#${color.toString(16).padStart(6, "0")}`;
  if (title) box.append(element("h2", {}, title));
  if (description) box.append(text(description));
  for (const { name, value } of fields ?? []) box.append(element("b", {}, name), text(value));
  if (footer) box.append(element("small", {}, footer.text));
  return box;
}

/** @param {{id: string, filename: string, content_type: string, description: string | null}} file @param {boolean} isVoice */
function attachment({ id, filename, content_type, description }, isVoice) {
  const href = `/attachments/${id}`;
  if (content_type.startsWith("image/")) return element("figure", {}, element("img", { src: href, alt: description ?? filename }));
  const figure = element("figure", {}, element("figcaption", {}, element("a", { href, download: filename }, isVoice ? "🎤 Voice message" : filename)));
  if (content_type.startsWith("audio/")) figure.append(element("audio", { controls: true, src: href, ariaLabel: filename }));
  return figure;
}

/** @param {Record<string, any>} source @param {(customId: string) => void} press */
function button({ emoji, label, style, disabled, custom_id, url }, press) {
  const act = () => (url ? window.open(url, "_blank", "noreferrer") : press(custom_id));
  // Marked rather than disabled, so that it can keep the keyboard's focus.
  const properties = { className: `style-${style}`, ariaDisabled: String(Boolean(disabled)), onclick: disabled ? null : act };
  const face = emoji ? [emojiOf(emoji), label ? " " : ""] : [];
  return element("button", properties, ...face, label ?? "");
}
