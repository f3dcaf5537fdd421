import { screen, within } from '@testing-library/dom';

type Name = string | RegExp;

// Each finds the one that there is now, and throws if there is none. To wait, use `eventually`.

/** By its label or `aria-label`. `getByLabelText` takes jsdom a second in a form with countries. */
export function field(name: Name, area: HTMLElement = document.body): HTMLElement {
  const fits = (text: string) => (typeof name === 'string' ? text === name : name.test(text));
  const labelled = [...area.querySelectorAll('label')]
    .filter((label) => fits(label.textContent.replace(/\s+/g, ' ').trim()))
    .map((label) => document.getElementById(label.htmlFor) ?? label.querySelector('input'));
  const named = [...area.querySelectorAll<HTMLElement>('[aria-label]')].filter((element) =>
    fits(element.getAttribute('aria-label') ?? ''),
  );
  const [found, ...others] = [...labelled, ...named];
  if (found && others.length === 0) return found;
  throw new Error(`${found ? 'Several fields are' : 'No field is'} labelled ${name}.`);
}

export const main = (): HTMLElement => screen.getByRole('main');
export const dialog = (): HTMLElement => screen.getByRole('dialog');
export const alert = (): HTMLElement => screen.getByRole('alert');
export const region = (name: Name): HTMLElement => screen.getByRole('region', { name });

/** The value beside a label in a list of figures. */
export function figure(label: string): Element | null {
  return screen.getByText(label, { selector: 'dt' }).nextElementSibling;
}

/** The rows of a table, without its headings. */
export function rowsOf(table: Name): HTMLElement[] {
  return [...screen.getByRole('table', { name: table }).querySelectorAll<HTMLElement>('tbody tr')];
}

export function listItems(list: HTMLElement): HTMLElement[] {
  return within(list).getAllByRole('listitem');
}

/** All that the page keeps on the device. */
export const deviceStorage = (): string => JSON.stringify(localStorage);
