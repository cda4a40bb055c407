/** The impulses at one contact: two pushes that are solved together, a rub and a twist against rolling. */
import { length } from '../../maths/point.ts';
import { PHYSICS, TICK } from '../tuning.ts';
import { wholeOf, type Body } from './body.ts';
import { loosePartsOf } from './linkage.ts';
import { softnessOf } from './softness.ts';
import { SUBSTEP, type Contact, type Pass } from './state.ts';

const SOFT = softnessOf(PHYSICS.contactHertz, 10);
/** Keeps two points that nearly coincide solvable. */
const STEADYING = 1e-3;
/** px short of touching that count as having arrived. */
const ARRIVED = 0.1;
/** The cosine of the most slanting arrival that a surface launches. */
const SQUARELY = 0.7;
/** Two things that stay this many px inside each other for so long are jammed. A hard push would only walk them about. */
const JAM = { depth: 1, seconds: 4, pushOut: 5 };

function kick(contact: Contact, push1: number, push2: number, rub: number, roll: number): void {
  const { a, b, normalX, normalY } = contact;
  const x = (push1 + push2) * normalX - rub * normalY;
  const y = (push1 + push2) * normalY + rub * normalX;
  a.vx += x * a.inverseMass;
  a.vy += y * a.inverseMass;
  b.vx -= x * b.inverseMass;
  b.vy -= y * b.inverseMass;
  a.spin +=
    (push1 * contact.leverA1 + push2 * contact.leverA2 + rub * contact.rubA + roll) *
    a.inverseInertia;
  b.spin -=
    (push1 * contact.leverB1 + push2 * contact.leverB2 + rub * contact.rubB + roll) *
    b.inverseInertia;
}

/** px/s at which the point with these levers parts. */
const parting = ({ a, b, normalX, normalY }: Contact, leverA: number, leverB: number): number =>
  (a.vx - b.vx) * normalX + (a.vy - b.vy) * normalY + a.spin * leverA - b.spin * leverB;

/** px/s at which a point closes, if it will arrive in this substep; else 0. */
function arrival(contact: Contact, gap: number, leverA: number, leverB: number): number {
  const closing = -parting(contact, leverA, leverB);
  return closing > 0 && gap - closing * SUBSTEP < ARRIVED ? closing : 0;
}

/** A surface that launches throws the whole of a thing, once for each time that it has landed elsewhere. */
function launch({ normalX, normalY }: Contact, { tag }: Body, guest: Body, way: number): number {
  const { group } = guest.tag;
  const [x, y] = [normalX * way, normalY * way];
  if (tag.kind === 'terrain' && y < -SQUARELY) group.isLaunched = false;
  if (!tag.launch || group.isLaunched) return 0;
  const speed = tag.launch.x * x + tag.launch.y * y;
  if (speed < SQUARELY * length(tag.launch)) return 0;
  group.isLaunched = true;
  for (const state of loosePartsOf(guest).map(wholeOf)) {
    const lack = Math.max(0, speed - state.vx * x - state.vy * y);
    state.vx += lack * x;
    state.vy += lack * y;
  }
  return speed;
}

/** Notes how fast the two arrive. What meets a fixed body has its rebound solved with all the rest. */
export function noteArrival(contact: Contact): void {
  const { a, b, bodyA, bodyB } = contact;
  const first = arrival(contact, contact.gap1, contact.leverA1, contact.leverB1);
  const second = arrival(contact, contact.gap2, contact.leverA2, contact.leverB2);
  contact.closing = Math.max(first, second);
  contact.rebound1 = contact.rebound2 = 0;
  contact.hasBounced = false;
  const isDead = contact.closing < PHYSICS.leastBounce || contact.sunk > TICK;
  if (!isDead && contact.bounce > 0)
    contact.shortBy ||= Math.max(0, Math.min(contact.gap1, contact.gap2));
  if (isDead || (a.inverseMass && b.inverseMass)) return;
  const least = a.inverseMass
    ? launch(contact, bodyB, bodyA, 1)
    : launch(contact, bodyA, bodyB, -1);
  contact.rebound1 = first && Math.max(first * contact.bounce, least);
  contact.rebound2 = second && Math.max(second * contact.bounce, least);
}

/** Two loose bodies bounce by themselves, so that a knock is handed on down a row. Says if they did. */
export function bounceApart(contact: Contact): boolean {
  const first = arrival(contact, contact.gap1, contact.leverA1, contact.leverB1);
  const second = arrival(contact, contact.gap2, contact.leverA2, contact.leverB2);
  if (Math.max(first, second) < PHYSICS.leastBounce) return false;
  const one = first / (first + second);
  const two = 1 - one;
  const closing = one * first + two * second;
  const give =
    one * one * contact.give1 + 2 * one * two * contact.give12 + two * two * contact.give2;
  const push = ((1 + contact.bounce) * closing) / give;
  kick(contact, push * one, push * two, 0, 0);
  contact.closing = Math.max(contact.closing, closing);
  contact.givenPush += push;
  return (contact.hasBounced = true);
}

/** A gap may close within the substep, and an overlap opens at no more than the push-out speed. */
const leastFor = (gap: number, pushOut: number): number =>
  gap > 0 ? -gap / SUBSTEP : Math.min(-gap * SOFT.rate, pushOut);

