name: Elf
type: race
icon: woman-elf-face
system:
  origin: rules
  description: >-
    <p>Elves are tall, quick runners of the open dunes, who trade one day and raid the next. They trust speed over
    armor.</p>
  names:
    masculine:
      [
        Adem,
        Arzu,
        Baris,
        Burak,
        Coskun,
        Doruk,
        Ender,
        Firat,
        Gursel,
        Haluk,
        Ihsan,
        Kadir,
        Mazhar,
        Nurgal,
        Omer,
        Tahir,
        Volkan,
      ]
    feminine:
      [
        Asli,
        Beste,
        Canan,
        Ceren,
        Damla,
        Eda,
        Elif,
        Filiz,
        Hulya,
        Ilknur,
        Irmak,
        Kiraz,
        Mehtap,
        Nesrin,
        Penar,
        Reyhan,
        Semiha,
        Ulku,
        Zeki,
      ]
  looks:
    sex: [male, female, ambiguous, concealed]
    face:
      [strong face, lively face, smooth face, handsome face, sharp face, striking face, fine-boned face, narrow face]
    eyes: [quick eyes, hard eyes, clear eyes, guarded eyes, merciless eyes, pale eyes, weary eyes, wild eyes]
    body: [rangy body, slim body, angular body, wiry body, tall body, lanky body, fit body, graceful body]
  granted: [dune-runner]
