import type { Page, Route } from '@playwright/test';
import {
  NO_ANSWER,
  PHONE,
  answered,
  expect,
  expectAccessible,
  submitSignIn,
  test,
} from './fixtures';
import {
  CALLUM,
  LENA,
  MAYA,
  backToGuests,
  chooseDate,
  datePart,
  field,
  guestRows,
  openAsLead,
  openPlace,
  saveButton,
  saveElsewhere,
  saveStatus,
  stored,
} from './passenger-form';

const SAVES = '**/bookingpassengers/*';
const RELOADS = '**/v2/gv/summary*';

/** The changes in the saves that the browser starts, in order. */
function watchSaves(page: Page) {
  const bodies: object[] = [];
  page.context().on('request', (call) => {
    if (call.method() === 'PUT') bodies.push({ ...call.postDataJSON(), based_on: undefined });
  });
  return bodies;
}

/** Stops the next such request on its way, for the test to decide its fate. */
async function holdNext(page: Page, url: string) {
  let hold;
  const held = new Promise<Route>((resolve) => (hold = resolve));
  await page.route(url, (route) => hold(route), { times: 1 });
  return { held };
}

const cutSaves = (page: Page) => page.context().route(SAVES, (route) => route.abort());
const restoreSaves = (page: Page) => page.context().unroute(SAVES);
const deviceStorage = (page: Page) => page.evaluate(() => JSON.stringify(localStorage));

test('a guest types, and only that field is saved, without a toast', async ({ page }) => {
  const saves = watchSaves(page);
  await openAsLead(page, LENA);
  const { held } = await holdNext(page, SAVES);
  await field(page, 'Occupation').fill('Rigger');
  await expect(saveStatus(page)).toHaveText('Saving');
  await (await held).continue();

  await expect(saveStatus(page)).toHaveText('Saved');
  expect(saves).toEqual([{ occupation: 'Rigger' }]);
  expect(await page.getByText('successfully updated').count()).toBe(0);
  expect(await deviceStorage(page)).not.toContain('Rigger');
});

test('unfinished and refused fields wait while the rest is saved', async ({
  page,
  demo,
  expectErrors,
}) => {
  expectErrors(answered(400));
  await openAsLead(page, MAYA);
  await datePart(page, 'Date of birth', 'Month').selectOption('March');
  await field(page, 'Next of kin email').fill('kin@example.com');
  await field(page, 'Email').fill('crew@example.com');
  await field(page, 'Confirm email').fill('crew@example.com');
  await field(page, 'City of birth').fill('Leeds');

  await expect(saveStatus(page)).toHaveText('Not saved yet');
  await expect(field(page, 'Email')).toHaveAccessibleDescription(/needs a unique one/);
  await expect(field(page, 'Confirm next of kin email')).toHaveAccessibleDescription(/the same/);
  expect(await stored(demo, MAYA)).toMatchObject({
    birth_city: 'Leeds',
    dob: null,
    email: null,
    kin_email: null,
  });

  await page.reload();
  await expect(datePart(page, 'Date of birth', 'Month')).toHaveValue('03');
  await expect(field(page, 'Next of kin email')).toHaveValue('kin@example.com');
  await expect(field(page, 'Email')).toHaveValue('crew@example.com');
  await expect(field(page, 'Email')).toHaveAccessibleDescription(/needs a unique one/);
  await expect(datePart(page, 'Date of birth', 'Day')).toHaveAttribute('aria-invalid');
  await backToGuests(page).click();
  await expect(guestRows(page).nth(MAYA)).toContainText(/Not saved yet.*Email: Another guest/);
});

