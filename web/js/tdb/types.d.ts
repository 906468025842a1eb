/** The shapes that TDB's page gets from Python, and those that its modules hand each other. */

interface Methods {
  "tdb.results.score": Tdb.Result;
  "tdb.results.reopen": Pick<Tdb.Scored, "result" | "changes" | "summary">;
  "tdb.results.outcome": object;
  "tdb.results.percentile": number | null;
  "tdb.changes.apply": { result: Tdb.Result; changes: object[]; lapsed: string[] };
  "tdb.replies.find": Tdb.FoundReply[];
  "tdb.replies.starts_anew": boolean;
  "tdb.forms.draw": Tdb.Form;
  "tdb.forms.open": Tdb.Form;
  "tdb.forms.named": Tdb.Form | null;
  "tdb.passing.texts": { fragment: string; scores: string; markdown: string };
  "tdb.passing.open": { summary: object; name: string; example: boolean };
  "tdb.results.standing": Tdb.Standing;
  "tdb.sharing.offer": Subject;
  "history.overview": Tdb.Overview;
  "history.compare": Tdb.Comparison;
  /** Any other kind is the id of the instrument whose run it is. */
  "history.open": Tdb.RunFile | Export | { kind: "another instrument's id" } | null;
}

interface TabState {
  draft?: string; // the text in the box
  known?: object; // what the file in which the draft was found says of it
  form?: Tdb.Form; // the one that a reply should answer
  chosen?: Tdb.Form; // the one whose prompt is ready to copy, if that is another
  scoring?: { time: string; form?: string; whole?: boolean }; // how the text in the box was scored
  opened?: { example?: string; link?: string; stored?: Tdb.Stored }; // a result that is shown in place of the box's
  changes?: Record<string, object[]>; // the diagnoses that a person chose, by the result's source
  choices?: { replies: Tdb.FoundReply[]; name?: string; chosen?: number }; // the replies of a file that holds several
  run?: string; // the text of the run file that is open
  place?: { id: string; top: number; hash: string }; // where the visitor was looking
}

declare namespace Tdb {
  // scorer/tdb/host/catalogue.py

  interface Catalogue {
    domains: (Named & { max_points: number; probes: CatalogueProbe[] })[];
    warnings: Warning[];
    grades: { grade: string; min_points: number }[];
    pool: PoolKey; // that of the page's own prompt
    near_the_top: number;
    gap_notices: string[];
    longest_link_name: number;
    longest_shared: { name: number; version: number };
  }
  type CatalogueProbe = { id: string; title: string; about: string; diagnoses: Diagnosis[] };
  type Diagnosis = { id: string; score: number; title: string; explanation: string };

  // A result, as docs/api.md describes it. Spans count code points of the reply.

  interface Result {
    form: string;
    level: string;
    mode: string;
    points: number;
    max_points: number;
    percent: number;
    grade: string;
    points_range: Interval;
    grade_range: string[];
    doubts: Record<string, string[]>; // the open ones
    settled: string[];
    tier: { name: string; meaning: string };
    adjusted: boolean;
    complete: boolean;
    missing: string[];
    domains: Domain[];
    warnings: Warning[];
    unchecked: string[];
    notices: { id: string; message: string }[];
    probes: Probe[];
  }
  interface Probe {
    id: string;
    title: string;
    domain: string;
    score: number;
    diagnosis: string;
    diagnosis_title: string;
    explanation: string;
    rationale: string;
    needs_review: boolean;
    adjusted_from: string | null;
    doubt: Doubt | null; // it asks nothing where there is only a summary
    answer_spans: Span[];
    parts: ProbePart[];
  }
  type Doubt = { question: string; spans: Span[]; choices: { answer: string; diagnosis: string }[] };
  type ProbePart = { label: string; reading: string | null; expected: string | null; correct: boolean | null; spans: Span[] };
  type Domain = Named & Corner;
  type Warning = { id: string; probe: string; title: string; message: string; possible: boolean };
  /** A stored one of the first version has no `settled`. */
  type Summary = { scorer_version: string; adjusted: boolean; complete: boolean; diagnoses: Record<string, string>; settled?: string[] };
  /** `Summary.pool`: results are averaged or ranked together only where all of this is the same. */
  type PoolKey = Record<"instrument_version" | "level" | "mode" | "form_version", string>;
  type Form = { code: string; level: string; prompt: string };
  /** `known` is what its file says of it. */
  type FoundReply = { text: string; about: string; known: object };

  // Between the page's modules

