// Card-name completion, as an ARIA combobox.
import { counted, make, request } from "./common.js";

let boxes = 0;

export function complete(input, list) {
  let active = -1;
  let asking;
  list.id = `cards-${++boxes}`;
  input.setAttribute("aria-controls", list.id);

  function mark(index) {
    active = index;
    [...list.children].forEach((option, at) => (option.ariaSelected = at === index));
    input.setAttribute("aria-activedescendant", list.children[index]?.id ?? "");
  }

  function show(names) {
    list.replaceChildren(...names.map((name, at) => make("li", { role: "option", id: `${list.id}-${at}` }, name)));
    list.hidden = !names.length;
    input.ariaExpanded = !list.hidden;
    mark(-1);
  }

  function close() {
    asking?.abort();
    show([]);
  }

  function take(option) {
    const { count } = counted(input.value);
    input.value = (count === 1 ? "" : `${count} `) + option.textContent;
    close();
  }

  input.addEventListener("input", async () => {
    const { name } = counted(input.value);
    if (name.length < 2) return close();
    asking?.abort();
    asking = new AbortController();
    mark(-1);
    const query = new URLSearchParams({ words: name, limit: 8 });
    const found = await request(`/api/cards?${query}`, null, asking.signal).catch(() => null);
    if (found) show([...found.cards, ...found.suggestions]);
  });
  input.addEventListener("keydown", (event) => {
    const size = list.children.length;
    if (event.key === "Escape") close();
    else if (event.key === "Enter" && active >= 0) take(list.children[active]);
    else if (size && (event.key === "ArrowDown" || event.key === "ArrowUp")) {
      event.preventDefault();
      mark(event.key === "ArrowDown" ? (active + 1) % size : (Math.max(active, 0) + size - 1) % size);
    }
  });
  input.addEventListener("blur", close);
  input.form.addEventListener("submit", close);
  list.addEventListener("mousedown", (event) => event.preventDefault()); // The input keeps the focus.
  list.addEventListener("click", (event) => event.target !== list && take(event.target));
}
