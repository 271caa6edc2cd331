name: Halfkin
type: race
icon: tribal-mask
system:
  origin: rules
  description: <p>Halfkin are small, bright-eyed cannibals. They heal by eating the flesh of the other peoples.</p>
  names:
    masculine:
      [
        Aimo,
        Arto,
        Cecil,
        Edvard,
        Elis,
        Eero,
        Erno,
        Filip,
        Harri,
        Ilmari,
        Jalo,
        Jyri,
        Lazam,
        Lars,
        Marko,
        Nebin,
        Oli,
        Otto,
        Reko,
        Sami,
        Valto,
      ]
    feminine:
      [
        Aina,
        Arja,
        Birgit,
        Brita,
        Camila,
        Dora,
        Elina,
        Frans,
        Hana,
        Hella,
        Ida,
        Inka,
        Jaska,
        Kata,
        Kilo,
        Lotta,
        Mari,
        Nina,
        Paiva,
        Tea,
        Ulla,
        Vivi,
      ]
  looks:
    sex: [male, female]
    face:
      [kind face, cute face, wise face, sweet face, girlish face, boyish face, smooth face, plump face, innocent face]
    eyes: [quick eyes, caring eyes, bright eyes, laughing eyes, soft eyes, kind eyes, clear eyes, sharp eyes]
    body: [compact body, small body, sweet body, slim body, soft body, wiry body, energetic body, young body]
  granted: [cannibalism]
