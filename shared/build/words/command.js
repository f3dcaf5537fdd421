#!/usr/bin/env node
// Brings the catalogues of the named packages up to date with their source. `--check` only reports.
import { po } from 'gettext-parser';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { parseArgs } from 'node:util';
import {
  catalogueFile,
  isTranslated,
  keyOf,
  languagesIn,
  readCatalogue,
} from './catalogue-file.js';
import { findTexts } from './find-texts.js';

const { values: options, positionals } = parseArgs({
  options: { check: { type: 'boolean' }, add: { type: 'string' } },
  allowPositionals: true,
});
const folders = positionals.length > 0 ? positionals : ['.'];
const languages = new Set([...folders.flatMap(languagesIn), options.add].filter(Boolean));

function blankCatalogue(language) {
  const headers = {
    Language: language,
    'Content-Type': 'text/plain; charset=utf-8',
    'Plural-Forms': 'nplurals=2; plural=(n != 1);',
  };
  return { headers, entries: [] };
}

function entryFor([key, { plural, files }], before) {
  const [, msgctxt, msgid] = /^(?:([a-z]+)\|)?(.*)$/s.exec(key);
  const old = before.find((entry) => keyOf(entry) === key && entry.msgid_plural === plural);
  return {
    msgctxt,
    msgid,
    msgid_plural: plural,
    msgstr: old?.msgstr ?? (plural ? ['', ''] : ['']),
    comments: { ...old?.comments, reference: [...files].join('\n') },
  };
}

/** Placeholders, a mail's tags, and HTML. A plural's form may spell its count out. */
function marksOf(text) {
  const marks = new Set(text.match(/\{\{?[#/^]?\w+\}\}?|<\/?\w+/g));
  marks.delete('{count}');
  return [...marks].sort().join(' ');
}

function problemOf(entry) {
  if (!isTranslated(entry)) return 'is not translated';
  const marks = marksOf(entry.msgid_plural ?? entry.msgid);
  if (marksOf(entry.msgstr.join(' ')) !== marks)
    return `must have just these placeholders: ${marks}`;
}

function write(file, headers, entries) {
  const translations = {};
  for (const entry of entries) (translations[entry.msgctxt ?? ''] ??= {})[entry.msgid] = entry;
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, po.compile({ headers, translations }, { foldLength: 0, sort: true }));
}

for (const folder of folders) {
  const texts = [...findTexts(folder)];
  for (const language of languages) {
    const file = catalogueFile(folder, language);
    const before = existsSync(file) ? readCatalogue(file) : blankCatalogue(language);
    const entries = texts.map((text) => entryFor(text, before.entries));
    if (!options.check) write(file, before.headers, entries);
    for (const entry of entries.filter(problemOf)) {
      console.error(`${file}: "${keyOf(entry)}" ${problemOf(entry)}`);
      if (options.check) process.exitCode = 1;
    }
  }
}
