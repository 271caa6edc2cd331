name: Giant
type: race
icon: ogre
system:
  origin: rules
  description: <p>Giants tower over the other peoples. In battle, one is a match for a gang.</p>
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
