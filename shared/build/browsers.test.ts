import { expect, test } from '@jest/globals';
import { transform } from 'lightningcss';
import { cssLowering } from './browsers';

const lower = (css: string) =>
  transform({
    ...cssLowering,
    filename: 'a.css',
    code: Buffer.from(css),
    minify: true,
  }).code.toString();

test.each([
  ['(width > 851px)', '(min-width:851.02px)'],
  ['(width <= 851px)', '(max-width:851px)'],
  ['(width < 30rem) and (height > 20rem)', '(max-width:29.999rem) and (min-height:20.001rem)'],
])('the media query %s is written as Safari 15 reads it', (range, plain) => {
  expect(lower(`@media ${range} { a { top: 0 } }`)).toBe(`@media ${plain}{a{top:0}}`);
});

test('nested rules are flattened, and prefixes are added', () => {
  expect(lower('a { & b { user-select: all } }')).toBe(
    'a b{-webkit-user-select:all;user-select:all}',
  );
});
