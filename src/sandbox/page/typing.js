// Reads a command that was typed whole, as "/tunesleuth melody 5 private" or "/daily game:Connect Four".

/** @typedef {import("./markup.js").Setting} Setting */
/**
 * @typedef {object} Option A command or one of its options, as it is registered.
 * @property {string} name
 * @property {string} description
 * @property {Record<string, string>} [description_localizations]
 * @property {number} [type]
 * @property {number[]} [contexts]
 * @property {boolean} [required]
 * @property {boolean} [autocomplete]
 * @property {Option[]} [options]
 * @property {{name: string, name_localizations?: Record<string, string>}[]} [choices]
 */

const [TEXT, INTEGER, BOOLEAN, USER, CHANNEL, ROLE] = [3, 4, 5, 6, 7, 8];

/** The values that an option can have, each with its label; none if it takes any text. @param {Option} option @param {Setting} setting */
export function listed({ type, choices }, { people, places, roles, locale }) {
  const named = { [USER]: people, [CHANNEL]: places.filter(({ name }) => name.startsWith("#")), [ROLE]: roles }[type];
  if (named) return named.map(({ id, name }) => [id, name]);
  if (type === BOOLEAN) return [["true", "True"], ["false", "False"]];
  return (choices ?? []).map(({ name, name_localizations }) => [name, name_localizations?.[locale] ?? name]);
}

/**
 * Throws an error that says what is wrong.
 * @param {string} line @param {Option[]} commands @param {Setting} setting
 * @returns {{command: Option, given: Record<string, string>}}
 */
export function read(line, commands, setting) {
  const text = `${line.trim().replace(/^\//, "").replace(/\s+/g, " ")} `;
  const command = commands.find(({ name }) => text.toLowerCase().startsWith(`${name} `));
  if (!command) throw new Error("No command here has that name. Type / to see them all.");

  const options = command.options ?? [];
  const [bare, ...named] = text.slice(command.name.length).split(new RegExp(` (${options.map(({ name }) => name).join("|")}) ?:`, "i"));
  const refuse = (/** @type {string} */ value) => {
    throw new Error(`/${command.name} does not take “${value}”. Send /${command.name} alone to see its options.`);
  };
  /** @type {Record<string, string>} */
  const given = {};
  for (let at = 0; at < named.length; at += 2) {
    const [option, value] = [options.find(({ name }) => name === named[at].toLowerCase()), named[at + 1].trim()];
    given[option.name] = listed(option, setting).length === 0 ? value : (choiceOf(option, value, setting) ?? refuse(value));
  }
  for (let words = bare.split(" ").filter(Boolean); words.length > 0; ) {
    const free = options.filter(({ name }) => !(name in given));
    const [option, value, count] = assign(free, words, setting) ?? refuse(words.join(" "));
    given[option.name] = value;
    words = words.slice(count);
  }
  return { command, given };
}

/** The listed value that `typed` names, if any. @param {Option} option @param {string} typed @param {Setting} setting */
function choiceOf(option, typed, setting) {
  const plain = (/** @type {string} */ text) => text.replace(/^[@#]/, "").toLowerCase();
  return listed(option, setting).find((names) => names.some((name) => plain(name) === plain(typed)))?.[0];
}

/**
 * Finds the option that the first of `words` are meant for.
 * @param {Option[]} options @param {string[]} words @param {Setting} setting
 * @returns {[Option, string, number] | undefined} The option, its value, and how many words that took.
 */
function assign(options, words, setting) {
  for (let count = words.length; count > 0; count--) {
    for (const option of options) {
      const choice = choiceOf(option, words.slice(0, count).join(" "), setting);
      if (choice) return [option, choice, count];
    }
  }
  const flag = options.find(({ type, name }) => type === BOOLEAN && name === words[0].toLowerCase());
  if (flag) return [flag, "true", 1];
  const number = /^-?\d/.test(words[0]) && options.find(({ type, choices }) => type === INTEGER && !choices);
  if (number) return [number, words[0], 1];
  const text = options.find(({ type, choices }) => type === TEXT && !choices);
  return text && [text, words.join(" "), words.length];
}
