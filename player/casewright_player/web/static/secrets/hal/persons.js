// Whether a typed "he" or "she" is surely the wording's. It follows secrets/hal/persons.py, which gives the reasons.

import { CHARACTER } from "casewright/secrets/hal/bank.js";

/** @import { QuestionBank } from "casewright/secrets/hal/bank.js" */
/** @import { Gender, Word, Wording } from "casewright/secrets/types" */

/** @param {QuestionBank} bank @param {Word[]} words @param {Word[]} lastLine */
export function hasDoubtfulPronoun(bank, words, lastLine) {
  return words.some((word, place) => {
    const gender = bank.vocabulary.personPronouns.get(word.text);
    if (!gender || gender === "either") {
      return false;
    }
    const others = spokenOf(bank, lastLine, gender).filter((person) => !isAmong(bank, person, words));
    const people = new Set(others.map((person) => person.stem));
    if (gender === bank.gender) {
      const goesOn = isOwner(bank, words, place) && lastLine.some((each) => bank.mayBeCharacter(each));
      if (goesOn || words.some((each) => bank.isCharacter(each))) {
        return false;
      }
      people.add(CHARACTER);
    }
    return people.size > 1;
  });
}

/** @param {QuestionBank} bank @param {Wording} wording @param {Word[]} lastLine */
export function isAboutAnother(bank, wording, lastLine) {
  const pronoun = wording.words.find((word) => bank.isPronounForAnother(word));
  const gender = pronoun && bank.vocabulary.personPronouns.get(pronoun.text);
  if (!gender) {
    return false;
  }
  const named = spokenOf(bank, lastLine, gender).filter((word) => bank.personGender(word.stem) === gender);
  if (!named.length || content(bank, wording.words).some((word) => fits(bank, word.stem, gender))) {
    return false;
  }
  const beside = bank.wordings.flatMap((each) => (each.question === wording.question ? each.words : []));
  const meant = content(bank, beside).filter((word) => bank.personGender(word.stem) === gender);
  if (meant.length) {
    return !meant.some((person) => isAmong(bank, person, lastLine));
  }
  return named.every((person) => !bank.storyPhrases.has(person.stem));
}

/** @param {QuestionBank} bank @param {Word[]} words @param {number} place */
export function isOwner(bank, words, place) {
  return bank.vocabulary.has("possessives", words[place].text) && place + 1 < words.length;
}

/** @param {QuestionBank} bank @param {string} stem @param {Gender} gender */
export function fits(bank, stem, gender) {
  const own = bank.personGender(stem);
  return own !== undefined && (gender === "either" || own === gender || own === "either");
}

/** @param {QuestionBank} bank @param {Word[]} line @param {Gender} gender */
function spokenOf(bank, line, gender) {
  const subject = bank.subjectOf(line);
  const describes = bank.vocabulary.has("linking_verbs", line[0]?.text);
  return content(bank, line).filter((word) => {
    const isSubject = word.stem === subject && fits(bank, word.stem, gender);
    return isSubject || (!describes && bank.personGender(word.stem) === gender);
  });
}

/** @param {QuestionBank} bank @param {Word[]} words */
function content(bank, words) {
  return words.filter((word) => bank.vocabulary.isContent(word) && !bank.isCharacter(word));
}

/** @param {QuestionBank} bank @param {Word} person @param {Word[]} words */
function isAmong(bank, person, words) {
  return words.some((word) => bank.idea(person.text).phrases.has(word.stem));
}
