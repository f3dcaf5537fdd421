export interface SurveyQuestion {
  id: number;
  text: string;
  allowsMany: boolean;
  options: { id: number; text: string; isOpen: boolean }[];
}

export interface Survey {
  id: number;
  description: string;
  questions: SurveyQuestion[];
}

/** An option that was picked. `text` is what the guest wrote, for an open one. */
export interface SurveyChoice {
  optionId: number;
  text: string;
}

export interface SurveyAnswer {
  questionId: number;
  choices: SurveyChoice[];
}

/** One of the question's own options, or several where it allows, with words for each open one. */
export function answersQuestion(
  question: SurveyQuestion,
  choices: readonly SurveyChoice[],
): boolean {
  const picked = question.options.filter(({ id, isOpen }) =>
    choices.some(({ optionId, text }) => optionId === id && (!isOpen || text !== '')),
  );
  if (picked.length !== choices.length) return false;
  return question.allowsMany ? picked.length > 0 : picked.length === 1;
}
