export interface NamedImage {
  /** The path that the catalogue gives. */
  name: string;
  /** Where it gives it, such as `brands[0].logo`. */
  field: string;
  /** Puts the image itself in the path's place. */
  embed: (dataUri: string) => void;
}

type Found = [record: Record<string, unknown>, path: string];

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

/** The records in one of an unchecked record's lists, each with its path. */
function listed([owner, path]: Found, key: string): Found[] {
  const list: unknown[] = Array.isArray(owner[key]) ? owner[key] : [];
  return list.flatMap((item, index): Found[] =>
    isRecord(item) ? [[item, `${path}${key}[${index}].`]] : [],
  );
}

function named([owner, path]: Found, key: string): NamedImage[] {
  const name = owner[key];
  if (typeof name !== 'string' || name === '' || /^(data|https?):/i.test(name)) return [];
  return [{ name, field: path + key, embed: (uri) => (owner[key] = uri) }];
}

/** The images that an unchecked catalogue names by path. The server takes only `data:` URIs. */
export function namedImages(json: unknown): NamedImage[] {
  return (isRecord(json) ? listed([json, ''], 'brands') : []).flatMap((brand) => {
    const pictured = listed(brand, 'routes').flatMap((route) => [
      route,
      ...listed(route, 'extras'),
    ]);
    return [
      ...named(brand, 'logo'),
      ...named(brand, 'background'),
      ...pictured.flatMap((each) => named(each, 'picture')),
    ];
  });
}
