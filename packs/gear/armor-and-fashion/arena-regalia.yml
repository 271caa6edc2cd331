name: Arena Regalia
type: armor
icon: loincloth
system:
  origin: filled
  description: >-
    <p>Straps, plumes and a great deal of oil, all meant to be admired from the highest tier.</p>
  kind: fashion
