import { useEffect, useMemo, useState } from 'react';

import type { Workspace } from '../editor/Workspace';
import { sameName } from '../graph/xml';
import type { NodeKind, Project } from '../protocol';
import { includedPath, portsOf, readTreeFile, type TreeFile } from './treeFile';

/** A tree that a `<SubTree>` can name. */
export interface Subtree {
  id: string;
  path: string;
  index: number;
  ports: NodeKind['ports'];
}

function subtreesIn(path: string, file: TreeFile): Subtree[] {
  return file.trees.map(({ id }, index) => ({ id, path, index, ports: portsOf(file, id) }));
}

/** Those of these files and of all that they include, but for `own`. One that cannot be read has none. */
async function subtreesBeyond(own: string, paths: string[], workspace: Workspace, project: Project) {
  const listed = workspace.list(project).map(({ path }) => path);
  const seen = new Set([own]);
  const gather = async (wanted: string): Promise<Subtree[]> => {
    const path = listed.find((one) => one === wanted) ?? listed.find((one) => sameName(one, wanted));
    if (path === undefined || seen.has(path)) {
      return [];
    }
    seen.add(path);
    const file = readTreeFile(await workspace.textOf(path).catch(() => ''));
    const deeper = await Promise.all(file?.includes.map((relative) => gather(includedPath(path, relative))) ?? []);
    return file ? [...subtreesIn(path, file), ...deeper.flat()] : [];
  };
  return (await Promise.all(paths.map(gather))).flat();
}

/** All that a file can name: its own, those that it includes, and those of the file that it is read `within`. */
export function useSubtrees(workspace: Workspace, project: Project, path: string, file: TreeFile, within?: string) {
  const paths = [...file.includes.map((relative) => includedPath(path, relative)), within ?? ''].join('\n');
  const coming = useMemo(
    () => subtreesBeyond(path, paths.split('\n'), workspace, project),
    [workspace, project, path, paths],
  );
  const [others, setOthers] = useState<Subtree[]>([]);
  useEffect(() => {
    let isWanted = true;
    void coming.then((found) => isWanted && setOthers(found));
    return () => {
      isWanted = false;
    };
  }, [coming]);
  const own = subtreesIn(path, file);
  return {
    subtrees: [...own, ...others],
    /** It waits for the other files, if they are still being read. */
    findSubtree: async (id: string) => own.find((one) => one.id === id) ?? (await coming).find((one) => one.id === id),
  };
}
