name: Man
type: race
icon: person
system:
  origin: rules
  description: >-
    <p>Men and women live in every city-state, from the slave pens to the palace. They adapt to any trade and any
    place.</p>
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
      ]
  looks:
    sex: [male, female]
    face:
      [
        kind face,
        rugged face,
        aristocratic face,
        determined face,
        handsome face,
        scarred face,
        weathered face,
        busted face,
        honest face,
        cruel face,
      ]
    eyes:
      [
        hard eyes,
        forgiving eyes,
        bright eyes,
        calculating eyes,
        soft eyes,
        dead eyes,
        ruined eyes,
        kind eyes,
        hooded eyes,
        cold eyes,
        commanding eyes,
      ]
    body:
      [
        stout body,
        sturdy body,
        slim body,
        muscular body,
        gorgeous body,
        crippled body,
        fat body,
        pudgy body,
        solid body,
        fit body,
      ]
  granted: [adaptive]
