// The rules, as in secrets/play/rules.py. A refusal is in English, as `casewright replay` prints it.

import { leadsFor } from "casewright/secrets/hal/leads.js";
import { LONGEST_QUESTION, replyTo } from "casewright/secrets/hal/replies.js";
import {
  answerTo,
  clueCostMs,
  decisiveCount,
  hasComputer,
  hasPeriods,
  hidden,
  isAnswered,
  msUntilClue,
  secretOf,
  starsOf,
} from "casewright/secrets/state.js";
import { tables } from "casewright/secrets/tables.js";

/** @import { Move, Phase, State, Worded } from "casewright/secrets/types" */
/** @typedef {(state: State, move: Move) => State} Rule */

const REMEMBERED_TEXTS = 24;
const WRONG_PHASE = {
  briefing: "The game has not started.",
  playing: "The clock is still running.",
  paused: "The game is paused.",
  "time-up": "Time is up. HAL reads out a secret.",
  over: "The game is over.",
};

/** Each move's phases (none: any), and its effect. @type {Record<string, [Phase[], Rule]>} */
const RULES = {
  start: [["briefing"], start],
  wait: [[], wait],
  answer: [["playing"], answer],
  clue: [["playing"], clue],
  star: [["playing", "time-up"], star],
  reveal: [["time-up"], reveal],
  pause: [["playing"], (state) => ({ ...state, phase: "paused" })],
  resume: [["paused"], (state) => ({ ...state, phase: "playing" })],
  warn: [["playing"], (state) => ({ ...state, warnings: [...state.warnings, askingTeam(state)] })],
  pass: [["playing"], pass],
  "give-up": [
    ["playing", "paused", "time-up"],
    (state) => ({ ...state, phase: "over", gaveUp: true, offers: [] }),
  ],
  ask: [["playing"], ask],
  offer: [["playing", "time-up"], (state, move) => answerQuestion(state, option(state.offers, move))],
  leads: [["playing"], buyLeads],
  lead: [["playing"], (state, move) => answerQuestion(state, option(state.leads, move))],
};

class Refusal extends Error {
  /** @param {string} code @param {string} reason */
  constructor(code, reason) {
    super(reason);
    this.code = code;
  }
}

/** Throws a `Refusal` if the rules forbid the move. @type {Rule} */
function step(state, move) {
  const [phases, rule] = RULES[move.do];
  if (phases.length && !phases.includes(state.phase)) {
    throw new Refusal("wrong-phase", WRONG_PHASE[state.phase]);
  }
  if (hasComputer(state) && ["answer", "star"].includes(move.do)) {
    throw new Refusal("hal-is-computer", "The computer gives the answers and the stars in this game.");
  }
  if (!hasComputer(state) && ["ask", "offer", "leads", "lead"].includes(move.do)) {
    throw new Refusal("hal-is-player", "A player is HAL in this game.");
  }
  return rule(state, withComputersPart(state, move));
}

/** @param {State} first @param {Move[]} moves */
export function playAll(first, moves) {
  let state = first;
  const refusals = [];
  for (const [index, move] of moves.entries()) {
    try {
      state = step(state, move);
    } catch (error) {
      if (!(error instanceof Refusal)) {
        throw error;
      }
      refusals.push({ move: index, code: error.code, reason: error.message });
    }
  }
  return { state, refusals };
}

/** A star's team is named only when it is confirmed. @param {State} state @param {Move} move */
export function isOnOffer(state, move) {
  return playAll(state, [{ team: state.turn ?? undefined, ...move }]).refusals.length === 0;
}

/** @param {State} state */
export function hasClueOnOffer(state) {
  return hidden(state).some((secret) => isOnOffer(state, { do: "clue", secret }));
}

/** The move with HAL's reply or leads, unless it has them already. @param {State} state @param {Move} move @returns {Move} */
export function withComputersPart(state, move) {
  if (hasComputer(state) && move.do === "ask" && !move.reply) {
    const text = move.text ?? "";
    return { do: "ask", text: [...text].slice(0, LONGEST_QUESTION).join(""), ...replyTo(state, text) };
  }
  if (hasComputer(state) && move.do === "leads" && !move.questions) {
    const leads = leadsFor(state);
    /** @param {Worded} lead */
    const isHeld = (lead) =>
      state.leads.some((old) => old.question === lead.question && old.text === lead.text);
    return { do: "leads", questions: leads.every(isHeld) ? [] : leads };
  }
  return move;
}

/** @type {Rule} */
function start(state) {
  if (hasComputer(state) && !state.card.questions.length) {
    throw new Refusal("no-questions", "This card has no questions for the computer to answer.");
  }
  return { ...state, phase: "playing" };
}

/** @type {Rule} */
function wait(state, move) {
  if (state.phase !== "playing") {
    return state;
  }
  const msLeft = state.msLeft - (move.ms ?? 0);
  if (msLeft > 0) {
    return { ...state, msLeft };
  }
  return { ...state, msLeft: 0, phase: hasPeriods(state) ? "time-up" : "over" };
}

/** @type {Rule} */
function answer(state, move) {
  if (state.settings.yes_no_only && move.answer !== "yes" && move.answer !== "no") {
    throw new Refusal("yes-no-only", "In this game HAL answers only yes or no.");
  }
  return state.turn ? pass(state) : state;
}