test('a guest presses Save offline, and it is sent when the signal returns', async ({
  page,
  context,
  demo,
  expectErrors,
}) => {
  expectErrors(NO_ANSWER);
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

test('an edit that the server was too busy to save is kept, and sent again', async ({
  page,
  demo,
  expectErrors,
}) => {
  expectErrors(answered(503));
  await openAsLead(page, LENA);
  const { held } = await holdNext(page, SAVES);
  await field(page, 'Occupation').fill('Rigger');
  const text = 'We are busy just now. Please try again in a moment.';
  const failure = { success: false, result: 0, errorCode: 'UNAVAILABLE', errorMessage: text };
  await (await held).fulfill({ status: 503, json: { ...failure, messages: [{ text }] } });
  expect(await deviceStorage(page)).toContain('Rigger');

  await expect(saveStatus(page)).toHaveText('Saved');
  expect(await stored(demo, LENA)).toMatchObject({ occupation: 'Rigger' });
});

test('edits from an earlier visit are sent without opening the form', async ({
  page,
  context,
  demo,
  expectErrors,
}) => {
  expectErrors(NO_ANSWER);
  await openAsLead(page, LENA);
  await cutSaves(page);
  await field(page, 'Occupation').fill('Rigger');
  await page.close();

  const nextVisit = await context.newPage();
  await restoreSaves(nextVisit);
  const save = nextVisit.waitForResponse(SAVES);
  await nextVisit.goto('/booking/AZ-1001/summary');
  await save;
  expect((await stored(demo, LENA)).occupation).toBe('Rigger');
});

test('a guest leaves, returns and types on while a save is in flight', async ({ page, demo }) => {
  const saves = watchSaves(page);
  await openAsLead(page, LENA);
  const { held } = await holdNext(page, SAVES);
  await field(page, 'City of birth').fill('Bath');
  const firstSave = await held;

  await backToGuests(page).click();
  await openPlace(page, LENA);
  await expect(field(page, 'City of birth')).toHaveValue('Bath');
  await field(page, 'City of birth').fill('Wells');
  await saveButton(page).click();
  await expect(page.getByRole('button', { name: 'Loading' })).toBeVisible();
  expect(saves).toEqual([{ birth_city: 'Bath' }]);

  await firstSave.continue();
  await expect(saveStatus(page)).toHaveText('Saved');
  expect(saves).toEqual([{ birth_city: 'Bath' }, { birth_city: 'Wells' }]);
  expect((await stored(demo, LENA)).birth_city).toBe('Wells');
});

test('a guest undoes a change whose answer was lost', async ({ page, demo, expectErrors }) => {
  expectErrors(NO_ANSWER, answered(409));
  await openAsLead(page, LENA);
  const { held } = await holdNext(page, SAVES);
  await field(page, 'City of birth').fill('Bath');
  const save = await held;
  await save.fetch();
  expect((await stored(demo, LENA)).birth_city).toBe('Bath');
  await save.abort();

  await field(page, 'City of birth').fill('Bristol');
  await expect(saveStatus(page)).toHaveText('Saved');
  expect((await stored(demo, LENA)).birth_city).toBe('Bristol');
});

test('a save that was given up on arrives last, and changes nothing', async ({
  page,
  demo,
  expectErrors,
}) => {
  expectErrors(NO_ANSWER);
  await openAsLead(page, LENA);
  const { held } = await holdNext(page, SAVES);
  await field(page, 'City of birth').fill('Bath');
  const givenUp = await held;
  await givenUp.abort();
  await field(page, 'City of birth').fill('Wells');
  await expect(saveStatus(page)).toHaveText('Saved');

  expect((await page.request.fetch(givenUp.request())).status()).toBe(409);
  expect((await stored(demo, LENA)).birth_city).toBe('Wells');
});

test('a reload of the booking does not disturb a guest who is typing', async ({ page, demo }) => {
  await openAsLead(page, LENA);
  const { held } = await holdNext(page, RELOADS);
  await field(page, 'Middle names').fill('Mary ');
  const reload = await held;
  await field(page, 'Phone number').fill('0770');

  await saveElsewhere(demo, LENA, {
    occupation: 'Skipper',
    dob: '1990-01-31',
    diets: ['Vegan'],
    kin_email: 'pa@example.com',
  });
  await reload.continue();

  await expect(field(page, 'Occupation')).toHaveValue('Skipper');
  await expect(datePart(page, 'Date of birth', 'Day')).toHaveValue('31');
  await expect(field(page, 'Vegan')).toBeChecked();
  await expect(field(page, 'Vegetarian')).not.toBeChecked();
  await expect(field(page, 'Confirm next of kin email')).toHaveValue('pa@example.com');
  await expect(field(page, 'Middle names')).toHaveValue('Mary ');
  await expect(field(page, 'Phone number')).toHaveValue('0770');
  await expect(field(page, 'Phone number')).toBeFocused();
});

test('a guest sees what was saved though the booking will not reload', async ({
  page,
  expectErrors,
}) => {
  expectErrors(NO_ANSWER);
  await openAsLead(page, LENA);
  await page.route(RELOADS, (route) => route.abort());
  await field(page, 'First name').fill('Helena');
  await field(page, 'Passport number').clear();
  await page.keyboard.press('Tab');
  await expect(saveStatus(page)).toHaveText('Saved');

  await backToGuests(page).click();
  await expect(guestRows(page).nth(LENA)).toContainText(/Helena Marsh.*Missing: passport number/);
  await openPlace(page, LENA);
  await expect(field(page, 'First name')).toHaveValue('Helena');
});

test('a guest types in two tabs, and both show and save it all', async ({
  page,
  context,
  demo,
  expectErrors,
}) => {
  expectErrors(NO_ANSWER);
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

test('the lead is told when a place has stopped being theirs', async ({
  page,
  demo,
  expectErrors,
}) => {
  expectErrors(answered(404), NO_ANSWER);
  const acceptedPlace = await stored(demo, CALLUM);
  await openAsLead(page, MAYA);
  await page.route(RELOADS, (route) => route.abort());
  await page.route(SAVES, (route) =>
    route.continue({ url: route.request().url().replace(/\d+$/, acceptedPlace.id) }),
  );
  await field(page, 'Passport number').fill('MO5550003');

  await expect(page.getByRole('alert')).toHaveText(/no longer yours to edit/);
  await expect(page.getByRole('textbox')).toHaveCount(0);
  expect(await deviceStorage(page)).not.toContain('MO5550003');
});

test('a guest who signs out leaves no edits on the device', async ({ page, expectErrors }) => {
  expectErrors(NO_ANSWER);
  await openAsLead(page, LENA);
  await cutSaves(page);
  await field(page, 'Passport number').fill('LD9990009');
  expect(await deviceStorage(page)).toContain('LD9990009');

  await page.getByRole('button', { name: 'Sign out' }).click();
  await page.getByRole('button', { name: 'Discard and sign out' }).click();
  await expect(page.getByRole('button', { name: 'Sign in' })).toBeVisible();
  expect(await deviceStorage(page)).not.toContain('LD9990009');
});

test('edits outlast a forced sign-out, and wait for the same guest', async ({
  page,
  demo,
  expectErrors,
}) => {
  expectErrors(answered(401));
  await openAsLead(page, LENA);
  await page.route(SAVES, (route) => route.fulfill({ status: 401 }));
  await field(page, 'Occupation').fill('Rigger');
  await expect(page.getByRole('button', { name: 'Sign in' })).toBeVisible();
  await page.unroute(SAVES);

  const saves = watchSaves(page);
  await submitSignIn(page, 'crew@example.com');
  await backToGuests(page).click();
  await openPlace(page, CALLUM);
  await field(page, 'Allergies').fill('Bees');
  await expect(saveStatus(page)).toHaveText('Saved');
  expect(saves).toEqual([{ allergies: 'Bees' }]);
  await page.getByRole('button', { name: 'Sign out' }).click();

  const save = page.waitForResponse(SAVES);
  await submitSignIn(page, 'lead@example.com');
  await save;
  expect((await stored(demo, LENA)).occupation).toBe('Rigger');
});

test('on a phone the status stays in view and never covers the focused field', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await openAsLead(page, LENA);
  await field(page, 'Allergies').fill('Peanuts');
  await expect(saveStatus(page)).toHaveText('Saved');

  const focused = page.locator(':focus');
  while ((await focused.getAttribute('name')) !== 'firstName') {
    await page.keyboard.press('Shift+Tab');
    await expect(saveStatus(page)).toBeInViewport();
    const bar = (await backToGuests(page).boundingBox())!;
    expect((await focused.boundingBox())!.y).toBeGreaterThan(bar.y + bar.height);
  }
});

test('a guest whose offline edits were overtaken is led back and asked which to keep', async ({
  page,
  context,
  demo,
  expectErrors,
}) => {
  expectErrors(NO_ANSWER, answered(409));
  const dialog = page.getByRole('dialog', { name: 'Which should we keep?' });
  await openAsLead(page, LENA);
  await cutSaves(page);
  await field(page, 'Passport number').fill('AA1111111');
  await field(page, 'City of birth').fill('Bath');
  await field(page, 'Occupation').fill('Rigger');
  await page.getByRole('link', { name: /Summary/ }).click();
  await saveElsewhere(demo, LENA, { passport_no: 'BB2222222', birth_city: 'Wells' });
  await restoreSaves(page);
  await context.setOffline(true);
  await context.setOffline(false);

  await page.getByRole('link', { name: 'Choose which to keep' }).click();
  await expect(dialog).toBeVisible();
  await expectAccessible(page);
  await expect
    .poll(() => stored(demo, LENA))
    .toMatchObject({
      passport_no: 'BB2222222',
      birth_city: 'Wells',
      occupation: 'Rigger',
    });

  await test.step('the question can be put off, and outlasts a reload', async () => {
    await page.keyboard.press('Escape');
    await expect(field(page, 'Passport number')).toHaveAccessibleDescription(/Press Save/);
    await saveButton(page).click();
    await expect(dialog).toBeVisible();
    await expect(saveStatus(page)).toHaveText('Not saved yet');
    await page.reload();
  });

  const confirm = dialog.getByRole('button', { name: 'Confirm' });
  await dialog.getByRole('radio', { name: 'Keep the saved one: BB2222222' }).dblclick();
  await confirm.click();
  await dialog.getByRole('radio', { name: 'Keep mine: Bath' }).check();
  await confirm.click();
  await expect(saveStatus(page)).toHaveText('Saved');
  await expect(field(page, 'Passport number')).toHaveValue('BB2222222');
  expect(await stored(demo, LENA)).toMatchObject({ passport_no: 'BB2222222', birth_city: 'Bath' });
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

test('what the lead typed for one guest never reaches the next', async ({
  page,
  demo,
  expectErrors,
}) => {
  expectErrors(NO_ANSWER, answered(409));
  const { id: bookingId, booking_passengers } = await demo.booking('lead@example.com', 'AZ-1001');
  await openAsLead(page, MAYA);
  await cutSaves(page);
  await field(page, 'Next of kin email').fill('okafor@');
  await field(page, 'Passport number').fill('MO5550003');

  await demo.call('POST /v1/send-notification', await demo.tokenOf('lead@example.com'), {
    templateSlug: 'passenger-booking-link-pop',
    bookingId,
    passengerId: booking_passengers[MAYA].id,
    email: 'ivo@example.com',
    fname: 'Ivo',
    lname: 'Barić',
  });
  await restoreSaves(page);

  await expect(field(page, 'First name')).toHaveValue('Ivo');
  await expect(page.getByRole('alert')).toHaveText(/changed hands/);
  await expect(field(page, 'Passport number')).toHaveValue('');
  await expect(field(page, 'Next of kin email')).toHaveValue('');
  expect(await deviceStorage(page)).not.toMatch(/MO5550003|okafor@/);
  expect((await stored(demo, MAYA)).passport_no).toBeNull();
});
