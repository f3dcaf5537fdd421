import { expect, test } from '@jest/globals';
import { cardFeeRule } from '@gangway/shared/domain';
import { sessionStore } from '@gangway/shared/platform';
import { act, render, screen } from '@testing-library/react';
import { SAMPLE_BOOKING } from '../../shared/domain/sample-booking';
import { CardFeeNotice } from './card-fee-notice';
import PaymentPage from './payment-page';

async function showPage(changes, acceptsCards = true) {
  const booking = { ...SAMPLE_BOOKING, ...changes };
  sessionStore.setState({ summary: { booking, acceptsCards, bankOptions: [], extras: [] } });
  await act(async () => render(<PaymentPage />));
}

const cardButton = () => screen.queryByRole('button', { name: 'Pay via Credit Card' });

test('without Stripe, a guest is sent to the bank transfer', async () => {
  await showPage({}, false);
  expect(cardButton()).toBeNull();
  expect(screen.getByText(/Card payments are not available/)).toBeTruthy();
  expect(screen.getByRole('button', { name: 'INTERNATIONAL BANK TRANSFERS' })).toBeTruthy();
});

test("a guest cannot pay what another guest's card is paying", async () => {
  await showPage({ pendingByOthers: 139_981 });
  expect(screen.getByRole('status').textContent).toContain('€1,399.81 is under way');
  expect(cardButton().disabled).toBe(true);
});

test.each([
  [['NZ', 'AU'], false, /2\.5% .* issued outside New Zealand and Australia\./],
  [[], false, /2\.5% .* all card payments\./],
  [[], true, /^$/],
])('the fee notice with %j exempt and the fee waived: %s', (exemptCountries, waived, text) => {
  const brand = { ...SAMPLE_BOOKING.brand, cardFee: { basisPoints: 250, exemptCountries } };
  const booking = { ...SAMPLE_BOOKING, brand, waivesCardFee: waived };
  expect(render(<CardFeeNotice rule={cardFeeRule(booking)} />).container.textContent).toMatch(text);
});
