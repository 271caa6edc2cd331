name: "Level Up: It Doesn’t Go to 11"
type: move
icon: upgrade
sort: 570
system:
  origin: rules
  category: expedition
  trigger: When your next level would be 11, choose one of three endings instead.
  description: >-
    <ul> <li><strong>Retire to safety.</strong> Make a new character to play, and settle their place in the world with
    the GM.</li> <li><strong>Take an apprentice.</strong> Play both characters. The master earns no more
    experience.</li> <li><strong>Change your theme.</strong> Your stats, race and hit points stay, as do any moves that
    you and the GM think essential to the character. The new theme's starting moves replace your other theme moves.</li>
    </ul> <p>Under hit points and levels, a level costs your present level + 7 in experience, and brings one
    improvement. At level 10, the Improvement tab offers the endings. Under the Sol, they are among the later
    improvements.</p>
