import type { Api } from '../../foundation/http/api';

/** Adds routes whose body is a file, in a scope that keeps its parser from the other routes. */
export function takeFiles(api: Api, addRoutes: (scope: Api) => void): void {
  void api.register((scope: Api, _options, done) => {
    // Browsers label a CSV file in many ways, so the content alone says what it is.
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, parsed) =>
      parsed(null, body),
    );
    addRoutes(scope);
    done();
  });
}
