import { TEST_CARDS } from '../cards';
import { FIELD_RULES } from './field-rules';
import { element, panel } from './panel';

/** Says that the form is a simulation, and offers the cards that it takes. */
export function cardList(choose: (number: string) => void): HTMLElement {
  const cards = TEST_CARDS.map(({ number, result }) => {
    const label = FIELD_RULES.cardNumber.format(number);
    const button = element('button', { type: 'button', onclick: () => choose(number) }, label);
    return element('li', {}, button, result);
  });
  return panel(
    element(
      'section',
      { ariaLabel: 'Test cards' },
      element('h2', {}, 'This is a simulation'),
      element(
        'p',
        {},
        'No money moves. Choose a test card, or type one with any future date and CVC.',
      ),
      element('ul', {}, ...cards),
    ),
  );
}
