import { connectHost, drafts, sessionStore } from '@gangway/shared/platform';
import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { createOutbox } from './outbox';

const place = { bookingId: 1, passengerId: 2 };
const city = (value) => ({ field: 'birthCity', entry: value, value, base: 'Bristol', tenure: 0 });
const pause = (ms = 1000) => jest.advanceTimersByTimeAsync(ms);
const bodies = () => requests.map(({ body }) => body);
const bases = () => requests.map(({ basis }) => basis);
const CITY_DRAFT = 'passenger:1:2:birthCity';

let requests, isOpen, tenure, outbox;

const openOutbox = () =>
  createOutbox(place, { isOpen: () => isOpen, earliestTenure: () => tenure, onSaved() {} });

async function respond(status, body = { result: 1 }) {
  requests.at(-1).resolve({ ok: status === 200, status, json: async () => body });
  await pause(0);
}

function answerConflict(current) {
  const messages = [{ text: 'Changed', field: 'birth_city' }];
  return respond(409, { errorCode: 'EDIT_CONFLICT', messages, current: { birth_city: current } });
}

async function loseAnswer() {
  requests.at(-1).reject(new TypeError('Failed to fetch'));
  await pause(0);
}

beforeEach(() => {
  jest.useFakeTimers();
  localStorage.clear();
  requests = [];
  isOpen = true;
  tenure = 0;
  sessionStore.setState({ viewer: { id: 7, role: 'guest', isAdminView: false } });
  connectHost({
    send: (_, { body, headers }) =>
      new Promise((resolve, reject) => {
        const { based_on: basis, ...changes } = JSON.parse(body);
        requests.push({ body: changes, basis, headers, resolve, reject });
      }),
  });
  outbox = openOutbox();
});

afterEach(() => {
  jest.clearAllTimers();
  jest.restoreAllMocks();
});

test('a word typed letter by letter goes in one request', async () => {
  for (const typed of ['S', 'Sp', 'Split']) {
    outbox.add(city(typed));
    await pause(200);
  }
  await pause();
  await respond(200);

  expect(bodies()).toEqual([{ birth_city: 'Split' }]);
  expect(drafts.keys()).toEqual([]);
});

test('an edit made during a request waits for its answer, and is not lost to it', async () => {
  outbox.add(city('Split'));
  await pause();
  outbox.add(city('Hvar'));
  await pause();
  expect(bodies()).toEqual([{ birth_city: 'Split' }]);

  await respond(200);
  expect(bodies()).toEqual([{ birth_city: 'Split' }, { birth_city: 'Hvar' }]);
  expect(bases().map((basis) => basis.birth_city)).toEqual(['Bristol', 'Split']);
});

test('a guest on a dead link is retried less and less often', async () => {
  outbox.add(city('Split'));
  await pause();
  for (const wait of [2000, 4000, 8000, 16_000, 30_000, 30_000]) {
    await loseAnswer();
    const sent = requests.length;
    await pause(wait - 1);
    expect(requests).toHaveLength(sent);
    await pause(1);
    expect(requests).toHaveLength(sent + 1);
  }
});

test.each([
  ['a fault in the server', 500, { errorCode: 'UNEXPECTED', messages: [{ text: 'Sorry' }] }],
  ["a hotspot's own 404", 404, null],
])('%s costs the guest nothing', async (_, status, body) => {
  outbox.add(city('Split'));
  await pause();
  await respond(status, body);
  await pause(2000);

  expect(bodies()).toEqual([{ birth_city: 'Split' }, { birth_city: 'Split' }]);
});

test('a refusal does not hold back the correction typed in the meantime', async () => {
  outbox.add({ field: 'email', entry: 'taken', value: 'taken@example.com' });
  await pause();
  outbox.add({ field: 'email', entry: 'free', value: 'free@example.com' });
  await respond(400, { errorCode: 'INVALID', messages: [{ text: 'Taken', field: 'email' }] });

  expect(bodies().at(-1)).toEqual({ email: 'free@example.com' });
});

test('a refusal that names no field is not repeated until the guest presses Save', async () => {
  outbox.add(city('Split'));
  await pause();
  await respond(409, { errorCode: 'CANCELLED', messages: [{ text: 'Cancelled' }] });
  await pause(60_000);
  expect(requests).toHaveLength(1);
  expect(outbox.state().edits).toMatchObject([{ ...city('Split'), refusal: 'Cancelled' }]);

  void outbox.sendAll();
  await pause(0);
  expect(requests).toHaveLength(2);
});

test('a guest whose clock has been set back is still saved', async () => {
  outbox.add(city('Split'));
  await pause();
  await respond(409, { errorCode: 'SAVE_OVERTAKEN', messages: [{ text: 'Dropped' }] });
  await respond(200);

  expect(requests.map(({ headers }) => 'save-order' in headers)).toEqual([true, false]);
  expect(outbox.state()).toMatchObject({ result: 'saved', edits: [] });
});

