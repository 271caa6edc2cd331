name: Bribery
type: move
icon: pay-money
system:
  origin: rules
  owner: trader
  trigger: When you press 1 barter into a palm and name the favor you expect, Seduce or Coerce as a 10+, with no roll.
  fixed: full
  cost: { resource: barter, amount: 1 }
  playsAs: { move: seduce-or-coerce, results: add }
  outcomes:
    - results: [full]
      when: [{ on: target, is: [pc] }]
      consequences: [{ type: resource, to: target, resource: barter, amount: 1 }]
