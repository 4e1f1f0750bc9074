// Edit the players and their zones. The controls change the scenario in place, then call `changed`.
import { $, counted, field, make, numberIn, offer, put, request } from "./common.js";
import { complete } from "./completion.js";

const ZONES = [...field("zone", $("#player").content).options].map((option) => option.value).filter((zone) => zone !== "token");
const WITH_CONTROLS = ["card", "token", "unknown", "count", "tapped", "sick", "object"];

export const nameOf = (entry) => entry.card ?? entry.token ?? "unknown card";

/** What a script can call the cards of some players' zones. */
export function references(players, zones) {
  const entries = players.flatMap((player) => zones.flatMap((zone) => player[zone] ?? []));
  return entries.filter((entry) => !entry.unknown).map((entry) => entry.id ?? nameOf(entry));
}

/** Write every entry as a mapping, so that controls can add keys to it. */
export function spellOut(scenario) {
  for (const player of Object.values(scenario.players)) {
    for (const zone of ZONES.filter((zone) => player[zone])) {
      player[zone] = player[zone].map((entry) => {
        if (typeof entry !== "string") return entry;
        const [, count, card] = entry.match(/^(?:(\d+) )?(.*)$/);
        return count ? { card, count: Number(count) } : { card };
      });
    }
  }
}

export function drawPlayers(scenario, changed) {
  const sections = Object.entries(scenario.players).map(([name, player]) => drawPlayer(scenario, name, player, changed));
  $("#players").replaceChildren(...sections);
}

function drawPlayer(scenario, name, player, changed) {
  const section = $("#player").content.firstElementChild.cloneNode(true);
  const [life, mana, card] = ["life", "mana", "card"].map((key) => field(key, section));
  section.ariaLabel = $("h2", section).textContent = name;
  card.ariaLabel = `Card for ${name}`;
  life.value = player.life ?? "";
  life.placeholder = { commander: 40, "two-headed-giant": 30 }[scenario.variant] ?? 20;
  mana.value = typeof player.mana === "object" ? Object.entries(player.mana).map(([type, n]) => type.repeat(n)).join("") : player.mana ?? "";
  life.oninput = () => changed(put(player, "life", numberIn(life)));
  mana.onchange = () => changed(put(player, "mana", mana.value.trim()));

  function drawZones() {
    const parts = ZONES.filter((zone) => player[zone]?.length).flatMap((zone) => [
      make("h3", {}, zone),
      make("ul", {}, ...player[zone].map((entry) => drawEntry(scenario, entry, zone, changed, () => remove(zone, entry)))),
    ]);
    $(".zones", section).replaceChildren(...parts);
  }

  function remove(zone, entry) {
    player[zone] = player[zone].filter((other) => other !== entry);
    if (!player[zone].length) delete player[zone];
    drawZones();
    card.focus();
    changed();
  }

  complete(card, $("[role=listbox]", section));
  $("form", section).onsubmit = async (event) => {
    event.preventDefault();
    const [typed, place, problem] = [card.value, field("zone", section).value, $(".problem", section)];
    const { count, name: token } = counted(typed);
    const [zone, trialZone, entry] = place === "token" ? ["battlefield", "battlefield", { token, count }] : [place, "exile", typed];
    card.value = "";
    try {
      // The server reads the name, so that it is spelt, counted and refused just as in a file.
      const trial = { cards: scenario.cards ?? [], players: { Player: { [trialZone]: [entry] } } };
      const { scenario: read } = await request("/api/tidy", { scenario: trial });
      spellOut(read);
      player[zone] = [...(player[zone] ?? []), ...(read.players.Player[trialZone] ?? [])];
      problem.textContent = "";
      drawZones();
      changed();
    } catch (error) {
      card.value ||= typed;
      problem.textContent = error.message;
    }
  };
  drawZones();
  return section;
}

function drawEntry(scenario, entry, zone, changed, remove) {
  const row = $("#entry").content.firstElementChild.cloneNode(true);
  const control = (name) => field(name, row);
  const edited = () => {
    $(".marks", row).textContent = marks(entry);
    changed();
  };
  row.ariaLabel = $(".name", row).textContent = nameOf(entry);
  $(".marks", row).textContent = marks(entry);
  control("remove").onclick = remove;
  for (const key of ["count", "damage"]) {
    control(key).value = entry[key] ?? (key === "count" ? 1 : "");
    control(key).oninput = () => edited(put(entry, key, numberIn(control(key))));
  }
  for (const key of ["tapped", "sick"]) {
    control(key).checked = entry[key] ?? false;
    control(key).onchange = () => edited(put(entry, key, control(key).checked));
  }

  const [kind, counters, host] = ["kind", "counters", "attached_to"].map(control);
  kind.value = Object.keys(entry.counters ?? {})[0] ?? kind.value;
  kind.oninput = () => (counters.value = entry.counters?.[kind.value.trim()] ?? "");
  kind.oninput();
  counters.oninput = () => {
    put((entry.counters ??= {}), kind.value.trim(), numberIn(counters));
    if (!Object.keys(entry.counters).length) delete entry.counters;
    edited();
  };
  host.onchange = () => edited(put(entry, "attached_to", host.value));
  control("more").onclick = () => {
    const { players } = scenario;
    offer(host, [...references(Object.values(players), ["battlefield"]), ...Object.keys(players)], "nothing", entry.attached_to);
    $(".more", row).hidden = !$(".more", row).hidden;
    control("more").ariaExpanded = !$(".more", row).hidden;
  };
  if (zone !== "battlefield") row.querySelectorAll(".permanent").forEach((part) => part.remove());
  return row;
}

/** Whatever an entry says beyond what its row's controls show. */
function marks(entry) {
  const others = Object.entries(entry).filter(([key]) => !WITH_CONTROLS.includes(key));
  const words = others.flatMap(([key, value]) => {
    if (key === "counters") return Object.entries(value).map(([kind, count]) => `${count} × ${kind}`);
    return key.replaceAll("_", " ") + (value === true ? "" : ` ${value}`);
  });
  return words.join(", ");
}
