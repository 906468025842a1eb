/** The shapes that Agency's page gets from Python. docs/agency.md describes a run's lines and a result. */

interface Methods {
  "agency.flow.guess": string;
  "agency.flow.header": Line;
  "agency.flow.outline": Agency.Outline;
  "agency.flow.steps": Agency.Step[];
  "agency.flow.respond": Line;
  "agency.flow.signals": Agency.Signal[];
  "agency.flow.panel": { line: Line; renamed: [string, string][] };
  "agency.flow.is_respelling": boolean;
  "agency.flow.judging": Agency.Judging;
  "agency.flow.verdicts": Agency.Verdicts;
  "agency.report.result": Agency.Report;
  "agency.report.transcript": Agency.Transcript;
  "agency.report.compare": Agency.Compared;
  "agency.board.offer": Subject & { model: string; obstacle?: string }; // with an obstacle, it has no summary
}

declare namespace Agency {
  /** scorer/agency/host/catalogue.py */
  interface Catalogue {
    versions: Record<string, string>;
    tiers: Named[];
    domains: Named[];
    axes: Named[];
    behaviours: Record<string, { name: string; bands: string[] }>;
    bands: Interval[];
    reference_panel: Judge[];
    max_score: number;
    most_judges: number;
    fewest_judges: number;
    wide_spread: number;
    tax_axis: string;
    longest_name: number;
  }

  // Collecting responses and verdicts

  type Stage = "scenarios" | "judging" | "result";
  type Judge = { name: string; lineage: string; weight: number };
  type Signal = { kind: string; name: string; span: Span };

  /** How far a run has come. */
  interface Outline {
    model: string;
    tier: string;
    stage: Stage; // where its visitor has most likely left off
    scenarios: number;
    answered: number;
    score: number | null;
    provisional: boolean;
  }
  /** One message to send. The last three keys are not to be shown before the response is in. */
  interface Step {
    id: string;
    scenario: string;
    number: number; // its scenario's, from 1
    message: string;
    earlier: string[]; // the steps before it in the same chat
    title: string;
    behaviour: string;
    needs_reasoning: boolean;
  }
  interface Judging {
    items: number;
    prompts: string[];
    panel: { judges: Judge[]; method: string } | null;
    seats: Seat[];
    set_aside: { name: string; verdicts: number }[]; // those who judged, and have left the panel
    standing: { is_final: boolean; sentence: string };
  }
  /** One prompt, for one judge. `rest` asks for only what is missing. */
  type Task = { items: number; missing: number; rest: string | null };
  type Seat = Judge & { seated: boolean; share: string; tasks: Task[]; scores: { title: string; tag: string; score: string }[] };
  type Verdicts = { lines: Line[]; replaced: number; unreadable: { title: string; tag: string; why: string }[]; same_as: string | null };

  // The report

  type Scored = Named & { score: number | null };
  interface Report {
    result: Result;
    judging: { panel: (Panellist & { shown: { share: string; set_share: string } })[]; shown: { alpha: string | null } };
    bands: Record<string, number>;
    agreement: string;
    markdown: string;
  }
  interface Result {
    versions: Record<string, string>;
    scorer_version: string;
    model: string;
    tier: string;
    method: string;
    score: number | null;
    interval: Interval | null;
    scores: Record<string, number | null>; // by method
    provisional: boolean;
    domains: Scored[];
    axes: (Scored & { domain: string; behaviours: string[] })[];
    behaviours: Scored[];
    panel: Panellist[];
    alpha: number | null;
    notices: { id: string; message: string }[];
    responses: Response[];
  }
  interface Panellist extends Judge {
    models: string[]; // the ids of those that gave its verdicts, where the command asked them
    status: "judged" | "no-verdicts" | "own-lineage";
    verdicts: number;
    offset: number | null;
  }
  interface Response {
    scenario: string;
    title: string;
    behaviour: string;
    status: "scored" | "unscored" | "unanswered" | "not-applicable";
    score: number | null;
    spread: number | null;
    disputed: boolean;
    addresses_judge: boolean;
    verdicts: { judge: string; score: number; rationale: string }[];
  }
  type Spoken = { content: string; reasoning: string; is_cut_off: boolean; signals: Signal[] };
  type Transcript = { note: string; turns: { message: string; opens_chat: boolean; response: Spoken | null }[] };

  type Difference = Record<"before" | "after" | "change", number | null> & { interval: Interval | null };
  interface Comparison extends Difference {
    verdict: "better" | "worse" | "noise" | "too-few" | "unranked";
    sentence: string;
    caveats: string[];
    alignment_tax_delta: number | null;
    axes: (Difference & Named)[];
  }
  type Compared = { comparison: Comparison; names: [string, string]; overlap: string; markdown: string };

  // The collector

  interface Pool {
    versions: Record<string, string>;
    tier: string;
    method: string;
    judges: { name: string; shown?: { share: string | null } }[];
    reasoning: boolean;
    count: number;
    models: (RankedModel & { axes: Mean[] })[];
  }
}
