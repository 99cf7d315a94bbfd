// What web/secrets/ packs, and the state and view of a game. Keys in snake case are Python's own.

export type Team = "left" | "right";
export type Answer = "yes" | "no" | "not-exactly" | "irrelevant";
export type Gender = "male" | "female" | "either";
export type Phase = "briefing" | "playing" | "paused" | "time-up" | "over";
export type TeamNames = Partial<Record<Team, string>>;

/** What everyone may see of a card. */
export interface Face {
  name: string;
  drawing: string;
  box: [number, number, number, number];
  elements: { name: string; crop: number; outlines: string[] }[];
}

export interface Card {
  id: string;
  face: Face;
  story: string;
  secrets: { id: string; element: string; clue: string; secret: string }[];
  playsSolo: boolean;
  questions: Question[];
  bank: BankTables;
}

export interface Question {
  id: string;
  answer: Answer | null;
  secret: string | null;
  decisive: boolean;
  after: string[];
  /** Its text as a lead, if it can be one. */
  lead: string | null;
}

/** A phrase is its stems, with a space between them. */
export interface BankTables {
  wordings: {
    question: number;
    text: string;
    ideas: string[];
    otherWords: string[];
    implied?: string[][];
    isNegative: boolean;
    subject: string | null;
  }[];
  name: string;
  gender: Gender | null;
  nameStems: string[];
  synonyms: string[][];
  inSight: string[];
  spellings: [string, string][];
}

export type WordClass =
  | "articles"
  | "openers"
  | "past_openers"
  | "linking_verbs"
  | "open_question_words"
  | "negations"
  | "conjunctions"
  | "possessives"
  | "thing_pronouns"
  | "small_words"
  | "light_stems";

export interface VocabularyTables {
  classes: Record<WordClass, string[]>;
  contractions: [string, string][];
  personPronouns: [string, Gender][];
  people: [string, Gender][];
  synonyms: string[][];
  opposites: string[][];
  spellings: [string, string][];
  irregular: [string, string][];
  stemmer: StemmerRules;
  beforeStemming: string[];
  afterStemming: string[];
  verbFirst: boolean;
  folded: Record<number, number[]>;
}

/** See web/secrets/stemmers/README.md. */
export interface StemmerRules {
  exceptions: [string, string][];
  before: [string, string][];
  regions: string[];
  steps: [string, string, number][][];
  after: [string, string][];
}

/** What all the cards of a page share. */
export interface SharedTables {
  vocabulary?: VocabularyTables;
  starsToWin: number;
  clueIntervalMs: number;
  leadsCostMs: number;
  defaultSeconds: Record<string, Record<string, number>>;
  secondsRange: [number, number];
  answerMeanings: Record<Answer, string>;
  howToPlay: Record<string, [string, string][]>;
}

export interface Word {
  text: string;
  stem: string;
  isPossessive?: boolean;
}

export interface Idea {
  phrase: string;
  phrases: Set<string>;
  opposites: Set<string>;
}

export interface Wording {
  question: Question;
  text: string;
  words: Word[];
  ideas: Idea[];
  otherWords: Idea[];
  implied: string[][];
  isNegative: boolean;
  subject: string | null;
}

export interface Settings {
  mode: "cooperative" | "teams";
  clock: "per-secret" | "single";
  seconds: number;
  yes_no_only: boolean;
  first_team: Team;
  hal?: "player" | "computer";
}

export interface Worded {
  question: string;
  text: string;
}

export type Move = {
  do: string;
  ms?: number;
  answer?: Answer;
  secret?: string;
  team?: Team;
  text?: string;
  option?: number;
  reply?: string;
  questions?: Worded[];
};

export interface Answered {
  worded: Worded;
  answer: Answer;
  secret: string | null;
  isDecisive: boolean;
}

export interface Remark {
  kind: string;
  typed?: string;
  answered?: Answered;
  secret?: string;
}

export interface State {
  card: Card;
  settings: Settings;
  msLeft: number;
  turn: Team | null;
  phase: Phase;
  clues: string[];
  clueReadThisPeriod: boolean;
  revealed: string[];
  stars: { secret: string; team: Team | null }[];
  warnings: Team[];
  gaveUp: boolean;
  log: Answered[];
  offers: Worded[];
  leads: Worded[];
  leadPurchases: number;
  conversation: string[];
  remark: Remark | null;
}

export interface ElementView {
  id: string;
  name: string;
  clue: string | null;
  secret: string | null;
  outcome: "guessed" | "read-out" | null;
}

export interface RemarkView {
  headline: string;
  note: string;
  typed: string;
  question: string;
  answer: Answer | null;
  reading: string;
}

export interface ConversationView {
  can_ask: boolean;
  remark: RemarkView;
  offers: string[];
  leads: string[];
  log: { question: string; answer: Answer; element: number | null; is_decisive: boolean }[];
  decisive: { found: number; needed: number }[];
}

/** Python's `SecretsView`, which is what HAL's phone is sent. */
export interface View {
  elements: ElementView[];
  story: string | null;
  settings: Settings;
  phase: Phase;
  ms_left: number;
  stars: State["stars"];
  teams: { id: Team; name: string; stars: number; warnings: number }[];
  turn: Team | null;
  moves_shown: Move[];
  moves_on_offer: Move[];
  pending: Move | null;
  can_undo: boolean;
  guidance: string;
  needs_attention: boolean;
  verdict: { title: string; sentence: string; last_answer: string } | null;
  conversation: ConversationView | null;
}

/** What a page may ask of the session, which is in this browser or, for HAL's phone, on the desktop. */
export interface Controls {
  send(move: Move): void;
  confirm(team: Team | null): void;
  cancel(): void;
}

export interface PlayPage {
  element: HTMLElement;
  show(view: View): void;
}
