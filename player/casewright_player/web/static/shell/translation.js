// Texts in the pack's language. The exporter finds each message, so write it as one literal in double quotes.

import { unpacked } from "casewright/shell/packed.js";

/** @typedef {Record<string, string | number>} Values */

/** @param {string} message @param {Values} values */
export function tr(message, values = {}) {
  return filled(unpacked().texts[message], values);
}

/** For a word with two meanings. @param {string} meaning @param {string} message */
export function trAs(meaning, message) {
  return unpacked().texts[`${meaning}|${message}`];
}

/** @param {string} singular @param {string} _plural @param {number} count @param {Values} values */
export function trPlural(singular, _plural, count, values = {}) {
  const { forms, formByCount } = unpacked().plurals[singular];
  const form = formByCount[count] ?? formByCount[100 + (count % 100)];
  return filled(forms[form], { count, ...values });
}

/** Fills in named parameters. @param {string} text @param {Values} values */
function filled(text, values) {
  return text.replace(/\{(\w+)\}/g, (whole, name) => String(values[name] ?? whole));
}
