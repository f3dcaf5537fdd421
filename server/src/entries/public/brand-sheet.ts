import { z } from 'zod';
import { BRAND_IMAGES_PATH } from '../../records/catalogue/brand';

export const BRAND_SHEET_PATH = '/brand.css';

/** The address holds the whole look, so the sheet needs no database and can be kept for ever. */
export const brandSheetQuery = z.object({
  colour: z.string().regex(/^#[\da-f]{6}$/, 'must be a colour, such as #14506b'),
  background: z
    .string()
    .regex(new RegExp(`^${BRAND_IMAGES_PATH}/\\w+\\.\\w+$`), "must be a brand's picture")
    .optional(),
});

export function brandSheet({ colour, background }: z.infer<typeof brandSheetQuery>): string {
  const picture = background ? `--brand-background:url(${background})` : '';
  return `:root{--brand:${colour};${picture}}`;
}

/** The sheet for the look that the shell left in its cookie, if that is a look at all. */
export function brandSheetUrl(cookie: string | undefined): string | undefined {
  const { data } = brandSheetQuery.safeParse(Object.fromEntries(new URLSearchParams(cookie)));
  return data && `${BRAND_SHEET_PATH}?${new URLSearchParams(data)}`;
}
