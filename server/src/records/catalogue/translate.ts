// Which of a brand's texts are translated. `brandTexts` lists them by running these very functions.
import {
  COUNTRY_CODES,
  countryName,
  inLanguage,
  type BankOption,
  type Brand,
  type Extra,
  type Route,
  type Survey,
} from '@gangway/shared/domain';
import type { Translator } from './translator';

const CODES_BY_NAME = inLanguage(
  'en',
  () => new Map(COUNTRY_CODES.map((code) => [countryName(code), code])),
);

export function translateCountry(country: string, { language, say }: Translator): string {
  const code = CODES_BY_NAME.get(country);
  return code ? inLanguage(language, () => countryName(code)) : say(country);
}

export function translateBrand(brand: Brand, { say }: Translator): Brand {
  return {
    ...brand,
    label: say(brand.label),
    fleetLabel: say(brand.fleetLabel),
    guideLabel: brand.guideLabel && say(brand.guideLabel),
    guestNotes: brand.guestNotes.map((note) => say(note)),
    questionsIntroHtml: brand.questionsIntroHtml && say(brand.questionsIntroHtml, 'html'),
    questions: brand.questions.map((question) => ({
      ...question,
      text: say(question.text),
      options: question.options.map((option) => ({ ...option, text: say(option.text) })),
    })),
  };
}

export function translateRoute(route: Route, translator: Translator): Route {
  const { say } = translator;
  return {
    ...route,
    name: say(route.name),
    country: translateCountry(route.country, translator),
    startLocation: route.startLocation && say(route.startLocation),
    endLocation: route.endLocation && say(route.endLocation),
    meetingPoint: route.meetingPoint && say(route.meetingPoint),
    notes: route.notes?.map((note) => say(note)),
    days: route.days?.map(({ day, title, text }) => ({ day, title: say(title), text: say(text) })),
  };
}

export function translateExtra<AnyExtra extends Pick<Extra, 'name' | 'description'>>(
  extra: AnyExtra,
  { say }: Translator,
): AnyExtra {
  return { ...extra, name: say(extra.name), description: say(extra.description) };
}

export function translateSurvey(survey: Survey, { say }: Translator): Survey {
  return {
    ...survey,
    description: say(survey.description),
    questions: survey.questions.map((question) => ({
      ...question,
      text: say(question.text),
      options: question.options.map((option) => ({ ...option, text: say(option.text) })),
    })),
  };
}

/** Never the holder, the bank or a number, which a guest copies into their bank's form. */
export function translateBankOption(option: BankOption, { say }: Translator): BankOption {
  return {
    ...option,
    name: say(option.name),
    accountItems: option.accountItems.map(({ name, value }) => ({ name: say(name), value })),
    noteHtml: option.noteHtml && say(option.noteHtml, 'html'),
  };
}

/**
 * Names the extra in the reader's language, where a payment's stored description is of one, such as
 * `Refund: Wine tasting (2 guests)`. The words around the name are left for `retell`.
 */
export function translateOrder<Described extends { description: string }>(
  described: Described,
  { say }: Translator,
): Described {
  const [, named, guests] = /^(.+)( \(\d+ guests?\))$/.exec(described.description) ?? [];
  const parts = named?.split(': ') ?? [];
  for (const at of parts.keys()) {
    const name = parts.slice(at).join(': ');
    if (say(name) === name) continue;
    return { ...described, description: [...parts.slice(0, at), say(name)].join(': ') + guests };
  }
  return described;
}
