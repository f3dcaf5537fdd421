import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { startTestServer } from '../../testing';

let server;
beforeAll(async () => void (server = await startTestServer()));
afterAll(() => server.stop());

const office = (request, body?, token = server.adminToken) => server.call(request, { token, body });

const edit = (body) => office('POST /v2/office/catalogue/edits', body);
const exported = async (query = '') => (await office(`GET /v2/office/catalogue${query}`)).body;
const brandOf = async (abbr) =>
  (await exported('?pictures=linked')).brands.find((brand) => brand.abbr === abbr);
const LOGO = `data:image/svg+xml;base64,${btoa('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9z"/></svg>')}`;

async function addBrand(abbr) {
  await edit({
    before: null,
    after: {
      abbr,
      name: 'Blue Water',
      email: 'hello@example.com',
      time_zone: 'Europe/Zagreb',
      logo: LOGO,
    },
  });
  await edit({
    abbr,
    list: 'routes',
    before: null,
    after: { name: 'Split', country: 'Croatia', picture: LOGO },
  });
  return brandOf(abbr);
}

test('an export imports again and changes nothing, pictures included', async () => {
  await addBrand('ROUND');
  const extra = {
    code: 'wine',
    name: 'Wine',
    description: '',
    day: 2,
    price: 45.5,
    currency: 'EUR',
    capacity: 9,
  };
  await edit({ abbr: 'ROUND', route: 'Split', list: 'extras', before: null, after: extra });
  const file = await exported();

  const { body } = await office('POST /v2/office/imports/catalogue', file);

  expect(file.brands[0]).toMatchObject({
    logo: expect.stringMatching(/^data:/),
    routes: [{ extras: [extra] }],
  });
  expect(body.data.undoneEdits ?? []).toEqual([]);
  expect(await exported()).toEqual(file);
});

test('two people edit one brand: different fields both stand, and the same field is refused', async () => {
  const before = await addBrand('TWO');
  const answers = await Promise.all(
    [{ name: 'Deep Blue' }, { pay_period: 9 }].map((change) =>
      edit({ before, after: { ...before, ...change } }),
    ),
  );
  const late = await edit({ before, after: { ...before, name: 'Pale Blue' } });

  expect([...answers, late].map(({ status }) => status)).toEqual([200, 200, 409]);
  expect(await brandOf('TWO')).toMatchObject({
    name: 'Deep Blue',
    pay_period: 9,
    logo: before.logo,
  });
});

test("the import's rules refuse an edit at its field", async () => {
  const [before] = (await addBrand('RULE')).routes;

  const { status, body } = await edit({
    abbr: 'RULE',
    list: 'routes',
    before,
    after: { ...before, time_zone: 'Adriatic' },
  });

  expect([status, body.messages]).toEqual([
    400,
    [{ field: 'time_zone', text: expect.stringContaining('Must be a time zone') }],
  ]);
});

test('an older file says which edits it would undo', async () => {
  const [before] = (await addBrand('OLD')).routes;
  const older = await exported();
  await edit({
    abbr: 'OLD',
    list: 'routes',
    before,
    after: { ...before, meeting_point: 'Pier 4' },
  });

  const { body } = await office('POST /v2/office/imports/catalogue?dryRun=true', older);

  expect(body.data.undoneEdits).toContainEqual(expect.stringMatching(/Split.*meeting.point/));
  expect((await brandOf('OLD')).routes[0].meeting_point).toBe('Pier 4');
});

test('a new route that differs from another only in its dash does not replace it', async () => {
  await addBrand('DASH');
  const add = (name) =>
    edit({ abbr: 'DASH', list: 'routes', before: null, after: { name, country: 'Croatia' } });

  expect([(await add('Split – Hvar')).status, (await add('Split - Hvar')).status]).toEqual([
    200, 400,
  ]);
});