  /** Where a text to score comes from. */
  interface Source {
    read(): string | Promise<string>;
    place?(text: string): void; // puts the text in the box; only one that scores gets there
    name?: string; // for a refusal of anything but the box's own text
    example?: string;
    known?: object;
    whole?: boolean; // the visitor says that the chatbot wrote no more
    form?: string; // in place of the one that was last copied
    restoredBy?: Scored["restoredBy"];
  }
  /** A paste beside text that was there already. */
  type Addition = { earlier: string; pasted: string };

  /** A result that was scored earlier. It has `result`, or else `summary`. */
  interface Stored {
    result?: Result;
    text?: string; // what the result's spans point into
    summary?: object;
    name?: string; // the model's
    id?: string; // that of its record, or of the one that it would be saved as
    time?: string; // when it was scored; a link does not say
    note?: string; // a sentence on where it comes from
  }
  /** A result to draw. Where it has a `summary`, its `result` is only what follows from that. */
  interface Scored extends Stored {
    result: Result; // the scorer's own
    text: string; // empty if the reply was not kept
    source: string; // names what the tab keeps about it: "box", an example, or a stored result
    example?: string;
    stored?: boolean; // it has nothing to do with the text in the box
    changes?: Record<string, string>; // the diagnoses that a person chose back then
    link?: string; // the fragment that it came in
    restoredBy?: "reload" | "undo"; // it was on the page before, so the view stays where it is
  }

  /** A stretch of a quoted answer. */
  type Run = { text: string; kind: "plain" | "read" | "wrong" | "gap" };
  /** A piece of the result that follows the diagnoses. */
  type Part = { element: HTMLElement; draw(result: Result): void };
  /** What a result is saved as. */
  type Label = { model: string; time: string };
  /** Asks Python what it needs, then gives a way to make what goes under the grade. */
  type Panels = (scored: Scored) => Promise<(onSaved: (saved: Label) => void) => (Part | undefined)[]>;
  /** No diagnosis undoes what was chosen. */
  type OnChoose = (probeId: string, diagnosis: string | null, control: HTMLElement) => void;
  type Reopen = (record: SavedResult, note: string, back: { label: string; id: string }) => void;

  interface Handlers extends Record<"onStartAfresh" | "onRescore" | "onReturn" | "onLeave", () => void> {
    onRest(text: string): void;
    onWhole(whole: boolean): void;
    onTestAgain(scored: Scored): void;
    onResult(result: Result): void;
  }

  // The history

  type SavedResult = Saved & { summary?: Summary; result?: Result; text?: string };
  type Overview = { series: Series[]; others: number; unreadable: number };
  type RunFile = { kind: "run"; records: SavedResult[]; series: Series[]; problems: string[] };
  type ProbeMean = Mean & { title: string; scores: number[]; diagnosis_title: string };

  /** One model's results within one pool. */
  interface Series extends PoolKey {
    instrument: string;
    key: string;
    model: string;
    pool: string;
    entries: Entry[]; // oldest first
    description: Description | null; // null where no result counts
  }
  interface Entry {
    id: string;
    time: string;
    summary: Summary;
    points: number;
    points_range: Interval;
    grade: string;
    warnings: Pick<Warning, "title" | "possible">[];
    unpoolable: string | null; // why it enters no mean
    repeat?: number; // its number in a run file
  }
  interface Description {
    count: number;
    points: number[];
    max_points: number;
    mean: number | null;
    interval: Interval | null;
    shown: { mean: string | null; interval: string | null };
    domains: (Mean & { name: string; max_points: number })[];
    probes: ProbeMean[];
    unstable: string[];
    warnings: { title: string; possible: boolean; count: number }[];
    notes: string[];
  }
  interface Comparison {
    before: Description;
    after: Description;
    verdict: string;
    sentence: string;
    new_warnings: object[];
    changed: { id: string; title: string; before: ProbeMean; after: ProbeMean; shown: { change: string } }[];
    notes: string[];
  }

  // The collector

  /** A result has a pool to be compared with, or else an obstacle. */
  type Standing = { pool: PoolKey | null; obstacle: string | null; once_adjusted: string };
  type ProbeRates = Record<"pass" | "partial" | "fail", number> & { id: string; shown: Record<string, string> };
  type Month = Estimate & { month: string; scorer_versions: string[]; summary: string };
  interface Pool extends PoolKey, Estimate {
    histogram: number[];
    grades: { grade: string; count: number; shown: { share: string } }[];
    probes: ProbeRates[];
    months: Month[];
    models: RankedModel[];
  }
}
