/** Stripe has said no, so nothing happened. After any other error, nobody knows what did. */
export class GatewayRefusal extends Error {}
