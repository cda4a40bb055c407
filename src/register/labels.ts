/** The words of a register that are nobody's name: its titles and headers, in the app's languages. */

/** Without case, accents or punctuation, so that "Prénom(s)" and "PRENOM" are alike. */
const wordsIn = (text: string): string[] =>
  text
    .replace(/(?<=\p{Ll})(?=\p{Lu}\p{Ll})/gu, ' ')
    .toLowerCase()
    .normalize('NFKD')
    .replace(/(?<=[\p{sc=Latin}\p{sc=Arabic}])\p{M}+|['’ʼ]s\b|\([se]\)|['’ʼ]/gu, '')
    .split(/[^\p{L}\p{M}]+/u)
    .filter(Boolean);

const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u;

/** Phrases parted by commas. Gives a test for whether some words hold one of them. */
function vocabulary(list: string) {
  const phrases = list.split(',').map((phrase) => wordsIn(phrase).join(' '));
  // Chinese and Japanese run words together, but one character alone may be part of a name.
  const inner = phrases.filter((phrase) => phrase.length > 1 && UNSPACED.test(phrase));
  return (words: readonly string[]): boolean => {
    const text = ` ${words.join(' ')} `;
    return (
      phrases.some((each) => text.includes(` ${each} `)) ||
      inner.some((each) => text.includes(each))
    );
  };
}

const isGiven = vocabulary(`first, firstname, forename, forenames, given, christian name, fname,
  nombre de pila, prénom, prénoms, vorname, vornamen, primeiro nome, nome próprio,
  الاسم الأول, पहला नाम, प्रथम नाम, 名`);

const isFamily = vocabulary(`last, lastname, surname, surnames, family name, lname, apellido,
  apellidos, nom de famille, nachname, familienname, sobrenome, apelido, último nome, прізвище,
  اللقب, العائلة, النسب, उपनाम, सरनेम, कुलनाम, अंतिम नाम, 姓, 姓氏, 苗字, みょうじ`);

const isName = vocabulary(`name, names, fullname, nombre, nombres, nom, noms, namen, nome, nomes,
  ім'я, імена, піб, п.і.б, الاسم, اسم, الأسماء, أسماء, नाम, 姓名, 名字, 氏名, 名前, なまえ, 児童名, 生徒名`);

const isPupil = vocabulary(`pupil, pupils, student, students, child, children, learner, learners,
  alumno, alumna, alumnos, alumnado, estudiante, estudiantes, élève, élèves, enfant, enfants, schüler,
  schülerin, schülerinnen, kinder, aluno, aluna, alunos, estudante, учень, учні, учня, учнів, дитина,
  الطالب, الطالبة, الطلاب, التلميذ, التلاميذ, छात्र, छात्रों, विद्यार्थी, 学生, 児童, 生徒`);

/** A line that has one of these is a title, or is about a grown-up. */
const isTitle =
  vocabulary(`class, classroom, register, roster, school, primary, elementary, academy,
  teacher, mr, mrs, ms, miss, total, year, grade, group, boys, girls, attendance, printed, exported,
  generated, report, table, term, reception, nursery, kindergarten, homeroom, present, absent,
  points possible, clase, lista, listado, curso, grado, grupo, colegio, escuela, maestra, maestro,
  profesor, profesora, sra, niños, niñas, classe, liste, école, enseignant, enseignante, mme, effectif,
  garçons, filles, klasse, klassenliste, namensliste, schülerliste, schule, grundschule, schuljahr,
  lehrer, lehrerin, frau, herr, gesamt, jungen, mädchen, turma, escola, professor, professora,
  chamada, meninos, meninas, клас, класу, список, школа, вчитель, учитель, всього, усього, разом,
  الصف, الفصل, قائمة, كشف, مدرسة, المدرسة, المعلم, المعلمة, المجموع, कक्षा, सूची, विद्यालय, स्कूल, शिक्षक, कुल,
  年级, 班级, 名单, 名册, 小学, 学校, 老师, 班主任, 合计, 名簿, 年度, 学年, クラス, 担任, 先生, 合計`);

/** These head other columns. Some are surnames too, so none makes a title by itself. */
const isOther = vocabulary(`id, no, nr, number, code, upn, roll, list, room, form, page, date,
  dob, birth, birthday, born, age, sex, gender, email, mail, phone, address, notes, parent, guardian,
  mother, father, contact, user, username, login, middle, preferred, nick, nickname, número, fecha,
  edad, sexo, padre, madre, tutor, correo, naissance, sexe, responsable, geburtsdatum, geschlecht,
  eltern, data, nascimento, idade, mãe, pai, responsável, matrícula, дата, стать, номер, رقم, الرقم,
  تاريخ, الجنس, ولي, الأب, الأم, क्रमांक, संख्या, जन्म, लिंग, पिता, माता, 学号, 序号, 编号, 性别, 出生, 家长,
  拼音, 番号, 性別, 生年月日, 保護者, ふりがな, フリガナ, よみ, かな, カナ`);

const namesGroup =
  vocabulary(`boys, girls, table, group, niños, niñas, grupo, garçons, filles, jungen,
  mädchen, meninos, meninas`);

const isFiller =
  vocabulary(`of, the, and, full, legal, de, del, do, da, du, des, der, y, e, et, und,
  completo, complet, primer, segundo, paterno, materno, та, і, по, батькові, الكامل, का, की, पूरा`);

const isSex = vocabulary(`m, f, w, h, b, g, male, female, boy, girl, masculino, femenino, feminino,
  niño, niña, masculin, féminin, garçon, fille, männlich, weiblich, ч, ж, ذكر, أنثى, पुरुष, महिला, 男, 女`);

/** `name` is the whole name, or the half that no other column has. `pupil` is a weaker sign of it. */
export type Role = 'given' | 'family' | 'name' | 'pupil' | 'other';

/** What a column with this header would hold. Undefined if it is no header that is known. */
export function roleOf(cell: string): Role | undefined {
  const words = wordsIn(cell);
  if (isTitle(words) || isOther(words)) return 'other';
  const [given, family] = [isGiven(words), isFamily(words)];
  // "Nombre y apellidos" and "Nom, prénom" are both halves, but "First name" is one.
  const isBoth = (given && family) || (isName(words) && /[,/&]| (y|e|et|und|та|і) /i.test(cell));
  if (isBoth || (family && words.includes('імя'))) return 'name';
  if (given || family) return given ? 'given' : 'family';
  if (isName(words)) return 'name';
  return isPupil(words) ? 'pupil' : undefined;
}

const KINDS = [isGiven, isFamily, isName, isPupil, isTitle, isOther];

/** Whether it is plainly a title or a header, and not a child who is called Page. */
export function isLabel(cell: string): boolean {
  const words = wordsIn(cell);
  if (isTitle(words) || /[\p{Nd}一二三四五六][年班組)）]|^#|[:：]$/u.test(cell)) return true;
  const known = words.filter((word) => KINDS.some((kind) => kind([word])));
  if (known.length === 0) return isGiven(words) || isFamily(words);
  if (/\p{Nd}/u.test(cell) || known.length > 1) return true;
  return !isOther(known) && words.every((word) => known.includes(word) || isFiller([word]));
}

/** Whether it heads a list of some of the class. */
export const isGroup = (cell: string): boolean => namesGroup(wordsIn(cell));

export const tellsSex = (cell: string): boolean => !cell.includes(' ') && isSex(wordsIn(cell));
