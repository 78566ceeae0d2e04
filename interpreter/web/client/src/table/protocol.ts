/**
 * What passes over a table's socket. The page sends `{id, method, params}` and gets `{id, result}` or
 * `{id, error}`. Unasked, it gets `{state}` on connecting and after every change that concerns it.
 * A page that is not to come back, as when its link is withdrawn, gets `{error}` and the close code 4000.
 */
import type { Place } from "../core/types";
import type { Scene } from "../scene/types";
import type { StoryLine } from "../story/types";

export interface Option {
  /** Stands for the option while the question is the same. */
  key: string;
  label: string;
  text: string;
  /** The piece, cell or area that it is, or that an action belongs to, such as a card. */
  piece: string | null;
  /** For an action, the id and the name of who would take it. */
  actor: string | null;
  actorName: string;
  /** How many there are to pick. */
  count: number;
  /** For an option that is a number. */
  number: number | null;
  /** The name of an action's only possible first choice, which will not be asked. */
  implies: string;
  /** In a long menu of actions, the heading that it stands under, and the book's sentence about that. */
  group: string;
  groupText: string;
  /** Whether it ends the turn or declines. */
  passes: boolean;
  /** For an action whose first choice is one piece or cell: each that it could be, with its key there. */
  leads: { piece: string; key: string }[];
}

export interface Question {
  sort: "action" | "one" | "yes_no" | "number" | "several" | "share" | "text" | "roll" | "draw";
  text: string;
  /** For `several` and `share`, how many to pick, in words. */
  how: string;
  /** The action that is half made, with what has been chosen so far. */
  about: string;
  /** For a turn that has no question of its own, the text of its phase. */
  purpose: string;
  options: Option[];
  /** An answer has from `least` to `most` keys. A share repeats a key for each point. */
  least: number;
  most: number;
  /** For a share, the points that every option must get. An option's `count` is the most. */
  leastEach: number;
  /** The keys of the default, if there is one. */
  usual: string[] | null;
  /** For a roll. A large numbered die has no options, and its keys are the numbers. */
  die: { name: string; sides: number } | null;
  canCancel: boolean;
  /** Whether it is a sealed choice. */
  sealed: boolean;
}

export interface Seat {
  id: string;
  name: string;
  /** The player's number from 0. The game master has none. */
  number: number | null;
  bot: string | null;
  /** Whether a link to it has been handed out, and whether its holder is connected. */
  invited: boolean;
  present: boolean;
}

interface ToldLine extends StoryLine {
  /** What `why` takes, or -1. */
  result: number;
  /** For a line of changed fields, the id of the thing that has them. */
  fieldsOf?: string;
}

export interface TableState {
  /** Answers name the one that they were made for. It differs between the seats of one table. */
  revision: string;
  title: string;
  lang: string;
  languages: { code: string; name: string }[];
  /** Our own sentences in `lang`, by their English text. Sent again only when `lang` changes. */
  words?: Record<string, string>;
  /** The seat whose view this is. */
  you: string | null;
  seats: Seat[];
  /** The seats that must still decide, and the pieces that act. */
  waitingFor: string[];
  actors: string[];
  /** The names of the running phases, outermost first. */
  phases: string[];
  scene: Scene;
  /** The lines of the book's own `view`. */
  view: StoryLine[];
  question: Question | null;
  /** What this seat has chosen in secret, while it waits for the others. Empty on a shared screen. */
  sealedChoice: string;
  /** The page keeps its first `keep` lines and adds these. */
  story: { keep: number; lines: ToldLine[] };
  /** `text` is the book's sentence about this ending. The best of the `scores` comes first. */
  ending: { name: string; text: string; winners: string[]; scores: Record<string, string> } | null;
  /** Why the game cannot go on. */
  fault: string | null;
  /** Where in the rules the fault lies. Only the host is told. */
  faultPlace: Place | null;
  /** Whether this seat may use the game master's actions and corrections. */
  isGameMaster: boolean;
  canUndo: boolean;
  canRedo: boolean;
  /** Only the host's page gets this. */
  host: HostState | null;
}

