// How near a typed question is to a wording. It follows secrets/hal/matching.py, which gives the reasons.

import { CHARACTER } from "casewright/secrets/hal/bank.js";
import { isAboutAnother } from "casewright/secrets/hal/persons.js";
import { addAll, meets } from "casewright/secrets/hal/sets.js";
import { spelling } from "casewright/secrets/hal/vocabulary.js";

/** @import { Asking } from "casewright/secrets/hal/asking.js" */
/** @import { QuestionBank } from "casewright/secrets/hal/bank.js" */
/** @import { Idea, Wording } from "casewright/secrets/types" */
/** @typedef {NonNullable<ReturnType<typeof matchWording>>} Match */

/** Null if they share no key idea, or mean two people. @param {QuestionBank} bank @param {Asking} asking @param {Wording} wording */
export function matchWording(bank, asking, wording) {
  const isWordForWord = spelling(asking.words) === spelling(wording.words);
  /** @type {Set<number>} */
  const covered = new Set();
  /** @type {Idea[]} */
  const typed = [];
  /** @type {Idea[]} */
  const missing = [];
  let referred = 0;
  let isFlipped = asking.isNegative !== wording.isNegative;
  for (const idea of wording.ideas) {
    const alike = unused(asking, idea.phrases, covered);
    const found = alike ?? unused(asking, idea.opposites, covered);
    if (found) {
      typed.push(idea);
      addAll(covered, found);
      isFlipped ||= !alike;
    } else if (meets(idea.phrases, asking.referred) && !meets(idea.phrases, asking.phrases)) {
      referred++;
    } else {
      missing.push(idea);
    }
  }
  if (!typed.length && !isWordForWord) {
    return null;
  }
  if (asking.pointsToAnother && isAboutAnother(bank, wording, asking.lastLine)) {
    return null;
  }

  let missingOtherWords = 0;
  for (const word of wording.otherWords) {
    const found = unused(asking, word.phrases, new Set());
    addAll(covered, found ?? []);
    if (!found && !meets(word.phrases, asking.referred)) {
      missingOtherWords++;
    }
  }
  for (const phrase of typed.flatMap((idea) => [...idea.phrases])) {
    addAll(covered, asking.phrases.get(phrase) ?? []);
  }
  /** @param {Idea} idea */
  const isInSight = (idea) => meets(idea.phrases, bank.inSight);
  const extras = asking.content.filter((word) => !covered.has(word.place));
  const unseen = extras.filter((word) => !isInSight(bank.idea(word.text)));
  const dropsAPerson =
    asking.pointsToAnother && !referred && !wording.words.some((word) => bank.isPronounForAnother(word));
  const dropsTheSubject = extras.some((word) => word.stem === asking.subject && bank.personGender(word.stem));
  return {
    wording,
    typed: typed.length,
    reworded: typed.filter((idea) => !asking.phrases.has(idea.phrase)).length,
    referred,
    missing,
    extraWords: unseen.length,
    extraInSight: extras.length - unseen.length,
    leftOver: extras.length,
    strayWords: unseen.filter((word) => !asking.storyPlaces.has(word.place)).length,
    missingOtherWords,
    impliesMore: wording.implied.some((phrases) => !phrases.some((phrase) => asking.phrases.has(phrase))),
    isMissingInSight: missing.every(isInSight),
    isTypedInSight: typed.every(isInSight),
    isFlipped,
    hasOtherSubject: dropsAPerson || dropsTheSubject || hasOtherSubject(bank, asking, wording),
    hasOtherTense: bank.vocabulary.isPast(asking.words) !== bank.vocabulary.isPast(wording.words),
    isWordForWord,
  };
}

/** The terms are added in Python's order, so that they round alike. @param {Match} match */
export function distance(match) {
  return (
    match.missing.length +
    match.extraWords +
    0.4 * match.extraInSight +
    0.2 * match.missingOtherWords +
    0.1 * match.referred +
    0.02 * match.reworded +
    (match.isFlipped ? 0.5 : 0) +
    (match.hasOtherSubject ? 0.6 : 0) +
    (match.hasOtherTense ? 0.2 : 0) +
    (match.impliesMore ? 0.2 : 0) -
    0.3 * match.typed -
    (match.isWordForWord ? 10 : 0)
  );
}

