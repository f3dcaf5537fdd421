/** Each line of an answer as it arrives, parsed as JSON. */
export async function* readJsonLines({ body }: Response): AsyncGenerator<object> {
  // Safari cannot iterate over a stream.
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = '';
  for (let part = await reader?.read(); part?.value !== undefined; part = await reader?.read()) {
    const lines = (rest + part.value).split('\n');
    rest = lines.pop() ?? '';
    for (const line of lines) yield JSON.parse(line) as object;
  }
  if (rest) yield JSON.parse(rest) as object;
}
