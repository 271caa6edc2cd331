name: Mut
type: race
icon: manacles
system:
  origin: rules
  description: >-
    <p>Muts are half Man and half Dwarf, bred as slaves and made strong by it. They are male and sterile, and take their
    names from either people.</p>
  names:
    masculine:
      [
        Ahren,
        Anton,
        Artur,
        Baldur,
        Baldwin,
        Booker,
        Caleb,
        Cyrus,
        Damian,
        Duke,
        Galen,
        Jayne,
        Kimball,
        Kirk,
        Lamont,
        Marshall,
        Morcant,
        Nigel,
        Reagan,
        Quinn,
        Sebastian,
        Tobin,
        Wil,
        Aedan,
        Brennus,
        Bricius,
        Drust,
        Eogan,
        Faelan,
        Gwrtheyrn,
        Haerviu,
        Judoc,
        Mael,
        Maedoc,
        Ongus,
        Riagan,
        Thorfur,
        Ulrich,
        Wulfric,
      ]
    feminine:
      [
        Abbi,
        Aislin,
        Alana,
        Bekka,
        Blair,
        Calista,
        Cass,
        Eliza,
        Gemma,
        Harper,
        Jess,
        Kyla,
        Lexia,
        Mabel,
        Mae,
        Myra,
        Nova,
        Paige,
        Rowena,
        Scarlett,
        Sonya,
        Sylvia,
        Tabitha,
        Ursula,
        Arta,
        Baryna,
        Deesa,
        Elka,
        Gorica,
        Helja,
        Ilinka,
        Iskra,
        Jasna,
        Lidija,
        Marija,
        Milica,
        Ruzha,
        Sonja,
        Vera,
        Vesna,
        Zora,
      ]
  looks:
    sex: [male]
    face:
      [
        rugged face,
        scarred face,
        weathered face,
        busted face,
        stern face,
        blasted face,
        blunt face,
        cruel face,
        dirty face,
      ]
    eyes: [hard eyes, merciless eyes, dead eyes, ruined eyes, weary eyes, raging eyes, sad eyes, suspicious eyes]
    body: [stout body, sturdy body, muscular body, squat body, stocky body, solid body, hard body, battered body]
  granted: [strength-from-slavery]
