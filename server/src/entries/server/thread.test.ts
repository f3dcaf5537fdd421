import { afterAll, expect, test } from '@jest/globals';
import { readPdf } from '../../testing/read-pdf';
import { openDocuments } from '../../foundation/documents/documents';

const documents = openDocuments(new URL('./draw-thread.js', import.meta.url), undefined);
afterAll(() => documents.close());

const listOf = (names) => ({
  letterhead: {
    brand: { name: 'Azure', label: 'Sailing', email: 'hello@example.com', colour: '#005577' },
    ...{ title: 'Passenger list', subject: 'Thalia', issuedAt: new Date() },
  },
  ...{ facts: [], notes: [], caption: 'Passengers' },
  columns: [{ heading: 'Name', width: 10 }],
  rows: names.map((name) => [name]),
});

async function textOf(drawing) {
  const pages = await readPdf(Uint8Array.from(await drawing).buffer);
  return pages.map(({ text }) => text).join(' ');
}

test('a document that cannot be drawn fails alone, and each of the others is its own', async () => {
  const before = documents.draw('pdf', listOf(['Ann']));
  const broken = documents.draw('pdf', { ...listOf([]), columns: null });
  const after = documents.draw('pdf', listOf(['Bo']));

  await expect(broken).rejects.toMatchObject({ name: 'TypeError' });
  expect(await textOf(before)).toContain('Name Ann');
  expect(await textOf(after)).toContain('Name Bo');
});

test('a document is refused at once while 200 are waiting, and drawn afterwards', async () => {
  const waiting = Array.from({ length: 200 }, () => documents.draw('csv', listOf(['Ann'])));
  await expect(documents.draw('csv', listOf(['Bo']))).rejects.toMatchObject({ status: 503 });

  await Promise.all(waiting);
  expect(String(await documents.draw('csv', listOf(['Bo'])))).toContain('"Bo"');
});
