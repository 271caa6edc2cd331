name: Gazetteer
sort: 3
players: observer
pages:
  - name: The World
    text: >-
      <p>There were seas once. You can still find their harbors, a week's walk from any water. Sorcery drank them, a
      spell at a time, and those who drank deepest are now queens.</p> <p>This much is known everywhere. The map, the
      names and the rest are for your table to invent.</p> <ul> <li><strong>Water is wealth.</strong> Every settlement
      is a well with a wall around it.</li> <li><strong>Metal is legend.</strong> People fight with bone, stone and
      obsidian, which break. An iron sword has a name and a list of dead owners.</li> <li><strong>Magic is paid
      for.</strong> The quick way turns living ground to ash.</li> <li><strong>Freedom is rare.</strong> The cities
      run on slaves, and anyone can become one.</li> </ul>
  - name: The City-States
    text: >-
      <p>Each city has its sorcerer-queen, older than its walls and worshiped as its god. Her
      @Link[theme:templar]{templars} hold a district apiece, with a temple and a legion, for as long as they please
      her. When they pray, she answers.</p> <p>Below them, @Link[theme:trader]{traders} ride above the dust in
      litters, @Link[theme:bard]{bards} carry songs and poison between the great houses, and
      @Link[theme:thief]{thieves} tax whatever the temples miss. Everyone meets at the arena, where a
      @Link[theme:gladiator]{gladiator} can win the only pardon that the crowd will enforce.</p> <p>In the ruined
      quarters, @Link[theme:elementalist]{elementalists} preach the four elements to people who want a god
      that they have not seen hang anyone.</p> <h2>Ask each other</h2> <ul> <li>What is our city called, and what does
      it smell of?</li> <li>What has its queen forbidden?</li> <li>What is she building?</li> </ul>
  - name: The Wastes
    text: >-
      <p>Between the cities lie dunes, salt pans and plains of broken glass. Distance is counted in waterskins. Wyrms
      swim under the sand, the storms have edges, and nobody sensible leaves the road without a
      @Link[theme:ranger]{ranger}.</p> <p>Here and there a green place survives, because a @Link[theme:druid]{druid}
      has made it very hard to find.</p> <h2>The peoples</h2> <ul> <li>@Link[race:man]{Men and women} live wherever
      there is a well, and will turn their hands to anything.</li> <li>@Link[race:elf]{Elves} run the open sand in
      tribes, trading or raiding as the day suggests.</li> <li>@Link[race:dwarf]{Dwarves} finish what they begin.</li>
      <li>@Link[race:mut]{Muts}, half dwarf, are bred for labor and do not forget it.</li>
      <li>@Link[race:halfkin]{Halfkin} waste nothing, the dead least of all.</li> <li>@Link[race:giant]{Giants} are
      each a match for a gang, and are seldom asked what they would prefer.</li> </ul> <h2>Ask each other</h2> <ul>
      <li>Which road has nobody come back along this year?</li> <li>What do travelers leave at a well, for luck?</li>
      </ul>
  - name: Sorcery and the Dragon
    text: >-
      <p>A spell takes its strength from living things. A @Link[theme:defiler]{defiler} rips it out and leaves a ring
      of ash. A @Link[theme:preserver]{preserver} borrows slowly and gives back. The queens hunt both, the first as
      rivals or recruits and the second as proof that there was another way. Preservers survive through the Alliance,
      a web of cellars and passwords.</p> <p>Then there is the Dragon. Few claim to have seen it, but every mind is
      joined to it, and anyone can open that door and learn something. It may ask a question in return. A
      @Link[theme:psionicist]{psionicist} goes through on purpose, and out again into other people.</p> <h2>Ask each
      other</h2> <ul> <li>What is it like for you when the Dragon notices?</li> <li>What do the queens give it, that
      it leaves the cities standing?</li> </ul>
