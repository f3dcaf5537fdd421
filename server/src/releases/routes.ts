import type { Api } from '../http/api';
import type { Portal } from '../portal';

export function releaseRoutes(_api: Api, _portal: Portal): void {}
