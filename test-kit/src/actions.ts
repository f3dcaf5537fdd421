import { expect } from '@jest/globals';
import { screen, waitFor, within } from '@testing-library/dom';
import { userEvent, type UserEvent } from '@testing-library/user-event';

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
  const field = await whenEnabled(() => inside(area).getByLabelText(label));
  await user.tripleClick(field);
  await user.keyboard('{Control>}a{/Control}');
  await (text ? user.paste(text) : user.keyboard('{Backspace}'));
}

/** Waits for a select, and chooses an option by its text or value. */
export async function choose(label: Name, option: string, area?: HTMLElement): Promise<void> {
  await user.selectOptions(await whenEnabled(() => inside(area).getByLabelText(label)), option);
}

type Matchers = { not: Matchers } & Record<string, (...expected: unknown[]) => Promise<void>>;

/** `expect` for what comes about in a while: `await eventually(server.inbox).toHaveLength(1)`. */
export function eventually(read: () => unknown): Matchers {
  const matchers = (isNot: boolean): Matchers =>
    new Proxy({} as Matchers, {
      get(_, name: string) {
        if (name === 'not') return matchers(!isNot);
        return (...expected: unknown[]) =>
          waitFor(async () => {
            const subject = expect(await read());
            const matcher = Reflect.get(isNot ? subject.not : subject, name) as Matchers[string];
            await matcher(...expected);
          });
      },
    });
  return matchers(false);
}
