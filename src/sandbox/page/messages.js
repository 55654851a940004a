// Draws the channel's messages, changing only what has changed, so that audio plays on and focus stays.

import { element, markup } from "./markup.js";

/** @typedef {import("./markup.js").Person} Person */
/** @typedef {(wish: object) => void} Send */
/**
 * @typedef {object} Message Discord's message object, with a few fields from the sandbox.
 * @property {string} id
 * @property {number} revision
 * @property {number} flags
 * @property {string} content
 * @property {string | null} cause
 * @property {boolean} loading
 * @property {boolean} pings_me
 * @property {Record<string, any>[]} embeds
 * @property {{components: Record<string, any>[]}[]} components
 * @property {{id: string, filename: string}[]} attachments
 */

const PRIVATE = 64;
const channel = document.getElementById("channel");
const list = document.getElementById("messages");

/** @param {Message[]} messages @param {Person[]} people @param {Send} send */
export function drawMessages(messages, people, send) {
  const wasAtEnd = channel.scrollHeight - channel.scrollTop - channel.clientHeight < 80;
  const newestBefore = BigInt(list.lastElementChild?.id.slice(1) ?? 0);
  const ids = new Set(messages.map((message) => `m${message.id}`));
  [...list.children].filter((article) => !ids.has(article.id)).forEach((article) => article.remove());

  messages.forEach((message, index) => {
    const article = document.getElementById(`m${message.id}`) ?? frame(message, send);
    if (list.children[index] !== article) list.insertBefore(article, list.children[index] ?? null);
    article.classList.toggle("pinged", message.pings_me && message.content !== "");
    if (article.dataset.revision !== String(message.revision)) fill(article, message, people, send);
  });
  if (wasAtEnd || BigInt(messages.at(-1)?.id ?? 0) > newestBefore) channel.scrollTop = channel.scrollHeight;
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

/** @param {HTMLElement} article @param {Message} message @param {Person[]} people @param {Send} send */
function fill(article, message, people, send) {
  const [, content, files, embeds, rows] = article.children;
  article.dataset.revision = String(message.revision);
  content.replaceChildren(...markup(message.loading ? "*Thinking…*" : message.content, people));
  embeds.replaceChildren(...message.embeds.map((each) => embed(each, people)));

  const fileIds = message.attachments.map((file) => file.id).join();
  if (files.dataset.ids !== fileIds) files.replaceChildren(...message.attachments.map(attachment));
  files.dataset.ids = fileIds;

  const focused = [...rows.querySelectorAll("button")].indexOf(document.activeElement);
  const press = (/** @type {string} */ custom_id) => send({ press: { message: message.id, custom_id } });
  const row = ({ components }) => element("div", { className: "row" }, ...components.map((each) => button(each, press)));
  rows.replaceChildren(...message.components.map(row));
  if (focused >= 0) (rows.querySelectorAll("button")[focused] ?? article).focus({ preventScroll: true });
}

/** @param {Record<string, any>} source @param {Person[]} people */
function embed({ title, description, color, fields, footer }, people) {
  const text = (/** @type {string} */ source) => element("div", { className: "text" }, ...markup(source, people));
  const box = element("section", { className: "embed" });
  if (color) box.style.borderLeftColor = `#${color.toString(16).padStart(6, "0")}`;
  if (title) box.append(element("h2", {}, title));
  if (description) box.append(text(description));
  for (const { name, value } of fields ?? []) box.append(element("b", {}, name), text(value));
  if (footer) box.append(element("small", {}, footer.text));
  return box;
}

/** @param {{id: string, filename: string, content_type: string, description: string | null}} file */
function attachment({ id, filename, content_type, description }) {
  const href = `/attachments/${id}`;
  if (content_type.startsWith("image/")) return element("figure", {}, element("img", { src: href, alt: description ?? filename }));
  const figure = element("figure", {}, element("figcaption", {}, element("a", { href, download: filename }, filename)));
  if (content_type.startsWith("audio/")) figure.append(element("audio", { controls: true, src: href, ariaLabel: filename }));
  return figure;
}

/** @param {Record<string, any>} source @param {(customId: string) => void} press */
function button({ emoji, label, style, disabled, custom_id, url }, press) {
  const act = () => (url ? window.open(url, "_blank", "noreferrer") : press(custom_id));
  // Marked rather than disabled, so that it can keep the keyboard's focus.
  const properties = { className: `style-${style}`, ariaDisabled: String(Boolean(disabled)), onclick: disabled ? null : act };
  const face = emoji ? [element("span", { className: "emoji" }, emoji.name), label ? " " : ""] : [];
  return element("button", properties, ...face, label ?? "");
}
