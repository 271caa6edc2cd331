name: Blessings
type: move
icon: queen-crown
system:
  origin: rules
  owner: templar
  trigger: When a session begins, roll for your district's surplus or want.
  description: >-
    <p>Roll only if your district is secure and nobody contests your command. Otherwise switch on <em>district
    compromised</em>. Surplus barter is for this session's needs, and is not kept.</p>
  occasion: session-start
  rolls: [{ stat: cha, when: [{ on: fact, is: [district compromised], not: true }] }]
  following: legion
  outcomes:
    - results: [full]
      when: [{ on: fact, is: [district compromised], not: true }]
      text: The sorcerer-queen provides for this session.
      consequences: [{ type: fortune, state: surplus }]
    - results: [partial]
      when: [{ on: fact, is: [district compromised], not: true }]
      text: The sorcerer-queen provides, but something is lacking.
      consequences: [{ type: fortune, state: mixed }]
    - results: [miss]
      when: [{ on: fact, is: [district compromised], not: true }]
      text: The district goes short.
      consequences: [{ type: fortune, state: want }]
    - when: [{ on: fact, is: [district compromised] }]
      text: The district goes short.
      consequences: [{ type: fortune, state: want }]
