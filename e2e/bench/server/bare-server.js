// The yardstick for throughput: it sends the statements that Gangway sent, and answers their rows.
import Fastify from 'fastify';
import { readFileSync } from 'node:fs';
import pg from 'pg';

const recorded = JSON.parse(readFileSync(process.argv[2], 'utf8'));
const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL });
const app = Fastify();

app.get('/healthz', () => 'ok');
app.all('/calls/:index', async ({ params }) => {
  const reply = [];
  const client = await pool.connect();
  for (const statement of recorded[params.index]) {
    reply.push((await client.query({ ...statement, rowMode: 'array' })).rows);
  }
  client.release();
  return reply;
});
await app.listen({ host: '127.0.0.1', port: Number(process.env.PORT) });
