import { responseInterceptor } from 'http-proxy-middleware';
import type { Configuration } from 'webpack';
import type { Configuration as DevServer } from 'webpack-dev-server';
import type { LiveRelease } from '../contract';
import { tabReleasesCall } from '../contract/releases/calls';
import { releasePath } from '../contract/site';
import type { Build } from './base-config';

/**
 * Stands in front of a running portal, and answers for one remote from source. It changes only that
 * remote's line in the release map, so the shell that loads it is the one that guests get.
 */
export function devServerConfig(
  { remote, id, container }: Build,
  entry: string,
  portalUrl: string,
): Configuration & { devServer: DevServer } {
  const fromSource: LiveRelease = {
    id,
    container,
    entry: releasePath(remote, id) + entry,
    integrity: '',
  };
  const mapLine = new RegExp(`"${remote}":{"id":[^}]*}`);
  const preloadLinks = new RegExp(`<link rel="preload"[^>]*"/releases/${remote}/[^>]*>`, 'g');
  const swapRemote = responseInterceptor((body) =>
    Promise.resolve(
      body
        .toString()
        .replace(mapLine, `"${remote}":${JSON.stringify(fromSource)}`)
        .replace(preloadLinks, ''),
    ),
  );

  return {
    mode: 'development',
    // Not the default, which uses eval: the CSP is the real one.
    devtool: 'cheap-module-source-map',
    devServer: {
      host: '127.0.0.1',
      port: process.env.PORT || 3000,
      static: false,
      hot: false,
      client: { overlay: false, logging: 'warn' },
      proxy: [
        {
          context: (path, { headers }) =>
            path === tabReleasesCall.path ||
            (headers['sec-fetch-dest'] === 'document' && !path.startsWith('/demo/')),
          target: portalUrl,
          logLevel: 'warn',
          selfHandleResponse: true,
          onProxyRes: (answer, request, response) => void swapRemote(answer, request, response),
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
