// The slash-command box, built from whatever commands the bot has registered.

import { element } from "./markup.js";

/** @typedef {import("./markup.js").Person} Person */
/** @typedef {{name: string, description: string, type?: number, required?: boolean, options?: Option[], choices?: {name: string}[]}} Option */

const [SUBCOMMAND, BOOLEAN, USER] = [1, 5, 6];
const form = document.getElementById("composer");
const input = document.getElementById("command");
const suggestions = document.getElementById("suggestions");
const options = document.getElementById("options");

/** @type {Option[]} */
let commands = [];
/** @type {Person[]} */
let people = [];
/** @type {Option | undefined} */
let chosen;
let highlighted = 0;

/** @param {Option[]} registered @param {Person[]} everyone */
export function setCommands(registered, everyone) {
  people = everyone;
  commands = registered.flatMap((command) => {
    const subcommands = (command.options ?? []).filter((option) => option.type === SUBCOMMAND);
    return subcommands.length ? subcommands.map((each) => ({ ...each, name: `${command.name} ${each.name}` })) : [command];
  });
  if (!suggestions.hidden) suggest();
}

/** @param {import("./messages.js").Send} send @param {(problem: string) => void} complain */
export function startComposer(send, complain) {
  input.onclick = input.oninput = () => {
    if (input.value !== `/${chosen?.name}`) choose(undefined);
    highlighted = 0;
    if (!chosen) suggest();
  };
  input.onblur = () => showSuggestions(false);
  input.onkeydown = (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.key === "Escape") showSuggestions(false);
    if (!step || chosen) return;
    event.preventDefault();
    highlighted = suggestions.hidden ? 0 : highlighted + step;
    suggest();
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    if (!chosen) {
      const command = matching()[highlighted];
      if (!command) return complain("No command has that name. Type / to see them all.");
      return take(command);
    }
    const given = [...new FormData(form)].filter(([, value]) => value !== "");
    send({ command: { path: chosen.name, options: Object.fromEntries(given) } });
    choose(undefined);
    input.value = "";
    input.focus();
  };
}

function matching() {
  const typed = input.value.trim().replace(/^\//, "").toLowerCase();
  const found = commands.filter((command) => command.name.includes(typed));
  return found.sort((a, b) => Number(b.name.startsWith(typed)) - Number(a.name.startsWith(typed)));
}

function suggest() {
  const found = matching();
  highlighted = (highlighted + found.length) % found.length || 0;
  const item = (/** @type {Option} */ command, /** @type {number} */ index) =>
    element(
      "li",
      {
        id: `suggestion-${index}`,
        role: "option",
        ariaSelected: String(index === highlighted),
        // Keeps the focus in the box, so that the list is still there for the click.
        onmousedown: (/** @type {Event} */ event) => event.preventDefault(),
        onclick: () => take(command),
      },
      element("b", {}, `/${command.name}`),
      element("span", {}, command.description),
    );
  suggestions.replaceChildren(...found.map(item));
  showSuggestions(found.length > 0);
  input.setAttribute("aria-activedescendant", `suggestion-${highlighted}`);
  suggestions.children[highlighted]?.scrollIntoView({ block: "nearest" });
}

/** @param {boolean} shown */
function showSuggestions(shown) {
  suggestions.hidden = !shown;
  input.ariaExpanded = String(shown);
}

/** Offers a command's options, or sends it if it has none. @param {Option} command */
function take(command) {
  choose(command);
  input.value = `/${command.name}`;
  showSuggestions(false);
  // The form cannot be submitted again from inside its own submit event.
  if (!command.options?.length) setTimeout(() => form.requestSubmit());
}

/** @param {Option | undefined} command */
function choose(command) {
  chosen = command;
  options.replaceChildren(...(command?.options ?? []).map(field));
}

/** @param {Option} option */
function field({ name, description, type, required, choices }) {
  const listed = {
    [USER]: people.map((person) => [person.id, person.name]),
    [BOOLEAN]: [["true", "True"], ["false", "False"]],
  }[type] ?? (choices ?? []).map((choice) => [choice.name, choice.name]);
  const items = [...(required ? [] : [["", "–"]]), ...listed].map(([value, label]) => element("option", { value }, label));
  const properties = { name, required: Boolean(required), title: description };
  return element("label", {}, name, listed.length ? element("select", properties, ...items) : element("input", properties));
}
