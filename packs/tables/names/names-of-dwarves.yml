name: Names of Dwarves
icon: dwarf-face
description: <p>A name for a stranger. See @Link[race:dwarf] for looks.</p>
names: dwarf
