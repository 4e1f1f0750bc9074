// The page holds one scenario, in the format of a file, and asks the server about it after each change.
import { drawPlayers, spellOut } from "./board.js";
import { $, field, make, numberIn, offer, put, request } from "./common.js";
import { addStep, drawScript } from "./script.js";

const EMPTY = { players: { Me: {}, Opponent: {} } };
const KEPT = { cards: "custom cards", expect: "expectations", facts: "lasting effects and history", teams: "teams", variant: "variant" };
const turn = (name) => field(name, $("#turn"));
const whose = (name) => field(name, $("#whose"));
const lens = (name) => field(name, $("#lens"));
const question = () => $("[name=question]:checked").value;

let scenario;
let asking;
const history = [];

function load(data) {
  scenario = structuredClone(data);
  scenario.turn ??= {};
  spellOut(scenario);
  const { number, player, step, before } = scenario.turn;
  turn("title").value = scenario.title ?? "";
  turn("number").value = number ?? "";
  offer(turn("player"), Object.keys(scenario.players), null, player);
  turn("step").value = step ?? before ?? "main1";
  turn("before").checked = Boolean(before);
  $("#until").value = scenario.until?.step ?? scenario.until ?? "";
  offer(whose("player"), Object.keys(scenario.players), "the player to act");
  const kept = Object.keys(KEPT).filter((key) => scenario[key]).map((key) => KEPT[key]);
  if (scenario.until?.turn) kept.push(`end on turn ${scenario.until.turn}`);
  $("#kept").textContent = kept.length ? `Kept as loaded: its ${kept.join(", ")}.` : "";
  drawPlayers(scenario, changed);
  changed();
}

function changed() {
  const saved = JSON.stringify(scenario);
  if (saved !== history.at(-1)) history.push(saved);
  sessionStorage.setItem("scenario", saved);
  $("#undo").disabled = history.length < 2;
  $("#notice").textContent = "";
  drawScript(scenario, changed);
  ask();
}

async function ask() {
  asking?.abort();
  const { signal } = (asking = new AbortController());
  const answer = $("#answer");
  answer.ariaBusy = true;
  $("#whose").hidden = question() !== "actions";
  $("#lens").hidden = question() !== "outcomes";
  await new Promise((resolve) => setTimeout(resolve, 150)); // Let a run of keystrokes end.
  try {
    const about = lens("about").value.split(";").map((name) => name.trim()).filter(Boolean);
    const brief = !lens("exact").checked;
    const body = { scenario, player: whose("player").value || null, expand: whose("expand").checked, brief, about };
    body.assume_blank = $("[name=assume_blank]").checked;
    answer.innerHTML = await request(`/view/${question()}`, body, signal);
  } catch (error) {
    if (signal.aborted) return;
    answer.replaceChildren(make("p", { className: "verdict" }, error.message));
  }
  answer.ariaBusy = false;
}

/** A handler whose failure is shown at the top of the page. */
const noticing = (action) => (event) => action(event).catch((error) => ($("#notice").textContent = error.message));

$("#turn").oninput = () => {
  put(scenario, "title", turn("title").value.trim());
  scenario.turn = { player: turn("player").value, [turn("before").checked ? "before" : "step"]: turn("step").value };
  put(scenario.turn, "number", numberIn(turn("number")));
  changed();
};
$("#until").onchange = () => changed(put(scenario, "until", $("#until").value));
$("#questions").onchange = $("#whose").onchange = $("#lens").onchange = $("[name=assume_blank]").onchange = ask;
$("#answer").onclick = ({ target: { dataset } }) => {
  if (dataset.step) changed(addStep(scenario, JSON.parse(dataset.step)));
  if (dataset.state) load(JSON.parse(dataset.state));
  if (dataset.step || dataset.state) $("#answers").focus();
};
$("#add-player").onclick = () => {
  let number = Object.keys(scenario.players).length + 1;
  while (scenario.players[`Player ${number}`]) number++;
  load({ ...scenario, players: { ...scenario.players, [`Player ${number}`]: {} } });
};
$("#new").onclick = () => load(EMPTY);
$("#undo").onclick = () => {
  history.pop();
  load(JSON.parse(history.pop()));
};
$("#example").onchange = noticing(async ({ target: { value } }) => {
  if (!value) return;
  const example = (await request("/api/examples"))[value];
  if (example.script) $("[value=outcomes]").checked = true;
  load(example);
});
$("#open").onclick = () => $("#file").click();
$("#file").onchange = noticing(async ({ target }) => {
  const bytes = new Uint8Array(await target.files[0].arrayBuffer());
  target.value = "";
  load((await request("/api/tidy", { scenario: decode(bytes) })).scenario);
});
$("#save").onclick = noticing(async () => {
  const { yaml } = await request("/api/tidy", { scenario });
  const href = URL.createObjectURL(new Blob([yaml], { type: "application/yaml" }));
  make("a", { href, download: "scenario.yaml" }).click();
  URL.revokeObjectURL(href);
});

function decode(bytes) {
  try {
    return new TextDecoder({ 0xff: "utf-16le", 0xfe: "utf-16be" }[bytes[0]] ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

load(JSON.parse(sessionStorage.getItem("scenario")) ?? EMPTY);
