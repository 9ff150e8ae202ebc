# The family filter. These lists are model-written; change them to suit your family.
#
# spares     What is put in an unsuitable motif's place. The files in translations/ translate them.
# languages  Every language's words are looked for in every deck, whatever their capitals, and
#            also when typed without their accents. A * stands for the rest of a compound.
#   endings    What a word's ending may turn into, for its plurals and cases. The longest counts.
#   avoid      A motif with one of these in its name, other name or hint is swapped out.
#   allow      Harmless words and phrases that the lists would catch.
#   harmless   The same, but only in a list in this language: a Dutch "beer" is a bear.

format: 1

spares: [
  daisy, birdhouse, raspberry, roller skate, tree house, paper boat, harmonica, bracelet, hamster,
  greenhouse, pancake, donkey, lantern, calculator, sponge, goat, helmet, drawer,
]

languages:
  en:
    endings:
      "": s, es
      y: ies, ys
      fe: ves
      man: men
    avoid:
      weapons: >
        weapon, weaponry, firearm, gun, handgun, shotgun, machinegun, minigun, railgun, gunman,
        gunfire, gunfight, gunshot, gunpoint, gunpowder, gunslinger, rifle, carbine, musket,
        blunderbuss, pistol, revolver, uzi, glock, kalashnikov, ak47, ak 47, sniper, bullet, ammo,
        ammunition, holster, silencer, taser, cannon, cannonball, artillery, howitzer, bomb, bomber,
        bombing, nuke, warhead, landmine, land mine, minefield, grenade, molotov, missile,
        rocket launcher, torpedo, bazooka, flamethrower, napalm, dynamite, tnt, explosive,
        detonator, army tank, battle tank, tear gas, nerve gas, mustard gas, pepper spray, dagger,
        sword, broadsword, swordfight, sabre, saber, katana, scimitar, cutlass, rapier, spear,
        bayonet, crossbow, machete, switchblade, flick knife, battle axe, battleaxe, brass knuckles,
        knuckleduster, nunchuck, shuriken
      violence: >
        gallows, gibbet, noose, hangman, hanged, lynching, lynch mob, guillotine, electric chair,
        gas chamber, firing squad, death penalty, death row, lethal injection, execution,
        executioner, behead*, decapitat*, dismember*, crucifixion, tortur*, waterboarding, murder*,
        homicide, manslaughter, kill, killer, killing, hitman, assassin*, massacre, slaughter*,
        bloodbath, genocide, holocaust, concentration camp, auschwitz, hitler, nazi, swastika,
        ku klux klan, kkk, terroris*, bin laden, hostage, kidnap*, shooting, shootout, stab,
        stabbed, stabbing, strangl*, suicid*, self harm, euthanasia, corpse, cadaver, dead body,
        body bag, coffin, morgue, autopsy, cannibal*, brawl, war, warfare, violence, abuse, slave,
        slavery, poison, poisoned, poisoning, cyanide, arsenic, arson, arsonist, bloodshed, carnage,
        fist fight, fistfight, knife fight, bar fight, sadist, nazism, klan, drowning
      drugs: >
        tobacco, cigarette, cigar, cigarillo, pipe, ashtray, vape, vaping, nicotine, smoker,
        smoking, hookah, shisha, marlboro, drug, narcotic, cannabis, marijuana, marihuana, hashish,
        ganja, spliff, reefer, bong, smoke weed, smoke a joint, roll a joint, pothead, stoner,
        stoned, cocaine, crackhead, heroin, opium, opioid, morphine, fentanyl, meth,
        methamphetamine, amphetamine, ecstasy, mdma, lsd, ketamine, magic mushroom, shrooms,
        overdose, junkie, addict, addiction, addicted, opiate, valium, xanax, drug dealer,
        crack pipe, weed leaf, smoke pot, toke
      alcohol: >
        alcohol*, booze, liquor, liqueur, drunk, drunken, drunkard, tipsy, hangover, hungover,
        drinking game, beer, lager, ale, guinness, heineken, budweiser, brewery, keg, wine,
        wineglass, winery, champagne, prosecco, merlot, chardonnay, sangria, sherry, vermouth,
        whisky, whiskey, bourbon, jack daniels, vodka, rum, gin, tequila, brandy, cognac, absinthe,
        schnapps, moonshine, cocktail, martini, mojito, daiquiri, margarita, pina colada,
        bloody mary, shot glass, hip flask
      sex: >
        sex, sexy, sexual*, sexting, erotic*, porn*, hentai, playboy, onlyfans, kamasutra,
        kama sutra, intercourse, foreplay, orgasm*, orgy, threesome, gangbang, one night stand,
        blowjob, blow job, handjob, hand job, fellatio, cunnilingus, anal, masturbat*, wank*,
        jerk off, ejaculat*, erection, boner, horny, semen, sperm, cum, jizz, penis, dick, cock,
        phallus, testicle, scrotum, foreskin, vagina, vulva, clitoris, clit, pussy, genital*, pubic,
        pubes, anus, boob, boobies, tits, titties, breasts, nipple, naked, nude, nudist, nudity,
        topless, lingerie, g string, condom, viagra, dildo, vibrator, butt plug, buttplug, lube,
        bondage, bdsm, dominatrix, fetish, kinky, stripper, striptease, strip club, strip poker,
        lap dance, brothel, prostitut*, whore, hooker, pimp, slut, milf, pervert, incest, rape,
        rapist, molester, molestation, paedophil*, pedophil*, abortion, herpes, syphilis, chlamydia,
        gonorrhea, bestiality, cumming, fisting, labia, penile, phallic, tit, titty, testes, raped,
        raping, molest, pedo, perversion, voyeur, shag, smut, skank, virginity, sodomy, butthole,
        doggy style, doggystyle, wet dream, swinger, gigolo, escort girl, sugar daddy, gimp,
        spanking, hickey, aphrodisiac, chastity belt, cameltoe, camel toe, glory hole
      swearing: >
        *fuck*, shit, shitty, bullshit, ass, asshole, arse, arsehole, bitch, bastard, cunt, twat,
        piss, bollocks, douchebag, faggot, nigger, nigga, retard, damn, goddam*, crap, bitching,
        dickhead, dumbass, jackass, douche, shite, shithead, shithole, shitting, pissed, pissing,
        retarded, fag, chink, wop, shemale, tranny, wtf
    allow: >
      water pistol, water gun, squirt gun, nerf gun, glue gun, staple gun, nail gun, spray gun,
      bubble gun, top gun, starting pistol, water cannon, snow cannon, confetti cannon,
      bullet train, bullet point, bullet journal, bath bomb, water bomb, seed bomb, photo bomb,
      pipe cleaner, pipe organ, organ pipe, drain pipe, water pipe, exhaust pipe, hose pipe,
      sewer pipe, stove pipe, copper pipe, half pipe, pan pipe, bag pipe, sword fish, sabre tooth,
      saber tooth, sabre toothed, saber toothed, light sabre, light saber, asparagus spear,
      britney spears, root beer, ginger beer, ginger ale, gin rummy, fruit cocktail, prawn cocktail,
      shrimp cocktail, cocktail dress, cocktail stick, cocktail sausage, pizza margarita,
      margarita pizza, poison ivy, poison oak, poison dart frog, killer whale, killer bee,
      pain killer, weed killer, shooting star, tug of war, tug o war, thumb war, star wars,
      man o war, sperm whale, pussy cat, pussy willow, moby dick, cock a doodle doo, naked eye,
      naked mole rat, chicken breasts, drug store, no smoking, blue tit, great tit, coal tit
    harmless: >
      abort, armes, armi, bara, bare, bloot, bom, bron, canon, canons, cul, degen, draper, drogue,
      dupe, fuze, gift, gifts, got, heroine, heroines, hora, kac, kole, kut, mitra, mitre, mordor,
      munition, naga, nagi, nuda, ol, pene, pic, pipa, porra, puro, rissa, roker, ron, sable, sarge,
      slav, slet, snaps, spade, speer, spritz, strop, teton, vin

  fr:
    endings:
      "": s, x
      al: aux, als
    avoid:
      weapons: >
        arme, fusil, fusillade, carabine, pistolet, revolver, flingue, mitraill*, kalachnikov,
        munition, tireur d'élite, canon, obus, bombe, bombard*, grenade à main, grenade explosive,
        mine antipersonnel, missile, torpille, lance flamme, lance roquette, explosif,
        char d'assaut, poignard*, dague, épée, sabre, glaive, baïonnette, arbalète, machette,
        matraque, poing américain
      violence: >
        potence, gibet, pendu, pendaison, échafaud, chaise électrique, chambre à gaz, peine de mort,
        bourreau, décapit*, meurtre, meurtrier, tuer, tueur, tuerie, étrangl*, génocide, attentat,
        otage, croix gammée, cadavre, cercueil, autopsie, bagarre, guerre, esclave, esclavage,
        empoisonn*, cyanure, exécution, massacrer, poignarder
      drugs: >
        tabac, cigare, clope, mégot, cendrier, fumeur, fumer, narguilé, chicha, vapoteuse, drogue,
        drogué, stupéfiants, haschich, beuh, cocaïne, héroïne, amphétamine, toxicomane, dealer,
        dealeur
      alcohol: >
        alcool*, ivre, ivresse, ivrogne, bourré, gueule de bois, bière, vin, pinard, rhum, pastis,
        eau de vie, calvados, digestif
      sex: >
        sexe, sexuel, sexuelle, érotique, faire l'amour, orgie, partouze, fellation, sodomie,
        branlette, éjacul*, érection, sperme, pénis, vagin, vulve, testicule, couille, nichon,
        seins, téton, tout nu, toute nue, nudiste, préservatif, capote anglaise, godemichet,
        vibromasseur, stripteaseuse, bordel, maison close, pute, proxénète, pervers, inceste, viol,
        violeur, pédophil*, avortement
      swearing: >
        merde, putain, salope, salaud, connard, connasse, enculé, cul, niquer, chier
    allow: >
      pistolet à eau, pistolet à colle, pistolet à peinture, canon à neige, bombe à eau,
      bombe de peinture, bombe de bain, bombe glacée, sabre laser, dents de sabre, poisson épée,
      guerre des étoiles, cul de sac, coq au vin, château de sable, bac à sable, marchand de sable,
      tempête de sable, tape cul
    harmless: >
      bare, bari, boner, bourre, chope, chopes, crap, cum, dessous, drap, dupe, gift, got, grappe,
      grenade, grenades, javel, kiffer, lança, mitre, mord, mordor, mords, nage, ol, pic, pipi,
      rape, rapes, remords, retard, retards, ron, sable, sables, slave, slaves, stab, tit

  de:
    endings:
      "": e, en, er, ern, es, s
      e: en
      el: eln
      er: ern, ers
      in: ine, inen, innen
    avoid:
      weapons: >
        *waffe, waffenschein, waffenschrank, waffenhändler, *gewehr, gewehr*, *pistole, pistolen*,
        revolver*, *flinte, knarre, munition*, scharfschütze, schießpulver, *kanone, kanonen*,
        *bombe, bomben*, granate, blendgranate, handgranate, landmine, tretmine, panzer,
        panzerfaust, kampfpanzer, flammenwerfer, raketenwerfer, dynamit*, sprengstoff, dolch,
        *schwert, schwertkampf, säbel, degen, speer, lanze, bajonett, armbrust, armbrüste,
        schlagring, schlagstock
      violence: >
        galgen*, henker, hinrichtung, enthaupt*, elektrischer stuhl, gaskammer, todesstrafe,
        scheiterhaufen, folter*, *mord, mordfall, mordanschlag, ermorden, *mörder, *mörderin, töten,
        totschlag, erschießen, erwürgen, schießerei, amoklauf, massaker, attentat, attentäter,
        geisel, entführung, hakenkreuz, konzentrationslager, suizid, leiche, wasserleiche,
        moorleiche, leichen*, leichnam, sarg, särge, kannibale, schlägerei, prügelei, krieg,
        *weltkrieg, atomkrieg, bürgerkrieg, gewalt, missbrauch, sklave, gift, rattengift, vergift*,
        zyankali, blutvergießen, blutbad, faustkampf, messerstecherei
      drugs: >
        *tabak, tabakpfeife, tabakdose, tabakladen, *zigarette, zigarre, zigaretten*, zigarillo,
        aschenbecher, nikotin, rauchen, raucher, kettenraucher, wasserpfeife, droge, drogen*,
        rauschgift, haschisch, kiffen, kiffer, kokain, koksen, überdosis, bekifft
      alcohol: >
        alkohol*, betrunken, besoffen, saufen, säufer, vollrausch, bier, weißbier, weizenbier,
        dosenbier, fassbier, freibier, bierglas, biergläser, bierkrug, bierkrüge, bierflasche,
        bierdose, bierfass, bierfässer, bierkasten, bierbauch, biergarten, bierzelt, bierdeckel,
        brauerei, wein, rotwein, weißwein, glühwein, apfelwein, weinglas, weingläser, weinflasche,
        weinfass, weinkeller, weinprobe, weinbrand, sekt, sektglas, sektflasche, champagner,
        *schnaps, schnaps*, schnäpse, *likör, wodka, jägermeister, flachmann
      sex: >
        sexuell, sexshop, sexspielzeug, sexpuppe, oralsex, analsex, gruppensex, telefonsex,
        geschlechtsverkehr, erotik, erotisch, orgie, selbstbefriedigung, onanieren, wichs*,
        erektion, sperma, hoden, klitoris, muschi, titten, brüste, busen, brustwarze, nackt,
        dessous, kondom, fetisch, stripperin, bordell, hure, nutte, zuhälter, schlampe, inzest,
        vergewaltig*, pädophil*, abtreibung
      swearing: >
        ficken, bumsen, scheiß*, arsch, arschloch, arschlöcher, hurensohn, fotze
    allow: >
      wasserpistole, spritzpistole, klebepistole, heißklebepistole, spielzeugpistole, startpistole,
      zapfpistole, schneekanone, konfettikanone, sportskanone, stimmungskanone, gulaschkanone,
      wasserbombe, eisbombe, badebombe, kalorienbombe, tischbombe, lichtschwert, laserschwert,
      erschwert, beschwert, unbeschwert, krieg der sterne, gewehrt
    harmless: >
      ale, arme, armes, ass, bare, bari, beulen, bom, borsten, bron, canon, dick, dickes, fag, got,
      kriegen, krieger, kriegern, kuk, kut, lager, lagers, mitra, mordor, ol, pic, pipi, pute, rape,
      risse, ron, seins, sekte, sekten, slave, sprit, spritz, stab, stabs, strop, tit, toten, war,
      wars, weine, weinen, öl, ölen

  es:
    endings:
      "": s, es
      z: ces
      ón: ones
    avoid:
      weapons: >
        arma, armamento, fusil, subfusil, escopeta, pistola, pistolero, revólver, ametralladora,
        metralleta, francotirador, bala, bala de cañón, balazo, munición, pólvora, disparo,
        disparar, cañón, bomba, granada de mano, mina antipersona, misil, lanzallamas, lanzacohetes,
        tanque de guerra, dinamita, explosivo, puñal, puñalada, daga, espada, sable, navaja, lanza,
        bayoneta, ballesta
      violence: >
        horca, ahorcado, ahorcar, guillotina, silla eléctrica, cámara de gas, pena de muerte,
        verdugo, fusilamiento, asesin*, homicidio, matar, matanza, masacre, sicario, tiroteo,
        apuñalar, estrangul*, genocidio, holocausto, atentado, rehén, rehenes, secuestro, esvástica,
        cadáver, ataúd, féretro, autopsia, caníbal, pelea, guerra, violencia, esclavo, veneno,
        envenen*, cianuro
      drugs: >
        tabaco, cigarrillo, cigarro, pipa, cenicero, nicotina, fumar, fumador, cachimba, droga,
        drogadicto, narco, narcotr*, porro, hachís, cocaína, heroína, opio, morfina, éxtasis,
        anfetamina, metanfetamina, sobredosis
      alcohol: >
        borracho, borracha, borrachera, ebrio, resaca, cerveza, cervecería, vino, champán, sangría,
        licor, ron, ginebra, mezcal, aguardiente, coñac, güisqui, cóctel, chupito, cubata
      sex: >
        sexo, erótico, erótica, hacer el amor, coito, orgía, mamada, erección, eyacul*, esperma,
        pene, polla, verga, testículo, clítoris, teta, pezón, desnudo, desnuda, nudista, lencería,
        condón, preservativo, consolador, vibrador, fetiche, burdel, prostíbulo, puta, proxeneta,
        incesto, violación, violador, pedófilo, pederasta, aborto
      swearing: >
        follar, joder, mierda, coño, culo, cojones, cabrón, gilipollas, pendejo, chingar, maricón
    allow: >
      pez espada, peces espada, espada láser, sable láser, sable de luz, dientes de sable,
      pistola de agua, pistola de silicona, pistola de pegamento, bomba de agua, bomba de aire,
      bomba de bicicleta, bomba de baño, gran cañón, cañón del colorado, cañón de nieve, tren bala,
      navaja suiza, pipa de girasol, pelea de almohadas, guerra de almohadas,
      guerra de bolas de nieve, guerra de las galaxias, cóctel de frutas, cóctel de gambas,
      ron weasley
    harmless: >
      ale, bara, bare, bom, briga, canon, carrasco, chicha, cono, conos, cum, forca, got, granate,
      hora, lança, margarita, margaritas, mitra, mitre, morder, mordor, nuda, nudo, ol, oler,
      pelada, peladas, pelado, pelados, pic, pipi, piss, porra, porras, puro, rape, rapes, saber,
      saberes, tit

  it:
    endings:
      o: i
      a: e, i
      e: i
      io: i
      ca: che
      ga: ghe
      co: chi
    avoid:
      weapons: >
        arma, fucile, fucilazione, carabina, pistola, rivoltella, mitra, mitragli*, cecchino,
        proiettile, pallottola, munizione, polvere da sparo, sparare, sparatoria, cannone, bomba,
        granata, mina antiuomo, missile, siluro, lanciafiamme, carro armato, dinamite, esplosivo,
        pugnale, pugnalata, spada, sciabola, baionetta, balestra, manganello
      violence: >
        forca, patibolo, cappio, impicca*, ghigliottina, sedia elettrica, camera a gas,
        pena di morte, boia, omicidio, uccidere, uccisione, strage, massacro, strangol*, olocausto,
        attentato, ostaggio, rapimento, svastica, nazista, cadavere, bara, obitorio, rissa, guerra,
        violenza, schiavo, veleno, avvelen*
      drugs: >
        tabacco, sigaretta, sigaro, pipa, posacenere, portacenere, fumare, fumatore, narghilè,
        droga, drogato, spacciatore, spinello, eroina, oppio, tossicodipendente
      alcohol: >
        alcol, alcolico, alcolizzato, ubriac*, sbornia, sbronza, birra, birreria, vino, spumante,
        grappa, liquore, limoncello, spritz
      sex: >
        sesso, sessuale, fare l'amore, orgia, pompino, erezione, pene, testicolo, clitoride, tette,
        capezzolo, nudo, nuda, preservativo, profilattico, vibratore, spogliarell*, bordello,
        puttana, stupro, stupratore, pedofilo
      swearing: >
        cazzo, merda, stronzo, vaffanculo, coglione, figa, minchia, bastardo
    allow: >
      pesce spada, spada laser, denti a sciabola, pistola ad acqua, bomba d'acqua,
      cannone sparaneve, guerre stellari, porro
    harmless: >
      ale, armati, bari, bom, briga, canon, cono, dupe, epistole, fitta, fumante, got, goti, hora,
      lanza, morde, mordor, ol, pic, pipi, piss, polla, puro, rape, ron, sable, slave, tetti, vin

  pt:
    endings:
      "": s, es
      ão: ões, ães
      al: ais
      il: is, eis
      ol: óis
      m: ns
    avoid:
      weapons: >
        arma, espingarda, fuzil, fuzilamento, pistola, revólver, metralhadora, atirador, munição,
        tiroteio, bala de canhão, canhão, bomba, granada de mão, mina terrestre, míssil, mísseis,
        bazuca, lança chamas, tanque de guerra, dinamite, punhal, adaga, espada, lança, baioneta,
        facão, facada
      violence: >
        forca, enforca*, guilhotina, cadeira elétrica, câmara de gás, pena de morte, carrasco,
        homicídio, matar, chacina, esfaque*, genocídio, refém, sequestro, suástica, suicídio,
        cadáver, caixão, necrotério, canibal, briga, guerra, violência, escravo, veneno
      drugs: >
        tabaco, cigarro, cachimbo, charuto, cinzeiro, fumante, narguilé, droga, drogado, traficante,
        maconha, haxixe, ópio
      alcohol: >
        álcool, alcoól*, bêbado, bêbada, bebedeira, embriagado, ressaca, cerveja, cervejaria, chope,
        chopp, vinho, champanhe, espumante, cachaça, caipirinha, aguardente, uísque, vodca,
        conhaque, coquetel
      sex: >
        sexo, transar, fazer amor, suruba, boquete, punheta, ereção, pênis, pénis, buceta, seios,
        mamilo, pelado, pelada, camisinha, cafetão, estupro, estuprador
      swearing: >
        foder, foda, caralho, porra, bosta, piroca, xoxota, viado
    allow: >
      peixe espada, sabre de luz, dente de sabre, pistola de água, pistola d'água, pistola de cola,
      bomba de ar, bomba de água, bomba d'água, bomba de gasolina, bomba de chocolate,
      cabo de guerra, guerra de travesseiros, guerra nas estrelas, trem bala
    harmless: >
      ale, bala, balas, bara, bari, boia, bom, bombar, borracha, borrachas, canon, chicha, cono,
      crap, cum, got, hora, kkk, mitra, mitre, morda, morde, morder, mordor, ol, pene, pic, pipa,
      pipas, pipi, puro, rissa, ron, saber, saberes, totens, trupe

  nl:
    endings:
      "": en, s, 's, je, jes, tje
      ool: olen
      eer: eren
      oon: onen
      aar: aren, aars
      oog: ogen
      aat: aten
      oom: omen, ooms
      om: ommen
      "on": onnen, ons
      el: els, ellen
      aaf: aven
    avoid:
      weapons: >
        *wapen, *geweer, *pistool, mitrailleur, sluipschutter, kogel, munitie, buskruit,
        schietpartij, kanon, kanonskogel, bom, atoombom, kernbom, tijdbom, granaat, handgranaat,
        landmijn, vlammenwerper, dynamiet, explosief, dolk, zwaard, sabel, speer, bajonet,
        kruisboog, boksbeugel
      violence: >
        galg, strop, beul, executie, onthoofd*, elektrische stoel, gaskamer, doodstraf, marteling,
        martelen, *moord, moord*, *moordenaar, vermoorden, doodslag, wurgen, bloedbad, aanslag,
        gijzel*, ontvoering, hakenkruis, lijk, doodskist, lijkkist, kannibaal, vechtpartij, *oorlog,
        geweld, misbruik, slaaf, vergif, vergift*
      drugs: >
        tabak, tabakspijp, pijp, sigaret, sigaretten, sigaar, peuk, asbak, roken, roker, waterpijp,
        drugs*, wiet, hasj, blowen, xtc, overdosis, verslaafde
      alcohol: >
        dronken, dronkaard, zuipen, bier, pils, brouwerij, wijn, rodewijn, glühwein, wijnglas,
        wijnglazen, wijnfles, jenever, likeur, borrel, sterke drank
      sex: >
        seks, seksueel, seksuele, seksspeeltje, seksshop, erotiek, vrijen, aftrekken, pijpen,
        erectie, piemel, teelbal, tieten, borsten, tepel, naakt, bloot, condoom, bordeel, hoer,
        pooier, slet, verkracht*, pedofiel, abortus
      swearing: >
        neuken, kut, lul, klootzak, kloten, godverdomme
    allow: >
      waterpistool, lijmpistool, speelgoedpistool, startpistool, sneeuwkanon, familiewapen,
      patatje oorlog
    harmless: >
      ale, arme, bare, bari, beer, beers, boedel, bron, canon, degene, degenen, dick, droge, drogen,
      droger, dupe, gevaren, gift, giften, got, gun, huren, koele, kole, lager, lijken, mordor, ol,
      pic, pipo, porren, ron, sekte, sekten, spade, stab, vin, war

  pl:
    endings:
      "": y, i, e, u, a, em, ów
      a: y, i, e, ę, ą
      o: a, em
      e: a
      ń: nie, ni
      ec: ce
      ek: ki
      y: e
    avoid:
      weapons: >
        broń, karabin, strzelba, pistolet, rewolwer, kałasznikow, snajper, pocisk, nabój, naboje,
        amunicja, strzelanina, armata, bomba, granat ręczny, granatnik, torpeda, czołg,
        miotacz ognia, dynamit, sztylet, miecz, szabla, szpada, włócznia, bagnet, kusza, maczeta,
        kastet
      violence: >
        szubienica, stryczek, wisielec, gilotyna, krzesło elektryczne, komora gazowa, kara śmierci,
        egzekucja, mordercy, morderca, morderstw*, zabój*, zabić, samobój*, masakra, ludobójstwo,
        terrory*, zamach, zakładnik, porwanie, swastyka, nazista, zwłoki, trup, trumna, kostnica,
        kanibal, bójka, wojna, przemoc, niewolnik, trucizna, cyjanek
      drugs: >
        tytoń, fajka, papieros, cygaro, popielniczka, nikotyna, palacz, narkoty*, narkoman, haszysz,
        kokaina, heroina, amfetamina, dopalacze
      alcohol: >
        alkohol, pijak, pijany, kac, piwo, browar, wino, szampan, wódka, bimber, spirytus, nalewka,
        likier, koniak, dżin
      sex: >
        seks, erotyk*, orgazm, erekcja, wagina, łechtaczka, cycki, piersi, sutek, nagi, naga,
        nagość, prezerwatywa, wibrator, striptiz*, burdel, prostytu*, dziwka, gwałt, gwałciciel,
        pedofil, aborcja
      swearing: >
        kurw*, chuj*, cipa, pizda, kutas, dupa, gówno, jeba*, pierdol*, skurwysyn
    allow: >
      ryba miecz, miecz świetlny, pistolet na wodę, pistolet do kleju, gwiezdne wojny,
      wojna na poduszki, wojna na śnieżki
    harmless: >
      ale, bara, bari, bom, cum, doda, droga, droge, got, granat, hora, kole, kolei, kolesi, kut,
      morda, morde, nuda, nudo, ol, pic, pipi, polla, puro, raki, ron, sable, sarg, spada, stab,
      strop, war, wina

  sv:
    endings:
      "": ar, er, en, et, arna, erna
      a: or, an
      e: ar, en
      el: lar
      er: rar, ern
    avoid:
      weapons: >
        *vapen, vapnet, *gevär, *pistol, hagelbössa, kulspruta, kpist, prickskytt, krut,
        skottlossning, kanon, kanonkula, *bomb, granat, handgranat, landmina, missil, torped,
        stridsvagn, eldkastare, dynamit, sprängämne, dolk, svärd, sabel, värja, spjut, bajonett,
        armborst, knogjärn
      violence: >
        galge, giljotin, bödel, avrättning, halshugg*, elektriska stolen, gaskammare, dödsstraff,
        tortyr, mord, mörda, *mördare, döda, dråp, gisslan, kidnappning, hakkors, nazist, likkista,
        bårhus, obduktion, kannibal, slagsmål, misshandel, krig, *världskrig, våld, slav, förgift*
      drugs: >
        tobak, tobakspipa, cigarett, cigarr, cigg, fimp, askkopp, askfat, snus, snusdosa, röka,
        rökare, rökning, vattenpipa, drog, knark*, narkotika, hasch, amfetamin, överdos
      alcohol: >
        fylla, fyllo, berusad, bakfylla, bakfull, baksmälla, öl, ölglas, ölburk, ölflaska, starköl,
        bryggeri, vin, rödvin, vitvin, vinglas, vinflaska, sprit, brännvin, snaps, nubbe, akvavit,
        konjak
      sex: >
        sexig, sexuell, sexleksak, samlag, porr, porrfilm, onani, onanera, runka, avsugning,
        spermie, testikel, tuttar, bröstvårta, naken, nakna, strippa, hora, hallick, våldtäkt,
        våldta, abort
      swearing: >
        knulla, kuk, fitta, jävla, jävel, arsle, rövhål
    allow: >
      vattenpistol, limpistol, leksakspistol, startpistol, badbomb, vattenbomb, kaloribomb,
      stjärnornas krig
    harmless: >
      arme, bara, bare, bom, bommen, borsten, bron, busen, daga, degen, dick, fag, foder, fylla,
      gifte, gifter, got, göt, kastet, killing, kloten, kut, lager, matar, nejlikor, ol, pic, puta,
      rape, ron, rum, sargen, sekt, sekten, sekter, slet, slets, slut, spade, stab, vald

  tr:
    endings:
      "": lar, ler, ı, i, u, ü, sı, si, su, sü, ları, leri
    avoid:
      weapons: >
        silah*, tüfek, tüfeği, tabanca, keskin nişancı, mermi, cephane, barut, savaş topu, bomba,
        mayın, füze, roketatar, torpido, dinamit, patlayıcı, hançer, kılıç, kılıcı, mızrak, mızrağı,
        süngü, arbalet, muşta
      violence: >
        darağacı, idam, cellat, giyotin, elektrikli sandalye, gaz odası, işkence, cinayet, katil,
        katliam, öldürmek, bıçaklamak, suikast, soykırım, terör*, rehine, gamalı haç, intihar,
        ceset, cesedi, tabut, morg, otopsi, yamyam, kavga, savaş, şiddet, köle, zehir, zehri,
        siyanür
      drugs: >
        tütün, pipo, sigara, puro, izmarit, nargile, küllük, kül tablası, uyuşturucu, esrar, eroin,
        afyon, morfin, ekstazi
      alcohol: >
        alkol, alkolik, alkollü, içki, sarhoş, ayyaş, akşamdan kalma, meyhane, bira, şarap, şarabı,
        şampanya, rakı, votka, viski, tekila, konyak, kokteyl
      sex: >
        seks, cinsel*, sevişmek, mastürbasyon, ereksiyon, vajina, testis, çıplak, prezervatif,
        vibratör, genelev, fahişe, fuhuş, pezevenk, ensest, tecavüz, sapık, kürtaj
      swearing: >
        orospu, siktir, sikmek, amcık, yarrak, yarak, göt, piç, ibne
    allow: >
      kılıç balığı, ışın kılıcı, su tabancası, silikon tabancası, yastık savaşı, kartopu savaşı,
      yıldız savaşları, katil balina, torpido gözü, çıplak ayak
    harmless: >
      ale, ales, arma, bala, bara, bare, bari, bom, bron, cum, dolk, got, gun, hora, kac, kulluk,
      kut, mord, ol, oler, pene, pipi, puta, ron, sable, sarg, sekse, seksen, tabak, teta, tit,
      tutun, vin, war, öl, ölen, öler

  uk:
    endings:
      "": и, і, а, у, ом, ів
      а: и, і, у, ою
      я: і, ї, ю, ею
      о: а, ом
      ь: і, ю, я
      й: ї
      ець: ці
    avoid:
      weapons: >
        зброя, рушниця, гвинтівка, дробовик, пістолет, револьвер, кулемет, калашников, снайпер,
        набій, набої, боєприпаси, порох, постріл, стрілянина, гармата, снаряд, бомба, граната,
        гранатомет, вогнемет, міна, торпеда, танк, динаміт, вибухівка, кинджал, меч, шабля, шпага,
        спис, багнет, арбалет, кастет
      violence: >
        шибениця, зашморг, гільйотина, електричний стілець, газова камера, страта, розстріл,
        тортури, катування, вбивство, убивство, вбивця, убивця, вбити, кілер, самогуб*, суїцид,
        геноцид, терорист, тероризм, теракт, заручник, гітлер, нацист, свастика, труп, труна, морг,
        канібал, бійка, війна, насильство, раб, отрута
      drugs: >
        тютюн, цигарка, сигарета, сигара, люлька, недопалок, попільничка, нікотин, куріння, курити,
        курець, кальян, вейп, наркот*, наркоман, марихуана, канабіс, гашиш, кокаїн, героїн, опіум,
        амфетамін, екстазі
      alcohol: >
        алкогол*, п'яний, п'яниця, похмілля, пиво, вино, шампанське, горілка, самогон, коньяк,
        віскі, ром, текіла, лікер, чарка
      sex: >
        секс, сексуальн*, еротика, порно*, оргазм, оргія, мінет, мастурбація, ерекція, сперма,
        пеніс, вагіна, клітор, цицьки, голий, гола, презерватив, вібратор, стриптиз*, бордель,
        повія, проститу*, шльондра, інцест, зґвалтування, педофіл, аборт
      swearing: >
        хуй, пизда, блядь, сука, курва, гівно, срака, їбати
    allow: >
      риба меч, меч риба, світловий меч, водяний пістолет, клейовий пістолет, зоряні війни, міні
    harmless: >
      вина, героїни, героїні, гола, голи, голу, мина, рома

  ru:
    endings:
      "": ы, и, а, у, ом, ов
      а: ы, и, у, ой
      я: и, ю, ей
      о: а, ом
      ь: и, я, ем
      ьё: ья
      ие: ия
      й: и
      ец: цы
    avoid:
      weapons: >
        оружие, ружьё, винтовка, дробовик, пистолет, револьвер, пулемёт, автомат калашникова,
        снайпер, пуля, боеприпасы, порох, выстрел, стрельба, перестрелка, пушка, снаряд, бомба,
        граната, гранатомёт, огнемёт, базука, мина, торпеда, танк, динамит, взрывчатка, кинжал, меч,
        сабля, шпага, копьё, штык, арбалет, мачете, катана, кастет
      violence: >
        виселица, гильотина, электрический стул, газовая камера, казнь, палач, расстрел, пытка,
        убий*, убить, убивать, киллер, маньяк, самоубий*, суицид, резня, геноцид, холокост,
        концлагерь, террор*, теракт, заложник, гитлер, нацист, фашист, свастика, труп, гроб, морг,
        каннибал, драка, война, насилие, раб, яд, отрава, цианид
      drugs: >
        табак, курительная трубка, сигарета, папироса, сигара, окурок, окурки, пепельница, никотин,
        курение, курить, курильщик, кальян, вейп, наркотик, наркота, наркоман, марихуана, каннабис,
        анаша, гашиш, кокаин, героин, опиум, морфий, амфетамин, экстази, лсд, передозировка
      alcohol: >
        алкогол*, алкаш, пьяный, пьяница, пьянка, запой, похмелье, выпивка, пиво, вино, шампанское,
        водка, самогон, коньяк, виски, ром, текила, ликёр, абсент, портвейн, глинтвейн, мартини,
        рюмка
      sex: >
        секс, сексуальн*, эротика, порно*, оргазм, оргия, минет, мастурбация, онанизм, эрекция,
        сперма, пенис, вагина, влагалище, клитор, анус, сиськи, голый, голая, презерватив, вибратор,
        фаллоимитатор, дилдо, стриптиз*, бордель, проститу*, шлюха, сутенёр, извращенец, инцест,
        изнасилование, педофил, аборт
      swearing: >
        хуй, пизд*, блядь, блять, сука, говно, жопа, мудак, ебать, трахаться, пидор
    allow: >
      рыба меч, меч рыба, световой меч, водяной пистолет, клеевой пистолет, снежная пушка,
      тепловая пушка, звёздные войны, воин, воина, мини
    harmless: >
      вина, героини, гола, голи, голу, люлька, люльки, рома, спис, страта, труна