/**
 * "same" is answered, "near" is offered, and null is kept back.
 * @param {Match} match @param {Asking} asking @param {Set<string>} known @param {boolean} isUnlocked
 */
export function closeness(match, asking, known, isUnlocked) {
  if (match.isWordForWord) {
    return "same";
  }
  if (match.missing.some((idea) => !meets(idea.phrases, known))) {
    return null;
  }
  if (match.wording.question.decisive && !hasEarned(match, asking)) {
    return null;
  }
  if (isSame(match, asking)) {
    return "same";
  }
  if (match.impliesMore || (match.missing.length && !isUnlocked)) {
    return null;
  }
  return isNear(match) ? "near" : null;
}

/** @param {Match} match @param {Asking} asking */
function isSame(match, asking) {
  if (match.missing.length || match.extraWords || match.isFlipped || match.hasOtherSubject || asking.isOpen) {
    return false;
  }
  if (match.extraInSight && (match.referred || match.hasOtherTense)) {
    return false;
  }
  return match.extraInSight + match.missingOtherWords < match.typed + match.referred;
}

/** @param {Match} match */
function isNear(match) {
  const shared = match.typed + match.referred;
  const missing = match.missing.length;
  if (missing) {
    return missing <= shared && missing + match.leftOver <= 2 * shared - 1;
  }
  return match.strayWords <= shared + 1;
}

/** @param {Match} match @param {Asking} asking */
function hasEarned(match, asking) {
  const hasOneIdea = match.wording.ideas.length === 1;
  const missing = match.missing.length;
  if (match.impliesMore || !asking.isSentence || asking.isOpen) {
    return false;
  }
  if (match.missingOtherWords && match.hasOtherSubject) {
    return false;
  }
  if (match.referred && match.hasOtherSubject) {
    return false;
  }
  if (match.referred && match.extraWords && (match.strayWords || match.typed < 2)) {
    return false;
  }
  if (match.hasOtherSubject && (match.strayWords || hasOneIdea)) {
    return false;
  }
  if (hasOneIdea && match.wording.subject === null) {
    return asking.subject === null && !match.extraWords && !match.extraInSight;
  }
  const hasAnotherSubject = match.hasOtherSubject && asking.subject !== CHARACTER;
  if (match.isTypedInSight && (missing || match.extraWords || hasAnotherSubject)) {
    return false;
  }
  if (missing) {
    const isNearlyWhole = match.typed >= 2 && missing === 1 && !match.extraWords;
    return isNearlyWhole && match.isMissingInSight && asking.endsWithThingPronoun;
  }
  return match.strayWords <= match.typed + match.referred;
}

/** The places of the longest phrase that no other idea has taken. @param {Asking} asking @param {Set<string>} phrases @param {Set<number>} used */
function unused(asking, phrases, used) {
  const typed = [...phrases].filter((phrase) => asking.phrases.has(phrase)).sort();
  typed.sort((a, b) => b.split(" ").length - a.split(" ").length);
  const free = typed.map((phrase) => [...(asking.phrases.get(phrase) ?? [])].filter((at) => !used.has(at)));
  return free.find((places) => places.length);
}

/** @param {QuestionBank} bank @param {Asking} asking @param {Wording} wording */
function hasOtherSubject(bank, asking, wording) {
  const typed = asking.subject;
  const written = wording.subject;
  if (written === null || typed === written) {
    return false;
  }
  if (typed === null) {
    return written === CHARACTER && asking.isSentence;
  }
  if (typed === CHARACTER) {
    return !meets(bank.idea(written).phrases, asking.referred);
  }
  if (written === CHARACTER) {
    return asking.isSentence;
  }
  const isSynonym = [...bank.idea(written).phrases].some((phrase) => phrase.split(" ")[0] === typed);
  return !isSynonym && !asking.isReversible;
}
