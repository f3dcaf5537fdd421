const LANGUAGES = ['en', 'de', 'de-AT', 'fr', 'es', 'it', 'nl', 'pt', 'sv', 'da'];

function bare(word: string): string {
  return word
    .normalize('NFD')
    .replace(/[^a-z]/gi, '')
    .toLowerCase();
}

function namesIn(language: string, unit: 'month' | 'weekday'): string[] {
  const format = new Intl.DateTimeFormat(language, { [unit]: 'long', timeZone: 'UTC' });
  return Array.from({ length: unit === 'month' ? 12 : 7 }, (_, index) =>
    bare(format.format(unit === 'month' ? Date.UTC(2001, index) : Date.UTC(2001, 0, index + 1))),
  );
}

// Built on first use, since twenty formatters would slow every start.
let months: string[][] | undefined;
let weekdays: string[] | undefined;

/** 1 to 12, for a month's name or any start of it that fits no other month. */
export function monthNamed(word: string): number | null {
  months ??= LANGUAGES.map((language) => namesIn(language, 'month'));
  // The German and Dutch abbreviations of March are not how their names start.
  const start = bare(word).replace(/^mr[zt]$/, 'march');
  const fits = months.flatMap((names) =>
    names.flatMap((name, index) => (name.startsWith(start) ? index + 1 : [])),
  );
  return start.length >= 3 && new Set(fits).size === 1 ? (fits[0] ?? null) : null;
}

export function isWeekday(word: string): boolean {
  weekdays ??= LANGUAGES.flatMap((language) => namesIn(language, 'weekday'));
  const start = bare(word);
  return start.length >= 2 && weekdays.some((name) => name.startsWith(start));
}
