name: Manual
sort: 4
players: observer
pages:
  - { name: What Is Automated, markdown: docs/automation.md }
  - { name: Rulings, markdown: docs/rulings.md }
