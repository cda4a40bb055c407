import { expect } from 'vitest';
import { Child } from '../../support/child.ts';
import type { Tablet } from '../../support/tablet.ts';

export const ballsOnStage = async (tablet: Tablet) => {
  await tablet.page.locator('sm-app:not([inert])').waitFor();
  return new Child(tablet).read((editor) => editor.scene.props.length);
};

/** A spot in the sky that is free for the nth ball. */
export const spot = (index: number) => ({
  x: 220 + (index % 12) * 64,
  y: 230 + Math.floor(index / 12) * 64,
});

export async function addBalls(tablet: Tablet, count: number): Promise<void> {
  const before = await ballsOnStage(tablet);
  await tablet.press('Things');
  for (let index = before; index < before + count; index++) await tablet.hand.tap(spot(index));
  await expect.poll(() => ballsOnStage(tablet)).toBe(before + count);
}

export async function typeName(tablet: Tablet, name: string): Promise<void> {
  await tablet.page.getByRole('textbox', { name: 'Name' }).fill(name);
}

export async function passGate(tablet: Tablet): Promise<void> {
  const [a, b] = (await tablet.page.getByText(/\d+ × \d/).innerText()).match(/\d+/g)!.map(Number);
  for (const digit of String(a * b)) await tablet.press(digit);
}

export async function enterCorner(tablet: Tablet, page: string): Promise<void> {
  await tablet.press('Grown-ups');
  await passGate(tablet);
  await tablet.press(page);
}

export async function storiesAtHome(tablet: Tablet): Promise<string[]> {
  await tablet.page.locator('sm-home').waitFor();
  return tablet.page.locator('sm-story-card .name').allInnerTexts();
}

/** Read straight from IndexedDB, once every write begun before has ended. */
export const everyRecord = (tablet: Tablet) =>
  tablet.page.evaluate(async () => {
    const result = (request) =>
      new Promise((done) => (request.onsuccess = () => done(request.result)));
    const db = (await result(indexedDB.open('stickman-stage'))) as IDBDatabase;
    const names = [...db.objectStoreNames];
    const reading = db.transaction(names);
    const records = await Promise.all(
      names.map((name) => result(reading.objectStore(name).getAll())),
    );
    db.close();
    return Object.fromEntries(names.map((name, index) => [name, records[index]]));
  });

export async function ballsOnDisk(tablet: Tablet): Promise<number[]> {
  const { versions } = await everyRecord(tablet);
  const newest = new Map<string, string>(versions.map(({ storyId, text }) => [storyId, text]));
  return [...newest.values()].map((text) => JSON.parse(text).scenes[0].props.length).sort();
}