/** Sets what each point must do, and begins with the impulses that held in the last substep. */
export function beginContact(contact: Contact): void {
  const { gap1, gap2, rebound1, rebound2, isOnTerrain } = contact;
  contact.sunk = Math.min(gap1, gap2) < -JAM.depth && !isOnTerrain ? contact.sunk + SUBSTEP : 0;
  const pushOut = contact.sunk > JAM.seconds ? JAM.pushOut : PHYSICS.pushOut;
  // Nothing may be pressed into the terrain, however heavy the load on it.
  const soft = isOnTerrain ? 0 : SOFT.give;
  contact.least1 = rebound1 || leastFor(gap1, pushOut);
  contact.least2 = rebound2 || leastFor(gap2, pushOut);
  contact.soft1 = gap1 > 0 || rebound1 ? 0 : soft;
  contact.soft2 = gap2 > 0 || rebound2 ? 0 : soft;
  kick(contact, contact.push1, contact.push2, contact.rub, contact.roll);
}

/** After the bodies have moved: takes the push-out away again, so that it leaves no speed behind. */
export function relaxContact(contact: Contact): void {
  contact.gap1 += SUBSTEP * parting(contact, contact.leverA1, contact.leverB1);
  contact.gap2 += SUBSTEP * parting(contact, contact.leverA2, contact.leverB2);
  contact.soft1 = contact.soft2 = 0;
  if (!contact.rebound1 && contact.gap1 < ARRIVED / 10) contact.least1 = 0;
  if (!contact.rebound2 && contact.gap2 < ARRIVED / 10) contact.least2 = 0;
}

/**
 * The hottest code of all. It works on copies of the six speeds and calls nothing, since V8 makes
 * garbage of every fraction that is handed to or from a function that it has not inlined.
 */
export function solveContact(contact: Contact, pass: Pass): void {
  const { a, b, normalX, normalY, leverA1, leverA2, leverB1, leverB2 } = contact;
  const { give1, give2, give12, push1: old1, push2: old2 } = contact;
  let { vx: ax, vy: ay, spin: aSpin } = a;
  let { vx: bx, vy: by, spin: bSpin } = b;
  // How fast each point would fall short with no push at all.
  const apart = (ax - bx) * normalX + (ay - by) * normalY;
  const parting1 = apart + aSpin * leverA1 - bSpin * leverB1;
  const parting2 = apart + aSpin * leverA2 - bSpin * leverB2;
  const lack1 = contact.least1 - parting1 + give1 * (1 + STEADYING) * old1 + give12 * old2;
  const lack2 = contact.least2 - parting2 + give2 * (1 + STEADYING) * old2 + give12 * old1;
  if (lack1 <= 0 && lack2 <= 0 && old1 + old2 === 0) return;
  const own1 = give1 * (1 + STEADYING + contact.soft1);
  const own2 = give2 * (1 + STEADYING + contact.soft2);
  const determinant = own1 * own2 - give12 * give12;
  let push1 = (own2 * lack1 - give12 * lack2) / determinant;
  let push2 = (own1 * lack2 - give12 * lack1) / determinant;
  if (push1 < 0 || push2 < 0) {
    const isFirst = lack1 > 0 && give12 * lack1 >= own1 * lack2;
    push1 = isFirst ? lack1 / own1 : 0;
    push2 = isFirst ? 0 : Math.max(0, lack2 / own2);
  }
  if (push1 + push2 > contact.most) {
    push1 *= contact.most / (push1 + push2);
    push2 = contact.most - push1;
  }
  const more1 = (contact.push1 = push1) - old1;
  const more2 = (contact.push2 = push2) - old2;
  const { inverseMass: aGive, inverseInertia: aTurn } = a;
  const { inverseMass: bGive, inverseInertia: bTurn } = b;
  ax += (more1 + more2) * normalX * aGive;
  ay += (more1 + more2) * normalY * aGive;
  bx -= (more1 + more2) * normalX * bGive;
  by -= (more1 + more2) * normalY * bGive;
  aSpin += (more1 * leverA1 + more2 * leverA2) * aTurn;
  bSpin -= (more1 * leverB1 + more2 * leverB2) * bTurn;

  if (contact.rolling) {
    const most = contact.rolling * (push1 + push2);
    const wanted = contact.roll + (bSpin - aSpin) / (aTurn + bTurn);
    const roll = Math.min(most, Math.max(-most, wanted)) - contact.roll;
    contact.roll += roll;
    aSpin += roll * aTurn;
    bSpin -= roll * bTurn;
  }
  const { rubA, rubB, rubMass } = contact;
  const slip =
    (ay - by) * normalX - (ax - bx) * normalY + aSpin * rubA - bSpin * rubB - contact.belt;
  const most = contact.friction * (push1 + push2);
  const rub = Math.min(most, Math.max(-most, contact.rub - slip * rubMass)) - contact.rub;
  contact.rub += rub;
  a.vx = ax - rub * normalY * aGive;
  a.vy = ay + rub * normalX * aGive;
  b.vx = bx + rub * normalY * bGive;
  b.vy = by - rub * normalX * bGive;
  a.spin = aSpin + rub * rubA * aTurn;
  b.spin = bSpin - rub * rubB * bTurn;
  pass.error = Math.max(
    pass.error,
    Math.abs(give1 * more1 + give12 * more2),
    Math.abs(give2 * more2 + give12 * more1),
    Math.abs(rub) / rubMass,
  );
}
