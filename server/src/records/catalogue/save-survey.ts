import type { CatalogueBrand } from '@gangway/shared/contract';
import type { SurveyQuestion } from '@gangway/shared/domain';
import { and, eq } from 'drizzle-orm';
import type { Database } from '../../foundation/database/database';
import { surveys } from './tables';

type ListedSurvey = NonNullable<CatalogueBrand['survey']>;

/** An answer names only its option, so option ids run on through the whole survey. */
function numbered({ questions }: ListedSurvey): SurveyQuestion[] {
  let optionId = 0;
  return questions.map(({ text, multiple, options }, index) => ({
    id: index + 1,
    text,
    allowsMany: multiple,
    options: options.map((option) => ({ id: ++optionId, text: option.text, isOpen: option.open })),
  }));
}

/** Makes `listed` the brand's current survey, and says whether that took a new row. */
export async function saveSurvey(
  tx: Database,
  brandId: number,
  listed: CatalogueBrand['survey'],
): Promise<boolean> {
  const isCurrent = and(eq(surveys.brandId, brandId), eq(surveys.isCurrent, true));
  const survey = listed && { description: listed.description, questions: numbered(listed) };
  if (survey) {
    const isSame = and(
      eq(surveys.description, survey.description),
      eq(surveys.questions, survey.questions),
    );
    if ((await tx.$count(surveys, and(isCurrent, isSame))) > 0) return false;
  }
  await tx.update(surveys).set({ isCurrent: false }).where(isCurrent);
  if (survey) await tx.insert(surveys).values({ brandId, ...survey });
  return Boolean(survey);
}