/** @type {Rule} */
function clue(state, move) {
  const secret = hiddenSecret(state, move);
  if (state.clues.includes(secret)) {
    throw new Refusal("clue-read", "That clue is already on the table.");
  }
  const read = { ...state, clues: [...state.clues, secret], remark: { kind: "clue", secret }, offers: [] };
  if (!hasPeriods(state)) {
    if (msUntilClue(state)) {
      throw new Refusal("clue-not-earned", "A clue is earned for each three minutes played.");
    }
    return read;
  }
  if (state.clueReadThisPeriod) {
    throw new Refusal("clue-spent", "There is one clue for each period.");
  }
  return { ...read, clueReadThisPeriod: true, msLeft: state.msLeft - clueCostMs(state) };
}

/** @type {Rule} */
function star(state, move) {
  const secret = hiddenSecret(state, move);
  if (state.turn && !move.team) {
    throw new Refusal("team-needed", "Say which team guessed the secret.");
  }
  const team = state.turn && move.team ? move.team : null;
  return uncover({ ...state, stars: [...state.stars, { secret, team }], turn: team }, secret, "playing");
}

/** @type {Rule} */
function reveal(state, move) {
  const secret = hiddenSecret(state, move);
  return uncover({ ...state, remark: { kind: "read-out", secret }, offers: [] }, secret, "paused");
}

/** @type {Rule} */
function ask(before, { text: typed = "", questions = [], reply }) {
  const state = remembering(before, typed);
  if (reply === "answer" && questions.length) {
    return answerQuestion(state, questions[0], typed);
  }
  if (reply === "offers" && questions.length) {
    return { ...state, offers: questions, remark: { kind: "offers", typed } };
  }
  if (!reply || reply === "answer" || reply === "offers") {
    throw new Refusal("no-question", "That reply names no question.");
  }
  return { ...state, remark: { kind: reply, typed } };
}

/** @param {Worded[]} options @param {Move} move */
function option(options, move) {
  const chosen = options[(move.option ?? 0) - 1];
  if (!chosen) {
    throw new Refusal("unknown-option", "That question is not on the table.");
  }
  return chosen;
}

/** @param {State} before @param {Worded} worded @returns {State} */
function answerQuestion(before, worded, typed = "") {
  const question = before.card.questions.find((each) => each.id === worded.question);
  const answer = question && answerTo(before, question);
  if (!answer) {
    throw new Refusal("unknown-question", "This card has no answer to that question.");
  }
  const answered = { worded, answer, secret: question.secret, isDecisive: question.decisive };
  if (isAnswered(before, question.id)) {
    return { ...remembering(before, worded.text), remark: { kind: "repeat", typed, answered } };
  }
  const leads = before.leads.filter((lead) => lead.question !== question.id);
  const logged = { ...remembering(before, worded.text), log: [...before.log, answered], leads };
  const secret = hidden(logged).find((id) => {
    const { found, needed } = decisiveCount(logged, id);
    return needed > 0 && found === needed;
  });
  const state = { ...logged, remark: { kind: "answer", typed, answered, secret } };
  if (secret) {
    return star(state, { do: "star", secret, team: state.turn ?? undefined });
  }
  return state.turn ? pass(state) : state;
}

/** @type {Rule} */
function buyLeads(state, { questions }) {
  const msLeft = state.msLeft - tables().leadsCostMs;
  if (msLeft <= 0) {
    throw new Refusal("no-time", "There is not enough time left to pay for leads.");
  }
  if (!questions?.length) {
    throw new Refusal("no-leads", "HAL has no new leads.");
  }
  const leadPurchases = state.leadPurchases + 1;
  return { ...state, msLeft, leads: questions, leadPurchases, offers: [], remark: { kind: "leads" } };
}

/** @param {State} state @param {string} text @returns {State} */
function remembering(state, text) {
  return { ...state, conversation: [...state.conversation, text].slice(-REMEMBERED_TEXTS), offers: [] };
}

/** @param {State} before @param {string} secret @param {Phase} phase @returns {State} */
function uncover(before, secret, phase) {
  const state = { ...before, revealed: [...before.revealed, secret] };
  const hasWinner = state.turn && starsOf(state, state.turn) >= tables().starsToWin;
  if (hasWinner || !hidden(state).length) {
    return { ...state, phase: "over" };
  }
  if (!hasPeriods(state)) {
    return state;
  }
  return { ...state, phase, msLeft: state.settings.seconds * 1000, clueReadThisPeriod: false };
}

/** @param {State} state @returns {State} */
function pass(state) {
  return { ...state, turn: askingTeam(state) === "left" ? "right" : "left", offers: [] };
}

/** @param {State} state */
function askingTeam(state) {
  if (!state.turn) {
    throw new Refusal("no-teams", "There are no turns in a cooperative game.");
  }
  return state.turn;
}

/** @param {State} state @param {Move} move */
function hiddenSecret(state, move) {
  const secret = secretOf(state, move.secret);
  if (!secret) {
    throw new Refusal("unknown-secret", "This card has no such secret.");
  }
  if (state.revealed.includes(secret.id)) {
    throw new Refusal("already-revealed", "That secret is already out.");
  }
  return secret.id;
}
