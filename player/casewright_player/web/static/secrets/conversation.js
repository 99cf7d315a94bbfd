// What the table shows of its talk with the computer. It follows secrets/play/conversation_view.py.

import { caseFolded } from "casewright/secrets/hal/vocabulary.js";
import { decisiveCount, hidden, secretOf } from "casewright/secrets/state.js";
import { answerText } from "casewright/secrets/wording.js";
import { tr, trPlural } from "casewright/shell/translation.js";

/** @import { Answered, ConversationView, Remark, RemarkView, State } from "casewright/secrets/types" */

const BLANK_REMARK = { headline: "", note: "", typed: "", question: "", answer: null, reading: "" };

/** @param {State} state @returns {ConversationView} */
export function conversationView(state) {
  const secrets = state.card.secrets.map((secret) => secret.id);
  const places = new Map(secrets.map((id, place) => [id, place]));
  return {
    can_ask: state.phase === "playing",
    remark: { ...BLANK_REMARK, ...remarkView(state, state.remark ?? { kind: "greeting" }) },
    offers: state.offers.map((offer) => offer.text),
    leads: state.leads.map((lead) => lead.text),
    log: state.log.map((entry) => ({
      question: entry.worded.text,
      answer: entry.answer,
      element: places.get(entry.secret ?? "") ?? null,
      is_decisive: entry.isDecisive,
    })),
    decisive: secrets.map((secret) => decisiveCount(state, secret)),
  };
}

/** @param {State} state @param {Remark} remark @returns {Partial<RemarkView>} */
function remarkView(state, remark) {
  const { kind, typed = "", answered } = remark;
  const secret = secretOf(state, remark.secret);
  if (answered) {
    return {
      headline: answerText(answered.answer),
      note: answerNote(state, remark, answered),
      typed: letters(typed) === letters(answered.worded.text) ? "" : typed,
      question: answered.worded.text,
      answer: answered.answer,
      reading: secret?.secret ?? "",
    };
  }
  if (kind === "offers" && state.offers.length) {
    return { headline: tr("Do you mean…"), typed };
  }
  switch (kind) {
    case "nothing":
      return {
        headline: tr("I have nothing on that."),
        note: tr("That is not a no. Try other words, or another idea."),
        typed,
      };
    case "not-yes-no":
      return {
        headline: tr("Yes or no cannot answer that."),
        note: tr("Make a guess, and ask me whether it is true."),
        typed,
      };
    case "keywords":
      return {
        headline: tr("A list of words is no question."),
        note: tr("Ask a whole question, with one idea in it."),
        typed,
      };
    case "too-long":
      return { headline: tr("That is too long for me."), note: tr("Ask one short question at a time.") };
    case "leads":
      return { headline: tr("You might ask…"), note: tr("Some of these may lead nowhere.") };
    case "clue":
      return { headline: tr("A clue to {element}", { element: secret.element }), reading: secret.clue };
    case "read-out":
      return { headline: tr("The secret of {element}", { element: secret.element }), reading: secret.secret };
    default:
      return { headline: tr("I am listening."), note: tr("Study the picture, and try a theory on me.") };
  }
}

/** @param {State} state @param {Answered} entry */
function repeatNote(state, { worded }) {
  const earlier = state.log.filter((each) => each.worded.question === worded.question)[0].worded;
  if (earlier.text.startsWith(worded.text) || worded.text.startsWith(earlier.text)) {
    return tr("I have answered that before.");
  }
  return tr("In the log, it counts as one with “{question}”", { question: earlier.text });
}

/** @param {State} state @param {Remark} remark @param {Answered} entry */
function answerNote(state, remark, entry) {
  if (remark.kind === "repeat") {
    return repeatNote(state, entry);
  }
  if (remark.secret) {
    return tr("That wins the secret of {element}.", { element: secretOf(state, remark.secret).element });
  }
  if (!entry.isDecisive || !entry.secret || !hidden(state).includes(entry.secret)) {
    return "";
  }
  const { found, needed } = decisiveCount(state, entry.secret);
  return trPlural(
    "A decisive question. {count} more wins the secret of {element}.",
    "A decisive question. {count} more win the secret of {element}.",
    needed - found,
    { element: secretOf(state, entry.secret).element },
  );
}

/** @param {string} text */
function letters(text) {
  return caseFolded(text).replace(/[^\p{L}\p{N}]/gu, "");
}
