name: Examiner
type: move
icon: magnifying-glass
system:
  origin: rules
  owner: druid
  trigger: When you study a sickness in any living thing, or ground that is poisoned, rotting or defiled.
  rolls: [{ stat: wis }]
  outcomes:
    - results: [full]
      text: You know this rot, root and branch.
      picks: [{ lists: [questions], count: 3 }]
    - results: [partial]
      text: One sign is familiar.
      picks: [{ lists: [questions], count: 1 }]
    - results: [miss]
      text: You leaned too close, and now it has touched you. The GM says how.
  lists:
    - id: questions
      label: Questions for the GM
      options:
        - { id: cause, text: Where did this come from? }
        - { id: contain, text: How do I halt its spread? }
        - { id: cleanse, text: How do I purge it for good? }
        - { id: protect, text: What will guard the healthy against it? }
