import { selectionFromWire } from '@gangway/shared/contract';
import { figure, network, openPage, press, see, server } from '@gangway/test-kit';
import { test } from '@jest/globals';

const as = 'lead@example.com';

async function askForCheckout(changes = {}) {
  const { bus } = await openPage('/booking/AZ-1001/payment', { as });
  await see('Pay via Credit Card');
  const { id: bookingId } = await server.booking(as, 'AZ-1001');
  const { json } = await server.call('POST /v2/payment-stripe', {
    as,
    body: { bookingId, amount: 100 },
  });
  bus.emit('checkout:requested', { selection: { ...selectionFromWire(json.data), ...changes } });
}

test("the Checkout shows the server's amount, whatever the remote that asked for it says", async () => {
  await askForCheckout({ amount: 100, total: 100, currency: 'NZD' });

  await see('€100.00', () => figure('Amount'));
});

test('when the amount cannot be had, the guest is told and can try again', async () => {
  const mend = network.cut('payment-charge');
  await askForCheckout();
  await see('We could not load your payment');

  mend();
  await press('Try again');

  await see('€100.00', () => figure('Amount'));
});
