import type { Api } from '../http/api';
import type { Portal } from '../portal';

export function documentRoutes(_api: Api, _portal: Portal): void {}
