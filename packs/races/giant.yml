name: Giant
type: race
icon: ogre
system:
  origin: rules
  description: >-
    <p>Twice the height of a Man and many times the weight, giants stoop through a world built too small for them. Many
    are gentle, until they are given a reason not to be. Then it takes a whole gang to stand against one.</p>
  names:
    masculine: [Andon, Bogdan, Dragan, Emil, Grigor, Kamen, Lazar, Mitre, Pavel, Plamen, Radko, Sasho, Stoyan, Todor]
    feminine:
      [Anka, Bisera, Dana, Evva, Galina, Ilina, Krasmira, Marta, Olga, Petia, Rosica, Silva, Stanka, Tereza, Yana, Zora]
  looks:
    sex: [male, female]
    face: [kind face, strong face, big-boned face, busted face, stern face, dull face, worn face, open face]
    eyes: [indifferent eyes, hard eyes, pale eyes, narrow eyes, hooded eyes, sad eyes]
    body:
      [
        huge body,
        overbuilt body,
        stocky body,
        battered body,
        muscular body,
        massive body,
        tall body,
        big body,
        awkward body,
      ]
  granted: [youre-a-fucking-giant]
