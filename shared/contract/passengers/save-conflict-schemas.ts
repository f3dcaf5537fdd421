import { z } from 'zod';
import { MAX_TEXT_LENGTH, type PassengerDetails } from '../../domain';
import { failureSchema } from '../responses';
import { passengerCorrectionSchema } from '../office-bookings/schemas';
import { passengerChangesSchema, passengerUpdateSchema } from './schemas';
import type { Basis } from './save-conflict-wire';

export type Correction = Partial<PassengerDetails> & { based_on?: Basis };

/**
 * An editor may remember a value as it was typed, so each is tidied as its save was. One that
 * today's rules refuse may still be what is stored, and is compared as it stands.
 */
function basisSchema({ shape }: z.ZodObject) {
  const asItStands = z.string().max(MAX_TEXT_LENGTH);
  const seen = Object.entries(shape).map(([name, field]) => [name, z.union([field, asItStands])]);
  return z
    .strictObject({ ...Object.fromEntries(seen), tenure: z.int().nonnegative() })
    .partial()
    .optional()
    .describe('What the editor last saw. Nothing is saved if it is no longer so');
}

export const passengerSaveSchema = z.pipe(
  passengerUpdateSchema.in,
  passengerChangesSchema.extend({
    based_on: basisSchema(passengerChangesSchema),
  }),
);

const correctableSchema = passengerCorrectionSchema as z.ZodType as z.ZodObject;

export const correctionSaveSchema = correctableSchema.extend({
  based_on: basisSchema(correctableSchema),
}) as z.ZodType<Correction>;

export const saveConflictSchema = failureSchema.extend({
  current: z
    .record(z.string(), z.unknown())
    .optional()
    .describe('With EDIT_CONFLICT: the stored value of each field that `messages` names'),
});
