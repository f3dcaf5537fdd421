import { expect, signIn, test } from './fixtures';

test('a guest who asks for the office gets their booking, and none of its files', async ({
  page,
}) => {
  const asked: string[] = [];
  page.on('request', (request) => asked.push(request.url()));
  const idlePreload = page.waitForResponse('**/releases/extras/*/Extras.js');
  await signIn(page, 'lead@example.com', '/office/departures');
  await idlePreload;
  await page.goto('/office');

  await expect(page).toHaveURL('/booking/AZ-1001/summary');
  expect(asked.filter((url) => /\/(releases|v2)\/office\//.test(url))).toEqual([]);
});
