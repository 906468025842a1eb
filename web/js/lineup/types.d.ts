declare namespace Lineup {
  type Tone = "" | "strong" | "good" | "fair" | "bad";
  type Row = { id: string; title: string; wording: string; cells: { text: string; tone: Tone }[] };
  type Model = { name: string; rank: number; headline: string; share: number | null; interval: Interval | null; warnings: string[] };
  type Table = {
    title: string;
    setting: string;
    advice: { verdict: string; headline: string; reasons: string[] };
    models: Model[];
    sections: { title: string; rows: Row[] }[];
    notes: string[];
    system_prompts: Record<string, string>;
    scorer_version: string;
  };
  type Shown = { table: Table; printed: string[]; waiting: number; fragment: string; worded_fragment: string; markdown: string };
  type Step = [round: number, candidate: number, message: number];
  type Outline = {
    instrument: string;
    test: string;
    title: string;
    names: Record<number, string>;
    rounds: number;
    messages: number;
    steps: { step: Step; is_done: boolean }[];
    left: number;
    files: string[];
  };
  type Given = { key: string; text: string; verdict: string; why: string; ask: string; choices: Record<string, string>; is_open: boolean; tone: Tone };
  type Taken = { lines: Line[]; problems: string[] };
  type Group = { test: string; model: string; about: string; ids: string[] };
  type Catalogue = { confidence: number; longest_name: number; most_models: number };
}

interface Methods {
  "lineup.pastes.start": Line[];
  "lineup.pastes.add_round": Line[];
  "lineup.pastes.rename": Line[];
  "lineup.pastes.reply": Line[];
  "lineup.pastes.outline": Lineup.Outline;
  "lineup.pastes.step": { prompt: string; reply: string | null };
  "lineup.files.whole": Line[] | null;
  "lineup.files.take": Lineup.Taken;
  "lineup.files.saved": Lineup.Group[];
  "lineup.files.take_saved": Lineup.Taken;
  "lineup.tables.table": Lineup.Shown;
  "lineup.tables.file": string;
  "lineup.tables.answers": (Lineup.Given & { model: string; numbers: number[]; chosen: string })[];
  "lineup.tables.waiting": (Lineup.Given & { question: string })[];
}
