// An NPC gets its behaviour from the disk, so that must hold just what is on the screen.
import { api } from '../api';
import type { AnyDocument } from './OpenDocument';
import type { Saving } from './saving';

/** Throws, with words for the user, unless the file is as it is shown, and has no errors. */
export async function checkGivable(open: AnyDocument, saving: Saving): Promise<void> {
  const { origin, text } = open.snapshot.get();
  const [file, { messages }] = await Promise.all([api.machine(origin.path), api.review({ path: origin.path, text })]);
  if (file.text !== text) {
    await saving.follow(open);
    throw new Error(`${origin.name} has changed on disk. Look at it as it is now, and then give it again.`);
  }
  const error = messages.find(({ level }) => level === 'error');
  if (error) {
    throw new Error(`No NPC can follow ${origin.name} until its errors are mended: ${error.text}`);
  }
}
