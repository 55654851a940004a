// Connects the page to the sandbox: the player switch, modals and problems.

import { setCommands, startComposer } from "./composer.js";
import { element } from "./markup.js";
import { drawMessages } from "./messages.js";

const socket = new WebSocket(`ws://${location.host}/live`);
const players = document.getElementById("players");
const problem = document.getElementById("problem");
const dialog = document.getElementById("modal");

/** @param {object} wish */
function send(wish) {
  if (socket.readyState !== WebSocket.OPEN) return;
  complain("");
  socket.send(JSON.stringify(wish));
}

/** @param {string} text */
function complain(text) {
  problem.textContent = text;
  problem.hidden = text === "";
}

/** @param {import("./markup.js").Person[]} people @param {number} current */
function drawPlayers(people, current) {
  people.filter((person) => !person.bot).forEach(({ name, admin }, index) => {
    const create = () => element("button", { onclick: () => send({ become: index }) }, admin ? `${name} (admin)` : name);
    const button = players.children[index] ?? players.appendChild(create());
    button.ariaPressed = String(index === current);
  });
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

socket.onmessage = (event) => {
  const news = JSON.parse(event.data);
  if (news.problem) complain(news.problem);
  if (news.modal) openModal(news.modal, news.interaction);
  if (news.channel) {
    const { player, people, commands, messages } = news.channel;
    drawPlayers(people, player);
    setCommands(commands, people);
    drawMessages(messages, people, send);
  }
};
socket.onclose = () => complain("The demo has stopped. Run it again, and open the address that it prints.");
document.getElementById("modal-cancel").onclick = () => dialog.close();
startComposer(send, complain);
