import pg from 'pg';

export async function withDatabase<Value>(
  url: string,
  work: (client: pg.Client) => Promise<Value>,
): Promise<Value> {
  const client = new pg.Client(url);
  await client.connect();
  return work(client).finally(() => client.end());
}

/** So that no vacuum of a finished round takes the CPU from the next. */
export async function dropDatabase(url: string): Promise<void> {
  await withDatabase(new URL('/postgres', url).href, (client) =>
    client.query(`drop database ${new URL(url).pathname.slice(1)} with (force)`),
  );
}
