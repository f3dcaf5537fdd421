// The stand-in for Stripe.js: as much of it as a card form with split fields uses.
import { CardElement } from './card-element';
import { cardList } from './card-list';
import { challenge } from './challenge';
import type { FieldOptions, FieldType, Result } from './messages';

const { origin } = new URL((document.currentScript as HTMLScriptElement).src);

function elements() {
  const fields = new Map<FieldType, CardElement>();

  function fill(number: string) {
    const expiry = `12${(new Date().getFullYear() + 3) % 100}`;
    const values = { cardNumber: number, cardExpiry: expiry, cardCvc: '123' };
    fields.forEach((field, type) => field.send({ name: 'fill', value: values[type] }));
  }

  return {
    create(type: FieldType, options: FieldOptions = {}) {
      const field = new CardElement(origin, type, options);
      if (type === 'cardNumber') field.setFooter(cardList(fill));
      fields.set(type, field);
      return field;
    },
    /** Called with a new locale. The simulator speaks only English. */
    update: () => undefined,
    /** React's bindings ask by component. */
    getElement: (type: FieldType | { __elementType: FieldType }) =>
      fields.get(typeof type === 'string' ? type : type.__elementType) ?? null,
  };
}

function notSimulated(): never {
  throw new Error('The Stripe simulator does not have this method.');
}

function Stripe(key: string) {
  return {
    elements,
    createPaymentMethod: (method: { card: CardElement; billing_details?: object }) =>
      new Promise<Result>((resolve) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = ({ data }: MessageEvent<Result>) => resolve(data);
        const billingDetails = method.billing_details;
        method.card.send({ name: 'createMethod', key, billingDetails }, port2);
      }),
    handleCardAction: (clientSecret: string) => challenge(origin, clientSecret),
    // React's bindings recognise Stripe.js by these two.
    createToken: notSimulated,
    confirmCardPayment: notSimulated,
  };
}

// The loader warns unless this is the release that it was written for.
Object.assign(window, { Stripe: Object.assign(Stripe, { version: 'endive' }) });
