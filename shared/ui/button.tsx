import clsx from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import { t } from '../domain';
import styles from './button.module.css';
import { Spinner } from './spinner';

/** `plain` looks like a link. */
export type ButtonLook = 'primary' | 'secondary' | 'plain';

/** For a link that should look like a button. */
export function buttonClass(look: ButtonLook): string {
  return clsx(styles.button, styles[look]);
}

interface ButtonProps extends ComponentProps<'button'> {
  look?: ButtonLook;
  isLoading?: boolean;
}

export function Button({ look = 'primary', isLoading, ...button }: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      {...button}
      className={clsx(buttonClass(look), button.className)}
      // Not `disabled`, which would drop the keyboard's focus.
      aria-disabled={isLoading || undefined}
      onClick={isLoading ? (event) => event.preventDefault() : button.onClick}
    >
      {isLoading ? (
        <>
          <Spinner /> {t('Loading')}
        </>
      ) : (
        button.children
      )}
    </button>
  );
}
