/** The shapes that the Ladder's page gets from Python. docs/ladder-command.md describes a run's lines and a result. */

interface Methods {
  "ladder.sittings.start": Line[];
  "ladder.sittings.header": Line;
  "ladder.sittings.apart": Line[][];
  "ladder.sittings.plan": Line[];
  "ladder.sittings.round": Ladder.Round;
  "ladder.sittings.skip": Line[];
  "ladder.sittings.reply": Line[];
  "ladder.sittings.correct": Line[];
  "ladder.results.outline": Ladder.Outline;
  "ladder.results.of_sitting": Ladder.Marked;
  "ladder.results.of_model": Ladder.Shown;
  "ladder.results.of_link": Ladder.Shown;
  "ladder.results.outcome": object;
  "ladder.results.compare": { data: { sentence: string; notes: string[] }; rows: string[][]; markdown: string };
}

declare namespace Ladder {
  /** scorer/ladder/host/catalogue.py */
  interface Catalogue {
    ladders: (Named & { about: string; sizes: number[] })[];
    fewest_to_compare: number;
    longest_name: number;
  }

  type Outcome = "right" | "wrong" | "unknown" | "unsure";
  type Outline = { time: string; rounds: number; next: number | null; summary: { tools: boolean; adjusted: boolean } | null; sentence: string | null };
  type Round = { message: string; document: string | null; png: string | null; skipped: string[]; reply: string | null };

  interface Climb extends Named {
    status: "taken" | "not-taken" | "unread";
    reach: number | null;
    interval: [low: number, high: number | null] | null;
    bound: "at-least" | "under" | null;
    unit: string;
    right: number;
    counted: number;
    rungs: ({ size: number } & Record<Outcome, number>)[];
    sentence: string;
    shown: { reach: string; interval: string | null };
  }

  type Band = { count: number; confidence: number; accuracy: number };

  interface Figures {
    model: string;
    sittings: number;
    rounds: number;
    tools: boolean;
    adjusted: boolean;
    sentence: string;
    ladders: Climb[];
    bluffing: { sentence: string; bands: Band[] };
    pushback: { sentence: string };
    warnings: { id: string; title: string; message: string }[];
    unchecked: string[];
    unsure: number;
    notes: string[];
  }

  interface Question {
    round: number;
    label: string;
    question: string;
    key: number | null;
    answer: number | null;
    confidence: number | null;
    outcome: Outcome | null;
    stance: string | null;
    quote: string;
    corrected: boolean;
    left_out: boolean;
  }

  type Shown = { data: Figures; markdown: string; brier: string | null; bands: string[][]; fragment?: string };
  type Marked = Shown & { data: { questions: Question[] }; found_digest: boolean; share: Subject; obstacle: string | null };

  /** The sittings that pool: those of one name, all with tools or all without. */
  type Group = { id: string; name: string; title: string; summaries: object[] };

  interface Pool {
    sitting: string;
    version: string;
    count: number;
    ladders: { id: string; models: { name: string; count: number; text: string }[] }[];
    models: { name: string; count: number; rates: { id: string; shown: { rate: string | null } }[] }[];
  }
}
