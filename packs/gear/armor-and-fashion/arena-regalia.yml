name: Arena Regalia
type: armor
icon: loincloth
system:
  origin: filled
  description: <p>Straps, plumes and oil, worn for the crowd.</p>
  kind: fashion
