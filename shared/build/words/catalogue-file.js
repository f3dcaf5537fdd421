import { po } from 'gettext-parser';
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** @typedef {import('../../domain').CompiledCatalogue} CompiledCatalogue */

const SHARED = fileURLToPath(new URL('../..', import.meta.url));

/** @type {(folder: string, language: string) => string} */
export const catalogueFile = (folder, language) => join(folder, 'locales', `${language}.po`);

/** @type {(folder: string) => string[]} */
export function languagesIn(folder) {
  const locales = join(folder, 'locales');
  const names = existsSync(locales) ? readdirSync(locales) : [];
  return names.filter((name) => name.endsWith('.po')).map((name) => basename(name, '.po'));
}

export function readCatalogue(file) {
  const { headers, translations } = po.parse(readFileSync(file));
  const entries = Object.values(translations).flatMap((context) => Object.values(context));
  return { headers, entries: entries.filter(({ msgid }) => msgid) };
}

/** As the code writes it. */
export const keyOf = ({ msgctxt, msgid }) => (msgctxt ? `${msgctxt}|${msgid}` : msgid);

export const isTranslated = ({ msgstr, comments }) =>
  msgstr.every(Boolean) && !comments?.flag?.includes('fuzzy');

/** A package's catalogue comes after that of the shared code, which each package bundles. */
export function filesBehind(file) {
  return [catalogueFile(SHARED, basename(file, '.po')), file].filter(existsSync);
}

/** @type {(files: string[]) => CompiledCatalogue} */
export function compileCatalogue(files) {
  const catalogues = files.map(readCatalogue);
  const texts = catalogues
    .flatMap(({ entries }) => entries.filter(isTranslated))
    .flatMap((entry) =>
      [keyOf(entry), entry.msgid_plural].filter(Boolean).map((key) => [key, entry.msgstr]),
    );
  const pluralForms = catalogues.findLast(({ headers }) => headers['Plural-Forms'])?.headers[
    'Plural-Forms'
  ];
  return { pluralForms, texts: Object.fromEntries(texts) };
}

/**
 * The shell draws the menu before it has loaded the remote, or its catalogue.
 * @type {(folder: string, page: { title: string, menu?: { label: string } }) => object}
 */
export function pageTranslations(folder, { title, menu }) {
  const entries = languagesIn(folder).map((language) => {
    const { texts } = compileCatalogue([catalogueFile(folder, language)]);
    return [language, { title: texts[title]?.[0], label: menu && texts[menu.label]?.[0] }];
  });
  return Object.fromEntries(entries);
}

/** What importing a catalogue file runs. */
export function catalogueModule(file, files = filesBehind(file)) {
  const json = JSON.stringify(JSON.stringify(compileCatalogue(files)));
  return `import { addCatalogue } from '@gangway/shared/domain';
addCatalogue('${basename(file, '.po')}', JSON.parse(${json}));`;
}
