// HAL's reply to typed text. It follows secrets/hal/replies.py.

import { readAsking } from "casewright/secrets/hal/asking.js";
import { CHARACTER, questionBank } from "casewright/secrets/hal/bank.js";
import { closeness, distance, matchWording } from "casewright/secrets/hal/matching.js";
import { hasDoubtfulPronoun } from "casewright/secrets/hal/persons.js";
import { firstOfEach } from "casewright/secrets/hal/sets.js";
import { mended } from "casewright/secrets/hal/typos.js";
import { spelling } from "casewright/secrets/hal/vocabulary.js";
import { answerTo, isAnswered } from "casewright/secrets/state.js";

/** @import { Asking } from "casewright/secrets/hal/asking.js" */
/** @import { QuestionBank } from "casewright/secrets/hal/bank.js" */
/** @import { State, Worded } from "casewright/secrets/types" */
/** @typedef {ReturnType<typeof usable>[number]} Candidate */

export const LONGEST_QUESTION = 300;
const MOST_OFFERS = 3;
const MOST_WORDS = 40;
const TIE = 0.15;
const OFFER_SPREAD = 1.5;

/** @param {State} state @param {string} text @returns {{reply: string, questions?: Worded[]}} */
export function replyTo(state, text) {
  const bank = questionBank(state.card);
  if ([...text].length > LONGEST_QUESTION || bank.vocabulary.words(text).length > MOST_WORDS) {
    return { reply: "too-long" };
  }
  const words = bank.vocabulary.words(text).map((word) => mended(bank, word));
  const asking = readAsking(bank, words, state.conversation);
  const known = knownPhrases(state);
  const found = usable(state, asking, known);
  if (asking.isKeywordList && !found[0]?.match.isWordForWord) {
    return { reply: "keywords" };
  }
  const earned = found.filter((each) => isNewAndDecisive(state, each));
  const wouldHide = earned.length > 0 && isAnswered(state, found[0].worded.question);
  if (isCertain(found) && !wouldHide) {
    if (isPersonInDoubt(bank, asking, found[0].match)) {
      return { reply: "offers", questions: readings(bank, asking, found) };
    }
    return { reply: "answer", questions: [found[0].worded] };
  }
  const close = offerable(found).filter(
    (each, place, all) => place === 0 || isWorthAdding(each.match, all[0].match, asking),
  );
  const offers = [
    ...offersForHalves(state, asking, known),
    ...close.slice(0, 1),
    ...earned,
    ...close.slice(1),
  ];
  const distinct = firstOfEach(offers, (each) => each.worded.question);
  if (distinct.length) {
    return { reply: "offers", questions: distinct.slice(0, MOST_OFFERS).map((each) => each.worded) };
  }
  return { reply: asking.isOpen ? "not-yes-no" : "nothing" };
}

/** The nearest wording of each question that may be answered or offered. @param {State} state @param {Asking} asking @param {Set<string>} known */
function usable(state, asking, known) {
  const bank = questionBank(state.card);
  const found = bank.wordings.flatMap((wording) => {
    const question = wording.question;
    const match = answerTo(state, question) && matchWording(bank, asking, wording);
    const isUnlocked = question.after.every((id) => isAnswered(state, id));
    const level = match && closeness(match, asking, known, isUnlocked);
    if (!match || !level) {
      return [];
    }
    const worded = { question: question.id, text: wording.text };
    return [{ match, worded, isSame: level === "same", distance: distance(match) }];
  });
  found.sort((a, b) => Number(b.isSame) - Number(a.isSame) || a.distance - b.distance);
  return firstOfEach(found, (each) => each.worded.question);
}

/** @param {Candidate[]} found */
function offerable(found) {
  return found.filter((each) => !each.match.impliesMore);
}

/** @param {Candidate[]} found */
function isCertain(found) {
  const same = found.filter((each) => each.isSame);
  return same.length === 1 || (same.length > 1 && same[1].distance - same[0].distance > TIE);
}

