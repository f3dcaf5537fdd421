import { readdir } from 'node:fs/promises';
import { expect, test } from '@jest/globals';
import { loadCatalogues } from '../../foundation/languages';
import { placeholdersOf, wordingIn } from '../../foundation/mail/template';
import { renderMail } from '../mail/layout';
import { MAILS, TEMPLATES } from './mails';

const NAMES = "Łucja Đurić, Nguyễn Thị Hà, O'Brien-Smith, <b>Ann</b>";

test.each(TEMPLATES.map((template) => [template.slug, template]))(
  'whatever is put into %s stays intact, and stays text',
  (_, template) => {
    const values = Object.fromEntries(template.placeholders.map((name) => [name, NAMES]));
    const brand = { id: 1, name: 'Blue Water', email: 'hello@example.com', colour: '#14506b' };
    const content = { to: 'ann@example.com', language: 'en', brand, template, values };
    const { subject, text, html } = renderMail(content, template);

    expect(text).toContain(NAMES);
    expect(html).toContain("Łucja Đurić, Nguyễn Thị Hà, O'Brien-Smith, &lt;b&gt;Ann&lt;/b&gt;");
    expect(html).not.toContain('<b>');
    expect(subject + text).not.toMatch(/{{|&\w+;|&#/);
  },
);

test("every guest's mail is German throughout, with no placeholder left", () => {
  loadCatalogues();
  const hasWords = (line) => /[a-z]/.test(line.replace(/{{.*?}}|<.*?>/g, ''));
  const linesOf = ({ subject, body }) => [subject, ...body.split('\n')].filter(hasWords);

  for (const template of TEMPLATES.filter(({ isForStaff }) => !isForStaff)) {
    const german = wordingIn('de', template);
    expect(linesOf(german).filter((line) => linesOf(template).includes(line))).toEqual([]);

    const values = Object.fromEntries(placeholdersOf(template).map((name) => [name, 'Ann']));
    const brand = { id: 1, name: 'Blue Water', email: 'hello@example.com', colour: '#14506b' };
    const content = { to: 'ann@example.com', language: 'de', brand, template, values };
    const { subject, text, html } = renderMail(content, german);
    expect(subject + text + html).not.toMatch(/[{}]/);
    expect(html).toContain('<html lang="de">');
    expect(text).toMatch(/^Guten Tag Ann!.*Fragen\?/s);
  }
});

test('every mail that is declared can be delivered', async () => {
  const workflows = new URL('..', import.meta.url);
  const files = (await readdir(workflows, { recursive: true })).filter((name) =>
    /-mail\.ts$/.test(name),
  );
  const modules = await Promise.all(files.map((name) => import(`../${name}`)));
  const declared = modules.flatMap((exports) =>
    Object.values(exports).filter((value) => value.write),
  );

  expect(declared.map(({ kind }) => kind).sort()).toEqual(MAILS.map(({ kind }) => kind).sort());
});
