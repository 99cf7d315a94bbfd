// The shape of what a player typed, and whom its pronouns mean. It follows secrets/hal/asking.py.

import { isOneWord, runsOf } from "casewright/secrets/hal/bank.js";
import { fits, isOwner } from "casewright/secrets/hal/persons.js";
import { addAll, kept } from "casewright/secrets/hal/sets.js";

/** @import { QuestionBank } from "casewright/secrets/hal/bank.js" */
/** @import { Gender, Word } from "casewright/secrets/types" */
/** @typedef {ReturnType<typeof readAsking>} Asking */

const KEYWORDS_IN_A_ROW = 5;
const KEYWORDS_ALONE = 3;
const REMEMBERED_LINES = 24;

/** @param {QuestionBank} bank @param {Word[]} words @param {string[]} conversation */
export function readAsking(bank, words, conversation) {
  const vocabulary = bank.vocabulary;
  const counted = vocabulary.withoutArticles(words);
  /** @type {Map<string, Set<number>>} */
  const phrases = new Map();
  const runs = runsOf(counted.map((word) => word.stem));
  for (const run of runs) {
    addAll(
      kept(phrases, run.phrase, () => new Set()),
      run.places,
    );
  }
  const content = counted
    .map((word, place) => ({ ...word, place }))
    .filter((word) => vocabulary.isContent(word) && !bank.isCharacter(word));
  const first = words[0]?.text;
  const hasSmallWord = words.some((word) => vocabulary.has("small_words", word.text));
  const isSentence =
    (bank.firstWords.has(first) || hasSmallWord) && words.some((word) => isVerbOrSubject(bank, word));
  const isBareList = !isSentence && content.length >= KEYWORDS_ALONE;
  return {
    words,
    phrases,
    content,
    storyPlaces: new Set(
      runs.filter((run) => bank.storyPhrases.has(run.phrase)).flatMap((run) => run.places),
    ),
    referred: referred(bank, words, conversation.slice(-REMEMBERED_LINES)),
    lastLine: vocabulary.words(conversation[conversation.length - 1] ?? ""),
    subject: bank.subjectOf(words),
    hasPronounForAnother: words.some((word) => bank.isPronounForAnother(word)),
    pointsToAnother: pointsToAnother(bank, words),
    endsWithThingPronoun: vocabulary.has("thing_pronouns", words[words.length - 1]?.text),
    isNegative: words.some((word) => vocabulary.has("negations", word.text)),
    isOpen: vocabulary.has("open_question_words", first),
    isReversible: vocabulary.has("linking_verbs", first),
    isSentence,
    isKeywordList: isBareList || longestKeywordRun(bank, words) >= KEYWORDS_IN_A_ROW,
  };
}

/** @param {QuestionBank} bank @param {Word} word */
function isVerbOrSubject(bank, word) {
  return (
    bank.vocabulary.has("openers", word.text) ||
    bank.vocabulary.personPronouns.has(word.text) ||
    bank.vocabulary.has("articles", word.text) ||
    bank.firstWords.has(word.text) ||
    bank.isCharacter(word)
  );
}

/** @param {QuestionBank} bank @param {Word[]} words */
function longestKeywordRun(bank, words) {
  let run = 0;
  let longest = 0;
  for (const word of words) {
    run = bank.ideaStems.has(word.stem) && bank.vocabulary.isContent(word) ? run + 1 : 0;
    longest = Math.max(longest, run);
  }
  return longest;
}

/** @param {QuestionBank} bank @param {Word[]} words */
function pointsToAnother(bank, words) {
  const place = words.findIndex((word, at) => bank.isPronounForAnother(word) && !isOwner(bank, words, at));
  const gender = bank.vocabulary.personPronouns.get(words[place]?.text);
  return gender !== undefined && !words.slice(0, place).some((word) => fits(bank, word.stem, gender));
}

/** @param {QuestionBank} bank @param {Word[]} words @param {string[]} conversation */
function referred(bank, words, conversation) {
  const vocabulary = bank.vocabulary;
  const genders = new Set(words.flatMap((word) => vocabulary.personPronouns.get(word.text) ?? []));
  const found = [...genders].flatMap((gender) =>
    bank
      .phrasesIn(lastNaming(bank, gender, conversation))
      .filter((phrase) => fits(bank, phrase.slice(phrase.lastIndexOf(" ") + 1), gender)),
  );
  const mayMeanAThing =
    genders.has("either") || words.some((word) => vocabulary.has("thing_pronouns", word.text));
  if (mayMeanAThing) {
    const lines = conversation.slice(-1);
    const named = bank.phrasesIn(lines);
    found.push(
      ...named.filter((phrase) => isOneWord(phrase) && bank.personGender(phrase)),
      ...named.filter((phrase) => bank.inSight.has(phrase)),
      ...lines.flatMap((line) => bank.subjectOf(vocabulary.words(line)) ?? []),
    );
  }
  return new Set(found);
}

/** @param {QuestionBank} bank @param {Gender} gender @param {string[]} conversation */
function lastNaming(bank, gender, conversation) {
  const lines = [];
  for (const line of [...conversation].reverse()) {
    const words = bank.vocabulary.words(line);
    const people = words.filter((word) => fits(bank, word.stem, gender));
    if (people.length) {
      lines.push(line);
    }
    if (people.some((word) => bank.vocabulary.isContent(word))) {
      break;
    }
    if (gender === bank.gender && words.some((word) => bank.mayBeCharacter(word))) {
      break;
    }
  }
  return lines;
}
