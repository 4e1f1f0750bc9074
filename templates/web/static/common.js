// What the other modules share. Text reaches the page only as text nodes, or as HTML that the server has escaped.

export const $ = (selector, within = document) => within.querySelector(selector);
export const field = (name, within) => $(`[name="${name}"]`, within);

export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** Give a menu these choices after a blank one, if that has a label, and keep its value where possible. */
export function offer(select, values, blank, chosen = select.value) {
  const options = [...new Set(values)].map((value) => new Option(value, value));
  select.replaceChildren(...(blank ? [new Option(blank, "")] : []), ...options);
  if (values.includes(chosen)) select.value = chosen;
}

/** Set a key, or leave it out if the value is empty. */
export function put(object, key, value) {
  if (value === "" || value === false || value === undefined) delete object[key];
  else object[key] = value;
}

export const numberIn = (input) => (input.value === "" ? "" : Number(input.value));

/** GET, or POST if there is a body. Throws the server's message if it refuses. */
export async function request(path, body, signal) {
  const post = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const reply = await fetch(path, { signal, ...(body ? post : {}) }).catch((error) => {
    throw signal?.aborted ? error : new Error("The server cannot be reached. Is mtglogic serve still running?");
  });
  const content = await (reply.headers.get("Content-Type")?.includes("json") ? reply.json() : reply.text());
  if (!reply.ok) throw new Error(content.message ?? `The server answered ${reply.status}.`);
  return content;
}

/** The count and the name in "3 Forest" or "3x Forest". */
export function counted(text) {
  const [, count, name] = text.trim().match(/^(?:(\d{1,3}) ?[x×]? )?(.*)$/is);
  return { count: Number(count ?? 1), name };
}
