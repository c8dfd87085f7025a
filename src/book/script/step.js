// The one stepper, which moves to wherever the reader asks for it, and the turns' offsets.

import { ask } from "./engine.js";
import { around, buttons, field, make, one, showHtml } from "./dom.js";

export const stepper = make("stepper");
/** The button that opened it. @type {HTMLElement | undefined} */
let opener;
/** The width and the height that the well's cells have, and the size of text there, in pixels. */
let wellRoom = [1, 1, 1];

const parts = new Map([...stepper.querySelectorAll("[data-part]")].map((part) => [part.getAttribute("data-part"), part]));

/** @param {import("./engine.js").Reply} answer */
function fill(answer) {
  for (const [name, html] of Object.entries(answer)) {
    const part = parts.get(name);
    if (part) showHtml(part, html);
  }
}

/** @param {string[]} wish */
function step(...wish) {
  const answer = ask(["step", ...wellRoom, ...wish]);
  fill(answer);
  if (wish[0] !== "seek") field("[name=seek]", stepper).value = answer.fraction;
  for (const column of stepper.querySelectorAll(".logo, .rust")) {
    const line = column.querySelector(":scope > pre mark") ?? column.querySelector(":scope > pre [aria-current]");
    if (line instanceof HTMLElement) column.scrollTop = line.offsetTop - column.clientHeight * 0.4;
  }
}

function fitWell() {
  const cells = one("[data-part=well]", stepper);
  wellRoom = [cells.clientWidth || 1, cells.clientHeight || 1, parseFloat(getComputedStyle(cells).fontSize)];
  step();
}

/** The reader may step only once they have said what they expect. */
function awaitPrediction(/** @type {boolean} */ waits) {
  one(".question form", stepper).hidden = !waits;
  one("details", stepper).hidden = waits;
  field("fieldset", stepper).disabled = waits;
  (waits ? one(".question input", stepper) : one("[data-do=forwards]", stepper)).focus({ preventScroll: true });
}

/**
 * @param {import("./engine.js").Reply} opening
 * @param {HTMLElement} after The element that it goes under.
 * @param {HTMLElement} [button]
 */
export function openStepper(opening, after, button) {
  opener = button;
  after.after(stepper);
  one("[name=stride]", stepper).replaceChildren();
  fill(opening);
  field("[name=table]", stepper).value = opening.table;
  field(".question input", stepper).value = "";
  one("details", stepper).removeAttribute("open");
  one(".question", stepper).hidden = !opening.question;
  stepper.scrollIntoView({ block: "nearest" });
  awaitPrediction(Boolean(opening.question));
  fitWell();
  stepper.scrollIntoView({ block: "nearest" });
}

function closeStepper() {
  stepper.remove();
  opener?.focus();
}

buttons(stepper, { forwards: () => step("forwards"), back: () => step("back"), close: closeStepper });
stepper.addEventListener("input", ({ target }) => {
  const { name, value } = /** @type {HTMLInputElement} */ (target);
  if (name) step(name, value);
});
stepper.addEventListener("submit", (event) => {
  event.preventDefault();
  one("summary b", stepper).textContent = field(".question input", stepper).value;
  awaitPrediction(false);
  fitWell();
});
stepper.addEventListener("keydown", (event) => {
  if (event.key === "Escape") return closeStepper();
  const way = { ArrowRight: "forwards", ArrowLeft: "back" }[event.key];
  if (!way || event.altKey || around(event, "input, select") || field("fieldset", stepper).disabled) return;
  event.preventDefault();
  step(way);
});
addEventListener("resize", () => stepper.isConnected && fitWell());

/** Lets the reader change a turn's offsets under its figure. */
export function addOffsets(/** @type {Element} */ article) {
  const [form, panels] = [make("offsets"), one("figure > div", article)];
  one(".pairs", form).innerHTML = ask(["offsets", article.id]).html;
  const show = (/** @type {string[]} */ numbers) => (panels.innerHTML = ask(["turn", article.id, ...numbers]).html);
  form.addEventListener("input", () => show([...form.querySelectorAll("select")].map((choice) => choice.value)));
  form.addEventListener("reset", () => show([]));
  panels.after(form);
}
