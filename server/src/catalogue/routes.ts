import { textField } from '@gangway/shared/contract';
import { eq } from 'drizzle-orm';
import { z } from 'zod';
import { CACHE_FOR_EVER, INERT_FILE_POLICY, type Api } from '../http/api';
import { notFound } from '../http/refusal';
import type { Portal } from '../portal';
import { BRAND_IMAGES_PATH } from './brand';
import { brandImages } from './tables';

export function catalogueRoutes(api: Api, { db }: Portal): void {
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
