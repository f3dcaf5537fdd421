import { z } from 'zod';
import { isBookingPage, isMenuPath } from './pages';

const label = z.string().trim().min(1).max(40);

/** The shapes of a 24 by 24 outline icon, as Lucide keeps them. */
const iconSchema = z
  .array(
    z.tuple([
      z.enum(['path', 'circle', 'ellipse', 'rect', 'line', 'polyline', 'polygon']),
      z.record(
        z.string().regex(/^(d|points|fill|width|height|[cr]?[xy]|[xy][12]|r)$/),
        z.string().max(2000),
      ),
    ]),
  )
  .max(30);

const menuEntrySchema = z.object({
  label,
  icon: iconSchema,
  /** Lower comes first. */
  order: z.number(),
  /** One of the shell's rules for a badge, and for when the entry is left out. */
  status: z.enum(['details', 'payment', 'extras']).optional(),
});
export type MenuEntry = z.infer<typeof menuEntrySchema>;

export const remotePageSchema = z
  .object({
    /** Under `/booking/:reference/`, it opens inside that booking. Elsewhere it needs no sign-in. */
    path: z
      .string()
      .max(200)
      .regex(
        /^(\/([a-z0-9-]+|:[a-zA-Z]+))+$/,
        'must be a path in lower case, such as /booking/:reference/shop',
      ),
    module: z.string().max(100),
    /** For the browser's tab. */
    title: label,
    menu: menuEntrySchema.optional(),
    /** The title and the menu's label, by language. */
    translations: z
      .record(z.string().max(8), z.object({ title: label, label }).partial())
      .optional(),
  })
  .refine(({ path }) => !path.startsWith('/booking/:') || isBookingPage(path), {
    path: ['path'],
    error: 'must start with /booking/:reference/ to be a page of a booking',
  })
  .refine(({ path, menu }) => !menu || isMenuPath(path), {
    path: ['menu'],
    error: 'is only for a page under /booking/:reference/ that has no other parameter',
  });
export type RemotePage = z.infer<typeof remotePageSchema>;

export const remotePagesSchema = z.array(remotePageSchema).max(20);
