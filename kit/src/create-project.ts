import { installDir } from '@gangway/server/cli';
import { remoteNameField } from '@gangway/shared/contract';
import { existsSync } from 'node:fs';
import { mkdir, readFile, readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { extract } from 'tar';
import { putKit } from './put-kit';

/** `packing-list` is "Packing list". */
function titleOf(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1).replaceAll('-', ' ').trimEnd();
}

export async function createProject(name: string, folder: string): Promise<void> {
  if (!remoteNameField.safeParse(name).success || name === 'shell') {
    throw new Error(
      `"${name}" cannot name a remote. Use up to 40 lower-case letters, digits and dashes, such as packing-list, and not "shell".`,
    );
  }
  // A repository that has just been made may be filled.
  if (existsSync(folder) && (await readdir(folder)).some((file) => file !== '.git')) {
    throw new Error(`${folder} is not empty. Name a new folder.`);
  }

  await mkdir(folder, { recursive: true });
  const files: string[] = [];
  await extract({
    file: join(installDir, 'kit/dist/template.tgz'),
    cwd: folder,
    onReadEntry: ({ type, path }) => void (type === 'File' && files.push(join(folder, path))),
  });
  for (const file of files) {
    const text = await readFile(file, 'utf8');
    await writeFile(file, text.replaceAll('__name__', name).replaceAll('__Title__', titleOf(name)));
  }
  await putKit(folder);
}
