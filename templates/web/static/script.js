// Edit the script: what the players do.
import { references } from "./board.js";
import { $, field, make, numberIn, offer, put } from "./common.js";

const form = $("#add-step");
const control = (name) => field(name, form);
const SOURCES = { cast: ["hand", "command", "graveyard", "exile"], play: ["hand"], activate: ["battlefield", "hand", "graveyard"] };
const WORDS = { targets: "targeting", x: "X =", respond: "in response", pay: "paying with", attack: "attack with", block: "block with" };

function words(value) {
  if (Array.isArray(value)) return value.map(words).join(", ") || "nothing";
  if (typeof value !== "object") return String(value);
  const parts = Object.entries(value).map(([key, part]) => {
    const label = key === "card" ? "" : WORDS[key] ?? key.replaceAll("_", " ");
    return part === true && key !== "choose" ? label : `${label} ${words(part)}`.trim();
  });
  return parts.join(", ");
}

/** Add a step. A declaration is one step, so an attacker or a blocker joins the declaration just before it. */
export function addStep(scenario, step) {
  const last = (scenario.script ??= []).at(-1);
  const verb = ["attack", "block"].find((verb) => Array.isArray(last?.[verb]) && step[verb]);
  if (verb && (!last.by || last.by === step.by)) last[verb].push(...step[verb]);
  else scenario.script.push(step);
}

export function drawScript(scenario, changed) {
  const items = (scenario.script ?? []).map(({ by, ...step }, at) => {
    const text = (by ? `${by}: ` : "") + words(step);
    const onclick = () => {
      scenario.script.splice(at, 1);
      control("by").focus();
      changed();
    };
    return make("li", {}, text, make("button", { ariaLabel: `Remove ${text}`, onclick }, "×"));
  });
  $("#script").replaceChildren(...items);
  drawForm(scenario);
  control("by").onchange = control("verb").onchange = () => drawForm(scenario);
  form.onsubmit = (event) => {
    event.preventDefault();
    changed(addStep(scenario, readForm()));
  };
}

function drawForm({ players }) {
  const verb = control("verb").value;
  offer(control("by"), Object.keys(players));
  const everyone = Object.values(players);
  const targets = [...Object.keys(players), ...references(everyone, ["battlefield", "hand", "graveyard"])];
  offer(control("card"), references([players[control("by").value]], SOURCES[verb] ?? ["battlefield"]));
  if (verb === "block") offer(control("target"), references(everyone.filter((player) => player !== players[control("by").value]), ["battlefield"]));
  else offer(control("target"), targets, "any");
  offer(control("second"), targets, "any");
  control("target").onchange = () => (control("second").disabled = !control("target").value);
  control("target").onchange();
  for (const label of form.querySelectorAll("[data-for]")) {
    label.hidden = !label.dataset.for.split(" ").includes(verb);
    label.control.required = !label.hidden && ["card", "choice"].includes(label.control.name);
  }
}

function readForm() {
  const [verb, by, card, target, second] = ["verb", "by", "card", "target", "second"].map((name) => control(name).value);
  if (verb === "resolve") return { resolve: "all" };
  if (verb === "choose") return { choose: control("choice").value, by };
  if (verb === "attack") return { attack: [target ? { card, defender: target } : card], by };
  if (verb === "block") return { block: [{ card, attacker: target }], by };
  const step = { [verb]: card, by };
  if (verb !== "play") {
    if (target) step.targets = [target, second].filter(Boolean);
    put(step, "x", numberIn(control("x")));
    put(step, "respond", control("respond").checked);
  }
  return step;
}
