name: Names of Elves
icon: woman-elf-face
description: <p>A name for a stranger. See @Link[race:elf] for looks.</p>
names: elf
