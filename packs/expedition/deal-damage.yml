name: "Deal Damage"
type: move
icon: pierced-body
sort: 530
system:
  origin: rules
  category: expedition
  trigger: When your blow lands on a foe, and it is no execution.
  description: >-
    <p>Under hit points, the harm of the attack sets its die: 1 is a d4, 2 a d6, 3 a d8, 4 a d10, and more a d12. Each NPC
    who joins in adds 1, and each foe gets a separate roll. With advantage, the die is thrown twice and the higher kept;
    with disadvantage, the lower. Armor comes off the total, and so does cover: 1 if partial, 2 if major. At 0 hit points a
    creature is finished with the fight, whether slain, senseless or begging.</p>
    <p>Under the Sol, you deal the harm of the weapon. Any number of assistants adds 1, advantage adds 1, and disadvantage
    takes 1 away.</p>
  target: foes
  armed: true
  outcomes:
    - { text: "The blow lands. Tell how, or ask the GM to.", consequences: [{ type: strike }] }
