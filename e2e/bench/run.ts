import { writeFile } from 'node:fs/promises';
import { availableParallelism, cpus, totalmem } from 'node:os';
import { alarmResults } from './alarms';
import { browserResults } from './browser/results';
import { busyResults } from './busy/results';
import type { Part, Result } from './result';
import { serverResults } from './server/results';
import { withServices } from './server/services';
import { statementResults } from './server/statements';

const RESULTS_FILE = 'bench-results.json';

const PARTS: Record<string, Part> = {
  browser: browserResults,
  server: () => withServices(serverResults),
  statements: () => withServices(statementResults),
  busy: () => withServices(busyResults),
  alarms: alarmResults,
};

function asTable(results: Result[]): string {
  const heading = ['Measure', 'Target', 'Measured', 'Figures', 'Result'];
  const rows = results.map(({ measure, target, measured, figures, isMet }) => [
    measure,
    target,
    measured,
    figures,
    isMet ? 'met' : 'MISSED',
  ]);
  const widths = heading.map((title, column) =>
    Math.max(title.length, ...rows.map((row) => row[column]?.length ?? 0)),
  );
  return [heading, widths.map((width) => '-'.repeat(width)), ...rows]
    .map((row) => row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join('  '))
    .map((line) => line.trimEnd())
    .join('\n');
}

async function report(results: Result[]): Promise<void> {
  const machine = {
    processor: cpus()[0]?.model,
    cores: availableParallelism(),
    memoryGb: Math.round(totalmem() / 2 ** 30),
    node: process.version,
  };
  const file = { measuredAt: new Date(), machine, results };
  await writeFile(RESULTS_FILE, `${JSON.stringify(file, null, 2)}\n`);
  console.log(`\n${asTable(results)}\n\nEvery round is in ${RESULTS_FILE}.`);
}

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(PARTS, name));
if (unknown !== undefined) {
  const names = Object.keys(PARTS).join(', ');
  console.error(
    `There is no benchmark called "${unknown}". Name any of ${names}, or none for all.`,
  );
  process.exit(1);
}

const results: Result[] = [];
try {
  for (const [name, part] of Object.entries(PARTS)) {
    if (asked.length > 0 && !asked.includes(name)) continue;
    for await (const result of part()) results.push(result);
  }
} finally {
  if (results.length > 0) await report(results);
}
