import type { Key, ReactNode } from 'react';
import styles from './table.module.css';

export interface Column<Item> {
  title: string;
  cell: (item: Item) => ReactNode;
  /** For amounts and buttons. */
  align?: 'end';
}

interface TableProps<Item> {
  label: string;
  /** The first names its row. */
  columns: Column<Item>[];
  items: readonly Item[];
  keyOf: (item: Item) => Key;
  /** What to say when there are no items. */
  empty: ReactNode;
}

/** On a narrow screen each row becomes a block, with a label before each cell. */
export function Table<Item>({ label, columns, items, keyOf, empty }: TableProps<Item>): ReactNode {
  if (items.length === 0) return <p className={styles.empty}>{empty}</p>;
  return (
    <table className={styles.table} aria-label={label}>
      <thead>
        <tr>
          {columns.map(({ title, align }) => (
            <th key={title} scope="col" data-align={align}>
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {items.map((item) => (
          <tr key={keyOf(item)}>
            {columns.map(({ title, cell, align }, index) =>
              index === 0 ? (
                <th key={title} scope="row">
                  {cell(item)}
                </th>
              ) : (
                <td key={title} data-label={title} data-align={align}>
                  <div>{cell(item)}</div>
                </td>
              ),
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A quieter second line in a cell. */
export function Detail({ children }: { children: ReactNode }): ReactNode {
  return <span className={styles.detail}>{children}</span>;
}
