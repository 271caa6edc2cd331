name: "Deal Damage"
type: move
icon: pierced-body
sort: 530
system:
  origin: rules
  category: expedition
  trigger: When you hurt a foe, short of killing them outright.
  description: >-
    <p>Under hit points, the attack's harm sets the die: 1 is a d4, 2 a d6, 3 a d8, 4 a d10, and more a d12. Roll once
    for each foe, and announce the total and any tags. Each follower or NPC who assists adds 1. With advantage, roll the
    main die twice and keep the higher; with disadvantage, the lower. Bonus dice are added afterwards.</p> <p>Armor
    comes off the total, and cover adds to armor: 1 if partial, 2 if major. A creature at 0 hit points is out of the
    action, whether dead, senseless, cowering or the like.</p> <p>Under the Sol, you deal the weapon's harm. Any number
    of assistants adds 1, advantage adds 1, and disadvantage takes 1 away.</p>
  tags: [combat]
  target: foes
  armed: true
  outcomes:
    - { text: "The GM describes the result, or asks you to.", consequences: [{ type: strike, each: true }] }
