import styles from './tone.module.css';

export type Tone = 'info' | 'success' | 'warning' | 'danger';

export function toneClass(tone: Tone): string | undefined {
  return styles[tone];
}
