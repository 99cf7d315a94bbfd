// A card's questions, as secrets/hal/bank.py has indexed them.

import { addAll, kept } from "casewright/secrets/hal/sets.js";
import { Vocabulary } from "casewright/secrets/hal/vocabulary.js";
import { tables } from "casewright/secrets/tables.js";

/** @import { Card, Idea, VocabularyTables, Word, Wording } from "casewright/secrets/types" */

export const CHARACTER = "<character>";
const LONGEST_PHRASE = 6;

/** @type {Map<Card, QuestionBank>} */
const banks = new Map();

/** @param {Card} card */
export function questionBank(card) {
  return kept(banks, card, () => new QuestionBank(card));
}

export class QuestionBank {
  /** @type {Map<string, Idea>} */
  #ideas = new Map();

  /** @param {Card} card */
  constructor({ bank, questions }) {
    const common = /** @type {VocabularyTables} */ (tables().vocabulary);
    this.vocabulary = new Vocabulary(common, bank.spellings);
    this.commonSynonyms = grouped(common.synonyms);
    this.opposites = grouped(common.opposites);
    this.ownSynonyms = grouped(bank.synonyms);
    this.name = bank.name;
    this.gender = bank.gender;
    this.nameStems = new Set(bank.nameStems);
    this.inSight = new Set(bank.inSight);
    /** @type {Wording[]} */
    this.wordings = bank.wordings.map((each) => ({
      ...each,
      question: questions[each.question],
      words: this.vocabulary.words(each.text),
      ideas: each.ideas.map((text) => this.idea(text)),
      otherWords: each.otherWords.map((text) => this.idea(text)),
      implied: each.implied ?? [],
    }));
    this.ideaStems = new Set(phrasesOf(this.wordings).filter(isOneWord).sort());
    this.storyPhrases = new Set(phrasesOf(this.wordings.filter((each) => each.question.answer === "yes")));
    this.firstWords = new Set(this.wordings.flatMap((each) => each.words[0]?.text ?? []));
    this.spellings = new Map([...bank.spellings, ...common.spellings]);
    this.stems = new Set(this.spellings.values());
  }

  /** @param {string} text */
  idea(text) {
    return kept(this.#ideas, text, () => {
      const phrase = this.vocabulary.stemsOf(text).join(" ");
      const compound = this.vocabulary.words(text).map((word) => word.text);
      const phrases = new Set([
        phrase,
        ...(this.ownSynonyms.get(phrase) ?? []),
        ...(this.commonSynonyms.get(phrase) ?? []),
        this.vocabulary.stemsOf(compound.join("")).join(" "),
      ]);
      const direct = [...(this.opposites.get(phrase) ?? [])];
      const opposites = direct.flatMap((other) => [other, ...(this.commonSynonyms.get(other) ?? [])]);
      return { phrase, phrases, opposites: new Set(opposites.filter((other) => !phrases.has(other))) };
    });
  }

  /** @param {string[]} texts */
  phrasesIn(texts) {
    return texts.flatMap((text) => runsOf(this.vocabulary.stemsOf(text)).map((run) => run.phrase));
  }

  /** @param {Word} word */
  isCharacter(word) {
    return this.nameStems.has(word.stem);
  }

  /** @param {Word} word */
  mayBeCharacter(word) {
    return this.isCharacter(word) || this.vocabulary.personPronouns.get(word.text) === this.gender;
  }

  /** @param {Word} word */
  isPronounForAnother(word) {
    const gender = this.vocabulary.personPronouns.get(word.text);
    return Boolean(this.gender && gender) && gender !== "either" && gender !== this.gender;
  }

  /** Undefined for a thing. @param {string} stem */
  personGender(stem) {
    const alike = [...(this.ownSynonyms.get(stem) ?? [])].sort();
    return [stem, ...alike].map((each) => this.vocabulary.people.get(each)).find(Boolean);
  }

  /** @param {Word[]} words */
  subjectOf(words) {
    const vocabulary = this.vocabulary;
    const mayOpenWithVerb = vocabulary.isVerbFirst && words.length > 1;
    const opensWithVerb = mayOpenWithVerb && vocabulary.isContent(words[0]) && !this.isCharacter(words[0]);
    for (const word of opensWithVerb ? words.slice(1) : words) {
      if (word.isPossessive || vocabulary.has("possessives", word.text)) {
        continue;
      }
      if (this.mayBeCharacter(word)) {
        return CHARACTER;
      }
      if (vocabulary.personPronouns.has(word.text) || vocabulary.has("thing_pronouns", word.text)) {
        return null;
      }
      if (vocabulary.isContent(word)) {
        return word.stem;
      }
    }
    return null;
  }
}

/** Every short run of words, with its places. @param {string[]} stems */
export function runsOf(stems) {
  return stems.flatMap((_, start) => {
    const longest = stems.slice(start, start + LONGEST_PHRASE);
    return longest.map((_, last) => {
      const run = longest.slice(0, last + 1);
      return { phrase: run.join(" "), places: run.map((_, offset) => start + offset) };
    });
  });
}

/** @param {string} phrase */
export function isOneWord(phrase) {
  return phrase !== "" && !phrase.includes(" ");
}

/** @param {Wording[]} wordings */
function phrasesOf(wordings) {
  const ideas = new Set(wordings.flatMap((each) => each.ideas));
  return [...ideas].flatMap((idea) => [...idea.phrases]);
}

/** @param {string[][]} groups */
function grouped(groups) {
  /** @type {Map<string, Set<string>>} */
  const alike = new Map();
  for (const group of groups) {
    for (const phrase of group) {
      const others = group.filter((other) => other !== phrase);
      addAll(
        kept(alike, phrase, () => new Set()),
        others,
      );
    }
  }
  return alike;
}
