import { afterAll, afterEach, beforeAll, expect, test } from '@jest/globals';
import { users } from '../../records/accounts/tables';
import { templateOverrides } from '../../records/mail/tables';
import { activity } from '../../records/activity/tables';
import { addBooking, addUser, tokenOf } from '../../testing/fixtures';
import { startTestServer, type TestServer } from '../../testing/test-server';

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer();
});
afterEach(() => server.context.db.delete(templateOverrides));
afterAll(() => server.stop());

const asAdmin = (request, body?) => server.call(request, { token: server.adminToken, body });
const wording = (more) => ({
  templateSlug: 'booking-confirmation',
  subject: 'Ahoy {{firstName}}',
  html: '<p>Booking {{reference}}</p>',
  ...more,
});
const override = (more = {}) => asAdmin('POST /v1/notifications/', wording(more));

async function book(fixture = {}) {
  const lead = fixture.lead ?? (await addUser(server));
  const { id, brandId } = await addBooking(server, { ...fixture, lead });
  const confirmation = async () => {
    await asAdmin('POST /v1/send-notification', {
      templateSlug: 'booking-confirmation',
      bookingId: id,
    });
    return server.relay.nextTo(lead.email);
  };
  return { brandId, confirmation };
}

test('every default is listed, and can be saved as an override as it stands', async () => {
  const { data } = (await asAdmin('GET /v1/notifications')).body;
  const slugs = `agent-login-invitation booking-confirmation deposit-received
    deposit-received-offer-discount deposit-reminder details-missing payment-notification
    payment-information payment-reminder predeparture week-predeparture passenger-details-missing
    passenger-booking-link passenger-booking-link-pop extra-services-confirmation`.split(/\s+/);
  expect(data.map(({ templateSlug }) => templateSlug)).toEqual(expect.arrayContaining(slugs));

  for (const template of data) {
    expect(template).toMatchObject({
      id: null,
      placeholders: expect.arrayContaining(['brandName']),
    });
    const saved = await asAdmin('POST /v1/notifications', template);
    expect(saved.body).toEqual({ data: { ...template, id: expect.any(Number) } });
  }
});

test("a brand's wording beats the one for all brands, which beats the default", async () => {
  const [own, other] = [await book(), await book()];
  const forAll = (await override()).body.data;
  const { id } = (await override({ productId: own.brandId, subject: 'Ours' })).body.data;
  expect((await own.confirmation()).subject).toBe('Ours');
  expect((await other.confirmation()).subject).toBe('Ahoy Ann');

  await asAdmin(`PUT /v1/notifications/${id}`, wording({ productId: own.brandId, subject: 'New' }));
  expect((await asAdmin(`GET /v1/notifications/${id}`)).body.data.subject).toBe('New');
  expect((await own.confirmation()).subject).toBe('New');

  for (const gone of [id, forAll.id]) await asAdmin(`DELETE /v1/notifications/${gone}`);
  expect((await own.confirmation()).subject).toContain('Your booking');
  for (const method of ['GET', 'DELETE']) {
    expect((await asAdmin(`${method} /v1/notifications/${id}`)).status).toBe(404);
  }
  expect((await asAdmin(`PUT /v1/notifications/${id}`, wording({}))).status).toBe(404);
  const actions = (await server.context.db.select().from(activity)).map(({ action }) => action);
  expect(actions).toEqual(expect.arrayContaining(['save-template', 'delete-template']));
});

test('a German reader gets the German override, else the default one', async () => {
  const [german, other] = [await book({ booking: { language: 'de' } }), await book()];
  await override({ productId: german.brandId });
  expect((await german.confirmation()).subject).toBe('Ahoy Ann');

  const { id } = (await override({ language: 'de', subject: 'Ahoi' })).body.data;
  await asAdmin(`PUT /v1/notifications/${id}`, wording({ subject: 'Moin' }));
  expect((await german.confirmation()).subject).toBe('Moin');
  expect((await other.confirmation()).subject).toContain('Your booking');

  expect((await asAdmin('GET /v1/notifications')).text).not.toContain('Moin');
  expect((await asAdmin('GET /v1/notifications?language=de')).text).toContain('Moin');
  const replaces = { subject: 'Ahoi', html: wording({}).html };
  const late = await asAdmin(`PUT /v1/notifications/${id}`, wording({ language: 'de', replaces }));
  expect(late.status).toBe(409);
});

test('a second override of the same mail and brand is refused', async () => {
  await override();
  expect((await override()).body.errorCode).toBe('OVERRIDE_EXISTS');
});

test.each([
  [{ templateSlug: 'birthday' }, '"birthday"'],
  [{ productId: 999_999 }, '999999'],
  [{ templateSlug: 'contact-message', language: 'de' }, 'takes no language'],
  [{ subject: '{{nickname}}' }, '{{nickname}}'],
  [{ html: '{{#firstName}}{{constructor}}{{/firstName}}' }, '{{constructor}}'],
  [{ html: '<p>Hi</p><img src="https://pixel.example/?{{link}}">' }, '{{link}}'],
  [{ html: '{<script></script>{secret}}' }, '{{secret}}'],
  [{ html: '{{{firstName}}}' }, '{{{firstName}}} is not allowed'],
  [{ html: '{{=| |=}} |firstName|' }, 'is not allowed'],
  [{ html: '{{#firstName}} Hi' }, 'Unclosed section "firstName"'],
  [{ html: '<script>alert(1)</script>' }, 'no text'],
])('%j is refused by name', async (fault, cause) => {
  const { status, body } = await override(fault);
  expect([status, body.errorMessage]).toEqual([400, expect.stringContaining(cause)]);
});

test('no wording can run a script, load an image, or hide the password link', async () => {
  const [lead] = await server.context.db
    .insert(users)
    .values({ email: 'n@example.com' })
    .returning();
  const { confirmation } = await book({ lead, places: [{ firstName: 'javascript:alert(1)' }] });
  await override({
    html: `<h2 onclick="x()">Welcome</h2><script>x()</script><style>a{display:none}</style>
      <a href="{{firstName}}">Us</a><div hidden><img src='https://pixel.example/?`,
  });
  const { html, text } = await confirmation();

  expect(html).toContain('<h2>Welcome</h2>');
  expect(html).not.toMatch(/onclick|<script|<style|<img|hidden|href="javascript|pixel/);
  for (const part of [html, text]) expect(part.match(/resetCode=/g)).toHaveLength(1);
  expect(html).toMatch(/<a href="http:\/\/127[^"]+set-password[^>]+>Set your password/);
});

test('a value stays text in the subject and both bodies', async () => {
  const firstName = '<b>Ann</b> & {{reference}}\r\nBcc: other@example.com';
  const { confirmation } = await book({ places: [{ firstName }] });
  await override({ html: '<h1>Dear {{firstName}}</h1>' });
  const { subject, html, text, bcc } = await confirmation();

  expect(subject).toBe('Ahoy <b>Ann</b> & {{reference}} Bcc: other@example.com');
  expect(bcc).toBeUndefined();
  expect(html).toContain('Dear &lt;b&gt;Ann&lt;/b&gt; &amp; {{reference}}<br />');
  expect(text).toContain('Dear <b>Ann</b> & {{reference}}\n');
});

test('a guest can neither read nor change templates', async () => {
  const token = await tokenOf(server, await addUser(server));
  expect((await server.call('GET /v1/notifications', { token })).status).toBe(403);
  const body = wording({});
  expect((await server.call('POST /v1/notifications', { token, body })).status).toBe(403);
});
