import { catalogueSchema, limits } from '@gangway/shared/contract';
import { z } from 'zod';
import { Refusal } from '../../foundation/http/refusal';
import { imageUrl } from '../../records/catalogue/brand';
import type { BrandImage, CheckedBrand } from '../../records/catalogue/save-brand';
import { readBrandColour } from './brand-colour';
import { readBrandImage } from './brand-image';

export interface Fault {
  path: PropertyKey[];
  message: string;
}

const LISTED_FAULTS = 100;

const tooManyBrands = z.object({ brands: z.array(z.unknown()).min(limits.catalogueBrands + 1) });

export function refuseCatalogue(faults: Fault[]): Refusal {
  const details = faults.slice(0, LISTED_FAULTS).map(({ path, message }) => {
    const field = z.core.toDotPath(path) || 'The file';
    return { field, text: `${field}: ${message}` };
  });
  const named = details.slice(0, 3).map(({ text }) => text.replace(/\.?$/, '.'));
  const more = faults.length > named.length ? [`And ${faults.length - named.length} more.`] : [];
  const summary = ['The catalogue was not imported.', ...named, ...more].join(' ');
  return new Refusal(400, 'INVALID_CATALOGUE', summary, details);
}

function toFaults(issue: z.core.$ZodIssue): Fault[] {
  if (issue.code !== 'unrecognized_keys') return [issue];
  return issue.keys.map((key) => ({ path: [...issue.path, key], message: 'Unknown key.' }));
}

/** The brands of a catalogue file. Its faults are refused together, each with its path. */
export function readCatalogue(json: unknown): CheckedBrand[] {
  // Counted first, because each brand's time zone is slow to check.
  if (tooManyBrands.safeParse(json).success) {
    const message = `It is over the limit of ${limits.catalogueBrands} brands.`;
    throw refuseCatalogue([{ path: [], message }]);
  }
  const parsed = catalogueSchema.safeParse(json, {
    error: ({ input }) => (input === undefined ? 'Is missing.' : undefined),
  });
  if (!parsed.success) throw refuseCatalogue(parsed.error.issues.flatMap(toFaults));

  const faults: Fault[] = [];
  const brands = parsed.data.brands.map((brand, index) => {
    function accept<Value>(
      path: PropertyKey[],
      reading: Value | { problem: string },
    ): Value | null {
      if (!(typeof reading === 'object' && reading && 'problem' in reading)) return reading;
      faults.push({ path: ['brands', index, ...path], message: reading.problem });
      return null;
    }
    const image = (key: 'logo' | 'background') =>
      brand[key] ? accept<BrandImage>([key], readBrandImage(brand[key])) : null;
    const colour = accept<string>(['colour'], readBrandColour(brand.colour)) ?? brand.colour;
    const pictures: BrandImage[] = [];
    function withPicture<Item extends { picture?: string | null }>(
      item: Item,
      ...path: PropertyKey[]
    ): Item {
      const read =
        item.picture && accept<BrandImage>([...path, 'picture'], readBrandImage(item.picture));
      if (read) pictures.push(read);
      return { ...item, picture: read ? imageUrl(read.name) : null };
    }
    const routes = brand.routes.map((route, at) => ({
      ...withPicture(route, 'routes', at),
      extras: route.extras.map((extra, place) => withPicture(extra, 'routes', at, 'extras', place)),
    }));
    return {
      ...brand,
      routes,
      pictures,
      colour,
      logo: image('logo'),
      background: image('background'),
    };
  });
  if (faults.length > 0) throw refuseCatalogue(faults);
  return brands;
}
