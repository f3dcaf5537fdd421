import type { Demo } from './demo';

/** Calls one of the simulator's controls: `steer(demo, 'stall', 'paymentIntents.confirm')`. */
export async function steer(demo: Demo, control: string, ...args: unknown[]) {
  const { url } = (await demo.call('GET /demo/stripe/simulator.json')).json;
  const response = await fetch(`${url}/controls/${control}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(args),
  });
  const { result, error } = await response.json();
  if (error) throw new Error(error.message);
  return result;
}

/** Every intent as Stripe received it, such as `80000 eur succeeded`. */
export async function intents(demo: Demo): Promise<string[]> {
  const { json } = await demo.call('GET /demo/stripe/intents.json');
  return json.map(({ amount, currency, status }) => `${amount} ${currency} ${status}`);
}
