/** The result of a statement that cannot but return one row, such as an insert. */
export function theRow<Row>([row]: readonly Row[]): Row {
  if (row === undefined) throw new Error('The statement returned no row.');
  return row;
}
