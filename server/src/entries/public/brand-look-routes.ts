import { APP_MANIFEST_PATH, findBrandCall, paths, textField } from '@gangway/shared/contract';
import type { BrandLook } from '@gangway/shared/domain';
import escapeHtml from 'escape-html';
import { z } from 'zod';
import type { Api } from '../../foundation/http/api';
import { notFound } from '../../foundation/http/refusal';
import { LOOKUP_LIMIT } from '../../foundation/http/security';
import { serve } from '../../foundation/http/serve';
import { hasReference } from '../../records/bookings/filters';
import { toBrand } from '../../records/catalogue/brand';
import { findLikelyBrand } from '../../records/catalogue/find-brand';
import type { Context } from '../../workflows/context';

/** For a brand with no logo: its initial, on its colour. */
function initialIcon({ name, colour }: BrandLook): string {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 96 96"><path d="M0 0h96v96H0z" fill="${colour}"/><text x="48" y="66" fill="#fff" font-family="sans-serif" font-size="52" text-anchor="middle">${escapeHtml([...name][0])}</text></svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

/** How a brand looks before anyone has signed in: on the sign-in page, and on a home screen. */
export function brandLookRoutes(api: Api, { db }: Context): void {
  serve(api, findBrandCall, { rateLimit: LOOKUP_LIMIT }, async ({ query: { reference, abbr } }) => {
    const booking =
      reference &&
      (await db.query.bookings.findFirst({
        columns: { id: true },
        where: hasReference(reference),
        with: { departure: { with: { route: { with: { brand: true } } } } },
      }));
    const brand = booking ? booking.departure.route.brand : await findLikelyBrand(db, abbr);
    return { data: brand ? toBrand(brand) : null };
  });

  api.get(
    APP_MANIFEST_PATH,
    {
      config: { allow: 'anyone' },
      schema: {
        summary: "A brand's name and icon, for a home screen",
        querystring: z.object({ brand: textField.optional() }),
      },
    },
    async ({ query }, reply) => {
      const row = await findLikelyBrand(db, query.brand);
      if (!row) throw notFound();
      const brand = toBrand(row);
      return reply.type('application/manifest+json').send({
        id: `/?brand=${brand.abbr}`,
        name: brand.name,
        short_name: brand.name,
        // An iPhone's home screen shares no storage with its browser, so the sign-in page needs telling.
        start_url: `${paths.firstBooking}?brand=${brand.abbr}`,
        scope: '/',
        display: 'standalone',
        theme_color: brand.colour,
        background_color: '#f2f5f7',
        icons: [{ src: brand.logoUrl ?? initialIcon(brand), sizes: 'any' }],
      });
    },
  );
}
