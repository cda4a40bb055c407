import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { registerText } from '../../../src/register/file.ts';
import { joined } from '../../../src/register/names.ts';
import { readRegister } from '../../../src/register/read.ts';
import { SAMPLES } from './samples.ts';

function namesIn(text: string, isList?: boolean) {
  const read = readRegister(text, isList);
  if (!read.ok) return read.error;
  return read.value.entries.filter(({ isChild }) => isChild).map(({ halves }) => joined(halves));
}

test.each(Object.entries(SAMPLES))('%s', (_, [text, names]) => {
  expect(namesIn(text)).toEqual(names);
});

test('the teacher settles whether a comma parts two children', () => {
  expect(namesIn('Ana, Ben\nCai, Dee', true)).toEqual(['Ana', 'Ben', 'Cai', 'Dee']);
  expect(namesIn('Silva, Ana', false)).toEqual(['Ana Silva']);
});

test('a line that is taken for a title is still offered', () => {
  const entries = [{ halves: ['Miss Ana', ''], isChild: false }, { isChild: true }];
  expect(readRegister('Miss Ana\nBen')).toMatchObject({ value: { entries } });
});

test('any class reads back from any layout', () => {
  const given = fc.constantFrom('Ana', 'Zoë', 'Jean-Luc', 'Mary Jane', 'Оля', 'Đức', 'May', 'Bo');
  const surnames = ['Silva', 'O’Neil', 'van der Berg', 'Page', 'Ng', 'Müller', 'Коваль', 'Li'];
  const layouts: [string, (first: string, last: string, n: number) => string][] = [
    ['', (first, last) => `${first} ${last}`],
    ['Name', (first, last, n) => `${n}. ${first} ${last}`],
    ['', (first, last, n) => `${n}\t${first} ${last}\t2017-03-0${n}`],
    ['id,Pupil', (first, last, n) => `${n},"${last}, ${first}"`],
    ['Nachname;Vorname;Klasse', (first, last) => `${last};${first};3b`],
    ['First name\tLast name', (first, last) => `${first}\t${last}`],
  ];
  const register = fc.record({
    children: fc.array(fc.tuple(given, fc.constantFrom(...surnames)), {
      minLength: 2,
      maxLength: 9,
    }),
    layout: fc.constantFrom(...layouts),
    title: fc.constantFrom('', 'Class 3B', 'Liste des élèves', 'Oak Primary School, 2025'),
    end: fc.constantFrom('\n', '\r\n', '\r', ' \n\n'),
  });
  const readsBack = fc.property(register, ({ children, layout: [header, line], title, end }) => {
    const lines = children.map(([first, last], at) => line(first, last, at + 1));
    expect(namesIn([title, header, ...lines].join(end))).toEqual(
      children.map((child) => child.join(' ')),
    );
  });
  fc.assert(readsBack, { seed: 19, numRuns: 60 });
});

test('what is too much is refused at once', () => {
  expect(namesIn('Ana\n'.repeat(200))).toHaveLength(200);
  const began = process.cpuUsage();
  expect(namesIn('Ana\n'.repeat(201))).toBe('too_many');
  expect(namesIn('Ana,'.repeat(200_000))).toBe('too_many');
  expect(namesIn('Ana\n'.repeat(200_000))).toBe('too_many');
  expect(namesIn('a'.repeat(1_000_001))).toBe('too_large');
  expect(process.cpuUsage(began).user / 1e6).toBeLessThan(2);
});

describe('a file', () => {
  async function namesInFile(bytes: ArrayLike<number>, language = 'en') {
    const text = await registerText(new Blob([Uint8Array.from(bytes)]), language);
    return text.ok ? namesIn(text.value) : text.error;
  }

  test.each([
    ['UTF-8 with a mark', Buffer.from('\ufeffZoë\nJosé')],
    ['UTF-16', Buffer.from('\ufeffZoë\r\nJosé', 'utf16le')],
    ['UTF-16, big end first', Buffer.from('\ufeffZoë\nJosé', 'utf16le').swap16()],
    ['Windows-1252', Buffer.from('Zoë\r\nJosé\r\n\x1a', 'latin1')],
  ])('in %s', async (_, bytes) => expect(await namesInFile(bytes)).toEqual(['Zoë', 'José']));

  test('in another alphabet’s code page is read in its language, and otherwise refused', async () => {
    const ivan = [0xcc, 0xe0, 0xf0, 0xea, 0xee];
    expect(await namesInFile(ivan, 'uk')).toEqual(['Марко']);
    expect(await namesInFile(ivan)).toBe('encoding');
  });

  test('from Excel has shared and inline text, and gaps', async () => {
    const workbook = zipSync({
      'xl/sharedStrings.xml': strToU8(
        '<sst><si><t>Surname</t></si><si><t>First name</t></si><si><r><t>O&apos;</t></r><r><t>Neil</t></r></si>' +
          '<si><t xml:space="preserve">Zo&#235; </t><rPh><t>ゾエ</t></rPh></si></sst>',
      ),
      'xl/worksheets/sheet1.xml': strToU8(
        '<sheetData><row r="1"/><row><c r="B2" t="s"><v>0</v></c><c r="C2" t="s"><v>1</v></c></row>' +
          '<row><c r="A3"><v>1</v></c><c r="B3" t="s"><v>2</v></c><c r="C3" t="s"><v>3</v></c></row>' +
          '<row><c r="B4" s="1"/><c r="C4" t="inlineStr"><is><t>Bo</t></is></c></row></sheetData>',
      ),
    });
    expect(await namesInFile(workbook)).toEqual(["Zoë O'Neil", 'Bo']);
    expect(await namesInFile(workbook.slice(0, 99))).toBe('not_a_list');
  });

  test('from Excel keeps the gap under its title', async () => {
    const rows = Object.entries({ 1: 'Sunflowers', 3: 'Mia', 4: 'Ana', 5: 'Ben' }).map(
      ([row, text]) => `<row r="${row}"><c t="inlineStr"><is><t>${text}</t></is></c></row>`,
    );
    const workbook = zipSync({ 'xl/worksheets/sheet1.xml': strToU8(rows.join('')) });
    expect(await namesInFile(workbook)).toEqual(['Mia', 'Ana', 'Ben']);
  });

  test.each([
    ['a Word file', zipSync({ 'word/document.xml': strToU8('Ana') }), 'not_a_list'],
    ['a PDF', Buffer.from('%PDF-1.7\n\xe2\xe3\xcf\xd3', 'latin1'), 'not_a_list'],
    ['an old workbook', [0xd0, 0xcf, 0x11, 0xe0, 0, 0, 0x41], 'not_a_list'],
    ['nothing', [], 'no_names'],
    ['too much', new Uint8Array(1_000_001), 'too_large'],
  ])('of %s is refused by its cause', async (_, bytes, cause) => {
    expect(await namesInFile(bytes)).toBe(cause);
  });
});
