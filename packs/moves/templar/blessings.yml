name: Blessings
type: move
icon: queen-crown
system:
  origin: rules
  owner: templar
  trigger: When a session begins, learn how your district stands in the sorcerer-queen's favor.
  description: >-
    <p>If the district is unsafe or your rule is disputed, switch on <em>district compromised</em>: nothing is rolled,
    and it falls into want. Its surplus barter is for this session's needs, and is not kept.</p>
  occasion: session-start
  rolls: [{ stat: cha, when: [{ on: fact, is: [district compromised], not: true }] }]
  following: legion
  outcomes:
    - results: [full]
      when: [{ on: fact, is: [district compromised], not: true }]
      text: She smiles on you. The district's surplus is yours to draw on this session.
      consequences: [{ type: fortune, state: surplus }]
    - results: [partial]
      when: [{ on: fact, is: [district compromised], not: true }]
      text: She gives with one hand. The district has its surplus, and one of its wants too.
      consequences: [{ type: fortune, state: mixed }]
    - results: [miss]
      when: [{ on: fact, is: [district compromised], not: true }]
      text: She turns her face away. The district suffers all its wants.
      consequences: [{ type: fortune, state: want }]
    - when: [{ on: fact, is: [district compromised] }]
      text: She sends nothing to a Templar who cannot keep order. The district suffers all its wants.
      consequences: [{ type: fortune, state: want }]
