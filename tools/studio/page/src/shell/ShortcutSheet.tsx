import { useStore } from '../store';
import { Keys } from './controls';
import { Dialog } from './Dialog';
import { shortcutGroups } from './shortcuts';

export function ShortcutSheet({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title="Keyboard shortcuts" onClose={onClose} wide>
      <div className="shortcut-sheet">
        {useStore(shortcutGroups).map(({ title, shortcuts }) => (
          <section key={title}>
            <h3 className="caption">{title}</h3>
            {shortcuts.map(({ keys, label }) => (
              <p key={label}>
                {label}
                <Keys keys={[keys].flat()[0]} />
              </p>
            ))}
          </section>
        ))}
      </div>
    </Dialog>
  );
}
