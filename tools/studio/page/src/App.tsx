import './shell/shell.css';

import { Gauge, Keyboard, Map, Workflow } from 'lucide-react';
import { useState } from 'react';

import { Cost } from './cost/Cost';
import { Editor } from './editor/Editor';
import { useStore } from './store';
import { EditBanner } from './world/EditBanner';
import { reveal } from './world/selection';
import { Transport } from './world/Transport';
import { World } from './world/World';
import { WorldPicker } from './world/WorldPicker';
import { ConnectionBanner } from './shell/ConnectionBanner';
import { Button } from './shell/controls';
import { Questions } from './shell/Dialog';
import { currentTab } from './shell/navigation';
import { useShortcuts } from './shell/shortcuts';
import { ShortcutSheet } from './shell/ShortcutSheet';
import { Toasts } from './shell/Toasts';
import { Tooltip } from './shell/Tooltip';

const tabs = [
  { name: 'Editor', icon: Workflow, keys: 'Alt+1', tip: 'Draw a state machine' },
  { name: 'World', icon: Map, keys: 'Alt+2', tip: 'Watch it run' },
  { name: 'Cost', icon: Gauge, keys: 'Alt+3', tip: 'See what it costs' },
] as const;

function watch(npc: number): void {
  currentTab.set('World');
  reveal(npc);
}

export function App() {
  const tab = useStore(currentTab);
  const [showsSheet, setShowsSheet] = useState(false);
  useShortcuts('Studio', [
    ...tabs.map(({ name, keys }) => ({ keys, label: name, whileTyping: true, run: () => currentTab.set(name) })),
    { keys: '?', label: 'This sheet', run: () => setShowsSheet(true) },
  ]);

  return (
    <div className="app">
      <header className="top-bar toolbar">
        <h1>
          <img src="icon.svg" alt="" width={24} height={24} />
          Ebertan <span className="faint">Studio</span>
        </h1>
        <nav role="tablist">
          {tabs.map(({ name, icon: Icon, keys, tip }) => (
            <button
              key={name}
              role="tab"
              aria-selected={name === tab}
              data-tip={tip}
              data-keys={keys}
              onClick={() => currentTab.set(name)}
            >
              <Icon size={15} />
              {name}
            </button>
          ))}
        </nav>
        <span className="spacer" />
        <WorldPicker />
        <Button icon={Keyboard} tip="Keyboard shortcuts" keys="?" onClick={() => setShowsSheet(true)} />
      </header>
      <ConnectionBanner />
      {tab !== 'Editor' && <EditBanner />}
      <main>
        <div className="tab-panel" role="tabpanel" aria-label="Editor" hidden={tab !== 'Editor'}>
          <Editor active={tab === 'Editor'} onWatch={watch} />
        </div>
        <div className="tab-panel" role="tabpanel" aria-label="World" hidden={tab !== 'World'}>
          <World active={tab === 'World'} />
        </div>
        <div className="tab-panel" role="tabpanel" aria-label="Cost" hidden={tab !== 'Cost'}>
          {tab === 'Cost' && <Cost />}
        </div>
      </main>
      {tab !== 'Editor' && <Transport />}
      {showsSheet && <ShortcutSheet onClose={() => setShowsSheet(false)} />}
      <Questions />
      <Toasts />
      <Tooltip />
    </div>
  );
}
