name: Examiner
type: move
icon: magnifying-glass
system:
  origin: rules
  owner: druid
  trigger: >-
    When you face a blight, a disease of any plant, animal or person, or an area that is poisoned, blighted or defiled.
  rolls: [{ stat: wis }]
  outcomes:
    - results: [full]
      text: Ask the GM.
      picks: [{ lists: [questions], count: 3 }]
    - results: [partial]
      text: Ask the GM.
      picks: [{ lists: [questions], count: 1 }]
    - results: [miss]
      text: It affects you in some way.
  lists:
    - id: questions
      label: Questions
      options:
        - { id: cause, text: What is or was the cause? }
        - { id: contain, text: How is it best stopped or contained? }
        - { id: cleanse, text: How is it best cleansed or cleared? }
        - { id: protect, text: How do I or others avoid catching it? }
