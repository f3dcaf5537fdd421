import type { Page } from '@playwright/test';
import { NO_RESPONSE, PHONE, expect, test } from './fixtures';
import {
  LENA,
  backToGuests,
  chooseDate,
  datePart,
  field,
  goToStep,
  guestRows,
  openAsLead,
  saveButton,
  saveStatus,
  stored,
} from './passenger-form';

const SAVES = '**/bookingpassengers/*';

/** The changes in the saves that the browser starts, in order. */
function watchSaves(page: Page) {
  const bodies: object[] = [];
  page.context().on('request', (call) => {
    if (call.method() === 'PUT') bodies.push({ ...call.postDataJSON(), based_on: undefined });
  });
  return bodies;
}

const cutSaves = (page: Page) => page.context().route(SAVES, (route) => route.abort());
const restoreSaves = (page: Page) => page.context().unroute(SAVES);

test('a guest presses Save offline, and it is sent when the signal returns', async ({
  page,
  context,
  demo,
  expectErrors,
}) => {
  expectErrors(NO_RESPONSE);
  const kept = page.getByText('Your changes are kept on this device');
  await openAsLead(page, LENA);
  await context.setOffline(true);
  await field(page, 'Allergies').fill('Peanuts');
  await expect(saveStatus(page)).toHaveText('Not saved yet');
  await saveButton(page).click();
  await expect(kept).toBeInViewport();

  await context.setOffline(false);
  await expect(saveStatus(page)).toHaveText('Saved');
  await expect(kept).toBeHidden();
  expect((await stored(demo, LENA)).allergies).toBe('Peanuts');
});

test('a guest types in two tabs, and both show and save it all', async ({
  page,
  context,
  demo,
  expectErrors,
}) => {
  expectErrors(NO_RESPONSE);
  await openAsLead(page, LENA);
  const otherTab = await context.newPage();
  await otherTab.goto(page.url());
  await cutSaves(page);
  await field(page, 'Occupation').fill('Rigger');
  await field(page, 'City of birth').fill('Bath');
  await expect(field(otherTab, 'City of birth')).toHaveValue('Bath');
  await field(otherTab, 'City of birth').fill('Wells');

  await restoreSaves(page);
  for (const tab of [page, otherTab]) {
    await expect(saveStatus(tab)).toHaveText('Saved');
    await expect(field(tab, 'Occupation')).toHaveValue('Rigger');
    await expect(field(tab, 'City of birth')).toHaveValue('Wells');
  }
  expect(await stored(demo, LENA)).toMatchObject({ occupation: 'Rigger', birth_city: 'Wells' });
});

test('on a phone the status stays in view and never covers the focused field', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await openAsLead(page, LENA);
  await goToStep(page, 'Optional');
  await field(page, 'Allergies').fill('Peanuts');
  await expect(saveStatus(page)).toHaveText('Saved');

  const focused = page.locator(':focus');
  while ((await focused.getAttribute('name')) !== 'kinName') {
    await page.keyboard.press('Shift+Tab');
    await expect(saveStatus(page)).toBeInViewport();
    const bar = (await backToGuests(page).boundingBox())!;
    expect((await focused.boundingBox())!.y).toBeGreaterThan(bar.y + bar.height);
  }
});

test('nothing half typed replaces a saved detail, and nothing typed is lost', async ({
  page,
  demo,
}) => {
  const saves = watchSaves(page);
  const phone = field(page, 'Phone number');
  await openAsLead(page, LENA);

  await test.step('a passport is being retyped when the page is closed', async () => {
    for (const typed of ['', 'LD99']) {
      await field(page, 'Passport number').fill(typed);
      await expect(saveStatus(page)).toHaveText('Not saved yet');
    }
    await page.reload();
    await expect(field(page, 'Passport number')).toHaveValue('LD99');
    await expect(field(page, 'Passport number')).toHaveAccessibleDescription(/looks unfinished/);
    expect(saves).toEqual([]);
  });

  await test.step('a short passport number is saved once it is left', async () => {
    await field(page, 'Passport number').fill('LD99001');
    await page.keyboard.press('Tab');
    await expect(saveStatus(page)).toHaveText('Saved');
    expect(saves).toEqual([{ passport_no: 'LD99001' }]);
  });

  await test.step('a phone number that looks short needs the guest’s word', async () => {
    await phone.fill('07700 900');
    await expect(saveStatus(page)).toHaveText('Not saved yet');
    await expect(phone).not.toHaveAttribute('aria-invalid');
    await page.keyboard.press('Tab');
    await expect(phone).toHaveAccessibleDescription(/looks too short/);
    expect(saves).toHaveLength(1);
    await page.getByRole('button', { name: 'It is the whole number' }).click();
    await expect(saveStatus(page)).toHaveText('Saved');
    expect(saves.at(-1)).toEqual({ phone: '+447700900' });
  });

  await test.step('the dialling code follows residence, whichever comes first', async () => {
    await phone.fill('(212) 555-0147');
    await field(page, 'Country of residence').selectOption('United States');
    await field(page, 'Next of kin phone number').fill('(212) 555-0148');
    await expect(saveStatus(page)).toHaveText('Saved');
    expect(await stored(demo, LENA)).toMatchObject({
      phone: '+12125550147',
      kin_mobile: '+12125550148',
    });
  });

  await test.step('31 March becomes April', async () => {
    await chooseDate(page, 'Date of birth', '31 March 1991');
    await expect(saveStatus(page)).toHaveText('Saved');
    await datePart(page, 'Date of birth', 'Month').selectOption('April');
    await expect(page.getByRole('group', { name: 'Date of birth' })).toHaveAccessibleDescription(
      /valid date of birth/,
    );
  });

  await test.step('Back leaves a field as surely as Tab does', async () => {
    await field(page, 'Last name').fill('Ma');
    await page.goBack();
    await expect(guestRows(page).nth(LENA)).toContainText(
      /Lena Ma\s*Incomplete.*Date of birth: Please enter a valid date/,
    );
  });

  await test.step('but half a passport number stays on the device', async () => {
    await page.goForward();
    await field(page, 'Passport number').fill('LD9');
    await page.goBack();
    await expect(guestRows(page).nth(LENA)).toContainText('Passport number: This looks unfinished');
  });

  await test.step('one that is too short to be likely needs Save', async () => {
    await page.goForward();
    await field(page, 'Passport number').fill('LD98');
    await page.keyboard.press('Tab');
    await expect(field(page, 'Passport number')).toHaveAccessibleDescription(/looks unfinished/);
    await saveButton(page).click();
    await expect.poll(() => stored(demo, LENA)).toMatchObject({ passport_no: 'LD98' });
  });
});
