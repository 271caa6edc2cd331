name: "Level Up: It Doesn’t Go to 11"
type: move
icon: upgrade
sort: 570
system:
  origin: rules
  category: expedition
  trigger: When your next level would be the eleventh, your story turns instead.
  description: >-
    <p>Under hit points and levels, a level costs your present level + 7 in experience, and brings one improvement. At
    level 10, the Improvement tab offers one of three endings. Under the Sol, they are among the later improvements.</p>
    <ul>
    <li><strong>Retire.</strong> You find somewhere safe. Make someone new, and settle with the GM how they fit in.</li>
    <li><strong>Take an apprentice.</strong> Play them as well. The master earns no more experience.</li>
    <li><strong>Change your theme.</strong> Your stats, race and hit points stay, with any moves that you and the GM
    think are the heart of you. The new theme's first moves replace the rest.</li>
    </ul>
