import '@fontsource-variable/inter';
import './shell/theme.css';
import './shell/controls.css';

import { createRoot } from 'react-dom/client';

import { App } from './App';
import { ignoreStrayClicks } from './shell/strayClicks';
import { followWorld } from './world/feed';

ignoreStrayClicks();
void followWorld();
createRoot(document.getElementById('root')!).render(<App />);
