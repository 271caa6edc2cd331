name: Sanctuary Ritual
type: move
icon: candles
system:
  origin: rules
  category: following
  owner: preserver
  trigger: When you devote yourself, in your sanctuary, to a ritual or to getting at the truth of something.
  description: >-
    <p>Tell the GM your aim. The GM agrees, but sets one to four conditions and fills in their blanks. You may have to
    meet them all, or be offered some as alternatives.</p>
  following: holding
  role: ritual
  outcomes:
    - text: Meet the conditions, and the GM gives you what you sought.
      picks: [{ lists: [conditions], count: 4, by: gm, optional: true }]
  lists:
    - id: conditions
      label: Conditions
      options:
        - { id: time, text: "It takes hours, days, weeks or months of work" }
        - { id: prerequisite, text: "You must first get, make, mend or work out ___" }
        - { id: assistance, text: You need the help of ___ }
        - { id: coin, text: It costs a huge sum }
        - { id: flawed, text: "At best, the result will be weak and unreliable" }
        - { id: danger, text: "It puts you in serious danger, and perhaps your allies too" }
        - { id: addition, text: Your sanctuary must first gain ___ }
        - { id: attempts, text: "It takes several tries, or dozens, or hundreds" }
        - { id: sacrifice, text: You must take ___ apart }
