import { reportFailureCall, type FailureReport } from '@gangway/shared/contract';
import { MAX_TEXT_LENGTH } from '@gangway/shared/domain';
import { lastingRequest } from '../lasting-request';

export function reportFailure(release: Omit<FailureReport, 'message'>, error: unknown): void {
  // With no signal, the fault is not the release's.
  if (!navigator.onLine) return;
  const body = { ...release, message: String(error).slice(0, MAX_TEXT_LENGTH) };
  fetch(reportFailureCall.path, lastingRequest(reportFailureCall, body)).catch(() => undefined);
}
