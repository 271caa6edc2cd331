name: Dangers
icon: hazard-sign
description: >-
  <p>Something that threatens a journey or a camp. Give a warning if the scout or the watch has earned one.</p>
results:
  - "A brown wall rises in the west. Find shelter, or be flayed: [[/harm 2 hazard]]{Sandstorm}"
  - "The salt crust gives way over a hollow: [[/harm 2 ap hazard]]{The fall}"
  - "The well that you were making for is dry: [[/harm 1 ap hazard]]{A day without water}"
  - The ground turns to dust as fine as flour, and the leader is in it to the chest.
  - "A slope of loose stone starts to move: [[/harm 3 hazard]]{Rockslide}"
  - The wind drops and the heat doubles. Anyone in heavy armor must shed it or collapse.
  - The water is sweet and clear, and there are no tracks or insects near it.
  - "A plain of obsidian shards cuts through sandals by noon: [[/harm 1 ap hazard]]{Torn feet}"
  - The night turns cold enough to split stone. A fire would be seen for miles.
  - Old defiled ground draws the life from sleepers. Nobody who camps here heals.
  - >-
    The Dragon dreams nearby, and every mind is tugged open: [[/move open-your-psyche]]{Open Your Psyche}
  - Pebbles begin to dance. A @Link[npc:sandwyrm] has heard you.
  - A @Link[npc:glass-scorpion] lies across the only way through.
  - "@Link[npc:thirst-wasps] have found the waterskins."
  - A @Link[npc:laughing-jackal] calls from the dark in the voice of one of you.
  - A @Link[npc:well-spider] has moved into the only water for two days.
  - You have stopped on the nest of a @Link[npc:ram-beetle], and it is coming home.
  - A @Link[npc:mirage-eater] has been steering you since morning.
  - A @Link[npc:salt-mummy] stands at the edge of the camp, holding out its cup.
  - "@Link[gang:the-red-veils] appear along both ridges at once."
  - A @Link[npc:wandering-defiler] needs something living to draw on, and you are all there is.
  - Slavers with a half-empty wagon offer you a ride.
