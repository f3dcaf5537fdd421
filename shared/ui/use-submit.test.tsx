import { expect, jest, test } from '@jest/globals';
import { act, render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { useState } from 'react';
import { Button, Choice, FieldGroup, TextField, useSubmit } from '.';

function Signup({ send }: { send: () => Promise<void> }) {
  const [blanks, setBlanks] = useState<string[]>([]);
  const { onSubmit, isPending, error } = useSubmit({
    validate(form) {
      const found = ['swims', 'name'].filter((name) => !new FormData(form).get(name));
      setBlanks(found);
      return found.length === 0;
    },
    send,
  });
  const errorOf = (name: string) => (blanks.includes(name) ? 'Required' : undefined);
  return (
    <form onSubmit={onSubmit}>
      <FieldGroup label="Safety" error={errorOf('swims')}>
        <Choice type="checkbox" name="swims" label="I can swim" />
      </FieldGroup>
      <TextField name="name" label="Name" error={errorOf('name')} />
      {error instanceof Error && <p role="alert">{error.message}</p>}
      <Button type="submit" isLoading={isPending}>
        Join
      </Button>
    </form>
  );
}

const join = () => userEvent.click(screen.getByRole('button', { name: 'Join' }));

async function fillIn() {
  await userEvent.click(screen.getByLabelText('I can swim'));
  await userEvent.type(screen.getByLabelText('Name'), 'Ada');
}

test('each try takes a guest to the first field that is wrong, and sends nothing', async () => {
  const send = jest.fn(async () => {});
  render(<Signup send={send} />);
  await join();
  expect(screen.getByLabelText('I can swim')).toHaveFocus();

  await userEvent.keyboard(' ');
  await join();
  expect(screen.getByLabelText('Name')).toHaveFocus();
  await join();
  expect(screen.getByLabelText('Name')).toHaveFocus();
  expect(send).not.toHaveBeenCalled();
});

test('two taps that come before the page is redrawn send the form once', async () => {
  const send = jest.fn(() => new Promise<void>(() => {}));
  render(<Signup send={send} />);
  await fillIn();
  const button = screen.getByRole('button', { name: 'Join' });
  act(() => {
    button.click();
    button.click();
  });

  expect(button).toHaveAccessibleName('Loading');
  expect(send).toHaveBeenCalledTimes(1);
});

test('a failure is shown until the guest tries again', async () => {
  const send = jest.fn(async () => {}).mockRejectedValueOnce(new Error('The boat is full'));
  render(<Signup send={send} />);
  await fillIn();
  await join();
  expect(screen.getByRole('alert')).toHaveTextContent('The boat is full');

  await join();
  expect(screen.queryByRole('alert')).toBeNull();
  expect(send).toHaveBeenCalledTimes(2);
});
