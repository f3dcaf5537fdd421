import { describeHealth, type ReleaseOutcome, type RemoteReport } from '@gangway/shared/contract';

const BRIEF_HISTORY = 3;

function standing({ live, canary }: Pick<ReleaseOutcome, 'live' | 'canary'>): string {
  const share = canary ? `, with ${canary.id} for ${canary.percent}% of browsers` : '';
  return `${live ?? 'nothing'} is live${share}`;
}

export function describeOutcome(outcome: ReleaseOutcome): string {
  const { remote, id, changed, previewUrl } = outcome;
  if (previewUrl) return `Preview ${remote} ${id}, for a day, at:\n${previewUrl}`;
  return `${changed ? '' : 'Nothing to do. '}${remote}: ${standing(outcome)}.`;
}

function section(title: string, rows: string[][]): string[] {
  const widths = rows[0]?.map((_, column) =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0)),
  );
  const lines = rows.map((row) =>
    `    ${row.map((cell, column) => cell.padEnd(widths?.[column] ?? 0)).join('  ')}`.trimEnd(),
  );
  return rows.length > 0 ? [`  ${title}`, ...lines] : [];
}

function toSeconds(instant: string): string {
  return instant.replace(/\.\d+Z$/, 'Z');
}

export function describeFailing({ remote, health }: RemoteReport): string[] {
  return health
    .filter(({ verdict }) => verdict === 'failing')
    .map(({ id, role }) =>
      role === 'stopped'
        ? `The canary ${id} of ${remote} has ended itself; "gangway rollback ${remote} --from ${id}" takes note of that.`
        : `The ${role === 'live' ? 'live release' : 'canary'} ${id} of ${remote} is failing.`,
    );
}

/** `isBrief` is for a list of all remotes, which would otherwise run to pages. */
export function describeRemote(report: RemoteReport, isBrief: boolean): string {
  const { remote, health, earlier, stored, history, failures } = report;
  return [
    `${remote}: ${standing(report)}`,
    ...section(
      'Health',
      health.map((release) => [
        release.role,
        release.id,
        release.verdict,
        describeHealth(remote, release).join('; '),
        release.commit ? `commit ${release.commit.slice(0, 12)}` : '',
      ]),
    ),
    ...section('Earlier', earlier.length > 0 ? [[earlier.join(', ')]] : []),
    ...section(
      'Stored',
      isBrief
        ? []
        : stored.map((release) => [
            toSeconds(release.publishedAt),
            release.id,
            release.commit ?? '',
            release.isRolledBack ? 'rolled back' : '',
          ]),
    ),
    ...section(
      'History',
      history
        .slice(0, isBrief ? BRIEF_HISTORY : undefined)
        .map((entry) => [
          toSeconds(entry.at),
          entry.action,
          entry.id,
          `by ${entry.actor}`,
          entry.detail ?? '',
        ]),
    ),
    ...section(
      'Failures in browsers',
      failures
        .filter(({ id }) => !isBrief || health.some((release) => release.id === id))
        .map((failure) => [
          toSeconds(failure.lastAt),
          failure.id,
          `${failure.kind} x${failure.count}`,
          failure.message,
          failure.place ?? '',
        ]),
    ),
  ].join('\n');
}
