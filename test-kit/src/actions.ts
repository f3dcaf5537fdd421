import { screen, waitFor, within } from '@testing-library/dom';
import { userEvent, type UserEvent } from '@testing-library/user-event';
import { field } from './queries';
import { PASSWORD } from './server';

export const user: UserEvent = userEvent.setup();

type Name = string | RegExp;

const inside = (area?: HTMLElement) => (area ? within(area) : screen);

function whenEnabled(find: () => HTMLElement): Promise<HTMLElement> {
  return waitFor(() => {
    const control = find();
    if (control.matches(':disabled')) throw new Error(`This is disabled: ${control.outerHTML}`);
    return control;
  });
}

/** Waits for a button, and presses it. */
export async function press(name: Name, area?: HTMLElement): Promise<void> {
  await user.click(await whenEnabled(() => inside(area).getByRole('button', { name })));
}

/** Waits for a link, and follows it. */
export async function follow(name: Name, area?: HTMLElement): Promise<void> {
  await user.click(await inside(area).findByRole('link', { name }));
}

/** Waits for a field, and replaces its text. */
export async function fill(label: Name, text: string, area?: HTMLElement): Promise<void> {
  await user.click(await whenEnabled(() => field(label, area)));
  await user.keyboard('{Control>}a{/Control}');
  await (text ? user.paste(text) : user.keyboard('{Backspace}'));
}

/** Waits for a select, and chooses an option by its text or value. */
export async function choose(label: Name, option: string, area?: HTMLElement): Promise<void> {
  await user.selectOptions(await whenEnabled(() => field(label, area)), option);
}

/** Waits for a checkbox or a radio button, and ticks it. */
export async function tick(label: Name, area?: HTMLElement): Promise<void> {
  const box = await whenEnabled(() => field(label, area));
  if (!box.matches(':checked')) await user.click(box);
}

export async function untick(label: Name, area?: HTMLElement): Promise<void> {
  const box = await whenEnabled(() => field(label, area));
  if (box.matches(':checked')) await user.click(box);
}

/** Fills in and sends the sign-in form. */
export async function signIn(email: string, password: string = PASSWORD): Promise<void> {
  await fill('Email', email);
  await fill('Password', password);
  await press('Sign in');
}
