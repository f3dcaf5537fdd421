import {
  listTranslationsCall,
  type BrandTranslations,
  type TranslatedText,
} from '@gangway/shared/contract';
import { counted, type Language } from '@gangway/shared/domain';
import { Link } from '@gangway/shared/platform';
import { Card, Choice } from '@gangway/shared/ui';
import { useState, type ReactNode } from 'react';
import { Heading } from '../common/heading';
import { languageName } from '../common/language-name';
import { LoadedPage } from '../common/loaded';
import { officePaths } from '../common/office-paths';
import { useOfficeQuery } from '../common/queries';
import { TranslationForm, type TranslationPlace } from './translation-form';

const keyOf = ({ kind, text }: TranslatedText) => `${kind} ${text}`;

function Translations({ brandName, texts, ...place }: BrandTranslations & TranslationPlace) {
  // Fixed when the box is ticked, so that a text does not vanish from under the person who saves it.
  const [hidden, setHidden] = useState<Set<string>>();
  const done = texts.filter(({ translation }) => translation);
  const missing = texts.length - done.length;
  const isShown = (text: TranslatedText) => !hidden?.has(keyOf(text));
  const sections = [...new Set(texts.map(({ section }) => section))];

  return (
    <>
      <Card>
        <Heading
          title={`${languageName(place.language)} translations`}
          subtitle={<Link to={officePaths.brand(place.abbr)}>{brandName}</Link>}
        />
        <p role="status">
          {missing === 0
            ? 'Every text is translated.'
            : `Missing: ${missing} of ${counted(texts.length, 'text')}. Guests read those as they stand here.`}
        </p>
        <Choice
          type="checkbox"
          label="Show only what is missing"
          checked={hidden !== undefined}
          onChange={({ target }) =>
            setHidden(target.checked ? new Set(done.map(keyOf)) : undefined)
          }
        />
      </Card>
      {sections.map((section) => {
        const own = texts.filter((text) => text.section === section);
        // Hidden and not removed, which would lose what is typed.
        return (
          <div key={section} hidden={!own.some(isShown)}>
            <Card title={section}>
              {own.map((text) => (
                <div key={keyOf(text)} hidden={!isShown(text)}>
                  <TranslationForm {...place} entry={text} />
                </div>
              ))}
            </Card>
          </div>
        );
      })}
    </>
  );
}

export function TranslationsPage(props: { abbr: string; language: Language }): ReactNode {
  const query = useOfficeQuery(listTranslationsCall, { query: props });
  return (
    <LoadedPage query={query} missing={`There is no brand ${props.abbr}.`}>
      {(data) => <Translations {...data} {...props} reload={query.refetch} />}
    </LoadedPage>
  );
}
