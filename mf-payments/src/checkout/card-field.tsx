import { phrase, t } from '@gangway/shared/domain';
import { Field } from '@gangway/shared/ui';
import { CardCvcElement, CardExpiryElement, CardNumberElement } from '@stripe/react-stripe-js';
import type { StripeElementChangeEvent } from '@stripe/stripe-js';
import { useState, type ReactNode } from 'react';
import styles from './checkout.module.css';

const FIELDS = {
  cardNumber: { label: phrase('Card number'), Element: CardNumberElement },
  cardExpiry: { label: phrase('Expiry date'), Element: CardExpiryElement },
  cardCvc: { label: phrase('CVC'), Element: CardCvcElement },
};

export type CardFieldType = keyof typeof FIELDS;

export const CARD_FIELD_TYPES = Object.keys(FIELDS) as CardFieldType[];

/** Stripe's frames cannot read the page's tokens or fonts. Under 16px, iOS zooms in on focus. */
const STYLE = { base: { color: '#15242f', fontFamily: 'system-ui, sans-serif', fontSize: '16px' } };

export function CardField(props: {
  type: CardFieldType;
  error: string | undefined;
  isLocked: boolean;
  onReady: () => void;
  onChange: (event: StripeElementChangeEvent) => void;
}): ReactNode {
  const { label, Element } = FIELDS[props.type];
  const [hasFocus, setHasFocus] = useState(false);
  return (
    <Field
      label={t(label)}
      error={props.error}
      className={props.type === 'cardNumber' ? undefined : styles.half}
    >
      {({ id, className, ...description }) => (
        <div
          {...description}
          className={[className, styles.slot, hasFocus ? styles.focused : ''].join(' ')}
        >
          <Element
            id={id}
            options={{ style: STYLE, disabled: props.isLocked }}
            onReady={props.onReady}
            onChange={props.onChange}
            onFocus={() => setHasFocus(true)}
            onBlur={() => setHasFocus(false)}
          />
        </div>
      )}
    </Field>
  );
}
