import type { OfficeBooking } from '@gangway/shared/contract';
import type { TestResponse, TestServer } from './test-server';

export interface Office {
  show: () => Promise<OfficeBooking>;
  change: (changes: object) => Promise<TestResponse>;
  correct: (passengerId: number, details: object) => Promise<TestResponse>;
  correctLeadEmail: (email: string) => Promise<TestResponse>;
  resendLink: () => Promise<TestResponse>;
  cancel: (reason?: string) => Promise<TestResponse>;
  /** The booking's latest activity in words, oldest first. */
  log: () => Promise<string[]>;
}

/** What an admin can do to one booking, through the calls that the office's page makes. */
export function officeOf(server: TestServer, { reference }: { reference: string }): Office {
  const call = (method: string, path: string, body?: object) =>
    server.call(`${method} /v2/office/bookings/${reference}${path}`, {
      token: server.adminToken,
      body,
    });
  const show = async () => ((await call('GET', '')).body as { data: OfficeBooking }).data;
  return {
    show,
    change: (changes) => call('PUT', '', changes),
    correct: (passengerId, details) => call('PUT', `/passengers/${passengerId}`, details),
    correctLeadEmail: (email) => call('PUT', '/lead-email', { email }),
    resendLink: () => call('POST', '/resend-link'),
    cancel: (reason) => call('POST', '/cancel', reason ? { reason } : undefined),
    log: async () =>
      (await show()).activity.entries
        .map(({ summary, detail }) => (detail ? `${summary}: ${detail}` : summary))
        .reverse(),
  };
}