/** @param {QuestionBank} bank @param {Asking} asking @param {Candidate["match"]} match */
function isPersonInDoubt(bank, asking, match) {
  if (hasDoubtfulPronoun(bank, asking.words, asking.lastLine)) {
    return true;
  }
  const isOfCharacter = match.wording.words.some((word) => bank.mayBeCharacter(word));
  return asking.subject === CHARACTER && !match.referred && !isOfCharacter;
}

/** @param {QuestionBank} bank @param {Asking} asking @param {Candidate[]} found */
function readings(bank, asking, [nearest, ...rest]) {
  const others = rest.filter(
    ({ isSame, match }) =>
      isSame && asking.subject === CHARACTER && match.referred && !match.wording.question.decisive,
  );
  return [nearest, ...others.slice(0, 1)].map((each) => sayingWho(bank, each));
}

/** @param {QuestionBank} bank @param {Candidate} candidate */
function sayingWho(bank, { match, worded }) {
  const words = match.wording.words;
  if (match.referred || words.some((word) => bank.isPronounForAnother(word))) {
    return worded;
  }
  if (words.some((word) => bank.mayBeCharacter(word)) && !words.some((word) => bank.isCharacter(word))) {
    return { ...worded, text: `${worded.text} (${bank.name})` };
  }
  return worded;
}

/** @param {Candidate["match"]} match @param {Candidate["match"]} nearest @param {Asking} asking */
function isWorthAdding(match, nearest, asking) {
  if (match.missing.length && !(nearest.missing.length || nearest.extraWords || nearest.hasOtherSubject)) {
    return false;
  }
  const refersFurther = match.referred > nearest.referred && !asking.hasPronounForAnother;
  if ((match.missing.length || refersFurther) && match.leftOver > nearest.leftOver) {
    return false;
  }
  const isNearestSound = !nearest.missing.length && !nearest.hasOtherSubject;
  const isNeedless = refersFurther && isNearestSound && match.leftOver === nearest.leftOver;
  if (isNeedless && (match.leftOver > 1 || match.wording.question.decisive)) {
    return false;
  }
  if (match.leftOver > match.typed + match.referred) {
    return false;
  }
  return distance(match) <= distance(nearest) + OFFER_SPREAD;
}

/** @param {State} state @param {Candidate} candidate */
function isNewAndDecisive(state, { match }) {
  const isWhole = !match.missing.length && !match.referred && !match.hasOtherSubject;
  return match.wording.question.decisive && isWhole && !isAnswered(state, match.wording.question.id);
}

/** @param {State} state @param {Asking} asking @param {Set<string>} known */
function offersForHalves(state, { words }, known) {
  const bank = questionBank(state.card);
  const joints = [...words.keys()].filter((place) => bank.vocabulary.has("conjunctions", words[place].text));
  if (joints.length !== 1 && joints.length !== 2) {
    return [];
  }
  const conversation = [...state.conversation, spelling(words.slice(0, joints[0]))];
  return [-1, ...joints].flatMap((joint, index) => {
    const half = readAsking(bank, words.slice(joint + 1, joints[index]), conversation);
    const nearest = offerable(usable(state, half, known)).slice(0, 1);
    return nearest.filter(({ match }) => !match.missing.length && !match.extraWords);
  });
}

/** What players have seen or learned. @param {State} state */
function knownPhrases({ card, log, clues, revealed }) {
  const bank = questionBank(card);
  const confirmed = card.questions.filter(({ answer }) => answer === "yes" || answer === "not-exactly");
  const asked = log.map((entry) => entry.worded);
  const texts = [
    ...asked.filter((each) => confirmed.some(({ id }) => id === each.question)).map((each) => each.text),
    ...card.secrets.filter(({ id }) => clues.includes(id)).map((each) => each.clue),
    ...card.secrets.filter(({ id }) => revealed.includes(id)).map((each) => each.secret),
  ];
  return new Set([...bank.inSight, ...bank.phrasesIn(texts)]);
}