test('a passport that has been erased since it was typed leaves the device, and the rest is saved', async () => {
  outbox.add({ field: 'passportNumber', entry: 'X1', value: 'X1' });
  outbox.add({ field: 'kinEmail', entry: 'half@' });
  outbox.add(city('Split'));
  await pause();
  await respond(409, { errorCode: 'DETAILS_ERASED', messages: [{ text: 'Erased' }] });
  expect(bodies().at(-1)).toEqual({ birth_city: 'Split' });
  await respond(200);
  expect(drafts.keys()).toEqual([]);
});

test('nothing is sent once the session is over, and the edits wait for the next', async () => {
  outbox.add(city('Split'));
  isOpen = false;
  await pause(60_000);

  expect(requests).toEqual([]);
  expect(openOutbox().state().edits).toEqual([city('Split')]);
});

test('a guest whose device is full still has their latest edit sent', async () => {
  outbox.add(city('Spl'));
  jest.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  outbox.add(city('Split'));
  expect(outbox.state().isDurable).toBe(false);
  expect(drafts.keys()).toEqual([]);

  await pause();
  expect(bodies()).toEqual([{ birth_city: 'Split' }]);
});

test('an edit stays based on what its author saw, whatever has been loaded since', async () => {
  outbox.add(city('Spl'));
  outbox.add({ ...city('Split'), base: 'Loaded since' });
  await pause();

  expect(bases()).toEqual([{ tenure: 0, birth_city: 'Bristol' }]);
});

test("a disputed edit waits for the guest's word while the rest is saved", async () => {
  outbox.add(city('Split'));
  outbox.add({ field: 'occupation', entry: 'Cook', value: 'Cook', base: null });
  await pause();
  await answerConflict('Wells');
  await respond(200);
  await pause(60_000);
  expect(bodies().slice(1)).toEqual([{ occupation: 'Cook' }]);
  // The refusal is what stops an earlier release from sending it.
  expect(drafts.read(CITY_DRAFT)).toMatchObject({ isDisputed: true, refusal: 'Changed' });

  outbox.insist('birthCity', 'Wells');
  await pause();
  expect(requests.at(-1)).toMatchObject({
    body: { birth_city: 'Split' },
    basis: { birth_city: 'Wells' },
  });
});

test('a guest is not asked about their own save, though its tab closed before the answer', async () => {
  outbox.add(city('Split'));
  await pause();
  const nextVisit = openOutbox();
  nextVisit.add(city('Hvar'));
  await pause();
  await answerConflict('Split');
  await respond(200);

  expect(bases().at(-1)).toEqual({ tenure: 0, birth_city: 'Split' });
  expect(nextVisit.state()).toMatchObject({ result: 'saved', edits: [] });
});

test('a held value is kept where no release would send it, until it is let go', async () => {
  outbox.add({ ...city('Bris'), value: undefined, held: 'Bris' });
  await pause(60_000);
  expect(requests).toEqual([]);
  expect(drafts.read(CITY_DRAFT)).not.toHaveProperty('value');

  outbox.release('birthCity');
  await pause();
  expect(bodies()).toEqual([{ birth_city: 'Bris' }]);
});

test('a draft with no base or tenure is sent, but only to the first guest of its place', async () => {
  drafts.write(CITY_DRAFT, { field: 'birthCity', entry: 'Split', value: 'Split' });
  drafts.write('passenger:1:2:email', { field: 'email', entry: { address: 'half@' } });
  openOutbox().resume();
  await pause();
  expect(requests).toMatchObject([{ body: { birth_city: 'Split' } }]);
  expect(bases()).toEqual([{ tenure: 0 }]);

  await respond(409, { errorCode: 'PLACE_CHANGED_HANDS', messages: [{ text: 'Changed hands' }] });
  expect(drafts.keys()).toEqual([]);
});

test("the last guest's drafts are neither shown nor sent", async () => {
  outbox.add(city('Split'));
  tenure = 2;
  expect(openOutbox().state().edits).toEqual([]);
  await pause();

  expect(requests).toEqual([]);
  expect(drafts.keys()).toEqual([]);
});

test("a late answer about the last guest leaves the next one's edit alone", async () => {
  outbox.add(city('Split'));
  await pause();
  tenure = 1;
  outbox.add({ ...city('Split'), base: null, tenure });
  await respond(200);
  await pause();

  expect(bases().at(-1)).toEqual({ tenure: 1, birth_city: null });
});

test.each([
  ['what the guest saw', 'LD4410001', [null, 'LD4410001']],
  ["someone else's", 'ZZ999', [null]],
])(
  'a saved passport stays off the device, and after a reload is replaced only if it is %s',
  async (_, current, sent) => {
    outbox.add({
      field: 'passportNumber',
      entry: 'NEW1',
      value: 'NEW1',
      base: 'LD4410001',
      tenure: 0,
    });
    expect(JSON.stringify(localStorage)).not.toContain('LD4410001');
    jest.clearAllTimers();

    void openOutbox().send();
    await pause();
    const messages = [{ text: 'Changed', field: 'passport_no' }];
    await respond(409, { errorCode: 'EDIT_CONFLICT', messages, current: { passport_no: current } });
    await pause();

    expect(bases().map((basis) => basis.passport_no)).toEqual(sent);
    expect(JSON.stringify(localStorage)).not.toContain(current);
  },
);
