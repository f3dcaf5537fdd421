import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { COMPLETE_DETAILS, addBooking, addUser, viewAsToken } from '../../testing/fixtures';
import { readPdf } from '../../testing/read-pdf';
import { startTestServer, type TestServer } from '../../testing/test-server';

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer();
});
afterAll(() => server.stop());

async function confirmationOf(place) {
  const lead = await addUser(server);
  const { reference, placeIds } = await addBooking(server, {
    lead,
    places: [COMPLETE_DETAILS, place],
  });
  const answer = await fetch(`${server.url}/v1/pdf-receipt/${reference}/${placeIds[1]}`, {
    headers: { authorization: `Bearer ${await viewAsToken(server, reference)}` },
  });
  const pages = await readPdf(Buffer.from(await answer.arrayBuffer()));
  return pages.map(({ text }) => text).join(' ');
}

test("a stateless child's confirmation names their guardian and their identity card", async () => {
  const text = await confirmationOf({
    ...COMPLETE_DETAILS,
    email: null,
    phone: null,
    dateOfBirth: '2024-03-01',
    nationality: 'XXA',
    documentType: 'id_card',
  });

  expect(text).toContain('Details Complete');
  expect(text).toContain('Nationality Stateless');
  expect(text).toContain('Identity card number 012345678');
  expect(text).toContain('Guardian Ann Lee');
  expect(text).not.toMatch(/One name only|Reached through/);
});

test('a reserved place with no name is not called complete', async () => {
  const text = await confirmationOf({ isReserved: true });
  expect(text).toContain('Status Reserved');
  expect(text).not.toContain('Complete');
});
