name: Earth Spirit
type: move
icon: rock-golem
system:
  origin: rules
  category: following
  owner: elementalist
  trigger: Stone sheathes the faithful. Your cult has +2 armor whenever it takes up arms for you.
  description: >-
    <p>It guards your own cultists, and not a crowd raised by a Sermon.</p>
  effects: [{ type: armor, amount: 2, who: following, when: [{ on: following, is: [cult] }] }]
  needs: [tithing]
