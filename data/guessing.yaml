# What a typed guess may add to a motif, by language. These lists are model-written.
#
# stemmer    The Snowball stemmer that finds a plural's stem.
# articles   Left out at the start of a guess.
# plurals    Endings that make a word with the same stem a plural, and not some other word.
# irregular  Plural endings that the stemmer does not know, each with its singular.
# letters    Letters with no accent to drop, and how people type them on another keyboard.

format: 1

en:
  stemmer: english
  articles: [a, an, the, some]
  plurals: [s]
  irregular: {ies: y, ves: f, ives: ife, mice: mouse, feet: foot, teeth: tooth, geese: goose, men: man,
    cacti: cactus, octopi: octopus, dice: die, children: child, oxen: ox, ae: a, ses: s}
fr:
  stemmer: french
  articles: [le, la, les, "l'", un, une, des, du, de]
  plurals: [s, x]
  irregular: {yeux: oeil, aux: al, ails: ail}
  letters: {œ: oe}
de:
  stemmer: german
  articles: [der, die, das, ein, eine, einen]
  plurals: [e, er, n, s]
  irregular: {eier: ei}
  letters: {ä: ae, ö: oe, ü: ue}
es:
  stemmer: spanish
  articles: [el, la, los, las, un, una, unos, unas]
  plurals: [s]
  irregular: {ces: z, es: ""}
it:
  stemmer: italian
  articles: [il, lo, la, i, gli, le, "l'", un, uno, una, "un'"]
  plurals: [i, e]
  irregular: {uova: uovo, dita: dito, braccia: braccio, ossa: osso, orsi: orso, api: ape,
    aghi: ago, ami: amo}
pt:
  stemmer: portuguese
  articles: [o, a, os, as, um, uma, uns, umas]
  plurals: [s]
  irregular: {oes: ao, aes: ao, is: l, ns: m}
nl:
  stemmer: dutch
  articles: [de, het, een]
  plurals: [en, s]
  irregular: {"'s": "", eieren: ei, schepen: schip, bladeren: blad}
pl:
  stemmer: polish
  plurals: [y, i, e, a]
  irregular: {psy: pies, lwy: lew, oczy: oko, uszy: ucho, ręce: ręka, osły: osioł, orły: orzeł,
    ęby: ąb, ki: ek, ce: ec}
sv:
  stemmer: swedish
  articles: [en, ett]
  plurals: [r, n, t, na]
  irregular: {böcker: bok, möss: mus, fötter: fot, händer: hand, tänder: tand, ögon: öga, öron: öra}
tr:
  stemmer: turkish
  articles: [bir]
  plurals: [lar, ler]
  irregular: {lar: "", ler: ""}
uk:
  stemmer: ukrainian
  plurals: [и, і, а, я]
  irregular: {очі: око, ки: ок, ці: ець}
ru:
  stemmer: russian
  plurals: [ы, и, а, я]
  irregular: {львы: лев, уши: ухо, цветы: цветок, ки: ок, цы: ец}
