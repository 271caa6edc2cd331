name: Dwarf
type: race
icon: dwarf-face
system:
  origin: rules
  description: >-
    <p>Dwarves are short, broad and stubborn. A wound hurts them as much as anyone, but seldom slows them.</p>
  names:
    masculine:
      [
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
    sex: [male, female, ambiguous]
    face:
      [
        strong face,
        rugged face,
        haggard face,
        scarred face,
        weathered face,
        stern face,
        blunt face,
        soot-covered face,
        bearded face,
      ]
    eyes: [hard eyes, merciless eyes, deep eyes, wise eyes, focused eyes, vengeful eyes, brave eyes]
    body: [compact body, stout body, square body, sturdy body, fat body, squat body, stocky body]
  granted: [tough-as-hell]
