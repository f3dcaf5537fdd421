import { inMegabytes } from '@gangway/shared/contract';
import { createHash } from 'node:crypto';
import { unescape } from 'node:querystring';
import type { BrandImage } from '../../records/catalogue/save-brand';

const MAX_IMAGE_BYTES = 5 * 1024 * 1024;

/** Told by content, since a browser will not draw an image that is served as another type. */
const FORMATS = [
  { extension: 'png', contentType: 'image/png', start: /^\x89PNG\r\n/ },
  { extension: 'jpg', contentType: 'image/jpeg', start: /^\xff\xd8\xff/ },
  { extension: 'webp', contentType: 'image/webp', start: /^RIFF.{4}WEBP/s },
  { extension: 'svg', contentType: 'image/svg+xml', start: /^(\xef\xbb\xbf)?\s*(<.*)?<svg[\s>]/s },
];

/** The image in a `data:` URI, or what is wrong with it. */
export function readBrandImage(uri: string): BrandImage | { problem: string } {
  const [head] = /^data:[^,]{0,200},/i.exec(uri) ?? [];
  if (!head) return { problem: 'Must be a data: URI, or for the command a path to a file.' };
  const data = uri.slice(head.length);
  const tooLarge = { problem: `The image is over the limit of ${inMegabytes(MAX_IMAGE_BYTES)}.` };
  // No byte takes more than three characters, and decoding a longer text is slow.
  if (data.length > 3 * MAX_IMAGE_BYTES) return tooLarge;
  const content = /;base64,$/i.test(head)
    ? Buffer.from(data, 'base64')
    : Buffer.from(unescape(data));
  if (content.length > MAX_IMAGE_BYTES) return tooLarge;

  const opening = content.toString('latin1', 0, 4096);
  const format = FORMATS.find(({ start }) => start.test(opening));
  if (!format) return { problem: 'Must be an SVG, PNG, JPEG or WebP image.' };
  const hash = createHash('sha256').update(content).digest('hex').slice(0, 20);
  return { name: `${hash}.${format.extension}`, contentType: format.contentType, content };
}
