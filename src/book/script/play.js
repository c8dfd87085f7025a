// A game on the page: it passes on keys, touches and the time, and sleeps until the game's deadline.

import { anySeed, ask, now } from "./engine.js";
import { around, buttons, download, make, one, report, showHtml } from "./dom.js";

/** Only these repeat while they are held. A drop needs a fresh press. */
const MOVES = /^(Arrow(Left|Right|Down)|[op])$/i;
const GAME_KEYS = /^(Arrow\w+|Enter|Escape|.)$/u;
/** Milliseconds until a held button repeats, and between its repeats. */
const [FIRST_REPEAT, REPEAT] = [250, 70];

export class Player {
  timer = 0;
  held = 0;
  /** The link's seed, if it has one. */
  seed = "";

  /** @param {"logo" | "pascal"} name */
  constructor(name) {
    this.name = name;
    this.box = make(name);
    this.screen = one(".screen", this.box);
    this.listenToKeys();
    this.listenToTouches();
    buttons(this.box, {
      new: () => report(this.box, () => this.restart()).then(() => this.focus()),
      save: (button) => report(this.box, () => download(button, ask(["game", name, now(), "save"]).text)),
    });
    this.box.addEventListener("focusout", (event) => {
      if (!(event.relatedTarget instanceof Element && event.relatedTarget.matches("[data-key], .screen"))) this.tell("leave");
    });
    document.addEventListener("visibilitychange", () => document.hidden && this.tell("pause"));
    new IntersectionObserver(([seen]) => seen.isIntersecting || this.tell("leave")).observe(this.screen);
    this.box.addEventListener("wheel", (event) => this.phase === "play" && !event.ctrlKey && event.preventDefault(), { passive: false });
    this.restart();
  }

  get phase() {
    return this.box.dataset.phase;
  }

  restart() {
    this.tell("new", this.seed || anySeed());
  }

  focus() {
    this.box.scrollIntoView({ block: "nearest" });
    this.screen.focus({ preventScroll: true });
  }

  /** @param {string[]} wish */
  tell(...wish) {
    const { phase, screen, notice, hints, wait } = ask(["game", this.name, now(), ...wish]);
    clearTimeout(this.timer);
    if (phase === "finished") return this.restart();
    if (wait) this.timer = window.setTimeout(() => this.tell(), Number(wait));
    if (screen) showHtml(one("div", this.screen), screen);
    if (phase === "play" && this.phase !== "play") this.screen.scrollIntoView({ block: "nearest" });
    if (phase !== this.phase) this.box.dataset.phase = phase;
    for (const [selector, words] of [["[role=status]", notice], [".hints", hints]]) {
      const line = one(selector, this.box);
      if (line.textContent !== words) line.textContent = words;
    }
  }

  listenToKeys() {
    this.screen.addEventListener("keydown", (event) => {
      const { key, repeat } = event;
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (this.phase === "play" && /^(Page|Home|End)/.test(key)) event.preventDefault();
      // On the start screen a reader can still scroll on.
      if (!GAME_KEYS.test(key) || (this.phase === "start" && (key === " " ? !repeat : key.startsWith("Arrow")))) return;
      event.preventDefault();
      if (!repeat || (this.phase === "play" && MOVES.test(key))) this.tell("key", key);
    });
  }

  listenToTouches() {
    const release = () => clearTimeout(this.held);
    const press = (/** @type {string} */ key, /** @type {number} */ delay) => {
      release();
      this.tell("key", key);
      if (MOVES.test(key)) this.held = window.setTimeout(() => this.phase === "play" && press(key, REPEAT), delay);
    };
    this.box.addEventListener("pointerdown", (event) => {
      const key = around(event, "[data-key]")?.dataset.key;
      if (!key || event.button !== 0) return;
      event.preventDefault();
      this.screen.focus({ preventScroll: true });
      press(key, FIRST_REPEAT);
    });
    for (const end of ["pointerup", "pointercancel", "pointerout"]) this.box.addEventListener(end, release);
    for (const theft of ["mousedown", "contextmenu"]) {
      this.box.addEventListener(theft, (event) => around(event, "[data-key]") && event.preventDefault());
    }
    this.box.addEventListener("click", (event) => {
      const key = around(event, "[data-key]")?.dataset.key;
      if (key) this.screen.focus({ preventScroll: event.detail > 0 });
      // A button that was pressed from the keyboard has had no pointer.
      if (key && event.detail === 0) this.tell("key", key);
      if (around(event, ".screen") && /paused|still/.test(this.phase ?? "")) this.tell("key", "x");
    });
  }
}
