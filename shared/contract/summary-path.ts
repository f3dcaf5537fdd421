/** The call that loads a booking; without a reference, the guest's next trip. */
export function summaryPath(reference?: string): string {
  return `/v2/gv/summary${reference ? `?reference=${encodeURIComponent(reference)}` : ''}`;
}
