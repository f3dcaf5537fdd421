import { describe, expect, test } from '@jest/globals';
import { describeSurface } from '../../scripts/platform-surface.js';
import { describeTypes } from './describe-types';
import { platformBreaks } from './platform-breaks';
import { ROOT, released } from './released';
import { typeBreaks } from './type-breaks';

const types = released('shared.d.ts');
const platform = released('platform.txt').split('\n');

test('code that was written against the release of @gangway/shared still fits', () => {
  expect(typeBreaks(types, describeTypes(ROOT))).toEqual([]);
}, 180_000);

test("the release's design tokens are all there, and the platform's version tells of any addition", () => {
  expect(platformBreaks(platform, describeSurface())).toEqual([]);
});

type Edit = [before: string | RegExp, after: string];

function edited(edits: Edit[]) {
  return edits.reduce((text, [before, after]) => {
    const result = text.replace(before, after);
    if (result === text) throw new Error(`The release's types no longer hold ${before}.`);
    return result;
  }, types);
}

test('each kind of break is named', () => {
  const breaks: Record<string, Edit> = {
    'platform.api.put is gone': [/^ put: .*\n/m, ''],
    'ui.Spinner is gone': [/export \{ Spinner \}.*\n/, ''],
    'build/preset.shellConfig is gone': ['function shellConfig', 'function shell'],
    'contract.messages.required is gone': [/^ readonly required: .*\n/m, ''],
    'platform.api.post(3) is gone': [/(^ post: .*), headers\?: Record<string, string>/m, '$1'],
    'platform.loadBooking(force) is new and required': [
      /(function loadBooking\(.*?)\)/,
      '$1, force: boolean)',
    ],
    'platform.drafts.read(1) was string, and is "a"': ['read(key: string)', "read(key: 'a')"],
    'platform.drafts.keys() was': ['keys(): string[]', 'keys(): string[] | null'],
    'platform.connectHost(1).log is new and required': ['interface Host {', '$& log: () => void;'],
    'platform.Events.session:ended is gone': [" 'session:ended': void;", ''],
    '.seconds is new and required': ["'toast:requested': {", '$& seconds: number;'],
    '.isAdminView is gone': [' isAdminView: boolean;', ''],
    '.replace is gone': [/(navigate: \([^}]*)replace\?: boolean;/, '$1'],
    '.refreshToken is gone': [/(const signedInSchema[^}]*)refreshToken: z.ZodString;/, '$1'],
  };
  const found = typeBreaks(types, edited(Object.values(breaks)));
  for (const line of Object.keys(breaks))
    expect(found).toContainEqual(expect.stringContaining(line));
});

test('additions pass', () => {
  const additions: Edit[] = [
    [/^ put: /m, ' patch: () => void;\n$&'],
    [/(function loadBooking\(.*?)\)/, '$1, force?: boolean)'],
    ['read(key: string)', 'read(key: string | number)'],
    [/(readonly required: )".*"/, '$1"Reworded"'],
    ['interface Session {', '$& isNew: boolean;'],
    [/interface Booking .*\{/, '$& isNew: boolean;'],
    [/interface Passenger .*\{/, '$& isNew: boolean;'],
    ['interface Events {', "$& 'more:happened': { id: number };"],
    ["'toast:requested': {", '$& seconds?: number;'],
    ['type DialogRequest = ', "$&{ dialog: 'more' } | "],
    ['type Tone = ', "$&'more' | "],
  ];
  expect(typeBreaks(types, edited(additions))).toEqual([]);
});

describe("the platform's record", () => {
  const [before, added] = [['version 1.1.0', 'token --ink'], 'token --sand'];

  test.each([
    [['version 1.2.0', added], ['token --ink is gone']],
    [[...before, added], ['shared/package.json is 1.1.0, and must be ^1.2.0']],
    [['version 2.0.0', 'token --ink'], ['shared/package.json is 2.0.0, and must be ^1.1.0']],
    [['version 1.2.0', 'token --ink', added], []],
  ])('%j has the breaks %j', (after, breaks) => {
    expect(platformBreaks(before, after)).toEqual(breaks);
  });
});
