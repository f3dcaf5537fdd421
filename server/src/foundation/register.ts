/**
 * What the floors above hand down to this one, as types only: `schema` from the records, and
 * `writers` from the documents' thread. Each adds its member with `declare module`.
 */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Register {}
