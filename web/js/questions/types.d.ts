declare namespace Questions {
  type Row = { question: string; answer: string; kind: string };
  type Reading = { wanted?: string; fault?: string };
  type Catalogue = { kinds: [id: string, name: string][]; most: number; workbook: string };
}

interface Methods {
  "questions.sheets.open": { rows: Questions.Row[]; notes: string[]; faults: string[] };
  "questions.sheets.checks": Questions.Reading[];
  "questions.sheets.csv": string;
}
