// Runs inside one field's frame, on the simulator's origin, where the portal's page cannot look.
import { digitsOf, FIELD_RULES, readExpiry, stateOf } from './field-rules';
import { FIELD_NAMES, post } from './messages';
import type { Command, FieldOptions, FieldType, Report, Result } from './messages';
import { addStyles } from './style-sheet';

const query = new URLSearchParams(location.search);
const type = query.get('type') as FieldType;
const pageOrigin = query.get('origin') ?? '';
const rule = FIELD_RULES[type];

const input = Object.assign(document.createElement('input'), {
  id: type,
  ariaLabel: FIELD_NAMES[type],
  inputMode: 'numeric',
  autocomplete: rule.autocomplete,
  placeholder: rule.placeholder,
});
document.body.append(input);
addStyles(
  document,
  `
    body { margin: 0; overflow: hidden }
    input { display: block; width: 100%; height: 100vh; padding: 0; border: 0; outline: 0; background: none }
    input::placeholder { color: #6a7883 }`,
);

const report = (message: Report) => parent.postMessage(message, pageOrigin);
let reported = JSON.stringify(stateOf(type, '', false));

function reportChange(hasLeft: boolean) {
  const state = stateOf(type, digitsOf(type, input.value), hasLeft);
  const entry = JSON.stringify(state);
  input.ariaInvalid = String(Boolean(state.error));
  // A pasted card can replace a complete one with no change of state.
  if (entry !== reported || !hasLeft) report({ name: 'change', state });
  reported = entry;
}

function reformat() {
  const typedSoFar = input.value.slice(0, input.selectionStart ?? undefined);
  input.value = rule.format(digitsOf(type, input.value));
  const caret = rule.format(digitsOf(type, typedSoFar)).length;
  if (document.hasFocus()) input.setSelectionRange(caret, caret);
  reportChange(false);
}

/** The three frames share an origin, so this one can read the other two. */
function entryOf(field: FieldType): string {
  for (let index = 0; index < parent.length; index++) {
    try {
      const found = parent[index]?.document.querySelector<HTMLInputElement>(`#${field}`);
      if (found) return digitsOf(field, found.value);
    } catch {
      // A frame of another origin.
    }
  }
  return '';
}

async function createMethod(key: string, billing_details: object | undefined): Promise<Result> {
  for (const field of Object.keys(FIELD_RULES) as FieldType[]) {
    const { complete, error } = stateOf(field, entryOf(field), true);
    if (!complete) return { error: error ?? FIELD_RULES[field].incomplete };
  }
  const { month, year } = readExpiry(entryOf('cardExpiry'));
  const card = {
    number: entryOf('cardNumber'),
    exp_month: String(month),
    exp_year: String(year),
    cvc: entryOf('cardCvc'),
  };
  return post('payment-methods', {
    headers: { authorization: `Bearer ${key}`, 'content-type': 'application/json' },
    body: JSON.stringify({ type: 'card', card, billing_details }),
  });
}

function update({ disabled, placeholder, style }: FieldOptions) {
  input.disabled = disabled ?? input.disabled;
  input.placeholder = placeholder ?? input.placeholder;
  Object.assign(input.style, style?.base);
}

addEventListener('message', ({ source, data: command, ports }: MessageEvent<Command>) => {
  if (source !== parent) return;
  switch (command.name) {
    case 'update':
      return update(command.options);
    case 'focus':
      return input.focus();
    case 'fill':
      if (!input.disabled) input.value = command.value;
      return reformat();
    case 'createMethod':
      void createMethod(command.key, command.billingDetails).then((result) =>
        ports[0]?.postMessage(result),
      );
  }
});

input.addEventListener('input', reformat);
input.addEventListener('focus', () => report({ name: 'focus' }));
input.addEventListener('blur', () => {
  reportChange(true);
  report({ name: 'blur' });
});
input.addEventListener('keydown', ({ key }) => key === 'Enter' && report({ name: 'submit' }));
report({ name: 'ready' });
