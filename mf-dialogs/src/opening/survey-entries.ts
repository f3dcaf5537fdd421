import { messages } from '@gangway/shared/contract';
import {
  inLanguage,
  normaliseText,
  type SurveyAnswer,
  type SurveyQuestion,
} from '@gangway/shared/domain';
import * as z from 'zod/mini';
import { requiredLine } from '../form/rules';

/** What one question's controls hold. */
export interface Entry {
  /** A dropdown's option id, or those of the ticked boxes. A lone box gives `false` for none. */
  picked: string | string[] | false;
  /** The open answers, by the position of their option. */
  texts: string[];
}

export interface SurveyEntries {
  entries: Entry[];
}

export function blankEntry({ allowsMany, options }: SurveyQuestion): Entry {
  return { picked: allowsMany ? [] : '', texts: options.map(() => '') };
}

/** The options that are picked, each with its position in the question. */
export function pickedOptions(
  { options }: SurveyQuestion,
  entry: Entry | undefined,
): (SurveyQuestion['options'][number] & { at: number })[] {
  const ids = [entry?.picked].flat();
  return options.map((option, at) => ({ ...option, at })).filter(({ id }) => ids.includes(`${id}`));
}

export function toAnswer(question: SurveyQuestion, entry: Entry | undefined): SurveyAnswer {
  const choices = pickedOptions(question, entry).map(({ id, isOpen, at }) => ({
    optionId: id,
    text: isOpen ? normaliseText(entry?.texts[at] ?? '') : '',
  }));
  return { questionId: question.id, choices };
}

export function surveySchema(
  questions: readonly SurveyQuestion[],
): z.ZodMiniType<SurveyEntries, SurveyEntries> {
  const required = inLanguage('en', () => messages.required);
  return z.custom<SurveyEntries>().check(({ value: { entries }, issues }) => {
    for (const [index, question] of questions.entries()) {
      const report = (message: string, ...path: (string | number)[]) =>
        issues.push({ code: 'custom', input: entries, message, path: ['entries', index, ...path] });
      const picked = pickedOptions(question, entries[index]);
      if (picked.length === 0) report(required, 'picked');
      for (const { at } of picked.filter(({ isOpen }) => isOpen)) {
        const [issue] = requiredLine.safeParse(entries[index]?.texts[at]).error?.issues ?? [];
        if (issue) report(issue.message, 'texts', at);
      }
    }
  });
}
