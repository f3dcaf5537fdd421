import { expect, test } from '@jest/globals';
import { nameOtherNationalities } from './older-remotes';

test('a remote that knows only countries can name any nationality', () => {
  const names = new Intl.DisplayNames('en', { type: 'region' });
  expect(() => names.of('XXA')).toThrow();

  nameOtherNationalities();
  expect(['XXA', 'XXB', 'HR'].map((code) => names.of(code))).toEqual([
    'Stateless',
    'Refugee',
    'Croatia',
  ]);
});
