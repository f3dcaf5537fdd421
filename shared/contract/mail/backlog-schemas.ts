import { z } from 'zod';

const unsentMailSchema = z.object({
  kind: z.string(),
  /** Null for a message to the brand. */
  to: z.string().nullable(),
  queuedAt: z.string(),
  isGivenUp: z.boolean(),
  /** Why the last try failed. Null if the mail has not been tried, as during an outage. */
  cause: z.string().nullable(),
});
export type UnsentMail = z.infer<typeof unsentMailSchema>;

export const mailBacklogSchema = z.object({
  waiting: z.int(),
  /** Of those waiting, how many have been for over an hour. */
  late: z.int(),
  /** In the last seven days. */
  givenUp: z.int(),
  /** The oldest 100 that are late or given up. */
  letters: z.array(unsentMailSchema),
});
export type MailBacklog = z.infer<typeof mailBacklogSchema>;
