import { z } from 'zod';
import { normaliseLines } from '../../domain';
import { translatedLanguageField } from '../catalogue/schemas';
import { dateField, idField, linesField, textField, timeField } from '../fields';
import { messages } from '../messages';

const MAX_DEPARTURES = 100;
const departureIds = z
  .array(idField)
  .max(MAX_DEPARTURES, `Choose at most ${MAX_DEPARTURES} departures`);
const place = textField.min(1, messages.required).nullable();

/** What is left out stays as it is. Null goes back to the route's. */
export const sailingChangeSchema = z
  .strictObject({
    start_date: dateField,
    start_time: timeField.nullable(),
    end_time: timeField.nullable(),
    start_location: place,
    end_location: place,
    extras_move: z
      .boolean()
      .describe(
        'With a new date, whether its extras keep their day of the trip. They do unless this is false.',
      ),
    also: departureIds.describe('Other departures that change in the same way, all or none'),
  })
  .partial();
export type SailingChange = z.infer<typeof sailingChangeSchema>;

const [MAX_SUBJECT, MAX_TEXT] = [120, 4000];

/** Its faults say what they are about, since a refusal names only the outermost field. */
const noticeWordsSchema = z.strictObject({
  subject: textField
    .min(1, 'A translation needs a subject too')
    .max(MAX_SUBJECT, `A translation's subject may have at most ${MAX_SUBJECT} characters`),
  text: z
    .string()
    .overwrite(normaliseLines)
    .min(1, 'A translation needs a text too')
    .max(MAX_TEXT, `A translation's text may have at most ${MAX_TEXT} characters`),
});
export type NoticeWords = z.infer<typeof noticeWordsSchema>;

export const newNoticeSchema = z.strictObject({
  departures: departureIds.min(1, 'Choose a departure'),
  subject: textField.min(1, messages.required).max(MAX_SUBJECT, messages.tooLong(MAX_SUBJECT)),
  text: linesField(MAX_TEXT),
  translations: z
    .partialRecord(translatedLanguageField, noticeWordsSchema)
    .optional()
    .describe('By language. A guest whose language has none gets `subject` and `text`.'),
});
export type NewNotice = z.infer<typeof newNoticeSchema>;

export const sentNoticeSchema = z.object({ id: z.int(), recipients: z.int() });
export type SentNotice = z.infer<typeof sentNoticeSchema>;

export const sailingNoticeSchema = z.object({
  id: z.int(),
  subject: z.string(),
  text: z.string(),
  sentOn: z.string().meta({ format: 'date' }),
});

const optionalText = z.string().nullable();

/** One boat of those that sail a route on the same day. */
export const flotillaBoatSchema = z.object({
  id: z.int(),
  boat: optionalText,
  start_date: z.string(),
  start_time: optionalText,
  end_time: optionalText,
  start_location: optionalText,
  end_location: optionalText,
  notices: z.array(sailingNoticeSchema),
  recipients: z.array(z.object({ name: z.string(), email: z.string(), reference: z.string() })),
  /** Passengers who have not been invited, and so hear only through their lead. */
  withoutAddress: z.int(),
});
export type FlotillaBoat = z.infer<typeof flotillaBoatSchema>;
