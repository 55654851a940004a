// The slash-command box, built from whatever commands the bot has registered.

import { element } from "./markup.js";
import { listed, read } from "./typing.js";

/** @typedef {import("./messages.js").Send} Send */
/** @typedef {import("./typing.js").Option} Option */

const SUBCOMMAND = 1;
const [form, input, suggestions, options, completions] = ["composer", "command", "suggestions", "options", "completions"].map((id) =>
  document.getElementById(id),
);

/** @type {import("./markup.js").Setting} */
let setting;
/** @type {{ask: Send, send: Send, placeId: () => string, complain: (problem: string) => void}} */
let page;
/** @type {Option | undefined} */
let chosen;
let highlighted = 0;

/** @param {import("./markup.js").Setting} next */
export function setCommands(next) {
  setting = next;
  if (!suggestions.hidden) suggest();
}

/** @param {string[]} values */
export function offerCompletions(values) {
  completions.replaceChildren(...values.map((value) => element("option", { value })));
}

/** @param {Send} ask @param {Send} send @param {() => string} placeId @param {(problem: string) => void} complain */
export function startComposer(ask, send, placeId, complain) {
  page = { ask, send, placeId, complain };
  input.onclick = input.oninput = () => {
    complain("");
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
    if (chosen) return submit(chosen, Object.fromEntries([...new FormData(form)].filter(([, value]) => value !== "")));
    if (typed() === "" && suggestions.hidden) {
      input.focus();
      return suggest();
    }
    const command = matching()[highlighted];
    return command ? take(command) : run(input.value);
  };
}

/** Runs a whole line, such as "/simon replay". @param {string} line */
export function run(line) {
  try {
    const { command, given } = read(line, commands(), setting);
    if (command.options?.some(({ name, required }) => required && !(name in given))) take(command, given);
    else submit(command, given);
  } catch (problem) {
    page.complain(problem.message);
  }
}

/** @param {Option} command @param {Record<string, string>} given */
function submit(command, given) {
  page.ask({ command: { channel: page.placeId(), path: command.name, options: given } });
  choose(undefined);
  showSuggestions(false);
  input.value = "";
}

/** Those that the open channel offers, with each subcommand as a command. @returns {Option[]} */
function commands() {
  const context = setting?.places.find(({ id }) => id === page.placeId())?.context;
  const offered = (setting?.commands ?? []).filter(({ contexts }) => !contexts || contexts.includes(context));
  return offered.flatMap((command) => {
    const subcommands = (command.options ?? []).filter((option) => option.type === SUBCOMMAND);
    return subcommands.length ? subcommands.map((each) => ({ ...each, name: `${command.name} ${each.name}` })) : [command];
  });
}

function typed() {
  return input.value.trim().replace(/^\//, "").toLowerCase();
}

function matching() {
  const found = commands().filter((command) => command.name.includes(typed()));
  return found.sort((a, b) => Number(b.name.startsWith(typed())) - Number(a.name.startsWith(typed())));
}

/** @param {Option} option */
function describe({ description, description_localizations }) {
  return description_localizations?.[setting.locale] ?? description;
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
      element("span", {}, describe(command)),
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

/** Offers a command's options, or sends it if it has none. @param {Option} command @param {Record<string, string>} [given] */
function take(command, given = {}) {
  if (!command.options?.length) return submit(command, {});
  choose(command);
  Object.entries(given).forEach(([name, value]) => (form.elements[name].value = value));
  input.value = `/${command.name}`;
  showSuggestions(false);
}

/** @param {Option | undefined} command */
function choose(command) {
  chosen = command;
  options.replaceChildren(...(command?.options ?? []).map(field));
}

/** @param {Option} option */
function field(option) {
  const { name, required, autocomplete } = option;
  const choices = listed(option, setting);
  const items = [...(required ? [] : [["", "–"]]), ...choices].map(([value, label]) => element("option", { value }, label));
  const control = element(choices.length ? "select" : "input", { name, required: Boolean(required) }, ...(choices.length ? items : []));
  if (autocomplete) {
    control.setAttribute("list", completions.id);
    control.oninput = () => page.send({ type: { channel: page.placeId(), path: chosen.name, option: name, text: control.value } });
  }
  return element("label", {}, element("b", {}, name), ` ${describe(option)}`, control);
}
