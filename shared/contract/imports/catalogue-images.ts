export interface NamedImage {
  /** The path that the catalogue gives. */
  name: string;
  /** Where it gives it, such as `brands[0].logo`. */
  field: string;
  /** Puts the image itself in the path's place. */
  embed: (dataUri: string) => void;
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

/** The images that an unchecked catalogue names by path. The server takes only `data:` URIs. */
export function namedImages(json: unknown): NamedImage[] {
  const brands: unknown[] = isRecord(json) && Array.isArray(json.brands) ? json.brands : [];
  return brands.flatMap((brand, index) =>
    ['logo', 'background'].flatMap((key): NamedImage[] => {
      if (!isRecord(brand)) return [];
      const name = brand[key];
      if (typeof name !== 'string' || name === '' || /^(data|https?):/i.test(name)) return [];
      return [{ name, field: `brands[${index}].${key}`, embed: (uri) => (brand[key] = uri) }];
    }),
  );
}
