import { textField } from '@gangway/shared/contract';
import { eq } from 'drizzle-orm';
import { z } from 'zod';
import { CACHE_FOR_EVER, INERT_FILE_POLICY, type Api } from '../../foundation/http/api';
import { notFound } from '../../foundation/http/refusal';
import type { Context } from '../../workflows/context';
import { BRAND_IMAGES_PATH } from '../../records/catalogue/brand';
import { brandImages } from '../../records/catalogue/tables';

export function brandImageRoutes(api: Api, { db }: Context): void {
  api.get(
    `${BRAND_IMAGES_PATH}/:name`,
    {
      config: { allow: 'anyone' },
      schema: { summary: "A brand's logo or background", params: z.object({ name: textField }) },
    },
    async ({ params }, reply) => {
      const image = await db.query.brandImages.findFirst({
        where: eq(brandImages.name, params.name),
      });
      if (!image) throw notFound();
      return reply
        .type(image.contentType)
        .headers({ 'cache-control': CACHE_FOR_EVER, 'content-security-policy': INERT_FILE_POLICY })
        .send(image.content);
    },
  );
}
