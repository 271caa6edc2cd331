name: Bribery
type: move
icon: pay-money
system:
  origin: rules
  owner: trader
  trigger: When you give someone 1 barter with strings attached, it counts as Seduce or Coerce.
  fixed: full
  cost: { resource: barter, amount: 1 }
  playsAs: { move: seduce-or-coerce, results: add }
  outcomes:
    - results: [full]
      when: [{ on: target, is: [pc] }]
      consequences: [{ type: resource, to: target, resource: barter, amount: 1 }]
