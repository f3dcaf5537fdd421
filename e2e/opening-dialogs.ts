import { expect, type Page } from '@playwright/test';

export const questionsDialog = (page: Page) =>
  page.getByRole('dialog', { name: 'Welcome questions' });
export const surveyDialog = (page: Page) => page.getByRole('dialog', { name: 'Guest survey' });
const pressOk = (page: Page) => page.getByRole('button', { name: 'OK', exact: true }).click();

export async function answerQuestions(page: Page) {
  await page.getByLabel('What kind of week are you hoping for?').selectOption('A bit of both');
  await page.getByLabel('Would your crew like to help sail?').selectOption('Now and then');
  await pressOk(page);
}

async function answerSurvey(page: Page) {
  await page.getByLabel('How did you hear about us?').selectOption('From a friend');
  await page.getByRole('checkbox', { name: 'Swimming' }).check();
  await pressOk(page);
}

/** What a lead of Azure Wake meets on first opening a booking. */
export async function answerOpeningDialogs(page: Page) {
  await answerQuestions(page);
  await answerSurvey(page);
  await expect(page.getByRole('dialog')).toHaveCount(0);
}