export interface HostState {
  project: string | null;
  /** The file that the game is saved in, and why that failed, if it did. */
  save: string;
  saveTrouble: string | null;
  bots: { name: string; text: string }[];
  /** Whether the players have figures that could go on to another game. */
  hasParty: boolean;
  /** Whether the book rolls dice, and whether it has a deck. */
  hasDice: boolean;
  hasCards: boolean;
  askDice: boolean;
  askCards: boolean;
  faceUp: boolean;
  pace: Pace;
  /** With secrets and several people at this screen: the seat that it must be handed to. */
  handTo: string | null;
  /** A guest's undo that needs the host's agreement. */
  undoAskedBy: string | null;
  /** Null unless the server shares. `seat` is null for onlookers, and `qr` has rows of "0" and "1". */
  links: { seat: string | null; address: string; qr: string[] }[] | null;
}

export type Pace = "paused" | "slow" | "usual" | "fast";

export interface Sheet {
  id: string;
  /** How a correction names it, as in `TARGET.FIELD = 3`. */
  target: string;
  name: string;
  facts: string[];
  text: string;
  /** `settable` is whether the game master can correct it. */
  fields: {
    id: string;
    label: string;
    value: string;
    settable: boolean;
    /** A field that can be set has one of these, unless its value is typed. */
    isOn?: boolean;
    choices?: { label: string; written: string; chosen: boolean }[];
  }[];
  holds: string[];
}

/** Each answer is a list of keys, or of one text. Several are played in a row, all or none. */
type Answers = { revision: string; answers: string[][] };
type Revision = { revision: string };
type Lines = { lines: StoryLine[] };
type Done = Record<string, never>;

/** Each method's parameters and result. */
export interface Methods {
  /** With no answers, the default is given, or a roll or a card is left to chance. */
  answer: [Answers, Done];
  cancel: [Revision, Done];
  /** `needsHost` means that nothing was undone: a guest's wish goes to the host, who asks again. */
  undo: [Revision & { agreed?: boolean }, { needsHost: boolean }];
  redo: [Revision, Done];
  /** The actions or options that are not on offer. */
  refused: [Revision, { options: { label: string; actorName: string; piece: string | null; why: string }[] }];
  odds: [Answers, { chances: { chance: number; text: string }[]; lines: StoryLine[]; note: string }];
  /** What a bot would answer, in words and as `answer` takes it. */
  hint: [Revision, { text: string; answers: string[][] }];
  why: [{ result: number }, Lines];
  look: [{ id: string }, Sheet];
  rules: [Done, Lines];
  recap: [Done, { name: string; html: string }];
  language: [{ lang: string }, Done];

  /** For the game master. `take` begins an `anytime` action, whose choices come as questions. */
  gmTools: [
    Revision,
    {
      actions: Option[];
      catalogs: { name: string; entries: Option[] }[];
      notes: { text: string; private: boolean }[];
    },
  ];
  note: [{ text: string; private: boolean }, Done];
  gmRecap: Methods["recap"];
  take: [Revision & { key: string }, Done];
  correct: [Revision & { verb: "set" | "add" | "give" | "remove" | "do"; text: string }, { warning: string }];

  /** For the host. `sit` shows a seat that no guest has, and also takes the screen after `handTo`. */
  sit: [{ seat: string | null }, Done];
  giveSeat: [{ seat: string; bot: string | null }, Done];
  options: [{ askDice?: boolean; askCards?: boolean; faceUp?: boolean; pace?: Pace }, Done];
  invite: [{ seat: string | null }, Done];
  withdraw: [{ seat: string | null }, Done];
  refuseUndo: [Done, Done];
  /** The text of a scenario file for one result, by default the last action. */
  scenario: [{ result?: number }, { title: string; text: string }];
}
