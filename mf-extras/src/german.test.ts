import { dialog, fill, openPage, press, screen, see, tick, within } from '@gangway/test-kit';
import { test } from '@jest/globals';

test('a guest orders in German, and a change of language keeps their names and their yes', async () => {
  await openPage('/booking/AZ-1001/services?lang=de', { as: 'lead@example.com' });
  await see(/Sie haben 2 Plätze gebucht/);
  await press('Jetzt buchen', await screen.findByRole('article', { name: /Weinprobe/ }));
  await press(/Lena Marsh/, dialog());
  await press('Gast hinzufügen');
  const second = within(dialog()).getByRole('group', { name: 'Gast 2' });
  await fill('Vorname', 'Lena', second);
  await fill('Nachname', 'Marsh', second);
  await see('Lena Marsh steht mehrmals in dieser Bestellung.', dialog);
  await see(/Gesamtpreis 90,00 €Weiter/, dialog);
  await tick('Ja, weiteren Platz buchen');

  // The dialog covers the menu, so the choice is another tab's.
  dispatchEvent(new StorageEvent('storage', { key: 'languageChoice', newValue: 'en' }));
  await press('Submit');

  await see('[payments/Checkout]');
});
