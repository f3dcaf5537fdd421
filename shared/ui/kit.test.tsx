import { expect, jest, test } from '@jest/globals';
import { render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { Button, Card, Choice, FieldGroup, TextField } from '.';

test("a screen reader hears a field's label, hint and error", () => {
  const { rerender } = render(<TextField label="Allergies" hint="Food only" isOptional />);
  const input = screen.getByRole('textbox', { name: 'Allergies' });
  expect(input).toHaveAccessibleDescription('Food only');
  expect(input).toBeValid();

  rerender(<TextField label="Allergies" hint="Food only" error="Too long" />);
  expect(input).toHaveAccessibleDescription('Food only Too long');
  expect(input).toBeInvalid();
});

test('a guest answers a group of choices by their labels', async () => {
  render(
    <FieldGroup label="Sailed before?" error="Choose one">
      <Choice type="radio" name="sailed" label="Yes" />
      <Choice type="radio" name="sailed" label="No" />
    </FieldGroup>,
  );
  await userEvent.click(screen.getByText('No'));

  expect(screen.getByRole('radio', { name: 'No' })).toBeChecked();
  expect(screen.getByRole('group', { name: 'Sailed before?' })).toHaveAccessibleDescription(
    'Choose one',
  );
});

test('a loading button keeps the focus, and its form cannot be sent twice', async () => {
  const submit = jest.fn((event) => event.preventDefault());
  const form = (isLoading) => (
    <form onSubmit={submit}>
      <TextField label="Name" />
      <Button type="submit" isLoading={isLoading}>
        Save
      </Button>
    </form>
  );
  const { rerender } = render(form(false));
  await userEvent.click(screen.getByRole('button', { name: 'Save' }));
  rerender(form(true));
  expect(screen.getByRole('button', { name: 'Loading' })).toHaveFocus();

  await userEvent.keyboard('{Enter}');
  await userEvent.type(screen.getByLabelText('Name'), '{Enter}');
  expect(submit).toHaveBeenCalledTimes(1);
});

test('a card with a title is a region of that name', () => {
  render(<Card title="Next of kin">Details</Card>);
  expect(screen.getByRole('region', { name: 'Next of kin' })).toHaveTextContent('Details');
});
