import {
  describeStatement,
  importStatementCall,
  type StatementReport,
} from '@gangway/shared/contract';
import { formatMoney, toMinorUnits } from '@gangway/shared/domain';
import type { Command } from 'commander';
import { callServer } from './client';
import { loadFile } from './load-file';
import { print } from './output';

const STATUS_WORDS = {
  waiting: 'to review',
  recorded: 'recorded',
  ignored: 'ignored',
  returned: 'sent back',
};

function describe({ credits, warnings, dryRun }: StatementReport): string {
  const lines = credits
    .filter(({ isNew }) => isNew)
    .map(({ date, amount, currency, reference, status, text }) =>
      [
        date,
        formatMoney(toMinorUnits(amount, currency), currency).padStart(14),
        (reference ?? STATUS_WORDS[status]).padEnd(12),
        text.slice(0, 60),
      ].join('  '),
    );
  return [
    ...lines,
    ...warnings.map((warning) => `Warning: ${warning}`),
    `${describeStatement(credits, dryRun)}.${dryRun ? ' Nothing was written.' : ''}`,
  ].join('\n');
}

export function addStatementCommand(program: Command): void {
  program
    .command('statement <file>')
    .description(
      'read a bank statement (CAMT.053, MT940, OFX, CSV or XLSX) and record its sure matches',
    )
    .option('--dry-run', 'report, but write nothing')
    .option('--encoding <label>', 'how to read a text file, such as windows-1250')
    .action(async (path: string, { dryRun, encoding }: { dryRun?: boolean; encoding?: string }) => {
      const response = await callServer(importStatementCall, {
        query: { dryRun, encoding },
        body: await loadFile(path),
      });
      print(program, response, describe(response.data));
    });
}
