// Which channel is open, which messages it has, and where it is scrolled to.

import { element } from "./markup.js";
import { drawMessages } from "./messages.js";

/** @typedef {import("./messages.js").Message} Message */
/** @typedef {import("./messages.js").Send} Send */

/** For this long after the visitor did something, other people's messages do not move the page. */
const BUSY_MILLIS = 10000;
const [channel, picker, unread, welcome] = ["channel", "place", "unread", "welcome"].map((id) => document.getElementById(id));

/** @type {Map<string, Message>} */
const messages = new Map();
/** @type {import("./markup.js").Setting} */
let setting;
/** @type {Send} */
let ask;
let askedAt = 0;

export const placeId = () => picker.value;

/** Returns a way to send that also notes that the visitor is busy. @param {Send} send @returns {Send} */
export function startChannel(send) {
  picker.onchange = () => goTo(picker.value);
  channel.onscroll = () => (unread.hidden ||= unread.dataset.place === picker.value && isAtEnd());
  ask = (wish) => {
    askedAt = Date.now();
    send(wish);
  };
  return ask;
}

/** @param {import("./markup.js").Setting} next */
export function setSetting(next) {
  setting = next;
  picker.replaceChildren(...next.places.map(({ id, name }) => element("option", { value: id }, name)));
  picker.selectedIndex = Math.max(0, next.places.findIndex(({ id }) => id === sessionStorage.place));
}

export function forgetMessages() {
  messages.clear();
}

/** Opens a channel at a message, or at its end. @param {string} place @param {string} [message] */
export function goTo(place, message) {
  if (!setting.places.some(({ id }) => id === place)) return;
  sessionStorage.place = picker.value = place;
  if (unread.dataset.place === place) unread.hidden = true;
  const newest = draw();
  show(message ?? newest);
}

/** @param {Message[]} changed @param {string[]} gone @param {boolean} isNewView */
export function takeMessages(changed, gone, isNewView) {
  const wasAtEnd = isAtEnd();
  const me = setting.people[setting.player];
  const hadNone = messages.size === 0;
  const arrived = changed.filter(({ id, loading }) => !messages.has(id) || (messages.get(id).loading && !loading));
  gone.forEach((id) => messages.delete(id));
  changed.forEach((message) => messages.set(message.id, message));
  const newest = draw();

  const here = arrived.findLast((message) => message.channel_id === picker.value);
  const ping = arrived.findLast((message) => message.pings.includes(me.id));
  // In a thread of other people's games, the visitor's own must stay where it is.
  const isForOthers = here?.pings.length > 0 && !here.pings.includes(me.id) && !here.cause;
  const answer = arrived.findLast((message) => message.channel_id === picker.value && message.is_my_answer);
  const isBusy = Date.now() - askedAt < BUSY_MILLIS;

  if (here && (hadNone || isNewView)) show(newest);
  else if (answer && (isBusy || wasAtEnd)) show(answer.id);
  else if (here && !isForOthers && wasAtEnd && !isBusy) show(here.id);
  else if (here && (unread.hidden || here === ping)) offer(here, "↓ New messages");
  else if (wasAtEnd && changed.some(({ id }) => id === newest) && !here) show(newest);
  if (ping && ping.channel_id !== picker.value && !hadNone) offer(ping, "🔔 Go to your game");
}

function isAtEnd() {
  return channel.scrollHeight - channel.scrollTop - channel.clientHeight < 80;
}

/** Returns the id of the open channel's newest message. */
function draw() {
  const here = [...messages.values()].filter((message) => message.channel_id === picker.value);
  here.sort((a, b) => Number(BigInt(a.id) - BigInt(b.id)));
  welcome.hidden = picker.selectedIndex !== 0;
  drawMessages(here, setting, ask);
  return here.at(-1)?.id;
}

/** Brings a message into view: all of it, or the top of one that is too tall. @param {string} [id] */
function show(id) {
  const article = document.getElementById(`m${id}`);
  const scroll = () => article.scrollIntoView(article.offsetHeight > channel.clientHeight);
  if (!article) return;
  scroll();
  article.querySelectorAll("img").forEach((picture) => (picture.onload = scroll));
}

/** @param {Message} message @param {string} label */
function offer(message, label) {
  Object.assign(unread.dataset, { place: message.channel_id, message: message.id });
  unread.textContent = label;
  unread.hidden = false;
}
