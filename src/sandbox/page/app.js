// Connects the page to the sandbox: who is playing and where, modals and problems.

import { forgetMessages, goTo, placeId, setSetting, startChannel, takeMessages } from "./channel.js";
import { offerCompletions, run, setCommands, startComposer } from "./composer.js";
import { connect, setSlow, transmit } from "./connection.js";
import { element } from "./markup.js";

const byId = (/** @type {string} */ id) => document.getElementById(id);
const [players, problem, dialog, locale, extras, slow] = ["players", "problem", "modal", "locale", "extras", "slow"].map(byId);

/** Kept through a reload. @type {{player: number, locales: string[]}} */
const visitor = JSON.parse(sessionStorage.visitor ?? '{"player": 0, "locales": []}');
let isFirstNews = true;

/** @param {object} wish */
function send(wish) {
  if (transmit(wish)) complain("");
}

/** @param {string} text */
function complain(text) {
  problem.textContent = text;
  problem.hidden = text === "";
}

/** @param {number} player @param {string} [language] */
function become(player, language = visitor.locales[player] ?? "en-US") {
  visitor.player = player;
  visitor.locales[player] = language;
  sessionStorage.visitor = JSON.stringify(visitor);
  send({ become: { player, locale: language } });
}

/** @param {import("./markup.js").Setting} setting */
function drawSetting(setting) {
  setting.players.forEach((name, index) => {
    const button = players.children[index] ?? players.appendChild(element("button", { onclick: () => become(index) }, name));
    button.ariaPressed = String(index === setting.player);
  });
  if (!locale.length) locale.append(...setting.locales.map(([value, name]) => element("option", { value }, name)));
  locale.value = setting.locale;
  extras.checked = setting.extras_play;
  setSetting(setting);
  setCommands(setting);
}

/** @param {{title: string, components: {components: Record<string, any>[]}[]}} modal @param {string} interaction */
function openModal({ title, components }, interaction) {
  const field = ({ components: [{ label, value, placeholder, max_length, required }] }) => {
    const properties = { value: value ?? "", placeholder: placeholder ?? "", maxLength: max_length ?? 4000, required: required ?? true };
    return element("label", {}, label, element("input", properties));
  };
  document.getElementById("modal-title").textContent = title;
  document.getElementById("modal-inputs").replaceChildren(...components.map(field));
  dialog.querySelector("form").onsubmit = (event) => {
    event.preventDefault();
    send({ submit: { interaction, values: [...dialog.querySelectorAll("input")].map((input) => input.value) } });
    dialog.close();
  };
  dialog.showModal();
  dialog.querySelector("input").select();
}

function onOpen() {
  isFirstNews = true;
  become(visitor.player);
}

/** @param {Record<string, any>} news */
function onNews(news) {
  if (news.problem) complain(news.problem);
  if (news.modal) openModal(news.modal, news.interaction);
  if (news.suggestions) offerCompletions(news.suggestions);
  if (!news.changed) return;
  // A new connection is sent everything again.
  if (isFirstNews) forgetMessages();
  if (news.setting) drawSetting(news.setting);
  takeMessages(news.changed, news.gone, isFirstNews || Boolean(news.setting));
  isFirstNews = false;
}

function onClose() {
  complain("Reconnecting… Your games are safe for as long as `parlor demo` is running.");
}

slow.onchange = () => setSlow(slow.checked);
locale.onchange = () => become(visitor.player, locale.value);
extras.onchange = () => send({ extras_play: extras.checked });
for (const skip of ["evening", "tomorrow", "monday", "event"]) byId(skip).onclick = () => send({ skip });
byId("modal-cancel").onclick = () => dialog.close();
document.onclick = (event) => {
  const { command, place, message } = event.target.closest("[data-command], [data-place]")?.dataset ?? {};
  if (command) run(command);
  if (place) goTo(place, message);
};
const ask = startChannel(send);
startComposer(ask, send, placeId, complain);
setSlow(slow.checked);
connect({ onOpen, onNews, onClose });
