name: Names of Men and Women
icon: person
description: <p>A name for a stranger. See @Link[race:man] for looks.</p>
names: man
