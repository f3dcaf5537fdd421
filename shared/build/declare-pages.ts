import { createRequire } from 'node:module';
import { z } from 'zod';
import {
  remotePagesSchema,
  type MenuEntry,
  type RemotePage,
} from '../contract/releases/page-schemas';
import { pageTranslations } from './words/catalogue-file.js';

/** A page as a team writes it in its webpack config. The icon is the name of one of Lucide's. */
export type PageDeclaration = Omit<RemotePage, 'menu' | 'translations'> & {
  menu?: Omit<MenuEntry, 'icon'> & { icon: string };
};

/** The release carries the icon's shapes, so that the shell needs no set of icons. */
function shapesOf(icon: string): MenuEntry['icon'] {
  try {
    const file = `lucide-react/dist/esm/icons/${icon}.mjs`;
    const { __iconData } = createRequire(import.meta.url)(file) as {
      __iconData: { node: MenuEntry['icon'] };
    };
    return __iconData.node.map(([tag, attributes]) => [
      tag,
      Object.fromEntries(Object.entries(attributes).filter(([name]) => name !== 'key')),
    ]);
  } catch (cause) {
    throw new Error(`"${icon}" is not an icon. Use a name from lucide.dev, such as life-buoy.`, {
      cause,
    });
  }
}

export function declarePages(pages: PageDeclaration[], modules: string[]): RemotePage[] {
  const { data, error } = remotePagesSchema.safeParse(
    pages.map((page) => ({
      ...page,
      ...(page.menu && { menu: { ...page.menu, icon: shapesOf(page.menu.icon) } }),
      translations: pageTranslations('.', page),
    })),
  );
  if (!data) throw new Error(`Check the remote's pages:\n${z.prettifyError(error)}`);
  const lost = data.find(({ module }) => !modules.includes(module));
  if (lost)
    throw new Error(
      `The page at ${lost.path} is ${lost.module}, which the remote does not expose.`,
    );
  return data;
}
