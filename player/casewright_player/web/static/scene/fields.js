// The scene and its numbered fields. It is told nothing of the objects, so it cannot give one away.

import { Pencil } from "casewright/scene/pencil.js";
import { button, fill, svgElement } from "casewright/shell/dom.js";
import { pictureUrl } from "casewright/shell/packed.js";
import { tr } from "casewright/shell/translation.js";
import { boxAttributes, ZoomView } from "casewright/shell/zoom.js";

/** @import { SceneSession } from "casewright/scene/session.js" */
/** @import { Box, Field } from "casewright/scene/types" */

// In pixels of the screen.
const BADGE_HEIGHT = 15;
const DIGIT_WIDTH = 7.2;
// On a fine grid, numbers shrink to this share of a field's side, or they would cover the scene.
const MOST_OF_FIELD = 0.34;
// Pixels of the picture to one of the screen.
const FINEST = 0.6;

export class FieldPicker {
  /** @param {SceneSession} session @param {(number: number) => void} pick @param {() => void} save */
  constructor(session, pick, save) {
    const { picture, box, fields } = session.data.scene;
    this.view = new ZoomView(tr("Scene"), FINEST);
    this.element = this.view.element;
    this.fields = fields.map((field) => ({
      ...field,
      outline: svgElement("polygon", { class: "field-outline", points: field.points }),
      badge: badgeOf(field.number),
    }));
    this.numbers = button(tr("Field numbers"), () => this.toggleNumbers(), {
      icon: "number",
      kind: "icon-only",
    });
    this.numbers.setAttribute("aria-pressed", "true");
    this.view.tools.append(this.numbers);
    const alone = button(
      tr("Give the scene the whole screen"),
      () => alone.setAttribute("aria-pressed", String(this.element.classList.toggle("scene-alone"))),
      { icon: "down", kind: "icon-only leading scene-alone-switch" },
    );
    alone.setAttribute("aria-pressed", "false");
    this.view.tools.prepend(alone);
    const pencil = new Pencil(this.view, session, save, [box[2], box[3]]);
    pencil.turnTo("scene");
    fill(
      this.view.svg,
      svgElement("image", { href: pictureUrl(picture), ...boxAttributes(box) }),
      ...this.fields.map((field) => field.outline),
      pencil.layer,
      ...this.fields.map((field) => field.badge),
    );
    this.view.onMove = (sight, unit) => {
      for (const field of this.fields) {
        field.badge.setAttribute("transform", badgePlace(field, sight, unit));
      }
    };
    this.view.onTap = ([x, y]) => {
      const point = Object.assign(this.view.svg.createSVGPoint(), { x, y });
      const field = this.fields.find((each) => each.outline.isPointInFill(point));
      if (field) {
        pick(field.number);
      }
    };
    this.view.setExtent(box);
  }

  toggleNumbers() {
    const isHidden = this.element.classList.toggle("no-numbers");
    this.numbers.setAttribute("aria-pressed", String(!isHidden));
  }

  /** @param {number[]} numbers */
  mark(numbers) {
    for (const { number, outline, badge } of this.fields) {
      outline.classList.toggle("picked", numbers.includes(number));
      badge.classList.toggle("picked", numbers.includes(number));
    }
  }
}

/** @param {number} number */
function badgeOf(number) {
  const text = String(number);
  return svgElement(
    "g",
    { class: "field-badge" },
    svgElement("rect", { width: text.length * DIGIT_WIDTH + 4, height: BADGE_HEIGHT, rx: 3 }),
    svgElement("text", { x: 2, y: 11.7 }, text),
  );
}

/** A rectangle's number stays in sight when its own corner is panned away. @param {Field} field @param {Box} sight @param {number} unit */
function badgePlace({ rectangle, labelAt }, sight, unit) {
  if (!rectangle) {
    const half = (BADGE_HEIGHT * unit) / 2;
    return `translate(${labelAt[0] - half} ${labelAt[1] - half}) scale(${unit})`;
  }
  const [x, y, width, height] = rectangle;
  const side = Math.min(BADGE_HEIGHT * unit, MOST_OF_FIELD * Math.min(width, height));
  // Any nearer to its neighbour's, the two would read as one number.
  const left = Math.max(x, Math.min(sight[0], x + width - 2.4 * side));
  const top = Math.max(y, Math.min(sight[1], y + height - side));
  return `translate(${left + unit} ${top + unit}) scale(${side / BADGE_HEIGHT})`;
}
