import { callApi } from '@gangway/shared/client';
import { EDIT_CONFLICT, editTranslationCall, type TranslatedText } from '@gangway/shared/contract';
import type { Language } from '@gangway/shared/domain';
import { ApiError, describeFailure, toast } from '@gangway/shared/platform';
import { Badge, Button, controlClass, Notice, useSubmit } from '@gangway/shared/ui';
import { useId, useState, type ReactNode } from 'react';
import { Row } from '../common/row';
import styles from './translation-form.module.css';

export interface TranslationPlace {
  abbr: string;
  language: Language;
  /** Settles once the page shows what is stored. */
  reload: () => Promise<{ isError: boolean }>;
}

const HINTS = {
  plain: null,
  html: 'This is HTML. Keep its tags and links.',
  terms: 'Guests who have accepted keep the words that they read, and are not asked again.',
};

interface Draft {
  /** What was stored when the typing began, which tells the server of a colleague's save. */
  before: string;
  typed: string;
}

/** Outside the page, so that following a link and coming back loses nothing. */
const drafts = new Map<string, Draft | undefined>();

const CHARACTERS_PER_ROW = 45;
const MOST_ROWS = 16;

function rowsFor(text: string): number {
  const rows = text.split('\n').map((line) => Math.ceil(line.length / CHARACTERS_PER_ROW) || 1);
  return Math.min(
    MOST_ROWS,
    rows.reduce((sum, each) => sum + each),
  );
}

/** One text beside its translation, which is saved by itself. */
export function TranslationForm({
  abbr,
  language,
  reload,
  entry: { kind, text, translation },
}: TranslationPlace & { entry: TranslatedText }): ReactNode {
  const id = useId();
  const key = [abbr, language, kind, text].join();
  const [draft, showDraft] = useState(drafts.get(key));
  const [isOvertaken, setIsOvertaken] = useState(false);

  function setDraft(next?: Draft) {
    drafts.set(key, next);
    showDraft(next);
  }

  function close() {
    setDraft(undefined);
    setIsOvertaken(false);
    clearError();
    // The button that has the focus is about to go.
    if (document.activeElement?.matches('button, body')) document.getElementById(id)?.focus();
  }

  const { onSubmit, isPending, error, clearError } = useSubmit({
    async send() {
      if (!draft) return;
      const before = isOvertaken ? translation : draft.before;
      try {
        await callApi(editTranslationCall, {
          body: { abbr, language, kind, text, before, translation: draft.typed },
        });
      } catch (refusal) {
        const isConflict = refusal instanceof ApiError && refusal.code === EDIT_CONFLICT;
        if (!isConflict || (await reload()).isError) throw refusal;
        return setIsOvertaken(true);
      }
      toast.success('Saved');
      // If that read fails, closing would show the old translation as though the save were lost.
      if (!(await reload()).isError) close();
    },
  });

  const value = draft?.typed ?? translation;
  return (
    <form className={styles.pair} noValidate onSubmit={onSubmit}>
      <div className={styles.side}>
        <label htmlFor={id} className={styles.words}>
          {text}
        </label>
        {!translation && <Badge tone="warning">Missing</Badge>}
      </div>
      <div className={styles.side}>
        <textarea
          id={id}
          lang={language}
          className={controlClass}
          rows={Math.max(rowsFor(text), rowsFor(value))}
          aria-describedby={HINTS[kind] ? `${id}-hint` : undefined}
          readOnly={isPending}
          value={value}
          onChange={({ target }) =>
            setDraft({ before: draft?.before ?? translation, typed: target.value })
          }
        />
        {HINTS[kind] && (
          <p id={`${id}-hint`} className={styles.hint}>
            {HINTS[kind]}
          </p>
        )}
        {isOvertaken && (
          <Notice tone="warning" role="alert">
            <span className={styles.words}>
              {translation
                ? `Someone has meanwhile saved “${translation}”.`
                : 'Someone has meanwhile removed this translation.'}{' '}
              Save again to put yours in its place.
            </span>
          </Notice>
        )}
        {error !== undefined && (
          <Notice tone="danger" role="alert">
            {describeFailure(error)}
          </Notice>
        )}
        {draft && (
          <Row>
            <Button type="submit" isLoading={isPending}>
              Save
            </Button>
            <Button look="secondary" disabled={isPending} onClick={close}>
              Cancel
            </Button>
          </Row>
        )}
      </div>
    </form>
  );
}
