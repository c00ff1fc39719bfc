// An NPC gets its behaviour from the disk, so that must hold just what is on the screen.
import { api } from '../api';
import type { TextSnapshot } from './OpenDocument';

/** Throws, with words for the user, unless the file is as it was shown, and has no errors. */
export async function checkGivable({ origin: { name, path }, text }: TextSnapshot): Promise<void> {
  const [file, { messages }] = await Promise.all([api.machine(path), api.review({ path, text })]);
  if (file.text !== text) {
    throw new Error(`${name} was not given to the NPC, because it has changed on disk. Review it, and try again.`);
  }
  const error = messages.find(({ level }) => level === 'error');
  if (error) {
    throw new Error(`No NPC can follow ${name} until its errors are fixed: ${error.text}`);
  }
}
