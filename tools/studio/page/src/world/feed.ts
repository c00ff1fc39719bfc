// Keeps asking the server for frames, for as long as the page is open.

import { api, connection, messageOf } from '../api';
import { currentTab, editMachine } from '../shell/navigation';
import { Store } from '../store';
import { type Moment, readFrame, readGround, type Stage } from './moment';
import { reveal, selected } from './selection';

/** Every frame, for the map. */
export const latest = new Store<Moment | null>(null);

/** While it plays, only a few frames a second: for React, and for figures that a person can read. */
export const shown = new Store<Moment | null>(null);

/** Why there is no world to show, although the server answers. */
export const failure = new Store<string | null>(null);

const mapIntervalMs = 30;
const panelIntervalMs = 200;
const retryMs = 1000;

const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

async function fetchStage(known: Stage | null, version: number): Promise<Stage> {
  const scene = await api.scene(version);
  const ground =
    known?.scene.groundVersion === scene.groundVersion ? known.ground : readGround(await api.ground(), scene);
  return { scene, ground, indexOf: new Map(scene.npcs.map(({ handle }, index) => [handle, index])) };
}

let shownAt = 0;

function publish(moment: Moment): void {
  const before = shown.get()?.frame;
  const { playing, notice, detail } = moment.frame;
  latest.set(moment);
  const isSteadyPlay = playing && before?.playing && detail?.handle === before.detail?.handle;
  if (!isSteadyPlay || performance.now() - shownAt >= panelIntervalMs) {
    shownAt = performance.now();
    shown.set(moment);
  }
  if (notice?.npc && (!before?.notice || before.tick !== moment.frame.tick)) {
    reveal(notice.npc);
  }
}

/** When a machine or a tree keeps the scenario from loading, the editor opens on it. */
function noteFailure(problem: string | null): void {
  const culprit = /[/\\](machines|trees)[/\\]([^/\\\n]+\.xml)(?=:)/i.exec(problem ?? '');
  if (culprit && failure.get() === null) {
    editMachine(`${culprit[1].toLowerCase()}/${culprit[2]}`);
  }
  failure.set(problem);
}

function intervalMs(): number {
  if (document.hidden) {
    return retryMs;
  }
  return currentTab.get() === 'World' ? mapIntervalMs : panelIntervalMs;
}

export async function followWorld(): Promise<never> {
  let stage: Stage | null = null;
  let serial = 0;
  let asking = new AbortController();
  selected.subscribe(() => asking.abort());

  for (;;) {
    // A new selection cannot wait for the next frame, which never comes while the world is paused.
    if (asking.signal.aborted) {
      asking = new AbortController();
      serial = 0;
    }
    const pace = sleep(intervalMs());
    try {
      const { frame, crowd } = readFrame(await api.frame(serial, selected.get(), asking.signal));
      if (stage?.scene.version !== frame.sceneVersion) {
        stage = await fetchStage(stage, frame.sceneVersion);
      }
      if (frame.serial !== serial && stage.scene.version === frame.sceneVersion) {
        serial = frame.serial;
        failure.set(null);
        publish({ ...stage, frame, crowd });
      }
      await pace;
    } catch (error) {
      if (!asking.signal.aborted) {
        // The next to answer may be a new start, whose serials and versions begin again.
        stage = null;
        serial = 0;
        noteFailure(connection.get() === 'connected' ? messageOf(error) : null);
        await sleep(retryMs);
      }
    }
  }
}
