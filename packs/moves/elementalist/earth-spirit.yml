name: Earth Spirit
type: move
icon: rock-golem
system:
  origin: rules
  category: following
  owner: elementalist
  trigger: Your cult has +2 armor when it fights as your gang.
  description: <p>It does not cover any other crowd raised by a Sermon.</p>
  effects: [{ type: armor, amount: 2, who: following, when: [{ on: following, is: [cult] }] }]
  needs: [tithing]
