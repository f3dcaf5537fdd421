import { isDeepStrictEqual } from 'node:util';
import {
  EDIT_CONFLICT,
  ITEM_KEYS,
  itemsIn,
  ownFields,
  type CatalogueEdit,
  type CatalogueItem,
} from '@gangway/shared/contract';
import { normaliseText } from '@gangway/shared/domain';
import { eq } from 'drizzle-orm';
import { invalidField, notFound, Refusal } from '../../foundation/http/refusal';
import { recordActivity } from '../../records/activity/record-activity';
import { waitForOtherImports } from '../../records/bookings/import-lock';
import { noteEdits } from '../../records/catalogue/edits';
import { routeKey } from '../../records/catalogue/route-key';
import { brands } from '../../records/catalogue/tables';
import { scheduleExtras } from '../../records/extras/offered-extras';
import type { Context } from '../context';
import { changedPaths } from './changed-paths';
import { embedPictures, findListedBrand } from './export-catalogue';
import { saveBrands } from './import-catalogue';
import { readCatalogue } from './read-catalogue';

function conflict(cause: string): Refusal {
  return new Refusal(409, EDIT_CONFLICT, `${cause} Nothing was saved.`);
}

const isSameName = (one: unknown, other: unknown) =>
  routeKey(normaliseText(String(one))) === routeKey(normaliseText(String(other)));

/** Only what its editor changed, so that two people can edit different fields of one item at once. */
function merged(
  current: CatalogueItem,
  before: CatalogueItem,
  after: CatalogueItem,
): CatalogueItem {
  const changes = Object.entries(ownFields(after)).filter(
    ([field, value]) => !isDeepStrictEqual(value, before[field]),
  );
  const clashes = changes.filter(
    ([field, value]) =>
      ![before[field], value].some((seen) => isDeepStrictEqual(seen, current[field])),
  );
  if (clashes.length > 0) {
    const fields = new Intl.ListFormat('en-GB').format(
      clashes.map(([field]) => field.replaceAll('_', ' ')),
    );
    throw conflict(
      `The ${fields} changed while you were editing, perhaps by your own earlier try. Close this to see how it stands.`,
    );
  }
  return { ...current, ...Object.fromEntries(changes) };
}

/** Changes `items` in place, and gives the place of the one that was edited. */
function applyTo(items: CatalogueItem[], key: string, { before, after }: CatalogueEdit): number {
  const name = (before ?? after)?.[key];
  const at = items.findIndex((item) => isSameName(item[key], name));
  const current = items[at];
  if (!before) {
    if (current)
      throw invalidField(key, 'There is one like this already, perhaps from your own earlier try');
    return items.push(ownFields(after ?? {})) - 1;
  }
  if (after && after[key] !== name)
    throw invalidField(key, 'This cannot change, since files and bookings refer to it');
  if (after && !current) throw conflict('This was removed while you were editing it.');
  if (current && after) items[at] = merged(current, before, after);
  else if (current) items.splice(at, 1);
  return at;
}

/** The brand with the edit made, and the path at which the import's faults name the edited item. */
function edited(
  stored: CatalogueItem | undefined,
  edit: CatalogueEdit,
): { brand: CatalogueItem; path: string } {
  const { list, route, after } = edit;
  if (!after && (!list || list === 'routes'))
    throw invalidField(
      'after',
      'A brand or a route cannot be removed, since bookings may refer to it',
    );
  const found = stored ? [structuredClone(stored)] : [];
  if (!list) {
    applyTo(found, 'abbr', edit);
    return { brand: { routes: [], ...found[0] }, path: 'brands[0].' };
  }
  const [brand] = found;
  const routeAt = brand ? itemsIn(brand, 'routes').findIndex(({ name }) => name === route) : -1;
  const owner = brand && list === 'extras' ? itemsIn(brand, 'routes')[routeAt] : brand;
  if (!brand || !owner) throw notFound('There is no such brand or route.');
  const at = applyTo(itemsIn(owner, list), ITEM_KEYS[list], edit);
  return {
    brand,
    path: `brands[0].${list === 'extras' ? `routes[${routeAt}].` : ''}${list}[${at}].`,
  };
}

/** The import names a fault by its whole path, and a form by the path within its item. */
function forForm(error: unknown, path: string): unknown {
  if (!(error instanceof Refusal) || error.code !== 'INVALID_CATALOGUE') return error;
  const details = error.details.map(({ field = '', text }) =>
    field.startsWith(path)
      ? { field: field.slice(path.length), text: text.slice(field.length + 2) }
      : { text },
  );
  return new Refusal(400, error.code, details.map(({ text }) => text).join(' '), details);
}

/** Exports the brand, makes the one edit and imports it again, so that the import's rules are the only ones. */
export function editCatalogue(
  { longTransaction, now }: Context,
  edit: CatalogueEdit,
  actor: string,
): Promise<void> {
  const named = edit.list ? edit.abbr : (edit.before ?? edit.after)?.abbr;
  const abbr = typeof named === 'string' ? normaliseText(named).toUpperCase() : '';
  return longTransaction(async (tx) => {
    await waitForOtherImports(tx);
    // The brand's settings are changed under this lock alone.
    await tx
      .select({ id: brands.id })
      .from(brands)
      .where(eq(brands.abbr, abbr))
      .for('no key update');
    // Translations have a call of their own, and a save that names none leaves them.
    const listed = await findListedBrand(tx, abbr);
    const stored = listed && { ...listed, translations: undefined };
    const { brand, path } = edited(stored, edit);
    const file = { brands: [brand] };
    await embedPictures(tx, file);
    try {
      await saveBrands(tx, readCatalogue(file), now());
    } catch (error) {
      throw forForm(error, path);
    }
    await scheduleExtras(tx);
    const paths = changedPaths(stored ?? {}, (await findListedBrand(tx, abbr)) ?? {});
    if (paths.length === 0) return;
    await noteEdits(tx, paths, { abbr, actor, at: now() });
    await recordActivity(tx, {
      at: now(),
      actor,
      action: 'edit-catalogue',
      detail: `${abbr}: ${stored ? paths.join('; ') : 'a new brand'}`,
    });
  });
}
