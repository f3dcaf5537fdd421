import { FAILURE_REPORT_PATH, type FailureReport } from '@gangway/shared/contract';
import { MAX_TEXT_LENGTH } from '@gangway/shared/domain';

export function reportFailure(release: Omit<FailureReport, 'message'>, error: unknown): void {
  // With no signal, the fault is not the release's.
  if (!navigator.onLine) return;
  const report: FailureReport = { ...release, message: String(error).slice(0, MAX_TEXT_LENGTH) };
  const headers = { 'content-type': 'application/json' };
  fetch(FAILURE_REPORT_PATH, {
    method: 'POST',
    headers,
    body: JSON.stringify(report),
    keepalive: true,
  }).catch(() => undefined);
}
