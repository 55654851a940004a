// Reads a command that was typed whole, as "/simon replay" or "/daily game:Connect Four".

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

const [BOOLEAN, USER, CHANNEL, ROLE] = [5, 6, 7, 8];

/** The values that an option can have, each with its label; none if it takes any text. @param {Option} option @param {Setting} setting */
export function listed({ type, choices }, { people, places, roles, locale }) {
  const named = { [USER]: people, [CHANNEL]: places.slice(0, 1), [ROLE]: roles }[type];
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
  /** @type {[Option[], string][]} */
  const wanted = bare.trim() ? [[options, bare.trim()]] : [];
  for (let at = 0; at < named.length; at += 2) {
    wanted.push([options.filter(({ name }) => name === named[at].toLowerCase()), named[at + 1].trim()]);
  }
  const given = wanted.map(([candidates, value]) => {
    const pair = assign(candidates, value, setting);
    if (!pair) throw new Error(`/${command.name} does not take “${value}”. Send /${command.name} alone to see its options.`);
    return pair;
  });
  return { command, given: Object.fromEntries(given) };
}

/** The option that lists `value`, or else one that takes any text. @param {Option[]} candidates @param {string} value @param {Setting} setting */
function assign(candidates, value, setting) {
  const plain = (/** @type {string} */ text) => text.replace(/^[@#]/, "").toLowerCase();
  for (const option of candidates) {
    const choice = listed(option, setting).find((names) => names.some((name) => plain(name) === plain(value)));
    if (choice) return [option.name, choice[0]];
  }
  const open = candidates.find((option) => listed(option, setting).length === 0);
  return open && [open.name, value];
}
