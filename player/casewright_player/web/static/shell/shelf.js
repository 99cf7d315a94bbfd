// The shelf of a page that holds several cases.

import { element, picture } from "casewright/shell/dom.js";
import { Slot } from "casewright/shell/slot.js";
import { tr } from "casewright/shell/translation.js";

/** @import { CaseEntry, Pack } from "casewright/shell/types" */

/** @param {Pack} pack */
export function shelf(pack) {
  return element(
    "main",
    { class: "shelf" },
    element("h1", {}, pack.title),
    pack.description && element("p", { class: "description" }, pack.description),
    element("ul", {}, ...pack.cases.map((entry) => element("li", {}, tile(pack, entry)))),
    credits(pack),
  );
}

/** @param {Pack} pack */
export function credits(pack) {
  const parts = [pack.authors.join(", "), pack.licence, tr("Made with Casewright")];
  return element("p", { class: "credits" }, parts.filter(Boolean).join(" · "));
}

/** @param {Pack} pack @param {CaseEntry<never>} entry */
function tile(pack, entry) {
  const slot = new Slot(pack, entry);
  const progress = slot.canContinue ? tr("Continue") : slot.best()?.label;
  const cover = picture(entry.cover);
  cover.loading = "lazy";
  return element(
    "a",
    { class: "tile", href: `#${entry.id}` },
    cover,
    element("strong", {}, entry.title),
    element("span", { class: "facts" }, entry.facts.join(" · ") || entry.kindName),
    entry.difficulty !== null && difficultyBadge(entry.difficulty),
    progress && element("span", { class: "progress" }, progress),
  );
}

/** @param {number} difficulty */
function difficultyBadge(difficulty) {
  const attributes = {
    class: "difficulty",
    role: "img",
    "aria-label": tr("Difficulty {number}", { number: difficulty }),
    style: `background: var(--difficulty-${difficulty})`,
  };
  return element("span", attributes, String(difficulty));
}
