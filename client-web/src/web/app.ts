// The page's one App.
import { createApp } from '../core/app';
import { browserPlatform } from './browser-platform';

export const app = createApp(browserPlatform);
