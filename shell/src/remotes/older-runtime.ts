// A remote that was built with `@module-federation/enhanced` expects its host to have left this here.
import * as runtimeCore from '@module-federation/runtime-core';

Object.assign(window, { _FEDERATION_RUNTIME_CORE: runtimeCore });
