import { z } from 'zod';
import { departureListSchema } from '../departures/schemas';
import { linesField } from '../fields';

/** What needs doing. Each list holds its first few. */
export const todaySchema = z.object({
  /** The first of these that the installation lacks, or null. */
  lacks: z.enum(['brand', 'route', 'booking']).nullable(),
  unanswered: z.int(),
  messages: z.array(
    z.object({ id: z.int(), reference: z.string(), senderName: z.string(), sentAt: z.string() }),
  ),
  transfers: z.int(),
  late: z.int(),
  /** Those of the next two weeks on which somebody is not ready. */
  sailings: departureListSchema.shape.departures,
  /** Late or given up. */
  unsentMail: z.int(),
  /** Of guests whose trip is still to come. */
  refusedMail: z.array(z.object({ address: z.string(), reference: z.string() })),
});
export type Today = z.infer<typeof todaySchema>;

export const answeredSchema = z.object({ isAnswered: z.boolean() });

export const newNoteSchema = z.object({ text: linesField(2000) });
