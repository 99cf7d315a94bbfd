// Cards laid over one another, as on a light table: see-through, moved, turned and flipped.

import { markedCard, markedPicture } from "casewright/scene/card.js";
import { button, element, fill } from "casewright/shell/dom.js";
import { tr } from "casewright/shell/translation.js";
import { arrowOf } from "casewright/shell/zoom.js";

/** @import { SceneSession } from "casewright/scene/session.js" */
/** @import { Point, Side } from "casewright/scene/types" */

// In widths of the lower card.
const SNAP = 0.02;
const FARTHEST = 0.9;
const NUDGE = 0.005;
const SMALL_TURN = 15;
const MOST_UPPERS = 3;

/** @typedef {{ side: Side, element: HTMLElement, pose: DOMMatrix, offset: Point }} Upper */

export class Overlay {
  #lower = element("div", { class: "overlay-lower" });
  #stack = element("div", { class: "overlay-stack" });
  #add = button(tr("Add one more"), () => this.#addCard(), { icon: "add" });
  #takeOff = button(tr("Take it off"), () => this.#takeTopOff(), { icon: "close" });
  #lowerChoice = element("select");
  #upperChoice = element("select");
  #cover = element("input", {
    type: "range",
    min: 10,
    max: 100,
    value: 70,
    "aria-label": tr("How much the upper card covers"),
  });
  /** @type {Side[]} */
  #sides = [];
  /** From the lowest up. Only the top one moves. @type {Upper[]} */
  #uppers = [];
  /** Where the drag would have begun with the cards lined up. @type {Point | null} */
  #grip = null;

  /** @param {SceneSession} session @param {() => void} back */
  constructor(session, back) {
    this.session = session;
    const name = tr("One card over another. Drag it, or use the arrow keys.");
    this.surface = element(
      "div",
      { class: "overlay-surface", tabindex: 0, role: "img", "aria-label": name },
      this.#stack,
    );
    const choices = element(
      "div",
      { class: "overlay-choices" },
      button(tr("Back"), back, { icon: "back", kind: "icon-only" }),
      element("label", {}, tr("On top"), this.#upperChoice),
      element("label", {}, tr("Beneath"), this.#lowerChoice),
    );
    const tools = element(
      "div",
      { class: "overlay-tools" },
      button(tr("Turn"), () => this.#move(new DOMMatrix().rotate(90)), { icon: "turn-right" }),
      button(tr("{degrees}°", { degrees: SMALL_TURN }), () => this.#move(new DOMMatrix().rotate(SMALL_TURN))),
      button(tr("Flip"), () => this.#move(new DOMMatrix().scale(-1, 1)), { icon: "flip-across" }),
      button(tr("Line up"), () => this.#lineUp(), { icon: "align" }),
      this.#add,
      this.#takeOff,
      this.#cover,
    );
    this.element = element("div", { class: "overlay" }, choices, this.surface, tools);
    choices.addEventListener("change", () => this.#layTop(this.#uppers.slice(0, -1)));
    this.#cover.addEventListener("input", () => this.#redraw());
    this.surface.addEventListener("pointerdown", (event) => this.#press(event));
    this.surface.addEventListener("pointermove", (event) => this.#drag(event));
    this.surface.addEventListener("lostpointercapture", () => {
      this.#grip = null;
    });
    this.surface.addEventListener("keydown", (event) => this.#nudge(event));
  }

  /** Those with pictures are tried first. One alone is laid over its own copy. @param {Side[]} chosen */
  lay(chosen) {
    const [lower, upper = lower] = [
      ...chosen.filter((side) => side.picture),
      ...chosen.filter((side) => !side.picture),
    ];
    this.#sides = this.session.heldSides;
    fill(this.#lowerChoice, ...this.#sides.map((side) => new Option(side.name)));
    fill(this.#upperChoice, ...this.#sides.map((side) => new Option(side.name)));
    this.#lowerChoice.selectedIndex = this.#sides.indexOf(lower);
    this.#upperChoice.selectedIndex = this.#sides.indexOf(upper);
    this.#layTop([]);
  }

  get #top() {
    return this.#uppers[this.#uppers.length - 1];
  }

  /** Lays the card that is chosen for the top. @param {Upper[]} beneath */
  #layTop(beneath) {
    const side = this.#sides[this.#upperChoice.selectedIndex];
    const holder = element("div", { class: "overlay-upper" });
    this.#uppers = [...beneath, { side, element: holder, pose: new DOMMatrix(), offset: [0, 0] }];
    this.#fillStack();
  }

  /** A copy of the lower card, whose picture may hold both a sheet and a stencil for it. */
  #addCard() {
    this.#upperChoice.selectedIndex = this.#lowerChoice.selectedIndex;
    this.#layTop(this.#uppers);
  }

  #takeTopOff() {
    this.#uppers.pop();
    this.#upperChoice.selectedIndex = this.#sides.indexOf(this.#top.side);
    this.#fillStack();
  }

  /** Only their pictures, if all have one. All lie equally wide, so that pictures of one size line up. */
  #fillStack() {
    const lower = this.#sides[this.#lowerChoice.selectedIndex];
    const cards = [{ side: lower, element: this.#lower }, ...this.#uppers];
    const allPictured = cards.every(({ side }) => side.picture);
    for (const { side, element: holder } of cards) {
      if (allPictured && side.picture) {
        fill(holder, markedPicture(this.session, side.surface, side.picture));
      } else {
        fill(holder, markedCard(this.session, side));
      }
    }
    if (allPictured && lower.picture) {
      this.surface.style.setProperty("--shape", String(lower.picture.box[2] / lower.picture.box[3]));
    } else {
      this.surface.style.removeProperty("--shape");
    }
    fill(this.#stack, ...cards.map((card) => card.element));
    this.#add.disabled = this.#uppers.length === MOST_UPPERS;
    this.#takeOff.disabled = this.#uppers.length === 1;
    this.#redraw();
  }

  #lineUp() {
    this.#top.pose = new DOMMatrix();
    this.#shiftTo(0, 0);
  }

  /** @param {DOMMatrix} change */
  #move(change) {
    this.#top.pose = change.multiply(this.#top.pose);
    this.#redraw();
  }

  /** @param {number} x @param {number} y */
  #shiftTo(x, y) {
    const held = (/** @type {number} */ value) => Math.max(-FARTHEST, Math.min(FARTHEST, value));
    this.#top.offset = [held(x), held(y)];
    this.#redraw();
  }

  #redraw() {
    for (const { element: holder, pose, offset } of this.#uppers) {
      holder.style.transform = `translate(${offset[0] * 100}cqw, ${offset[1] * 100}cqw) ${pose}`;
      holder.style.opacity = `${this.#cover.value}%`;
    }
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const width = this.#lower.clientWidth;
    const [x, y] = this.#top.offset;
    this.surface.setPointerCapture(event.pointerId);
    this.#grip = [event.clientX / width - x, event.clientY / width - y];
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    if (this.#grip && event.isPrimary) {
      const x = event.clientX / this.#lower.clientWidth - this.#grip[0];
      const y = event.clientY / this.#lower.clientWidth - this.#grip[1];
      if (Math.hypot(x, y) < SNAP) {
        this.#shiftTo(0, 0);
      } else {
        this.#shiftTo(x, y);
      }
    }
  }

  /** @param {KeyboardEvent} event */
  #nudge(event) {
    const arrow = arrowOf(event);
    if (arrow) {
      event.preventDefault();
      const [x, y] = this.#top.offset;
      this.#shiftTo(x + arrow[0] * NUDGE, y + arrow[1] * NUDGE);
    }
  }
}
