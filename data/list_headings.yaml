# What people call the columns and sections of a word list. Model-written.
# Capitals, accents, digits and anything in brackets do not count: "WORDS (easy)" is "words".

# The column that holds the motifs.
words: [
  word, words, word list, wordlist, my words, motif, motifs, term, terms, phrase, phrases,
  vocabulary, mot, mots, liste de mots, Wort, Wörter, Woerter, Wortliste, Begriff, Begriffe, Motiv,
  Motive, palabra, palabras, lista de palabras, motivo, motivos, parola, palavra, palavras, woord,
  woorden, słowo, słowa, hasło, hasła, ord, kelime, kelimeler, sözcük, slovo, slova, sanat,
  szavak, cuvânt, cuvinte, paraula, paraules, riječ, слово, слова, дума, λέξη, λέξεις, كلمة, الكلمة,
  كلمات, מילה, מילים, 词, 词语, 单词, 単語, 단어,
]

# Holds the motifs when no other column claims to, but could be a motif itself.
maybe_words: [
  text, name, names, item, items, thing, things, object, answer, entry, entries, value, list, cards,
  texte, nom, objet, liste, cartes, Karten, texto, nombre, lista, cartas, parole, sana, szó,
]

hint: [
  hint, hints, clue, meaning, indice, sens, Hinweis, Bedeutung, pista, significado, indizio, dica,
  aanwijzing, podpowiedź, ledtråd, ipucu, підказка, подсказка,
]

also: [also, alternative, synonym, aussi, synonyme, auch, también, sinónimo, synoniem, синоним]

# Marks a header, but says nothing of which column is wanted.
language: [
  English, French, German, Spanish, anglais, français, allemand, espagnol, Englisch, Französisch,
  Deutsch, Spanisch, inglés, francés, alemán, español, italiano, português, Nederlands, polski,
  svenska, Türkçe, українська, русский,
  ar, bg, ca, cs, da, de, el, en, es, fa, fi, fr, he, hr, hu, it, ja, ko, lt, lv, nb, nl, pl, pt,
  ro, ru, sk, sl, sr, sv, th, tr, uk, vi, zh, en-GB, en-US, de-DE, es-ES, fr-FR, pt-BR, zh-CN,
]

# Never the motifs.
other: [
  "#", "no", nr, id, number, card, category, categories, level, difficulty, theme, topic, type, tags,
  note, notes, comment, comments, description, language, languages, author, authors, players, date,
  meta, metadata, settings, version, numéro, carte, catégorie, niveau, difficulté, remarque, Nummer,
  Karte, Kategorie, Stufe, Schwierigkeit, Thema, Notiz, carta, categoría, nivel, dificultad, tema,
  nota, livello, categorie, kategoria, poziom, kategori, категория, категорія,
  taboo, taboos, taboo word, taboo words, banned, banned word, banned words, forbidden,
  forbidden word, forbidden words, tabou, interdit, mot interdit, mots interdits, Tabu, Tabuwort,
  Tabuwörter, verboten, prohibida, prohibidas, palabra prohibida, palabras prohibidas,
]

# The remaining lists are of words that are looked for within a line or a key.

# A first line with one of these in it is the list's title.
title: [
  words, word list, wordlist, list of, motifs, Talking Stones, mots, liste, Wörter, Begriffe,
  palabras, palavras, woorden, kelimeler,
]

# The key of the deck's name in YAML and JSON.
name: [name, title, nom, titre, Titel, nombre, título]

# Before a number, as in "Card 7".
card: [card, carte, Karte, carta]

# Begins the last row of a table that ends in a sum.
total: [total, subtotal, grand total, Summe, gesamt]

# Before the last of several words.
and: [and, et, und, "y"]
