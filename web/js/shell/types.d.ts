/** The shapes that every page shares. An instrument's own are in its folder's types.d.ts. */

type Child = Node | string | false | null | undefined;
type Attributes = Record<string, string | number | boolean>;
type Span = [start: number, end: number];
type Interval = [low: number, high: number];
type Named = { id: string; name: string };
type Corner = { name: string; points: number; max_points: number };

// Python

/** Why something could not be done, and the cure. */
type Refusal = { code: string; message: string };
type Answer<Value> = { value: Value; error?: undefined } | { value?: undefined; error: Refusal };

/** What each call of `scorer.bridge` gives. Each instrument adds its own. */
interface Methods {
  "files.decode": string;
  "runs.open": { kind: string; lines?: Line[] };
  "history.import": Export;
  "history.export": string;
  "saving.kin": string[];
  "saving.save": Change;
  "saving.update": Change;
  "saving.edit": Change;
  "saving.rename": Change;
  "saving.named": Saved[];
  "saving.take_in": Intake;
}

/** What the shell reads of any instrument's catalogue. */
interface Catalogue {
  confidence: number;
}

/** Where Python and the scorer are, as URLs relative to the page. */
interface Runtime {
  assets: string; // the folder of what is built from web/
  pyodide: string;
  lock: object;
  library: string;
  decoder: string; // fetched when a file is opened
  max_file_bytes: number;
  extensions: string[]; // more of the scorer's modules, for one page alone
  files: Record<string, number>; // size in bytes, by URL
}

type EngineState = { phase: "loading"; fraction: number } | { phase: "ready" } | { phase: "failed"; message: string };
/** From the snapshot if there is one; without it; or only to make one. */
type Start = "quickest" | "afresh" | "for a snapshot";
type Load = { runtime: Runtime; start: Start; home: string };
type Resuming = { memory: Uint8Array; filled: Promise<void> };
type ToWorker = ({ type: "load" } & Load) | { type: "call"; id: number; method: string; params: string };
type FromWorker =
  | { type: "ready" }
  | { type: "progress"; fraction: number }
  | { type: "failed"; message: string }
  | { type: "answer"; id: number; json: string };

// Storage

/** What a tab keeps. An instrument may add slots, and docs/privacy.md lists them all. */
interface TabState {
  typed?: Record<string, any>;
  undo?: UndoStep[];
}

interface UndoOffer {
  place: string; // names the note that offers it; each place has a stack of its own
  told: string; // what happened, as a sentence
  label?: string; // the button's, in place of "Undo"
  erases?: boolean; // nothing of its place stays in storage, so a reload makes it final
}
/** `back` is the change that reverses it. */
type UndoStep = UndoOffer & { back: any; isUndone?: boolean };

type Saved = { id: string; time: string; instrument: string; model: string; [key: string]: unknown };
/** Null deletes. */
type Change = [id: string, record: Saved | null][];
type Intake = { change: Change; added: number; restored: number };
type Export = { kind: "export"; records: Saved[]; problems: string[] };
type SaveChoice = { model: string; keep_text: boolean };
/** By their records' ids, or else by a form and a text. */
type Replies = { of: string[]; form?: string; text?: string };

/** One line of a run file. */
type Line = Record<string, any>;
/** `drop` holds lines as JSON. */
type Patch = { drop: string[]; add: [place: number, line: Line][]; header?: Line };
/** With `insist`, a button of that name takes the pasted text anyway. A piece stays in the box, and the next paste is added to it. */
type Objection = { message: string; title?: string; insist?: string; isPiece?: boolean };

// The collector. Under `shown` are the figures as Python rounds them.

type Check = (value: any) => boolean;
type Routes = { folder: string; isStats: Check; isReceipt: Check };
type Stats<Pool> = { min_results: number; total: number; pools: Pool[] };
type Receipt = { status: "stored" | "repeat"; listed_as: string | null; replaced?: boolean; pool?: object | null };
type Mean = { id: string; shown: { mean: string } };
type Estimate = { count: number; mean: number; interval: Interval | null; shown: { mean: string; interval: string | null; mean_range?: string } };
type RankedModel = Estimate & { name: string; shown: { median: string }; domains: Mean[]; warnings?: { id: string; shown: { rate: string } }[] };
type ModelName = { name: string; version?: string };
type Naming = { elements: HTMLElement[]; name: HTMLInputElement; read: () => ModelName };
type Subject = { id: string; summary: object };

interface Share {
  sameAs?: string; // this reply is an edit of the one with that id
  counted?: { body: string; time: string; receipt: Receipt }; // the last one that the collector took
  tried?: { body: string; problem?: string; isTold?: boolean }; // a later one; with no problem, it has had no answer yet
}

interface ShareOffer {
  key: string; // names what is typed
  words: string;
  replaces?: boolean; // other scores under the same id take the place of those that were shared
  alternative: HTMLElement; // stands beside the button that opens the form
  subject(isWanted: boolean): Promise<Answer<Subject> | undefined>; // may give nothing until the form is wanted
  naming(given?: ModelName): Naming;
  aboutId(): string;
  thanks(receipt: Receipt): string; // what a new result counts towards
  onShared(receipt: Receipt): void;
  onDrawn?(): void;
}
