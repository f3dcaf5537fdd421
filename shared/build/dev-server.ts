import { responseInterceptor } from 'http-proxy-middleware';
import type { Configuration } from 'webpack';
import type { Configuration as DevServer } from 'webpack-dev-server';
import type { LiveRelease } from '../contract';
import { tabReleasesCall } from '../contract/releases/calls';
import { DEV_SHELL_PATH, SITE_CONFIG_ID, releasePath } from '../contract/site';
import type { Build } from './base-config';

/**
 * Stands in front of a running demo, and answers for one remote from source. It changes that remote's
 * line in the release map, and swaps the shell for its build with React's development version.
 */
export function devServerConfig(
  { remote, id, container }: Build,
  { entry, ...declared }: Pick<LiveRelease, 'entry' | 'pages' | 'languages'>,
  portalUrl: string,
): Configuration & { devServer: DevServer } {
  const fromSource: LiveRelease = {
    id,
    container,
    entry: releasePath(remote, id) + entry,
    integrity: '',
    isStandalone: true,
    ...declared,
  };

  function withRemote(json: string): string {
    const { releases, ...rest } = JSON.parse(json) as { releases?: object };
    const changed = { ...rest, releases: { ...releases, [remote]: fromSource } };
    return JSON.stringify(changed).replaceAll('<', '\\u003c');
  }

  function swapInPage(page: string): string {
    return page
      .replace(new RegExp(`(?<=id="${SITE_CONFIG_ID}">)[^<]*`), withRemote)
      .replace(new RegExp(`<link rel="preload"[^>]*"/releases/${remote}/[^>]*>`, 'g'), '')
      .replace(
        /"?\/releases\/shell\/[^/]+\/(main\.\w+|[\w-]+\.woff2)"?( integrity="[^"]*")?/g,
        `"${DEV_SHELL_PATH}$1"`,
      );
  }

  const swap = responseInterceptor((body, _response, { url = '' }) =>
    Promise.resolve(
      (url.startsWith(tabReleasesCall.path) ? withRemote : swapInPage)(body.toString()),
    ),
  );

  return {
    mode: 'development',
    // Not the default, which uses eval: the CSP is the real one.
    devtool: 'cheap-module-source-map',
    // Ids that count up would change with each new import, under the modules that stay loaded.
    optimization: { moduleIds: 'named', chunkIds: 'named' },
    devServer: {
      host: '127.0.0.1',
      port: process.env.PORT || 3000,
      static: false,
      hot: true,
      client: { overlay: { errors: true, warnings: false, runtimeErrors: false }, logging: 'warn' },
      proxy: [
        {
          context: (path, { headers }) =>
            path === tabReleasesCall.path ||
            (Boolean(headers.accept?.includes('text/html')) && !path.startsWith('/demo/')),
          target: portalUrl,
          logLevel: 'warn',
          selfHandleResponse: true,
          onProxyRes: (response, request, reply) => void swap(response, request, reply),
        },
        {
          context: (path) => !path.startsWith(releasePath(remote, id)),
          target: portalUrl,
          logLevel: 'warn',
        },
      ],
    },
  };
}
