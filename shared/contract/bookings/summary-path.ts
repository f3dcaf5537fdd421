import { getSummaryCall } from './calls';

/** The early script and the platform must spell this alike, for one to take the other's response. */
export function summaryPath(reference?: string): string {
  return getSummaryCall.path + (reference ? `?reference=${encodeURIComponent(reference)}` : '');
}
