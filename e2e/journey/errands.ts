import type { Locator, Page } from '@playwright/test';
import { fillCard, payButton } from '../card-form';
import { figure } from '../ledger';
import { field, guestRows } from '../passenger-form';
import type { Mishap } from './plan';

export const OCCUPATION = 'Rigger';

/** Something that a guest sets out to do once, and does again whenever the screen asks. */
export interface Errand {
  /** Takes one step towards the errand's page. False once the guest is there. */
  approach: (page: Page) => Promise<boolean>;
  /** On that page, takes the step that the screen invites. False if it invites none. */
  proceed: (page: Page) => Promise<boolean>;
  looksDone: (page: Page) => Promise<boolean>;
}

const button = (within: Page | Locator, name: string) =>
  within.getByRole('button', { name, exact: true, disabled: false });
const heading = (page: Page, name: string | RegExp) =>
  page.getByRole('heading', { level: 1, name, exact: true });
export const wine = (page: Page) => page.getByRole('article', { name: 'wine tasting' });

async function press(control: Locator) {
  if (!(await control.isVisible())) return false;
  await control.click();
  return true;
}

async function follow(page: Page, menuEntry: RegExp) {
  await page.getByRole('link', { name: menuEntry }).click();
  return true;
}

/** Goes on through any checkout that is open, and does not wait for one that is checking. */
async function goThroughCheckout(page: Page) {
  const main = page.getByRole('main');
  if (await heading(page, 'Confirm Payment').isVisible()) return press(button(main, 'Submit'));
  if (await heading(page, 'Card payment').isVisible()) {
    if (await payButton(page).isVisible()) {
      await fillCard(page);
      await payButton(page).click();
    }
    return true;
  }
  const isOver = await heading(page, /^(Thank you|Sorry|We are checking)/).isVisible();
  return isOver && press(button(main, 'Back'));
}

function approachOf(title: string, menuEntry: RegExp): Errand['approach'] {
  return async (page) => {
    if (await heading(page, title).isVisible()) return false;
    if (await goThroughCheckout(page)) return true;
    const isElsewhere = await heading(page, /Summary|Payment$|Extras|Details/).isVisible();
    const isCheckout = await heading(page, 'Confirm Payment').isVisible();
    return isElsewhere && !isCheckout ? follow(page, menuEntry) : true;
  };
}

const payDeposit: Errand = {
  approach: approachOf('Payment', /^Payment/),
  async proceed(page) {
    const dialog = page.getByRole('dialog');
    if (await dialog.isVisible()) {
      const isOffered = await dialog.getByRole('radio', { name: 'Deposit' }).isVisible();
      if (isOffered) await press(button(dialog, 'Pay'));
      return true;
    }
    const isAsked = await page.getByText('Deposit amount of').isVisible();
    return isAsked && press(button(page, 'Pay via Credit Card'));
  },
  looksDone: (page) => figure(page, 'Payments Made').filter({ hasNotText: '€0.00' }).isVisible(),
};

const buyTwoSeats: Errand = {
  approach: approachOf('Optional Extras', /^Optional Extras/),
  async proceed(page) {
    const dialog = page.getByRole('dialog');
    if (!(await dialog.isVisible())) return press(button(wine(page), 'Book / pay here'));
    const row = (name: string) => dialog.getByRole('group', { name, exact: true });
    if (!(await row('Guest 2').isVisible())) await button(dialog, 'Add guest').click();
    for (const [index, firstName] of ['Noor', 'Sami'].entries()) {
      await row(`Guest ${index + 1}`)
        .getByLabel('First name')
        .fill(firstName);
      await row(`Guest ${index + 1}`)
        .getByLabel('Last name')
        .fill('Haddad');
    }
    await press(button(dialog, 'Submit'));
    return true;
  },
  looksDone: (page) => wine(page).getByText('You have booked').isVisible(),
};

/** Typed only once, so that an edit that is lost stays lost. */
function editOccupation(): Errand {
  let hasTyped = false;
  return {
    async approach(page) {
      if (await field(page, 'Occupation').isVisible()) return false;
      if (await press(guestRows(page).first().getByRole('link'))) return true;
      const isElsewhere = await heading(page, /Summary|Payment|Extras/).isVisible();
      return isElsewhere ? follow(page, /^Guests Details/) : true;
    },
    async proceed(page) {
      if (hasTyped) return false;
      await field(page, 'Occupation').fill(OCCUPATION);
      return (hasTyped = true);
    },
    looksDone: async (page) => (await field(page, 'Occupation').inputValue()) === OCCUPATION,
  };
}

export function errandOf({ errand }: Mishap): Errand {
  return { pay: payDeposit, buy: buyTwoSeats, edit: editOccupation() }[errand];
}
